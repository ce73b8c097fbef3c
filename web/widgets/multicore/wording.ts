import { count, plural } from "../../engine/notation";
import type { CoreStage, DividerView } from "../../engine/wasm/core";
import type { Scene } from "./plant";

export const TONES: Record<CoreStage, string> = { ladder: "multiplier", queued: "adder", held: "wrap" };

/** 40000 is written 40k. */
export const brief = (value: number): string =>
  value >= 1e6 && value % 10_000 === 0 ? `${value / 1e6}M` : value >= 1000 ? `${count(value / 1000)}k` : String(value);

/** One sentence on what the whole design is doing, and why any part of it is not. */
export function narrate({ outcome: { design, measures }, snapshot }: Scene): string {
  const { cycle, cores, queue, dividers, arrived, loaded } = snapshot;
  if (cycle === 0) return "Nothing is loaded yet. The dispatcher will give each job to the next free core in turn.";
  if (cycle === measures.cycles) return `The last of ${plural(design.jobs, "result")} is out.`;
  const clause = (number: number, one: string, many: string): string[] =>
    number === 0 ? [] : [`${plural(number, "core")} ${number === 1 ? one : many}`];
  const inStage = (stage?: CoreStage): number => cores.filter((core) => core?.stage === stage).length;
  const whyIdle = loaded === design.jobs ? "no jobs are left" : "the next job has not arrived";
  const ofCores = [
    ...clause(inStage("ladder"), "runs its ladder", "run their ladders"),
    ...clause(queue.length, "waits for a divider", "wait for a divider"),
    ...clause(inStage("held"), "is held until its division ends", "are held until their divisions end"),
    ...clause(inStage(undefined), `is idle, as ${whyIdle}`, `are idle, as ${whyIdle}`),
  ];
  const jobs = dividers.flatMap((divider) => (divider ? [count(divider.job + 1)] : []));
  const ofDividers =
    jobs.length > 0
      ? `X/Z is being computed for job${jobs.length > 1 ? "s" : ""} ${jobs.join(", ")}.`
      : `No ladder has just ended, so ${dividers.length > 1 ? "the dividers rest" : "the divider rests"}.`;
  const waiting = arrived - loaded;
  const ofJobs = waiting > 0 ? ` ${plural(waiting, "job")} ${waiting === 1 ? "waits" : "wait"} for a core.` : "";
  return `${ofCores.join("; ")}. ${ofDividers}${ofJobs}`;
}

export function narrateDivider({ action: { stage, taken }, lengths }: DividerView): string {
  if (stage === "hold") return "The iterations are over and v is X/Z. It is held to meet the published cycle count.";
  if (lengths[0].at(-2) === 0) {
    return "a is 0 and b is 1, so v is already X/Z. The divider goes on, so that its time says nothing about Z.";
  }
  if (stage === "compare") {
    return taken ? "a was odd and less than b, so the pairs trade places." : "a is even or at least b: no swap.";
  }
  if (stage === "subtract") {
    return taken ? "a was odd, so b is taken from a, and v from u." : "a is already even, so nothing is subtracted.";
  }
  return taken ? "a and u are halved. u was odd or negative, so p or 2p was added first." : "a and u are halved.";
}
