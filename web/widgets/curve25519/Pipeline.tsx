import type { ReactNode } from "react";
import { At, Sheet } from "../schematic/parts";
import type { FigureProps } from "../session/machine";
import { MULTIPLIER_SIZE, Multiplier } from "./Multiplier";

/** The multiplier alone. */
export function Pipeline({ moment }: FigureProps): ReactNode {
  return (
    <Sheet
      size={[MULTIPLIER_SIZE[0] + 4, MULTIPLIER_SIZE[1] + 4]}
      label="The multiplier's four stages: load, the row of 15 DSP slices, reduction and output."
    >
      <At point={[2, 2]}>
        <Multiplier moment={moment} />
      </At>
    </Sheet>
  );
}
