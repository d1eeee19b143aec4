//! Instructions.

use std::fmt;

use base::{Idx, Name, Origin};

use super::{BlockId, Signature, Value};
use crate::IrType;

pub(crate) type InstId = Idx<Inst>;

#[derive(Debug)]
pub(crate) struct Inst {
    pub op: Op,
    pub ty: IrType,
    /// A result with no name is printed with a number.
    pub name: Option<Name>,
    /// `None` for a parameter, and once the instruction has been removed.
    pub block: Option<BlockId>,
    pub origin: Origin,
}

#[derive(Debug)]
pub(crate) enum Op {
    Param,
    Alloca {
        ty: IrType,
        count: Option<Value>,
        align: u64,
    },
    Load {
        from: Value,
        align: u64,
        volatile: bool,
    },
    Store {
        value: Value,
        to: Value,
        align: u64,
        volatile: bool,
    },
    Atomic(AtomicInst),
    Gep(Gep),
    /// `promise` is `nsw`, `nuw`, `exact` or empty.
    Arithmetic {
        op: Arithmetic,
        promise: &'static str,
        lhs: Value,
        rhs: Value,
    },
    FNeg(Value),
    Compare {
        relation: Relation,
        domain: Domain,
        lhs: Value,
        rhs: Value,
    },
    Cast(Cast, Value),
    Select {
        condition: Value,
        then: Value,
        otherwise: Value,
    },
    Phi(Vec<(Value, BlockId)>),
    Call(Call),
    ExtractValue(Value, u32),
    Vector(VectorOp, Vec<Value>),
    VaArg(Value),
    Br(BlockId),
    CondBr {
        condition: Value,
        then: BlockId,
        otherwise: BlockId,
    },
    Switch {
        value: Value,
        default: BlockId,
        cases: Vec<(Value, BlockId)>,
    },
    IndirectBr(Value, Vec<BlockId>),
    Ret(Option<Value>),
    Unreachable,
}

/// An atomic access to memory, or a fence.
#[derive(Debug)]
pub(crate) struct AtomicInst {
    pub kind: AtomicKind,
    /// In the order in which they are printed.
    pub operands: Vec<Value>,
    pub ordering: Ordering,
    pub align: u64,
    pub volatile: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum AtomicKind {
    Load,
    Store,
    /// `atomicrmw`, with the word for its operation.
    Modify(&'static str),
    CompareExchange {
        weak: bool,
        on_failure: Ordering,
    },
    Fence {
        single_thread: bool,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Gep {
    pub flags: GepFlags,
    pub source: IrType,
    pub base: Value,
    pub indices: Vec<Value>,
}

/// What a `getelementptr` promises. It prints with a space after each word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GepFlags {
    pub inbounds: bool,
    pub nuw: bool,
}

impl GepFlags {
    pub const NONE: GepFlags = GepFlags { inbounds: false, nuw: false };
    pub const INBOUNDS: GepFlags = GepFlags { inbounds: true, nuw: false };
    /// In bounds, and never towards lower addresses.
    pub const FORWARD: GepFlags = GepFlags { inbounds: true, nuw: true };
}

impl fmt::Display for GepFlags {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(if self.inbounds { "inbounds " } else { "" })?;
        out.write_str(if self.nuw { "nuw " } else { "" })
    }
}

#[derive(Debug)]
pub(crate) struct Call {
    pub callee: Value,
    /// It has a slot for every argument; `fixed` of them come before the `...`.
    pub signature: Box<Signature>,
    pub fixed: usize,
    pub args: Vec<Value>,
}

/// Declares an enum whose variants are printed as keywords.
macro_rules! keywords {
    ($name:ident { $($variant:ident $keyword:literal)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($variant,)* }

        impl $name {
            pub fn keyword(self) -> &'static str {
                match self { $($name::$variant => $keyword,)* }
            }
        }
    };
}

keywords!(Arithmetic {
    Add "add" Sub "sub" Mul "mul" SDiv "sdiv" UDiv "udiv" SRem "srem" URem "urem"
    Shl "shl" LShr "lshr" AShr "ashr" And "and" Or "or" Xor "xor"
    FAdd "fadd" FSub "fsub" FMul "fmul" FDiv "fdiv"
});

keywords!(Cast {
    Trunc "trunc" ZExt "zext" SExt "sext" FpTrunc "fptrunc" FpExt "fpext"
    FpToSi "fptosi" FpToUi "fptoui" SiToFp "sitofp" UiToFp "uitofp"
    PtrToInt "ptrtoint" IntToPtr "inttoptr" Reinterpret "bitcast"
});

keywords!(VectorOp { Extract "extractelement" Insert "insertelement" Shuffle "shufflevector" });

keywords!(Relation { Eq "eq" Ne "ne" Lt "lt" Le "le" Gt "gt" Ge "ge" Neither "no" });

keywords!(Ordering { Monotonic "monotonic" Acquire "acquire" Release "release" Both "acq_rel" Sequential "seq_cst" });

/// How a comparison reads its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Domain {
    Signed,
    Unsigned,
    /// Floating, and false if either is a NaN.
    Ordered,
    /// Floating, and true if either is a NaN. With [`Relation::Neither`] it is true only then.
    Unordered,
}

/// The one list of each instruction's operands, for shared and mutable references alike.
macro_rules! visit_operands {
    ($op:expr, $iter:ident, $visit:expr) => {{
        let mut visit = $visit;
        match $op {
            Op::Param | Op::Br(_) | Op::Unreachable => {}
            Op::Alloca { count: value, .. } | Op::Ret(value) => value.$iter().for_each(visit),
            Op::Load { from: value, .. }
            | Op::FNeg(value)
            | Op::Cast(_, value)
            | Op::ExtractValue(value, _)
            | Op::VaArg(value)
            | Op::CondBr { condition: value, .. }
            | Op::Switch { value, .. }
            | Op::IndirectBr(value, _) => visit(value),
            Op::Store { value: lhs, to: rhs, .. } | Op::Arithmetic { lhs, rhs, .. } | Op::Compare { lhs, rhs, .. } => {
                [lhs, rhs].into_iter().for_each(visit);
            }
            Op::Select { condition, then, otherwise } => [condition, then, otherwise].into_iter().for_each(visit),
            Op::Gep(Gep { base: first, indices: rest, .. }) | Op::Call(Call { callee: first, args: rest, .. }) => {
                std::iter::once(first).chain(rest).for_each(visit);
            }
            Op::Atomic(AtomicInst { operands, .. }) | Op::Vector(_, operands) => operands.$iter().for_each(visit),
            Op::Phi(incoming) => incoming.$iter().for_each(|(value, _)| visit(value)),
        }
    }};
}

impl Op {
    pub fn is_terminator(&self) -> bool {
        use Op::*;
        matches!(self, Br(_) | CondBr { .. } | Switch { .. } | IndirectBr(..) | Ret(_) | Unreachable)
    }

    pub fn for_each_operand(&self, mut visit: impl FnMut(Value)) {
        visit_operands!(self, iter, |value: &Value| visit(*value));
    }

    pub fn for_each_operand_mut(&mut self, visit: impl FnMut(&mut Value)) {
        visit_operands!(self, iter_mut, visit);
    }

    /// Visits the blocks that a terminator leads to. Other instructions lead nowhere.
    pub fn for_each_target(&mut self, mut visit: impl FnMut(&mut BlockId)) {
        match self {
            Op::Br(target) => visit(target),
            Op::CondBr { then, otherwise, .. } => [otherwise, then].into_iter().for_each(visit),
            Op::Switch { default, cases, .. } => {
                std::iter::once(default).chain(cases.iter_mut().map(|(_, target)| target)).for_each(visit);
            }
            Op::IndirectBr(_, targets) => targets.iter_mut().for_each(visit),
            _ => {}
        }
    }
}
