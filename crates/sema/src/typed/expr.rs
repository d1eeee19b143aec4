//! Typed expressions.

use base::{Idx, Span};
use ctypes::{Int, Real, RecordId, Type, VlaId};

use super::{Atomic, DeclId, LabelId, StmtId};

pub type ExprId = Idx<Expr>;

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    /// An lvalue keeps its qualifiers, and a bit-field has its declared type.
    pub ty: Type,
    /// Parentheses around the expression are left out.
    pub span: Span,
}

/// An operand is a value, already loaded or decayed, unless it is said to be an lvalue.
///
/// A *condition* is any scalar, neither promoted nor compared with zero. `_Generic`, `__builtin_choose_expr` and
/// `__extension__` leave only the operand that they choose.
#[derive(Clone, Debug)]
pub enum ExprKind {
    /// Stands in after a diagnostic. No body or initializer holds one.
    Error,
    /// An integer literal, `true`, `false`, or the answer of `__builtin_types_compatible_p`.
    Int(Int),
    Char(Int),
    Float(Real),
    /// `2.0i`
    Imaginary(Real),
    /// An lvalue of array type.
    String(StringId),
    NullPtr,
    /// A variable, parameter or function, with the type that its name has at this point.
    Decl(DeclId),
    Enumerator {
        decl: DeclId,
        value: Int,
    },
    /// `(T){...}`: an unnamed variable, which is initialised here unless it is static.
    CompoundLiteral(DeclId),
    /// `&&label`
    LabelAddress(LabelId),
    Convert {
        kind: Conversion,
        operand: ExprId,
    },
    /// `&x`, of an lvalue or a function.
    AddressOf(ExprId),
    Deref(ExprId),
    /// `pointer[index]`, or `index[pointer]` if `swapped`. An array has decayed; the index is not promoted.
    Subscript {
        pointer: ExprId,
        index: ExprId,
        swapped: bool,
    },
    /// `base.m`, where `base` is not loaded and need not be an lvalue, or `base->m`.
    ///
    /// A member of an anonymous struct or union is a chain of these with one span.
    Member {
        base: ExprId,
        record: RecordId,
        index: u32,
        arrow: bool,
    },
    /// `__real__ z` or `__imag__ z`. `whole` is not loaded, and this is an lvalue if that is one.
    Half {
        whole: ExprId,
        imaginary: bool,
    },
    /// `__builtin_complex (real, imaginary)`
    MakeComplex {
        real: ExprId,
        imaginary: ExprId,
    },
    /// `vector[index]`. `vector` is not loaded, and this is an lvalue if that is one.
    Lane {
        vector: ExprId,
        index: ExprId,
    },
    /// The operand is promoted; that of `!` is a condition.
    Unary {
        op: UnaryOp,
        operand: ExprId,
    },
    /// Arithmetic or a comparison, on operands of one type. Those of a shift are promoted separately.
    /// In complex arithmetic a real operand stays real. Beside a vector, a number is converted to a vector.
    Binary {
        op: BinaryOp,
        lhs: ExprId,
        rhs: ExprId,
    },
    /// `pointer + index` or `pointer - index`; `index + pointer` if `swapped`. The index is promoted.
    PointerOffset {
        op: BinaryOp,
        pointer: ExprId,
        index: ExprId,
        swapped: bool,
    },
    PointerDifference {
        lhs: ExprId,
        rhs: ExprId,
    },
    /// Both operands are conditions.
    Logical {
        op: LogicalOp,
        lhs: ExprId,
        rhs: ExprId,
    },
    /// The arms have the result's type. With no `then`, as in `a ?: b`, the reader converts the condition's value.
    Conditional {
        condition: ExprId,
        then: Option<ExprId>,
        otherwise: ExprId,
    },
    Comma {
        lhs: ExprId,
        rhs: ExprId,
    },
    /// `target` is an lvalue, and `value` has its type.
    Assign {
        target: ExprId,
        value: ExprId,
    },
    /// `target op= value`. The reader converts the lvalue `target` to `computation`, and the result back.
    ///
    /// `value` has the type `computation`; for a shift or a pointer it is only promoted.
    CompoundAssign {
        op: BinaryOp,
        target: ExprId,
        value: ExprId,
        computation: Type,
    },
    /// `++` or `--` on an lvalue.
    Step {
        step: Step,
        target: ExprId,
    },
    /// `callee` is a pointer to a function. The arguments of a type-generic builtin are not promoted.
    Call {
        callee: ExprId,
        args: Box<[ExprId]>,
    },
    Atomic(Box<Atomic>),
    /// `sizeof`, of a type or of an expression that is not evaluated.
    SizeOf {
        of: Type,
        value: Int,
    },
    /// `sizeof` of a variable-length array. `operand` is an lvalue and is evaluated; a type name has none.
    SizeOfVla {
        of: Type,
        operand: Option<ExprId>,
    },
    AlignOf {
        of: Type,
        value: Int,
    },
    /// `offsetof`. With a variable subscript it is spelled out as `(size_t)&((T *)0)->m[i]` instead.
    OffsetOf {
        of: Type,
        value: Int,
    },
    /// `({ ... })`, which holds a block. Unless the type is `void`, its last statement is the expression that gives
    /// the value.
    Statements(StmtId),
    /// Evaluates the array bounds of a type name, as in `(int (*)[n])p`, and then `value`.
    WithBounds {
        bounds: Box<[VlaId]>,
        value: ExprId,
    },
    /// Here and below a `list` is a pointer: the decayed `va_list` if that is an array, or else its address.
    ///
    /// `last` is the parameter that was named. C23's form does not evaluate it, and has none.
    VaStart {
        list: ExprId,
        last: Option<ExprId>,
    },
    VaArg {
        list: ExprId,
    },
    VaEnd {
        list: ExprId,
    },
    /// Both are lists.
    VaCopy {
        to: ExprId,
        from: ExprId,
    },
}

/// Why a value changes type. Types that differ only in typedef names or qualifiers get no implied conversion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    /// Reads an lvalue.
    Load,
    ArrayDecay,
    FunctionDecay,
    /// The integer promotions.
    Promotion,
    /// The usual arithmetic conversions, after any promotion.
    Arithmetic,
    /// As if by assignment: also in an initializer, a `return`, and an argument that a prototype describes.
    Assignment,
    /// The default promotions of an argument that no prototype describes.
    Argument,
    /// A null pointer constant becomes a pointer.
    NullPointer,
    /// A scalar is assigned to a `bool`.
    ToBool,
    /// An operand of a comparison or of `?:` takes the other's pointer type, or `void`.
    Balance,
    /// `(T)x`, the only one that is written. It stays even if it changes nothing.
    Cast,
}

impl Conversion {
    pub fn is_written(self) -> bool {
        self == Conversion::Cast
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Plus,
    Negate,
    Complement,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Shl,
    Shr,
    And,
    Or,
    Xor,
    Lt,
    Le,
    Gt,
    Ge,
    Eq,
    Ne,
}

impl BinaryOp {
    pub fn is_comparison(self) -> bool {
        use BinaryOp::*;
        matches!(self, Lt | Le | Gt | Ge | Eq | Ne)
    }

    pub fn is_shift(self) -> bool {
        matches!(self, BinaryOp::Shl | BinaryOp::Shr)
    }

    pub fn spelling(self) -> &'static str {
        use BinaryOp::*;
        match self {
            Add => "+",
            Sub => "-",
            Mul => "*",
            Div => "/",
            Rem => "%",
            Shl => "<<",
            Shr => ">>",
            And => "&",
            Or => "|",
            Xor => "^",
            Lt => "<",
            Le => "<=",
            Gt => ">",
            Ge => ">=",
            Eq => "==",
            Ne => "!=",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogicalOp {
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    PreIncrement,
    PreDecrement,
    PostIncrement,
    PostDecrement,
}

impl Step {
    pub fn is_increment(self) -> bool {
        matches!(self, Step::PreIncrement | Step::PostIncrement)
    }

    pub fn is_prefix(self) -> bool {
        matches!(self, Step::PreIncrement | Step::PreDecrement)
    }
}

pub type StringId = Idx<StringLiteral>;

#[derive(Clone, Debug)]
pub struct StringLiteral {
    pub element: Type,
    /// The code units, the final zero included.
    pub units: Vec<u32>,
}

/// A variable array bound.
#[derive(Clone, Debug)]
pub struct Vla {
    /// A value of any integer type. `[*]` has none.
    pub bound: Option<ExprId>,
    pub span: Span,
}
