//! Undoing the promotions where the narrow operation gives the same answer: `c & d` on `char`s stays 8 bits wide.

use ctypes::{IntFormat, Type, TypeKind};
use tree::{BinaryOp, TreeId, UnaryOp};

use crate::{Replay, rules};

/// What an operand was before it was extended.
#[derive(Clone, Copy)]
struct Narrow {
    tree: TreeId,
    bits: u8,
    /// How it was extended.
    signed: bool,
}

impl Replay<'_> {
    /// Strips the extensions of one kind, signed or unsigned, from the top of `value`.
    fn narrower(&self, value: TreeId) -> Narrow {
        let format = |tree| self.trees.format(self.ty(tree));
        let mut tree = value;
        let mut signed = None;
        while let Some(inner) = self.trees.operand_of(UnaryOp::Convert, tree)
            && self.trees.types.is_integer(self.ty(inner))
        {
            let (from, to) = (format(inner), format(tree));
            // A change of sign out of a `bool` or a bit-field is a conversion of another kind, which is not looked through.
            let is_opaque = from.signed != to.signed && !(from.bits >= 8 && from.bits.is_power_of_two());
            if is_opaque
                || from.bits > to.bits
                || from.bits < to.bits && signed.is_some_and(|signed| signed != from.signed)
            {
                break;
            }
            signed = signed.or(Some(if from.bits < to.bits { from.signed } else { to.signed }));
            tree = inner;
        }
        Narrow { tree, bits: format(tree).bits, signed: signed.unwrap_or(format(value).signed) }
    }

    /// C's integer type as wide as `ty`, with that sign.
    fn with_sign(&mut self, ty: Type, signed: bool) -> Type {
        let format = self.trees.format(ty);
        match self.trees.types.kind(ty) {
            TypeKind::Int(kind) => Type::int(kind.with_sign(signed)),
            _ if format.signed == signed => ty,
            _ => self.trees.int_type(IntFormat { signed, ..format }),
        }
    }

    fn narrow_type(&mut self, narrow: Narrow) -> Type {
        self.with_sign(self.ty(narrow.tree), narrow.signed)
    }

    /// The common type of two operands that were extended alike.
    fn common_narrow_type(&mut self, a: Narrow, b: Narrow) -> Type {
        let ty = self.common_type(self.ty(a.tree), self.ty(b.tree));
        self.with_sign(ty, a.signed)
    }

    /// The type in which a bitwise operation or a division of `ty` can be done instead.
    pub(crate) fn shortened_type(&mut self, ty: Type, lhs: TreeId, rhs: TreeId) -> Option<Type> {
        let (lhs, rhs) = (self.convert(ty, lhs), self.convert(ty, rhs));
        let (a, b) = (self.narrower(lhs), self.narrower(rhs));
        let wide = self.trees.format(ty);
        let can_shorten = |narrow: Narrow| narrow.bits < wide.bits && (!narrow.signed || wide.signed);
        if can_shorten(a) && (a.bits, a.signed) == (b.bits, b.signed) {
            return Some(self.common_narrow_type(a, b));
        }
        let (constant, other) = [(a, b), (b, a)].into_iter().find_map(|(a, b)| Some((self.trees.int(a.tree)?, b)))?;
        let fits = constant.fits(IntFormat { bits: other.bits, signed: other.signed });
        (can_shorten(other) && fits).then(|| self.narrow_type(other))
    }

    /// The type in which `value >> count` can be done instead, and the value to shift.
    pub(crate) fn shortened_shift(&mut self, value: TreeId, count: TreeId) -> Option<(Type, TreeId)> {
        let narrow = self.narrower(value);
        let wide = self.trees.format(self.ty(value));
        let count = self.trees.int(count)?.to_u64()?;
        let is_exact = narrow.bits < wide.bits && count > 0 && count < narrow.bits.into();
        (is_exact && (wide.signed || !narrow.signed)).then(|| (self.narrow_type(narrow), narrow.tree))
    }

    /// `lhs op rhs` on floating values that came from one format, in the type that the left one had, `const` and all.
    pub(crate) fn floating_comparison(&mut self, op: BinaryOp, lhs: TreeId, rhs: TreeId) -> Option<TreeId> {
        let format = |tree| self.trees.types.real_format(self.ty(tree));
        let unextended = |mut tree| {
            while let Some(inner) = self.trees.operand_of(UnaryOp::Convert, tree)
                && format(inner) <= format(tree)
            {
                tree = inner;
            }
            tree
        };
        let (a, b) = (unextended(lhs), unextended(rhs));
        if format(a)? != format(b)? || (a, b) == (lhs, rhs) {
            return None;
        }
        let ty = self.ty(if self.trees[a].constant { b } else { a });
        self.because(rules::COMPARISON_SHORTENED, |replay| {
            let [a, b] = [a, b].map(|operand| replay.convert(ty, operand));
            Some(replay.build().plain_binary(op, Type::INT, a, b))
        })
    }

    /// `lhs op rhs` on integers whose common type is `ty`, in a narrower type if they came from one.
    pub(crate) fn shortened_comparison(&mut self, op: BinaryOp, ty: Type, lhs: TreeId, rhs: TreeId) -> Option<TreeId> {
        let mut op = op;
        let mut a = self.narrower(lhs);
        let mut b = self.narrower(rhs);
        if self.trees[a.tree].constant && !self.trees[b.tree].constant {
            op = op.mirrored();
            std::mem::swap(&mut a, &mut b);
        }
        let wide = self.trees.format(ty);
        if a.bits >= wide.bits {
            return None;
        }
        let narrow = match self.trees.int(b.tree) {
            Some(constant) => {
                let constant = constant.convert(IntFormat { bits: b.bits, signed: b.signed }).convert(wide);
                // A sign-extended value in an unsigned comparison: both sides are as good as signed.
                let bound = constant.convert(IntFormat { signed: wide.signed || a.signed, ..wide });
                let range = IntFormat { bits: a.bits, signed: a.signed };
                let outcomes = [range.min(), range.max()].map(|end| end.compare(bound));
                match decided(op, outcomes) {
                    Some(answer) if wide.signed || !a.signed || op.is_equality() => {
                        let answer = self.by(rules::COMPARISON_SHORTENED).number(Type::INT, answer.into());
                        return Some(self.by(rules::COMPARISON_SHORTENED).dropping(&[a.tree], answer));
                    }
                    // The bound lies between the positive values and the negative ones, so only the sign matters.
                    Some(_) => {
                        op = if matches!(op, BinaryOp::Lt | BinaryOp::Le) { BinaryOp::Le } else { BinaryOp::Gt };
                        b.tree = self.by(rules::COMPARISON_SHORTENED).constant(ty, range.max());
                    }
                    None if bound.fits(range) => {}
                    None => return None,
                }
                self.narrow_type(a)
            }
            None if b.bits < wide.bits && a.signed == b.signed => self.common_narrow_type(a, b),
            None => return None,
        };
        let narrow = self.with_sign(narrow, a.signed && wide.signed);
        self.because(rules::COMPARISON_SHORTENED, |replay| {
            let [a, b] = [a, b].map(|operand| {
                let own = replay.narrow_type(operand);
                let tree = replay.convert(own, operand.tree);
                replay.convert(narrow, tree)
            });
            Some(replay.build().plain_binary(op, Type::INT, a, b))
        })
    }
}

/// The answer of `x op bound` if it is the same for every `x`, given how the ends of `x`'s range compare with `bound`.
fn decided(op: BinaryOp, [low, high]: [std::cmp::Ordering; 2]) -> Option<bool> {
    let possible = u8::from(low.is_lt()) | u8::from(low.is_le() && high.is_ge()) << 1 | u8::from(high.is_gt()) << 2;
    let wanted = op.outcomes()? & possible;
    (wanted == 0 || wanted == possible).then_some(wanted != 0)
}
