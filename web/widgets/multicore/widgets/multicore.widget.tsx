import type { ReactNode } from "react";
import { createStore } from "zustand";
import { type Controls, type Exhibit, NOT_READY, type Status, type Widget } from "../../exhibit/widget";
import { Controls as Design } from "../Controls";
import { DividerPanel } from "../DividerPanel";
import { FloorPlan } from "../FloorPlan";
import { JobTimeline } from "../JobTimeline";
import { PARAMETERS, readLink, writeLink } from "../link";
import { Figures } from "../Multicore";
import { SpeedChoice } from "../Playback";
import { Plant, PlantContext, usePlantState } from "../plant";
import { Summary } from "../Summary";
import "./multicore-widget.css";

function Floor({ controls }: { controls: Controls }): ReactNode {
  const outcome = usePlantState((state) => state.outcome);
  return (
    <div className="multicore multicore-widget">
      {controls.has("inputs") && <Design />}
      {controls.has("verdict") && <Figures />}
      {outcome && (
        <>
          <Summary className={controls.has("sentence") ? "summary" : "unseen"} />
          <FloorPlan />
          {controls.has("timeline") && <JobTimeline outcome={outcome} />}
          {controls.has("inspector") && <DividerPanel />}
        </>
      )}
    </div>
  );
}

function create(): Exhibit {
  const plant = new Plant(true);
  const status = createStore<Status>(() => NOT_READY);
  plant.store.subscribe(({ view, outcome, playing, failure }) =>
    status.setState({
      ready: outcome !== undefined,
      cycle: view.cycle,
      last: outcome?.measures.cycles ?? 0,
      playing,
      failure,
    }),
  );
  return {
    status,
    picture: (controls) => (
      <PlantContext value={plant}>
        <Floor controls={controls} />
      </PlantContext>
    ),
    extras: (controls) => <PlantContext value={plant}>{controls.has("speed") && <SpeedChoice />}</PlantContext>,
    open(query) {
      const { view, damage } = readLink(query);
      status.setState({ damage });
      plant.open(view);
    },
    query: () => writeLink(plant.view),
    fullPage: () => `/multicore?${writeLink(plant.view)}`,
    play: () => plant.play(),
    pause: () => plant.pause(),
    seek: (cycle) => plant.seek(cycle),
    close: () => plant.close(),
  };
}

export default {
  title: "Many cores, one divider",
  about: "Jobs move through Curve25519 cores and queue for the divider that they share.",
  height: 720,
  parameters: PARAMETERS,
  controls: {
    ...{ play: true, scrub: true, speed: true, sentence: true, link: true },
    ...{ step: false, inputs: false, verdict: false, timeline: false, inspector: false, save: false },
  },
  parts: ["host", "dispatcher", "queue", "divider", "core-1"],
  create,
} satisfies Widget;
