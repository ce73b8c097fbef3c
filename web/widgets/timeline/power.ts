import type { Session } from "../session/session";
import type { Window } from "../session/view";
import type { Scene } from "./draw-lanes";
import { linear } from "./scale";
import { sampling } from "./waveforms";

export interface Samples {
  key: string;
  runId: number;
  from: number;
  stride: number;
  values: Float32Array;
}

/** The modelled power of the cycles in view. While finer samples are on their way, the last ones are drawn. */
export class PowerLane {
  samples: Samples | undefined;
  #fetching = false;

  constructor(
    private readonly session: Session,
    private readonly onArrival: () => void,
  ) {}

  async request(window: Window): Promise<void> {
    const { run, view } = this.session;
    if (!run || view.power === undefined || this.#fetching) return;
    const options = { ...sampling(run, window), noise: view.power, seed: view.noiseSeed };
    const key = JSON.stringify([run.id, options]);
    if (this.samples?.key === key) return;
    this.#fetching = true;
    const values = await this.session.ask((engine, id) => engine.power(id, options));
    this.#fetching = false;
    if (values) this.samples = { ...options, key, runId: run.id, values };
    if (values || run !== this.session.run) this.onArrival();
  }
}

export function drawPower({ context, rows, run, x, palette, width }: Scene, samples: Samples | undefined): void {
  const row = rows.find(({ kind }) => kind === "power");
  if (!row || samples?.runId !== run.id) return;
  const { values, from, stride } = samples;
  const size = palette.unit * 0.6875;
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const [top, bottom] = [row.top * palette.unit + 2, (row.top + row.height) * palette.unit - 2];
  const y = linear([least, most], [bottom, top + size + 2]);
  const edge = (sample: number): number => x(Math.min(run.cycles, from + sample * stride));
  context.beginPath();
  context.moveTo(edge(0), y(0));
  for (const [sample, value] of values.entries()) {
    context.lineTo(edge(sample), y(value));
    context.lineTo(edge(sample + 1), y(value));
  }
  context.lineTo(edge(values.length), y(0));
  context.fillStyle = palette.tones.wrap.soft;
  context.fill();
  context.strokeStyle = palette.tones.wrap.strong;
  context.lineWidth = 1;
  context.stroke();

  const mean = stride > 1 ? `, averaged over ${stride}` : "";
  const scale = width > 40 * size ? ` Up to ${Math.round(most)} toggles a cycle${mean}.` : "";
  context.font = `${size}px ${palette.sans}`;
  context.fillStyle = palette.muted;
  context.textAlign = "left";
  context.fillText(`A model, not a measurement.${scale}`, 2, top + size / 2 + 1);
  context.textAlign = "center";
}
