//! `pow` and `sincos`: cheaper ways to the very same results of `<math.h>`.
//!
//! ```text
//! _2 = pow (x_1, 2.0);          powmult_5 = x_1 * x_1;
//!                               _2 = powmult_5;
//!                         =>    sincostmp_6 = __builtin_cexpi (x_1);
//! _3 = sin (x_1);               _3 = IMAGPART_EXPR <sincostmp_6>;
//! _4 = cos (x_1);               _4 = REALPART_EXPR <sincostmp_6>;
//! ```
//!
//! A power is built along an addition chain (Knuth, section 4.6.3). `cexpi (x)` is Euler's `cos x + i sin x`.

use base::{Map, Rule};
use ctypes::{Type, TypeKind};
use gimple::{BlockId, Cursor, StmtId, StmtKind, Update, facts};
use tree::{BinaryOp, CallFlags, SsaId, TreeId, UnaryOp};

use crate::body::Body;
use crate::call_rules as rules;
use crate::late::call_to;

/// The greatest exponent of `__builtin_powi` that is expanded. A longer chain than GCC's would round differently.
const GREATEST_EXPONENT: u32 = 16;

impl Body<'_> {
    /// Whether `stmt` calls this function of `<math.h>`, or its twin for `float` or `long double`.
    pub fn calls_maths(&self, stmt: StmtId, family: &str) -> bool {
        let suffix = self.builtin(stmt).and_then(|name| name.strip_prefix(family));
        matches!(suffix, Some("" | "f" | "l"))
    }

    /// A new name that prints as `identifier_3`.
    fn named_value(&mut self, identifier: &str, ty: Type, near: StmtId, why: Rule) -> TreeId {
        let name = self.function.new_ssa_name(ty, Some(identifier.into()), self.origin(near, why));
        self.name_tree(name)
    }
}

pub(crate) fn expand_pow(body: &mut Body) {
    for call in body.function.all_stmts().collect::<Vec<_>>() {
        let Some((base, exponent)) = power(body, call) else { continue };
        body.because(call, rules::POWER_AS_PRODUCT, facts![base = base, exponent = i128::from(exponent)]);
        let mut product = raise(body, call, exponent.unsigned_abs(), &mut Map::from_iter([(1, base)]));
        if exponent < 0 {
            let ty = body.trees.ty(product);
            let origin = body.origin(call, rules::POWER_AS_PRODUCT);
            let one = body.trees.at(origin).number(ty, 1);
            let inverse = body.named_value("powmult", ty, call, rules::POWER_AS_PRODUCT);
            compute(body, call, inverse, BinaryOp::RealDiv, [one, product]);
            product = inverse;
        }
        body.set_right_side(call, product, rules::POWER_AS_PRODUCT);
    }
}

/// The base and the exponent of a power to expand. `pow` must round only once, so it can afford one product.
fn power(body: &Body, call: StmtId) -> Option<(TreeId, i32)> {
    body.result(call)?;
    let &[base, exponent] = &body.call(call)?.args[..] else { return None };
    if body.calls_maths(call, "pow") {
        return body.trees.is_number(exponent, 2).then_some((base, 2));
    }
    let exponent = body.trees.int(exponent).filter(|_| body.calls_maths(call, "powi"))?.value() as i32;
    (1..=GREATEST_EXPONENT).contains(&exponent.unsigned_abs()).then_some((base, exponent))
}

/// `known` has the powers of the base that there are already.
fn raise(body: &mut Body, call: StmtId, exponent: u32, known: &mut Map<u32, TreeId>) -> TreeId {
    if let Some(&power) = known.get(&exponent) {
        return power;
    }
    let ty = body.trees.types.unqualified(body.trees.ty(known[&1]));
    let power = body.named_value("powmult", ty, call, rules::POWER_AS_PRODUCT);
    let smaller = match exponent {
        9 | 13 => 3,
        15 => 6,
        _ => exponent / 2,
    };
    let first = raise(body, call, smaller, known);
    let second = raise(body, call, exponent - smaller, known);
    compute(body, call, power, BinaryOp::Mult, [first, second]);
    known.insert(exponent, power);
    power
}

fn compute(body: &mut Body, call: StmtId, lhs: TreeId, op: BinaryOp, [first, second]: [TreeId; 2]) {
    let ty = body.trees.ty(lhs);
    let origin = body.origin(call, rules::POWER_AS_PRODUCT);
    let rhs = body.trees.at(origin).plain_binary(op, ty, first, second);
    body.insert_before(call, StmtKind::Assign { lhs, rhs }, rules::POWER_AS_PRODUCT);
}

pub(crate) fn share_sincos(body: &mut Body) {
    let mut seen = base::Set::default();
    for call in body.function.all_stmts().collect::<Vec<_>>() {
        let angle = part_wanted(body, call).and_then(|_| body.call(call)?.args.first().copied());
        if let Some(angle) = angle.and_then(|angle| body.trees.as_ssa(angle)).filter(|&angle| seen.insert(angle)) {
            share(body, angle);
        }
    }
}

/// The part of `cexpi`'s result that a call gives.
fn part_wanted(body: &Body, call: StmtId) -> Option<UnaryOp> {
    body.result(call)?;
    let parts = [("cos", UnaryOp::RealPart), ("sin", UnaryOp::ImagPart)];
    parts.into_iter().find(|(family, _)| body.calls_maths(call, family)).map(|(_, part)| part)
}

/// No path may get a call that it did not have, so one of the calls must come before all the others.
fn share(body: &mut Body, angle: SsaId) {
    let dominators = body.function.cfg.dominators();
    let mut top: Option<BlockId> = None;
    let mut calls = Vec::new();
    for call in body.function.uses(angle).map(|used| used.stmt) {
        let Some(part) = part_wanted(body, call) else { continue };
        let block = body.block_of(call);
        if top.is_none_or(|top| dominators.dominates(block, top)) {
            top = Some(block);
        }
        if top.is_some_and(|top| dominators.dominates(top, block)) {
            calls.push((call, part));
        }
    }
    let Some(top) = top.filter(|_| calls.iter().any(|&(_, part)| part != calls[0].1)) else { return };
    for &(call, _) in &calls {
        body.because(call, rules::SINE_WITH_COSINE, facts![angle = angle]);
    }
    let both = call_cexpi(body, angle, top, calls[0].0);
    for (call, part) in calls {
        let ty = body.trees.types.unqualified(body.function[angle].ty);
        let origin = body.origin(call, rules::SINE_WITH_COSINE);
        let value = body.trees.at(origin).plain_unary(part, ty, both);
        body.set_right_side(call, value, rules::SINE_WITH_COSINE);
    }
}

/// Puts the call as early in `block` as the angle is known, and returns its result.
fn call_cexpi(body: &mut Body, angle: SsaId, block: BlockId, model: StmtId) -> TreeId {
    let why = rules::SINE_WITH_COSINE;
    let real = body.trees.types.bare(body.function[angle].ty);
    let complex = body.trees.types.of(TypeKind::Complex(real));
    let both = body.named_value("sincostmp", complex, model, why);
    let name = format!("cexpi{}", &body.builtin(model).unwrap_or("sin")["sin".len()..]);
    let flags = CallFlags { is_const: true, nothrow: true, leaf: true, ..CallFlags::default() };
    let argument = body.name_tree(angle);
    let origin = body.origin(model, why);
    let call = call_to(body.trees, &name, flags, Some(both), &[argument], origin);
    let call = body.new_stmt(model, StmtKind::from(call), why);
    let is_in_block = |&stmt: &StmtId| body.block_of(stmt) == block && !body.function[stmt].is_phi();
    match body.function.definition(angle).filter(is_in_block) {
        Some(definition) => body.cursor(definition).insert_after(body.function, &[call], Update::Same),
        None => Cursor::after_labels(body.function, block).insert_before(body.function, &[call], Update::Same),
    }
    both
}
