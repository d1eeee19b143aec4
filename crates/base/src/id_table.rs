//! A map whose keys are ids from one arena, for a pass that meets many of them: Briggs and Torczon's sparse set.
//!
//! Unlike an [`IdMap`](crate::IdMap) it needs no hashing, and its values lie side by side in the order in which they came.
//! But it takes four bytes for every id up to its largest, so a pass that goes loop by loop must clear one table,
//! not make many.

use crate::{Idx, index_of};

/// Past the end of any list.
const ABSENT: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct IdTable<Id, Value> {
    /// By id, its place among the entries.
    places: Vec<u32>,
    entries: Vec<(Id, Value)>,
}

impl<Id, Value> Default for IdTable<Id, Value> {
    fn default() -> Self {
        IdTable { places: Vec::new(), entries: Vec::new() }
    }
}

impl<T, Value> IdTable<Idx<T>, Value> {
    pub fn get(&self, id: Idx<T>) -> Option<&Value> {
        self.entries.get(self.place_of(id)).map(|(_, value)| value)
    }

    pub fn get_mut(&mut self, id: Idx<T>) -> Option<&mut Value> {
        let place = self.place_of(id);
        self.entries.get_mut(place).map(|(_, value)| value)
    }

    /// Returns the value that it replaces.
    pub fn insert(&mut self, id: Idx<T>, value: Value) -> Option<Value> {
        if let Some(old) = self.get_mut(id) {
            return Some(std::mem::replace(old, value));
        }
        self.add(id, value);
        None
    }

    /// The id's value, which is the default one if the id is new.
    pub fn entry(&mut self, id: Idx<T>) -> &mut Value
    where
        Value: Default,
    {
        if self.get(id).is_none() {
            self.add(id, Value::default());
        }
        self.get_mut(id).expect("it has been added")
    }

    /// It takes as long as there are entries, however large their ids.
    pub fn clear(&mut self) {
        for (id, _) in self.entries.drain(..) {
            self.places[index_of(id) as usize] = ABSENT;
        }
    }

    /// The oldest first.
    pub fn into_entries(self) -> impl Iterator<Item = (Idx<T>, Value)> {
        self.entries.into_iter()
    }

    fn place_of(&self, id: Idx<T>) -> usize {
        self.places.get(index_of(id) as usize).copied().unwrap_or(ABSENT) as usize
    }

    fn add(&mut self, id: Idx<T>, value: Value) {
        let index = index_of(id) as usize;
        if index >= self.places.len() {
            self.places.resize(2 * index + 64, ABSENT);
        }
        self.places[index] = self.entries.len() as u32;
        self.entries.push((id, value));
    }
}

impl<T, Value> Extend<(Idx<T>, Value)> for IdTable<Idx<T>, Value> {
    fn extend<Entries: IntoIterator<Item = (Idx<T>, Value)>>(&mut self, entries: Entries) {
        for (id, value) in entries {
            self.insert(id, value);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::id_at;

    #[test]
    fn it_holds_one_value_for_each_id_in_the_order_of_arrival() {
        let [near, far, other] = [3, 900, 4].map(id_at::<()>);
        let mut table = IdTable::default();
        table.insert(far, 1);
        *table.entry(near) += 2;
        table.insert(far, 5);
        assert_eq!([near, far, other, id_at(9000)].map(|id| table.get(id).copied()), [Some(2), Some(5), None, None]);
        assert_eq!(table.clone().into_entries().collect::<Vec<_>>(), [(far, 5), (near, 2)]);
        table.clear();
        table.insert(other, 7);
        assert_eq!([near, far, other].map(|id| table.get(id).copied()), [None, None, Some(7)]);
    }
}
