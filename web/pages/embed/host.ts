// An embed's conversation with the page that holds it.
import * as v from "valibot";
import type { Show } from "../../widgets/exhibit/show";
import { NOT_READY, type Status } from "../../widgets/exhibit/widget";
import { useOpening } from "../../widgets/ui/turns";
import type { Command, Notice } from "./protocol";

const CommandSchema: v.GenericSchema<unknown, Command> = v.variant("ladderscope", [
  v.object({ ladderscope: v.picklist(["play", "pause", "status"]) }),
  v.object({ ladderscope: v.literal("seek"), cycle: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) }),
  v.object({ ladderscope: v.literal("visible"), visible: v.boolean() }),
]);

/** What reveal.js posts to the frames of a slide. */
const SLIDE_MESSAGES = new Map<unknown, boolean>([
  ["slide:start", true],
  ["slide:stop", false],
]);

/** To any origin: a sandboxed or file page has none, and the host knows the inputs already. */
export function tell(notice: Notice): void {
  if (parent !== window) parent.postMessage(notice, "*");
}

let lastHeight: number | undefined;

export function tellHeight(height: number): void {
  if (height === lastHeight || parent === window) return;
  lastHeight = height;
  tell({ ladderscope: "height", height });
  // Canvas LMS strips scripts from its pages, but resizes a frame on this message.
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
}

function tellChanges(show: Show, now: Status, before: Status): void {
  const trouble = (status: Status): string => status.failure ?? [...show.damage, ...status.damage].join(" ");
  const position = { cycle: now.cycle, playing: now.playing };
  const isNew = now.ready && !before.ready;
  if (isNew) tell({ ladderscope: "ready", widget: show.id, title: show.widget.title, cycles: now.last, ...position });
  if (trouble(now) && (isNew || trouble(now) !== trouble(before)))
    tell({ ladderscope: "error", message: trouble(now) });
  if (isNew || (now.ready && (now.cycle !== before.cycle || now.playing !== before.playing))) {
    tell({ ladderscope: "cycle", ...position });
  }
  if (now.solved && !before.solved) tell({ ladderscope: "solved", widget: show.id, query: show.exhibit.query() });
}

/** Listens from the start, so that a command which comes before the widget is ready is kept for it. */
export class Host {
  #show: Show | undefined;
  #told = NOT_READY;
  readonly #waiting = new Map<"seek" | "play", Command>();

  constructor(private readonly onStage: (isOnStage: boolean) => void) {}

  listen(): () => void {
    const receive = ({ source, data }: MessageEvent): void => {
      if (source !== parent) return;
      const visible = SLIDE_MESSAGES.get(data);
      const parsed = v.safeParse(CommandSchema, visible === undefined ? data : { ladderscope: "visible", visible });
      if (parsed.success) this.#obey(parsed.output);
      else if (data?.ladderscope !== undefined && parent !== window) {
        tell({
          ladderscope: "error",
          message: `A message was not understood. ${parsed.issues[0].message.slice(0, 200)}`,
        });
      }
    };
    addEventListener("message", receive);
    return () => removeEventListener("message", receive);
  }

  attend(show: Show): () => void {
    this.#show = show;
    this.#told = NOT_READY;
    this.#report();
    // Once a task, so that the host never hears of a cycle that a loop has already taken back.
    const report = (): void => queueMicrotask(() => this.#report());
    const stops = [show.exhibit.status.subscribe(report), useOpening.subscribe(report)];
    return () => {
      for (const stop of stops) stop();
    };
  }

  #report(): void {
    const show = this.#show;
    if (!show) return;
    if (show.status.ready) {
      const commands = [...this.#waiting.values()];
      this.#waiting.clear();
      for (const command of commands) this.#obey(command);
    }
    // To the host, ready means drawn.
    const status = { ...show.status, ready: show.status.ready && !useOpening.getState().isOpening };
    tellChanges(show, status, this.#told);
    this.#told = status;
  }

  #obey(command: Command): void {
    const show = this.#show;
    if (command.ladderscope === "visible") this.onStage(command.visible);
    else if (command.ladderscope === "status") {
      if (lastHeight) tell({ ladderscope: "height", height: lastHeight });
      this.#told = NOT_READY;
      this.#report();
    } else if (!show?.status.ready) this.#waiting.set(command.ladderscope === "seek" ? "seek" : "play", command);
    else if (command.ladderscope === "seek") show.exhibit.seek(command.cycle);
    else show[command.ladderscope]();
  }
}
