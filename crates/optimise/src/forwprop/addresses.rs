//! Puts an address into the loads and stores that go through it: with `q = &p->a[i]`, `*q` is `p->a[i]`.

use base::Rule;
use gimple::operand::is_invariant;
use gimple::{StmtId, StmtKind, facts};
use passes::simplify::is_useless_conversion;
use tree::{BinaryOp, Kind, SsaId, TreeId, UnaryOp};

use crate::body::Body;
use crate::place::{Place, signed, with_base};
use crate::rules;
use crate::simplify::references::{memory, offset_address, tidy};

/// How long a chain of pointers, each made from the last, is followed at once. The rest has its own turn.
const DEPTH: u32 = 32;

/// If `stmt` computes an address, its uses take that in. It goes if all of them can.
pub(super) fn propagate(body: &mut Body, stmt: StmtId) -> Option<()> {
    let name = body.result(stmt).filter(|&name| body.function.use_count(name) > 0)?;
    let lhs = body.function[stmt].lhs()?;
    let rhs = body.defined_as(lhs)?;
    let address = match body.trees.kind(rhs) {
        Kind::AddressOf(_) => rhs,
        Kind::Binary(BinaryOp::PointerPlus, pointer, bytes) if !steps_round_loop(body, name, pointer) => {
            let bytes = body.trees.int(bytes)?.as_signed();
            offset_address(&mut body.trees.at(body.function.origin_of(stmt)), pointer, bytes)?
        }
        _ => return None,
    };
    // GCC leaves it to a later pass to remove an address that served a store and something else.
    let is_left = body.function.use_count(name) > 1
        && body.function.uses(name).any(|used| body.function.vdef(used.stmt).is_some());
    into_uses(body, name, address, DEPTH);
    if body.function.use_count(name) == 0 && !is_left {
        let why = reason(body, stmt, name, address);
        body.function.discard(stmt, why);
    }
    Some(())
}

fn reason(body: &mut Body, stmt: StmtId, name: SsaId, address: TreeId) -> Rule {
    body.because(stmt, rules::ADDRESS_PROPAGATED, facts![name = name, address = address])
}

/// Whether `next` is what the PHI of `pointer` gets. A use of the old value would keep both in registers at once.
fn steps_round_loop(body: &Body, next: SsaId, pointer: TreeId) -> bool {
    let phi = body.definition(pointer).filter(|&it| body.function[it].is_phi());
    phi.is_some_and(|phi| body.function.names_read_by(phi).any(|argument| argument == next))
}

fn into_uses(body: &mut Body, name: SsaId, address: TreeId, depth: u32) {
    let users: Vec<_> = body.function.uses(name).map(|used| used.stmt).collect();
    let is_only_use = users.len() == 1;
    for user in users {
        let Some((lhs, rhs)) = body.assignment(user).filter(|_| body.function.is_placed(user)) else { continue };
        match (body.trees.as_ssa(lhs), derived_address(body, rhs, name, address)) {
            (Some(derived), Some(new)) if depth > 0 && !body.function[derived].abnormal => {
                let is_copy = new == address;
                let fits = is_useless_conversion(body.trees, body.trees.ty(lhs), body.trees.ty(new));
                if !(is_copy && is_only_use && fits) {
                    into_uses(body, derived, new, depth - 1);
                }
                if body.function.use_count(derived) == 0 {
                    let why = reason(body, user, derived, new);
                    body.function.discard(user, why);
                } else if fits && (is_only_use || !is_copy) {
                    let why = reason(body, user, name, address);
                    body.set_right_side(user, new, why);
                }
            }
            _ => into_references(body, user, name, address),
        }
    }
}

/// The address that `rhs` computes, if it copies `name` or adds a constant to it.
fn derived_address(body: &mut Body, rhs: TreeId, name: SsaId, address: TreeId) -> Option<TreeId> {
    let is_name = |tree| body.trees.as_ssa(tree) == Some(name);
    match body.trees.kind(rhs) {
        _ if is_name(rhs) => Some(address),
        Kind::Unary(UnaryOp::Convert, operand)
            if is_name(operand) && body.trees.types.is_pointer(body.trees.ty(rhs)) =>
        {
            Some(address)
        }
        Kind::Binary(BinaryOp::PointerPlus, pointer, bytes) if is_name(pointer) => {
            let bytes = body.trees.int(bytes)?.as_signed();
            let sum = offset_address(&mut body.trees.at(body.trees.origin_of(rhs)), address, bytes)?;
            let Kind::AddressOf(object) = body.trees.kind(sum) else { return None };
            let Kind::Mem { pointer, .. } = body.trees.kind(object) else { return Some(sum) };
            (body.trees.as_ssa(pointer).is_some() || is_invariant(body.trees, pointer)).then_some(sum)
        }
        _ => None,
    }
}

fn into_references(body: &mut Body, stmt: StmtId, name: SsaId, address: TreeId) {
    let Some((old_lhs, old_rhs)) = body.assignment(stmt) else { return };
    let lhs = through(body, old_lhs, name, address).unwrap_or(old_lhs);
    let rhs = match body.trees.kind(old_rhs) {
        Kind::AddressOf(object) => {
            through(body, object, name, address).map(|object| body.trees.with_kind(old_rhs, Kind::AddressOf(object)))
        }
        _ => through(body, old_rhs, name, address),
    };
    let rhs = rhs.unwrap_or(old_rhs);
    if (lhs, rhs) != (old_lhs, old_rhs) {
        let why = reason(body, stmt, name, address);
        body.function.rewrite(body.trees, stmt, why, |_, kind| *kind = StmtKind::Assign { lhs, rhs });
    }
}

/// `reference` without the pointer `name`, if it goes through that.
fn through(body: &mut Body, reference: TreeId, name: SsaId, address: TreeId) -> Option<TreeId> {
    let trees = &mut *body.trees;
    let access = trees.base_object(reference);
    let Kind::Mem { pointer, offset } = trees.kind(access) else { return None };
    let Kind::AddressOf(object) = trees.kind(address) else { return None };
    if trees.as_ssa(pointer) != Some(name) {
        return None;
    }
    let origin = trees.origin_of(access);
    let accessed = trees.ty(access);
    let alias = trees.ty(offset);
    let place = Place::of(trees, object);
    let direct = if let Some(bytes) = place.byte_offset() {
        let total = bytes + signed(trees, offset);
        let base = place.base_address(trees);
        memory(&mut trees.at(origin), accessed, base, alias, total)
    } else {
        let is_same_object = trees.is_int(offset, 0) && is_useless_conversion(trees, accessed, trees.ty(object));
        if !is_same_object || trees.types.is_volatile(accessed) != trees.types.is_volatile(trees.ty(object)) {
            return None;
        }
        // The whole object is still accessed as the type that the pointer had.
        let whole = trees.base_object(object);
        let ty = trees.ty(whole);
        let (base, bytes) = match trees.kind(whole) {
            Kind::Mem { pointer, offset } => (pointer, signed(trees, offset)),
            _ => (trees.at(origin).plain_address(whole), 0),
        };
        let whole = memory(&mut trees.at(origin), ty, base, alias, bytes);
        with_base(trees, object, whole)
    };
    let reference = with_base(trees, reference, direct);
    Some(tidy(trees, reference))
}
