import { memo, type ReactNode } from "react";
import { pretty } from "../../engine/notation";
import { Cells } from "../schematic/Cells";
import { Frame, useIsSelected } from "../schematic/parts";
import { useSessionState } from "../session/context";
import { useMarking } from "../session/Marked";
import type { Tone } from "../session/machine";
import type { Moment, OpenRun } from "../session/moment";
import { toneOf } from "../session/wording";
import { sameProps } from "../ui/same-props";
import { plainValue, WORD_WIDTH } from "./units";

export const BANK_HEIGHT = 324;
const [FIRST_LINE, SHELF] = [28, 282];

/** One row of the memory layout, the same in every bank. */
export interface Line {
  place: number;
  /** Its own name, as in `bank1.v3`. */
  label: string;
  /** What the value in it is called now. */
  name: string;
  /** It has a row of its own, and not a box on the shelf. */
  working: boolean;
  live: boolean;
  /** The result of a running operation that will go here. */
  awaited: string | undefined;
  tone: Tone;
  /** The value as it should be. A bank that holds another has a stale copy. */
  value: bigint;
}

const isWorking = (label: string): boolean => /^(q\d|v\d+|inverse)$/.test(label);

const placesByRun = new WeakMap<OpenRun, { place: number; label: string }[]>();

function placesOf(run: OpenRun): { place: number; label: string }[] {
  const places =
    placesByRun.get(run) ??
    run.outline.blueprint.places.flatMap(({ candidates }, place) =>
      candidates[0] ? [{ place, label: candidates[0].split(".")[1] ?? "" }] : [],
    );
  placesByRun.set(run, places);
  return places;
}

export function linesOf(moment: Moment): Line[] {
  const { outline } = moment.run;
  return placesOf(moment.run).map(({ place, label }) => {
    const working = isWorking(label);
    const tenancy = outline.tenancyAt(place, moment.cycle);
    const name =
      (label.startsWith("q")
        ? moment.nameOf(place)
        : label.startsWith("v") || label === "inverse"
          ? tenancy?.name
          : label) ?? "·";
    const awaited = moment.activities.find((work) => work?.operation?.result.place === place)?.task.target.name;
    const tone = tenancy?.writer ? toneOf(tenancy.writer.task) : "memory";
    return {
      place,
      label,
      name,
      awaited,
      tone,
      working,
      live: !working || moment.isLive(place),
      value: moment.now(moment.signalOf(place)),
    };
  });
}

interface Props {
  moment: Moment;
  block: string;
  width: number;
  words: number;
  lines: Line[];
  /** For each row, the words that a port is on. */
  lit: Map<number, number>;
}

/** The working values a row each; beneath them, the constants and the comb's table as a shelf. */
export function Bank({ moment, block, width, words, lines, lit }: Props): ReactNode {
  const plain = useSessionState(({ view }) => view.form === "plain");
  const working = lines.filter((line) => line.working);
  const shelved = lines.filter((line) => !line.working);
  const pitch = Math.min(18, (SHELF - FIRST_LINE - 3) / working.length);
  const isStale = ({ label, live, value }: Line): boolean => live && moment.now(`${block}.${label}`) !== value;
  return (
    <Frame
      block={block}
      size={[width, BANK_HEIGHT]}
      active={lit.size > 0}
      note={width > 200 ? `${words} × 16 bits a row` : ""}
    >
      {working.map((line, position) => {
        const signal = `${block}.${line.label}`;
        return (
          <Row
            key={line.place}
            {...{ signal, width, words, pitch }}
            y={FIRST_LINE + position * pitch}
            name={line.live ? line.name : (line.awaited ?? "")}
            tone={line.tone}
            value={line.live ? moment.now(signal) : 0n}
            state={isStale(line) ? "stale" : line.live ? "live" : "spent"}
            lit={lit.get(line.place) ?? 0}
            digits={
              words === 1 && line.live
                ? String((plain ? plainValue(moment, signal) : undefined) ?? moment.now(signal))
                : undefined
            }
          />
        );
      })}
      <path className="rule" d={`M0 ${SHELF}h${width}`} />
      <Shelf
        block={block}
        width={width}
        labels={shelved.map(({ label }) => label)}
        states={shelved.map((line) =>
          lit.has(line.place)
            ? "lit"
            : isStale(line)
              ? "stale"
              : moment.now(`${block}.${line.label}`) === 0n
                ? "empty"
                : "held",
        )}
      />
    </Frame>
  );
}

interface RowProps {
  signal: string;
  name: string;
  tone: Tone;
  value: bigint;
  state: "live" | "spent" | "stale";
  lit: number;
  /** The value in decimal, where a row is a single word. */
  digits: string | undefined;
  y: number;
  pitch: number;
  width: number;
  words: number;
}

const Row = memo(function Row({
  signal,
  name,
  tone,
  value,
  state,
  lit,
  digits,
  y,
  pitch,
  width,
  words,
}: RowProps): ReactNode {
  const marking = useMarking(state === "live" ? name : undefined);
  const left = width > 120 ? 46 : 33;
  const span = width - left - 6;
  return (
    <g className={`bank-row ${state}`} {...marking}>
      <rect className="band" x={3} y={y} width={width - 6} height={pitch} data-select={signal} />
      {name && (
        <text x={width > 120 ? 12 : 6} y={y + pitch / 2} dy="0.35em" fontSize={Math.min(11.5, pitch)}>
          {pretty(name).slice(0, 4)}
        </text>
      )}
      {state === "stale" && lit === 0 ? (
        <g data-select={signal}>
          <rect className="stale-copy" x={left} y={y + 1.5} width={span - 2} height={pitch - 3} rx={2} />
          <text className="stale-label" x={left + span / 2} y={y + pitch / 2} dy="0.33em">
            stale
          </text>
        </g>
      ) : (
        <Cells
          signal={signal}
          value={value}
          filled={state === "spent" ? 0 : words}
          count={words}
          limbWidth={WORD_WIDTH}
          x={left}
          y={y + 1.5}
          pitch={span / words}
          height={pitch - 3}
          lit={lit}
          tone={tone}
        />
      )}
      {digits && state === "live" && (
        <text
          className="digits"
          data-lit={lit > 0}
          x={left + span / 2}
          y={y + pitch / 2}
          dy="0.35em"
          fontSize={Math.min(11.5, pitch - 2)}
        >
          {digits}
        </text>
      )}
    </g>
  );
});

interface ShelfProps {
  block: string;
  width: number;
  labels: string[];
  states: ("lit" | "stale" | "empty" | "held")[];
}

const Shelf = memo(function Shelf({ block, width, labels, states }: ShelfProps): ReactNode {
  const perShelf = Math.max(Math.floor((width - 12) / 24), Math.ceil(labels.length / 3));
  const boxWidth = (width - 12) / perShelf;
  const boxHeight = Math.min(20, (BANK_HEIGHT - SHELF - 6) / Math.ceil(labels.length / perShelf));
  return labels.map((label, position) => (
    <Shelved
      key={label}
      signal={`${block}.${label}`}
      label={boxWidth >= 5.4 * label.length + 2 ? label : ""}
      x={6 + (position % perShelf) * boxWidth}
      y={SHELF + 3.5 + Math.floor(position / perShelf) * boxHeight}
      width={boxWidth - 1.5}
      height={boxHeight - 1.2}
      state={states[position]}
    />
  ));
}, sameProps);

interface ShelvedProps {
  signal: string;
  label: string;
  state: string | undefined;
  x: number;
  y: number;
  width: number;
  height: number;
}

const Shelved = memo(function Shelved({ signal, label, state, x, y, width, height }: ShelvedProps): ReactNode {
  return (
    <>
      <rect
        className="shelved"
        data-held={state}
        data-select={signal}
        data-selected={useIsSelected(signal)}
        x={x}
        y={y}
        width={width}
        height={height}
        rx={1.5}
      >
        <title>{signal}</title>
      </rect>
      {label && (
        <text className="shelved-name" data-held={state} x={x + width / 2} y={y + height / 2} dy="0.35em">
          {label}
        </text>
      )}
    </>
  );
});
