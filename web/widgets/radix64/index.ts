import { RADIX64_PAPER } from "../../engine/facts/radix64";
import { exampleScalar, NAMED_CURVES } from "../../engine/weierstrass/curves";
import type { MachineView } from "../session/machine";
import { Controls } from "../weierstrass/Controls";
import { randomScalar, WEIERSTRASS_FIELDS } from "../weierstrass/inputs";
import { AlgorithmTable } from "./AlgorithmTable";
import { carried } from "./algorithm";
import { Datapath } from "./Datapath";
import { Detail } from "./Detail";
import { plainSample, plainValue } from "./montgomery";
import { cycleLabel, narrate } from "./narrate";
import { Schematic } from "./Schematic";
import { StepSchedule } from "./StepSchedule";

const P256 = { curve: "P-256", scalar: exampleScalar(NAMED_CURVES["P-256"]), point: "G" };

export const radix64: MachineView = {
  id: "radix64",
  name: "Radix-64",
  title: "Radix-64 Montgomery engine",
  summary:
    "A small chip for any curve of up to 256 bits. Its one 64-bit multiplier never rests, because Hamburg’s ladder always has a product ready for it.",
  paper: RADIX64_PAPER,
  defaults: { ...P256, printed: "", formula: "", starts: "" },
  Controls,
  fields: WEIERSTRASS_FIELDS,
  choices: [],
  examples: [
    { title: "A P-256 public key", inputs: P256 },
    { title: "By hand: 11 × (7, 3)", inputs: { curve: "toy", scalar: "11", point: "G" } },
    { title: "k = 1 meets infinity", inputs: { curve: "toy", scalar: "1", point: "G" } },
    { title: "x = 0 divides by zero", inputs: { curve: "toy", scalar: "11", point: "040002" } },
  ],
  random: randomScalar,
  limbWidth: 64,
  firstBlock: "multiplier",
  blocks: {
    registers: {
      title: "Register file",
      tone: "memory",
      about:
        "The 11 registers of the ladder, four 64-bit words each. They hold numbers in Montgomery form: v is stored as v × 2^256 mod p. On a key bit of 0, XQ and YQ trade addresses with XR and YR. A register turns grey once nothing needs its value.",
    },
    host: {
      title: "From the host",
      tone: "memory",
      about:
        "The point, the curve and the scalar, with constants that the host works out beforehand. They sit beside the register file, and the same multiplexers reach them. The paper calls the prime p the modulus m.",
    },
    multiplier: {
      title: "Montgomery multiplier",
      tone: "multiplier",
      about:
        "Computes x × y ÷ 2^256 modulo m without dividing. Each of four rounds adds one word of x times y, then adds q × m, with q chosen to make the lowest word zero. That word can then be dropped.",
    },
    mac: {
      title: "Multiply-accumulator",
      tone: "multiplier",
      about:
        "The engine’s only multiplier: 64 × 64 bits, plus a 129-bit addend, in one cycle. Three multiplexers choose its operands. A product needs it 36 times.",
    },
    adder129: {
      title: "129-bit adder",
      tone: "multiplier",
      about:
        "Adds a word of x × y to a word of q × m while the multiply-accumulator goes on to the next. Its last sum falls in the next product’s first cycle.",
    },
    adder: {
      title: "Modular adder",
      tone: "adder",
      about:
        "Two 258-bit adders in a row: one adds or subtracts, one corrects by m, and a multiplexer keeps the value that lies below m. Every product passes through here for its final subtraction, and the inversion borrows both adders.",
    },
    inverter: {
      title: "Inverter",
      tone: "adder",
      about:
        "The registers of the binary Euclidean algorithm. It halves u when u is even, and otherwise subtracts v from it, until u is 1. How long that takes depends on the numbers, so this phase is not constant-time.",
    },
    controller: {
      title: "Controller",
      tone: "control",
      about:
        "Runs one ladder step for each bit of the recoded key, from the top. It raises an alarm if a step finds G = 0, which means that the ladder has met the point at infinity, or if the inverter is given zero.",
    },
  },
  figures: {
    schematic: { title: "Schematic", Figure: Schematic },
    "algorithm-3": { title: "Algorithm 3", Figure: AlgorithmTable },
    "table-1": { title: "Table 1", Figure: StepSchedule },
  },
  sheets: { Schematic, Datapath },
  Detail,
  narrate,
  carried,
  plainValue,
  plainSample,
  cycleLabel,
};
