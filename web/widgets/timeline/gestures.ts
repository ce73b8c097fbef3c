import { type Selection, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { visibleWindow } from "../session/commands";
import type { Session } from "../session/session";
import { fitWindow, MIN_WINDOW } from "../session/travel";

/** D3 claims every touch. One finger that sets off upwards or downwards is kept from it. */
function letPageScroll(target: Selection<HTMLCanvasElement, unknown, null, undefined>): void {
  let start: Touch | undefined;
  let isScrolling: boolean | undefined;
  const sort = (event: TouchEvent): void => {
    const [finger, second] = event.touches;
    if (event.type === "touchstart") [start, isScrolling] = [finger, second && false];
    else if (start && finger) {
      isScrolling ??= Math.abs(finger.clientY - start.clientY) > Math.abs(finger.clientX - start.clientX);
      if (isScrolling) event.stopImmediatePropagation();
    }
  };
  target.on("touchstart.scroll touchmove.scroll", sort, { capture: true, passive: true });
}

/** Wheel, drag and pinch on the lanes. The view owns the window; D3 only turns gestures into changes of it. */
export function attachZoom(canvas: HTMLCanvasElement, session: Session, width: number, cycles: number): () => void {
  const total = Math.max(cycles, MIN_WINDOW);
  const target = select(canvas);
  const extent: [[number, number], [number, number]] = [
    [0, 0],
    [width, 1],
  ];
  let gesturing = false;
  const behaviour = zoom<HTMLCanvasElement, unknown>()
    .extent(extent)
    .translateExtent(extent)
    .scaleExtent([1, total / MIN_WINDOW])
    .filter((event: MouseEvent) =>
      event.type === "wheel" ? event.ctrlKey || !session.isGuest : !event.ctrlKey && !event.button,
    )
    .clickDistance(4)
    .wheelDelta(({ deltaY, deltaMode, ctrlKey }: WheelEvent) => -deltaY * (deltaMode ? 0.1 : 0.004) * (ctrlKey ? 5 : 1))
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      if (!sourceEvent || syncing || !session.run) return;
      gesturing = true;
      session.change({ window: fitWindow(session.run, (transform.invertX(0) / width) * total, total / transform.k) });
      gesturing = false;
    });

  let syncing = false;
  let synced = "";
  const sync = (): void => {
    const [from, to] = visibleWindow(session);
    const changed = synced !== `${from}-${to}`;
    synced = `${from}-${to}`;
    if (gesturing || !changed) return;
    syncing = true;
    behaviour.transform(target, zoomIdentity.scale(total / (to - from)).translate((-from / total) * width, 0));
    syncing = false;
  };

  target.call(behaviour).on("dblclick.zoom", null).style("touch-action", "pan-y");
  letPageScroll(target);
  sync();
  const unsubscribe = session.store.subscribe(({ sweeping }) => sweeping || sync());
  return () => {
    unsubscribe();
    target.on(".zoom .scroll", null);
  };
}
