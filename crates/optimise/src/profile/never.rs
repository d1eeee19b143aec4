//! Finds the blocks that GCC takes never to run: those that call a cold function such as `abort`, and those that can
//! only lead to such blocks or be reached from them.

use gimple::summary::Runs;
use gimple::{BlockId, Cfg, Count, ENTRY, EXIT, EdgeId, EdgeKind, PerBlock, Probability, StmtId, StmtKind};

use super::rules;
use crate::body::Body;

pub(super) fn is_ruled_out(cfg: &Cfg, edge: EdgeId) -> bool {
    let edge = &cfg[edge];
    edge.probability == Probability::NEVER || edge.kind == EdgeKind::Eh || cfg[edge.src()].count == Count::Never
}

pub(super) fn mark(body: &mut Body) {
    let is_cold_itself = body.trees[body.function.decl].flags.cold;
    for block in body.blocks() {
        if !is_cold_itself && comes_to_cold_call(body, block) {
            body.function.cfg[block].count = Count::Never;
        }
        let cfg = &mut body.function.cfg;
        for edge in cfg[block].succs().to_vec() {
            if is_ruled_out(cfg, edge) {
                rule_out(cfg, edge);
            }
        }
        if let Some(only) = cfg.single_succ(block).filter(|&edge| !is_ruled_out(cfg, edge)) {
            cfg[only].probability = Probability::ALWAYS;
            cfg.notes_mut(only).reasons = [rules::ONLY_WAY].into();
        }
    }
    spread_forwards(&mut body.function.cfg);
    spread_backwards(body);
    let cfg = &mut body.function.cfg;
    for block in cfg.blocks().collect::<Vec<_>>() {
        for edge in cfg[block].succs().to_vec() {
            if cfg[block].count != Count::Never && cfg[cfg[edge].dest()].count == Count::Never {
                rule_out(cfg, edge);
            }
        }
    }
}

pub(super) fn rule_out(cfg: &mut Cfg, edge: EdgeId) {
    cfg[edge].probability = Probability::NEVER;
    cfg.notes_mut(edge).reasons = [rules::NEVER].into();
}

/// Whether the callee is declared to be called hardly ever.
pub(super) fn is_cold_call(body: &Body, stmt: StmtId) -> bool {
    body.call(stmt).is_some_and(|call| call.flags(body.trees).cold)
        || matches!(body.builtin(stmt), Some("abort" | "trap" | "unreachable"))
}

fn comes_to_cold_call(body: &Body, block: BlockId) -> bool {
    for stmt in body.function.block_stmts(block) {
        let callee = body.call(stmt).and_then(|call| body.callees.get(call.function(body.trees)?));
        if is_cold_call(body, stmt) || callee.is_some_and(|callee| callee.summary.runs == Runs::Hardly) {
            return true;
        }
        if may_not_go_on(body, stmt) {
            break;
        }
    }
    false
}

/// Whether the program might end in the statement, so that what follows says nothing of what came before.
fn may_not_go_on(body: &Body, stmt: StmtId) -> bool {
    match &body.function[stmt] {
        StmtKind::Call(call) => {
            let flags = call.flags(body.trees);
            let is_known = body.builtin(stmt).is_some() && flags.nothrow && !flags.returns_twice;
            let only_computes = (flags.is_const || flags.pure) && !flags.may_loop;
            flags.noreturn || !is_known && !only_computes
        }
        StmtKind::Asm(_) => true,
        _ => false,
    }
}

fn spread_forwards(cfg: &mut Cfg) {
    let mut is_reached = PerBlock::new(cfg, false);
    let mut pending = vec![ENTRY];
    while let Some(block) = pending.pop() {
        if cfg[block].count != Count::Never && !std::mem::replace(&mut is_reached[block], true) {
            let open = cfg[block].succs().iter().filter(|&&edge| !is_ruled_out(cfg, edge));
            pending.extend(open.map(|&edge| cfg[edge].dest()));
        }
    }
    for block in cfg.blocks().chain([EXIT]).filter(|&block| !is_reached[block]).collect::<Vec<_>>() {
        cfg[block].count = Count::Never;
    }
}

fn spread_backwards(body: &mut Body) {
    let mut pending = body.blocks();
    while let Some(block) = pending.pop() {
        let cfg = &body.function.cfg;
        let is_closed = |&edge: &EdgeId| is_ruled_out(cfg, edge) || cfg[cfg[edge].dest()].count == Count::Never;
        if cfg[block].count != Count::Never
            && cfg[block].succs().iter().all(is_closed)
            && !body.function.block_stmts(block).any(|stmt| may_not_go_on(body, stmt))
        {
            pending.extend(cfg.predecessors(block));
            body.function.cfg[block].count = Count::Never;
        }
    }
    let cfg = &mut body.function.cfg;
    if cfg.successors(ENTRY).all(|first| cfg[first].count == Count::Never) {
        cfg[ENTRY].count = Count::Never;
    }
}
