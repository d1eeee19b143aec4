//! The user's work, saved as it is typed. A draft is one document, updated in place until the user deletes it.

mod plan;
mod store;
mod tab;

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use plan::{Plan, is_blank, is_same_work};
pub use store::{Draft, all, new_id};
pub use tab::reopen;

use crate::browser::use_listener;
use crate::shared::Shared;
use crate::state::{Document, Page, State};
use crate::text::{Message, t_with};

const PAUSE_MS: u32 = 300;

/// Brings what an earlier version has stored into today's form.
pub fn migrate() {
    store::migrate();
}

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
        state.notice = Some(Message::new("notice-not-saved"));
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
        state.notice = Some(Message::new("notice-not-saved"));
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

/// What the page showed when it was last looked at. The state may have gone on to another document since.
#[derive(Clone, PartialEq)]
struct Shown {
    doc: Rc<Document>,
    edited: bool,
    draft: Option<Shared<Draft>>,
    entry: String,
    opening: u32,
}

impl Shown {
    fn of(state: &State) -> Shown {
        let (doc, draft, entry) = (state.doc.clone(), state.draft.clone(), state.entry.clone());
        Shown { doc, edited: state.edited, draft, entry, opening: state.openings }
    }

    /// The draft to write, if there is one, and what the user should hear of it.
    fn next_draft(&self) -> Option<(Draft, Option<Message>)> {
        let (doc, now) = (&self.doc, js_sys::Date::now());
        let another = || (!is_blank(doc)).then(|| (new_draft(doc, String::new(), now), None));
        let Some(known) = &self.draft else { return if self.edited { another() } else { None } };
        let stored = Draft::read(&known.id);
        let saved = if is_same_work(doc, &known.doc) { known.saved } else { now };
        match plan::plan(doc, &known.doc, stored.as_ref().map(|stored| &*stored.doc)) {
            Plan::Nothing => None,
            Plan::NewDraft => another(),
            Plan::InPlace => Some((Draft { saved, doc: doc.clone(), ..stored? }, None)),
            Plan::Fork => {
                let name = Some(stored?.name).filter(|name| !name.is_empty());
                let name = name.map(|name| t_with("draft-fork-name", [("name", name.into())]));
                Some((new_draft(doc, name.unwrap_or_default(), saved), Some(Message::new("draft-forked"))))
            }
        }
    }
}

#[derive(Default)]
struct Saver {
    shown: Option<Shown>,
    /// The opening whose failure to be saved has been reported.
    warned: Option<u32>,
}

impl Saver {
    /// Saves the document before it if this is another.
    fn note(&mut self, state: &mut State) {
        if self.shown.as_ref().is_some_and(|shown| shown.opening != state.openings || shown.entry != state.entry) {
            self.save(state);
        }
        self.shown = Some(Shown::of(state));
    }

    fn save(&mut self, state: &mut State) {
        let Some(shown) = self.shown.as_mut().filter(|shown| !shown.doc.embed) else { return };
        if let Some((draft, mut message)) = shown.next_draft() {
            if draft.write() {
                self.warned = None;
            } else if self.warned.replace(shown.opening) != Some(shown.opening) {
                message = Some(Message::new("notice-not-saved"));
            }
            state.notice = message.or(state.notice.take());
            shown.draft = Some(Shared::new(draft));
            if shown.opening == state.openings {
                state.draft = shown.draft.clone();
            }
        }
        tab::remember(&shown.entry, &shown.doc, shown.draft.as_deref());
    }
}

/// Saves after a pause in the typing, before another document opens, when the page goes away or comes back, and when
/// another tab writes to the same draft.
#[hook]
pub fn use_drafts(page: &Page) {
    let saver = use_mut_ref(Saver::default);
    // They read the state itself, since the last keystroke may not have been rendered yet.
    let noter = saver.clone();
    let note = page.on(move |state| noter.borrow_mut().note(state));
    let save = page.on(move |state| {
        let mut saver = saver.borrow_mut();
        saver.note(state);
        saver.save(state);
    });
    use_listener::<Event>(None, "pagehide", save.reform(drop));
    use_listener::<Event>(None, "visibilitychange", save.reform(drop));
    let (id, check) = (page.draft.as_ref().map(|draft| draft.id.clone()), save.clone());
    let on_storage = move |event: web_sys::StorageEvent| {
        if event.key().zip(id.as_ref()).is_some_and(|(key, id)| key.ends_with(id)) {
            check.emit(());
        }
    };
    use_listener(None, "storage", on_storage.into());
    use_effect_with((page.doc.clone(), page.openings, page.entry.clone()), move |_| {
        note.emit(());
        let pause = Timeout::new(PAUSE_MS, move || save.emit(()));
        move || drop(pause)
    });
}
