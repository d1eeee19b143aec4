// Adds the WebAssembly modules to the site, in the form that src/wasm.ts loads.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { transformSync } from "esbuild";
import { filesIn } from "./folders";

/** A worker's first message is its module. */
const WORKER_START = `addEventListener("message", ({ data }) => wasm_bindgen.initSync({ module: data }), { once: true });`;

/** Copies each `NAME.wasm.xz` from `modules`, and minifies its `NAME.js`. A module's second file has none. */
export function addModules(modules: string, assets: string): void {
  for (const file of filesIn(modules, ".wasm.xz")) {
    const name = basename(file, ".wasm.xz");
    copyFileSync(file, join(assets, basename(file)));
    if (name.endsWith("-rest")) continue;
    const code = readFileSync(join(modules, `${name}.js`), "utf8") + (name === "ui" ? "" : WORKER_START);
    writeFileSync(join(assets, `${name}.js`), transformSync(code, { minify: true }).code);
  }
}
