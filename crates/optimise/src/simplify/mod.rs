//! Simplifies one statement, in the light of the statements that define its operands.
//!
//! ```text
//! x_2 = x_1 + 7;          x_2 = x_1 + 7;
//! x_3 = x_2 + -2;    =>   x_3 = x_1 + 5;
//! ```
//!
//! The rules are those that fold GENERIC. [`expression`] puts a tree together for them, and takes their result apart.

mod by_range;
mod expression;
mod late_rules;
mod library;
pub(crate) mod references;

use base::Rule;
use ctypes::Type;
use gimple::{Cond, Function, StmtId, StmtKind, facts};
use passes::simplify::{constant_read, fold_call_in_ssa, in_order};
use tree::{BinaryOp, Kind, SsaId, TreeId, UnaryOp};

pub(crate) use self::late_rules::constant_with_bits;
use crate::body::Body;
use crate::rules;

/// What the simplifier may assume about SSA names.
#[derive(Clone, Copy)]
pub(crate) struct Lookup<'a> {
    /// A constant or another name that it is known to equal.
    pub value: &'a dyn Fn(&Function, SsaId) -> Option<TreeId>,
    /// Whether its definition may be looked at.
    pub follows: &'a dyn Fn(&Function, SsaId) -> bool,
}

impl Lookup<'_> {
    pub const ALL_DEFINITIONS: Lookup<'static> = Lookup { value: &|_, _| None, follows: &|_, _| true };
    pub const NO_DEFINITIONS: Lookup<'static> = Lookup { value: &|_, _| None, follows: &|_, _| false };
    /// The definitions that nothing else uses.
    pub const UNSHARED_DEFINITIONS: Lookup<'static> =
        Lookup { value: &|_, _| None, follows: &|function, name| function.use_count(name) == 1 };
}

impl Body<'_> {
    /// GCC's `fold_stmt`. Says whether the statement has changed; a call may have given way to other statements.
    pub fn fold(&mut self, stmt: StmtId, lookup: Lookup) -> bool {
        let changes = self.function.record.changes.len();
        self.tidy_references(stmt);
        match self.function[stmt] {
            StmtKind::Assign { lhs, rhs } => self.fold_assignment(stmt, lhs, rhs, lookup),
            StmtKind::Cond(cond) => self.fold_condition(stmt, cond, lookup),
            StmtKind::Call(_) => self.fold_call(stmt, lookup),
            _ => {}
        }
        self.function.record.changes.len() > changes
    }

    fn fold_assignment(&mut self, stmt: StmtId, lhs: TreeId, mut rhs: TreeId, lookup: Lookup) {
        if let Kind::Binary(op, first, second) = self.trees.kind(rhs) {
            let (op, left, right) = in_order(self.trees, self.function, op, first, second);
            if left != first {
                rhs = self.trees.with_kind(rhs, Kind::Binary(op, left, right));
                self.set_right_side(stmt, rhs, rules::OPERANDS_ORDERED);
            }
        }
        if self.function.touches_volatile(self.trees, stmt) {
            return;
        }
        let Some(simpler) = self.simplified(rhs, lookup) else { return };
        let why = self.note_simplified(stmt, rhs, simpler);
        let mut simpler = self.spread_before(stmt, simpler, why);
        if !self.function.is_register(self.trees, lhs) && !self.function.is_value(self.trees, simpler) {
            simpler = self.compute_before(stmt, simpler, why);
        }
        self.set_right_side(stmt, simpler, why);
    }

    /// The rule that a simplified tree names.
    fn reason_for(&self, simpler: TreeId) -> Rule {
        Some(self.trees.origin_of(simpler).rule).filter(|&rule| rule != Rule::AS_WRITTEN).unwrap_or(rules::SIMPLIFIED)
    }

    /// Notes that `old` is `new` in `stmt`, and by which rule. Returns that rule.
    pub fn note_simplified(&mut self, stmt: StmtId, old: TreeId, new: TreeId) -> Rule {
        let rule = self.reason_for(new);
        if self.function.is_explained {
            let mut facts = Vec::from(facts![old = old, new = new]);
            if let Some((name, definition)) = self.definition_used(old, new) {
                facts.extend(facts![name = name, definition = definition]);
            }
            self.because(stmt, rules::SIMPLIFIED, facts);
        }
        if rule == rules::SIMPLIFIED { rule } else { self.because(stmt, rule, []) }
    }

    /// An operand of `old` whose own operands have come into play in `new` or have cancelled, with its definition.
    fn definition_used(&self, old: TreeId, new: TreeId) -> Option<(TreeId, TreeId)> {
        let reads = |tree, name| self.trees.contains(tree, |kind| kind == Kind::Ssa(name));
        let mut operands = Vec::new();
        self.trees.for_each_operand(self.trees.kind(old), |operand| operands.push(operand));
        operands.into_iter().find_map(|operand| {
            let mut sources = self.function.names_read_by(self.definition(operand)?);
            let is_used = sources.any(|source| reads(new, source) || reads(old, source));
            let is_gone = !reads(new, self.trees.as_ssa(operand)?);
            Some((operand, self.defined_as(operand).filter(|_| is_used && is_gone)?))
        })
    }

    /// A simpler form of an assignment's right side. It may have operations as operands.
    pub fn simplified(&mut self, rhs: TreeId, lookup: Lookup) -> Option<TreeId> {
        match self.trees.kind(rhs) {
            Kind::Unary(op, operand) if !op.is_reference() || self.function.is_value(self.trees, operand) => {
                self.simplified_operation(rhs, lookup)
            }
            Kind::Binary(BinaryOp::PointerPlus, pointer, bytes)
                if let Some(address) = references::constant_sum(self.trees, pointer, bytes) =>
            {
                Some(address)
            }
            Kind::Binary(..) | Kind::Cond(..) => self.simplified_operation(rhs, lookup),
            Kind::AddressOf(object) => references::pointer_itself(self.trees, rhs, object),
            _ if self.function.is_memory(self.trees, rhs) => constant_read(self.trees, rhs),
            _ => None,
        }
    }

    /// A condition as an expression.
    pub fn comparison(&mut self, stmt: StmtId, cond: Cond) -> TreeId {
        self.trees.at(self.function.origin_of(stmt)).plain_binary(cond.op, Type::BOOL, cond.lhs, cond.rhs)
    }

    fn fold_condition(&mut self, stmt: StmtId, cond: Cond, lookup: Lookup) {
        let (op, lhs, rhs) = in_order(self.trees, self.function, cond.op, cond.lhs, cond.rhs);
        if lhs != cond.lhs {
            self.set_condition(stmt, op, lhs, rhs, rules::OPERANDS_ORDERED);
        }
        let attempt = self.trees.attempt();
        let comparison = self.comparison(stmt, Cond { op, lhs, rhs, ..cond });
        if let Some(simpler) = self.simplified_operation(comparison, lookup)
            && self.test_instead(stmt, simpler)
        {
            self.note_simplified(stmt, comparison, simpler);
        } else {
            self.trees.give_up(attempt);
        }
    }

    /// Lets a condition test `truth`, a simplified tree. Says whether that is any change.
    pub fn test_instead(&mut self, stmt: StmtId, truth: TreeId) -> bool {
        let why = self.reason_for(truth);
        let old = self.condition(stmt).expect("the statement is a condition");
        let mut zero = || self.trees.at(self.function.origin_of(stmt)).int_constant(Type::BOOL, 0);
        let zero = zero();
        let (op, lhs, rhs) = match self.trees.kind(truth) {
            Kind::Binary(op, lhs, rhs) if op.is_comparison() => (op, lhs, rhs),
            Kind::Unary(UnaryOp::BitNot, operand) => (BinaryOp::Eq, operand, zero),
            _ => (BinaryOp::Ne, truth, zero),
        };
        if op == old.op && self.trees.same(lhs, old.lhs) && self.trees.same(rhs, old.rhs) {
            return false;
        }
        let lhs = self.as_value_before(stmt, lhs, why);
        let rhs = self.as_value_before(stmt, rhs, why);
        let (op, lhs, rhs) = in_order(self.trees, self.function, op, lhs, rhs);
        self.set_condition(stmt, op, lhs, rhs, why);
        true
    }

    /// Computes the operands of `tree` that are operations themselves before `stmt`, and returns what is left.
    pub fn spread_before(&mut self, stmt: StmtId, tree: TreeId, why: Rule) -> TreeId {
        let kind = match self.trees.kind(tree) {
            Kind::Unary(op, operand) => Kind::Unary(op, self.as_value_before(stmt, operand, why)),
            Kind::Binary(op, lhs, rhs) => {
                let lhs = self.as_value_before(stmt, lhs, why);
                let rhs = self.as_value_before(stmt, rhs, why);
                let (op, lhs, rhs) = in_order(self.trees, self.function, op, lhs, rhs);
                Kind::Binary(op, lhs, rhs)
            }
            Kind::Cond(test, then, otherwise) => {
                let [test, then, otherwise] = [test, then, otherwise].map(|it| self.as_value_before(stmt, it, why));
                Kind::Cond(test, then, otherwise)
            }
            other => other,
        };
        self.trees.with_kind(tree, kind)
    }

    /// `tree` as a name or a constant, computed before `stmt` if need be.
    pub fn as_value_before(&mut self, stmt: StmtId, tree: TreeId, why: Rule) -> TreeId {
        if self.function.is_value(self.trees, tree) {
            return tree;
        }
        let operation = self.spread_before(stmt, tree, why);
        self.compute_before(stmt, operation, why)
    }

    fn fold_call(&mut self, stmt: StmtId, lookup: Lookup) {
        let Some(args) = self.builtin(stmt).and(self.call(stmt)).map(|call| call.args.clone()) else { return };
        if let Some(value) = self.call_value(stmt, &args) {
            let callee = self.builtin(stmt).unwrap_or_default().to_owned();
            let why = self.because(stmt, rules::CALL_EVALUATED, facts![callee = callee, args = args, value = value]);
            return self.set_right_side(stmt, value, why);
        }
        if self.fold_library_call(stmt, lookup) {
            return;
        }
        let Some((why, new)) = fold_call_in_ssa(self.trees, self.function, stmt) else { return };
        for &new in &new {
            self.function.set_locus(new, self.function.locus(stmt));
        }
        let effect = |stmt| self.function.memory_effect(self.trees, stmt);
        if let Some(&heir) = new.iter().rfind(|&&new| effect(new) == effect(stmt)) {
            self.function.move_memory_operands(stmt, heir);
        }
        self.cursor(stmt).replace(self.function, &new, why);
        for new in new.into_iter().filter(|&new| self.assignment(new).is_some()).collect::<Vec<_>>() {
            self.fold(new, lookup);
        }
    }
}
