import { type ReactNode, useState } from "react";
import { plural } from "../../engine/notation";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { KeySwitch } from "../ui/KeyList";
import { useLab, useLabState } from "./context";
import { Gantt } from "./Gantt";
import { BAR_KEYS } from "./gestures";
import type { Picture } from "./lab";

const MAX_ZOOM = 256;

export function History(): ReactNode {
  const lab = useLab();
  const canUndo = useLabState(({ past }) => past.length > 0);
  const canRedo = useLabState(({ future }) => future.length > 0);
  return (
    <>
      <button type="button" className="quiet" disabled={!canUndo} onClick={() => lab.undo()}>
        Undo
      </button>
      <button type="button" className="quiet" disabled={!canRedo} onClick={() => lab.redo()}>
        Redo
      </button>
    </>
  );
}

export function PackButton(): ReactNode {
  const lab = useLab();
  return (
    <button
      type="button"
      title="Keep the order and the multipliers, and start everything as early as it can"
      onClick={() => lab.rework("pack")}
    >
      Pack left
    </button>
  );
}

export function Zoom({ zoom, onChange }: { zoom: number; onChange(zoom: number): void }): ReactNode {
  return (
    <span style={{ display: "flex" }}>
      <IconButton icon="minus" label="Zoom out" onClick={() => onChange(Math.max(1, zoom / 2))} />
      <IconButton icon="plus" label="Zoom in" onClick={() => onChange(Math.min(MAX_ZOOM, zoom * 2))} />
    </span>
  );
}

/** The Gantt chart with its tools. */
export function Timetable({ picture }: { picture: Picture }): ReactNode {
  const lab = useLab();
  const overlay = useLabState(({ work }) => work.overlay);
  const [zoom, setZoom] = useState(1);
  const [showsKeys, showKeys] = useState(false);
  const [unimproved, setUnimproved] = useState<string>();
  const { sheet, review, graph, plan } = picture;
  const canRebind =
    graph.multipliers > 1 && review.wantedCopies.length > 0 && review.bars.every(({ hazard }) => !hazard);
  const isPipelined = review.bars.some(({ freesUnit, end }) => freesUnit < end);
  const legend = `Underlined: on the critical path.${isPipelined ? " Shaded: until the next product may start." : ""}`;

  async function rebind(): Promise<void> {
    await lab.rework("fewestCopies");
    await lab.settled;
    const after = lab.current;
    if (after?.review.wantedCopies.length === review.wantedCopies.length) setUnimproved(JSON.stringify(after.plan));
  }

  return (
    <section className="timetable" aria-label="Schedule">
      <div className="tools">
        <PackButton />
        <button
          type="button"
          title="Move products between multipliers so that fewer results cross over"
          disabled={!canRebind}
          onClick={rebind}
        >
          Minimise copies
        </button>
        <button
          type="button"
          title="Issue the operations in the formula's order"
          disabled={!sheet.plan}
          onClick={() => lab.setPlan(undefined)}
        >
          As written
        </button>
        <button
          type="button"
          title="Draw this schedule beneath the next ones"
          onClick={() => lab.change({ overlay: sheet })}
        >
          Keep as overlay
        </button>
        {graph.published && (
          <button
            type="button"
            title="Draw the machine's own schedule beneath this one"
            onClick={() => lab.change({ overlay: { ...sheet, plan: graph.published?.plan } })}
          >
            Overlay the machine's own
          </button>
        )}
        {overlay && (
          <>
            <button
              type="button"
              className="quiet"
              onClick={() => lab.change({ plan: undefined, ...overlay, overlay: sheet })}
            >
              Swap
            </button>
            <button type="button" className="quiet" onClick={() => lab.change({ overlay: undefined })}>
              Remove overlay
            </button>
          </>
        )}
        <span className="caption" role="status">
          {unimproved && unimproved === JSON.stringify(plan)
            ? `Found no binding in which fewer than ${plural(review.wantedCopies.length, "result")} cross over.`
            : legend}
        </span>
        <button type="button" className="quiet" onClick={() => showKeys(true)}>
          Keys
        </button>
        <Zoom zoom={zoom} onChange={setZoom} />
      </div>
      <Gantt zoom={zoom} />
      {showsKeys && (
        <Dialog title="Keys for an operation in the chart" onClose={() => showKeys(false)}>
          <dl className="keys">
            {BAR_KEYS.map(([keys, does]) => (
              <div key={does}>
                <dt>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
          <p className="caption">
            A dragged operation snaps to its neighbours, unless you hold Alt. Escape puts it back.
          </p>
          <p className="caption">Elsewhere on the page, P presents and E exports.</p>
          <KeySwitch />
        </Dialog>
      )}
    </section>
  );
}
