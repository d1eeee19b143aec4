//! Drafts as the browser stores them, for all tabs: `TIME FRAGMENT NAME` under `gimplet.doc.ID`.

use std::rc::Rc;

use proto::link;

use crate::browser::storage::Storage;
use crate::state::Document;

const PREFIX: &str = "gimplet.doc.";
/// The first format had a fragment alone, under this and the time of the last save.
pub(super) const V1_PREFIX: &str = "gimplet.draft.";

#[derive(Clone)]
pub struct Draft {
    pub id: String,
    /// Empty unless the user or a file has given one.
    pub name: String,
    /// When its work last changed, in milliseconds since 1970.
    pub saved: f64,
    pub doc: Rc<Document>,
}

/// Later ones sort later.
pub fn new_id() -> String {
    format!("{}-{}", js_sys::Date::now() as u64, (js_sys::Math::random() * 1e9) as u32)
}

fn key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

impl Draft {
    pub(super) fn read(id: &str) -> Option<Draft> {
        let value = Storage::Local.get(&key(id))?;
        let (saved, rest) = value.split_once(' ')?;
        let (fragment, name) = rest.split_once(' ')?;
        let Ok(Some(doc)) = link::decode(fragment) else { return None };
        let doc = Rc::new(doc);
        Some(Draft { id: id.to_owned(), name: name.to_owned(), saved: saved.parse::<u64>().ok()? as f64, doc })
    }

    /// Whether it will outlast the page.
    pub fn write(&self) -> bool {
        let Ok(fragment) = link::encode(&self.doc) else { return false };
        Storage::Local.set(&key(&self.id), &format!("{} {fragment} {}", self.saved as u64, self.name))
    }

    pub fn delete(&self) {
        Storage::Local.remove(&format!("{V1_PREFIX}{}", self.id));
        Storage::Local.remove(&key(&self.id));
    }
}

/// The newest first. Each is unpacked when it is reached.
pub fn all() -> impl Iterator<Item = Draft> {
    let dated = |id: String| Some(format!("{} {id}", Storage::Local.get(&key(&id))?.split(' ').next()?));
    let mut dated: Vec<String> = Storage::Local.keys_under(PREFIX).into_iter().filter_map(dated).collect();
    dated.sort();
    dated.into_iter().rev().filter_map(|dated| Draft::read(dated.split_once(' ')?.1))
}

/// Converts drafts of the first format. An old key goes only once its draft is safe under the new one.
pub fn migrate() {
    for id in Storage::Local.keys_under(V1_PREFIX) {
        let old_key = format!("{V1_PREFIX}{id}");
        let Some(fragment) = Storage::Local.get(&old_key) else { continue };
        let saved = id.split('-').next().unwrap_or_default();
        if Storage::Local.get(&key(&id)).is_some() || Storage::Local.set(&key(&id), &format!("{saved} {fragment} ")) {
            Storage::Local.remove(&old_key);
        }
    }
}
