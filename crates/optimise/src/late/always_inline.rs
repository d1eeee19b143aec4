//! `einline` at `-O0`, where only the calls to an `always_inline` function are inlined.

use base::Diagnostic;
use gimple::{Function, StmtId};

use crate::inline::{self, Arguments};
use passes::{Context, Effect};

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    let mut copied = Vec::new();
    for stmt in inline::calls_in_order(function) {
        if let Some(callee) = demanded_body(cx, function, stmt)? {
            copied.extend(inline::inline_call(cx.trees, function, stmt, callee, Arguments::Copied));
        }
    }
    if super::recorded_effect(function) == Effect::Unchanged {
        return Ok(Effect::Unchanged);
    }
    copied.into_iter().for_each(|copy| inline::fold(cx.trees, function, copy.new));
    Ok(super::clean_up(cx.trees, function))
}

/// The body that must take the place of a call, if its callee is `always_inline`.
pub(crate) fn demanded_body<'a>(
    cx: &mut Context<'a>,
    caller: &Function,
    stmt: StmtId,
) -> Result<Option<&'a Function>, Diagnostic> {
    let callee = caller[stmt].as_call().and_then(|call| call.function(cx.trees));
    let Some(callee) = callee.filter(|&callee| cx.trees[callee].flags.always_inline) else { return Ok(None) };
    let refuse = |what: &str| Diagnostic::unsupported(caller.origin_of(stmt).span, format_args!("inlining {what}"));
    let body = cx.finished_body(callee).ok_or_else(|| refuse("a function that is recursive or has no body"))?;
    match inline::obstacle(cx.trees, caller, stmt, body) {
        Some(obstacle) => Err(refuse(obstacle.description())),
        None => Ok(Some(body)),
    }
}
