//! Ranges of floating values, as far as their signs go: enough to see that `x * x + y * y` is never less than zero.
//!
//! As in GCC 15, a number that is converted from an integer has none, so `sqrt (n)` keeps its test for a negative `n`.

use ctypes::{Real, RealFormat};
use gimple::Cond;
use tree::{BinaryOp, Kind, SsaId, TreeId, UnaryOp};

use super::arithmetic::{EQUAL, GREATER, LESS, Outcomes, UNORDERED};
use super::evaluate::View;

/// How many definitions are followed back from a test.
const DEPTH: u32 = 6;

/// The numbers from `low` to `high`, of which there are none if `low > high`, and perhaps a NaN.
#[derive(Clone, Copy)]
pub(crate) struct Interval {
    low: f64,
    high: f64,
    may_be_nan: bool,
}

/// What tests have left of a name.
type Narrowed<'a> = &'a dyn Fn(SsaId) -> Option<Interval>;

impl Interval {
    pub const ANY: Interval = Interval { low: f64::NEG_INFINITY, high: f64::INFINITY, may_be_nan: true };
    const NOT_NEGATIVE: Interval = Interval { low: 0.0, ..Interval::ANY };
    const NAN: Interval = Interval { low: f64::INFINITY, high: f64::NEG_INFINITY, may_be_nan: true };

    pub fn exactly(number: Real) -> Option<Interval> {
        let value = number.to_f64();
        let is_narrow = number.format().precision() <= RealFormat::Double.precision();
        (is_narrow && !number.is_nan()).then_some(Interval { low: value, high: value, may_be_nan: false })
    }

    /// Its part that compares to the constant `bound` in one of these ways.
    pub fn comparing(self, outcomes: Outcomes, bound: Interval) -> Interval {
        let can = |outcome| outcomes & outcome != 0;
        let low = if can(EQUAL) { bound.low } else { bound.low.next_up() };
        let high = if can(EQUAL) { bound.high } else { bound.high.next_down() };
        self.intersection(Interval {
            low: if can(LESS) { f64::NEG_INFINITY } else { low },
            high: if can(GREATER) { f64::INFINITY } else { high },
            may_be_nan: can(UNORDERED),
        })
    }

    fn intersection(self, other: Interval) -> Interval {
        let may_be_nan = self.may_be_nan && other.may_be_nan;
        Interval { low: self.low.max(other.low), high: self.high.min(other.high), may_be_nan }
    }

    fn compare(self, other: Interval) -> Outcomes {
        let has_numbers = self.low <= self.high && other.low <= other.high;
        let can_be = |outcome, is_possible| if is_possible { outcome } else { 0 };
        let ordered = can_be(LESS, self.low < other.high)
            | can_be(EQUAL, self.low <= other.high && other.low <= self.high)
            | can_be(GREATER, self.high > other.low);
        can_be(ordered, has_numbers) | can_be(UNORDERED, self.may_be_nan || other.may_be_nan)
    }
}

/// The outcome of a comparison of floating values, if it is sure.
pub(crate) fn outcome(view: &View, narrowed: Narrowed, cond: Cond) -> Option<bool> {
    if !view.body.trees.types.is_float(view.body.trees.ty(cond.lhs)) {
        return None;
    }
    let possible = range(view, narrowed, cond.lhs, DEPTH).compare(range(view, narrowed, cond.rhs, DEPTH));
    let holding = possible & cond.op.outcomes()?;
    (holding == 0 || holding == possible).then_some(holding != 0)
}

fn range(view: &View, narrowed: Narrowed, value: TreeId, depth: u32) -> Interval {
    let trees = &*view.body.trees;
    let Some(name) = trees.as_ssa(value) else {
        return trees.real(value).and_then(Interval::exactly).unwrap_or(Interval::ANY);
    };
    let defined = if depth > 0 { computed(view, narrowed, value, depth - 1) } else { None };
    defined.unwrap_or(Interval::ANY).intersection(narrowed(name).unwrap_or(Interval::ANY))
}

fn computed(view: &View, narrowed: Narrowed, value: TreeId, depth: u32) -> Option<Interval> {
    let body = view.body;
    let of = |operand| range(view, narrowed, operand, depth);
    let definition = body.definition(value)?;
    if let Some(call) = body.call(definition) {
        let is_root = matches!(call.builtin(body.trees), Some("sqrt" | "sqrtf" | "sqrtl"))
            || matches!(call.callee, gimple::Callee::Internal(internal) if internal.name() == "SQRT");
        let argument = of(*call.args.first().filter(|_| is_root)?);
        return Some(if argument.high < 0.0 { Interval::NAN } else { Interval::NOT_NEGATIVE });
    }
    match body.trees.kind(body.defined_as(value)?) {
        Kind::Unary(UnaryOp::Abs, _) => Some(Interval::NOT_NEGATIVE),
        Kind::Unary(UnaryOp::Convert, operand) => (of(operand).low >= 0.0).then_some(Interval::NOT_NEGATIVE),
        Kind::Binary(BinaryOp::Mult, a, b) if body.trees.same(a, b) => Some(Interval::NOT_NEGATIVE),
        Kind::Binary(BinaryOp::Plus | BinaryOp::Mult, a, b) => {
            (of(a).low >= 0.0 && of(b).low >= 0.0).then_some(Interval::NOT_NEGATIVE)
        }
        // The divisor must not be `-0.0`.
        Kind::Binary(BinaryOp::RealDiv, a, b) => {
            (of(a).low >= 0.0 && of(b).low > 0.0).then_some(Interval::NOT_NEGATIVE)
        }
        _ => None,
    }
}
