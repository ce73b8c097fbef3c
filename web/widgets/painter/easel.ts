import { type Remote, transfer, wrap } from "comlink";
import { useTheme } from "../ui/theme";
import type { Style } from "./looks";
import type { painter } from "./painter-worker";
import { readStyles } from "./read-styles";
import { spawn } from "./spawn";
import type { Placement } from "./subject";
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
  readonly #id = ++lastId;
  readonly #canvas = Object.assign(document.createElement("canvas"), { className: "easel", hidden: true });
  #state: "unused" | "learning" | "ready" | "over" = "unused";
  /** The props that the painter has, and those that it should get next. */
  readonly #sent: Record<string, unknown> = {};
  #next: PropsOf<Name> | undefined;
  #measuredAt = -Infinity;
  #busySince: number | undefined;
  #changedAt = -Infinity;
  #restTimer: ReturnType<typeof setTimeout> | undefined;

  /** Has the page draw the picture as it now is. */
  catchUp = (): void => {};

  constructor(
    private readonly subject: Name,
    readonly frame: HTMLElement,
  ) {
    this.#canvas.ariaHidden = "true";
    for (const event of COPYING) addEventListener(event, this.rest);
  }

  /** Says whether the painter takes this change. If not, the caller draws it. */
  takes(props: PropsOf<Name>, isAllowed: boolean): boolean {
    const now = performance.now();
    const isMoving = now - this.#changedAt < REST_MILLISECONDS;
    const hasStalled = now - (this.#busySince ?? now) > PATIENCE_MILLISECONDS;
    this.#changedAt = now;
    if (isAllowed && isMoving) void this.#paint(props);
    if (!isAllowed || !isMoving || hasStalled || this.#state !== "ready") {
      this.#uncover();
      return false;
    }
    if (this.#canvas.hidden) this.#canvas.hidden = false;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(this.rest, REST_MILLISECONDS);
    return true;
  }

  /** Paints unseen, so that the first gesture finds the painter ready. */
  rehearse(props: PropsOf<Name>): void {
    if (this.#state === "unused") void this.#paint(props);
  }

  /** Hands the picture back to the page. */
  readonly rest = (): void => {
    if (this.#canvas.hidden) return;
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

  #uncover(): void {
    if (this.#canvas.hidden) return;
    clearTimeout(this.#restTimer);
    this.#canvas.hidden = true;
    if (this.#busySince === undefined) void connect().clear(this.#id);
  }

  /** Keeps one request in flight, so that a slow painter drops frames instead of queueing them. */
  async #paint(props: PropsOf<Name>): Promise<void> {
    this.#next = props;
    if (this.#busySince !== undefined || this.#state === "over") return;
    try {
      const painter = connect();
      if (this.#state === "unused") {
        const surface = this.#canvas.transferControlToOffscreen();
        void painter.open(this.#id, this.subject, transfer(surface, [surface]));
        this.frame.append(this.#canvas);
        this.#state = "learning";
      }
      for (let answers: Style[] = []; this.#canvas.isConnected && (this.#next || answers.length > 0); ) {
        this.#busySince = performance.now();
        const { isDrawn, questions } = await painter.paint(this.#id, this.#changes(), this.#placement(), answers);
        const sheet = questions.length > 0 && this.frame.querySelector("svg");
        answers = sheet ? readStyles(sheet, questions) : [];
        if (this.#canvas.isConnected) this.#state = isDrawn ? "ready" : "learning";
        // The page cannot see the canvas change, so this tells tests and benchmarks.
        if (isDrawn && !this.#canvas.hidden)
          this.#canvas.dataset.frames = String(Number(this.#canvas.dataset.frames ?? 0) + 1);
      }
      if (this.#canvas.hidden) void painter.clear(this.#id);
    } catch {
      this.#state = "over";
      this.rest();
    }
    this.#busySince = undefined;
  }

  #changes(): object {
    const changes = Object.entries(this.#next ?? {}).filter(([name, value]) => value !== this.#sent[name]);
    Object.assign(this.#sent, this.#next);
    this.#next = undefined;
    return Object.fromEntries(changes);
  }

  /** Undefined while the last one holds. */
  #placement(): Placement | undefined {
    if (performance.now() - this.#measuredAt < MEASURE_MILLISECONDS) return undefined;
    this.#measuredAt = performance.now();
    const frame = this.frame.getBoundingClientRect();
    const { x, y, width, height } = this.frame.querySelector("svg")?.getBoundingClientRect() ?? frame;
    return {
      width: frame.width,
      height: frame.height,
      density: devicePixelRatio,
      ground: getComputedStyle(this.frame).getPropertyValue("--page"),
      look: useTheme.getState().look,
      sheet: [x - frame.x, y - frame.y, width, height],
    };
  }
}
