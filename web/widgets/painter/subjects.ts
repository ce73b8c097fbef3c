import type { Subject } from "./subject";

/** All that the painter can draw. Each module makes a `Subject` from the code that the page draws with. */
export const SUBJECTS = {
  figure: () => import("../workbench/figure-subject"),
  timeline: () => import("../timeline/timeline-subject"),
  floor: () => import("../multicore/floor-subject"),
};

export type SubjectName = keyof typeof SUBJECTS;

export type PropsOf<Name extends SubjectName> =
  Awaited<ReturnType<(typeof SUBJECTS)[Name]>> extends { default(): Subject<infer Props> } ? Props : never;
