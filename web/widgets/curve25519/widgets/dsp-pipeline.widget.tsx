import { machineWidget } from "../../exhibit/machine-widget";
import { curve25519 } from "..";
import { Pipeline } from "../Pipeline";

export default machineWidget({
  machine: curve25519,
  title: "The DSP pipeline",
  about: "Fifteen DSP slices fill the grid of partial products, while the product before is still being reduced.",
  height: 600,
  preset: "cycle=9212",
  Figure: Pipeline,
  parts: [
    "load",
    "row",
    "reduce",
    "output",
    "mul.times19",
    "mul.broadcast",
    "mul.acc0",
    "mul.carry",
    "mul.c1",
    "mul.c2",
  ],
});
