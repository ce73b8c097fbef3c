import { type CSSProperties, memo, type PointerEvent, type ReactNode } from "react";
import { barEquation, operationOf, unitName } from "../../engine/lab/naming";
import { count, pretty } from "../../engine/notation";
import type { Bar, Graph } from "../../engine/wasm/core";
import { sameProps } from "../ui/same-props";
import { useLab } from "./context";
import { press } from "./gestures";
import { selectionOf } from "./moves";
import { type Band, box } from "./rows";
import { toneOfBar } from "./wording";

/** What a bar tells its chart. */
export interface Hands {
  focus(isWithin: boolean): void;
  grab(index: number, event: PointerEvent): void;
}

/** The least widths for a whole equation, for a name, and for a name on its side. */
const EQUATION_REM = 6.5;
export const NAME_REM = 1.25;
const SIDEWAYS_REM = 0.45;

/** A number is the size in rem of a name on its side. */
type LabelSize = "equation" | "name" | number | "none";

/** Worked out here, since container queries on hundreds of bars make every layout of the chart slow. */
export function labelSizeFor(rem: number): LabelSize {
  if (rem >= NAME_REM) return rem >= EQUATION_REM ? "equation" : "name";
  return rem < SIDEWAYS_REM ? "none" : Math.min(11, Math.floor(16 * rem)) / 16;
}

interface Props {
  graph: Graph;
  bar: Bar;
  index: number;
  band: Band;
  /** The cycles across the chart. */
  span: number;
  label: LabelSize;
  hands: Hands;
  /** Whether a move is animated. Only a bar that moves takes note, or each end of a drag would restyle them all. */
  glides: boolean;
  isSelected: boolean;
  isTabStop: boolean;
  isMarked: boolean;
}

/** What an author's `highlight` can call a bar. */
function partsOf(graph: Graph, bar: Bar): string {
  if (bar.isCopy) return "copies";
  const kind = bar.multiplier === undefined ? "sums" : "products";
  return `${kind} ${operationOf(graph, bar).target}${graph.slack[bar.operation] === 0 ? " critical" : ""}`;
}

/** Every answer from the engine has new bars, of which a drag changes few. */
function looksTheSame({ bar, band, ...rest }: Props, { bar: next, band: nextBand, ...nextRest }: Props): boolean {
  return (
    bar.start === next.start &&
    bar.end === next.end &&
    bar.freesUnit === next.freesUnit &&
    bar.multiplier === next.multiplier &&
    bar.hazard?.kind === next.hazard?.kind &&
    sameProps(band, nextBand) &&
    sameProps(rest, { ...nextRest, glides: rest.glides })
  );
}

export const GanttBar = memo(function GanttBar(props: Props): ReactNode {
  const { graph, bar, index, band, span, label, hands, glides, isSelected, isTabStop, isMarked } = props;
  const lab = useLab();
  const select = (): void => lab.store.setState({ selection: selectionOf(bar) });
  const equation = barEquation(graph, bar);
  const held = (bar.freesUnit - bar.start) / (bar.end - bar.start);
  return (
    <button
      type="button"
      className="bar"
      style={{ ...box(band, bar.start, bar.end, span), "--held": `${100 * held}%` } as CSSProperties}
      tabIndex={isTabStop ? 0 : -1}
      title={equation}
      aria-label={`${equation}, ${unitName(bar.multiplier)}, cycles ${count(bar.start)} to ${count(bar.end)}${bar.hazard ? ", not legal" : ""}`}
      aria-pressed={isSelected}
      data-part={partsOf(graph, bar)}
      data-tone={toneOfBar(bar)}
      data-critical={(!bar.isCopy && graph.slack[bar.operation] === 0) || undefined}
      data-broken={bar.hazard?.kind}
      data-glides={glides || undefined}
      data-marked={isMarked || undefined}
      onFocus={() => {
        hands.focus(true);
        select();
      }}
      onBlur={({ target }) =>
        queueMicrotask(() =>
          hands.focus(!target.isConnected || target.parentElement?.contains(document.activeElement) === true),
        )
      }
      onClick={select}
      onKeyDown={(event) => press(lab, event)}
      onPointerEnter={({ buttons }) => buttons === 0 && lab.store.setState({ hover: bar.operation })}
      onPointerLeave={() => lab.store.setState({ hover: undefined })}
      onPointerDown={(event) => {
        if (event.button !== 0 || !lab.current) return;
        select();
        hands.grab(index, event);
      }}
    >
      {label !== "none" && (
        <span style={typeof label === "number" ? { fontSize: `${label}rem`, writingMode: "vertical-rl" } : undefined}>
          {bar.isCopy && "↳"}
          {pretty(operationOf(graph, bar).target)}
          {!bar.isCopy && label === "equation" && <small>{equation.slice(equation.indexOf(" ="))}</small>}
        </span>
      )}
    </button>
  );
}, looksTheSame);
