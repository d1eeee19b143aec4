//! Conversions between scalar types. LLVM's integers have no sign, so the instruction carries it.

use ctypes::Type;
use sema::typed::{Conversion, ExprId, ExprKind};

use super::Emitter;
use crate::ir::{Cast, Domain, Op, Relation, Value};
use crate::{IrType, rules};

impl Emitter<'_> {
    pub(super) fn conversion(&mut self, expr: ExprId, kind: Conversion, mut operand: ExprId) -> Value {
        let to = self.type_of(expr);
        if self.types.is_void(to) {
            self.discard(operand);
            return Value::NONE;
        }
        if self.is_complex(operand) {
            return self.leave_complex(operand, to);
        } else if self.types.is_vector(to) || self.types.is_vector(self.type_of(operand)) {
            return self.vector_conversion(kind, operand, to);
        }
        // A `char` that is promoted and then widened to `long` gets there in one instruction.
        if let ExprKind::Convert { kind: Conversion::Promotion, operand: narrow } = *self.kind(operand)
            && !kind.is_written()
            && self.types.is_integer(to)
            && !self.types.is_bool(to)
        {
            operand = narrow;
        }
        let value = self.scalar(operand);
        self.convert(value, self.type_of(operand), to)
    }

    #[inline(never)]
    pub(super) fn convert(&mut self, value: Value, from: Type, to: Type) -> Value {
        self.by(rules::CONVERSION, |this| this.convert_named(value, from, to, "conv"))
    }

    pub(super) fn convert_named(&mut self, value: Value, from: Type, to: Type, name: &str) -> Value {
        if self.types.is_bool(to) {
            return self.is_nonzero(value);
        }
        let types = self.types;
        let target = self.value_type(to);
        let cast = match (types.real_format(from), types.real_format(to)) {
            (Some(from), Some(to)) if from < to => Cast::FpExt,
            (Some(_), Some(_)) => Cast::FpTrunc,
            (Some(_), None) if types.is_signed(to) => Cast::FpToSi,
            (Some(_), None) => Cast::FpToUi,
            (None, Some(_)) if types.is_signed(from) => Cast::SiToFp,
            (None, Some(_)) => Cast::UiToFp,
            (None, None) if value.ty == IrType::PTR => return self.build.cast(Cast::PtrToInt, value, target, ""),
            (None, None) if target == IrType::PTR => {
                let address = self.build.resize(value, self.build.module.index_type(), types.is_signed(from), name);
                return self.build.cast(Cast::IntToPtr, address, target, "");
            }
            (None, None) => return self.build.resize(value, target, types.is_signed(from), name),
        };
        self.build.cast(cast, value, target, name)
    }

    /// `value != 0` as one bit. A bit that has just been widened, like a comparison's, is used as it was.
    pub(super) fn is_nonzero(&mut self, value: Value) -> Value {
        let bit = self.test_keeping(value);
        if matches!(self.build.definition(value), Some(Op::Cast(Cast::ZExt, _))) {
            self.build.remove_if_unused(value);
        }
        bit
    }

    /// The same, where `value` is needed afterwards.
    pub(super) fn test_keeping(&mut self, value: Value) -> Value {
        match self.build.definition(value) {
            _ if value.ty == IrType::I1 => value,
            Some(&Op::Cast(Cast::ZExt, bit)) if bit.ty == IrType::I1 => bit,
            _ => {
                let is_float = self.build.module.real_format(value.ty).is_some();
                let domain = if is_float { Domain::Unordered } else { Domain::Unsigned };
                self.by(rules::TRUTH_TEST, |this| {
                    this.build.compare(Relation::Ne, domain, value, Value::zero(value.ty), "tobool")
                })
            }
        }
    }
}
