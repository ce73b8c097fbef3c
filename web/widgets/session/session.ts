import { createStore } from "zustand/vanilla";
import type { Problem } from "../../engine/errors";
import { count } from "../../engine/notation";
import type { Flip } from "../../engine/wasm/core";
import { Connection, type RemoteEngine } from "../../engine/worker/client";
import type { Thread } from "../../engine/worker/thread";
import { paced } from "../ui/pace";
import type { MachineView } from "./machine";
import { hasBlock, Moment, type OpenRun, openRun } from "./moment";
import { clamp, fitWindow, follow } from "./travel";
import { defaultView, FASTEST_READABLE, type View } from "./view";

const SWEEP_CYCLES = 16;
const SWEEP_REST_MILLISECONDS = 200;

export interface SessionState {
  view: View;
  /** The cycle on screen. It trails `view.cycle` by one answer from the worker. */
  moment: Moment | undefined;
  /** A hand is sweeping through the run, many cycles a frame. */
  sweeping: boolean;
  /** What the user has typed, where that differs from the inputs of the run. */
  drafts: Record<string, string>;
  problems: Problem[];
  /** The parts of a link that could not be used. */
  damage: string[];
  /** Why the engine is not running. */
  failure: string | undefined;
  /** The answer to the last command, where it moved nothing. */
  remark: string | undefined;
  /** Counts the changes that Back should undo. */
  milestones: number;
}

/** Cycles pass too fast to be told apart, so what marks a single one would only flicker. */
export const isHurried = ({ view, sweeping }: SessionState): boolean =>
  sweeping || (view.play && view.speed > FASTEST_READABLE);

/** One view of one machine, and the run in the worker behind it. Only a run that succeeded replaces the last. */
export class Session {
  readonly store;
  /** The moment that text is drawn from. */
  readonly told;
  /** The name of the value under the pointer. Hundreds of labels listen, so it is kept apart from what each cycle changes. */
  readonly hover = createStore<string | undefined>(() => undefined);
  /** The painter fetches its own cycles, so while it has the picture the page needs only those for its text. */
  isPainted = false;
  #connection: Connection | undefined;
  #latestRequest = 0;
  #awaitingFrame = false;
  #sweepEnd: ReturnType<typeof setTimeout> | undefined;
  /** Keystrokes in one field are one change to Back. */
  #typingIn: string | undefined;

  constructor(
    readonly machine: MachineView,
    /** A guest in a page that scrolls leaves the wheel to that page. */
    readonly isGuest = false,
  ) {
    this.store = createStore<SessionState>(() => ({
      view: defaultView(machine.defaults),
      moment: undefined,
      sweeping: false,
      drafts: {},
      problems: [],
      damage: [],
      failure: undefined,
      remark: undefined,
      milestones: 0,
    }));
    this.told = paced(
      this.store,
      ({ moment }) => moment,
      ({ moment, view }, before) =>
        moment?.run !== before.moment?.run ||
        this.isPainted ||
        view.play !== before.view.play ||
        (view.play && view.speed < FASTEST_READABLE),
    );
    // While the painter has the picture, nothing else fetches.
    paced(
      this.store,
      ({ view }) => view.cycle,
      () => false,
    ).subscribe(() => void this.refresh());
  }

  get view(): View {
    return this.store.getState().view;
  }

  get run(): OpenRun | undefined {
    return this.store.getState().moment?.run;
  }

  get thread(): Thread | undefined {
    return this.#connection?.thread;
  }

  get #needsEveryFrame(): boolean {
    return !this.isPainted || !isHurried(this.store.getState());
  }

  /** Shows a view from a link, leaving out and reporting whatever the engine refuses. */
  async open(view: View, damage: string[] = []): Promise<void> {
    this.store.setState({ view, drafts: {}, problems: [], damage, failure: undefined });
    const problems = await this.#simulate(view.inputs, view.flips, true);
    if (!problems?.length) return;
    const rest = { ...view, inputs: { ...view.inputs } };
    for (const { field } of problems) {
      if (field === "flips") rest.flips = [];
      else rest.inputs[field] = this.machine.defaults[field] ?? "";
    }
    // A default can be refused only because of another input, so then they all go.
    if (JSON.stringify(rest) === JSON.stringify(view)) rest.inputs = this.machine.defaults;
    await this.open(rest, [
      ...damage,
      ...problems.map(({ field, message }) => `The part “${field}” was left out. ${message}`),
    ]);
  }

  /** Runs with changed inputs. Flips belong to the old run, and go with it. */
  async edit(changes: Record<string, string>, typing = false): Promise<void> {
    const drafts = { ...this.store.getState().drafts, ...changes };
    this.store.setState({ drafts });
    const typed = typing ? Object.keys(changes).join() : undefined;
    const problems = await this.#simulate({ ...this.view.inputs, ...drafts }, undefined, false, typed);
    if (problems) this.store.setState({ problems });
  }

  /** Runs with changed inputs that no field shows. If they are refused, nothing changes. */
  async attempt(changes: Record<string, string>): Promise<Problem[]> {
    const problems = await this.#simulate({ ...this.view.inputs, ...changes }, undefined, false);
    if (problems?.length === 0) {
      const drafts = Object.entries(this.store.getState().drafts).filter(([field]) => !(field in changes));
      this.store.setState({ drafts: Object.fromEntries(drafts), problems: [] });
      // What was typed stays, and is judged again beside the new inputs.
      if (drafts.length > 0) await this.edit({});
    }
    return problems ?? [];
  }

  async setFlips(flips: Flip[]): Promise<void> {
    const refused = await this.#simulate(this.view.inputs, flips, false);
    const others = this.store.getState().problems.filter(({ field }) => field !== "flips");
    if (refused) this.store.setState({ problems: [...others, ...refused] });
  }

  /** The next keystroke begins a new change. */
  stopTyping(): void {
    this.#typingIn = undefined;
  }

  change(changes: Partial<View>, milestone = false): void {
    this.store.setState(({ view, milestones }) => ({
      view: { ...view, ...changes },
      remark: undefined,
      milestones: milestones + Number(milestone),
    }));
    if (this.#needsEveryFrame) void this.refresh();
  }

  seek(cycle: number, changes: Partial<View> = {}, milestone = false): void {
    const { run, view } = this;
    if (!run) return;
    const target = clamp(cycle, 0, run.cycles);
    this.change({ cycle: target, window: view.window && follow(run, view.window, target), ...changes }, milestone);
  }

  /**
   * Follows a drag. Long leaps in quick succession are a sweep, which ends when the hand rests. If the pointer `isHeld`,
   * the first leap begins it.
   */
  scrub(cycle: number, isHeld = false): void {
    if (Math.abs(cycle - this.view.cycle) > SWEEP_CYCLES) {
      if ((isHeld || this.#sweepEnd) && !this.store.getState().sweeping) this.store.setState({ sweeping: true });
      clearTimeout(this.#sweepEnd);
      this.#sweepEnd = setTimeout(() => this.endSweep(), SWEEP_REST_MILLISECONDS);
    }
    this.seek(cycle, { play: false });
  }

  endSweep(): void {
    clearTimeout(this.#sweepEnd);
    this.#sweepEnd = undefined;
    this.store.setState({ sweeping: false });
    void this.refresh();
  }

  /** Asks the worker about the run on screen. Undefined if that run has been replaced, or the engine has failed. */
  async ask<T>(question: (engine: RemoteEngine, id: number) => Promise<T | undefined>): Promise<T | undefined> {
    const { run } = this;
    if (!run || !this.#connection || this.store.getState().failure) return undefined;
    const answer = await this.#connection
      .ask((engine) => question(engine, run.id))
      .catch((error) => (run === this.run ? this.#fail(error) : undefined));
    return run === this.run ? answer : undefined;
  }

  close(): void {
    this.#latestRequest++;
    this.#release();
  }

  #release(): void {
    if (this.run) this.#connection?.release(this.run.id);
  }

  #fail(error: unknown): undefined {
    const failure = error instanceof Error ? error.message : String(error);
    this.store.setState(({ view }) => ({ failure, view: { ...view, play: false } }));
  }

  /** The problems with the inputs, or undefined if a newer request took over or the engine failed. */
  async #simulate(
    inputs: Record<string, string>,
    flips: Flip[] | undefined,
    fromLink: boolean,
    typed?: string,
  ): Promise<Problem[] | undefined> {
    const request = ++this.#latestRequest;
    try {
      const connection = Connection.shared(inputs.formula ? undefined : this.machine.id);
      const report = await connection.open({ machine: this.machine.id, ...inputs, flips });
      if ("problems" in report) return request === this.#latestRequest ? report.problems : undefined;
      const cycle = Math.min(this.view.cycle, report.cycles);
      // Laid out before the frame is awaited, so that this and the drawing are not one long task.
      const run = request === this.#latestRequest ? openRun(report, this.run) : undefined;
      const frame = await connection.ask((engine) => engine.frame(report.id, cycle));
      const current = run && frame && request === this.#latestRequest;
      // Retyping the same number must not cost the user her flips.
      const unchanged = !flips && JSON.stringify(report.inputs) === JSON.stringify(this.run?.inputs);
      if (!current || unchanged) {
        connection.release(report.id);
        return current ? [] : undefined;
      }
      this.#release();
      this.#connection = connection;
      const isSameEdit = typed !== undefined && typed === this.#typingIn;
      this.#show(new Moment(run, frame), fromLink, !fromLink && !isSameEdit);
      this.#typingIn = typed;
      return [];
    } catch (error) {
      return request === this.#latestRequest ? this.#fail(error) : undefined;
    }
  }

  #show(moment: Moment, fromLink: boolean, milestone: boolean): void {
    const { run } = moment;
    const { view, damage, milestones } = this.store.getState();
    const known = (name: string): boolean => run.catalogue.find(name) !== undefined;
    const select =
      view.select && (known(view.select) || hasBlock(this.machine, run, view.select)) ? view.select : undefined;
    const figure = Object.hasOwn(this.machine.figures, view.figure) ? view.figure : "schematic";
    const unknown = [
      ...(figure === view.figure ? [] : [view.figure]),
      ...(view.select === select ? [] : [view.select]),
      ...view.pins.filter((pin) => !known(pin)),
    ];
    const lost = [
      ...unknown.map((name) => `This machine has no “${name}”.`),
      ...(view.cycle > run.cycles ? [`The run ends at cycle ${count(run.cycles)}, before ${count(view.cycle)}.`] : []),
    ];
    this.store.setState({
      moment,
      view: {
        ...view,
        inputs: { ...this.machine.defaults, ...run.inputs },
        flips: run.flips,
        cycle: Math.min(view.cycle, run.cycles),
        select: select && (run.catalogue.find(select)?.name ?? select),
        figure,
        pins: view.pins.flatMap((pin) => run.catalogue.find(pin)?.name ?? []),
        window: view.window && fitWindow(run, view.window[0], view.window[1] - view.window[0]),
      },
      damage: fromLink ? [...damage, ...lost] : [],
      failure: undefined,
      milestones: milestones + Number(milestone),
    });
    void this.refresh();
  }

  /** Fetches the view's cycle. It keeps one request in flight, so that a slow worker drops frames instead of queueing them. */
  async refresh(): Promise<void> {
    if (this.#awaitingFrame) return;
    this.#awaitingFrame = true;
    for (;;) {
      const { moment, view, failure } = this.store.getState();
      const cycle = Math.min(view.cycle, moment?.run.cycles ?? 0);
      if (!moment || failure || moment.cycle === cycle) break;
      const frame = await this.ask((engine, id) => engine.frame(id, cycle));
      if (frame) this.store.setState({ moment: new Moment(moment.run, frame) });
      if (frame ? !this.#needsEveryFrame : moment.run === this.run) break;
    }
    this.#awaitingFrame = false;
  }
}
