//! Vectors. GENERIC's own operators work on them, element by element.

use ctypes::{Length, Type, TypeKind};
use sema::typed::ExprId;
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use crate::{Replay, rules};

impl Replay<'_> {
    /// `v[i]` is an element of `v` seen as an array, for which `v` has to be in memory.
    pub(crate) fn lane(&mut self, element: Type, vector: ExprId, index: ExprId) -> TreeId {
        let vector = self.expression(vector);
        let index = self.operand(index);
        let index = self.promote(index);
        if let Kind::Decl(decl) | Kind::CompoundLiteral(decl) = self.trees.kind(self.trees.base_object(vector)) {
            self.trees[decl].used_in_parts = true;
        }
        let count = self.trees.types.lanes(self.ty(vector)).map_or(0, |(_, count)| count);
        let array = self.trees.types.array_of(element, Length::Fixed(count.into()));
        let array = self.by(rules::VECTOR_AS_ARRAY).plain_unary(UnaryOp::ViewConvert, array, vector);
        self.build().node(Kind::ArrayRef { array, index, stride: None }, element)
    }

    /// `lhs op rhs`, where one at least is a `vector`.
    pub(crate) fn vector_arithmetic(&mut self, op: BinaryOp, vector: Type, lhs: TreeId, rhs: TreeId) -> TreeId {
        let ty = self.trees.types.unqualified(vector);
        let (element, count) = self.trees.types.lanes(ty).expect("one operand is a vector");
        let op = if op == BinaryOp::TruncDiv && self.trees.types.is_float(element) { BinaryOp::RealDiv } else { op };
        let a = self.repeated(ty, lhs);
        let b = if op.is_shift() { self.promote(rhs) } else { self.repeated(ty, rhs) };
        if !op.is_comparison() {
            return self.build().plain_binary(op, ty, a, b);
        }
        let bits = 8 * self.trees.types.size_of(element).unwrap_or(1) as u8;
        let truth = self.trees.types.of(TypeKind::Bits { signed: true, width: bits });
        let integer = self.trees.int_type(ctypes::IntFormat { bits, signed: true });
        let [truths, mask] = [truth, integer].map(|element| self.trees.types.of(TypeKind::Vector(element, count)));
        let test = self.build().plain_binary(op, truths, a, b);
        self.mask(mask, test)
    }

    /// A conversion to or from a vector. The result of a comparison takes another type of integers directly.
    pub(crate) fn reinterpreted(&mut self, ty: Type, value: TreeId) -> TreeId {
        let types = &self.trees.types;
        let is_alike = types
            .lanes(ty)
            .zip(types.lanes(self.ty(value)))
            .is_some_and(|((element, count), (_, other))| count == other && types.is_integer(element));
        match self.trees.kind(value) {
            Kind::Cond(test, ..) if is_alike && types.is_vector(self.ty(test)) => self.mask(ty, test),
            _ if self.trees.same_main_variant(ty, self.ty(value)) => {
                if self.trees.components_of(value).is_some() {
                    value
                } else {
                    self.build().plain_unary(UnaryOp::ViewConvert, ty, value)
                }
            }
            _ => self.by(rules::VECTOR_CAST).plain_unary(UnaryOp::ViewConvert, ty, value),
        }
    }

    /// -1 where `test` holds, and 0 elsewhere.
    fn mask(&mut self, ty: Type, test: TreeId) -> TreeId {
        let mut build = self.trees.at(self.trees.origin_of(test).by(rules::VECTOR_COMPARED));
        let [ones, zeros] = [-1, 0].map(|value| build.number(ty, value));
        build.node(Kind::Cond(test, ones, zeros), ty)
    }

    /// `operand`, or if that is a number, a vector with it in each element.
    fn repeated(&mut self, ty: Type, operand: TreeId) -> TreeId {
        let Some((element, count)) =
            self.trees.types.lanes(ty).filter(|_| !self.trees.types.is_vector(self.ty(operand)))
        else {
            return operand;
        };
        let each = self.save(operand);
        let each = self.assigned(element, each);
        self.trees.at(self.trees.origin_of(operand).by(rules::VECTOR_REPEATED)).vector(ty, &vec![each; count as usize])
    }
}
