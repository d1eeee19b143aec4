//! A whole translation unit in GENERIC.

use base::{Name, Span};

use crate::ledger::Ledger;
use crate::{DeclId, TreeId, Trees};

#[derive(Clone, Debug)]
pub struct Program {
    pub trees: Trees,
    /// Variables and functions with static storage, `static` locals too, in order of first declaration.
    pub globals: Vec<DeclId>,
    /// The definitions, in source order, less those with an error.
    pub functions: Vec<Function>,
    /// With this, some functions may be skipped. Each of those has an empty body.
    pub ledger: Option<Ledger>,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub decl: DeclId,
    pub params: Vec<DeclId>,
    pub result: DeclId,
    /// A `Bind`, or `Statements` around one: sizes of variable-length parameters before it, `main`'s `return 0` after.
    pub body: TreeId,
    /// The whole definition; its last byte is the closing brace.
    pub span: Span,
    /// Declared `inline`.
    pub inline: bool,
    /// The attributes as a dump prints them, such as `noinline` or `aligned (16)`, in GCC's order.
    pub attributes: Vec<Name>,
    /// Those of its type, such as `nonnull (1)`, which take a line of their own.
    pub type_attributes: Vec<Name>,
    /// The targets that `target_clones` names, but for `default`.
    pub clones: Vec<Name>,
}
