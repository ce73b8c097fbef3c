import { memo, type ReactNode, useEffect } from "react";
import { useStore } from "zustand";
import { count } from "../../engine/notation";
import { Icon, IconButton } from "../ui/IconButton";
import { isModified, isTaken, keyName } from "../ui/keyboard";
import { NumberField } from "../ui/NumberField";
import { SPANS, SPEEDS } from "./link";
import { type Plant, type Scene, usePlant, usePlantState } from "./plant";

const stepBy = (cycles: number) => (plant: Plant) => plant.goTo(plant.view.cycle + cycles);

export const PLANT_KEYS: { does: string; keys: Record<string, (plant: Plant) => void> }[] = [
  { does: "Play or pause", keys: { Space: (plant) => plant.togglePlay() } },
  { does: "Step by cycle", keys: { "←": stepBy(-1), "→": stepBy(1) } },
  { does: "Step by 100 cycles", keys: { "Shift ←": stepBy(-100), "Shift →": stepBy(100) } },
];

/** Space and the arrows work wherever the focused control has no use for them. */
function listenForKeys(plant: Plant): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const key = keyName(event);
    const action = PLANT_KEYS.find(({ keys }) => Object.hasOwn(keys, key))?.keys[key];
    if (!action || isModified(event) || isTaken(event.target as Element, key)) return;
    event.preventDefault();
    action(plant);
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}

export const Playback = memo(function Playback({ outcome: { passages, measures } }: Pick<Scene, "outcome">): ReactNode {
  const plant = usePlant();
  const playing = usePlantState((state) => state.playing);
  const span = usePlantState(({ view }) => view.span);
  const told = useStore(plant.toldCycle);
  useEffect(() => listenForKeys(plant), [plant]);
  const toEvent = (direction: 1 | -1) => (): void => {
    const { cycle } = plant.view;
    // The first cycle of each stage, which is where it shows.
    const starts = passages.flatMap(({ loaded, laddered, handed, done }) => [loaded, laddered, handed, done]);
    const distances = starts.map((start) => direction * (start + 1 - cycle)).filter((distance) => distance > 0);
    plant.goTo(cycle + direction * distances.reduce((one, other) => Math.min(one, other), Infinity));
  };
  const zoom = (by: number) => (): void => plant.change({ span: SPANS[SPANS.indexOf(span) + by] ?? span });
  return (
    <section className="playback" aria-label="Playback">
      <div className="group">
        <IconButton icon="first" label="Go to the start" onClick={() => plant.goTo(0)} />
        <IconButton icon="back" label="Previous event" onClick={toEvent(-1)} />
        <button type="button" className="primary play" onClick={() => plant.togglePlay()}>
          <Icon name={playing ? "pause" : "play"} />
          {playing ? "Pause" : "Play"}
        </button>
        <IconButton icon="forward" label="Next event" onClick={toEvent(1)} />
        <IconButton icon="last" label="Go to the end" onClick={() => plant.goTo(Infinity)} />
      </div>
      <SpeedChoice />
      <div className="group">
        <span className="caption">Zoom</span>
        <IconButton icon="minus" label="Zoom out" onClick={zoom(1)} />
        <IconButton icon="plus" label="Zoom in" onClick={zoom(-1)} />
      </div>
      <Position last={measures.cycles} />
      <div className="group now" onFocusCapture={() => plant.pause()}>
        <NumberField label="cycle" value={told} most={measures.cycles} onChange={(to = 0) => plant.goTo(to)} />
        <span>of {count(measures.cycles)} at 100 MHz</span>
      </div>
    </section>
  );
});

function Position({ last }: { last: number }): ReactNode {
  const plant = usePlant();
  const told = useStore(plant.toldCycle);
  // Moving the thumb lays the page out, so only a hand moves it in every frame.
  const cycle = usePlantState(({ view, playing }) => (playing ? told : view.cycle));
  return (
    <input
      type="range"
      aria-label="Position in the run"
      max={last}
      value={cycle}
      onChange={({ target }) => plant.goTo(target.valueAsNumber)}
    />
  );
}

export function SpeedChoice(): ReactNode {
  const plant = usePlant();
  const speed = usePlantState(({ view }) => view.speed);
  return (
    <select aria-label="Speed" value={speed} onChange={({ target }) => plant.change({ speed: Number(target.value) })}>
      {SPEEDS.map((option) => (
        <option key={option} value={option}>
          {count(option)} cycles/s
        </option>
      ))}
    </select>
  );
}
