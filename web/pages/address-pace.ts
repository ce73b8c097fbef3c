/**
 * A rewrite of the address costs as much as a frame, and browsers refuse a page that makes too many. So a view in motion
 * is written once a second, and when it rests.
 */
const RESTING_MILLISECONDS = 120;
const MOVING_MILLISECONDS = 1000;

/** Decides when the changes of a view are written. */
export class AddressPace {
  #timer: number | undefined;
  #lastWrite = -Infinity;

  /** `rewrite` says whether the address changed. */
  constructor(private readonly rewrite: () => boolean) {}

  get isBehind(): boolean {
    return this.#timer !== undefined;
  }

  changed(isPlaying = false): void {
    if (isPlaying && this.isBehind) return;
    const since = performance.now() - this.#lastWrite;
    const isInGesture = this.isBehind || since < RESTING_MILLISECONDS;
    if (isPlaying) this.#writeIn(MOVING_MILLISECONDS - since);
    else if (isInGesture && since < MOVING_MILLISECONDS) this.#writeIn(RESTING_MILLISECONDS);
    else this.write();
  }

  write(rewrite = this.rewrite): void {
    this.cancel();
    if (rewrite()) this.#lastWrite = performance.now();
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #writeIn(milliseconds: number): void {
    this.cancel();
    this.#timer = window.setTimeout(() => this.write(), milliseconds);
  }
}
