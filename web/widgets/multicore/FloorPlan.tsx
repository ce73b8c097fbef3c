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
      propsOf: ({ outcome, snapshot }) =>
        outcome && snapshot && { outcome, snapshot, told: plant.told.getState() ?? snapshot, width },
      mayTake: (now, before) => now.outcome === before.outcome,
      isEager: !plant.isGuest,
    }),
    [plant, width],
  );
  const store = usePainted(plant.store, frame, handover);
  const outcome = useStore(store, (state) => state.outcome);
  const snapshot = useStore(store, (state) => state.snapshot);
  return (
    <div ref={frame} className="floor">
      {outcome && snapshot && <FloorDrawing {...{ outcome, snapshot, width }} told={snapshot} />}
    </div>
  );
});
