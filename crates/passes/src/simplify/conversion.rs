//! Conversions that GIMPLE does without.

use ctypes::{Type, TypeKind};
use tree::{Kind, TreeId, Trees, UnaryOp};

/// Whether a value of type `from` may stand for one of type `to` as it is.
///
/// Qualifiers and typedef names mean nothing here, `long` is as good as `long long`, and any pointer to data is as good
/// as any other.
pub(crate) fn is_useless_conversion(trees: &Trees, to: Type, from: Type) -> bool {
    let types = &trees.types;
    match (types.kind(to), types.kind(from)) {
        (to, from) if to == from => true,
        (TypeKind::Pointer(to), TypeKind::Pointer(from)) => !types.is_function(to) || types.is_function(from),
        (TypeKind::Array(..), TypeKind::Array(..)) => types.same_unqualified(to, from),
        _ => types.is_integer(to) && types.is_integer(from) && trees.format(to) == trees.format(from),
    }
}

pub(crate) fn strip_useless_conversions(trees: &Trees, mut tree: TreeId) -> TreeId {
    while let Kind::Unary(UnaryOp::Convert | UnaryOp::NonLvalue | UnaryOp::ViewConvert, inner) = trees.kind(tree)
        && is_useless_conversion(trees, trees.ty(tree), trees.ty(inner))
    {
        tree = inner;
    }
    tree
}
