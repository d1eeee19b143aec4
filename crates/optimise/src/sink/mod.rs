//! `sink`: moves each statement down towards its uses, so that the paths which do not need it skip it. This is the late
//! schedule of Click's global code motion; for stores it is partial dead code elimination, after Knoop et al.
//!
//! ```text
//! t_3 = a_1 * b_2;             if (b_2 > 3)
//! if (b_2 > 3)           =>      t_3 = a_1 * b_2;
//!   g (t_3);                     g (t_3);
//! ```
//!
//! Edges are split first, so that there is a block for every path.

pub(crate) mod rules;
mod stores;
mod target;

use base::{IdSet, Rule};
use gimple::{BlockId, Cursor, ENTRY, EXIT, EdgeId, PostDominators, StmtId, Update, facts};
use tree::SsaId;

use self::target::Targets;
use crate::body::Body;

/// The new blocks stay, for the passes on loops, unless stores are merged.
pub(crate) fn run_before_loops(body: &mut Body) {
    if sink_all(body) > 0 {
        body.clean_up();
    }
}

pub(crate) fn run_after_loops(body: &mut Body) {
    sink_all(body);
    body.clean_up();
}

/// Returns how many groups of stores it has merged.
fn sink_all(body: &mut Body) -> usize {
    body.normalise_loops();
    split_edges(body);
    body.function.update_ssa(body.trees);
    if body.function.cfg.blocks().nth(1).is_none() {
        return 0;
    }
    let post_dominators = PostDominators::new(&body.function.cfg);
    let order = from_the_exit(body, &post_dominators);
    let mut targets = Targets::new(body, post_dominators);
    let mut merged = 0;
    for block in order {
        while stores::merge_into(body, block) {
            merged += 1;
        }
        sink_from(body, &mut targets, block);
    }
    merged
}

/// Splits each edge whose statements could stand in neither of its ends.
fn split_edges(body: &mut Body) {
    let needs_block = |body: &Body, edge: EdgeId| {
        let cfg = &body.function.cfg;
        let dest = cfg[edge].dest();
        let is_join = cfg.single_pred(dest).is_none() || body.function.all_phis(dest).next().is_some();
        is_join && dest != EXIT && cfg[edge].is_ordinary() && cfg.single_succ(cfg[edge].src()).is_none()
    };
    for block in body.blocks() {
        for edge in body.edges_from(block) {
            if needs_block(body, edge) {
                body.function.split_edge(body.trees, edge, rules::EDGE_SPLIT);
            }
        }
    }
}

/// Each block before its predecessors, but for loops. So a use has sunk by the time that its definition is looked at.
fn from_the_exit(body: &Body, post_dominators: &PostDominators) -> Vec<BlockId> {
    let cfg = &body.function.cfg;
    let mut seen = IdSet::with_limit(cfg.block_limit());
    let mut finished = Vec::new();
    for &end in [EXIT].iter().chain(post_dominators.dead_ends()) {
        let mut path = Vec::from_iter(seen.insert(end).then(|| (end, cfg.predecessors(end))));
        while let Some((block, preds)) = path.last_mut() {
            match preds.find(|&pred| seen.insert(pred)) {
                Some(pred) => path.push((pred, cfg.predecessors(pred))),
                None => {
                    finished.push(*block);
                    path.pop();
                }
            }
        }
    }
    finished.into_iter().rev().filter(|&block| block != ENTRY && block != EXIT).collect()
}

fn sink_from(body: &mut Body, targets: &mut Targets, block: BlockId) {
    let cfg = &body.function.cfg;
    let has_plain_exits = cfg[block].succs().iter().all(|&edge| cfg[edge].is_ordinary());
    let leads_somewhere = has_plain_exits && cfg.dominators().children(block).next().is_some();
    targets.storing.remove(&block);
    for stmt in body.stmts(block).into_iter().rev() {
        if leads_somewhere && can_move(body, stmt) {
            match body.result(stmt) {
                Some(name) => sink_value(body, targets, stmt, name),
                None => stores::sink(body, targets, stmt),
            }
        }
        if body.function.vdef(stmt).is_some() {
            targets.storing.insert(body.block_of(stmt));
        }
    }
}

/// A value that nothing uses goes, as it would hold its operands back.
fn sink_value(body: &mut Body, targets: &Targets, stmt: StmtId, name: SsaId) {
    if body.function.use_count(name) == 0 {
        body.function.discard(stmt, crate::rules::RESULT_UNUSED);
    } else if let Some(target) = targets.for_value(body, stmt, name) {
        let leaves_loop = targets.depth(target) < targets.depth(body.block_of(stmt));
        let rule = if leaves_loop { rules::SUNK_OUT_OF_LOOP } else { rules::SUNK };
        let why = body.because(stmt, rule, facts![name = name]);
        move_to(body, stmt, target, why);
    }
}

/// Whether the statement does nothing but compute one value, or store one.
fn can_move(body: &Body, stmt: StmtId) -> bool {
    let function = &*body.function;
    let does_one_thing = match body.assignment(stmt) {
        Some((_, rhs)) => !gimple::operand::is_clobber(body.trees, rhs),
        None => body.call(stmt).is_some() && body.result(stmt).is_some() && function.vdef(stmt).is_none(),
    };
    let mut names = function.names_read_by(stmt).chain(body.result(stmt));
    does_one_thing
        && !body.has_side_effects(stmt)
        && !function.ends_block(body.trees, stmt)
        && !names.any(|name| function[name].abnormal)
}

/// Moves a statement to the start of `target`. It sees the same state of memory there.
fn move_to(body: &mut Body, stmt: StmtId, target: BlockId, why: Rule) {
    let vuse = body.function.vuse(stmt);
    let vdef = body.function.vdef(stmt);
    body.function.set_memory_operands(stmt, None, None);
    Cursor::after_labels(body.function, target).insert_before(body.function, &[stmt], Update::Same);
    body.function.set_memory_operands(stmt, vuse, vdef);
    body.function.note_rewritten(stmt, why);
}
