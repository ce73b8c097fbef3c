import { FONTS } from "../ui/fonts";
import { Looks, type Style, type Trail } from "./looks";
import type { Pen, Placement, Subject } from "./subject";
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

  constructor(name: SubjectName, canvas: OffscreenCanvas) {
    this.#pen = canvas.getContext("2d") as Pen;
    this.#subject = Promise.all([SUBJECTS[name](), fontsLoaded]).then(([module]) => module.default());
  }

  /**
   * Takes the props that have changed, and asks how new kinds of shape look. It first draws when it has no question left.
   * From then on, a shape keeps its last look for the moment that an answer takes.
   */
  async paint(
    changes: object,
    moved: Placement | undefined,
    answers: Style[],
  ): Promise<{ isDrawn: boolean; questions: Trail[] }> {
    const subject = await this.#subject;
    const placement = (moved ?? this.#placement) as Placement;
    if (placement.look === this.#placement?.look) this.#looks.learn(answers);
    else [this.#looks, this.#hasLearnt] = [new Looks(), false];
    this.#placement = placement;
    const draw = subject(Object.assign(this.#props, changes) as never, this.#looks);
    const questions = this.#looks.questions(MOST_QUESTIONS);
    this.#hasLearnt ||= questions.length === 0;
    if (this.#hasLearnt) draw(this.#prime(placement), placement);
    return { isDrawn: this.#hasLearnt, questions };
  }

  clear(): void {
    this.#pen.reset();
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
