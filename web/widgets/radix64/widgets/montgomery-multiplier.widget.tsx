import { machineWidget } from "../../exhibit/machine-widget";
import { radix64 } from "..";
import { Datapath } from "../Datapath";

export default machineWidget({
  machine: radix64,
  title: "The Montgomery multiplier",
  about: "One 64-bit multiply-accumulator and one adder make a 256-bit Montgomery product in 37 cycles.",
  height: 540,
  preset: "cycle=2000&speed=2",
  Figure: Datapath,
  parts: ["mac", "adder129"],
});
