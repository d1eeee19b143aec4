//! `tailr`: a function that ends by calling itself jumps back to its start instead. What it would still have added to the
//! result, or multiplied it by, gathers in accumulators. This is tail-recursion elimination with accumulator introduction.
//!
//! ```text
//!                                   # n_6 = PHI <n_7(D), _2>
//!                                   # mult_acc_11 = PHI <1, mult_acc_12>
//! _2 = n_6(D) + -1;                 _2 = n_6 + -1;
//! _3 = factorial (_2);       =>     mult_acc_12 = mult_acc_11 * n_6;
//! _10 = _3 * n_6(D);                goto <bb 2>;
//! ```
//!
//! All through the loop, the first call's result is `add_acc + mult_acc * (what the present round returns)`.

mod find;

use base::{Origin, Rule};
use ctypes::Type;
use gimple::{BlockId, ENTRY, EXIT, EdgeId, EdgeKind, StmtId, StmtKind, Update, facts};
use passes::simplify::is_useless_conversion;
use tree::{BinaryOp, TreeId};

use self::find::TailCall;
use crate::body::Body;
use crate::inline::rules;

/// The block that each round starts in, with its PHIs.
struct Header {
    block: BlockId,
    /// With the position of the parameter.
    parameters: Vec<(usize, StmtId)>,
    sum: Option<Accumulator>,
    product: Option<Accumulator>,
}

#[derive(Clone, Copy)]
struct Accumulator {
    phi: StmtId,
    value: TreeId,
}

pub(crate) fn run(body: &mut Body) {
    let mut calls = find::tail_calls(body);
    calls.reverse();
    let Some(first) = calls.first() else { return };
    let origin = body.origin(first.call, rules::TAIL_CALL_ACCUMULATOR);
    let entry = entry_edge(body);
    let block = body.function.cfg[entry].dest();
    let mut header = Header { block, parameters: parameter_phis(body, entry, &calls), sum: None, product: None };
    for call in &calls {
        if call.addend.is_some() && header.sum.is_none() {
            header.sum = Some(new_accumulator(body, entry, "add_acc", 0, origin));
        }
        if call.factor.is_some() && header.product.is_none() {
            header.product = Some(new_accumulator(body, entry, "mult_acc", 1, origin));
        }
    }
    for call in &calls {
        jump_back(body, &header, call);
    }
    for block in body.function.cfg.predecessors(EXIT).collect::<Vec<_>>() {
        complete_result(body, &header, block);
    }
    body.clean_up_and_fold();
}

/// The only edge into a block with no PHIs, before anything has run.
fn entry_edge(body: &mut Body) -> EdgeId {
    let edge = body.function.cfg[ENTRY].succs()[0];
    let first = body.function.cfg[edge].dest();
    if body.function.cfg.single_pred(first).is_none() || body.function.all_phis(first).next().is_some() {
        body.function.split_edge(body.trees, edge, rules::TAIL_CALL_JUMPS);
    }
    body.function.cfg[ENTRY].succs()[0]
}

/// The name of each parameter that a call changes becomes the result of a PHI, so that its uses can stay as they are.
fn parameter_phis(body: &mut Body, entry: EdgeId, calls: &[TailCall]) -> Vec<(usize, StmtId)> {
    let block = body.function.cfg[entry].dest();
    let mut phis = Vec::new();
    for (position, param) in body.function.params.clone().into_iter().enumerate() {
        let Some(name) = body.function.known_default_definition(param) else { continue };
        let mut passed = calls.iter().filter_map(|tail| body.call(tail.call)).map(|call| call.args[position]);
        if passed.all(|argument| body.trees.as_ssa(argument) == Some(name)) {
            continue;
        }
        let origin = body.trees[param].origin.by(rules::TAIL_CALL_PARAMETER);
        body.function.detach_from_entry(name, origin);
        let on_entry = body.function.default_definition(body.trees, param);
        let on_entry = body.name_tree(on_entry);
        let result = body.name_tree(name);
        let phi = body.function.add_phi(body.trees, block, result, origin);
        body.function.set_phi_argument(body.trees, phi, entry, on_entry);
        body.because(phi, origin.rule, facts![parameter = param, argument = on_entry]);
        phis.push((position, phi));
    }
    phis
}

/// A function that returns a pointer sums up offsets.
fn accumulator_type(body: &mut Body) -> Type {
    let result = body.trees[body.function.result].ty;
    if body.trees.types.is_pointer(result) { Type::SIZETYPE } else { body.trees.types.unqualified(result) }
}

fn new_accumulator(body: &mut Body, entry: EdgeId, label: &str, start: i128, origin: Origin) -> Accumulator {
    let ty = accumulator_type(body);
    let name = body.function.new_ssa_name(ty, Some(label.into()), origin);
    let value = body.name_tree(name);
    let phi = body.function.add_phi(body.trees, body.function.cfg[entry].dest(), value, origin);
    let start = body.trees.at(origin).int_constant(ty, start);
    body.function.set_phi_argument(body.trees, phi, entry, start);
    Accumulator { phi, value }
}

fn jump_back(body: &mut Body, header: &Header, tail: &TailCall) {
    let why = rules::TAIL_CALL_JUMPS;
    let call = tail.call;
    body.cursor(call).insert_before(body.function, &tail.movable, Update::Same);
    for &stmt in &tail.movable {
        body.function.note_rewritten(stmt, rules::TAIL_CALL_MOVED);
    }
    while let Some(stmt) = body.function.next(call) {
        body.function.discard(stmt, why);
    }
    let block = body.block_of(call);
    let onwards = body.function.cfg[block].succs()[0];
    let probability = body.function.cfg[onwards].probability;
    body.function.remove_edge(onwards);
    let back = body.function.add_edge(block, header.block, EdgeKind::Fallthrough, body.origin(call, why));
    let back = back.expect("the block has just lost its only edge");
    body.function.cfg[back].probability = probability;

    let args = body.call(call).expect("a tail call is a call").args.clone();
    for &(position, phi) in &header.parameters {
        body.function.set_phi_argument(body.trees, phi, back, args[position]);
    }
    accumulate(body, header, tail, back);
    body.function.discard(call, why);
}

/// `add_acc += mult_acc * addend` and `mult_acc *= factor`, in place of the call.
fn accumulate(body: &mut Body, header: &Header, tail: &TailCall, back: EdgeId) {
    let why = rules::TAIL_CALL_ACCUMULATED;
    let call = tail.call;
    let pending = [("factor", tail.factor), ("addend", tail.addend)];
    let facts: Vec<_> = pending.into_iter().filter_map(|(variable, tree)| Some((variable, tree?.into()))).collect();
    if !facts.is_empty() {
        body.because(call, why, facts);
    }
    let factor = tail.factor.map(|factor| body.as_value_before(call, factor, why));
    let addend = tail.addend.map(|addend| body.as_value_before(call, addend, why));
    let addend = addend.map(|addend| match header.product {
        Some(product) if body.trees.is_int(addend, 1) => product.value,
        Some(product) => compute(body, call, "acc_tmp", (product.value, BinaryOp::Mult, addend), why),
        None => addend,
    });
    // The product is made second, and stands first.
    let mut next = call;
    let updates =
        [(header.sum, "add_acc", BinaryOp::Plus, addend), (header.product, "mult_acc", BinaryOp::Mult, factor)];
    for (accumulator, label, op, operand) in updates {
        let Some(Accumulator { phi, mut value }) = accumulator else { continue };
        if let Some(operand) = operand {
            value = compute(body, next, label, (value, op, operand), why);
            next = body.definition(value).unwrap_or(next);
        }
        body.function.set_phi_argument(body.trees, phi, back, value);
    }
}

/// Lets the `return` at the end of `block` make up for the rounds before the last.
fn complete_result(body: &mut Body, header: &Header, block: BlockId) {
    let why = rules::TAIL_CALL_RESULT;
    let Some(stmt) = body.function.last_in(block) else { return };
    let StmtKind::Return(Some(original)) = body.function[stmt] else { return };
    let mut result = original;
    if let Some(product) = header.product {
        result = compute(body, stmt, "mul_tmp", (product.value, BinaryOp::Mult, result), why);
    }
    if let Some(sum) = header.sum {
        let is_pointer = body.trees.types.is_pointer(body.trees.ty(result));
        let operation =
            if is_pointer { (result, BinaryOp::PointerPlus, sum.value) } else { (sum.value, BinaryOp::Plus, result) };
        result = compute(body, stmt, "acc_tmp", operation, why);
    }
    if result != original {
        body.function.rewrite(body.trees, stmt, why, |_, kind| *kind = StmtKind::Return(Some(result)));
    }
}

/// Puts `label_n = first op second;` before `stmt`, and returns the new name.
fn compute(body: &mut Body, stmt: StmtId, label: &str, operation: (TreeId, BinaryOp, TreeId), why: Rule) -> TreeId {
    let (first, op, second) = operation;
    let origin = body.origin(stmt, why);
    let ty = body.trees.ty(first);
    let name = body.function.new_ssa_name(ty, Some(label.into()), origin);
    let lhs = body.name_tree(name);
    let own = body.trees.ty(second);
    let is_direct = op == BinaryOp::PointerPlus || is_useless_conversion(body.trees, ty, own);
    let mut build = body.trees.at(origin);
    let rhs = if is_direct {
        build.plain_binary(op, ty, first, second)
    } else {
        // The source computed in that type, which may be one that wraps around.
        let first = build.convert(own, first);
        let result = build.binary(op, own, first, second);
        let result = build.convert(ty, result);
        body.spread_before(stmt, result, why)
    };
    body.insert_before(stmt, StmtKind::Assign { lhs, rhs }, why);
    lhs
}
