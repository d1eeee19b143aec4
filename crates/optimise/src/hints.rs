//! The hints that a path is unlikely. They have served once probabilities are estimated.

use base::Diagnostic;
use gimple::{Function, StmtKind};
use passes::{Context, Effect};
use tree::Predictor;

use crate::body::Body;
use crate::rules;

/// That an early `return` is unlikely would mislead in a function that this one is inlined into.
pub(crate) fn strip(body: &mut Body) {
    if remove_where(body, |predictor| predictor == Predictor::EarlyReturn) {
        body.clean_up();
    }
    body.function.remove_unused_locals(body.trees);
}

/// Before the late passes the others go too, and the calls of `__builtin_expect`.
pub(crate) fn strip_all(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    let mut body = Body::alone(cx.trees, function);
    let mut has_changed = remove_where(&mut body, |_| true);
    for stmt in body.function.all_stmts().collect::<Vec<_>>() {
        let is_expectation = matches!(body.builtin(stmt), Some("expect" | "expect_with_probability"));
        let Some(call) = body.call(stmt).filter(|_| is_expectation) else { continue };
        match call.lhs.and(call.args.first().copied()) {
            Some(value) => body.set_right_side(stmt, value, rules::EXPECTATION_SERVED),
            None => body.function.discard(stmt, rules::EXPECTATION_SERVED),
        }
        has_changed = true;
    }
    if !has_changed {
        return Ok(Effect::Unchanged);
    }
    body.clean_up();
    Ok(Effect::Changed)
}

/// Says whether there was such a hint.
fn remove_where(body: &mut Body, goes: fn(Predictor) -> bool) -> bool {
    let is_hint = |&stmt: &gimple::StmtId| matches!(body.function[stmt], StmtKind::Predict(it) if goes(it));
    let hints: Vec<_> = body.function.all_stmts().filter(is_hint).collect();
    for &hint in &hints {
        body.function.discard(hint, rules::HINT_SERVED);
    }
    !hints.is_empty()
}
