import { curve25519 } from "./curve25519";
import { parallelMemory } from "./parallel-memory";
import { radix64 } from "./radix64";
import type { MachineView } from "./session/machine";

export const MACHINES: MachineView[] = [curve25519, radix64, parallelMemory];

export function machineNamed(name: string): MachineView {
  const machine = MACHINES.find(({ id }) => id === name);
  if (!machine) throw new Error(`No machine is named ${name}`);
  return machine;
}
