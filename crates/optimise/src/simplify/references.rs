//! The one spelling of a reference whose pointer has become an address: `*&s.b` is `MEM[&s + 4B]`, and `*&x` is `x`.

use ctypes::Type;
use gimple::StmtId;
use gimple::operand::is_invariant;
use passes::simplify::is_useless_conversion;
use tree::{Builder, Kind, TreeId, Trees, UnaryOp};

use crate::body::Body;
use crate::place::{Place, enclosing, signed, with_enclosing};
use crate::rules;

impl Body<'_> {
    pub fn tidy_references(&mut self, stmt: StmtId) {
        let kind = &self.function[stmt];
        let mut may_change = kind.outputs().iter().any(|&output| may_be_untidy(self.trees, output));
        kind.for_each_input(|&input| may_change |= may_be_untidy(self.trees, input));
        if !may_change {
            return;
        }
        let mut kind = kind.clone();
        let mut has_changed = false;
        let mut visit = |operand: &mut TreeId| {
            let tidied = tidy(self.trees, *operand);
            has_changed |= tidied != *operand;
            *operand = tidied;
        };
        kind.outputs_mut().iter_mut().for_each(&mut visit);
        kind.for_each_input_mut(visit);
        if has_changed {
            self.function.rewrite(self.trees, stmt, rules::REFERENCE_TIDIED, |_, old| *old = kind);
        }
    }
}

/// False for most of the operands that [`tidy`] would leave alone.
fn may_be_untidy(trees: &Trees, operand: TreeId) -> bool {
    match trees.kind(trees.base_object(operand)) {
        Kind::AddressOf(object) => may_be_untidy(trees, object),
        Kind::Mem { pointer, .. } => trees.as_ssa(pointer).is_none(),
        kind => matches!(kind, Kind::TargetMem { .. }),
    }
}

pub(crate) fn tidy(trees: &mut Trees, operand: TreeId) -> TreeId {
    if !may_be_untidy(trees, operand) {
        return operand;
    }
    if let Some(outer) = enclosing(trees, operand) {
        let outer = tidy(trees, outer);
        return with_enclosing(trees, operand, outer);
    }
    match trees.kind(operand) {
        Kind::AddressOf(object) => {
            let object = tidy(trees, object);
            if let Kind::Mem { pointer, .. } = trees.kind(trees.base_object(object))
                && let Some((start, bytes)) = trees.int(pointer).zip(Place::of(trees, object).byte_offset())
            {
                let ty = trees.ty(operand);
                return trees.at(trees.origin_of(operand)).int_constant(ty, start.value() + bytes);
            }
            trees.with_kind(operand, Kind::AddressOf(object))
        }
        Kind::Mem { pointer, offset } if let Kind::AddressOf(object) = trees.kind(pointer) => {
            through_address(trees, operand, object, offset)
        }
        Kind::TargetMem { pointer, offset, index: Some(index), scale } if trees.int(index).is_some() => {
            let bytes = signed(trees, offset) + signed(trees, index) * i128::from(scale);
            let alias = trees.ty(offset);
            let offset = trees.at(trees.origin_of(offset)).int_constant(alias, bytes);
            let unindexed = trees.with_kind(operand, Kind::TargetMem { pointer, offset, index: None, scale: 1 });
            tidy(trees, unindexed)
        }
        Kind::TargetMem { pointer, offset, index: None, .. } if trees.as_ssa(pointer).is_none() => {
            let plain = trees.with_kind(operand, Kind::Mem { pointer, offset });
            tidy(trees, plain)
        }
        _ => operand,
    }
}

/// `access` is `MEM[&object + offset]`.
fn through_address(trees: &mut Trees, access: TreeId, object: TreeId, offset: TreeId) -> TreeId {
    let ty = trees.ty(access);
    if !matches!(trees.kind(object), Kind::Decl(_) | Kind::String(_)) {
        let place = Place::of(trees, object);
        let Some(bytes) = place.byte_offset() else { return access };
        let pointer = place.base_address(trees);
        let total = bytes + signed(trees, offset);
        let alias = trees.ty(offset);
        let flat = memory(&mut trees.at(trees.origin_of(access)), ty, pointer, alias, total);
        return tidy(trees, flat);
    }
    let own = trees.ty(object);
    let is_whole_variable = trees.as_decl(object).is_some()
        && trees.is_int(offset, 0)
        && !trees.is_ref_all(trees.ty(offset))
        && trees.types.is_volatile(own) == trees.types.is_volatile(ty)
        && trees.types.pointee(trees.ty(offset)).is_some_and(|accessed| trees.types.same_unqualified(accessed, own))
        && is_useless_conversion(trees, ty, own);
    if is_whole_variable { object } else { access }
}

/// The pointer type that says as what the whole object around `reference` is accessed.
pub(crate) fn alias_type(trees: &mut Trees, reference: TreeId) -> Type {
    let whole = trees.base_object(reference);
    if let Kind::Mem { offset, .. } | Kind::TargetMem { offset, .. } = trees.kind(whole) {
        return trees.ty(offset);
    }
    let ty = trees.types.bare(trees.ty(whole));
    trees.types.pointer_to(ty)
}

/// `MEM <ty> [(alias) pointer + bytes]`
pub(crate) fn memory(build: &mut Builder, ty: Type, pointer: TreeId, alias: Type, bytes: i128) -> TreeId {
    let offset = build.int_constant(alias, bytes);
    build.node(Kind::Mem { pointer, offset }, ty)
}

/// `pointer + bytes` as an address: `&MEM <T> [(void *)pointer + 4B]`.
pub(crate) fn offset_address(build: &mut Builder, pointer: TreeId, bytes: i128) -> Option<TreeId> {
    let ty = build.ty(pointer);
    let pointee = build.types.pointee(ty)?;
    let object = memory(build, pointee, pointer, Type::VOID_POINTER, bytes);
    let object = tidy(build, object);
    Some(build.node(Kind::AddressOf(object), ty))
}

/// `&a + 4` as one constant operand.
pub(super) fn constant_sum(trees: &mut Trees, pointer: TreeId, bytes: TreeId) -> Option<TreeId> {
    let bytes = trees.int(bytes).filter(|bytes| !bytes.is_zero())?.as_signed();
    if !matches!(trees.kind(pointer), Kind::AddressOf(_)) || !is_invariant(trees, pointer) {
        return None;
    }
    offset_address(&mut trees.at(trees.origin_of(pointer).by(rules::ADDRESS_IS_CONSTANT)), pointer, bytes)
}

/// `&*p` is `p`.
pub(super) fn pointer_itself(trees: &mut Trees, address: TreeId, object: TreeId) -> Option<TreeId> {
    let Kind::Mem { pointer, offset } = trees.kind(object) else { return None };
    if !trees.is_int(offset, 0) {
        return None;
    }
    let ty = trees.ty(address);
    let origin = trees.origin_of(address).by(rules::REFERENCE_TIDIED);
    Some(match is_useless_conversion(trees, ty, trees.ty(pointer)) {
        true => trees.with_origin(pointer, origin),
        false => trees.at(origin).plain_unary(UnaryOp::Convert, ty, pointer),
    })
}

/// An address whose subscripts and pointer have turned out to be constants, as `&MEM <T> [(void *)&a + 8B]`.
pub(crate) fn constant_address(trees: &mut Trees, address: TreeId) -> Option<TreeId> {
    let Kind::AddressOf(object) = trees.kind(address) else { return None };
    let place = Place::of(trees, object);
    let bytes = place.byte_offset().filter(|_| is_invariant(trees, address))?;
    let base = place.base_address(trees);
    let ty = trees.ty(address);
    let pointee = trees.types.pointee(ty)?;
    let mut build = trees.at(trees.origin_of(address).by(rules::ADDRESS_IS_CONSTANT));
    let object = memory(&mut build, pointee, base, Type::VOID_POINTER, bytes);
    Some(build.node(Kind::AddressOf(object), ty))
}
