import { machineWidget } from "../../exhibit/machine-widget";
import { curve25519 } from "..";
import { Butterfly } from "../Butterfly";

export default machineWidget({
  machine: curve25519,
  title: "The BRAM butterfly",
  about: "Two block RAMs with two ports each keep the multiplier and the adder feeding one another.",
  height: 520,
  preset: "cycle=9165",
  Figure: Butterfly,
  parts: ["bram1", "bram2", "multiplier", "adder", "load", "row", "reduce", "output"].concat(
    ["bram1", "bram2"].flatMap((memory) => [`${memory}.a_addr`, `${memory}.b_addr`]),
  ),
});
