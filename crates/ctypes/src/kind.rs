//! What a type is made of.

use base::{Idx, Name};

use crate::{EnumId, RecordId};

/// A type with its qualifiers and the typedef name it was spelled with, interned in [`crate::Types`].
///
/// `size_t` and `unsigned long` are different ids with the same [`TypeKind`]. Use `Types::same` to ask C's question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Type(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    /// Stands in after a diagnostic, so that one mistake gives one message.
    Error,
    Void,
    Int(IntKind),
    /// An integer as wide as a bit-field. C cannot name it; GCC gives it to bit-field values.
    Bits {
        signed: bool,
        width: u8,
    },
    Float(FloatKind),
    /// `_Complex`, of a floating type. With an integer, which no C expression has, it is the result of GCC's checked
    /// arithmetic and whether that overflowed.
    Complex(Type),
    /// So many numbers of one type, from the `vector_size` attribute.
    Vector(Type, u32),
    NullPtr,
    Pointer(Type),
    /// The qualifiers of an array are those of its element.
    Array(Type, Length),
    Function(SignatureId),
    Record(RecordId),
    Enum(EnumId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntKind {
    Bool,
    Char,
    SChar,
    UChar,
    Short,
    UShort,
    Int,
    UInt,
    Long,
    ULong,
    LongLong,
    ULongLong,
    Int128,
    UInt128,
    /// GCC's `sizetype`, in which it computes byte offsets. C cannot name it, nor the next two.
    Size,
    /// GCC's `ssizetype`.
    SSize,
    /// GCC's `bitsizetype`, in which it computes sizes in bits.
    BitSize,
}

impl IntKind {
    /// As GCC writes it in dumps and messages.
    pub fn spelling(self) -> &'static str {
        match self {
            IntKind::Bool => "_Bool",
            IntKind::Char => "char",
            IntKind::SChar => "signed char",
            IntKind::UChar => "unsigned char",
            IntKind::Short => "short int",
            IntKind::UShort => "short unsigned int",
            IntKind::Int => "int",
            IntKind::UInt => "unsigned int",
            IntKind::Long => "long int",
            IntKind::ULong => "long unsigned int",
            IntKind::LongLong => "long long int",
            IntKind::ULongLong => "long long unsigned int",
            IntKind::Int128 => "__int128",
            IntKind::UInt128 => "__int128 unsigned",
            IntKind::Size => "sizetype",
            IntKind::SSize => "ssizetype",
            IntKind::BitSize => "bitsizetype",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum FloatKind {
    Float,
    Double,
    LongDouble,
}

impl FloatKind {
    pub fn spelling(self) -> &'static str {
        match self {
            FloatKind::Float => "float",
            FloatKind::Double => "double",
            FloatKind::LongDouble => "long double",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Length {
    Fixed(u64),
    /// `[]`
    Unknown,
    /// `[n]` or `[*]`. The typed tree holds the expression.
    Variable(VlaId),
}

/// One variable array bound in the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct VlaId(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Quals(u8);

impl Quals {
    pub const NONE: Quals = Quals(0);
    pub const CONST: Quals = Quals(1);
    pub const VOLATILE: Quals = Quals(2);
    pub const RESTRICT: Quals = Quals(4);
    pub const ATOMIC: Quals = Quals(8);
    /// GCC's mark on a pointer through which any object may be accessed. C cannot spell it.
    pub const REF_ALL: Quals = Quals(16);

    pub fn contains(self, other: Quals) -> bool {
        self.0 & other.0 == other.0
    }

    #[must_use]
    pub fn without(self, other: Quals) -> Quals {
        Quals(self.0 & !other.0)
    }

    pub fn is_empty(self) -> bool {
        self == Quals::NONE
    }
}

impl std::ops::BitOr for Quals {
    type Output = Quals;

    fn bitor(self, other: Quals) -> Quals {
        Quals(self.0 | other.0)
    }
}

pub type SignatureId = Idx<Signature>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub result: Type,
    /// After adjustment: no arrays or functions. Qualifiers stay as written.
    pub params: Vec<Type>,
    pub variadic: bool,
    /// False for `f()` before C23, and for a K&R definition.
    pub prototyped: bool,
}

pub type TypedefId = Idx<Typedef>;

#[derive(Clone, Debug)]
pub struct Typedef {
    /// Empty for a variant that an attribute makes.
    pub name: Name,
    /// The type as the declaration spelled it.
    pub ty: Type,
    /// From an `aligned` attribute, in bytes.
    pub align: Option<u64>,
}
