import { countWhile } from "./sorted";
import type { Blueprint, Place, Program, Role, Routine, Segment, Task, Value } from "./wasm/core";

/** One call of a routine: a ladder step, or a whole phase. */
export interface Step extends Segment, Routine {
  index: number;
  /** The time that the program's own times count from. */
  origin: number;
  /** By task. A fault in the controller leaves gaps. */
  operations: (Operation | undefined)[];
}

/** One field operation of the run. It works in cycles `start + 1` to `end`. */
export interface Operation {
  step: Step;
  task: Task;
  start: number;
  end: number;
  operands: Tenancy[];
  result: Tenancy;
}

/** A value's stay in a register or memory slot. */
export interface Tenancy {
  name: string;
  place: number;
  /** Where each bank has a copy of the place: one that surely holds this value. */
  bank: number;
  /** When it begins to replace the value before it. */
  from: number;
  /** Absent for a value that the host loaded. */
  writer?: Operation;
  readers: Operation[];
}

/** One operation's use of one lane, in cycles `start + 1` to `end`. */
export interface LaneSpan {
  lane: number;
  role: Role;
  start: number;
  end: number;
  step: Step;
  task: Task;
  operation: Operation | undefined;
}

export interface PhaseSpan {
  name: string;
  start: number;
  end: number;
}

/** What happens when in a run: the engine's routines, laid out along the calls that its controller made. */
export class Outline {
  readonly steps: Step[];
  readonly phases: PhaseSpan[] = [];
  #operations: Operation[] | undefined;
  readonly #tenancies: Tenancy[][];
  readonly #busy = new WeakMap<PhaseSpan, number[]>();

  constructor(
    readonly blueprint: Blueprint,
    segments: Segment[],
  ) {
    this.#tenancies = blueprint.places.map(() => []);
    this.steps = segments.map((segment, index) => {
      const routine = blueprint.routines[segment.routine];
      if (!routine) throw new Error("A segment names no routine");
      return Object.assign({ index, origin: segment.start - segment.offset, operations: [] }, segment, routine);
    });
    const writeTimes = blueprint.routines.map(({ program }) => firstWrites(program));
    for (const step of this.steps) {
      const phase = this.phases.at(-1);
      if (phase?.name === step.phase) phase.end = step.end;
      else this.phases.push({ name: step.phase, start: step.start, end: step.end });
      this.#layOut(step, writeTimes[step.routine] ?? []);
    }
  }

  /** In order of their start. */
  get operations(): Operation[] {
    this.#operations ??= this.steps
      .flatMap(({ operations }) => operations.filter((one) => one !== undefined))
      .sort((a, b) => a.start - b.start);
    return this.#operations;
  }

  #layOut(step: Step, writeTimes: number[]): void {
    const { tasks, starts, ends } = step.program;
    // This runs for every operation of a run at each keystroke, so it makes nothing that it does not keep.
    const operandOf = ({ name, place }: Value): Tenancy => this.#latest(this.placeIn(step, place), name);
    for (let index = 0; index < tasks.length; index++) {
      const task = tasks[index] as Task;
      const start = step.origin + (starts[index] ?? 0);
      const end = step.elastic ? step.end : step.origin + (ends[index] ?? 0);
      if (start >= step.end || end <= step.start) continue;
      const operands = task.operands.map(operandOf);
      const place = this.placeIn(step, task.target.place);
      const result: Tenancy = {
        name: task.target.name,
        place,
        bank: step.banks[index] ?? 0,
        from: step.elastic ? end - 1 : step.origin + (writeTimes[index] ?? 0),
        writer: undefined,
        readers: [],
      };
      const operation: Operation = { step, task, start, end, operands, result };
      result.writer = operation;
      for (const operand of operands) {
        // A first `push` would make room for seventeen, and most values have one reader.
        if (operand.readers.length === 0) operand.readers = [operation];
        else if (operand.readers.at(-1) !== operation) operand.readers.push(operation);
      }
      this.#tenancies[place]?.push(result);
      step.operations[index] = operation;
    }
  }

  #latest(place: number, name: string): Tenancy {
    const tenancies = this.#tenancies[place] ?? [];
    const latest = tenancies.at(-1) ?? { name, place, bank: 0, from: -1, readers: [] };
    if (tenancies.length === 0) tenancies.push(latest);
    return latest;
  }

  /** The place that a program's address reaches during `step`, after the swap. */
  placeIn(step: Step, place: number): number {
    return (step.swapped ? this.blueprint.places[place]?.partner : undefined) ?? place;
  }

  /** Cycle 0 belongs to the first step. */
  stepAt(cycle: number): Step | undefined {
    return this.steps[countWhile(this.steps, (step) => step.end < cycle)];
  }

  tenancyAt(place: number, cycle: number): Tenancy | undefined {
    const tenancies = this.#tenancies[place] ?? [];
    return tenancies[countWhile(tenancies, (tenancy) => tenancy.from < cycle) - 1];
  }

  /** The steps that overlap the time from `from` to `to`. */
  stepsBetween(from: number, to: number): Step[] {
    const first = countWhile(this.steps, (step) => step.end <= from);
    return this.steps.slice(
      first,
      countWhile(this.steps, (step) => step.start < to),
    );
  }

  /** For each lane, the cycles of a phase in which it works. */
  busyIn(phase: PhaseSpan): number[] {
    const known = this.#busy.get(phase);
    if (known) return known;
    const busy = this.blueprint.lanes.map(() => 0);
    for (const { lane, start, end } of this.spansBetween(phase.start, phase.end)) {
      busy[lane] = (busy[lane] ?? 0) + Math.min(end, phase.end) - Math.max(start, phase.start);
    }
    this.#busy.set(phase, busy);
    return busy;
  }

  /** Every use of a pipeline stage or port that overlaps the time from `from` to `to`. */
  spansBetween(from: number, to: number): LaneSpan[] {
    const found: LaneSpan[] = [];
    // A routine's last results may still be under way during the next one.
    const previous = this.steps[countWhile(this.steps, (step) => step.end <= from) - 1];
    for (const step of [...(previous ? [previous] : []), ...this.stepsBetween(from, to)]) {
      const limit = step.cut ? step.end : (this.steps.at(-1)?.end ?? 0);
      for (const span of step.program.spans) {
        const [start, end] = [step.origin + span.start, step.elastic ? step.end : step.origin + span.end];
        if (start >= Math.min(to, limit)) break;
        const task = step.program.tasks[span.task];
        if (!task || Math.min(end, limit) <= Math.max(from, step.start)) continue;
        const operation = step.operations[span.task];
        found.push({ lane: span.lane, role: span.role, start, end: Math.min(end, limit), step, task, operation });
      }
    }
    return found;
  }
}

function firstWrites({ spans, ends }: Program): number[] {
  const times = ends.map((end) => end - 1);
  for (const span of spans) if (span.role === "write") times[span.task] = span.start;
  return times;
}

/** The signal that holds a place's value now: of two candidates the one that its flag chooses, of copies that in `bank`. */
export function chosenSignal(place: Place, bank: number, read: (signal: string) => bigint): string {
  return place.candidates[place.flag ? Number(read(place.flag)) : bank] ?? "";
}
