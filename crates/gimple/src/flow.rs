//! Where control can go from a statement, judged without a graph.

use tree::{CallFlags, DeclId, Trees};

use crate::{Call, Callee, Function, InternalFn, SeqId, StmtId, StmtKind};

impl Call {
    /// GCC's `gimple_call_fndecl`: the function, unless the call is indirect or internal.
    pub fn function(&self, trees: &Trees) -> Option<DeclId> {
        match self.callee {
            Callee::Tree(callee) => trees.direct_callee(callee),
            Callee::Internal(_) => None,
        }
    }

    /// The name, without `__builtin_`, of the function that GCC knows this to be.
    pub fn builtin<'a>(&self, trees: &'a Trees) -> Option<&'a str> {
        trees[self.function(trees)?].builtin.as_deref()
    }

    pub fn flags(&self, trees: &Trees) -> CallFlags {
        let none = CallFlags::default();
        let flags = match self.callee {
            Callee::Tree(callee) => trees.call_flags(callee),
            Callee::Internal(InternalFn::AbnormalDispatcher) => CallFlags { noreturn: true, nothrow: true, ..none },
            Callee::Internal(InternalFn::Checked(_) | InternalFn::Sqrt | InternalFn::Fmod | InternalFn::Remainder) => {
                CallFlags { is_const: true, leaf: true, nothrow: true, ..none }
            }
            Callee::Internal(_) => CallFlags { leaf: true, nothrow: true, ..none },
        };
        CallFlags {
            nothrow: flags.nothrow || self.nothrow,
            is_const: flags.is_const || self.found.is_const,
            pure: flags.pure || self.found.pure,
            may_loop: self.found.may_loop && !flags.is_const && !flags.pure,
            noreturn: flags.noreturn || self.found.noreturn,
            ..flags
        }
    }
}

impl Function {
    /// Whether control may pass from the statement to the one after it. When in doubt, it may.
    pub fn may_fall_through(&self, trees: &Trees, mut stmt: StmtId) -> bool {
        loop {
            let body = match &self[stmt] {
                StmtKind::Call(call) => return !call.flags(trees).noreturn,
                StmtKind::Try { cleanup, .. } if !self.seq_may_fall_through(trees, *cleanup) => return false,
                StmtKind::Bind { body, .. } | StmtKind::Try { body, .. } => *body,
                kind => return !kind.is_control(),
            };
            let Some(last) = self.last(body) else { return true };
            stmt = last;
        }
    }

    /// Whether no statement can follow this one in its block.
    pub fn ends_block(&self, trees: &Trees, stmt: StmtId) -> bool {
        !self.may_fall_through(trees, stmt) || self.landing_pads.contains_key(&stmt) || self.may_longjmp(trees, stmt)
    }

    /// Whether control may come out of this call at one of the function's `setjmp`s.
    pub fn may_longjmp(&self, trees: &Trees, stmt: StmtId) -> bool {
        let flags = self[stmt].as_call().filter(|_| self.calls_setjmp).map(|call| call.flags(trees));
        flags.is_some_and(|flags| !flags.leaf && (flags.noreturn || !(flags.is_const || flags.pure)))
    }

    /// Whether control may run off the end of the sequence. Only its last statement is asked.
    pub fn seq_may_fall_through(&self, trees: &Trees, seq: SeqId) -> bool {
        self.last(seq).is_none_or(|last| self.may_fall_through(trees, last))
    }
}
