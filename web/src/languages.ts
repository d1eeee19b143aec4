// What the editor knows about each language: colours, and for scripts the words to complete and explain.

import { autocompletion, type CompletionContext, type CompletionResult, ifNotIn } from "@codemirror/autocomplete";
import {
  HighlightStyle,
  type IndentContext,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export type Syntax = "c" | "rhai" | "llvm";

/** A word that the editor completes, and explains on hover. */
export interface Word {
  label: string;
  signature: string;
  doc: string;
  is_property: boolean;
}

/** The classes are those of the dumps, so that both take their colours from one stylesheet. */
const colours = HighlightStyle.define([
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.typeName, class: "type" },
  { tag: tags.number, class: "number" },
  { tag: tags.string, class: "string" },
  { tag: tags.function(tags.variableName), class: "function" },
  { tag: tags.labelName, class: "label" },
  { tag: tags.comment, class: "comment" },
]);

interface Reading {
  inComment: boolean;
  /** The indentation of each line whose `{` is still open. */
  open: number[];
}

/** A language coloured by patterns alone. The first that matches wins. One with `//` comments has C's other kind too. */
function byPatterns(comment: string, patterns: Record<string, RegExp>): Extension {
  const styles = Object.entries(patterns);
  const token = (stream: StringStream, reading: Reading): string | null => {
    if (reading.inComment || (comment === "//" && stream.match("/*"))) {
      reading.inComment = !stream.match(/^.*?\*\//);
      if (reading.inComment) stream.skipToEnd();
      return "comment";
    }
    if (stream.eatSpace()) return null;
    if (stream.match(comment)) {
      stream.skipToEnd();
      return "comment";
    }
    for (const [style, pattern] of styles) if (stream.match(pattern)) return style;
    if (stream.match(comment === ";" ? /^[%@]?[\w.]+/ : /^\w+/)) return null;
    const symbol = stream.next();
    if (symbol === "{") reading.open.push(stream.indentation());
    if (symbol === "}") reading.open.pop();
    return null;
  };
  const indent = ({ inComment, open }: Reading, after: string, { unit }: IndentContext): number | null => {
    const outer = open.at(-1);
    if (inComment) return null;
    return outer === undefined ? 0 : outer + (after.startsWith("}") ? 0 : unit);
  };
  const startState = (): Reading => ({ inComment: false, open: [] });
  return StreamLanguage.define({ startState, token, indent, languageData: { commentTokens: { line: comment } } });
}

function oneOf(words: string): RegExp {
  return new RegExp(`^(${words.replaceAll(" ", "|")})\\b`);
}

const grammars: Record<Syntax, Extension> = {
  c: byPatterns("//", {
    string: /^(u8|[LuU])?("(\\.|[^"\\])*"?|'(\\.|[^'\\])*'?)|^<[\w/]+\.h>/,
    typeName: oneOf(
      "(struct|union|enum)\\s+\\w+ bool char double float int long short signed unsigned void _Bool \\w+_t FILE va_list",
    ),
    keyword: oneOf(
      "#\\s*\\w+ alignas alignof asm auto break case const constexpr continue default do else enum extern for goto if " +
        "inline register restrict return sizeof static static_assert struct switch typedef typeof union volatile while " +
        "_[A-Z][a-z]\\w+ __attribute__",
    ),
    number: /^(\.?\d([eEpP][+-]|'?[\w.])*|(true|false|nullptr|NULL)\b)/,
    "variableName.function": /^\w+(?=\s*\()/,
    labelName: /^\w+(?=:\s*$)/,
  }),
  rhai: byPatterns("//", {
    string: /^("(\\.|[^"\\])*"?|'(\\.|[^'\\])*'|`[^`]*`?)/,
    keyword: oneOf("break catch const continue do else fn for if in let loop return switch throw try until while"),
    number: /^(\d\w*|true\b|false\b)/,
    "variableName.function": /^\w+(?=\()/,
    typeName: /^[A-Z][A-Z\d_]+\b/,
  }),
  llvm: byPatterns(";", {
    string: /^"[^"]*"?/,
    keyword: /^(constant|declare|define|getelementptr|global|inbounds|inrange|load|nusw|nuw|store|target|type)\b/,
    typeName: /^(i\d+|ptr|float|double|void)\b/,
    number: /^-?\d+/,
  }),
};

export function language(syntax: Syntax): Extension {
  // GCC's names make a script's lines long.
  return [grammars[syntax], syntaxHighlighting(colours), syntax === "rhai" ? EditorView.lineWrapping : []];
}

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

export function vocabulary(words: Word[]): Extension {
  if (words.length === 0) return [];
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
