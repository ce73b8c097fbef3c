import { useOpening } from "./turns";

/** After a hidden tab or a hiccup, playback resumes instead of leaping ahead. */
const LONGEST_FRAME_MILLISECONDS = 250;

/**
 * Hands `advance` the whole steps that have fallen due, until the function that it returns is called.
 * With `atOnce` the first step follows the press, even at one step a second.
 */
export function runClock(perSecond: () => number, advance: (steps: number) => void, atOnce = true): () => void {
  let owed = Number(atOnce);
  let last: number | undefined;
  let request = requestAnimationFrame(function tick(time) {
    request = requestAnimationFrame(tick);
    // Each step would put off the parts of the page that are still to be drawn.
    if (useOpening.getState().isWaiting) return;
    owed += (Math.min(time - (last ?? time), LONGEST_FRAME_MILLISECONDS) * perSecond()) / 1000;
    last = time;
    const steps = Math.floor(owed);
    owed -= steps;
    if (steps > 0) advance(steps);
  });
  return () => cancelAnimationFrame(request);
}
