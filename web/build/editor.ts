// Keeps the editor's share of the first download small.

import { readFileSync } from "node:fs";
import { type BuildOptions, build, type Plugin } from "esbuild";

/** The file of CodeMirror's C mode has twelve other languages, which esbuild keeps unless it knows that it may not. */
export const onlyUsedModes: Plugin = {
  name: "only-used-modes",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]clike\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/(?<!function )\b(clike|words)\(/g, "/* @__PURE__ */ $&"),
    }));
  },
};

/** Writes `search.js` and `vocabulary.js`, which share the page's CodeMirror. */
export async function bundleExtras(common: BuildOptions, outdir: string): Promise<void> {
  const shared = ["language", "state", "view"].map((name) => [`@codemirror/${name}`, "./src/extras/borrowed.ts"]);
  await build({
    ...common,
    entryPoints: ["src/extras/search.ts", "src/extras/vocabulary.ts"],
    alias: Object.fromEntries(shared),
    outdir,
  });
}
