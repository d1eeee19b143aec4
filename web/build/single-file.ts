// Packs the built site into one HTML file that works with no server: `single-file.ts SITE OUTPUT`.
//
// A page opened from a disk may load nothing beside itself, so it carries its files and gives each a `blob:` address.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { buildSync } from "esbuild";
import type { Cargo, Carried } from "../src/unpack";
import { filesIn } from "./folders";

const NOTICES = "THIRD-PARTY-LICENSES.txt";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".xz": "application/x-xz",
};

function carry(file: string): Carried {
  return { type: TYPES[extname(file)] ?? "text/plain;charset=utf-8", base64: readFileSync(file, "base64") };
}

function gather(assets: string): Cargo["files"] {
  const files = Object.fromEntries(filesIn(assets, "").map((file) => [basename(file), carry(file)]));
  files[`../${NOTICES}`] = carry(join(assets, "..", NOTICES));
  return files;
}

function pack(site: string): string {
  const folder = readdirSync(site).find((name) => name.startsWith("assets-"));
  if (!folder) throw new Error(`${site} holds no built site.`);
  const page = readFileSync(join(site, "index.html"), "utf8");
  const loading = new RegExp(`<(?:link|script)[^>]*"${folder}/[^>]*>(?:</script>)?`, "g");
  const cargo: Cargo = { folder, tags: page.match(loading) ?? [], files: gather(join(site, folder)) };
  const unpack = buildSync({ entryPoints: ["src/unpack.ts"], bundle: true, write: false }).outputFiles[0]?.text ?? "";
  const hash = createHash("sha256").update(unpack).digest("base64");
  const data = JSON.stringify(cargo).replaceAll("<", "\\u003c");
  const scripts = `<script type="application/json" id="cargo">${data}</script><script>${unpack}</script>`;
  return page
    .replace(loading, "")
    .replace("script-src", `script-src 'sha256-${hash}'`)
    .replaceAll("'self'", "blob:")
    .replace("</body>", () => `${scripts}</body>`);
}

const [site, output] = process.argv.slice(2);
if (!site || !output) throw new Error("Use `cargo xtask dist`.");
writeFileSync(output, pack(site));
