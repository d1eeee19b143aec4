//! Interval arithmetic, after Moore: what an operation can give for operands in some ranges, and the other way round.
//!
//! Signed arithmetic is taken not to overflow, as C allows.

use ctypes::IntFormat;
use gimple::ValueRange;
use tree::BinaryOp::{self, *};
use tree::UnaryOp;

use crate::ccp::bits::Bits;

/// How two numbers can compare, as in [`BinaryOp::outcomes`].
pub(crate) type Outcomes = u8;
pub(crate) const LESS: Outcomes = 1;
pub(crate) const EQUAL: Outcomes = 2;
pub(crate) const GREATER: Outcomes = 4;
/// The fourth way in which floating numbers can compare.
pub(crate) const UNORDERED: Outcomes = 8;
pub(crate) const ANY_OUTCOME: Outcomes = LESS | EQUAL | GREATER;

type Interval = (i128, i128);

/// With more pairs of intervals than this, an operation looks only at its operands' bounds.
const MOST_PAIRS: usize = 12;

pub(crate) fn outcomes_of(comparison: BinaryOp) -> Outcomes {
    comparison.outcomes().map_or(ANY_OUTCOME, |outcomes| outcomes & ANY_OUTCOME)
}

/// From how `a` compares to `b`, how `b` compares to `a`.
pub(crate) fn mirrored(outcomes: Outcomes) -> Outcomes {
    (outcomes & LESS) << 2 | outcomes & EQUAL | (outcomes & GREATER) >> 2
}

/// The numbers of an interval, modulo the size of the format.
fn wrapped(format: IntFormat, (low, high): Interval) -> ValueRange {
    if high.saturating_sub(low) >= 1 << format.bits {
        return ValueRange::any(format);
    }
    let low = format.wrap(low).value();
    let high = format.wrap(high).value();
    if low <= high {
        ValueRange::between(format, low, high)
    } else {
        ValueRange::any(format).without(high + 1, low - 1)
    }
}

/// What is left in the format of results that were worked out exactly.
fn fitted(format: IntFormat, (low, high): Interval) -> ValueRange {
    let clamp = |value: i128| value.clamp(format.min().value(), format.max().value());
    if format.signed { ValueRange::between(format, clamp(low), clamp(high)) } else { wrapped(format, (low, high)) }
}

fn each_part(range: &ValueRange, format: IntFormat, result: impl Fn(Interval) -> ValueRange) -> ValueRange {
    match range.bounds() {
        Some(only) if range.parts().len() == 1 => result(only),
        _ => range.parts().fold(ValueRange::none(format), |all, part| all.union(&result(part))),
    }
}

fn each_pair(a: &ValueRange, b: &ValueRange, result: impl Fn(Interval, Interval) -> ValueRange) -> ValueRange {
    let format = a.format();
    match a.bounds().zip(b.bounds()) {
        Some((a_bounds, b_bounds)) if a.parts().len() * b.parts().len() > MOST_PAIRS => result(a_bounds, b_bounds),
        _ => each_part(a, format, |left| each_part(b, format, |right| result(left, right))),
    }
}

/// The least and the greatest result of an operation that has its extremes where its operands have theirs.
fn corners(a: Interval, b: Interval, operation: impl Fn(i128, i128) -> Option<i128>) -> Option<Interval> {
    let results = [operation(a.0, b.0)?, operation(a.0, b.1)?, operation(a.1, b.0)?, operation(a.1, b.1)?];
    results.into_iter().min().zip(results.into_iter().max())
}

pub(crate) fn converted(range: &ValueRange, format: IntFormat) -> ValueRange {
    each_part(range, format, |part| wrapped(format, part))
}

pub(crate) fn unary(op: UnaryOp, operand: &ValueRange, format: IntFormat) -> ValueRange {
    let magnitudes = |(low, high): Interval| (low.max(-high).max(0), high.max(-low));
    match op {
        UnaryOp::Convert => converted(operand, format),
        UnaryOp::Negate => each_part(operand, format, |(low, high)| fitted(format, (-high, -low))),
        UnaryOp::BitNot => each_part(operand, format, |(low, high)| wrapped(format, (!high, !low))),
        UnaryOp::Abs | UnaryOp::Absu => each_part(operand, format, |part| fitted(format, magnitudes(part))),
        _ => ValueRange::any(format),
    }
}

/// The result has the format of `left`.
pub(crate) fn binary(op: BinaryOp, left: &ValueRange, right: &ValueRange) -> ValueRange {
    let format = left.format();
    let any = || ValueRange::any(format);
    let valid = match op {
        TruncDiv | ExactDiv | TruncMod => right.without(0, 0),
        ShiftLeft | ShiftRight => {
            right.intersection(&ValueRange::between(right.format(), 0, i128::from(format.bits) - 1))
        }
        _ => right.clone(),
    };
    if valid.is_empty() && !right.is_empty() {
        return any();
    }
    each_pair(left, &valid, |a, b| match op {
        Plus => fitted(format, (a.0 + b.0, a.1 + b.1)),
        Minus => fitted(format, (a.0 - b.1, a.1 - b.0)),
        Mult => corners(a, b, i128::checked_mul).map_or_else(any, |all| fitted(format, all)),
        TruncDiv | ExactDiv => {
            let divisors = ValueRange::between(format, b.0, b.1).without(0, 0);
            each_part(&divisors, format, |b| {
                corners(a, b, i128::checked_div).map_or_else(any, |all| fitted(format, all))
            })
        }
        TruncMod if a.0 == a.1 && b.0 == b.1 => ValueRange::exactly(format, a.0 % b.0),
        TruncMod => {
            let most = b.1.max(-b.0) - 1;
            ValueRange::between(format, a.0.clamp(-most, 0), a.1.clamp(0, most))
        }
        ShiftLeft => corners(a, b, |x, count| x.checked_mul(1 << count)).map_or_else(any, |all| wrapped(format, all)),
        ShiftRight => corners(a, b, |x, count| Some(x >> count)).map_or_else(any, |all| fitted(format, all)),
        Min => ValueRange::between(format, a.0.min(b.0), a.1.min(b.1)),
        Max => ValueRange::between(format, a.0.max(b.0), a.1.max(b.1)),
        BitAnd | BitOr | BitXor => bitwise(op, format, a, b),
        _ => any(),
    })
}

/// The leading bits that all numbers of an interval share.
pub(crate) fn shared_bits(format: IntFormat, (low, high): Interval) -> Bits {
    let differing = u128::MAX.checked_shr((low ^ high).leading_zeros()).unwrap_or(0) as i128;
    Bits { ones: format.wrap(low & !differing), unknown: format.wrap(differing) }
}

fn bitwise(op: BinaryOp, format: IntFormat, a: Interval, b: Interval) -> ValueRange {
    let (low, high) = shared_bits(format, a).binary(op, shared_bits(format, b), format).bounds();
    let mut low = low.value();
    let mut high = high.value();
    for (own, other) in [(a, b), (b, a)] {
        // Clearing bits makes a number less and setting them makes it greater, unless that changes its sign.
        if op == BitAnd && own.0 >= 0 {
            high = high.min(own.1);
        }
        if op == BitOr && other.0 >= 0 {
            low = low.max(own.0);
        }
    }
    ValueRange::between(format, low, high)
}

/// How numbers from the two ranges can compare.
pub(crate) fn compare(left: &ValueRange, right: &ValueRange) -> Outcomes {
    let Some((a, b)) = left.bounds().zip(right.bounds()) else { return ANY_OUTCOME };
    let can_be = |outcome, is_possible| if is_possible { outcome } else { 0 };
    can_be(LESS, a.0 < b.1) | can_be(EQUAL, left.meets(right)) | can_be(GREATER, a.1 > b.0)
}

/// The numbers that can compare in one of these ways to one in `other`.
pub(crate) fn comparing(outcomes: Outcomes, other: &ValueRange) -> ValueRange {
    let format = other.format();
    let Some((low, high)) = other.bounds() else { return ValueRange::any(format) };
    let less = (outcomes & LESS != 0).then_some((i128::MIN, high - 1));
    let equal = other.parts().filter(|_| outcomes & EQUAL != 0);
    let greater = (outcomes & GREATER != 0).then_some((low + 1, i128::MAX));
    ValueRange::new(format, less.into_iter().chain(equal).chain(greater))
}

/// What the operand, which is one of `known`, must be for the result to be in `result`.
pub(crate) fn operand_of_unary(op: UnaryOp, result: &ValueRange, known: &ValueRange) -> ValueRange {
    let format = known.format();
    match op {
        UnaryOp::Convert if format.bits <= result.format().bits => {
            converted(&result.intersection(&converted(known, result.format())), format)
        }
        UnaryOp::Convert if known.fits(result.format()) => converted(result, format),
        UnaryOp::Convert if !result.contains(0) => ValueRange::all_but(format, 0),
        UnaryOp::Negate | UnaryOp::BitNot => unary(op, result, format),
        UnaryOp::Abs | UnaryOp::Absu => {
            ValueRange::new(format, result.parts().flat_map(|(low, high)| [(low, high), (-high, -low)]))
        }
        _ => ValueRange::any(format),
    }
}

/// What the left operand must be for the result to be in `result`.
pub(crate) fn left_operand(op: BinaryOp, result: &ValueRange, right: &ValueRange) -> ValueRange {
    let format = result.format();
    match (op, right.constant()) {
        (Plus, _) => binary(Minus, result, right),
        (Minus, _) => binary(Plus, result, right),
        (BitXor, Some(_)) => binary(BitXor, result, right),
        (BitOr, _) if result.constant() == Some(0) => result.clone(),
        (Mult, Some(factor @ 1..)) if format.signed => {
            let quotients = |(low, high): Interval| (-(-low).div_euclid(factor), high.div_euclid(factor));
            ValueRange::new(format, result.parts().map(quotients))
        }
        (ShiftRight, Some(count @ 0..63)) => {
            ValueRange::new(format, result.parts().map(|(low, high)| (low << count, ((high + 1) << count) - 1)))
        }
        (TruncMod, _) if result.lies_within(1, i128::MAX) => comparing(EQUAL | GREATER, result),
        (TruncMod, _) if result.lies_within(i128::MIN, -1) => comparing(EQUAL | LESS, result),
        (BitAnd | Mult | ShiftLeft, _) if !result.contains(0) => ValueRange::all_but(format, 0),
        _ => ValueRange::any(format),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMATS: [IntFormat; 2] = [IntFormat { bits: 3, signed: true }, IntFormat { bits: 3, signed: false }];

    fn numbers(range: &ValueRange) -> impl Iterator<Item = i128> {
        range.parts().flat_map(|(low, high)| low..=high)
    }

    /// Every interval, and everything but each interval.
    fn ranges(format: IntFormat) -> Vec<ValueRange> {
        let any = ValueRange::any(format);
        let intervals = numbers(&any).flat_map(|low| (low..=format.max().value()).map(move |high| (low, high)));
        intervals.flat_map(|(low, high)| [ValueRange::between(format, low, high), any.without(low, high)]).collect()
    }

    /// `None` where C leaves the result undefined.
    fn result_of(op: BinaryOp, format: IntFormat, a: i128, b: i128) -> Option<i128> {
        let count = Some(b).filter(|count| (0..3).contains(count));
        let exact = match op {
            Plus => a + b,
            Minus => a - b,
            Mult => a * b,
            TruncDiv => a.checked_div(b)?,
            TruncMod => a.checked_rem(b)?,
            ShiftLeft => format.wrap(a << count?).value(),
            ShiftRight => a >> count?,
            Min => a.min(b),
            Max => a.max(b),
            BitAnd => a & b,
            BitOr => a | b,
            _ => a ^ b,
        };
        Some(format.wrap(exact).value()).filter(|&result| result == exact || !format.signed)
    }

    #[test]
    fn no_binary_operation_rules_out_a_result_or_an_operand_that_can_happen() {
        for op in [Plus, Minus, Mult, TruncDiv, TruncMod, ShiftLeft, ShiftRight, Min, Max, BitAnd, BitOr, BitXor] {
            for format in FORMATS {
                let all = ranges(format);
                for (given, right) in all.iter().flat_map(|given| all.iter().map(move |right| (given, right))) {
                    let results = binary(op, given, right);
                    let operands = left_operand(op, given, right);
                    for (a, b) in numbers(&ValueRange::any(format)).flat_map(|a| numbers(right).map(move |b| (a, b))) {
                        let Some(result) = result_of(op, format, a, b) else { continue };
                        assert!(!given.contains(a) || results.contains(result), "{given} {op:?} {right}: {a}, {b}");
                        assert!(!given.contains(result) || operands.contains(a), "? {op:?} {right} = {given}: {a}");
                    }
                }
            }
        }
    }

    #[test]
    fn no_unary_operation_rules_out_a_result_or_an_operand_that_can_happen() {
        let check = |op, from: IntFormat, to: IntFormat, exact: fn(i128) -> i128| {
            let results = ranges(to);
            for known in ranges(from) {
                for a in numbers(&known) {
                    let result = to.wrap(exact(a)).value();
                    if to.signed && result != exact(a) && op != UnaryOp::Convert {
                        continue;
                    }
                    assert!(unary(op, &known, to).contains(result), "{op:?} {known}: {a}");
                    for wanted in results.iter().filter(|wanted| wanted.contains(result)) {
                        assert!(operand_of_unary(op, wanted, &known).contains(a), "{op:?} {known} = {wanted}: {a}");
                    }
                }
            }
        };
        for format in FORMATS {
            check(UnaryOp::Negate, format, format, |a| -a);
            check(UnaryOp::BitNot, format, format, |a| !a);
            check(UnaryOp::Abs, format, format, i128::abs);
            for (bits, signed) in (1..=4).flat_map(|bits| [(bits, false), (bits, true)]) {
                check(UnaryOp::Convert, format, IntFormat { bits, signed }, |a| a);
            }
        }
        check(UnaryOp::Absu, FORMATS[0], FORMATS[1], i128::abs);
    }

    #[test]
    fn no_comparison_rules_out_an_outcome_or_an_operand_that_can_happen() {
        for all in FORMATS.map(ranges) {
            for (left, right) in all.iter().flat_map(|left| all.iter().map(move |right| (left, right))) {
                for (a, b) in numbers(left).flat_map(|a| numbers(right).map(move |b| (a, b))) {
                    let outcome = 1 << (a.cmp(&b) as i8 + 1);
                    assert_ne!(compare(left, right) & outcome, 0, "{left}, {right}");
                    assert!(comparing(outcome, right).contains(a), "{a}, {right}");
                }
            }
        }
    }

    #[test]
    fn unsigned_sums_wrap_and_signed_ones_stop() {
        let sum = |format, low, high| {
            binary(Plus, &ValueRange::between(format, low, high), &ValueRange::exactly(format, 2)).to_string()
        };
        assert_eq!(sum(IntFormat { bits: 8, signed: false }, 250, 255), "[0, 1][252, +INF]");
        assert_eq!(sum(IntFormat { bits: 8, signed: true }, 120, 127), "[122, +INF]");
    }
}
