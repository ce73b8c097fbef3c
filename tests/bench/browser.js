// Measures the main thread of the built site in headless Chromium, with the CPU slowed.
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { hostSite } from "../static-host.js";
import { report } from "./report.js";

/** `SLOWDOWN=1` measures at full speed, and `ONLY=zoom` only the cases whose names match. */
const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
export const isWanted = (name) => new RegExp(process.env.ONLY ?? "", "i").test(name);

const [FRAME_MILLISECONDS, TASK_MILLISECONDS] = [16, 50];
const WATCH_MILLISECONDS = 2000;
const REST_MILLISECONDS = 400;

export async function withSite(use) {
  const host = await hostSite();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    await use({
      host,
      newPage: (viewport = { width: 1440, height: 900 }) => browser.newPage({ viewport, serviceWorkers: "block" }),
    });
  } finally {
    await browser.close();
    host.close();
  }
}

export async function visit(page, url) {
  await page.goto(url);
  await page.locator("html[data-ready]").waitFor({ timeout: 120_000 });
}

export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

/**
 * The CPU time of all tasks on the busiest page's main thread during `action`, and that of the longest. `worker` is the
 * time of the busiest worker, which is not slowed.
 */
export async function tasksDuring(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel"] });
  const result = await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const busiest = (kind) =>
    traceEvents
      .filter(({ args }) => args?.name === kind)
      .map((thread) => {
        const times = traceEvents
          .filter(({ pid, tid, name }) => pid === thread.pid && tid === thread.tid && name.endsWith("::RunTask"))
          .map(({ tdur = 0 }) => tdur / 1000);
        return {
          total: times.reduce((sum, time) => sum + time, 0),
          longest: times.reduce((a, b) => Math.max(a, b), 0),
        };
      })
      .toSorted((one, other) => other.total - one.total)[0];
  return { ...busiest("CrRendererMain"), worker: busiest("DedicatedWorker thread")?.total ?? 0, result };
}

export const reportLongest = (name, longest) =>
  report(`${name}: longest task`, longest, "ms", { most: TASK_MILLISECONDS });

/** `move` keeps the picture moving, and gives the number of frames that it made. */
export async function reportFrames(name, page, move) {
  const { total, longest, worker, result: frames } = await tasksDuring(page, move);
  const verdict = longest <= TASK_MILLISECONDS ? "met" : "MISSED";
  report(name, total / frames, "ms", {
    most: FRAME_MILLISECONDS,
    detail: `longest task ${longest.toFixed(0).padStart(3)} ms ≤ ${TASK_MILLISECONDS} ${verdict}, ${frames} frames, worker ${(worker / frames).toFixed(1)} ms`,
  });
}

/**
 * Counts the frames in which something in a picture changed, so that a slow worker cannot flatter the figure with
 * frames that had nothing to draw. Those that the painter draws reach the screen without the page, which hears of them
 * in bunches, so they are read from its own count. If the stylesheet animates the picture, every frame draws.
 */
export const watch = (picture, isAnimated = false) =>
  picture.evaluate(
    async (element, [milliseconds, isAnimated]) => {
      const painted = () => Number(element.querySelector(".easel")?.dataset.frames ?? 0);
      let [all, changed] = [0, -painted()];
      const observer = new MutationObserver(() => {
        if (!element.querySelector(".easel:not([hidden])")) changed++;
        observer.disconnect();
      });
      const changes = { subtree: true, childList: true, attributes: true, characterData: true };
      for (const start = performance.now(); performance.now() - start < milliseconds; all++) {
        if (!isAnimated) observer.observe(element, changes);
        await new Promise(requestAnimationFrame);
      }
      observer.disconnect();
      return isAnimated ? all : Math.min(all, changed + painted());
    },
    [WATCH_MILLISECONDS, isAnimated],
  );

/**
 * Sends input at up to sixty events a second, each when the last has been handled. Chromium merges a real mouse's
 * events into one a frame, but not a debugger's.
 */
async function gesture(page, eventAt) {
  const devtools = await page.context().newCDPSession(page);
  for (let step = 1, start = performance.now(); performance.now() - start < WATCH_MILLISECONDS; step++)
    await Promise.all([devtools.send("Input.dispatchMouseEvent", eventAt(step)), setTimeout(16)]);
}

/** Where an element's middle is, once it is in sight. */
export async function middleOf(element) {
  await element.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags from a point, to and fro by `reach` pixels. */
export async function drag(page, { x, y }, reach, picture) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  const held = { type: "mouseMoved", button: "left", buttons: 1, y };
  const [frames] = await Promise.all([
    watch(picture),
    gesture(page, (step) => ({ ...held, x: x + reach * Math.sin(step / 17) })),
  ]);
  await page.mouse.up();
  // The page then draws the picture itself, which is part of the cost.
  await setTimeout(REST_MILLISECONDS);
  return frames;
}

/** Turns the wheel at a point, from the whole run down to single cycles and back. A frame counts if it follows a turn, and the painter has not dropped it. */
export async function zoom(page, point) {
  const tally = await page.evaluateHandle(() => {
    const tally = { frames: 0 };
    const countNext = () =>
      addEventListener("wheel", () => requestAnimationFrame(count), { capture: true, passive: true, once: true });
    const count = () => {
      tally.frames++;
      countNext();
    };
    countNext();
    return tally;
  });
  const painted = () => page.evaluate(() => Number(document.querySelector(".plot > .easel")?.dataset.frames ?? 0));
  const before = await painted();
  await gesture(page, (step) => ({
    type: "mouseWheel",
    ...point,
    deltaX: 0,
    deltaY: Math.floor(step / 24) % 2 ? 100 : -100,
  }));
  await setTimeout(REST_MILLISECONDS);
  return Math.min(await tally.evaluate(({ frames }) => frames), (await painted()) - before || Infinity);
}
