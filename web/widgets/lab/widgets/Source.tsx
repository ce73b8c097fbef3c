import type { ReactNode } from "react";
import type { Controls } from "../../exhibit/widget";
import { onDemand } from "../../ui/on-demand";
import { Hardware } from "../Hardware";

const Editor = onDemand(async () => (await import("../Editor")).Editor);

/** The hardware's settings and the formula's editor, where the author shows them. */
export function Source({ controls }: { controls: Controls }): ReactNode {
  return (
    <>
      {controls.has("inputs") && <Hardware />}
      {controls.has("formula") && (
        <div className="lab-source">
          <Editor />
        </div>
      )}
    </>
  );
}
