//! `__builtin_expect` on a `&&` or an `||` that the front end did not see, as in `__builtin_expect ((p && q) != 0, 1)`.

use ctypes::Type;
use tree::BinaryOp::{AndIf, Ne, OrIf};
use tree::{Kind, TreeId, Trees, UnaryOp};

use super::rules;

/// For a `call` of `__builtin_expect`, a value that expects the same of each side of its `&&` or `||`.
pub(crate) fn expected_of_each_side(trees: &mut Trees, call: TreeId) -> Option<TreeId> {
    let Kind::Call { callee, args } = trees.kind(call) else { return None };
    let &[guess, expected] = &trees[args] else { return None };
    let condition = match trees.kind(guess) {
        Kind::Binary(Ne, tested, zero) if trees.is_int(zero, 0) && !trees[tested].side_effects => tested,
        Kind::Unary(UnaryOp::Convert, converted) => converted,
        _ => return None,
    };
    let Kind::Binary(op @ (AndIf | OrIf), a, b) = trees.kind(condition) else { return None };
    let ty = trees.ty(call);
    let mut build = trees.at(trees.origin_of(call).by(rules::EXPECTATION_SPLIT));
    let expected = build.save(expected);
    let [a, b] = [a, b].map(|side| {
        let side = build.convert(ty, side);
        let call = build.call(ty, callee, &[side, expected]);
        let zero = build.number(ty, 0);
        build.plain_binary(Ne, Type::INT, call, zero)
    });
    let both = build.plain_binary(op, Type::BOOL, a, b);
    Some(build.plain_unary(UnaryOp::Convert, ty, both))
}
