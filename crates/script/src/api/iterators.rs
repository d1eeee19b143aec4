//! Moving through a sequence with the cursor that the built-in passes use.

use gimple::{BlockId, Cursor, SeqId, StmtId};

use super::value::Moved;
use crate::ir::Reply;

pub(super) fn statement_at(gsi: Cursor) -> Reply<StmtId> {
    gsi.stmt().ok_or_else(|| "the iterator is off the end of its sequence: ask `gsi_end_p` first".into())
}

entries! {
    /// An iterator on the first statement of a sequence.
    fn gsi_start(ir, seq: SeqId) -> Cursor {
        Ok(Cursor::start(&ir.function, seq))
    }
    /// An iterator on the last statement of a sequence.
    fn gsi_last(ir, seq: SeqId) -> Cursor {
        Ok(Cursor::last(&ir.function, seq))
    }
    /// An iterator on the first statement of a block.
    fn gsi_start_bb(ir, bb: BlockId) -> Cursor {
        Ok(Cursor::start_of_block(&ir.function, bb))
    }
    /// An iterator on the last statement of a block.
    fn gsi_last_bb(ir, bb: BlockId) -> Cursor {
        Ok(Cursor::last_of_block(&ir.function, bb))
    }
    /// An iterator on the first statement of a block that is not a label.
    fn gsi_after_labels(ir, bb: BlockId) -> Cursor {
        Ok(Cursor::after_labels(&ir.function, bb))
    }
    /// An iterator on a statement, which may not be a PHI.
    fn gsi_for_stmt(ir, stmt: StmtId) -> Cursor {
        Cursor::at(&ir.function, stmt).ok_or_else(|| format!("`{}` stands in no sequence", ir.stmt_text(stmt)))
    }
    /// Moves the iterator to the next statement, or off the end.
    fn gsi_next(ir, gsi: Cursor) -> Moved {
        statement_at(gsi)?;
        gsi.advance(&ir.function);
        Ok(Moved(gsi))
    }
    /// Moves the iterator to the previous statement, or from the first off the end.
    fn gsi_prev(ir, gsi: Cursor) -> Moved {
        statement_at(gsi)?;
        gsi.retreat(&ir.function);
        Ok(Moved(gsi))
    }
    /// Whether the iterator is off the end.
    fn gsi_end_p(_, gsi: Cursor) -> bool {
        Ok(gsi.stmt().is_none())
    }
    /// Whether the iterator is on the last statement.
    fn gsi_one_before_end_p(ir, gsi: Cursor) -> bool {
        Ok(gsi.is_on_last(&ir.function))
    }
    /// The statement that the iterator is on.
    fn gsi_stmt(_, gsi: Cursor) -> StmtId {
        statement_at(gsi)
    }
    /// The block that the iterator walks. Entry and exit give `()`.
    fn gsi_bb(ir, gsi: Cursor) -> Option<BlockId> {
        ir.need_cfg().map(|()| gsi.block(&ir.function))
    }
    /// The sequence that the iterator walks.
    fn gsi_seq(_, gsi: Cursor) -> SeqId {
        Ok(gsi.seq())
    }
}
