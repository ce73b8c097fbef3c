import type { ReactNode } from "react";
import { useSession, useSessionState, useToldMoment } from "../session/context";
import { Phrases } from "../session/Marked";
import type { Phrase } from "../session/machine";
import { isHurried } from "../session/session";
import { FASTEST_READABLE } from "../session/view";
import { events, stepTitle } from "../session/wording";

/** Unseen, it is still the picture in words for a screen reader. */
export function Sentence({ isUnseen = false }: { isUnseen?: boolean }): ReactNode {
  const { machine } = useSession();
  const told = useToldMoment();
  // At the fastest readable speed, it alone of all text keeps up with the picture.
  const moment = useSessionState((state) => (state.view.play && !isHurried(state) ? state.moment : undefined)) ?? told;
  const speed = useSessionState(({ view }) => (view.play ? view.speed : 0));
  const phrases = (): Phrase[] => {
    if (!moment) return ["Starting the engine…"];
    if (speed <= FASTEST_READABLE || !moment.step) return [...machine.narrate(moment), ...events(moment)];
    return [
      `Pause, or slow down to ${FASTEST_READABLE} cycles a second, to read what each cycle does. ${stepTitle(moment.run, moment.step)}.`,
    ];
  };
  return (
    <p className={isUnseen ? "unseen" : "sentence"} aria-live={speed > 0 ? "off" : "polite"} aria-atomic="true">
      <span>
        <Phrases phrases={phrases()} />
      </span>
    </p>
  );
}
