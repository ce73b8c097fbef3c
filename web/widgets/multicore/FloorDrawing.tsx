import { memo, type ReactNode, useMemo } from "react";
import { count, plural } from "../../engine/notation";
import { sameProps } from "../ui/same-props";
import { CoreTile } from "./CoreTile";
import { type Box, between, layOut } from "./layout";
import { Bits, Block, Bus, Gauge } from "./parts";
import type { Scene } from "./plant";

/** A transfer takes no time, so its wire stays lit for this many cycles to be seen. */
const AFTERGLOW = 500;

function recent({ outcome, snapshot }: Scene, event: "loaded" | "handed" | "done") {
  const first = Math.max(0, snapshot.done - outcome.design.dividers);
  return outcome.passages.slice(first, snapshot.loaded).flatMap((passage, index) => {
    const share = (snapshot.cycle - passage[event]) / AFTERGLOW;
    return share > 0 && share <= 1 ? [{ job: first + index, core: passage.core, share }] : [];
  });
}

export function FloorDrawing({ width, ...scene }: Scene & { width: number }): ReactNode {
  const { outcome, snapshot } = scene;
  const plan = useMemo(() => layOut(width, outcome.design.cores), [width, outcome.design.cores]);
  const { host, dispatcher, dividers, queue, tiles } = plan;
  const backdrop = useMemo(
    () => (
      <>
        <Domain box={plan.slow} title="100 MHz" note="dispatching and division" />
        <Domain box={plan.fast} title="200 MHz" note="ladders · select a core to look inside" />
        {[plan.loadBus, plan.resultBus].flatMap((bus) =>
          plan.tiles.map(bus).map((points) => <Bus key={points.join()} points={points} />),
        )}
      </>
    ),
    [plan],
  );
  const [loads, handovers, results] = [recent(scene, "loaded"), recent(scene, "handed"), recent(scene, "done")];
  return (
    // biome-ignore lint/a11y/useSemanticElements: an SVG drawing cannot be a fieldset
    <svg className="schematic" viewBox={`0 0 ${width} ${plan.height}`} role="group" aria-label="Floor plan">
      {backdrop}
      <Block box={host} tone="memory" active={loads.length + results.length > 0} title="Host">
        {Object.entries({
          "to come": outcome.design.jobs - snapshot.arrived,
          waiting: snapshot.arrived - snapshot.loaded,
          results: snapshot.done,
        }).map(([name, jobs], row) => (
          <g key={name} transform={`translate(0 ${39 + 18 * row})`}>
            <text className="note" x={9}>
              {name}
            </text>
            <text className="mono tally" x={host.width - 9} textAnchor="end">
              {count(jobs)}
            </text>
          </g>
        ))}
      </Block>
      <Dispatcher
        box={dispatcher}
        active={loads.length > 0}
        cores={snapshot.cores.map(Boolean)}
        nextCore={snapshot.nextCore}
      />
      <Queue box={queue} queue={snapshot.queue} cores={tiles.length} />
      <Dividers box={dividers} {...scene} />
      {tiles.map((box, index) => (
        <CoreTile key={`${box.x} ${box.y}`} box={box} index={index} snapshot={snapshot} />
      ))}
      <Bus points={between(host, dispatcher)} tone={loads.length > 0 ? "multiplier" : undefined} />
      <Bus points={between(queue, dividers)} tone={handovers.length > 0 ? "wrap" : undefined} />
      <Bus points={between(dividers, host)} tone={results.length > 0 ? "wrap" : undefined} cargo={results.at(-1)} />
      {loads.map((cargo) => (
        <Bus key={cargo.job} points={plan.loadBus(tiles[cargo.core] as Box)} tone="multiplier" cargo={cargo} />
      ))}
      {handovers.map((cargo) => (
        <Bus key={cargo.job} points={plan.resultBus(tiles[cargo.core] as Box)} tone="wrap" cargo={cargo} />
      ))}
    </svg>
  );
}

function Domain({ box, title, note }: { box: Box; title: string; note: string }): ReactNode {
  return (
    <g className="domain">
      <rect {...box} rx={10} />
      <text className="note" x={34} y={box.y + 16}>
        <tspan>{title}</tspan> {note}
      </text>
    </g>
  );
}

interface DispatcherProps {
  box: Box;
  active: boolean;
  /** Whether each is taken. */
  cores: boolean[];
  nextCore: number;
}

/** The round robin as a dial: a dot a core, filled while it is taken, and a hand on the next in turn. */
const Dispatcher = memo(function Dispatcher({ box, active, cores, nextCore }: DispatcherProps): ReactNode {
  const turn = (core: number): string => `rotate(${(360 * core) / cores.length})`;
  const seats = cores.map((taken, index) => ({ transform: turn(index), taken }));
  return (
    <Block box={box} tone="control" active={active} title="Dispatcher">
      <text className="note" x={9} y={50}>
        next turn
      </text>
      <text className="mono tally" x={9} y={67}>
        core {nextCore + 1}
      </text>
      <g className="dial" transform={`translate(${box.width - 36} 54)`}>
        {seats.map(({ transform, taken }) => (
          <circle key={transform} transform={transform} cy={-24} r={cores.length > 16 ? 2 : 3.4} data-taken={taken} />
        ))}
        <path d="M0 2V-17" transform={turn(nextCore)} />
      </g>
    </Block>
  );
}, sameProps);

const Queue = memo(function Queue({ box, queue, cores }: { box: Box; queue: number[]; cores: number }): ReactNode {
  const pitch = cores > 16 ? 19 : 26;
  const perRow = Math.floor((box.width - 14) / pitch);
  const room = perRow * Math.floor(60 / pitch);
  return (
    <Block
      box={box}
      tone="adder"
      active={queue.length > 0}
      title="Queue"
      note={queue.length > 0 ? plural(queue.length, "core") : "empty"}
    >
      {queue.slice(0, room).map((core, place) => (
        <g
          key={core}
          className="part soft"
          data-active="true"
          transform={`translate(${9 + (place % perRow) * pitch} ${27 + Math.floor(place / perRow) * pitch})`}
        >
          <rect width={pitch - 3} height={pitch - 3} rx={3} />
          <text className={pitch < 20 ? "small" : undefined} x={(pitch - 3) / 2} y={(pitch - 3) / 2} dy="0.35em">
            {place === room - 1 && queue.length > room ? "…" : core + 1}
          </text>
        </g>
      ))}
    </Block>
  );
}, sameProps);

function Dividers({ box, outcome, snapshot: { dividers } }: Scene & { box: Box }): ReactNode {
  const only = dividers.length === 1 ? dividers[0] : undefined;
  const title = dividers.length === 1 ? "Divider" : "Dividers";
  const rows = dividers.map((divider, index) => ({ divider, y: 29 + index * Math.min(20, 56 / dividers.length) }));
  return (
    <Block box={box} tone="wrap" active={dividers.some(Boolean)} title={title} note="X/Z by binary Euclid">
      {rows.map(({ divider, y }) => (
        <g key={y}>
          <text className="doing" x={9} y={y + 8}>
            {divider ? `job ${count(divider.job + 1)}` : "idle"}
          </text>
          <Gauge
            share={(divider?.cycles ?? 0) / outcome.measures.dividerCycles}
            x={66}
            y={y + 1}
            width={box.width - 75}
            height={7}
          />
        </g>
      ))}
      {only &&
        ["a", "b"].map((name, row) => (
          <g key={name}>
            <text className="note mono" x={9} y={58 + 17 * row}>
              {name}
            </text>
            <Bits hex={only.registers[row] as string} x={22} y={48 + 17 * row} width={box.width - 31} height={13} />
          </g>
        ))}
    </Block>
  );
}
