import { createContext, type ReactNode, use, useCallback, useId, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { type About, LESSONS } from "../../engine/exercises/about";
import { Html } from "../../widgets/exercise/Html";
import { useDismissal } from "./reading";
import { Words } from "./Words";

export const OpenLesson = createContext<About | undefined>(undefined);

const GAP = 6;
const HOVER_MILLISECONDS = 200;

/** A word of the glossary, with its definition on hover, focus and touch. */
export function Term({ of: term, children }: { of: string; children: ReactNode }): ReactNode {
  const open = use(OpenLesson);
  const home = [open, ...LESSONS].find((lesson) => lesson && Object.hasOwn(lesson.terms, term));
  const [state, setState] = useState<"shut" | "passing" | "kept">("shut");
  const words = useRef<HTMLSpanElement>(null);
  const tip = useRef<HTMLDivElement>(null);
  const timer = useRef<number>(undefined);
  const id = useId();
  const isOpen = state !== "shut";
  const shut = useCallback(() => setState("shut"), []);
  useDismissal(isOpen, `[aria-describedby="${id}"], [id="${id}"]`, shut);

  useLayoutEffect(() => {
    if (!isOpen) return;
    const lines = [...(words.current?.getClientRects() ?? [])];
    const [first, last] = [lines[0], lines.at(-1)];
    if (!tip.current || !first || !last) return;
    const { offsetWidth, offsetHeight, style } = tip.current;
    const isAbove = first.top > offsetHeight + 2 * GAP;
    const { left, width } = isAbove ? first : last;
    const most = document.documentElement.clientWidth - offsetWidth - GAP;
    style.left = `${scrollX + Math.max(GAP, Math.min(most, left + (width - offsetWidth) / 2))}px`;
    style.top = `${scrollY + (isAbove ? first.top - offsetHeight - GAP : last.bottom + GAP)}px`;
  }, [isOpen]);

  const soon = (next: "shut" | "passing") => (event: { pointerType: string }) => {
    clearTimeout(timer.current);
    if (event.pointerType === "touch") return;
    timer.current = window.setTimeout(() => setState((now) => (now === "kept" ? now : next)), HOVER_MILLISECONDS);
  };
  const hover = { onPointerEnter: soon("passing"), onPointerLeave: soon("shut") };
  return (
    <>
      <Words
        {...hover}
        ref={words}
        className="term"
        aria-expanded={isOpen}
        aria-describedby={isOpen ? id : undefined}
        onPress={() => setState(state === "kept" ? "shut" : "kept")}
        onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && setState("kept")}
        onBlur={() => tip.current?.matches(":hover") || shut()}
      >
        {children}
      </Words>
      {isOpen &&
        createPortal(
          <div {...hover} className="definition prose" role="tooltip" id={id} ref={tip}>
            <strong>{term}</strong> <Html html={home?.terms[term] ?? ""} />
            {home !== open && <small>From lesson {home?.number}</small>}
          </div>,
          document.querySelector("main") ?? document.body,
        )}
    </>
  );
}
