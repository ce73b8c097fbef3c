// Draws the part of SVG that the schematics use on a canvas. A browser test holds the two to the same pixels.
import type { ReactNode } from "react";
import type { RemoteEngine } from "../../engine/worker/client";
import type { Look, Looks, Style } from "./looks";
import { createShapeRoot, type Shape } from "./shapes";
import type { Pen, Placement, Subject } from "./subject";

/** A subject for a React drawing that is one `<svg>` with a `viewBox`. */
export function sheetSubject<Props>(
  drawingOf: (props: Props, engine: RemoteEngine) => Promise<ReactNode>,
): Subject<Props> {
  const render = createShapeRoot();
  return async (props, looks, engine) => {
    const drawing = engine && (await drawingOf(props, engine));
    if (!drawing) return undefined;
    const sheet = render(drawing);
    dress(sheet, looks.root, looks);
    return (pen, placement) => drawSheet(pen, sheet, placement);
  };
}

const isGroup = ({ tag }: Shape): boolean => tag === "g" || tag === "a";

function dress({ children }: Shape, outer: Look, looks: Looks): void {
  for (const child of children) {
    if (!child.tag || child.tag === "title") continue;
    if (!child.look || child.outerLook !== outer) child.look = looks.within(outer, child.kind, isGroup(child));
    child.style = child.look.style ?? child.style;
    child.outerLook = outer;
    dress(child, child.look, looks);
  }
}

function drawSheet(pen: Pen, sheet: Shape, { sheet: [x, y, width, height] }: Placement): void {
  const [, , across = 1, down = 1] = String(sheet.attributes.viewBox).split(" ").map(Number);
  const scale = Math.min(width / across, height / down);
  pen.translate(x + (width - across * scale) / 2, y + (height - down * scale) / 2);
  pen.scale(scale, scale);
  pen.textRendering = "geometricPrecision";
  for (const child of sheet.children) if (child.tag) draw(pen, child);
}

function draw(pen: Pen, shape: Shape): void {
  const {
    style,
    attributes: { transform },
  } = shape;
  if (transform) {
    pen.save();
    applyTransform(pen, String(transform));
  }
  if (isGroup(shape)) {
    for (const child of shape.children) if (child.tag) draw(pen, child);
  } else if (shape.tag === "text") drawText(pen, shape);
  else if (style?.fill || style?.stroke) {
    shape.path ??= pathOf(shape);
    const { path } = shape;
    paint(
      pen,
      style,
      () => pen.fill(path),
      () => pen.stroke(path),
    );
  }
  if (transform) pen.restore();
}

function applyTransform(pen: Pen, transform: string): void {
  for (const [, name, list = ""] of transform.matchAll(/(\w+)\((.*?)\)/g)) {
    const [first = 0, second] = list.split(/[ ,]+/).map(Number);
    if (name === "translate") pen.translate(first, second ?? 0);
    else if (name === "scale") pen.scale(first, second ?? first);
    else if (name === "rotate") pen.rotate((first * Math.PI) / 180);
    else throw new Error(`The painter knows no transform ${name}`);
  }
}

function pathOf({ tag, attributes }: Shape): Path2D {
  const { x = 0, y = 0, width = 0, height = 0, rx = 0, cx = 0, cy = 0, r = 0 } = attributes as Record<string, number>;
  if (tag === "path") return new Path2D(String(attributes.d ?? ""));
  const path = new Path2D();
  if (tag === "circle") path.arc(cx, cy, r, 0, 2 * Math.PI);
  else if (tag !== "rect") throw new Error(`The painter knows no element ${tag}`);
  else if (width > 0 && height > 0) path.roundRect(x, y, width, height, rx);
  return path;
}

function paint(pen: Pen, { fill, stroke }: Style, fillIt: () => void, strokeIt: () => void): void {
  const outline = (): void => {
    if (!stroke) return;
    pen.globalAlpha = stroke.opacity;
    pen.strokeStyle = stroke.colour;
    pen.lineWidth = stroke.width;
    pen.lineCap = stroke.cap;
    pen.lineJoin = stroke.join;
    pen.setLineDash(stroke.dashes);
    strokeIt();
  };
  if (stroke?.isBeneath) outline();
  if (fill) {
    pen.globalAlpha = fill.opacity;
    pen.fillStyle = fill.colour;
    fillIt();
  }
  if (!stroke?.isBeneath) outline();
}

interface Run {
  words: string;
  y: number;
  font: string;
  style: Style;
}

/** Words that follow one another from one `x`, and are anchored there together. */
interface Line {
  x: number;
  anchor: number;
  runs: Run[];
}

function linesOf(text: Shape): Line[] {
  const lines: Line[] = [];
  let y = 0;
  const visit = ({ attributes, children, style }: Shape): void => {
    if (!style?.text) return;
    const { font, size, anchor } = style.text;
    const { x, dy = 0 } = attributes;
    if (x !== undefined || lines.length === 0) lines.push({ x: Number(x ?? 0), anchor, runs: [] });
    y = Number(attributes.y ?? y) + Number.parseFloat(String(dy)) * (String(dy).endsWith("em") ? size : 1);
    for (const child of children) {
      if (child.tag === undefined) lines.at(-1)?.runs.push({ words: child.text, y, font, style });
      else visit(child);
    }
  };
  visit(text);
  return lines;
}

function drawText(pen: Pen, shape: Shape): void {
  for (const { x, anchor, runs } of linesOf(shape)) {
    const widths = runs.map(({ words, font }) => {
      pen.font = font;
      return anchor > 0 || runs.length > 1 ? pen.measureText(words).width : 0;
    });
    let left = x - anchor * widths.reduce((sum, width) => sum + width, 0);
    runs.forEach(({ words, y, font, style }, index) => {
      if (runs.length > 1) pen.font = font;
      paint(
        pen,
        style,
        () => pen.fillText(words, left, y),
        () => pen.strokeText(words, left, y),
      );
      left += widths[index] ?? 0;
    });
  }
}
