import type { ReactNode } from "react";
import { KeyBits } from "../schematic/KeyBits";
import { At, Frame, Part, type Point, route, Sheet, Wire } from "../schematic/parts";
import type { Moment } from "../session/moment";
import { Adder } from "./Adder";
import { Bram } from "./Bram";
import { type Bus, Buses } from "./Buses";
import { Multiplier } from "./Multiplier";
import "./curve25519.css";

interface Layout {
  size: Point;
  blocks: Record<"bram1" | "bram2" | "multiplier" | "adder" | "controller", Point>;
  /** Upright buses lie far enough apart for their words to travel side by side. */
  wires: Record<Bus | "swap", Point[]>;
}

const WIDE: Layout = {
  size: [920, 462],
  blocks: { bram1: [2, 2], multiplier: [230, 2], bram2: [742, 2], adder: [310, 384], controller: [806, 340] },
  wires: {
    sumToA: route("178,53 230,53"),
    sumToB: route("178,68 230,68"),
    productToA: route("742,53 690,53"),
    productToB: route("742,68 690,68"),
    store: route("690,354 714,354 714,284 742,284"),
    adderA: route("752,306 752,422 610,422"),
    adderB: route("788,306 788,436 610,436"),
    corrected: route("310,428 110,428 110,306"),
    plain: route("310,450 70,450 70,306"),
    swap: route("862,340 862,306"),
  },
};

const NARROW: Layout = {
  size: [492, 806],
  blocks: { adder: [96, 2], bram1: [2, 104], bram2: [314, 104], controller: [186, 104], multiplier: [8, 436] },
  wires: {
    sumToA: route("178,330 228,330 228,436"),
    sumToB: route("178,350 194,350 194,436"),
    productToA: route("314,330 264,330 264,436"),
    productToB: route("314,350 298,350 298,436"),
    store: route("468,788 481,788 481,408"),
    adderA: route("464,104 464,40 396,40"),
    adderB: route("424,104 424,54 396,54"),
    corrected: route("96,46 28,46 28,104"),
    plain: route("96,68 68,68 68,104"),
    swap: route("298,190 314,190"),
  },
};

export function Schematic({ moment, narrow }: { moment: Moment; narrow: boolean }): ReactNode {
  const { size, blocks, wires } = narrow ? NARROW : WIDE;
  return (
    <Sheet
      size={size}
      label="The core: the adder feeds BRAM 1, BRAM 1 the multiplier, the multiplier BRAM 2, and BRAM 2 the adder."
    >
      <At point={blocks.bram1}>
        <Bram moment={moment} memory="bram1" />
      </At>
      <At point={blocks.multiplier}>
        <Multiplier moment={moment} />
      </At>
      <At point={blocks.bram2}>
        <Bram moment={moment} memory="bram2" />
      </At>
      <At point={blocks.adder}>
        <Adder moment={moment} />
      </At>
      <At point={blocks.controller}>
        <Controller moment={moment} />
      </At>
      <Wire thin points={wires.swap} tone="control" pulse={moment.step?.swapped ? 0 : undefined} signal="ctl.swap" />
      <Buses moment={moment} wires={wires} />
    </Sheet>
  );
}

function Controller({ moment }: { moment: Moment }): ReactNode {
  const index = moment.step?.keyBit?.index;
  const swapped = moment.step?.swapped ?? false;
  const otherWork = moment.step?.phase === "randomisation" ? "randomising" : "inverting z₂";
  return (
    <Frame block="controller" size={[112, 104]} active={false}>
      <text className="note" x={12} y={38}>
        {index === undefined ? otherWork : `bit ${index} of k`}
      </text>
      <KeyBits signal="ctl.key" value={moment.now("ctl.key")} index={index} bits={255} x={12} y={46} />
      <Part signal="ctl.swap" at={[12, 74]} size={[88, 20]} active={swapped} label={swapped ? "swap" : "no swap"} />
    </Frame>
  );
}
