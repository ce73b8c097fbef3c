// The stylesheet stays the one source of how a shape looks. A worker cannot read it, so it asks the page.

/** An element as selectors see it: its tag, and the attributes that are not geometry. */
export type Kind = [tag: string, attributes: [name: string, value: string][]];

/** An element and its ancestors, the outermost first. */
export type Trail = Kind[];

interface Paint {
  colour: string;
  opacity: number;
}

export interface Style {
  fill?: Paint;
  stroke?: Paint & { width: number; dashes: number[]; cap: CanvasLineCap; join: CanvasLineJoin; isBeneath: boolean };
  /** `anchor` is the share of a line that lies before its `x`. */
  text?: { font: string; size: number; anchor: number };
}

/** All elements with the same trail look the same. */
export interface Look {
  trail: Trail;
  style?: Style;
  inner: Map<string, Look>;
}

export class Looks {
  readonly root: Look = { trail: [], inner: new Map() };
  readonly #unknown: Look[] = [];
  #isAsking = false;

  /** `kind` is a `Kind` in JSON. A group draws nothing itself, so nothing is asked about it. */
  within(outer: Look, kind: string, isGroup: boolean): Look {
    let look = outer.inner.get(kind);
    if (!look) {
      look = { trail: [...outer.trail, JSON.parse(kind)], inner: new Map() };
      outer.inner.set(kind, look);
      if (!isGroup) this.#unknown.push(look);
    }
    return look;
  }

  get isComplete(): boolean {
    return this.#unknown.length === 0;
  }

  /** None while the last are unanswered. */
  ask(most: number): Trail[] {
    if (this.#isAsking) return [];
    this.#isAsking = !this.isComplete;
    return this.#unknown.slice(0, most).map(({ trail }) => trail);
  }

  learn(answers: Style[]): void {
    this.#isAsking = false;
    this.#unknown.splice(0, answers.length).forEach((look, index) => {
      look.style = answers[index];
    });
  }
}
