//! What constant propagation can know of a name. Knowledge only ever gets weaker, so the search ends.

use tree::{Kind, TreeId, Trees};

use super::bits::Bits;
use crate::place::{Base, Place};

#[derive(Clone, Copy, Debug)]
pub(super) enum Value {
    /// No value has reached it yet, so it may be taken to be any.
    Undefined,
    /// A number, or an address that never changes.
    Constant(TreeId),
    /// Some of its bits are known, but not all.
    Partly(Bits),
    /// It equals this other name.
    Copy(TreeId),
    Varying,
}

impl Value {
    /// `constant` makes the tree for a value whose bits are all known.
    pub fn of_bits(bits: Bits, constant: impl FnOnce(ctypes::Int) -> TreeId) -> Value {
        match bits.constant() {
            Some(value) => Value::Constant(constant(value)),
            None => Value::inexact(bits),
        }
    }

    fn inexact(bits: Bits) -> Value {
        if bits.tells_nothing() { Value::Varying } else { Value::Partly(bits) }
    }

    /// What may stand in the name's place.
    pub fn replacement(self) -> Option<TreeId> {
        if let Value::Constant(tree) | Value::Copy(tree) = self { Some(tree) } else { None }
    }

    /// Of an address, the low bits are known.
    pub fn bits(self, trees: &Trees) -> Option<Bits> {
        match self {
            Value::Constant(tree) => trees.int(tree).map(Bits::exactly).or_else(|| alignment(trees, tree)),
            Value::Partly(bits) => Some(bits),
            Value::Undefined | Value::Copy(_) | Value::Varying => None,
        }
    }

    pub fn equals(self, other: Value, trees: &Trees) -> bool {
        match (self, other) {
            (Value::Undefined, Value::Undefined) | (Value::Varying, Value::Varying) => true,
            (Value::Constant(a), Value::Constant(b)) | (Value::Copy(a), Value::Copy(b)) => trees.same(a, b),
            (Value::Partly(a), Value::Partly(b)) => a == b,
            _ => false,
        }
    }

    /// What holds of a name that may have either value.
    pub fn meet(self, other: Value, trees: &Trees) -> Value {
        match (self, other) {
            // The other name need not have been defined on the path that brings no value.
            (Value::Undefined, Value::Copy(_)) | (Value::Copy(_), Value::Undefined) => Value::Varying,
            (Value::Undefined, known) | (known, Value::Undefined) => known,
            _ if self.equals(other, trees) => self,
            _ => self.bits(trees).zip(other.bits(trees)).map_or(Value::Varying, |(a, b)| Value::inexact(a.meet(b))),
        }
    }
}

fn alignment(trees: &Trees, address: TreeId) -> Option<Bits> {
    let Kind::AddressOf(object) = trees.kind(address) else { return None };
    let place = Place::of(trees, object);
    let Base::Variable(var) = place.base else { return None };
    let decl = &trees[var];
    if decl.kind == tree::DeclKind::Function || decl.kind == tree::DeclKind::Label {
        return None;
    }
    let alignment = decl.align.unwrap_or_else(|| trees.types.align_of(decl.ty));
    Some(Bits::aligned(trees.format(trees.ty(address)), alignment, place.byte_offset()?))
}
