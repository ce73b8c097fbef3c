import { type ReactNode, useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } from "react";
import { ShowFrame } from "../../widgets/exhibit/ShowFrame";
import { readStaging } from "../../widgets/exhibit/staging";
import { useReady, useShow } from "../../widgets/exhibit/use-show";
import { useIsNear } from "../../widgets/ui/nearness";
import { wearTheme } from "../../widgets/ui/theme";
import { useIsDrawn } from "../../widgets/ui/turns";
import { usePage } from "../ready";
import { currentRoute, onNavigation, usePath } from "../route";
import { fitToFrame } from "./fit";
import { Host, tell, tellHeight } from "./host";
import "./embed.css";

const ROOT = { current: document.documentElement };

/** One widget, alone in a frame. */
export function EmbedPage(): ReactNode {
  // The single file has no embed page of its own, and shows a widget at #/embed/….
  const id = usePath().replace(/^\/(embed\/)?/, "");
  const query = useSyncExternalStore(onNavigation, () => currentRoute().query);
  const { show, problem } = useShow(id, query, useIsNear(ROOT) || parent === window);
  const [isOnStage, setOnStage] = useState(true);
  const [host] = useState(() => new Host(setOnStage));
  const page = useRef<HTMLElement>(null);

  useLayoutEffect(() => wearTheme(readStaging(query).staging.theme), [query]);
  useLayoutEffect(() => host.listen(), [host]);
  useEffect(() => show && host.attend(show), [host, show]);
  useEffect(() => void (problem && tell({ ladderscope: "error", message: problem })), [problem]);
  const ready = useReady(show);
  const isDrawn = useIsDrawn(ready);
  // Until then the host keeps the height that it has, and its text does not jump twice.
  useEffect(
    () => (isDrawn && show && page.current ? fitToFrame(page.current, tellHeight) : undefined),
    [isDrawn, show],
  );
  usePage(`${show?.widget.title ?? "Figure"} · Ladderscope`, ready || problem !== undefined);

  return (
    <main className="embed" ref={page}>
      {show ? (
        <ShowFrame key={id + query} show={show} isOnStage={isOnStage} />
      ) : problem ? (
        <p className="exhibit-mishap" data-status="mismatch" role="alert">
          {problem} <a href="#/widgets">See the list of widgets</a>.
        </p>
      ) : (
        <p className="caption">This figure is loading.</p>
      )}
    </main>
  );
}
