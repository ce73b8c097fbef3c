import { FONTS } from "../ui/fonts";
import { colourOf, fontFamily, grown, painted, scratch, shape } from "./markup";
import { trace } from "./tracing";

export type PictureFormat = "svg" | "png";

export interface PictureOptions {
  /** The file's title. By default, the element's label or else the page's title. */
  title?: string;
  /** Whether the title is also written above the picture. */
  headed?: boolean;
}

const MARGIN = 12;
const HEADING = { size: 15, height: 28 };
/** A PNG is wide enough for a slide, as far as every browser's canvas can hold it. */
const PNG = { leastScale: 2, leastSide: 1920, mostSide: 16_384, mostPixels: 16_000_000 };

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

async function fontFace([family, url]: [string, string]): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The font ${family} could not be loaded.`);
  const font = await dataUrl(new Blob([await response.blob()], { type: "font/woff2" }));
  return `@font-face{font-family:"${family}";font-weight:100 900;src:url(${font})}`;
}

function backgroundOf(element: Element | null): string {
  if (!element) return "#fff";
  const { backgroundColor } = getComputedStyle(element);
  const parent = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host ?? null;
  return colourOf(backgroundColor).alpha === 1 ? backgroundColor : backgroundOf(parent);
}

async function rasterise(svg: Blob, width: number, height: number): Promise<Blob> {
  const image = new Image();
  image.src = await dataUrl(svg);
  await image.decode();
  const side = Math.max(width, height);
  const wanted = Math.max(PNG.leastScale, PNG.leastSide / side);
  const scale = Math.min(wanted, PNG.mostSide / side, Math.sqrt(PNG.mostPixels / (width * height)));
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** A file that shows `element` as it is on screen at the call: its drawings, canvases, boxes and text, less its controls. */
export async function pictureOf(
  element: Element,
  format: PictureFormat,
  { title = element.ariaLabel ?? document.title, headed = false }: PictureOptions = {},
): Promise<Blob> {
  const { shapes, covers } = trace(element);
  if (headed) {
    const font = { "font-family": fontFamily("sans"), "font-size": HEADING.size, "font-weight": 600 };
    scratch.font = `600 ${HEADING.size}px ${font["font-family"]}`;
    covers.width = Math.max(covers.width, scratch.measureText(title).width);
    covers.y -= HEADING.height;
    covers.height += HEADING.height;
    const ink = painted("fill", getComputedStyle(element).color);
    shapes.push(shape("text", { x: covers.x, y: covers.y + HEADING.size, ...font, ...ink }, title));
  }
  const { x, y, ...size } = grown(covers, MARGIN);
  const [width, height] = [Math.ceil(size.width), Math.ceil(size.height)];
  const background = shape("rect", { width, height, ...painted("fill", backgroundOf(element)) });
  const content = shape("g", { transform: `translate(${-Math.round(x)} ${-Math.round(y)})` }, ...shapes);

  const used = Object.entries(FONTS).filter(([family]) => content.querySelector(`[font-family*="${family}"]`));
  const rules = [...(await Promise.all(used.map(fontFace))), "text{font-variant-ligatures:none}"];
  const picture = shape(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
    shape("title", {}, title),
    shape("style", {}, rules.join("\n")),
    background,
    content,
  );
  const svg = new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
  return format === "svg" ? svg : rasterise(svg, width, height);
}
