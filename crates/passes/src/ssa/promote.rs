//! Takes a variable out of memory once no statement takes its address any more.
//!
//! ```text
//! x = 5;                 x_3 = 5;
//! _1 = *&x;        =>    _1 = x_3;
//! ```

use base::Set;
use gimple::operand::is_clobber;
use gimple::{Function, Property, StmtId, StmtKind};
use tree::{DeclId, Kind, TreeId, Trees, UnaryOp};

use crate::rules;
use crate::simplify::is_useless_conversion;

/// When optimising, GCC does this before it builds SSA form, and again after some later passes.
pub fn update_addresses_taken(trees: &mut Trees, function: &mut Function) {
    let own = function.params.iter().chain(&function.locals).copied();
    let slots = if function.has(Property::Ssa) { Set::default() } else { return_slots(trees, function) };
    let is_marked = |var| function.is_addressable(trees, var) || slots.contains(&var);
    let mut candidates: Vec<_> = own.filter(|&var| !trees[var].is_global() && is_marked(var)).collect();
    if candidates.is_empty() {
        return;
    }
    let stmts: Vec<_> = function.all_stmts().collect();
    let mut needed = Set::default();
    stmts.iter().for_each(|&stmt| note_needs(trees, &function[stmt], &mut needed));
    candidates.retain(|var| !needed.contains(var));
    let is_scalar = |&var: &DeclId| {
        let decl = &trees[var];
        trees.types.is_scalar(decl.ty) && !trees.types.is_volatile(decl.ty) && decl.hard_register().is_none()
    };
    let registers: Set<_> = candidates.iter().copied().filter(is_scalar).collect();
    candidates.retain(|var| registers.contains(var) || trees.types.is_aggregate(trees[*var].ty));
    if !registers.is_empty() {
        stmts.into_iter().for_each(|stmt| access_directly(trees, function, stmt, &registers));
    }
    for var in candidates {
        function.clear_addressable(trees, var);
        function.record.unaddressed.push(var);
    }
    if function.has(Property::Ssa) {
        function.update_ssa(trees);
    }
}

/// The variables that a callee builds its result in. To GCC's gimplifier, that takes their address.
fn return_slots(trees: &Trees, function: &Function) -> Set<DeclId> {
    let calls = function.all_stmts().filter_map(|stmt| function[stmt].as_call());
    calls.filter(|call| call.return_slot).filter_map(|call| trees.as_decl(trees.base_object(call.lhs?))).collect()
}

/// Notes the variables that must stay in memory for the sake of `stmt`.
fn note_needs(trees: &Trees, kind: &StmtKind, needed: &mut Set<DeclId>) {
    let is_assignment = matches!(kind, StmtKind::Assign { .. });
    let mut visit = |operand: TreeId| {
        if let StmtKind::Asm(_) = kind {
            return gimple::operand::for_each_name(trees, operand, &mut |name| needed.extend(trees.as_decl(name)));
        }
        if let Some(var) = accessed_through_address(trees, operand) {
            let is_aggregate = trees.types.is_aggregate(trees[var].ty);
            let is_plain_access = || is_assignment && is_whole_access(trees, operand, var);
            if !is_aggregate && !is_plain_access() {
                needed.insert(var);
            }
        } else {
            note_addresses(trees, operand, needed);
        }
    };
    kind.outputs().iter().copied().for_each(&mut visit);
    kind.for_each_input(|&input| visit(input));
}

/// The `x` of `MEM[&x + 4B].field`.
fn accessed_through_address(trees: &Trees, operand: TreeId) -> Option<DeclId> {
    let Kind::Mem { pointer, .. } = trees.kind(trees.base_object(operand)) else { return None };
    let Kind::AddressOf(object) = trees.kind(pointer) else { return None };
    trees.as_decl(object)
}

fn note_addresses(trees: &Trees, operand: TreeId, needed: &mut Set<DeclId>) {
    match trees.kind(operand) {
        Kind::AddressOf(object) => {
            let base = trees.base_object(object);
            needed.extend(trees.as_decl(base));
            if let Kind::Mem { pointer, .. } = trees.kind(base) {
                note_addresses(trees, pointer, needed);
            }
        }
        kind => trees.for_each_operand(kind, |inner| note_addresses(trees, inner, needed)),
    }
}

/// Whether `access` takes in just the bits of the scalar `var`, if perhaps as another type.
fn is_whole_access(trees: &Trees, access: TreeId, var: DeclId) -> bool {
    let types = &trees.types;
    let own = trees[var].ty;
    let accessed = trees.ty(access);
    let fills_its_bytes =
        |ty| types.int_format(ty).is_none_or(|format| Some(u64::from(format.bits) / 8) == types.size_of(ty));
    matches!(trees.kind(access), Kind::Mem { offset, .. } if trees.is_int(offset, 0))
        && !types.is_volatile(accessed)
        && types.is_scalar(accessed)
        && (is_useless_conversion(trees, own, accessed)
            || types.size_of(own) == types.size_of(accessed) && fills_its_bytes(own) && fills_its_bytes(accessed))
}

/// Lets a load or a store of one of the `registers` name it.
fn access_directly(trees: &mut Trees, function: &mut Function, stmt: StmtId, registers: &Set<DeclId>) {
    let StmtKind::Assign { lhs, rhs } = function[stmt] else { return };
    let register = |operand| {
        trees
            .as_decl(operand)
            .or_else(|| accessed_through_address(trees, operand))
            .filter(|var| registers.contains(var))
    };
    let stored = register(lhs);
    let loaded = register(rhs);
    if stored.is_none() && loaded.is_none() {
        return;
    }
    if is_clobber(trees, rhs) {
        // Renaming drops one that names the variable.
        if trees.as_decl(lhs).is_none() {
            function.discard(stmt, rules::PROMOTED_TO_REGISTER);
        }
        return;
    }
    let mut build = trees.at(function.origin_of(stmt).by(rules::PROMOTED_TO_REGISTER));
    let lhs = stored.map_or(lhs, |var| build.decl(var));
    let mut rhs = loaded.map_or(rhs, |var| build.decl(var));
    if !is_useless_conversion(&build, build.ty(lhs), build.ty(rhs)) {
        rhs = build.plain_unary(UnaryOp::ViewConvert, build.ty(lhs), rhs);
    }
    function.rewrite(trees, stmt, rules::PROMOTED_TO_REGISTER, |_, kind| *kind = StmtKind::Assign { lhs, rhs });
}
