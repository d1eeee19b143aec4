//! Whether a statement may run where it would not have: it must not trap, nor overflow.

use base::{Map, Rule};
use gimple::{BlockId, StmtId, StmtKind, Update};
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use crate::body::Body;
use crate::loops::{LoopId, Nest};
use crate::place::{Base, Place, bit_size};
use crate::simplify::Lookup;

pub(super) enum Freedom {
    Anywhere,
    /// Only out of a loop that is sure to run it.
    WhereItWouldRun,
    None,
}

pub(super) fn freedom(body: &Body, stmt: StmtId) -> Freedom {
    let function = &*body.function;
    let mut names = function.names_defined_by(stmt).chain(function.names_read_by(stmt));
    let is_pinned = names.any(|name| function[name].abnormal) || function.vdef(stmt).is_some();
    match function[stmt] {
        _ if is_pinned || body.result(stmt).is_none() || body.has_side_effects(stmt) => Freedom::None,
        StmtKind::Assign { rhs, .. } if !may_go_wrong(body, rhs) => Freedom::Anywhere,
        StmtKind::Assign { .. } | StmtKind::Call(_) => Freedom::WhereItWouldRun,
        _ => Freedom::None,
    }
}

/// Whether evaluating `operand` may trap, raise a floating exception or shift too far.
pub(super) fn may_go_wrong(body: &Body, operand: TreeId) -> bool {
    let trees = &*body.trees;
    let is_floating = |tree| {
        let ty = trees.ty(tree);
        trees.types.is_float(trees.types.components(ty).map_or(ty, |(part, _)| part))
    };
    if body.function.is_memory(trees, operand) {
        let place = Place::of(trees, operand);
        let (Base::Variable(var), Some(bits)) = (place.base, place.exact_bits()) else { return true };
        return bits.start < 0 || bit_size(trees, trees[var].ty).is_none_or(|size| bits.end > size);
    }
    match trees.kind(operand) {
        Kind::Binary(BinaryOp::Eq | BinaryOp::Ne | BinaryOp::Complex, ..) => false,
        Kind::Binary(_, left, _) if is_floating(left) => true,
        Kind::Binary(BinaryOp::TruncDiv | BinaryOp::TruncMod | BinaryOp::ExactDiv, _, divisor) => {
            trees.int(divisor).is_none_or(|divisor| divisor.is_zero() || divisor.value() == -1)
        }
        Kind::Binary(op, _, count) if op.is_shift() => {
            let width = i128::from(trees.format(trees.ty(operand)).bits);
            trees.int(count).is_none_or(|count| !(0..width).contains(&count.value()))
        }
        Kind::Unary(UnaryOp::Convert | UnaryOp::Float | UnaryOp::FixTrunc, from) => {
            is_floating(from) || is_floating(operand)
        }
        _ => false,
    }
}

/// For each block, the depth of the outermost loop that comes to it whenever it is entered.
pub(super) struct SureBlocks(Map<BlockId, usize>);

impl SureBlocks {
    pub fn of(body: &Body, nest: &Nest) -> SureBlocks {
        let cfg = &body.function.cfg;
        let irregular: base::Set<_> = body.irregular_back_edges().into_iter().map(|edge| cfg[edge].dest()).collect();
        let mut is_finite = Map::default();
        let mut sure = Map::default();
        for id in nest.outer_first() {
            for &block in nest.blocks(id) {
                if nest.is_in_every_round(id, block) {
                    sure.entry(block).or_insert(nest.depth(id));
                }
                let mut may_never_end =
                    |inner: LoopId| !*is_finite.entry(inner).or_insert_with(|| body.is_finite(nest.get(inner)));
                let mut ends_round = |next| {
                    let mut left = nest.around(nest.of(block)).take_while(|&inner| !nest.contains(inner, next));
                    !nest.contains(id, next) || left.any(&mut may_never_end)
                };
                if cfg.successors(block).any(&mut ends_round)
                    || irregular.contains(&block)
                    || body.function.block_stmts(block).any(|stmt| body.may_not_return(stmt))
                {
                    break;
                }
            }
        }
        SureBlocks(sure)
    }

    pub fn outermost(&self, block: BlockId) -> Option<usize> {
        self.0.get(&block).copied()
    }
}

impl Body<'_> {
    /// Has arithmetic that may not overflow done unsigned, where it wraps around.
    ///
    /// ```text
    /// _1 = a_2 * b_3;    =>    _4 = (unsigned int) a_2;
    ///                          _5 = (unsigned int) b_3;
    ///                          _6 = _4 * _5;
    ///                          _1 = (int) _6;
    /// ```
    pub(crate) fn avoid_overflow(&mut self, stmt: StmtId, why: Rule) {
        use BinaryOp::{Minus, Mult, Plus, PointerPlus};
        let Some((lhs, rhs)) = self.assignment(stmt) else { return };
        let ty = self.trees.ty(lhs);
        if self.trees.types.int_format(ty).is_none() || !self.never_overflows(ty) {
            return;
        }
        let origin = self.origin(stmt, why);
        let unsigned = self.trees.at(origin).unsigned_type(ty);
        let kind = self.trees.kind(rhs);
        let mut converted = |operand| {
            let conversion = self.trees.at(origin).plain_unary(UnaryOp::Convert, unsigned, operand);
            let conversion = self.simplified(conversion, Lookup::ALL_DEFINITIONS).unwrap_or(conversion);
            let conversion = passes::simplify::strip_useless_conversions(self.trees, conversion);
            self.as_value_before(stmt, conversion, why)
        };
        let operation = match kind {
            Kind::Binary(op @ (Plus | Minus | Mult | PointerPlus), a, b) => {
                Kind::Binary(if op == PointerPlus { Plus } else { op }, converted(a), converted(b))
            }
            Kind::Unary(UnaryOp::Negate, operand) => Kind::Unary(UnaryOp::Negate, converted(operand)),
            Kind::Unary(UnaryOp::Abs, operand) => Kind::Unary(UnaryOp::Absu, operand),
            _ => return,
        };
        let operation = self.trees.at(origin).node(operation, unsigned);
        let result = self.function.new_ssa_name(unsigned, None, origin);
        let result = self.name_tree(result);
        self.function
            .rewrite(self.trees, stmt, why, |_, kind| *kind = StmtKind::Assign { lhs: result, rhs: operation });
        let rhs = self.trees.at(origin).plain_unary(UnaryOp::Convert, ty, result);
        let back = self.new_stmt(stmt, StmtKind::Assign { lhs, rhs }, why);
        self.cursor(stmt).insert_after(self.function, &[back], Update::Same);
    }
}
