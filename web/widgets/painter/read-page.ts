// What the painter must be told of the page, which it cannot see.
import { prefersStillness } from "../ui/stillness";
import { useTheme } from "../ui/theme";
import type { Style, Trail } from "./looks";
import type { Placement } from "./subject";

const NO_PAINT = /^(none|rgba\(.*, 0\))$/;

/** Each property costs the page some microseconds, so those that cannot matter are not read. */
function styleOf(element: Element): Style {
  const style = getComputedStyle(element);
  if (style.visibility === "hidden") return {};
  const { fill, stroke } = style;
  return {
    fill: NO_PAINT.test(fill) ? undefined : { colour: fill, opacity: Number(style.fillOpacity) },
    stroke: NO_PAINT.test(stroke)
      ? undefined
      : {
          colour: stroke,
          opacity: Number(style.strokeOpacity),
          width: Number(style.strokeWidth.match(/[\d.]+/)),
          dashes: Array.from(style.strokeDasharray.match(/[\d.]+/g) ?? [], Number),
          cap: style.strokeLinecap as CanvasLineCap,
          join: style.strokeLinejoin as CanvasLineJoin,
          isBeneath: style.paintOrder.startsWith("stroke"),
        },
    text:
      element instanceof SVGTextContentElement
        ? {
            font: `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`,
            size: Number.parseFloat(style.fontSize),
            anchor: ["start", "middle", "end"].indexOf(style.textAnchor) / 2,
          }
        : undefined,
  };
}

/** How elements would look inside `sheet`. They are tried in an unseen copy, which leaves the page's layout alone. */
export function readStyles(sheet: SVGSVGElement, trails: Trail[]): Style[] {
  const copy = sheet.cloneNode() as SVGSVGElement;
  copy.style.display = "none";
  const probes = trails.map((trail) =>
    trail.reduce<Element>((outer, [tag, attributes]) => {
      const element = document.createElementNS(sheet.namespaceURI, tag);
      for (const [name, value] of attributes) element.setAttribute(name, value);
      return outer.appendChild(element);
    }, copy),
  );
  sheet.after(copy);
  const styles = probes.map(styleOf);
  copy.remove();
  return styles;
}

export function placementOf(frame: HTMLElement): Placement {
  const outer = frame.getBoundingClientRect();
  const { x, y, width, height } = frame.querySelector("svg")?.getBoundingClientRect() ?? outer;
  return {
    width: outer.width,
    height: outer.height,
    density: devicePixelRatio,
    ground: getComputedStyle(frame).getPropertyValue("--page"),
    look: [useTheme.getState().look, prefersStillness()].join(),
    sheet: [x - outer.x, y - outer.y, width, height],
  };
}
