//! Objects and their addresses: `*p`, `s.a[i]`, `&x`.

use ctypes::Type;
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use super::{Gimplifier, rules};
use crate::simplify::{is_useless_conversion, strip_useless_conversions};

impl Gimplifier<'_> {
    /// Reduces `tree` to an object: a variable or `*pointer`, and then members and subscripts. What is no object, such
    /// as the call in `f().x`, is put in one.
    pub(super) fn place(&mut self, tree: TreeId) -> TreeId {
        if let Kind::CompoundLiteral(decl) = self.trees.kind(strip_useless_conversions(self.trees, tree)) {
            return self.compound_literal(tree, decl);
        }
        let rhs = self.right_side(tree);
        self.as_object(rhs)
    }

    pub(super) fn as_object(&mut self, rhs: TreeId) -> TreeId {
        match self.trees.kind(self.trees.base_object(rhs)) {
            Kind::Decl(_) | Kind::Ssa(_) | Kind::String(_) | Kind::Mem { .. } => rhs,
            _ => self.in_temporary(rhs, self.origin(rhs, rules::AGGREGATE_TEMPORARY)),
        }
    }

    /// `base.a[i].b[j]`: the base first, and then the subscripts from left to right.
    #[inline(never)]
    pub(super) fn reference(&mut self, tree: TreeId) -> TreeId {
        let mut base = tree;
        let mut selections = Vec::new();
        while let Kind::Component(inner, _)
        | Kind::ArrayRef { array: inner, .. }
        | Kind::BitFieldRef { object: inner, .. }
        | Kind::Unary(UnaryOp::ViewConvert | UnaryOp::RealPart | UnaryOp::ImagPart, inner) = self.trees.kind(base)
        {
            selections.push(base);
            base = self.normal_form(inner);
        }
        let is_seen_as_array = selections.last().is_some_and(|&view| self.trees.types.is_array(self.trees.ty(view)));
        let base = if is_seen_as_array { self.in_memory(base) } else { self.place(base) };
        selections.into_iter().rev().fold(base, |object, selection| self.select(object, selection))
    }

    /// The bits of `operand` under another type. Between types that fit in registers it is an operation on a value,
    /// and between integers and pointers of one width a plain conversion.
    #[inline(never)]
    pub(super) fn reinterpreted(&mut self, tree: TreeId, operand: TreeId) -> TreeId {
        let to = self.trees.ty(tree);
        let from = self.trees.ty(operand);
        if self.trees.types.is_aggregate(from) {
            return self.reference(tree);
        }
        let operand = if self.trees.types.is_aggregate(to) { self.in_memory(operand) } else { self.value(operand) };
        let op = if self.trees.is_nop_conversion(to, from) { UnaryOp::Convert } else { UnaryOp::ViewConvert };
        self.trees.with_kind(tree, Kind::Unary(op, operand))
    }

    /// `tree` as an object in memory. A value that is in none is put in a temporary.
    fn in_memory(&mut self, tree: TreeId) -> TreeId {
        let object = self.place(tree);
        if !matches!(self.trees.kind(object), Kind::Ssa(_)) {
            return object;
        }
        let origin = self.origin(object, rules::AGGREGATE_TEMPORARY);
        let variable = self.new_variable(None, self.trees.ty(object), origin);
        self.function.mark_addressable(self.trees, variable);
        let temporary = self.trees.at(origin).decl(variable);
        self.emit_assignment(temporary, object, origin);
        temporary
    }

    /// Applies the member or the subscript of `selection` to `object`.
    fn select(&mut self, object: TreeId, selection: TreeId) -> TreeId {
        let kind = match self.trees.kind(selection) {
            Kind::Component(_, field) => Kind::Component(object, field),
            Kind::ArrayRef { index, stride, .. } => {
                let stride = stride.or_else(|| self.stride(selection));
                Kind::ArrayRef { array: object, index: self.value(index), stride }
            }
            Kind::BitFieldRef { width, position, .. } => Kind::BitFieldRef { object, width, position },
            Kind::Unary(op, _) => Kind::Unary(op, object),
            other => other,
        };
        self.trees.with_kind(selection, kind)
    }

    /// `*pointer`. Casts between pointers vanish in GIMPLE, so the access itself remembers the pointer's type.
    #[inline(never)]
    pub(super) fn dereference(&mut self, tree: TreeId, pointer: TreeId) -> TreeId {
        let access = self.trees.types.unqualified(self.trees.ty(pointer));
        let mut pointer = self.value(pointer);
        if !self.function.is_register(self.trees, pointer) {
            pointer = self.in_temporary(pointer, self.origin(pointer, rules::POINTER_IN_REGISTER));
        }
        let offset = self.trees.at(self.trees.origin_of(tree)).int_constant(access, 0);
        self.trees.with_kind(tree, Kind::Mem { pointer, offset })
    }

    /// `MEM[pointer + offset]`, whose pointer may also be the address of a variable.
    #[inline(never)]
    pub(super) fn offset_access(&mut self, tree: TreeId, pointer: TreeId, offset: TreeId) -> TreeId {
        let mut pointer = self.value(pointer);
        if matches!(self.trees.kind(pointer), Kind::AddressOf(object) if self.trees.as_decl(object).is_none()) {
            pointer = self.in_temporary(pointer, self.origin(pointer, rules::POINTER_IN_REGISTER));
        }
        self.trees.with_kind(tree, Kind::Mem { pointer, offset })
    }

    /// A simpler way to write `*pointer` where it is the whole right side of an assignment. Only there does `*(p + 2)`
    /// become `MEM[(int *)p + 8B]`, and only there may the types differ in their qualifiers.
    #[inline(never)]
    pub(super) fn copied_object(&mut self, tree: TreeId, pointer: TreeId) -> Option<TreeId> {
        let ty = self.trees.ty(tree);
        let access = self.trees.types.unqualified(self.trees.ty(pointer));
        let pointer = self.trees.strip_nops(pointer);
        let pointee = self.trees.types.pointee(self.trees.ty(pointer)).filter(|_| !self.trees.is_ref_all(access))?;
        let will_do = |other| is_useless_conversion(self.trees, ty, other);
        let first_will_do = self.trees.types.element(pointee).is_some_and(will_do);
        match self.trees.kind(pointer) {
            Kind::Binary(BinaryOp::PointerPlus, start, bytes) if let Some(bytes) = self.trees.int(bytes) => {
                let pointer = self.trees.strip_nops(start);
                if matches!(self.trees.kind(pointer), Kind::AddressOf(it) if self.trees.as_decl(it).is_none()) {
                    return None;
                }
                let pointer = if self.trees.types.is_pointer(self.trees.ty(pointer)) { pointer } else { start };
                let mut build = self.trees.at(self.origin(tree, rules::OFFSET_IN_ACCESS));
                let offset = build.constant(access, bytes);
                Some(build.node(Kind::Mem { pointer, offset }, ty))
            }
            _ if self.trees.types.is_volatile(ty) => None,
            Kind::AddressOf(object) if will_do(self.trees.ty(object)) => Some(object),
            Kind::AddressOf(array) if first_will_do => Some(self.element(tree, array, 0)),
            _ if first_will_do => {
                let array = self.trees.at(self.trees.origin_of(tree)).node(Kind::Indirect(pointer), pointee);
                Some(self.element(tree, array, 0))
            }
            _ => None,
        }
    }

    /// `array[index]`, to stand for `tree`.
    fn element(&mut self, tree: TreeId, array: TreeId, index: i128) -> TreeId {
        let mut build = self.trees.at(self.origin(tree, rules::POINTER_AS_ELEMENT));
        let index = build.int_constant(Type::SIZETYPE, index);
        build.node(Kind::ArrayRef { array, index, stride: None }, build.ty(tree))
    }

    /// What `*pointer` is, where the pointer shows it: `*&x` is `x`, and for an array `*(a + 2)` is `a[2]`.
    pub(super) fn object_pointed_to(&mut self, tree: TreeId, pointer: TreeId) -> Option<TreeId> {
        let ty = self.trees.ty(tree);
        let pointer = self.trees.strip_nops(pointer);
        let pointee = self.trees.types.pointee(self.trees.ty(pointer))?;
        let origin = self.trees.origin_of(tree);
        let (array, index) = match self.trees.kind(pointer) {
            Kind::AddressOf(object) if self.trees.ty(object) == ty => return Some(object),
            Kind::AddressOf(array) if self.is_array_of(self.trees.ty(array), ty) => (array, 0),
            Kind::Binary(BinaryOp::PointerPlus, start, bytes)
                if let Some(element) = self.element_at(start, bytes, ty) =>
            {
                element
            }
            _ if self.is_array_of(pointee, ty) => (self.trees.at(origin).node(Kind::Indirect(pointer), pointee), 0),
            _ => return None,
        };
        Some(self.element(tree, array, index))
    }

    fn is_array_of(&self, array: Type, element: Type) -> bool {
        self.trees.types.element(array) == Some(element) && self.trees.types.size_of(element).is_some()
    }

    /// The array and the index, if `start + bytes` is the address of a whole element of type `ty`.
    fn element_at(&self, start: TreeId, bytes: TreeId, ty: Type) -> Option<(TreeId, i128)> {
        let Kind::AddressOf(array) = self.trees.kind(self.trees.strip_nops(start)) else { return None };
        let bytes = self.trees.int(bytes)?.value();
        let size = i128::from(self.trees.types.size_of(ty)?);
        (self.is_array_of(self.trees.ty(array), ty) && bytes.checked_rem(size)? == 0).then(|| (array, bytes / size))
    }

    /// `&object`
    #[inline(never)]
    pub(super) fn address(&mut self, tree: TreeId, object: TreeId) -> TreeId {
        if let Kind::Indirect(pointer) = self.trees.kind(object) {
            return self.right_side(pointer);
        }
        let object = self.place(object);
        if let Kind::Mem { pointer, offset } = self.trees.kind(object)
            && self.trees.is_int(offset, 0)
        {
            return pointer;
        }
        if let Some(variable) = gimple::operand::as_variable(self.trees, self.trees.base_object(object)) {
            self.function.mark_addressable(self.trees, variable);
        }
        self.trees.with_kind(tree, Kind::AddressOf(object))
    }
}
