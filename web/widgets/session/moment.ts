import { Catalogue } from "../../engine/catalogue";
import { chosenSignal, type LaneSpan, Outline, type Step } from "../../engine/outline";
import type { Idle, Program } from "../../engine/wasm/core";
import type { Design, Frame, Report } from "../../engine/worker/client";

/** A run that the worker holds, with what the page has laid out from its report. */
export interface OpenRun extends Report, Pick<Design, "signals"> {
  /** As it came, to be passed on to the painter. */
  report: Report;
  outline: Outline;
  catalogue: Catalogue;
}

/** What a run has in common with the one before it is kept, and so is whatever has been drawn from that. */
export function openRun(report: Report, previous?: OpenRun): OpenRun {
  const kept = previous?.design === report.design ? previous : undefined;
  const { blueprint, signals }: Design = kept
    ? { blueprint: kept.outline.blueprint, signals: kept.signals }
    : JSON.parse(report.design);
  return {
    ...report,
    report,
    signals,
    outline: new Outline(blueprint, report.segments),
    catalogue: kept?.catalogue ?? new Catalogue(signals),
  };
}

const reopened = new WeakMap<Report, OpenRun>();

/** For the painter, which is handed the same report in every frame. */
export function reopenRun(report: Report): OpenRun {
  const run = reopened.get(report) ?? openRun(report);
  reopened.set(report, run);
  return run;
}

export const hasBlock = (
  { blocks }: { blocks: Record<string, { optional?: boolean }> },
  run: Pick<OpenRun, "signals">,
  id: string,
): boolean => Object.hasOwn(blocks, id) && (!blocks[id]?.optional || run.signals.some(({ block }) => block === id));

const namesByProgram = new WeakMap<Program, Map<number, string>>();

function namesIn(program: Program): Map<number, string> {
  const known = namesByProgram.get(program);
  if (known) return known;
  const names = new Map(
    program.tasks.flatMap((task) => [...task.operands, task.target]).map(({ place, name }) => [place, name]),
  );
  namesByProgram.set(program, names);
  return names;
}

/** A lane at work. */
export interface Activity extends LaneSpan {
  /** Which cycle of the span this is, from 0. */
  offset: number;
}

/** One cycle of a run: all that a picture is drawn from. */
export class Moment {
  readonly cycle: number;
  readonly step: Step | undefined;
  /** By lane. */
  readonly activities: (Activity | undefined)[] = [];
  readonly idle: (Idle | undefined)[];
  readonly #frame: Frame;
  readonly #values = new Map<string, bigint>();

  constructor(
    readonly run: OpenRun,
    frame: Frame,
  ) {
    this.#frame = frame;
    this.cycle = frame.cycle;
    this.idle = frame.idle;
    this.step = run.outline.stepAt(frame.cycle);
    for (const span of run.outline.spansBetween(frame.cycle - 1, frame.cycle)) {
      this.activities[span.lane] = { ...span, offset: frame.cycle - 1 - span.start };
    }
  }

  /** A register after this cycle's clock edge, or a wire during the cycle. */
  readonly now = (signal: string): bigint => {
    const value = this.#values.get(signal) ?? this.run.catalogue.read(this.#frame.now, signal);
    this.#values.set(signal, value);
    return value;
  };

  readonly before = (signal: string): bigint => this.run.catalogue.read(this.#frame.before, signal);

  signalOf(place: number): string {
    const found = this.run.outline.blueprint.places[place];
    return found ? chosenSignal(found, this.run.outline.tenancyAt(place, this.cycle)?.bank ?? 0, this.now) : "";
  }

  /** What the running program calls a place. */
  nameOf(place: number): string | undefined {
    const { step, run, cycle } = this;
    const name = step && namesIn(step.program).get(run.outline.placeIn(step, place));
    return name ?? run.outline.tenancyAt(place, cycle)?.name;
  }

  /** Whether the value in a place is being written, or an operation that reads it is still to finish. */
  isLive(place: number): boolean {
    const tenancy = this.run.outline.tenancyAt(place, this.cycle);
    if (!tenancy) return false;
    const lastUse = tenancy.readers.reduce((last, reader) => Math.max(last, reader.end), tenancy.writer?.end ?? 0);
    return this.cycle <= lastUse;
  }
}
