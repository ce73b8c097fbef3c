import { memo, type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { type Handover, usePainted } from "../painter/use-painted";
import { FloorDrawing } from "./FloorDrawing";
import { useDrawingWidth } from "./parts";
import { type PlantState, usePlant } from "./plant";

export const FloorPlan = memo(function FloorPlan(): ReactNode {
  const plant = usePlant();
  const [frame, width] = useDrawingWidth();
  const handover = useMemo(
    (): Handover<PlantState, "floor"> => ({
      subject: "floor",
      propsOf: ({ outcome, view }) =>
        outcome && { outcome, cycle: Math.min(view.cycle, outcome.measures.cycles), width },
      offerOf: (now, before) => (now.outcome === before.outcome && !now.failure ? "in-series" : "never"),
    }),
    [width],
  );
  const store = usePainted(plant, frame, handover);
  const outcome = useStore(store, (state) => state.outcome);
  const snapshot = useStore(store, (state) => state.snapshot);
  return (
    <div ref={frame} className="floor">
      {outcome && snapshot && <FloorDrawing outcome={outcome} snapshot={snapshot} width={width} />}
    </div>
  );
});
