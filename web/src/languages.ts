// What the editor knows about each language: colours, and for scripts the words to complete and explain.

import { autocompletion, completeFromList } from "@codemirror/autocomplete";
import { cppLanguage } from "@codemirror/lang-cpp";
import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export type Syntax = "c" | "rhai" | "llvm";

/** A word that the editor completes, and explains on hover. */
export interface Word {
  label: string;
  detail: string;
  info: string;
}

/** The classes are those of the dumps, so that both take their colours from one stylesheet. */
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], class: "keyword" },
  { tag: tags.typeName, class: "type" },
  { tag: [tags.number, tags.bool, tags.null], class: "number" },
  { tag: [tags.string, tags.character, tags.escape], class: "string" },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], class: "function" },
  { tag: tags.labelName, class: "label" },
  { tag: tags.comment, class: "comment" },
]);

/** A language coloured by patterns alone. The first that matches wins. */
function byPatterns(comment: string, patterns: Record<string, RegExp>): Extension {
  const token = (stream: StringStream): string | null => {
    for (const [style, pattern] of Object.entries(patterns)) if (stream.match(pattern)) return style;
    if (!stream.match(/^[%@]?[\w.]+/)) stream.next();
    return null;
  };
  return StreamLanguage.define({ token, languageData: { commentTokens: { line: comment } } });
}

const grammars: Record<Syntax, Extension> = {
  c: cppLanguage,
  rhai: byPatterns("//", {
    comment: /^\/\/.*/,
    string: /^("(\\.|[^"\\])*"?|`[^`]*`?)/,
    keyword: /^(break|const|continue|do|else|fn|for|if|in|let|loop|return|switch|throw|until|while)\b/,
    number: /^(\d\w*|true\b|false\b)/,
  }),
  llvm: byPatterns(";", {
    comment: /^;.*/,
    string: /^"[^"]*"?/,
    keyword: /^(constant|declare|define|getelementptr|global|inbounds|inrange|load|nusw|nuw|store|target|type)\b/,
    typeName: /^(i\d+|ptr|float|double|void)\b/,
    number: /^-?\d+/,
  }),
};

export function language(syntax: Syntax): Extension {
  return [grammars[syntax], syntaxHighlighting(colours)];
}

export function vocabulary(words: Word[]): Extension {
  if (words.length === 0) return [];
  const explain = (view: EditorView, position: number): Tooltip | null => {
    const range = view.state.wordAt(position);
    const word = range && words.find(({ label }) => label === view.state.sliceDoc(range.from, range.to));
    if (!word) return null;
    const dom = document.createElement("div");
    dom.className = "word-help";
    dom.appendChild(document.createElement("code")).textContent = word.label + word.detail;
    dom.appendChild(document.createElement("p")).textContent = word.info;
    return { pos: range.from, end: range.to, above: true, create: () => ({ dom }) };
  };
  return [autocompletion({ override: [completeFromList(words)] }), hoverTooltip(explain)];
}
