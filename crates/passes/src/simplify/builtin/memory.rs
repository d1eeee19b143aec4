//! `memcpy`, `memmove` and `memset` of a known size, which may become assignments.

use ctypes::{IntFormat, Length, Type, TypeKind};
use gimple::operand::as_variable;
use tree::{Kind, TreeId};

use super::{Folder, Library, Part, rules};
use crate::simplify::constant;

/// The most bytes that one load can move.
const WIDEST_MOVE: u64 = 16;

impl Folder<'_> {
    pub(super) fn memcpy(&mut self, to: TreeId, from: TreeId, size: TreeId) -> Option<()> {
        self.simple_copy(to, from, size).or_else(|| self.copy_whole_object(to, from, self.constant_size(size)?))
    }

    /// Where the two areas cannot overlap, `memmove` is `memcpy`.
    pub(super) fn memmove(&mut self, to: TreeId, from: TreeId, size: TreeId) -> Option<()> {
        self.simple_copy(to, from, size).or_else(|| {
            let apart = self.is_read_only(from) || self.are_apart(to, from, self.constant_size(size));
            if apart { self.call_instead(rules::PLAINER_FUNCTION, Library::Memcpy, &[to, from, size]) } else { None }
        })
    }

    /// A copy of nothing, or of 1, 2, 4, 8 or 16 bytes, which one register can carry.
    fn simple_copy(&mut self, to: TreeId, from: TreeId, size: TreeId) -> Option<()> {
        if self.trees.is_int(size, 0) || self.trees.same(to, from) {
            return self.only_result(to);
        }
        let size = self.constant_size(size).filter(|&size| size.is_power_of_two() && size <= WIDEST_MOVE)?;
        // A string stays in its call, where later passes can still learn its length.
        if self.text(from).is_some() {
            return None;
        }
        let format = IntFormat { bits: 8 * size as u8, signed: false };
        let ty = if self.trees.dialect.copies_with_standard_types {
            self.trees.int_type(format)
        } else {
            self.trees.types.of(TypeKind::Bits { signed: false, width: format.bits })
        };
        self.apply(rules::COPY_AS_ASSIGNMENT);
        let [target, source] = self.both_sides(to, from, ty);
        let source = constant::read(self.trees, source).unwrap_or(source);
        let carried = self.in_temporary(source);
        self.assign(target, carried);
        self.result(to)
    }

    /// A copy to or from exactly one variable, or one member or element of it.
    fn copy_whole_object(&mut self, to: TreeId, from: TreeId, size: u64) -> Option<()> {
        let mut ty = [(to, from), (from, to)].into_iter().find_map(|(pointer, other)| {
            let ty = self.variable_of_size(pointer, size)?;
            let aligned = self.alignment(other) >= self.trees.types.align_of(ty);
            (aligned || self.trees.dialect.copies_unaligned || self.trees.types.is_scalar(ty)).then_some(ty)
        })?;
        self.apply(rules::COPY_AS_ASSIGNMENT);
        if self.trees.types.is_aggregate(ty) {
            ty = self.trees.types.array_of(Type::UCHAR, Length::Fixed(size));
        }
        let [target, source] = self.both_sides(to, from, ty);
        let mut source = constant::read(self.trees, source).unwrap_or(source);
        if self.trees.types.is_scalar(ty) && !self.function.is_value(self.trees, source) {
            source = self.in_temporary(source);
        }
        self.assign(target, source);
        self.result(to)
    }

    /// `memset(&n, 0, sizeof n)` on an integer or a pointer is `n = 0`.
    pub(super) fn memset(&mut self, to: TreeId, byte: TreeId, size: TreeId) -> Option<()> {
        let size = self.constant_size(size)?;
        if size == 0 {
            return self.only_result(to);
        }
        let object = self.variable_part(to)?;
        let ty = self.trees.types.element(self.trees.ty(object)).unwrap_or(self.trees.ty(object));
        let types = &self.trees.types;
        let suits = (types.is_integer(ty) || types.is_pointer(ty)) && !types.is_volatile(ty) && size <= 8;
        let byte = self.trees.int(byte).filter(|_| suits && types.size_of(ty) == Some(size))?;
        self.apply(rules::FILL_AS_ASSIGNMENT);
        let ty = if self.trees.types.is_bool(ty) { Type::UCHAR } else { ty };
        let filled = self.build().int_constant(ty, i128::from_le_bytes([byte.bits() as u8; 16]));
        let target = self.memory(to, ty, Type::VOID_POINTER);
        self.assign(target, filled);
        self.result(to)
    }

    /// The variable, or the member or element of one, whose address `pointer` is.
    fn variable_part(&self, pointer: TreeId) -> Option<TreeId> {
        let Kind::AddressOf(object) = self.trees.kind(pointer) else { return None };
        as_variable(self.trees, self.trees.base_object(object)).map(|_| object)
    }

    /// The type of what `pointer` points to, or else of its first element, if that takes `size` bytes.
    fn variable_of_size(&self, pointer: TreeId, size: u64) -> Option<Type> {
        let types = &self.trees.types;
        let ty = self.trees.ty(self.variable_part(pointer)?);
        [Some(ty), types.element(ty)].into_iter().flatten().find(|&ty| types.size_of(ty) == Some(size))
    }

    /// What `pointer` is sure to be a multiple of. Its type promises nothing.
    fn alignment(&self, pointer: TreeId) -> u64 {
        let Some(part) = Part::at(self.trees, pointer) else { return 1 };
        let whole = self.trees.types.align_of(self.trees.ty(part.whole));
        1 << (i128::from(whole) | (part.bit_offset / 8)).trailing_zeros()
    }

    fn is_read_only(&self, pointer: TreeId) -> bool {
        Part::at(self.trees, pointer).is_some_and(|part| match self.trees.kind(part.whole) {
            Kind::Decl(decl) => self.trees[decl].is_global() && self.trees.types.is_const(self.trees[decl].ty),
            kind => matches!(kind, Kind::String(_)),
        })
    }

    fn are_apart(&self, a: TreeId, b: TreeId, size: Option<u64>) -> bool {
        let Some(a) = Part::at(self.trees, a) else { return false };
        let Some(b) = Part::at(self.trees, b) else { return false };
        self.trees.as_decl(a.whole) != self.trees.as_decl(b.whole)
            || size.is_some_and(|size| a.bit_offset.abs_diff(b.bit_offset) / 8 >= size.into())
    }

    fn both_sides(&mut self, to: TreeId, from: TreeId, ty: Type) -> [TreeId; 2] {
        let access = self.any_access(Type::CHAR);
        [to, from].map(|pointer| self.memory(pointer, ty, access))
    }

    /// `pointee * {ref-all}`: a pointer through which an object of any type may be read and written.
    pub(super) fn any_access(&mut self, pointee: Type) -> Type {
        let pointer = self.trees.types.pointer_to(pointee);
        self.trees.ref_all(pointer)
    }

    /// `MEM <ty> [(access) pointer]`. The address of a member becomes that of the whole variable, plus bytes.
    pub(super) fn memory(&mut self, pointer: TreeId, ty: Type, access: Type) -> TreeId {
        let part = Part::at(self.trees, pointer);
        let mut build = self.build();
        let (pointer, bytes) = part.map_or((pointer, 0), |part| (build.plain_address(part.whole), part.bit_offset / 8));
        let offset = build.int_constant(access, bytes);
        build.node(Kind::Mem { pointer, offset }, ty)
    }
}
