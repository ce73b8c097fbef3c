import { scaleLinear } from "d3-scale";
import { memo, type ReactNode, type RefObject, useEffect, useMemo, useRef, useState } from "react";
import { barEquation, operationOf } from "../../engine/lab/naming";
import { count, pretty } from "../../engine/notation";
import type { Bar } from "../../engine/wasm/core";
import { useInRem, useWidth } from "../ui/hooks";
import { useLab, useLabState, useSolvingState } from "./context";
import { GanttBar, type Hands, labelSizeFor, NAME_REM } from "./GanttBar";
import { drag } from "./gestures";
import type { Picture } from "./lab";
import { isBar } from "./moves";
import { type Band, box, layOutRows, percent, type Rows } from "./rows";
import { toneOfBar } from "./wording";

/** Room on the right, to drag into. */
const HEADROOM = 1.04;
const PIXELS_PER_TICK = 110;
const TICK_PAGE_PIXELS = 600;
const MOST_GLIDING_BARS = 200;

/** It alone draws every draft of a drag or a solver. */
export const Gantt = memo(function Gantt({ zoom }: { zoom: number }): ReactNode {
  const picture = useLabState((state) => state.picture);
  return picture && <Chart picture={picture} zoom={zoom} />;
});

function Chart({ picture, zoom }: { picture: Picture; zoom: number }): ReactNode {
  const lab = useLab();
  const overlay = useLabState((state) => state.overlay);
  const selection = useLabState((state) => state.selection);
  const hover = useLabState((state) => state.hover);
  const chart = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  // Measured at zoom 1, so that a zoom is drawn in one pass.
  const unzoomed = useRef<HTMLDivElement>(null);
  const pixels = useWidth(unzoomed);
  const rem = zoom * useInRem(pixels);
  // The scale stands still under a dragging hand.
  const [heldSpan, holdSpan] = useState<number>();
  const rows = useMemo(() => layOutRows(picture, overlay), [picture, overlay]);
  const { graph, review } = picture;
  const span = heldSpan ?? HEADROOM * Math.max(review.cycles, overlay?.review.cycles ?? 0);
  const glides = heldSpan === undefined && review.bars.length <= MOST_GLIDING_BARS;
  const selected = review.bars.findIndex((bar) => isBar(bar, selection));

  const hadFocus = useRef(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the selected bar is also kept in view as the chart grows
  useEffect(() => {
    const bar = chart.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    const box = scroller.current;
    if (!bar || !box) return;
    if (hadFocus.current) bar.focus({ preventScroll: true });
    const offset = bar.offsetLeft - box.scrollLeft;
    if (offset + bar.offsetWidth < 0 || offset > box.clientWidth) box.scrollLeft += offset - box.clientWidth / 2;
  }, [selected, zoom]);

  // Bars keep one set of handlers, which act on the latest chart.
  const latest = useRef({ picture, span, rows });
  useEffect(() => {
    latest.current = { picture, span, rows };
  });
  const [hands] = useState(
    (): Hands => ({
      focus: (isWithin) => {
        hadFocus.current = isWithin;
      },
      grab(index, event) {
        const { picture, span, rows } = latest.current;
        if (!chart.current || !lab.current) return;
        holdSpan(span);
        event.currentTarget.setPointerCapture(event.pointerId);
        drag(lab, picture, picture.review.bars[index] as Bar, { element: chart.current, span, rows }, event, () =>
          holdSpan(undefined),
        );
      },
    }),
  );

  return (
    <div className="gantt">
      <div className="gantt-names" aria-hidden="true">
        {rows.lanes.map(({ name, top, height, tone }) => (
          <span key={name} data-tone={tone} style={{ top: `${top}rem`, height: `${height}rem` }}>
            {name}
          </span>
        ))}
      </div>
      <div ref={scroller} className="gantt-scroller">
        <div ref={unzoomed} className="gantt-unzoomed">
          <div
            ref={chart}
            className="gantt-chart"
            style={{ width: `${100 * zoom}%`, height: `${rows.height}rem` }}
            data-glides={glides || undefined}
          >
            {rows.lanes.map((lane) => (
              <div key={lane.name} className="lane" style={box(lane, 0, span, span)} />
            ))}
            <Ticks scroller={scroller} span={span} width={zoom * pixels} />
            {overlay && <Ghosts overlay={overlay} rows={rows} span={span} rem={rem} />}
            {rows.ports.map((use) => (
              <div
                key={`${use.bar}${use.role}`}
                className="port-use"
                style={box(use, use.start, use.end, span)}
                data-tone={toneOfBar(review.bars[use.bar] as Bar)}
                data-selected={use.bar === selected || undefined}
              />
            ))}
            <Finishes picture={picture} overlay={overlay} span={span} />
            {review.bars.map((bar, index) => (
              <GanttBar
                key={`${bar.operation}${bar.isCopy}`}
                {...{ graph, bar, index, span, hands, glides }}
                label={labelSizeFor((rem * (bar.end - bar.start)) / span)}
                band={rows.bars[index] as Band}
                isSelected={index === selected}
                isTabStop={index === Math.max(0, selected)}
                isMarked={hover === bar.operation}
              />
            ))}
            <Dependencies bars={review.bars} rows={rows} selected={selected} span={span} />
          </div>
        </div>
      </div>
    </div>
  );
}

/** Only those in and near the visible stretch: zoomed in, the whole chart has thousands. */
const Ticks = memo(function Ticks({
  scroller,
  span,
  width,
}: {
  scroller: RefObject<HTMLElement | null>;
  span: number;
  width: number;
}): ReactNode {
  const [page, setPage] = useState(0);
  useEffect(() => {
    const box = scroller.current;
    const turn = (): void => setPage(Math.floor((box?.scrollLeft ?? 0) / TICK_PAGE_PIXELS));
    box?.addEventListener("scroll", turn);
    return () => box?.removeEventListener("scroll", turn);
  }, [scroller]);
  const x = scaleLinear([0, span], [0, width]);
  const [from, to] = [(page - 1) * TICK_PAGE_PIXELS, Math.min(width - 30, (page + 2) * TICK_PAGE_PIXELS + innerWidth)];
  return x
    .ticks(Math.max(2, width / PIXELS_PER_TICK))
    .filter((tick) => Number.isInteger(tick) && x(tick) >= from && x(tick) < to)
    .map((tick) => (
      <span key={tick} className="tick" style={{ left: percent(tick, span) }}>
        {count(tick)}
      </span>
    ));
});

function Ghosts({ overlay, rows, span, rem }: { overlay: Picture; rows: Rows; span: number; rem: number }): ReactNode {
  return overlay.review.bars.map((bar, index) => (
    <div
      key={`${bar.operation}${bar.isCopy}`}
      className="ghost"
      style={box(rows.ghosts[index] as Band, bar.start, bar.freesUnit, span)}
      title={`In the overlay: ${barEquation(overlay.graph, bar)}`}
    >
      {(rem * (bar.freesUnit - bar.start)) / span >= NAME_REM && pretty(operationOf(overlay.graph, bar).target)}
    </div>
  ));
}

/** Where this schedule, the best one and the overlay end. */
function Finishes({ picture, overlay, span }: { picture: Picture; overlay?: Picture; span: number }): ReactNode {
  const optimum = useSolvingState((state) => state.optimum);
  const { cycles } = picture.review;
  const bound = optimum?.lowerBound === optimum?.cycles ? "optimum" : "bound";
  const finishes: [string, number | undefined][] = [
    ["overlay", overlay?.review.cycles],
    [bound, optimum?.lowerBound],
    ["end", cycles],
  ];
  // A label that would run into a later one is left out.
  const isClear = (at: number, index: number): boolean =>
    finishes.slice(index + 1).every(([, other]) => other === undefined || Math.abs(other - at) > span / 12);
  return finishes.map(
    ([name, at], index) =>
      at !== undefined &&
      at <= span && (
        <div key={name} className="finish" data-kind={name} style={{ left: percent(at, span) }}>
          {isClear(at, index) && <span>{`${name} ${count(at)}`}</span>}
        </div>
      ),
  );
}

/** The selected bar's operands and readers, and every dependency that is broken. */
function Dependencies({
  bars,
  rows,
  selected,
  span,
}: {
  bars: Bar[];
  rows: Rows;
  selected: number;
  span: number;
}): ReactNode {
  const middle = (index: number): string => {
    const { top, height } = rows.bars[index] as Band;
    return percent(top + height / 2, rows.height);
  };
  const lines = bars.flatMap((bar, to) =>
    [...new Set(bar.sources)].map((from) => {
      const isBroken = bar.hazard?.other === from && bar.hazard.kind !== "busy";
      if (!isBroken && from !== selected && to !== selected) return null;
      const [x1, x2] = [percent((bars[from] as Bar).end, span), percent(bar.start, span)];
      return (
        <g key={`${from} ${bar.operation}${bar.isCopy}`} data-broken={isBroken || undefined}>
          <line x1={x1} y1={middle(from)} x2={x2} y2={middle(to)} />
          <circle cx={x1} cy={middle(from)} r="2" />
          <circle cx={x2} cy={middle(to)} r="3.5" />
        </g>
      );
    }),
  );
  return (
    <svg className="dependencies" aria-hidden="true">
      {lines}
    </svg>
  );
}
