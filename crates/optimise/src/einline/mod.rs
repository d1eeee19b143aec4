//! `einline`: puts the bodies of small functions in place of the calls to them, so that the passes that follow see through
//! those calls. This is bottom-up inlining: each callee has been through all the early passes by now.
//!
//! ```text
//!                              _9 = n_4(D) * n_4(D);
//! _1 = square (n_4(D));   =>   _10 = _9;
//!                              _1 = _10;
//! ```
//!
//! [`verdict`] decides each call by the size that [`inline::estimate`] gives its copy, and [`crate::inline`] makes the copy.

mod verdict;

use base::{Diagnostic, Map};
use gimple::{Function, StmtId};
use passes::{Context, Effect};
use tree::DeclId;

use self::verdict::Verdict;
pub(crate) use self::verdict::note_least_size;
use crate::body::Body;
use crate::inline::limits::is_forbidden;
use crate::inline::optimising::{Inliner, tidy_up};
use crate::inline::{self, obstacle, rules};
use crate::late::always_inline;

/// How many statements `flatten` may bring into a function. The copies can double with each level of calls.
const LARGEST_FLATTENED: usize = 200_000;

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    if !cx.flags.level.optimises() {
        return always_inline::run(cx, function);
    }
    for stmt in inline::calls_in_order(function) {
        always_inline::demanded_body(cx, function, stmt)?;
    }
    // The calls that an `always_inline` body brings along are weighed too. Those that any other brings are not.
    let demanded = Body::edit(cx, function, |body| inline_where(body, verdict::on_demand))?;
    let chosen = if function.has_attribute("flatten") && !cx.trees.is_on(base::Switch::NoInline) {
        flatten(cx, function)?
    } else if !verdict::ask_for_bodies(cx, function) {
        return Ok(Effect::Unchanged);
    } else {
        Body::edit(cx, function, |body| inline_where(body, verdict::by_size))?
    };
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
    let mut inliner = Inliner::default();
    for (stmt, why) in chosen {
        let callee = body.call(stmt).and_then(|call| body.callees.get(call.function(body.trees)?));
        inliner.inline(body, stmt, callee.expect("the callee has been weighed"), why);
    }
    inliner.fold_copies(body);
}

/// Inlines every call that can be, and the calls that those bring along, short of a recursion.
fn flatten(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    let limit = function.stmt_limit() + LARGEST_FLATTENED;
    let mut inliner = Inliner::default();
    // For a copied statement, the functions whose bodies it has come through.
    let mut paths: Map<StmtId, Vec<DeclId>> = Map::default();
    let mut walk = inline::CallWalk::new();
    while let Some(stmt) = walk.next(function) {
        let Some(decl) = function[stmt].as_call().and_then(|call| call.function(cx.trees)) else { continue };
        let Some(callee) = cx.finished_body(decl) else { continue };
        let mut path = paths.remove(&stmt).unwrap_or_default();
        let is_barred =
            is_forbidden(cx.trees, function, callee) || obstacle(cx.trees, function, stmt, callee).is_some();
        if is_barred || path.contains(&decl) {
            continue;
        }
        if function.stmt_limit() > limit {
            let what = format_args!("flattening a function by more than {LARGEST_FLATTENED} statements");
            return Err(Diagnostic::unsupported(function.origin_of(stmt).span, what));
        }
        path.push(decl);
        let copied = inliner.inline(&mut Body::alone(cx.trees, function), stmt, callee, rules::INLINED_TO_FLATTEN);
        let calls = copied.iter().filter(|copy| function[copy.new].as_call().is_some());
        paths.extend(calls.map(|copy| (copy.new, path.clone())));
    }
    Ok(inliner.fold_copies(&mut Body::alone(cx.trees, function)))
}
