// Puts the site together from the packed WebAssembly, the scripts, the styles and the texts: `site.ts MODULES SITE`.
//
// Everything but index.html and the service worker goes into one folder named after its contents, so a page can
// never load parts of two versions.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { readShelf } from "./catalog";
import { readCourse } from "./course";
import { bundleExtras, onlyUsedModes } from "./editor";
import { filesIn, joinFiles } from "./folders";
import { readManual } from "./manual";
import { shell } from "./shell";
import { addModules } from "./wasm";

const common: BuildOptions = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };

async function bundleScripts(outdir: string): Promise<void> {
  const catalog = { examples: readShelf("examples"), firstLesson: readCourse("en")[0]?.name };
  await build({
    ...common,
    entryPoints: { boot: "src/boot.ts", tracing: "src/tracing.ts" },
    define: { CATALOG: JSON.stringify(catalog), "import.meta.url": "self.location.href" },
    plugins: [onlyUsedModes],
    outdir,
  });
  await bundleExtras(common, outdir);
}

/** The views' styles load with the rest of the page. */
async function bundleStyles(outdir: string): Promise<void> {
  for (const [folder, name] of Object.entries({ styles: "style.css", "styles/views": "style.rest.css" })) {
    const contents = joinFiles(filesIn(folder, ".css"));
    await build({ ...common, stdin: { contents, loader: "css" }, outfile: join(outdir, name) });
  }
}

/** The Fluent files whose words the page's first file shows. */
const FIRST_WORDS = ["dump", "examples", "files", "frame"];

/** Four files a language: its lessons, the words of a first dump, those of the rest of the page, and the explanations. */
function bundleTexts(outdir: string): void {
  const locales = "../crates/ui/locales";
  const endingFor = (file: string): string => {
    const name = basename(file, ".ftl");
    if (FIRST_WORDS.includes(name)) return ".ftl";
    return name.startsWith("rules-") ? ".rules.ftl" : ".rest.ftl";
  };
  for (const language of readdirSync(locales)) {
    writeFileSync(join(outdir, `${language}.lessons.json`), JSON.stringify(readCourse(language)));
    const files = filesIn(join(locales, language), ".ftl");
    for (const ending of new Set(files.map(endingFor))) {
      writeFileSync(join(outdir, language + ending), joinFiles(files.filter((file) => endingFor(file) === ending)));
    }
  }
}

function digest(page: string, files: string[]): string {
  const hash = createHash("sha256").update(page);
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}

async function assemble(modules: string, site: string): Promise<void> {
  const assets = join(site, "assets");
  rmSync(site, { recursive: true, force: true });
  mkdirSync(assets, { recursive: true });
  addModules(modules, assets);
  await Promise.all([bundleScripts(assets), bundleStyles(assets)]);
  bundleTexts(assets);
  writeFileSync(join(assets, "manual.json"), JSON.stringify(readManual()));
  copyFileSync("icon.svg", join(assets, "icon.svg"));

  const template = readFileSync("../index.html", "utf8");
  const folder = `assets-${digest(template, filesIn(assets, ""))}`;
  const files = readdirSync(assets).map((name) => `${folder}/${name}`);
  const page = template.replace(/<!--.*?-->/gs, "").replaceAll("ASSETS", folder);
  renameSync(assets, join(site, folder));
  writeFileSync(join(site, "index.html"), page);
  // `gimplet open --html` puts the files in.
  writeFileSync(join(site, "one-file.template"), shell(page, folder, {}));
  await build({
    ...common,
    entryPoints: ["src/workers/offline.ts"],
    define: { RELEASE: JSON.stringify({ folder, files, page }) },
    outdir: site,
  });
}

const [modules, site] = process.argv.slice(2);
if (!modules || !site) throw new Error("`cargo xtask dist` runs this script.");
await assemble(modules, site);
