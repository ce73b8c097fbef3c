import type { ReactNode } from "react";
import { bitLength, pretty } from "../../engine/notation";
import { useHurried } from "../schematic/hurry";
import { KeyBits } from "../schematic/KeyBits";
import { At, Frame, Part, type Point, route, Sheet, Wire } from "../schematic/parts";
import type { Moment } from "../session/moment";
import { Adder } from "./Adder";
import { currentRow, iterationOf, LANE } from "./algorithm";
import { Multiplier } from "./Multiplier";
import { Registers } from "./Registers";
import "./radix64.css";

interface Layout {
  size: Point;
  blocks: Record<"registers" | "host" | "multiplier" | "adder" | "controller" | "inverter", Point>;
  wires: Record<"x" | "y" | "z" | "a" | "b" | "out" | "host" | "toInverter" | "fromInverter", Point[]>;
}

const WIDE: Layout = {
  size: [920, 504],
  blocks: {
    registers: [2, 2],
    host: [2, 315],
    multiplier: [300, 2],
    adder: [300, 362],
    controller: [806, 2],
    inverter: [806, 362],
  },
  wires: {
    x: route("228,58 300,58"),
    y: route("228,140 300,140"),
    z: route("730,336 730,349 470,349 470,362"),
    a: route("228,220 282,220 282,420 300,420"),
    b: route("228,244 264,244 264,442 300,442"),
    out: route("300,486 246,486 246,272 228,272"),
    host: route("115,315 115,291"),
    toInverter: route("780,420 806,420"),
    fromInverter: route("806,450 780,450"),
  },
};

const NARROW: Layout = {
  size: [540, 852],
  blocks: {
    registers: [2, 2],
    host: [312, 2],
    controller: [312, 196],
    inverter: [428, 196],
    multiplier: [50, 350],
    adder: [50, 710],
  },
  wires: {
    x: route("100,291 100,350"),
    y: route("170,291 170,350"),
    z: route("480,684 480,697 220,697 220,710"),
    a: route("66,291 66,303 38,303 38,768 50,768"),
    b: route("25,291 25,790 50,790"),
    out: route("50,834 12,834 12,291"),
    host: route("312,100 228,100"),
    toInverter: route("530,768 537,768 537,336"),
    fromInverter: route("534,336 534,750 530,750"),
  },
};

export function Schematic({ moment, narrow }: { moment: Moment; narrow: boolean }): ReactNode {
  const { size, blocks, wires } = narrow ? NARROW : WIDE;
  const [product, work] = [moment.activities[LANE.mac], moment.activities[LANE.adder]];
  const [row, iteration] = [currentRow(moment), iterationOf(moment)];
  const word = (side: number, index: number): string | undefined =>
    row?.a === "x" ? `${pretty(product?.task.operands[side]?.name ?? "")}·${index}` : undefined;
  const operand = (side: number): string | undefined =>
    work?.role === "work" && work.offset === 0 ? work.task.operands[side]?.name : undefined;
  const result = work?.end === moment.cycle ? work.task.target.name : undefined;
  const reducing = work?.role === "write";
  const bus = (name: keyof Layout["wires"], signal: string, cargo: string | undefined, fromMultiplier: boolean) => (
    <Wire
      points={wires[name]}
      tone={fromMultiplier ? "multiplier" : "adder"}
      pulse={cargo ? moment.cycle : undefined}
      signal={signal}
      cargo={cargo}
    />
  );
  const { places } = moment.run.outline.blueprint;
  const readsHost = [row?.a === "x" ? product : undefined, work?.role === "work" ? work : undefined].some((activity) =>
    activity?.task.operands.some(({ place }) => places[place]?.block === "host"),
  );
  const inverting = iteration ? moment.cycle : undefined;
  return (
    <Sheet
      size={size}
      label="The engine: the register file feeds the multiplier and the modular adder, and the adder writes every result back."
    >
      <At point={blocks.registers}>
        <Registers moment={moment} block="registers" pitch={23} />
      </At>
      <At point={blocks.host}>
        <Registers moment={moment} block="host" pitch={16.7} />
      </At>
      <At point={blocks.multiplier}>
        <Multiplier moment={moment} />
      </At>
      <At point={blocks.adder}>
        <Adder moment={moment} />
      </At>
      <At point={blocks.controller}>
        <Controller moment={moment} />
      </At>
      <At point={blocks.inverter}>
        <Inverter moment={moment} />
      </At>
      <Wire points={wires.host} tone="memory" pulse={readsHost ? moment.cycle : undefined} />
      <Wire thin points={wires.toInverter} tone="adder" pulse={inverting} signal="add.first" />
      {!narrow && <Wire thin points={wires.fromInverter} tone="adder" pulse={inverting} signal="inv.u" />}
      {bus("x", "mac.a", word(0, row?.round ?? 0), true)}
      {bus("y", "mac.b", word(1, row?.word ?? 0), true)}
      {bus("z", "add.a", reducing ? result : undefined, true)}
      {bus("a", "add.a", operand(0), false)}
      {bus("b", "add.b", operand(1), false)}
      {bus("out", "add.out", result, reducing)}
    </Sheet>
  );
}

function Controller({ moment }: { moment: Moment }): ReactNode {
  const index = moment.step?.keyBit?.index;
  const swapped = moment.step?.swapped ?? false;
  const alarm = moment.now("ctl.infinity") ? "infinity" : moment.now("ctl.zero_divisor") ? "zero_divisor" : undefined;
  return (
    <Frame block="controller" size={[112, 132]} active={false}>
      <text className="note" x={12} y={38}>
        {index === undefined ? "no key bit" : `bit ${index}, recoded`}
      </text>
      <KeyBits
        signal="host.k"
        value={moment.now("host.k")}
        index={index}
        bits={bitLength(moment.now("host.n"))}
        x={12}
        y={46}
      />
      <Part signal="ctl.swap" at={[12, 74]} size={[88, 20]} active={swapped} label={swapped ? "swap" : "no swap"} />
      <Part
        className="alarm"
        signal={`ctl.${alarm ?? "infinity"}`}
        at={[12, 101]}
        size={[88, 20]}
        active={alarm !== undefined}
        label={alarm ? (alarm === "infinity" ? "infinity!" : "zero divisor") : "no alarm"}
      />
    </Frame>
  );
}

/** A bar for each register's length in bits: u and v shrink while x₁ and x₂ stay as long as m. */
function Inverter({ moment }: { moment: Moment }): ReactNode {
  const active = iterationOf(moment) !== undefined;
  const hurried = useHurried();
  const longest = bitLength(moment.now("host.m")) + 1;
  return (
    <Frame block="inverter" size={[110, 140]} active={active}>
      <text className="note" x={12} y={36}>
        length in bits
      </text>
      {["u", "v", "x1", "x2"].map((name, position) => {
        const value = BigInt.asIntN(258, moment.now(`inv.${name}`));
        const bits = value === 0n ? 0 : bitLength(value < 0n ? -value : value);
        const y = 46 + 22 * position;
        return (
          <g key={name} className="gauge" data-active={active} data-select={`inv.${name}`}>
            <text className="mono" x={12} y={y + 12}>
              {pretty(name)}
            </text>
            <rect x={30} y={y} width={70} height={16} rx={2} />
            <rect className="level" x={30} y={y} width={70 * Math.min(1, bits / longest)} height={16} rx={2} />
            {!hurried && (
              <text className="glimpse" x={97} y={y + 12}>
                {bits}
              </text>
            )}
          </g>
        );
      })}
    </Frame>
  );
}
