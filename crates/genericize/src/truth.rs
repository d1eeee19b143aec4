//! A scalar used as a condition.

use ctypes::Type;
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use crate::{Replay, rules};

impl Replay<'_> {
    /// `value != 0` as an `int`, looking through whatever cannot change the answer: `-x` is true when `x` is.
    pub(crate) fn truth(&mut self, value: TreeId) -> TreeId {
        let node = self.trees[value];
        if self.trees.types.is_complex(node.ty) {
            return self.complex_truth(value);
        }
        let is_int = node.ty == Type::INT;
        let kind = match node.kind {
            Kind::Binary(op, ..) if is_int && (op.is_comparison() || op.is_logical()) => return value,
            Kind::Unary(UnaryOp::TruthNot, _) if is_int => return value,
            Kind::Binary(op, ..) if op.is_comparison() => node.kind,
            Kind::Binary(op, a, b) if op.is_logical() => Kind::Binary(op, self.truth(a), self.truth(b)),
            Kind::Unary(UnaryOp::TruthNot, a) => Kind::Unary(UnaryOp::TruthNot, self.truth(a)),
            Kind::Cond(condition, a, b) => Kind::Cond(condition, self.truth(a), self.truth(b)),
            Kind::Unary(UnaryOp::Negate | UnaryOp::Abs | UnaryOp::Absu | UnaryOp::Float, a) => return self.truth(a),
            Kind::Unary(UnaryOp::Convert, a) if self.keeps_every_value(node.ty, self.ty(a)) => return self.truth(a),
            _ => return self.against_zero(value),
        };
        let origin = self.trees.origin_of(value);
        self.trees.at(origin).node(kind, Type::INT)
    }

    fn keeps_every_value(&self, to: Type, from: Type) -> bool {
        let types = &self.trees.types;
        self.bits(to) >= self.bits(from) && types.real_format(to) >= types.real_format(from)
    }

    #[inline(never)]
    fn against_zero(&mut self, value: TreeId) -> TreeId {
        let origin = self.trees.origin_of(value).by(rules::TESTED_AGAINST_ZERO);
        if let Some(int) = self.trees.int(value) {
            return self.trees.at(origin).number(Type::INT, (!int.is_zero()).into());
        }
        self.within(origin, |replay| {
            if replay.trees.types.is_arithmetic(replay.ty(value)) {
                let zero = replay.build().number(Type::INT, 0);
                return replay.arithmetic(BinaryOp::Ne, value, zero);
            }
            let ty = replay.ty(value);
            let null = replay.build().number(ty, 0);
            replay.build().plain_binary(BinaryOp::Ne, Type::INT, value, null)
        })
    }
}
