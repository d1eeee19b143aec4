//! Types and `getelementptr`s as they are written, before any name is looked up.

use base::Span;

use super::lexer::Token;
use crate::IrKind;
use crate::gep::Flags;

#[derive(Clone, Debug)]
pub(super) struct TypeSyntax<'a> {
    pub shape: Shape<'a>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(super) enum Shape<'a> {
    /// A type with no parts. `Void` stands for all that have no size, functions among them.
    Plain(IrKind),
    Named(&'a str),
    Array(u64, Box<TypeSyntax<'a>>),
    Vector(u32, Box<TypeSyntax<'a>>),
    Struct {
        fields: Vec<TypeSyntax<'a>>,
        packed: bool,
    },
    /// `i32*`, with its address space. LLVM now reads it as `ptr`.
    TypedPointer(u32, Box<TypeSyntax<'a>>),
}

#[derive(Clone, Debug)]
pub(super) struct Operand<'a> {
    pub ty: TypeSyntax<'a>,
    pub value: Constant<'a>,
    /// The value, without its type.
    pub text: &'a str,
    pub span: Span,
}

impl Operand<'_> {
    pub fn span_with_type(&self) -> Span {
        self.ty.span.to(self.span)
    }
}

/// What is known of a value. `splat (i32 1)` is the value of each lane.
#[derive(Clone, Debug)]
pub(super) enum Constant<'a> {
    /// Also `null` and `zeroinitializer`.
    Integer(i128),
    Lanes(Vec<Operand<'a>>),
    Poison,
    /// A global's address, `undef` or a constant expression.
    Unknown,
    /// No constant at all: `%i`.
    Local,
}

#[derive(Clone, Debug)]
pub(super) struct GepSyntax<'a> {
    pub result: Option<Token<'a>>,
    /// With the result's name.
    pub span: Span,
    pub is_constant: bool,
    pub flags: Flags,
    /// Where `inrange(S, E)` stands.
    pub inrange: Option<Span>,
    /// Up to LLVM 18, `inrange` stood before the index whose element was the range.
    pub inrange_index: Option<usize>,
    pub source: TypeSyntax<'a>,
    pub base: Operand<'a>,
    pub indices: Vec<Operand<'a>>,
}
