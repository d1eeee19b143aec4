//! Opening and editing the document, and writing the state back as one.

use std::collections::BTreeSet;
use std::rc::Rc;

use proto::{Pass, SourceRange, View};

use super::State;
use super::script::{put_scripts, script_texts};
use crate::drafts::Shown;
use crate::selection::SourceText;

/// The code, the script, the open views, the options and each view's settings: what a link holds.
pub type Document = proto::link::State;

/// The setting that names the function shown.
const FUNCTION: &str = "function";
/// The flag for presenter mode. A link has it, but a draft does not.
const PRESENT: &str = "present";

impl State {
    pub fn doc_mut(&mut self) -> &mut Document {
        Rc::make_mut(&mut self.doc)
    }

    /// Replaces the document. The one before it lives on among the drafts. An embedded page stays embedded.
    pub fn open(&mut self, mut doc: Document) {
        // The editor knows one kind of line ending, and positions must count the same text on both sides.
        doc.code = proto::tidied(&doc.code);
        // This also closes the gaps between their keys.
        let scripts = script_texts(&doc).into_iter().map(proto::tidied).collect();
        put_scripts(&mut doc, scripts);
        doc.embed |= self.doc.embed;
        let mut seen = BTreeSet::new();
        doc.views.retain(|&view| seen.insert(view));
        if doc.views.is_empty() {
            doc.views = vec![View::Dump(Pass::GIMPLE), View::Graph];
        }
        self.replaced.push(Shown::of(self));
        *self = State {
            replaced: std::mem::take(&mut self.replaced),
            function: doc.extra.remove(FUNCTION),
            presenting: doc.extra.remove(PRESENT).is_some_and(|flag| flag == "1") || self.presenting,
            clicker: std::mem::take(&mut self.clicker),
            cursor: doc.selection.map_or(0, |range| range.start),
            doc: Rc::new(doc),
            openings: self.openings + 1,
            rewrites: self.rewrites + 1,
            language: self.language,
            texts_loaded: self.texts_loaded,
            library: self.library.take(),
            entry: std::mem::take(&mut self.entry),
            parts: std::mem::take(&mut self.parts),
            import: std::mem::take(&mut self.import),
            ..State::default()
        };
        self.notice_dump();
        self.restore_front();
        self.open_maximised();
        self.parts.retry();
    }

    /// Shows the same work in another way, such as at another step of its sheet. It stays in its draft.
    pub fn turn_to(&mut self, doc: Document) {
        let before = self.clone();
        self.open(doc);
        self.replaced = before.replaced;
        self.edited = before.edited;
        self.draft = before.draft;
        self.knows_unsaved = before.knows_unsaved;
        self.doubtful_files = before.doubtful_files;
        self.notice = before.notice;
    }

    /// The editor reports a change to the C text.
    pub fn type_code(&mut self, code: String, cursor: u32) {
        self.move_breakpoints(&code, cursor);
        let doc = self.doc_mut();
        doc.code = code;
        doc.selection = None;
        self.cursor = cursor;
        self.function = None;
        self.edited = true;
        self.selection = None;
        self.hover = None;
        self.doubtful_files.clear();
        self.notice_dump();
    }

    /// Replaces the whole of the present script or of the C text.
    pub fn replace_text(&mut self, text: &str, is_script: bool) {
        if is_script {
            self.type_script(self.present_script(), proto::tidied(text));
        } else {
            self.type_code(proto::tidied(text), 0);
        }
        self.rewrites += 1;
    }

    /// Replaces a range of the C text, as one step that the user can undo.
    pub fn replace_code(&mut self, range: SourceRange, replacement: &str) {
        let code = SourceText::new(&self.doc.code).replaced(range, replacement);
        self.type_code(code, range.start);
        self.rewrites += 1;
    }

    /// One view's own setting. It travels in links and drafts, so its key and values are forever.
    pub fn setting(&self, key: &str) -> Option<&str> {
        self.doc.extra.get(key).map(String::as_str)
    }

    pub fn set(&mut self, key: &str, value: Option<String>) {
        match value {
            Some(value) => self.doc_mut().extra.insert(key.to_owned(), value),
            None => self.doc_mut().extra.remove(key),
        };
    }

    pub fn number(&self, key: &str) -> Option<usize> {
        self.setting(key)?.parse().ok()
    }

    pub fn set_number(&mut self, key: &str, value: Option<usize>) {
        self.set(key, value.map(|value| value.to_string()));
    }

    pub fn flag(&self, key: &str) -> bool {
        self.setting(key) == Some("1")
    }

    pub fn toggle(&mut self, key: &str) {
        self.set_number(key, (!self.flag(key)).then_some(1));
    }

    /// The document with what the user is looking at: the selection and the function.
    pub fn to_link(&self) -> Document {
        let mut doc = Document { embed: false, ..Document::clone(&self.doc) };
        self.record_selection(&mut doc);
        self.record_front(&mut doc);
        if self.presenting {
            doc.extra.insert(PRESENT.to_owned(), "1".to_owned());
        }
        if let Some(name) = self.function.as_deref().or_else(|| self.function_at(self.cursor)) {
            doc.extra.insert(FUNCTION.to_owned(), name.to_owned());
        }
        doc
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(code: &str, views: &[View]) -> State {
        let mut state = State::default();
        state.open(Document { code: code.into(), views: views.into(), ..Document::default() });
        state
    }

    #[test]
    fn opening_settles_line_endings_and_views() {
        let state = opened("\u{feff}a\r\nb\rc", &[View::Dump(Pass::SSA), View::Dump(Pass::SSA)]);
        assert_eq!((state.doc.code.as_str(), &state.doc.views[..]), ("a\nb\nc", &[View::Dump(Pass::SSA)][..]));
        assert_eq!(opened("", &[]).doc.views, [View::Dump(Pass::GIMPLE), View::Graph]);
    }

    #[test]
    fn a_replacement_counts_as_the_editor_does() {
        let mut state = opened("/* 😀 */ x；", &[]);
        state.replace_code(SourceRange { start: 10, end: 11 }, ";");
        assert_eq!(state.doc.code, "/* 😀 */ x;");
    }
}
