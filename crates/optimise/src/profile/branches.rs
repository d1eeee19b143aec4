//! The heuristics that know nothing of loops: what a branch compares, and what it leads to.

use gimple::{BlockId, Callee, Cond, EXIT, StmtId, StmtKind};
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use super::guesses::Guesses;
use super::predictor::Predictor;
use super::{expected, never};
use crate::body::Body;

/// Builtins that take a few instructions at most, by the start of their names.
const CHEAP: &[&str] = &["alloca", "stack_save", "stack_restore", "va_", "prefetch", "unreachable", "expect"];

/// A function that returns a null pointer, a negative number or some other constant is thought to report a failure.
pub(super) fn from_results(guesses: &mut Guesses) {
    let body = guesses.body;
    let function = &*body.function;
    let returned = function.cfg.predecessors(EXIT).find_map(|block| match function[function.last_in(block)?] {
        StmtKind::Return(value) => Some(value),
        _ => None,
    });
    let Some(phi) = returned.flatten().and_then(|value| body.definition(value)) else { return };
    let StmtKind::Phi { args, .. } = &function[phi] else { return };
    let kinds: Vec<_> = args.iter().map(|&value| kind_of_result(body, value)).collect();
    if kinds.iter().all(|&kind| kind == kinds[0]) || is_ordering(body, args) {
        return;
    }
    for (&edge, kind) in function.cfg[body.block_of(phi)].preds().iter().zip(kinds) {
        if let Some(predictor) = kind {
            guesses.avoid_edge(predictor, edge, None);
        }
    }
}

fn kind_of_result(body: &Body, value: TreeId) -> Option<Predictor> {
    let constant = body.trees.int(value)?;
    if body.trees.types.is_pointer(body.trees.ty(value)) {
        return constant.is_zero().then_some(Predictor::NullResult);
    }
    match constant.value() {
        ..0 => Some(Predictor::NegativeResult),
        0 | 1 => None,
        _ => Some(Predictor::ConstantResult),
    }
}

/// Whether the results are -1, 1 and perhaps 0, as from a comparison for `qsort`.
fn is_ordering(body: &Body, results: &[TreeId]) -> bool {
    let mut values = Vec::new();
    let is_small = results.iter().all(|&result| gather_values(body, result, 3, &mut values).is_some());
    is_small && values.iter().all(|value| (-1..=1).contains(value)) && values.contains(&-1) && values.contains(&1)
}

fn gather_values(body: &Body, value: TreeId, depth: u32, values: &mut Vec<i128>) -> Option<()> {
    if let Some(constant) = body.trees.int(value) {
        values.push(constant.value());
        return Some(());
    }
    match &body.function[body.definition(value)?] {
        StmtKind::Phi { args, .. } if depth > 0 => {
            args.iter().try_for_each(|&arg| gather_values(body, arg, depth - 1, values))
        }
        StmtKind::Assign { rhs, .. } => {
            let is_truth = match body.trees.kind(*rhs) {
                Kind::Binary(op, ..) => op.is_comparison(),
                Kind::Unary(UnaryOp::Convert, from) => body.trees.types.is_bool(body.trees.ty(from)),
                _ => false,
            };
            is_truth.then(|| values.extend([0, 1]))
        }
        _ => None,
    }
}

/// The ways to a call that ends the program, and to the front end's hints.
pub(super) fn from_statements(guesses: &mut Guesses) {
    let body = guesses.body;
    let ever_returns = !body.function.cfg[EXIT].preds().is_empty();
    for block in body.function.cfg.blocks() {
        for stmt in body.function.block_stmts(block) {
            let mut avoid = |predictor| guesses.avoid_block(predictor, block, None);
            match body.function[stmt] {
                StmtKind::Predict(tree::Predictor::EarlyReturn) => avoid(Predictor::EarlyReturn),
                StmtKind::Predict(tree::Predictor::Goto) => avoid(Predictor::Goto),
                StmtKind::Predict(tree::Predictor::Continue) => avoid(Predictor::Continue),
                _ if ever_returns && ends_in_failure(body, stmt) => avoid(Predictor::NoReturn),
                _ if never::is_cold_call(body, stmt) => avoid(Predictor::ColdCall),
                _ => {}
            }
        }
    }
}

fn ends_in_failure(body: &Body, stmt: StmtId) -> bool {
    let Some(call) = body.call(stmt) else { return false };
    let is_exit = matches!(body.builtin(stmt), Some("exit" | "_exit" | "_Exit"));
    let is_success = is_exit && call.args.first().is_some_and(|&status| body.trees.is_int(status, 0));
    call.flags(body.trees).noreturn && !is_success
}

pub(super) fn from_tests(guesses: &mut Guesses) {
    let body = guesses.body;
    for block in body.function.cfg.blocks() {
        from_calls(guesses, block);
        expected::guess(guesses, block);
        if let Some((_, cond)) = body.branch_of(block) {
            from_comparison(guesses, block, cond);
        }
    }
}

/// A branch tends to go around a call that has effects, such as one that prints a message.
fn from_calls(guesses: &mut Guesses, block: BlockId) {
    let body = guesses.body;
    let cfg = &body.function.cfg;
    for &edge in cfg[block].succs() {
        let dest = cfg[edge].dest();
        if dest == block
            || !cfg.dominators().dominates(block, dest)
            || guesses.post_dominators.post_dominates(dest, block)
        {
            continue;
        }
        let is_costly = |&stmt: &StmtId| {
            let is_cheap = body.builtin(stmt).is_some_and(|name| CHEAP.iter().any(|start| name.starts_with(start)));
            let is_real = body.call(stmt).is_some_and(|call| matches!(call.callee, Callee::Tree(_)));
            is_real && !is_cheap && body.has_side_effects(stmt)
        };
        let first = body.function.block_stmts(dest).find(is_costly).and_then(|stmt| body.call(stmt));
        // Of a call through a pointer GCC expects nothing.
        if first.is_some_and(|call| call.function(body.trees).is_some()) {
            guesses.unlikely(Predictor::Call, edge);
        }
    }
}

fn from_comparison(guesses: &mut Guesses, block: BlockId, cond: Cond) {
    let body = guesses.body;
    let trees = &*body.trees;
    let ty = trees.ty(cond.lhs);
    let when_true = body.edge_if(block, true);
    let is_open = !trees.types.is_float(ty) && !trees.is_int(cond.lhs, 0) && !trees.is_int(cond.rhs, 0);
    let is_near_zero = trees.int(cond.rhs).is_some_and(|it| matches!(it.as_signed(), -1..=1))
        || trees.real(cond.rhs).is_some_and(|it| it.is_zero() || it.to_f64().abs() == 1.0);
    match cond.op {
        BinaryOp::Eq if trees.types.is_pointer(ty) => guesses.unlikely(Predictor::PointersDiffer, when_true),
        BinaryOp::Ne if trees.types.is_pointer(ty) => guesses.likely(Predictor::PointersDiffer, when_true),
        _ if trees.types.is_pointer(ty) => {}
        BinaryOp::Eq if is_open => guesses.unlikely(Predictor::ValuesDiffer, when_true),
        BinaryOp::Ne if is_open => guesses.likely(Predictor::ValuesDiffer, when_true),
        BinaryOp::Lt | BinaryOp::Le if is_near_zero => guesses.unlikely(Predictor::Positive, when_true),
        BinaryOp::Gt | BinaryOp::Ge if is_near_zero => guesses.likely(Predictor::Positive, when_true),
        BinaryOp::Unordered => guesses.unlikely(Predictor::Ordered, when_true),
        BinaryOp::Ordered => guesses.likely(Predictor::Ordered, when_true),
        _ => {}
    }
}
