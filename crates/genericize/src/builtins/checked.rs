//! `__builtin_add_overflow` and its kin, which C23's `ckd_add` is made of.

use ctypes::Type;
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use crate::Replay;

impl Replay<'_> {
    /// `__builtin_add_overflow (a, b, p)` is `*p = REALPART_EXPR <pair>, (_Bool) IMAGPART_EXPR <pair>`.
    pub(super) fn expand_checked(&mut self, name: &str, args: &[TreeId]) -> Option<TreeId> {
        let operation = name.strip_suffix("_overflow")?;
        let ops = [("add", BinaryOp::AddOverflow), ("sub", BinaryOp::SubOverflow), ("mul", BinaryOp::MulOverflow)];
        let (_, op) = ops.into_iter().find(|(word, _)| operation.contains(word))?;
        let &[a, b, pointer] = args else { return None };
        let target = self.indirect(pointer);
        let ty = self.ty(target);
        let mut build = self.build();
        let known = build.int(a).zip(build.int(b)).filter(|(a, b)| a.format().bits.max(b.format().bits) <= 64);
        let format = build.format(ty);
        let (value, overflow) = match known.filter(|_| format.bits <= 64) {
            Some((a, b)) => {
                let (value, overflow) = op.checked(a.value(), b.value(), format)?;
                (build.constant(ty, value), build.number(Type::BOOL, overflow.into()))
            }
            None => {
                let pair = build.checked(op, ty, a, b);
                let pair_type = build.ty(pair);
                let pair = build.node(Kind::Save(pair), pair_type);
                let [value, overflow] = [UnaryOp::RealPart, UnaryOp::ImagPart].map(|part| build.unary(part, ty, pair));
                (value, build.convert(Type::BOOL, overflow))
            }
        };
        let store = build.statement(Kind::Assign(target, value));
        Some(build.compound(store, overflow))
    }
}
