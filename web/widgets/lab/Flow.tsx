import { memo, type ReactNode, useEffect, useRef, useState } from "react";
import type { FlowLayout, FlowNode } from "../../engine/lab/flow-layout";
import { count, plural } from "../../engine/notation";
import { sameProps } from "../ui/same-props";
import { useLab, useLabState } from "./context";
import type { Picture } from "./lab";

/** The picture shrinks to fit, but no further than stays readable. */
const SCALES = { least: 0.72, most: 1.35 };

const holds = ({ first, last }: FlowNode, operation: number | undefined): boolean =>
  operation !== undefined && first <= operation && operation <= last;

export function Flow({ picture: { graph, review } }: { picture: Picture }): ReactNode {
  const lab = useLab();
  const [drawn, setDrawn] = useState<Pick<Props, "graph" | "layout">>();
  const nodes = drawn?.graph === graph ? drawn.layout.nodes : undefined;
  const wanted = useLabState(({ selection }) =>
    nodes && (!selection || nodes.some((node) => holds(node, selection.operation)))
      ? undefined
      : (selection?.operation ?? 0),
  );
  useEffect(() => {
    if (wanted === undefined) return;
    let isCurrent = true;
    void lab
      .attempt(() => lab.ask<FlowLayout>((engine) => engine.layOutFlow(graph, wanted)))
      .then((layout) => {
        if (layout && isCurrent) setDrawn({ graph, layout });
        lab.store.setState({ hasFlow: true });
      });
    return () => {
      isCurrent = false;
    };
  }, [lab, graph, wanted]);
  const broken = review.bars.flatMap(({ hazard, operation }) => (hazard && nodes ? [operation] : []));
  return drawn && <Drawing {...drawn} broken={broken} />;
}

interface Props extends Pick<Picture, "graph"> {
  layout: FlowLayout;
  broken: number[];
}

const Drawing = memo(function Drawing({ graph, layout, broken }: Props): ReactNode {
  const { store } = useLab();
  const selected = useLabState(({ selection }) => selection?.operation);
  const hover = useLabState((state) => state.hover);
  const { width, height, nodes, edges, from, total } = layout;
  const products = graph.formula.operations.filter(({ operator }) => operator === "multiply").length;
  const rem = (pixels: number): string => `${pixels / 16}rem`;

  const scroller = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the selected node is brought into view
  useEffect(() => {
    const node = scroller.current?.querySelector("[data-selected]")?.getBoundingClientRect();
    const frame = node && scroller.current?.getBoundingClientRect();
    if (!frame || !node) return;
    const beyond = (before: number, after: number): number => Math.min(0, before) + Math.max(0, after);
    scroller.current?.scrollBy(
      beyond(node.left - frame.left, node.right - frame.right),
      beyond(node.top - frame.top, node.bottom - frame.bottom),
    );
  }, [selected, layout]);

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section ref={scroller} className="flow-graph" tabIndex={0} aria-label="Data-flow graph">
        <svg
          viewBox={`0 0 ${width} ${height}`}
          role="img"
          aria-label={`${plural(total, "operation")} and the values that pass between them. The formula says the same in words.`}
          style={{
            minWidth: rem(width * SCALES.least),
            minHeight: rem(height * SCALES.least),
            maxWidth: rem(width * SCALES.most),
            maxHeight: rem(height * SCALES.most),
          }}
        >
          {edges.map(({ from, to, path, isCritical }) => (
            <path
              key={`${from.first} ${to.first}`}
              d={path}
              data-critical={isCritical || undefined}
              data-near={holds(from, selected) || holds(to, selected) || undefined}
            />
          ))}
          {nodes.map((node) => (
            <g
              key={node.first}
              transform={`translate(${node.x} ${node.y})`}
              data-part={`${node.isProduct ? "products" : "sums"}${node.isCritical ? " critical" : ""} ${node.name}`}
              data-tone={node.isProduct ? "multiplier" : "adder"}
              data-critical={node.isCritical || undefined}
              data-selected={holds(node, selected) || undefined}
              data-marked={holds(node, hover) || undefined}
              data-broken={broken.some((operation) => holds(node, operation)) || undefined}
              onPointerDown={() => store.setState({ selection: { operation: node.last, isCopy: false } })}
              onPointerEnter={() => store.setState({ hover: node.last })}
              onPointerLeave={() => store.setState({ hover: undefined })}
            >
              <rect
                x={-node.width / 2}
                y={-node.height / 2}
                width={node.width}
                height={node.height}
                rx={node.isProduct ? 4 : 14}
              />
              <text y="-2">{node.name}</text>
              <text y="11">{node.detail}</text>
            </g>
          ))}
        </svg>
      </section>
      <p className="caption flow-key">
        <span data-tone="multiplier">{plural(products, "product")}</span>
        <span data-tone="adder">{plural(graph.formula.operations.length - products, "sum")}</span>
        <span data-critical>critical path, {plural(graph.criticalPath, "cycle")}</span>
        {total > nodes.length &&
          `Showing ${count(from + 1)} to ${count(from + nodes.length)} of ${count(total)}; the view follows the selection.`}
      </p>
    </>
  );
}, sameProps);
