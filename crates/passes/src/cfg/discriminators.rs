//! Which statements GCC marks with a discriminator, a number that tells apart the pieces of one source line.
//!
//! It is meant for profilers, but it becomes part of the statement's location. That then differs from the location of
//! a `goto` from the same place, and keeps two blocks apart that would otherwise be merged.

use base::{FileId, Set, Span, SparseIdSet};
use gimple::{BlockId, Cursor, Function, Locus, StmtId, StmtKind};

/// All the statements with no location count as one line, `None`.
type Line = Option<(FileId, u32)>;

pub(super) fn find(function: &Function, line_of: &dyn Fn(Span) -> u32) -> SparseIdSet<StmtId> {
    let mut search = Search { function, line_of, marked: SparseIdSet::default(), done: Set::default() };
    for block in function.cfg.blocks() {
        search.mark_after_calls(block);
        search.mark_across_edges(block);
    }
    search.marked
}

struct Search<'a> {
    function: &'a Function,
    line_of: &'a dyn Fn(Span) -> u32,
    marked: SparseIdSet<StmtId>,
    done: Set<(BlockId, Line)>,
}

impl Search<'_> {
    fn line(&self, stmt: StmtId) -> Line {
        self.function.location(stmt).map(|span| (span.file, (self.line_of)(span)))
    }

    /// What follows a call on its line is a new piece.
    fn mark_after_calls(&mut self, block: BlockId) {
        let mut line_with_call = None;
        for stmt in self.function.block_stmts(block) {
            if line_with_call.is_some_and(|line| self.line(stmt) == line) {
                self.marked.insert(stmt);
            } else if matches!(self.function[stmt], StmtKind::Call(_)) {
                line_with_call = Some(self.line(stmt));
            } else {
                line_with_call = None;
            }
        }
    }

    /// Where a line goes on in a successor, that part is a new piece; if it is marked already, this block's part is.
    fn mark_across_edges(&mut self, block: BlockId) {
        let function = self.function;
        let Some(last) = function.last_in(block).filter(|&last| function.locus(last) != Locus::NOWHERE) else { return };
        let line = self.line(last);
        let last_is_marked = self.marked.contains(&last);
        for dest in function.cfg.successors(block) {
            let ends = [Cursor::after_labels(function, dest).stmt(), function.last_in(dest)];
            if let Some(there) = ends.into_iter().flatten().find(|&stmt| self.line(stmt) == line) {
                self.mark_line(if self.marked.contains(&there) && !last_is_marked { block } else { dest }, line);
            }
        }
    }

    fn mark_line(&mut self, block: BlockId, line: Line) {
        if self.done.insert((block, line)) {
            let on_line: Vec<_> = self.function.block_stmts(block).filter(|&stmt| self.line(stmt) == line).collect();
            self.marked.extend(on_line);
        }
    }
}
