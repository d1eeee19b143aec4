//! Copies the callee's blocks, then its edges, and last its PHIs.

use base::Map;
use gimple::{BlockId, ENTRY, EXIT, EdgeId, EdgeKind, Locus, Stmt, StmtId, StmtKind};
use tree::TreeId;

use super::CopiedStmt;
use super::remap::Remap;
use crate::late::rules;

/// What becomes of each `return`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Returns {
    /// It assigns the result, if the caller wants one.
    AssignTo(Option<TreeId>),
    /// The copy is a function of its own.
    Stay,
}

/// Lays the copy out between the caller's blocks `before` and `after`, and returns its statements.
pub(super) fn copy(remap: &mut Remap, before: BlockId, after: BlockId, returns: Returns) -> Vec<CopiedStmt> {
    let callee = remap.callee;
    let mut blocks = Map::from_iter([(ENTRY, before), (EXIT, after)]);
    let mut copied = Vec::new();
    let mut previous = before;
    for old in callee.cfg.blocks() {
        let new = remap.caller.add_block(previous, remap.origin(callee.cfg.origin_of(old)));
        let count = callee.cfg[old].count;
        remap.caller.cfg[new].count = count.rescaled(callee.cfg[ENTRY].count, remap.caller.cfg[before].count);
        let copy_of = |old| Some(CopiedStmt { old, new: copy_stmt(remap, old, returns)? });
        let stmts: Vec<_> = callee.block_stmts(old).filter_map(copy_of).collect();
        remap.caller.append(remap.caller.cfg[new].stmts, stmts.iter().map(|copy| copy.new));
        copied.extend(stmts);
        blocks.insert(old, new);
        previous = new;
    }

    let mut originals = Map::default();
    for block in std::iter::once(ENTRY).chain(callee.cfg.blocks()) {
        for &old in callee.cfg[block].succs() {
            originals.insert(copy_edge(remap, old, &blocks), old);
        }
    }
    for block in callee.cfg.blocks() {
        for phi in callee.phis(block) {
            copy_phi(remap, phi, blocks[&block], &originals);
        }
    }
    copied
}

/// The operands that are read get their copies before those that are written.
fn copy_stmt(remap: &mut Remap, old: StmtId, returns: Returns) -> Option<StmtId> {
    let callee = remap.callee;
    let mut kind = callee[old].clone();
    if let StmtKind::Return(value) = kind
        && let Returns::AssignTo(result) = returns
    {
        let lhs = result?;
        let rhs = value.filter(|&value| remap.trees.as_decl(value) != Some(callee.result))?;
        let assignment = StmtKind::Assign { lhs, rhs: remap.operand(rhs) };
        let origin = callee.origin_of(old).by(rules::INLINED_RESULT);
        return Some(remap.caller.add(remap.trees, Stmt::unlocated(assignment, origin)));
    }
    kind.for_each_input_mut(|input| *input = remap.operand(*input));
    for output in kind.outputs_mut() {
        *output = remap.operand(*output);
    }
    kind.for_each_target_mut(|label| *label = remap.decl(*label));
    if let StmtKind::Label(label) = &mut kind {
        *label = remap.decl(*label);
    }
    let locus = remap.locus(callee.locus(old));
    let origin = remap.origin(callee.origin_of(old));
    let new = remap.caller.add_at(remap.trees, kind, origin, locus);
    if callee.discriminated.contains(&old) {
        remap.caller.discriminated.insert(new);
    }
    Some(new)
}

/// The edge that stands for a `return` keeps its place in the source, as that of a `goto` does.
fn copy_edge(remap: &mut Remap, old: EdgeId, blocks: &Map<BlockId, BlockId>) -> EdgeId {
    let callee = remap.callee;
    let edge = &callee.cfg[old];
    let notes = callee.cfg.notes(old);
    let (kind, locus) = if edge.dest() == EXIT && blocks[&EXIT] != EXIT {
        let returned_at = callee.last_in(edge.src()).map(|last| callee.locus(last));
        (EdgeKind::Fallthrough, returned_at.filter(|locus| locus.location.is_some()).unwrap_or(Locus::NOWHERE))
    } else {
        (edge.kind, notes.locus)
    };
    let origin = remap.origin(notes.origin);
    let new = remap.caller.add_edge(blocks[&edge.src()], blocks[&edge.dest()], kind, origin);
    let new = new.expect("the callee has each edge once");
    remap.caller.cfg.notes_mut(new).locus = remap.locus(locus);
    remap.caller.cfg[new].probability = edge.probability;
    remap.caller.cfg.notes_mut(new).reasons = notes.reasons.clone();
    new
}

fn copy_phi(remap: &mut Remap, old: StmtId, block: BlockId, originals: &Map<EdgeId, EdgeId>) {
    let callee = remap.callee;
    let result = remap.operand(callee[old].lhs().expect("a PHI has a result"));
    let new = remap.caller.add_phi(remap.trees, block, result, callee.origin_of(old));
    for edge in remap.caller.cfg[block].preds().to_vec() {
        let value = remap.operand(callee.phi_argument(old, originals[&edge]));
        remap.caller.set_phi_argument(remap.trees, new, edge, value);
    }
}
