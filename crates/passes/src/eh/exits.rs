//! The jumps that leave the body of a try, and how they are sent through its clean-up.

use base::{Map, Origin, Set};
use gimple::{Cond, Cursor, Function, Locus, SeqId, StmtId, StmtKind, Update};
use tree::DeclId;

use super::Lowering;
use crate::rules;

/// One way out: a `goto`, or one arm of a condition.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    stmt: StmtId,
    arm: usize,
    pub(super) origin: Origin,
    pub(super) locus: Locus,
    /// A position in `Exits::destinations`.
    pub(super) destination: usize,
}

/// A label outside, with the place of the first jump to it.
#[derive(Clone, Copy)]
pub(super) struct Destination {
    pub(super) label: DeclId,
    pub(super) origin: Origin,
    pub(super) locus: Locus,
}

#[derive(Default)]
pub(super) struct Exits {
    pub(super) jumps: Vec<Jump>,
    pub(super) destinations: Vec<Destination>,
}

impl Exits {
    /// `body` has no try left in it. A computed `goto` is not seen, and skips the clean-up, as it does in GCC.
    pub(super) fn of(function: &Function, body: SeqId) -> Exits {
        let inside: Set<_> = function.stmts(body).filter_map(|stmt| function[stmt].as_label()).collect();
        let mut exits = Exits::default();
        let mut positions = Map::default();
        for stmt in function.stmts(body) {
            let (labels, locus) = match &function[stmt] {
                StmtKind::Goto(label) => (std::slice::from_ref(label), function.locus(stmt)),
                StmtKind::Cond(Cond { labels: Some(labels), .. }) => (&labels[..], Locus::NOWHERE),
                _ => continue,
            };
            let origin = function.origin_of(stmt);
            for (arm, &label) in labels.iter().enumerate().filter(|(_, label)| !inside.contains(label)) {
                let destination = *positions.entry(label).or_insert_with(|| {
                    exits.destinations.push(Destination { label, origin, locus });
                    exits.destinations.len() - 1
                });
                exits.jumps.push(Jump { stmt, arm, origin, locus, destination });
            }
        }
        exits
    }
}

impl Lowering<'_> {
    /// Makes `jump` go to `cleanup`, and run `setup` on the way.
    ///
    /// What is added after a condition goes right after it, so its second arm is to be redirected before its first.
    pub(super) fn redirect(&mut self, jump: Jump, cleanup: DeclId, setup: Option<StmtId>) {
        let Some(mut cursor) = Cursor::at(self.function, jump.stmt) else { return };
        let origin = jump.origin.by(rules::FINALLY_ENTERED);
        let mut target = cleanup;
        match (&self.function[jump.stmt], setup) {
            (_, None) => {}
            (StmtKind::Goto(_), Some(setup)) => cursor.insert_before(self.function, &[setup], Update::Same),
            // An arm of a condition has no room for a statement, so it gets a detour.
            (_, Some(setup)) => {
                let (detour, label) = self.label(origin);
                let goto = self.unlocated(StmtKind::Goto(cleanup), origin);
                cursor.insert_after(self.function, &[label, setup, goto], Update::Same);
                target = detour;
            }
        }
        let mut arms = 0..;
        self.function.rewrite(self.trees, jump.stmt, rules::FINALLY_ENTERED, |_, kind| {
            kind.for_each_target_mut(|label| {
                if arms.next() == Some(jump.arm) {
                    *label = target;
                }
            });
        });
    }
}
