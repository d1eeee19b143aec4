//! Web storage that may be full or switched off. What it refuses is kept in memory until the page closes.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::window;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Storage {
    /// Shared by all tabs, and kept between visits.
    Local,
    /// This tab's own. It survives a reload.
    Tab,
}

thread_local! {
    static REFUSED: RefCell<BTreeMap<(Storage, String), String>> = const { RefCell::new(BTreeMap::new()) };
}

impl Storage {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Storage::Local => window().local_storage().ok()?,
            Storage::Tab => window().session_storage().ok()?,
        }
    }

    /// Whether the browser has it switched on.
    pub fn exists(self) -> bool {
        self.open().is_some()
    }

    pub fn get(self, key: &str) -> Option<String> {
        let refused = REFUSED.with_borrow(|refused| refused.get(&(self, key.to_owned())).cloned());
        refused.or_else(|| self.open()?.get_item(key).ok()?)
    }

    /// Whether the value will outlast the page.
    pub fn set(self, key: &str, value: &str) -> bool {
        let stored = self.open().is_some_and(|storage| storage.set_item(key, value).is_ok());
        REFUSED.with_borrow_mut(|refused| match stored {
            true => refused.remove(&(self, key.to_owned())),
            false => refused.insert((self, key.to_owned()), value.to_owned()),
        });
        stored
    }

    /// What was refused gets the room.
    pub fn remove(self, key: &str) {
        REFUSED.with_borrow_mut(|refused| refused.remove(&(self, key.to_owned())));
        if let Some(storage) = self.open() {
            storage.remove_item(key).ok();
            REFUSED.with_borrow_mut(|refused| {
                refused.retain(|(kind, key), value| *kind != self || storage.set_item(key, value).is_err());
            });
        }
    }

    /// The rest of each key that starts with `prefix`, in alphabetical order.
    pub fn keys_under(self, prefix: &str) -> Vec<String> {
        let mut keys: Vec<String> = REFUSED.with_borrow(|refused| {
            refused.keys().filter(|(storage, _)| *storage == self).map(|(_, key)| key.clone()).collect()
        });
        if let Some(storage) = self.open() {
            keys.extend((0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?));
        }
        keys.sort();
        keys.dedup();
        keys.iter().filter_map(|key| key.strip_prefix(prefix)).map(String::from).collect()
    }
}
