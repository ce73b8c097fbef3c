import { memo, type ReactNode } from "react";
import { bitLength, expression, subscript } from "../../engine/notation";
import { Cells } from "../schematic/Cells";
import { useHurried } from "../schematic/hurry";
import { At, Frame, Part, type Point, Wire } from "../schematic/parts";
import { useSessionState } from "../session/context";
import type { Activity, Moment } from "../session/moment";
import { broadcastLimb, FIRST_STORE, LANE, LIMB_WIDTH, LIMBS, partnerLimb, wraps } from "./lanes";
import { ProductGrid } from "./ProductGrid";

export const MULTIPLIER_SIZE: Point = [460, 368];
const STAGE_WIDTH = 452;
const [LEFT, PITCH] = [34, 25];
const RIGHT = LEFT + LIMBS * PITCH;
const SLICES = Array.from({ length: LIMBS }, (_, slice) => slice);
const EVERY_LIMB = 2 ** LIMBS - 1;

const WRAP_WIRE: Point[] = [
  [RIGHT + 22, 28],
  [RIGHT + 22, 23],
  [LEFT - 12, 23],
  [LEFT - 12, 36],
  [LEFT, 36],
];
const TO_TIMES_19: Point[] = [
  [RIGHT - 2, 36],
  [RIGHT + 6, 36],
];

const titled = (stage: string, activity: Activity | undefined): string =>
  activity ? `${stage} · ${expression(activity.task)}` : stage;

export function Multiplier({ moment }: { moment: Moment }): ReactNode {
  const busy = [LANE.load, LANE.row, LANE.reduce, LANE.output].some((lane) => moment.activities[lane]);
  return (
    <Frame block="multiplier" size={MULTIPLIER_SIZE} active={busy} note="18 DSP slices">
      <At point={[4, 28]}>
        <Load moment={moment} />
      </At>
      <At point={[4, 76]}>
        <Row moment={moment} />
      </At>
      <At point={[4, 256]}>
        <Reduce moment={moment} />
      </At>
      <At point={[4, 326]}>
        <Output moment={moment} />
      </At>
      <path className="rule" strokeDasharray="3 3" d="M10 74.5h440M10 254.5h440M10 324.5h440" />
    </Frame>
  );
}

interface LimbRowProps {
  moment: Moment;
  signal: string;
  label: string;
  y: number;
  lit: number;
  filled: number;
  limbWidth?: number;
}

function LimbRow({ moment, signal, label, y, lit, filled, limbWidth = LIMB_WIDTH }: LimbRowProps): ReactNode {
  return (
    <>
      <text className="note mono small" x={LEFT - 5} y={y + 8} textAnchor="end">
        {label}
      </text>
      <Cells
        signal={signal}
        value={moment.now(signal)}
        count={LIMBS}
        limbWidth={limbWidth}
        x={LEFT}
        y={y}
        pitch={PITCH}
        height={9}
        lit={lit}
        filled={filled}
      />
    </>
  );
}

function Load({ moment }: { moment: Moment }): ReactNode {
  const load = moment.activities[LANE.load];
  const arrived = load?.offset ?? 0;
  const row = { moment, lit: arrived > 0 ? 3 << (2 * arrived - 2) : 0, filled: 2 * arrived };
  const note = !load ? "idle" : arrived === 0 ? "first read under way" : `word ${arrived - 1} arrives`;
  return (
    <Frame
      inner
      block="load"
      size={[STAGE_WIDTH, 45]}
      active={load !== undefined}
      title={titled("Load", load)}
      note={note}
    >
      <LimbRow {...row} signal="mul.load_a" label="a" y={21} />
      <LimbRow {...row} signal="mul.load_b" label="b" y={32} />
    </Frame>
  );
}

export const useSelectedSlice = (): number | undefined =>
  useSessionState(({ view }) => {
    const digits = /^mul\.(?:acc|b)(\d+)$/.exec(view.select ?? "")?.[1];
    return digits === undefined ? undefined : Number(digits);
  });

function Row({ moment }: { moment: Moment }): ReactNode {
  const row = moment.activities[LANE.row];
  const limb = broadcastLimb(moment);
  const pulse = limb === undefined ? undefined : moment.cycle;
  const note = !row
    ? "idle"
    : limb !== undefined
      ? `limb a${subscript(limb)} goes to all 15 slices`
      : row.offset === 0
        ? "takes a and b, clears"
        : "slice 13 carries into 14";
  const fills = SLICES.map((slice) => {
    const used = moment.now(`mul.acc${slice}`);
    const height = used === 0n ? 0 : Math.round((bitLength(used) / 48) * 64) / 4;
    return `M${LEFT + slice * PITCH} ${172 - height}h${PITCH - 2}v${height}h${2 - PITCH}z`;
  });
  return (
    <Frame
      inner
      block="row"
      size={[STAGE_WIDTH, 177]}
      active={row !== undefined}
      title={titled("Stage 1", row)}
      note={note}
    >
      <Wire thin points={WRAP_WIRE} tone="wrap" pulse={pulse} signal="mul.times19" />
      <Wire thin points={TO_TIMES_19} tone="wrap" pulse={pulse} />
      <Part
        signal="mul.times19"
        at={[RIGHT + 6, 28]}
        size={[32, 16]}
        active={limb !== undefined}
        tone="wrap"
        label="×19"
      />
      <Slices limb={limb} loaded={row?.offset === 0} />
      <ProductGrid
        rowsDone={row?.offset ?? 0}
        current={limb}
        column={useSelectedSlice()}
        x={LEFT}
        y={77}
        pitch={PITCH}
        rowPitch={5}
      />
      <path className={row ? "accumulated" : "accumulated resting"} d={fills.join("")} />
      <Accumulators />
    </Frame>
  );
}

const Slices = memo(function Slices({ limb, loaded }: { limb: number | undefined; loaded: boolean }): ReactNode {
  const working = limb !== undefined;
  const hurried = useHurried();
  return (
    <>
      <g className="wire" data-active={working}>
        <path className="line" d={`M24 62H${RIGHT - 12}`} />
      </g>
      <g className="wire thin" data-active={working}>
        <path className="line" d={SLICES.map((slice) => `M${LEFT + slice * PITCH + 11.5} 44v33`).join("")} />
      </g>
      <Part
        signal="mul.broadcast"
        at={[2, 53]}
        size={[25, 18]}
        active={working}
        label={hurried ? "" : `a${working ? subscript(limb) : ""}`}
      />
      {SLICES.map((slice) => (
        <Part
          key={slice}
          className="soft small"
          signal={`mul.b${slice}`}
          at={[LEFT + slice * PITCH, 28]}
          size={[PITCH - 2, 16]}
          active={working || loaded}
          tone={wraps(limb ?? 0, slice) ? "wrap" : undefined}
          label={(working || loaded) && !hurried ? `b${subscript(partnerLimb(limb ?? 0, slice))}` : ""}
        />
      ))}
      <Products working={working} />
    </>
  );
});

const Products = memo(function Products({ working }: { working: boolean }): ReactNode {
  return SLICES.map((slice) => (
    <Part
      key={slice}
      signal={`mul.acc${slice}`}
      at={[LEFT + slice * PITCH + 2, 53]}
      size={[PITCH - 6, 18]}
      active={working}
      label="×"
    />
  ));
});

const Accumulators = memo(function Accumulators(): ReactNode {
  return (
    <>
      <text className="note mono small" x={LEFT - 5} y={84} textAnchor="end">
        a₀
      </text>
      <text className="note mono small" x={LEFT - 5} y={151} textAnchor="end">
        a₁₄
      </text>
      <text className="note mono small" x={LEFT - 5} y={168} textAnchor="end">
        acc
      </text>
      <text className="note small" x={RIGHT + 3} y={112}>
        partial
        <tspan x={RIGHT + 3} dy={11}>
          products
        </tspan>
        <tspan x={RIGHT + 3} y={168}>
          48 bits
        </tspan>
      </text>
      {SLICES.map((slice) => (
        <g key={slice} className="accumulator" data-select={`mul.acc${slice}`}>
          <rect className="column" x={LEFT + slice * PITCH - 1} y={76} width={PITCH} height={80} />
          <rect x={LEFT + slice * PITCH} y={156} width={PITCH - 2} height={16} rx={1.5} />
          <text className="small" x={LEFT + slice * PITCH + 11.5} y={169} textAnchor="middle">
            {slice}
          </text>
        </g>
      ))}
    </>
  );
});

function Reduce({ moment }: { moment: Moment }): ReactNode {
  const reduce = moment.activities[LANE.reduce];
  const offset = reduce?.offset ?? -1;
  const cell = (limb: number): number => (limb >= 0 ? 1 << limb : 0);
  const decided = offset === LIMBS + 1 || moment.activities[LANE.output]?.offset === 0;
  const rippling = offset >= 1 && offset <= LIMBS;
  const flag = moment.now("mul.flag");
  const note = !reduce
    ? "idle"
    : offset === 0
      ? "folds the overflow back, × 19"
      : rippling
        ? "carry ripples; − p follows"
        : flag
          ? "c′ ≥ p, so c″ is right"
          : "c′ < p, so c′ is right";
  return (
    <Frame
      inner
      block="reduce"
      size={[STAGE_WIDTH, 67]}
      active={reduce !== undefined}
      title={titled("Stage 2", reduce)}
      note={note}
    >
      <LimbRow
        moment={moment}
        signal="mul.columns"
        limbWidth={48}
        label="col"
        y={22}
        lit={offset === 0 ? EVERY_LIMB : cell(offset - 1)}
        filled={reduce ? LIMBS : 0}
      />
      <LimbRow
        moment={moment}
        signal="mul.c1"
        label="c′"
        y={38}
        lit={cell(offset - 1)}
        filled={decided ? LIMBS : offset}
      />
      <LimbRow
        moment={moment}
        signal="mul.c2"
        label="c″"
        y={54}
        lit={cell(offset - 2)}
        filled={decided ? LIMBS : offset - 1}
      />
      <Part
        className="small"
        signal="mul.carry"
        at={[RIGHT + 3, 27]}
        size={[37, 15]}
        active={rippling || offset === 0}
        label="carry"
      />
      <Part
        className="small"
        signal="mul.borrow"
        at={[RIGHT + 3, 46]}
        size={[37, 15]}
        active={offset >= 2}
        label="− p"
      />
      {rippling && (
        <path
          className="pointer"
          transform={`translate(${(offset - 1) * PITCH})`}
          d={`M${LEFT + 11.5} 31v3.5h${PITCH - 4}m-3 -2.5l3 2.5l-3 2.5`}
        />
      )}
    </Frame>
  );
}

function Output({ moment }: { moment: Moment }): ReactNode {
  const output = moment.activities[LANE.output];
  const word = (output?.offset ?? 0) - FIRST_STORE;
  const note = !output
    ? "idle"
    : output.offset === 0
      ? `takes ${moment.now("mul.flag") ? "c″" : "c′"}`
      : word < 0
        ? "holds"
        : `word ${word} leaves`;
  const lit = output?.offset === 0 ? EVERY_LIMB : word >= 0 ? 3 << (2 * word) : 0;
  return (
    <Frame
      inner
      block="output"
      size={[STAGE_WIDTH, 38]}
      active={output !== undefined}
      title={titled("Output", output)}
      note={note}
    >
      <LimbRow moment={moment} signal="mul.out" label="c" y={22} lit={lit} filled={output ? LIMBS : 0} />
    </Frame>
  );
}
