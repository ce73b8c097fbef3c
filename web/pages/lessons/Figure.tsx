import { type CSSProperties, type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { loadWidget } from "../../widgets/exhibit/registry";
import { useRemembered } from "../../widgets/exhibit/remember";
import { ShowFrame } from "../../widgets/exhibit/ShowFrame";
import type { Show } from "../../widgets/exhibit/show";
import { readStaging } from "../../widgets/exhibit/staging";
import { useReady, useShow } from "../../widgets/exhibit/use-show";
import { mergeQueries } from "../../widgets/session/parameters";
import { useSize } from "../../widgets/ui/hooks";
import { dockBeside, isInSight, scrollToParts } from "./dock";
import { type Cued, cue, holdCue, releaseCue, useReading, useWanted } from "./reading";

interface Props {
  id: string;
  number: string;
  widget: string;
  query?: string;
  wide?: boolean;
  height?: string;
  /** Its caption. */
  children?: ReactNode;
}

const USUAL_HEIGHT = 360;

/** Moves the figure as a cue says, and back again unless the cue was kept. */
function useMove(show: Show | undefined, query: string, cued: Cued | undefined): void {
  const before = useRef<{ query: string; playing: boolean }>(undefined);
  const moved = useRef<HTMLElement>(undefined);
  useEffect(() => {
    if (!show) return;
    if (cued?.set) {
      before.current ??= { query: show.exhibit.query(), playing: show.status.playing };
      if (moved.current !== cued.words) {
        show.pause();
        show.exhibit.open(readStaging(mergeQueries(query, cued.set)).own);
        if (readStaging(cued.set).staging.play) show.play();
      }
    } else if (before.current) {
      show.pause();
      show.exhibit.open(before.current.query);
      if (before.current.playing) show.play();
    }
    moved.current = cued?.words;
    if (!cued?.set || cued.isKept) before.current = undefined;
  }, [show, query, cued]);
}

export function Figure({ id, number, widget, query = "", wide = false, height, children }: Props): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const cued = useReading(({ cued }) => (cued?.figure === id ? cued : undefined));
  const [wasCued, setWasCued] = useState(false);
  if (cued && !wasCued) setWasCued(true);
  const { show, problem } = useShow(widget, query, useWanted(room) || wasCued);
  const isReady = useReady(show);
  const [wasDrawn, setWasDrawn] = useState(false);
  if (isReady && !wasDrawn) setWasDrawn(true);

  const [expected, setExpected] = useState(USUAL_HEIGHT);
  useEffect(() => {
    loadWidget(widget).then(
      (loaded) => setExpected(loaded.height),
      () => {}, // useShow reports it.
    );
  }, [widget]);

  const remembering = useRemembered(show, `${id} ${widget}?${query}`);
  useMove(show, query, cued);
  const parts = cued?.parts;
  const highlight = useMemo(() => (parts ? parts.split(/[\s,]+/).filter(Boolean) : undefined), [parts]);

  const [docked, setDocked] = useState<{ height: number; style: CSSProperties }>();
  const words = cued?.words;
  useLayoutEffect(() => {
    const box = words && room.current?.getBoundingClientRect();
    if (!words || !box || isInSight(box)) return setDocked(undefined);
    setDocked({ height: box.height, style: dockBeside(words, box) });
    // It goes home when the reader moves on.
    const start = words.getBoundingClientRect().top;
    const listening = new AbortController();
    addEventListener(
      "scroll",
      () => Math.abs(words.getBoundingClientRect().top - start) > 60 && cue(undefined),
      listening,
    );
    return () => listening.abort();
  }, [words]);

  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (docked && isReady && panel.current) scrollToParts(panel.current, highlight);
  }, [docked, isReady, highlight]);

  const whole = useRef<HTMLDivElement>(null);
  const size = useSize(whole);
  const drawn = { "--drawn-width": size.width, "--drawn-height": size.height } as CSSProperties;
  const keep = (): void => void (cued && !cued.isKept && cue({ ...cued, isKept: true }));
  const reserved = wasDrawn ? undefined : `${Number(height ?? expected) / 16}rem`;
  return (
    <div
      className="lesson-figure"
      id={`figure-${id}`}
      ref={whole}
      style={drawn}
      data-wide={wide}
      aria-busy={!isReady && !problem}
    >
      <div className="figure-room" ref={room} style={{ minHeight: reserved, height: docked?.height }}>
        <div
          className="figure-panel"
          ref={panel}
          data-docked={docked !== undefined}
          style={docked?.style}
          onPointerEnter={() => cued && holdCue()}
          onPointerLeave={() => cued && releaseCue()}
          onPointerDownCapture={keep}
          {...remembering}
        >
          {docked && (
            <p className="figure-title">
              Figure {number}
              <button type="button" className="quiet" onClick={() => cue(undefined)}>
                Close
              </button>
            </p>
          )}
          {show ? (
            <ShowFrame show={show} highlight={highlight} />
          ) : (
            <p className="figure-waiting">{problem ?? "This figure is loading."}</p>
          )}
        </div>
      </div>
      <div className="figure-caption">
        <strong id={`figure-${id}-name`}>Figure {number}</strong> {children}
      </div>
    </div>
  );
}
