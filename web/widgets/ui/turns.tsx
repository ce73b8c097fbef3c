// Drawn at once, a page would hold the main thread for many frames. So while one opens, its large parts take turns.
import { type ReactNode, startTransition, useEffect, useLayoutEffect, useState } from "react";
import { create } from "zustand";

export const useOpening = create(() => ({ isOpening: false, isWaiting: false }));

/** The first has its turn. */
const queue: (() => void)[] = [];

/** Parts whose code is on its way. They hold up no turn, but the page is not open without them. */
const awaited = new Set<object>();

const tell = (): void => useOpening.setState({ isWaiting: queue.length + awaited.size > 0 });

function join(turn: () => void): () => void {
  if (queue.push(turn) === 1) turn();
  tell();
  return () => {
    const place = queue.indexOf(turn);
    if (place < 0) return;
    queue.splice(place, 1);
    if (place === 0) queue[0]?.();
    tell();
  };
}

export function useAwaited(isAwaited: boolean): void {
  useLayoutEffect(() => {
    if (!isAwaited || !useOpening.getState().isOpening) return;
    const part = {};
    awaited.add(part);
    tell();
    return () => {
      awaited.delete(part);
      tell();
    };
  }, [isAwaited]);
}

/** Whether this component's turn has come. Once the page is open, it always has. */
export function useTurn(): boolean {
  const [isDue, setDue] = useState(() => !useOpening.getState().isOpening);
  const [ticket] = useState(() => ({ leave() {} }));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a component queues once
  useLayoutEffect(() => {
    if (isDue) return;
    ticket.leave = join(() => startTransition(() => setDue(true)));
    return ticket.leave;
  }, []);
  useEffect(() => void (isDue && ticket.leave()), [isDue, ticket]);
  return isDue;
}

export function InTurn({ children }: { children?: ReactNode }): ReactNode {
  return useTurn() && children;
}

/** Whether what is `ready` has also been drawn. */
export function useIsDrawn(ready: boolean): boolean {
  return useOpening(({ isOpening }) => ready && !isOpening);
}
