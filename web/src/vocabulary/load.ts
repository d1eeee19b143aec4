// Loads the completion of a script's words on first use: it is a tenth of the editor, and C needs none of it.

import type { Extension } from "@codemirror/state";
import { assetUrl } from "../assets";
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
  var gimpletVocabulary: ((words: Word[]) => Extension) | undefined;
}

function run(name: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: assetUrl(name), onload, onerror }));
  });
}

/** After a failure, the next call tries again. */
export async function loadVocabulary(words: Word[]): Promise<Extension> {
  globalThis.gimpletCodeMirror = lent;
  if (!globalThis.gimpletVocabulary) await run("vocabulary.js");
  return globalThis.gimpletVocabulary?.(words) ?? [];
}
