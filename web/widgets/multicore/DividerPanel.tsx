import { memo, type ReactNode } from "react";
import { count, glimpse } from "../../engine/notation";
import type { DividerStage, DividerView } from "../../engine/wasm/core";
import { IconButton } from "../ui/IconButton";
import { Segmented } from "../ui/Segmented";
import { Bits } from "./parts";
import { type Scene, usePlant, usePlantState, useToldScene } from "./plant";
import { narrateDivider } from "./wording";

const LINES: [DividerStage, string][] = [
  ["compare", "if a odd, a < b: a ⇄ b, u ⇄ v"],
  ["subtract", "if a odd: a ← a − b, u ← u − v"],
  ["halve", "a ← a/2, u ← u/2 mod p"],
];
const REGISTERS = { a: "Z", b: "p", u: "X", v: "0" };
const WIDTH = 340;

export const DividerPanel = memo(function DividerPanel(): ReactNode {
  const scene = useToldScene();
  return scene && <Panel {...scene} />;
});

function Panel({ outcome, snapshot }: Scene): ReactNode {
  const plant = usePlant();
  const index =
    Math.min(
      usePlantState(({ view }) => view.divider),
      snapshot.dividers.length,
    ) - 1;
  const divider = snapshot.dividers[index];
  const step = (cycles: number) => (): void => plant.goTo(plant.view.cycle + cycles);
  const nextDivision = (): void => {
    const own = outcome.passages.filter((passage) => passage.divider === index);
    const next = own.find(({ handed }) => handed >= plant.view.cycle) ?? own[0];
    if (next) plant.goTo(next.handed + 1);
  };
  return (
    <section className="divider" data-tone="wrap" aria-label="Inside the divider">
      <header>
        <h2>Inside the divider</h2>
        {snapshot.dividers.length > 1 && (
          <Segmented
            label="Divider"
            options={snapshot.dividers.map((_, other) => String(other + 1))}
            value={String(index + 1)}
            onChange={(number) => plant.change({ divider: Number(number) })}
          />
        )}
      </header>
      <p className="caption">
        {divider
          ? `Job ${count(divider.job + 1)} · iteration ${divider.action.iteration} of ${divider.iterations} · cycle ${count(divider.cycles)} of ${count(outcome.measures.dividerCycles)}`
          : "No job"}
      </p>
      <ol className="euclid">
        {LINES.map(([stage, line]) => (
          <li key={stage} aria-current={divider?.action.stage === stage ? "step" : undefined}>
            <span>{stage}</span>
            <code>{line}</code>
          </li>
        ))}
      </ol>
      <Registers divider={divider} />
      <p className="telling">
        {divider
          ? narrateDivider(divider)
          : "It rests until a core ends its ladder. It then shrinks a and b to 0 and 1, which turns v into X/Z."}
      </p>
      <div className="steps" data-unpictured>
        <IconButton icon="back" label="Back one iteration" onClick={step(-LINES.length)} />
        iteration
        <IconButton icon="forward" label="Forward one iteration" onClick={step(LINES.length)} />
        <IconButton icon="back" label="Back one cycle" onClick={step(-1)} />
        cycle
        <IconButton icon="forward" label="Forward one cycle" onClick={step(1)} />
        <button type="button" onClick={nextDivision}>
          Next division
        </button>
      </div>
    </section>
  );
}

function Registers({ divider }: { divider: DividerView | undefined }): ReactNode {
  const [left, top, height] = [16, 96, 56];
  const curve = (register: 0 | 1): string | undefined =>
    divider?.lengths[register].map((bits, done) => `${done},${bits}`).join(" ");
  return (
    <svg
      className="schematic"
      viewBox={`0 0 ${WIDTH} ${top + height + 15}`}
      role="img"
      aria-label="The divider’s registers"
    >
      {Object.entries(REGISTERS).map(([name, start], row) => {
        const hex = divider?.registers[row];
        return (
          <g key={name} transform={`translate(0 ${22 * row})`}>
            <title>{hex}</title>
            <text className="mono tally" y={13}>
              {name}
            </text>
            <Bits hex={hex ?? "0"} x={left} y={1} width={256} height={16} />
            <text className="mono" x={WIDTH} y={13} textAnchor="end" data-register={name}>
              {hex ? glimpse(BigInt(`0x${hex}`)) : `from ${start}`}
            </text>
          </g>
        );
      })}
      <path className="rule" d={`M${left} ${top}v${height}H${WIDTH}`} />
      <g
        transform={`translate(${left} ${top + height}) scale(${(WIDTH - left) / (divider?.iterations || 1)} ${-height / 256})`}
      >
        <polyline className="length other" points={curve(1)} />
        <polyline className="length" points={curve(0)} />
      </g>
      <text className="note" x={WIDTH} y={top + 10} textAnchor="end">
        bits in <tspan className="of-a">a</tspan> and in <tspan className="of-b">b</tspan>
      </text>
      <text className="note" x={WIDTH} y={top + height + 12} textAnchor="end">
        iterations →
      </text>
    </svg>
  );
}
