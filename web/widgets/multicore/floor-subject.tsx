import type { Outcome } from "../../engine/multicore/service";
import { sheetSubject } from "../painter/draw-shapes";
import type { Subject } from "../painter/subject";
import { FloorDrawing } from "./FloorDrawing";

interface Props {
  outcome: Outcome;
  cycle: number;
  width: number;
}

/** The floor plan, as the painter draws it. */
export default function floorSubject(): Subject<Props> {
  return sheetSubject(async ({ outcome, cycle, width }: Props, engine) => (
    <FloorDrawing outcome={outcome} snapshot={await engine.floorAt(outcome.design, cycle)} width={width} />
  ));
}
