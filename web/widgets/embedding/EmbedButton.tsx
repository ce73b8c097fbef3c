import { type ReactNode, useState } from "react";
import { Dialog } from "../ui/Dialog";
import { onDemand } from "../ui/on-demand";

const EmbedForm = onDemand(async () => (await import("./EmbedForm")).default);

export interface Source {
  /** The widgets that can show this view, the likeliest first. */
  widgets: string[];
  query: string;
}

export function EmbedButton({ source, className = "quiet" }: { source(): Source; className?: string }): ReactNode {
  const [taken, take] = useState<Source>();
  return (
    <>
      <button type="button" className={className} onClick={() => take(source())}>
        Embed
      </button>
      {taken && (
        <Dialog title="Embed this view" onClose={() => take(undefined)}>
          <EmbedForm {...taken} />
        </Dialog>
      )}
    </>
  );
}
