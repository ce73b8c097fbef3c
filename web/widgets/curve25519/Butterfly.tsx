import type { ReactNode } from "react";
import { expression } from "../../engine/notation";
import { At, Frame, Part, type Point, route, Sheet } from "../schematic/parts";
import type { FigureProps } from "../session/machine";
import { Adder } from "./Adder";
import { Bram } from "./Bram";
import { type Bus, Buses } from "./Buses";
import { LANE } from "./lanes";

interface Layout {
  size: Point;
  blocks: Record<"bram1" | "bram2" | "multiplier" | "adder", Point>;
  wires: Record<Bus, Point[]>;
}

const WIDE: Layout = {
  size: [600, 402],
  blocks: { bram1: [2, 2], multiplier: [226, 40], bram2: [422, 2], adder: [150, 324] },
  wires: {
    sumToA: route("178,72 226,72"),
    sumToB: route("178,90 226,90"),
    productToA: route("422,72 374,72"),
    productToB: route("422,90 374,90"),
    store: route("300,204 300,240 422,240"),
    adderA: route("490,306 490,362 450,362"),
    adderB: route("530,306 530,376 450,376"),
    corrected: route("150,368 110,368 110,306"),
    plain: route("150,390 70,390 70,306"),
  },
};

const NARROW: Layout = {
  size: [388, 610],
  blocks: { adder: [44, 2], bram1: [2, 100], bram2: [210, 100], multiplier: [120, 444] },
  wires: {
    sumToA: route("166,404 166,444"),
    sumToB: route("130,404 130,444"),
    productToA: route("222,404 222,444"),
    productToB: route("258,404 258,444"),
    store: route("268,590 330,590 330,404"),
    adderA: route("370,100 370,40 344,40"),
    adderB: route("320,100 320,89 356,89 356,54 344,54"),
    corrected: route("44,46 18,46 18,100"),
    plain: route("44,68 32,68 32,87 58,87 58,100"),
  },
};

const STAGES = [
  ["load", "Load", "mul.load_a"],
  ["row", "DSP row", "mul.a"],
  ["reduce", "Reduce", "mul.c1"],
  ["output", "Output", "mul.out"],
] as const;

/** The multiplier without its insides: which product is in which stage. */
function Stages({ moment: { activities } }: Pick<FigureProps, "moment">): ReactNode {
  return (
    <Frame
      block="multiplier"
      title="Multiplier"
      size={[148, 164]}
      active={STAGES.some(([lane]) => activities[LANE[lane]])}
    >
      {STAGES.map(([lane, title, signal], index) => {
        const work = activities[LANE[lane]];
        return (
          <g key={lane} data-part={lane}>
            <text className="note" x={12} y={48 + 32 * index}>
              {title}
            </text>
            <Part
              signal={signal}
              at={[62, 32 + 32 * index]}
              size={[78, 24]}
              active={work !== undefined}
              label={work ? expression(work.task) : "idle"}
            />
          </g>
        );
      })}
    </Frame>
  );
}

/** The two memories between the multiplier and the adder, without the rest of the core. */
export function Butterfly({ moment, narrow }: FigureProps): ReactNode {
  const { size, blocks, wires } = narrow ? NARROW : WIDE;
  return (
    <Sheet
      size={size}
      label="The adder writes BRAM 1, which the multiplier reads. The multiplier writes BRAM 2, which both read."
    >
      {(["bram1", "bram2"] as const).map((memory) => (
        <At key={memory} point={blocks[memory]}>
          <Bram moment={moment} memory={memory} />
        </At>
      ))}
      <At point={blocks.multiplier}>
        <Stages moment={moment} />
      </At>
      <At point={blocks.adder}>
        <Adder moment={moment} />
      </At>
      <Buses moment={moment} wires={wires} />
    </Sheet>
  );
}
