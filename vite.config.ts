import { resolve } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { lessons } from "./scripts/lessons/plugin.ts";
import { hosting } from "./scripts/site/hosting.ts";

/** The API and the command line. Library builds carry the WebAssembly inside the script. */
const library: UserConfig = {
  publicDir: false,
  build: {
    outDir: "dist/lib",
    minify: false,
    lib: {
      entry: { index: "web/engine/index.ts", cli: "web/entries/cli.ts", course: "web/entries/course.ts" },
      formats: ["es"],
    },
    rolldownOptions: { external: [/^node:/, /^@noble\//, "sirv"] },
  },
  plugins: [lessons()],
};

/** What the app's code needs, both as modules and as the portable bundle. */
const appPlugins = () => [lessons(), react()];

/**
 * Left alone, the code of a machine's embed falls into forty small files, which compress badly. A group also takes what
 * its modules import, unless an earlier group has.
 */
const GROUPS = [
  {
    name: "frame",
    test: /react-dom|web\/pages\/(ready|route|first-frame)|exhibit\/(ShowFrame|use-show)|ui\/(hooks|Segmented|Dialog)/,
  },
  { name: "connection", test: /worker\/client/ },
  // D3's index would otherwise bring its colours into the next group, which wants only `interpolateZoom`.
  { name: "interpolate", test: /d3-interpolate\/src\/(?!zoom|index)/ },
  { name: "bench", test: /exhibit\/machine-views/ },
];

/** The painter runs components that import their stylesheets, for which a worker has no use. */
const withoutStyles: Plugin = {
  name: "without-styles",
  resolveId: { order: "pre", filter: { id: /\.css$/ }, handler: () => "\0no-styles" },
  load: { filter: { id: /^\0no-styles$/ }, handler: () => "" },
};

const site: UserConfig = {
  root: "web/entries",
  base: "./",
  publicDir: "../../public",
  // Only a module worker can fetch an exercise's code when it is needed.
  worker: { format: "es", plugins: () => [withoutStyles] },
  plugins: [appPlugins(), hosting(() => ({ plugins: appPlugins() }))],
  build: {
    outDir: "../../dist/site",
    emptyOutDir: true,
    rolldownOptions: {
      input: [resolve("web/entries/index.html"), resolve("web/entries/embed.html")],
      checks: { pluginTimings: false },
      output: { codeSplitting: { groups: GROUPS } },
    },
  },
};

export default defineConfig(({ mode }) => (mode === "library" ? library : site));
