//! The statement iterator, GCC's `gimple_stmt_iterator`. Built-in and scripted passes edit through it alike.

use base::Rule;

use crate::{BlockId, Function, SeqId, StmtId, StmtKind};

/// Where a cursor stands after an insertion: GCC's `gsi_iterator_update`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Update {
    /// `GSI_SAME_STMT`: where it stood.
    Same,
    /// `GSI_NEW_STMT`: on the first new statement.
    New,
    /// `GSI_LAST_NEW_STMT`: on the last new statement.
    LastNew,
    /// `GSI_CONTINUE_LINKING`: so that the next insertion in the same direction goes on from the new statements.
    ContinueLinking,
}

/// A position in a sequence: on a statement, or off its end.
///
/// It borrows nothing, so several can point into one sequence. One whose statement was removed through another is
/// [stale](Cursor::is_stale), and must not be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    seq: SeqId,
    at: Option<StmtId>,
}

impl Cursor {
    /// `gsi_start`
    pub fn start(function: &Function, seq: SeqId) -> Cursor {
        Cursor { seq, at: function.first(seq) }
    }

    /// `gsi_last`
    pub fn last(function: &Function, seq: SeqId) -> Cursor {
        Cursor { seq, at: function.last(seq) }
    }

    /// `gsi_start_bb`
    pub fn start_of_block(function: &Function, block: BlockId) -> Cursor {
        Cursor::start(function, function.cfg[block].stmts)
    }

    /// `gsi_last_bb`
    pub fn last_of_block(function: &Function, block: BlockId) -> Cursor {
        Cursor::last(function, function.cfg[block].stmts)
    }

    /// `gsi_after_labels`
    pub fn after_labels(function: &Function, block: BlockId) -> Cursor {
        let seq = function.cfg[block].stmts;
        Cursor { seq, at: function.stmts(seq).find(|&stmt| !matches!(function[stmt], StmtKind::Label(_))) }
    }

    /// `gsi_for_stmt`. `None` for a PHI, and for a statement that stands nowhere.
    pub fn at(function: &Function, stmt: StmtId) -> Option<Cursor> {
        function.seq_of(stmt).filter(|_| !function[stmt].is_phi()).map(|seq| Cursor { seq, at: Some(stmt) })
    }

    /// `gsi_stmt`. `None` is `gsi_end_p`.
    pub fn stmt(self) -> Option<StmtId> {
        self.at
    }

    /// `gsi_seq`
    pub fn seq(self) -> SeqId {
        self.seq
    }

    /// `gsi_bb`. `None` before there is a graph.
    pub fn block(self, function: &Function) -> Option<BlockId> {
        function.store.seqs[self.seq].block.get()
    }

    /// `gsi_one_before_end_p`
    pub fn is_on_last(self, function: &Function) -> bool {
        self.at.is_some() && self.at == function.last(self.seq)
    }

    pub fn is_stale(self, function: &Function) -> bool {
        self.at.is_some_and(|stmt| function.seq_of(stmt) != Some(self.seq))
    }

    /// `gsi_next`. Off the end, it stays there.
    pub fn advance(&mut self, function: &Function) {
        self.at = self.at.and_then(|stmt| function.next(stmt));
    }

    /// `gsi_prev`. From the first statement it goes off the end.
    pub fn retreat(&mut self, function: &Function) {
        self.at = self.at.and_then(|stmt| function.previous(stmt));
    }

    /// `gsi_insert_before` and `gsi_insert_seq_before`. Off the end, it appends.
    pub fn insert_before(&mut self, function: &mut Function, stmts: &[StmtId], update: Update) {
        for &stmt in stmts {
            function.place(stmt, self.seq, self.at);
        }
        self.settle(stmts, update, stmts.first());
    }

    /// `gsi_insert_after` and `gsi_insert_seq_after`. Off the end, it appends.
    pub fn insert_after(&mut self, function: &mut Function, stmts: &[StmtId], update: Update) {
        let next = self.at.and_then(|stmt| function.next(stmt));
        for &stmt in stmts {
            function.place(stmt, self.seq, next);
        }
        self.settle(stmts, update, stmts.last());
    }

    fn settle(&mut self, inserted: &[StmtId], update: Update, outermost: Option<&StmtId>) {
        let target = match update {
            Update::Same => None,
            Update::New => inserted.first(),
            Update::LastNew => inserted.last(),
            Update::ContinueLinking => outermost,
        };
        self.at = target.copied().or(self.at);
    }

    /// `gsi_remove`: takes the statement out, notes why, and moves on to the next.
    pub fn remove(&mut self, function: &mut Function, why: Rule) {
        if let Some(stmt) = self.at {
            self.advance(function);
            function.remove(stmt, why);
        }
    }

    /// `gsi_replace` and `gsi_replace_with_seq`. The cursor ends on the last of `stmts`, which may hold the old
    /// statement; if there is none, on the next.
    pub fn replace(&mut self, function: &mut Function, stmts: &[StmtId], why: Rule) {
        let Some(old) = self.at else { return };
        self.advance(function);
        if stmts.contains(&old) {
            function.note_rewritten(old, why);
        } else {
            function.remove(old, why);
        }
        // What stood inside a bind or a try only moves out of it.
        if function[old].nested().next().is_none() {
            for &new in stmts {
                function.lineage.note_successor(new, old);
            }
        }
        self.insert_before(function, stmts, Update::LastNew);
    }
}
