//! Expressions of struct or union type. Their value is never in a register: it is written where it is wanted.

use ctypes::Type;
use sema::typed::{Conversion, ExprId, ExprKind};

use super::Emitter;
use super::place::Place;
use super::scalar::rule_of;
use crate::build::Address;
use crate::{IrType, rules};

#[derive(Clone, Copy)]
pub(super) struct Destination {
    pub place: Place,
    /// The expression may read what it is about to overwrite, as in `s = f(&s)`.
    pub may_overlap: bool,
    pub zeroed: bool,
}

impl Destination {
    /// Memory that nothing else refers to yet.
    pub fn fresh(address: Address) -> Destination {
        Destination { place: Place::declared(address, Type::VOID), may_overlap: false, zeroed: false }
    }
}

impl Emitter<'_> {
    /// With no destination it is evaluated for its effects.
    pub(super) fn aggregate(&mut self, expr: ExprId, to: Option<Destination>) {
        let kind = self.kind(expr);
        let ty = self.type_of(expr);
        self.at(self.span_of(expr), rule_of(kind), |this| match *kind {
            ExprKind::Convert { operand, .. } if !this.types.same_unqualified(ty, this.type_of(operand)) => {
                this.unsupported("a conversion to a struct or union", IrType::VOID);
            }
            ExprKind::Convert { kind: Conversion::Load, operand } if this.types.is_atomic(this.type_of(operand)) => {
                this.load_atomic_aggregate(operand, to)
            }
            ExprKind::Assign { target, value } if this.types.is_atomic(this.type_of(target)) => {
                this.store_atomic_aggregate(target, value, to)
            }
            ExprKind::Atomic(ref call) => this.atomic_aggregate_call(call, to),
            ExprKind::Convert { kind: Conversion::Load, operand } if this.types.is_volatile(this.type_of(operand)) => {
                let to = to.unwrap_or_else(|| Destination::fresh(this.temporary(ty, "agg.tmp.ensured")));
                this.aggregate(operand, Some(to));
            }
            ExprKind::Convert { operand, .. } => this.aggregate(operand, to),
            ExprKind::Assign { target, value } => this.assign_aggregate(target, value, to),
            ExprKind::Comma { lhs, rhs } => {
                this.discard(lhs);
                this.aggregate(rhs, to);
            }
            ExprKind::Conditional { condition, then: Some(then), otherwise } => {
                this.choose_aggregate(condition, [then, otherwise], to)
            }
            ExprKind::Call { callee, ref args } => this.call_for_aggregate(expr, callee, args, to),
            _ => this.read_aggregate(expr, to),
        });
    }

    #[inline(never)]
    fn read_aggregate(&mut self, expr: ExprId, to: Option<Destination>) {
        let ty = self.type_of(expr);
        let from = match *self.kind(expr) {
            ExprKind::Statements(block) => {
                self.statement_expression(block, ty, to);
                return;
            }
            ExprKind::WithBounds { ref bounds, value } => {
                self.evaluate_bounds(bounds);
                return self.aggregate(value, to);
            }
            ExprKind::CompoundLiteral(id)
                if !self.unit.decls[id].is_static() && !to.is_some_and(|to| to.may_overlap) =>
            {
                let to = to.unwrap_or_else(|| Destination::fresh(self.temporary(ty, "agg.tmp.ensured")));
                let init = self.unit.decls[id].init.as_ref();
                return self
                    .by(rules::INITIALIZER, |this| this.initialize_part(Place { ty, ..to.place }, init, to.zeroed));
            }
            ExprKind::VaArg { list } => self.next_argument(list, ty),
            ExprKind::Member { .. } => self.place(expr),
            _ if self.unit.is_lvalue(expr) => self.place(expr),
            _ => {
                self.unsupported("this expression", IrType::VOID);
                return;
            }
        };
        self.copy_aggregate(from, to);
    }

    #[inline(never)]
    pub(super) fn copy_aggregate(&mut self, from: Place, to: Option<Destination>) {
        if let Some(Destination { place, .. }) = to {
            let size = self.size_of(from.ty);
            let volatility = if from.volatile { from.volatility() } else { place.volatility() };
            self.by(rules::AGGREGATE_COPY, |this| this.build.copy(place.address, from.address, size, volatility));
        }
    }

    /// Unlike with scalars, the left side comes first, so that the right can be built in it.
    fn assign_aggregate(&mut self, target: ExprId, value: ExprId, to: Option<Destination>) {
        let place = self.place(target);
        let volatile = place.volatile || self.has_volatile_member(place.ty);
        self.aggregate(
            value,
            Some(Destination { place: Place { volatile, ..place }, may_overlap: true, zeroed: false }),
        );
        self.copy_aggregate(place, to);
    }

    #[inline(never)]
    fn choose_aggregate(&mut self, condition: ExprId, arms: [ExprId; 2], to: Option<Destination>) {
        let blocks = self.branch_to_arms(condition);
        let end = self.build.new_block("cond.end");
        for (block, arm) in blocks.into_iter().zip(arms) {
            self.build.enter(block);
            self.aggregate(arm, to);
            self.build.jump(end);
        }
        self.build.enter(end);
    }

    #[inline(never)]
    fn call_for_aggregate(&mut self, expr: ExprId, callee: ExprId, args: &[ExprId], to: Option<Destination>) {
        if !to.is_some_and(|to| to.may_overlap) {
            self.call(expr, callee, args, to.map(|to| to.place.address));
            return;
        }
        let ty = self.type_of(expr);
        let held = self.temporary(ty, "tmp");
        self.call(expr, callee, args, Some(held));
        self.copy_aggregate(Place::declared(held, ty), to);
    }
}
