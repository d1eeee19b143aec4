//! Where blocks start and end.

use base::{Origin, Rule};
use gimple::{ENTRY, StmtId, StmtKind};
use tree::DeclId;

use super::Graph;
use crate::{eh, rules};

impl Graph<'_> {
    /// Moves the body's statements into blocks.
    pub(super) fn make_blocks(&mut self) {
        self.function.start_cfg(Origin::new(self.function.span, rules::BLOCK_ENTRY_EXIT));
        let mut block = ENTRY;
        let mut after_end = Some(rules::BLOCK_FIRST);
        while let Some(stmt) = self.function.first(self.function.body) {
            let own_reason = self.starts_block(stmt, self.function.last_in(block)).filter(|_| block != ENTRY);
            if let Some(why) = own_reason.or(after_end) {
                block = self.function.add_block(block, self.function.origin_of(stmt).by(why));
            }
            if self.function.may_longjmp(self.trees, stmt) {
                eh::delay_result(self.trees, self.function, stmt, rules::ABNORMAL_CALL_RESULT);
            }
            self.function.append(self.function.cfg[block].stmts, [stmt]);
            match self.function[stmt] {
                StmtKind::Label(_) => self.function.note_rewritten(stmt, rules::LABEL_NUMBERED),
                StmtKind::Switch(_) => self.function.note_rewritten(stmt, rules::EDGE_CASE),
                _ => {}
            }
            let is_jump = self.function[stmt].is_control();
            after_end = self.function.ends_block(self.trees, stmt).then_some(if is_jump {
                rules::BLOCK_AFTER_JUMP
            } else {
                rules::BLOCK_AFTER_CALL
            });
        }
    }

    /// Labels in a row share a block, but the user's label shares with none after it, and one whose address is taken
    /// with none before it.
    fn starts_block(&self, stmt: StmtId, previous: Option<StmtId>) -> Option<Rule> {
        let Some(label) = self.function[stmt].as_label() else {
            return self.returns_twice(stmt).then_some(rules::BLOCK_AT_SETJMP);
        };
        let previous_label = previous.and_then(|previous| self.function[previous].as_label());
        let takes_more =
            |previous: DeclId| self.trees[previous].artificial || !self.trees.dialect.separates_user_labels;
        let shares = previous_label.is_some_and(takes_more) && !self.trees[label].addressable;
        (!shares).then_some(rules::BLOCK_AT_LABEL)
    }

    pub(super) fn returns_twice(&self, stmt: StmtId) -> bool {
        self.function[stmt].as_call().is_some_and(|call| call.flags(self.trees).returns_twice)
    }
}
