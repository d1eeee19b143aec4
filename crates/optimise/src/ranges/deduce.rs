//! Backwards: what it says about names that control has taken an edge, or has survived a statement.
//!
//! ```text
//! _1 = (unsigned int) x_4;
//! _2 = _1 + 4294967293;
//! if (_2 <= 2)                  on the true edge, _2 is [0, 2], so _1 is [3, 5], so x_4 is [3, 5]
//! ```

use base::Map;
use ctypes::IntFormat;
use gimple::{BlockId, Cond, EdgeId, StmtId, StmtKind, ValueRange};
use smallvec::SmallVec;
use tree::{BinaryOp, Kind, SsaId, TreeId};

use super::arithmetic::{self, ANY_OUTCOME, Outcomes, comparing, mirrored, outcomes_of};
use super::evaluate::View;
use crate::body::Body;
use crate::place::base_pointer;

/// How many definitions are followed back from a branch.
const DEPTH: u32 = 6;

#[derive(Default)]
pub(crate) struct Facts {
    pub ranges: SmallVec<[(SsaId, ValueRange); 2]>,
    pub relations: SmallVec<[(SsaId, Outcomes, SsaId); 1]>,
}

impl Facts {
    pub fn range(&self, name: SsaId) -> Option<&ValueRange> {
        self.ranges.iter().find(|(known, _)| *known == name).map(|(_, range)| range)
    }

    fn add(&mut self, name: SsaId, range: ValueRange) {
        match self.ranges.iter_mut().find(|(known, _)| *known == name) {
            Some((_, old)) => *old = old.intersection(&range),
            None => self.ranges.push((name, range)),
        }
    }
}

/// How far the search has come from the branch.
#[derive(Clone, Copy, Default)]
struct Trail {
    depth: u32,
    /// Where the first definition stood. The search does not leave that block.
    home: Option<BlockId>,
}

impl View<'_, '_> {
    /// What holds on each edge of the block's condition or switch.
    pub fn facts_on_edges(&self, block: BlockId) -> Vec<(EdgeId, Facts)> {
        let Some(last) = self.body.function.last_in(block) else { return Vec::new() };
        match &self.body.function[last] {
            &StmtKind::Cond(cond) => Vec::from(
                [true, false].map(|outcome| (self.body.edge_if(block, outcome), self.facts_if(cond, outcome))),
            ),
            StmtKind::Switch(switch) if let Some(index) = self.of(switch.index) => {
                let with_facts = |(edge, range)| {
                    let mut facts = Facts::default();
                    self.assume(switch.index, &range, Trail::default(), &mut facts);
                    (edge, facts)
                };
                case_ranges(self.body, last, index.format()).into_iter().map(with_facts).collect()
            }
            _ => Vec::new(),
        }
    }

    /// One of [`View::facts_on_edges`].
    pub fn facts_on(&self, edge: EdgeId) -> Option<Facts> {
        let block = self.body.function.cfg[edge].src();
        match self.body.branch_of(block) {
            Some((_, cond)) => Some(self.facts_if(cond, edge == self.body.edge_if(block, true))),
            None => self.facts_on_edges(block).into_iter().find(|(taken, _)| *taken == edge).map(|(_, facts)| facts),
        }
    }

    fn facts_if(&self, cond: Cond, outcome: bool) -> Facts {
        let mut facts = Facts::default();
        self.assume_comparison(cond.op, [cond.lhs, cond.rhs], outcome, Trail::default(), &mut facts);
        facts
    }

    fn assume_comparison(&self, op: BinaryOp, operands: [TreeId; 2], holds: bool, trail: Trail, facts: &mut Facts) {
        let [lhs, rhs] = operands;
        let Some((left, right)) = self.of(lhs).zip(self.of(rhs)) else { return };
        let outcomes = if holds { outcomes_of(op) } else { ANY_OUTCOME & !outcomes_of(op) };
        self.narrow(lhs, &left, &comparing(outcomes, &right), trail, facts);
        if self.body.trees.as_ssa(rhs).is_some() {
            self.narrow(rhs, &right, &comparing(mirrored(outcomes), &left), trail, facts);
        }
        if let Some((a, b)) = self.body.trees.as_ssa(lhs).zip(self.body.trees.as_ssa(rhs)) {
            facts.relations.push((a, outcomes, b));
        }
    }

    /// Notes that `value` is in `range`, and what follows for the names that it is computed from.
    fn assume(&self, value: TreeId, range: &ValueRange, trail: Trail, facts: &mut Facts) {
        if let Some(known) = self.body.trees.as_ssa(value).and_then(|_| self.of(value)) {
            self.narrow(value, &known, range, trail, facts);
        }
    }

    /// [`View::assume`], for a value that is `known` to be in a range already.
    fn narrow(&self, value: TreeId, known: &ValueRange, range: &ValueRange, trail: Trail, facts: &mut Facts) {
        let Some(name) = self.body.trees.as_ssa(value).filter(|_| known.format() == range.format()) else { return };
        let range = known.intersection(range);
        if range == *known {
            return;
        }
        facts.add(name, range.clone());
        let home = self.body.definition(value).map(|definition| self.body.block_of(definition));
        if let Some(rhs) = self.body.defined_as(value)
            && trail.depth < DEPTH
            && (trail.home.is_none() || trail.home == home)
        {
            self.assume_result(rhs, &range, Trail { depth: trail.depth + 1, home }, facts);
        }
    }

    fn assume_result(&self, operation: TreeId, result: &ValueRange, trail: Trail, facts: &mut Facts) {
        let truth = result.constant().filter(|_| self.body.trees.types.is_bool(self.body.trees.ty(operation)));
        match (self.body.trees.kind(operation), truth) {
            _ if self.wraps_though_signed(operation) => {}
            (Kind::Ssa(_), _) => self.assume(operation, result, trail, facts),
            (Kind::Unary(op, operand), _) if !op.is_reference() => {
                if let Some(known) = self.of(operand) {
                    self.narrow(operand, &known, &arithmetic::operand_of_unary(op, result, &known), trail, facts);
                }
            }
            (Kind::Binary(op, lhs, rhs), Some(truth)) if op.is_comparison() => {
                self.assume_comparison(op, [lhs, rhs], truth != 0, trail, facts);
            }
            (Kind::Binary(BinaryOp::BitAnd, lhs, rhs), Some(0))
            | (Kind::Binary(BinaryOp::BitOr, lhs, rhs), Some(1)) => {
                self.assume_either([lhs, rhs], result, trail, facts);
            }
            (Kind::Binary(op, lhs, rhs), _) => {
                let Some((left, right)) = self.of(lhs).zip(self.of(rhs)) else { return };
                self.narrow(lhs, &left, &arithmetic::left_operand(op, result, &right), trail, facts);
                if self.body.trees.as_ssa(rhs).is_none() {
                    return;
                }
                if op == BinaryOp::Minus {
                    self.narrow(rhs, &right, &arithmetic::binary(op, &left, result), trail, facts);
                } else if op.is_commutative() {
                    self.narrow(rhs, &right, &arithmetic::left_operand(op, result, &left), trail, facts);
                }
            }
            _ => {}
        }
    }

    /// At least one of the two is in `range`, so only what follows from both is sure.
    fn assume_either(&self, values: [TreeId; 2], range: &ValueRange, trail: Trail, facts: &mut Facts) {
        let can_be = |value| self.of(value).is_none_or(|known| known.meets(range));
        match values.map(can_be) {
            [true, false] => return self.assume(values[0], range, trail, facts),
            [false, true] => return self.assume(values[1], range, trail, facts),
            _ => {}
        }
        let [first, second] = values.map(|value| {
            let mut own = Facts::default();
            self.assume(value, range, trail, &mut own);
            own
        });
        for (name, range) in first.ranges {
            if let Some(other) = second.range(name) {
                facts.add(name, range.union(other));
            }
        }
    }
}

/// For each edge of a switch, the values of the index that take it.
pub(crate) fn case_ranges(body: &Body, stmt: StmtId, format: IntFormat) -> Vec<(EdgeId, ValueRange)> {
    let function = &*body.function;
    let StmtKind::Switch(switch) = &function[stmt] else { return Vec::new() };
    let mut intervals: Map<Option<BlockId>, Vec<(i128, i128)>> = Map::default();
    let mut next = i128::MIN;
    for case in &switch.cases {
        let (low, high) = body.case_bounds(case);
        intervals.entry(function.block_at(switch.default)).or_default().push((next, low - 1));
        intervals.entry(function.block_at(case.label)).or_default().push((low, high));
        next = high + 1;
    }
    intervals.entry(function.block_at(switch.default)).or_default().push((next, i128::MAX));
    let mut range_of = |edge: EdgeId| intervals.remove(&Some(function.cfg[edge].dest())).unwrap_or_default();
    function.cfg[body.block_of(stmt)]
        .succs()
        .iter()
        .map(|&edge| (edge, ValueRange::new(format, range_of(edge))))
        .collect()
}

/// The pointers that cannot be null once `stmt` has run: it goes through them, or calls a function that forbids that.
pub(crate) fn pointers_used(body: &Body, stmt: StmtId) -> SmallVec<[SsaId; 4]> {
    let kind = &body.function[stmt];
    let mut pointers = SmallVec::new();
    let is_harmless = |(_, rhs)| body.function.vuse(stmt).is_none() || gimple::operand::is_clobber(body.trees, rhs);
    if body.assignment(stmt).is_some_and(is_harmless) {
        return pointers;
    }
    let mut look_at = |&operand: &TreeId| {
        pointers.extend(base_pointer(body.trees, operand));
    };
    kind.outputs().iter().for_each(&mut look_at);
    kind.for_each_input(look_at);
    if let Some(call) = kind.as_call() {
        let forbidden =
            call.flags(body.trees).nonnull_arguments | call.builtin(body.trees).map_or(0, nonnull_arguments);
        let listed = call.args.iter().zip(0..u16::BITS).filter(|(_, index)| forbidden >> index & 1 != 0);
        let listed = listed.filter(|&(&argument, _)| body.trees.types.is_pointer(body.trees.ty(argument)));
        pointers.extend(listed.filter_map(|(&argument, _)| body.trees.as_ssa(argument)));
    }
    pointers
}

/// The arguments of a library function that GCC knows not to be null, whatever its declaration says.
fn nonnull_arguments(builtin: &str) -> u16 {
    match builtin {
        "strlen" | "strchr" | "strrchr" | "strdup" | "puts" | "printf" => 0b1,
        "strcpy" | "stpcpy" | "strcat" | "strcmp" | "strstr" | "strspn" | "strcspn" | "strpbrk" => 0b11,
        "fputs" | "fputc" | "putc" | "fprintf" | "sprintf" | "fscanf" | "sscanf" => 0b11,
        "fwrite" => 0b1001,
        _ => 0,
    }
}

impl Body<'_> {
    /// The least and the greatest value of a case.
    pub fn case_bounds(&self, case: &gimple::Case) -> (i128, i128) {
        let value = |bound| self.trees.int(bound).expect("a case is a constant").value();
        (value(case.low), value(case.high.unwrap_or(case.low)))
    }
}
