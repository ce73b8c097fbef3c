import { type RefObject, useEffect, useMemo } from "react";
import { createStore, type StoreApi } from "zustand/vanilla";
import { sameProps } from "../ui/same-props";
import { Easel } from "./easel";
import type { PropsOf, SubjectName } from "./subjects";

/** After the pointer has moved over a drawing, it stays the page's own for this long. */
const ATTENTION_MILLISECONDS = 1000;

export interface Handover<State, Name extends SubjectName> {
  subject: Name;
  /** Undefined where there is nothing to paint. */
  propsOf(state: State): PropsOf<Name> | undefined;
  /** Whether the painter may take this change. */
  mayTake(now: State, before: State): boolean;
  /** Whether to start the painter before it is needed. */
  isEager: boolean;
}

/**
 * A copy of a store for the SVG drawing in `frame`, which stands still while the painter has the picture. A drawing that
 * is pointed at, focused or highlighted needs the stylesheet in full, and is never handed over.
 */
export function usePainted<State, Name extends SubjectName>(
  source: StoreApi<State>,
  frame: RefObject<HTMLElement | null>,
  handover: Handover<State, Name> | undefined,
): StoreApi<State> {
  const copy = useMemo(() => createStore(() => source.getState()), [source]);
  useEffect(() => {
    const follow = (): void => copy.setState(source.getState(), true);
    follow();
    const element = frame.current;
    if (!element || !handover) return source.subscribe(follow);

    const { subject, propsOf, mayTake, isEager } = handover;
    const easel = new Easel(subject, element);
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

    let shown = propsOf(source.getState());
    const unsubscribe = source.subscribe((now, before) => {
      const [last, props] = [shown, propsOf(now)];
      shown = props;
      const isAllowed = mayTake(now, before) && !isAttended();
      if (props && !(last && sameProps(last, props))) {
        if (!easel.takes(props, isAllowed)) follow();
      } else if (!isAllowed) {
        easel.rest();
        follow();
      }
    });
    const listening = new AbortController();
    for (const event of ["pointermove", "pointerdown"]) element.addEventListener(event, attend, listening);
    const rehearsal = isEager ? setTimeout(() => shown && easel.rehearse(shown)) : undefined;
    return () => {
      clearTimeout(rehearsal);
      listening.abort();
      unsubscribe();
      easel.close();
    };
  }, [source, copy, frame, handover]);
  return copy;
}
