import { createContext, use, useEffect } from "react";
import { useStore } from "zustand";
import { runClock } from "../ui/clock";
import type { Moment, OpenRun } from "./moment";
import type { Session, SessionState } from "./session";

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("This component belongs inside a SessionContext");
  return session;
}

export function useSessionState<T>(select: (state: SessionState) => T): T {
  return useStore(useSession().store, select);
}

export const useRun = (): OpenRun | undefined => useSessionState((state) => state.moment?.run);

/** The moment for text, which follows a fast picture at a pace that can be read. */
export const useToldMoment = (): Moment | undefined => useStore(useSession().told);

/** Advances the cycle while the view is playing. */
export function usePlayback(session: Session): void {
  const playing = useStore(session.store, ({ view, moment }) => view.play && moment !== undefined);
  useEffect(() => {
    if (!playing) return;
    const advance = (cycles: number): void => {
      const { view, run } = session;
      if (view.play && run) session.seek(view.cycle + cycles, { play: view.cycle + cycles < run.cycles });
    };
    return runClock(() => session.view.speed, advance);
  }, [session, playing]);
}
