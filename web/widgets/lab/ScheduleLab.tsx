import { type ReactNode, useEffect } from "react";
import { EXAMPLES, exampleOf } from "../../engine/lab/examples";
import { Choice } from "../ui/Choice";
import { Segmented } from "../ui/Segmented";
import { InTurn } from "../ui/turns";
import { Comparison } from "./Comparison";
import { useLab, useLabState, useToldPicture } from "./context";
import { Editor } from "./Editor";
import { Evolution } from "./Evolution";
import { Explanation } from "./Explanation";
import { Flow } from "./Flow";
import { Hardware } from "./Hardware";
import { type Lab, PANES, type Pane, type Picture } from "./lab";
import { RunIt } from "./RunIt";
import { Measures, Score } from "./Score";
import { SolverPanel } from "./SolverPanel";
import { History, Timetable } from "./Timetable";
import "./lab.css";
import "./charts.css";

const VIEWS: Record<Pane, (props: { picture: Picture }) => ReactNode> = {
  "data-flow": Flow,
  "compare-solvers": Comparison,
  evolution: Evolution,
  "run-it": RunIt,
};

function useHistoryKeys(lab: Lab): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => lab.onHistoryKey(event);
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [lab]);
}

export function ScheduleLab({ title }: { title: ReactNode }): ReactNode {
  const lab = useLab();
  const picture = useToldPicture();
  const overlay = useLabState((state) => state.overlay);
  const pane = useLabState((state) => state.pane);
  const isStale = useLabState(({ problems }) => problems.length > 0);
  const View = VIEWS[pane];
  useHistoryKeys(lab);
  return (
    <div className="lab">
      <div className="lab-head">
        {title}
        <InTurn>
          <Hardware />
        </InTurn>
        {isStale ? (
          <div className="verdict" data-status="exceptional">
            <strong>Waiting for a correction</strong>
            <span className="caption">{picture && "The pictures show the last good version"}</span>
          </div>
        ) : (
          picture && <Score picture={picture} />
        )}
      </div>
      <Notices />
      <section className="lab-source" aria-label="Formula editor">
        <div className="tools">
          <ExampleChoice />
          <History />
        </div>
        <InTurn>
          <Editor />
        </InTurn>
      </section>
      <div className="lab-pane" inert={isStale}>
        <Segmented label="View" options={PANES} value={pane} onChange={(next) => lab.store.setState({ pane: next })} />
        {picture && (
          <InTurn>
            <View picture={picture} />
          </InTurn>
        )}
      </div>
      <div className="lab-side" inert={isStale}>
        <InTurn>
          <SolverPanel />
        </InTurn>
        {picture && <Measures picture={picture} overlay={overlay} />}
      </div>
      {picture && (
        <div className="lab-chart" inert={isStale}>
          <Explanation picture={picture} />
          <InTurn>
            <Timetable picture={picture} />
          </InTurn>
        </div>
      )}
    </div>
  );
}

function ExampleChoice(): ReactNode {
  const lab = useLab();
  const id = useLabState(({ work }) => exampleOf(work.formula)?.id ?? "own");
  const find = (wanted: string) => EXAMPLES.find((example) => example.id === wanted);
  return (
    <Choice
      label="Example"
      options={EXAMPLES.map((example) => example.id)}
      value={id}
      title={(option) => find(option)?.title ?? "Your own formula"}
      onChange={(option) => lab.change({ formula: find(option)?.text ?? "", plan: undefined })}
    />
  );
}

function Notices(): ReactNode {
  const lab = useLab();
  const notice = useLabState((state) => state.notice);
  const failure = useLabState((state) => state.failure);
  if (!failure && !notice) return null;
  return (
    <div className="finding" data-status={failure ? "mismatch" : "exceptional"} role="alert">
      <p>{failure ? `The engine is not running. ${failure} Your work is kept.` : notice}</p>
      <button type="button" onClick={() => (failure ? lab.retry() : lab.store.setState({ notice: undefined }))}>
        {failure ? "Try again" : "Carry on"}
      </button>
    </div>
  );
}
