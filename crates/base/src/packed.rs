//! An optional id in the room of an id.

use std::fmt;
use std::marker::PhantomData;

use crate::{Idx, id_at, index_of};

/// An `Option<Idx<T>>` is twice as large as the id. That counts in the tables that every pass walks along: the smaller
/// they are, the longer a function can be and still fit in the processor's cache.
pub struct Packed<Id> {
    index: u32,
    id: PhantomData<Id>,
}

const NONE: u32 = u32::MAX;

impl<T> Packed<Idx<T>> {
    pub fn get(self) -> Option<Idx<T>> {
        (self.index != NONE).then(|| id_at(self.index))
    }
}

impl<T> From<Option<Idx<T>>> for Packed<Idx<T>> {
    fn from(id: Option<Idx<T>>) -> Self {
        Packed { index: id.map_or(NONE, index_of), id: PhantomData }
    }
}

impl<Id> Default for Packed<Id> {
    fn default() -> Self {
        Packed { index: NONE, id: PhantomData }
    }
}

impl<Id> Clone for Packed<Id> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Id> Copy for Packed<Id> {}

impl<Id> fmt::Debug for Packed<Id> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (self.index != NONE).then_some(self.index).fmt(out)
    }
}
