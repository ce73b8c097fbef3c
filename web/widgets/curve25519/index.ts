import { bytesToHex, randomBytes } from "@noble/curves/utils.js";
import { X25519_EXAMPLES, X25519_FIRST_VECTOR } from "../../engine/examples";
import { CURVE25519_PAPER } from "../../engine/facts/curve25519";
import type { MachineView } from "../session/machine";
import { OwnStep } from "../workbench/OwnStep";
import { Butterfly } from "./Butterfly";
import { Detail } from "./Detail";
import { carried, LIMB_WIDTH } from "./lanes";
import { cycleLabel, narrate } from "./narrate";
import { Pipeline } from "./Pipeline";
import { Schematic } from "./Schematic";

export const curve25519: MachineView = {
  id: "curve25519",
  name: "Curve25519",
  title: "Curve25519 on DSP slices",
  summary:
    "An FPGA core for X25519. Fifteen small multipliers share each 255-bit product, and two block RAMs keep the multiplier and the adder feeding one another.",
  paper: CURVE25519_PAPER,
  defaults: { ...X25519_FIRST_VECTOR, schedule: "paper", lambda: "", formula: "", starts: "" },
  Controls: OwnStep,
  fields: [
    { name: "scalar", symbol: "k", label: "Scalar k" },
    { name: "point", symbol: "u", label: "Point u" },
  ],
  choices: [
    {
      name: "schedule",
      label: "Schedule",
      options: [
        { value: "paper", title: "Reconstructed, 254 a step" },
        { value: "best", title: "Best schedule, 245 a step" },
      ],
    },
  ],
  examples: X25519_EXAMPLES,
  random: () => ({ scalar: bytesToHex(randomBytes(32)), point: bytesToHex(randomBytes(32)) }),
  limbWidth: LIMB_WIDTH,
  firstBlock: "row",
  blocks: {
    bram1: {
      title: "BRAM 1",
      tone: "memory",
      about:
        "A block RAM that takes the adder’s sums and feeds the multiplier. Each sum has two rows, for c′ and c″; the arrow is the flag that picks one. A cell is a 34-bit word: darker with more bits set, and grey once nothing needs it.",
    },
    multiplier: {
      title: "Modular multiplier",
      tone: "multiplier",
      about:
        "Multiplies two 255-bit numbers modulo p = 2^255 − 19 in 55 cycles. It is a pipeline: while one product is reduced, the next is already in the DSP row, so a new one can start every 17 cycles.",
    },
    load: {
      title: "Load stage",
      tone: "multiplier",
      about:
        "A port moves 34 bits a cycle, so each operand takes eight reads. They collect here while the DSP row is still busy with the product before.",
    },
    row: {
      title: "DSP row (stage 1)",
      tone: "multiplier",
      about:
        "Long multiplication in base 2^17. Each cycle, one limb of a goes to all 15 slices, and each adds one product to its column. A product that would land past column 14 wraps to the bottom, times 19, because 2^255 ≡ 19 (mod p).",
    },
    reduce: {
      title: "Reduction (stage 2)",
      tone: "multiplier",
      about:
        "The columns have outgrown 17 bits. One DSP slice passes each column’s carry to the next, which gives c′. Another, one cycle behind, computes c″ = c′ − p in case c′ is too large.",
    },
    output: {
      title: "Output stage",
      tone: "multiplier",
      about:
        "Keeps whichever of c′ and c″ lies below p, and writes it to BRAM 2 a word at a time. The three cycles of holding bring this model to the published 55.",
    },
    bram2: {
      title: "BRAM 2",
      tone: "memory",
      about:
        "A block RAM that takes the products and feeds the adder, or the multiplier again. Its first four rows are the ladder’s two points; on a key bit of 1 they trade addresses. A cell is a 34-bit word: darker with more bits set, and grey once nothing needs it.",
    },
    adder: {
      title: "Modular adder",
      tone: "adder",
      about:
        "Adds or subtracts a word a cycle. Only the last word tells whether the result needs correcting by p, so the adder computes both candidates, stores both, and then sets a flag.",
    },
    controller: {
      title: "Controller",
      tone: "control",
      about:
        "Runs the same step for each of the key’s 255 bits, from the top, and then the inversion. The key bit changes only which point is read as (x₂, z₂), so every key takes the same time.",
    },
  },
  figures: { schematic: { title: "Schematic", Figure: Schematic } },
  sheets: { Schematic, Butterfly, Pipeline },
  Detail,
  narrate,
  carried,
  cycleLabel,
};
