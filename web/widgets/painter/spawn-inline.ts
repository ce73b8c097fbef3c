// Stands in for `spawn.ts` in the portable bundle, which would otherwise hold React, the fonts and every machine twice.
export function spawn(): Worker {
  throw new Error("The portable bundle has no painter.");
}
