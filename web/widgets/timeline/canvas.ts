// What the timeline's canvases share: colours from the stylesheet, and crisp drawing.
import type { Pen } from "../painter/subject";
import type { Tone } from "../session/machine";
import { pixelsPerRem } from "../ui/hooks";

const COLOURS = ["ink", "muted", "faint", "line", "panel", "page", "fault", "mark"] as const;
const TONES: Tone[] = ["multiplier", "adder", "memory", "control", "wrap"];

type Colour = (typeof COLOURS)[number];

export type Palette = Record<Colour, string> & {
  tones: Record<Tone, { strong: string; soft: string; mid: string }>;
  /** One rem, in pixels. Everything on a canvas scales with it. */
  unit: number;
  sans: string;
  mono: string;
};

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const read = (name: string): string => style.getPropertyValue(`--${name}`);
  const tones = TONES.map((tone) => [
    tone,
    { strong: read(tone), soft: read(`${tone}-soft`), mid: read(`${tone}-mid`) },
  ]);
  return {
    ...(Object.fromEntries(COLOURS.map((name) => [name, read(name)])) as Record<Colour, string>),
    tones: Object.fromEntries(tones),
    unit: pixelsPerRem(),
    sans: read("sans"),
    mono: read("mono"),
  };
}

export interface Surface {
  context: Pen;
  width: number;
  height: number;
  palette: Palette;
}

/** Clears a canvas, sized so that one unit is one CSS pixel. An export asks for more detail by `data-density`. */
export function freshPen(canvas: HTMLCanvasElement, width: number, height: number): Pen {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const density = Number(canvas.dataset.density ?? devicePixelRatio);
  const [columns, rows] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, width, height);
  return context;
}

export function surfaceOf(context: Pen, width: number, height: number, palette: Palette): Surface {
  context.textBaseline = "middle";
  context.textAlign = "center";
  return { context, width, height, palette };
}

/** Writes the first of `texts` that fits in the visible part of a bar. The font must be about `size` pixels. */
export function labelBar(
  { context, width }: Surface,
  texts: string[],
  left: number,
  right: number,
  y: number,
  size: number,
): void {
  const [from, to] = [Math.max(0, left), Math.min(width, right)];
  const text = texts.find((candidate) => candidate.length * size * 0.61 + 3 <= to - from);
  if (text) context.fillText(text, (from + to) / 2, y);
}
