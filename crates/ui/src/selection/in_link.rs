//! The selection in a link or a draft.

use proto::{Role, SourceRange, Subject, View};

use super::{Ir, Item, Selection, Sheet};
use crate::shared::Shared;
use crate::state::{Document, State};
use crate::views;

/// The setting that names what was chosen in a pane: `ssa,sum_of,1,i_3` is the second `i_3` in that function.
const PICK: &str = "pick";
/// An older setting, which counts the marks of a dump: `gimple.17`. It is read, and not written.
const MARK: &str = "mark";

/// Something in a pane, by its text, which does not change from one release to the next.
struct Pick<'a> {
    view: View,
    /// Empty outside functions, and in the LLVM branch.
    function: &'a str,
    /// How many things with the same text come before it.
    namesakes: usize,
    title: &'a str,
}

impl Pick<'_> {
    fn parse(text: &str) -> Option<Pick<'_>> {
        let mut fields = text.splitn(4, ',');
        let view = View::from_name(fields.next()?)?;
        let function = fields.next()?;
        let namesakes = fields.next()?.parse().ok()?;
        Some(Pick { view, function, namesakes, title: fields.next()? })
    }
}

impl State {
    pub(crate) fn record_selection(&self, doc: &mut Document) {
        if self.has_selection_to_restore() && self.selection.is_none() {
            return;
        }
        let selection = self.selection.as_deref().filter(|_| self.is_in_step());
        doc.selection = selection.and_then(|selection| selection.caret.or(selection.sources.first().copied()));
        doc.extra.remove(MARK);
        doc.extra.remove(PICK);
        doc.extra.extend(selection.and_then(|selection| self.name_of(selection)).map(|name| (PICK.to_owned(), name)));
    }

    fn name_of(&self, selection: &Selection) -> Option<String> {
        let view = selection.from.filter(|_| !selection.title.is_empty())?;
        let id = selection.item.filter(|item| item.ir != Ir::Llvm).and_then(|item| item.function);
        let function = match self.index() {
            Some(index) => index.functions.iter().find(|it| Some(it.id) == id).map(|it| it.name.as_str()),
            // A link may be made while the index is on its way.
            None => id.and(selection.sources.first()).and_then(|source| self.function_at(source.start)),
        };
        let id = id.filter(|_| function.is_some());
        let function = function.unwrap_or_default();
        let pick = Pick { view, function, namesakes: 0, title: &selection.title };
        let is_it = |other: &Found| {
            (other.item, other.mark) == (selection.item, selection.mark)
                && other.statement.is_none_or(|id| selection.statement == Some(id))
        };
        let namesakes = self.find(&pick, id).iter().position(is_it).unwrap_or(0);
        Some(format!("{},{function},{namesakes},{}", view.name(), selection.title))
    }

    pub(super) fn has_selection_to_restore(&self) -> bool {
        self.doc.selection.is_some() || self.setting(PICK).is_some() || self.setting(MARK).is_some()
    }

    /// Selects what the link had selected, once there are results to find it in.
    pub(crate) fn restore_selection(&mut self) {
        let is_ready = self.is_in_step() && self.is_indexed() && self.open_question().is_none();
        if !self.has_selection_to_restore() || !is_ready {
            return;
        }
        let was_addressed = self.addressed.as_ref() == Some(&self.doc);
        let source = self.doc_mut().selection.take();
        let pick = self.doc_mut().extra.remove(PICK);
        let mark = self.doc_mut().extra.remove(MARK);
        let picked = pick.and_then(|pick| self.picked(&Pick::parse(&pick)?, source));
        let selection = picked.or_else(|| self.marked(&mark?, source)).or_else(|| Some(self.pick_in_source(source?)));
        // What the user has chosen meanwhile stays.
        if self.selection.is_none() {
            self.selection =
                selection.map(|selection| Shared::new(Selection { jump: true, ..self.related(selection) }));
        }
        if was_addressed {
            self.addressed = Some(self.doc.clone());
        }
    }

    fn picked(&self, pick: &Pick, source: Option<SourceRange>) -> Option<Selection> {
        let function = self.index().and_then(|index| index.functions.iter().find(|it| it.name == pick.function));
        let id = function.map(|function| function.id);
        match pick.view {
            View::Layout => Some(Selection::in_pane(pick.view, source, "kind-layout-member", pick.title)),
            View::Gep => Some(Selection::in_pane(pick.view, source, "kind-gep", pick.title)),
            _ => match self.find(pick, id).into_iter().nth(pick.namesakes)?.place {
                Place::Mark(sheet, index) => sheet.select(index),
                Place::Row(selection) => Some(*selection),
            },
        }
    }

    /// All that has the pick's text in its pane, and in the function with this id, in order.
    fn find(&self, pick: &Pick, function: Option<u32>) -> Vec<Found<'_>> {
        let is_there = |item: Item| function.is_none() || item.function == function;
        let mut found = Vec::new();
        for row in views::rows(self, pick.view) {
            if row.title == pick.title && row.item.is_none_or(is_there) {
                found.push(Found { item: row.item, mark: None, statement: None, place: Place::Row(Box::new(row)) });
            }
        }
        for sheet in self.sheets().into_iter().filter(|sheet| sheet.view == pick.view) {
            let mut statement = None;
            for (index, (mark, item)) in sheet.items().enumerate() {
                if let Subject::Statement(id) = mark.subject {
                    statement = Some(id);
                }
                if is_there(item) && sheet.title(mark) == pick.title {
                    // Each block of the graph is a dump of its own, so a position alone does not tell them apart.
                    let statement = statement.filter(|_| sheet.function.is_some());
                    found.push(Found {
                        item: Some(item),
                        mark: Some(index),
                        statement,
                        place: Place::Mark(sheet, index),
                    });
                }
            }
        }
        found
    }

    /// Another release may count the marks otherwise, so the mark must also fit the source range.
    fn marked(&self, name: &str, source: Option<SourceRange>) -> Option<Selection> {
        let (view, mark) = name.split_once('.')?;
        let selection =
            self.sheets().into_iter().find(|sheet| sheet.view.name() == view)?.select(mark.parse().ok()?)?;
        let is_block = matches!(selection.item?.subject, Subject::Block(_, Role::Definition | Role::Use));
        (is_block || selection.sources.first().copied() == source).then_some(selection)
    }
}

struct Found<'a> {
    item: Option<Item>,
    mark: Option<usize>,
    statement: Option<u32>,
    place: Place<'a>,
}

enum Place<'a> {
    Mark(Sheet<'a>, usize),
    Row(Box<Selection>),
}
