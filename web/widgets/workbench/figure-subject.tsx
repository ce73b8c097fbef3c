import { createStore } from "zustand/vanilla";
import type { Report } from "../../engine/worker/client";
import { machineNamed } from "../machines";
import { sheetSubject } from "../painter/draw-shapes";
import type { Subject } from "../painter/subject";
import { HurryContext } from "../schematic/hurry";
import { SessionContext } from "../session/context";
import { Moment, reopenRun } from "../session/moment";
import type { Session } from "../session/session";
import type { View } from "../session/view";

interface Props extends Pick<View, "select" | "form"> {
  machine: string;
  /** One of the machine's `sheets`. */
  sheet: string;
  narrow: boolean;
  report: Report;
  cycle: number;
  hover: string | undefined;
}

/** A machine's figure, as the painter draws it. */
export default function figureSubject(): Subject<Props> {
  const store = createStore(() => ({}));
  const hover = createStore<string | undefined>(() => undefined);
  let session: Session | undefined;
  return sheetSubject(async ({ machine, sheet, narrow, report, cycle, hover: name, select, form }: Props, engine) => {
    const frame = await engine.frame(report.id, cycle);
    if (!frame) return undefined;
    // Nothing is clicked here, so this much of a session is all that a drawing reads.
    session ??= { machine: machineNamed(machine), store, hover } as Session;
    store.setState({ view: { select, form } });
    hover.setState(name);
    const Figure = session.machine.sheets[sheet];
    return (
      <SessionContext value={session}>
        <HurryContext value={true}>
          {Figure && <Figure moment={new Moment(reopenRun(report), frame)} narrow={narrow} />}
        </HurryContext>
      </SessionContext>
    );
  });
}
