import { type ScaleLinear, scaleLinear } from "d3-scale";
import { type ReactNode, useId, useRef } from "react";
import { count } from "../../engine/notation";
import { useInRem, useWidth } from "../ui/hooks";
import "./chart.css";

export type Scale = ScaleLinear<number, number>;

export interface Scales {
  x: Scale;
  y: Scale;
}

interface Axis {
  domain: [number, number];
  /** An axis without a title is not drawn. */
  title?: string;
  format?(tick: number): string;
}

interface Props {
  label: string;
  /** In sixteenths of a rem, as is everything inside, so that a chart grows with the page. */
  height: number;
  x: Axis;
  y: Axis;
  children(scales: Scales): ReactNode;
}

const grouped = (tick: number): string => (Number.isInteger(tick) ? count(tick) : String(tick)).replace("-", "−");

export function Chart({ label, height, x: across, y: up, children }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const clip = useId();
  const width = 16 * useInRem(useWidth(frame));
  const [left, right] = [up.title ? 36 : 1, width - 1];
  const [top, bottom] = [up.title ? 22 : 1, height - (across.title ? 34 : 1)];
  const x = scaleLinear(across.domain, [left, right]);
  const y = scaleLinear(up.domain, [bottom, top]);
  const xTicks = across.title
    ? x.ticks(Math.max(3, width / 120)).filter((tick) => Number.isInteger(tick) && x(tick) > 28 && x(tick) < right - 28)
    : [];
  return (
    <div ref={frame} className="chart" style={{ height: `${height / 16}rem` }}>
      {width > 0 && (
        <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
          <clipPath id={clip}>
            <rect x={left} width={right - left} height={bottom + 1} />
          </clipPath>
          <g className="scale">
            {up.title &&
              y.ticks(height / 60).map((tick) => (
                <g key={tick} transform={`translate(${left} ${y(tick)})`}>
                  <line x2={right - left} />
                  <text x="-6" dy="0.32em" textAnchor="end">
                    {(up.format ?? grouped)(tick)}
                  </text>
                </g>
              ))}
            {xTicks.map((tick, place) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a pan moves the ticks that are drawn
              <g key={place} transform={`translate(${x(tick)} ${bottom})`}>
                <line y2="4" />
                <text y="15" textAnchor="middle">
                  {(across.format ?? grouped)(tick)}
                </text>
              </g>
            ))}
            <line x1={left} x2={right} y1={bottom} y2={bottom} />
            <text y="11">{up.title}</text>
            <text x={(left + right) / 2} y={height - 4} textAnchor="middle">
              {across.title}
            </text>
          </g>
          <g clipPath={`url(#${clip})`}>{children({ x, y })}</g>
        </svg>
      )}
    </div>
  );
}

const tenths = (length: number): number => Math.round(10 * length) / 10;

/** The points of a polyline through values that lie `step` apart, from `start`. */
export const through = (values: number[], { x, y }: Scales, start: number, step: number): string =>
  values.map((value, index) => `${tenths(x(start + index * step))},${tenths(y(value))}`).join(" ");
