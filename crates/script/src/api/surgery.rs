//! Changing the graph, with the edits that the built-in passes use. This refuses what those take for granted.

use gimple::{BlockId, Cursor, ENTRY, EXIT, EdgeId, EdgeKind, Property, StmtId, StmtKind};
use tree::TreeId;

use super::constants::EDGE_FLAGS;
use super::editing::{check_insertable, take_in};
use super::statements::{phi_block, phi_result};
use crate::handle::Part;
use crate::ir::{Ir, Reply, require};
use crate::rules;

fn check_real(block: BlockId) -> Reply<()> {
    require(block != ENTRY && block != EXIT, || "the entry and exit blocks are fixed".into())
}

fn check_ordinary(ir: &Ir, e: EdgeId) -> Reply<()> {
    require(ir.function.cfg[e].is_ordinary(), || {
        format!("{} is an abnormal or an exception edge: no statement says where it goes", ir.text(Part::Edge(e)))
    })
}

/// An edge between two of the function's own blocks.
fn check_inner(ir: &Ir, e: EdgeId) -> Reply<()> {
    check_ordinary(ir, e)?;
    let edge = &ir.function.cfg[e];
    require(edge.src() != ENTRY, || "the edge from the entry is fixed: `split_edge` gives one that is not".into())?;
    require(edge.dest() != EXIT, || "the edge of a `return` is fixed".into())
}

/// With no flag, it is like an edge of a switch.
fn ordinary_kind(flags: i64) -> Reply<EdgeKind> {
    match EDGE_FLAGS.iter().find(|&&(.., bit)| bit == flags) {
        None if flags == 0 => Ok(EdgeKind::Case),
        Some(&(_, kind @ (EdgeKind::Fallthrough | EdgeKind::True | EdgeKind::False), _)) => Ok(kind),
        _ => {
            Err("an edge's flags must be just one of EDGE_FALLTHRU, EDGE_TRUE_VALUE and EDGE_FALSE_VALUE, or 0".into())
        }
    }
}

/// Counts one change to the graph against the limit.
fn operate(ir: &mut Ir) -> Reply<()> {
    ir.edits.has_changed_graph = true;
    ir.spend()
}

fn split(ir: &mut Ir, bb: BlockId, last: Option<StmtId>) -> Reply<EdgeId> {
    check_real(bb)?;
    if let Some(stmt) = last {
        let stands_there = Cursor::at(&ir.function, stmt).is_some_and(|gsi| gsi.block(&ir.function) == Some(bb));
        let text = ir.stmt_text(stmt);
        require(stands_there, || format!("`{text}` is not among the statements of {}", ir.text(Part::Block(bb))))?;
        let why = || format!("`{text}` ends its block already: ask `stmt_ends_bb_p` first");
        require(!ir.function.ends_block(&ir.trees, stmt), why)?;
    }
    operate(ir)?;
    Ok(ir.function.split_block(bb, last, rules::BLOCK))
}

fn queue(ir: &mut Ir, e: EdgeId, stmts: &[StmtId]) -> Reply<()> {
    check_ordinary(ir, e)?;
    check_insertable(ir, stmts)?;
    stmts.iter().try_for_each(|_| ir.spend())?;
    ir.edits.on_edges.entry(e).or_default().extend(stmts);
    Ok(())
}

/// Gives the block that it has made for them, if it has.
fn insert_on_edge(ir: &mut Ir, e: EdgeId, stmts: &[StmtId]) -> Reply<Option<BlockId>> {
    check_ordinary(ir, e)?;
    if let Some(&cond) = stmts.iter().find(|&&stmt| matches!(ir.kind(stmt), StmtKind::Cond(_))) {
        return Err(format!("`{}` cannot go on an edge: split the edge first", ir.stmt_text(cond)));
    }
    operate(ir)?;
    take_in(ir, stmts, ir.function.cfg.notes(e).origin.span)?;
    let dest = ir.function.cfg[e].dest();
    ir.function.insert_on_edge(&mut ir.trees, e, stmts, rules::BLOCK);
    Ok(Some(ir.function.cfg[e].dest()).filter(|&now| now != dest))
}

/// Does what the manager does after the pass, as GCC's functions need IR that is sound.
fn mend(ir: &mut Ir, caller: &str) -> Reply<()> {
    ir.need_cfg()?;
    ir.check_committed()?;
    operate(ir)?;
    ir.function.remove_unreachable_blocks(&ir.trees);
    ir.function.update_ssa(&mut ir.trees);
    gimple::verify(&ir.trees, &ir.function).map_err(|fault| {
        let place = fault.stmt.map(|stmt| format!(", at `{}`", ir.stmt_text(stmt))).unwrap_or_default();
        format!("`{caller}` found invalid GIMPLE in `{}`{place}: {}", ir.name_of(ir.function.decl), fault.problem)
    })
}

entries! {
    /// Moves what follows `stmt` to a new block, which takes over the edges that leave `bb`. Gives the edge between the two.
    fn split_block(ir, bb: BlockId, stmt: Option<StmtId>) -> EdgeId {
        split(ir, bb, stmt)
    }
    /// The same, with only the labels and the PHIs left in `bb`.
    fn split_block_after_labels(ir, bb: BlockId) -> EdgeId {
        split(ir, bb, None)
    }
    /// Puts an empty block on the edge, and gives it. `e` then ends there.
    fn split_edge(ir, e: EdgeId) -> BlockId {
        check_ordinary(ir, e)?;
        require(ir.function.cfg[e].dest() != EXIT, || "the edge of a `return` cannot be split".into())?;
        operate(ir)?;
        Ok(ir.function.split_edge(&mut ir.trees, e, rules::BLOCK))
    }
    /// A new block with no edges, laid out after `bb`. If no path leads to it when the pass ends, it is removed.
    fn create_empty_bb(ir, bb: BlockId) -> BlockId {
        check_real(bb)?;
        operate(ir)?;
        Ok(ir.function.add_block(bb, ir.function.cfg.origin_of(bb).by(rules::BLOCK)))
    }
    /// Removes a block, with its statements and edges.
    fn delete_basic_block(ir, bb: BlockId) -> () {
        check_real(bb)?;
        let block = &ir.function.cfg[bb];
        block.preds().iter().try_for_each(|&e| check_inner(ir, e))?;
        let is_pointed_to = ir.function.block_labels(bb).any(|(_, label)| ir.trees[label].addressable);
        require(!is_pointed_to, || "a block with a label whose address is taken cannot be removed".into())?;
        operate(ir)?;
        ir.function.outdate_memory();
        ir.function.remove_block(bb, rules::REMOVED);
        Ok(())
    }
    /// A new edge, or `()` if the two blocks have one. Each PHI of `dest` then needs an `add_phi_arg`.
    fn make_edge(ir, src: BlockId, dest: BlockId, flags: i64) -> Option<EdgeId> {
        [src, dest].into_iter().try_for_each(check_real)?;
        let kind = ordinary_kind(flags)?;
        operate(ir)?;
        Ok(ir.function.add_edge(src, dest, kind, ir.function.cfg.origin_of(src).by(rules::EDGE)))
    }
    /// Gives the edge one flag in place of the one that it had, as when a condition has been added to its source.
    set flags(ir, e: EdgeId, flags: i64) -> () {
        check_inner(ir, e)?;
        ir.function.cfg[e].kind = ordinary_kind(flags)?;
        Ok(())
    }
    /// Removes the edge and its PHI arguments. A condition that is left with one edge goes with `cleanup_tree_cfg`.
    fn remove_edge(ir, e: EdgeId) -> () {
        check_inner(ir, e)?;
        operate(ir)?;
        ir.function.remove_edge(e);
        Ok(())
    }
    /// Points the edge and its branch at `dest`, whose PHIs then need an `add_phi_arg`. If an edge goes that way already, gives that one.
    fn redirect_edge_and_branch(ir, e: EdgeId, dest: BlockId) -> EdgeId {
        check_inner(ir, e)?;
        check_real(dest)?;
        let last = ir.function.last_in(ir.function.cfg[e].src()).map(|last| ir.kind(last));
        let fits = match ir.function.cfg[e].kind {
            EdgeKind::True | EdgeKind::False => matches!(last, Some(StmtKind::Cond(_))),
            EdgeKind::Case => matches!(last, Some(StmtKind::Switch(_))),
            _ => true,
        };
        require(fits, || format!("the flags of {} do not fit its source's last statement", ir.text(Part::Edge(e))))?;
        operate(ir)?;
        Ok(ir.function.redirect_edge(&mut ir.trees, e, dest, rules::REWRITTEN))
    }
    /// Lets an assignment or a call wait on the edge, for `gsi_commit_edge_inserts`.
    fn gsi_insert_on_edge(ir, e: EdgeId, stmt: StmtId) -> () {
        queue(ir, e, &[stmt])
    }
    /// The same for an array of statements.
    fn gsi_insert_seq_on_edge(ir, e: EdgeId, stmts: Vec<StmtId>) -> () {
        queue(ir, e, &stmts)
    }
    /// Inserts all that waits on edges. An edge is split only if neither of its ends can hold the statements.
    fn gsi_commit_edge_inserts(ir) -> () {
        ir.need_cfg()?;
        let cfg = &ir.function.cfg;
        let edges: Vec<_> = [ENTRY].into_iter().chain(cfg.blocks()).flat_map(|bb| cfg[bb].succs()).copied().collect();
        let mut waiting = std::mem::take(&mut ir.edits.on_edges);
        for e in edges {
            waiting.remove(&e).map(|stmts| insert_on_edge(ir, e, &stmts)).transpose()?;
        }
        Ok(())
    }
    /// Inserts on the edge at once. Gives the new block if it had to split the edge.
    fn gsi_insert_on_edge_immediate(ir, e: EdgeId, stmt: StmtId) -> Option<BlockId> {
        insert_on_edge(ir, e, &[stmt])
    }
    /// The same for an array of statements.
    fn gsi_insert_seq_on_edge_immediate(ir, e: EdgeId, stmts: Vec<StmtId>) -> Option<BlockId> {
        insert_on_edge(ir, e, &stmts)
    }
    /// Adds a PHI that defines a new SSA name to the block. It needs an `add_phi_arg` for each edge into the block.
    fn create_phi_node(ir, name: TreeId, bb: BlockId) -> StmtId {
        require(ir.function.has(Property::Ssa), || "there are no PHIs before `ssa`".into())?;
        check_real(bb)?;
        ir.ssa_name(name)?;
        ir.check_value(name)?;
        ir.spend()?;
        Ok(ir.function.add_phi(&ir.trees, bb, name, ir.function.cfg.origin_of(bb).by(rules::ADDED)))
    }
    /// Says what the PHI takes from an edge into its block, or changes that.
    fn add_phi_arg(ir, stmt: StmtId, value: TreeId, e: EdgeId) -> () {
        let result = phi_result(ir, stmt)?;
        phi_block(ir, stmt, Some(e))?;
        ir.check_value(value)?;
        ir.check_type(value, ir.trees.ty(result))?;
        ir.function.set_phi_argument(&ir.trees, stmt, e, value);
        ir.function.note_rewritten(stmt, rules::REWRITTEN);
        ir.spend()
    }
    /// Removes branches whose outcome is known and blocks that cannot be reached, merges blocks, and numbers them anew.
    fn cleanup_tree_cfg(ir) -> () {
        for bb in ir.function.cfg.blocks().collect::<Vec<_>>() {
            let last = ir.function.last_in(bb).map(|last| ir.kind(last));
            let is_branch = matches!(last, Some(StmtKind::Cond(_) | StmtKind::Switch(_)));
            if let Some(only) = ir.function.cfg.single_succ(bb).filter(|_| is_branch) {
                ir.function.take_branch(only, gimple::rules::BRANCH_POINTLESS);
            }
        }
        mend(ir, "cleanup_tree_cfg")?;
        ir.function.clean_up_cfg(&mut ir.trees);
        Ok(())
    }
    /// Brings the virtual operands up to date and runs the verifier now. Both happen anyway when the pass ends.
    fn update_ssa(ir) -> () {
        mend(ir, "update_ssa")
    }
}
