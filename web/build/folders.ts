// Reads whole folders, so that a new stylesheet or Fluent file needs no entry in any list.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The paths of the files in `folder` whose names end in `suffix`, sorted. */
export function filesIn(folder: string, suffix: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(suffix))
    .map((entry) => join(folder, entry.name))
    .sort();
}

export function joinFiles(files: string[]): string {
  return files.map((file) => readFileSync(file, "utf8")).join("\n");
}
