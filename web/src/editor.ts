// CodeMirror, behind the few calls that the page makes. Every position here counts UTF-16 code units.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { diagnosticCount, lintKeymap, setDiagnostics } from "@codemirror/lint";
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
import { loadSearch, loadVocabulary, type Word } from "./extras/load";
import { isTouchScreen } from "./focus";
import { language, type Syntax } from "./languages";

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

interface Change extends Range {
  insert: string;
}

/** The editor closes no bracket for one of these, and indents no line. */
const PLAIN_CHARACTER = /^[\w +\-*=<>,;.&|!%]$/;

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

const keys: KeyBinding[] = [
  ...clickerKeys,
  ...closeBracketsKeymap,
  // Esc and then Tab leaves the editor, and must leave what is selected too.
  ...defaultKeymap.filter(({ key }) => key !== "Escape"),
  ...historyKeymap,
  ...lintKeymap,
  indentWithTab,
];

export class Editor {
  private readonly view: EditorView;
  private hovered: number | undefined;
  private readonly grammar = new Compartment();
  private readonly label = new Compartment();
  private readonly search = new Compartment();
  private readonly vocabulary = new Compartment();
  private isSearchDue = true;
  /** The words whose completion is still to be loaded. */
  private wordsDue: Word[] = [];

  constructor(
    parent: Element,
    text: string,
    private readonly onChange: (text: string, cursor: number) => void,
    private readonly onForeseen: (text: string, cursor: number) => void,
    private readonly onSelect: (from: number, to: number) => void,
    private readonly onHover: (position: number | undefined) => void,
  ) {
    const extensions: Extension = [
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      bracketMatching(),
      closeBrackets(),
      indentOnInput(),
      indentUnit.of("    "),
      this.grammar.of([]),
      highlights,
      this.label.of([]),
      this.vocabulary.of([]),
      keymap.of(keys),
      this.search.of([]),
      EditorView.domEventHandlers({
        mousemove: (event: MouseEvent) => this.hover(event.buttons ? undefined : this.characterUnder(event)),
        beforeinput: (event: InputEvent) => this.foresee(event),
        focus: () => void Promise.all([this.addSearch(), this.loadWords()]),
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

  /** Makes the changes as if they were typed, as one step that can be undone. The caret and the scrolling stay. */
  edit(changes: Change[]): void {
    const { state, scrollDOM } = this.view;
    const set = state.changes(changes);
    // At the very top there is nothing to hold on to: a new first line should come into view.
    const scrolling = scrollDOM.scrollTop > 0 ? this.view.scrollSnapshot().map(set) : undefined;
    this.view.dispatch({
      changes: set,
      selection: state.selection.map(set, 1),
      annotations: isolateHistory.of("full"),
      effects: scrolling ?? [],
    });
    if (!isTouchScreen()) this.view.focus();
  }

  setSyntax(syntax: Syntax): void {
    this.view.dispatch({ effects: this.grammar.reconfigure(language(syntax)) });
  }

  setWording(label: string, words: Word[]): void {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.view.dispatch({ effects: this.label.reconfigure(attributes) });
    this.wordsDue = words;
    this.loadWords();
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

  /** If the download fails, the editor works without, and tries again when it next gets the focus. */
  private async addSearch(): Promise<void> {
    if (!this.isSearchDue) return;
    this.isSearchDue = false;
    try {
      this.view.dispatch({ effects: this.search.reconfigure(await loadSearch()) });
    } catch {
      this.isSearchDue = true;
    }
  }

  /** A failure is dealt with as for the search. */
  private async loadWords(): Promise<void> {
    const words = this.wordsDue.splice(0);
    if (words.length === 0) return;
    try {
      this.view.dispatch({ effects: this.vocabulary.reconfigure(await loadVocabulary(words)) });
    } catch {
      this.wordsDue = words;
    }
  }

  private report(transaction: Transaction): void {
    if (transaction.annotation(fromPage)) return;
    const { from, to, head } = transaction.newSelection.main;
    if (transaction.docChanged) this.onChange(transaction.newDoc.toString(), head);
    else if (transaction.selection) this.onSelect(from, to);
  }

  /** The browser takes a millisecond or two to put a character in, and the engine can use that time. */
  private foresee({ inputType, data }: InputEvent): void {
    if (inputType !== "insertText" || data === null || !PLAIN_CHARACTER.test(data)) return;
    const { doc, selection } = this.view.state;
    const { from, to } = selection.main;
    this.onForeseen(doc.sliceString(0, from) + data + doc.sliceString(to), from + data.length);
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
