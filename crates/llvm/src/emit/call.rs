//! Calls, and the LLVM signature that a C function gets.

use ctypes::{IntKind, Quals, Target, Type};
use enumset::EnumSet;
use sema::builtins::Flags;
use sema::typed::{self, AttributeArg, Conversion, DeclId, ExprId, ExprKind};

use super::Emitter;
use super::aggregate::Destination;
use super::complex::Pair;
use super::place::Place;
use crate::build::Address;
use crate::convention::{Classifier, Passing, Registers};
use crate::ir::{Attribute, Call, Op, Pointee, Signature, Slot, Value};
use crate::{IrType, rules};

/// How a list of C arguments and a result travel.
pub(super) struct Convention {
    pub result: Passing,
    pub args: Vec<Passing>,
    pub signature: Signature,
    /// For each argument, the position of its first parameter in the signature.
    first_slots: Vec<usize>,
    /// How many of the signature's parameters come before a `...`.
    fixed: usize,
}

#[derive(Clone, Copy)]
enum Argument {
    Scalar(Value),
    Aggregate(Place),
    Complex(Pair, Type),
}

impl Emitter<'_> {
    pub(super) fn classifier(&mut self, ty: Type) -> Classifier<'_> {
        let in_memory = self.memory_type(ty);
        Classifier { types: self.types, ir: &mut self.build.module.types, ty, in_memory }
    }

    /// `named` of the arguments come before the `...`, if there is one.
    fn convention(&mut self, result_type: Type, arg_types: &[Type], named: Option<usize>) -> Convention {
        arg_types.iter().chain([&result_type]).for_each(|&ty| self.check_passed_vectors(ty));
        let result = self.classifier(result_type).result();
        let mut free = Registers::FOR_ARGUMENTS;
        let mut params = Vec::new();
        let result_slot = match result {
            Passing::Scalar => Slot::with(self.value_type(result_type), self.extension(result_type)),
            Passing::Coerced(ty) => Slot::plain(ty),
            Passing::Ignored | Passing::InMemory => Slot::plain(IrType::VOID),
        };
        if result == Passing::InMemory {
            free.integer -= 1;
            let pointee = Some((Pointee::SRet, self.memory_type(result_type)));
            let align = Some(self.types.align_of(result_type));
            params.push(Slot {
                pointee,
                align,
                ..Slot::with(IrType::PTR, Attribute::DeadOnUnwind | Attribute::Writable)
            });
        }
        let mut args = Vec::new();
        let mut fixed = params.len();
        let mut first_slots = Vec::new();
        for (at, &ty) in arg_types.iter().enumerate() {
            let passing = self.classifier(ty).argument_given(&mut free);
            first_slots.push(params.len());
            self.push_slots(&mut params, ty, passing);
            args.push(passing);
            if named.is_none_or(|named| at < named) {
                fixed = params.len();
            }
        }
        Convention {
            result,
            args,
            first_slots,
            fixed,
            signature: Signature { result: result_slot, params, variadic: named.is_some() },
        }
    }

    fn push_slots(&mut self, params: &mut Vec<Slot>, ty: Type, passing: Passing) {
        match passing {
            Passing::Ignored => {}
            Passing::Scalar if self.types.is_atomic(ty) => params.push(Slot::plain(self.value_type(ty))),
            Passing::Scalar => params.push(Slot::with(self.value_type(ty), self.extension(ty) | Attribute::NoUndef)),
            Passing::Coerced(as_type) => {
                // A complex number has no padding, so each bit of it is defined.
                let attributes = if self.types.is_complex(ty) { Attribute::NoUndef.into() } else { EnumSet::empty() };
                match *self.ir().fields(as_type) {
                    [low, high] => params.extend([low, high].map(|half| Slot::with(half, attributes))),
                    _ => params.push(Slot::with(as_type, attributes)),
                }
            }
            Passing::InMemory => {
                let pointee = Some((Pointee::ByVal, self.memory_type(ty)));
                let align = Some(self.byval_align(ty));
                params.push(Slot { pointee, align, ..Slot::with(IrType::PTR, Attribute::NoUndef) });
            }
        }
    }

    /// An integer narrower than `int` is widened on its way, and on RISC-V an `int` too.
    fn extension(&self, ty: Type) -> EnumSet<Attribute> {
        let widens = !matches!(self.types.target(), Target::Aarch64Linux | Target::X86_64Windows);
        match self.types.int_kind(ty).filter(|kind| widens && kind.rank() < IntKind::Int.rank()) {
            Some(_) if self.types.is_signed(ty) => Attribute::SignExt.into(),
            Some(_) => Attribute::ZeroExt.into(),
            None if self.types.target() == Target::Riscv64Linux
                && self.types.is_integer(ty)
                && self.size_of(ty) == 4 =>
            {
                Attribute::SignExt.into()
            }
            None => EnumSet::empty(),
        }
    }

    pub(super) fn byval_align(&self, ty: Type) -> u64 {
        self.types.align_of(ty).max(self.types.abi().pointer)
    }

    pub(super) fn declared_signature(&mut self, id: DeclId, declared: &ctypes::Signature) -> Signature {
        let open = declared.variadic || !declared.prototyped;
        let params = if declared.prototyped { &declared.params[..] } else { &[] };
        let mut signature = self.convention(declared.result, params, open.then_some(params.len())).signature;
        self.note_fresh_result(id, &mut signature);
        signature
    }

    pub(super) fn defined_convention(
        &mut self,
        function: &typed::Function,
        declared: &ctypes::Signature,
    ) -> Convention {
        let types: Vec<_> = function.params.iter().map(|&param| self.passed_type(param)).collect();
        let mut convention = self.convention(declared.result, &types, declared.variadic.then_some(types.len()));
        self.note_fresh_result(function.decl, &mut convention.signature);
        let slots = &mut convention.signature.params;
        if convention.result == Passing::InMemory {
            slots[0].attributes |= Attribute::NoAlias;
        }
        for (at, (&param, &ty)) in function.params.iter().zip(&types).enumerate() {
            if self.types.is_scalar(ty) && !self.types.is_arithmetic(ty) && !self.types.is_atomic(ty) {
                let position = AttributeArg::Int(at as i128 + 1);
                let nonnull = self.unit.decls[function.decl].attributes.written.iter().any(|attribute| {
                    let is_listed = attribute.args.is_empty() || attribute.args.contains(&position);
                    &*attribute.name == "nonnull" && is_listed
                });
                let slot = &mut slots[convention.first_slots[at]];
                if nonnull {
                    slot.attributes |= Attribute::NonNull;
                }
                self.note_promises(&self.unit.decls[param], slot);
            }
        }
        convention
    }

    /// What `restrict` and `a[static 3]` say about a pointer parameter.
    fn note_promises(&self, param: &typed::Decl, slot: &mut Slot) {
        if let typed::DeclKind::Parameter { written, promised: true, .. } = param.kind {
            slot.align = Some(self.types.align_of(written));
            slot.dereferenceable = self.types.size_of(written).filter(|&size| size > 0);
            if slot.dereferenceable.is_none() {
                slot.attributes |= Attribute::NonNull;
            }
        }
        if self.types.quals(param.ty).contains(Quals::RESTRICT) {
            slot.attributes |= Attribute::NoAlias;
        }
    }

    /// What `malloc` returns overlaps nothing else.
    fn note_fresh_result(&self, id: DeclId, signature: &mut Signature) {
        if self.unit.decls[id].attributes.has("malloc") && signature.result.ty == IrType::PTR {
            signature.result.attributes |= Attribute::NoAlias;
        }
    }

    pub(super) fn never_returns(&self, id: DeclId) -> bool {
        let decl = &self.unit.decls[id];
        decl.attributes.noreturn || decl.builtin.is_some_and(|builtin| builtin.is(Flags::NORETURN))
    }

    /// A struct result is written to `room`, or to a temporary if there is none.
    #[inline(never)]
    pub(super) fn call(&mut self, expr: ExprId, callee: ExprId, args: &[ExprId], room: Option<Address>) -> Value {
        let direct = self.unit.direct_callee(callee);
        if let Some(value) = direct.and_then(|id| self.builtin_call(expr, id, args)) {
            return value;
        }
        let pointer = self.scalar(callee);
        let values = self.arguments(args);
        let types: Vec<_> = args.iter().map(|&arg| self.type_of(arg)).collect();
        let declared = self.types.pointee(self.type_of(callee)).and_then(|function| self.types.signature(function));
        let named = match declared {
            Some(declared) if declared.prototyped => declared.variadic.then_some(declared.params.len()),
            // With no prototype, the call is made as if variadic, unless the definition shows that it is not.
            _ if direct.and_then(|id| self.definition_of(id)).is_some_and(|it| it.params.len() == args.len()) => None,
            _ => Some(args.len()),
        };
        let convention = self.convention(self.type_of(expr), &types, named);
        let value = self.make_call((pointer, direct), convention, &values, self.type_of(expr), room);
        // A pointer with the attribute `noreturn` points to a `volatile` function.
        if self.types.pointee(self.type_of(callee)).is_some_and(|function| self.types.is_volatile(function)) {
            self.by(rules::NORETURN, |this| this.end_of_path());
        }
        value
    }

    /// The call that a `cleanup` attribute asks for.
    pub(super) fn call_with_pointer(&mut self, function: DeclId, pointer: Value) {
        let result =
            self.types.signature(self.unit.decls[function].ty).map_or(Type::VOID, |signature| signature.result);
        let callee = Value::global(self.symbol(function));
        let convention = self.convention(result, &[Type::VOID_POINTER], None);
        self.make_call((callee, Some(function)), convention, &[Argument::Scalar(pointer)], result, None);
    }

    /// Calls a function of the compiler's own library with `args`, which all have the type `each`.
    pub(super) fn call_runtime(
        &mut self,
        name: &str,
        args: &[Value],
        each: Type,
        result: Type,
        room: Option<Address>,
    ) -> Value {
        let convention = self.convention(result, &vec![each; args.len()], None);
        let params = convention.signature.params.iter().map(|slot| Slot::plain(slot.ty)).collect();
        let callee = self.runtime_function(name, Signature { params, ..convention.signature });
        let args: Vec<_> = args.iter().copied().map(Argument::Scalar).collect();
        self.make_call((callee, None), convention, &args, result, room)
    }

    /// From left to right, but on Windows from right to left.
    fn arguments(&mut self, args: &[ExprId]) -> Vec<Argument> {
        if self.types.target() != Target::X86_64Windows {
            return args.iter().map(|&arg| self.argument(arg)).collect();
        }
        let mut values: Vec<_> = args.iter().rev().map(|&arg| self.argument(arg)).collect();
        values.reverse();
        values
    }

    /// A struct that is an lvalue is passed from where it is.
    fn argument(&mut self, expr: ExprId) -> Argument {
        let ty = self.type_of(expr);
        match *self.kind(expr) {
            _ if self.types.is_complex(ty) => Argument::Complex(self.complex(expr), ty),
            _ if !self.types.is_aggregate(ty) => Argument::Scalar(self.scalar(expr)),
            ExprKind::Convert { kind: Conversion::Load, operand } if !self.types.is_atomic(self.type_of(operand)) => {
                Argument::Aggregate(self.place(operand))
            }
            _ => {
                let held = self.at(self.span_of(expr), rules::TEMPORARY, |this| this.temporary(ty, "agg.tmp"));
                self.aggregate(expr, Some(Destination::fresh(held)));
                Argument::Aggregate(Place::declared(held, ty))
            }
        }
    }

    #[inline(never)]
    fn make_call(
        &mut self,
        (callee, direct): (Value, Option<DeclId>),
        convention: Convention,
        values: &[Argument],
        ty: Type,
        room: Option<Address>,
    ) -> Value {
        let Convention { result, args: passings, mut signature, fixed, .. } = convention;
        let mut args = Vec::new();
        if result == Passing::InMemory {
            args.push(room.unwrap_or_else(|| self.temporary(ty, "tmp")).pointer);
        }
        for (&value, passing) in values.iter().zip(passings) {
            let place = match value {
                Argument::Scalar(value) => {
                    args.push(value);
                    continue;
                }
                Argument::Aggregate(place) => place,
                Argument::Complex(pair, ty) => self.by(rules::COERCION, |this| {
                    let name = if passing == Passing::InMemory { "byval-temp" } else { "coerce" };
                    let held = Place::declared(this.temporary(ty, name), ty);
                    this.store_complex(pair, held);
                    held
                }),
            };
            match passing {
                Passing::InMemory => args.push(self.aligned_for_byval(place)),
                Passing::Coerced(as_type) => {
                    self.by(rules::COERCION, |this| this.pass_coerced(place, as_type, &mut args))
                }
                Passing::Ignored | Passing::Scalar => {}
            }
        }
        direct.into_iter().for_each(|id| self.note_fresh_result(id, &mut signature));
        let value = self.build.call(Call { callee, signature: Box::new(signature), fixed, args }, "call");
        if direct.is_some_and(|id| self.never_returns(id)) {
            self.by(rules::NORETURN, |this| this.end_of_path());
            return Value::poison(value.ty);
        }
        if matches!(result, Passing::Coerced(_)) && !self.types.is_complex(ty) {
            let room = room.unwrap_or_else(|| self.temporary(ty, "coerce"));
            self.by(rules::COERCION, |this| this.store_coerced(value, room, ty));
        }
        value
    }

    /// Control does not get here. The rest of the expression goes in a block that nothing leads to.
    pub(super) fn end_of_path(&mut self) {
        self.build.terminate(Op::Unreachable);
        self.build.ensure_block();
    }

    /// A variable can simply be given the alignment that `byval` promises. Anything else is copied.
    fn aligned_for_byval(&mut self, place: Place) -> Value {
        let pointer = place.address.pointer;
        let needed = self.byval_align(place.ty);
        if place.address.align >= needed || self.build.raise_alignment(pointer, needed) {
            return pointer;
        }
        let ty = self.memory_type(place.ty);
        let copy = self.by(rules::TEMPORARY, |this| this.build.alloca(ty, needed, "byval-temp"));
        self.copy_aggregate(place, Some(Destination::fresh(copy)));
        copy.pointer
    }
}
