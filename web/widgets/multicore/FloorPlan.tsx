import { memo, type ReactNode, useEffect, useRef, useState } from "react";
import { useStore } from "zustand";
import { type Handover, usePainted } from "../painter/use-painted";
import { useIsDrawn } from "../ui/turns";
import { FloorDrawing } from "./FloorDrawing";
import { useDrawingWidth } from "./parts";
import { type PlantState, usePlant } from "./plant";

export const FloorPlan = memo(function FloorPlan(): ReactNode {
  const plant = usePlant();
  const [frame, width] = useDrawingWidth();
  // A new width must not cost a new canvas.
  const latestWidth = useRef(width);
  useEffect(() => {
    latestWidth.current = width;
  });
  const [handover] = useState(
    (): Handover<PlantState, "floor"> => ({
      subject: "floor",
      propsOf: ({ outcome, view }) =>
        outcome && { outcome, cycle: Math.min(view.cycle, outcome.measures.cycles), width: latestWidth.current },
      offerOf: (now, before) => (now.outcome === before.outcome && !now.failure ? "in-series" : "never"),
      isEager: !plant.isGuest,
      // Its links and labels name the jobs, and a screen reader reads them beneath the canvas.
      refreshMilliseconds: 1000,
    }),
  );
  const store = usePainted(plant, frame, useIsDrawn(true) ? handover : undefined);
  const outcome = useStore(store, (state) => state.outcome);
  const snapshot = useStore(store, (state) => state.snapshot);
  return (
    <div ref={frame} className="floor">
      {outcome && snapshot && <FloorDrawing outcome={outcome} snapshot={snapshot} width={width} />}
    </div>
  );
});
