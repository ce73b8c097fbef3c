import type { Style, Trail } from "./looks";

const paintOf = (paint: string): string | undefined => (/^(none|rgba\(.*, 0\))$/.test(paint) ? undefined : paint);

function styleOf(element: Element): Style {
  const style = getComputedStyle(element);
  return {
    fill: paintOf(style.fill),
    fillOpacity: Number(style.fillOpacity),
    stroke: paintOf(style.stroke),
    strokeOpacity: Number(style.strokeOpacity),
    lineWidth: Number(style.strokeWidth.match(/[\d.]+/)),
    dashes: Array.from(style.strokeDasharray.match(/[\d.]+/g) ?? [], Number),
    lineCap: style.strokeLinecap as CanvasLineCap,
    lineJoin: style.strokeLinejoin as CanvasLineJoin,
    strokesFirst: style.paintOrder.startsWith("stroke"),
    font: `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`,
    fontSize: Number.parseFloat(style.fontSize),
    anchor: ["start", "middle", "end"].indexOf(style.textAnchor) / 2,
    isHidden: style.display === "none",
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
