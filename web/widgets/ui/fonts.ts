import inter from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url";
import mono from "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?url";

/** For what is drawn out of the stylesheet's reach: exported pictures, and the painter's. */
export const FONTS = { Inter: inter, "JetBrains Mono": mono };
