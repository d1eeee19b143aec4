//! Shortens a switch's list of cases.

use tree::Trees;

use crate::{BlockId, Case, Cursor, Function, StmtKind, Switch, operand, rules};

impl Function {
    /// If the block ends in a switch, joins neighbouring cases that go to one block (`case 1: case 2:` becomes
    /// `case 1 ... 2`), and drops those that go where the default goes or to `__builtin_unreachable ()`.
    pub fn group_cases(&mut self, trees: &mut Trees, block: BlockId) {
        let Some(last) = self.last_in(block) else { return };
        let Some(switch) = self[last].as_switch() else { return };
        let default = self.block_at(switch.default);
        let has_edges = !self.cfg[block].succs().is_empty();
        let mut grouped: Vec<Case> = Vec::new();
        for &case in &switch.cases {
            let dest = self.block_at(case.label);
            if dest == default || !has_edges && dest.is_some_and(|dest| self.is_declared_unreachable(trees, dest)) {
                continue;
            }
            match grouped.last_mut() {
                Some(run) if self.block_at(run.label) == dest && adjoin(trees, *run, case) => {
                    run.high = case.high.or(Some(case.low));
                }
                _ => grouped.push(case),
            }
        }
        if grouped.len() < switch.cases.len() {
            let shorter = Switch { cases: grouped, ..*switch };
            self.rewrite(trees, last, rules::CASES_GROUPED, |_, kind| *kind = StmtKind::from(shorter));
        }
    }

    /// Whether the block does nothing but call `__builtin_unreachable`.
    fn is_declared_unreachable(&self, trees: &Trees, block: BlockId) -> bool {
        let mut cursor = Cursor::after_labels(self, block);
        while let Some(stmt) = cursor.stmt() {
            match &self[stmt] {
                StmtKind::Assign { rhs, .. } if operand::is_clobber(trees, *rhs) => cursor.advance(self),
                kind => return kind.as_call().is_some_and(|call| call.builtin(trees) == Some("unreachable")),
            }
        }
        false
    }
}

fn adjoin(trees: &Trees, first: Case, second: Case) -> bool {
    let end = trees.int(first.high.unwrap_or(first.low));
    let start = trees.int(second.low);
    end.zip(start).is_some_and(|(end, start)| end.offset(1).compare(start).is_eq())
}
