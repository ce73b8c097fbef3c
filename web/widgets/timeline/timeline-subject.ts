import type { Report } from "../../engine/worker/client";
import { machineNamed } from "../machines";
import type { Subject } from "../painter/subject";
import { reopenRun } from "../session/moment";
import { surfaceOf } from "./canvas";
import { drawStrip, drawWindow, OVERVIEW_HEIGHT } from "./draw-overview";
import { drawScene, type Sight } from "./scene";

interface Props extends Sight {
  machine: string;
  report: Report;
}

/** The overview and the lanes beneath it, as the painter draws them. */
export default function timelineSubject(): Subject<Props> {
  return async ({ machine, report, ...sight }) =>
    (pen) => {
      const [run, { width, palette, from, to }] = [reopenRun(report), sight];
      const overview = surfaceOf(pen, width, OVERVIEW_HEIGHT * palette.unit, palette);
      drawStrip(overview, run);
      drawWindow(overview, run, [from, to]);
      pen.translate(0, Math.round(overview.height));
      drawScene(pen, machineNamed(machine), run, sight);
    };
}
