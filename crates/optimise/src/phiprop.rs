//! `phiprop`: a load through a pointer that is one of a few known addresses becomes a choice between loads.
//!
//! ```text
//!                                           _5 = a;  (on one edge)   _6 = b;  (on the other)
//! # p_1 = PHI <&a(2), &b(3)>         =>     # _4 = PHI <_5(2), _6(3)>
//! _4 = *p_1;
//! ```
//!
//! With the pointer gone, the variables can leave memory.

use gimple::operand::is_invariant;
use gimple::{PhiArgument, StmtId, StmtKind, facts};
use tree::{Kind, TreeId};

use crate::body::Body;
use crate::rules;
use crate::simplify::references::tidy;

pub(crate) fn run(body: &mut Body) {
    for block in body.reverse_postorder() {
        for phi in body.phis(block) {
            if let Some(load) = first_load_through(body, phi).filter(|_| chooses_address(body, phi)) {
                load_on_edges(body, phi, load);
            }
        }
    }
}

fn chooses_address(body: &Body, phi: StmtId) -> bool {
    let StmtKind::Phi { args, .. } = &body.function[phi] else { return false };
    let is_address = |tree| matches!(body.trees.kind(tree), Kind::AddressOf(_));
    let cfg = &body.function.cfg;
    args.iter().all(|&argument| is_address(body.defined_as(argument).unwrap_or(argument)))
        && args.iter().any(|&argument| is_invariant(body.trees, argument))
        && cfg[body.block_of(phi)].preds().iter().all(|&edge| cfg[edge].is_ordinary())
}

/// A load of `*p` in the PHI's own block, which sees memory as it is where that block starts.
fn first_load_through(body: &Body, phi: StmtId) -> Option<StmtId> {
    let pointer = body.result(phi)?;
    let loads_it = |&stmt: &StmtId| {
        let accessed = body.assignment(stmt).map(|(_, rhs)| body.trees.kind(rhs));
        matches!(accessed, Some(Kind::Mem { pointer: through, offset }) if body.trees.as_ssa(through) == Some(pointer) && body.trees.is_int(offset, 0))
    };
    let untouched = |&stmt: &StmtId| body.function.vdef(stmt).is_none() && !body.has_side_effects(stmt);
    body.function.block_stmts(body.block_of(phi)).take_while(untouched).find(loads_it)
}

fn load_on_edges(body: &mut Body, phi: StmtId, load: StmtId) -> Option<()> {
    let (result, access) = body.assignment(load)?;
    let Kind::Mem { offset, .. } = body.trees.kind(access) else { return None };
    let block = body.block_of(phi);
    let origin = body.origin(load, rules::LOAD_MOVED_TO_EDGES);
    let edges = body.function.cfg[block].preds().to_vec();
    let addresses: Vec<_> = edges.iter().map(|&edge| body.function.phi_argument(phi, edge)).collect();
    let why =
        body.because(load, rules::LOAD_MOVED_TO_EDGES, facts![pointer = body.result(phi)?, addresses = addresses]);
    body.function.remove(load, why);
    let joined = body.function.add_phi(body.trees, block, result, origin);
    body.function.share_facts(joined, load);
    body.function.lineage.note_successor(joined, load);
    let mut loads = Vec::new();
    for edge in edges {
        let pointer = body.function.phi_argument(phi, edge);
        let there: TreeId = body.trees.with_kind(access, Kind::Mem { pointer, offset });
        let rhs = tidy(body.trees, there);
        let name = body.function.new_ssa_name(body.trees.ty(result), None, origin);
        let lhs = body.name_tree(name);
        body.function.set_any_phi_argument(body.trees, joined, edge, PhiArgument::Value(lhs));
        loads.push((edge, body.new_stmt(load, StmtKind::Assign { lhs, rhs }, rules::LOAD_MOVED_TO_EDGES)));
    }
    for (edge, load) in loads {
        body.function.insert_on_edge(body.trees, edge, &[load], rules::LOAD_MOVED_TO_EDGES);
    }
    body.remove_unused_definitions(Vec::from_iter(body.result(phi)), rules::RESULT_UNUSED);
    Some(())
}
