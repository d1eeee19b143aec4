//! Sizes, alignments and value ranges of types.

use crate::{FloatKind, IntFormat, IntKind, Length, RealFormat, Type, TypeKind, Types};

impl Types {
    /// In bytes. `None` for a type that is incomplete, variable in size, or not an object.
    pub fn size_of(&self, ty: Type) -> Option<u64> {
        let abi = self.abi();
        match self.kind(ty) {
            TypeKind::Error | TypeKind::Void | TypeKind::Function(_) => None,
            TypeKind::Int(kind) => Some(abi.int_size(kind)),
            TypeKind::Bits { width, .. } => Some(u64::from(width).div_ceil(8).next_power_of_two()),
            TypeKind::Float(FloatKind::Float) => Some(4),
            TypeKind::Float(FloatKind::Double) => Some(8),
            TypeKind::Float(FloatKind::LongDouble) => Some(abi.long_double_size),
            TypeKind::Complex(part) => Some(2 * self.size_of(part)?),
            TypeKind::Vector(element, count) => Some(u64::from(count) * self.size_of(element)?),
            TypeKind::NullPtr | TypeKind::Pointer(_) => Some(abi.pointer),
            TypeKind::Array(element, Length::Fixed(length)) => self.size_of(element)?.checked_mul(length),
            TypeKind::Array(_, Length::Unknown | Length::Variable(_)) => None,
            TypeKind::Record(id) => self.records[id].layout().map(|layout| layout.size),
            TypeKind::Enum(id) => self.enums[id].underlying.map(|kind| abi.int_size(kind)),
        }
    }

    /// In bytes, as `_Alignof` gives it. A type with no size has 1.
    pub fn align_of(&self, ty: Type) -> u64 {
        self.plain_align(ty).max(self.atomic_align(ty).unwrap_or(1))
    }

    /// An `_Atomic` object that one instruction can access is aligned to its size.
    fn atomic_align(&self, ty: Type) -> Option<u64> {
        if !self.is_atomic(ty) {
            return None;
        }
        let size = self.size_of(self.innermost_element(ty))?;
        (size.is_power_of_two() && size <= self.abi().biggest_atomic).then_some(size)
    }

    /// The alignment that the type has without `_Atomic`.
    pub fn plain_align(&self, ty: Type) -> u64 {
        self.typedef_align(ty).unwrap_or_else(|| match self.kind(ty) {
            TypeKind::Array(element, _) | TypeKind::Complex(element) => self.plain_align(element),
            TypeKind::Record(id) => self.records[id].layout().map_or(1, |layout| layout.align),
            TypeKind::Float(FloatKind::LongDouble) => self.abi().long_double_align,
            TypeKind::Vector(..) => self.size_of(ty).unwrap_or(1).min(self.abi().biggest_vector_align),
            _ => match self.size_of(ty) {
                Some(8) => self.abi().eight_byte_align,
                size => size.unwrap_or(1),
            },
        })
    }

    /// The alignment that the nearest typedef with an `aligned` attribute asks for.
    pub fn typedef_align(&self, ty: Type) -> Option<u64> {
        std::iter::successors(self.typedef(ty), |typedef| self.typedef(typedef.ty)).find_map(|typedef| typedef.align)
    }

    /// Whether an object can have this type. A variable-length array counts.
    pub fn is_complete(&self, ty: Type) -> bool {
        match self.kind(ty) {
            TypeKind::Array(element, length) => length != Length::Unknown && self.is_complete(element),
            _ => self.size_of(ty).is_some(),
        }
    }

    /// Whether `sizeof` has to be computed at run time.
    pub fn has_variable_size(&self, ty: Type) -> bool {
        match self.kind(ty) {
            TypeKind::Array(element, length) => {
                matches!(length, Length::Variable(_)) || self.has_variable_size(element)
            }
            _ => false,
        }
    }

    /// Whether a variable-length array is anywhere in the declarator, as in `int (*p)[n]`.
    pub fn is_variably_modified(&self, ty: Type) -> bool {
        match self.kind(ty) {
            TypeKind::Array(_, Length::Variable(_)) => true,
            TypeKind::Array(inner, _) | TypeKind::Pointer(inner) => self.is_variably_modified(inner),
            _ => self.signature(ty).is_some_and(|signature| self.is_variably_modified(signature.result)),
        }
    }

    /// The width and sign of an integer, an enum, or a pointer seen as an address.
    pub fn int_format(&self, ty: Type) -> Option<IntFormat> {
        self.lasting_formats[ty.index() as usize].or_else(|| match self.kind(ty) {
            TypeKind::Enum(id) => self.lasting_format(TypeKind::Int(self.enum_kind(id))),
            _ => None,
        })
    }

    /// [`Types::int_format`] but for an enum, whose format is open until its `}`.
    pub(crate) fn lasting_format(&self, kind: TypeKind) -> Option<IntFormat> {
        let of_kind = |kind: IntKind| IntFormat {
            bits: if kind == IntKind::Bool { 1 } else { 8 * self.abi().int_size(kind) as u8 },
            signed: self.abi().int_signed(kind),
        };
        match kind {
            TypeKind::Int(kind) => Some(of_kind(kind)),
            TypeKind::Bits { signed, width } => Some(IntFormat { bits: width, signed }),
            TypeKind::Pointer(_) | TypeKind::NullPtr => Some(of_kind(IntKind::Size)),
            _ => None,
        }
    }

    pub fn real_format(&self, ty: Type) -> Option<RealFormat> {
        match self.kind(ty) {
            TypeKind::Float(kind) => Some(self.abi().real_format(kind)),
            _ => None,
        }
    }

    /// Whether the type is a signed integer.
    pub fn is_signed(&self, ty: Type) -> bool {
        self.int_format(ty).is_some_and(|format| format.signed)
    }
}
