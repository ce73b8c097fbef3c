// The pieces that every machine's schematic is drawn from.
import {
  type CSSProperties,
  createContext,
  type KeyboardEvent,
  type MouseEvent,
  memo,
  type ReactNode,
  use,
} from "react";
import { useSession, useSessionState } from "../session/context";
import type { Tone } from "../session/machine";
import { sameProps } from "../ui/same-props";
import { useTurn } from "../ui/turns";
import { useHurried } from "./hurry";
import "./schematic.css";

export type Point = readonly [x: number, y: number];

/** Corners written as "x,y x,y …". */
export const route = (corners: string): Point[] =>
  corners.split(" ").map((corner) => corner.split(",").map(Number) as [number, number]);

/** One subscription serves a whole sheet. With one each, its hundreds of parts would all be asked in every frame. */
export const SelectionContext = createContext<string | undefined>(undefined);

/** Anything inside with `data-select` selects that block or signal when clicked. */
export function Sheet({ size, label, children }: { size: Point; label: string; children: ReactNode }): ReactNode {
  const session = useSession();
  const select = useSessionState(({ view }) => view.select);
  const choose = ({ target }: MouseEvent | KeyboardEvent): void => {
    session.change({ select: (target as Element).closest("[data-select]")?.getAttribute("data-select") ?? undefined });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose(event);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: an SVG drawing cannot be a fieldset
    <svg
      className="schematic"
      viewBox={`0 0 ${size.join(" ")}`}
      style={{ "--aspect": size[0] / size[1] } as CSSProperties}
      role="group"
      aria-label={label}
      onClick={choose}
      onKeyDown={onKeyDown}
    >
      <SelectionContext value={select}>{children}</SelectionContext>
    </svg>
  );
}

export const useIsSelected = (name: string): boolean => use(SelectionContext) === name;

export function At({ point: [x, y], children }: { point: Point; children: ReactNode }): ReactNode {
  return useTurn() && <g transform={`translate(${x} ${y})`}>{children}</g>;
}

interface FrameProps {
  block: string;
  size: Point;
  active: boolean;
  title?: string;
  note?: string;
  /** A stage inside another block has no outline of its own. */
  inner?: boolean;
  children?: ReactNode;
}

/** A block: it can be focused and selected, and recedes while it rests. */
export function Frame({ block, size, active, title, note, inner, children }: FrameProps): ReactNode {
  const tone = useSession().machine.blocks[block]?.tone;
  const isTerse = useHurried() && inner;
  // Not `data-active`: the rules for that name would restyle every shape and text inside at each change.
  return (
    <g className={inner ? "block inner" : "block"} data-tone={tone} data-working={active}>
      <Border block={block} size={size} title={title} note={isTerse ? undefined : note} inner={inner} />
      {children}
    </g>
  );
}

const Border = memo(function Border({
  block,
  size: [width, height],
  title,
  note,
  inner,
}: Omit<FrameProps, "active">): ReactNode {
  const described = useSession().machine.blocks[block];
  const baseline = inner ? 15 : 20;
  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no button element */}
      <rect
        className="frame"
        width={width}
        height={height}
        rx={inner ? 4 : 8}
        role="button"
        tabIndex={0}
        aria-label={`Inspect: ${described?.title}`}
        aria-pressed={useIsSelected(block)}
        data-select={block}
      />
      <text className="title" x={inner ? 8 : 12} y={baseline}>
        {title ?? described?.title}
      </text>
      {note && (
        <text className="note" x={width - (inner ? 8 : 12)} y={baseline} textAnchor="end">
          {note}
        </text>
      )}
    </>
  );
}, sameProps);

export function arrowHead([fromX, fromY]: Point, [x, y]: Point, size: number): string {
  const [alongX, alongY] = [Math.sign(x - fromX) * size, Math.sign(y - fromY) * size];
  const [backX, backY] = [x - 1.7 * alongX, y - 1.7 * alongY];
  return `M${x} ${y}L${backX - alongY} ${backY + alongX}L${backX + alongY} ${backY - alongX}z`;
}

interface WireProps {
  /** Corners, joined by level and upright lines. */
  points: readonly Point[];
  tone: Tone;
  /** The cycle, while the wire carries something; each new one sends a word along it. */
  pulse: number | undefined;
  signal?: string;
  /** A control line, or a short link inside a block. */
  thin?: boolean;
  /** What the travelling word is called. */
  cargo?: string;
}

export const Wire = memo(function Wire({ points, tone, pulse, signal, thin, cargo }: WireProps): ReactNode {
  const [before, tip] = points.slice(-2) as [Point, Point];
  const size = thin ? 2.8 : 4.2;
  const stop = [tip[0] - Math.sign(tip[0] - before[0]) * size, tip[1] - Math.sign(tip[1] - before[1]) * size];
  const path = `M${[...points.slice(0, -1), stop].join("L")}`;
  const selected = useIsSelected(signal ?? "");
  const hurried = useHurried();
  const length = 8 + 5.6 * (cargo?.length ?? 0);
  return (
    <g
      className={thin ? "wire thin" : "wire"}
      data-tone={tone}
      data-active={pulse !== undefined}
      data-select={signal}
      data-selected={selected}
    >
      {signal && <path className="reach" d={path} />}
      <path className="line" d={path} />
      <path className="head" d={arrowHead(before, tip, size)} />
      {pulse !== undefined && cargo && !hurried && (
        <g key={pulse} className="cargo" style={{ offsetPath: `path("${path}")` }}>
          <rect x={-length / 2} y={-6} width={length} height={12} rx={6} />
          <text y={3.2}>{cargo}</text>
        </g>
      )}
    </g>
  );
}, sameProps);

interface PartProps {
  signal: string;
  at: Point;
  size: Point;
  active: boolean;
  tone?: Tone;
  label: string;
  className?: string;
}

/** A small labelled unit, such as one DSP slice. */
export const Part = memo(function Part({
  signal,
  at: [x, y],
  size: [width, height],
  active,
  tone,
  label,
  className = "",
}: PartProps): ReactNode {
  return (
    <g
      className={`part ${className}`}
      data-tone={tone}
      data-active={active}
      data-select={signal}
      data-selected={useIsSelected(signal)}
    >
      <rect x={x} y={y} width={width} height={height} rx={3} />
      {label && (
        <text x={x + width / 2} y={y + height / 2} dy="0.35em">
          {label}
        </text>
      )}
    </g>
  );
}, sameProps);
