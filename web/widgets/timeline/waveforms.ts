import type { Waveform } from "../../engine";
import { hex } from "../../engine/notation";
import type { OpenRun } from "../session/moment";
import type { Session } from "../session/session";
import type { Window } from "../session/view";
import { labelBar } from "./canvas";
import type { Scene } from "./draw-lanes";
import type { Row } from "./rows";

const MOST_SAMPLES = 700;

interface Trace extends Waveform {
  key: string;
  runId: number;
  from: number;
  to: number;
  stride: number;
}

/** By signal. */
export type Traces = ReadonlyMap<string, Trace>;

/** Which cycles to sample for a window: aligned and with a margin, so that a small pan or zoom needs nothing new. */
export function sampling({ cycles }: OpenRun, [start, end]: Window): { from: number; to: number; stride: number } {
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2((end - start) / MOST_SAMPLES)));
  const block = 256 * stride;
  const from = Math.min(cycles, Math.floor(start / block) * block);
  return { from, to: Math.min(cycles, Math.ceil(end / block) * block), stride };
}

/** The samples of the pinned signals. While finer ones are on their way, the last ones are drawn. */
export class Waveforms {
  /** Replaced at each arrival. */
  traces: Traces = new Map();
  #fetching = false;

  constructor(
    private readonly session: Session,
    private readonly onArrival: () => void,
  ) {}

  async request(pins: string[], window: Window): Promise<void> {
    const { run } = this.session;
    if (!run || this.#fetching) return;
    const { from, to, stride } = sampling(run, window);
    const key = [run.id, from, to, stride].join();
    const stale = pins.find((name) => this.traces.get(name)?.key !== key);
    if (!stale) return;
    this.#fetching = true;
    const waveform = await this.session.ask((engine, id) => engine.waveform(id, stale, from, to, stride));
    this.#fetching = false;
    const pinned = [...this.traces].filter(([name]) => pins.includes(name));
    if (waveform) this.traces = new Map(pinned).set(stale, { ...waveform, key, runId: run.id, from, to, stride });
    if (waveform || run !== this.session.run) this.onArrival();
  }
}

export function drawWaveforms(scene: Scene, traces: Traces): void {
  for (const row of scene.rows.filter(({ kind }) => kind === "pin")) {
    const trace = traces.get(row.name);
    if (trace?.runId === scene.run.id) drawWaveform(scene, row, trace);
  }
}

/** The value at cycle c is drawn over cycle c. Where changes are too dense to tell apart, their rate is. */
function drawWaveform(scene: Scene, row: Row, { values, changes, from, to, stride }: Trace): void {
  const { context, x, palette, run, machine, width } = scene;
  const entry = run.catalogue.find(row.name);
  if (!entry) return;
  const tone = palette.tones[machine.blocks[entry.block]?.tone ?? "control"];
  const [top, height] = [row.top * palette.unit + 4, row.height * palette.unit - 8];
  const size = palette.unit * 0.6875;
  const edge = (sample: number): number => x(Math.min(to, from + (sample - 1) * stride));
  context.font = `${size}px ${palette.mono}`;
  for (let sample = 1, end = 1; sample < values.length; sample = end) {
    const changed = changes[sample] ?? 0;
    const blurred = stride > 1 && changed > 1;
    for (end = sample + 1; !blurred && end < values.length && changes[end] === 0; ) end++;
    const [left, right] = [Math.max(-4, edge(sample)), Math.min(width + 4, edge(end))];
    if (right <= left) continue;
    const value = values[sample] ?? 0n;
    if (blurred || right - left < 2.5) {
      context.globalAlpha = blurred ? 0.25 + (0.6 * changed) / stride : 0.6;
      context.fillStyle = tone.strong;
      context.fillRect(left, top, right - left, height);
      context.globalAlpha = 1;
      continue;
    }
    context.fillStyle = tone.soft;
    if (value !== 0n) context.fillRect(left, top, right - left, height);
    context.fillStyle = tone.strong;
    if (changed) context.fillRect(left - 0.5, top, 1, height);
    if (value !== 0n) context.fillRect(left, top, right - left, 1);
    if (value === 0n || entry.width > 1) context.fillRect(left, top + height - 1, right - left, 1);
    if (entry.width === 1 || right - left < size) continue;
    const cycle = Math.min(to, from + sample * stride);
    const shown = (scene.plain ? machine.plainSample?.(run, entry.name, cycle, value) : undefined) ?? value;
    const digits = scene.decimal ? shown.toString() : hex(shown, 1);
    context.fillStyle = palette.ink;
    labelBar(
      scene,
      [digits, `${digits.slice(0, 6)}…${digits.slice(-6)}`, `…${digits.slice(-3)}`],
      left,
      right,
      top + height / 2 + 0.5,
      size,
    );
  }
}
