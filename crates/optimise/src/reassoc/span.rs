//! The sets of values that one comparison can test for.

use ctypes::{IntFormat, Type};
use gimple::ValueRange;
use tree::BinaryOp::{Eq, Ge, Gt, Le, Lt, Ne, Plus};
use tree::{Builder, TreeId};

/// The values from `low` to `high`, or all the others.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Span {
    pub low: i128,
    pub high: i128,
    pub is_inside: bool,
}

impl Span {
    pub fn of(values: &ValueRange) -> Option<Span> {
        let format = values.format();
        match values.parts().collect::<Vec<_>>()[..] {
            [(low, high)] => Some(Span { low, high, is_inside: true }),
            [(least, below), (above, greatest)]
                if (least, greatest) == (format.min().value(), format.max().value()) =>
            {
                Some(Span { low: below + 1, high: above - 1, is_inside: false })
            }
            _ => None,
        }
    }

    pub fn values(self, format: IntFormat) -> ValueRange {
        match self.is_inside {
            true => ValueRange::between(format, self.low, self.high),
            false => ValueRange::any(format).without(self.low, self.high),
        }
    }

    /// Each value plus `addend`, wrapped around in `format`.
    pub fn shifted(self, addend: i128, format: IntFormat) -> Option<Span> {
        let low = format.wrap(self.low + addend).value();
        let high = format.wrap(self.high + addend).value();
        match low - high {
            ..=0 => Some(Span { low, high, ..self }),
            1 => None,
            _ => Some(Span { low: high + 1, high: low - 1, is_inside: !self.is_inside }),
        }
    }

    /// The comparison that says whether `value` is in it.
    pub fn check(self, build: &mut Builder, mut value: TreeId) -> TreeId {
        let ty = build.ty(value);
        let format = build.format(ty);
        if self.low == self.high {
            let bound = build.int_constant(ty, self.low);
            return build.plain_binary(if self.is_inside { Eq } else { Ne }, Type::BOOL, value, bound);
        }
        let (op, opposite, bound) = if self.low == format.min().value() {
            (Le, Gt, self.high)
        } else if self.high == format.max().value() {
            (Ge, Lt, self.low)
        } else {
            value = less(build, value, self.low);
            (Le, Gt, self.high - self.low)
        };
        let bound = build.int_constant(build.ty(value), bound);
        build.binary(if self.is_inside { op } else { opposite }, Type::BOOL, value, bound)
    }
}

/// `value - constant`, unsigned.
pub(super) fn less(build: &mut Builder, value: TreeId, constant: i128) -> TreeId {
    let ty = build.ty(value);
    let unsigned = build.unsigned_type(ty);
    let constant = build.int_constant(unsigned, -constant);
    build.binary_in(Plus, unsigned, value, constant)
}
