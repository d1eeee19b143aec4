//! `fixup_cfg`: catches up with what has been learnt of the callees since the graph was built.
//!
//! At `-O0` that is only which of the functions that have their machine code cannot throw. But a call to a `const` or
//! `pure` function sets off a clean-up of the graph all the same.

use base::{Diagnostic, Map};
use gimple::{EdgeKind, Function, StmtId, StmtKind};
use tree::Trees;

use passes::{Context, Effect};

use super::rules;
use crate::body::Body;
use crate::{summary, whole_file};

/// The instance that comes first among the early passes, when the callees have been through those.
pub(crate) fn run_early(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    if cx.flags.level.optimises() && Body::edit(cx, function, summary::tell_calls)? == Effect::Changed {
        return Ok(Effect::Changed);
    }
    run(cx, function)
}

/// The instance that comes first among the late passes, when the functions above this one are finished.
pub(crate) fn run_late(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    if !cx.source.clones.is_empty() {
        let what = "the passes from 'fixup_cfg3' on, for a function with 'target_clones'";
        return Err(Diagnostic::unsupported(cx.trees[function.decl].origin.span, what));
    }
    if cx.flags.exceptions {
        note_quiet_callees(cx, function);
    }
    if cx.flags.level.optimises() {
        return Ok(whole_file::carry_out(cx, function)?.max(run(cx, function)?));
    }
    if super::recorded_effect(function) == Effect::Changed {
        return Ok(super::clean_up(cx.trees, function));
    }
    run(cx, function)
}

fn note_quiet_callees(cx: &mut Context, function: &mut Function) {
    let mut is_quiet = Map::default();
    for stmt in function.all_stmts().collect::<Vec<_>>() {
        let Some(callee) = function[stmt].as_call().and_then(|call| call.function(cx.trees)) else { continue };
        // The linker may replace a weak function.
        let body = cx.finished_body(callee).filter(|_| !cx.trees[callee].weak);
        if !*is_quiet.entry(callee).or_insert_with(|| body.is_some_and(|body| !may_throw(cx.trees, body))) {
            continue;
        }
        function.edit(cx.trees, stmt, |_, kind| {
            if let StmtKind::Call(call) = kind {
                call.nothrow = true;
            }
        });
        let thrown = function.block_of(stmt).and_then(|block| function.cfg.succ_of_kind(block, EdgeKind::Eh));
        if let Some((_, edge)) = function.landing_pads.remove(&stmt).zip(thrown) {
            function.remove_edge(edge);
            function.note_rewritten(stmt, rules::CALLEE_CANNOT_THROW);
        }
    }
}

fn may_throw(trees: &Trees, function: &Function) -> bool {
    function.all_stmts().filter_map(|stmt| function[stmt].as_call()).any(|call| !call.flags(trees).nothrow)
}

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    let writes_nothing = |stmt: StmtId| {
        let flags = function[stmt].as_call().map(|call| call.flags(cx.trees));
        flags.is_some_and(|flags| flags.is_const || flags.pure)
    };
    if !function.all_stmts().any(writes_nothing) {
        return Ok(Effect::Unchanged);
    }
    Ok(super::clean_up(cx.trees, function))
}
