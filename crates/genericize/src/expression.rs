//! Expressions: the dispatch, the leaves, and turning an lvalue into a value.

use base::Origin;
use ctypes::{Complex, Int, Real, Type, TypeKind};
use sema::typed::{Constant, Conversion, ExprId, ExprKind, StringId};
use tree::{FieldRef, Kind, TreeId};

use crate::operator::generic_op;
use crate::{Replay, rules};

impl Replay<'_> {
    /// An expression that stands alone, folded.
    pub(crate) fn full_expression(&mut self, id: ExprId) -> TreeId {
        let value = self.value(id);
        self.settle(value)
    }

    /// The value of an expression: an array or function has decayed, and an lvalue has lost its qualifiers.
    pub(crate) fn value(&mut self, id: ExprId) -> TreeId {
        let tree = self.expression(id);
        self.constexpr_value(id).unwrap_or_else(|| self.load(tree))
    }

    /// Like [`Replay::value`] for an integer, but it keeps its qualifiers. So GCC reads an `_Atomic` index plainly.
    pub(crate) fn operand(&mut self, id: ExprId) -> TreeId {
        self.constexpr_value(id).unwrap_or_else(|| self.expression(id))
    }

    /// A `constexpr` variable, or a member of one, is read at compile time.
    #[inline(never)]
    fn constexpr_value(&mut self, id: ExprId) -> Option<TreeId> {
        let unit = self.unit;
        let place = unit.without_implied(id);
        let mut whole = place;
        while let ExprKind::Member { base, arrow: false, .. } = unit.exprs[whole].kind {
            whole = base;
        }
        if !matches!(unit.exprs[whole].kind, ExprKind::Decl(decl) if unit.decls[decl].constexpr) {
            return None;
        }
        let mut loaded = id;
        while let ExprKind::Convert { operand, .. } = unit.exprs[loaded].kind
            && operand != place
        {
            loaded = operand;
        }
        let expr = &unit.exprs[loaded];
        let constant = unit.constant(loaded).filter(|_| unit.types.is_scalar(unit.exprs[place].ty))?;
        Some(self.within(Origin::written(expr.span), |replay| replay.checked_constant(expr.ty, constant)))
    }

    #[inline(never)]
    fn load(&mut self, tree: TreeId) -> TreeId {
        let ty = self.ty(tree);
        let origin = self.trees.origin_of(tree);
        match self.trees.types.kind(ty) {
            TypeKind::Array(element, _) => self.decay(tree, element),
            TypeKind::Function(_) => self.within(origin, |replay| replay.address(tree)),

            _ if self.trees.types.quals(ty).is_empty() => tree,
            _ if self.trees.types.is_atomic(ty) => self.atomic_value(tree),
            _ => {
                let ty = self.trees.types.unqualified(ty);
                self.within(origin.by(rules::QUALIFIERS_DROPPED), |replay| replay.convert(ty, tree))
            }
        }
    }

    /// An expression as it is written, without the conversions that its context implies.
    pub(crate) fn expression(&mut self, id: ExprId) -> TreeId {
        let id = self.unit.without_implied(id);
        let outer = std::mem::replace(&mut self.origin, Origin::written(self.unit.exprs[id].span));
        // Only these three make long chains, so they stay out of the large frame of `other`.
        let tree = match self.unit.exprs[id].kind {
            ExprKind::Binary { op, lhs, rhs } => self.binary(op, lhs, rhs),
            ExprKind::Logical { op, lhs, rhs } => self.logical(op, lhs, rhs),
            ExprKind::Comma { lhs, rhs } => {
                let (first, second) = (self.value(lhs), self.value(rhs));
                self.build().compound(first, second)
            }
            _ => self.other(id),
        };
        self.origin = outer;
        tree
    }

    #[inline(never)]
    fn other(&mut self, id: ExprId) -> TreeId {
        let expr = &self.unit.exprs[id];
        let ty = expr.ty;
        match expr.kind {
            ExprKind::Binary { .. } | ExprKind::Logical { .. } | ExprKind::Comma { .. } => self.expression(id),
            ExprKind::Error => unreachable!("a body with an error is not replayed"),
            ExprKind::Int(value) | ExprKind::Char(value) => self.build().constant(ty, value),
            ExprKind::Float(value) => self.build().real_constant(ty, value),
            ExprKind::NullPtr => self.build().number(ty, 0),
            ExprKind::Imaginary(imaginary) => self.complex_constant(
                ty,
                Complex { imaginary, ..Complex::from_real(Real::from_bits(imaginary.format(), 0)) },
            ),
            ExprKind::Half { whole, imaginary } => self.written_half(ty, whole, imaginary),
            ExprKind::MakeComplex { real, imaginary } => self.make_complex(ty, real, imaginary),
            ExprKind::Lane { vector, index } => self.lane(ty, vector, index),
            ExprKind::String(string) => self.string(ty, string),
            ExprKind::Enumerator { value, .. } => self.known(ty, value),
            ExprKind::SizeOf { value, .. } | ExprKind::AlignOf { value, .. } | ExprKind::OffsetOf { value, .. } => {
                self.known(Type::ULONG, value)
            }
            ExprKind::Decl(decl) => self.name(id, decl),
            ExprKind::CompoundLiteral(decl) => self.compound_literal(decl),
            ExprKind::LabelAddress(label) => {
                let label = self.label(label);
                let label = self.build().decl(label);
                self.build().node(Kind::AddressOf(label), Type::VOID_POINTER)
            }
            ExprKind::Convert { kind, operand } => {
                debug_assert_eq!(kind, Conversion::Cast);
                self.cast(ty, operand)
            }
            ExprKind::AddressOf(operand) => {
                let object = self.expression(operand);
                self.address(object)
            }
            ExprKind::Deref(operand) => {
                let pointer = self.value(operand);
                self.indirect(pointer)
            }
            ExprKind::Subscript { pointer, index, .. } => self.subscript(pointer, index),
            ExprKind::Member { base, record, index, arrow } => self.member(base, FieldRef { record, index }, arrow),
            ExprKind::Unary { op, operand } => self.unary(op, operand),
            ExprKind::PointerOffset { op, pointer, index, .. } => {
                let pointer = self.value(pointer);
                let index = self.value(index);
                let pointer = self.promote(pointer);
                let index = self.promote(index);
                self.offset(generic_op(op), pointer, index)
            }
            ExprKind::PointerDifference { lhs, rhs } => self.difference(lhs, rhs),
            ExprKind::Conditional { condition, then, otherwise } => self.conditional(ty, condition, then, otherwise),
            ExprKind::Assign { target, value } => self.assign(target, value),
            ExprKind::CompoundAssign { op, target, value, .. } => self.compound_assign(op, target, value),
            ExprKind::Step { step, target } => self.step(step, target),
            ExprKind::Call { callee, ref args } => self.call(ty, callee, args),
            ExprKind::Atomic(ref call) => self.atomic_call(ty, call),
            ExprKind::SizeOfVla { of, operand } => self.size_of_vla(of, operand),
            ExprKind::Statements(block) => self.statement_expression(ty, block),
            ExprKind::WithBounds { ref bounds, value } => self.with_bounds(bounds, value),
            ExprKind::VaStart { list, last } => self.va_start(list, last),
            ExprKind::VaArg { list } => self.va_arg(ty, list),
            ExprKind::VaEnd { list } => self.va_call("va_end", &[list], None),
            ExprKind::VaCopy { to, from } => self.va_call("va_copy", &[to, from], None),
        }
    }

    fn known(&mut self, ty: Type, value: Int) -> TreeId {
        self.by(rules::KNOWN_AT_COMPILE_TIME).constant(ty, value)
    }

    /// A use of a variable or function.
    fn name(&mut self, id: ExprId, decl: sema::typed::DeclId) -> TreeId {
        let tree = self.decl(decl);
        self.trees[tree].used = true;

        let ty = self.unit.exprs[id].ty;
        // An array keeps the length that it had at this point, which a later declaration may complete.
        let ty = if self.trees.types.is_array(ty) { ty } else { self.trees[tree].ty };
        self.build().node(Kind::Decl(tree), ty)
    }

    /// The bytes of a string literal, as an array of type `ty`.
    pub(crate) fn string(&mut self, ty: Type, string: StringId) -> TreeId {
        let literal = &self.unit.strings[string];
        let types = &self.trees.types;
        let width = types.size_of(literal.element).unwrap_or(1) as usize;
        let room = types.size_of(ty).map_or(usize::MAX, |size| usize::try_from(size).unwrap_or(usize::MAX));
        let bytes = literal.units.iter().flat_map(|unit| unit.to_le_bytes().into_iter().take(width)).take(room);
        self.build().string(ty, bytes.collect())
    }

    /// A constant that the checker worked out.
    pub(crate) fn checked_constant(&mut self, ty: Type, constant: Constant) -> TreeId {
        self.because(rules::KNOWN_AT_COMPILE_TIME, |replay| match constant {
            Constant::Int(value) => replay.build().constant(ty, value),
            Constant::Real(value) => replay.build().real_constant(ty, value),
            Constant::Address(address) => replay.linked_address(ty, address),
        })
    }

    /// `(T) operand`. The result has neither `T`'s qualifiers nor its typedef name.
    fn cast(&mut self, ty: Type, operand: ExprId) -> TreeId {
        let ty = if self.trees.types.is_vector(ty) { ty } else { self.trees.types.bare(ty) };
        let value = self.value(operand);

        let converted = self.convert(ty, value);
        if converted == value && self.trees.types.is_scalar(ty) { self.build().value_of(ty, value) } else { converted }
    }

    fn member(&mut self, base: ExprId, field: FieldRef, arrow: bool) -> TreeId {
        let object = if arrow {
            let pointer = self.value(base);
            self.indirect(pointer)
        } else {
            self.expression(base)
        };
        self.build().component(object, field)
    }
}
