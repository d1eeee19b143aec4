// Reads the examples and the lessons.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Entry } from "../src/catalog";

/** A folder's index.json maps the name of each C file, in menu order, to the rest of a plain link that opens it. */
export function readShelf(folder: string): Entry[] {
  const index: Record<string, string> = JSON.parse(readFileSync(join(folder, "index.json"), "utf8"));
  return Object.entries(index).map(([name, settings]) => {
    const source = readFileSync(join(folder, `${name}.c`), "utf8");
    return { name, link: `code=${encodeURIComponent(source)}&${settings}` };
  });
}
