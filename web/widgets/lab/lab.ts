// The lab's state: the work, its history, and what the engine says of it.
import { createStore } from "zustand";
import type { LabProblem } from "../../engine/lab/desk";
import type { Answer, Examined } from "../../engine/lab/service";
import type { Sheet } from "../../engine/lab/settings";
import type { Bar, Plan, Review } from "../../engine/wasm/core";
import { Connection, type RemoteEngine } from "../../engine/worker/client";
import { paced } from "../ui/pace";
import { NEW_WORK, type Work } from "./work";

const MAX_HISTORY = 200;
/** Changes of one kind that follow each other this closely are undone together. */
const BURST_MILLISECONDS = 800;

export const PANES = ["data-flow", "compare-solvers", "evolution", "run-it"] as const;
export type Pane = (typeof PANES)[number];
export type Selection = Pick<Bar, "operation" | "isCopy">;

/** A sheet as the engine sees it. Its `sheet` has a plan unless the operations are issued as written. */
export interface Picture extends Examined {
  sheet: Sheet;
  /** The operations and their dependencies, without names or comments. */
  shape: string;
  /** Equal for pictures whose plans can be exchanged. */
  design: string;
}

type Origin = Pick<Picture, "sheet" | "shape" | "design">;

/** Work remembers what its plan was made for, so that an edit which is taken back loses nothing. */
interface Entry extends Work {
  madeFor?: Origin;
}

export interface LabState {
  work: Entry;
  past: Entry[];
  future: Entry[];
  /** A plan that a drag or a solver is still changing. */
  draft?: Plan;
  /** Of the last work that the engine accepted. */
  picture?: Picture;
  overlay?: Picture;
  problems: LabProblem[];
  /** Why a link or a file could not be used. */
  notice?: string;
  failure?: string;
  selection?: Selection;
  hover?: number;
  pane: Pane;
  /** The data-flow graph, which is laid out after the picture, has had its first answer. */
  hasFlow?: boolean;
}

class Refused {
  constructor(readonly problems: LabProblem[]) {}
}

const designOf = ({ formula, settings }: Sheet): string => JSON.stringify([formula, settings]);

const originOf = ({ sheet, shape, design }: Picture): Origin => ({ sheet, shape, design });

export class Lab {
  readonly store = createStore<LabState>(() => ({
    work: NEW_WORK,
    past: [],
    future: [],
    problems: [],
    pane: "data-flow",
  }));
  /** For all but the Gantt chart: the picture, following a draft at the pace of text. */
  readonly told = paced(
    this.store,
    ({ picture }) => picture,
    ({ draft }) => !draft,
  );
  #burst: { kind: string; time: number } | undefined;
  /** The current formula and hardware, as written. */
  #plain: Picture | undefined;
  #refreshing = false;
  /** Resolves once the picture has caught up with the work. */
  settled = Promise.resolve();
  /** The work that `picture` or `problems` describes. */
  #examined: Entry | undefined;

  get state(): LabState {
    return this.store.getState();
  }

  /** The picture, unless it is of earlier work. */
  get current(): Picture | undefined {
    const { picture, work, problems } = this.state;
    return picture && problems.length === 0 && designOf(picture.sheet) === designOf(work) ? picture : undefined;
  }

  /** The work as a link or a file should hold it: with the plan that is on show. */
  get saved(): Work {
    const { work, picture, problems, draft } = this.state;
    const { madeFor: _, ...rest } = work;
    const isShown = picture && this.#examined === work && problems.length === 0 && !draft;
    return isShown ? { ...rest, plan: picture.sheet.plan } : rest;
  }

  /** Starts afresh. Undo leads back to `earlier`. */
  begin(work: Work, earlier?: Work): void {
    this.#show({ work, past: earlier ? [earlier] : [], future: [] });
  }

  /** Work from a link or a file, in place of all there is. */
  replace(work: Work): void {
    this.#record(work);
    this.store.setState({ notice: undefined, selection: undefined });
  }

  change(change: Partial<Work>, burst?: string): void {
    const { work } = this.state;
    this.#record({ ...work, ...change, madeFor: "plan" in change ? undefined : work.madeFor }, burst);
  }

  setPlan(plan: Plan | undefined, burst?: string): void {
    const { work, picture } = this.state;
    if (picture) this.#record({ ...work, plan, madeFor: originOf(picture) }, burst);
  }

  setDraft(draft: Plan | undefined): void {
    this.#show({ draft });
  }

  undo(): void {
    const { work, past, future } = this.state;
    const earlier = past.at(-1);
    if (earlier) this.#show({ work: earlier, past: past.slice(0, -1), future: [work, ...future], draft: undefined });
    this.#burst = undefined;
  }

  redo(): void {
    const { work, past, future } = this.state;
    const [later, ...rest] = future;
    if (later) this.#show({ work: later, past: [...past, work], future: rest, draft: undefined });
    this.#burst = undefined;
  }

  onHistoryKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) this.undo();
    else this.redo();
  }

  async rework(pass: "pack" | "fewestCopies"): Promise<void> {
    await this.settled;
    const { work } = this.state;
    const picture = this.current;
    const plan =
      picture && (await this.attempt(() => this.ask((engine) => engine.rework(picture.sheet, picture.plan, pass))));
    if (plan && this.state.work === work) this.setPlan(plan);
  }

  async ask<T extends object>(call: (engine: RemoteEngine) => Promise<Answer<T>>): Promise<T> {
    const answer = await Connection.shared().ask(call);
    if ("problems" in answer) throw new Refused(answer.problems);
    return answer;
  }

  /** Shows what went wrong, and gives undefined then. */
  async attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      const trouble =
        error instanceof Refused ? { notice: error.problems[0]?.message } : { failure: (error as Error).message };
      this.store.setState(trouble);
      return undefined;
    }
  }

  retry(): void {
    this.#show({ failure: undefined });
  }

  #record(work: Entry, kind?: string): void {
    const { work: before, past } = this.state;
    const time = performance.now();
    const continues = kind && this.#burst?.kind === kind && time - this.#burst.time < BURST_MILLISECONDS;
    this.#burst = kind === undefined ? undefined : { kind, time };
    this.#show({ work, past: continues ? past : [...past.slice(-MAX_HISTORY), before], future: [], draft: undefined });
  }

  #show(change: Partial<LabState>): void {
    this.store.setState(change);
    if (!this.#refreshing) this.settled = this.attempt(() => this.#refresh());
  }

  /** Only one request is under way at a time, so a fast drag never queues up behind itself. */
  async #refresh(): Promise<void> {
    this.#refreshing = true;
    try {
      for (let isStale = true; isStale; ) {
        const { work, draft } = this.state;
        const findings = await this.#examine(work, draft);
        this.#examined = work;
        this.store.setState(findings);
        isStale = this.state.work !== work || this.state.draft !== draft;
      }
    } finally {
      this.#refreshing = false;
    }
  }

  async #examine(work: Entry, draft: Plan | undefined): Promise<Partial<LabState>> {
    const { formula, settings } = work;
    try {
      if (!this.#plain || designOf(this.#plain.sheet) !== designOf(work))
        this.#plain = await this.#picture({ formula, settings });
    } catch (error) {
      if (error instanceof Refused) return { problems: error.problems };
      throw error;
    }
    const plain = this.#plain;
    const plan = draft ?? (await this.#planOf(work, plain));
    const review = plan && (await this.attempt(() => this.ask<Review>((engine) => engine.review(plain.sheet, plan))));
    const { overlay: other } = work;
    const isKnown = !other || other === this.state.overlay?.sheet;
    const overlay = isKnown ? other && this.state.overlay : await this.attempt(() => this.#picture(other));
    const selection = plain.shape === this.state.picture?.shape ? {} : { selection: undefined, hover: undefined };
    // One graph for all plans, so that it is laid out once.
    const picture = review ? { ...plain, sheet: { formula, settings, plan }, plan, review } : plain;
    return { picture, overlay, problems: [], ...selection };
  }

  /** On other hardware a plan keeps its order. For other operations it is set aside. */
  async #planOf(work: Entry, plain: Picture): Promise<Plan | undefined> {
    const { plan } = work;
    const { sheet, shape, design } = plain;
    if (!plan) return undefined;
    // A plan from a link or a file belongs to the first formula that it is seen with.
    work.madeFor ??= originOf(plain);
    const origin = work.madeFor;
    if (origin.design === design) return plan;
    if (origin.shape !== shape && origin.sheet.formula !== sheet.formula) return undefined;
    const from = { ...origin.sheet, formula: sheet.formula };
    return this.attempt(() => this.ask((engine) => engine.adopt(sheet, from, plan)));
  }

  async #picture(sheet: Sheet): Promise<Picture> {
    const examined = await this.ask((engine) => engine.examine(sheet));
    const { operations } = examined.graph.formula;
    // On a machine, names decide where inputs and results lie, and so which plans are legal.
    const names = sheet.settings.machine === "custom" ? "" : [examined.graph.inputs, examined.graph.isStep];
    const shape = operations
      .map(({ operator, operands }) => operator + operands.map(({ producer }) => producer))
      .join();
    return { ...examined, sheet, shape, design: JSON.stringify([shape, names, sheet.settings]) };
  }
}
