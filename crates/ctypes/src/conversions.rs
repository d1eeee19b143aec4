//! The integer promotions and the usual arithmetic conversions.

use crate::{IntKind, Type, TypeKind, Types};

impl IntKind {
    /// The conversion rank: the wider of two types wins.
    pub fn rank(self) -> u8 {
        use IntKind::*;
        match self {
            Bool => 0,
            Char | SChar | UChar => 1,
            Short | UShort => 2,
            Int | UInt => 3,
            Long | ULong | Size | SSize => 4,
            LongLong | ULongLong => 5,
            Int128 | UInt128 | BitSize => 6,
        }
    }

    /// The unsigned type of the same rank.
    #[must_use]
    pub fn unsigned(self) -> IntKind {
        self.of_same_rank().1
    }

    /// The type of the same rank with that sign.
    #[must_use]
    pub fn with_sign(self, signed: bool) -> IntKind {
        let (with, without) = self.of_same_rank();
        if signed { with } else { without }
    }

    /// The signed type and the unsigned one.
    fn of_same_rank(self) -> (IntKind, IntKind) {
        use IntKind::*;
        match self {
            Bool => (Bool, Bool),
            Char | SChar | UChar => (SChar, UChar),
            Short | UShort => (Short, UShort),
            Int | UInt => (Int, UInt),
            Long | ULong => (Long, ULong),
            LongLong | ULongLong => (LongLong, ULongLong),
            Int128 | UInt128 => (Int128, UInt128),
            Size | SSize => (SSize, Size),
            BitSize => (Int128, BitSize),
        }
    }
}

impl Types {
    /// The integer promotions: what is narrower than `int` becomes `int`, and an enum its integer type.
    pub fn promoted(&self, ty: Type) -> Type {
        match (self.kind(ty), self.int_kind(ty)) {
            (TypeKind::Bits { width: ..32, .. }, _) => Type::INT,
            (_, Some(kind)) if kind.rank() < IntKind::Int.rank() => Type::INT,
            (TypeKind::Enum(_), Some(kind)) => Type::int(kind),
            _ => ty,
        }
    }

    /// The promotion of a bit-field's value: `int` if that holds all its values.
    pub fn promoted_bit_field(&self, declared: Type, width: u32) -> Type {
        match width {
            ..32 => Type::INT,
            32 if self.is_signed(declared) => Type::INT,
            32 => Type::UINT,
            _ => self.promoted(declared),
        }
    }

    /// The promotions of an argument that no prototype describes: `float` becomes `double` as well.
    pub fn promoted_argument(&self, ty: Type) -> Type {
        if self.same_unqualified(ty, Type::FLOAT) { Type::DOUBLE } else { self.promoted(ty) }
    }

    /// The usual arithmetic conversions: the type in which `a + b` is computed. It has no typedef name.
    pub fn common_arithmetic(&self, a: Type, b: Type) -> Type {
        match (self.kind(self.promoted(a)), self.kind(self.promoted(b))) {
            (TypeKind::Float(a), TypeKind::Float(b)) => Type::float(a.max(b)),
            (TypeKind::Float(kind), _) | (_, TypeKind::Float(kind)) => Type::float(kind),
            (TypeKind::Int(a), TypeKind::Int(b)) => Type::int(self.common_integer(a, b)),
            _ => Type::ERROR,
        }
    }

    fn common_integer(&self, a: IntKind, b: IntKind) -> IntKind {
        let abi = self.abi();
        let (high, low) = if a.rank() >= b.rank() { (a, b) } else { (b, a) };
        let holds_all_of_low = abi.int_signed(low) || abi.int_size(high) > abi.int_size(low);
        if holds_all_of_low { high } else { high.unsigned() }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Target, Type, Types};

    #[test]
    fn a_signed_type_wins_only_if_it_holds_every_value() {
        let lp64 = Types::new(Target::X86_64Linux);
        let ilp32 = Types::new(Target::I386Linux);
        assert_eq!(lp64.common_arithmetic(Type::LONG, Type::UINT), Type::LONG);
        assert_eq!(ilp32.common_arithmetic(Type::LONG, Type::UINT), Type::ULONG);
        assert_eq!(lp64.common_arithmetic(Type::ULONG, Type::LONG_LONG), Type::ULONG_LONG);
        assert_eq!(lp64.common_arithmetic(Type::USHORT, Type::BOOL), Type::INT);
        assert_eq!(lp64.common_arithmetic(Type::ULONG, Type::FLOAT), Type::FLOAT);
    }
}
