import { memo, type ReactNode, useMemo, useRef, useState } from "react";
import { count } from "../../engine/notation";
import type { SimpleOutcome } from "../../engine/side-channels/simple";
import { clamp } from "../session/travel";
import { useWidth } from "../ui/hooks";
import { Chart } from "./Chart";
import { Guess, Stretch, Whole } from "./ScopeLines";

/** A step for a 0 bit is drawn through about this many points, each the mean of `OVERLAP` strides. */
const POINTS_A_STEP = 120;
const OVERLAP = 4;
const PIXELS_A_STEP = 105;
const OVERVIEW_POINTS = 1200;

/** A moving average, taken every `stride` samples. The windows overlap, so that a dip looks the same wherever it falls. */
function smooth(samples: Float32Array, stride: number): number[] {
  const reach = Math.round((OVERLAP * stride) / 2);
  return Array.from({ length: Math.floor(samples.length / stride) + 1 }, (_, index) => {
    const [from, to] = [Math.max(0, index * stride - reach), Math.min(samples.length, index * stride + reach)];
    let sum = 0;
    for (let cycle = from; cycle < to; cycle++) sum += samples[cycle] ?? 0;
    return sum / (to - from);
  });
}

function padded(values: number[], above = 0.08): [number, number] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return [least - 0.08 * (most - least), most + above * (most - least)];
}

interface Props {
  outcome: SimpleOutcome;
  /** The reading to lay over the trace. */
  bits: string;
  /** Keeps the end of the reading in view. */
  follow: boolean;
  reveal: boolean;
  onRead(bit: string): void;
}

/** The victim's trace with a reading laid over it, and the two shapes to choose from. */
export function Scope({ outcome: { samples, shapes, secret }, bits, follow, reveal, onRead }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const stride = Math.ceil(shapes[0].length / POINTS_A_STEP);
  const trace = useMemo(() => smooth(samples, stride), [samples, stride]);
  const farStride = Math.ceil(samples.length / OVERVIEW_POINTS);
  const overview = useMemo(() => smooth(samples, farStride), [samples, farStride]);
  const outlines = useMemo(() => shapes.map((shape) => smooth(shape, stride)), [shapes, stride]);
  const levels = useMemo(() => padded(trace, 0.25), [trace]);
  const farLevels = useMemo(() => padded(overview), [overview]);
  const [lowest, highest] = useMemo(() => padded(outlines.flat()), [outlines]);

  const steps = useMemo(() => {
    let end = 0;
    return [...bits].map((bit, index) => {
      const start = end;
      end += shapes[bit === "1" ? 1 : 0].length;
      return { bit, start, end, wrong: reveal && bit !== secret.bits[index] };
    });
  }, [bits, shapes, reveal, secret]);
  const cursor = steps.at(-1)?.end ?? 0;

  const span = Math.round(clamp(width / PIXELS_A_STEP, 5, 13) * shapes[0].length);
  const last = samples.length - span;
  // A pan lasts until the reading changes.
  const [panned, setPanned] = useState<{ to: number; at: string }>();
  const from = clamp(panned?.at === bits ? panned.to : follow ? Math.round(cursor - 0.45 * span) : 0, 0, last);
  // Keyed by shape, so that a pan moves the steps that are drawn instead of making new ones.
  const visible = ["0", "1"].flatMap((digit) =>
    steps
      .filter(({ bit, start, end }) => bit === digit && end > from && start < from + span)
      .map((step, place) => ({ ...step, key: `${digit} ${place}` })),
  );

  return (
    <div ref={frame} className="scope">
      <Chart
        label={`The victim's power from cycle ${count(from)} to ${count(from + span)} of the recording, with ${count(bits.length)} bits marked`}
        height={290}
        x={{ domain: [from, from + span], title: "cycles of the recording" }}
        y={{ domain: levels, title: `toggles a cycle, averaged over ${OVERLAP * stride} cycles` }}
      >
        {({ x, y }) => (
          <>
            {visible.map(({ key, bit, start, wrong }) => (
              <g key={key} data-guess={bit} data-wrong={wrong} transform={`translate(${x(start)})`}>
                <Guess
                  outline={outlines[Number(bit)] ?? []}
                  cycles={shapes[Number(bit) as 0 | 1].length}
                  digit={wrong ? `${bit} ✗` : bit}
                  stride={stride}
                  x={x}
                  y={y}
                />
              </g>
            ))}
            <Stretch values={trace} stride={stride} x={x} y={y} />
            {follow && cursor < samples.length && (
              <g transform={`translate(${x(cursor) + 1} 22)`}>
                <line className="cursor" y2={y(levels[0]) - 22} />
                <text x="6" y="17">
                  0 or 1?
                </text>
              </g>
            )}
          </>
        )}
      </Chart>
      <div className="pan">
        <Chart label="The whole recording" height={36} x={{ domain: [0, samples.length] }} y={{ domain: farLevels }}>
          {({ x, y }) => (
            <>
              <Whole values={overview} stride={farStride} x={x} y={y} />
              <rect className="window" x={x(from) + 1} width={x(span) - x(0) - 2} y="1" height="33" rx="3" />
            </>
          )}
        </Chart>
        <input
          type="range"
          aria-label="Move along the recording"
          max={last}
          step={shapes[0].length}
          value={from}
          onChange={({ target }) => setPanned({ to: target.valueAsNumber, at: bits })}
        />
      </div>
      <div className="shapes">
        {outlines.map((outline, bit) => (
          <button
            key={outline === outlines[0] ? "0" : "1"}
            type="button"
            data-guess={bit}
            aria-label={`Read a ${bit}`}
            aria-keyshortcuts={String(bit)}
            aria-disabled={follow && cursor >= samples.length}
            style={{ flexGrow: outline.length }}
            onClick={() => onRead(String(bit))}
          >
            <span>
              <strong>Read a {bit}</strong> <small>{count(shapes[bit]?.length ?? 0)}&nbsp;cycles</small>
            </span>
            <svg viewBox={`0 0 ${outline.length - 1} 1`} preserveAspectRatio="none" aria-hidden="true">
              <Shape outline={outline} lowest={lowest} highest={highest} />
            </svg>
          </button>
        ))}
      </div>
    </div>
  );
}

const Shape = memo(function Shape({
  outline,
  lowest,
  highest,
}: {
  outline: number[];
  lowest: number;
  highest: number;
}): ReactNode {
  return <polyline points={outline.map((value, at) => `${at},${(highest - value) / (highest - lowest)}`).join(" ")} />;
});
