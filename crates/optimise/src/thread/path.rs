//! The ranges of names along one path, with nothing known of what comes before it.

use std::cmp::Ordering;

use base::Map;
use gimple::{Cond, EdgeId, EdgeKind, StmtId, ValueRange};
use tree::SsaId;

use crate::body::Body;
use crate::ranges::arithmetic::{ANY_OUTCOME, EQUAL, GREATER, LESS, Outcomes};
use crate::ranges::deduce::pointers_used;
use crate::ranges::evaluate::View;

/// What a switch with more edges says of its index is not worked out, as that would be done once for each edge.
const MOST_EDGES: usize = 50;
/// The fourth way in which floating numbers can compare.
const UNORDERED: Outcomes = 8;

type Known = Map<SsaId, ValueRange>;

/// Where `branch` goes if control comes by `way`, if that is sure.
pub(super) fn edge_taken(body: &Body, way: &[EdgeId], branch: StmtId) -> Option<EdgeId> {
    let cfg = &body.function.cfg;
    if let Some(cond) = body.condition(branch).filter(|cond| body.trees.types.is_float(body.trees.ty(cond.lhs))) {
        return floating_outcome(body, way, cond).map(|outcome| body.edge_if(body.block_of(branch), outcome));
    }
    let mut known = Known::default();
    let first = cfg[way[0]].src();
    pass_block(body, cfg[first].preds(), &mut known);
    for &edge in way {
        let src = cfg[edge].src();
        if cfg[src].succs().len() <= MOST_EDGES {
            let facts = ask(body, &known, |view| view.facts_on_edges(src));
            known.extend(facts.into_iter().filter(|(taken, _)| *taken == edge).flat_map(|(_, facts)| facts.ranges));
        }
        pass_block(body, &[edge], &mut known);
    }
    ask(body, &known, |view| view.edge_taken(branch))
}

fn ask<T>(body: &Body, known: &Known, question: impl FnOnce(&View) -> T) -> T {
    let range = |name, format| known.get(&name).cloned().unwrap_or_else(|| ValueRange::any(format));
    question(&View { body, range: &range, relation: &|_, _| ANY_OUTCOME })
}

/// Goes through a block that is entered by one of the edges `ways_in`.
fn pass_block(body: &Body, ways_in: &[EdgeId], known: &mut Known) {
    let Some(block) = ways_in.first().map(|&edge| body.function.cfg[edge].dest()) else { return };
    let joined = |view: &View, phi| {
        let brought = ways_in.iter().filter_map(|&edge| view.of(body.function.phi_argument(phi, edge)));
        body.result(phi).zip(brought.reduce(|a, b| a.union(&b)))
    };
    let results: Vec<_> =
        ask(body, known, |view| body.function.phis(block).filter_map(|phi| joined(view, phi)).collect());
    known.extend(results);
    for stmt in body.function.block_stmts(block) {
        let result = ask(body, known, |view| view.result(stmt));
        known.extend(body.result(stmt).zip(result));
        for pointer in pointers_used(body, stmt) {
            known.insert(pointer, ValueRange::all_but(body.trees.format(body.function[pointer].ty), 0));
        }
    }
}

/// The outcome of `x op constant`, if the path gives `x` a constant or begins by comparing it to one.
fn floating_outcome(body: &Body, way: &[EdgeId], cond: Cond) -> Option<bool> {
    let cfg = &body.function.cfg;
    let bound = body.trees.real(cond.rhs)?;
    let mut value = cond.lhs;
    for &edge in way.iter().rev() {
        if let Some(definition) = body.definition(value).filter(|&it| body.block_of(it) == cfg[edge].dest()) {
            value = body.function[definition].kind.is_phi().then(|| body.function.phi_argument(definition, edge))?;
        }
    }
    // How it compares to a known number.
    let (held, known) = match body.trees.real(value) {
        Some(constant) => (EQUAL, constant),
        None => {
            let (_, earlier) = body.branch_of(cfg[way[0]].src()).filter(|(_, it)| body.trees.same(it.lhs, value))?;
            let outcomes = earlier.op.outcomes()?;
            (if cfg[way[0]].kind == EdgeKind::True { outcomes } else { !outcomes }, body.trees.real(earlier.rhs)?)
        }
    };
    let ordered = match known.compare(bound)? {
        Ordering::Equal => held & ANY_OUTCOME,
        Ordering::Less if held & GREATER == 0 => LESS,
        Ordering::Greater if held & LESS == 0 => GREATER,
        _ => ANY_OUTCOME,
    };
    let possible = ordered | held & UNORDERED;
    let holding = possible & cond.op.outcomes()?;
    (holding == 0 || holding == possible).then_some(holding != 0)
}
