import type { ReactNode } from "react";
import { useStore } from "zustand";
import { useSession } from "./context";
import type { Phrase } from "./machine";

interface Marking {
  "data-marked": true | undefined;
  onPointerEnter(): void;
  onPointerLeave(): void;
}

/** Props for anything that shows a value: pointing at one marks them all. */
export function useMarking(value: string | undefined): Marking {
  const { hover } = useSession();
  const marked = useStore(hover, (name) => value !== undefined && name === value);
  return {
    "data-marked": marked || undefined,
    onPointerEnter: () => hover.setState(value),
    onPointerLeave: () => hover.setState(undefined),
  };
}

export function Marked({ value, tone, children }: { value?: string; tone?: string; children: ReactNode }): ReactNode {
  return (
    <span className="value" data-tone={tone} {...useMarking(value)}>
      {children}
    </span>
  );
}

export function Phrases({ phrases }: { phrases: Phrase[] }): ReactNode {
  return phrases.map((phrase, position) =>
    typeof phrase === "string" ? (
      phrase
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: a phrase has no identity but its place in the sentence
      <Marked key={position} value={phrase.value} tone={phrase.tone}>
        {phrase.text}
      </Marked>
    ),
  );
}
