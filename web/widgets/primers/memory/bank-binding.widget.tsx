import { type ReactNode, useId } from "react";
import { barEquation, operationOf } from "../../../engine/lab/naming";
import type { Examined } from "../../../engine/lab/service";
import { listed } from "../../../engine/notation";
import { type FigureProps, figureWidget } from "../../exhibit/figure-widget";
import { Told } from "../../exhibit/parts";
import { toneOfBar } from "../../lab/wording";
import { matching } from "../../session/parameters";
import { Lanes } from "../scheduling/Lanes";
import { labRoute, packed } from "../scheduling/solved";
import { bankedSheet, bindingPlan, CROSSED } from "./designs";
import "./memory.css";

const BANKS = [0, 1];
const LINE = String.raw`[a-z]=[a-z][*+\-][a-z]`;

const parameters = {
  formula: matching(
    "The formula",
    CROSSED.formula,
    new RegExp(`^${LINE}(;${LINE}){0,15}$`),
    "up to 16 lines such as e=a*b or s=e-f, with semicolons",
  ),
  units: matching("The multiplier of each line", CROSSED.units, /^[01]{0,16}$/, "a 0 or a 1 for each line"),
};

function Figure({ values, set, loaded, width }: FigureProps<typeof parameters, Examined>): ReactNode {
  const group = useId();
  const { graph, plan, review } = loaded;
  const { units } = bindingPlan(values.formula, values.units);
  const copied = plan.copies.map(({ product }) => operationOf(graph, { operation: product }).target);
  return (
    <div className="bank-binding">
      <table>
        <thead>
          <tr>
            <th scope="col">Operation</th>
            {BANKS.map((bank) => (
              <th key={bank} scope="col" data-part={`bank${bank + 1}`}>
                Bank {bank + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {review.bars
            .filter(({ isCopy }) => !isCopy)
            .map((bar) => {
              const { target } = operationOf(graph, bar);
              const isCopied = plan.copies.some(({ product }) => product === bar.operation);
              return (
                <tr key={bar.operation} data-tone={toneOfBar(bar)} data-part={target}>
                  <th scope="row">{barEquation(graph, bar)}</th>
                  {BANKS.map((bank) => {
                    const isHome = units[bar.operation] === bank;
                    const state = isHome ? "made here" : isCopied ? "copied in" : "stale";
                    return (
                      <td key={bank}>
                        {bar.multiplier === undefined ? (
                          <span data-state="sum">from the adder</span>
                        ) : (
                          <label data-state={state}>
                            <input
                              type="radio"
                              name={`${group}${bar.operation}`}
                              aria-label={`${target} on multiplier ${bank + 1}: ${state}`}
                              checked={isHome}
                              onChange={() => set({ units: units.with(bar.operation, bank).join("") })}
                            />
                            {state}
                          </label>
                        )}
                      </td>
                    );
                  })}
                </tr>
              );
            })}
        </tbody>
      </table>
      <Lanes schedule={loaded} width={width} span={Math.max(review.cycles, 4 * graph.latencies.length + 12)} />
      <Told>
        <strong>{review.cycles} cycles.</strong>{" "}
        {copied.length > 0
          ? `The adder must copy ${listed(copied)} to the other bank.`
          : "Every product finds its operands in its own bank, so nothing is copied."}
      </Told>
    </div>
  );
}

export default figureWidget({
  title: "Binding products to banks",
  about: "Choose the multiplier of each product, and see what the adder must copy between the banks.",
  height: 418,
  parameters,
  parts: ["bank1", "bank2", "copies", "adder", ..."efghstv"],
  load: ({ formula, units }) => packed(bankedSheet(formula), bindingPlan(formula, units)),
  fullPage: ({ formula }, _, loaded) => labRoute({ ...bankedSheet(formula), plan: loaded?.plan }),
  Figure,
});
