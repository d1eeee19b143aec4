//! Builtins on integers: counting bits, and arithmetic that reports overflow.

use ctypes::{IntFormat, Type};
use sema::typed::ExprId;

use crate::IrType;
use crate::emit::Emitter;
use crate::ir::{Arithmetic, Domain, Promise, Relation, Value};

/// What an intrinsic gives for its one awkward input: zero, or for `abs` the lowest value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Awkward {
    Poison,
    Defined,
}

impl Emitter<'_> {
    pub(super) fn integer_builtin(
        &mut self,
        name: &str,
        prefixed: bool,
        args: &[ExprId],
        result: IrType,
    ) -> Option<Value> {
        if let (Some(operation), &[lhs, rhs, out]) = (name.strip_suffix("_overflow"), args) {
            let operation = ["add", "sub", "mul"].into_iter().find(|known| operation.contains(known))?;
            return self.checked(operation, lhs, rhs, out);
        }
        let (&[arg], family) = (args, name.trim_end_matches('l')) else { return None };
        let is_known = matches!(family, "abs" | "labs" | "llabs" | "bswap16" | "bswap32" | "bswap64")
            || prefixed && matches!(family, "clz" | "ctz" | "popcount" | "parity" | "ffs" | "clrsb");
        if !is_known || !self.types.is_integer(self.type_of(arg)) {
            return None;
        }
        let value = self.scalar(arg);
        let answer = match family {
            "clz" => self.flagged("ctlz", value, Awkward::Poison),
            "ctz" => self.flagged("cttz", value, Awkward::Poison),
            "popcount" => self.build.intrinsic("ctpop", &[value.ty], value.ty, &[value]),
            "parity" => {
                let count = self.build.intrinsic("ctpop", &[value.ty], value.ty, &[value]);
                self.build.with_constant(Arithmetic::And, count, 1, "")
            }
            "ffs" => self.first_set(value),
            "clrsb" => self.redundant_sign_bits(value),
            "abs" | "labs" | "llabs" => self.flagged("abs", value, Awkward::Poison),
            _ => self.build.intrinsic("bswap", &[value.ty], value.ty, &[value]),
        };
        Some(self.build.sext_or_trunc(answer, result, "cast"))
    }

    fn flagged(&mut self, intrinsic: &str, value: Value, awkward: Awkward) -> Value {
        let flag = self.build.int(IrType::I1, awkward == Awkward::Poison);
        self.build.intrinsic(intrinsic, &[value.ty], value.ty, &[value, flag])
    }

    /// `x ? ctz(x) + 1 : 0`
    fn first_set(&mut self, value: Value) -> Value {
        let zero = Value::zero(value.ty);
        let trailing = self.flagged("cttz", value, Awkward::Poison);
        let position = self.build.with_constant(Arithmetic::Add, trailing, 1, "");
        let is_zero = self.build.compare(Relation::Eq, Domain::Signed, value, zero, "iszero");
        self.build.select(is_zero, zero, position, "ffs")
    }

    /// `clz(x < 0 ? ~x : x) - 1`
    fn redundant_sign_bits(&mut self, value: Value) -> Value {
        let negative = self.build.compare(Relation::Lt, Domain::Signed, value, Value::zero(value.ty), "isneg");
        let complement = self.build.with_constant(Arithmetic::Xor, value, -1, "not");
        let positive = self.build.select(negative, complement, value, "");
        let leading = self.flagged("ctlz", positive, Awkward::Defined);
        let one = self.build.int(value.ty, 1);
        self.build.promising(Arithmetic::Sub, Some(Promise::NoUnsignedWrap), leading, one, "")
    }

    /// Computes in a type that holds the values of all three, and then sees whether the result fits its own.
    fn checked(&mut self, operation: &str, lhs: ExprId, rhs: ExprId, out: ExprId) -> Option<Value> {
        let format = |ty: Type| self.types.int_format(ty);
        let formats =
            [format(self.type_of(lhs))?, format(self.type_of(rhs))?, format(self.types.pointee(self.type_of(out))?)?];
        let signed = formats.iter().any(|format| format.signed);
        let bits = |format: &IntFormat| u32::from(format.bits) + u32::from(signed && !format.signed);
        let wide = self.ir().int(formats.iter().map(bits).max()?);
        let lhs = self.scalar(lhs);
        let rhs = self.scalar(rhs);
        let out = self.pointee(out);
        let operands = [(lhs, formats[0]), (rhs, formats[1])]
            .map(|(value, format)| self.build.resize(value, wide, format.signed, ""));
        let pair = self.ir().literal_struct(&[wide, IrType::I1]);
        let intrinsic = format!("{}{operation}.with.overflow", if signed { "s" } else { "u" });
        let both = self.build.intrinsic(&intrinsic, &[wide], pair, &operands);
        let mut overflow = self.build.extract(both, 1);
        let exact = self.build.extract(both, 0);
        let narrow = self.value_type(out.ty);
        let result = self.build.zext_or_trunc(exact, narrow, "");
        if narrow != wide {
            let back = self.build.resize(result, wide, formats[2].signed, "");
            let lost = self.build.compare(Relation::Ne, Domain::Signed, exact, back, "");
            overflow = self.build.arithmetic(Arithmetic::Or, overflow, lost, "");
        }
        self.store_scalar(result, out);
        Some(overflow)
    }
}
