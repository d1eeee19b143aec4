//! Calls. The function comes first, and then the arguments from last to first, as x86 pushes them.

use base::Origin;
use ctypes::Type;
use gimple::{Call, Callee, InternalFn, StmtKind};
use tree::{BinaryOp, Kind, List, TreeId};

use super::Gimplifier;
use crate::simplify;

/// How a call's result gets to its destination.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Delivery {
    Copied,
    /// The callee builds it there: GCC's "return slot optimization".
    InPlace,
}

impl Gimplifier<'_> {
    /// The call with simple operands. It is not emitted until its destination is known.
    #[inline(never)]
    pub(super) fn call(&mut self, tree: TreeId, callee: TreeId, args: List<TreeId>) -> TreeId {
        let mut args = self.trees[args].to_vec();
        self.note_builtin(tree, callee, &mut args);
        let callee = self.value(callee);
        let returns_twice = Call::new(None, Callee::Tree(callee), Vec::new()).flags(self.trees).returns_twice;
        for arg in args.iter_mut().rev() {
            *arg = if self.trees.types.is_aggregate(self.trees.ty(*arg)) {
                self.place(*arg)
            } else if returns_twice {
                self.value_for_second_return(*arg)
            } else {
                self.value(*arg)
            };
        }
        let args = self.trees.list(&args);
        let call = self.trees.with_kind(tree, Kind::Call { callee, args });
        simplify::known_result(self.trees, self.function, &self.out, call).unwrap_or(call)
    }

    #[inline(never)]
    fn note_builtin(&mut self, tree: TreeId, callee: TreeId, args: &mut [TreeId]) {
        let builtin = self.trees.direct_callee(callee).and_then(|function| self.trees[function].builtin.as_deref());
        match (builtin, args) {
            (Some("alloca" | "alloca_with_align"), _) => self.stack_use.alloca = true,
            // The last named parameter is there only to be checked.
            (Some("va_start"), [_, last_named]) => {
                *last_named = self.trees.at(self.trees.origin_of(tree)).int_constant(Type::INT, 0);
            }
            _ => {}
        }
    }

    /// `va_arg (list, T)`, with a simple operand.
    #[inline(never)]
    pub(super) fn next_argument(&mut self, tree: TreeId, list: TreeId) -> TreeId {
        let list = self.value(list);
        self.trees.with_kind(tree, Kind::VaArg(list))
    }

    /// Whether the right side `tree` becomes a call statement.
    pub(super) fn is_call(&self, tree: TreeId) -> bool {
        match self.trees.kind(tree) {
            Kind::Binary(op, ..) => op.is_checked(),
            kind => matches!(kind, Kind::Call { .. } | Kind::VaArg(_)),
        }
    }

    /// Emits `lhs = call`, for a right side that [is a call](Self::is_call).
    #[inline(never)]
    pub(super) fn emit_call(&mut self, lhs: Option<TreeId>, tree: TreeId, delivery: Delivery, origin: Origin) {
        let (callee, args) = match self.trees.kind(tree) {
            Kind::Call { callee, args } => (Callee::Tree(callee), self.trees[args].to_vec()),
            Kind::VaArg(list) => (Callee::Internal(InternalFn::VaArg), self.va_arg_operands(tree, list)),
            Kind::Binary(op, a, b) => {
                let constant_goes_last = op != BinaryOp::SubOverflow && self.trees.int(a).is_some();
                (Callee::Internal(InternalFn::Checked(op)), if constant_goes_last { vec![b, a] } else { vec![a, b] })
            }
            _ => return self.unsupported(tree, "this kind of call"),
        };
        let mut call = Call { return_slot: delivery == Delivery::InPlace, ..Call::new(lhs, callee, args) };
        // `[[fallthrough]]` is there only to quieten a warning.
        if call.builtin(self.trees) == Some(".FALLTHROUGH") {
            return;
        }
        // A function that never returns has no result. An SSA name, though, must have a definition.
        let flags = call.flags(self.trees);
        call.lhs.take_if(|&mut lhs| flags.noreturn && !matches!(self.trees.kind(lhs), Kind::Ssa(_)));
        if self.trees.dialect.folds_builtins
            && let Some(folded) = simplify::builtin_call(self.trees, self.function, &call, origin)
        {
            self.temporaries.extend(folded.temporaries);
            return self.out.extend(folded.stmts);
        }
        self.emit(StmtKind::from(call), origin);
    }

    /// The list, and two null pointers that carry types: the argument's and the list's.
    fn va_arg_operands(&mut self, tree: TreeId, list: TreeId) -> Vec<TreeId> {
        let argument = self.trees.ty(tree);
        let list_type = self.trees.ty(list);
        let mut build = self.trees.at(self.trees.origin_of(tree));
        let argument = build.types.pointer_to(argument);
        vec![list, build.int_constant(argument, 0), build.int_constant(list_type, 0)]
    }
}
