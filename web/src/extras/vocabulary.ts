// Completes and explains the words of the script API. This is `vocabulary.js`, which only a script's editor loads.

import { autocompletion, type CompletionContext, type CompletionResult, ifNotIn } from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import type { Word } from "./load";

function help({ signature, doc }: Word): HTMLElement {
  const dom = document.createElement("div");
  dom.className = "word-help";
  dom.appendChild(document.createElement("code")).textContent = signature;
  const prose = dom.appendChild(document.createElement("p"));
  for (const [at, part] of doc.split("`").entries()) {
    prose.appendChild(document.createElement(at % 2 ? "code" : "span")).textContent = part;
  }
  return dom;
}

function vocabulary(words: Word[]): Extension {
  /** Properties follow a dot, but not the two of a range. */
  const wordsAt = (state: EditorState, start: number): Word[] => {
    const followsDot = /(?<!\.)\.$/.test(state.sliceDoc(Math.max(start - 2, 0), start));
    return words.filter((word) => word.is_property === followsDot);
  };
  const complete = (context: CompletionContext): CompletionResult | null => {
    const from = context.matchBefore(/\w*/)?.from ?? context.pos;
    if (!context.explicit && !context.matchBefore(/(\b[A-Za-z]\w+|\w\.\w*)/)) return null;
    const options = wordsAt(context.state, from).map((word) => ({ label: word.label, info: () => help(word) }));
    return { from, options, validFor: /^\w*$/ };
  };
  const explain = (view: EditorView, position: number): Tooltip | null => {
    const range = view.state.wordAt(position);
    if (!range) return null;
    const word = wordsAt(view.state, range.from).find(
      ({ label }) => label === view.state.sliceDoc(range.from, range.to),
    );
    return word ? { pos: range.from, end: range.to, above: true, create: () => ({ dom: help(word) }) } : null;
  };
  const override = [ifNotIn(["comment"], complete)];
  return [autocompletion({ override, icons: false }), hoverTooltip(explain)];
}

globalThis.gimpletVocabulary = vocabulary;
