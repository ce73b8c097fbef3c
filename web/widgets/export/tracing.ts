// Traces part of the page into SVG shapes. A foreignObject would be less work, but only browsers show one.
import { flushSync } from "react-dom";
import { type Define, drawBox, radiusOf, swatchOf } from "./boxes";
import { copyDrawing } from "./drawing";
import { drawText } from "./lines";
import { type Box, boxOf, shape } from "./markup";

/** What there is to press or type in is no part of a picture. */
const CONTROLS =
  "input, select, textarea, progress, output, dialog, button:not([class], li > *), .quiet, .primary, .icon-button, .segmented, .tip, .unseen, .labels .power, [data-unpictured]";

/** Pixels of a canvas for each of the page, where the canvas can be asked to paint itself again. */
const CANVAS_DENSITY = 3;

export interface Tracing {
  shapes: SVGElement[];
  /** In the page's coordinates, as the shapes are. */
  covers: Box;
}

function layerOf(node: Node): number {
  if (!(node instanceof Element)) return 0;
  const { position, zIndex } = getComputedStyle(node);
  return position === "static" ? 0 : Number(zIndex) || 0.5;
}

function snapshot(canvas: HTMLCanvasElement): string {
  const repaint = () => canvas.dispatchEvent(new Event("repaint", { bubbles: true }));
  canvas.dataset.density = String(CANVAS_DENSITY);
  repaint();
  const image = canvas.toDataURL();
  delete canvas.dataset.density;
  repaint();
  return image;
}

export function trace(root: Element): Tracing {
  // Pictures in motion are taken back from the painter.
  flushSync(() => dispatchEvent(new Event("beforeexport")));
  const definitions = shape("defs", {});
  const define: Define = (definition) => {
    definition.id = `part-${definitions.childElementCount}`;
    definitions.append(definition);
    return `url(#${definition.id})`;
  };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const cover = ({ x, y, width, height }: Box): void => {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  };

  function visit(element: Element, isClipped: boolean): SVGElement[] {
    const style = getComputedStyle(element);
    const box = boxOf(element.getBoundingClientRect());
    const isShown = style.display === "contents" || element.checkVisibility({ visibilityProperty: true });
    if (!isShown || (element !== root && element.matches(CONTROLS))) return [];
    const shapes = drawBox(style, box, define);
    if (element instanceof HTMLCanvasElement) {
      const image = shape("image", { ...box, preserveAspectRatio: "none" });
      // Office programs know only the older attribute.
      image.setAttributeNS("http://www.w3.org/1999/xlink", "xlink:href", snapshot(element));
      shapes.push(image);
    }
    if (shapes.length > 0 && !isClipped) cover(box);
    if (element instanceof SVGSVGElement) {
      const { drawing, covers } = copyDrawing(element);
      if (!isClipped) cover(covers);
      return [...shapes, drawing];
    }

    // What scrolls is shown whole, from its start.
    const { scrollLeft, scrollTop } = element;
    const isScrolled = scrollLeft !== 0 || scrollTop !== 0;
    if (isScrolled) element.scrollTo(0, 0);
    const clips = /hidden|clip/.test(style.overflowX) && !/auto|scroll/.test(style.overflowY);
    const swatch = swatchOf(element);
    if (swatch && !isClipped) cover(swatch.box);
    const layers = [...element.childNodes].map((node) => ({ node, layer: layerOf(node) }));
    const content = layers
      .sort((one, other) => one.layer - other.layer)
      .flatMap(({ node }) => {
        if (node instanceof Element) return visit(node, isClipped || clips);
        return (node instanceof Text ? drawText(node, style) : []).map(({ text, box: line }) => {
          if (!isClipped && !clips) cover(line);
          return text;
        });
      });
    if (isScrolled) element.scrollTo(scrollLeft, scrollTop);

    if (swatch) shapes.push(...drawBox(swatch.style, swatch.box, define));
    if (clips && content.length > 0) {
      if (!isClipped) cover(box);
      const clip = define(shape("clipPath", {}, shape("rect", { ...box, rx: radiusOf(style, box) })));
      shapes.push(shape("g", { "clip-path": clip }, ...content));
    } else shapes.push(...content);
    return style.opacity === "1" ? shapes : [shape("g", { opacity: style.opacity }, ...shapes)];
  }

  const shapes = visit(root, false);
  if (!(left < right && top < bottom)) throw new Error("There is nothing to picture yet.");
  return { shapes: [definitions, ...shapes], covers: { x: left, y: top, width: right - left, height: bottom - top } };
}
