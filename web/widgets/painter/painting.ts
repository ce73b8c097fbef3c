import { releaseProxy, wrap } from "comlink";
import type { RemoteEngine } from "../../engine/worker/client";
import { FONTS } from "../ui/fonts";
import { Looks } from "./looks";
import type { Pen, Placement, Progress, Request, Subject } from "./subject";
import { SUBJECTS, type SubjectName } from "./subjects";

/** The page answers this many in about two milliseconds. */
const MOST_QUESTIONS = 32;

const fontsLoaded = Promise.all(
  Object.entries(FONTS).map(async ([family, url]) => {
    const face = new FontFace(family, `url(${url})`, { weight: "100 900", featureSettings: '"calt" 0' });
    (self as unknown as { fonts: FontFaceSet }).fonts.add(await face.load());
  }),
);

/** One picture in the painter, and the canvas of the page that shows it. */
export class Painting {
  readonly #pen: Pen;
  readonly #subject: Promise<Subject<never>>;
  readonly #props = {};
  #placement: Placement | undefined;
  #looks = new Looks();
  #hasLearnt = false;
  #engine: RemoteEngine | undefined;
  #requests = 0;

  constructor(name: SubjectName, canvas: OffscreenCanvas) {
    this.#pen = canvas.getContext("2d") as Pen;
    this.#subject = Promise.all([SUBJECTS[name](), fontsLoaded]).then(([module]) => module.default());
  }

  /**
   * Draws once the messages that are waiting have been read, so that a slow painter drops frames instead of queueing
   * them. A request that is overtaken, or has nothing to draw, gives undefined.
   */
  async paint({ changes, placement, engine, answers }: Request): Promise<Progress | undefined> {
    const request = ++this.#requests;
    Object.assign(this.#props, changes);
    if (placement && placement.look !== this.#placement?.look) [this.#looks, this.#hasLearnt] = [new Looks(), false];
    this.#placement = placement ?? this.#placement;
    if (answers && answers.look === this.#placement?.look) this.#looks.learn(answers.styles);
    if (engine) {
      this.close();
      this.#engine = wrap(engine);
    }
    const subject = await this.#subject;
    await new Promise((resume) => setTimeout(resume));
    if (request !== this.#requests || !this.#placement) return undefined;

    const looks = this.#looks;
    const draw = await subject(this.#props as never, looks, this.#engine);
    if (!draw || looks !== this.#looks) return undefined;
    // After the first picture, a shape keeps its last look for the moment that an answer takes.
    this.#hasLearnt ||= this.#looks.isComplete;
    if (this.#hasLearnt) draw(this.#prime(this.#placement), this.#placement);
    return { isDrawn: this.#hasLearnt, look: this.#placement.look, questions: this.#looks.ask(MOST_QUESTIONS) };
  }

  clear(): void {
    this.#pen.reset();
  }

  close(): void {
    this.#engine?.[releaseProxy]();
    this.#engine = undefined;
  }

  /** Covers the page's drawing, and makes one unit one CSS pixel. */
  #prime({ width, height, density, ground }: Placement): Pen {
    const pen = this.#pen;
    const size = { width: Math.round(width * density), height: Math.round(height * density) };
    if (pen.canvas.width !== size.width || pen.canvas.height !== size.height) Object.assign(pen.canvas, size);
    pen.reset();
    pen.fillStyle = ground;
    pen.fillRect(0, 0, size.width, size.height);
    pen.scale(density, density);
    return pen;
  }
}
