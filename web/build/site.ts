// Trunk's last step: adds the scripts, styles and texts to the WebAssembly that it has built.
//
// Everything but index.html and the service worker goes into one folder named after its contents, so a page can
// never load parts of two versions.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { readShelf } from "./catalog";
import { bundleVocabulary, onlyUsedModes } from "./editor";
import { filesIn, joinFiles } from "./folders";
import { packModules } from "./wasm";

const common: BuildOptions = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };

async function bundleScripts(outdir: string): Promise<void> {
  const catalog = { examples: readShelf("examples"), lessons: readShelf("lessons") };
  await build({
    ...common,
    entryPoints: { boot: "src/boot.ts", graphviz: "src/workers/graphviz.ts" },
    define: { CATALOG: JSON.stringify(catalog), "import.meta.url": "self.location.href" },
    plugins: [onlyUsedModes],
    outdir,
  });
  await bundleVocabulary(common, outdir);
}

async function bundleStyles(outdir: string): Promise<void> {
  const contents = joinFiles([...filesIn("styles", ".css"), ...filesIn("styles/views", ".css")]);
  await build({ ...common, stdin: { contents, loader: "css" }, outfile: join(outdir, "style.css") });
}

/** Two files a language: the interface, and the explanations, which the first paint does not wait for. */
function bundleTexts(outdir: string): void {
  const locales = "../crates/ui/locales";
  const explains = (file: string): boolean => /[\\/]rules-[^\\/]*$/.test(file);
  for (const language of readdirSync(locales)) {
    const files = filesIn(join(locales, language), ".ftl");
    writeFileSync(join(outdir, `${language}.ftl`), joinFiles(files.filter((file) => !explains(file))));
    writeFileSync(join(outdir, `${language}.rules.ftl`), joinFiles(files.filter(explains)));
  }
}

function digest(page: string, files: string[]): string {
  const hash = createHash("sha256").update(page);
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}

async function finish(site: string): Promise<void> {
  const fromTrunk = readdirSync(site).filter((name) => name !== "index.html");
  const assets = join(site, "assets");
  mkdirSync(assets);
  for (const name of fromTrunk) renameSync(join(site, name), join(assets, name));
  await Promise.all([packModules(assets), bundleScripts(assets), bundleStyles(assets)]);
  bundleTexts(assets);
  copyFileSync("icon.svg", join(assets, "icon.svg"));

  const template = readFileSync(join(site, "index.html"), "utf8");
  const folder = `assets-${digest(template, filesIn(assets, ""))}`;
  const files = readdirSync(assets).map((name) => `${folder}/${name}`);
  const page = template.replace(/<!--.*?-->/gs, "").replaceAll("ASSETS", folder);
  renameSync(assets, join(site, folder));
  writeFileSync(join(site, "index.html"), page);
  await build({
    ...common,
    entryPoints: ["src/workers/offline.ts"],
    define: { RELEASE: JSON.stringify({ folder, files, page }) },
    outdir: site,
  });
}

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("Trunk runs this script: use `cargo xtask dist`.");
await finish(staging);
