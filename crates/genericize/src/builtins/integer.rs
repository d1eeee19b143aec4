//! Builtins on integers, and the hints.

use ctypes::{Type, library};
use tree::BinaryOp::*;
use tree::{Kind, TreeId, UnaryOp};

use crate::Replay;

impl Replay<'_> {
    pub(super) fn evaluate_integer(&mut self, name: &str, ty: Type, args: &[TreeId]) -> Option<TreeId> {
        let first = self.trees.strip_nops(*args.first()?);
        if name == "constant_p" {
            let is_string =
                matches!(self.trees.kind(first), Kind::AddressOf(s) if matches!(self.trees.kind(s), Kind::String(_)));
            let answer = self.trees.is_literal(first) || is_string;
            // A number that is not constant yet may become so in the optimiser.
            let may_become = self.trees.types.is_arithmetic(self.ty(first)) && !self.trees[first].side_effects;
            let is_open = !answer && may_become && self.trees.level.optimises();
            return (!is_open).then(|| self.build().number(ty, answer.into()));
        }
        let int = self.trees.int(args[0])?;
        let value = if name == "expect" { int.value() } else { library::bits(name, int)? };
        Some(self.build().int_constant(ty, value))
    }

    pub(super) fn expand_integer(&mut self, name: &str, ty: Type, callee: TreeId, args: &[TreeId]) -> Option<TreeId> {
        let mut build = self.build();
        let mut with = |op, ty, operand, constant| {
            let constant = build.number(ty, constant);
            build.binary_in(op, ty, operand, constant)
        };
        match (name, args) {
            ("abs" | "labs" | "llabs" | "imaxabs" | "fabs" | "fabsf" | "fabsl", &[x]) => {
                let x = self.build().convert(ty, x);
                Some(self.build().unary(UnaryOp::Abs, ty, x))
            }
            ("free", &[pointer]) => self.trees.is_int(pointer, 0).then(|| self.build().statement(Kind::Empty)),
            ("toascii", &[c]) => Some(with(BitAnd, ty, c, 0x7f)),
            ("isascii", &[c]) => {
                let high = with(BitAnd, ty, c, !0x7f);
                Some(with(Eq, ty, high, 0))
            }
            ("isdigit", &[c]) => {
                let distance = with(Minus, Type::UINT, c, b'0'.into());
                Some(with(Le, Type::UINT, distance, 9))
            }
            ("expect", &[value, expected]) => self.expect_each_side(ty, callee, value, expected),
            _ => None,
        }
    }

    /// `__builtin_expect (p && q, 1)` expects it of `p` and of `q`, each of which gets a branch.
    fn expect_each_side(&mut self, ty: Type, callee: TreeId, value: TreeId, expected: TreeId) -> Option<TreeId> {
        let condition = self.trees.operand_of(UnaryOp::Convert, value).unwrap_or(value);
        let Kind::Binary(op @ (AndIf | OrIf), a, b) = self.trees.kind(condition) else { return None };
        let expected = self.save(expected);
        let [a, b] = [a, b].map(|side| {
            let side = self.build().convert(ty, side);
            let call = self.expect_each_side(ty, callee, side, expected);
            let mut build = self.build();
            let call = call.unwrap_or_else(|| build.call(ty, callee, &[side, expected]));
            let zero = build.number(ty, 0);
            build.plain_binary(Ne, Type::INT, call, zero)
        });
        Some(self.build().plain_binary(op, Type::INT, a, b))
    }
}
