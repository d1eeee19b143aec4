//! `fixup_cfg3` above `-O0`: does to one function what the passes over the whole file have decided.

use base::{Diagnostic, Level, Map};
use gimple::{Function, PlannedCall, StmtKind, facts};
use passes::{Context, Effect};

use crate::body::Body;
use crate::inline::CallWalk;
use crate::inline::optimising::{Inliner, tidy_up};
use crate::place::{Base, Place};
use crate::rules::STORE_NEVER_READ;
use crate::summary;

pub(crate) fn carry_out(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    // GCC has done this to estimate the function's running time.
    let normalised = Body::edit(cx, function, |body| body.normalise_loops())?;
    let calls = std::mem::take(&mut function.plan.calls);
    let inlined = inline(&mut Body::alone(cx.trees, function), &calls);
    let trimmed = Body::edit(cx, function, remove_unread_stores)?;
    let told = Body::edit(cx, function, if inlined == Effect::Changed { tidy_up } else { summary::tell_calls })?;
    Ok(normalised.max(inlined).max(trimmed).max(told))
}

fn inline(body: &mut Body, calls: &[PlannedCall]) -> Effect {
    let positions: Map<_, _> = calls.iter().map(|call| (call.within, call.stmt)).zip(0..).collect();
    let mut planned: Map<_, _> =
        calls.iter().zip(0..).filter(|(call, _)| call.within.is_none()).map(|(call, at)| (call.stmt, at)).collect();
    let mut inliner = Inliner::default();
    let mut walk = CallWalk::new();
    while let Some(stmt) = walk.next(body.function) {
        let Some(position) = planned.remove(&stmt) else { continue };
        let call = &calls[position];
        let why = body.because(stmt, call.why, facts![callee = call.callee, size = call.size]);
        let Some(callee) = &call.body else {
            body.function.record.declined.push((stmt, why));
            continue;
        };
        for copy in inliner.inline(body, stmt, callee, why) {
            planned.extend(positions.get(&(Some(position), copy.old)).map(|&inner: &usize| (copy.new, inner)));
        }
    }
    inliner.fold_copies(body)
}

fn remove_unread_stores(body: &mut Body) {
    // A debugger may want to read them.
    if body.trees.level == Level::Og {
        return;
    }
    let mut has_removed = false;
    for stmt in body.function.all_stmts().collect::<Vec<_>>() {
        let Some(lhs) = body.function[stmt].lhs() else { continue };
        let Base::Variable(var) = Place::of(body.trees, lhs).base else { continue };
        if body.trees.hidden_statics.get(&var).is_none_or(|used| used.is_read) {
            continue;
        }
        has_removed = true;
        body.because(stmt, STORE_NEVER_READ, facts![variable = var]);
        if body.call(stmt).is_none() {
            body.function.discard(stmt, STORE_NEVER_READ);
            continue;
        }
        body.function.rewrite(body.trees, stmt, STORE_NEVER_READ, |_, kind| {
            if let StmtKind::Call(call) = kind {
                call.lhs = None;
            }
        });
    }
    if has_removed {
        body.clean_up();
    }
}
