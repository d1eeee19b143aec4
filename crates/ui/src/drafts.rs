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
use crate::state::{Document, Page};
use crate::text::t;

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
    unsaved: Option<(Rc<Document>, bool)>,
    openings: Option<u32>,
    has_warned: bool,
}

impl Saver {
    /// Whether the user should now be told that saving does not work.
    fn flush(&mut self) -> bool {
        let failed = self.unsaved.take().is_some_and(|(doc, edited)| !save(&doc, edited));
        failed && !std::mem::replace(&mut self.has_warned, true)
    }
}

/// Saves after a pause in the typing, before another document opens, and when the page goes away.
#[hook]
pub fn use_drafts(page: &Page) {
    let saver = use_mut_ref(Saver::default);
    let flush = {
        let (saver, warn) = (saver.clone(), page.on(|state| state.notice = Some(t("notice-not-saved"))));
        Callback::from(move |()| {
            let should_warn = saver.borrow_mut().flush();
            if should_warn {
                warn.emit(());
            }
        })
    };
    use_listener::<Event>(None, "pagehide", flush.reform(drop));
    use_listener::<Event>(None, "visibilitychange", flush.reform(drop));
    use_effect_with((page.doc.clone(), page.edited, page.openings), move |(doc, edited, openings)| {
        let before = saver.borrow_mut().openings.replace(*openings);
        if before.is_some_and(|before| before != *openings) {
            flush.emit(());
            start_another();
        }
        saver.borrow_mut().unsaved = (!doc.embed).then(|| (doc.clone(), *edited));
        let pause = Timeout::new(PAUSE_MS, move || flush.emit(()));
        move || drop(pause)
    });
}
