//! `qsort` and `bsearch`. Each stops whenever it needs a comparison, so that the program's function runs step by step.

use std::ops::Range;

use super::{Body, Invocation, Progress, Task};
use crate::memory::{Contents, Memory, Owner};
use crate::problem::Outcome;

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "qsort" => |call| {
            let array = Array::from_arguments(call, 0);
            let count = if array.size == 0 { 0 } else { array.count };
            call.memory().read(array.start, array.size.saturating_mul(count))?;
            call.memory().require_room(count * 2 * size_of::<u32>() as u64)?;
            call.defer(Task::Sort(Sort::new(array, count as u32)))
        },
        "bsearch" => |call| {
            let array = Array::from_arguments(call, 1);
            call.defer(Task::Search(Search { array, key: call.word(0), candidates: 0..array.count }))
        },
        _ => return None,
    })
}

#[derive(Clone, Copy)]
struct Array {
    start: u64,
    count: u64,
    size: u64,
    comparison: u64,
}

impl Array {
    fn from_arguments(call: &Invocation, first: usize) -> Array {
        let [start, count, size, comparison] = [0, 1, 2, 3].map(|at| call.word(first + at));
        Array { start, count, size, comparison }
    }

    fn element(self, index: impl Into<u64>) -> u64 {
        self.start.wrapping_add(self.size.wrapping_mul(index.into()))
    }
}

/// A merge sort, which keeps equal elements in order as glibc's does. The elements move only at the end.
#[derive(Clone)]
pub(crate) struct Sort {
    array: Array,
    /// The positions of the elements, in the order found so far.
    order: Vec<u32>,
    /// The parts of `order` that are still to be done, and whether their halves are sorted yet.
    pending: Vec<(Range<usize>, bool)>,
    /// What is left of the two halves that are being merged.
    left: Range<usize>,
    right: Range<usize>,
    merged: Vec<u32>,
}

impl Sort {
    fn new(array: Array, count: u32) -> Sort {
        let pending = vec![(0..count as usize, false)];
        Sort { array, order: (0..count).collect(), pending, left: 0..0, right: 0..0, merged: Vec::new() }
    }

    pub fn advance(&mut self, memory: &mut Memory, answer: Option<i32>) -> Outcome<Progress> {
        if let Some(answer) = answer {
            let smaller = if answer > 0 { &mut self.right } else { &mut self.left };
            self.merged.extend(smaller.next().map(|at| self.order[at]));
        }
        while self.left.is_empty() || self.right.is_empty() {
            self.finish_merge();
            let Some((part, has_sorted_halves)) = self.pending.pop() else { return self.move_elements(memory) };
            let middle = part.start + part.len() / 2;
            let left = part.start..middle;
            let right = middle..part.end;
            if has_sorted_halves {
                self.left = left;
                self.right = right;
            } else if part.len() > 1 {
                self.pending.extend([(part, true), (right, false), (left, false)]);
            }
        }
        let firsts = [&self.left, &self.right].map(|half| self.array.element(self.order[half.start]));
        Ok(Progress::Call(self.array.comparison, firsts))
    }

    /// What is left of the right half is in its place already.
    fn finish_merge(&mut self) {
        let left = std::mem::take(&mut self.left);
        let right = std::mem::take(&mut self.right);
        self.merged.extend(&self.order[left]);
        self.order[right.start - self.merged.len()..right.start].copy_from_slice(&self.merged);
        self.merged.clear();
    }

    fn move_elements(&self, memory: &mut Memory) -> Outcome<Progress> {
        let total = self.array.size * self.order.len() as u64;
        let sorted = Array { start: memory.allocate(Owner::Library, total, Contents::Unset, 0)?, ..self.array };
        for (to, &from) in (0u32..).zip(&self.order) {
            memory.copy(sorted.element(to), self.array.element(from), self.array.size)?;
        }
        memory.copy(self.array.start, sorted.start, total)?;
        memory.release(sorted.start, 0);
        Ok(Progress::Done(0))
    }
}

#[derive(Clone)]
pub(crate) struct Search {
    array: Array,
    key: u64,
    candidates: Range<u64>,
}

impl Search {
    fn middle(&self) -> u64 {
        self.candidates.start.midpoint(self.candidates.end)
    }

    pub fn advance(&mut self, answer: Option<i32>) -> Progress {
        match answer {
            Some(0) => return Progress::Done(self.array.element(self.middle())),
            Some(..0) => self.candidates.end = self.middle(),
            Some(1..) => self.candidates.start = self.middle() + 1,
            None => {}
        }
        if self.candidates.is_empty() {
            return Progress::Done(0);
        }
        Progress::Call(self.array.comparison, [self.key, self.array.element(self.middle())])
    }
}
