import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "zustand";
import { plural } from "../../../engine/notation";
import type { Controls, Exhibit, Widget } from "../../exhibit/widget";
import { integer, optional } from "../../session/parameters";
import { useLab, useSolving } from "../context";
import { Explanation } from "../Explanation";
import { Gantt } from "../Gantt";
import type { Picture } from "../lab";
import { Score } from "../Score";
import { SolverPanel } from "../SolverPanel";
import { History, PackButton, Zoom } from "../Timetable";
import { LAB_PARAMETERS, type LabShow, labExhibit, readyWith } from "./lab-exhibit";
import { Source } from "./Source";

const PARAMETERS = {
  target: optional("A legal schedule of at most this many cycles counts as solved", integer("", 1, 1, 999_999_999)),
};

interface Props {
  status: LabShow<typeof PARAMETERS>["status"];
  picture: Picture;
  controls: Controls;
}

function ScheduleEditor({ status, picture, controls }: Props): ReactNode {
  const [lab, solving] = [useLab(), useSolving()];
  const target = useStore(status, ({ values }) => values.target);
  const solved = useStore(status, (state) => state.solved);
  const [zoom, setZoom] = useState(1);
  useEffect(() => solving.watch(), [solving]);
  return (
    <>
      <Source controls={controls} />
      <div className="standing">
        {controls.has("verdict") && <Score picture={picture} />}
        {target !== undefined && (
          <p className="target" data-status={solved ? "ok" : undefined} data-part="target" role="status">
            {solved ? "✓ Target reached" : "Target"}: {plural(target, "cycle")}
          </p>
        )}
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: undo and redo for the controls inside */}
      <div className="lab-chart" onKeyDown={(event) => lab.onHistoryKey(event.nativeEvent)}>
        {controls.has("sentence") && <Explanation picture={picture} />}
        <Gantt zoom={zoom} />
        {(controls.has("step") || controls.has("zoom")) && (
          <div className="tools">
            {controls.has("step") && (
              <>
                <PackButton />
                <History />
              </>
            )}
            <span className="caption">Underlined: the critical path</span>
            {controls.has("zoom") && <Zoom zoom={zoom} onChange={setZoom} />}
          </div>
        )}
      </div>
      {controls.has("solver") && (
        <div className="lab-side">
          <SolverPanel />
        </div>
      )}
    </>
  );
}

function create(): Exhibit {
  const exhibit: LabShow<typeof PARAMETERS> = labExhibit(PARAMETERS, (picture, controls) => (
    <ScheduleEditor status={exhibit.status} picture={picture} controls={controls} />
  ));
  const { status, solving } = exhibit;
  solving.lab.store.subscribe(({ draft }) => {
    const review = solving.lab.current?.review;
    const isLegal = review?.bars.every(({ hazard }) => !hazard);
    if (!draft)
      status.setState(({ values }) => ({
        solved: Boolean(isLegal && review && review.cycles <= (values.target ?? 0)),
      }));
  });
  return readyWith("picture", exhibit);
}

export default {
  title: "The schedule editor",
  about: "Drag operations between multipliers and through time. Whatever breaks is explained on the spot.",
  height: 440,
  parameters: { ...LAB_PARAMETERS, ...PARAMETERS },
  controls: {
    verdict: true,
    sentence: true,
    step: true,
    zoom: true,
    inputs: false,
    formula: false,
    solver: false,
    save: false,
    link: true,
  },
  parts: ["critical", "products", "sums", "copies", "target"],
  create,
} satisfies Widget;
