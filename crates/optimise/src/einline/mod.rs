//! `einline`: puts the bodies of small functions in place of the calls to them, so that the passes that follow see through
//! those calls. This is bottom-up inlining: each callee has been through all the early passes by now.
//!
//! ```text
//!                              _9 = n_4(D) * n_4(D);
//! _1 = square (n_4(D));   =>   _10 = _9;
//!                              _1 = _10;
//! ```
//!
//! [`verdict`] decides each call by the size that [`estimate`] gives its copy, and [`crate::inline`] makes the copy.

mod estimate;
mod verdict;

use base::{Diagnostic, Level, Rule};
use gimple::{Function, StmtId, StmtKind};
use passes::{Context, Effect};
use tree::CallFlags;

use self::estimate::Specialised;
use self::verdict::Verdict;
use crate::body::Body;
use crate::inline::{self, Arguments, rules};
use crate::late::{always_inline, call_to};
use crate::simplify::Lookup;
use crate::{promote, summary};

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    if !cx.flags.level.optimises() {
        return always_inline::run(cx, function);
    }
    for stmt in inline::calls_in_order(function) {
        always_inline::demanded_body(cx, function, stmt)?;
    }
    // The calls that an `always_inline` body brings along are weighed too. Those that any other brings are not.
    let demanded = Body::edit(cx, function, |body| inline_where(body, verdict::on_demand))?;
    let chosen = Body::edit(cx, function, |body| inline_where(body, verdict::by_size))?;
    if demanded == Effect::Unchanged && chosen == Effect::Unchanged {
        return Ok(Effect::Unchanged);
    }
    Body::edit(cx, function, tidy_up)?;
    Ok(Effect::Changed)
}

/// Every call is judged before the first is inlined.
fn inline_where(body: &mut Body, judge: fn(&mut Body, StmtId) -> Option<Verdict>) {
    let mut chosen = Vec::new();
    for call in inline::calls_in_order(body.function) {
        match judge(body, call) {
            Some(Verdict::Inline(why)) => chosen.push((call, why)),
            Some(Verdict::Leave(why)) => body.function.record.declined.push((call, why)),
            None => {}
        }
    }
    let copied: Vec<_> = chosen.into_iter().flat_map(|(call, why)| inline_one(body, call, why)).collect();
    for stmt in copied {
        if body.function.is_placed(stmt) {
            body.fold(stmt, Lookup::NO_DEFINITIONS);
        }
    }
}

/// Returns the copied statements.
fn inline_one(body: &mut Body, stmt: StmtId, why: Rule) -> Vec<StmtId> {
    let call = body.call(stmt).expect("only a call is inlined").clone();
    let callee = body.callees[&call.function(body.trees).expect("the call is direct")];
    let reached = Specialised::new(callee, &call).reached_blocks(body.trees);
    let copied = inline::inline_call(body.trees, body.function, stmt, callee, Arguments::Substituted);
    body.function.note(gimple::ChangeKind::Removed(stmt), body.origin(stmt, why));
    for copy in &copied {
        let is_reached = callee.block_of(copy.old).is_some_and(|block| reached.contains(&block));
        if !is_reached && body.call(copy.new).is_some_and(|call| matches!(call.callee, gimple::Callee::Tree(_))) {
            mark_unreachable(body, copy.new);
        }
    }
    copied.into_iter().map(|copy| copy.new).collect()
}

/// The estimate has left the call out, so it must not be inlined or counted later.
fn mark_unreachable(body: &mut Body, stmt: StmtId) {
    let why = rules::INLINED_CALL_UNREACHED;
    let origin = body.origin(stmt, why);
    let name = if body.trees.level == Level::Og { "unreachable trap" } else { "unreachable" };
    let flags = CallFlags { is_const: true, noreturn: true, nothrow: true, leaf: true, ..CallFlags::default() };
    let call = call_to(body.trees, name, flags, None, &[], origin);
    if let Some(result) = body.result(stmt) {
        let undefined = body.function.new_undefined_name(body.function[result].ty, origin);
        let undefined = body.name_tree(undefined);
        body.function.replace_uses(body.trees, result, undefined, why);
    }
    body.insert_before(stmt, StmtKind::Call(call), why);
    body.function.discard(stmt, why);
}

/// An argument may have made a call direct, or been the last address of its variable.
fn tidy_up(body: &mut Body) {
    body.clean_up_and_fold();
    summary::tell_calls(body);
    promote::run(body);
    body.function.remove_unused_locals(body.trees);
}
