//! The grammar of operands: what may stand where in a three-address statement.

use tree::{DeclId, DeclKind, Kind, TreeId, Trees, UnaryOp};

use crate::{Function, Property, StmtId, StmtKind};

/// Why a variable must stay in memory. It is then read and written by separate statements, and gets no SSA names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InMemory {
    Global,
    Aggregate,
    Volatile,
    AddressTaken,
    /// It is tied to one of the processor's registers, which GCC tracks as it does memory.
    HardRegister,
    /// It is a complex number that is assigned half by half, or a vector with a subscript on it.
    UsedInParts,
}

impl Function {
    /// GCC's `TREE_ADDRESSABLE`, at this point of the pipeline.
    pub fn is_addressable(&self, trees: &Trees, var: DeclId) -> bool {
        let at_first = || trees[var].addressable && !trees.hidden_statics.contains_key(&var);
        self.addressable.get(&var).copied().unwrap_or_else(at_first)
    }

    /// Notes that a statement takes the variable's address. In SSA form, only for a variable that is in memory already.
    pub fn mark_addressable(&mut self, trees: &Trees, var: DeclId) {
        if !self.is_addressable(trees, var) {
            self.addressable.insert(var, true);
            self.verified.forget_all();
        }
    }

    /// Notes that no statement takes the variable's address any more. If it can, it then becomes a register.
    pub fn clear_addressable(&mut self, trees: &Trees, var: DeclId) {
        self.addressable.insert(var, false);
        self.verified.forget_all();
        if self.has(Property::Ssa) && self.in_memory(trees, var).is_none() {
            self.rename_variable(var);
            self.outdate_memory();
        }
    }

    /// `None` for a variable that can live in a register.
    pub fn in_memory(&self, trees: &Trees, var: DeclId) -> Option<InMemory> {
        let decl = &trees[var];
        if decl.is_global() {
            Some(InMemory::Global)
        } else if trees.types.is_aggregate(decl.ty) {
            Some(InMemory::Aggregate)
        } else if trees.types.is_volatile(decl.ty) {
            Some(InMemory::Volatile)
        } else if decl.hard_register().is_some() {
            Some(InMemory::HardRegister)
        } else if self.is_addressable(trees, var) {
            Some(InMemory::AddressTaken)
        } else {
            decl.used_in_parts.then_some(InMemory::UsedInParts)
        }
    }

    /// GCC's `is_gimple_reg`: an SSA name, or a variable that need not stay in memory.
    pub fn is_register(&self, trees: &Trees, tree: TreeId) -> bool {
        matches!(trees.kind(tree), Kind::Ssa(_))
            || as_variable(trees, tree).is_some_and(|var| self.in_memory(trees, var).is_none())
    }

    /// GCC's `is_gimple_val`: what an operator may take as it is, with no load before it.
    pub fn is_value(&self, trees: &Trees, tree: TreeId) -> bool {
        self.is_register(trees, tree) || is_invariant(trees, tree)
    }

    /// Whether using `tree` as an operand reads or writes memory.
    pub fn is_memory(&self, trees: &Trees, tree: TreeId) -> bool {
        let base = trees.base_object(tree);
        match trees.kind(base) {
            Kind::Mem { .. } | Kind::TargetMem { .. } => true,
            Kind::String(_) => base != tree,
            Kind::Decl(_) => as_variable(trees, base).is_some_and(|var| self.in_memory(trees, var).is_some()),
            _ => false,
        }
    }

    /// GCC's `gimple_has_volatile_ops`. A clobber counts: nothing may remove it as a dead store.
    pub fn touches_volatile(&self, trees: &Trees, stmt: StmtId) -> bool {
        let kind = &self[stmt];
        // A dump never marks an `asm`.
        if !self.mentions.digest(stmt).has_lively_operand || matches!(kind, StmtKind::Asm(_)) {
            return false;
        }
        let is_volatile =
            |tree: TreeId| trees[tree].side_effects && (is_clobber(trees, tree) || self.is_memory(trees, tree));
        let mut found = kind.lhs().is_some_and(is_volatile);
        kind.for_each_input(|&input| found |= is_volatile(input));
        found
    }
}

/// The variable, parameter or result that `tree` names.
pub fn as_variable(trees: &Trees, tree: TreeId) -> Option<DeclId> {
    let is_variable = |kind| matches!(kind, DeclKind::Variable | DeclKind::Parameter | DeclKind::Result);
    trees.as_decl(tree).filter(|&decl| is_variable(trees[decl].kind))
}

/// GCC's `is_gimple_min_invariant`: a constant, or an address that stays the same all through a call.
pub fn is_invariant(trees: &Trees, tree: TreeId) -> bool {
    match trees.kind(tree) {
        Kind::Int { .. } | Kind::Real(_) | Kind::Components(_) | Kind::String(_) => true,
        Kind::AddressOf(object) => has_fixed_place(trees, object),
        _ => false,
    }
}

fn has_fixed_place(trees: &Trees, object: TreeId) -> bool {
    match trees.kind(object) {
        Kind::Decl(_) | Kind::String(_) => true,
        Kind::Component(inner, _)
        | Kind::Unary(UnaryOp::ViewConvert | UnaryOp::RealPart | UnaryOp::ImagPart, inner) => {
            has_fixed_place(trees, inner)
        }
        Kind::ArrayRef { array, index, stride } => {
            stride.is_none() && trees.is_literal(index) && has_fixed_place(trees, array)
        }
        Kind::Mem { pointer, .. } => {
            matches!(trees.kind(pointer), Kind::AddressOf(inner) if has_fixed_place(trees, inner))
        }
        _ => false,
    }
}

/// GCC's `gimple_assign_rhs1` to `rhs3`. A right side that is no operation, such as `a[i]` or `&x`, is its own operand.
pub fn right_operands(trees: &Trees, rhs: TreeId) -> [Option<TreeId>; 3] {
    match trees.kind(rhs) {
        Kind::Unary(op, operand) if !op.is_reference() => [Some(operand), None, None],
        Kind::Binary(_, first, second) => [Some(first), Some(second), None],
        Kind::Cond(condition, then, otherwise) => [condition, then, otherwise].map(Some),
        _ => [Some(rhs), None, None],
    }
}

/// Whether `tree` is the `{CLOBBER}` that ends a variable's life.
pub fn is_clobber(trees: &Trees, tree: TreeId) -> bool {
    matches!(trees.kind(tree), Kind::Clobber)
}

/// Visits each variable and SSA name in an operand, left to right.
pub fn for_each_name(trees: &Trees, operand: TreeId, visit: &mut impl FnMut(TreeId)) {
    match trees.kind(operand) {
        Kind::Decl(_) | Kind::Ssa(_) => visit(operand),
        Kind::Int { .. } => {}
        kind => trees.for_each_operand(kind, |inner| for_each_name(trees, inner, visit)),
    }
}

/// A copy of an operand in which `replace` has had its say on each variable and SSA name, in the order of
/// [`for_each_name`]. Parts that do not change are shared.
pub fn map_names(trees: &mut Trees, operand: TreeId, replace: &mut impl FnMut(&mut Trees, TreeId) -> TreeId) -> TreeId {
    let kind = trees.kind(operand);
    match kind {
        Kind::Decl(_) | Kind::Ssa(_) => return replace(trees, operand),
        Kind::Int { .. } => return operand,
        _ => {}
    }
    if let Kind::Constructor(list) = kind {
        let mut elements = trees[list].to_vec();
        for element in &mut elements {
            element.value = map_names(trees, element.value, replace);
        }
        let mapped = if elements == trees[list] { list } else { trees.element_list(&elements) };
        return trees.with_kind(operand, Kind::Constructor(mapped));
    }
    let mut map = |inner| map_names(trees, inner, replace);
    let mapped = match kind {
        Kind::Unary(op, inner) => Kind::Unary(op, map(inner)),
        Kind::Binary(op, lhs, rhs) => Kind::Binary(op, map(lhs), map(rhs)),
        Kind::Cond(condition, then, otherwise) => Kind::Cond(map(condition), map(then), map(otherwise)),
        Kind::AddressOf(object) => Kind::AddressOf(map(object)),
        Kind::Mem { pointer, offset } => Kind::Mem { pointer: map(pointer), offset },
        Kind::TargetMem { pointer, offset, index, scale } => {
            Kind::TargetMem { pointer: map(pointer), offset, index: index.map(map), scale }
        }
        Kind::Component(object, field) => Kind::Component(map(object), field),
        Kind::ArrayRef { array, index, stride } => {
            Kind::ArrayRef { array: map(array), index: map(index), stride: stride.map(map) }
        }
        Kind::BitFieldRef { object, width, position } => Kind::BitFieldRef { object: map(object), width, position },

        // Constants and clobbers hold no name, and GIMPLE has no other operand.
        _ => kind,
    };
    trees.with_kind(operand, mapped)
}
