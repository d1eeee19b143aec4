//! Conversions that GIMPLE does without, and the one that it adds to a shift count.

use ctypes::{Type, TypeKind};
use tree::{BinaryOp, Builder, Kind, TreeId, Trees, UnaryOp};

/// Whether a value of type `from` may stand for one of type `to` as it is.
///
/// Qualifiers and typedef names mean nothing here, `long` is as good as `long long`, and any pointer to data is as good
/// as any other.
pub fn is_useless_conversion(trees: &Trees, to: Type, from: Type) -> bool {
    let types = &trees.types;
    match (types.kind(to), types.kind(from)) {
        (to, from) if to == from => true,
        (TypeKind::Pointer(to), TypeKind::Pointer(from)) => !types.is_function(to) || types.is_function(from),
        (TypeKind::Array(..), TypeKind::Array(..)) => types.same_unqualified(to, from),
        _ => types.is_integer(to) && types.is_integer(from) && trees.format(to) == trees.format(from),
    }
}

pub fn strip_useless_conversions(trees: &Trees, mut tree: TreeId) -> TreeId {
    while let Kind::Unary(UnaryOp::Convert | UnaryOp::NonLvalue | UnaryOp::ViewConvert, inner) = trees.kind(tree)
        && is_useless_conversion(trees, trees.ty(tree), trees.ty(inner))
    {
        tree = inner;
    }
    tree
}

/// `(unsigned) count`. As in a cast that the source spells, `(unsigned) (a - b)` is `(unsigned) a - (unsigned) b`.
pub(crate) fn unsigned_count(build: &mut Builder, count: TreeId) -> TreeId {
    narrowed(build, count, 32)
}

fn narrowed(build: &mut Builder, value: TreeId, depth: u8) -> TreeId {
    use BinaryOp::*;
    let narrows = depth > 0 && build.format(build.ty(value)).bits > build.format(Type::UINT).bits;
    match build.kind(value) {
        Kind::Binary(op @ (Plus | Minus | BitAnd | BitOr | BitXor), a, b) if narrows => {
            let a = narrowed(build, a, depth - 1);
            let b = narrowed(build, b, depth - 1);
            build.binary(op, Type::UINT, a, b)
        }
        Kind::Unary(op @ (UnaryOp::Negate | UnaryOp::BitNot), a) if narrows => {
            let a = narrowed(build, a, depth - 1);
            build.unary(op, Type::UINT, a)
        }
        _ => build.convert(Type::UINT, value),
    }
}
