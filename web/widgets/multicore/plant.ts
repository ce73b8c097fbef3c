import { createContext, use } from "react";
import { createStore, useStore } from "zustand";
import type { Outcome, Snapshot, Sweeps } from "../../engine/multicore/service";
import type { MulticoreDesign } from "../../engine/wasm/core";
import { Connection, type RemoteEngine } from "../../engine/worker/client";
import type { Thread } from "../../engine/worker/thread";
import { runClock } from "../ui/clock";
import { paced } from "../ui/pace";
import { DEFAULT_VIEW, type View } from "./link";

/** Each point of a plot is a run of this many jobs: several rounds even for 32 cores. */
const SWEEP_JOBS = 200;

export interface PlantState {
  view: View;
  playing: boolean;
  /** The run on screen and one cycle of it. They change together. */
  outcome?: Outcome;
  snapshot?: Snapshot;
  sweeps?: Sweeps;
  /** The jobs that are ready, while more are being run. */
  progress?: number;
  notice?: string;
  failure?: string;
}

/** Holds a view of the multi-core design, and keeps its run and its cycle fetched. */
export class Plant {
  readonly store = createStore<PlantState>(() => ({ view: DEFAULT_VIEW, playing: false }));
  /** The snapshot and the cycle that text is drawn from. */
  readonly told = paced(
    this.store,
    ({ snapshot }) => snapshot,
    (now, before): boolean => this.isPainted || now.outcome !== before.outcome || now.playing !== before.playing,
  );
  readonly toldCycle = paced(
    this.store,
    ({ view }) => view.cycle,
    (now, before) => now.playing !== before.playing,
  );
  /** The painter fetches its own cycles, so while it has the picture the page needs only those for its text. */
  isPainted = false;
  /** The newest run, which comes on screen with its first cycle. */
  #outcome: Outcome | undefined;
  /** Counts the runs begun, so that an answer for an older one can be dropped. */
  #turn = 0;
  #fetching = false;
  #stopClock = (): void => {};

  /** A guest in another page has no plots, and so needs no sweeps. */
  constructor(readonly isGuest = false) {
    this.toldCycle.subscribe(() => this.refresh());
  }

  get thread(): Thread {
    return Connection.shared().thread;
  }

  get view(): View {
    return this.store.getState().view;
  }

  open(view: View, notice?: string): void {
    this.store.setState({ view, notice, failure: undefined });
    void this.#guarded(() => this.#run(view.design));
  }

  redesign(change: Partial<MulticoreDesign>): void {
    this.open({ ...this.view, design: { ...this.view.design, ...change } });
  }

  /** Ends a long run, and shows the jobs that it got through. */
  stop(): void {
    const { progress } = this.store.getState();
    if (progress !== undefined) this.redesign({ jobs: progress });
  }

  change(change: Partial<Omit<View, "design">>): void {
    this.store.setState({ view: { ...this.view, ...change } });
    if (!this.isPainted) this.refresh();
  }

  seek(cycle: number): void {
    this.change({ cycle: this.#within(cycle) });
  }

  goTo(cycle: number): void {
    this.pause();
    this.seek(cycle);
  }

  play(): void {
    this.pause();
    if (this.view.cycle === this.#within(Infinity)) this.change({ cycle: 0 });
    const advance = (cycles: number): void => {
      if (!this.#outcome) return;
      const cycle = this.#within(this.view.cycle + cycles);
      const playing = cycle < this.#within(Infinity);
      if (!playing) this.#stopClock();
      this.store.setState({ view: { ...this.view, cycle }, playing });
      if (!this.isPainted) this.refresh();
    };
    this.#stopClock = runClock(() => this.view.speed, advance);
    this.store.setState({ playing: true });
  }

  togglePlay(): void {
    if (this.store.getState().playing) this.pause();
    else this.play();
  }

  pause(): void {
    this.#stopClock();
    if (this.store.getState().playing) this.store.setState({ playing: false });
  }

  close(): void {
    this.#turn++;
    this.pause();
  }

  refresh(): void {
    void this.#guarded(() => this.#fetch());
  }

  #within(cycle: number): number {
    return Math.max(0, Math.min(cycle, this.#outcome?.measures.cycles ?? Infinity));
  }

  async #guarded(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      // The worker is gone, and with it the jobs that it had run.
      this.#outcome = undefined;
      this.close();
      this.store.setState({ failure: (error as Error).message, progress: undefined });
    }
  }

  async #run(design: MulticoreDesign): Promise<void> {
    const turn = ++this.#turn;
    const prepare = async (jobs: number, report?: (ready: number) => void): Promise<boolean> => {
      for (;;) {
        const ready = await ask((engine) => engine.runJobs(jobs));
        if (turn !== this.#turn || ready === jobs) return turn === this.#turn;
        report?.(ready);
      }
    };
    if (!(await prepare(design.jobs, (progress) => this.store.setState({ progress })))) return;
    const outcome = await ask((engine) => engine.dispatchJobs(design));
    if (turn !== this.#turn) return;
    this.#outcome = outcome;
    this.store.setState({ progress: undefined });
    this.change({ cycle: this.#within(this.view.cycle), divider: Math.min(this.view.divider, design.dividers) });
    this.refresh();

    if (this.isGuest || !(await prepare(SWEEP_JOBS))) return;
    const sweeps = await ask((engine) => engine.sweepDesigns({ ...design, jobs: SWEEP_JOBS }));
    if (turn === this.#turn) this.store.setState({ sweeps });
  }

  /** One request is in flight at a time, so a slow engine drops frames and never falls behind. */
  async #fetch(): Promise<void> {
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      for (let outcome = this.#outcome; outcome; outcome = this.#outcome) {
        const { design } = outcome;
        const cycle = this.#within(this.view.cycle);
        const shown = this.store.getState();
        if (shown.outcome === outcome && shown.snapshot?.cycle === cycle) return;
        const snapshot = await ask((engine) => engine.floorAt(design, cycle));
        if (outcome !== this.#outcome) continue;
        this.store.setState({ outcome, snapshot });
        if (this.isPainted) return;
      }
    } finally {
      this.#fetching = false;
    }
  }
}

const ask = <T>(call: (engine: RemoteEngine) => Promise<T>): Promise<T> => Connection.shared().ask(call);

export const PlantContext = createContext<Plant | undefined>(undefined);

export const usePlant = (): Plant => use(PlantContext) as Plant;

export const usePlantState = <T>(select: (state: PlantState) => T): T => useStore(usePlant().store, select);

/** What every picture of one cycle is drawn from. */
export interface Scene {
  outcome: Outcome;
  snapshot: Snapshot;
}

/** The scene for text, which follows a fast picture at a pace that can be read. */
export function useToldScene(): Scene | undefined {
  const outcome = usePlantState((state) => state.outcome);
  const snapshot = useStore(usePlant().told);
  return outcome && snapshot && { outcome, snapshot };
}
