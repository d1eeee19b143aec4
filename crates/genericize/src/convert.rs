//! Conversions, and how a truncation moves into the operation that it truncates.

use ctypes::{IntFormat, Type, TypeKind};
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use crate::{Replay, rules};

impl Replay<'_> {
    /// A conversion that the source does not spell.
    pub(crate) fn implied(&mut self, ty: Type, value: TreeId) -> TreeId {
        let origin = self.trees.origin_of(value).by(rules::IMPLIED_CONVERSION);
        self.within(origin, |replay| replay.convert(ty, value))
    }

    pub(crate) fn convert(&mut self, ty: Type, value: TreeId) -> TreeId {
        let types = &self.trees.types;
        let from = self.ty(value);
        // GCC converts a complex number only if its parts change.
        if ty == from || types.is_complex(ty) && self.trees.same_main_variant(ty, from) {
            return value;
        }
        if (types.is_vector(ty) || types.is_vector(from)) && !types.is_void(ty) {
            return self.reinterpreted(ty, value);
        }
        if self.trees.same_main_variant(ty, from) || types.is_aggregate(ty) {
            return self.build().unary(UnaryOp::Convert, ty, value);
        }
        if types.is_void(ty) {
            return self.build().convert(ty, value);
        }

        if (types.is_complex(ty) || types.is_complex(from)) && !types.is_bool(ty) {
            return self.convert_complex(ty, value);
        }
        let value = self.trees.strip_type_nops(value);
        if let Some(call) = self.math_in_type(ty, value) {
            return call;
        }
        let types = &self.trees.types;
        if types.is_bool(ty) {
            let mut truth = self.truth(value);
            if matches!(self.trees.kind(truth), Kind::Cond(..)) {
                truth = self.build().refold(truth);
            }
            return self.build().convert(ty, truth);
        }
        if types.is_integer(ty) && matches!(self.trees.kind(value), Kind::Binary(op, ..) if op.is_comparison()) {
            // A comparison can give its 0 or 1 in any integer type.
            let origin = self.trees.origin_of(value);
            let retyped = self.trees.with_type(value, ty);
            return self.trees.at(origin).refold(retyped);
        }
        if types.is_integer(ty) && types.is_integer(from) && self.bits(ty) < self.bits(from) {
            return self.truncate(ty, value);
        }
        if types.is_float(ty) && types.is_float(from) {
            return self.convert_floating(ty, value);
        }
        // An integer becomes a pointer, and a pointer an integer, by way of `long`.
        let is_address = |ty| matches!(types.kind(ty), TypeKind::Pointer(_) | TypeKind::NullPtr);
        if is_address(ty) != is_address(from) && (is_address(from) || self.bits(from) != self.bits(ty)) {
            let word = self.build().convert(Type::LONG, value);
            return self.build().convert(ty, word);
        }
        self.build().convert(ty, value)
    }

    /// `(float) -(double) f` is `-f`.
    fn convert_floating(&mut self, ty: Type, value: TreeId) -> TreeId {
        let format = |ty| self.trees.types.real_format(ty);
        if let Kind::Unary(op @ (UnaryOp::Abs | UnaryOp::Negate), operand) = self.trees.kind(value)
            && format(ty) < format(self.ty(value))
        {
            let operand = self.convert(ty, operand);
            return self.by(rules::TRUNCATION_MOVED_IN).unary(op, ty, operand);
        }
        self.build().convert(ty, value)
    }

    /// The integer promotions.
    pub(crate) fn promote(&mut self, value: TreeId) -> TreeId {
        let value = self.trees.strip_type_nops(value);
        let from = self.ty(value);
        let ty = match self.trees.types.kind(from) {
            TypeKind::Enum(_) if self.bits(from) >= 32 => self.trees.int_type(self.trees.format(from)),
            _ => self.trees.types.promoted(from),
        };
        let origin = self.trees.origin_of(value).by(rules::INTEGER_PROMOTION);
        self.within(origin, |replay| replay.convert(ty, value))
    }

    /// Converts to a narrower integer. The low bits of a sum depend only on the low bits of its terms, so
    /// `(char) (a + b)` is computed as `(char) ((unsigned char) a + (unsigned char) b)`.
    fn truncate(&mut self, ty: Type, value: TreeId) -> TreeId {
        let format = self.trees.format(ty);
        let storage = IntFormat { bits: format.bits.max(8).next_power_of_two(), ..format };
        if storage != format || matches!(self.trees.types.kind(ty), TypeKind::Enum(_)) {
            let storage = self.trees.int_type(storage);
            let is_wider = self.bits(self.ty(value)) > self.bits(storage);
            let stored = if is_wider { self.narrowed(storage, value) } else { None };
            return self.build().convert(ty, stored.unwrap_or(value));
        }
        self.narrowed(ty, value).unwrap_or_else(|| self.build().convert(ty, value))
    }

    fn narrowed(&mut self, ty: Type, value: TreeId) -> Option<TreeId> {
        self.within(self.trees.origin_of(value).by(rules::TRUNCATION_MOVED_IN), |replay| replay.narrow(ty, value))
    }

    fn narrow(&mut self, ty: Type, value: TreeId) -> Option<TreeId> {
        match self.trees.kind(value) {
            Kind::Binary(op, lhs, rhs) => self.narrow_binary(ty, op, value, (lhs, rhs)),
            Kind::Unary(op @ (UnaryOp::Negate | UnaryOp::BitNot), operand) => {
                let unsigned = self.trees.unsigned_type(ty);
                let operand = self.convert(unsigned, operand);
                let result = self.build().unary(op, unsigned, operand);
                Some(self.convert(ty, result))
            }
            Kind::Unary(UnaryOp::Convert, inner) if self.trees.types.int_format(self.ty(inner)).is_some() => {
                let inner = self.unwidened(inner, Some(ty));
                Some(self.convert(ty, inner))
            }
            Kind::Compound(first, second) => {
                let second = self.convert(ty, second);
                // Such as the array that `sizeof` has to evaluate.
                let is_idle_name = self.trees.as_decl(first).is_some() && !self.trees[first].side_effects;
                Some(if is_idle_name { second } else { self.build().compound(first, second) })
            }
            Kind::Cond(condition, then, otherwise) => {
                let [then, otherwise] = [then, otherwise].map(|arm| self.truncated_operand(ty, arm));
                Some(self.build().cond(ty, condition, then, otherwise))
            }
            _ => None,
        }
    }

    fn narrow_binary(&mut self, ty: Type, op: BinaryOp, value: TreeId, (lhs, rhs): (TreeId, TreeId)) -> Option<TreeId> {
        use BinaryOp::*;
        let wanted = self.bits(ty);
        let context = (op != TruncDiv).then_some(ty);
        let (a, b) = (self.unwidened(lhs, context), self.unwidened(rhs, context));
        let (left, right) = (self.trees.format(self.ty(a)), self.trees.format(self.ty(b)));
        let both_fit = left.bits <= wanted && right.bits <= wanted && left.signed == right.signed;
        let is_exact = match op {
            Minus if self.is_pointer_as_integer(lhs) && self.is_pointer_as_integer(rhs) => false,
            Plus | Minus | BitAnd | BitOr | BitXor => true,
            Mult | Min | Max => both_fit,
            TruncDiv => both_fit && (!left.signed || self.trees.int(b).is_some_and(|divisor| !divisor.is_all_ones())),
            ShiftRight => self.trees.is_int(rhs, 0),
            ShiftLeft => {
                let count = self.trees.int(rhs)?.to_u64().filter(|_| !self.is_signed(ty))?;
                if count >= wanted.into() {
                    let zero = self.build().number(ty, 0);
                    return Some(self.build().dropping(&[value], zero));
                }
                true
            }
            _ => false,
        };
        if !is_exact || self.trees.types.is_pointer(self.ty(a)) || self.trees.types.is_pointer(self.ty(b)) {
            return None;
        }
        // Unsigned wherever the narrow operation could overflow.
        let may_overflow = !self.trees.is_on(base::Switch::Wrapv)
            && matches!(op, Plus | Minus | Mult)
            && 2 * u32::from(left.bits.max(right.bits)) > wanted.into();
        let unsigned =
            !self.is_signed(self.ty(value)) || !left.signed && !right.signed || op == ShiftLeft || may_overflow;
        let narrow = self.trees.with_sign(ty, !unsigned);
        let a = self.truncated_operand(narrow, a);
        let b = self.truncated_operand(narrow, b);
        let result = self.build().binary(op, narrow, a, b);
        Some(self.convert(ty, result))
    }

    fn is_pointer_as_integer(&self, value: TreeId) -> bool {
        self.trees.operand_of(UnaryOp::Convert, value).is_some_and(|inner| self.trees.types.is_pointer(self.ty(inner)))
    }

    /// A constant that a signed type cannot hold is marked `(OVF)`, as no cast or assignment asked for the loss.
    fn truncated_operand(&mut self, ty: Type, operand: TreeId) -> TreeId {
        match self.trees.int(operand) {
            Some(int) if self.is_signed(ty) && !int.fits(self.trees.format(ty)) => {
                self.build().overflowed_constant(ty, int.value(), true)
            }
            _ => self.convert(ty, operand),
        }
    }

    /// The narrowest operand under `value`'s conversions from which it can be had again, as far as a conversion to
    /// `context` can tell. A constant takes that type if it fits.
    fn unwidened(&mut self, value: TreeId, context: Option<Type>) -> TreeId {
        let ty = self.ty(value);
        let wanted = self.bits(context.unwrap_or(ty));
        let mut best = value;
        let mut current = value;
        let mut zero_extended = false;
        while let Some(inner) = self.trees.operand_of(UnaryOp::Convert, current)
            && let Some(from) = self.trees.types.int_format(self.ty(inner))
        {
            let to = self.bits(self.ty(current));
            if to < from.bits && to < wanted {
                break;
            }
            current = inner;
            if to > from.bits {
                if !zero_extended || wanted <= from.bits {
                    best = inner;
                }
                if !from.signed {
                    best = inner;
                    zero_extended = true;
                }
            }
        }
        match (self.trees.int(best), context) {
            (Some(int), Some(ty)) if wanted < int.format().bits && int.fits(self.trees.format(ty)) => {
                self.build().constant(ty, int)
            }
            _ => best,
        }
    }
}
