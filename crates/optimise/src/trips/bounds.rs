//! The most rounds that a loop is likely to make, going by the ranges of its bounds and the arrays that it walks.

use ctypes::{Length, TypeKind};
use gimple::{EdgeId, Loop, StmtId};
use tree::{BinaryOp, Kind, TreeId};

use super::evolution::Sum;
use crate::body::Body;
use crate::place::enclosing;

impl Body<'_> {
    pub(crate) fn likely_most_trips(&self, found: &Loop) -> Option<i128> {
        let cfg = &self.function.cfg;
        let by_exits = self.exits(found).into_iter().filter_map(|exit| self.most_trips_before(exit, found));
        let blocks = found.blocks(cfg, &cfg.dominators());
        let stmts = blocks.iter().flat_map(|&block| self.function.block_stmts(block));
        let first: base::Set<_> = self.start_of_each_round(found).collect();
        // The loop may jump back once more, and then leave before it comes to the statement.
        let by_arrays = stmts.filter_map(|stmt| Some(self.most_runs(stmt, found)? - i128::from(first.contains(&stmt))));
        by_exits.chain(by_arrays).min().map(|trips| trips.max(0))
    }

    fn most_trips_before(&self, exit: EdgeId, found: &Loop) -> Option<i128> {
        let test = self.staying_test(exit, found)?;
        let (least_first, greatest_first) = self.bounds_of(test.first)?;
        let (least_bound, greatest_bound) = self.bounds_of(test.bound)?;
        let (from, to) = if test.step > 0 { (least_first, greatest_bound) } else { (greatest_first, least_bound) };
        let may_start_beyond = if test.step > 0 { greatest_first > least_bound } else { least_first < greatest_bound };
        if test.op == BinaryOp::Ne && may_start_beyond {
            return None;
        }
        test.trips_over(to.checked_sub(from)?)
    }

    /// The least and the greatest value.
    fn bounds_of(&self, sum: Sum) -> Option<(i128, i128)> {
        let Some(symbol) = sum.symbol else { return Some((sum.offset, sum.offset)) };
        let rhs = self.defined_as(symbol)?;
        let (_, mask) = self.trees.operands_of(BinaryOp::BitAnd, rhs)?;
        let greatest = self.trees.int(mask).filter(|mask| !mask.is_negative())?.value();
        Some((sum.offset, greatest.checked_add(sum.offset)?))
    }

    /// The statements that a round runs before anything could end it.
    fn start_of_each_round(&self, found: &Loop) -> impl Iterator<Item = StmtId> {
        self.function.block_stmts(found.header).take_while(|&stmt| !self.has_side_effects(stmt))
    }

    /// How often `stmt` can run before a subscript leaves its array.
    fn most_runs(&self, stmt: StmtId, found: &Loop) -> Option<i128> {
        let kind = &self.function[stmt].kind;
        let mut operands = kind.outputs().to_vec();
        kind.for_each_input(|&input| operands.push(input));
        let parts =
            operands.into_iter().flat_map(|it| std::iter::successors(Some(it), |&it| enclosing(self.trees, it)));
        parts.filter_map(|part| self.elements_ahead(part, found)).min()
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
