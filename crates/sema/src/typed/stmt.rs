//! Typed statements.

use base::{Idx, Name, Span};
use ctypes::{Int, VlaId};

use super::{Asm, DeclId, ExprId};

pub type StmtId = Idx<Stmt>;

#[derive(Clone, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

/// A condition is any scalar value, neither promoted nor compared with zero.
#[derive(Clone, Debug)]
pub enum StmtKind {
    Empty,
    /// `[[fallthrough]];`
    Fallthrough,
    /// The value is computed, so an lvalue is loaded, and thrown away.
    Expr(ExprId),
    /// One entry for each declarator. A tag or an enumerator shows only in [`Block::decls`].
    Declaration(Vec<Declared>),
    Block(Block),
    If {
        condition: ExprId,
        then: StmtId,
        otherwise: Option<StmtId>,
    },
    While {
        condition: ExprId,
        body: StmtId,
    },
    DoWhile {
        body: StmtId,
        condition: ExprId,
    },
    /// `init` is a declaration or an expression statement.
    For {
        init: Option<StmtId>,
        condition: Option<ExprId>,
        step: Option<ExprId>,
        body: StmtId,
    },
    /// `value` is promoted. `cases` are in source order, `default` among them.
    Switch {
        value: ExprId,
        body: StmtId,
        cases: Vec<CaseId>,
    },
    /// A label stands alone in a block, before the statement that it labels.
    Label(LabelId),
    /// Stands alone, like a label.
    Case(CaseId),
    Goto(LabelId),
    /// `goto *p;`, with `p` converted to `void *`.
    ComputedGoto(ExprId),
    Break,
    Continue,
    /// The value has the function's result type, even if that is `void`.
    Return(Option<ExprId>),
    Asm(Box<Asm>),
}

#[derive(Clone, Debug)]
pub struct Block {
    pub stmts: Vec<StmtId>,
    /// All that the scope declares, in order: tags, enumerators, compound literals and implicit declarations too.
    pub decls: Vec<DeclId>,
    /// False for a block that C implies: around a `for` or any other statement that declares something without
    /// braces, and around the label and the statement in `if (c) label: f();`.
    pub braced: bool,
}

/// The point where a declarator is reached: its bounds are evaluated, then an automatic variable is initialised.
#[derive(Clone, Debug)]
pub struct Declared {
    pub decl: DeclId,
    /// From left to right.
    pub bounds: Vec<VlaId>,
    /// The declarator with its initializer.
    pub span: Span,
}

pub type LabelId = Idx<Label>;

#[derive(Clone, Debug)]
pub struct Label {
    pub name: Name,
    /// The definition.
    pub span: Span,
    pub used: bool,
    pub address_taken: bool,
}

pub type CaseId = Idx<Case>;

#[derive(Clone, Debug)]
pub struct Case {
    /// The lowest and highest value, in the type of the switch: equal but for `case 1 ... 5`. `default` has none.
    pub range: Option<(Int, Int)>,
    pub span: Span,
}
