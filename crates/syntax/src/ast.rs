//! The untyped syntax tree: what was written, and where.
//!
//! Names are not resolved (beyond telling typedef names from the rest), literals are not decoded, and no constraint is
//! checked: `long char x;`, `struct;` and `int x {}` all arrive here.

use base::{Diagnostic, Name, Span};

#[derive(Clone, Debug, PartialEq)]
pub struct Ident {
    pub name: Name,
    pub span: Span,
}

/// A literal as it was spelled, with its prefix, quotes and suffix: `1'000u`, `L'a'`, `u8"a\n"`.
#[derive(Clone, Debug, PartialEq)]
pub struct Literal {
    pub text: Name,
    pub span: Span,
}

/// One thing at file scope.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Declaration(Declaration),
    Function(Box<FunctionDefinition>),
    StaticAssert(StaticAssert),
    /// `asm("...");`
    Asm(Vec<Literal>, Span),
    Broken(Box<Broken>),
}

/// An item with a syntax error.
#[derive(Clone, Debug, PartialEq)]
pub struct Broken {
    pub error: Diagnostic,
    /// The function whose definition was lost, if it was one.
    pub function: Option<Ident>,
    /// What could be read before the error. For a function it is the definition with its body cut short at the
    /// error, so that callers still know its type, and so that a fault on an earlier line is still found first.
    pub salvaged: Option<Item>,
    /// The names that it seems to declare. Reporting their uses as undeclared would only repeat the error.
    pub names: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FunctionDefinition {
    pub specifiers: Specifiers,
    pub declarator: Declarator,
    /// The `int a;` of `f(a) int a; { }`.
    pub old_style_parameters: Vec<Declaration>,
    pub body: Block,
    /// The parser was told to skip the body, and has left the block empty.
    pub is_skipped: bool,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StaticAssert {
    pub condition: Expr,
    /// Adjacent string literals; none in `static_assert(1)`.
    pub message: Vec<Literal>,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Declaration {
    pub specifiers: Specifiers,
    pub declarators: Vec<InitDeclarator>,
    /// Up to and including the `;`.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InitDeclarator {
    pub declarator: Declarator,
    /// The strings of `int x asm("name");`, or none.
    pub asm_label: Vec<Literal>,
    pub initializer: Option<Initializer>,
}

/// The words before the declarators, each list in source order.
///
/// `types` is empty for implicit `int` (`main() {}`, `static x;`) and for C23's `auto x = 1;`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Specifiers {
    pub storage: Vec<(Storage, Span)>,
    pub types: Vec<(TypeSpecifier, Span)>,
    pub qualifiers: Vec<(Qualifier, Span)>,
    pub inline: Option<Span>,
    pub noreturn: Option<Span>,
    /// Each `alignas(...)`.
    pub alignments: Vec<(TypeOrExpr, Span)>,
    pub attributes: Vec<Attribute>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Typedef,
    Extern,
    Static,
    ThreadLocal,
    Auto,
    Register,
    Constexpr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Qualifier {
    Const,
    Volatile,
    Restrict,
    Atomic,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TypeSpecifier {
    Void,
    Bool,
    Char,
    Short,
    Int,
    Long,
    Int128,
    Float,
    Double,
    Signed,
    Unsigned,
    Complex,
    /// `_Float32`, `_Float128`, `_Decimal64` and the like, by spelling.
    ExtendedFloat(Name),
    /// `_BitInt(N)`
    BitInt(Box<Expr>),
    /// `__auto_type`
    AutoType,
    /// `_Atomic(T)`
    Atomic(Box<TypeName>),
    Record(Box<RecordSpecifier>),
    Enum(Box<EnumSpecifier>),
    /// A typedef name. `__builtin_va_list`, `__int128_t` and `__uint128_t` are such names from the start.
    Named(Name),
    /// `typeof(...)`, or `typeof_unqual(...)` when `unqualified`.
    Typeof {
        operand: TypeOrExpr,
        unqualified: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum TypeOrExpr {
    Type(Box<TypeName>),
    Expr(Box<Expr>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordSpecifier {
    pub is_union: bool,
    pub tag: Option<Ident>,
    pub body: Option<RecordBody>,
    /// Those after the keyword and those right after the `}`: both belong to the type.
    pub attributes: Vec<Attribute>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordBody {
    pub members: Vec<Member>,
    /// The `#pragma pack` in force at the closing brace, in bytes.
    pub pack: Option<u64>,
    /// From `{` to `}`.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Member {
    Fields(Fields),
    StaticAssert(StaticAssert),
}

/// `int a, b : 3;`. An anonymous struct or union has no declarators.
#[derive(Clone, Debug, PartialEq)]
pub struct Fields {
    pub specifiers: Specifiers,
    pub declarators: Vec<FieldDeclarator>,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FieldDeclarator {
    /// It has no name in `int : 3`.
    pub declarator: Declarator,
    pub width: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EnumSpecifier {
    pub tag: Option<Ident>,
    /// The `char` of `enum e : char`.
    pub underlying: Option<Specifiers>,
    /// Empty when there are no braces.
    pub enumerators: Vec<Enumerator>,
    /// Those after the keyword and those right after the `}`.
    pub attributes: Vec<Attribute>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Enumerator {
    pub name: Ident,
    pub attributes: Vec<Attribute>,
    pub value: Option<Expr>,
}

/// `__attribute__((name(arguments)))` or `[[name(arguments)]]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Attribute {
    /// Without `gnu::` and without surrounding `__`. Another vendor's prefix stays: `clang::musttail`.
    pub name: Ident,
    /// A bare word, as in `cleanup(f)` or `format(printf, 1, 2)`, is an [`ExprKind::Name`].
    pub arguments: Vec<Expr>,
}

/// A declarator, flattened: parentheses only decide the order of `derived`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Declarator {
    pub name: Option<Ident>,
    /// In the order that they apply to the specifiers' type: `*a[3]` is `[Pointer, Array]`, and `(*a)[3]` is
    /// `[Array, Pointer]`. So the last one says what the name is.
    pub derived: Vec<Derived>,
    /// Every attribute before, inside or after the declarator.
    pub attributes: Vec<Attribute>,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Derived {
    pub kind: DerivedKind,
    /// For a pointer: an attribute such as `unused` stands before its `*`.
    pub has_note: bool,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DerivedKind {
    Pointer(Vec<(Qualifier, Span)>),
    Array {
        size: ArraySize,
        qualifiers: Vec<(Qualifier, Span)>,
        is_static: bool,
    },
    /// `(void)` is one unnamed parameter; `(...)` has none.
    Prototype {
        parameters: Vec<Parameter>,
        variadic: bool,
    },
    /// `()` or `(a, b)`.
    OldStyle(Vec<Ident>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ArraySize {
    Unknown,
    /// `[*]`
    Star,
    Expr(Box<Expr>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub specifiers: Specifiers,
    pub declarator: Declarator,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TypeName {
    /// Only a compound literal's may have a storage class.
    pub specifiers: Specifiers,
    pub declarator: Declarator,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Initializer {
    Expr(Expr),
    List(InitializerList),
}

#[derive(Clone, Debug, PartialEq)]
pub struct InitializerList {
    pub items: Vec<InitializerItem>,
    /// From `{` to `}`.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InitializerItem {
    pub designators: Vec<Designator>,
    pub value: Initializer,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Designator {
    Member(Ident),
    Index(Box<Expr>),
    /// `[low ... high]`
    Range(Box<Expr>, Box<Expr>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// The names of `__label__ a, b;`.
    pub local_labels: Vec<Ident>,
    pub items: Vec<BlockItem>,
    pub open: Span,
    pub close: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BlockItem {
    /// A label directly in a block stands alone, as in C23: `case 1: case 2: f();` is three items.
    Label(Label),
    Declaration(Box<Declaration>),
    StaticAssert(Box<StaticAssert>),
    Statement(Stmt),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub kind: LabelKind,
    /// The name, or the keyword.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LabelKind {
    Named(Name),
    /// `case low:` or `case low ... high:`
    Case(Box<Expr>, Option<Box<Expr>>),
    Default,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stmt {
    pub kind: StmtKind,
    /// The whole statement.
    pub span: Span,
    /// Its first token: the keyword, if it has one.
    pub at: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StmtKind {
    /// `;`, with the attributes of `[[fallthrough]];`.
    Empty(Vec<Attribute>),
    Expr(Box<Expr>),
    Block(Box<Block>),
    /// Labels on the body of an `if`, loop or `switch`: `if (x) a: b: f();`.
    Labeled(Vec<Label>, Box<Stmt>),
    If {
        condition: Box<Expr>,
        then: Box<Stmt>,
        otherwise: Option<Box<Stmt>>,
    },
    Switch {
        value: Box<Expr>,
        body: Box<Stmt>,
    },
    While {
        condition: Box<Expr>,
        body: Box<Stmt>,
    },
    DoWhile {
        body: Box<Stmt>,
        condition: Box<Expr>,
    },
    For(Box<For>),
    Goto(Ident),
    /// `goto *address;`
    ComputedGoto(Box<Expr>),
    Continue,
    Break,
    Return(Option<Box<Expr>>),
    Asm(Box<Asm>),
}

/// `asm volatile ("template" : outputs : inputs : clobbers);`
#[derive(Clone, Debug, PartialEq)]
pub struct Asm {
    pub volatile: bool,
    pub inline: bool,
    /// It has no `:`.
    pub basic: bool,
    pub template: Vec<Literal>,
    pub outputs: Vec<AsmOperand>,
    pub inputs: Vec<AsmOperand>,
    pub clobbers: Vec<Vec<Literal>>,
}

/// `[name] "constraint" (value)`
#[derive(Clone, Debug, PartialEq)]
pub struct AsmOperand {
    pub name: Option<Ident>,
    pub constraint: Vec<Literal>,
    pub value: Expr,
}

#[derive(Clone, Debug, PartialEq)]
pub struct For {
    pub init: ForInit,
    pub condition: Option<Expr>,
    pub step: Option<Expr>,
    pub body: Stmt,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ForInit {
    None,
    Expr(Expr),
    Declaration(Box<Declaration>),
    StaticAssert(Box<StaticAssert>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Expr {
    pub kind: ExprKind,
    /// The whole expression, without any parentheses around it.
    pub span: Span,
    /// The token where GCC reports it: the operator (`[`, `.`, `?`, a cast's `(`), or a call's callee.
    pub at: Span,
    pub parenthesized: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExprKind {
    /// Any identifier, `__func__` and `__builtin_expect` included.
    Name(Name),
    /// A preprocessing number as spelled. It may be malformed: `1.2.3`, `09`, `1foo`.
    Number(Name),
    /// A character constant as spelled, with its prefix and quotes.
    Char(Name),
    /// Adjacent string literals.
    String(Vec<Literal>),
    /// C23's `true` and `false`.
    Bool(bool),
    Nullptr,
    Unary(UnaryOp, Box<Expr>),
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    /// `a = b`, or `a += b` with an operator.
    Assign(Option<BinaryOp>, Box<Expr>, Box<Expr>),
    Comma(Box<Expr>, Box<Expr>),
    /// `then` is absent in `a ?: b`.
    Conditional {
        condition: Box<Expr>,
        then: Option<Box<Expr>>,
        colon: Span,
        otherwise: Box<Expr>,
    },
    Index(Box<Expr>, Box<Expr>),
    Member {
        base: Box<Expr>,
        arrow: bool,
        member: Ident,
    },
    Call(Box<Expr>, Vec<Expr>),
    Cast(Box<TypeName>, Box<Expr>),
    CompoundLiteral(Box<TypeName>, Box<InitializerList>),
    Sizeof(TypeOrExpr),
    /// `_Alignof`, or `__alignof__` when `preferred`; they differ for `double` on i386.
    Alignof {
        operand: TypeOrExpr,
        preferred: bool,
    },
    Generic(TypeOrExpr, Vec<Association>),
    /// `({ ... })`
    Statement(Box<Block>),
    /// `&&label`
    LabelAddress(Ident),
    /// `__builtin_va_arg(list, T)`
    VaArg(Box<Expr>, Box<TypeName>),
    /// `__builtin_offsetof(T, a.b[1])`. The path starts with a member and has no range.
    Offsetof(Box<TypeName>, Vec<Designator>),
    /// `__builtin_types_compatible_p(T, U)`
    TypesCompatible(Box<TypeName>, Box<TypeName>),
}

/// One arm of `_Generic`; `default` has no type.
#[derive(Clone, Debug, PartialEq)]
pub struct Association {
    pub ty: Option<TypeName>,
    pub value: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Plus,
    Minus,
    /// `~`
    Complement,
    /// `!`
    Not,
    Address,
    Deref,
    PreIncrement,
    PreDecrement,
    PostIncrement,
    PostDecrement,
    /// `__real__`
    Real,
    /// `__imag__`
    Imag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Mul,
    Div,
    Rem,
    Add,
    Sub,
    Shl,
    Shr,
    Lt,
    Gt,
    Le,
    Ge,
    Eq,
    Ne,
    BitAnd,
    BitXor,
    BitOr,
    LogicalAnd,
    LogicalOr,
}
