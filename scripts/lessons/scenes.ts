// Groups a lesson's blocks into scenes: a figure with the text that it stays beside on a wide screen.
import type { Root, RootContent } from "mdast";
import { visit } from "unist-util-visit";
import { attribute, isTag, type Tag } from "./source.ts";

const is = (node: RootContent | undefined, ...names: string[]): node is Tag =>
  node !== undefined && isTag(node) && names.includes(node.name ?? "");

const isHeading = (node: RootContent | undefined): boolean => node?.type === "heading";

function cuedBy(node: RootContent): (string | undefined)[] {
  const figures: (string | undefined)[] = [];
  visit(node, (inner) => void (is(inner, "Cue") && figures.push(attribute(inner, "figure"))));
  return figures;
}

/** How many of the blocks before a figure lead up to it. A question does not: the figure may answer it. */
function leadIn(blocks: RootContent[], id: string | undefined): number {
  const stop = blocks.findLastIndex(
    (node) => is(node, "Figure", "Question", "Exercise", "Goals") || cuedBy(node).some((figure) => figure !== id),
  );
  const free = blocks.slice(stop + 1);
  if (stop < 0) return free.length;
  const first = free.findIndex((node) => isHeading(node) || cuedBy(node).length > 0);
  return (
    free.length -
    (first < 0
      ? Math.max(
          0,
          free.findLastIndex((node) => node.type === "paragraph"),
        )
      : first)
  );
}

/** Whether the blocks that follow go on pointing at the scene's figure. */
function carriesOn(blocks: RootContent[], following: RootContent[]): boolean {
  const figure = blocks.find((node) => is(node, "Figure"));
  const end = following.findIndex((node) => is(node, "Figure") || isHeading(node));
  const cued = following.slice(0, end < 0 ? undefined : end).flatMap(cuedBy);
  return figure !== undefined && cued.includes(attribute(figure, "id"));
}

const box = (className: string, children: RootContent[]): RootContent =>
  ({
    type: "mdxJsxFlowElement",
    name: "div",
    attributes: [{ type: "mdxJsxAttribute", name: "className", value: className }],
    children,
  }) as Tag;

/** So that a long lesson is not drawn in one task. */
const inTurn = (child: RootContent): RootContent =>
  ({ type: "mdxJsxFlowElement", name: "InTurn", attributes: [], children: [child] }) as Tag;

function scene(blocks: RootContent[]): RootContent {
  const place = blocks.findIndex((node) => is(node, "Figure"));
  const figure = blocks[place];
  if (!figure) return box("flow", blocks);
  return box("scene", [box("flow", blocks.slice(0, place)), figure, box("flow", blocks.slice(place + 1))]);
}

/** `illustrated` names the exercises that have a figure of their own, and so need the whole width. */
export function arrangeScenes(tree: Root, illustrated: string[]): void {
  const arranged: RootContent[] = [];
  let open: RootContent[] = [];
  const close = (): void => {
    if (open.length > 0) arranged.push(inTurn(scene(open)));
    open = [];
  };
  for (const [place, node] of tree.children.entries()) {
    if (node.type === "yaml" || (node.type === "text" && !node.value)) continue;
    if (is(node, "Exercise") && illustrated.includes(attribute(node, "name") ?? "")) {
      close();
      arranged.push(node);
      continue;
    }
    if (is(node, "Figure")) {
      const lead = open.splice(open.length - leadIn(open, attribute(node, "id")));
      close();
      open = lead;
    } else if ((node.type === "heading" && node.depth === 2) || is(node, "Recap")) {
      if (!carriesOn(open, tree.children.slice(place + 1))) close();
    }
    open.push(node);
  }
  close();
  tree.children = arranged;
}
