// The parts of CodeMirror that `vocabulary.js` borrows from the page. An editor refuses the work of a second copy.

export { indentUnit, syntaxTree } from "@codemirror/language";
export {
  Annotation,
  CharCategory,
  codePointAt,
  codePointSize,
  combineConfig,
  EditorSelection,
  Facet,
  fromCodePoint,
  MapMode,
  Prec,
  RangeSet,
  RangeValue,
  StateEffect,
  StateField,
  Text,
  Transaction,
} from "@codemirror/state";
export {
  Decoration,
  Direction,
  EditorView,
  getTooltip,
  hoverTooltip,
  keymap,
  logException,
  showTooltip,
  ViewPlugin,
  WidgetType,
} from "@codemirror/view";
