//! Whatever has one address for the whole run: globals, string literals, functions and labels.

use ctypes::Type;
use tree::{DeclId, DeclKind, FieldRef, Kind, Position, Storage, TreeId};

use super::{Loader, symbol};
use crate::code::Callable;
use crate::memory::{Access, Contents, Object, Owner};
use crate::problem::Problem;
use crate::value::{Scalar, Value};
use crate::{arithmetic, library};

impl Loader<'_> {
    pub(super) fn address_of(&mut self, id: DeclId) -> Result<u64, Problem> {
        if let Some(&known) = self.addresses.get(&id) {
            return Ok(known);
        }
        let decl = &self.trees[id];
        if let Some(definition) = decl.alias {
            return self.address_of(definition);
        }
        let address = match decl.kind {
            DeclKind::Function => self.function(id),
            DeclKind::Label => self.marker(Owner::Label(id)),
            _ if decl.storage == Storage::External && decl.initial.is_none() => self.external_variable(id),
            _ => {
                // `int a[];` gets one element.
                let size = self.size(decl.ty).or_else(|| self.size(self.trees.types.element(decl.ty)?));
                self.uninitialized.push(id);
                self.code.memory.allocate(Owner::Variable(id), size.unwrap_or(0), Contents::Zeros, 0)
            }
        };
        let address = address.map_err(|problem| problem.at(decl.origin.span))?;
        self.addresses.insert(id, address);
        Ok(address)
    }

    pub(super) fn size(&self, ty: Type) -> Option<u64> {
        self.trees.types.size_of(ty)
    }

    pub(super) fn scalar(&self, ty: Type) -> Result<Scalar, Problem> {
        Scalar::of(&self.trees.types, ty).ok_or_else(|| Problem::unsupported("running an operation on this type"))
    }

    /// An object that has an address and no bytes.
    fn marker(&mut self, owner: Owner) -> Result<u64, Problem> {
        self.code.memory.allocate(owner, 0, Contents::Zeros, 0)
    }

    /// The program's own definition comes before the library's.
    fn function(&mut self, decl: DeclId) -> Result<u64, Problem> {
        let name = symbol(self.trees, decl);
        let defined = self.definitions.get(name).map(|&number| Callable::Defined(number));
        let callable = defined.or_else(|| library::find(name).map(Callable::Library));
        if callable.is_none() && self.trees[decl].weak {
            return Ok(0);
        }
        self.code.callables.push((decl, callable.unwrap_or(Callable::Undefined)));
        self.marker(Owner::Function(self.code.callables.len() as u32 - 1))
    }

    fn external_variable(&mut self, decl: DeclId) -> Result<u64, Problem> {
        match library::Stream::named(symbol(self.trees, decl)) {
            Some(stream) => {
                let head = library::stream_head(self.trees.level);
                let file = self.code.memory.allocate_with(Owner::Stream(stream), head, 0)?;
                self.code.standard_streams[stream as usize] = file;
                self.code.memory.allocate_with(Owner::Variable(decl), file.to_le_bytes().into(), 0)
            }
            None if self.trees[decl].weak => Ok(0),
            None => self.marker(Owner::Undefined(decl)),
        }
    }

    /// Equal literals share their memory. One that initialises a longer array is as long as the array.
    pub(super) fn string(&mut self, literal: TreeId) -> Result<u64, Problem> {
        let Kind::String(bytes) = self.trees.kind(literal) else { return Err(not_constant()) };
        let bytes = &self.trees[bytes];
        let size = self.size(self.trees.ty(literal)).unwrap_or(0).max(bytes.len() as u64);
        if let Some(&known) = self.strings.get(&(bytes.clone(), size)) {
            return Ok(known);
        }
        let address = self.code.memory.allocate(Owner::Literal, size, Contents::Zeros, 0)?;
        let object = self.grown(address, size)?;
        object.bytes[..bytes.len()].copy_from_slice(bytes);
        object.is_read_only = true;
        self.strings.insert((bytes.clone(), size), address);
        Ok(address)
    }

    /// A read-only copy of a complex or vector constant.
    pub(super) fn components(&mut self, constant: TreeId) -> Result<u64, Problem> {
        let mut bytes = Vec::new();
        for &literal in self.trees.components_of(constant).ok_or_else(not_constant)? {
            let size = self.size(self.trees.ty(literal)).unwrap_or(0) as usize;
            bytes.extend(&self.constant(literal)?.to_le_bytes()[..size]);
        }
        self.code.memory.allocate_with(Owner::Literal, bytes, 0)
    }

    /// The object at `address`, with at least `size` bytes: an initialiser may fill a flexible array member.
    fn grown(&mut self, address: u64, size: u64) -> Result<&mut Object, Problem> {
        let memory = &mut self.code.memory;
        let present = memory.object(address).map_or(0, |object| object.bytes.len() as u64);
        memory.reserve(size.saturating_sub(present))?;
        let object = memory.object_mut(address).expect("a static object never dies");
        object.bytes.resize(size.max(present) as usize, 0);
        Ok(object)
    }

    pub(super) fn initialize(&mut self, variable: DeclId) -> Result<(), Problem> {
        let trees = self.trees;
        let address = self.addresses[&variable];
        let mut pending = Vec::from_iter(trees[variable].initial.map(|value| (0, None, trees[variable].ty, value)));
        while let Some((offset, field, ty, value)) = pending.pop() {
            match trees.kind(value) {
                Kind::Constructor(elements) => {
                    pending.extend(trees[elements].iter().rev().map(|element| match element.position {
                        Position::Field(field) => {
                            let offset = offset + trees.field_bit_offset(field) / 8;
                            (offset, Some(field), trees.field_type(field), element.value)
                        }
                        Position::Index(index) => {
                            let ty = trees.types.element(ty).unwrap_or(ty);
                            (offset + index * self.size(ty).unwrap_or(0), None, ty, element.value)
                        }
                    }));
                }
                Kind::String(bytes) => {
                    let size = self.size(ty).unwrap_or(u64::MAX).min(trees[bytes].len() as u64) as usize;
                    let object = self.grown(address, offset + size as u64)?;
                    object.bytes[offset as usize..][..size].copy_from_slice(&trees[bytes][..size]);
                }
                Kind::Components(list) => {
                    let part = trees.ty(trees[list][0]);
                    let size = self.size(part).unwrap_or(0);
                    pending.extend(
                        (0..).zip(&trees[list]).map(|(index, &literal)| (offset + index * size, None, part, literal)),
                    );
                }
                Kind::Decl(other) | Kind::CompoundLiteral(other) => {
                    pending.extend(trees[other].initial.map(|value| (offset, field, ty, value)));
                }
                _ => {
                    let access = self.access(ty, field)?;
                    let value = Value::of(self.constant(value)?);
                    self.grown(address, offset + u64::from(access.size))?.store(offset as usize, access, value);
                }
            }
        }
        self.grown(address, 0)?.is_read_only = trees.types.is_const(trees[variable].ty);
        Ok(())
    }

    /// How a scalar of type `ty` is reached from its first byte. `field` says which member it is, if it is one.
    pub(super) fn access(&self, ty: Type, field: Option<FieldRef>) -> Result<Access, Problem> {
        let scalar = self.scalar(ty)?;
        Ok(match field.and_then(|field| Some((field, self.trees.field(field).bit_width?))) {
            Some((field, width)) => Access::bits(scalar, (self.trees.field_bit_offset(field) % 8) as u8, width as u8),
            None => Access::whole(scalar),
        })
    }

    /// The value of an expression that a linker could work out.
    pub(super) fn constant(&mut self, tree: TreeId) -> Result<u128, Problem> {
        let trees = self.trees;
        let computed = match trees.kind(tree) {
            Kind::Int { value, .. } => return Ok(trees[value].value() as u128),
            Kind::Real(value) => return Ok(trees[value].bits()),
            Kind::AddressOf(object) => return self.constant_address(object).map(u128::from),
            Kind::Unary(op, a) => {
                arithmetic::unary(op, self.scalar(trees.ty(a))?, self.scalar(trees.ty(tree))?, self.constant(a)?)
            }
            Kind::Binary(op, a, b) => {
                arithmetic::integer(op, trees.format(trees.ty(tree)), self.constant(a)?, self.constant(b)?)
            }
            _ => None,
        };
        computed.map(|(bits, _)| bits).ok_or_else(not_constant)
    }

    fn constant_address(&mut self, object: TreeId) -> Result<u64, Problem> {
        let (base, offset) = match self.trees.kind(object) {
            Kind::Decl(decl) | Kind::CompoundLiteral(decl) => (self.address_of(decl)?, 0),
            Kind::String(_) => (self.string(object)?, 0),
            Kind::Indirect(pointer) => (self.constant(pointer)? as u64, 0),
            Kind::Mem { pointer, offset } => (self.constant(pointer)? as u64, self.constant(offset)? as u64),
            Kind::Component(inner, field) => (self.constant_address(inner)?, self.trees.field_bit_offset(field) / 8),
            Kind::ArrayRef { array, index, .. } => {
                let stride = self.size(self.trees.ty(object)).ok_or_else(not_constant)?;
                (self.constant_address(array)?, stride.wrapping_mul(self.constant(index)? as u64))
            }
            _ => return Err(not_constant()),
        };
        Ok(base.wrapping_add(offset))
    }
}

fn not_constant() -> Problem {
    Problem::unsupported("running a program with this initializer")
}
