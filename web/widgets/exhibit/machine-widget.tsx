import type { ComponentType, ReactNode } from "react";
import { createStore } from "zustand";
import { SessionContext, usePlayback, useSessionState } from "../session/context";
import type { FigureProps, MachineView } from "../session/machine";
import { Session } from "../session/session";
import { readView, type View, writeView } from "../session/view";
import { onDemand } from "../ui/on-demand";
import { Inputs } from "../workbench/Inputs";
import { Sentence } from "../workbench/Sentence";
import { Picture, Stage } from "../workbench/Stage";
import { SpeedChoice, ZoomButtons } from "../workbench/Transport";
import { Findings, Verdict } from "../workbench/Verdict";
import { machineParameters } from "./machine-parameters";
import { type Control, type Controls, type Exhibit, NOT_READY, type Status, type Widget } from "./widget";
import "../workbench/workbench.css";
import "./machine.css";

const Timeline = onDemand(async () => (await import("../timeline/Timeline")).Timeline);
const Formula = onDemand(async () => (await import("../workbench/Formula")).Formula);
const Inspector = onDemand(async () => (await import("../inspector/Inspector")).Inspector);

interface Definition extends Pick<Widget, "title" | "about" | "height"> {
  machine: MachineView;
  /** What it draws for each cycle: the machine's own figures unless given, and nothing if null. */
  Figure?: ComponentType<FigureProps> | null;
  /** Parameters that hold unless the author gives others. */
  preset?: string;
  controls?: Partial<Record<Control, boolean>>;
  /** The machine's blocks unless given. */
  parts?: string[];
}

const USUAL = { play: true, step: true, scrub: true, sentence: true, link: true };
const ON_REQUEST = ["speed", "zoom", "inputs", "verdict", "timeline", "formula", "inspector", "save"] as const;

/** A widget that draws the cycles of a machine's run. It reads the workbench's parameters. */
export function machineWidget(definition: Definition): Widget {
  const { machine, preset = "", controls, parts = Object.keys(machine.blocks) } = definition;
  const presets = new URLSearchParams(preset);
  const parameters = Object.entries(machineParameters(machine)).map(([name, parameter]) => [
    name,
    { ...parameter, fallback: presets.get(name) ?? parameter.fallback },
  ]);
  return {
    ...definition,
    parts,
    parameters: Object.fromEntries(parameters),
    controls: { ...USUAL, ...Object.fromEntries(ON_REQUEST.map((name) => [name, false])), ...controls },
    create: () => createExhibit(definition),
  };
}

function createExhibit({ machine, Figure, preset = "" }: Definition): Exhibit {
  const session = new Session(machine, true);
  const status = createStore<Status>(() => NOT_READY);
  session.store.subscribe(({ view, moment, damage, failure }) =>
    status.setState({
      ready: moment !== undefined,
      cycle: view.cycle,
      last: moment?.run.cycles ?? 0,
      playing: view.play,
      damage,
      failure,
    }),
  );
  const base = readView(preset, machine.defaults).view;
  const queryOver = (other?: View): string => writeView({ ...session.view, play: false }, machine.defaults, other);

  return {
    status,
    picture: (controls) => <Bench session={session} Figure={Figure} controls={controls} />,
    extras: (controls) => (
      <SessionContext value={session}>
        {controls.has("speed") && <SpeedChoice />}
        {controls.has("zoom") && <ZoomButtons />}
      </SessionContext>
    ),
    open(query) {
      const { view, damage } = readView(query, machine.defaults, base);
      void session.open(view, damage);
    },
    query: () => queryOver(base),
    fullPage: () => `/machine/${machine.id}?${queryOver()}`,
    play: () => session.seek(session.view.cycle === session.run?.cycles ? 0 : session.view.cycle, { play: true }),
    pause: () => session.change({ play: false }),
    seek: (cycle) => (session.view.play ? session.seek(cycle) : session.scrub(cycle)),
    close: () => session.close(),
  };
}

interface BenchProps extends Pick<Definition, "Figure"> {
  session: Session;
  controls: Controls;
}

function Bench({ session, Figure, controls }: BenchProps): ReactNode {
  usePlayback(session);
  return (
    <SessionContext value={session}>
      {(controls.has("inputs") || controls.has("verdict")) && (
        <div className="exhibit-head">
          {controls.has("inputs") && <Inputs />}
          {controls.has("verdict") && <Verdict />}
        </div>
      )}
      {controls.has("verdict") && <Findings />}
      <Sentence isUnseen={!controls.has("sentence")} />
      {Figure === undefined ? <Stage bare={!controls.has("inputs")} /> : Figure && <Picture Figure={Figure} />}
      {(Figure === null || controls.has("timeline")) && <Timeline />}
      {controls.has("formula") && <Formula />}
      {controls.has("inspector") && <WhenSelected />}
    </SessionContext>
  );
}

function WhenSelected(): ReactNode {
  return useSessionState(({ view }) => view.select) ? <Inspector /> : null;
}
