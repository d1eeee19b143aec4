//! What each entry of the tab's history shows, edited or not, for a reload and for Back.
//!
//! The tab's storage has `FRAGMENT DRAFT-ID` under `gimplet.entry.ID`. The id of the entry is its `history.state`.

use proto::link;

use super::store::{Draft, V1_PREFIX};
use crate::browser::storage::Storage;
use crate::shared::Shared;
use crate::state::{Document, State};

const PREFIX: &str = "gimplet.entry.";
/// Holds the id of the entry that was shown last.
const LAST: &str = "gimplet.last-entry";
/// The first format had one document for the tab, and the keys of its draft with spaces between them.
const V1_SHOWN: &str = "gimplet.shown";
const V1_OWN: &str = "gimplet.own";

/// Browsers keep no more entries than this.
const MOST_ENTRIES: usize = 100;

pub(super) fn remember(entry: &str, doc: &Document, draft: Option<&Draft>) {
    let Ok(fragment) = link::encode(doc) else { return };
    let key = format!("{PREFIX}{entry}");
    let value = format!("{fragment} {}", draft.map_or("", |draft| &draft.id));
    let entries = Storage::Tab.keys_under(PREFIX);
    let surplus = entries.len().saturating_sub(MOST_ENTRIES);
    let forget = |entry: &String| Storage::Tab.remove(&format!("{PREFIX}{entry}"));
    entries[..surplus].iter().for_each(forget);
    // Work is among the drafts, so old entries may make room.
    if !Storage::Tab.set(&key, &value) && Storage::Tab.exists() {
        entries.iter().for_each(forget);
        Storage::Tab.set(&key, &value);
    }
    Storage::Tab.set(LAST, entry);
}

/// Opens what `entry` showed, if that is known.
pub fn reopen(state: &mut State, entry: &str) -> Option<()> {
    let value = Storage::Tab.get(&format!("{PREFIX}{entry}"))?;
    let (fragment, id) = value.split_once(' ')?;
    let Ok(Some(doc)) = link::decode(fragment) else { return None };
    match Draft::read(id) {
        Some(stored) => super::show(state, Draft { doc: doc.into(), ..stored }),
        None => state.open(doc),
    }
    Some(())
}

pub(super) fn reopen_last(state: &mut State) -> Option<()> {
    reopen(state, &Storage::Tab.get(LAST)?)
}

pub(super) fn reopen_v1(state: &mut State) -> Option<()> {
    let Ok(Some(doc)) = link::decode(&Storage::Tab.get(V1_SHOWN)?) else { return None };
    state.open(doc);
    let own = Storage::Tab.get(V1_OWN).unwrap_or_default();
    let draft = own.split_whitespace().find_map(|key| Draft::read(key.strip_prefix(V1_PREFIX)?));
    state.draft = draft.map(Shared::new);
    Storage::Tab.remove(V1_SHOWN);
    Storage::Tab.remove(V1_OWN);
    Some(())
}
