import type { Easel } from "../painter/easel";
import { visibleWindow } from "../session/commands";
import type { OpenRun } from "../session/moment";
import { isHurried, type Session } from "../session/session";
import { sameProps } from "../ui/same-props";
import { slide } from "../ui/slide";
import { freshPen, readPalette, surfaceOf } from "./canvas";
import { isRoomy } from "./draw-lanes";
import { drawStrip, drawWindow, OVERVIEW_HEIGHT } from "./draw-overview";
import { PowerLane } from "./power";
import { type Row, totalHeight } from "./rows";
import { linear } from "./scale";
import { drawScene, type Sight } from "./scene";
import { Waveforms } from "./waveforms";

/** A cycle this wide, in pixels, is boxed instead of struck through. */
const BOXED_ABOVE = 9;
/** A sweep of the whole run would turn the lanes' page in every frame. */
const SWEPT_PAGE_MILLISECONDS = 100;
const BLINK_SECONDS = 0.6;

/**
 * Keeps the plot's canvases and playheads up to date, outside React and at most once a frame.
 * While only the cycle moves, most frames move the playheads and paint nothing.
 */
export function paint(
  session: Session,
  run: OpenRun,
  rows: Row[],
  width: number,
  easel: Easel<"timeline">,
): () => void {
  const plot = easel.frame;
  const [strip, overview, lanes] = plot.querySelectorAll("canvas");
  const [farHead, nearHead] = plot.querySelectorAll<HTMLElement>(".playhead");
  if (!strip || !overview || !lanes || !farHead || !nearHead) throw new Error("The timeline is incomplete");
  const palette = readPalette(plot);
  const [overviewHeight, lanesHeight] = [OVERVIEW_HEIGHT * palette.unit, totalHeight(rows) * palette.unit];
  const overviewOn = (canvas: HTMLCanvasElement) =>
    surfaceOf(freshPen(canvas, width, overviewHeight), width, overviewHeight, palette);
  let shown: { sight: Sight; lit: string; at: number } | undefined;
  let request: number | undefined;
  let stopped = false;

  const schedule = (): void => {
    if (!stopped) request ??= requestAnimationFrame(draw);
  };
  const waveforms = new Waveforms(session, schedule);
  const power = new PowerLane(session, schedule);

  const drawHere = (): void => {
    if (!shown) return;
    drawWindow(overviewOn(overview), run, [shown.sight.from, shown.sight.to]);
    drawScene(freshPen(lanes, width, lanesHeight), session.machine, run, shown.sight);
  };
  easel.catchUp = drawHere;

  const propsOf = (sight: Sight) => ({ ...sight, machine: session.machine.id, report: run.report });

  const draw = (): void => {
    request = undefined;
    const state = session.store.getState();
    const [{ view }, hover] = [state, session.hover.getState()];
    const { cycle } = view;
    const [from, to] = visibleWindow(session);
    const hasMoved = from !== shown?.sight.from || to !== shown.sight.to;
    slide(farHead, (cycle / Math.max(1, run.cycles)) * width - 1);
    const isEarly = performance.now() < (shown?.at ?? -Infinity) + SWEPT_PAGE_MILLISECONDS;
    if (state.sweeping && hasMoved && isEarly) {
      schedule();
      return;
    }
    const x = linear([from, to], [0, width]);
    const perCycle = x(1) - x(0);
    // A span that is over in a blink would only flicker, and would have the lanes painted in every frame.
    const shortestLit = state.sweeping ? Infinity : isHurried(state) ? view.speed * BLINK_SECONDS : 0;
    const lit = (isRoomy(run, perCycle) ? run.outline.spansBetween(cycle - 1, cycle) : [])
      .filter(({ start, end }) => end - start >= shortestLit)
      .map(({ lane, start }) => [lane, start])
      .join();
    const sight: Sight = {
      ...{ rows, width, palette, from, to, cycle, shortestLit, hover },
      plain: view.form === "plain",
      decimal: view.base === "decimal",
      traces: waveforms.traces,
      samples: power.samples,
    };
    if (lit !== shown?.lit || !sameProps({ ...shown.sight, cycle, shortestLit }, sight)) {
      // Lighting a span now and then is no reason for a guest to fetch the painter.
      const isSlight = session.isGuest && !hasMoved && !isHurried(state) && !easel.isCovering;
      const offer = shown && !isSlight ? "in-series" : "never";
      shown = { sight, lit, at: performance.now() };
      if (!easel.takes(propsOf(sight), offer)) drawHere();
    }
    void power.request([from, to]);
    void waveforms.request(view.pins, [from, to]);

    const boxed = perCycle > BOXED_ABOVE && cycle > 0;
    slide(nearHead, boxed ? x(cycle - 1) : Math.min(width, x(Math.max(0, cycle - 0.5))) - 1);
    nearHead.style.width = boxed ? `${perCycle}px` : "";
    nearHead.hidden = cycle < from || cycle - 1 > to;
  };

  const drawAll = (): void => {
    shown = undefined;
    drawStrip(overviewOn(strip), run);
    draw();
  };
  drawAll();
  const rehearsal = session.isGuest ? undefined : setTimeout(() => shown && easel.rehearse(propsOf(shown.sight)));
  plot.addEventListener("repaint", drawAll);
  // An embed fetches its fonts after its first frame.
  document.fonts.addEventListener("loadingdone", drawAll);
  const unsubscribe = session.store.subscribe((now, before) => {
    if (now.view !== before.view || now.sweeping !== before.sweeping) schedule();
  });
  const stopMarking = session.hover.subscribe(schedule);
  return () => {
    stopped = true;
    stopMarking();
    unsubscribe();
    clearTimeout(rehearsal);
    plot.removeEventListener("repaint", drawAll);
    document.fonts.removeEventListener("loadingdone", drawAll);
    if (request !== undefined) cancelAnimationFrame(request);
  };
}
