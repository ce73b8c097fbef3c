import type { ComponentType } from "react";
import type { Entry } from "../../engine/catalogue";
import type { Example } from "../../engine/examples";
import type { Paper } from "../../engine/facts/fact";
import type { Tenancy } from "../../engine/outline";
import type { Moment, OpenRun } from "./moment";

/** A unit's colour, the same in the schematic, the timeline, the formula and the prose. */
export type Tone = "multiplier" | "adder" | "memory" | "control" | "wrap";

/** Words of a sentence. With `value`, pointing at them marks that value everywhere. */
export type Phrase = string | { text: string; tone?: Tone; value?: string };

export interface Block {
  title: string;
  tone: Tone;
  about: string;
  /** It exists only in designs that have signals for it. */
  optional?: boolean;
}

export interface TextField {
  name: string;
  symbol: string;
  label: string;
  /** The engine's note on this input is news, and stands right under the field. */
  showNote?: boolean;
}

export interface Choice {
  name: string;
  label: string;
  options: { value: string; title: string }[];
}

export interface FigureProps {
  moment: Moment;
  narrow: boolean;
}

export interface DetailProps {
  moment: Moment;
  block: string;
  entry: Entry | undefined;
}

/** What the workbench needs in order to show a machine. */
export interface MachineView {
  id: string;
  /** For the navigation. */
  name: string;
  title: string;
  summary: string;
  paper: Paper;
  /** Part of the link format: a link leaves out inputs that have these values. */
  defaults: Record<string, string>;
  /** Inputs that are neither text nor a plain choice. */
  Controls?: ComponentType;
  fields: TextField[];
  choices: Choice[];
  /** Choices that redraw the machine, and so stand above the picture. */
  settings?: Choice[];
  examples: Example[];
  random(inputs: Record<string, string>): Record<string, string>;
  blocks: Record<string, Block>;
  /** The width of the pieces that its multiplier works on. */
  limbWidth: number;
  /** What the inspector shows while nothing is selected. */
  firstBlock: string;
  /** What the stage can show. Every machine has a `schematic`. */
  figures: Record<string, { title: string; Figure: ComponentType<FigureProps> }>;
  /** The figures, its widgets' too, that are one `Sheet` and no more. The painter draws these while they move fast. */
  sheets: Record<string, ComponentType<FigureProps>>;
  /** What the inspector adds for this machine. */
  Detail: ComponentType<DetailProps>;
  narrate(moment: Moment): Phrase[];
  /** The value that a wire or a pipeline register is carrying or helping to make. */
  carried(moment: Moment, signal: string): Tenancy | undefined;
  /** For a machine that works in Montgomery form: the number that a signal stands for, where that applies. */
  plainValue?(moment: Moment, signal: string): bigint | undefined;
  /** The same for a sample of a waveform. */
  plainSample?(run: OpenRun, signal: string, cycle: number, value: bigint): bigint | undefined;
  /** What each cycle of a stage does, in a few letters, for a closely zoomed timeline. */
  cycleLabel(lane: number, offset: number): string;
}
