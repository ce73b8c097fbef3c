import { scaleLinear } from "d3-scale";
import { type ReactNode, useRef } from "react";
import { count } from "../../engine/notation";
import { useInRem, useSize } from "../ui/hooks";

const MARGIN = { left: 46, right: 8, top: 20, bottom: 34 };

export interface Scales {
  x(multipliers: number): number;
  y(cycles: number): number;
}

interface Props {
  label: string;
  most: number;
  cycles: [least: number, most: number];
  children(scales: Scales): ReactNode;
}

/** Axes of multipliers against cycles. It is drawn in sixteenths of a rem, so that it grows with the page. */
export function Plot({ label, most, cycles, children }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const [width, height] = [16 * useInRem(size.width) || 400, 16 * useInRem(size.height) || 260];
  const bottom = height - MARGIN.bottom;
  const x = scaleLinear([0.5, most + 0.5], [MARGIN.left, width - MARGIN.right]);
  const y = scaleLinear([0.92 * cycles[0], 1.02 * cycles[1]], [bottom, MARGIN.top]);
  return (
    <div ref={frame} className="scatter">
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
        <g className="axes">
          {y
            .ticks(5)
            .filter(Number.isInteger)
            .map((tick) => (
              <g key={tick} transform={`translate(${MARGIN.left} ${y(tick)})`}>
                <line x2={width - MARGIN.left - MARGIN.right} />
                <text x="-6" dy="0.32em" textAnchor="end">
                  {count(tick)}
                </text>
              </g>
            ))}
          {x
            .ticks(most)
            .filter(Number.isInteger)
            .map((tick) => (
              <text key={tick} x={x(tick)} y={bottom + 15} textAnchor="middle">
                {tick}
              </text>
            ))}
          <text x={MARGIN.left - 6} y="10" textAnchor="end">
            cycles
          </text>
          <text x={x((most + 1) / 2)} y={height - 3} textAnchor="middle">
            multipliers
          </text>
        </g>
        {children({ x, y })}
      </svg>
    </div>
  );
}

interface Design {
  multipliers: number;
  cycles: number;
}

/** The line through the designs that no other beats on both counts. */
export function Front({ designs, x, y }: Scales & { designs: Design[] }): ReactNode {
  const sorted = designs.toSorted((one, other) => one.multipliers - other.multipliers || one.cycles - other.cycles);
  const front = sorted.filter((design, index) => sorted.slice(0, index).every(({ cycles }) => cycles > design.cycles));
  return (
    <polyline
      className="front"
      data-part="front"
      points={front.map(({ multipliers, cycles }) => `${x(multipliers)},${y(cycles)}`).join(" ")}
    />
  );
}
