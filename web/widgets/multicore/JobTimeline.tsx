import { scaleLinear } from "d3-scale";
import { memo, type PointerEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import type { Outcome } from "../../engine/multicore/service";
import { count } from "../../engine/notation";
import type { Passage } from "../../engine/wasm/core";
import { useSize } from "../ui/hooks";
import { slide } from "../ui/slide";
import { useDrawingWidth } from "./parts";
import { type PlantState, type Scene, usePlant, usePlantState } from "./plant";
import { brief } from "./wording";

const LEFT = 62;
const AXIS = 18;
const QUEUE_HEIGHT = 26;
const DIVIDER_PITCH = 16;
const CURSOR_WIDTH = 12;

const corePitch = (cores: number): number => (cores > 16 ? 7 : 13);
const queueTop = (cores: number): number => AXIS + cores * corePitch(cores) + 4;

export function JobTimeline({ outcome }: Pick<Scene, "outcome">): ReactNode {
  const plant = usePlant();
  const [frame, width] = useDrawingWidth();
  const span = Math.min(
    usePlantState(({ view }) => view.span),
    outcome.measures.cycles,
  );
  // It turns like a page, so that nothing slides under the pointer.
  const from = usePlantState(
    ({ view }) => Math.floor(Math.max(0, Math.min(view.cycle, outcome.measures.cycles) - 1) / span) * span,
  );
  const x = scaleLinear([from, from + span], [LEFT, width - 1]).clamp(true);
  const height = queueTop(outcome.design.cores) + QUEUE_HEIGHT + 4 + outcome.design.dividers * DIVIDER_PITCH;
  const seek = ({ currentTarget, clientX, buttons }: PointerEvent): void => {
    const box = currentTarget.getBoundingClientRect();
    if (buttons === 1) plant.goTo(Math.max(from + 1, Math.round(x.invert(((clientX - box.left) * width) / box.width))));
  };
  return (
    <div ref={frame} className="job-timeline">
      <div className="job-lanes">
        <svg
          className="schematic"
          viewBox={`0 0 ${width} ${height}`}
          role="img"
          aria-label={`Jobs on each core, in the queue and in the dividers, from cycle ${count(from)} to ${count(from + span)}`}
          onPointerDown={seek}
          onPointerMove={seek}
        >
          <Lanes outcome={outcome} from={from} to={from + span} width={width} height={height} />
        </svg>
        <Cursor x={x} width={width} height={height} />
      </div>
      <ul className="key">
        <li className="ladder">ladder</li>
        <li className="queued">waiting for a divider</li>
        <li className="held">core held</li>
        <li className="dividing">division</li>
      </ul>
    </div>
  );
}

/** It moves in every frame, so it lies over the lanes in a drawing of its own, and React does not move it. */
function Cursor({ x, width, height }: { x(cycle: number): number; width: number; height: number }): ReactNode {
  const { store } = usePlant();
  const track = useRef<HTMLDivElement>(null);
  const room = useSize(track);
  const scale = Math.min(room.width / width, room.height / height);
  useLayoutEffect(() => {
    const cursor = track.current?.firstElementChild as SVGElement;
    const move = ({ view }: PlantState): void =>
      slide(cursor, room.width / 2 + scale * (x(view.cycle) - (width + CURSOR_WIDTH) / 2));
    move(store.getState());
    return store.subscribe(move);
  });
  return (
    <div ref={track} className="cursor">
      <svg viewBox={`0 0 ${CURSOR_WIDTH} ${height}`} width={CURSOR_WIDTH * scale} aria-hidden="true">
        <path d={`M${CURSOR_WIDTH / 2} ${height}V${AXIS - 2}l-4 -5h8l-4 5`} />
      </svg>
    </div>
  );
}

/** The number of jobs that wait for a divider, at each cycle in which it changes. */
function queueLengths(passages: Passage[]): [cycle: number, length: number][] {
  const changes = passages
    .filter(({ laddered, handed }) => handed > laddered)
    .flatMap(({ laddered, handed }) => [
      { cycle: laddered, by: 1 },
      { cycle: handed, by: -1 },
    ])
    .sort((one, other) => one.cycle - other.cycle || one.by - other.by);
  let length = 0;
  return changes.map(({ cycle, by }) => {
    length += by;
    return [cycle, length];
  });
}

interface LanesProps {
  outcome: Outcome;
  from: number;
  to: number;
  width: number;
  height: number;
}

const Lanes = memo(function Lanes({ outcome: { design, passages }, from, to, width, height }: LanesProps): ReactNode {
  const x = scaleLinear([from, to], [LEFT, width - 1]).clamp(true);
  const first = passages.findIndex(({ done }) => done > from);
  const visible = passages.filter(({ loaded, done }) => done > from && loaded < to);
  const pitch = corePitch(design.cores);
  const floor = queueTop(design.cores) + QUEUE_HEIGHT;
  const lengths = queueLengths(visible);
  const longest = Math.max(0, ...lengths.map(([, length]) => length));
  const bar = (kind: string, start: number, end: number, y: number, thickness: number, label = ""): ReactNode => {
    const length = x(end) - x(start);
    return (
      length > 0 && (
        <g className={kind}>
          <rect x={x(start)} y={y} width={Math.max(length - 0.7, 0.6)} height={thickness} />
          {thickness > 9 && length > 5.6 * label.length + 2 && (
            <text className="small" x={x(start) + length / 2} y={y + thickness / 2} dy="0.35em" textAnchor="middle">
              {label}
            </text>
          )}
        </g>
      )
    );
  };
  const name = (text: string, y: number): ReactNode => (
    <text key={text} className="note" x={LEFT - 6} y={y} dy="0.35em" textAnchor="end">
      {text}
    </text>
  );
  return (
    <>
      {x.ticks(width / 130).map((tick) => (
        <g key={tick} transform={`translate(${x(tick)} 0)`}>
          <path className="rule" d={`M0 ${AXIS - 4}V${height}`} />
          <text className="note" y={10} textAnchor={x(tick) > width - 30 ? "end" : "middle"}>
            {brief(tick)}
          </text>
        </g>
      ))}
      {Array.from({ length: design.cores }, (_, core) =>
        pitch > 9 || core % 4 === 0 ? name(`Core ${core + 1}`, AXIS + (core + 0.45) * pitch) : null,
      )}
      {name("Queue", floor - QUEUE_HEIGHT / 2)}
      {Array.from({ length: design.dividers }, (_, divider) =>
        name(design.dividers > 1 ? `Divider ${divider + 1}` : "Divider", floor + 11 + divider * DIVIDER_PITCH),
      )}
      <path className="rule" d={`M${LEFT} ${floor}H${width}`} />
      <path
        className="queue-length"
        d={`M${LEFT} ${floor}${lengths.map(([cycle, length]) => `H${x(cycle)}V${floor - (QUEUE_HEIGHT * length) / Math.max(longest, 4)}`).join("")}z`}
      />
      <text className="note small" x={width - 4} y={floor - QUEUE_HEIGHT + 10} textAnchor="end">
        {longest > 0 ? `up to ${longest} waiting` : "empty"}
      </text>
      {visible.map(({ core, divider, loaded, laddered, handed, released, done }, index) => {
        const [job, y] = [count(first + index + 1), AXIS + core * pitch];
        return (
          <g key={job}>
            {bar("ladder", loaded, laddered, y, pitch - 1.5, `job ${job}`)}
            {bar("queued", laddered, handed, y + pitch / 3 - 0.75, pitch / 3)}
            {bar("held", handed, released, y, pitch - 1.5)}
            {bar("dividing", handed, done, floor + 4 + divider * DIVIDER_PITCH, DIVIDER_PITCH - 2, job)}
          </g>
        );
      })}
    </>
  );
});
