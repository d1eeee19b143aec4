//! The statements. Their operands are trees, as in GCC.

use base::{Idx, Origin, Span};
use ctypes::Assembly;
use tree::{BinaryOp, CallFlags, DeclId, Predictor, TreeId};

use crate::SeqId;

/// A statement's identity, which it keeps through every later stage.
pub type StmtId = Idx<Stmt>;

/// The source position that GCC gives a statement for the debugger, as `-fdump-tree-gimple-lineno` shows it.
///
/// Many made-up labels and jumps have none. Passes ask only whether there is one and whether two are equal: at `-O0`
/// that decides which empty blocks survive. What the page links to is the [`Origin`], which every statement has.
pub type Location = Option<Span>;

/// A location together with the scope that it lies in. `lower` gives each statement its scope, location or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locus {
    pub location: Location,
    /// The innermost bind that stood around the statement.
    pub scope: Option<StmtId>,
}

impl Locus {
    /// That of a statement made after `lower` and given no location.
    pub const NOWHERE: Locus = Locus { location: None, scope: None };
}

/// A statement to be [added](crate::Function::add). The function then keeps the three parts in tables of their own, so
/// that a pass which reads only what statements do has a third as much memory to go through.
#[derive(Clone, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub origin: Origin,
    pub location: Location,
}

impl Stmt {
    /// A statement whose location is its origin's span.
    pub fn located(kind: StmtKind, origin: Origin) -> Stmt {
        Stmt { kind, origin, location: Some(origin.span) }
    }

    pub fn unlocated(kind: StmtKind, origin: Origin) -> Stmt {
        Stmt { kind, origin, location: None }
    }
}

#[derive(Clone, Debug)]
pub enum StmtKind {
    /// `rhs` is the whole right side: one operation on values, or a single value, address or object.
    Assign {
        lhs: TreeId,
        rhs: TreeId,
    },
    Call(Box<Call>),
    Cond(Cond),
    Switch(Box<Switch>),
    Label(DeclId),
    Goto(DeclId),
    /// `goto *pointer`
    ComputedGoto(TreeId),
    Return(Option<TreeId>),
    Asm(Box<Asm>),
    /// A hint that this path is unlikely.
    Predict(Predictor),
    Nop,
    /// A scope. `lower` removes it.
    Bind {
        vars: Vec<DeclId>,
        body: SeqId,
    },
    /// `cleanup` runs however `body` is left. `eh` removes it.
    Try {
        body: SeqId,
        cleanup: SeqId,
    },
    /// Lets an exception go on after the clean-up of the region with this number.
    Resx(u32),
    /// One argument for each edge into the block, in their order. It stands before the block's statements.
    Phi {
        result: TreeId,
        args: Vec<TreeId>,
    },
    /// The PHI of `.MEM`. Its result and arguments are [virtual operands](crate::Function::vdef).
    MemoryPhi,
}

/// Inline assembly: the one statement that can write to more than one place.
#[derive(Clone, Debug)]
pub struct Asm {
    /// No output has a `+` any more: what it reads has become an input.
    pub form: Assembly,
    pub outputs: Vec<TreeId>,
    pub inputs: Vec<TreeId>,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub lhs: Option<TreeId>,
    pub callee: Callee,
    pub args: Vec<TreeId>,
    /// The callee builds its result right in `lhs`.
    pub return_slot: bool,
    /// This call cannot throw, whatever its callee's declaration says.
    pub nothrow: bool,
    /// What the optimiser has found in the callee's body.
    pub found: CallFlags,
}

impl Call {
    pub fn new(lhs: Option<TreeId>, callee: Callee, args: Vec<TreeId>) -> Call {
        Call { lhs, callee, args, return_slot: false, nothrow: false, found: CallFlags::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee {
    /// A pointer; for a direct call, the address of a function.
    Tree(TreeId),
    Internal(InternalFn),
}

/// An operation that is written as a call but has no function behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InternalFn {
    VaArg,
    /// Stands for "some `longjmp` happened": every call has an edge to it, and it has one to every `setjmp`.
    AbnormalDispatcher,
    /// `.ADD_OVERFLOW` and its kin.
    Checked(BinaryOp),
    /// The processor's own `sqrt`, `fmod` and `remainder`, which leave `errno` alone.
    Sqrt,
    Fmod,
    Remainder,
}

impl InternalFn {
    pub fn name(self) -> &'static str {
        match self {
            InternalFn::VaArg => "VA_ARG",
            InternalFn::AbnormalDispatcher => "ABNORMAL_DISPATCHER",
            InternalFn::Checked(op) => op.symbol(),
            InternalFn::Sqrt => "SQRT",
            InternalFn::Fmod => "FMOD",
            InternalFn::Remainder => "REMAINDER",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Cond {
    pub op: BinaryOp,
    pub lhs: TreeId,
    pub rhs: TreeId,
    /// Where to go if true, and if false. The `cfg` pass turns them into edges.
    pub labels: Option<[DeclId; 2]>,
}

#[derive(Clone, Debug)]
pub struct Switch {
    pub index: TreeId,
    pub default: DeclId,
    /// In rising order.
    pub cases: Vec<Case>,
}

impl Switch {
    /// Where it goes if its index is `value`.
    pub fn label_for(&self, trees: &tree::Trees, value: ctypes::Int) -> DeclId {
        let order = |bound| trees.int(bound).map(|bound| value.compare(bound));
        let covers = |case: &&Case| {
            order(case.low).is_some_and(|it| it.is_ge())
                && order(case.high.unwrap_or(case.low)).is_some_and(|it| it.is_le())
        };
        self.cases.iter().find(covers).map_or(self.default, |case| case.label)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub low: TreeId,
    pub high: Option<TreeId>,
    pub label: DeclId,
}

impl From<Call> for StmtKind {
    fn from(call: Call) -> StmtKind {
        StmtKind::Call(Box::new(call))
    }
}

impl From<Switch> for StmtKind {
    fn from(switch: Switch) -> StmtKind {
        StmtKind::Switch(Box::new(switch))
    }
}

impl StmtKind {
    /// GCC's `gimple_code`.
    pub fn code(&self) -> &'static str {
        match self {
            StmtKind::Assign { .. } => "GIMPLE_ASSIGN",
            StmtKind::Call(_) => "GIMPLE_CALL",
            StmtKind::Cond(_) => "GIMPLE_COND",
            StmtKind::Switch(_) => "GIMPLE_SWITCH",
            StmtKind::Label(_) => "GIMPLE_LABEL",
            StmtKind::Goto(_) | StmtKind::ComputedGoto(_) => "GIMPLE_GOTO",
            StmtKind::Return(_) => "GIMPLE_RETURN",
            StmtKind::Predict(_) => "GIMPLE_PREDICT",
            StmtKind::Asm(_) => "GIMPLE_ASM",
            StmtKind::Nop => "GIMPLE_NOP",
            StmtKind::Bind { .. } => "GIMPLE_BIND",
            StmtKind::Try { .. } => "GIMPLE_TRY",
            StmtKind::Resx(_) => "GIMPLE_RESX",
            StmtKind::Phi { .. } | StmtKind::MemoryPhi => "GIMPLE_PHI",
        }
    }

    pub fn as_label(&self) -> Option<DeclId> {
        if let StmtKind::Label(label) = *self { Some(label) } else { None }
    }

    pub fn is_phi(&self) -> bool {
        matches!(self, StmtKind::Phi { .. } | StmtKind::MemoryPhi)
    }

    pub fn as_call(&self) -> Option<&Call> {
        if let StmtKind::Call(call) = self { Some(call) } else { None }
    }

    pub fn as_switch(&self) -> Option<&Switch> {
        if let StmtKind::Switch(switch) = self { Some(switch) } else { None }
    }

    /// Whether the statement itself says where control goes next.
    pub fn is_control(&self) -> bool {
        use StmtKind::*;
        matches!(self, Cond(_) | Switch(_) | Goto(_) | ComputedGoto(_) | Return(_) | Resx(_))
    }

    /// All that the statement writes: its left side, or the outputs of an `asm`.
    pub fn outputs(&self) -> &[TreeId] {
        match self {
            StmtKind::Assign { lhs, .. } | StmtKind::Phi { result: lhs, .. } => std::slice::from_ref(lhs),
            StmtKind::Call(call) => call.lhs.as_slice(),
            StmtKind::Asm(asm) => &asm.outputs,
            _ => &[],
        }
    }

    pub fn outputs_mut(&mut self) -> &mut [TreeId] {
        match self {
            StmtKind::Asm(asm) => &mut asm.outputs,
            other => other.lhs_mut().map_or(&mut [], std::slice::from_mut),
        }
    }

    /// The left side of an assignment, a call or a PHI.
    pub fn lhs(&self) -> Option<TreeId> {
        match self {
            StmtKind::Assign { lhs, .. } | StmtKind::Phi { result: lhs, .. } => Some(*lhs),
            StmtKind::Call(call) => call.lhs,
            _ => None,
        }
    }

    pub fn lhs_mut(&mut self) -> Option<&mut TreeId> {
        match self {
            StmtKind::Assign { lhs, .. } | StmtKind::Phi { result: lhs, .. } => Some(lhs),
            StmtKind::Call(call) => call.lhs.as_mut(),
            _ => None,
        }
    }

    /// The sequences inside the statement.
    pub fn nested(&self) -> impl DoubleEndedIterator<Item = SeqId> + use<> {
        let seqs = match *self {
            StmtKind::Bind { body, .. } => [Some(body), None],
            StmtKind::Try { body, cleanup } => [Some(body), Some(cleanup)],
            _ => [None, None],
        };
        seqs.into_iter().flatten()
    }
}

/// Defines a visitor of the operands and one of the jump targets, for `&self` or for `&mut self`.
macro_rules! visitors {
    ($inputs:ident, $targets:ident $(, $mutable:tt)?) => {
        impl StmtKind {
            /// Visits every operand but the outputs, left to right.
            pub fn $inputs(&$($mutable)? self, mut visit: impl FnMut(&$($mutable)? TreeId)) {
                use StmtKind as Kind;
                match self {
                    Kind::Assign { rhs: input, .. } | Kind::ComputedGoto(input) | Kind::Return(Some(input)) => visit(input),
                    Kind::Switch(switch) => visit(&$($mutable)? switch.index),
                    Kind::Call(call) => {
                        let Call { callee, args, .. } = &$($mutable)? **call;
                        if let Callee::Tree(callee) = callee {
                            visit(callee);
                        }
                        args.into_iter().for_each(visit);
                    }
                    Kind::Cond(Cond { lhs, rhs, .. }) => [lhs, rhs].into_iter().for_each(visit),
                    Kind::Phi { args, .. } => args.into_iter().for_each(visit),
                    Kind::Asm(asm) => (&$($mutable)? asm.inputs).into_iter().for_each(visit),
                    Kind::Return(None) | Kind::Label(_) | Kind::Goto(_) | Kind::Predict(_) | Kind::Nop => {}
                    Kind::Bind { .. } | Kind::Try { .. } | Kind::Resx(_) | Kind::MemoryPhi => {}
                }
            }

            /// Visits every label that the statement may jump to. A switch's default comes first.
            pub fn $targets(&$($mutable)? self, mut visit: impl FnMut(&$($mutable)? DeclId)) {
                if let StmtKind::Goto(label) = self {
                    visit(label);
                } else if let StmtKind::Cond(Cond { labels: Some(labels), .. }) = self {
                    labels.into_iter().for_each(visit);
                } else if let StmtKind::Switch(switch) = self {
                    let Switch { default, cases, .. } = &$($mutable)? **switch;
                    visit(default);
                    for Case { label, .. } in cases {
                        visit(label);
                    }
                }
            }
        }
    };
}

visitors!(for_each_input, for_each_target);
visitors!(for_each_input_mut, for_each_target_mut, mut);
