//! The most rounds that a loop is likely to make, going by the ranges of its bounds and the arrays that it walks.

use ctypes::{Length, TypeKind};
use gimple::{BlockId, EdgeId, EdgeKind, Loop, StmtId};
use tree::{BinaryOp, Kind, TreeId};

use super::evolution::Sum;
use crate::body::Body;
use crate::place::enclosing;

/// How many of the blocks before a loop are searched for tests of its bounds.
const MOST_GUARDS: usize = 16;

impl Body<'_> {
    pub(crate) fn likely_most_trips(&self, found: &Loop) -> Option<i128> {
        let cfg = &self.function.cfg;
        let by_exits = self.exits(found).into_iter().filter_map(|exit| self.most_trips_before(exit, found));
        let blocks = found.blocks(cfg, &cfg.dominators());
        let stmts = blocks.iter().flat_map(|&block| self.function.block_stmts(block));
        let first: base::Set<_> = self.start_of_each_round(found).collect();
        // The loop may jump back once more, and then leave before it comes to the statement.
        let by_arrays = stmts.filter_map(|stmt| Some(self.most_runs(stmt, found)? - i128::from(first.contains(&stmt))));
        let in_every_round = blocks.iter().filter(|&&block| self.runs_every_round(block, found));
        let stmts = in_every_round.flat_map(|&block| self.function.block_stmts(block));
        let by_ranges = stmts.filter_map(|stmt| self.values_ahead(stmt, found));
        by_exits.chain(by_arrays).chain(by_ranges).min().map(|trips| trips.max(0))
    }

    fn most_trips_before(&self, exit: EdgeId, found: &Loop) -> Option<i128> {
        let test = self.staying_test(exit, found)?;
        let (least_first, greatest_first) = self.bounds_of(test.first, found)?;
        let (least_bound, greatest_bound) = self.bounds_of(test.bound, found)?;
        let (from, to) = if test.step > 0 { (least_first, greatest_bound) } else { (greatest_first, least_bound) };
        let may_start_beyond = if test.step > 0 { greatest_first > least_bound } else { least_first < greatest_bound };
        if test.op == BinaryOp::Ne && may_start_beyond {
            return None;
        }
        test.trips_over(to.checked_sub(from)?)
    }

    /// The least and the greatest value that it can have as the loop starts.
    fn bounds_of(&self, sum: Sum, found: &Loop) -> Option<(i128, i128)> {
        let Some(symbol) = sum.symbol else { return Some((sum.offset, sum.offset)) };
        let format =
            self.trees.types.int_format(self.trees.ty(symbol)).filter(|format| (2..=64).contains(&format.bits))?;
        let known = self.trees.as_ssa(symbol).and_then(|name| self.function.ranges.get(&name)?.bounds());
        let (mut least, mut greatest) = known.unwrap_or((format.min().value(), format.max().value()));
        let dominators = self.function.cfg.dominators();
        for block in dominators.upwards(found.header).take(MOST_GUARDS) {
            match self.test_passed(block, symbol) {
                Some((BinaryOp::Lt, limit)) => greatest = greatest.min(limit - 1),
                Some((BinaryOp::Le, limit)) => greatest = greatest.min(limit),
                Some((BinaryOp::Gt, limit)) => least = least.max(limit + 1),
                Some((BinaryOp::Ge, limit)) => least = least.max(limit),
                _ => {}
            }
        }
        Some((least.checked_add(sum.offset)?, greatest.checked_add(sum.offset)?))
    }

    /// The comparison of `value` with a constant that holds on the only edge into `block`.
    fn test_passed(&self, block: BlockId, value: TreeId) -> Option<(BinaryOp, i128)> {
        let cfg = &self.function.cfg;
        let edge = &cfg[cfg.single_pred(block)?];
        let (_, cond) = self.branch_of(edge.src()).filter(|(_, cond)| self.trees.same(cond.lhs, value))?;
        let op = if edge.kind == EdgeKind::True { cond.op } else { cond.op.inverted(false)? };
        Some((op, self.trees.int(cond.rhs)?.value()))
    }

    /// The statements that a round runs before anything could end it.
    fn start_of_each_round(&self, found: &Loop) -> impl Iterator<Item = StmtId> {
        self.function.block_stmts(found.header).take_while(|&stmt| !self.has_side_effects(stmt))
    }

    /// How often `stmt` can run before a subscript leaves its array.
    fn most_runs(&self, stmt: StmtId, found: &Loop) -> Option<i128> {
        let kind = &self.function[stmt];
        let mut operands = kind.outputs().to_vec();
        kind.for_each_input(|&input| operands.push(input));
        let parts =
            operands.into_iter().flat_map(|it| std::iter::successors(Some(it), |&it| enclosing(self.trees, it)));
        parts.filter_map(|part| self.elements_ahead(part, found)).min()
    }

    /// How often a signed sum can be computed before it leaves the range that `evrp` has found for it.
    fn values_ahead(&self, stmt: StmtId, found: &Loop) -> Option<i128> {
        let (sum, _) =
            self.assignment(stmt).filter(|&(sum, _)| self.trees.overflow_is_undefined(self.trees.ty(sum)))?;
        let (least, greatest) = self.function.ranges.get(&self.result(stmt)?)?.bounds()?;
        let sum = self.evolution(sum, found).filter(|sum| sum.step != 0)?;
        let room = match sum.first.constant() {
            Some(first) if sum.step > 0 => greatest - first,
            Some(first) => first - least,
            None => greatest - least,
        };
        (room >= 0).then(|| room / sum.step.abs() + 1)
    }

    fn elements_ahead(&self, reference: TreeId, found: &Loop) -> Option<i128> {
        let Kind::ArrayRef { array, index, .. } = self.trees.kind(reference) else { return None };
        let TypeKind::Array(_, Length::Fixed(length)) = self.trees.types.kind(self.trees.ty(array)) else {
            return None;
        };
        // A last member of one element may be meant to have any number.
        let last = i128::from(length.checked_sub(1).filter(|&last| last > 0)?);
        let index = self.evolution(index, found).filter(|index| index.step != 0)?;
        let room = match index.first.constant() {
            Some(first) if index.step > 0 => last.checked_sub(first)?,
            Some(first) => first,
            None => last,
        };
        (room >= 0).then_some(room.checked_div(index.step.checked_abs()?)?.checked_add(1)?)
    }
}
