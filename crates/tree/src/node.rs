//! The nodes. They never change once made: a rewrite builds new ones, so every earlier stage stays readable.

use std::marker::PhantomData;
use std::rc::Rc;

use base::Idx;
use ctypes::{Assembly, Int, Real, RecordId, Type};

use crate::{BinaryOp, DeclId, SsaId, StepOp, UnaryOp};

pub type TreeId = Idx<Node>;

/// [`Trees::origin_of`](crate::Trees::origin_of) says where it came from.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub kind: Kind,
    pub ty: Type,
    /// Whether GCC gives the node a source position. At `-O0` that decides which empty blocks survive.
    pub located: bool,
    pub side_effects: bool,
    /// Known once the program is linked: a literal, the address of a static object, or arithmetic on those.
    pub constant: bool,
}

/// A run of items that [`crate::Trees`] holds. Index the `Trees` with it to get the slice.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct List<T> {
    pub(crate) start: u32,
    pub(crate) len: u32,
    pub(crate) item: PhantomData<T>,
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for List<T> {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Read it with `Trees::int`. `overflow` marks the result of signed arithmetic that did not fit.
    Int {
        value: Idx<Int>,
        overflow: bool,
    },
    Real(Idx<Real>),
    /// A complex or vector constant: a literal for each of its components.
    Components(List<TreeId>),
    /// The bytes with their terminator, wide characters in little-endian order. Its type is the array.
    String(Idx<Rc<[u8]>>),
    /// One use of a declaration. Each use is a node of its own, with its own span.
    Decl(DeclId),
    Ssa(SsaId),

    Unary(UnaryOp, TreeId),
    Binary(BinaryOp, TreeId, TreeId),
    /// `c ? a : b`, for each element if `c` is a vector; with type `void`, an `if`. A missing branch is `Empty`.
    Cond(TreeId, TreeId, TreeId),

    AddressOf(TreeId),
    /// `*p`, before gimplification.
    Indirect(TreeId),
    /// `*p` in GIMPLE. `offset` is a constant in bytes, whose pointer type says how the memory is accessed.
    Mem {
        pointer: TreeId,
        offset: TreeId,
    },
    /// `*(pointer + offset + index * scale)`: an address that the machine works out within one instruction. Unlike that
    /// of a `Mem`, the pointer may lie outside the object. It is always a whole reference, never a part of one.
    TargetMem {
        pointer: TreeId,
        offset: TreeId,
        index: Option<TreeId>,
        scale: u8,
    },
    Component(TreeId, FieldRef),
    /// `stride` is the size of a variable-length element, in units of its alignment, once that has been computed.
    ArrayRef {
        array: TreeId,
        index: TreeId,
        stride: Option<TreeId>,
    },
    BitFieldRef {
        object: TreeId,
        width: u32,
        position: u32,
    },

    Assign(TreeId, TreeId),
    /// `++` or `--` on the first operand, by the second: 1, or the size of what a pointer points to.
    Step(StepOp, TreeId, TreeId),
    /// The comma operator.
    Compound(TreeId, TreeId),
    /// Evaluated once, however often this very `TreeId` occurs.
    Save(TreeId),
    /// `callee` is a pointer; for a direct call, the `AddressOf` of a function.
    Call {
        callee: TreeId,
        args: List<TreeId>,
    },
    /// `va_arg`, on the address of the `va_list`.
    VaArg(TreeId),
    /// A braced initialiser. What it leaves out is zero.
    Constructor(List<Element>),
    /// The unnamed variable, whose `initial` is the initialiser.
    CompoundLiteral(DeclId),
    /// A temporary that is set once, however often it occurs: to `body`, or by `body` if that is `void`, as in a
    /// statement expression.
    Target {
        slot: DeclId,
        body: TreeId,
    },
    /// The right side of `x = {CLOBBER(eos)}`, where the variable's storage ends.
    Clobber,

    Empty,
    Statements(List<TreeId>),
    /// A block with the names that it declares: variables, and also labels, types and functions.
    Bind {
        vars: List<DeclId>,
        body: TreeId,
    },
    /// The point where a variable is initialised, or the sizes in a type are computed.
    Declare(DeclId),
    /// To a label's `Decl` node, or to a computed pointer.
    Goto(TreeId),
    Label(DeclId),
    /// `default` has no `low`.
    Case {
        low: Option<TreeId>,
        high: Option<TreeId>,
        label: DeclId,
    },
    /// The node's type is that of the index before promotion.
    Switch {
        index: TreeId,
        body: TreeId,
    },
    /// The operand is an `Assign` to the function's result.
    Return(Option<TreeId>),
    TryFinally(TreeId, TreeId),
    /// Inline assembly. The outputs come first among the operands.
    Asm {
        form: Idx<Assembly>,
        operands: List<TreeId>,
    },
    /// A hint that this path is unlikely.
    Predict(Predictor),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FieldRef {
    pub record: RecordId,
    pub index: u32,
}

/// One value of a `Constructor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Element {
    pub position: Position,
    pub value: TreeId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Field(FieldRef),
    Index(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Predictor {
    Continue,
    Goto,
    EarlyReturn,
}

impl Predictor {
    /// As in "predicted unlikely by `continue` predictor".
    pub fn name(self) -> &'static str {
        match self {
            Predictor::Continue => "continue",
            Predictor::Goto => "goto",
            Predictor::EarlyReturn => "early return (on trees)",
        }
    }
}
