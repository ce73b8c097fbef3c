import { memo, type ReactNode, useLayoutEffect, useRef } from "react";
import { useStore } from "zustand";
import { Inspector } from "../inspector/Inspector";
import { usePlayback, useSession, useSessionState, useToldMoment } from "../session/context";
import { Timeline } from "../timeline/Timeline";
import { useSize } from "../ui/hooks";
import { useIsDrawn } from "../ui/turns";
import { Formula } from "../workbench/Formula";
import { Sentence } from "../workbench/Sentence";
import { Stage } from "../workbench/Stage";
import { useShortcuts } from "../workbench/shortcuts";
import { Troubles } from "../workbench/Troubles";
import { Findings } from "../workbench/Verdict";
import { Hall } from "./Hall";
import type { Layout } from "./link";
import type { Talk } from "./talk";

/** In the drawing's units: what is kept in sight round a block, and the least that a close-up shows. */
const SURROUND = 14;
const LEAST_SHOWN = { width: 440, height: 150 };

/** The transform that fills the drawing's frame with one of its blocks. */
function closeUp(svg: SVGSVGElement, block: string): string {
  const target = svg.querySelector<SVGGraphicsElement>(`.frame[data-select="${CSS.escape(block)}"]`);
  const [outer, own] = [svg.getScreenCTM(), target?.getScreenCTM()];
  if (!target || !outer || !own) return "";
  const { e: x, f: y } = outer.inverse().multiply(own);
  const { width, height } = target.getBBox();
  const sheet = svg.viewBox.baseVal;
  const { clientWidth, clientHeight } = svg.parentElement as HTMLElement;
  const fitted = Math.min(clientWidth / sheet.width, clientHeight / sheet.height);
  const wanted = Math.min(
    clientWidth / Math.max(LEAST_SHOWN.width, width + 2 * SURROUND),
    clientHeight / Math.max(LEAST_SHOWN.height, height + 2 * SURROUND),
  );
  const scale = Math.max(fitted, wanted);
  // Towards the block's centre, but no further than leaves the frame full.
  const shift = (centre: number, length: number, room: number): number => {
    const spare = Math.max(0, (length * scale - room) / 2);
    return Math.max(-spare, Math.min(spare, (length / 2 - centre) * scale));
  };
  const [across, down] = [
    shift(x + width / 2, sheet.width, clientWidth),
    shift(y + height / 2, sheet.height, clientHeight),
  ];
  return `translate(${across}px, ${down}px) scale(${scale / fitted})`;
}

export function MachineHall({ talk }: { talk: Talk }): ReactNode {
  const session = useSession();
  const { machine } = session;
  usePlayback(session);
  useShortcuts(session);
  const layout = useStore(talk.store, (state) => state.layout);
  const cycle = useToldMoment()?.cycle ?? 0;
  const playing = useSessionState(({ view }) => view.play);
  return (
    <Hall talk={talk} title={machine.title} cycle={cycle} playing={playing}>
      <Troubles />
      <Findings />
      <Sentence />
      <Scene layout={layout} />
      {layout === "timeline" && <Timeline />}
    </Hall>
  );
}

const Scene = memo(function Scene({ layout }: { layout: Layout }): ReactNode {
  const { machine } = useSession();
  const run = useSessionState(({ moment }) => moment?.run);
  const isDrawn = useIsDrawn(run !== undefined);
  const select = useSessionState(({ view }) => view.select);
  const figure = useSessionState(({ view }) => view.figure);
  const scene = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(scene);
  const signal = run?.catalogue.find(select ?? "");
  const block = signal?.block ?? select ?? machine.firstBlock;
  // Above the timeline the whole drawing is too small to read, so a selected block takes its place.
  const isClose = layout === "close-up" || (layout === "timeline" && select !== undefined);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the drawing is measured, and changes with all of these
  useLayoutEffect(() => {
    // After the stage has taken its own new size.
    const request = requestAnimationFrame(() => {
      const svg = scene.current?.querySelector<SVGSVGElement>(".figure > .schematic");
      if (svg) svg.style.transform = isClose ? closeUp(svg, block) : "";
    });
    return () => cancelAnimationFrame(request);
  }, [isClose, block, run, isDrawn, figure, width, height]);

  return (
    <div className="scene" ref={scene} data-close={isClose || undefined}>
      <Stage bare isEager />
      {signal ? <Inspector /> : <Formula />}
    </div>
  );
});
