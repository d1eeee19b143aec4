//! Initializers that run: one store for each element or member, and zeros for what is left out.

use ctypes::{RecordId, RecordKind, Type, TypeKind};
use sema::typed::{Constant, ExprId, ExprKind, Init, InitList};

use super::Emitter;
use super::aggregate::Destination;
use super::constant::Sources;
use super::place::Place;
use crate::build::{Address, Volatility};
use crate::ir::{Domain, Op, Relation, Value};
use crate::{GepFlags, IrType, rules};

/// An object of up to this many bytes is never cleared or copied as a whole.
const SMALL: u64 = 16;
/// From this many elements on, a gap in an array is cleared as a whole, and its elements get no addresses.
const HUGE_GAP: u64 = 256;

impl<'a> Emitter<'a> {
    /// `None` is zero.
    pub(super) fn initialize(&mut self, place: Place, init: Option<&'a Init>) {
        let zeroed = false;
        self.initialize_part(place, init, zeroed);
    }

    /// `zeroed` says that the memory has been cleared already, with the whole that it is a part of.
    pub(super) fn initialize_part(&mut self, place: Place, init: Option<&'a Init>, zeroed: bool) {
        match init {
            _ if zeroed && init.is_none_or(|init| self.is_plain_zero(init)) => {}
            Some(&Init::Value(expr)) if self.types.is_aggregate(place.ty) => {
                self.aggregate(expr, Some(Destination { place, may_overlap: false, zeroed }));
            }

            Some(Init::List(list)) if self.types.is_vector(place.ty) => {
                let value = self.vector_of(list, place.ty);
                self.store_scalar(value, place);
            }
            Some(&Init::Value(expr)) => self.store_value_of(expr, place),
            Some(&Init::String(expr)) => self.initialize_with_string(place, expr),
            Some(Init::List(list)) if self.types.is_aggregate(place.ty) => {
                self.initialize_with_list(place, list, zeroed)
            }
            _ if self.types.is_aggregate(place.ty) || self.types.is_complex(place.ty) => {
                self.clear_bytes(place.address, self.size_of(place.ty), place.volatility())
            }
            _ => {
                let zero = Value::zero(self.value_type(place.ty));
                self.store_scalar(zero, place);
            }
        }
    }

    /// For any type but an array, a struct or a union.
    pub(super) fn store_value_of(&mut self, expr: ExprId, place: Place) {
        if self.is_complex(expr) {
            let value = self.complex(expr);
            self.store_complex(value, place);
        } else {
            let value = self.scalar(expr);
            self.store_scalar(value, place);
        }
    }

    fn clear_bytes(&mut self, address: Address, size: u64, volatility: Volatility) {
        if size > 0 {
            self.build.clear(address, size, volatility);
        }
    }

    fn is_plain_zero(&self, init: &Init) -> bool {
        let &Init::Value(expr) = init else { return false };
        match self.unit.constant(expr).filter(|_| self.types.is_scalar(self.type_of(expr))) {
            Some(Constant::Int(int)) => int.is_zero(),
            Some(Constant::Real(real)) => real.bits() == 0,
            Some(Constant::Address(_)) | None => false,
        }
    }

    fn nonzero_bytes(&self, init: &Init, ty: Type) -> u64 {
        match init {
            Init::List(list) => self.nonzero_bytes_in(list),
            _ if self.is_plain_zero(init) => 0,
            Init::Value(_) | Init::String(_) => self.size_of(ty),
        }
    }

    fn nonzero_bytes_in(&self, list: &InitList) -> u64 {
        let part_type = |index: u64| match self.types.record(list.ty) {
            Some(record) => record.fields()[index as usize].ty,
            None => self.types.element(list.ty).unwrap_or(self.lane_type(list.ty)),
        };
        list.entries.iter().map(|entry| self.nonzero_bytes(&entry.init, part_type(entry.index))).sum()
    }

    fn initialize_with_string(&mut self, place: Place, expr: ExprId) {
        if let ExprKind::String(id) = *self.kind(expr) {
            let source = self.string(id, self.fixed_length(place.ty));
            self.build.copy(place.address, source, self.size_of(place.ty), place.volatility());
        }
    }

    /// An object that is three quarters zero is cleared first.
    fn initialize_with_list(&mut self, place: Place, list: &'a InitList, mut zeroed: bool) {
        let size = self.size_of(place.ty);
        if !zeroed && !place.volatile && size > SMALL && self.nonzero_bytes_in(list) <= size / 4 {
            self.build.clear(place.address, size, Volatility::Plain);
            zeroed = true;
        }
        match self.types.kind(place.ty) {
            TypeKind::Record(id) => self.initialize_record(place, id, list, zeroed),
            TypeKind::Array(element, _) => self.initialize_array(place, element, list, zeroed),
            _ => {}
        }
    }

    fn initialize_array(&mut self, array: Place, element: Type, list: &'a InitList, zeroed: bool) {
        let length = self.fixed_length(array.ty).unwrap_or(0);
        let stride = self.size_of(element);
        let given = list.entries.last().map_or(0, |entry| entry.index + 1);
        if given * stride > SMALL
            && list.entries.iter().all(|entry| self.is_constant(&entry.init, Sources::LiteralsOnly))
        {
            let constant = self.array_constant(element, length, &list.entries);
            let source =
                self.private_constant("constinit", constant, self.types.align_of(array.ty), rules::CONSTANT_COPY);
            return self.by(rules::CONSTANT_COPY, |this| {
                this.build.copy(array.address, source, length * stride, array.volatility())
            });
        }
        let at = |pointer| Place { address: array.address.moved(pointer, stride), ty: element, ..array };
        let mut next = 0;
        for entry in &list.entries {
            if entry.index - next >= HUGE_GAP {
                let gap = at(self.element_pointer(array, next, "arrayinit.element"));
                self.clear_bytes(
                    gap.address,
                    if zeroed { 0 } else { (entry.index - next) * stride },
                    array.volatility(),
                );
                next = entry.index;
            }
            for index in next..=entry.index {
                let place = at(self.element_pointer(array, index, "arrayinit.element"));
                self.initialize_part(place, (index == entry.index).then_some(&entry.init), zeroed);
            }
            next = entry.index + 1;
        }
        if given < length && !zeroed {
            let start = at(self.element_pointer(array, given, "arrayinit.start"));
            let end = self.element_pointer(array, length, "arrayinit.end");
            self.zero_in_a_loop(start, end);
        }
    }

    fn element_pointer(&mut self, array: Place, index: u64, name: &str) -> Value {
        let Some(element) = self.types.element(array.ty).filter(|_| index > 0) else { return array.address.pointer };
        let element = self.memory_type(element);
        let index = self.build.index(index);
        self.build.offset(GepFlags::INBOUNDS, element, array.address.pointer, index, name)
    }

    fn zero_in_a_loop(&mut self, start: Place, end: Value) {
        let before = self.build.ensure_block();
        let body = self.build.new_block("arrayinit.body");
        self.build.enter(body);
        let pointer = self.build.push(Op::Phi(vec![(start.address.pointer, before)]), IrType::PTR, "arrayinit.cur");
        self.initialize(Place { address: Address { pointer, ..start.address }, ..start }, None);
        let element = self.memory_type(start.ty);
        let one = self.build.index(1);
        let next = self.build.offset(GepFlags::INBOUNDS, element, pointer, one, "arrayinit.next");
        let done = self.build.compare(Relation::Eq, Domain::Unsigned, next, end, "arrayinit.done");
        let after = self.build.new_block("arrayinit.end");
        self.build.branch(done, after, body);
        self.build.add_incoming(pointer, next, body);
        self.build.enter(after);
    }

    /// Padding is cleared too, as is the unit of a bit-field before its first bits are set.
    fn initialize_record(&mut self, whole: Place, id: RecordId, list: &'a InitList, zeroed: bool) {
        let record = &self.types.records[id];
        let size = self.size_of(whole.ty);
        let is_union = record.kind == RecordKind::Union;
        if is_union && list.entries.is_empty() {
            return self.initialize_part(whole, None, zeroed);
        }
        let mut end = 0;
        for (at, init) in self.initialized_members(id, list) {
            let field = &record.fields()[at];
            let member = self.shape(id).members[at];
            if !self.types.is_complete(field.ty) {
                break;
            }
            if !zeroed && member.offset >= end {
                self.clear_padding(whole, end..member.offset);
                end = member.offset + self.size_of(field.ty);
                if let Some(bits) = member.bits.filter(|_| !is_union) {
                    end = member.offset + self.ir().size(bits.unit);
                    let unit = self.byte_address(whole.address, member.offset);
                    self.by(rules::PADDING_ZEROED, |this| {
                        this.build.store_as(Value::zero(bits.unit), unit, whole.volatility())
                    });
                }
            }
            let (place, _) = self.select_member(whole, id, at);
            self.initialize_part(place, init, zeroed);
        }
        if !zeroed {
            self.clear_padding(whole, end..size);
        }
    }

    fn clear_padding(&mut self, whole: Place, bytes: std::ops::Range<u64>) {
        if !bytes.is_empty() {
            let start = self.byte_address(whole.address, bytes.start);
            self.by(rules::PADDING_ZEROED, |this| this.build.clear(start, bytes.end - bytes.start, Volatility::Plain));
        }
    }

    fn byte_address(&mut self, base: Address, offset: u64) -> Address {
        if offset == 0 {
            return base;
        }
        let index = self.build.index(offset);
        let pointer = self
            .by(rules::PADDING_ZEROED, |this| this.build.offset(GepFlags::NONE, IrType::I8, base.pointer, index, ""));
        base.moved(pointer, offset)
    }
}
