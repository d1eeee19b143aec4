//! When a flag's promise is certainly broken, which makes the result poison.

use ctypes::Signedness;

use super::{Gep, Index, Points, Selects, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Poison {
    /// The index at which it happens, or `None` for the base.
    pub index: Option<usize>,
    /// The flag whose promise is broken. Empty for a poison operand, which needs none.
    pub flag: &'static str,
    pub breach: Breach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Breach {
    /// An operand is poison already.
    Operand,
    /// A wide index changes its value when it is cut to the index width.
    Truncation,
    /// An index times its stride overflows.
    Product,
    /// The sum of the offsets overflows.
    Sum,
    /// `nuw` reads a negative offset as a huge positive one.
    Backwards,
    /// The address moves from null, where there is no object, or below it.
    Null,
    /// The address leaves the object that the base is known to point into.
    Outside,
}

impl Gep {
    /// Why the result must be poison when the indices have `values`. What depends on a variable is taken on trust.
    pub fn poison(&self, values: &[Value]) -> Option<Poison> {
        let operand = values.iter().position(|&value| value == Value::Poison);
        if operand.is_some() || self.base.points == Points::Poison {
            return Some(Poison { index: operand, flag: "", breach: Breach::Operand });
        }
        let flags = self.flags;
        let signed_flag = if flags.inbounds { "inbounds" } else { "nusw" };
        let blame = |flag, (at, breach)| Some(Poison { index: Some(at), flag, breach });
        let is_signed = flags.inbounds || flags.nusw;
        if is_signed && let Some(found) = self.overflow(values, Signedness::Signed) {
            return blame(signed_flag, found);
        }
        if flags.nuw
            && let Some(found) = self.overflow(values, Signedness::Unsigned)
        {
            return blame("nuw", found);
        }
        if !is_signed {
            return None;
        }
        if flags.nuw
            && let Some(found) = self.first_step_back(values)
        {
            return blame("nuw", found);
        }
        blame(signed_flag, self.escape(values)?)
    }

    /// The first truncation, product or sum that does not fit the index width.
    fn overflow(&self, values: &[Value], reading: Signedness) -> Option<(usize, Breach)> {
        let is_signed = reading == Signedness::Signed;
        let count = 1i128 << self.index_bits;
        let fitting = if is_signed { -count / 2..count / 2 } else { 0..count };
        let mut sum = Some(0);
        for (at, (index, value)) in self.indices.iter().zip(values).enumerate() {
            let Some(value) = value.known() else {
                sum = None;
                continue;
            };
            if index.bits > self.index_bits && !fitting.contains(&value) {
                return Some((at, Breach::Truncation));
            }
            let read = if is_signed { value } else { value.rem_euclid(count) };
            let Some(bytes) = exact_bytes(index, read).filter(|bytes| fitting.contains(bytes)) else {
                return Some((at, if read == value { Breach::Product } else { Breach::Backwards }));
            };
            sum = sum.map(|sum| sum + bytes);
            if sum.is_some_and(|sum| !fitting.contains(&sum)) {
                return Some((at, Breach::Sum));
            }
        }
        None
    }

    /// No address can take a negative offset without wrapping, both as a signed and as an unsigned number.
    fn first_step_back(&self, values: &[Value]) -> Option<(usize, Breach)> {
        let goes_back = |(index, value): (&Index, &Value)| value.known().is_some_and(|n| self.adds(index, n) < 0);
        Some((self.indices.iter().zip(values).position(goes_back)?, Breach::Backwards))
    }

    /// Each address on the way must be in the object or at its end, unless all the indices are zero.
    fn escape(&self, values: &[Value]) -> Option<(usize, Breach)> {
        let (mut at, size, breach) = match self.base.points {
            Points::Null => (0, self.flags.inbounds.then_some(0), Breach::Null),
            Points::Into { at, size, .. } if self.flags.inbounds => (i128::from(at), size, Breach::Outside),
            _ => return None,
        };
        let inside = 0..=size.map_or(i128::MAX, i128::from);
        let first_moving = values.iter().position(|value| value.known().is_some_and(|value| value != 0))?;
        if !inside.contains(&at) || breach == Breach::Null && self.flags.inbounds {
            return Some((first_moving, breach));
        }
        for (position, (index, value)) in self.indices.iter().zip(values).enumerate() {
            at += i128::from(self.adds(index, value.known()?));
            if !inside.contains(&at) {
                return Some((position, breach));
            }
        }
        None
    }
}

fn exact_bytes(index: &Index, value: i128) -> Option<i128> {
    match index.selects {
        Selects::Object { stride } | Selects::Element { stride, .. } => value.checked_mul(stride.into()),
        Selects::Field { offset } => Some(offset.into()),
    }
}
