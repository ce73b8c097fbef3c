import { type MouseEvent, memo, type ReactNode, use, useMemo } from "react";
import { useSession } from "../session/context";
import type { Tone } from "../session/machine";
import { clamp } from "../session/travel";
import { SelectionContext } from "./parts";

interface Props {
  /** Cell i selects `signal.i`. */
  signal: string;
  value: bigint;
  count: number;
  limbWidth: number;
  x: number;
  y: number;
  pitch: number;
  height: number;
  /** The cells that move in this cycle, one bit each. */
  lit?: number;
  /** Cells from here on hold nothing of the current value yet. */
  filled?: number;
  tone?: Tone;
  /** Nothing will read this value again. */
  spent?: boolean;
}

const SHADES = ["zero", "sparse", "even", "dense", "stale", "lit"];

/** `bits` is a number in binary, and the limb is counted from its lowest bit. */
function shadeOf(bits: string, limb: number, width: number): number {
  const end = bits.length - limb * width;
  let ones = 0;
  for (let place = Math.max(0, end - width); place < end; place++) ones += bits.charCodeAt(place) & 1;
  if (ones === 0) return 0;
  const surplus = (2 * ones - width) / Math.sqrt(width);
  return surplus < -0.5 ? 1 : surplus > 0.5 ? 3 : 2;
}

/** The outlines of `count` boxes in a row, short enough to be parsed again in every frame. */
export function boxes(count: number, x: number, y: number, pitch: number, gap: number, height: number): string[] {
  const short = (length: number): number => Math.round(100 * length) / 100;
  const rest = ` ${short(y)}h${short(pitch - gap)}v${short(height)}h${short(gap - pitch)}z`;
  return Array.from({ length: count }, (_, index) => `M${short(x + index * pitch)}${rest}`);
}

/** A register or memory row, a cell a limb. An empty cell is zero, and a darker one has more bits set. */
export const Cells = memo(function Cells(props: Props): ReactNode {
  const { signal, value, count, limbWidth, x, y, pitch, height, lit = 0, filled = count, tone, spent } = props;
  const outlines = useMemo(
    () => boxes(count, x, y, pitch, Math.min(2, pitch / 5), height),
    [count, x, y, pitch, height],
  );
  // One path a shade, not one element a cell: at full speed every cell changes in every frame.
  const paths = SHADES.map(() => "");
  const bits = value.toString(2);
  outlines.forEach((outline, index) => {
    paths[(lit >> index) & 1 ? 5 : index >= filled ? 4 : shadeOf(bits, index, limbWidth)] += outline;
  });
  return (
    <g className={spent ? "cells spent" : "cells"} data-tone={tone}>
      {SHADES.map((shade, index) => (
        <Shade key={shade} shade={shade} path={paths[index]} />
      ))}
      <Choice signal={signal} count={count} x={x - 1} y={y - 1} pitch={pitch} height={height + 2} />
    </g>
  );
});

const Shade = memo(function Shade({ shade, path }: { shade: string; path: string | undefined }): ReactNode {
  return <path className={shade} d={path} />;
});

/** Takes the clicks, and outlines what is selected. */
const Choice = memo(function Choice(props: Omit<Props, "value" | "limbWidth">): ReactNode {
  const { signal, count, x, y, pitch, height } = props;
  const session = useSession();
  const select = use(SelectionContext);
  const limb = select?.startsWith(`${signal}.`) ? Number(select.slice(signal.length + 1)) : undefined;
  const [first, span] = select === signal ? [0, count] : [limb, 1];
  const pick = (event: MouseEvent<SVGRectElement>): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const index = clamp(Math.floor(((event.clientX - left) / width) * count), 0, count - 1);
    event.stopPropagation();
    session.change({ select: count > 1 ? `${signal}.${index}` : signal });
  };
  return (
    <>
      {first !== undefined && (
        <rect className="chosen" x={x + first * pitch} y={y} width={span * pitch} height={height} rx={1.5} />
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the inspector offers the same choice by keyboard */}
      <rect className="reach" data-signal={signal} x={x} y={y} width={count * pitch} height={height} onClick={pick} />
    </>
  );
});
