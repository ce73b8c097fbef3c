import { type RefObject, useEffect, useMemo } from "react";
import { createStore, type StoreApi } from "zustand/vanilla";
import type { Thread } from "../../engine/worker/thread";
import { sameProps } from "../ui/same-props";
import { Easel, type Offer } from "./easel";
import type { PropsOf, SubjectName } from "./subjects";

/** After the pointer has moved over a drawing, it stays the page's own for this long. */
const ATTENTION_MILLISECONDS = 1000;

/** Holds a view, and fetches its cycles from the engine. */
export interface Source<State> {
  readonly store: StoreApi<State>;
  readonly thread: Thread | undefined;
  /** The painter fetches its own cycles, so while this is set the page needs only those for its text. */
  isPainted: boolean;
  /** Fetches the view's cycle. */
  refresh(): void;
}

export interface Handover<State, Name extends SubjectName> {
  subject: Name;
  /** Undefined where there is nothing to paint. */
  propsOf(state: State): PropsOf<Name> | undefined;
  offerOf(now: State, before: State): Offer;
  /** Whether to start the painter before it is needed. */
  isEager: boolean;
  /** How often the covered drawing is brought up to date, if at all. */
  refreshMilliseconds?: number;
}

/**
 * A copy of a store for the SVG drawing in `frame`, which stands still while the painter has the picture. A drawing that
 * is pointed at, focused or highlighted needs the stylesheet in full, and is not handed over.
 */
export function usePainted<State, Name extends SubjectName>(
  source: Source<State>,
  frame: RefObject<HTMLElement | null>,
  handover: Handover<State, Name> | undefined,
): StoreApi<State> {
  const { store } = source;
  const copy = useMemo(() => createStore(() => store.getState()), [store]);
  useEffect(() => {
    const takeBack = (): void => {
      if (!source.isPainted) return;
      source.isPainted = false;
      source.refresh();
    };
    const follow = (): void => {
      takeBack();
      copy.setState(store.getState(), true);
    };
    follow();
    const element = frame.current;
    if (!element || !handover) return store.subscribe(follow);

    const { subject, propsOf, offerOf, isEager, refreshMilliseconds } = handover;
    const easel = new Easel(subject, element, () => source.thread);
    easel.catchUp = follow;
    let pointedAt = -Infinity;
    const attend = (): void => {
      pointedAt = performance.now();
      easel.rest();
    };
    const isAttended = (): boolean =>
      performance.now() - pointedAt < ATTENTION_MILLISECONDS ||
      element.closest("[data-highlighted]") !== null ||
      (element.contains(document.activeElement) && element.querySelector(":focus-visible") !== null);

    let shown = propsOf(store.getState());
    const unsubscribe = store.subscribe((now, before) => {
      const [last, props] = [shown, propsOf(now)];
      const offer = isAttended() ? "never" : offerOf(now, before);
      shown = props;
      if (props && !(last && sameProps(last, props))) easel.takes(props, offer);
      else if (offer === "never") easel.rest();
      if (easel.isCovering) source.isPainted = true;
      else follow();
    });
    const listening = new AbortController();
    for (const event of ["pointermove", "pointerdown"]) element.addEventListener(event, attend, listening);
    const rehearsal = isEager ? setTimeout(() => shown && easel.rehearse(shown)) : undefined;
    const refresh =
      refreshMilliseconds && setInterval(() => copy.setState(store.getState(), true), refreshMilliseconds);
    return () => {
      clearInterval(refresh);
      clearTimeout(rehearsal);
      listening.abort();
      unsubscribe();
      easel.close();
      takeBack();
    };
  }, [source, store, copy, frame, handover]);
  return copy;
}
