//! Folding a whole expression, from its leaves up.
//!
//! Operators are first built as written, as their neighbours narrow them by their written shape. They are folded
//! where the expression ends: at a statement, a condition, an argument or the right side of an assignment.

use tree::{Decl, DeclId, Kind, TreeId};

use crate::Replay;

impl Replay<'_> {
    pub(crate) fn settle(&mut self, tree: TreeId) -> TreeId {
        let kind = match self.trees.kind(tree) {
            _ if self.sealed.contains(&tree) => return tree,
            Kind::Decl(variable) => return self.constant_value(tree, variable).unwrap_or(tree),
            Kind::Unary(op, a) => Kind::Unary(op, self.settle_operand(a)),
            Kind::Binary(op, a, b) => Kind::Binary(op, self.settle_operand(a), self.settle_operand(b)),
            Kind::Cond(c, a, b) => Kind::Cond(self.settle_operand(c), self.settle_operand(a), self.settle_operand(b)),
            Kind::Compound(a, b) => Kind::Compound(self.settle_operand(a), self.settle_operand(b)),
            Kind::Assign(a, b) => Kind::Assign(self.settle_operand(a), b),
            Kind::Step(op, a, b) => Kind::Step(op, self.settle_operand(a), b),
            Kind::AddressOf(a) => return self.settle_address(tree, a),
            Kind::Indirect(a) => return self.settle_indirect(tree, a),
            Kind::Component(a, field) => Kind::Component(self.settle_operand(a), field),
            Kind::ArrayRef { array, index, stride } => {
                Kind::ArrayRef { array: self.settle_operand(array), index: self.settle_operand(index), stride }
            }
            _ => return tree,
        };
        self.refold(tree, kind)
    }

    pub(crate) fn settle_operand(&mut self, tree: TreeId) -> TreeId {
        let settled = self.settle(tree);
        self.trees.strip_type_nops(settled)
    }

    /// Like [`Replay::settle`], for an object whose place is wanted rather than its value.
    pub(crate) fn settle_place(&mut self, object: TreeId) -> TreeId {
        if self.trees.as_decl(object).is_some() { object } else { self.settle(object) }
    }

    /// When optimising, a use of `const int n = 5;` is 5.
    #[inline(never)]
    fn constant_value(&mut self, mention: TreeId, variable: DeclId) -> Option<TreeId> {
        let trees = &mut self.trees;
        let Decl { ty, initial, .. } = trees[variable];
        let initial = initial.filter(|&initial| trees.level.optimises() && trees[initial].constant)?;
        let is_fixed = trees.types.is_const(ty) && !trees.types.is_volatile(ty) && !trees.types.is_aggregate(ty);
        let origin = trees.origin_of(mention).by(crate::rules::CONST_VARIABLE_READ);
        is_fixed.then(|| trees.with_origin(initial, origin))
    }

    #[inline(never)]
    fn refold(&mut self, tree: TreeId, kind: Kind) -> TreeId {
        let tree = self.trees.with_kind(tree, kind);
        let origin = self.trees.origin_of(tree);
        self.trees.at(origin).refold(tree)
    }

    /// With `int *const p = &x;`, `*p` has become `*&x`, which is `x`.
    #[inline(never)]
    fn settle_indirect(&mut self, tree: TreeId, pointer: TreeId) -> TreeId {
        let pointer = self.settle_operand(pointer);
        match self.trees.kind(pointer) {
            Kind::AddressOf(object) if self.trees.level.optimises() && self.ty(object) == self.ty(tree) => object,
            _ => self.trees.with_kind(tree, Kind::Indirect(pointer)),
        }
    }

    /// `&((struct s *) 0)->m`, the old spelling of `offsetof`, is a number.
    #[inline(never)]
    fn settle_address(&mut self, address: TreeId, object: TreeId) -> TreeId {
        let object = self.settle_place(object);
        let object = self.trees.strip_type_nops(object);
        let ty = self.ty(address);
        let origin = self.trees.origin_of(address);
        let rule = crate::rules::KNOWN_AT_COMPILE_TIME;
        match self.within(origin.by(rule), |replay| replay.constant_place(object)) {
            Some(place) => self.trees.at(origin.by(rule)).convert(ty, place),
            None => self.trees.with_kind(address, Kind::AddressOf(object)),
        }
    }
}
