//! `slsr`: straight-line strength reduction. A product that differs from an earlier one by a multiple of their common
//! factor is had from that one by an addition. After Schmidt.
//!
//! ```text
//! _1 = i_5 * 12;              _1 = i_5 * 12;
//! _2 = i_5 + 1;       =>
//! _3 = _2 * 12;               _3 = _1 + 12;
//! ```

mod elements;
mod forms;
pub(crate) mod rules;

use std::hash::Hash;

use base::Map;
use ctypes::Type;
use gimple::{BlockId, StmtId};
use tree::BinaryOp::{self, Minus, Mult, Plus, PointerPlus};
use tree::{Kind, SsaId, TreeId};

use self::forms::{Form, Forms, Shape, Stride};
use crate::body::Body;
use crate::ivopts::Prices;
use crate::materialise::Code;

/// How many earlier computations of the same kind are looked at: GCC's `max-slsr-cand-scan`.
const MOST_SCANNED: usize = 50;

/// What has been met so far in a walk down the dominator tree, by kind.
struct Earlier<Key, Item>(Map<Key, Vec<(BlockId, Item)>>);

impl<Key: Eq + Hash, Item: Copy> Earlier<Key, Item> {
    /// The latest of a kind that every path to `block` has passed.
    fn latest(&self, body: &Body, key: &Key, block: BlockId) -> Option<Item> {
        let dominators = body.function.cfg.dominators();
        let mut recent = self.0.get(key)?.iter().rev().take(MOST_SCANNED);
        recent.find(|(other, _)| dominators.dominates(*other, block)).map(|&(_, item)| item)
    }

    fn add(&mut self, key: Key, block: BlockId, item: Item) {
        self.0.entry(key).or_default().push((block, item));
    }
}

/// The result of `stmt` is `basis + steps * stride`.
struct Reduction {
    stmt: StmtId,
    form: Form,
    basis: SsaId,
    steps: i128,
}

pub(crate) fn run(body: &mut Body) {
    let mut forms = Forms::default();
    let mut earlier = Earlier(Map::default());
    let mut reductions = Vec::new();
    for block in body.function.cfg.dominators().preorder().to_vec() {
        for stmt in body.function.block_stmts(block) {
            let Some((name, lhs)) = body.result(stmt).zip(body.function[stmt].lhs()) else { continue };
            let Some(rhs) = body.defined_as(lhs).filter(|_| !body.function[name].abnormal) else { continue };
            forms.read(body.trees, name, rhs);
            let ty = body.function[name].ty;
            for &form in forms.of(name) {
                let key = (form.shape, form.base, form.stride, body.trees.format(ty), body.trees.types.is_pointer(ty));
                let basis = earlier.latest(body, &key, block).filter(|&(basis, _)| basis != name);
                earlier.add(key, block, (name, form.index));
                reductions.extend(basis.map(|(basis, index)| Reduction {
                    stmt,
                    form,
                    basis,
                    steps: form.index - index,
                }));
            }
        }
    }
    let mut operands = Vec::new();
    let mut last_reduced = None;
    for reduction in reductions {
        let old: Vec<_> = body.function.names_read_by(reduction.stmt).collect();
        if last_reduced != Some(reduction.stmt) && reduce(body, &reduction).is_some() {
            last_reduced = Some(reduction.stmt);
            if reduction.steps != 0 || matches!(reduction.form.stride, Stride::Name(_)) {
                operands.extend(old);
            }
        }
    }
    elements::share_addresses(body, &forms);
    body.remove_unused_definitions(operands, crate::rules::RESULT_UNUSED);
}

fn reduce(body: &mut Body, &Reduction { stmt, form, basis, steps }: &Reduction) -> Option<()> {
    let (lhs, rhs) = body.assignment(stmt)?;
    let Kind::Binary(op, _, second) = body.trees.kind(rhs) else { return None };
    let is_cheap_already = op != Mult && body.trees.int(second).is_some();
    if is_cheap_already || op != Mult && matches!(form.stride, Stride::Constant(_)) {
        return None;
    }
    let ty = body.trees.ty(lhs);
    let basis = body.name_tree(basis);
    if steps == 0 {
        body.set_right_side(stmt, basis, rules::SAME_AS_EARLIER);
        return Some(());
    }
    let mut code = Code::new(body.origin(stmt, rules::STRIDE_MULTIPLIED));
    let (op, amount) = match form.stride {
        Stride::Constant(stride) => constant_step(body, ty, steps.checked_mul(stride)?, &code)?,
        Stride::Name(stride) => variable_step(body, ty, form.shape, stride, steps, &mut code)?,
    };
    body.place_before(stmt, code);
    let sum = body.trees.at(body.origin(stmt, rules::PRODUCT_FROM_EARLIER)).plain_binary(op, ty, basis, amount);
    body.set_right_side(stmt, sum, rules::PRODUCT_FROM_EARLIER);
    Some(())
}

fn constant_step(body: &mut Body, ty: Type, distance: i128, code: &Code) -> Option<(BinaryOp, TreeId)> {
    let amount = distance.abs();
    (body.trees.format(ty).wrap(amount).value() == amount).then_some(())?;
    let op = if distance < 0 { Minus } else { Plus };
    Some((op, body.trees.at(code.origin).int_constant(ty, amount)))
}

/// `steps * stride`, if adding that is no dearer than what it replaces.
fn variable_step(
    body: &mut Body,
    ty: Type,
    shape: Shape,
    stride: SsaId,
    steps: i128,
    code: &mut Code,
) -> Option<(BinaryOp, TreeId)> {
    let is_pointer = body.trees.types.is_pointer(ty);
    let (op, count) = match steps {
        _ if is_pointer => (PointerPlus, steps),
        ..0 => (Minus, -steps),
        _ => (Plus, steps),
    };
    let amount_type = if is_pointer { Type::SIZETYPE } else { ty };
    let stride = body.name_tree(stride);
    let format = body.trees.format(amount_type);
    let converts_safely = forms::keeps_arithmetic(body.trees, amount_type, body.trees.ty(stride));
    let prices = Prices::SPEED;
    let pays = shape == Shape::Product && prices.times(count, format.bits) <= prices.product;
    if !converts_safely || count != 1 && !pays {
        return None;
    }
    let stride = body.trees.at(code.origin).convert(amount_type, stride);
    let stride = body.materialise(stride, code);
    if count == 1 {
        return Some((op, stride));
    }
    let mut build = body.trees.at(code.origin);
    let count = build.int_constant(amount_type, count);
    let product = build.plain_binary(Mult, amount_type, stride, count);
    let name = body.function.new_ssa_name(amount_type, Some("slsr".into()), code.origin);
    let lhs = body.name_tree(name);
    body.emit(lhs, product, code);
    Some((op, lhs))
}
