// What the schedule lab's widgets share.
import type { ReactNode } from "react";
import { createStore, type StoreApi } from "zustand";
import { EXAMPLES } from "../../../engine/lab/examples";
import { DEFAULT_SETTINGS, MACHINES, MEMORIES } from "../../../engine/lab/settings";
import { type Controls, type Exhibit, NOT_READY, type Status, type Widget } from "../../exhibit/widget";
import { splitQuery } from "../../session/link";
import { type Parameters, readValues, type Values } from "../../session/parameters";
import { LabContext, useLabState, useToldPicture } from "../context";
import { Lab, type Picture } from "../lab";
import { readLink, writeLink } from "../link";
import { Solving } from "../solving";
import { NEW_WORK } from "../work";
import "../../workbench/workbench.css";
import "../lab.css";
import "../charts.css";
import "./lab-widgets.css";

const FROM_THE_LAB = { accepts: "as the lab's links have it", fallback: undefined };

const SETTINGS: Record<keyof typeof DEFAULT_SETTINGS, [about: string, accepts: string]> = {
  machine: ["Whose timing holds", MACHINES.join(", ")],
  curve: ["The field", "a curve's name"],
  multipliers: ["Multipliers", "1 to 8"],
  mulCycles: ["Cycles of a product", "a whole number"],
  mulInterval: ["Cycles until a multiplier takes the next product", "a whole number"],
  addCycles: ["Cycles of a sum", "a whole number"],
  memory: ["The memory model", MEMORIES.join(", ")],
  loadCycles: ["Cycles to load from a central memory", "a whole number"],
  storeCycles: ["Cycles to store there", "a whole number"],
};

export const LAB_PARAMETERS: Widget["parameters"] = {
  example: { about: "A built-in formula", accepts: EXAMPLES.map(({ id }) => id).join(", "), fallback: EXAMPLES[0]?.id },
  formula: { about: "A formula of your own", accepts: "up to 500 operations", fallback: undefined },
  ...Object.fromEntries(
    Object.entries(SETTINGS).map(([name, [about, accepts]]) => [
      name,
      { about, accepts, fallback: DEFAULT_SETTINGS[name as keyof typeof SETTINGS] },
    ]),
  ),
  starts: { ...FROM_THE_LAB, about: "When each operation starts" },
  units: { ...FROM_THE_LAB, about: "The multiplier of each product" },
  copies: { ...FROM_THE_LAB, about: "Copies between banks" },
};

export interface LabShow<P extends Parameters> extends Exhibit {
  status: StoreApi<Status & { values: Values<P> }>;
  solving: Solving;
}

/** A lab with no page round it. `parameters` are the widget's own, beside those of the lab's links. */
export function labExhibit<P extends Parameters>(
  parameters: P,
  draw: (picture: Picture, controls: Controls) => ReactNode,
): LabShow<P> {
  const solving = new Solving(new Lab());
  const { lab } = solving;
  const status = createStore(() => ({ ...NOT_READY, values: readValues(parameters, "").values }));
  let own = "";
  lab.store.subscribe(({ failure }) => status.setState({ failure }));
  return {
    status,
    solving,
    picture: (controls) => (
      <LabContext value={solving}>
        <Framed draw={draw} controls={controls} />
      </LabContext>
    ),
    open(query) {
      const [mine, labs] = splitQuery(query, Object.keys(parameters));
      const { values, damage } = readValues(parameters, mine);
      const reading = readLink(labs);
      own = mine;
      lab.store.setState({ failure: undefined, notice: undefined });
      status.setState({ values, damage: "damage" in reading ? [...damage, reading.damage] : damage });
      const work = "work" in reading ? reading.work : NEW_WORK;
      const { picture, past } = lab.state;
      const last = past.at(-1);
      // Undo survives a cue that shows another schedule, and takes back a reset.
      if (!picture) lab.begin(work);
      else if (last && writeLink(last) === writeLink(work)) lab.undo();
      else lab.replace(work);
    },
    query: () => [writeLink(lab.saved), own].filter(Boolean).join("&"),
    fullPage: () => `/schedule?${writeLink(lab.saved)}`,
    play() {},
    pause() {},
    seek() {},
    close: () => solving.close(),
  };
}

function Framed({
  draw,
  controls,
}: {
  draw(picture: Picture, controls: Controls): ReactNode;
  controls: Controls;
}): ReactNode {
  const picture = useToldPicture();
  const trouble = useLabState(({ problems, notice }) => problems[0]?.message ?? notice);
  return (
    <div className="lab lab-widget">
      {picture && draw(picture, controls)}
      {trouble && (!picture || !controls.has("formula")) && (
        <p className="problem" role="alert">
          {trouble}
        </p>
      )}
    </div>
  );
}

/** Ready as soon as the lab has what it draws, or the engine has refused the work. */
export function readyWith<P extends Parameters>(part: "picture" | "hasFlow", exhibit: LabShow<P>): LabShow<P> {
  exhibit.solving.lab.store.subscribe((state) =>
    exhibit.status.setState({ ready: Boolean(state[part]) || state.problems.length > 0 }),
  );
  return exhibit;
}
