//! The user's pass: its text in the document, and what the engine has said of it.

use std::rc::Rc;

use proto::passes::{Library, Point, Report};
use proto::{Answer, Query};

use super::{Document, Question, State};

/// The two editors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Source,
    Script,
}

/// The setting that holds the script.
pub(super) const SCRIPT: &str = "script";
/// The setting that names the tab in front, if that is not the C text's.
const TAB: &str = "tab";

/// What a new script starts as.
pub const STARTER: &str = include_str!("starter.rhai");

/// The script to run. A blank one is no pass, and no error either.
pub(super) fn script_of(doc: &Document) -> Option<&str> {
    doc.extra.get(SCRIPT).map(String::as_str).filter(|text| !text.trim().is_empty())
}

/// The code of `doc` with another script, or with none.
pub(super) fn with_script(doc: &Document, script: Option<&str>) -> Rc<Document> {
    let extra = script.map(|script| (SCRIPT.to_owned(), script.to_owned()));
    let mut changed = Document { code: doc.code.clone(), ..Document::default() };
    changed.extra.extend(extra);
    Rc::new(changed)
}

impl State {
    pub fn script_text(&self) -> Option<&str> {
        self.setting(SCRIPT)
    }

    pub fn has_script(doc: &Document) -> bool {
        script_of(doc).is_some()
    }

    pub fn set_script(&mut self, text: Option<String>) {
        self.set(SCRIPT, text);
    }

    pub fn is_script_in_front(&self) -> bool {
        self.script_text().is_some() && self.setting(TAB) == Some(SCRIPT)
    }

    /// A document that has no script gets one to start from.
    pub fn choose_tab(&mut self, tab: Tab) {
        if tab == Tab::Script && self.script_text().is_none() {
            self.set(SCRIPT, Some(STARTER.into()));
        }
        self.set(TAB, (tab == Tab::Script).then(|| SCRIPT.into()));
        self.front = None;
    }

    pub fn type_script(&mut self, text: String) {
        self.set(SCRIPT, Some(text));
        self.edited = true;
        self.selection = None;
        self.hover = None;
        self.doubtful_files.clear();
    }

    /// Opens the same C with another script, or with none. The document as it was lives on among the drafts.
    pub fn open_script(&mut self, text: Option<String>) {
        let mut doc = Document::clone(&self.doc);
        doc.extra.retain(|key, _| key != SCRIPT && key != TAB);
        if let Some(text) = text {
            doc.extra.insert(SCRIPT.into(), text);
            doc.extra.insert(TAB.into(), SCRIPT.into());
        }
        self.open(doc);
        self.front = None;
    }

    pub fn library(&self) -> Option<&Library> {
        if let Answer::Library(library) = &**self.library.as_ref()?.answers.first()? { Some(library) } else { None }
    }

    /// It comes before the first script is run, so that no script can keep the editor waiting for it.
    pub fn library_question(&self) -> Option<Question> {
        let is_needed = self.library.is_none() && self.script_text().is_some() && !self.lacks_runner();
        is_needed.then(|| Question { queries: vec![Query::Library], ..Question::default() })
    }

    /// What came of the script's newest run.
    pub fn report(&self) -> Option<&Report> {
        self.results.latest.as_ref()?.script.as_ref().filter(|_| self.script_text().is_some())
    }

    /// The name of the user's pass, if it has run on what the panes show at `point`.
    pub fn pass_before(&self, point: Point) -> Option<&str> {
        let (name, after) = self.results.shown()?.script.as_ref()?.place.as_ref()?;
        let has_run = match point {
            Point::After(stage) => stage > *after,
            Point::Leaving(stage) => stage >= *after,
            Point::Script => true,
        };
        has_run.then_some(name)
    }
}
