import { memo, type PointerEvent, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { count, equation, pretty } from "../../engine/notation";
import { Easel } from "../painter/easel";
import { togglePin, visibleWindow } from "../session/commands";
import { useRun, useSession, useSessionState } from "../session/context";
import type { OpenRun } from "../session/moment";
import type { Session } from "../session/session";
import { clamp } from "../session/travel";
import { plainText, valueIn, whyIdle } from "../session/wording";
import { useWidth } from "../ui/hooks";
import { IconButton } from "../ui/IconButton";
import { useTheme } from "../ui/theme";
import { OVERVIEW_HEIGHT } from "./draw-overview";
import { PowerLabel, PowerSwitch } from "./PowerControls";
import { paint } from "./paint";
import { layOutRows, type Row, totalHeight } from "./rows";
import "./timeline.css";

export const Timeline = memo(function Timeline(): ReactNode {
  const run = useRun();
  return (
    <section className="timeline" aria-label="Timeline">
      {run && <Tracks run={run} />}
    </section>
  );
});

function Tracks({ run }: { run: OpenRun }): ReactNode {
  const session = useSession();
  const pins = useSessionState((state) => state.view.pins);
  const withPower = useSessionState((state) => state.view.power !== undefined);
  const look = useTheme((theme) => theme.look);
  const rows = useMemo(() => layOutRows(run, pins, withPower), [run, pins, withPower]);
  const plot = useRef<HTMLDivElement>(null);
  const lanes = useRef<HTMLCanvasElement>(null);
  const width = useWidth(plot);
  const [tip, setTip] = useState<{ text: string; left: number; top: number }>();
  const latestPointing = useRef(0);

  const easel = useRef<Easel<"timeline">>(undefined);
  useEffect(() => {
    const own = new Easel("timeline", plot.current as HTMLElement);
    easel.current = own;
    return () => own.close();
  }, []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the palette is read from the stylesheet, which the look changes
  useEffect(() => {
    if (!easel.current || width === 0) return;
    return paint(session, run, rows, width, easel.current);
  }, [session, run, rows, width, look]);

  useEffect(() => {
    const canvas = lanes.current;
    if (!canvas || width === 0) return;
    // D3's gestures are most of the timeline's code, and an embed draws its first frame without them.
    const attached = import("./gestures").then(({ attachZoom }) => attachZoom(canvas, session, width, run.cycles));
    return () => void attached.then((detach) => detach());
  }, [session, width, run.cycles]);

  const cycleAt = (offset: number, [from, to]: [number, number]): number =>
    clamp(Math.ceil(from + (offset / width) * (to - from)), 0, run.cycles);

  const dragged = useRef<DOMRect>(undefined);
  const scrub = (event: PointerEvent<HTMLElement>, window: [number, number]): void => {
    if (event.type === "pointerdown") {
      event.currentTarget.setPointerCapture(event.pointerId);
      // Measured once, since each measuring lays the page out.
      dragged.current = event.currentTarget.getBoundingClientRect();
    }
    if (!dragged.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const share = (event.clientX - dragged.current.left) / dragged.current.width;
    session.scrub(cycleAt(clamp(share * width, 0.01, width), window), true);
  };

  const point = async ({
    nativeEvent: { offsetX, offsetY },
    currentTarget,
    buttons,
  }: PointerEvent<HTMLElement>): Promise<void> => {
    const pointing = ++latestPointing.current;
    const depth = (offsetY / currentTarget.clientHeight) * totalHeight(rows);
    const row = rows.find(({ top, height }) => depth < top + height);
    const text =
      row?.kind === "lane" && !buttons
        ? await describe(session, run, row, cycleAt(offsetX, visibleWindow(session)))
        : undefined;
    if (pointing === latestPointing.current)
      setTip(text ? { text, left: offsetX / width, top: row?.top ?? 0 } : undefined);
  };

  const leave = (): void => {
    latestPointing.current++;
    setTip(undefined);
    session.hover.setState(undefined);
  };

  return (
    <>
      <Labels rows={rows} />
      <div className="plot" ref={plot} onLostPointerCapture={() => session.endSweep()}>
        <div
          className="overview"
          title="The whole run. Dark stripes are key bits of 1, and the box is the part shown below. Drag to move."
          style={{ height: `${OVERVIEW_HEIGHT}rem` }}
        >
          <canvas />
          <canvas
            role="img"
            aria-label={`The whole run: ${run.phases.map(({ name, cycles }) => `${name}, ${count(cycles)} cycles`).join("; ")}.`}
            onPointerDown={(event) => scrub(event, [0, run.cycles])}
            onPointerMove={(event) => scrub(event, [0, run.cycles])}
          />
          <div className="playhead" />
        </div>
        <div className="lanes" style={{ height: `${totalHeight(rows)}rem` }}>
          <canvas
            ref={lanes}
            role="img"
            aria-label="What each pipeline stage and port does over time. The inspector gives the same in words."
            onClick={({ nativeEvent }) =>
              session.seek(cycleAt(nativeEvent.offsetX, visibleWindow(session)), { play: false })
            }
            onPointerMove={point}
            onPointerLeave={leave}
          />
          <div className="playhead" />
          <div
            className="ruler"
            title="Drag to move through the cycles"
            onPointerDown={(event) => scrub(event, visibleWindow(session))}
            onPointerMove={(event) => scrub(event, visibleWindow(session))}
          />
          {tip && (
            <p
              className="tip"
              style={{ left: `${100 * tip.left}%`, top: `${tip.top}rem`, translate: `${-100 * tip.left}% -110%` }}
            >
              {tip.text}
            </p>
          )}
        </div>
      </div>
    </>
  );
}

const Labels = memo(function Labels({ rows }: { rows: Row[] }): ReactNode {
  const session = useSession();
  return (
    <ul className="labels">
      <li style={{ height: `${OVERVIEW_HEIGHT}rem` }} data-kind="overview">
        Whole run
      </li>
      {rows.map(({ name, kind, height }) => (
        <li key={name} style={{ height: `${height}rem` }} data-kind={kind}>
          {kind === "pin" ? (
            <>
              <button type="button" className="link" title={name} onClick={() => session.change({ select: name })}>
                {name}
              </button>
              <IconButton icon="close" label={`Unpin ${name}`} onClick={() => togglePin(session, name)} />
            </>
          ) : kind === "power" ? (
            <PowerLabel />
          ) : kind === "axis" ? (
            <PowerSwitch />
          ) : (
            name
          )}
        </li>
      ))}
    </ul>
  );
});

/** What a lane does in a cycle, or why it does nothing. */
async function describe(session: Session, run: OpenRun, row: Row, cycle: number): Promise<string> {
  const span = run.outline.spansBetween(cycle - 1, cycle).find(({ lane }) => lane === row.index);
  session.hover.setState(span && valueIn(span));
  if (span) {
    const access =
      span.role === "work" ? "" : `${span.role.startsWith("read") ? "Reads" : "Writes"} ${pretty(valueIn(span))} for `;
    return `${access}${equation(span.task)}, cycles ${count(span.start + 1)} to ${count(span.end)}`;
  }
  const idle = await session.ask((engine, id) => engine.idle(id, cycle));
  return `Idle in cycle ${count(cycle)}: ${plainText(whyIdle(idle?.[row.index], run.outline.stepAt(cycle)))}`;
}
