//! What is said about a function, its parameters and its result. Each enum is in the order in which LLVM prints it.

use enumset::{EnumSet, EnumSetType};
use strum::IntoStaticStr;

use crate::IrType;

#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum FunctionAttribute {
    NoInline,
    NoUnwind,
    /// The optimiser leaves the function alone.
    OptNone,
    #[strum(serialize = "returns_twice")]
    ReturnsTwice,
    /// It has a table for unwinding the stack.
    UwTable,
}

/// An attribute of a parameter or a result that takes no number and no type.
#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Attribute {
    /// If the call unwinds, nothing reads what it points to.
    #[strum(serialize = "dead_on_unwind")]
    DeadOnUnwind,
    /// The argument must be a constant.
    ImmArg,
    NoAlias,
    /// Every bit of it is defined.
    NoUndef,
    NonNull,
    ReadOnly,
    SignExt,
    Writable,
    WriteOnly,
    ZeroExt,
    /// The callee keeps no copy of the pointer.
    #[strum(serialize = "captures(none)")]
    CapturesNone,
}

/// An attribute of a pointer that names the type pointed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Pointee {
    /// The callee gets a copy of it.
    ByVal,
    /// It is a memory operand of an `asm`.
    ElementType,
    /// The result is written to it.
    SRet,
}

/// The type and attributes of a parameter or result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    pub ty: IrType,
    pub attributes: EnumSet<Attribute>,
    pub pointee: Option<(Pointee, IrType)>,
    pub align: Option<u64>,
    pub dereferenceable: Option<u64>,
}

impl Slot {
    pub fn with(ty: IrType, attributes: impl Into<EnumSet<Attribute>>) -> Slot {
        Slot { attributes: attributes.into(), ..Slot::plain(ty) }
    }

    pub const fn plain(ty: IrType) -> Slot {
        Slot { ty, attributes: EnumSet::empty(), pointee: None, align: None, dereferenceable: None }
    }
}
