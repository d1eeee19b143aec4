//! Expressions that give a value: each operation gets a statement and a temporary of its own.

use base::Rule;
use ctypes::{Int, Type};
use tree::{BinaryOp, DeclId, Kind, TreeId, UnaryOp};

use super::assign::Store;
use super::assign::Value;
use super::{Gimplifier, rules};
use crate::simplify::{division_as_shift, strip_useless_conversions, unsigned_count};

impl Gimplifier<'_> {
    /// Reduces `tree` to a constant or a register.
    pub(super) fn value(&mut self, tree: TreeId) -> TreeId {
        let rhs = self.right_side(tree);
        self.as_value(rhs)
    }

    /// The same for an argument of `setjmp`. The jump back enters after it is computed, so it cannot be an SSA name.
    pub(super) fn value_for_second_return(&mut self, tree: TreeId) -> TreeId {
        let value = self.value(tree);
        match self.trees.kind(value) {
            Kind::Ssa(_) => self.in_variable(value, self.origin(tree, rules::SETJMP_ARGUMENT)),
            _ => value,
        }
    }

    /// A right side as an operand: itself if it is simple enough, or else a temporary that holds it.
    #[inline(never)]
    pub(super) fn as_value(&mut self, rhs: TreeId) -> TreeId {
        if self.function.is_value(self.trees, rhs) {
            return rhs;
        }
        self.in_temporary(rhs, self.origin(rhs, self.reason_for_temporary(rhs)))
    }

    fn reason_for_temporary(&self, rhs: TreeId) -> Rule {
        match self.trees.kind(rhs) {
            Kind::Decl(_) => rules::LOAD_VARIABLE,
            Kind::Mem { .. } | Kind::Component(..) | Kind::ArrayRef { .. } | Kind::BitFieldRef { .. } => {
                rules::LOAD_MEMORY
            }
            Kind::Unary(UnaryOp::Convert | UnaryOp::Float | UnaryOp::FixTrunc, _) => rules::CONVERSION,
            Kind::AddressOf(_) | Kind::Binary(BinaryOp::PointerPlus, ..) => rules::ADDRESS,
            Kind::Call { .. } => rules::CALL_RESULT,
            Kind::VaArg(_) => rules::VA_ARG,
            _ => rules::THREE_ADDRESS,
        }
    }

    /// Reduces `tree` to what one assignment can have on its right: a value, one operation on values, an object or its
    /// address, or a call. That last step is left for the caller to emit.
    pub(super) fn right_side(&mut self, tree: TreeId) -> TreeId {
        let tree = self.normal_form(tree);
        match self.trees.kind(tree) {
            Kind::Int { .. } | Kind::Real(_) | Kind::String(_) | Kind::Decl(_) | Kind::Ssa(_) | Kind::Clobber => tree,
            Kind::Components(_) => tree,
            Kind::Unary(UnaryOp::ViewConvert, operand) => self.reinterpreted(tree, operand),
            Kind::Unary(UnaryOp::RealPart | UnaryOp::ImagPart, _) => self.reference(tree),
            Kind::Cond(condition, then, otherwise) if self.trees.types.is_vector(self.trees.ty(condition)) => {
                self.blend(tree, [condition, then, otherwise])
            }
            Kind::Constructor(elements) if self.trees.types.is_vector(self.trees.ty(tree)) => {
                self.vector(tree, elements)
            }
            Kind::Unary(..) | Kind::Binary(..) => self.operation(tree),
            Kind::Cond(..) => self.conditional_value(tree),
            Kind::AddressOf(object) => self.address(tree, object),
            Kind::Indirect(pointer) => self.dereference(tree, pointer),
            Kind::Mem { pointer, offset } => self.offset_access(tree, pointer, offset),
            Kind::TargetMem { .. } => tree,
            Kind::Component(..) | Kind::ArrayRef { .. } | Kind::BitFieldRef { .. } => self.reference(tree),
            Kind::Assign(target, source) => self.assignment_value(tree, target, source),
            Kind::Step(op, target, amount) => self.step(tree, op, target, amount, Value::Used),
            Kind::Compound(..) => {
                let last = self.all_but_last(tree);
                self.right_side(last)
            }
            Kind::Save(value) => self.evaluate_once(tree, value),
            Kind::Call { callee, args } => self.call(tree, callee, args),
            Kind::VaArg(list) => self.next_argument(tree, list),
            Kind::Constructor(_) => self.constructor_value(tree),
            Kind::CompoundLiteral(decl) => self.compound_literal_value(tree, decl),
            Kind::Target { slot, body } => self.statement_expression(tree, slot, body),

            Kind::Empty | Kind::Statements(_) | Kind::Bind { .. } | Kind::Declare(_) | Kind::TryFinally(..) => {
                self.without_value(tree)
            }
            Kind::Goto(_) | Kind::Label(_) | Kind::Case { .. } | Kind::Switch { .. } => self.without_value(tree),
            Kind::Return(_) | Kind::Predict(_) | Kind::Asm { .. } => self.without_value(tree),
        }
    }

    /// A statement where an expression may stand. Its type is `void`, so nothing reads what this gives.
    fn without_value(&mut self, tree: TreeId) -> TreeId {
        self.effect(tree);
        self.no_branch
    }

    /// `a + b + c + ...` leans to the left, however long it is. So the walk goes down the first operands in a loop, and
    /// emits on its way back up.
    #[inline(never)]
    fn operation(&mut self, root: TreeId) -> TreeId {
        let mut operation = root;
        let mut outer = Vec::new();
        let mut first = loop {
            let Some(operand) = self.first_operand(operation) else { return self.right_side(operation) };
            let operand = self.normal_form(operand);
            if self.first_operand(operand).is_none() {
                break self.value(operand);
            }
            outer.push(std::mem::replace(&mut operation, operand));
        };
        loop {
            let done = self.with_first_operand(operation, first);
            let Some(next) = outer.pop() else { return done };
            operation = next;
            first = self.as_value(done);
        }
    }

    fn first_operand(&self, tree: TreeId) -> Option<TreeId> {
        match self.trees.kind(tree) {
            Kind::Unary(op, _) if op.is_reference() => None,
            Kind::Unary(_, operand) | Kind::Binary(_, operand, _) => Some(operand),
            _ => None,
        }
    }

    /// Finishes an operation whose first operand has become the value `first`.
    fn with_first_operand(&mut self, operation: TreeId, first: TreeId) -> TreeId {
        let kind = match self.trees.kind(operation) {
            Kind::Binary(op, _, second) => Kind::Binary(op, first, self.value(second)),
            Kind::Unary(op, _) => Kind::Unary(op, first),
            other => other,
        };
        self.trees.with_kind(operation, kind)
    }

    /// Rewrites the top of `tree` until it is something that GIMPLE has. Emits nothing.
    #[inline(never)]
    pub(super) fn normal_form(&mut self, mut tree: TreeId) -> TreeId {
        loop {
            tree = strip_useless_conversions(self.trees, tree);
            let rewritten = match self.trees.kind(tree) {
                Kind::Decl(decl) => self.trees[decl].value_expr.map(|object| self.restated(object, tree)),
                Kind::Int { value, overflow: true } => Some(self.without_overflow(tree, self.trees[value])),
                Kind::Indirect(pointer) => self.object_pointed_to(tree, pointer),
                Kind::Binary(BinaryOp::AndIf | BinaryOp::OrIf, ..) => Some(self.one_or_zero(tree)),
                Kind::Binary(BinaryOp::TruncDiv, lhs, rhs) if self.trees.types.is_signed(self.trees.ty(tree)) => {
                    division_as_shift(self.trees, tree, lhs, rhs)
                }
                Kind::Binary(op, lhs, count) if op.is_shift() => self.with_unsigned_count(tree, op, lhs, count),
                _ if self.is_truth_operation(tree) => self.as_bit_operation(tree),
                _ => None,
            };
            match rewritten {
                Some(next) => tree = next,
                None => return tree,
            }
        }
    }

    /// `tree`, as if it were written where `mention` is.
    pub(super) fn restated(&mut self, tree: TreeId, mention: TreeId) -> TreeId {
        self.trees.with_origin(tree, self.trees.origin_of(mention))
    }

    /// The mark on a constant that did not fit is there only for the front end's warnings.
    fn without_overflow(&mut self, tree: TreeId, value: Int) -> TreeId {
        let ty = self.trees.ty(tree);
        self.trees.at(self.trees.origin_of(tree)).constant(ty, value)
    }

    /// `x << n` with a `long n` is `x << (unsigned) n`.
    fn with_unsigned_count(&mut self, tree: TreeId, op: BinaryOp, lhs: TreeId, count: TreeId) -> Option<TreeId> {
        let ty = self.trees.ty(count);
        if self.trees.types.is_vector(self.trees.ty(lhs))
            || [Type::INT, Type::UINT].iter().any(|&usual| self.trees.same_main_variant(ty, usual))
        {
            return None;
        }
        let count = unsigned_count(&mut self.trees.at(self.origin(count, rules::SHIFT_COUNT)), count);
        Some(self.trees.with_kind(tree, Kind::Binary(op, lhs, count)))
    }

    /// The first mention of a `Save` computes it; the later ones find it in a variable.
    #[inline(never)]
    pub(super) fn evaluate_once(&mut self, tree: TreeId, value: TreeId) -> TreeId {
        if let Some(&variable) = self.saved.get(&tree) {
            return variable;
        }
        let rhs = self.right_side(value);
        let variable = self.in_variable(rhs, self.origin(tree, rules::EVALUATED_ONCE));
        self.saved.insert(tree, variable);
        variable
    }

    /// Sets `slot` on its first mention. `({ ...; x; })` ends by assigning `x` to it.
    #[inline(never)]
    fn statement_expression(&mut self, tree: TreeId, slot: DeclId, body: TreeId) -> TreeId {
        if let Some(&variable) = self.slots.get(&slot) {
            return variable;
        }
        self.temporaries.push(slot);
        let origin = self.trees.origin_of(tree);
        let variable = self.trees.at(origin).decl(slot);
        if self.trees.types.is_void(self.trees.ty(body)) {
            self.effect(body);
        } else {
            self.assign(variable, body, Store::Initial, origin);
        }
        self.slots.insert(slot, variable);
        variable
    }
}
