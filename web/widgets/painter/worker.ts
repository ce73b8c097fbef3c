import { expose } from "comlink";
import { FONTS } from "../ui/fonts";
import { Looks, type Style, type Trail } from "./looks";
import type { Pen, Placement, Subject } from "./subject";
import { SUBJECTS, type SubjectName } from "./subjects";

/** The page answers this many in about a millisecond. */
const MOST_QUESTIONS = 24;

const fontsLoaded = Promise.all(
  Object.entries(FONTS).map(async ([family, url]) => {
    const face = new FontFace(family, `url(${url})`, { weight: "100 900", featureSettings: '"calt" 0' });
    (self as unknown as { fonts: FontFaceSet }).fonts.add(await face.load());
  }),
);

/** Draws one picture on a canvas of the page. */
export class Painter {
  readonly #pen: Pen;
  readonly #subject: Promise<Subject<never>>;
  readonly #props = {};
  #looks = new Looks();
  #look = "";

  constructor(name: SubjectName, canvas: OffscreenCanvas) {
    this.#pen = canvas.getContext("2d") as Pen;
    this.#subject = Promise.all([SUBJECTS[name](), fontsLoaded]).then(([module]) => module.default());
  }

  /** Draws with the props that have changed, unless it must first ask how some shapes look. */
  async paint(changes: object, placement: Placement, answers: Style[]): Promise<Trail[]> {
    const subject = await this.#subject;
    if (placement.look === this.#look) this.#looks.learn(answers);
    else [this.#looks, this.#look] = [new Looks(), placement.look];
    const draw = subject(Object.assign(this.#props, changes) as never, this.#looks);
    const questions = this.#looks.questions(MOST_QUESTIONS);
    if (questions.length > 0) return questions;

    const [pen, { width, height, density, ground }] = [this.#pen, placement];
    const size = { width: Math.round(width * density), height: Math.round(height * density) };
    if (pen.canvas.width !== size.width || pen.canvas.height !== size.height) Object.assign(pen.canvas, size);
    pen.reset();
    pen.fillStyle = ground;
    pen.fillRect(0, 0, size.width, size.height);
    pen.scale(density, density);
    draw(pen, placement);
    return [];
  }

  clear(): void {
    this.#pen.reset();
  }
}

expose(Painter);
