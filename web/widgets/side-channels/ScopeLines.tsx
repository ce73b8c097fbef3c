// The scope's long lines. A pan shifts them sideways and no more, so their points are worked out once.
import { memo, type ReactNode, useMemo } from "react";
import { type Scale, type Scales, through } from "./Chart";

interface LineProps extends Scales {
  /** The cycles from one value to the next. */
  stride: number;
}

/** All that a scale is, apart from where it begins. */
function reachOf(scale: Scale): string {
  const [from = 0, to = 0] = scale.domain();
  return [to - from, scale.range()].join();
}

const sameScales = (before: Scales, now: Scales): boolean =>
  reachOf(before.x) === reachOf(now.x) && before.y(0) === now.y(0) && before.y(1) === now.y(1);

/** With cycle 0 at the origin. */
const fromOrigin = ({ x, y }: Scales): Scales => ({ x: x.copy().range(x.range().map((edge) => edge - x(0))), y });

export const Whole = memo(
  function Whole({ values, stride, x, y }: LineProps & { values: number[] }): ReactNode {
    return <polyline className="whole" points={through(values, { x, y }, 0, stride)} />;
  },
  (before, now) => before.values === now.values && sameScales(before, now),
);

/** The part of the trace that is in view. */
export function Stretch({ values, stride, x, y }: LineProps & { values: number[] }): ReactNode {
  const [from = 0, to = 0] = x.domain();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a scale is made anew for each render
  const points = useMemo(
    () => through(values, fromOrigin({ x, y }), 0, stride).split(" "),
    [values, stride, reachOf(x), y(0), y(1)],
  );
  const visible = points.slice(Math.floor(from / stride), Math.ceil(to / stride) + 1);
  return <polyline className="trace" transform={`translate(${x(0)})`} points={visible.join(" ")} />;
}

interface GuessProps extends LineProps {
  outline: number[];
  cycles: number;
  digit: string;
}

/** One step of a reading, from the origin. */
export const Guess = memo(
  function Guess({ outline, cycles, digit, stride, x, y }: GuessProps): ReactNode {
    const [width, [bottom = 0, top = 0]] = [x(cycles) - x(0), y.range()];
    return (
      <>
        <rect className="band" x="1" width={width - 2} y={top} height={bottom - top} rx="4" />
        <polyline className="outline" points={through(outline, fromOrigin({ x, y }), 0, stride)} />
        <text className="digit" x={width / 2} y="41" textAnchor="middle">
          {digit}
        </text>
      </>
    );
  },
  (before, now) => before.outline === now.outline && before.digit === now.digit && sameScales(before, now),
);
