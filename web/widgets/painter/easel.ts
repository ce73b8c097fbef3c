import { type Remote, releaseProxy, transfer, wrap } from "comlink";
import { useTheme } from "../ui/theme";
import type { Style } from "./looks";
import { readStyles } from "./read-styles";
import { spawn } from "./spawn";
import type { Placement } from "./subject";
import type { PropsOf, SubjectName } from "./subjects";
import type { Painter } from "./worker";
import "./easel.css";

/** A picture that has not changed for this long is at rest. */
const REST_MILLISECONDS = 250;
/** A painter that takes longer over a frame has stalled, and the page draws again. */
const PATIENCE_MILLISECONDS = 500;

let worker: Worker | undefined;

/**
 * While a picture changes in quick succession, a worker paints it on a canvas that covers its frame, and the page leaves
 * its own drawing as it is. The page draws whatever the painter has not taken, and so needs no painter to be right.
 */
export class Easel<Name extends SubjectName> {
  readonly #canvas = Object.assign(document.createElement("canvas"), { className: "easel", hidden: true });
  #painter: Promise<Remote<Painter>> | undefined;
  /** The props that the painter has, and those that it should get next. */
  #sent: Record<string, unknown> = {};
  #next: PropsOf<Name> | undefined;
  #ground = { look: "", ground: "" };
  #busySince: number | undefined;
  #restTimer: ReturnType<typeof setTimeout> | undefined;
  #isShowing = false;
  #isOver = false;

  /** `catchUp` has the page draw the picture as it now is. */
  constructor(
    private readonly subject: Name,
    private readonly frame: HTMLElement,
    private readonly catchUp: () => void,
  ) {
    this.#canvas.ariaHidden = "true";
    this.#canvas.dataset.unpictured = "";
    for (const event of ["beforeprint", "beforeexport"]) addEventListener(event, this.rest);
  }

  /** Offers a change of the picture, and says whether the painter has taken it. */
  takes(props: PropsOf<Name>): boolean {
    const isMoving = this.#restTimer !== undefined;
    const hasStalled = performance.now() - (this.#busySince ?? Infinity) > PATIENCE_MILLISECONDS;
    if (hasStalled) this.#uncover();
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(this.rest, REST_MILLISECONDS);
    if (!isMoving || hasStalled || this.#isOver) return false;
    if (this.#canvas.hidden) this.#canvas.hidden = false;
    void this.#paint(props);
    return this.#isShowing;
  }

  /** Paints unseen, so that the first gesture finds the painter ready. */
  rehearse(props: PropsOf<Name>): void {
    if (!this.#painter) void this.#paint(props);
  }

  /** Hands the picture back to the page. */
  readonly rest = (): void => {
    clearTimeout(this.#restTimer);
    this.#restTimer = undefined;
    const wasShowing = this.#isShowing;
    this.#uncover();
    if (wasShowing) this.catchUp();
  };

  close(): void {
    this.#isOver = true;
    clearTimeout(this.#restTimer);
    for (const event of ["beforeprint", "beforeexport"]) removeEventListener(event, this.rest);
    this.#canvas.remove();
    this.#painter?.then((painter) => painter[releaseProxy]()).catch(() => {});
  }

  #uncover(): void {
    if (this.#canvas.hidden) return;
    this.#canvas.hidden = true;
    delete this.#canvas.dataset.frames;
    this.#isShowing = false;
    this.#next = undefined;
    if (this.#busySince === undefined && !this.#isOver) void this.#painter?.then((painter) => painter.clear());
  }

  async #start(): Promise<Remote<Painter>> {
    worker ??= spawn();
    if (!worker) throw new Error("This build has no painter.");
    const surface = this.frame.appendChild(this.#canvas).transferControlToOffscreen();
    return new (wrap<typeof Painter>(worker))(this.subject, transfer(surface, [surface]));
  }

  /** Keeps one request in flight, so that a slow painter drops frames instead of queueing them. */
  async #paint(props: PropsOf<Name>): Promise<void> {
    this.#next = props;
    if (this.#busySince !== undefined || this.#isOver) return;
    this.#busySince = performance.now();
    try {
      // Measured before anything is awaited, while the page's layout is still clean.
      let placement = this.#placement();
      this.#painter ??= this.#start();
      const painter = await this.#painter;
      for (let answers: Style[] = []; (this.#next || answers.length > 0) && !this.#isOver; ) {
        this.#busySince = performance.now();
        const questions = await painter.paint(this.#changes(), placement, answers);
        const sheet = this.frame.querySelector("svg");
        answers = sheet && questions.length > 0 ? readStyles(sheet, questions) : [];
        if (questions.length === 0) this.#count();
        if (this.#next) placement = this.#placement();
      }
      if (this.#canvas.hidden && !this.#isOver) void painter.clear();
    } catch {
      this.rest();
      this.#isOver = true;
    }
    this.#busySince = undefined;
  }

  #changes(): object {
    const changes = Object.entries(this.#next ?? {}).filter(([name, value]) => value !== this.#sent[name]);
    Object.assign(this.#sent, this.#next);
    this.#next = undefined;
    return Object.fromEntries(changes);
  }

  /** The canvas says how many frames it has shown, since the page cannot see them. */
  #count(): void {
    this.#isShowing = !this.#canvas.hidden;
    if (this.#isShowing) this.#canvas.dataset.frames = String(Number(this.#canvas.dataset.frames ?? 0) + 1);
  }

  #placement(): Placement {
    const { look } = useTheme.getState();
    if (look !== this.#ground.look)
      this.#ground = { look, ground: getComputedStyle(this.frame).getPropertyValue("--page") };
    const frame = this.frame.getBoundingClientRect();
    const { x, y, width, height } = this.frame.querySelector("svg")?.getBoundingClientRect() ?? frame;
    return {
      ...this.#ground,
      width: frame.width,
      height: frame.height,
      density: devicePixelRatio,
      sheet: [x - frame.x, y - frame.y, width, height],
    };
  }
}
