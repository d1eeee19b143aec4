//! Assignments, and the `++` and `--` that become them.

use base::Origin;
use ctypes::Type;
use tree::{BinaryOp, Kind, StepOp, TreeId, UnaryOp};

use super::call::Delivery;
use super::{Gimplifier, rules};
use crate::simplify::strip_useless_conversions;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Store {
    /// The object's first value: computing it cannot involve the object.
    Initial,
    Overwrite,
    /// An overwrite whose result is used, as in `x = y = 0`.
    Chained,
}

/// What becomes of an expression's value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    Used,
    Ignored,
}

impl Gimplifier<'_> {
    pub(super) fn assignment(&mut self, tree: TreeId, target: TreeId, source: TreeId) {
        self.assign(target, source, Store::Overwrite, self.assignment_origin(tree));
    }

    fn assignment_origin(&self, tree: TreeId) -> Origin {
        let origin = self.trees.origin_of(tree);
        match self.trees.kind(tree) {
            Kind::Assign(_, source) if matches!(self.trees.kind(source), Kind::Assign(..)) => {
                origin.by(rules::CHAINED_ASSIGNMENT)
            }
            _ => origin,
        }
    }

    /// In `a = b = c = 0` the innermost assignment comes first. The walk down to it is a loop.
    #[inline(never)]
    pub(super) fn assignment_value(&mut self, tree: TreeId, target: TreeId, mut source: TreeId) -> TreeId {
        let mut chain = vec![(tree, target)];
        while let Kind::Assign(target, inner) = self.trees.kind(source) {
            chain.push((source, target));
            source = inner;
        }
        let assign = |source, (tree, target)| self.assign(target, source, Store::Chained, self.assignment_origin(tree));
        chain.into_iter().rev().fold(source, assign)
    }

    /// Emits `target = source`, and gives something from which the assigned value can be read.
    pub(super) fn assign(&mut self, target: TreeId, source: TreeId, store: Store, origin: Origin) -> TreeId {
        let mut source = source;
        if self.trees.types.is_pointer(self.trees.ty(target)) {
            source = strip_useless_conversions(self.trees, source);
        }
        source = self.all_but_last(source);
        if let Kind::Indirect(pointer) = self.trees.kind(source) {
            source = self.copied_object(source, pointer).unwrap_or(source);
        }
        match self.trees.kind(source) {
            Kind::Cond(condition, ..)
                if !self.trees.types.is_vector(self.trees.ty(condition)) && self.is_assigned_in_branches(target) =>
            {
                self.assign_in_branches(target, source, origin)
            }
            Kind::Constructor(_) if !self.trees.types.is_vector(self.trees.ty(source)) => {
                self.initialize(target, source, store, origin).object
            }
            Kind::CompoundLiteral(decl) if self.is_plain_literal(decl) => {
                self.assign_literal(target, decl, store, origin)
            }
            _ => {
                let rhs = self.right_side(source);
                let lhs = self.place(target);
                match self.known_contents(lhs, rhs) {
                    Some(constructor) => self.initialize(lhs, constructor, store, origin).object,
                    None => self.store(lhs, rhs, store, origin),
                }
            }
        }
    }

    /// Emits `lhs = rhs` for an object and a right side. One statement may compute, or write to memory, but not both.
    #[inline(never)]
    pub(super) fn store(&mut self, lhs: TreeId, mut rhs: TreeId, store: Store, origin: Origin) -> TreeId {
        let ty = self.trees.ty(lhs);
        if self.trees.types.is_aggregate(ty) {
            if self.is_empty_type(ty) && !self.is_call(rhs) {
                return lhs;
            }
        } else if !self.function.is_register(self.trees, lhs) && !self.function.is_value(self.trees, rhs) {
            rhs = self.in_temporary(rhs, self.origin(rhs, rules::VALUE_BEFORE_STORE));
        }
        let mut result = lhs;
        if store == Store::Chained && self.trees.types.is_volatile(ty) {
            rhs = self.in_temporary(rhs, origin.by(rules::VOLATILE_ASSIGNMENT));
            result = rhs;
        }
        if self.is_call(rhs) {
            let return_slot = self.is_return_slot(lhs, rhs, store);
            let lhs = Some(lhs).filter(|_| !self.is_empty_type(ty));
            let delivery = if return_slot { Delivery::InPlace } else { Delivery::Copied };
            self.emit_call(lhs, rhs, delivery, origin);
        } else {
            self.emit_assignment(lhs, rhs, origin);
        }
        result
    }

    /// Whether the type holds no data, as `struct {}` does.
    pub(super) fn is_empty_type(&self, ty: Type) -> bool {
        self.trees.types.is_aggregate(ty) && self.trees.types.size_of(ty) == Some(0)
    }

    /// `++x` is `x = x + 1`. So is `x++`, after a copy of `x` has been put aside if its value is used.
    #[inline(never)]
    pub(super) fn step(&mut self, tree: TreeId, op: StepOp, target: TreeId, amount: TreeId, value: Value) -> TreeId {
        let ty = self.trees.ty(tree);
        // GCC treats a `char` or a `short` by a route of its own, which always keeps the old value.
        let needs_value = value == Value::Used || self.is_narrow(ty);
        let keeps_old = op.is_postfix() && needs_value;
        let object = self.place(target);
        let mut old = self.as_value(object);
        let amount = self.value(amount);
        if keeps_old {
            old = self.in_temporary(old, self.origin(tree, rules::OLD_VALUE));
        }
        let origin = self.origin(tree, rules::STEP);
        let new = self.stepped(op, ty, old, amount, origin);
        let store = if needs_value && !keeps_old { Store::Chained } else { Store::Overwrite };
        let result = self.assign(object, new, store, origin);
        if keeps_old { old } else { result }
    }

    fn is_narrow(&self, ty: Type) -> bool {
        self.trees.types.is_integer(ty) && self.trees.format(ty).bits < self.trees.format(Type::INT).bits
    }

    /// `old + amount` or `old - amount`. A narrow type may wrap around, so it is stepped as unsigned.
    fn stepped(&mut self, op: StepOp, ty: Type, old: TreeId, amount: TreeId, origin: Origin) -> TreeId {
        let narrow = self.is_narrow(ty);
        let mut build = self.trees.at(origin);
        if build.types.is_pointer(ty) {
            let mut bytes = build.convert(Type::SIZETYPE, amount);
            if !op.is_increment() {
                bytes = build.unary(UnaryOp::Negate, Type::SIZETYPE, bytes);
            }
            return build.binary(BinaryOp::PointerPlus, ty, old, bytes);
        }
        let working = if narrow && build.overflow_is_undefined(ty) { build.with_sign(ty, false) } else { ty };
        let old = build.convert(working, old);
        let amount = build.convert(working, amount);
        let new = build.binary(if op.is_increment() { BinaryOp::Plus } else { BinaryOp::Minus }, working, old, amount);
        build.convert(ty, new)
    }
}
