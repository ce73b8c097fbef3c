import type { ReactNode } from "react";
import { At, Sheet } from "../schematic/parts";
import type { FigureProps } from "../session/machine";
import { MULTIPLIER_SIZE, Multiplier } from "./Multiplier";

/** The multiplier alone. */
export function Datapath({ moment }: FigureProps): ReactNode {
  return (
    <Sheet
      size={[MULTIPLIER_SIZE[0] + 4, MULTIPLIER_SIZE[1] + 4]}
      label="Three multiplexers feed a 64-bit multiply-accumulator, and a 129-bit adder joins its results."
    >
      <At point={[2, 2]}>
        <Multiplier moment={moment} />
      </At>
    </Sheet>
  );
}
