// Loads the parts of the editor that a first dump does not need: searching, and the completion of a script's words.

import type { Extension } from "@codemirror/state";
import { runScript } from "../assets";
import * as lent from "./lent";

/** A word that the editor completes, and explains on hover. */
export interface Word {
  label: string;
  signature: string;
  doc: string;
  is_property: boolean;
}

declare global {
  var gimpletCodeMirror: typeof lent;
  var gimpletSearch: Extension | undefined;
  var gimpletVocabulary: ((words: Word[]) => Extension) | undefined;
}

/** After a failure, the next call tries again. */
export async function loadSearch(): Promise<Extension> {
  globalThis.gimpletCodeMirror = lent;
  if (!globalThis.gimpletSearch) await runScript("search.js");
  return globalThis.gimpletSearch ?? [];
}

/** After a failure, the next call tries again. */
export async function loadVocabulary(words: Word[]): Promise<Extension> {
  globalThis.gimpletCodeMirror = lent;
  if (!globalThis.gimpletVocabulary) await runScript("vocabulary.js");
  return globalThis.gimpletVocabulary?.(words) ?? [];
}
