import type { ReactNode } from "react";
import { MULTICORE_PAPER, MULTICORE_PUBLISHED } from "../../engine/facts/multicore";
import { count, percent, plural } from "../../engine/notation";
import { Powers } from "../ui/Powers";
import { InTurn } from "../ui/turns";
import { FactSheet } from "../workbench/PaperSheet";
import { Controls } from "./Controls";
import { DividerPanel } from "./DividerPanel";
import { FloorPlan } from "./FloorPlan";
import { JobTimeline } from "./JobTimeline";
import { Playback } from "./Playback";
import { Plots } from "./Plots";
import { usePlant, usePlantState } from "./plant";
import { Resources } from "./Resources";
import { Summary } from "./Summary";
import "../workbench/sheets.css";
import "./multicore.css";
import "./drawings.css";

export function Multicore({ title }: { title: ReactNode }): ReactNode {
  return (
    <div className="multicore">
      <div className="top">
        {title}
        <Figures />
      </div>
      <InTurn>
        <Controls />
      </InTurn>
      <Notices />
      <Stage />
      <div className="findings-sheets">
        <InTurn>
          <Plots />
        </InTurn>
        <InTurn>
          <Resources />
        </InTurn>
        <section className="sheet wide">
          <h2>Where the paper disagrees with itself</h2>
          {MULTICORE_PAPER.corrections.map(({ printed, right }) => (
            <p key={printed}>
              <Powers>{`${printed} ${right}`}</Powers>
            </p>
          ))}
        </section>
        <InTurn>
          <FactSheet {...MULTICORE_PAPER} />
        </InTurn>
      </div>
    </div>
  );
}

export function Figures(): ReactNode {
  const outcome = usePlantState((state) => state.outcome);
  if (!outcome) return null;
  const { design, measures, wrong } = outcome;
  const { latency, perSecond, cores } = MULTICORE_PUBLISHED;
  const waits = measures.steadyLatency > measures.latency;
  const basis = measures.steady ? `paper: ${count(perSecond)} with ${cores} cores` : "too few jobs for a steady state";
  return (
    <dl className="figures">
      <div>
        <dt>Latency</dt>
        <dd>
          <strong>{count(measures.latency)}</strong> cycles
          <small>{waits ? `${count(measures.steadyLatency)} with the queue` : `paper: ${count(latency)}`}</small>
        </dd>
      </div>
      <div>
        <dt>Throughput</dt>
        <dd>
          <strong>{count(measures.perSecond)}</strong> a second
          <small>{basis}</small>
        </dd>
      </div>
      <div>
        <dt>Divider load</dt>
        <dd>
          <strong>{percent(measures.dividerLoad)}</strong> {measures.dividerLoad > 0.999 ? "saturated" : "busy"}
          <small>cores: {percent(measures.coreLoad)}</small>
        </dd>
      </div>
      <div data-status={wrong.length > 0 ? "mismatch" : "ok"}>
        <dt>Results</dt>
        <dd>
          <strong>{wrong.length > 0 ? `✗ ${count(wrong.length)} wrong` : "✓ Verified"}</strong>
          <small>{plural(design.jobs, "job")}, by noble-curves</small>
        </dd>
      </div>
    </dl>
  );
}

function Notices(): ReactNode {
  const plant = usePlant();
  const notice = usePlantState((state) => state.notice);
  const failure = usePlantState((state) => state.failure);
  if (!notice && !failure) return null;
  return (
    <p className="mishap" role="alert">
      {failure ? `The engine stopped. ${failure}` : notice}
      <button type="button" onClick={() => plant.open(plant.view)}>
        {failure ? "Try again" : "Go on without it"}
      </button>
    </p>
  );
}

function Stage(): ReactNode {
  const outcome = usePlantState((state) => state.outcome);
  if (!outcome) return <p className="summary awaited">Running the jobs…</p>;
  return (
    <>
      <Summary />
      <div className="shop">
        <InTurn>
          <FloorPlan />
        </InTurn>
        <InTurn>
          <DividerPanel />
        </InTurn>
        <InTurn>
          <Playback outcome={outcome} />
        </InTurn>
        <InTurn>
          <JobTimeline outcome={outcome} />
        </InTurn>
      </div>
    </>
  );
}
