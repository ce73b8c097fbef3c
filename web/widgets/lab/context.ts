import { createContext, use } from "react";
import { useStore } from "zustand";
import type { Lab, LabState, Picture } from "./lab";
import type { Solving, SolvingState } from "./solving";

export const LabContext = createContext<Solving | undefined>(undefined);

export function useSolving(): Solving {
  const solving = use(LabContext);
  if (!solving) throw new Error("This component belongs inside a LabContext");
  return solving;
}

export const useLab = (): Lab => useSolving().lab;
export const useLabState = <T>(select: (state: LabState) => T): T => useStore(useLab().store, select);
export const useSolvingState = <T>(select: (state: SolvingState) => T): T => useStore(useSolving().store, select);
export const useToldPicture = (): Picture | undefined => useStore(useLab().told);
