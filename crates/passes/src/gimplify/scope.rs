//! Blocks and their declarations: what happens where a variable is declared, and where its life ends.
//!
//! ```text
//! { int a[2]; ... }      { int a[2]; try { ... } finally { a = {CLOBBER(eos)}; } }
//! ```

use base::Origin;
use gimple::StmtKind;
use gimple::operand::InMemory;
use tree::{DeclId, DeclKind, Kind, List, TreeId};

use super::assign::Store;
use super::{Gimplifier, rules};

/// How the current block makes the stack grow.
#[derive(Clone, Copy, Default)]
pub(super) struct StackUse {
    pub variable_array: bool,
    /// Memory from `alloca` lasts until the function returns, so no block around the call may give it back.
    pub alloca: bool,
}

impl Gimplifier<'_> {
    #[inline(never)]
    pub(super) fn block(&mut self, tree: TreeId, vars: List<DeclId>, body: TreeId) {
        let start = self.out.len();
        let outer = std::mem::take(&mut self.stack_use);
        let enclosing = std::mem::replace(&mut self.enclosing, self.trees.origin_of(tree).span);
        self.effect(body);
        self.enclosing = enclosing;
        let inner = self.stack_use;
        self.stack_use = StackUse { alloca: outer.alloca || inner.alloca, ..outer };
        self.finish_block(tree, vars, start, inner);
    }

    /// Wraps the statements from `start` on in a bind, and in a `try` if anything has to happen on the way out.
    #[inline(never)]
    fn finish_block(&mut self, tree: TreeId, vars: List<DeclId>, start: usize, stack_use: StackUse) {
        let vars = self.trees[vars].to_vec();
        let origin = self.trees.origin_of(tree);
        let closing_brace = Origin::new(origin.span.last_byte(), rules::SCOPE_EXIT);
        let mut body = self.cut(start);
        let restores_stack = stack_use.variable_array && !stack_use.alloca;
        let stack = restores_stack.then(|| self.save_stack(origin));
        let cleanup_start = self.out.len();
        if let Some(stack) = stack.filter(|_| self.trees.dialect.restores_stack_first) {
            self.restore_stack(stack, closing_brace);
        }
        for &var in &vars {
            self.end_life(var, closing_brace);
        }
        if let Some(stack) = stack.filter(|_| !self.trees.dialect.restores_stack_first) {
            self.restore_stack(stack, closing_brace);
        }
        if self.out.len() > cleanup_start {
            let cleanup = self.cut(cleanup_start);
            self.emit_unlocated(StmtKind::Try { body, cleanup }, origin.by(rules::SCOPE_EXIT));
            body = self.cut(start);
        }
        self.emit_for(StmtKind::Bind { vars, body }, tree);
    }

    /// Marks the memory of a variable as free for others.
    fn end_life(&mut self, var: DeclId, closing_brace: Origin) {
        let decl = &self.trees[var];
        let on_stack = matches!(
            self.function.in_memory(self.trees, var),
            Some(InMemory::Aggregate | InMemory::AddressTaken | InMemory::UsedInParts)
        );
        if decl.kind == DeclKind::Variable
            && on_stack
            && decl.value_expr.is_none()
            && !self.trees.types.is_volatile(decl.ty)
        {
            let ty = decl.ty;
            let origin = closing_brace.by(rules::END_OF_LIFE);
            let mut build = self.trees.at(origin);
            let lhs = build.decl(var);
            let rhs = build.node(Kind::Clobber, ty);
            self.emit_unlocated(StmtKind::Assign { lhs, rhs }, origin);
        }
    }

    /// `int x = 1;` is a declaration at the top of the block, and `x = 1;` here.
    #[inline(never)]
    pub(super) fn declare(&mut self, decl: DeclId, tree: TreeId) {
        let kind = self.trees[decl].kind;
        let ty = self.trees[decl].ty;
        let origin = self.trees.origin_of(tree);
        self.compute_sizes(ty, origin);
        if kind != DeclKind::Variable || self.trees[decl].is_global() {
            return;
        }
        if self.trees.types.has_variable_size(ty) {
            self.allocate(decl, origin);
        }
        if let Some(initial) = self.trees[decl].initial.take() {
            let variable = self.trees.at(self.trees[decl].origin).decl(decl);
            self.assign(variable, initial, Store::Initial, origin.by(rules::INITIALIZATION));
        }
    }

    /// The rest of a block after a variable with the `cleanup` attribute.
    #[inline(never)]
    pub(super) fn try_finally(&mut self, tree: TreeId, body: TreeId, cleanup: TreeId) {
        let start = self.out.len();
        let [body, cleanup] = [body, cleanup].map(|part| {
            self.effect(part);
            self.cut(start)
        });
        self.emit_for(StmtKind::Try { body, cleanup }, tree);
    }
}
