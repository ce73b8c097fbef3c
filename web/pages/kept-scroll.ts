import { useEffect } from "react";

/** Back returns to where the reader followed a link. The browser tries too early, while the page is still empty. */
export function useKeptScroll(isDrawn: boolean): void {
  useEffect(() => {
    if (!isDrawn) return;
    const request = requestAnimationFrame(() => history.state?.scrolled && scrollTo(0, history.state.scrolled));
    const note = ({ target }: MouseEvent): void => {
      if ((target as Element).closest("a")) history.replaceState({ scrolled: scrollY }, "");
    };
    addEventListener("click", note);
    return () => {
      cancelAnimationFrame(request);
      removeEventListener("click", note);
    };
  }, [isDrawn]);
}
