//! `isnan` and the other macros of `math.h` that take any floating type. Each becomes comparisons.

use ctypes::{Real, Signature, Type};
use tree::BinaryOp::{self, *};
use tree::{CallFlags, TreeId, UnaryOp};

use crate::Replay;

impl Replay<'_> {
    pub(super) fn classify(&mut self, name: &str, ty: Type, args: &[TreeId]) -> Option<TreeId> {
        if let &[a, b] = args {
            return self.quiet_comparison(name, ty, a, b);
        }
        let x = *args.last()?;
        let float = self.ty(x);
        let format = self.trees.types.real_format(float)?;
        let [least, greatest] =
            [Real::least_normal, Real::greatest].map(|bound| self.build().real_constant(float, bound(format)));
        let magnitude = |replay: &mut Self, x| replay.build().unary(UnaryOp::Abs, float, x);
        Some(match (name, args) {
            ("signbit" | "signbitf" | "signbitl", _) => self.sign_bit(x)?,
            ("isnan" | "isnanf" | "isnanl", _) => {
                let x = self.save_unless_variable(x);
                self.build().binary(Unordered, ty, x, x)
            }
            ("isinf" | "isinff" | "isinfl", _) => {
                let size = magnitude(self, x);
                self.unless(UnLe, size, greatest)
            }
            ("isfinite" | "finite", _) => {
                let size = magnitude(self, x);
                self.unless(UnGt, size, greatest)
            }
            ("isnormal", _) => {
                let x = self.save_unless_variable(x);
                let size = magnitude(self, x);
                let finite = self.unless(UnGt, size, greatest);
                let large = self.unless(UnLt, size, least);
                self.build().binary(BitAnd, ty, finite, large)
            }
            ("isinf_sign", _) => self.signed_infinity(x)?,
            ("fpclassify", &[nan, infinite, normal, subnormal, zero, _]) => {
                let size = magnitude(self, x);
                let size = self.save_unless_variable(size);
                let mut build = self.build();
                let nothing = build.number(float, 0);
                let mut class = subnormal;
                for (op, bound, answer) in [(Eq, nothing, zero), (Ge, least, normal)] {
                    let test = build.binary(op, ty, size, bound);
                    class = build.cond(ty, test, answer, class);
                }
                for (op, bound, answer) in [(UnLe, greatest, infinite), (Ordered, size, nan)] {
                    let test = build.binary(op, ty, size, bound);
                    class = build.cond(ty, test, class, answer);
                }
                class
            }
            _ => return None,
        })
    }

    /// A local variable cannot change between two reads in one expression.
    fn save_unless_variable(&mut self, x: TreeId) -> TreeId {
        let is_private = |decl: &tree::Decl| !decl.is_global() && !decl.addressable;
        if self.trees.as_decl(x).is_some_and(|decl| is_private(&self.trees[decl])) { x } else { self.save(x) }
    }

    /// `!(a op b)`
    fn unless(&mut self, op: BinaryOp, a: TreeId, b: TreeId) -> TreeId {
        let test = self.build().binary(op, Type::INT, a, b);
        self.build().invert(test)
    }

    /// `isgreater (a, b)` is `!(a u<= b)`, which raises no exception on a NaN.
    fn quiet_comparison(&mut self, name: &str, ty: Type, a: TreeId, b: TreeId) -> Option<TreeId> {
        let opposite = match name {
            "isgreater" => UnLe,
            "isgreaterequal" => UnLt,
            "isless" => UnGe,
            "islessequal" => UnGt,
            "islessgreater" => UnEq,
            "isunordered" => Ordered,
            _ => return None,
        };
        let common = self.common_type(self.ty(a), self.ty(b));
        let (a, b) = (self.build().convert(common, a), self.build().convert(common, b));
        let answer = self.unless(opposite, a, b);
        Some(self.build().convert(ty, answer))
    }

    /// The sign of `x`, where that is known.
    fn sign_bit(&mut self, x: TreeId) -> Option<TreeId> {
        let is_negative = match self.trees.real(x) {
            Some(real) => real.is_sign_negative(),
            None => self.trees.is_non_negative(x).then_some(false)?,
        };
        let answer = self.build().number(Type::INT, is_negative.into());
        Some(self.build().dropping(&[x], answer))
    }

    /// `isinf (x) ? (signbit (x) ? -1 : 1) : 0`
    fn signed_infinity(&mut self, x: TreeId) -> Option<TreeId> {
        let x = self.save_unless_variable(x);
        let is_infinite = self.classify("isinf", Type::INT, &[x])?;
        let sign = self.sign_bit(x).unwrap_or_else(|| {
            let signature = Signature { result: Type::INT, params: Vec::new(), variadic: true, prototyped: true };
            let callee =
                self.builtin_callee("signbit", signature, CallFlags { is_const: true, ..CallFlags::default() });
            self.build().call(Type::INT, callee, &[x])
        });
        let mut build = self.build();
        let [minus_one, zero, one] = [-1, 0, 1].map(|value| build.number(Type::INT, value));
        let is_negative = build.binary(Ne, Type::INT, sign, zero);
        let sign = build.cond(Type::INT, is_negative, minus_one, one);
        Some(build.cond(Type::INT, is_infinite, sign, zero))
    }
}
