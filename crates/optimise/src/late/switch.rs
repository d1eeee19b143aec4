//! `switchlower_O0`: turns each `switch` into a decision tree of comparisons.
//!
//! ```text
//! switch (x) <default: D,         if (x == 3) goto C;
//!             case 1: A,    →     if (x > 3) goto D;
//!             case 2: B,          if (x == 1) goto A;
//!             case 3: C>          if (x == 2) goto B; else goto D;
//! ```
//!
//! At `-O0` GCC makes no jump tables. It has no probabilities to balance the tree by either, so the tree is a chain:
//! from the highest case downwards, but for the lowest two, which are tested upwards.

use base::{Diagnostic, Origin, Rule};
use gimple::{BlockId, Case, Cond, EdgeId, EdgeKind, Function, Locus, Probability, StmtId, StmtKind, Switch};
use tree::{BinaryOp, DeclId, TreeId, Trees};

use super::rules;
use passes::{Context, Effect};

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    let lasts: Vec<StmtId> = function.cfg.blocks().filter_map(|block| function.last_in(block)).collect();
    for stmt in lasts {
        if let StmtKind::Switch(switch) = function[stmt].kind.clone() {
            lower(cx.trees, function, stmt, &switch);
        }
    }
    Ok(super::clean_up(cx.trees, function))
}

fn lower(trees: &mut Trees, function: &mut Function, stmt: StmtId, switch: &Switch) {
    let block = function.block_of(stmt).expect("the switch ends a block");
    let into_switch = function.split_block(block, function.previous(stmt), rules::SWITCH_LOWERED);
    let old = function.cfg[into_switch].dest();
    let first = function.split_edge(trees, into_switch, rules::SWITCH_LOWERED);
    function.remove_edge(function.cfg[first].succs()[0]);

    let origin = function[stmt].origin;
    let locus = function.locus(stmt);
    let mut tree = DecisionTree { trees, function, switch, stmt, old, origin, locus, settled: Vec::new() };
    tree.test_all(first);
    let settled = tree.settled;
    function.remove_block(old, rules::SWITCH_LOWERED);
    for edge in settled {
        function.take_branch(edge, gimple::rules::BRANCH_CONSTANT);
    }
}

/// Each method that tests takes the block in which to do so. If control can go on, it returns the block for that.
struct DecisionTree<'a> {
    trees: &'a mut Trees,
    function: &'a mut Function,
    switch: &'a Switch,
    stmt: StmtId,
    /// The block that holds the switch alone. Its edges say what the PHIs of each case take.
    old: BlockId,
    origin: Origin,
    locus: Locus,
    /// The edges that are always taken, because their test is against an end of the index's type.
    settled: Vec<EdgeId>,
}

impl DecisionTree<'_> {
    fn test_all(&mut self, mut block: BlockId) {
        let default = self.switch.default;
        let (lowest, higher) = self.switch.cases.split_at(self.switch.cases.len().min(2));
        let mut above_ranges = Vec::new();
        for &case in higher.iter().rev() {
            if let Some(high) = case.high {
                let above;
                (block, above) = self.split_at_range(block, case, high);
                above_ranges.push(above);
            } else {
                block = self.jump_if(block, BinaryOp::Eq, case.low, case.label, rules::SWITCH_TESTS_CASE);
                block = self.jump_if(block, BinaryOp::Gt, case.low, default, rules::SWITCH_TESTS_SIDE);
            }
        }
        match *lowest {
            [first, second] => self.test_pair(block, first, second),
            [only] => self.test_last(block, only),
            _ => self.jump(block, default),
        }
        for above in above_ranges.into_iter().rev() {
            self.jump(above, default);
        }
    }

    fn test_pair(&mut self, mut block: BlockId, first: Case, second: Case) {
        if let Some(high) = first.high {
            let (below, above) = self.split_at_range(block, first, high);
            self.jump(below, self.switch.default);
            return self.test_last(above, second);
        }
        block = self.jump_if(block, BinaryOp::Eq, first.low, first.label, rules::SWITCH_TESTS_CASE);
        if second.high.is_some() {
            block = self.jump_if(block, BinaryOp::Lt, first.low, self.switch.default, rules::SWITCH_TESTS_SIDE);
        }
        self.test_last(block, second);
    }

    /// What is not this case is the default.
    fn test_last(&mut self, block: BlockId, case: Case) {
        let Some(high) = case.high else {
            let otherwise = self.jump_if(block, BinaryOp::Eq, case.low, case.label, rules::SWITCH_TESTS_CASE);
            return self.jump(otherwise, self.switch.default);
        };
        let origin = self.origin.by(rules::SWITCH_TESTS_RANGE);
        let range = self.function.range_test(self.trees, self.switch.index, case.low, high, origin);
        for &stmt in &range.stmts {
            self.function.set_locus(stmt, self.locus);
            self.append(block, stmt);
        }
        let outside = Cond { op: BinaryOp::Gt, lhs: range.offset, rhs: range.width, labels: None };
        let inside = self.branch(block, outside, self.block_at(self.switch.default), origin);
        self.jump(inside, case.label);
    }

    /// Jumps to the case if the index is in its range. Returns the blocks for an index below it and one above it.
    fn split_at_range(&mut self, block: BlockId, case: Case, high: TreeId) -> (BlockId, BlockId) {
        let origin = self.origin.by(rules::SWITCH_TESTS_SIDE);
        let above = self.function.add_block(block, origin);
        let is_above = Cond { op: BinaryOp::Gt, lhs: self.switch.index, rhs: high, labels: None };
        let not_above = self.branch(block, is_above, above, origin);
        let below = self.jump_if(not_above, BinaryOp::Ge, case.low, case.label, rules::SWITCH_TESTS_CASE);
        (below, above)
    }

    fn jump_if(&mut self, block: BlockId, op: BinaryOp, bound: TreeId, label: DeclId, why: Rule) -> BlockId {
        let cond = Cond { op, lhs: self.switch.index, rhs: bound, labels: None };
        self.branch(block, cond, self.block_at(label), self.origin.by(why))
    }

    fn branch(&mut self, block: BlockId, cond: Cond, when_true: BlockId, origin: Origin) -> BlockId {
        let stmt = self.function.add_at(self.trees, StmtKind::Cond(cond), origin, self.locus);
        self.append(block, stmt);
        let when_false = self.function.add_block(block, origin);
        let false_edge = self.connect(block, when_false, EdgeKind::False, origin);
        let true_edge = self.connect(block, when_true, EdgeKind::True, origin);
        let folded = self.trees.at(origin).try_binary(cond.op, ctypes::Type::BOOL, cond.lhs, cond.rhs);
        if let Some(outcome) = folded.and_then(|folded| self.trees.int(folded)) {
            self.settled.push(if outcome.is_zero() { false_edge } else { true_edge });
        }
        when_false
    }

    fn jump(&mut self, block: BlockId, label: DeclId) {
        let origin = self.origin.by(rules::SWITCH_LOWERED);
        let edge = self.connect(block, self.block_at(label), EdgeKind::Fallthrough, origin);
        self.function.cfg[edge].probability = Probability::ALWAYS;
    }

    fn connect(&mut self, src: BlockId, dest: BlockId, kind: EdgeKind, origin: Origin) -> EdgeId {
        let edge = self.function.add_edge(src, dest, kind, origin).expect("one end of the edge is new");
        if let Some(case_edge) = self.function.cfg.edge_between(self.old, dest) {
            self.function.copy_phi_arguments(case_edge, edge);
        }
        edge
    }

    fn append(&mut self, block: BlockId, stmt: StmtId) {
        self.function.lineage.note_successor(stmt, self.stmt);
        self.function.append(self.function.cfg[block].stmts, [stmt]);
    }

    fn block_at(&self, label: DeclId) -> BlockId {
        self.function.block_at(label).expect("a case has a block")
    }
}
