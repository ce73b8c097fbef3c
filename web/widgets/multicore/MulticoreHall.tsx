import type { ReactNode } from "react";
import { useStore } from "zustand";
import { Hall } from "../present/Hall";
import type { Layout } from "../present/link";
import type { Talk } from "../present/talk";
import { DividerPanel } from "./DividerPanel";
import { FloorPlan } from "./FloorPlan";
import { JobTimeline } from "./JobTimeline";
import { usePlantState, useToldScene } from "./plant";
import { Summary } from "./Summary";

const VIEWS = { figure: () => <FloorPlan />, "close-up": () => <DividerPanel />, timeline: JobTimeline };

export function MulticoreHall({ talk, title }: { talk: Talk; title: string }): ReactNode {
  const playing = usePlantState((state) => state.playing);
  const notice = usePlantState((state) => state.notice);
  const failure = usePlantState((state) => state.failure);
  const layout = useStore(talk.store, (state) => state.layout);
  const told = useToldScene();
  return (
    <Hall talk={talk} title={title} cycle={told?.snapshot.cycle ?? 0} playing={playing}>
      {(failure || notice) && (
        <p className="finding" data-status="exceptional" role="alert">
          {failure ? `The engine stopped. ${failure}` : notice}
        </p>
      )}
      <Summary className="sentence" />
      <div className="multicore">
        <Picture layout={layout} />
      </div>
    </Hall>
  );
}

function Picture({ layout }: { layout: Layout }): ReactNode {
  const outcome = usePlantState((state) => state.outcome);
  const View = VIEWS[layout];
  return outcome && <View outcome={outcome} />;
}
