// The entry of `search.js`: CodeMirror's keys for searching, with the panels that they open.

import { searchKeymap } from "@codemirror/search";
import { keymap } from "@codemirror/view";

globalThis.gimpletSearch = keymap.of(searchKeymap);
