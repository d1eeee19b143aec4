//! A function definition: its parameters on the way in, and its result on the way out.

use base::{Map, Origin, Set};
use ctypes::{Edition, Target, Type};
use enumset::{EnumSet, enum_set};
use graph::Graph;
use sema::typed::{self, DeclId, DeclKind, ExprId, StmtId, StmtKind};

use super::Emitter;
use super::aggregate::Destination;
use super::call::Convention;
use super::cleanup::{Cleanups, JumpTarget};
use super::control::Jumps;
use super::place::{Place, Steps};
use super::switch::OpenSwitch;
use super::vla::Lengths;
use crate::access::Trail;
use crate::build::Address;
use crate::convention::Passing;
use crate::ir::{Function, FunctionAttribute, GlobalId, GlobalKind, InstId, Op, Value};
use crate::{IrType, rules};

/// Those of every definition at `-O0`.
const ATTRIBUTES: EnumSet<FunctionAttribute> = enum_set!(
    FunctionAttribute::NoInline | FunctionAttribute::NoUnwind | FunctionAttribute::OptNone | FunctionAttribute::UwTable
);

/// All that is known only while one function is being emitted.
#[derive(Default)]
pub(super) struct Frame {
    pub function: Option<GlobalId>,
    pub locals: Map<DeclId, Address>,
    pub lengths: Lengths,
    pub jumps: Jumps,
    pub switches: Vec<OpenSwitch>,
    pub cleanups: Cleanups,
    pub steps: Steps,
    /// Where a `return` leaves its value.
    pub result: Option<Address>,
    /// The variables that live there, because they are all that is returned.
    pub returned_in_place: Set<DeclId>,
    result_stores: Vec<InstId>,
    exit: Option<JumpTarget>,
}

impl<'a> Emitter<'a> {
    pub(super) fn define_function(&mut self, function: &'a typed::Function) {
        let decl = &self.unit.decls[function.decl];
        let (Some(body), Some(declared)) = (function.body, self.types.signature(decl.ty)) else { return };
        self.build.origin = Origin::new(function.span, rules::FUNCTION);
        let convention = self.defined_convention(function, declared);
        let global = self.symbol(function.decl);
        let faults = self.diagnostics.len();
        self.frame = Frame { function: Some(global), ..Frame::default() };
        self.build.start_body();
        self.frame.exit = Some(self.jump_target("return"));
        self.at(decl.span, rules::RETURN_SLOT, |this| this.make_result_slot(&convention, declared.result));
        if &*decl.name == "main" && declared.result == Type::INT && self.implies_return_zero() {
            self.at(decl.span, rules::RETURN_SLOT, |this| this.store_result(Value::zero(IrType::I32)));
        }
        self.receive_parameters(function, &convention);
        if self.types.record(declared.result).is_some() {
            self.frame.returned_in_place = super::walk::always_returned(self.unit, body, declared.result);
        }
        self.statement(body);
        self.at(function.span.last_byte(), rules::RETURN, |this| {
            this.leave(function.decl, &convention, declared.result)
        });
        self.finish_labels();
        self.finish_cleanups();
        let body = Some(self.build.finish_body());
        let links = std::mem::take(&mut self.frame).steps.links;
        if self.diagnostics.len() == faults {
            let defined = Function { signature: convention.signature, attributes: ATTRIBUTES, body };
            self.set_definition(global, function.decl, GlobalKind::Function(defined));
            self.trails.push(Trail { function: global, links });
        }
    }

    fn implies_return_zero(&self) -> bool {
        self.unit.standard.at_least(Edition::C99) || self.unit.standard.gnu
    }

    fn make_result_slot(&mut self, convention: &Convention, ty: Type) {
        let align = self.preferred_align(ty);
        self.frame.result = match convention.result {
            _ if self.types.is_void(ty) => None,
            Passing::InMemory => {
                let pointer = self.build.param(IrType::PTR);
                self.build.name(pointer, "agg.result");
                Some(Address { pointer, align: self.types.align_of(ty) })
            }
            Passing::Ignored | Passing::Scalar | Passing::Coerced(_) => {
                let ty = self.value_type(ty);
                Some(self.build.alloca(ty, align, "retval"))
            }
        };
    }

    /// Structs are put back together first. Then each scalar is copied to a slot, so that it is like any variable.
    fn receive_parameters(&mut self, function: &'a typed::Function, convention: &Convention) {
        let mut scalars = Vec::new();
        for (&id, &passing) in function.params.iter().zip(&convention.args) {
            self.at(self.unit.decls[id].span, rules::PARAMETER, |this| match passing {
                Passing::Scalar => scalars.push((id, this.receive_scalar(id))),
                _ => {
                    let address = this.receive_aggregate(id, passing);
                    this.frame.locals.insert(id, address);
                }
            });
        }
        if self.types.target() == Target::X86_64Windows {
            scalars.reverse();
        }
        for (id, value) in scalars {
            let decl = &self.unit.decls[id];
            self.at(decl.span, rules::PARAMETER, |this| {
                this.build.name(value, &decl.name);
                let slot = this.variable_slot(id, &format!("{}.addr", decl.name));
                this.store_scalar(
                    value,
                    Place { volatile: this.types.is_volatile(decl.ty), ..Place::declared(slot, decl.ty) },
                );
            });
        }
        self.evaluate_bounds(&function.bounds);
    }

    /// A K&R definition is passed an `int` for a `char`, and narrows it.
    fn receive_scalar(&mut self, id: DeclId) -> Value {
        let passed = self.passed_type(id);
        let ty = self.value_type(passed);
        let value = self.build.param(ty);
        self.convert_named(value, passed, self.unit.decls[id].ty, "")
    }

    pub(super) fn passed_type(&self, param: DeclId) -> Type {
        match self.unit.decls[param].kind {
            DeclKind::Parameter { passed_as, .. } => passed_as,
            _ => self.unit.decls[param].ty,
        }
    }

    fn receive_aggregate(&mut self, id: DeclId, passing: Passing) -> Address {
        let decl = &self.unit.decls[id];
        if passing == Passing::InMemory {
            let pointer = self.build.param(IrType::PTR);
            self.build.name(pointer, &decl.name);
            return Address { pointer, align: self.byval_align(decl.ty) };
        }
        let slot = self.variable_slot(id, &decl.name);
        if let Passing::Coerced(as_type) = passing {
            self.by(rules::COERCION, |this| this.receive_coerced(as_type, slot, decl.ty, &decl.name));
        }
        slot
    }

    fn store_result(&mut self, value: Value) {
        if let Some(slot) = self.frame.result {
            self.build.store(value, slot);
            self.frame.result_stores.extend(self.build.last_inst());
        }
    }

    /// `return x;` stores `x` and jumps to the one block that returns.
    pub(super) fn return_statement(&mut self, value: Option<ExprId>) {
        match (value, self.frame.result) {
            (Some(value), Some(slot)) if self.is_complex(value) => {
                self.store_value_of(value, Place::declared(slot, self.type_of(value)));
            }
            (Some(value), Some(_))
                if self.types.is_scalar(self.type_of(value)) || self.types.is_vector(self.type_of(value)) =>
            {
                let value = self.scalar(value);
                self.store_result(value);
            }
            (Some(value), Some(slot)) => {
                let returned = super::walk::loaded_variable(self.unit, value);
                if !returned.is_some_and(|variable| self.frame.returned_in_place.contains(&variable)) {
                    self.aggregate(value, Some(Destination::fresh(slot)));
                }
            }
            (Some(value), None) => self.discard(value),
            (None, _) => {}
        }
        if let Some(exit) = self.frame.exit {
            self.jump_through_cleanups(exit);
        }
    }

    /// The `return` block exists only where several paths meet in it.
    fn enter_exit_block(&mut self) {
        let Some(exit) = self.frame.exit.map(|exit| exit.block) else { return };
        match self.build.current() {
            Some(current) if self.build.last_inst().is_none() || !self.build.is_used(exit) => {
                self.build.body.redirect(exit, current);
            }
            None if self.build.resume_before_sole_jump(exit) => {}
            _ => self.build.enter_if_used(exit),
        }
    }

    fn leave(&mut self, function: DeclId, convention: &Convention, ty: Type) {
        if let &[jump] = self.frame.exit.map_or(&[][..], |exit| self.build.body.blocks[exit.block].edges_in())
            && !self.build.is_reachable()
        {
            self.build.origin.span = self.build.body[jump].origin.span;
        }
        self.enter_exit_block();
        if self.build.is_reachable() {
            let op = match (convention.result, self.frame.result) {
                _ if self.never_returns(function) => Op::Unreachable,
                (Passing::Scalar, Some(slot)) => {
                    Op::Ret(Some(self.scalar_result(slot, convention.signature.result.ty)))
                }
                (Passing::Coerced(as_type), Some(slot)) => {
                    Op::Ret(Some(self.by(rules::COERCION, |this| this.load_coerced(slot, ty, as_type))))
                }
                _ => Op::Ret(None),
            };
            self.build.push(op, IrType::VOID, "");
        }
        if let Some(slot) = self.frame.result.filter(|_| convention.result != Passing::InMemory) {
            self.build.remove_if_unused(slot.pointer);
        }
    }

    /// A value that is certain to be in the slot is returned directly, and its store is dropped.
    fn scalar_result(&mut self, slot: Address, ty: IrType) -> Value {
        let certain = match self.frame.result_stores[..] {
            [only] => Some(only).filter(|&store| self.is_always_passed(store)),
            [.., last] => self.build.last_inst().filter(|&inst| inst == last),
            [] => None,
        };
        if let Some(store) = certain
            && let Op::Store { value, .. } = self.build.body[store].op
        {
            self.build.remove(store);
            return value;
        }
        self.build.load(ty, slot, "")
    }

    /// Whether a chain of blocks with one predecessor each leads from `inst` to here.
    fn is_always_passed(&self, inst: InstId) -> bool {
        let body = &self.build.body;
        let sole_predecessor =
            |&block: &_| body.predecessors(block).next().filter(|_| body.blocks[block].edges_in().len() == 1);
        let mut chain = std::iter::successors(self.build.current(), sole_predecessor).take(body.order.len());
        chain.any(|block| body[inst].block == Some(block))
    }

    /// `({ ...; x; })` gives its value through a temporary, which outlives the block's variables.
    pub(super) fn statement_expression(&mut self, block: StmtId, ty: Type, destination: Option<Destination>) -> Value {
        self.held_value(block, ty, destination).map_or(Value::NONE, |held| self.load_scalar(held))
    }

    /// Runs the block, and gives that temporary. A struct goes to `destination` instead.
    pub(super) fn held_value(&mut self, block: StmtId, ty: Type, destination: Option<Destination>) -> Option<Place> {
        let StmtKind::Block(typed::Block { stmts, .. }) = &self.unit.stmts[block].kind else { return None };
        let last = stmts.last().filter(|_| !self.types.is_void(ty)).map(|&last| &self.unit.stmts[last].kind);
        let Some(&StmtKind::Expr(value)) = last else {
            self.statement(block);
            return None;
        };
        self.scope(block, |this| {
            this.statements(&stmts[..stmts.len() - 1]);
            this.build.ensure_block();
            if this.types.is_aggregate(ty) {
                this.aggregate(value, destination);
                return None;
            }
            let held = Place::declared(this.temporary(ty, "tmp"), ty);
            this.store_value_of(value, held);
            Some(held)
        })
    }
}
