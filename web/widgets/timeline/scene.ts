import type { Pen } from "../painter/subject";
import type { MachineView } from "../session/machine";
import type { OpenRun } from "../session/moment";
import { surfaceOf } from "./canvas";
import { drawFlips, drawLanes, type Scene } from "./draw-lanes";
import { drawPower, type Samples } from "./power";
import { totalHeight } from "./rows";
import { linear } from "./scale";
import { drawWaveforms, type Traces } from "./waveforms";

/** What the lanes show of a run, as plain data that can be sent to the painter. */
export interface Sight extends Omit<Scene, "context" | "height" | "machine" | "run" | "x"> {
  traces: Traces;
  samples: Samples | undefined;
}

export function drawScene(pen: Pen, machine: MachineView, run: OpenRun, sight: Sight): void {
  const { rows, width, palette, from, to } = sight;
  const surface = surfaceOf(pen, width, totalHeight(rows) * palette.unit, palette);
  const scene = { ...sight, ...surface, machine, run, x: linear([from, to], [0, width]) };
  drawLanes(scene);
  drawWaveforms(scene, sight.traces);
  drawPower(scene, sight.samples);
  drawFlips(scene);
}
