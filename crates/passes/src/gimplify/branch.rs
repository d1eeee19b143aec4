//! `if` and `?:`, which become a conditional jump and labels.
//!
//! ```text
//! if (a < b) f(); else g();      if (a < b) goto T; else goto F;
//!                                T: f (); goto E;
//!                                F: g ();
//!                                E:
//! ```

use base::{Origin, Rule};
use ctypes::Type;
use gimple::{Cond, StmtKind};
use tree::{BinaryOp, DeclId, DeclKind, Kind, TreeId};

use super::{Gimplifier, rules};
use crate::simplify;

impl Gimplifier<'_> {
    /// An `if` that is the last branch of another, as in an `else if` chain, is the next round of a loop.
    #[inline(never)]
    pub(super) fn if_statement(&mut self, mut tree: TreeId) {
        let depth = self.branch_depth;
        let enclosing = self.enclosing;
        let mut closing_labels = Vec::new();
        while let Kind::Cond(condition, then, otherwise) = self.trees.kind(tree)
            && self.trees.types.is_void(self.trees.ty(tree))
        {
            let condition = self.all_but_last(self.trees.strip_type_nops(condition));
            let test = self.as_bool(condition);
            self.enclosing = self.trees.origin_of(tree).span;
            tree = if self.is_short_circuit(test) {
                self.branch_depth += 1;
                self.split_condition(test, then, otherwise, self.trees.origin_of(tree))
            } else {
                self.all_but_last_branch(tree, test, [then, otherwise], &mut closing_labels)
            };
        }
        self.effect(tree);
        self.branch_depth = depth;
        self.enclosing = enclosing;
        for label in closing_labels.into_iter().rev() {
            self.emit_label(label);
        }
    }

    /// Emits an `if` up to its last branch, and gives that branch. The label that follows it goes to `closing_labels`.
    fn all_but_last_branch(
        &mut self,
        tree: TreeId,
        test: TreeId,
        [then, otherwise]: [TreeId; 2],
        closing_labels: &mut Vec<DeclId>,
    ) -> TreeId {
        let then_jump = self.own_jump(then);
        let else_jump = self.own_jump(otherwise);
        // `else;` has a position in the source; a missing `else` has none.
        let has_else =
            else_jump.is_none() && (self.trees.kind(otherwise) != Kind::Empty || self.trees[otherwise].located);
        let [if_true, if_false] = self.conditional_jump(tree, test, [then_jump, else_jump], has_else);
        self.branch_depth += 1;
        if !has_else {
            closing_labels.extend(else_jump.is_none().then_some(if_false));
            if then_jump.is_some() {
                return self.no_branch;
            }
            self.emit_label(if_true);
            return then;
        }
        if then == self.no_branch {
            closing_labels.push(if_true);
        } else if then_jump.is_none() {
            self.emit_label(if_true);
            self.effect(then);
            closing_labels.extend(self.skip_else(tree));
        }
        self.emit_label(if_false);
        otherwise
    }

    /// The target of a branch that is only a `goto` that the compiler made, as for a loop. The conditional jump can go
    /// straight there. At `-O0` a `goto` or a `break` in the source stays, for the debugger to stop at.
    fn own_jump(&self, branch: TreeId) -> Option<DeclId> {
        self.as_jump(branch).filter(|_| !self.trees[branch].located || self.trees.level.optimises())
    }

    /// The label, if `tree` is a `goto` to one.
    pub(super) fn as_jump(&self, tree: TreeId) -> Option<DeclId> {
        match self.trees.kind(tree) {
            Kind::Goto(target) => self.trees.as_decl(target).filter(|&decl| self.trees[decl].kind == DeclKind::Label),
            Kind::Statements(list) if let [only] = self.trees[list] => self.as_jump(only),
            _ => None,
        }
    }

    /// Emits `if (a < b) goto T; else goto F;`, with new labels where `targets` has none.
    #[inline(never)]
    fn conditional_jump(
        &mut self,
        tree: TreeId,
        test: TreeId,
        targets: [Option<DeclId>; 2],
        has_else: bool,
    ) -> [DeclId; 2] {
        let rhs = self.right_side(test);
        let (op, lhs, rhs) = match self.trees.kind(rhs) {
            Kind::Binary(op, lhs, rhs) if op.is_comparison() => (op, lhs, self.with_rule_of(rhs, test)),
            _ => {
                let truth = self.as_value(rhs);
                let origin = self.trees.origin_of(test);
                let ty = self.trees.ty(truth);
                (BinaryOp::Ne, truth, self.trees.at(origin).int_constant(ty, 0))
            }
        };
        let whole = self.trees.origin_of(tree);
        let rule = if whole.rule == Rule::AS_WRITTEN { rules::CONDITION } else { whole.rule };
        let origin = self.origin(test, rule);
        let label_rules = [rules::THEN_LABEL, if has_else { rules::ELSE_LABEL } else { rules::JOIN_LABEL }];
        let labels = [0, 1].map(|side| targets[side].unwrap_or_else(|| self.new_label(origin.by(label_rules[side]))));
        let cond = Cond { op, lhs, rhs, labels: Some(labels) };
        let cond = simplify::condition(self.trees, self.function, cond, self.trees.origin_of(test));
        self.emit(StmtKind::Cond(cond), origin);
        labels
    }

    /// A jump holds a comparison's operands but not its node. So the `9` of `v <= 9` keeps the fold that made it.
    fn with_rule_of(&mut self, operand: TreeId, comparison: TreeId) -> TreeId {
        let rule = self.trees.origin_of(comparison).rule;
        if rule == Rule::AS_WRITTEN || !self.trees.is_literal(operand) {
            return operand;
        }
        self.trees.with_origin(operand, self.origin(operand, rule))
    }

    /// Emits the jump over the `else` branch if control can get here, and gives its target.
    #[inline(never)]
    fn skip_else(&mut self, tree: TreeId) -> Option<DeclId> {
        let last = *self.out.last()?;
        self.function.may_fall_through(self.trees, last).then(|| {
            let end = self.new_label(self.origin(tree, rules::JOIN_LABEL));
            self.emit_unlocated(StmtKind::Goto(end), self.origin(tree, rules::SKIP_ELSE));
            end
        })
    }

    /// `c ? a : b` is `if (c) iftmp = a; else iftmp = b;`.
    #[inline(never)]
    pub(super) fn conditional_value(&mut self, tree: TreeId) -> TreeId {
        let ty = self.trees.ty(tree);
        if self.trees.types.is_void(ty) {
            self.if_statement(tree);
            return self.no_branch;
        }
        let origin = self.origin(tree, rules::BRANCH_VALUE);
        let variable = self.new_variable(Some("iftmp"), ty, origin);
        let result = self.trees.at(origin).decl(variable);
        let statement = self.as_assignments(result, tree, origin);
        self.if_statement(statement);
        result
    }

    pub(super) fn is_assigned_in_branches(&self, target: TreeId) -> bool {
        self.trees.types.is_aggregate(self.trees.ty(target))
            || self.trees.dialect.assigns_in_branches && self.function.is_register(self.trees, target)
    }

    /// `x = c ? a : b` is `if (c) x = a; else x = b;`.
    #[inline(never)]
    pub(super) fn assign_in_branches(&mut self, target: TreeId, choice: TreeId, origin: Origin) -> TreeId {
        let target = self.place(target);
        let statement = self.as_assignments(target, choice, origin.by(rules::ASSIGNED_IN_BRANCH));
        self.if_statement(statement);
        target
    }

    /// The `if` that assigns the value of `choice` to `target`. A chain `a ? 1 : b ? 2 : 3` becomes `else if`s at once.
    #[inline(never)]
    fn as_assignments(&mut self, target: TreeId, choice: TreeId, origin: Origin) -> TreeId {
        let mut last = choice;
        let mut chain = Vec::new();
        while let Kind::Cond(condition, then, otherwise) = self.trees.kind(last)
            && (last == choice || self.is_assigned_in_branches(target))
        {
            chain.push((last, condition, then));
            last = otherwise;
        }
        let assignment = |this: &mut Self, value: TreeId| {
            if this.trees.types.is_void(this.trees.ty(value)) {
                return value;
            }
            this.trees.at(this.origin(value, origin.rule)).statement(Kind::Assign(target, value))
        };
        let mut statement = assignment(self, last);
        for (link, condition, then) in chain.into_iter().rev() {
            let kind = Kind::Cond(condition, assignment(self, then), statement);
            statement = self.trees.at(self.origin(link, rules::CONDITION)).node(kind, Type::VOID);
        }
        statement
    }
}
