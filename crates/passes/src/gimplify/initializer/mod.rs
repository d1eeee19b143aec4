//! Braced initialisers. A count of the elements decides how the object gets its value.
//!
//! ```text
//! int a[2] = {1, x};             a[0] = 1; a[1] = x;
//! int b[9] = {1};                b = {}; b[0] = 1;
//! int c[99] = {1, 2, ...};       c = *.LC0;
//! const struct s d = {1, 2};     static const struct s d = {.a=1, .b=2};
//! ```

mod census;
mod literal;

use base::Origin;
use ctypes::Type;
use gimple::operand::as_variable;
use tree::{DeclKind, Element, Kind, Position, Storage, TreeId};

use super::assign::Store;
use super::{Gimplifier, rules};
use crate::simplify::strip_useless_conversions;
use census::{Census, fits_registers, is_zero};

/// Past this many bytes, copying a constant beats storing each element.
const LARGEST_STORED: u64 = 256;

/// Past this many zeros, clearing the whole object first beats storing each.
const MOST_ZEROS_STORED: u64 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Plan {
    /// The object is constant, and can be `static`.
    MakeStatic,
    CopyConstant,
    ClearThenStore,
    Store,
}

pub(super) struct Initialized {
    pub object: TreeId,
    /// The initialiser, with what has been computed already in place of its elements.
    residue: TreeId,
}

impl Gimplifier<'_> {
    /// Emits `target = {...}`.
    #[inline(never)]
    pub(super) fn initialize(
        &mut self,
        target: TreeId,
        constructor: TreeId,
        store: Store,
        origin: Origin,
    ) -> Initialized {
        let object = self.place(target);
        let mut residue = self.without_literals(constructor);
        let census = Census::of(self.trees, residue);
        let ty = self.trees.ty(object);
        match self.plan(object, &census) {
            Plan::MakeStatic => {
                if let Some(variable) = self.trees.as_decl(object) {
                    let variable = &mut self.trees[variable];
                    variable.storage = Storage::Static;
                    variable.initial = Some(residue);
                }
            }
            Plan::CopyConstant => {
                let origin = origin.by(rules::INITIALIZER_COPIED);
                let copy = self.trees.pooled_constant(residue, origin);
                let constant = self.trees.at(origin).decl(copy);
                self.emit_assignment(object, constant, origin);
            }
            // Each store to a volatile object counts, so there must be only one.
            _ if self.trees.types.is_volatile(ty) && self.elements(residue).len() > 1 => {
                // An array's qualifiers are on its elements, where `bare` leaves them.
                let ty = self.trees.types.unqualified(ty);
                let ty = self.trees.types.bare(ty);
                let origin = origin.by(rules::AGGREGATE_TEMPORARY);
                let variable = self.new_variable(None, ty, origin);
                let whole = self.trees.at(origin).decl(variable);
                residue = self.initialize(whole, constructor, store, origin).residue;
                self.emit_assignment(object, whole, origin);
            }
            plan => {
                if store != Store::Initial && census.nonzero > 0 {
                    residue = self.read_first(residue, object);
                }
                let empty = (plan == Plan::ClearThenStore).then(|| self.clear(object, residue, origin));
                residue = self.store_each(object, residue, plan);
                self.update_literals(constructor, residue);
                residue = empty.unwrap_or(residue);
            }
        }
        Initialized { object, residue }
    }

    fn plan(&self, object: TreeId, census: &Census) -> Plan {
        let can_be_static = self.trees.as_decl(object).is_some_and(|variable| {
            let decl = &self.trees[variable];
            decl.kind == DeclKind::Variable
                && decl.storage == Storage::Automatic
                && !self.function.is_addressable(self.trees, variable)
                && self.trees.types.is_const(decl.ty)
        });
        let is_table = census.constant && census.nonzero > 1;
        let mostly_zero = census.scalars - census.nonzero > MOST_ZEROS_STORED && census.nonzero < census.scalars / 4;
        let ty = self.trees.ty(object);
        let types = &self.trees.types;
        // Or else the stores would have to preserve the padding, in what may become one register.
        let clears_padding = census.padded && self.trees.level.optimises() && !types.is_volatile(ty);
        match types.size_of(ty) {
            _ if is_table && can_be_static => Plan::MakeStatic,
            _ if !census.complete || mostly_zero => Plan::ClearThenStore,
            _ if clears_padding && fits_registers(types, ty) => Plan::ClearThenStore,
            Some(size) if is_table && (size > LARGEST_STORED || size < census.nonzero) => Plan::CopyConstant,
            _ => Plan::Store,
        }
    }

    fn elements(&self, constructor: TreeId) -> &[Element] {
        match self.trees.kind(constructor) {
            Kind::Constructor(elements) => &self.trees[elements],
            _ => &[],
        }
    }

    /// A copy of `constructor` with what `change` makes of each element. It is called in their order.
    fn map_elements(&mut self, constructor: TreeId, mut change: impl FnMut(&mut Self, Element) -> TreeId) -> TreeId {
        let mut elements = self.elements(constructor).to_vec();
        for element in &mut elements {
            element.value = change(self, *element);
        }
        if elements == self.elements(constructor) {
            return constructor;
        }
        let elements = self.trees.element_list(&elements);
        self.trees.with_kind(constructor, Kind::Constructor(elements))
    }

    fn is_constructor(&self, tree: TreeId) -> bool {
        matches!(self.trees.kind(tree), Kind::Constructor(_)) && !self.trees.types.is_vector(self.trees.ty(tree))
    }

    /// In `p = (struct point){p.y, p.x}` every element must be read before the first is stored.
    fn read_first(&mut self, constructor: TreeId, object: TreeId) -> TreeId {
        self.map_elements(constructor, |this, Element { value, .. }| {
            if this.trees[value].constant {
                return value;
            }
            if this.is_constructor(value) {
                return this.read_first(value, object);
            }
            let rhs = this.right_side(value);
            let safe = if this.trees.types.is_aggregate(this.trees.ty(rhs)) {
                !this.may_read(rhs, object)
            } else {
                this.function.is_value(this.trees, rhs)
            };
            if safe { rhs } else { this.in_temporary(rhs, this.origin(rhs, rules::INITIALIZER_READ_FIRST)) }
        })
    }

    /// Whether the aggregate `rhs` may depend on `object`.
    fn may_read(&self, rhs: TreeId, object: TreeId) -> bool {
        let variable = as_variable(self.trees, self.trees.base_object(object));
        let reachable = variable.is_none_or(|variable| self.function.is_addressable(self.trees, variable));
        self.trees.contains(rhs, |kind| match kind {
            Kind::Decl(decl) => Some(decl) == variable,
            Kind::Mem { .. } => reachable,
            Kind::Call { callee, .. } => reachable && self.takes_pointer(callee),
            _ => false,
        })
    }

    fn takes_pointer(&self, callee: TreeId) -> bool {
        let types = &self.trees.types;
        let signature = types.pointee(self.trees.ty(callee)).and_then(|function| types.signature(function));
        signature.is_some_and(|signature| signature.params.iter().any(|&param| types.is_pointer(param)))
    }

    /// Emits `object = {};`, and gives the `{}`.
    fn clear(&mut self, object: TreeId, constructor: TreeId, origin: Origin) -> TreeId {
        let nothing = self.trees.element_list(&[]);
        let empty = self.trees.with_kind(constructor, Kind::Constructor(nothing));
        let empty = self.trees.with_origin(empty, self.origin(empty, rules::INITIALIZER_CLEARS));
        if let Some(size) = self.trees.variable_size(self.trees.ty(object)) {
            self.clear_variable_array(object, size.bytes, origin.by(rules::INITIALIZER_CLEARS));
        } else if !self.is_empty_type(self.trees.ty(object)) {
            self.emit_assignment(object, empty, origin.by(rules::INITIALIZER_CLEARS));
        }
        empty
    }

    /// Emits a store for each element. Gives what is left of the initialiser.
    fn store_each(&mut self, object: TreeId, constructor: TreeId, plan: Plan) -> TreeId {
        self.map_elements(constructor, |this, Element { position, value }| {
            if plan == Plan::ClearThenStore && is_zero(this.trees, value) {
                return value;
            }
            let origin = this.origin(value, rules::INITIALIZER_ELEMENT);
            let part = this.part(object, position, origin);
            if this.is_constructor(value) {
                return this.store_each(part, value, plan);
            }
            if !this.is_operation(value) {
                this.assign(part, value, Store::Initial, origin);
                return value;
            }
            let rhs = this.right_side(value);
            this.store(part, rhs, Store::Initial, origin);
            if this.is_operation(rhs) { rhs } else { value }
        })
    }

    /// Whether the declaration of a literal shows this element with its operands computed, as in `{.a=g.0_1 + 1}`.
    fn is_operation(&self, tree: TreeId) -> bool {
        self.trees.types.is_scalar(self.trees.ty(tree))
            && !self.trees[tree].constant
            && strip_useless_conversions(self.trees, tree) == tree
            && !matches!(self.trees.kind(tree), Kind::Decl(_) | Kind::Ssa(_) | Kind::Indirect(_) | Kind::Compound(..))
    }

    /// `object.field` or `object[index]`
    fn part(&mut self, object: TreeId, position: Position, origin: Origin) -> TreeId {
        let mut build = self.trees.at(origin);
        match position {
            // Initializing a `volatile` member of an ordinary object is no volatile access.
            Position::Field(field) => {
                let ty = build.field_type(field);
                let quals = build.types.quals(build.ty(object));
                let ty = build.types.with_quals(ty, quals);
                build.node(Kind::Component(object, field), ty)
            }
            Position::Index(index) => {
                let ty = build.types.element(build.ty(object)).unwrap_or(Type::ERROR);
                let index = build.int_constant(Type::BITSIZETYPE, index.into());
                build.node(Kind::ArrayRef { array: object, index, stride: None }, ty)
            }
        }
    }

    /// In `s = origin;` with a `const struct point origin = {0, 1};`, the initialiser can be stored instead.
    pub(super) fn known_contents(&self, target: TreeId, source: TreeId) -> Option<TreeId> {
        let types = &self.trees.types;
        let constant = &self.trees[as_variable(self.trees, source)?];
        let constructor = constant.initial.filter(|&initial| self.is_constructor(initial))?;
        if !types.is_const(constant.ty) || types.is_volatile(constant.ty) || types.is_volatile(self.trees.ty(target)) {
            return None;
        }
        let census = Census::of(self.trees, constructor);
        matches!(self.plan(target, &census), Plan::ClearThenStore | Plan::Store).then_some(constructor)
    }

    /// An initialiser where an object is needed gets one.
    #[inline(never)]
    pub(super) fn constructor_value(&mut self, constructor: TreeId) -> TreeId {
        self.in_variable(constructor, self.origin(constructor, rules::AGGREGATE_TEMPORARY))
    }
}
