//! Lvalues: the address that an expression designates, and loads and stores through it.

use base::Map;
use ctypes::{RecordId, RecordKind, Type};
use sema::typed::{Conversion, DeclId, ExprId, ExprKind, Storage};

use super::Emitter;
use super::aggregate::Destination;
use super::vector::Lane;
use crate::access::{Link, Selects};
use crate::build::{Address, Volatility};
use crate::ir::{Cast, Gep, Value};
use crate::{BitField, GepFlags, IrType, rules};

#[derive(Clone, Copy)]
pub(super) struct Place {
    /// For a bit-field, that of its unit.
    pub address: Address,
    pub ty: Type,
    pub volatile: bool,
    /// The alignment comes from a declaration, so that it holds even after a cast of the pointer.
    pub declared: bool,
    pub bits: Option<BitField>,
    pub lane: Option<Lane>,
}

impl Place {
    pub fn declared(address: Address, ty: Type) -> Place {
        Place { address, ty, volatile: false, declared: true, bits: None, lane: None }
    }

    pub fn volatility(self) -> Volatility {
        if self.volatile { Volatility::Volatile } else { Volatility::Plain }
    }
}

/// The steps of the function's accesses so far.
#[derive(Default)]
pub(super) struct Steps {
    pub links: Vec<Link>,
    /// The link that an expression's address or pointer value is the result of.
    of_expr: Map<ExprId, usize>,
}

/// One step of an access, for [`Emitter::record_step`].
pub(super) struct Taken {
    pub selects: Selects,
    pub from: Place,
    pub to: Place,
    pub gep: Option<Gep>,
}

impl Emitter<'_> {
    /// A struct that is no lvalue, as in `f().x`, is put in a temporary.
    pub(super) fn place(&mut self, expr: ExprId) -> Place {
        let ty = self.type_of(expr);
        let place = match *self.kind(expr) {
            ExprKind::Deref(pointer) => self.pointee(pointer),
            ExprKind::Member { base, record, index, arrow } => {
                let whole = if arrow { self.pointee(base) } else { self.place(base) };
                self.member(expr, base, whole, record, index)
            }
            ExprKind::Subscript { pointer, index, swapped } => self.subscript(expr, pointer, index, swapped),
            ExprKind::WithBounds { ref bounds, value } => {
                self.evaluate_bounds(bounds);
                self.place(value)
            }
            ExprKind::Half { whole, imaginary } => {
                let whole = self.place(whole);
                self.at(self.span_of(expr), rules::COMPLEX_PART, |this| this.part_place(whole, imaginary.into()))
            }
            _ => Place::declared(self.whole_object(expr), ty),
        };
        Place { ty, volatile: self.types.is_volatile(ty), ..place }
    }

    #[inline(never)]
    fn whole_object(&mut self, expr: ExprId) -> Address {
        self.at(self.span_of(expr), rules::TEMPORARY, |this| match *this.kind(expr) {
            ExprKind::Decl(id) => this.variable(id),
            ExprKind::String(id) => this.string(id, None),
            ExprKind::CompoundLiteral(id) if this.unit.decls[id].is_static() => this.variable(id),
            ExprKind::CompoundLiteral(id) => {
                let decl = &this.unit.decls[id];
                let place = Place::declared(this.temporary(decl.ty, ".compoundliteral"), decl.ty);
                this.by(rules::INITIALIZER, |this| this.initialize(place, decl.init.as_ref()));
                place.address
            }
            ExprKind::Lane { .. } => {
                Address { pointer: this.unsupported("the address of an element of a vector", IrType::PTR), align: 1 }
            }
            _ => {
                let address = this.temporary(this.type_of(expr), "ref.tmp");
                this.aggregate(expr, Some(Destination::fresh(address)));
                address
            }
        })
    }

    fn variable(&mut self, id: DeclId) -> Address {
        let decl = &self.unit.decls[id];
        if let Some(&local) = self.frame.locals.get(&id) {
            return local;
        }
        if matches!(decl.storage, Storage::Automatic | Storage::Register) {
            return Address { pointer: self.unsupported("a variable of another function", IrType::PTR), align: 1 };
        }
        let address = Address { pointer: Value::global(self.symbol(id)), align: self.variable_align(id) };
        match decl.storage {
            Storage::Thread => self.by(rules::THREAD_LOCAL, |this| this.build.thread_local_address(address)),
            _ => address,
        }
    }

    #[inline(never)]
    fn member(&mut self, expr: ExprId, base: ExprId, from: Place, record: RecordId, field: u32) -> Place {
        let (to, gep) =
            self.at(self.span_of(expr), rules::MEMBER, |this| this.select_member(from, record, field as usize));
        let selects = match (to.bits, self.types.records[record].kind) {
            (Some(bits), _) => Selects::BitField { record, field, bits },
            (None, RecordKind::Union) => Selects::UnionMember { record, field },
            (None, RecordKind::Struct) => Selects::Member { record, field },
        };
        self.record_step(expr, base, Taken { selects, from, to, gep });
        to
    }

    /// The member's place, and the `getelementptr` that leads to it if one is needed.
    pub(super) fn select_member(&mut self, whole: Place, record: RecordId, at: usize) -> (Place, Option<Gep>) {
        let field = &self.types.records[record].fields()[at];
        let shape = self.shape(record);
        let source = shape.ty;
        let member = shape.members[at];
        let base = whole.address.pointer;
        let flags = |flags| if base.is_zero() { GepFlags::NONE } else { flags };
        let (gep, name) = match member.index {
            Some(0) if member.bits.is_some() => (None, ""),
            Some(index) => {
                let gep = self.build.part_gep(flags(GepFlags::FORWARD), source, base, index.into());
                (Some(gep), field.name.as_deref().unwrap_or(""))
            }
            None if member.offset == 0 => (None, ""),
            None => {
                let indices = vec![self.build.index(member.offset)];
                (Some(Gep { flags: flags(GepFlags::INBOUNDS), source: IrType::I8, base, indices }), "")
            }
        };
        let pointer = gep.clone().map_or(base, |gep| self.build.gep(gep, name));
        let address = whole.address.moved(pointer, member.offset);
        let volatile = whole.volatile || self.types.is_volatile(field.ty);
        (Place { address, ty: field.ty, volatile, declared: true, bits: member.bits, lane: None }, gep)
    }

    /// Notes that `expr` takes a step from `base`, and joins it to the step that `base` ends with.
    pub(super) fn record_step(&mut self, expr: ExprId, base: ExprId, Taken { selects, from, to, gep }: Taken) {
        let mut inner = base;
        let mut after_load = false;
        let steps = &self.frame.steps;
        while !steps.of_expr.contains_key(&inner) {
            inner = match *self.kind(inner) {
                ExprKind::Deref(operand) | ExprKind::AddressOf(operand) => operand,
                ExprKind::Convert { kind, operand } if !self.types.is_integer(self.type_of(operand)) => {
                    after_load |= kind == Conversion::Load;
                    operand
                }
                _ => break,
            };
        }
        // `s->p++` loads `s->p` itself.
        let modifies = matches!(self.kind(expr), ExprKind::Step { .. } | ExprKind::CompoundAssign { .. });
        let link = Link {
            span: self.span_of(expr),
            selects,
            from: from.ty,
            to: to.ty,
            base: from.address.pointer,
            base_span: self.span_of(base),
            gep,
            result: to.address.pointer,
            parent: steps.of_expr.get(&inner).copied(),
            after_load: after_load || modifies,
        };
        if !modifies {
            self.frame.steps.of_expr.insert(expr, self.frame.steps.links.len());
        }
        self.frame.steps.links.push(link);
    }

    #[inline(never)]
    pub(super) fn load_scalar(&mut self, place: Place) -> Value {
        if let Some(bits) = place.bits {
            return self.by(rules::BIT_FIELD_LOAD, |this| this.load_bit_field(place, bits));
        }
        if let Some(lane) = place.lane {
            return self.load_lane(place, lane);
        }
        if self.types.is_atomic(place.ty) {
            return self.load_atomic(place);
        }
        let in_memory = self.memory_type(place.ty);
        let value = self.by(rules::LOAD, |this| this.build.load_as(in_memory, place.address, place.volatility(), ""));
        self.in_register(value, place.ty)
    }

    /// A `bool` is a byte in memory and a bit in a register.
    pub(super) fn in_register(&mut self, value: Value, ty: Type) -> Value {
        if !self.types.is_bool(ty) {
            return value;
        }
        self.by(rules::BOOL_IN_MEMORY, |this| this.build.cast(Cast::Trunc, value, IrType::I1, "loadedv"))
    }

    pub(super) fn store_scalar(&mut self, value: Value, place: Place) {
        if let Some(bits) = place.bits {
            self.by(rules::BIT_FIELD_STORE, |this| this.store_bit_field(value, place, bits));
            return;
        }
        if let Some(lane) = place.lane {
            return self.store_lane(value, place, lane);
        }
        let in_memory = self.memory_type(place.ty);
        let value = self.by(rules::BOOL_IN_MEMORY, |this| this.build.cast(Cast::ZExt, value, in_memory, "storedv"));
        self.build.store_as(value, place.address, place.volatility());
    }

    /// Stores, and gives the value of the assignment: for a bit-field, what is left of it.
    #[inline(never)]
    pub(super) fn assign_scalar(&mut self, value: Value, place: Place) -> Value {
        if self.types.is_atomic(place.ty) {
            self.store_atomic(value, place);
            return value;
        }
        let Some(bits) = place.bits else {
            self.store_scalar(value, place);
            return value;
        };
        self.by(rules::BIT_FIELD_STORE, |this| {
            let stored = this.store_bit_field(value, place, bits);
            this.stored_bit_field_value(stored, place, bits)
        })
    }
}
