// The one script that a built page names. It is classic, so that it also runs where modules are refused.
import { afterFirstFrame } from "../pages/first-frame";

export interface Plan {
  entry: string;
  /** The entry's imports and stylesheets. */
  always: string[];
  /** What else each route needs for its first frame. */
  routes: [route: string, files: string[]][];
  /** A classic script and its stylesheet, which need no other file. */
  portable: string[];
}

declare const PLAN: Plan;

function add<Tag extends "link" | "script">(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>): HTMLElement {
  return document.head.appendChild(Object.assign(document.createElement(tag), properties));
}

const isStyle = (file: string): boolean => file.endsWith(".css");

/** Widgets measure themselves as they start, so no script runs before this. */
const applyStyles = (files: string[]): Promise<unknown> =>
  Promise.all(
    files.filter(isStyle).map((href) => new Promise((onload) => add("link", { rel: "stylesheet", href, onload }))),
  );

function preload(href: string): void {
  if (href.endsWith(".js")) add("link", { rel: "modulepreload", href });
  else add("link", { rel: "preload", as: isStyle(href) ? "style" : "fetch", crossOrigin: "", href });
}

function preloadRoute(): void {
  const [path, query] = location.hash.slice(1).split("?");
  // A user's own step runs in the whole engine, not in its machine's module.
  const isNeeded = (file: string): boolean => !(file.endsWith(".wasm") && new URLSearchParams(query).has("formula"));
  PLAN.routes
    .find(([route]) => route === (path || "/"))?.[1]
    .filter(isNeeded)
    .forEach(preload);
}

function whenInSight(action: () => void): void {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    action();
  });
  observer.observe(document.documentElement);
}

async function startFromModules(): Promise<void> {
  const styled = applyStyles(PLAN.always);
  PLAN.always.filter((file) => !isStyle(file)).forEach(preload);
  whenInSight(preloadRoute);
  await styled;
  // One by one, the entry last. Run together, they would be one long task.
  for (const src of PLAN.always.filter((file) => !isStyle(file) && file !== PLAN.entry))
    await new Promise((onload) => add("script", { type: "module", src, onload }));
  add("script", { type: "module", src: PLAN.entry });
  await afterFirstFrame();
  // Plain HTTP has no service workers, and a browser may refuse them to a frame. The page then works online only.
  await navigator.serviceWorker?.register("sw.js").catch(() => {});
}

async function startPortable(): Promise<void> {
  const [src, ...styles] = PLAN.portable;
  add("link", { rel: "preload", as: "script", href: src });
  await applyStyles(styles);
  add("script", { src });
}

// In a sandboxed frame or from a file, even the page's neighbours count as foreign.
void (origin === "null" || location.protocol === "file:" ? startPortable() : startFromModules());
