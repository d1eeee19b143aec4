//! A set of ids from one arena, for a pass that meets most of them: quicker than hashing.

use std::marker::PhantomData;

use crate::{Idx, index_of};

pub struct IdSet<Id> {
    is_member: Vec<bool>,
    id: PhantomData<Id>,
}

impl<Id> Default for IdSet<Id> {
    fn default() -> Self {
        IdSet { is_member: Vec::new(), id: PhantomData }
    }
}

impl<T> Extend<Idx<T>> for IdSet<Idx<T>> {
    fn extend<Ids: IntoIterator<Item = Idx<T>>>(&mut self, ids: Ids) {
        for id in ids {
            self.insert(id);
        }
    }
}

impl<T> IdSet<Idx<T>> {
    /// With room for the ids below `limit`.
    pub fn with_limit(limit: usize) -> Self {
        IdSet { is_member: vec![false; limit], id: PhantomData }
    }

    pub fn contains(&self, id: Idx<T>) -> bool {
        self.is_member.get(index_of(id) as usize) == Some(&true)
    }

    /// Says whether it is new.
    pub fn insert(&mut self, id: Idx<T>) -> bool {
        let index = index_of(id) as usize;
        if index >= self.is_member.len() {
            self.is_member.resize(2 * index + 64, false);
        }
        !std::mem::replace(&mut self.is_member[index], true)
    }
}
