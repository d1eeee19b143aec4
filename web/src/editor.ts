// CodeMirror, behind the few calls that the page makes. Every position here counts UTF-16 code units.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { diagnosticCount, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, Compartment, type Extension, StateEffect, StateField, type Transaction } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  type KeyBinding,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { language, type Syntax, vocabulary, type Word } from "./languages";

interface Range {
  from: number;
  to: number;
}

interface Problem extends Range {
  severity: "error" | "warning";
  message: string;
}

interface Highlight extends Range {
  class: string;
}

/** Marks a change that the page made, and so need not be told about. */
const fromPage = Annotation.define<true>();

const setHighlights = StateEffect.define<DecorationSet>();

const highlights = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, transaction) =>
    transaction.effects.find((effect) => effect.is(setHighlights))?.value ?? old.map(transaction.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** In presenter mode these keys belong to the page, and must not move the caret. */
const clickerKeys: KeyBinding[] = ["PageDown", "PageUp"].map((key) => ({
  key,
  run: (view: EditorView) => view.dom.closest(".presenting") !== null,
}));

export class Editor {
  private readonly view: EditorView;
  private hovered: number | undefined;
  private readonly grammar = new Compartment();
  private readonly wording = new Compartment();

  constructor(
    parent: Element,
    text: string,
    private readonly onChange: (text: string, cursor: number) => void,
    private readonly onSelect: (from: number, to: number) => void,
    private readonly onHover: (position: number | undefined) => void,
  ) {
    const extensions: Extension = [
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      bracketMatching(),
      indentUnit.of("    "),
      this.grammar.of([]),
      highlights,
      this.wording.of([]),
      keymap.of([...clickerKeys, ...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap, indentWithTab]),
      EditorView.domEventHandlers({
        mousemove: (event: MouseEvent) => this.hover(event.buttons ? undefined : this.characterUnder(event)),
        mouseleave: () => this.hover(undefined),
        // The page opens a dropped file; left alone, CodeMirror would also paste it.
        drop: (event: DragEvent) => Boolean(event.dataTransfer?.files.length),
      }),
    ];
    // The page hears first, so that the engine is at work while the editor draws.
    const dispatchTransactions = (transactions: readonly Transaction[], view: EditorView): void => {
      for (const transaction of transactions) this.report(transaction);
      view.update(transactions);
    };
    this.view = new EditorView({ parent, doc: text, extensions, dispatchTransactions });
  }

  /** Changes only what differs, as one step that can be undone. */
  setText(text: string): void {
    const old = this.view.state.doc.toString();
    if (old === text) return;
    const shorter = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === text[head]) head++;
    while (tail < shorter - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.view.dispatch({
      changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
      annotations: [fromPage.of(true), isolateHistory.of("full")],
      effects: EditorView.scrollIntoView(head),
    });
  }

  setSyntax(syntax: Syntax): void {
    this.view.dispatch({ effects: this.grammar.reconfigure(language(syntax)) });
  }

  setWording(label: string, words: Word[]): void {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.view.dispatch({ effects: this.wording.reconfigure([attributes, vocabulary(words)]) });
  }

  setProblems(problems: Problem[]): void {
    if (problems.length === 0 && diagnosticCount(this.view.state) === 0) return;
    const diagnostics = problems.map((problem) => this.clamp(problem));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  setHighlights(ranges: Highlight[]): void {
    const marks = ranges
      .map((range) => this.clamp(range))
      .filter(({ from, to }) => from < to)
      .map((range) => Decoration.mark({ class: range.class }).range(range.from, range.to));
    this.view.dispatch({ effects: setHighlights.of(Decoration.set(marks, true)) });
  }

  /** Scrolls to a position, and with `enter` puts the cursor there too. */
  show(position: number, enter: boolean): void {
    const anchor = Math.min(position, this.view.state.doc.length);
    this.view.dispatch({
      effects: EditorView.scrollIntoView(anchor, { yMargin: 48 }),
      annotations: fromPage.of(true),
      ...(enter && { selection: { anchor } }),
    });
    if (enter) this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private report(transaction: Transaction): void {
    if (transaction.annotation(fromPage)) return;
    const { from, to, head } = transaction.newSelection.main;
    if (transaction.docChanged) this.onChange(transaction.newDoc.toString(), head);
    else if (transaction.selection) this.onSelect(from, to);
  }

  private hover(position: number | undefined): void {
    if (position !== this.hovered) this.onHover(position);
    this.hovered = position;
  }

  /** Nothing when the pointer is past the end of a line. */
  private characterUnder(event: MouseEvent): number | undefined {
    const position = this.view.posAtCoords(event);
    const box = position === null ? null : this.view.coordsAtPos(position);
    if (position === null || !box || Math.abs(box.left - event.x) > this.view.defaultCharacterWidth) return undefined;
    return event.x < box.left ? Math.max(position - 1, 0) : position;
  }

  /** A range may be for a text that the user has since shortened. */
  private clamp<T extends Range>(range: T): T {
    const length = this.view.state.doc.length;
    return { ...range, from: Math.min(range.from, length), to: Math.min(range.to, length) };
  }
}
