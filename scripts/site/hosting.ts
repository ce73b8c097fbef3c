// Turns Vite's build into a site that starts anywhere, and writes the single file. See docs/hosting.md.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { InlineConfig, Plugin, Rolldown } from "vite";
import type { Release } from "../../web/entries/service-worker.ts";
import { bundleClassic, type Classic } from "./classic.ts";
import { planner } from "./plan.ts";

const PAGES = ["index", "embed"] as const;
const VITE_TAGS = /[ \t]*<(script type="module"|link rel="(modulepreload|stylesheet)").*\n/g;

/** At the very top, it has V8 compile a file as it arrives, on another thread, and not piece by piece on the page's. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

const digest = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("base64");

const withConstant = async (entry: string, name: string, value: unknown): Promise<string> =>
  (await bundleClassic(`web/entries/${entry}`, { define: { [name]: JSON.stringify(value) } })).script;

const insert = (html: string, before: string, markup: string): string => html.replace(before, () => markup + before);

function singleFile(page: string, { script, styles }: Classic): string {
  // Either of these would end the script early, or keep it from ending.
  const inert = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  const iconless = page.replace(/<link rel="icon".*>/, '<link rel="icon" href="data:,">');
  return insert(insert(iconless, "</body>", `<script>${inert}</script>\n`), "</head>", `<style>${styles}</style>\n`);
}

/** `shared` gives the plugins that the app's code needs. */
export function hosting(shared: () => InlineConfig): Plugin {
  let portable: Classic;
  let portableFiles: string[] = [];
  let barePage = "";
  const boots: Record<string, string> = {};
  return {
    name: "hosting",
    apply: "build",
    enforce: "post",

    async generateBundle(_, bundle) {
      const emit = (name: string, source: string): string =>
        this.getFileName(this.emitFile({ type: "asset", name, source }));
      const alias = [{ find: /^\.\/spawn$/, replacement: "./spawn-inline" }];
      portable = await bundleClassic("web/entries/portable.ts", { ...shared(), resolve: { alias } });
      portableFiles = [emit("portable.js", portable.script), emit("portable.css", portable.styles)];

      for (const file of Object.values(bundle)) if (file.type === "chunk") file.code = COMPILE_HINT + file.code;

      const plans = planner(bundle);
      for (const name of PAGES) {
        const page = bundle[`${name}.html`] as Rolldown.OutputAsset;
        const plan = { ...plans[name], portable: portableFiles };
        const boot = emit(`boot-${name}.js`, await withConstant("boot.ts", "PLAN", plan));
        const bare = String(page.source).replace(VITE_TAGS, "");
        page.source = insert(bare, "</head>", `  <script defer src="./${boot}"></script>\n  `);
        boots[page.fileName] = boot;
        if (name === "index") barePage = bare;
      }
      const { script } = await bundleClassic("web/entries/element.ts");
      this.emitFile({ type: "asset", fileName: "element.js", source: script });
    },

    async writeBundle({ dir = "" }, bundle) {
      // Only pages with no origin use the portable bundle, and they get no service worker.
      const files = [...Object.keys(bundle), ...readdirSync("public")].filter((file) => !portableFiles.includes(file));
      const digests = Object.fromEntries(files.sort().map((file) => [file, digest(readFileSync(join(dir, file)))]));
      const release: Release = { digests, boots };
      writeFileSync(join(dir, "sw.js"), await withConstant("service-worker.ts", "RELEASE", release));
      writeFileSync(join(dir, "../ladderscope.html"), singleFile(barePage, portable));
    },
  };
}
