//! The bytes that indices add. The arithmetic wraps in the pointer's index width.

use std::fmt;

use super::{Gep, Index, Selects, signed};
use crate::access::Term;

/// It prints as a formula: `37 + 48 × %i`.
#[derive(Clone, Debug, Default)]
pub struct Offset {
    /// The bytes that every lane adds.
    pub constant: i64,
    /// One for each index that is not constant.
    pub terms: Vec<Term>,
    /// For a vector of addresses, all the constant bytes of each.
    pub lanes: Option<Vec<i64>>,
}

impl Offset {
    /// The sum of instructions that each start from the result of the one before.
    pub fn of(geps: &[Gep]) -> Offset {
        let mut sum = Offset::default();
        for gep in geps {
            if let Some(count) = gep.lanes {
                sum.lanes = Some(vec![sum.constant; count as usize]);
            }
            gep.indices.iter().for_each(|index| sum.add(gep, index));
        }
        sum
    }

    /// What one of `gep`'s indices adds.
    pub fn of_index(gep: &Gep, index: &Index) -> Offset {
        let lanes = (index.values.len() > 1).then(|| vec![0; index.values.len()]);
        let mut sum = Offset { lanes, ..Offset::default() };
        sum.add(gep, index);
        sum
    }

    fn add(&mut self, gep: &Gep, index: &Index) {
        let adds = |lane| index.value(lane).known().map_or(0, |value| gep.adds(index, value));
        if index.values.len() == 1 {
            self.constant = gep.sum(self.constant, adds(0));
        }
        for (lane, total) in (0..).zip(self.lanes.iter_mut().flatten()) {
            *total = gep.sum(*total, adds(lane));
        }
        if index.values.iter().any(|value| value.known().is_none()) {
            self.terms.extend(index.selects.stride().map(|stride| Term { index: index.operand.clone(), stride }));
        }
    }
}

impl Gep {
    /// The bytes that `index` adds when it has `value`.
    pub fn adds(&self, index: &Index, value: i128) -> i64 {
        self.wrapped(match index.selects {
            Selects::Object { stride } | Selects::Element { stride, .. } => value.wrapping_mul(stride.into()),
            Selects::Field { offset } => offset.into(),
        })
    }

    pub fn sum(&self, left: i64, right: i64) -> i64 {
        self.wrapped(left.wrapping_add(right).into())
    }

    pub(super) fn wrapped(&self, value: i128) -> i64 {
        signed(value, self.index_bits) as i64
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let constant = match &self.lanes {
            Some(lanes) => Some(format!("<{}>", lanes.iter().map(i64::to_string).collect::<Vec<_>>().join(", "))),
            None => (self.constant != 0 || self.terms.is_empty()).then(|| self.constant.to_string()),
        };
        let terms = self.terms.iter().map(|term| format!("{} × {}", term.stride, term.index));
        out.write_str(&constant.into_iter().chain(terms).collect::<Vec<_>>().join(" + "))
    }
}
