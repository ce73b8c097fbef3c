import { count, equation, percent, pretty } from "../../engine/notation";
import type { Operation } from "../../engine/outline";
import type { MachineView } from "../session/machine";
import type { OpenRun } from "../session/moment";
import { clamp } from "../session/travel";
import { keyDigits, keyText, phaseTitle, stepTitle, toneOf, valueIn } from "../session/wording";
import { labelBar, type Surface } from "./canvas";
import type { Row } from "./rows";
import type { Scale } from "./scale";

export interface Scene extends Surface {
  machine: MachineView;
  run: OpenRun;
  rows: Row[];
  /** From time to pixels. Cycle c lasts from time c − 1 to time c. */
  x: Scale;
  from: number;
  to: number;
  cycle: number;
  /** Spans at work are lit if they last this many cycles. */
  shortestLit: number;
  hover: string | undefined;
  /** How waveforms are labelled. */
  plain: boolean;
  decimal: boolean;
}

/** Between these widths of a product, in pixels, single operations fade into how busy each phase is. */
const BLUR_BELOW = 9;
const SHARP_ABOVE = 20;
/** From here on, spans have labels and the ones at work are lit. */
const ROOMY_ABOVE = 36;

function productWidth({ outline }: OpenRun, perCycle: number): number {
  const isProduct = (operation: Operation | undefined): boolean => operation?.task.operator === "multiply";
  const product = outline.steps.find(({ operations }) => operations.some(isProduct))?.operations.find(isProduct);
  return perCycle * (product ? product.end - product.start : 1);
}

export const isRoomy = (run: OpenRun, perCycle: number): boolean => productWidth(run, perCycle) > ROOMY_ABOVE;

export function drawLanes(scene: Scene): void {
  const { context, width, from, to, palette, rows, run } = scene;
  const perCycle = width / (to - from);
  context.fillStyle = palette.line;
  for (const { top, kind } of rows)
    if (kind !== "steps") context.fillRect(0, Math.round(top * palette.unit), width, 0.5);
  drawSteps(scene);
  const sharpness = clamp((productWidth(run, perCycle) - BLUR_BELOW) / (SHARP_ABOVE - BLUR_BELOW), 0, 1);
  if (sharpness < 1) drawLoad(scene, 1 - sharpness);
  context.globalAlpha = sharpness;
  if (sharpness > 0) drawSpans(scene, perCycle);
  context.globalAlpha = 1;
  drawAxis(scene, perCycle);
}

function drawSteps(scene: Scene): void {
  const { context, run, rows, x, from, to, palette } = scene;
  const height = (rows[0]?.height ?? 1) * palette.unit - 2;
  const size = palette.unit * 0.6875;
  context.font = `500 ${size}px ${palette.sans}`;
  for (const step of run.outline.stepsBetween(from, to)) {
    const [left, right] = [x(step.start), x(step.end)];
    const bit = step.keyBit?.value;
    context.fillStyle = bit ? palette.tones.control.mid : palette.tones.control.soft;
    context.fillRect(left, 0, right - left - (right - left > 4 ? 1 : 0), height);
    if (right - left < size) continue;
    context.fillStyle = palette.ink;
    const title = right - left > 5 * size ? stepTitle(run, step) : phaseTitle(step.phase);
    const texts = step.keyBit ? [`${title} · ${keyText(step)}`, keyText(step), keyDigits(step)] : [title];
    labelBar(scene, texts, left, right, height / 2 + 0.5, size);
  }
}

/** Far out, each lane shows what share of each phase it works. */
function drawLoad(scene: Scene, alpha: number): void {
  const { context, run, rows, x, palette, machine } = scene;
  const size = palette.unit * 0.6875;
  context.font = `${size}px ${palette.sans}`;
  for (const phase of run.outline.phases) {
    const [left, right] = [x(phase.start), x(phase.end)];
    const busy = run.outline.busyIn(phase);
    for (const row of rows.filter(({ kind }) => kind === "lane")) {
      const share = (busy[row.index] ?? 0) / (phase.end - phase.start);
      if (share === 0) continue;
      const tone =
        palette.tones[machine.blocks[run.outline.blueprint.lanes[row.index]?.block ?? ""]?.tone ?? "control"];
      const [top, height] = [row.top * palette.unit + 1.5, row.height * palette.unit - 2.5];
      context.globalAlpha = alpha;
      context.fillStyle = tone.soft;
      context.fillRect(left, top, right - left - 1, height);
      context.globalAlpha = alpha * share;
      context.fillStyle = tone.mid;
      context.fillRect(left, top, right - left - 1, height);
      context.globalAlpha = alpha < 0.8 ? 0 : alpha;
      context.fillStyle = palette.ink;
      labelBar(
        scene,
        [`busy ${percent(share)} of the ${phase.name.replaceAll("-", " ")}`, percent(share)],
        left,
        right,
        top + height / 2 + 0.5,
        size,
      );
    }
  }
}

function drawSpans(scene: Scene, perCycle: number): void {
  const { context, run, rows, x, from, to, cycle, shortestLit, hover, palette, machine, width } = scene;
  const lanes = rows.filter(({ kind }) => kind === "lane");
  const size = palette.unit * 0.6875;
  const roomy = isRoomy(run, perCycle);
  const perCycleLabels = perCycle > 2.4 * size;
  context.font = `600 ${size}px ${palette.mono}`;
  for (const span of run.outline.spansBetween(from, to)) {
    const row = lanes[span.lane];
    if (!row) continue;
    const tone = palette.tones[span.step.dummy ? "control" : toneOf(span.task)];
    const active = roomy && span.start < cycle && cycle <= span.end && span.end - span.start >= shortestLit;
    const [left, right] = [
      Math.max(-8, x(span.start)),
      Math.min(width + 8, x(span.end)) - Math.min(1, (perCycle * (span.end - span.start)) / 3),
    ];
    const [top, height] = [row.top * palette.unit + 1.5, row.height * palette.unit - 2.5];
    context.fillStyle = active ? tone.strong : roomy && right - left > 8 ? tone.soft : tone.mid;
    if (!roomy) {
      context.fillRect(left, top, right - left, height);
      continue;
    }
    const name = valueIn(span);
    context.beginPath();
    context.roundRect(left, top, Math.max(1, right - left), height, 3);
    context.fill();
    if (name === hover) {
      context.strokeStyle = palette.ink;
      context.lineWidth = 1.5;
      context.stroke();
    }
    const [middle, short] = [top + height / 2 + 0.5, pretty(name)];
    const arrow = span.role === "work" ? "" : span.role.startsWith("read") ? "↑" : "↓";
    const ink = active ? palette.page : tone.strong;
    context.fillStyle = ink;
    const title =
      span.step.dummy && !arrow
        ? `dummy ${short}`
        : arrow
          ? `${arrow === "↑" ? "read" : "write"} ${short}`
          : equation(span.task);
    if (!perCycleLabels) {
      labelBar(scene, [title, arrow + short, short], left, right, middle, size);
      continue;
    }
    // The first visible cycle names the operation; the others say what they do.
    const first = Math.max(span.start, Math.ceil(from));
    for (let time = first; time < Math.min(span.end, to); time++) {
      const label = machine.cycleLabel(span.lane, time - span.start);
      context.fillStyle = palette.page;
      if (time > span.start) context.fillRect(x(time) - 0.5, top, 1, height);
      context.fillStyle = ink;
      labelBar(
        scene,
        time === first ? [`${arrow}${short} ${label}`, arrow + short, short] : [label],
        x(time),
        x(time + 1),
        middle,
        size,
      );
    }
  }
}

function drawAxis(scene: Scene, perCycle: number): void {
  const { context, rows, x, width, palette } = scene;
  const top = (rows.at(-1)?.top ?? 0) * palette.unit;
  const size = palette.unit * 0.6875;
  context.font = `${size}px ${palette.sans}`;
  context.fillStyle = palette.muted;
  for (const tick of x.ticks(width / (7 * size)).filter(Number.isInteger)) {
    // Close up, a number stands under the middle of its cycle.
    const centre = x(tick) - perCycle / 2;
    if (centre < 2 * size || centre > width - 2 * size) continue;
    context.fillRect(Math.round(centre) - 0.5, top, 1, 3);
    context.fillText(count(tick), centre, top + size + 1);
  }
}

export function drawFlips({ context, run, rows, x, palette }: Scene): void {
  context.fillStyle = palette.fault;
  const height = (rows.at(-1)?.top ?? 0) * palette.unit;
  // Dashed, so that more than its colour tells it from the playhead.
  for (const flip of run.flips) for (let y = 0; y < height; y += 8) context.fillRect(x(flip.cycle) - 1, y, 2, 5);
}
