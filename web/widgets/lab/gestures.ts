// Moving a bar of the Gantt chart by pointer and by keyboard.
import type { KeyboardEvent, PointerEvent } from "react";
import type { Bar, Plan } from "../../engine/wasm/core";
import type { Lab, Picture } from "./lab";
import { isBar, moved, selectionOf, stops, withCopy, withoutCopy } from "./moves";
import type { Rows } from "./rows";

const SNAP_PIXELS = 7;
const SLOP_PIXELS = 4;

export const BAR_KEYS: [keys: string[], does: string][] = [
  [["←", "→"], "Move it to the next place where it touches something"],
  [["Shift ←", "Shift →"], "Move it by one cycle"],
  [["↑", "↓"], "Put a product on another multiplier"],
  [["P", "N"], "Select the previous or the next operation"],
  [["C"], "Add or remove a product's copy, with distributed memory"],
  [["Ctrl Z", "Ctrl Y"], "Undo and redo"],
];

interface Chart {
  element: HTMLElement;
  /** The cycles across its width. */
  span: number;
  rows: Rows;
}

/** Follows the pointer until it lifts. Escape puts the bar back. */
export function drag(lab: Lab, picture: Picture, bar: Bar, chart: Chart, down: PointerEvent, done: () => void): void {
  const box = chart.element.getBoundingClientRect();
  const cyclesPerPixel = chart.span / box.width;
  const lanes = chart.rows.lanes.filter(
    ({ multiplier }) => multiplier !== undefined && multiplier < picture.graph.multipliers,
  );
  const listening = new AbortController();
  const stopsByLane = new Map<number | undefined, number[]>();
  let draft: Plan | undefined;
  let place = "";

  const follow = ({ clientX, clientY, altKey }: globalThis.PointerEvent): void => {
    if (!draft && Math.hypot(clientX - down.clientX, clientY - down.clientY) < SLOP_PIXELS) return;
    const depth = ((clientY - box.top) / box.height) * chart.rows.height;
    const multiplier =
      bar.multiplier === undefined ? undefined : (lanes.findLast(({ top }) => top <= depth)?.multiplier ?? 0);
    const wanted = Math.min(chart.span, Math.max(0, bar.start + (clientX - down.clientX) * cyclesPerPixel));
    const distance = (start: number): number => Math.abs(start - wanted) / cyclesPerPixel;
    const known = stopsByLane.get(multiplier) ?? [bar.start, ...stops(picture.review, bar, multiplier)];
    stopsByLane.set(multiplier, known);
    const [nearest] = known
      .filter((start) => !altKey && distance(start) <= SNAP_PIXELS)
      .sort((one, other) => distance(one) - distance(other));
    const start = nearest ?? Math.round(wanted);
    if (place === `${start} ${multiplier}`) return;
    place = `${start} ${multiplier}`;
    draft = moved(picture.plan, bar, start, multiplier);
    lab.setDraft(draft);
  };
  const end = (keep: boolean): void => {
    listening.abort();
    if (draft && keep) lab.setPlan(draft);
    else if (draft) lab.setDraft(undefined);
    done();
  };
  const { signal } = listening;
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", () => end(true), { signal });
  addEventListener("pointercancel", () => end(false), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && end(false), { signal });
}

export function toggleCopy(lab: Lab, { plan }: Picture, product: Bar): void {
  const hasCopy = plan.copies.some((copy) => copy.product === product.operation);
  lab.setPlan(hasCopy ? withoutCopy(plan, product.operation) : withCopy(plan, product.operation, product.end));
  if (product.isCopy) lab.store.setState({ selection: { operation: product.operation, isCopy: false } });
}

function act(lab: Lab, key: string, byOneCycle: boolean): void {
  const picture = lab.current;
  const bar = picture?.review.bars.find((other) => isBar(other, lab.state.selection));
  if (!picture || !bar) return;
  const { plan, review, graph } = picture;
  const direction = ["arrowleft", "arrowup", "p"].includes(key) ? -1 : 1;
  const burst = `move ${bar.operation}`;
  if (key === "p" || key === "n") {
    const next = review.bars.at((review.bars.indexOf(bar) + direction) % review.bars.length);
    lab.store.setState({ selection: next && selectionOf(next) });
  } else if (key === "c") {
    if (graph.hasBanks && (bar.isCopy || bar.multiplier !== undefined)) toggleCopy(lab, picture, bar);
  } else if (key === "arrowup" || key === "arrowdown") {
    const multiplier = (bar.multiplier ?? Number.NaN) + direction;
    if (multiplier >= 0 && multiplier < graph.multipliers) lab.setPlan(moved(plan, bar, bar.start, multiplier), burst);
  } else {
    const all = byOneCycle ? [bar.start - 1, bar.start + 1] : stops(review, bar);
    const start = direction < 0 ? all.findLast((stop) => stop < bar.start) : all.find((stop) => stop > bar.start);
    if (start !== undefined && start >= 0) lab.setPlan(moved(plan, bar, start), burst);
  }
}

let pending = Promise.resolve();

export function press(lab: Lab, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || !/^(arrow\w+|[pnc])$/.test(key)) return;
  event.preventDefault();
  // Each key acts on the picture that the one before it left.
  pending = pending.then(() => lab.settled).then(() => act(lab, key, event.shiftKey));
}
