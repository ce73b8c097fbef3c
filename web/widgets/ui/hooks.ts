import { type RefObject, useLayoutEffect, useMemo, useState } from "react";
import { useTurn } from "./turns";

/** An element's size in CSS pixels; 0 until it has been measured. */
export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);
  // Measuring lays the page out, and what waits for the size is then drawn.
  const isDue = useTurn();
  useLayoutEffect(() => {
    const target = element.current;
    if (!target || !isDue) return;
    const measure = (): void => {
      setWidth(target.clientWidth);
      setHeight(target.clientHeight);
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(target);
    return () => observer.disconnect();
  }, [element, isDue]);
  return { width, height };
}

export const useWidth = (element: RefObject<HTMLElement | null>): number => useSize(element).width;

export const pixelsPerRem = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** A width in pixels, in rem. Reading the root's style is not free, so that is done only when the width changes. */
export const useInRem = (pixels: number): number => useMemo(() => pixels && pixels / pixelsPerRem(), [pixels]);
