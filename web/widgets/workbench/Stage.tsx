import { type ComponentType, type CSSProperties, memo, type ReactNode, useMemo, useRef } from "react";
import { useStore } from "zustand";
import { type Handover, usePainted } from "../painter/use-painted";
import { HurryContext } from "../schematic/hurry";
import { useSession, useSessionState } from "../session/context";
import type { FigureProps } from "../session/machine";
import { isHurried, type Session, type SessionState } from "../session/session";
import { FORMS } from "../session/view";
import { useSize } from "../ui/hooks";
import { Segmented } from "../ui/Segmented";
import { useIsDrawn } from "../ui/turns";
import { Chooser } from "./Inputs";

/** In a column of text a wide drawing with small labels serves better than one that is taller than the screen. */
const NARROW_BELOW = { page: 620, guest: 540 };

/**
 * The chosen one of the machine's figures. A bare stage does not offer the others. An eager one, where fast motion is to
 * be expected, starts the painter before it is needed.
 */
export function Stage({ bare = false, isEager }: { bare?: boolean; isEager?: boolean }): ReactNode {
  const { figures } = useSession().machine;
  const Figure = figures[useSessionState(({ view }) => view.figure)]?.Figure;
  return (
    <div className="stage">
      {!bare && <StageBar />}
      {Figure && <Picture Figure={Figure} isEager={isEager} />}
    </div>
  );
}

function handoverOf(
  session: Session,
  Figure: ComponentType<FigureProps>,
  narrow: boolean,
  isEager: boolean,
): Handover<SessionState, "figure"> | undefined {
  const { id, sheets } = session.machine;
  const sheet = Object.keys(sheets).find((name) => sheets[name] === Figure);
  if (!sheet) return undefined;
  return {
    subject: "figure",
    isEager,
    propsOf: ({ moment, view: { cycle, select, form } }) =>
      moment && {
        ...{ machine: id, sheet, narrow, select, form },
        report: moment.run.report,
        cycle: Math.min(cycle, moment.run.cycles),
        hover: session.hover.getState(),
      },
    offerOf(now, before) {
      // A new run may have another layout, which the page must measure.
      if (now.moment?.run !== before.moment?.run || now.failure) return "never";
      // When the hurry ends, the painter keeps the picture until the page has the cycle to draw.
      return isHurried(now) || (session.isPainted && now.moment?.cycle !== now.view.cycle) ? "now" : "never";
    },
  };
}

/** A figure at the current cycle, in the layout that fits. */
export function Picture({
  Figure,
  isEager = false,
}: {
  Figure: ComponentType<FigureProps>;
  isEager?: boolean;
}): ReactNode {
  const session = useSession();
  const speed = useSessionState(({ view }) => (view.play ? view.speed : 0));
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const narrow = width < NARROW_BELOW[session.isGuest ? "guest" : "page"];
  const isReady = useIsDrawn(useSessionState(({ moment }) => moment !== undefined)) && width > 0;
  const handover = useMemo(
    () => (isReady ? handoverOf(session, Figure, narrow, isEager) : undefined),
    [isReady, session, Figure, narrow, isEager],
  );
  const drawn = usePainted(session, frame, handover);
  const moment = useStore(drawn, (state) => state.moment);
  const hurried = useStore(drawn, isHurried);
  const style = {
    "--cycle-time": `${1 / Math.max(1, speed)}s`,
    "--width": `${width}px`,
    "--height": `${height}px`,
  } as CSSProperties;
  return (
    <div className="figure" ref={frame} style={style} data-travel={speed === 0 ? "paused" : "playing"}>
      <HurryContext value={hurried}>{moment && width > 0 && <Figure moment={moment} narrow={narrow} />}</HurryContext>
    </div>
  );
}

const StageBar = memo(function StageBar(): ReactNode {
  const session = useSession();
  const { figures, plainValue, settings } = session.machine;
  const figure = useSessionState(({ view }) => view.figure);
  const form = useSessionState(({ view }) => view.form);
  const names = Object.keys(figures);
  if (names.length === 1 && !plainValue) return null;
  return (
    <div className="stage-bar">
      {names.length > 1 && (
        <Segmented
          label="Figure"
          options={names}
          titleOf={(name) => figures[name]?.title}
          value={figure}
          onChange={(next) => session.change({ figure: next })}
        />
      )}
      {settings && (
        <div className="settings">
          {settings.map((choice) => (
            <Chooser key={choice.name} choice={choice} />
          ))}
        </div>
      )}
      {plainValue && (
        <Segmented
          label="Read values"
          options={FORMS}
          titleOf={(name) => (name === "plain" ? "Plain numbers" : "Montgomery form")}
          value={form}
          onChange={(next) => session.change({ form: next })}
        />
      )}
    </div>
  );
});
