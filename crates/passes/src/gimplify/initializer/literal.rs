//! Compound literals. One whose address is not taken needs no object of its own.

use base::Origin;
use tree::{DeclId, Element, Kind, TreeId};

use super::Initialized;
use crate::gimplify::Gimplifier;
use crate::gimplify::assign::Store;

impl Gimplifier<'_> {
    /// Whether a compound literal can do without an object, since nothing takes its address.
    pub(in crate::gimplify) fn is_plain_literal(&self, literal: DeclId) -> bool {
        let decl = &self.trees[literal];
        !self.function.is_addressable(self.trees, literal)
            && !self.trees.types.is_volatile(decl.ty)
            && decl.initial.is_some()
    }

    /// `s = (struct point){1, 2}` stores straight into `s`.
    #[inline(never)]
    pub(in crate::gimplify) fn assign_literal(
        &mut self,
        target: TreeId,
        literal: DeclId,
        store: Store,
        origin: Origin,
    ) -> TreeId {
        match self.trees[literal].initial {
            Some(constructor) if self.is_constructor(constructor) => {
                let Initialized { object, residue } = self.initialize(target, constructor, store, origin);
                self.trees[literal].initial = Some(residue);
                object
            }
            Some(vector) if matches!(self.trees.kind(vector), Kind::Constructor(_)) => {
                let computed = self.right_side(vector);
                self.trees[literal].initial = Some(computed);
                self.assign(target, computed, store, origin)
            }
            initial => self.assign(target, initial.unwrap_or(target), store, origin),
        }
    }

    /// `(int){3}` is just `3`.
    #[inline(never)]
    pub(in crate::gimplify) fn compound_literal_value(&mut self, tree: TreeId, literal: DeclId) -> TreeId {
        match self.trees[literal].initial {
            Some(initial) if self.is_plain_literal(literal) && self.function.is_value(self.trees, initial) => initial,
            _ => self.compound_literal(tree, literal),
        }
    }

    /// Initialises the unnamed variable of a compound literal, and gives it.
    pub(in crate::gimplify) fn compound_literal(&mut self, tree: TreeId, literal: DeclId) -> TreeId {
        if self.trees.dialect.literals_are_temporaries
            && !self.trees[literal].is_global()
            && self.trees[literal].initial.is_some()
        {
            self.temporaries.push(literal);
        }
        self.declare(literal, tree);
        self.trees.at(self.trees.origin_of(tree)).decl(literal)
    }

    /// `{(struct point){1, 2}, 3}` is `{{1, 2}, 3}`.
    pub(super) fn without_literals(&mut self, constructor: TreeId) -> TreeId {
        self.map_elements(constructor, |this, Element { value, .. }| {
            let inner = match this.trees.kind(value) {
                Kind::CompoundLiteral(decl) if this.is_plain_literal(decl) => this.trees[decl].initial.unwrap_or(value),
                _ => value,
            };
            if this.is_constructor(inner) { this.without_literals(inner) } else { value }
        })
    }

    /// A literal that needed no object is still declared, with what is left of its part of the initialiser.
    pub(super) fn update_literals(&mut self, constructor: TreeId, residue: TreeId) {
        for at in 0..self.elements(constructor).len().min(self.elements(residue).len()) {
            let written = self.elements(constructor)[at].value;
            let left = self.elements(residue)[at].value;
            match self.trees.kind(written) {
                Kind::CompoundLiteral(literal) if self.is_constructor(left) => self.trees[literal].initial = Some(left),
                _ => self.update_literals(written, left),
            }
        }
    }
}
