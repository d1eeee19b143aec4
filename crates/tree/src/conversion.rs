//! The widths of types, and the conversions that change nothing.

use ctypes::{IntFormat, IntKind, Type, TypeKind};

use crate::{Kind, TreeId, Trees, UnaryOp};

impl Trees {
    /// The width and sign of an integer or pointer type. Any other type has the width 1.
    pub fn format(&self, ty: Type) -> IntFormat {
        self.types.int_format(ty).unwrap_or(IntFormat { bits: 1, signed: false })
    }

    /// Whether converting between the types leaves the bits alone: `int` and `unsigned`, or two pointers.
    pub fn is_nop_conversion(&self, to: Type, from: Type) -> bool {
        match (self.types.int_format(to), self.types.int_format(from)) {
            (Some(to), Some(from)) => to.bits == from.bits,
            _ => self.same_main_variant(to, from),
        }
    }

    fn strip_while(&self, mut tree: TreeId, harmless: impl Fn(Type, Type) -> bool) -> TreeId {
        while let Kind::Unary(UnaryOp::Convert | UnaryOp::NonLvalue, inner) = self.kind(tree)
            && harmless(self.ty(tree), self.ty(inner))
        {
            tree = inner;
        }
        tree
    }

    /// `tree` without the conversions on top that leave its bits alone.
    pub fn strip_nops(&self, tree: TreeId) -> TreeId {
        self.strip_while(tree, |to, from| self.is_nop_conversion(to, from))
    }

    /// Like [`Trees::strip_nops`], but it stops at a change of sign, or between pointer and integer.
    pub fn strip_sign_nops(&self, tree: TreeId) -> TreeId {
        let class = |ty| (self.types.is_signed(ty), self.types.is_pointer(ty));
        self.strip_while(tree, |to, from| self.is_nop_conversion(to, from) && class(to) == class(from))
    }

    /// `tree` without the conversions on top that change nothing at all.
    pub fn strip_type_nops(&self, tree: TreeId) -> TreeId {
        self.strip_while(tree, |to, from| to == from)
    }

    /// Whether the types differ at most in their outermost qualifiers and typedef name.
    pub fn same_main_variant(&self, a: Type, b: Type) -> bool {
        self.types.kind(a) == self.types.kind(b)
    }

    /// The integer type that GCC picks for a width and sign: a standard one where there is one.
    pub fn int_type(&mut self, format: IntFormat) -> Type {
        let kind = match format.bits {
            8 => IntKind::SChar,
            16 => IntKind::Short,
            32 => IntKind::Int,
            64 => IntKind::Long,
            128 => IntKind::Int128,
            width => return self.types.of(TypeKind::Bits { signed: format.signed, width }),
        };
        Type::int(kind.with_sign(format.signed))
    }
}
