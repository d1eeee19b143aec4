//! What it shows that control has taken an edge.
//!
//! ```text
//! _1 = x_4 + 3;
//! _2 = x_4 * 3;
//! if (_1 == 7)                  on the true edge _1 is 7, so x_4 is 4, so _2 is 12
//! ```

use base::Map;
use gimple::{BlockId, Cond, EdgeId, EdgeKind, StmtKind};
use tree::{BinaryOp, Kind, SsaId, TreeId, UnaryOp};

use super::known::Known;
use super::rules::VALUE_KNOWN_HERE;
use crate::body::Body;
use crate::ranges::Ranges;
use crate::simplify::Lookup;
use crate::size;

/// How many definitions are followed back from a test.
const DEPTH: u32 = 4;
/// A name with more uses is not followed to them, as that would be done for each of its tests.
const MOST_USES: usize = 64;

/// For the edges out of a block on which a name equals some other value, the name and that value.
pub(super) fn equalities(body: &mut Body, block: BlockId) -> Map<EdgeId, (SsaId, TreeId)> {
    let Some(last) = body.function.last_in(block) else { return Map::default() };
    let edges = body.function.cfg[block].succs().to_vec();
    let StmtKind::Switch(switch) = body.function[last].clone() else {
        return edges.into_iter().filter_map(|edge| Some((edge, equality_on(body, edge)?))).collect();
    };
    let Some(index) = body.trees.as_ssa(switch.index) else { return Map::default() };
    let mut only_value = Map::default();
    for case in &switch.cases {
        let value = body.trees.int(case.low).filter(|_| case.high.is_none());
        only_value.entry(body.function.block_at(case.label)).and_modify(|other| *other = None).or_insert(value);
    }
    only_value.remove(&body.function.block_at(switch.default));
    let with_value = |edge: EdgeId| {
        let value = (*only_value.get(&Some(body.function.cfg[edge].dest()))?)?;
        Some((edge, (index, constant_like(body, switch.index, value.value()))))
    };
    edges.into_iter().filter_map(with_value).collect()
}

fn equality_on(body: &mut Body, edge: EdgeId) -> Option<(SsaId, TreeId)> {
    let (_, Cond { op, lhs, rhs, .. }) = body.branch_of(body.function.cfg[edge].src())?;
    let holds = body.function.cfg[edge].kind == EdgeKind::True;
    let (lhs, rhs) = if body.trees.as_ssa(lhs).is_some() { (lhs, rhs) } else { (rhs, lhs) };
    let name = body.trees.as_ssa(lhs).filter(|_| op.is_equality())?;
    if holds == (op == BinaryOp::Eq) {
        // `0.0` and `-0.0` are equal, and yet one cannot stand for the other.
        let is_exact = body.trees.types.int_format(body.trees.ty(lhs)).is_some()
            || body.trees.real(rhs).is_some_and(|number| !number.is_zero());
        return is_exact.then_some((name, rhs));
    }
    let other =
        body.trees.int(rhs).map(|it| it.value()).filter(|&it| matches!(it, 0 | 1) && body.is_truth_value(lhs))?;
    Some((name, constant_like(body, lhs, 1 - other)))
}

fn constant_like(body: &mut Body, model: TreeId, value: i128) -> TreeId {
    let ty = body.trees.types.unqualified(body.trees.ty(model));
    body.trees.at(body.trees.origin_of(model).by(VALUE_KNOWN_HERE)).int_constant(ty, value)
}

impl Body<'_> {
    /// Whether `value` is an integer that is known to be 0 or 1.
    pub fn is_truth_value(&self, value: TreeId) -> bool {
        let ty = self.trees.ty(value);
        let has_room = self.trees.types.int_format(ty).is_some_and(|format| format.max().value() != 0);
        self.trees.types.is_integer(ty) && has_room && self.has_only_lowest_bit(value, DEPTH)
    }

    fn has_only_lowest_bit(&self, value: TreeId, depth: u32) -> bool {
        /// A PHI with more arguments is not looked into.
        const MOST_ARGUMENTS: usize = 6;
        let Some(name) = self.trees.as_ssa(value) else {
            return self.trees.is_int(value, 0) || self.trees.is_int(value, 1);
        };
        let Some(format) = self.trees.types.int_format(self.function[name].ty) else { return false };
        if format.bits == 1 {
            return !format.signed;
        }
        if self.function.ranges.get(&name).is_some_and(|range| range.lies_within(0, 1)) {
            return true;
        }
        let Some(definition) = self.function.definition(name).filter(|_| depth > 0) else { return false };
        let is_bit = |operand| self.has_only_lowest_bit(operand, depth - 1);
        match self.function[definition] {
            StmtKind::Phi { ref args, .. } => args.len() <= MOST_ARGUMENTS && args.iter().copied().all(is_bit),
            StmtKind::Assign { rhs, .. } => match self.trees.kind(rhs) {
                Kind::Binary(BinaryOp::BitAnd, a, b) => is_bit(b) || is_bit(a),
                Kind::Binary(BinaryOp::BitOr | BinaryOp::BitXor, a, b) => is_bit(a) && is_bit(b),
                Kind::Unary(UnaryOp::Convert, operand) => is_bit(operand),
                _ => false,
            },
            _ => false,
        }
    }
}

impl Known {
    pub fn take_edge(&mut self, body: &mut Body, ranges: &Ranges, edge: EdgeId) {
        let src = body.function.cfg[edge].src();
        let equality = match body.branch_of(src) {
            Some((_, cond)) => {
                let holds = body.function.cfg[edge].kind == EdgeKind::True;
                self.assume_comparison(body, cond.op, [cond.lhs, cond.rhs], holds);
                equality_on(body, edge)
            }
            None => case_taken(body, ranges, edge),
        };
        let Some((name, value)) = equality else { return };
        if let Some(other) = body.trees.as_ssa(value) {
            self.assume_copy(body, name, other);
        } else {
            self.assume_constant(body, name, value, DEPTH);
        }
        self.recompute_uses(body, name, src);
    }

    fn assume_comparison(&mut self, body: &Body, op: BinaryOp, [a, b]: [TreeId; 2], holds: bool) {
        if let Some(outcomes) = op.outcomes() {
            self.note_order(body, a, if holds { outcomes } else { !outcomes }, b);
        }
    }

    /// The name with the higher version stands for the other, unless that would keep it alive when the test was its only
    /// use. Where the two cost the same to compute, neither is preferred.
    fn assume_copy(&mut self, body: &mut Body, a: SsaId, b: SsaId) {
        let (first, second) = if body.function[a].version < body.function[b].version { (a, b) } else { (b, a) };
        let cost = |name| body.function.definition(name).map_or(0, |it| size::of_stmt(body.trees, body.function, it));
        if cost(first) == cost(second) {
            return;
        }
        let is_kept_alive = body.function.use_count(second) == 1 && body.function.use_count(first) > 1;
        let (name, value) = if is_kept_alive { (second, first) } else { (first, second) };
        let value = body.name_tree(value);
        self.equate(body, name, value);
    }

    /// [`Known::equate`], and for a constant what follows from it.
    pub fn assume_equal(&mut self, body: &mut Body, name: SsaId, value: TreeId) {
        self.assume_constant(body, name, value, DEPTH);
    }

    /// Notes the constant, and what follows for the names that `name` is computed from.
    fn assume_constant(&mut self, body: &mut Body, name: SsaId, value: TreeId, depth: u32) {
        self.equate(body, name, value);
        let own = body.name_tree(name);
        let Some((rhs, number)) = body.defined_as(own).zip(body.trees.int(value)).filter(|_| depth > 0) else { return };
        let number = number.value();
        let int = |tree| body.trees.int(tree).map(|it| it.value());
        let operands = match body.trees.kind(rhs) {
            Kind::Binary(op, a, b) if op.is_comparison() => {
                self.assume_comparison(body, op, [a, b], number != 0);
                let is_equal = op.is_equality() && (op == BinaryOp::Eq) == (number != 0);
                Vec::from_iter(int(b).filter(|_| is_equal).map(|constant| (a, constant)))
            }
            Kind::Binary(BinaryOp::BitOr, a, b) if number == 0 => vec![(a, 0), (b, 0)],
            Kind::Binary(BinaryOp::BitAnd, a, b) if number != 0 => {
                [(a, 1), (b, 1)].into_iter().filter(|&(operand, _)| body.is_truth_value(operand)).collect()
            }
            Kind::Binary(BinaryOp::Plus, a, b) if let Some(addend) = int(b) => vec![(a, number.wrapping_sub(addend))],
            Kind::Binary(BinaryOp::Minus, a, b) if let Some(whole) = int(a) => vec![(b, whole.wrapping_sub(number))],
            Kind::Unary(UnaryOp::Negate, a) => vec![(a, number.wrapping_neg())],
            Kind::Unary(UnaryOp::BitNot, a) => vec![(a, !number)],
            Kind::Unary(UnaryOp::Convert, a) if is_widened(body, a, rhs, value) => vec![(a, number)],
            _ => Vec::new(),
        };
        for (operand, number) in operands {
            if let Some(name) = body.trees.as_ssa(operand) {
                let value = constant_like(body, operand, number);
                self.assume_constant(body, name, value, depth - 1);
            }
        }
    }

    /// What has been computed from `name` on the way to `block` may be a constant or a copy now.
    fn recompute_uses(&mut self, body: &mut Body, name: SsaId, block: BlockId) {
        if body.function.use_count(name) > MOST_USES {
            return;
        }
        let dominators = body.function.cfg.dominators();
        for stmt in body.function.uses(name).map(|used| used.stmt).collect::<Vec<_>>() {
            let Some((result, (_, rhs))) = body.result(stmt).zip(body.assignment(stmt)) else { continue };
            if body.function.vuse(stmt).is_some() || !dominators.dominates(body.block_of(stmt), block) {
                continue;
            }
            if let Some(value) = self.evaluate(body, rhs, Lookup::NO_DEFINITIONS) {
                self.equate(body, result, value);
            }
        }
    }

    /// A name or a constant that `operation` folds to, with what is known of its operands.
    pub fn evaluate(&self, body: &mut Body, operation: TreeId, lookup: Lookup) -> Option<TreeId> {
        let known = gimple::operand::map_names(body.trees, operation, &mut |trees, tree| {
            trees.as_ssa(tree).and_then(|name| self.value(name)).unwrap_or(tree)
        });
        if body.function.is_value(body.trees, known) {
            return Some(known);
        }
        let lookup = Lookup { value: &|_, name| self.value(name), ..lookup };
        body.simplified(known, lookup).filter(|&simpler| body.function.is_value(body.trees, simpler))
    }
}

/// Whether `converted` is `narrow` with no bit lost, and `value` is one that `narrow` can have.
fn is_widened(body: &Body, narrow: TreeId, converted: TreeId, value: TreeId) -> bool {
    let trees = &*body.trees;
    let Some((from, to)) = trees.types.int_format(trees.ty(narrow)).zip(trees.types.int_format(trees.ty(converted)))
    else {
        return false;
    };
    trees.types.is_integer(trees.ty(narrow)) && from.bits <= to.bits && trees.int(value).is_some_and(|it| it.fits(from))
}

/// The index of a switch and its value, if only one takes this edge.
fn case_taken(body: &mut Body, ranges: &Ranges, edge: EdgeId) -> Option<(SsaId, TreeId)> {
    let last = body.function.last_in(body.function.cfg[edge].src())?;
    let index = body.function[last].as_switch()?.index;
    let name = body.trees.as_ssa(index)?;
    let value = ranges.on(body, edge, |view| view.of(index))?.constant()?;
    Some((name, constant_like(body, index, value)))
}
