//! What a register holds.

use ctypes::{IntFormat, Real, RealFormat, Type, TypeKind, Types};

/// An integer or pointer, extended to 128 bits as its sign says, or the bit pattern of a floating number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    pub bits: u128,
    /// False for a variable that was never given a value, and for whatever is computed from one.
    pub is_set: bool,
}

impl Value {
    pub const UNSET: Value = Value { bits: 0, is_set: false };

    pub fn of(bits: u128) -> Value {
        Value { bits, is_set: true }
    }

    pub fn address(self) -> u64 {
        self.bits as u64
    }
}

/// How the bits of a [`Value`] are to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scalar {
    Int(IntFormat),
    Real(RealFormat),
}

impl Scalar {
    pub const INT: Scalar = Scalar::Int(IntFormat { bits: 32, signed: true });
    pub const POINTER: Scalar = Scalar::Int(IntFormat { bits: 64, signed: false });
    /// What checked arithmetic gives: the result in the low half, and whether it overflowed in the high half.
    const PAIR: Scalar = Scalar::Int(IntFormat { bits: 128, signed: false });

    /// `None` for an aggregate, a complex number, a vector and `void`.
    pub fn of(types: &Types, ty: Type) -> Option<Scalar> {
        if matches!(types.kind(ty), TypeKind::Complex(_)) && !types.is_complex(ty) {
            return Some(Scalar::PAIR);
        }
        types.int_format(ty).map(Scalar::Int).or_else(|| types.real_format(ty).map(Scalar::Real))
    }

    /// The bytes that hold it. A `long double` leaves the last six of its sixteen alone.
    pub fn size(self) -> u8 {
        match self {
            Scalar::Int(format) => format.bits.div_ceil(8).next_power_of_two(),
            Scalar::Real(RealFormat::Single) => 4,
            Scalar::Real(RealFormat::Double) => 8,
            Scalar::Real(RealFormat::X87) => 10,
            Scalar::Real(RealFormat::Quad) => 16,
        }
    }

    /// Drops the bits that do not belong, and extends the rest.
    #[inline]
    pub fn fit(self, bits: u128) -> u128 {
        match self {
            Scalar::Int(format) if format.bits <= 64 => fit_narrow(format, bits as u64),
            Scalar::Int(format) => format.wrap(bits as i128).value() as u128,
            Scalar::Real(_) => bits & low_bits(8 * self.size()),
        }
    }

    /// A value that was passed or returned as `from`, and is taken as this. Without a prototype they can differ.
    #[inline]
    pub fn receive(self, value: Value, from: Scalar) -> Value {
        let bits = match (from, self) {
            (Scalar::Real(from), Scalar::Real(to)) if from != to => {
                Real::from_bits(from, value.bits).convert(to).bits()
            }
            _ => self.fit(value.bits),
        };
        Value { bits, ..value }
    }
}

/// [`IntFormat::wrap`] for at most 64 bits, which the host does in one register.
#[inline]
pub(crate) fn fit_narrow(format: IntFormat, bits: u64) -> u128 {
    let unused = 64 - format.bits;
    let top = bits << unused;
    if format.signed { (top as i64 >> unused) as u128 } else { u128::from(top >> unused) }
}

/// A mask of 1 to 128 bits.
pub(crate) fn low_bits(width: u8) -> u128 {
    u128::MAX >> (128 - width)
}
