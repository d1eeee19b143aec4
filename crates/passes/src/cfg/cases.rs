//! Shortens a switch's list of cases.

use gimple::{BlockId, Case, Cursor, StmtKind, operand};

use super::Graph;
use crate::rules;

impl Graph<'_> {
    /// If the block ends in a switch, joins neighbouring cases that go to one block (`case 1: case 2:` becomes
    /// `case 1 ... 2`), and drops those that go where the default goes or to `__builtin_unreachable ()`.
    pub(super) fn group_cases(&mut self, block: BlockId) {
        let Some(last) = self.function.last_in(block) else { return };
        let StmtKind::Switch(switch) = &self.function[last].kind else { return };
        let default = self.block_at(switch.default);
        let has_edges = !self.function.cfg[block].succs().is_empty();
        let mut grouped: Vec<Case> = Vec::new();
        for &case in &switch.cases {
            let dest = self.block_at(case.label);
            if dest == default || !has_edges && dest.is_some_and(|dest| self.is_declared_unreachable(dest)) {
                continue;
            }
            match grouped.last_mut() {
                Some(run) if self.block_at(run.label) == dest && self.adjoin(*run, case) => {
                    run.high = case.high.or(Some(case.low));
                }
                _ => grouped.push(case),
            }
        }
        if let StmtKind::Switch(switch) = &mut self.function[last].kind
            && grouped.len() < switch.cases.len()
        {
            switch.cases = grouped;
            self.function.note_rewritten(last, rules::CASES_GROUPED);
        }
    }

    fn adjoin(&self, first: Case, second: Case) -> bool {
        let (end, start) = (self.trees.int(first.high.unwrap_or(first.low)), self.trees.int(second.low));
        end.zip(start).is_some_and(|(end, start)| end.offset(1).compare(start).is_eq())
    }

    /// Whether the block does nothing but call `__builtin_unreachable`.
    fn is_declared_unreachable(&self, block: BlockId) -> bool {
        let mut cursor = Cursor::after_labels(self.function, block);
        while let Some(stmt) = cursor.stmt() {
            match &self.function[stmt].kind {
                StmtKind::Assign { rhs, .. } if operand::is_clobber(self.trees, *rhs) => cursor.advance(self.function),
                kind => return kind.as_call().is_some_and(|call| call.builtin(self.trees) == Some("unreachable")),
            }
        }
        false
    }
}
