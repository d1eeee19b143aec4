//! The user's work, saved as it is typed. A draft is one document, updated in place until the user deletes it.

mod plan;
mod store;
mod tab;

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use plan::{Plan, is_blank, is_same_work};
pub use store::{Draft, all, migrate, new_id};
pub use tab::reopen;

use crate::browser::use_listener;
use crate::shared::Shared;
use crate::state::{Document, Page, State};
use crate::text::{Message, t_with};

const PAUSE_MS: u32 = 300;

/// Opens what the tab showed last, or else the newest draft.
pub fn resume(state: &mut State, entry: &str) -> Option<()> {
    reopen(state, entry).or_else(|| tab::reopen_last(state)).or_else(|| tab::reopen_v1(state)).or_else(|| {
        show(state, all().next()?);
        Some(())
    })
}

fn show(state: &mut State, draft: Draft) {
    state.open(Document::clone(&draft.doc));
    state.draft = Some(Shared::new(Draft { doc: state.doc.clone(), ..draft }));
}

/// Opens a draft from a list, which may be a moment behind.
pub fn open(state: &mut State, listed: Draft) {
    if state.draft.as_ref().is_none_or(|open| open.id != listed.id) {
        show(state, Draft::read(&listed.id).unwrap_or(listed));
    }
}

/// Makes a draft of the document as it is. Gives `false` in an embedded page, which saves nothing.
pub fn keep(state: &mut State, name: &str) -> bool {
    if state.doc.embed {
        return false;
    }
    let draft = new_draft(&state.doc, name.to_owned(), js_sys::Date::now());
    if !draft.write() {
        state.notice = Some(not_saved());
    }
    state.draft = Some(Shared::new(draft));
    true
}

/// Saves the document in its draft, however little they have in common.
pub fn overwrite(state: &mut State) {
    if let Some(draft) = &state.draft {
        let draft = Draft { doc: state.doc.clone(), ..Draft::clone(draft) };
        draft.write();
        state.draft = Some(Shared::new(draft));
    }
}

pub fn rename(state: &mut State, id: &str, name: String) {
    let Some(stored) = Draft::read(id) else { return };
    let name = name.trim().to_owned();
    if let Some(open) = state.draft.as_mut().filter(|open| open.id == id) {
        *open = Shared::new(Draft { name: name.clone(), ..Draft::clone(open) });
    }
    if !(Draft { name, ..stored }).write() {
        state.notice = Some(not_saved());
    }
}

/// Work that a draft already holds gets no second one.
fn new_draft(doc: &Rc<Document>, name: String, saved: f64) -> Draft {
    match all().find(|draft| is_same_work(&draft.doc, doc)) {
        Some(same) if same.name.is_empty() => Draft { id: same.id, name, saved, doc: doc.clone() },
        Some(same) => Draft { saved, doc: doc.clone(), ..same },
        None => Draft { id: new_id(), name, saved, doc: doc.clone() },
    }
}

/// A document as it stood in the page, with all that saving it needs.
#[derive(Clone, PartialEq)]
pub struct Shown {
    doc: Rc<Document>,
    edited: bool,
    draft: Option<Shared<Draft>>,
    entry: String,
}

impl Shown {
    pub fn of(state: &State) -> Shown {
        Shown { doc: state.doc.clone(), edited: state.edited, draft: state.draft.clone(), entry: state.entry.clone() }
    }

    /// Gives what the user should hear of it.
    fn save(&mut self) -> Option<Message> {
        if self.doc.embed {
            return None;
        }
        let message = self.next_draft().and_then(|(draft, message)| {
            let is_written = draft.write();
            self.draft = Some(Shared::new(draft));
            if is_written { message } else { Some(not_saved()) }
        });
        tab::remember(&self.entry, &self.doc, self.draft.as_deref());
        message
    }

    /// The draft to write, if there is one, and what the user should hear of it.
    fn next_draft(&mut self) -> Option<(Draft, Option<Message>)> {
        let doc = &self.doc;
        let now = js_sys::Date::now();
        let another = || (!is_blank(doc)).then(|| (new_draft(doc, String::new(), now), None));
        let Some(known) = &self.draft else { return if self.edited { another() } else { None } };
        let stored = Draft::read(&known.id);
        let saved = if is_same_work(doc, &known.doc) { known.saved } else { now };
        match plan::plan(doc, &known.doc, stored.as_ref().map(|stored| &*stored.doc)) {
            Plan::Nothing => None,
            Plan::NewDraft => {
                self.draft = None;
                another()
            }
            Plan::InPlace => Some((Draft { saved, doc: doc.clone(), ..stored? }, None)),
            Plan::Fork => {
                let name = Some(stored?.name).filter(|name| !name.is_empty());
                let name = name.map(|name| t_with("draft-fork-name", [("name", name.into())]));
                Some((new_draft(doc, name.unwrap_or_default(), saved), Some(Message::new("draft-forked"))))
            }
        }
    }
}

fn not_saved() -> Message {
    Message::new("notice-not-saved")
}

/// Saves the documents that the last change of state has replaced. To wait for a render would risk their last edits.
pub fn save_replaced(state: &mut State) {
    for mut shown in std::mem::take(&mut state.replaced) {
        state.notice = shown.save().or(state.notice.take());
    }
}

/// Saves the present document. It says only once that storage refuses it.
pub fn save(state: &mut State) {
    let mut shown = Shown::of(state);
    let message = shown.save();
    state.draft = shown.draft;
    let is_refused = message == Some(not_saved());
    if message.is_some() && !(is_refused && state.knows_unsaved) {
        state.notice = message;
    }
    state.knows_unsaved |= is_refused;
}

/// Saves after a pause in the typing, when the page goes away or comes back, and when another tab writes to the draft.
#[hook]
pub fn use_drafts(page: &Page) {
    let save = page.on(save);
    use_listener::<Event>(None, "pagehide", save.reform(drop));
    use_listener::<Event>(None, "visibilitychange", save.reform(drop));
    let id = page.draft.as_ref().map(|draft| draft.id.clone());
    let check = save.clone();
    let on_storage = move |event: web_sys::StorageEvent| {
        if event.key().zip(id.as_ref()).is_some_and(|(key, id)| key.ends_with(id)) {
            check.emit(());
        }
    };
    use_listener(None, "storage", on_storage.into());
    use_effect_with((page.doc.clone(), page.openings, page.entry.clone()), move |_| {
        let pause = Timeout::new(PAUSE_MS, move || save.emit(()));
        move || drop(pause)
    });
}
