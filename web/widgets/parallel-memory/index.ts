import { MAX_MULTIPLIERS, PARALLEL_MEMORY_PAPER } from "../../engine/facts/parallel-memory";
import { plural } from "../../engine/notation";
import { exampleScalar, NAMED_CURVES } from "../../engine/weierstrass/curves";
import type { Block, MachineView } from "../session/machine";
import { Controls } from "../weierstrass/Controls";
import { randomScalar, WEIERSTRASS_FIELDS } from "../weierstrass/inputs";
import { Detail } from "./Detail";
import { narrate } from "./narrate";
import { Schematic } from "./Schematic";
import { carried, plainSample, plainValue, WORD_WIDTH } from "./units";

const UNITS = Array.from({ length: MAX_MULTIPLIERS }, (_, index) => index + 1);
const PROTOTYPE = {
  curve: "brainpoolP160r1",
  scalar: exampleScalar(NAMED_CURVES.brainpoolP160r1),
  point: "G",
  multipliers: "2",
  algorithm: "comb",
  memory: "distributed",
};

const SHELF = "The shelf at the bottom holds the constants, and the comb’s table.";

const perUnit = (id: string, block: (unit: number) => Omit<Block, "optional">): Record<string, Block> =>
  Object.fromEntries(UNITS.map((unit) => [`${id}${unit}`, { ...block(unit), optional: true }]));

export const parallelMemory: MachineView = {
  id: "parallel-memory",
  name: "Parallel memory",
  title: "Parallel memory",
  summary:
    "Up to eight slow, small multipliers, each with a block RAM of its own. The adder keeps the banks alike, and the schedule decides how many multipliers pay off.",
  paper: PARALLEL_MEMORY_PAPER,
  defaults: { ...PROTOTYPE, formula: "", starts: "", units: "", copies: "" },
  Controls,
  fields: WEIERSTRASS_FIELDS,
  choices: [],
  settings: [
    {
      name: "multipliers",
      label: "Multipliers",
      options: UNITS.map((count) => ({ value: String(count), title: plural(count, "multiplier") })),
    },
    {
      name: "algorithm",
      label: "Algorithm",
      options: [
        { value: "comb", title: "Comb" },
        { value: "atomic-ladder", title: "Atomic ladder" },
        { value: "double-and-add", title: "Double and add" },
      ],
    },
    {
      name: "memory",
      label: "Memory",
      options: [
        { value: "distributed", title: "A bank each" },
        { value: "central", title: "Central memory" },
      ],
    },
  ],
  examples: [
    { title: "The paper’s prototype", inputs: PROTOTYPE },
    { title: "The conventional design", inputs: { ...PROTOTYPE, memory: "central" } },
    { title: "A ladder on five units", inputs: { ...PROTOTYPE, algorithm: "atomic-ladder", multipliers: "5" } },
    {
      title: "By hand: 11 × (7, 3)",
      inputs: { ...PROTOTYPE, curve: "toy", scalar: "11", algorithm: "double-and-add" },
    },
  ],
  random: randomScalar,
  limbWidth: WORD_WIDTH,
  firstBlock: "multiplier1",
  blocks: {
    ...perUnit("multiplier", (unit) => ({
      title: `Multiplier ${unit}`,
      tone: "multiplier",
      about:
        "A Montgomery multiplier that works a 16-bit word at a time. Round i adds word i of a times b to the running sum t, then q × m to make the lowest word zero. The bar counts the rounds and the final subtraction.",
    })),
    ...perUnit("bank", (unit) => ({
      title: `Bank ${unit}`,
      tone: "memory",
      about: `The block RAM of multiplier ${unit}, a row for each number. A product lands only in its own bank, so the others’ copies of that row are stale until the adder copies it. ${SHELF}`,
    })),
    central: {
      title: "Central memory",
      tone: "memory",
      optional: true,
      about: `The conventional design: one memory that serves one unit at a time. Each unit needs registers for two operands and a result, and stands still while they are copied, 32 bits a cycle. ${SHELF}`,
    },
    adder: {
      title: "Adder",
      tone: "adder",
      about:
        "Adds, subtracts, halves and copies, a word at a time. It works out both c′ = a ± b and c″ = c′ ∓ m, and then writes the right one. With a bank each, one write reaches every bank.",
    },
    host: {
      title: "Host",
      tone: "control",
      about:
        "A block RAM has only two ports, so the host borrows the adder’s through a multiplexer. It writes all banks before the run and reads one after it; in between it is cut off.",
    },
    controller: {
      title: "Controller",
      tone: "control",
      about:
        "Calls one routine after another, and gives each unit its commands on time. It watches for the point at infinity and for equal or opposite points, which the Jacobian formulas cannot take.",
    },
  },
  figures: { schematic: { title: "Schematic", Figure: Schematic } },
  sheets: { Schematic },
  Detail,
  narrate,
  carried,
  plainValue,
  plainSample,
  cycleLabel: (_, offset) => String(offset + 1),
};
