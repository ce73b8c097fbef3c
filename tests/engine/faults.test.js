// Runs that flips have sent astray, through everything that reads or draws a run.
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { createStore } from "zustand";
import { runService } from "../../web/engine/worker/runs";
import { Inspector } from "../../web/widgets/inspector/Inspector";
import { MACHINES } from "../../web/widgets/machines";
import { SessionContext } from "../../web/widgets/session/context";
import { Moment, openRun } from "../../web/widgets/session/moment";
import { stepTarget, stepWindow } from "../../web/widgets/session/travel";
import { defaultView, STEP_UNITS } from "../../web/widgets/session/view";
import { Formula } from "../../web/widgets/workbench/Formula";
import { RunSheet } from "../../web/widgets/workbench/RunSheet";
import { Sentence } from "../../web/widgets/workbench/Sentence";
import { Findings } from "../../web/widgets/workbench/Verdict";
import { example } from "../formulas.js";
import { cases, seededBelow } from "../seeded.js";
import { engine, problemsOf, withRun } from "./support.js";

const parallel = (algorithm, memory, multipliers, more) => ({
  machine: "parallel-memory",
  curve: "toy",
  algorithm,
  memory,
  multipliers,
  ...more,
});

const DESIGNS = [
  { machine: "curve25519" },
  { machine: "curve25519", schedule: "best", lambda: "07".repeat(32) },
  { machine: "curve25519", formula: example("x25519-step") },
  { machine: "radix64", curve: "toy" },
  { machine: "radix64", curve: "secp160r1", formula: example("hamburg-step") },
  parallel("comb", "distributed", 2),
  parallel("comb", "central", 3),
  parallel("atomic-ladder", "distributed", 8),
  parallel("atomic-ladder", "central", 1),
  parallel("double-and-add", "distributed", 1),
  parallel("double-and-add", "central", 2),
  parallel("atomic-ladder", "distributed", 3, { formula: example("atomic-double-add") }),
];

/** As the worker reports it. */
const reportOf = async (run) => openRun(await runService(async () => ({ simulate: () => run })).open({}));

function draw(machine, moment, select) {
  const view = { ...defaultView(machine.defaults), inputs: moment.run.inputs, cycle: moment.cycle, select };
  const value = {
    machine,
    view,
    store: createStore(() => ({ view, moment, problems: [], drafts: {} })),
    hover: createStore(() => undefined),
    told: createStore(() => moment),
  };
  const parts = [
    Sentence,
    Formula,
    Findings,
    Inspector,
    RunSheet,
    ...Object.values(machine.figures).map(({ Figure }) => Figure),
  ];
  const children = parts.map((part) => createElement(part, { moment, narrow: moment.cycle % 2 === 0 }));
  return renderToStaticMarkup(createElement(SessionContext, { value }, ...children));
}

/** Mostly in the narrow registers, which steer the machine, and often close together. */
function randomFlips({ signals, cycles }, below) {
  const stored = signals.filter(({ kind }) => kind !== "wire");
  const pools = [
    stored,
    stored.filter(({ width }) => width < 16),
    stored.filter(({ block }) => block === "controller"),
  ];
  const first = [0, cycles, below(cycles), below(cycles), below(cycles)][below(5)];
  const spread = [1, 40, cycles][below(3)];
  return Array.from({ length: [1, 1, 2, 4, 16][below(5)] }, () => {
    const pool = pools[below(3)];
    const { name, width } = pool[below(pool.length)];
    return { signal: name, bit: below(width), cycle: Math.min(cycles, first + below(spread)) };
  }).sort((one, other) => one.cycle - other.cycle);
}

function simulateWhatFits(design, flips) {
  try {
    return engine.simulate({ ...design, flips });
  } catch (error) {
    expect(error.message).toMatch(/With the earlier flips the run ends/);
    return simulateWhatFits(design, flips.slice(0, -1));
  }
}

test.each(DESIGNS.map((design, index) => ({ ...design, index })))(
  "flips leave design $index, on the $machine machine, with a stated outcome that can be drawn",
  { timeout: cases(60_000) },
  async ({ index, ...design }) => {
    const machine = MACHINES.find(({ id }) => id === design.machine);
    const clean = withRun(design, ({ signals, cycles }) => ({ signals, cycles }));
    for (let seed = 0; seed < cases(2); seed++) {
      let draws = 0;
      const below = (limit) => Number(seededBelow(limit, index, seed, draws++));
      const run = simulateWhatFits(design, randomFlips(clean, below));
      const where = JSON.stringify(run.flips);
      const shown = await reportOf(run);
      expect(run.result !== null || run.exception !== undefined || run.ending !== "halted", where).toBe(true);
      expect(shown.outline.steps.at(-1)?.end ?? 0, where).toBe(run.cycles);

      const last = run.flips.at(-1);
      const near = Math.min(run.cycles, last.cycle + 1 + below(30));
      expect(run.waveform(last.signal, last.cycle, near).values).toHaveLength(near - last.cycle + 1);
      expect(run.power({ from: last.cycle, to: near })).toHaveLength(near - last.cycle);
      expect(run.vcd(last.cycle, near).size).toBeGreaterThan(0);
      const selections = [
        last.signal,
        ...run.signals.map(({ block }) => block),
        ...run.signals.map(({ name }) => name),
      ];
      for (const cycle of new Set([last.cycle, near, run.cycles])) {
        const [before, now] = [Math.max(0, cycle - 1), cycle].map((at) => run.wordsAt(at));
        const moment = new Moment(shown, { cycle, before, now, idle: run.idleAt(cycle) });
        const select = selections[below(2) * below(selections.length)];
        const context = `${where} at ${cycle} with ${select}`;
        expect(
          draw(machine, moment, select).match(/.{0,80}(undefined|NaN|Infinity).{0,30}/)?.[0],
          context,
        ).toBeUndefined();
        for (const unit of STEP_UNITS) expect(stepTarget(shown, cycle, unit, 1), context).toBeGreaterThanOrEqual(cycle);
        expect(stepWindow(shown, cycle).every(Number.isFinite), context).toBe(true);
      }
      run.free();
    }
  },
);

test("a flip that an earlier one has put out of reach is named", () => {
  const flips = [0, 100].map((cycle) => ({ signal: "ctl.pc", bit: 13, cycle: 72_000 + cycle }));
  expect(problemsOf(() => engine.simulate({ machine: "curve25519", flips })).flips).toMatch(
    /ends at cycle 72000, before the flip at cycle 72100/,
  );
});

test("flips that keep winding the controller back meet the watchdog", () => {
  const firstStep = withRun({ machine: "radix64" }, (run) => run.nextChange("ctl.index", 0));
  const rewind = (_, turn) => ({ signal: "ctl.index", bit: 8, cycle: firstStep + 256 * 396 * turn + 9 });
  withRun({ machine: "radix64", flips: Array.from({ length: 11 }, rewind) }, (run) => {
    expect([run.ending, run.cycles, run.result]).toEqual(["watchdog", 2 ** 20, null]);
    expect(run.outline.stepAt(run.cycles).phase).toBe("ladder");
  });
});
