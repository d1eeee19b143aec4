//! Local variables, and the shortcuts for an array or struct whose initializer is constant.

use ctypes::Type;
use sema::typed::{DeclId, DeclKind, Declared, Init, Linkage};

use super::Emitter;
use super::cleanup::Action;
use super::constant::Sources;
use super::place::Place;
use crate::build::{Address, Volatility};
use crate::ir::{Constant, Value};
use crate::{GepFlags, IrType, rules};

/// A constant of up to this many bytes is always copied from a global.
const ALWAYS_COPIED: u64 = 32;
/// A larger one with at most this many scalars that are not zero is cleared, and then they are stored.
const FEW_STORES: usize = 6;

impl<'a> Emitter<'a> {
    pub(super) fn declarator(&mut self, declared: &Declared) {
        let id = declared.decl;
        let decl = &self.unit.decls[declared.decl];
        self.evaluate_bounds(&declared.bounds);
        if decl.kind != DeclKind::Variable || decl.linkage != Linkage::None {
            return;
        }
        if decl.is_static() {
            self.symbol(id);
            return;
        }
        let address = self.at(decl.span, rules::LOCAL, |this| this.allocate(id));
        if let Some(init) = decl.init.as_ref().filter(|_| self.build.is_reachable()) {
            self.at(declared.span, rules::INITIALIZER, |this| this.initialize_variable(id, init, address));
        }
        if let Some(function) = decl.attributes.cleanup {
            self.at(decl.span, rules::CLEANUP, |this| this.push_cleanup(Action::Call { function, variable: address }));
        }
    }

    fn allocate(&mut self, id: DeclId) -> Address {
        let decl = &self.unit.decls[id];
        let address = match self.frame.result.filter(|_| self.frame.returned_in_place.contains(&id)) {
            Some(result) => result,
            None if self.types.has_variable_size(decl.ty) => self.by(rules::VLA, |this| this.allocate_vla(id)),
            None => self.variable_slot(id, &decl.name),
        };
        self.frame.locals.insert(id, address);
        address
    }

    pub(super) fn variable_slot(&mut self, id: DeclId, name: &str) -> Address {
        let ty = self.memory_type(self.unit.decls[id].ty);
        let slot = self.build.alloca(ty, self.variable_align(id), name);
        self.frame.locals.insert(id, slot);
        slot
    }

    pub(super) fn temporary(&mut self, ty: Type, name: &str) -> Address {
        let in_memory = self.memory_type(ty);
        let align = self.types.align_of(ty);
        self.by(rules::TEMPORARY, |this| this.build.alloca(in_memory, align, name))
    }

    fn initialize_variable(&mut self, id: DeclId, init: &'a Init, address: Address) {
        let decl = &self.unit.decls[id];
        let place = Place { volatile: self.types.is_volatile(decl.ty), ..Place::declared(address, decl.ty) };
        if self.types.has_variable_size(decl.ty) {
            return self.clear_vla(place);
        }
        let sources = if decl.constexpr { Sources::ConstVariablesToo } else { Sources::LiteralsOnly };
        if !self.types.is_aggregate(decl.ty) || !self.is_constant(init, sources) {
            return self.initialize(place, Some(init));
        }
        let constant = self.constant(init, decl.ty);
        let size = self.ir().size(constant.ty);
        if size == 0 {
            return;
        }
        if constant.is_zero() || size > ALWAYS_COPIED && self.stores_needed(constant) <= FEW_STORES {
            self.build.clear(address, size, place.volatility());
            self.store_nonzero_parts(constant, address, place.volatility());
        } else if let Some(byte) = self.repeated_byte(constant).filter(|_| size > ALWAYS_COPIED) {
            let byte = self.build.int(IrType::I8, byte);
            let size = self.build.index(size);
            self.build.fill(address, byte, size, place.volatility());
        } else {
            let owner = decl.owner.map_or("", |owner| &self.unit.decls[owner].name);
            let name = format!("__const.{owner}.{}", decl.name);
            let source = self.private_constant(&name, constant, address.align, rules::CONSTANT_COPY);
            self.by(rules::CONSTANT_COPY, |this| this.build.copy(address, source, size, place.volatility()));
        }
    }

    fn stores_needed(&self, constant: Value) -> usize {
        match self.build.module.constant_of(constant) {
            Some(Constant::Aggregate(parts)) => parts.iter().map(|&part| self.stores_needed(part)).sum(),
            Some(Constant::Bytes(bytes)) => bytes.iter().filter(|&&byte| byte != 0).count(),
            Some(_) => 1,
            None if constant.is_zero() => 0,
            // Clang does not count the address of a global among the scalars that it can store.
            None => FEW_STORES + 1,
        }
    }

    fn store_nonzero_parts(&mut self, constant: Value, address: Address, volatility: Volatility) {
        let parts = match self.build.module.constant_of(constant) {
            _ if constant.is_zero() => return,
            Some(Constant::Aggregate(parts)) if self.build.module.lanes(constant.ty).is_none() => parts.clone(),
            Some(Constant::Bytes(bytes)) => {
                bytes.clone().into_iter().map(|byte| self.build.int(IrType::I8, byte)).collect()
            }
            _ => return self.build.store_as(constant, address, volatility),
        };
        for (index, part) in (0..).zip(parts).filter(|(_, part)| !part.is_zero()) {
            let inside = self.build.part(GepFlags::INBOUNDS, constant.ty, address, index, "");
            self.store_nonzero_parts(part, inside, volatility);
        }
    }

    /// The byte that all of a constant consists of.
    fn repeated_byte(&self, constant: Value) -> Option<u8> {
        fn common(mut bytes: impl Iterator<Item = Option<u8>>) -> Option<u8> {
            let first = bytes.next()?;
            first.filter(|_| bytes.all(|byte| byte == first))
        }
        let module = &self.build.module;
        let of_bits =
            |bits: u128| common(bits.to_le_bytes().into_iter().take(module.types.size(constant.ty) as usize).map(Some));
        match module.constant_of(constant) {
            Some(Constant::Aggregate(parts)) => common(parts.iter().map(|&part| self.repeated_byte(part))),
            Some(Constant::Bytes(bytes)) => common(bytes.iter().copied().map(Some)),
            Some(Constant::Int(int)) => of_bits(*int as u128),
            Some(Constant::Real(real)) => of_bits(real.bits()),
            _ => constant.is_zero().then_some(0),
        }
    }
}
