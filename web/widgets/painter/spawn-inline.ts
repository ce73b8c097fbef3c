// Stands in for `spawn.ts` in the portable bundle, which would otherwise hold React, its fonts and every machine twice.
export const spawn = (): Worker | undefined => undefined;
