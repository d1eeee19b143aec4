//! Takes a variable out of memory once no statement takes its address any more.
//!
//! ```text
//! x = 5;                 x_3 = 5;
//! _1 = *&x;        =>    _1 = x_3;
//! ```

use base::Set;
use gimple::operand::is_clobber;
use gimple::{StmtId, StmtKind};
use passes::simplify::is_useless_conversion;
use tree::{DeclId, Kind, TreeId, UnaryOp};

use crate::body::Body;
use crate::place::enclosing;
use crate::rules;

pub(crate) fn run(body: &mut Body) {
    let own = body.function.params.iter().chain(&body.function.locals).copied();
    let mut candidates: Vec<_> =
        own.filter(|&var| !body.trees[var].is_global() && body.function.is_addressable(body.trees, var)).collect();
    if candidates.is_empty() {
        return;
    }
    let stmts: Vec<_> = body.function.all_stmts().collect();
    let mut needed = Set::default();
    stmts.iter().for_each(|&stmt| note_needs(body, stmt, &mut needed));
    candidates.retain(|var| !needed.contains(var));
    let is_scalar = |&var: &DeclId| {
        let decl = &body.trees[var];
        body.trees.types.is_scalar(decl.ty) && !body.trees.types.is_volatile(decl.ty) && decl.hard_register().is_none()
    };
    let registers: Set<_> = candidates.iter().copied().filter(is_scalar).collect();
    candidates.retain(|var| registers.contains(var) || body.trees.types.is_aggregate(body.trees[*var].ty));
    if !registers.is_empty() {
        stmts.into_iter().for_each(|stmt| access_directly(body, stmt, &registers));
    }
    for var in candidates {
        body.function.clear_addressable(body.trees, var);
    }
    body.function.update_ssa(body.trees);
}

/// Notes the variables that must stay in memory for the sake of `stmt`.
fn note_needs(body: &Body, stmt: StmtId, needed: &mut Set<DeclId>) {
    let kind = &body.function[stmt].kind;
    let is_assignment = matches!(kind, StmtKind::Assign { .. });
    let mut visit = |operand: TreeId| {
        if let StmtKind::Asm(_) = kind {
            return gimple::operand::for_each_name(body.trees, operand, &mut |name| {
                needed.extend(body.trees.as_decl(name))
            });
        }
        if let Some(var) = accessed_through_address(body, operand) {
            let is_aggregate = body.trees.types.is_aggregate(body.trees[var].ty);
            let is_plain_access = || is_assignment && is_whole_access(body, operand, var);
            if !is_aggregate && !is_plain_access() {
                needed.insert(var);
            }
        } else {
            note_addresses(body, operand, needed);
        }
    };
    kind.outputs().iter().copied().for_each(&mut visit);
    kind.for_each_input(|&input| visit(input));
    if let Some(call) = kind.as_call().filter(|call| call.return_slot) {
        needed.extend(call.lhs.and_then(|lhs| body.trees.as_decl(body.trees.base_object(lhs))));
    }
}

/// The `x` of `MEM[&x + 4B].field`.
fn accessed_through_address(body: &Body, operand: TreeId) -> Option<DeclId> {
    let Kind::Mem { pointer, .. } = body.trees.kind(body.trees.base_object(operand)) else { return None };
    let Kind::AddressOf(object) = body.trees.kind(pointer) else { return None };
    body.trees.as_decl(object)
}

fn note_addresses(body: &Body, operand: TreeId, needed: &mut Set<DeclId>) {
    match body.trees.kind(operand) {
        Kind::AddressOf(object) => {
            let base = body.trees.base_object(object);
            needed.extend(body.trees.as_decl(base));
            if let Kind::Mem { pointer, .. } = body.trees.kind(base) {
                note_addresses(body, pointer, needed);
            }
        }
        kind => body.trees.for_each_operand(kind, |inner| note_addresses(body, inner, needed)),
    }
}

/// Whether `access` takes in just the bits of the scalar `var`, if perhaps as another type.
fn is_whole_access(body: &Body, access: TreeId, var: DeclId) -> bool {
    let types = &body.trees.types;
    let own = body.trees[var].ty;
    let accessed = body.trees.ty(access);
    let fills_its_bytes =
        |ty| types.int_format(ty).is_none_or(|format| Some(u64::from(format.bits) / 8) == types.size_of(ty));
    enclosing(body.trees, access).is_none()
        && matches!(body.trees.kind(access), Kind::Mem { offset, .. } if body.trees.is_int(offset, 0))
        && !types.is_volatile(accessed)
        && types.is_scalar(accessed)
        && (is_useless_conversion(body.trees, own, accessed)
            || types.size_of(own) == types.size_of(accessed) && fills_its_bytes(own) && fills_its_bytes(accessed))
}

/// Lets a load or a store of one of the `registers` name it.
fn access_directly(body: &mut Body, stmt: StmtId, registers: &Set<DeclId>) {
    let Some((lhs, rhs)) = body.assignment(stmt) else { return };
    let register = |body: &Body, operand| {
        body.trees
            .as_decl(operand)
            .or_else(|| accessed_through_address(body, operand))
            .filter(|var| registers.contains(var))
    };
    let stored = register(body, lhs);
    let loaded = register(body, rhs);
    if stored.is_none() && loaded.is_none() {
        return;
    }
    if is_clobber(body.trees, rhs) {
        return body.function.discard(stmt, rules::PROMOTED_TO_REGISTER);
    }
    let mut build = body.trees.at(body.function[stmt].origin.by(rules::PROMOTED_TO_REGISTER));
    let lhs = stored.map_or(lhs, |var| build.decl(var));
    let mut rhs = loaded.map_or(rhs, |var| build.decl(var));
    if !is_useless_conversion(&build, build.ty(lhs), build.ty(rhs)) {
        rhs = build.plain_unary(UnaryOp::ViewConvert, build.ty(lhs), rhs);
    }
    body.function
        .rewrite(body.trees, stmt, rules::PROMOTED_TO_REGISTER, |_, kind| *kind = StmtKind::Assign { lhs, rhs });
}
