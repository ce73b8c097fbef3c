import { createStore, type StoreApi } from "zustand/vanilla";

/** Nobody can read words that change more often, and laying them out costs more than all else in a frame. */
const MILLISECONDS = { first: 100, growth: 50, most: 250 };

/**
 * A copy of part of a store, for text to be drawn from. A lone change passes at once, and so does an urgent one.
 * Of a quick series, ten a second pass at first and soon only four, and always the last.
 */
export function paced<State, T>(
  source: StoreApi<State>,
  select: (state: State) => T,
  isUrgent: (now: State, before: State) => boolean,
): StoreApi<T> {
  const copy = createStore(() => select(source.getState()));
  let timer: ReturnType<typeof setTimeout> | undefined;
  const catchUp = (wait: number): void => {
    const value = select(source.getState());
    const longer = Math.min(MILLISECONDS.most, wait + MILLISECONDS.growth);
    clearTimeout(timer);
    timer = value === copy.getState() ? undefined : setTimeout(() => catchUp(longer), wait);
    copy.setState(value, true);
  };
  source.subscribe((now, before) => {
    if (select(now) !== copy.getState() && (timer === undefined || isUrgent(now, before))) catchUp(MILLISECONDS.first);
  });
  return copy;
}
