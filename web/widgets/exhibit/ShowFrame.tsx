import { memo, type ReactNode, useEffect, useId, useMemo, useRef } from "react";
import { useStore } from "zustand";
import { Bar } from "./Bar";
import type { Show } from "./show";
import { shownControls } from "./staging";
import "./exhibit.css";

interface Props {
  show: Show;
  /** Parts to light, in place of the staging's. */
  highlight?: string[];
  /** False while the host says that it is hidden, as on another slide. */
  isOnStage?: boolean;
}

/** A widget with its controls and caption. */
export function ShowFrame({ show, highlight = show.staging.highlight, isOnStage = true }: Props): ReactNode {
  const { exhibit, widget, staging } = show;
  const frame = useRef<HTMLElement>(null);
  const id = useId();
  const controls = useMemo(() => shownControls(widget, staging), [widget, staging]);
  const picture = useMemo(() => exhibit.picture(controls), [exhibit, controls]);
  const ready = useStore(exhibit.status, (status) => status.ready);
  useHighlight(id, highlight.join());
  useEffect(() => {
    show.setInSight(false);
    if (!isOnStage || !frame.current) return;
    const observer = new IntersectionObserver((entries) => show.setInSight(entries.at(-1)?.isIntersecting ?? false));
    observer.observe(frame.current);
    return () => observer.disconnect();
  }, [show, isOnStage]);
  return (
    <figure
      className="exhibit"
      id={id}
      ref={frame}
      aria-label={widget.title}
      data-widget={show.id}
      data-highlighted={highlight.length > 0 || undefined}
      aria-busy={!ready}
    >
      <Mishaps show={show} />
      <div className="exhibit-picture" data-inputs={controls.has("inputs")}>
        {picture}
      </div>
      <Bar show={show} controls={controls} />
      {staging.caption && <figcaption>{staging.caption}</figcaption>}
    </figure>
  );
}

/** A stylesheet, so that it reaches parts that are drawn later. The names have passed their schema. */
function useHighlight(id: string, names: string): void {
  useEffect(() => {
    if (!names) return;
    const parts = names
      .split(",")
      .map(CSS.escape)
      .flatMap((name) => [`[data-part~=${name} i]`, `[data-select=${name}]`, `[data-signal=${name}]`]);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
      #${CSS.escape(id)} :is(${parts}) { outline: 2.5px solid var(--lit); outline-offset: 2px; border-radius: 4px }
      #${CSS.escape(id)} :is(${parts}):is(path, line, polyline, .wire) { outline: none; filter: var(--glow) }`);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    };
  }, [id, names]);
}

const Mishaps = memo(function Mishaps({ show: { exhibit, damage: staged } }: { show: Show }): ReactNode {
  const failure = useStore(exhibit.status, (status) => status.failure);
  const damage = useStore(exhibit.status, (status) => [...staged, ...status.damage].slice(0, 5).join(" "));
  if (failure) {
    return (
      <p className="exhibit-mishap" data-status="mismatch" role="alert">
        <strong>The simulation engine is not running.</strong> {failure}{" "}
        <button type="button" className="link" onClick={() => exhibit.open(exhibit.query())}>
          Try again
        </button>
      </p>
    );
  }
  if (!damage) return null;
  return (
    <p className="exhibit-mishap" data-status="exceptional" role="alert">
      <strong>This figure’s link is damaged.</strong> {damage} Defaults fill the gaps.
    </p>
  );
});
