import type { ReactNode } from "react";
import { Inspector } from "../inspector/Inspector";
import { usePlayback, useSession, useSessionState } from "../session/context";
import { Timeline } from "../timeline/Timeline";
import { InTurn } from "../ui/turns";
import { Formula } from "./Formula";
import { Inputs } from "./Inputs";
import { Corrections, PaperSheet } from "./PaperSheet";
import { RunSheet } from "./RunSheet";
import { Sentence } from "./Sentence";
import { Stage } from "./Stage";
import { useShortcuts } from "./shortcuts";
import { Transport } from "./Transport";
import { Troubles } from "./Troubles";
import { Findings, Verdict } from "./Verdict";
import "./workbench.css";
import "./screens.css";
import "./sheets.css";

function WithRun({ children }: { children: ReactNode }): ReactNode {
  return useSessionState(({ moment }) => moment !== undefined) && <InTurn>{children}</InTurn>;
}

/** The whole bench for the machine of the surrounding session. */
export function Workbench({ title }: { title: ReactNode }): ReactNode {
  const session = useSession();
  usePlayback(session);
  useShortcuts(session);
  return (
    <>
      <div className="workbench">
        <div className="masthead">
          {title}
          <InTurn>
            <Inputs />
          </InTurn>
          <Verdict />
        </div>
        <div className="findings">
          <Troubles />
          <Findings />
        </div>
        <Sentence />
        <WithRun>
          <Formula />
        </WithRun>
        <WithRun>
          <Stage isEager />
        </WithRun>
        <WithRun>
          <Inspector />
        </WithRun>
        <InTurn>
          <Transport />
        </InTurn>
        <WithRun>
          <Timeline />
        </WithRun>
      </div>
      <div className="sheets">
        <WithRun>
          <RunSheet />
        </WithRun>
        <InTurn>
          <Corrections />
        </InTurn>
        <InTurn>
          <PaperSheet />
        </InTurn>
      </div>
    </>
  );
}
