//! Statements, and expressions whose value nobody wants.

use gimple::StmtKind;
use tree::{DeclKind, Kind, List, TreeId, UnaryOp};

use super::assign::Store;
use super::assign::Value;
use super::call::Delivery;
use super::{Gimplifier, rules};

impl Gimplifier<'_> {
    /// Emits what `tree` does, and drops its value.
    pub(super) fn effect(&mut self, tree: TreeId) {
        let first_new = self.function.stmt_limit();
        match self.trees.kind(tree) {
            Kind::Empty => {}
            Kind::Statements(list) => self.statements(list),
            Kind::Bind { vars, body } => self.block(tree, vars, body),
            Kind::Declare(decl) => self.declare(decl, tree),
            Kind::TryFinally(body, cleanup) => self.try_finally(tree, body, cleanup),
            Kind::Cond(..) if self.trees.types.is_void(self.trees.ty(tree)) => self.if_statement(tree),
            Kind::Switch { index, body } => self.switch(tree, index, body),
            Kind::Case { low, high, label } => self.case(tree, low, high, label),
            Kind::Label(_) | Kind::Predict(_) => self.marker(tree),
            Kind::Goto(target) => self.goto(tree, target),
            Kind::Asm { form, operands } => self.asm(tree, form, operands),
            Kind::Return(value) => self.return_statement(tree, value),
            Kind::Assign(target, source) => self.assignment(tree, target, source),
            Kind::Step(op, target, amount) => _ = self.step(tree, op, target, amount, Value::Ignored),
            Kind::Save(value) => _ = self.evaluate_once(tree, value),
            Kind::Compound(..) => {
                let last = self.all_but_last(tree);
                self.effect(last);
            }
            _ => self.discard(tree),
        }
        let made = first_new..self.function.stmt_limit();
        self.function.lineage.note_gimplified(tree, made);
    }

    fn statements(&mut self, list: List<TreeId>) {
        for at in 0..self.trees[list].len() {
            self.effect(self.trees[list][at]);
        }
    }

    /// Emits `a` and `b` of `a, b, c`, and gives `c`.
    pub(super) fn all_but_last(&mut self, tree: TreeId) -> TreeId {
        let mut next = tree;
        let mut later = Vec::new();
        loop {
            while let Kind::Compound(first, second) = self.trees.kind(next) {
                later.push(second);
                next = first;
            }
            let Some(following) = later.pop() else { return next };
            self.effect(next);
            next = following;
        }
    }

    /// A label or a branch prediction, which GIMPLE takes over as it is.
    #[inline(never)]
    fn marker(&mut self, tree: TreeId) {
        if let Kind::Label(label) = self.trees.kind(tree) {
            self.emit_for(StmtKind::Label(label), tree);
        } else if let Kind::Predict(predictor) = self.trees.kind(tree) {
            // The hint for a `goto` stands where its jump does; that for a `continue`, at what encloses it.
            let origin = self.trees.origin_of(tree);
            let location = Some(if predictor == tree::Predictor::Goto { origin.span } else { self.enclosing });
            self.out.push(
                self.function.add(self.trees, gimple::Stmt { kind: StmtKind::Predict(predictor), origin, location }),
            );
        }
    }

    #[inline(never)]
    fn goto(&mut self, tree: TreeId, target: TreeId) {
        let kind = match self.trees.as_decl(target) {
            Some(label) if self.trees[label].kind == DeclKind::Label => StmtKind::Goto(label),
            _ => StmtKind::ComputedGoto(self.value(target)),
        };
        self.emit_for(kind, tree);
    }

    /// `f(x) + 1;` calls `f`, and adds nothing. Only calls and reads of volatile objects have to happen.
    #[inline(never)]
    fn discard(&mut self, tree: TreeId) {
        let tree = self.normal_form(tree);
        match self.trees.kind(tree) {
            Kind::Unary(UnaryOp::Convert, operand) => return self.effect(operand),
            Kind::Assign(..) | Kind::Step(..) | Kind::Compound(..) => return self.effect(tree),
            Kind::Cond(..) if self.trees.types.is_void(self.trees.ty(tree)) => return self.effect(tree),
            _ => {}
        }
        let rest = self.right_side(tree);
        let ty = self.trees.ty(rest);
        if self.is_call(rest) {
            self.emit_call(None, rest, Delivery::Copied, self.trees.origin_of(rest));
        } else if self.trees.types.is_volatile(ty)
            && self.function.is_memory(self.trees, rest)
            && self.fits_a_register(ty)
        {
            let ty = self.trees.types.bare(ty);
            let origin = self.origin(rest, rules::VOLATILE_READ);
            let variable = self.new_variable(Some("vol"), ty, origin);
            let temporary = self.trees.at(origin).decl(variable);
            self.store(temporary, rest, Store::Initial, origin);
        }
    }

    fn fits_a_register(&self, ty: ctypes::Type) -> bool {
        self.trees.types.size_of(ty).is_some_and(|size| size.is_power_of_two() && size <= 16)
    }
}
