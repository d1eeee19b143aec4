//! Whether the early inliner takes a call, and why. The limits are the defaults of the `--param`s that they are named for.

use base::{Diagnostic, Level, Rule, Switch};
use gimple::operand::is_invariant;
use gimple::summary::{LeastSize, Runs};
use gimple::{Function, StmtId, facts};
use passes::{Context, Effect};
use tree::Trees;

use crate::body::Body;
use crate::inline::estimate::Specialised;
use crate::inline::limits::{frame_size, greatest_frame, is_forbidden};
use crate::inline::{obstacle, rules};
use crate::size;

/// How many instructions one inlined call may add.
const EARLY_INLINING_INSNS: i32 = 6;

pub(super) enum Verdict {
    Inline(Rule),
    Leave(Rule),
}

pub(super) fn on_demand(body: &mut Body, stmt: StmtId) -> Option<Verdict> {
    let callee = body.call(stmt)?.function(body.trees)?;
    body.trees[callee].flags.always_inline.then_some(Verdict::Inline(rules::INLINED_ON_DEMAND))
}

/// `None` if there is no body to think about.
pub(super) fn by_size(body: &mut Body, stmt: StmtId) -> Option<Verdict> {
    let call = body.call(stmt)?.clone();
    let decl = call.function(body.trees)?;
    if decl == body.function.decl {
        return Some(Verdict::Leave(rules::NOT_INLINED_RECURSIVE));
    }
    let callee = body.callees.get(decl)?;
    let saved = size::of_stmt(body.trees, body.function, stmt);
    let facts = facts![callee = decl, call = saved, most = saved + EARLY_INLINING_INSNS];
    if let Some(why) = refusal_by_summary(body.trees, body.function, stmt, callee) {
        return Some(Verdict::Leave(body.because(stmt, why, facts)));
    }
    let Some(added) = Specialised::new(callee, &call).size_up_to(body.trees, saved + EARLY_INLINING_INSNS) else {
        return Some(Verdict::Leave(body.because(stmt, rules::NOT_INLINED_TOO_LARGE, facts)));
    };
    let growth = added - saved;
    let sizes = facts![callee = decl, copy = added, call = saved, growth = growth];
    Some(if obstacle(body.trees, body.function, stmt, callee).is_some() {
        Verdict::Leave(rules::NOT_INLINED_UNSUITABLE)
    } else if outgrows_frame(body.trees, body.function, callee) {
        let frames =
            facts![callee = decl, added = frame_size(body.trees, callee), own = frame_size(body.trees, body.function)];
        Verdict::Leave(body.because(stmt, rules::NOT_INLINED_LARGE_FRAME, frames))
    } else if growth <= 0 {
        Verdict::Inline(body.because(stmt, rules::INLINED_NO_LARGER, sizes))
    } else if is_cold(body.trees, body.function, callee) {
        Verdict::Leave(body.because(stmt, rules::NOT_INLINED_COLD, sizes))
    } else if growth * (real_calls(body.trees, callee) + 1) > EARLY_INLINING_INSNS {
        let facts = facts![callee = decl, growth = growth, calls = real_calls(body.trees, callee)];
        Verdict::Leave(body.because(stmt, rules::NOT_INLINED_MAKES_CALLS, facts))
    } else {
        Verdict::Inline(body.because(stmt, rules::INLINED_LITTLE_LARGER, sizes))
    })
}

/// Why a call is left alone, if the callee's head and summary tell.
fn refusal_by_summary(trees: &Trees, caller: &Function, stmt: StmtId, callee: &Function) -> Option<Rule> {
    if is_forbidden(trees, caller, callee) {
        return Some(rules::NOT_INLINED_FORBIDDEN);
    }
    if trees.is_on(Switch::NoInline) || trees.is_on(Switch::NoEarlyInlining) {
        return Some(rules::NOT_INLINED_SWITCHED_OFF);
    }
    if !is_candidate(trees, callee) {
        return Some(rules::NOT_INLINED_UNDECLARED);
    }
    let has_constant = caller[stmt].as_call()?.args.iter().any(|&argument| is_invariant(trees, argument));
    let sizes = callee.summary.least_size;
    let least = if has_constant { sizes.with_any_arguments } else { sizes.without_constant_arguments };
    (least > size::of_stmt(trees, caller, stmt) + EARLY_INLINING_INSNS).then_some(rules::NOT_INLINED_TOO_LARGE)
}

/// Says which bodies [`by_size`] is going to read. False if one is not to be had.
pub(super) fn ask_for_bodies(cx: &mut Context, caller: &Function) -> bool {
    let mut has_all = true;
    for stmt in caller.all_stmts() {
        let Some(decl) = caller[stmt].as_call().and_then(|call| call.function(cx.trees)) else { continue };
        let Some(callee) = cx.finished_callee(decl) else { continue };
        if refusal_by_summary(cx.trees, caller, stmt, callee).is_none() {
            has_all &= cx.finished_body(decl).is_some();
        }
    }
    has_all
}

/// `local-fnsummary2`: weighs a finished function, so that most of its callers can refuse it unseen.
pub(crate) fn note_least_size(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    if !cx.flags.level.optimises() || !is_candidate(cx.trees, function) {
        return Ok(Effect::Unchanged);
    }
    let passed = function.params.iter().chain([&function.result]);
    let call_size = size::CALL + passed.map(|&var| size::of_move(cx.trees, cx.trees[var].ty)).sum::<i32>();
    let limit = call_size + EARLY_INLINING_INSNS;
    let mut least = |copy: Specialised| copy.size_up_to(cx.trees, limit).unwrap_or(limit + 1);
    function.summary.least_size = LeastSize {
        without_constant_arguments: least(Specialised::without_constants(function)),
        with_any_arguments: least(Specialised::at_best(function)),
    };
    Ok(Effect::Unchanged)
}

fn is_candidate(trees: &Trees, callee: &Function) -> bool {
    callee.inline || trees.level >= Level::O2
}

/// Whether the call is thought to happen once at most.
fn is_cold(trees: &Trees, caller: &Function, callee: &Function) -> bool {
    let is_rare = matches!(callee.summary.runs, Runs::Hardly | Runs::Once) || callee.summary.flags.noreturn;
    is_rare || trees[caller.decl].flags.cold
}

/// The direct calls that stay calls in machine code.
fn real_calls(trees: &Trees, function: &Function) -> i32 {
    let calls = function.all_stmts().filter_map(|stmt| function[stmt].as_call());
    calls.filter(|call| call.function(trees).is_some() && size::of_cheap_builtin(trees, call).is_none()).count() as i32
}

fn outgrows_frame(trees: &Trees, caller: &Function, callee: &Function) -> bool {
    let added = frame_size(trees, callee);
    if added == 0 {
        return false;
    }
    let own = frame_size(trees, caller);
    own + added > greatest_frame(own)
}
