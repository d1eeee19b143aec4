//! One item, respelled in the plain C that lang-c reads without fault.
//!
//! | Written | Respelled |
//! | --- | --- |
//! | a name; a constant; a string | `x`; `0`; `""` |
//! | a typedef name, or any other type but a struct, union or enum | `int` |
//! | any other specifier | `const` |
//! | any prefix operator | `~` |
//! | an attribute | nothing: it is kept in a table |
//! | an `asm` statement | `;`, and it is kept in a table |
//!
//! Each piece remembers its token, so nothing is lost. And with no typedef name left, lang-c has no scope to get wrong.

use std::ops::Range;

use base::{Map, Span};

/// What stands for a whole type name that was set aside. No other piece is spelled like it.
pub const TYPE_SET_ASIDE: &str = "void";

#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub role: Role,
    /// The token that it stands for. For a filler, the token that comes next.
    pub token: usize,
    pub span: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Written,
    /// Not in the source: lang-c wants something here, like the `int` of `main() {}`.
    Filler,
    /// It refers to an aside: the operand of `typeof`, say.
    Aside(usize),
    /// It stands for a [`Run`].
    Run(usize),
}

/// What attributes can belong to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Owner {
    Specifiers,
    /// A struct, union or enum.
    Tagged,
    Declarator,
    /// The type that a `*` points to.
    Pointee,
    Enumerator,
    Statement,
}

/// An attribute, by its tokens.
pub struct AttributeTokens {
    /// The `gnu` of `[[gnu::packed]]`.
    pub vendor: Option<usize>,
    pub name: usize,
    /// An aside for each argument.
    pub arguments: Vec<usize>,
}

/// An `asm` statement, by its tokens. Each range is a run of string literals.
#[derive(Default)]
pub struct AsmTokens {
    pub volatile: bool,
    pub inline: bool,
    pub basic: bool,
    pub template: Range<usize>,
    pub outputs: Vec<AsmOperandTokens>,
    pub inputs: Vec<AsmOperandTokens>,
    pub clobbers: Vec<Range<usize>>,
}

pub struct AsmOperandTokens {
    pub name: Option<usize>,
    pub constraint: Range<usize>,
    /// An aside.
    pub value: usize,
}

/// Some consecutive items of a long block, which lang-c parses on their own. Its tree for the whole of a long function
/// would outgrow the processor's caches, and would have to be made again after any edit.
pub struct Run<'a> {
    pub pieces: Vec<Piece<'a>>,
    pub asides: Vec<Vec<Piece<'a>>>,
    /// The number by which the pieces know the first of `asides`.
    pub first_aside: usize,
}

#[derive(Default)]
pub struct Rewritten<'a> {
    pub pieces: Vec<Piece<'a>>,
    /// Parts that lang-c would refuse where they stand, or nest too deeply for it. Each is respelled as a statement.
    pub asides: Vec<Vec<Piece<'a>>>,
    /// Each comes before the one that holds it.
    pub runs: Vec<Run<'a>>,
    /// By their owner and the token of its first piece.
    pub attributes: Map<(Owner, usize), Vec<AttributeTokens>>,
    /// By the token of their keyword.
    pub asms: Map<usize, AsmTokens>,
}
