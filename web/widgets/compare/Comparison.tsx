import type { ComponentProps, ReactNode } from "react";
import { FIGURE_SETS } from "../../engine/compare/figures";
import type { Measurements } from "../../engine/compare/measure";
import { RIVAL_TABLES } from "../../engine/facts/rivals";
import { InTurn } from "../ui/turns";
import { Figures } from "./Figures";
import { Race, Runners } from "./Race";
import { Rivals } from "./Rivals";
import { Scroller } from "./Scroller";
import "./compare.css";

interface Props extends Omit<ComponentProps<typeof Race>, "racers"> {
  measurements: Measurements;
  hrefOf(route: string): string;
}

export function Comparison({ measurements, hrefOf, ...race }: Props): ReactNode {
  const { view, onChange } = race;
  return (
    <div className="comparison-page">
      <h2>The race</h2>
      <InTurn>
        <Race racers={measurements.racers} {...race} />
      </InTurn>
      <Scroller label="The designs in the race">
        <InTurn>
          <Runners racers={measurements.racers} />
        </InTurn>
      </Scroller>
      <h3>Why the winner is not simply the best design</h3>
      <ul className="cautions">
        <li>
          <strong>The curves differ.</strong> One core knows a single curve, whose prime makes reduction almost free,
          and computes only an x coordinate. The others take any curve and give both.
        </li>
        <li>
          <strong>The widths differ.</strong> A product’s cost grows with the square of the width, and the number of
          steps grows too, so 256 bits cost about four times as much as 160.
        </li>
        <li>
          <strong>The technologies differ.</strong> Two are FPGAs of different generations and one is a custom chip, so
          their clocks say little about the designs, and their areas have no common unit.
        </li>
        <li>
          <strong>A cycle is not a unit of work.</strong> It holds fifteen small products in one machine, one large
          product in another, and often only a memory access in the third.
        </li>
      </ul>

      <h2>The papers’ figures beside the engine’s</h2>
      <p>
        The engine’s column was measured in this browser just now. Where our model is <em>published</em>, it was built
        to the paper’s description; where it is <em>reconstructed</em>, we chose what the paper leaves open, often so as
        to meet that very figure.
      </p>
      {FIGURE_SETS.map(({ title, route, paper, figures, unmodelled }) => (
        <section key={title}>
          <h3>
            <a href={hrefOf(route)}>{title}</a>
          </h3>
          <p className="caption">{paper.citation}</p>
          <Scroller label={`Figures: ${title}`}>
            <InTurn>
              <Figures figures={figures} measurements={measurements} />
            </InTurn>
          </Scroller>
          <p className="caption">
            <strong>Published, but not simulated:</strong> {unmodelled}
          </p>
        </section>
      ))}

      <h2>The papers’ own comparisons</h2>
      <p>
        A design can buy speed with area, so papers compare the product of the two. In the plots, lower left is better.
      </p>
      {RIVAL_TABLES.map((table) => (
        <section key={table.id}>
          <h3>{table.title}</h3>
          <InTurn>
            <Rivals
              table={table}
              order={view.orders[table.id]}
              onOrder={(order) => onChange({ orders: { ...view.orders, [table.id]: order } })}
            />
          </InTurn>
        </section>
      ))}
    </div>
  );
}
