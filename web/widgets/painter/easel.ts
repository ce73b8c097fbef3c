import { createEndpoint, type Remote, transfer, wrap } from "comlink";
import type { Thread } from "../../engine/worker/thread";
import type { painter } from "./painter-worker";
import { placementOf, readStyles } from "./read-page";
import { spawn } from "./spawn";
import type { Progress, Request } from "./subject";
import type { PropsOf, SubjectName } from "./subjects";
import "./easel.css";

/** A picture that has not changed for this long is at rest. */
const REST_MILLISECONDS = 250;
/** A painter that takes longer over a frame has stalled, and the page draws again. */
const PATIENCE_MILLISECONDS = 500;
/** Measuring can force a layout, so a picture in motion learns of a new size or theme this much later. */
const MEASURE_MILLISECONDS = 100;
/** Both need the page's own drawing. */
const COPYING = ["beforeprint", "beforeexport"];

/** When the painter may take a change: at once, only if another came just before it, or not at all. */
export type Offer = "now" | "in-series" | "never";

let remote: Remote<typeof painter> | undefined;
let lastId = 0;

function connect(): Remote<typeof painter> {
  remote ??= wrap(spawn());
  return remote;
}

/**
 * While a picture changes in quick succession, a worker paints it on a canvas that covers its frame, and the page leaves
 * its own drawing as it is. The page draws whatever the painter has not taken, and so needs no painter to be right.
 */
export class Easel<Name extends SubjectName> {
  /** Has the page draw the picture as it now is. */
  catchUp = (): void => {};

  readonly #id = ++lastId;
  readonly #canvas = Object.assign(document.createElement("canvas"), { className: "easel", hidden: true });
  #state: "unused" | "learning" | "ready" | "over" = "unused";
  /** The props and the engine that the painter has. */
  readonly #sent: Record<string, unknown> = {};
  #thread: Thread | undefined;
  #requests = 0;
  /** Since when the painter has owed an answer. */
  #silentSince: number | undefined;
  #measuredAt = -Infinity;
  #changedAt = -Infinity;
  #restTimer: ReturnType<typeof setTimeout> | undefined;

  /** With `threadOf`, the subject can ask the engine for what it draws, and the page need not pass that on. */
  constructor(
    private readonly subject: Name,
    readonly frame: HTMLElement,
    private readonly threadOf?: () => Thread | undefined,
  ) {
    this.#canvas.ariaHidden = "true";
    for (const event of COPYING) addEventListener(event, this.rest);
  }

  get isCovering(): boolean {
    return !this.#canvas.hidden;
  }

  /** Says whether the painter takes this change. If not, the caller draws it. */
  takes(props: PropsOf<Name>, offer: Offer): boolean {
    const now = performance.now();
    const isWanted = offer === "now" || (offer === "in-series" && now - this.#changedAt < REST_MILLISECONDS);
    // A failed engine stalls the painter too, but only until it is replaced.
    if (this.threadOf?.() !== this.#thread) this.#silentSince = undefined;
    const isOffered = isWanted && now - (this.#silentSince ?? now) <= PATIENCE_MILLISECONDS;
    this.#changedAt = now;
    if (isOffered) this.#show(props);
    if (!isOffered || this.#state !== "ready") {
      this.#uncover();
      return false;
    }
    if (!this.isCovering) this.#canvas.hidden = false;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(this.rest, REST_MILLISECONDS);
    return true;
  }

  /** Paints unseen, so that the first gesture finds the painter ready. */
  rehearse(props: PropsOf<Name>): void {
    if (this.#state === "unused") this.#show(props);
  }

  /** Hands the picture back to the page. */
  readonly rest = (): void => {
    if (!this.isCovering) return;
    this.#uncover();
    this.catchUp();
  };

  close(): void {
    clearTimeout(this.#restTimer);
    for (const event of COPYING) removeEventListener(event, this.rest);
    if (this.#canvas.isConnected) void connect().close(this.#id);
    this.#canvas.remove();
    this.#state = "over";
  }

  #show(props: PropsOf<Name>): void {
    const changes = Object.entries(props as object).filter(([name, value]) => value !== this.#sent[name]);
    Object.assign(this.#sent, props);
    void this.#send({ changes: Object.fromEntries(changes) });

    const thread = this.threadOf?.();
    if (thread === this.#thread || this.#state === "over") return;
    this.#thread = thread;
    thread
      ?.ask((engine) => engine[createEndpoint]())
      .then((engine) => this.#send({ engine }))
      .catch(() => {}); // Its owner replaces a failed thread.
  }

  /** It does not wait for the last request: on a busy page an answer can take a frame to be heard. */
  async #send(request: Request): Promise<void> {
    if (this.#state === "over") return request.engine?.close();
    const [turn, now, thread] = [++this.#requests, performance.now(), this.#thread];
    this.#silentSince ??= now;
    try {
      if (this.#state === "unused") this.#open();
      if (now - this.#measuredAt > MEASURE_MILLISECONDS)
        [request.placement, this.#measuredAt] = [placementOf(this.frame), now];
      const progress = await connect().paint(this.#id, request.engine ? transfer(request, [request.engine]) : request);
      this.#silentSince = turn === this.#requests ? undefined : performance.now();
      if (progress) this.#hear(progress);
    } catch (error) {
      // A trap is the engine's, which must then be replaced. Anything else is the painter's own.
      if ((error as Error).name === "RuntimeError") thread?.end(error as Error);
      else this.#state = "over";
      this.rest();
    }
  }

  #open(): void {
    const surface = this.#canvas.transferControlToOffscreen();
    void connect().open(this.#id, this.subject, transfer(surface, [surface]));
    this.frame.append(this.#canvas);
    this.#state = "learning";
  }

  #hear({ isDrawn, look, questions }: Progress): void {
    if (this.#state === "over") return;
    this.#state = isDrawn ? "ready" : "learning";
    const sheet = questions.length > 0 && this.frame.querySelector("svg");
    if (sheet) void this.#send({ answers: { look, styles: readStyles(sheet, questions) } });
    if (!this.isCovering) this.#clear();
    // The page cannot see the canvas change, so this tells tests and benchmarks.
    else if (isDrawn) this.#canvas.dataset.frames = String(Number(this.#canvas.dataset.frames ?? 0) + 1);
  }

  #uncover(): void {
    if (!this.isCovering) return;
    clearTimeout(this.#restTimer);
    this.#canvas.hidden = true;
    this.#clear();
  }

  /** So that the next motion does not begin with a glimpse of this one. */
  #clear(): void {
    if (this.#silentSince === undefined) void connect().clear(this.#id);
  }
}
