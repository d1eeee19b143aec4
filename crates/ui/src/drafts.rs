//! The user's work, saved as it is typed.
//!
//! A draft is a compressed link under the key `gimplet.draft.TIME-RANDOM`. Each save writes a new key and then removes
//! the tab's previous one, so two tabs never write to one place, and a failed save costs nothing. Opening anything
//! starts a new draft. The tab also keeps what it shows, edited or not, for a reload.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use proto::link;
use yew::prelude::*;

use crate::browser::storage::Storage;
use crate::browser::use_listener;
use crate::state::{Document, Page, State};
use crate::text::Message;

const DRAFT_PREFIX: &str = "gimplet.draft.";
/// In the tab's storage: the document shown.
const SHOWN: &str = "gimplet.shown";
/// In the tab's storage: the keys of the draft that this tab may replace, separated by spaces.
const OWN_KEYS: &str = "gimplet.own";

const MOST_DRAFTS: usize = 30;
const PAUSE_MS: u32 = 300;

pub struct Draft {
    /// Milliseconds since 1970.
    pub saved: f64,
    pub doc: Document,
}

fn read(storage: Storage, key: &str) -> Option<Document> {
    link::decode(&storage.get(key)?).ok()?
}

fn keys_newest_first() -> impl Iterator<Item = String> {
    Storage::Local.keys().into_iter().rev().filter(|key| key.starts_with(DRAFT_PREFIX))
}

/// The newest first.
pub fn all() -> impl Iterator<Item = Draft> {
    keys_newest_first().filter_map(|key| {
        let saved = key[DRAFT_PREFIX.len()..].split('-').next()?.parse().ok()?;
        Some(Draft { saved, doc: read(Storage::Local, &key)? })
    })
}

/// What this tab showed before a reload.
pub fn shown_before() -> Option<Document> {
    read(Storage::Tab, SHOWN)
}

/// Leaves the tab's draft as it is for good.
pub fn start_another() {
    Storage::Tab.remove(OWN_KEYS);
}

/// Whether the user's work, if there is any, will outlast the page.
fn save(doc: &Document, edited: bool) -> bool {
    let Ok(fragment) = link::encode(doc) else { return false };
    Storage::Tab.set(SHOWN, &fragment);
    if !edited {
        return true;
    }
    let key = format!("{DRAFT_PREFIX}{:013}-{:06.0}", js_sys::Date::now(), js_sys::Math::random() * 999_999.0);
    let stored = Storage::Local.set(&key, &fragment);
    let own = Storage::Tab.get(OWN_KEYS).unwrap_or_default();
    // Until a save succeeds, the first key stays: it may be the only copy on disk.
    let mut replaced = own.split_whitespace();
    let kept = if stored { None } else { replaced.next() };
    replaced.for_each(|old| Storage::Local.remove(old));
    Storage::Tab.set(OWN_KEYS, &format!("{} {key}", kept.unwrap_or_default()));
    if stored {
        keys_newest_first().skip(MOST_DRAFTS).for_each(|old| Storage::Local.remove(&old));
    }
    stored
}

#[derive(Default)]
struct Saver {
    /// The document last noted, whether it was edited, and which opening it belongs to.
    noted: Option<(Rc<Document>, bool, u32)>,
    is_saved: bool,
    has_warned: bool,
}

impl Saver {
    /// Saves the document before it if this is another.
    fn note(&mut self, state: &mut State) {
        let present = Some((state.doc.clone(), state.edited, state.openings));
        if self.noted.as_ref().is_some_and(|&(_, _, opening)| opening != state.openings) {
            self.flush(state);
            start_another();
        }
        if self.noted != present {
            (self.noted, self.is_saved) = (present, state.doc.embed);
        }
    }

    fn flush(&mut self, state: &mut State) {
        let Some((doc, edited, _)) = self.noted.as_ref().filter(|_| !self.is_saved) else { return };
        self.is_saved = true;
        if !save(doc, *edited) && !self.has_warned {
            self.has_warned = true;
            state.notice = Some(Message::new("notice-not-saved"));
        }
    }
}

/// Saves after a pause in the typing, before another document opens, and when the page goes away.
#[hook]
pub fn use_drafts(page: &Page) {
    let saver = use_mut_ref(Saver::default);
    // It reads the state itself, since the last keystroke may not have been rendered yet.
    let act = page.on_value(move |state, should_save: bool| {
        let mut saver = saver.borrow_mut();
        saver.note(state);
        if should_save {
            saver.flush(state);
        }
    });
    use_listener::<Event>(None, "pagehide", act.reform(|_| true));
    use_listener::<Event>(None, "visibilitychange", act.reform(|_| true));
    use_effect_with((page.doc.clone(), page.openings), move |_| {
        act.emit(false);
        let pause = Timeout::new(PAUSE_MS, move || act.emit(true));
        move || drop(pause)
    });
}
