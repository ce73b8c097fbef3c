import { type Engine, InputError, loadEngine, type SimulateOptions, type Status } from "..";
import type { Generation, Graph, Outcome, Plan, Request, Review } from "../wasm/core";
import { atDesk, type LabProblem, setupOf } from "./desk";
import type { FlowLayout } from "./flow-layout";
import type { Sheet } from "./settings";
import { type CheckedTrial, tryOut } from "./trial";

export type Answer<T> = T | { problems: LabProblem[] };

export interface Examined {
  graph: Graph;
  plan: Plan;
  review: Review;
}

export interface Solved extends Outcome {
  /** From the genetic algorithm. */
  generations: Generation[];
  milliseconds: number;
}

export interface WholeRun {
  status: Status;
  cycles: number;
  /** With the machine's own step, on the same inputs. */
  ownCycles: number;
}

function runWhole(engine: Engine, options: SimulateOptions): WholeRun {
  const summary = (chosen: SimulateOptions) => {
    const run = engine.simulate(chosen);
    const { status, cycles } = run;
    run.free();
    return { status, cycles };
  };
  return {
    ...summary(options),
    ownCycles: summary({ ...options, formula: undefined, starts: undefined, units: undefined, copies: undefined })
      .cycles,
  };
}

/** Bad input is an answer, not an exception: only plain data crosses threads whole. */
async function answer<T>(work: (engine: Engine) => T): Promise<Answer<T>> {
  const engine = await loadEngine();
  try {
    return work(engine);
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}

/** The schedule lab's part of the worker. */
export const labService = {
  examine: (sheet: Sheet): Promise<Answer<Examined>> =>
    answer(() =>
      atDesk(setupOf(sheet), (desk) => {
        const plan = sheet.plan ?? desk.asWritten();
        return { graph: desk.graph(), plan, review: desk.review(plan) };
      }),
    ),

  /** For a sheet whose graph the page has already. */
  review: (sheet: Sheet, plan: Plan): Promise<Answer<Review>> =>
    answer(() => atDesk(setupOf(sheet), (desk) => desk.review(plan))),

  layOutFlow: async (graph: Graph, operation: number): Promise<FlowLayout> =>
    (await import("./flow-layout")).layOutFlow(graph, operation),

  rework: (sheet: Sheet, plan: Plan, pass: "pack" | "fewestCopies"): Promise<Answer<Plan>> =>
    answer(() => atDesk(setupOf(sheet), (desk) => desk[pass](plan))),

  /** The plan of `from` in the same order on the hardware of `sheet`. */
  adopt: (sheet: Sheet, from: Sheet, plan: Plan): Promise<Answer<Plan>> =>
    answer(() => atDesk(setupOf(from), (other) => atDesk(setupOf(sheet), (desk) => desk.adopt(other, plan)))),

  tryOut: (sheet: Sheet, plan: Plan, seed: number): Promise<Answer<CheckedTrial>> =>
    answer(() => tryOut(sheet, plan, seed)),

  runWhole: (options: SimulateOptions): Promise<Answer<WholeRun>> => answer((engine) => runWhole(engine, options)),

  solve: (sheet: Sheet, request: Request, progress: (best: Outcome) => void): Promise<Answer<Solved>> =>
    answer(() =>
      atDesk(setupOf(sheet), (desk) => {
        const generations: Generation[] = [];
        const start = performance.now();
        const outcome = desk.solve(request, {
          progress: (best) => void progress(best),
          generation: (generation) => void generations.push(generation),
        });
        return { ...outcome, generations, milliseconds: performance.now() - start };
      }),
    ),
};
