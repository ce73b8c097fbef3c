// The pieces that the floor plan and the divider are drawn from.
import { memo, type ReactNode, type RefObject, useRef } from "react";
import { arrowHead, type Point } from "../schematic/parts";
import { useInRem, useWidth } from "../ui/hooks";
import { sameProps } from "../ui/same-props";
import { along, type Box } from "./layout";

/** A frame's width in sixteenths of a rem, so that a drawing grows with the page. */
export function useDrawingWidth(): [RefObject<HTMLDivElement | null>, number] {
  const frame = useRef<HTMLDivElement>(null);
  return [frame, 16 * useInRem(useWidth(frame)) || 600];
}

interface BlockProps {
  box: Box;
  tone: string;
  active: boolean;
  title: string;
  note?: string;
  children?: ReactNode;
}

export function Block({ box: { x, y, width, height }, tone, active, title, note, children }: BlockProps): ReactNode {
  return (
    <g
      className="block"
      transform={`translate(${x} ${y})`}
      data-tone={tone}
      data-working={active}
      data-part={title.toLowerCase().replace(/\W+/g, "-")}
    >
      <rect className="frame" width={width} height={height} rx={7} />
      <text className="title" x={9} y={17}>
        {title}
      </text>
      <text className="note" x={width - 9} y={17} textAnchor="end">
        {note}
      </text>
      {children}
    </g>
  );
}

interface BusProps {
  points: Point[];
  tone?: string;
  /** The job that has just passed, and how far along to draw its marker. */
  cargo?: { job: number; share: number };
}

export const Bus = memo(function Bus({ points, tone, cargo }: BusProps): ReactNode {
  const [before, tip] = points.slice(-2) as [Point, Point];
  const stop = [tip[0] - 4 * Math.sign(tip[0] - before[0]), tip[1] - 4 * Math.sign(tip[1] - before[1])];
  const path = `M${[...points.slice(0, -1), stop].join("L")}`;
  const length = 12 + 5.6 * String((cargo?.job ?? 0) + 1).length;
  return (
    <g className="wire" data-tone={tone} data-active={tone !== undefined}>
      <path className="line" d={path} />
      <path className="head" d={arrowHead(before, tip, 3.8)} />
      {cargo && (
        <g className="cargo" transform={`translate(${along(points, cargo.share).join(" ")})`}>
          <rect x={-length / 2} y={-7} width={length} height={14} rx={7} />
          <text y={3.2}>{cargo.job + 1}</text>
        </g>
      )}
    </g>
  );
}, sameProps);

/** A register from its top bit to its lowest, with a stripe for each bit that is set. */
export const Bits = memo(function Bits({ hex, x, y, width, height }: Box & { hex: string }): ReactNode {
  const bits = BigInt(`0x${hex}`).toString(2).padStart(256, "0");
  const runs = Array.from(bits.matchAll(/1+/g), ({ index, 0: ones }) => `M${index} .5h${ones.length}`);
  return (
    <g className="bits" transform={`translate(${x} ${y}) scale(${width / 256} ${height})`}>
      <rect width={256} height={1} />
      <path d={runs.join("")} strokeWidth={1} />
    </g>
  );
});

export const Gauge = memo(function Gauge({ share, x, y, width, height }: Box & { share: number }): ReactNode {
  return (
    <g className="advance">
      <rect x={x} y={y} width={width} height={height} rx={2} />
      <rect className="filled" x={x} y={y} width={share * width} height={height} rx={2} />
    </g>
  );
});
