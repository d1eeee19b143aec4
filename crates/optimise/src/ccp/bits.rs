//! Arithmetic on integers of which only some bits are known.

use ctypes::{Int, IntFormat};
use tree::{BinaryOp, UnaryOp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits {
    /// The bits that are known to be set.
    pub ones: Int,
    pub unknown: Int,
}

impl Bits {
    pub fn exactly(value: Int) -> Bits {
        Bits { ones: value, unknown: value.format().wrap(0) }
    }

    pub fn any(format: IntFormat) -> Bits {
        Bits { ones: format.wrap(0), unknown: format.wrap(-1) }
    }

    /// A number that leaves `remainder` when it is divided by `alignment`, a power of two.
    pub fn aligned(format: IntFormat, alignment: u64, remainder: i128) -> Bits {
        Bits::new(format.wrap(remainder), format.wrap(-i128::from(alignment)))
    }

    fn new(value: Int, unknown: Int) -> Bits {
        Bits { ones: value & !unknown, unknown }
    }

    fn format(self) -> IntFormat {
        self.ones.format()
    }

    pub fn constant(self) -> Option<Int> {
        self.unknown.is_zero().then_some(self.ones)
    }

    pub fn tells_nothing(self) -> bool {
        self.unknown == self.format().wrap(-1)
    }

    /// The bits that may be set.
    fn possible(self) -> Int {
        self.ones | self.unknown
    }

    /// What holds of both.
    pub fn meet(self, other: Bits) -> Bits {
        let other = other.convert(self.format());
        Bits::new(self.ones, self.unknown | other.unknown | (self.ones ^ other.ones))
    }

    pub fn convert(self, format: IntFormat) -> Bits {
        Bits::new(self.ones.convert(format), self.unknown.convert(format))
    }

    fn complement(self) -> Bits {
        Bits::new(!self.ones, self.unknown)
    }

    /// A carry is unknown wherever it differs between the least and the greatest sum.
    fn plus(self, other: Bits, carry: i128) -> Bits {
        let least = self.ones.overflowing_add(other.ones).0.offset(carry);
        let greatest = self.possible().overflowing_add(other.possible()).0.offset(carry);
        Bits::new(least, self.unknown | other.unknown | (least ^ greatest))
    }

    fn shift_left(self, count: u32) -> Bits {
        Bits::new(self.ones.shift_left(count), self.unknown.shift_left(count))
    }

    fn shift_right(self, count: u32) -> Bits {
        Bits::new(self.ones.shift_right(count), self.unknown.shift_right(count))
    }

    /// Long multiplication, by a constant. Otherwise only the trailing zeros are known.
    fn times(self, other: Bits) -> Bits {
        let format = self.format();
        let (varying, factor) = match (self.constant(), other.constant()) {
            (_, Some(factor)) => (self, factor),
            (Some(factor), _) => (other, factor),
            _ => {
                let zeros = |bits: Bits| bits.possible().bits().trailing_zeros();
                return Bits::any(format).shift_left((zeros(self) + zeros(other)).min(128));
            }
        };
        let factor = factor.bits();
        let set_bits = (0..128 - factor.leading_zeros()).filter(|&at| factor >> at & 1 == 1);
        set_bits.fold(Bits::exactly(format.wrap(0)), |sum, at| sum.plus(varying.shift_left(at), 0))
    }

    /// A square leaves 0 or 1 when it is divided by 4.
    pub fn squared(self) -> Bits {
        let product = self.times(self);
        let others = !self.format().wrap(2);
        Bits::new(product.ones & others, product.unknown & others)
    }

    /// The least and the greatest value that fit.
    pub fn bounds(self) -> (Int, Int) {
        let sign = self.unknown & self.format().min();
        (self.ones | sign, self.possible() & !sign)
    }

    pub fn unary(self, op: UnaryOp, format: IntFormat) -> Bits {
        match op {
            UnaryOp::Convert => self.convert(format),
            UnaryOp::BitNot => self.complement(),
            UnaryOp::Negate => self.complement().plus(Bits::exactly(format.wrap(0)), 1),
            _ => Bits::any(format),
        }
    }

    pub fn binary(self, op: BinaryOp, other: Bits, format: IntFormat) -> Bits {
        use BinaryOp::*;
        if op.is_comparison() {
            return self.compare(op, other).map_or(Bits::any(format), |holds| Bits::exactly(format.wrap(holds.into())));
        }
        let count = other.constant().and_then(Int::to_u64).filter(|&count| count < format.bits.into());
        let left = self.convert(format);
        let right = other.convert(format);
        let is_positive = |bits: Bits| !bits.possible().is_negative();
        match (op, count) {
            (BitAnd, _) => {
                Bits::new(left.ones & right.ones, (left.unknown | right.unknown) & left.possible() & right.possible())
            }
            (BitOr, _) => Bits::new(left.ones | right.ones, (left.unknown | right.unknown) & !(left.ones | right.ones)),
            (BitXor, _) => Bits::new(left.ones ^ right.ones, left.unknown | right.unknown),
            (Plus | PointerPlus, _) => left.plus(right, 0),
            (Minus | PointerDiff, _) => left.plus(right.complement(), 1),
            (Mult, _) => left.times(right),
            (ShiftLeft, Some(count)) => left.shift_left(count as u32),
            (ShiftRight, Some(count)) => left.shift_right(count as u32),
            (Min | Max, _) => left.meet(right),
            (TruncMod, _) if is_positive(left) && is_positive(right) => {
                Bits::at_most(format, left.possible().bits().min(right.possible().bits().saturating_sub(1)))
            }
            (TruncDiv | ExactDiv, _) if is_positive(left) && is_positive(right) => {
                Bits::at_most(format, left.possible().bits() / right.ones.bits().max(1))
            }
            _ => Bits::any(format),
        }
    }

    pub fn at_most(format: IntFormat, greatest: u128) -> Bits {
        Bits::new(format.wrap(0), format.wrap(u128::MAX.checked_shr(greatest.leading_zeros()).unwrap_or(0) as i128))
    }

    fn compare(self, op: BinaryOp, other: Bits) -> Option<bool> {
        let other = other.convert(self.format());
        let (low, high) = self.bounds();
        let (other_low, other_high) = other.bounds();
        let can_be_less = low.compare(other_high).is_lt();
        let can_be_equal = ((self.ones ^ other.ones) & !(self.unknown | other.unknown)).is_zero();
        let can_be_greater = high.compare(other_low).is_gt();
        let possible = u8::from(can_be_less) | u8::from(can_be_equal) << 1 | u8::from(can_be_greater) << 2;
        let wanted = op.outcomes()?;
        (possible & wanted == 0 || possible & !wanted == 0).then_some(possible & wanted != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every way to know some of three bits, with the values that fit it.
    fn all(format: IntFormat) -> Vec<(Bits, Vec<Int>)> {
        let ints = move || (0..8).map(move |value| format.wrap(value));
        let patterns = ints().flat_map(|ones| ints().map(move |unknown| Bits::new(ones, unknown)));
        patterns.map(|bits| (bits, ints().filter(|&value| fits(bits, value)).collect())).collect()
    }

    fn fits(bits: Bits, value: Int) -> bool {
        value & !bits.unknown == bits.ones
    }

    #[test]
    fn no_operation_rules_out_a_result_that_can_happen() {
        use BinaryOp::*;
        for format in [true, false].map(|signed| IntFormat { bits: 3, signed }) {
            let exact = |op, a: Int, b: Int| match op {
                Plus => Some(a.overflowing_add(b).0),
                Minus => Some(a.overflowing_sub(b).0),
                Mult => Some(a.overflowing_mul(b).0),
                TruncDiv => a.overflowing_div(b).map(|(quotient, _)| quotient),
                TruncMod => a.remainder(b),
                BitAnd => Some(a & b),
                BitOr => Some(a | b),
                Lt => Some(format.wrap(a.compare(b).is_lt().into())),
                _ => Some(format.wrap((a == b).into())),
            };
            for op in [Plus, Minus, Mult, TruncDiv, TruncMod, BitAnd, BitOr, Lt, Eq] {
                for ((left, lefts), (right, rights)) in
                    all(format).iter().flat_map(|a| all(format).into_iter().map(move |b| (a.clone(), b)))
                {
                    let result = left.binary(op, right, format);
                    let mut values = lefts.iter().flat_map(|&a| rights.iter().filter_map(move |&b| exact(op, a, b)));
                    assert!(values.all(|value| fits(result, value)), "{left:?} {op:?} {right:?}");
                }
            }
        }
    }
}
