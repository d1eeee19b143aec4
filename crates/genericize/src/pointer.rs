//! Addresses, subscripts and pointer arithmetic, which GENERIC does in bytes.

use ctypes::{Length, Type, TypeKind};
use sema::typed::ExprId;
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use crate::{Replay, rules};

impl Replay<'_> {
    /// Notes that the variable of which `object` is a part has to live in memory.
    fn mark_addressable(&mut self, object: TreeId) {
        if let Kind::Decl(decl) | Kind::CompoundLiteral(decl) = self.trees.kind(self.trees.base_object(object)) {
            self.trees[decl].addressable = true;
        }
    }

    pub(crate) fn address(&mut self, object: TreeId) -> TreeId {
        self.mark_addressable(object);
        let mut build = self.build();
        let address = build.address(object);
        let ty = build.ty(address);
        build.value_of(ty, address)
    }

    /// An array as a pointer to its first element: `(int *) &a`.
    pub(crate) fn decay(&mut self, array: TreeId, element: Type) -> TreeId {
        let origin = self.trees.origin_of(array).by(rules::ARRAY_DECAY);
        let ty = self.trees.types.pointer_to(element);
        self.mark_addressable(array);
        let address = self.trees.at(origin).address(array);
        self.trees.at(origin).convert(ty, address)
    }

    /// `*pointer`, where `*&x` is `x`.
    pub(crate) fn indirect(&mut self, pointer: TreeId) -> TreeId {
        let pointer = self.trees.strip_type_nops(pointer);
        let ty = self.trees.types.pointee(self.ty(pointer)).unwrap_or(Type::VOID);
        match self.trees.kind(pointer) {
            Kind::AddressOf(object) if self.ty(object) == ty => object,
            _ => self.build().node(Kind::Indirect(pointer), ty),
        }
    }

    /// `a[i]` stays a subscript on a true array. On a pointer it is `*(p + i)`.
    pub(crate) fn subscript(&mut self, pointer: ExprId, index: ExprId) -> TreeId {
        let base = self.expression(pointer);
        let index = self.operand(index);
        let index = self.promote(index);
        let TypeKind::Array(element, length) = self.trees.types.kind(self.ty(base)) else {
            let address = self.offset(BinaryOp::Plus, base, index);
            return self.indirect(address);
        };
        let position = self.trees.int(index).and_then(ctypes::Int::to_u64);
        if !matches!((position, length), (Some(position), Length::Fixed(length)) if position < length) {
            self.mark_addressable(base);
        }
        self.build().node(Kind::ArrayRef { array: base, index, stride: None }, element)
    }

    /// The size of what a pointer of type `ty` points to. GNU C counts `void` and functions as one byte.
    pub(crate) fn stride(&mut self, ty: Type) -> TreeId {
        let pointee = self.trees.types.pointee(ty).unwrap_or(Type::VOID);
        self.size_in_bytes(pointee)
    }

    /// `pointer + index` or `pointer - index`, for a promoted index.
    pub(crate) fn offset(&mut self, op: BinaryOp, pointer: TreeId, index: TreeId) -> TreeId {
        let ty = self.ty(pointer);
        let stride = self.stride(ty);
        // `p[i + 1]` is `(p + 1)[i]`, unless the sum could wrap in a type narrower than a pointer.
        if let Kind::Binary(inner @ (BinaryOp::Plus | BinaryOp::Minus), variable, constant) = self.trees.kind(index)
            && !self.trees[index].constant
            && self.trees[constant].constant
            && self.trees[stride].constant
            && (self.trees.overflow_is_undefined(self.ty(index)) || self.bits(self.ty(index)) == self.bits(ty))
        {
            let shifted = self.offset(if inner == op { BinaryOp::Plus } else { BinaryOp::Minus }, pointer, constant);
            return self.offset_by_stride(op, shifted, variable, stride);
        }
        self.offset_by_stride(op, pointer, index, stride)
    }

    fn offset_by_stride(&mut self, op: BinaryOp, pointer: TreeId, index: TreeId, stride: TreeId) -> TreeId {
        let is_size = self.trees.format(self.ty(index)) == self.trees.format(Type::SIZETYPE);
        let ty = self.ty(pointer);
        let wide = if is_size { self.ty(index) } else { Type::ULONG };
        let bytes = self.within(self.trees.origin_of(index).by(rules::INDEX_IN_BYTES), |replay| {
            let index = replay.convert(wide, index);
            let product = replay.build().binary_in(BinaryOp::Mult, wide, index, stride);
            let bytes = replay.convert(Type::SIZETYPE, product);
            if op == BinaryOp::Minus { replay.build().unary(UnaryOp::Negate, Type::SIZETYPE, bytes) } else { bytes }
        });
        self.by(rules::INDEX_IN_BYTES).binary(BinaryOp::PointerPlus, ty, pointer, bytes)
    }

    /// `p - q` is their distance in bytes, divided by the size of an element.
    pub(crate) fn difference(&mut self, lhs: ExprId, rhs: ExprId) -> TreeId {
        let (a, b) = (self.value(lhs), self.value(rhs));
        let stride = self.stride(self.ty(a));
        let mut build = self.by(rules::DISTANCE_IN_ELEMENTS);
        let bytes = build.plain_binary(BinaryOp::PointerDiff, Type::LONG, a, b);
        build.binary_in(BinaryOp::ExactDiv, Type::LONG, bytes, stride)
    }

    /// The address of a member or element of an object whose own address is a number.
    pub(crate) fn constant_place(&mut self, object: TreeId) -> Option<TreeId> {
        let (whole, bytes) = match self.trees.kind(object) {
            Kind::Indirect(pointer) => return self.trees[pointer].constant.then_some(pointer),
            Kind::Component(record, field) => {
                let whole = self.constant_place(record)?;
                let bytes = self.trees.field_bit_offset(field) / 8;
                (whole, self.build().int_constant(Type::SIZETYPE, bytes.into()))
            }
            Kind::ArrayRef { array, index, .. } => {
                let whole = self.constant_place(array)?;
                let size = self.size_in_bytes(self.ty(object));
                (whole, self.build().binary_in(BinaryOp::Mult, Type::SIZETYPE, size, index))
            }
            _ => return None,
        };
        let ty = self.ty(whole);
        Some(self.build().binary(BinaryOp::PointerPlus, ty, whole, bytes))
    }
}
