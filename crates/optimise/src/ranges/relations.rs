//! How names compare to one another, where their ranges cannot say it: `i_1 < n_2`.

use base::{IdSet, IdTable};
use gimple::{BlockId, Dominators};
use smallvec::{SmallVec, smallvec};
use tree::SsaId;

use super::arithmetic::{ANY_OUTCOME, EQUAL, GREATER, LESS, Outcomes, mirrored};

/// Only so many of a name's latest relations are looked at, which keeps the work linear.
const LATEST: usize = 48;
const MOST_EQUALS: usize = 8;

/// How a name compares to another one, in a block and in those that it dominates.
type Relation = (BlockId, Outcomes, SsaId);

#[derive(Default)]
pub(super) struct Relations {
    /// For a copy, the name that has its value first.
    originals: IdTable<SsaId, SsaId>,
    of_name: IdTable<SsaId, SmallVec<[Relation; 2]>>,
    /// The few names that have `EQUAL` among their relations.
    equated: IdSet<SsaId>,
}

impl Relations {
    pub fn original(&self, name: SsaId) -> SsaId {
        self.originals.get(name).copied().unwrap_or(name)
    }

    pub fn add_copy(&mut self, copy: SsaId, of: SsaId) {
        self.originals.insert(copy, self.original(of));
    }

    pub fn add(&mut self, block: BlockId, a: SsaId, outcomes: Outcomes, b: SsaId) {
        let a = self.original(a);
        let b = self.original(b);
        if outcomes == EQUAL {
            self.equated.extend([a, b]);
        }
        self.of_name.entry(a).push((block, outcomes, b));
        self.of_name.entry(b).push((block, mirrored(outcomes), a));
    }

    fn holding(&self, name: SsaId, block: BlockId, dominators: &Dominators) -> impl Iterator<Item = (Outcomes, SsaId)> {
        let latest = self.of_name.get(name).into_iter().flatten().rev().take(LATEST);
        latest
            .filter(move |(home, ..)| dominators.dominates(*home, block))
            .map(|&(_, outcomes, other)| (outcomes, other))
    }

    pub fn may_have_equals(&self, name: SsaId) -> bool {
        self.original(name) != name || self.equated.contains(name)
    }

    /// The other names that branches have shown to equal `name`.
    pub fn equals(&self, name: SsaId, block: BlockId, dominators: &Dominators) -> SmallVec<[SsaId; 4]> {
        let mut found: SmallVec<_> = smallvec![self.original(name)];
        for position in 0..MOST_EQUALS {
            let Some(&known) = found.get(position) else { break };
            for (outcomes, other) in self.holding(known, block, dominators) {
                if outcomes == EQUAL && !found.contains(&other) {
                    found.push(other);
                }
            }
        }
        found.retain(|other| *other != name);
        found
    }

    /// What is known directly, or by way of a third name.
    pub fn between(&self, a: SsaId, b: SsaId, block: BlockId, dominators: &Dominators) -> Outcomes {
        let a = self.original(a);
        let b = self.original(b);
        let holding = |name| self.holding(name, block, dominators);
        let mut possible = if a == b { EQUAL } else { ANY_OUTCOME };
        let of_b: SmallVec<[_; 16]> = holding(b).collect();
        for (first, middle) in holding(a) {
            if middle == b {
                possible &= first;
            }
            for &(second, _) in of_b.iter().filter(|(_, other)| *other == middle) {
                possible &= chained(first, mirrored(second));
            }
        }
        possible
    }
}

/// From how `a` compares to `b` and `b` to `c`, how `a` compares to `c`.
fn chained(first: Outcomes, second: Outcomes) -> Outcomes {
    match (first | second) & !EQUAL {
        _ if first == EQUAL => second,
        _ if second == EQUAL => first,
        way @ (LESS | GREATER) => way | first & second & EQUAL,
        _ => ANY_OUTCOME,
    }
}
