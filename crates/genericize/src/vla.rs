//! Variable-length arrays. Each bound is saved where it is written, and the type's size is arithmetic on it.

use ctypes::{Length, Type, TypeKind, VlaId};
use sema::typed::{ExprId, ExprKind};
use tree::{BinaryOp, Builder, Decl, DeclId, DeclKind, Kind, TreeId, VariableSize};

use crate::{Replay, rules};

/// A size that turns out to be known is written `0, size`, so that its array still counts as variable.
fn kept_variable(build: &mut Builder, size: TreeId) -> TreeId {
    if build.int(size).is_none() {
        return size;
    }
    let zero = build.number(build.ty(size), 0);
    build.compound(zero, size)
}

impl Replay<'_> {
    /// The saved value of a bound. `[*]` has none.
    fn bound(&mut self, id: VlaId) -> Option<TreeId> {
        if let Some(&saved) = self.bounds.get(&id) {
            return Some(saved);
        }
        let value = self.value(self.unit.vla(id).bound?);
        let value = self.settle_operand(value);
        let mut build = self.trees.at(self.trees.origin_of(value).by(rules::ARRAY_BOUND));
        let saved = build.save(value);
        let one = build.number(Type::LONG, 1);
        let highest = build.binary_in(BinaryOp::Minus, Type::LONG, saved, one);
        let highest = build.convert(Type::SIZETYPE, highest);
        let highest = kept_variable(&mut build, highest);
        self.trees.max_indices.insert(id, highest);
        self.bounds.insert(id, saved);
        Some(saved)
    }

    /// Evaluates the bounds of a declarator, from the innermost dimension out.
    pub(crate) fn evaluate_bounds(&mut self, bounds: &[VlaId]) -> Vec<TreeId> {
        let mut saved: Vec<_> = bounds.iter().rev().filter_map(|&id| self.bound(id)).collect();
        saved.retain(|&bound| self.trees[bound].side_effects);
        saved
    }

    /// `a, b, c`
    pub(crate) fn sequence(&mut self, parts: Vec<TreeId>) -> Option<TreeId> {
        parts.into_iter().reduce(|first, second| self.by(rules::ARRAY_BOUND).compound(first, second))
    }

    /// Works out the size of each variable-length array in `ty`.
    pub(crate) fn lay_out(&mut self, ty: Type) {
        match self.trees.types.kind(ty) {
            _ if !self.trees.types.is_variably_modified(ty) => {}
            TypeKind::Pointer(pointee) => self.lay_out(pointee),
            TypeKind::Array(element, _) => {
                self.lay_out(element);
                self.size(ty);
            }
            _ => {}
        }
    }

    fn size(&mut self, ty: Type) -> VariableSize {
        let types = &self.trees.types;
        let (TypeKind::Array(element, length), true) = (types.kind(ty), types.has_variable_size(ty)) else {
            let bytes = i128::from(types.size_of(ty).unwrap_or(1));
            let mut build = self.build();
            return VariableSize {
                bits: build.int_constant(Type::BITSIZETYPE, 8 * bytes),
                bytes: build.int_constant(Type::SIZETYPE, bytes),
            };
        };
        if let Some(known) = self.trees.variable_size(ty) {
            return known;
        }
        let element = self.size(element);
        let count = match length {
            Length::Variable(id) => self.bound(id),
            Length::Fixed(count) => Some(self.build().int_constant(Type::SIZETYPE, count.into())),
            Length::Unknown => None,
        };
        let Some(count) = count else { return element };
        let mut build = self.by(rules::ARRAY_SIZE);
        let count = build.convert(Type::SIZETYPE, count);
        let [bits, bytes] = [element.bits, element.bytes].map(|each| {
            let each = if let Kind::Compound(_, known) = build.kind(each) { known } else { each };
            let total = build.binary_in(BinaryOp::Mult, build.ty(each), each, count);
            let total = build.save(total);
            kept_variable(&mut build, total)
        });
        self.trees.set_variable_size(ty, VariableSize { bits, bytes });
        VariableSize { bits, bytes }
    }

    /// In `sizetype`.
    pub(crate) fn size_in_bytes(&mut self, ty: Type) -> TreeId {
        self.size(ty).bytes
    }

    /// An unnamed typedef for each variable-length array that a pointer in `ty` points to, if the array's bound is
    /// one of `bounds`. No variable has that type, so nothing else would compute its size.
    pub(crate) fn pointed_to_types(&mut self, mut ty: Type, bounds: &[VlaId]) -> Vec<DeclId> {
        let mut decls = Vec::new();
        self.lay_out(ty);
        while !bounds.is_empty()
            && let Some(inner) = self.trees.types.pointee(ty).or(self.trees.types.element(ty))
        {
            let types = &self.trees.types;
            if types.is_pointer(ty) && types.is_variably_modified(inner) && types.typedef(inner).is_none() {
                let decl = Decl::new(DeclKind::Type, None, inner, self.origin.by(rules::ARRAY_SIZE));
                decls.insert(0, self.trees.declare(Decl { owner: self.function.decl, ..decl }));
            }
            ty = inner;
        }
        decls
    }

    /// The evaluation of a type name's or a parameter's bounds, as parts of a comma expression.
    pub(crate) fn evaluate_type(&mut self, ty: Type, bounds: &[VlaId]) -> Vec<TreeId> {
        let mut parts = self.evaluate_bounds(bounds);
        for decl in self.pointed_to_types(ty, bounds) {
            let vars = self.trees.decl_list(&[]);
            let mut build = self.by(rules::ARRAY_SIZE);
            let body = build.statement(Kind::Declare(decl));
            parts.push(build.statement(Kind::Bind { vars, body }));
        }
        parts
    }

    pub(crate) fn with_bounds(&mut self, bounds: &[VlaId], value: ExprId) -> TreeId {
        let expr = &self.unit.exprs[value];
        let named = if let ExprKind::SizeOfVla { of, .. } = expr.kind { of } else { expr.ty };
        let parts = self.evaluate_type(named, bounds);
        let value = self.expression(value);
        self.sequence(parts).map_or(value, |bounds| self.build().compound(bounds, value))
    }

    pub(crate) fn size_of_vla(&mut self, of: Type, operand: Option<ExprId>) -> TreeId {
        let bytes = self.size_in_bytes(of);
        let size = self.by(rules::ARRAY_SIZE).convert(Type::ULONG, bytes);
        let Some(operand) = operand else { return size };
        let object = self.expression(operand);
        let object = self.settle(object);
        let whole = self.by(rules::ARRAY_SIZE).compound(object, size);
        self.sealed.insert(whole);
        whole
    }
}
