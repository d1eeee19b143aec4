//! Making nodes. The methods here build exactly what they are asked for; those in [`crate::fold`] simplify.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use base::Origin;
use ctypes::{Int, Length, Real, Type, TypeKind};

use crate::{BinaryOp, DeclId, Element, FieldRef, Kind, Node, Position, TreeId, Trees, UnaryOp};

/// Makes nodes that share one origin: `trees.at(origin).int_constant(Type::INT, 1)`.
pub struct Builder<'a> {
    trees: &'a mut Trees,
    pub origin: Origin,
    located: bool,
    /// How many folds are under way, one inside another.
    pub(crate) depth: u32,
    /// Set while a common factor is being taken out, so that no fold multiplies it back in.
    pub(crate) factoring: bool,
    /// For trees that are put together from statements: the nodes whose value other statements use too.
    pub(crate) shared: Option<&'a [TreeId]>,
}

impl Trees {
    pub fn at(&mut self, origin: Origin) -> Builder<'_> {
        Builder { trees: self, origin, located: true, depth: 0, factoring: false, shared: None }
    }

    /// For folding a tree whose inner nodes stand for the definitions of SSA names. Those in `shared` have other uses.
    pub fn across_statements<'a>(&'a mut self, origin: Origin, shared: &'a [TreeId]) -> Builder<'a> {
        Builder { shared: Some(shared), ..self.at(origin) }
    }

    /// For nodes to which GCC gives no source position.
    pub fn unlocated(&mut self, origin: Origin) -> Builder<'_> {
        Builder { located: false, ..self.at(origin) }
    }

    /// The statement that defines a made-up label, which has no source position.
    pub fn place_label(&mut self, label: DeclId) -> TreeId {
        self.unlocated(self[label].origin).statement(Kind::Label(label))
    }

    /// A copy of `tree` with other operands, or `tree` itself if they are the same.
    pub fn with_kind(&mut self, tree: TreeId, kind: Kind) -> TreeId {
        let Node { kind: old, ty, located, .. } = self[tree];
        let origin = self.origin_of(tree);
        if kind == old { tree } else { Builder { located, ..self.at(origin) }.node(kind, ty) }
    }
}

impl Deref for Builder<'_> {
    type Target = Trees;

    fn deref(&self) -> &Trees {
        self.trees
    }
}

impl DerefMut for Builder<'_> {
    fn deref_mut(&mut self) -> &mut Trees {
        self.trees
    }
}

impl Builder<'_> {
    pub fn node(&mut self, kind: Kind, ty: Type) -> TreeId {
        let side_effects = self.has_side_effects(kind, ty);
        let constant = self.is_constant(kind);
        let node = Node { kind, ty, located: self.located, side_effects, constant };
        self.trees.add(node, self.origin)
    }

    /// A node of type `void`.
    pub fn statement(&mut self, kind: Kind) -> TreeId {
        self.node(kind, Type::VOID)
    }

    fn has_side_effects(&self, kind: Kind, ty: Type) -> bool {
        let in_operands = || {
            let mut found = false;
            self.for_each_operand(kind, |operand| found |= self[operand].side_effects);
            found
        };
        match kind {
            Kind::Int { .. } | Kind::Real(_) | Kind::String(_) | Kind::Ssa(_) | Kind::Empty => false,
            Kind::Components(_) => false,
            Kind::Decl(_) | Kind::Indirect(_) | Kind::Mem { .. } | Kind::Component(..) | Kind::ArrayRef { .. } => {
                self.types.is_volatile(ty) || in_operands()
            }
            Kind::TargetMem { .. } => self.types.is_volatile(ty),
            Kind::AddressOf(object) => self.address_has_side_effects(object),
            Kind::Call { callee, .. } => {
                let flags = self.call_flags(callee);
                !(flags.is_const || flags.pure) || flags.noreturn || in_operands()
            }
            Kind::Unary(..) | Kind::Binary(..) | Kind::Cond(..) | Kind::BitFieldRef { .. } | Kind::Compound(..) => {
                in_operands()
            }
            Kind::Constructor(_) | Kind::Statements(_) => in_operands(),
            Kind::Assign(..) | Kind::Step(..) | Kind::Save(_) | Kind::VaArg(_) | Kind::CompoundLiteral(_) => true,
            Kind::Target { .. } | Kind::Clobber | Kind::Bind { .. } | Kind::Declare(_) | Kind::Goto(_) => true,
            Kind::Label(_) | Kind::Case { .. } | Kind::Switch { .. } | Kind::Return(_) => true,
            Kind::TryFinally(..) | Kind::Predict(_) | Kind::Asm { .. } => true,
        }
    }

    /// Taking an address reads nothing, so a volatile object does not count.
    fn address_has_side_effects(&self, object: TreeId) -> bool {
        match self.kind(object) {
            Kind::Decl(_) => false,
            Kind::Component(inner, _) => self.address_has_side_effects(inner),
            Kind::Unary(op, inner) if op.is_reference() => self.address_has_side_effects(inner),
            Kind::ArrayRef { array, index, .. } => self[index].side_effects || self.address_has_side_effects(array),
            Kind::Indirect(pointer) | Kind::Mem { pointer, .. } => self[pointer].side_effects,
            _ => self[object].side_effects,
        }
    }

    fn is_constant(&self, kind: Kind) -> bool {
        match kind {
            Kind::Int { .. } | Kind::Real(_) | Kind::Components(_) | Kind::String(_) => true,
            Kind::Unary(_, a) => self[a].constant,
            Kind::Binary(_, a, b) => self[a].constant && self[b].constant,
            Kind::AddressOf(object) => self.has_constant_address(object),
            Kind::Constructor(elements) => self[elements].iter().all(|element| self[element.value].constant),
            _ => false,
        }
    }

    /// `value` wrapped to the integer or pointer type `ty`.
    pub fn int_constant(&mut self, ty: Type, value: i128) -> TreeId {
        self.overflowed_constant(ty, value, false)
    }

    /// The value of `int` converted to `ty`.
    pub fn constant(&mut self, ty: Type, int: Int) -> TreeId {
        self.int_constant(ty, int.value())
    }

    /// Like [`Builder::int_constant`], for a value that may be the result of an overflow.
    pub fn overflowed_constant(&mut self, ty: Type, value: i128, overflow: bool) -> TreeId {
        let int = self.format(ty).wrap(value);
        let value = self.ints.alloc(int);
        self.node(Kind::Int { value, overflow }, ty)
    }

    /// `value` rounded to the floating type `ty`.
    pub fn real_constant(&mut self, ty: Type, value: Real) -> TreeId {
        let real = self.types.real_format(ty).map_or(value, |format| value.convert(format));
        let id = self.reals.alloc(real);
        self.node(Kind::Real(id), ty)
    }

    /// A complex or vector constant that starts with the literals `given`. The rest is zero.
    pub fn components(&mut self, ty: Type, given: &[TreeId]) -> TreeId {
        let (part, count) = self.types.components(ty).expect("the type has components");
        let mut all = given.to_vec();
        all.resize(count as usize, self.number(part, 0));
        let list = self.list(&all);
        self.node(Kind::Components(list), ty)
    }

    /// A vector that starts with `given`, which is a constant if they all are.
    pub fn vector(&mut self, ty: Type, given: &[TreeId]) -> TreeId {
        if given.iter().all(|&value| self.is_literal(value)) {
            return self.components(ty, given);
        }
        let elements: Vec<_> =
            (0..).zip(given).map(|(index, &value)| Element { position: Position::Index(index), value }).collect();
        let elements = self.element_list(&elements);
        self.node(Kind::Constructor(elements), ty)
    }

    /// A small whole number in any scalar or complex type, or in each element of a vector.
    pub fn number(&mut self, ty: Type, value: i32) -> TreeId {
        if let Some((part, count)) = self.types.components(ty) {
            let given = vec![self.number(part, value); if self.types.is_vector(ty) { count as usize } else { 1 }];
            return self.components(ty, &given);
        }
        match self.types.real_format(ty) {
            Some(format) => self.real_constant(ty, Real::from_f64(format, value.into())),
            None => self.int_constant(ty, value.into()),
        }
    }

    /// `bytes` includes the terminator; `ty` is the array type.
    pub fn string(&mut self, ty: Type, bytes: Rc<[u8]>) -> TreeId {
        let id = self.strings.alloc(bytes);
        self.node(Kind::String(id), ty)
    }

    pub fn decl(&mut self, decl: DeclId) -> TreeId {
        self.node(Kind::Decl(decl), self[decl].ty)
    }

    pub fn plain_unary(&mut self, op: UnaryOp, ty: Type, operand: TreeId) -> TreeId {
        self.node(Kind::Unary(op, operand), ty)
    }

    pub fn plain_binary(&mut self, op: BinaryOp, ty: Type, lhs: TreeId, rhs: TreeId) -> TreeId {
        self.node(Kind::Binary(op, lhs, rhs), ty)
    }

    /// `&object`, as a pointer to the object's type. It marks nothing as addressable.
    pub fn plain_address(&mut self, object: TreeId) -> TreeId {
        let pointee = self.ty(object);
        let ty = self.types.pointer_to(pointee);
        self.node(Kind::AddressOf(object), ty)
    }

    /// `object.field`, with the qualifiers of both.
    pub fn component(&mut self, object: TreeId, field: FieldRef) -> TreeId {
        let ty = self.field_type(field);
        let quals = self.types.quals(self.ty(object));
        let ty = match self.types.kind(ty) {
            // A flexible array member has a lower bound and no upper one, like an array of length 0: `char[0:]`.
            TypeKind::Array(element, Length::Unknown) => self.types.array_of(element, Length::Fixed(0)),
            _ => ty,
        };
        let ty = self.types.add_quals(ty, quals);
        self.node(Kind::Component(object, field), ty)
    }

    pub fn call(&mut self, ty: Type, callee: TreeId, args: &[TreeId]) -> TreeId {
        let args = self.list(args);
        self.node(Kind::Call { callee, args }, ty)
    }

    /// `lhs op rhs` in checked arithmetic, for a result of type `ty`.
    pub fn checked(&mut self, op: BinaryOp, ty: Type, lhs: TreeId, rhs: TreeId) -> TreeId {
        let part = self.types.bare(ty);
        let pair = self.types.of(TypeKind::Complex(part));
        self.plain_binary(op, pair, lhs, rhs)
    }

    pub fn statements(&mut self, statements: &[TreeId]) -> TreeId {
        let list = self.list(statements);
        self.statement(Kind::Statements(list))
    }

    pub fn goto(&mut self, label: DeclId) -> TreeId {
        let target = self.decl(label);
        self.statement(Kind::Goto(target))
    }

    /// `first, second`.
    pub fn compound(&mut self, first: TreeId, second: TreeId) -> TreeId {
        self.node(Kind::Compound(first, second), self.ty(second))
    }

    /// `tree`, made safe to use twice. What cannot change between the uses needs no wrapper.
    pub fn save(&mut self, tree: TreeId) -> TreeId {
        if self.is_invariant(tree) { tree } else { self.node(Kind::Save(tree), self.ty(tree)) }
    }
}
