// Packs what Trunk has built, in the form that src/wasm.ts loads.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { transformSync } from "esbuild";
import lzma from "lzma-native";
import { filesIn } from "./folders";

/** A worker's first message is its module. */
const WORKER_START = `addEventListener("message", ({ data }) => wasm_bindgen.initSync({ module: data }), { once: true });`;

/** The package's types have neither its promises nor this flag, which is `xz --extreme`. */
const EXTREME = 1 << 31;
const xz = lzma.compress as unknown as (bytes: Buffer, preset: number) => Promise<Buffer>;

/** Replaces each `NAME_bg.wasm` with `NAME.wasm.xz`, and minifies its `NAME.js`. */
export async function packModules(assets: string): Promise<void> {
  const preset = process.env.TRUNK_PROFILE === "release" ? 6 | EXTREME : 0;
  const pack = async (file: string): Promise<void> => {
    const name = basename(file, "_bg.wasm");
    writeFileSync(join(assets, `${name}.wasm.xz`), await xz(readFileSync(file), preset));
    rmSync(file);
    const script = join(assets, `${name}.js`);
    const code = readFileSync(script, "utf8") + (name === "ui" ? "" : WORKER_START);
    writeFileSync(script, transformSync(code, { minify: true }).code);
  };
  await Promise.all(filesIn(assets, "_bg.wasm").map(pack));
}
