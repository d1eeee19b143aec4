//! The one selection that the editor, every pane and the inspector share. What the pointer is over has the same shape.
//!
//! Within one IR, things are matched by id. Between IRs, and with the editor, they are matched by source range.

mod from_source;
mod sheet;
mod source_text;

use gloo_timers::callback::Timeout;
use proto::{Role, SourceRange, Subject, View};
use yew::prelude::*;

pub use sheet::{Glow, Light, Sheet};
pub use source_text::SourceText;

use crate::shared::Shared;
use crate::state::{Document, State};

/// The setting that names the mark chosen in a dump: `gimple.17`.
const MARK: &str = "mark";
/// How long the pointer must rest before other panes scroll for it.
const DWELL_MS: u32 = 450;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The pane in which it was made, or `None` for the editor.
    pub from: Option<View>,
    /// The text that it comes from. A block has several ranges; a name has its declaration.
    pub sources: Vec<SourceRange>,
    /// Where the user clicked or dragged, if that was in the editor.
    pub caret: Option<SourceRange>,
    pub item: Option<Item>,
    /// The number of the statement that the item is, or is a part of.
    pub statement: Option<u32>,
    /// The position of the chosen mark in its pane's dump.
    pub mark: Option<usize>,
    /// Every pane, its own too, should scroll to its definition.
    pub jump: bool,

    /// For the inspector: the code itself.
    pub title: String,
    /// For the inspector: the key of the message that says what sort of thing it is.
    pub kind: &'static str,
    /// For the inspector: the rules that explain it, the closest first.
    pub rules: Vec<String>,
}

/// Something in an IR.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub ir: Ir,
    pub function: Option<u32>,
    pub subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ir {
    Generic,
    Gimple,
    Llvm,
}

impl Ir {
    pub fn of(view: View) -> Ir {
        match view {
            View::Original => Ir::Generic,
            View::Llvm | View::Gep | View::Layout => Ir::Llvm,
            View::Gimple | View::Lower | View::Eh | View::Cfg | View::Ssa => Ir::Gimple,
            View::Graph | View::Vars | View::Passes | View::Run => Ir::Gimple,
        }
    }
}

impl Item {
    /// Whether the two are one thing, whatever their roles.
    pub fn is(self, other: Item) -> bool {
        use Subject::{Block, Decl, Expression, Label, Statement, Value};
        match (self.subject, other.subject) {
            // GENERIC and GIMPLE share their declarations, as functions share the global ones.
            (Decl(a, _), Decl(b, _)) => a == b && (self.ir == Ir::Llvm) == (other.ir == Ir::Llvm),
            (Block(a, _), Block(b, _))
            | (Value(a, _), Value(b, _))
            | (Label(a, _), Label(b, _))
            | (Statement(a), Statement(b))
            | (Expression(a), Expression(b)) => a == b && self.ir == other.ir && self.function == other.function,
            _ => false,
        }
    }

    /// A variable, field, function or SSA name.
    pub fn is_name(self) -> bool {
        matches!(self.subject, Subject::Decl(..) | Subject::Value(..))
    }

    pub fn role(self) -> Option<Role> {
        use Subject::{Block, Decl, Expression, Function, Label, Notation, Statement, Value};
        match self.subject {
            Block(_, role) | Decl(_, role) | Value(_, role) | Label(_, role) => Some(role),
            Function(_) | Statement(_) | Expression(_) | Notation => None,
        }
    }
}

impl Selection {
    /// Something in a pane that is known by its place in the source.
    pub fn in_pane(view: View, source: Option<SourceRange>, kind: &'static str, title: &str) -> Selection {
        let (sources, title) = (source.into_iter().collect(), title.to_owned());
        Selection { from: Some(view), sources, title, kind, ..Selection::default() }
    }

    /// Adds an explanation, unless it has it already, or the rule says only that nothing was rewritten.
    pub fn explain(&mut self, rule: &str) {
        if rule != "as_written" && !self.rules.iter().any(|known| known == rule) {
            self.rules.push(rule.to_owned());
        }
    }

    /// Whether what comes from `source` is part of the selection.
    pub fn covers(&self, source: Option<SourceRange>) -> bool {
        source.is_some_and(|source| self.sources.iter().any(|own| own.contains(source)))
    }

    pub fn is_name(&self) -> bool {
        self.item.is_some_and(Item::is_name)
    }
}

impl State {
    /// One-function views go to the selection's function.
    pub fn select(&mut self, selection: Option<Selection>) {
        let place = selection.as_ref().and_then(|selection| selection.caret.or(selection.sources.first().copied()));
        if let Some(name) = place.and_then(|place| self.function_at(place.start)) {
            self.function = Some(name.to_owned());
        }
        (self.selection, self.hover) = (selection.map(Shared::new), None);
    }

    pub fn hover_over(&mut self, selection: Option<Selection>) {
        if self.hover.as_deref() != selection.as_ref() {
            self.hover = selection.map(Shared::new);
        }
    }

    pub fn jump_to_definition(&mut self) {
        self.selection = self.selection.as_deref().map(|old| Shared::new(Selection { jump: true, ..old.clone() }));
    }

    /// The classes of a row or box of which `matches` tells whether it belongs to a selection.
    pub fn glow(&self, matches: impl Fn(&Selection) -> bool) -> Classes {
        let is = |selection: &Option<Shared<Selection>>| selection.as_deref().is_some_and(&matches);
        classes!(is(&self.selection).then_some("lit"), is(&self.hover).then_some("hovered"))
    }

    pub(crate) fn record_selection(&self, doc: &mut Document) {
        let selection = self.selection.as_deref().filter(|_| self.is_in_step());
        doc.selection = selection.and_then(|selection| selection.caret.or(selection.sources.first().copied()));
        doc.extra.remove(MARK);
        if let Some(Selection { from: Some(view), mark: Some(mark), .. }) = selection {
            doc.extra.insert(MARK.to_owned(), format!("{}.{mark}", view.name()));
        }
    }

    /// Selects what the link had selected, once there are results to find it in.
    pub(crate) fn restore_selection(&mut self) {
        if self.doc.selection.is_none() && self.setting(MARK).is_none() {
            return;
        }
        let was_addressed = self.addressed.as_ref() == Some(&self.doc);
        let source = self.doc_mut().selection.take();
        // Another version of Gimplet may count the marks otherwise, so the mark must also fit the source range.
        let marked = self.doc_mut().extra.remove(MARK).and_then(|mark| self.find_mark(&mark));
        let marked = marked.filter(|marked| marked.sources.first().copied() == source);
        let selection = marked.or_else(|| source.map(|source| self.pick_in_source(source)));
        self.selection = selection.map(|selection| Shared::new(Selection { jump: true, ..selection }));
        if was_addressed {
            self.addressed = Some(self.doc.clone());
        }
    }

    fn find_mark(&self, name: &str) -> Option<Selection> {
        let (view, mark) = name.split_once('.')?;
        self.sheets().into_iter().find(|sheet| sheet.view.name() == view)?.select(mark.parse().ok()?)
    }
}

/// Calls `show` when the pane `view` (`None` is the editor) should scroll to something chosen or hovered elsewhere.
#[hook]
pub fn use_follow(state: &State, view: Option<View>, show: Callback<Shared<Selection>>) {
    let concerns = move |selection: &Shared<Selection>| selection.from != view || selection.jump;
    let show_hovered = show.clone();
    use_effect_with((state.selection.clone(), state.front), move |(selection, _)| {
        selection.clone().filter(concerns).into_iter().for_each(|selection| show.emit(selection));
    });
    use_effect_with(state.hover.clone(), move |hover| {
        let hover = hover.clone().filter(|hover| hover.from != view);
        let dwell = hover.map(|hover| Timeout::new(DWELL_MS, move || show_hovered.emit(hover)));
        move || drop(dwell)
    });
}
