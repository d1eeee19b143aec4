//! Functions of `<math.h>` whose result needs no call.

use gimple::StmtKind;
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use super::{Folder, Library, rules};
use crate::simplify::in_order;

const ROUNDING: [&str; 6] = ["floor", "ceil", "round", "trunc", "rint", "nearbyint"];

/// Through how many SSA names GCC looks to learn about a value.
const QUERY_DEPTH: u32 = 3;

/// Whether `name` is the function `family`, for `double`, `float` or `long double`.
fn is_of(name: &str, family: &str) -> bool {
    name.strip_prefix(family).is_some_and(|suffix| matches!(suffix, "" | "f" | "l"))
}

fn is_rounding(name: &str) -> bool {
    ROUNDING.iter().any(|family| is_of(name, family))
}

impl Folder<'_> {
    pub(super) fn math(&mut self, name: &str, args: &[TreeId]) -> Option<()> {
        let ty = self.trees.ty(self.lhs?);
        let is = |family| is_of(name, family);
        let origin = self.origin.by(rules::MATH_IDENTITY);
        let result = match *args {
            [x] if is_rounding(name) && self.is_whole(x, QUERY_DEPTH) => x,
            [x] if ["lround", "llround", "lfloor", "lceil"].into_iter().any(is) && self.is_whole(x, QUERY_DEPTH) => {
                self.trees.at(origin).plain_unary(UnaryOp::FixTrunc, ty, x)
            }
            [x] if matches!(name, "floor" | "floorf") && self.is_non_negative(x, QUERY_DEPTH) => {
                let trunc = if name == "floor" { Library::Trunc } else { Library::Truncf };
                return self.call_instead(rules::FLOOR_AS_TRUNC, trunc, args);
            }
            [x, y] if is("pow") && (self.trees.is_number(x, 1) || self.trees.is_number(y, 0)) => {
                self.trees.at(origin).number(ty, 1)
            }
            [x, y] if is("pow") && self.trees.is_number(y, 1) || is("ldexp") && self.trees.is_int(y, 0) => x,
            [x, y] if is("pow") && self.trees.is_number(y, -1) => {
                let mut build = self.trees.at(origin);
                let one = build.number(ty, 1);
                build.plain_binary(BinaryOp::RealDiv, ty, one, x)
            }
            [x, y] if (is("fmin") || is("fmax") || is("copysign")) && self.trees.same(x, y) => x,
            [x, y] if is("copysign") && self.trees.real(y).is_some_and(|sign| !sign.is_sign_negative()) => {
                self.trees.at(origin).plain_unary(UnaryOp::Abs, ty, x)
            }
            [x, y, ..] if is("fmin") || is("fmax") || is("fma") => return self.reorder(x, y),
            _ => return None,
        };
        self.apply(rules::MATH_IDENTITY);
        self.result(result)
    }

    /// Whether a floating value surely has no fraction, as in `ceil(a / b)` with two `int`s.
    fn is_whole(&self, value: TreeId, depth: u32) -> bool {
        if let Some(real) = self.trees.real(value) {
            return real.to_f64().fract() == 0.0;
        }
        let Some(definition) = self.defining_statement(value).filter(|_| depth > 0) else { return false };
        let is_whole = |operand| self.is_whole(operand, depth - 1);
        match *definition {
            StmtKind::Assign { rhs, .. } => match self.trees.kind(rhs) {
                Kind::Unary(UnaryOp::Float, _) => true,
                Kind::Unary(UnaryOp::Convert | UnaryOp::Abs, operand) => is_whole(operand),
                Kind::Binary(BinaryOp::Plus | BinaryOp::Minus | BinaryOp::Mult, a, b) => is_whole(a) && is_whole(b),
                _ => is_whole(rhs),
            },
            ref other => other.as_call().and_then(|call| call.builtin(self.trees)).is_some_and(is_rounding),
        }
    }

    /// Whether a number surely has no minus sign, as in `sqrt(u)` with an `unsigned`.
    fn is_non_negative(&self, value: TreeId, depth: u32) -> bool {
        if self.trees.is_non_negative(value) {
            return true;
        }
        let Some(definition) = self.defining_statement(value).filter(|_| depth > 0) else { return false };
        let holds = |operand| self.is_non_negative(operand, depth - 1);
        match definition {
            &StmtKind::Assign { rhs, .. } => match self.trees.kind(rhs) {
                _ if self.trees.is_non_negative(rhs) => true,
                Kind::Unary(UnaryOp::Float, operand) => holds(operand),
                Kind::Binary(BinaryOp::Plus | BinaryOp::Mult | BinaryOp::RealDiv, a, b) => {
                    self.trees.types.is_float(self.trees.ty(rhs)) && holds(a) && holds(b)
                }
                _ => false,
            },
            other => other.as_call().is_some_and(|call| {
                let is = |family| call.builtin(self.trees).is_some_and(|name| is_of(name, family));
                let is_even = |power| self.trees.real(power).is_some_and(|power| power.to_f64() % 2.0 == 0.0);
                match call.args[..] {
                    [x] => is("exp") || is("sqrt") && holds(x),
                    [x, y] => is("pow") && (is_even(y) || holds(x)),
                    _ => false,
                }
            }),
        }
    }

    /// The first two arguments may be exchanged, so they get the order that an addition's operands would.
    fn reorder(&mut self, x: TreeId, y: TreeId) -> Option<()> {
        let (_, first, _) = in_order(self.trees, self.function, BinaryOp::Plus, x, y);
        let mut call = self.function[self.stmt?].as_call().filter(|_| first != x)?.clone();
        call.args.swap(0, 1);
        self.apply(rules::ARGUMENT_ORDER);
        self.emit(StmtKind::from(call));
        Some(())
    }
}
