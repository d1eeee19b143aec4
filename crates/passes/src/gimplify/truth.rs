//! Truth values: `int` in C, and `_Bool` in GIMPLE.

use ctypes::Type;
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use super::{Gimplifier, rules};
use crate::simplify::{expected_of_each_side, is_useless_conversion};

impl Gimplifier<'_> {
    /// As a value, `a && b` is `a && b ? 1 : 0`.
    pub(super) fn one_or_zero(&mut self, tree: TreeId) -> TreeId {
        let ty = self.trees.ty(tree);
        let test = self.as_bool(tree);
        let mut build = self.trees.at(self.trees.origin_of(tree));
        let one = build.number(ty, 1);
        let zero = build.number(ty, 0);
        build.node(Kind::Cond(test, one, zero), ty)
    }

    pub(super) fn is_truth_operation(&self, tree: TreeId) -> bool {
        match self.trees.kind(tree) {
            _ if self.trees.types.is_vector(self.trees.ty(tree)) => false,
            Kind::Unary(op, _) => op == UnaryOp::TruthNot,
            Kind::Binary(op, ..) => op.is_comparison() || op.is_logical(),
            _ => false,
        }
    }

    /// In C a comparison is an `int`. In GIMPLE it is a `_Bool`, and on those `!` is `~`.
    pub(super) fn as_bit_operation(&mut self, tree: TreeId) -> Option<TreeId> {
        let ty = self.trees.ty(tree);
        if !self.trees.types.is_bool(ty) {
            if let Some(bit) = self.tested_bit(tree) {
                return Some(bit);
            }
            let truth = self.tested_bool(tree).unwrap_or_else(|| self.as_bool(tree));
            if is_useless_conversion(self.trees, ty, Type::BOOL) {
                return Some(truth);
            }
            return Some(self.trees.at(self.origin(tree, rules::TRUTH_AS_BOOL)).plain_unary(
                UnaryOp::Convert,
                ty,
                truth,
            ));
        }
        let kind = match self.trees.kind(tree) {
            Kind::Unary(_, operand) => Kind::Unary(UnaryOp::BitNot, self.as_bool(operand)),
            Kind::Binary(op, lhs, rhs) => {
                let op = match op {
                    BinaryOp::TruthAnd => BinaryOp::BitAnd,
                    BinaryOp::TruthOr => BinaryOp::BitOr,
                    BinaryOp::TruthXor => BinaryOp::BitXor,
                    _ => return None,
                };
                Kind::Binary(op, self.as_bool(lhs), self.as_bool(rhs))
            }
            _ => return None,
        };
        Some(self.trees.with_kind(tree, kind))
    }

    /// `(x & 1) != 0` is `x & 1`. Where that needs no conversion, `(x & 1) == 0` is `~x & 1`.
    fn tested_bit(&mut self, test: TreeId) -> Option<TreeId> {
        let Kind::Binary(op @ (BinaryOp::Ne | BinaryOp::Eq), bit, zero) = self.trees.kind(test) else { return None };
        let ty = self.trees.ty(test);
        let origin = self.origin(test, rules::BIT_AS_TRUTH);
        let applies = self.trees.dialect.uses_bits_as_truths
            && self.trees.is_int(zero, 0)
            && self.trees.is_zero_or_one(bit)
            && !self.trees.types.is_bool(self.trees.ty(bit))
            && !self.trees[bit].side_effects
            && (op == BinaryOp::Ne || self.trees.same_main_variant(ty, self.trees.ty(bit)));
        applies.then(|| {
            let mut build = self.trees.at(origin);
            let bit = build.convert(ty, bit);
            let one = build.number(ty, 1);
            let number = if op == BinaryOp::Ne { bit } else { build.binary(BinaryOp::BitXor, ty, bit, one) };
            build.with_origin(number, origin)
        })
    }

    /// For a `_Bool b`, `b != 0` and `b == 1` are `b`, and `b == 0` is `~b`.
    fn tested_bool(&mut self, tree: TreeId) -> Option<TreeId> {
        let Kind::Binary(op @ (BinaryOp::Ne | BinaryOp::Eq), tested, constant) = self.trees.kind(tree) else {
            return None;
        };
        self.trees.int(constant).filter(|_| self.trees.types.is_bool(self.trees.ty(tested)))?;
        if self.trees.is_int(constant, (op == BinaryOp::Eq).into()) {
            return Some(tested);
        }
        Some(self.trees.at(self.trees.origin_of(tree)).plain_unary(UnaryOp::BitNot, Type::BOOL, tested))
    }

    /// `tree`, which is 0 or 1, as a `_Bool`.
    pub(super) fn as_bool(&mut self, tree: TreeId) -> TreeId {
        if self.trees.types.is_bool(self.trees.ty(tree)) {
            tree
        } else if self.is_truth_operation(tree) {
            let tree = self.with_bool_expectation(tree).unwrap_or(tree);
            self.trees.with_type(tree, Type::BOOL)
        } else {
            self.trees.at(self.trees.origin_of(tree)).convert(Type::BOOL, tree)
        }
    }

    /// In `__builtin_expect (a < b, 0) != 0` the comparison goes from `_Bool` straight to `long`, not by way of `int`.
    fn with_bool_expectation(&mut self, test: TreeId) -> Option<TreeId> {
        let (call, zero) =
            self.trees.operands_of(BinaryOp::Ne, test).filter(|&(_, zero)| self.trees.is_int(zero, 0))?;
        let Kind::Call { callee, args } = self.trees.kind(call) else { return None };
        let builtin = self.trees[self.trees.direct_callee(callee)?].builtin.as_deref();
        let (Some("expect"), &[guess, expected]) = (builtin, &self.trees[args]) else { return None };
        if let Some(split) = expected_of_each_side(self.trees, call) {
            return Some(self.trees.with_kind(test, Kind::Binary(BinaryOp::Ne, split, zero)));
        }
        let truth = self.trees.operand_of(UnaryOp::Convert, guess).filter(|&truth| self.is_truth_operation(truth))?;
        let truth = self.as_bool(truth);
        let guess = self.trees.with_kind(guess, Kind::Unary(UnaryOp::Convert, truth));
        let args = self.trees.list(&[guess, expected]);
        let call = self.trees.with_kind(call, Kind::Call { callee, args });
        Some(self.trees.with_kind(test, Kind::Binary(BinaryOp::Ne, call, zero)))
    }
}
