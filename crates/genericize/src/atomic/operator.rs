//! C's operators on an `_Atomic` object.
//!
//! ```text
//! a += n;    =>    __atomic_add_fetch_4 (&a, n, 5);
//! a *= n;    =>    old = __atomic_load_4 (&a, 5);
//!                  do new = old * n; while (!__atomic_compare_exchange_4 (&a, &old, new, 0, 5, 5));
//! ```

use ctypes::{Quals, Type};
use sema::typed::{BinaryOp, Modification, Step};
use tree::{DeclId, Kind, TreeId};

use super::SEQUENTIALLY_CONSISTENT;
use crate::operator::generic_op;
use crate::{Replay, rules};

/// What an update has for its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gives {
    OldValue,
    NewValue,
}

/// `*object op= operand`, where the operand has been put in a temporary.
#[derive(Clone, Copy)]
struct Update {
    op: BinaryOp,
    object: TreeId,
    operand: DeclId,
    /// The node that sets `operand`.
    setting: TreeId,
    gives: Gives,
}

impl Replay<'_> {
    fn strictest_order(&mut self) -> TreeId {
        self.build().number(Type::INT, SEQUENTIALLY_CONSISTENT)
    }

    fn address_of_atomic(&mut self, object: TreeId) -> TreeId {
        let object = self.settle(object);
        self.address(object)
    }

    #[inline(never)]
    pub(crate) fn atomic_value(&mut self, object: TreeId) -> TreeId {
        self.within(self.trees.origin_of(object).by(rules::ATOMIC_READ), |replay| {
            let pointer = replay.address_of_atomic(object);
            replay.loaded_from(pointer).1
        })
    }

    /// A new temporary, and the node that loads `*pointer` into it.
    fn loaded_from(&mut self, pointer: TreeId) -> (DeclId, TreeId) {
        let ty = self.pointee_type(pointer);
        let slot = self.local_variable(None, ty);
        let to = self.address_of_variable(slot);
        let order = self.strictest_order();
        let load = self.load_through(pointer, to, order);
        (slot, self.initialized(slot, load))
    }

    /// A new temporary in memory, and the node that sets it to `value`.
    fn put_aside(&mut self, value: TreeId) -> (DeclId, TreeId) {
        let ty = self.trees.types.unqualified(self.ty(value));
        let slot = self.local_variable(None, ty);
        self.trees[slot].addressable = true;
        (slot, self.initialized(slot, value))
    }

    #[inline(never)]
    pub(crate) fn atomic_assign(&mut self, target: TreeId, value: TreeId) -> TreeId {
        let ty = self.trees.types.unqualified(self.ty(target));
        let value = self.assigned(ty, value);
        self.because(rules::ATOMIC_WRITE, |replay| {
            let slot = replay.local_variable(None, ty);
            let setting = replay.initialized(slot, value);
            let object = replay.address_of_atomic(target);
            let from = replay.address_of_variable(slot);
            let order = replay.strictest_order();
            let store = replay.store_through(object, from, order);
            let mut build = replay.build();
            let effects = build.compound(setting, store);
            let result = build.decl(slot);
            build.compound(effects, result)
        })
    }

    pub(crate) fn atomic_step(&mut self, step: Step, target: TreeId) -> TreeId {
        let op = if step.is_increment() { BinaryOp::Add } else { BinaryOp::Sub };
        let one = self.by(rules::ATOMIC_UPDATE).number(Type::INT, 1);
        self.atomic_update(op, target, one, if step.is_prefix() { Gives::NewValue } else { Gives::OldValue })
    }

    #[inline(never)]
    pub(crate) fn atomic_update(&mut self, op: BinaryOp, target: TreeId, value: TreeId, gives: Gives) -> TreeId {
        let value = self.settle_operand(value);
        let types = &self.trees.types;
        let ty = self.ty(target);
        let is_word = types.is_integer(ty) && !types.is_bool(ty) || types.is_pointer(ty);
        let how = Modification::of(op).filter(|_| is_word && types.is_integer(self.ty(value)));
        self.because(if how.is_some() { rules::ATOMIC_UPDATE } else { rules::ATOMIC_RETRY }, |replay| {
            let target = replay.settle(target);
            let target = replay.stable(target);
            let object = replay.address(target);
            let (operand, setting) = replay.put_aside(value);
            let update = Update { op, object, operand, setting, gives };
            let mut statements = vec![setting];
            let result = match how {
                Some(how) => replay.update_at_once(update, how, &mut statements),
                None => replay.update_by_retrying(update, &mut statements),
            };
            let effects = replay.build().statements(&statements);
            replay.build().compound(effects, result)
        })
    }

    fn update_at_once(&mut self, update: Update, how: Modification, out: &mut Vec<TreeId>) -> TreeId {
        let ty = self.pointee_type(update.object);
        let word = self.atomic_word(ty).expect("an integer or a pointer is as large as some word");
        let mut amount = update.setting;
        if self.trees.types.is_pointer(ty) {
            let stride = self.stride(ty);
            amount = self.build().binary_in(tree::BinaryOp::Mult, Type::LONG, amount, stride);
        } else {
            amount = self.convert(ty, amount);
        }
        let name = match update.gives {
            Gives::OldValue => format!("__atomic_fetch_{}", how.word()),
            Gives::NewValue => format!("__atomic_{}_fetch", how.word()),
        };
        let args = [self.untyped(update.object, Quals::VOLATILE), self.convert(word, amount), self.strictest_order()];
        let call = self.call_builtin(&self.sized_name(&name, word), word, &args);
        let bare = self.trees.types.bare(ty);
        let result = self.convert(bare, call);
        let slot = self.local_variable(None, ty);
        self.trees[slot].addressable = true;
        out.push(self.initialized(slot, result));
        self.build().decl(slot)
    }

    fn update_by_retrying(&mut self, update: Update, out: &mut Vec<TreeId>) -> TreeId {
        let ty = self.pointee_type(update.object);
        let (old, old_value) = self.loaded_from(update.object);
        let new = self.local_variable(None, ty);
        let again = self.new_label(self.origin);
        let done = self.new_label(self.origin);
        let operand = self.build().decl(update.operand);
        let is_floating = self.trees.types.is_float(ty) || self.trees.types.is_float(self.ty(operand));
        let environment = is_floating.then(|| self.because(rules::ATOMIC_FLOATING, Self::floating_environment));
        out.push(old_value);
        out.extend(environment.map(|environment| environment.hold));
        out.push(self.trees.place_label(again));

        let computed = self.arithmetic(generic_op(update.op), old_value, operand);
        let computed = self.assigned(ty, computed);
        out.push(self.initialized(new, computed));

        let pointers = [update.object, self.address_of_variable(old), self.address_of_variable(new)];
        let options = [self.build().number(Type::INT, 0), self.strictest_order(), self.strictest_order()];
        let swapped = self.compare_through(pointers, options);
        let leave = self.trees.unlocated(self.origin).goto(done);
        let nothing = self.trees.unlocated(self.origin).statement(Kind::Empty);
        out.push(self.build().statement(Kind::Cond(swapped, leave, nothing)));
        out.extend(environment.map(|environment| environment.clear));
        out.push(self.build().goto(again));
        out.push(self.trees.place_label(done));
        out.extend(environment.map(|environment| environment.update));
        if update.gives == Gives::OldValue { old_value } else { self.build().decl(new) }
    }
}
