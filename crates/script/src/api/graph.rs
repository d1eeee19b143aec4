//! A function's body before the `cfg` pass, and its blocks and edges after it.

use gimple::{BlockId, ENTRY, EXIT, EdgeId, Property, SeqId, StmtId};
use tree::TreeId;

use super::Fun;
use super::constants::EDGE_FLAGS;
use crate::ir::require;

entries! {
    /// The function's name.
    get name(ir, _fun: Fun) -> String {
        Ok(ir.trees[ir.function.decl].name.as_deref().unwrap_or_default().into())
    }
    /// The function's declaration: GCC's `current_function_decl`.
    get decl(ir, _fun: Fun) -> TreeId {
        Ok(ir.node_of(ir.function.decl))
    }
    /// The statements of the function, before `cfg`. Until `lower` that is one `GIMPLE_BIND`.
    fn gimple_body(ir, _fun: Fun) -> SeqId {
        let why = "there is no body any more: the `cfg` pass has moved its statements into `fun.blocks`";
        require(!ir.function.has(Property::Cfg), || why.into()).map(|()| ir.function.body)
    }
    /// The basic blocks in the order of `FOR_EACH_BB_FN`, without entry and exit.
    get blocks(ir, _fun: Fun) -> Vec<BlockId> {
        ir.need_cfg().map(|()| ir.function.cfg.blocks().collect())
    }
    /// Block 0, which comes before the first statement.
    fn ENTRY_BLOCK_PTR_FOR_FN(ir, _fun: Fun) -> BlockId {
        ir.need_cfg().map(|()| ENTRY)
    }
    /// Block 1, which comes after every `return`.
    fn EXIT_BLOCK_PTR_FOR_FN(ir, _fun: Fun) -> BlockId {
        ir.need_cfg().map(|()| EXIT)
    }
    /// The 3 of `<bb 3>`.
    get index(ir, bb: BlockId) -> i64 {
        Ok(ir.function.cfg[bb].number.into())
    }
    /// The edges that leave the block, in the order of `FOR_EACH_EDGE`.
    get succs(ir, bb: BlockId) -> Vec<EdgeId> {
        Ok(ir.function.cfg[bb].succs().to_vec())
    }
    /// The edges that enter the block, in the order of a PHI's arguments.
    get preds(ir, bb: BlockId) -> Vec<EdgeId> {
        Ok(ir.function.cfg[bb].preds().to_vec())
    }
    /// The block's PHIs, which its iterators do not visit. There are none before `ssa`.
    get phis(ir, bb: BlockId) -> Vec<StmtId> {
        Ok(ir.function.phis(bb).collect())
    }
    /// The block that the edge leaves.
    get src(ir, e: EdgeId) -> BlockId {
        Ok(ir.function.cfg[e].src())
    }
    /// The block that the edge enters.
    get dest(ir, e: EdgeId) -> BlockId {
        Ok(ir.function.cfg[e].dest())
    }
    /// The `EDGE_` bits. An edge from a `switch` or a `return` has none.
    get flags(ir, e: EdgeId) -> i64 {
        Ok(EDGE_FLAGS.iter().find(|&&(_, kind, _)| kind == ir.function.cfg[e].kind).map_or(0, |&(.., bit)| bit))
    }
    /// The block in which the statement stands.
    fn gimple_bb(ir, stmt: StmtId) -> Option<BlockId> {
        ir.need_cfg().map(|()| ir.function.block_of(stmt))
    }
}
