//! Builtins on floating values: the functions of `math.h` that never set `errno`, and classification.

use ctypes::{Real, RealFormat};
use sema::typed::ExprId;

use crate::IrType;
use crate::emit::Emitter;
use crate::ir::{Cast, Domain, Op, Relation, Value};

/// Each function for `double`, its intrinsic, and its number of arguments.
const INTRINSICS: [(&str, &str, usize); 12] = [
    ("fabs", "fabs", 1),
    ("floor", "floor", 1),
    ("ceil", "ceil", 1),
    ("trunc", "trunc", 1),
    ("round", "round", 1),
    ("rint", "rint", 1),
    ("nearbyint", "nearbyint", 1),
    ("copysign", "copysign", 2),
    ("fmin", "minnum", 2),
    ("fmax", "maxnum", 2),
    ("powi", "powi", 2),
    ("fma", "fma", 3),
];

/// Each test, and the classes that pass it as a mask for `llvm.is.fpclass`.
const CLASS_TESTS: [(&str, i32); 5] =
    [("isnan", 3), ("issignaling", 1), ("isinf", 516), ("isfinite", 504), ("isnormal", 264)];

const COMPARISONS: [(&str, Relation, Domain); 6] = [
    ("isgreater", Relation::Gt, Domain::Ordered),
    ("isgreaterequal", Relation::Ge, Domain::Ordered),
    ("isless", Relation::Lt, Domain::Ordered),
    ("islessequal", Relation::Le, Domain::Ordered),
    ("islessgreater", Relation::Ne, Domain::Ordered),
    ("isunordered", Relation::Neither, Domain::Unordered),
];

impl Emitter<'_> {
    pub(super) fn floating_builtin(&mut self, name: &str, args: &[ExprId], result: IrType) -> Option<Value> {
        if let (Some(&(_, relation, domain)), &[lhs, rhs]) = (COMPARISONS.iter().find(|row| row.0 == name), args) {
            let common = self.types.common_arithmetic(self.type_of(lhs), self.type_of(rhs));
            let [lhs, rhs] = [lhs, rhs].map(|arg| {
                let value = self.scalar(arg);
                self.convert(value, self.type_of(arg), common)
            });
            let bit = self.build.compare(relation, domain, lhs, rhs, "cmp");
            return Some(self.widen_bit(bit, result));
        }
        let is_variant = |base: &str| name.strip_prefix(base).is_some_and(|suffix| matches!(suffix, "" | "f" | "l"));
        if let Some(&(_, intrinsic, _)) = INTRINSICS.iter().find(|row| is_variant(row.0) && row.2 == args.len()) {
            let args = self.scalars(args);
            let overloads = if intrinsic == "powi" { &[result, IrType::I32][..] } else { &[result] };
            return Some(self.build.intrinsic(intrinsic, overloads, result, &args));
        }
        let (&operand, answers) = args.split_last()?;
        let format = self.types.real_format(self.type_of(operand))?;
        let class_test = CLASS_TESTS.iter().find(|row| row.0 == name);
        if class_test.is_none() && !matches!(name, "signbit" | "isinf_sign" | "fpclassify") {
            return None;
        }
        let value = self.scalar(operand);
        let bit = match (class_test, name, answers) {
            (Some(&(_, mask)), ..) => {
                let mask = self.build.int(IrType::I32, mask);
                self.build.intrinsic("is.fpclass", &[value.ty], IrType::I1, &[value, mask])
            }
            (None, "isinf_sign", _) => return Some(self.sign_if_infinite(value, format)),
            (None, "fpclassify", &[nan, infinite, normal, subnormal, zero]) => {
                return Some(self.classify(value, format, [zero, nan, infinite, normal, subnormal]));
            }
            (None, ..) => self.sign_bit(value),
        };
        Some(self.widen_bit(bit, result))
    }

    fn sign_bit(&mut self, value: Value) -> Value {
        let width = self.ir().scalar_bits(value.ty).unwrap_or(0);
        let ty = self.ir().int(width as u32);
        let bits = self.build.cast(Cast::Reinterpret, value, ty, "");
        self.build.compare(Relation::Lt, Domain::Signed, bits, Value::zero(ty), "")
    }

    /// The magnitude, and whether it is infinite.
    fn magnitude(&mut self, value: Value, format: RealFormat) -> (Value, Value) {
        let magnitude = self.build.intrinsic("fabs", &[value.ty], value.ty, &[value]);
        let infinity = self.build.module.real(value.ty, Real::from_f64(format, f64::INFINITY));
        (magnitude, self.build.compare(Relation::Eq, Domain::Ordered, magnitude, infinity, "isinf"))
    }

    fn sign_if_infinite(&mut self, value: Value, format: RealFormat) -> Value {
        let (_, infinite) = self.magnitude(value, format);
        let negative = self.sign_bit(value);
        let [minus, plus] = [-1, 1].map(|sign| self.build.int(IrType::I32, sign));
        let sign = self.build.select(negative, minus, plus, "");
        self.build.select(infinite, sign, Value::zero(IrType::I32), "")
    }

    /// `answers` are those for zero, NaN, infinity, a normal and a subnormal number, in the order of the tests.
    fn classify(&mut self, value: Value, format: RealFormat, answers: [ExprId; 5]) -> Value {
        let end = self.build.new_block("fpclassify_end");
        let mut incoming = Vec::new();
        let start = self.build.ensure_block();
        self.build.append(end);
        self.build.resume(Some(start));
        let mut answer_if = |this: &mut Self, passes: Value, answer: ExprId, next: &str| {
            incoming.push((this.scalar(answer), this.build.ensure_block()));
            let next = this.build.new_block(next);
            this.build.branch(passes, end, next);
            this.build.append(next);
        };
        let is_zero = self.build.compare(Relation::Eq, Domain::Ordered, value, Value::zero(value.ty), "iszero");
        answer_if(self, is_zero, answers[0], "fpclassify_not_zero");
        let is_nan = self.build.compare(Relation::Neither, Domain::Unordered, value, value, "cmp");
        answer_if(self, is_nan, answers[1], "fpclassify_not_nan");
        let (magnitude, is_infinite) = self.magnitude(value, format);
        answer_if(self, is_infinite, answers[2], "fpclassify_not_inf");
        let least = self.build.module.real(value.ty, Real::least_normal(format));
        let is_normal = self.build.compare(Relation::Ge, Domain::Unordered, magnitude, least, "isnormal");
        let normal = self.scalar(answers[3]);
        let subnormal = self.scalar(answers[4]);
        incoming.push((self.build.select(is_normal, normal, subnormal, ""), self.build.ensure_block()));
        self.build.jump(end);
        self.build.resume(Some(end));
        self.build.push(Op::Phi(incoming), IrType::I32, "fpclassify_result")
    }
}
