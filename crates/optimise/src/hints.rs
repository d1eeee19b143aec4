//! The hints that an early `return` is unlikely. They have served once probabilities are estimated, and would mislead in
//! a function that this one is inlined into.

use gimple::StmtKind;
use tree::Predictor;

use crate::body::Body;
use crate::rules;

pub(crate) fn strip(body: &mut Body) {
    let is_hint =
        |&stmt: &gimple::StmtId| matches!(body.function[stmt].kind, StmtKind::Predict(Predictor::EarlyReturn));
    let hints: Vec<_> = body.function.all_stmts().filter(is_hint).collect();
    for &hint in &hints {
        body.function.discard(hint, rules::HINT_SERVED);
    }
    if !hints.is_empty() {
        body.clean_up();
    }
    body.function.remove_unused_locals(body.trees);
}
