// A React renderer that keeps an SVG drawing as plain objects, since a worker has no DOM.
import type { ReactNode } from "react";
import Reconciler from "react-reconciler";
import { ConcurrentRoot, DefaultEventPriority, NoEventPriority } from "react-reconciler/constants";
import type { Look, Style } from "./looks";

export type Attributes = Record<string, string | number | boolean | undefined>;

export interface Shape {
  tag: string;
  attributes: Attributes;
  /** Its `Kind` in JSON. */
  kind: string;
  children: (Shape | Words)[];
  /** Kept by whoever draws it, until the attributes change. */
  path?: Path2D;
  look?: Look;
  outerLook?: Look;
  /** The last that was known. */
  style?: Style;
}

export interface Words {
  tag?: undefined;
  text: string;
}

/** Names such as `data-select` tell one element from its like, and no rule of the stylesheets reads them. */
const STYLING = /^(className$|aria-pressed$|data-(?!select$|signal$|part$)|font|textAnchor$|fill|stroke)/;

const nameInMarkup = (name: string): string =>
  name === "className" ? "class" : name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

function kindOf(tag: string, attributes: Attributes): string {
  const styling = Object.keys(attributes).filter((name) => STYLING.test(name) && attributes[name] !== undefined);
  return JSON.stringify([tag, styling.map((name) => [nameInMarkup(name), String(attributes[name])])]);
}

function remove({ children }: Shape, child: Shape | Words): void {
  const index = children.indexOf(child);
  if (index >= 0) children.splice(index, 1);
}

function insert(parent: Shape, child: Shape | Words, before?: Shape | Words): void {
  remove(parent, child);
  parent.children.splice(before ? parent.children.indexOf(before) : parent.children.length, 0, child);
}

const create = (tag: string, attributes: Attributes): Shape => ({
  tag,
  attributes,
  kind: kindOf(tag, attributes),
  children: [],
});

const nothing = (): null => null;
const no = (): boolean => false;
const NO_CONTEXT = {};
let priority: number = NoEventPriority;

// Drawings do not suspend, hydrate or hold forms, so most of what a renderer may offer is left out.
const reconciler = Reconciler({
  supportsMutation: true,
  isPrimaryRenderer: true,
  supportsMicrotasks: true,
  scheduleMicrotask: queueMicrotask,
  noTimeout: -1,
  createInstance: create,
  createTextInstance: (text: string): Words => ({ text }),
  commitUpdate(shape: Shape, tag: string, _: Attributes, attributes: Attributes): void {
    Object.assign(shape, { attributes, kind: kindOf(tag, attributes), path: undefined, look: undefined });
  },
  commitTextUpdate(words: Words, _: string, text: string): void {
    words.text = text;
  },
  appendInitialChild: insert,
  appendChild: insert,
  appendChildToContainer: insert,
  insertBefore: insert,
  insertInContainerBefore: insert,
  removeChild: remove,
  removeChildFromContainer: remove,
  getRootHostContext: () => NO_CONTEXT,
  getChildHostContext: () => NO_CONTEXT,
  getCurrentUpdatePriority: () => priority,
  setCurrentUpdatePriority(next: number): void {
    priority = next;
  },
  resolveUpdatePriority: () => priority || DefaultEventPriority,
  resolveEventTimeStamp: () => performance.now(),
  resolveEventType: nothing,
  trackSchedulerEvent: nothing,
  clearContainer: nothing,
  prepareForCommit: nothing,
  resetAfterCommit: nothing,
  detachDeletedInstance: nothing,
  finalizeInitialChildren: no,
  shouldSetTextContent: no,
  shouldAttemptEagerTransition: no,
  maySuspendCommit: no,
  maySuspendCommitOnUpdate: no,
  maySuspendCommitInSyncRender: no,
} as unknown as Parameters<typeof Reconciler>[0]);

/** Gives a function that renders at once, and returns the outermost shape. */
export function createShapeRoot(): (drawing: ReactNode) => Shape {
  const holder = create("root", {});
  let failure: unknown;
  const fail = (error: unknown): void => {
    failure = error;
  };
  const root = reconciler.createContainer(
    holder,
    ConcurrentRoot,
    null,
    false,
    null,
    "",
    fail,
    fail,
    fail,
    () => {},
    null,
  );
  return (drawing) => {
    reconciler.updateContainerSync(drawing, root);
    reconciler.flushSyncWork();
    if (failure) throw failure;
    return holder.children[0] as Shape;
  };
}
