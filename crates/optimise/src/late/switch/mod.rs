//! `switchlower`: turns each `switch` into a decision tree over [clusters] of cases.
//!
//! ```text
//! switch (x) <default: D,         if (x == 2) goto B;
//!             case 1: A,    →     if (x == 3) goto C;
//!             case 2: B,          if (x == 1) goto A; else goto D;
//!             case 3: C>
//! ```
//!
//! The tree is balanced by probability. At `-O0` GCC has none, so the tree is a chain: from the highest case downwards,
//! but for the lowest two, which are tested upwards. Below `-O1` each case is a cluster of its own.

mod clusters;
mod groups;

use base::{Diagnostic, Level, Map, Origin, Rule};
use gimple::{BlockId, Cond, EdgeId, EdgeKind, Function, Locus, Probability, StmtId, StmtKind, Switch};
use passes::{Context, Effect};
use tree::{BinaryOp, TreeId, Trees};

use self::clusters::{Cluster, Entry, Method};
use self::groups::Bounds;
use super::rules::{SWITCH_LOWERED, SWITCH_TESTS_CASE, SWITCH_TESTS_RANGE, SWITCH_TESTS_SIDE};

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    let is_switch = |&stmt: &StmtId| matches!(function[stmt], StmtKind::Switch(_));
    let switches: Vec<_> =
        function.cfg.blocks().filter_map(|block| function.last_in(block)).filter(is_switch).collect();
    if switches.is_empty() && cx.trees.level.optimises() {
        return Ok(Effect::Unchanged);
    }
    for stmt in switches {
        let block = function.block_of(stmt).expect("the switch ends a block");
        if cx.trees.level.optimises() {
            function.group_cases(cx.trees, block);
        }
        if let StmtKind::Switch(switch) = function[stmt].clone() {
            lower(cx.trees, function, stmt, &switch);
        }
    }
    Ok(super::clean_up(cx.trees, function))
}

fn lower(trees: &mut Trees, function: &mut Function, stmt: StmtId, switch: &Switch) {
    let block = function.block_of(stmt).expect("the switch ends a block");
    let default = function.block_at(switch.default).expect("the default has a block");
    let missing = probability_of(function, block, default);
    let entries = entries(trees, function, block, switch);
    let is_wide = trees.format(trees.ty(switch.index)).bits > 64;
    let gathers = trees.level >= Level::O1 && !is_wide && trees.as_ssa(switch.index).is_some();
    let clusters = if gathers { clusters::gathered(&entries) } else { clusters::one_by_one(&entries) };

    let into_switch = function.split_block(block, function.previous(stmt), SWITCH_LOWERED);
    let old = function.cfg[into_switch].dest();
    let first = function.split_edge(trees, into_switch, SWITCH_LOWERED);
    function.remove_edge(function.cfg[first].succs()[0]);
    let origin = function.origin_of(stmt);
    let locus = function.locus(stmt);
    let mut lowering =
        Lowering { trees, function, switch, stmt, old, default, origin, locus, settled: Vec::new(), has_forked: false };
    match clusters[..] {
        [only] if only.method == Method::Table => lowering.jump_table(first, only),
        [only] if only.method == Method::Bits => lowering.test_bits(first, only, Bounds::Untested, missing),
        _ => lowering.decision_tree(first, &clusters, missing),
    }
    let settled = lowering.settled;
    function.remove_block(old, SWITCH_LOWERED);
    for edge in settled {
        function.take_branch(edge, gimple::rules::BRANCH_CONSTANT);
    }
}

fn probability_of(function: &Function, block: BlockId, target: BlockId) -> Probability {
    function.cfg.edge_between(block, target).map_or(Probability::NEVER, |edge| function.cfg[edge].probability)
}

/// The cases that go to one block share the probability of its edge.
fn entries(trees: &Trees, function: &Function, block: BlockId, switch: &Switch) -> Vec<Entry> {
    let targets: Vec<_> =
        switch.cases.iter().map(|case| function.block_at(case.label).expect("a case has a block")).collect();
    let mut sharing: Map<BlockId, usize> = Map::default();
    for &target in &targets {
        *sharing.entry(target).or_default() += 1;
    }
    let value = |bound| trees.int(bound).expect("a case is a constant").value();
    let entry = |(&case, target): (&gimple::Case, BlockId)| Entry {
        case,
        low: value(case.low),
        high: value(case.high.unwrap_or(case.low)),
        target,
        probability: probability_of(function, block, target) / sharing[&target],
    };
    switch.cases.iter().zip(targets).map(entry).collect()
}

/// How likely `part` is, given `whole`.
fn share(part: Probability, whole: Probability) -> Probability {
    const PARTS: f64 = (1_u64 << 32) as f64;
    match part.fraction().zip(whole.fraction()) {
        Some((part, whole)) if whole > 0.0 => Probability::of((part * PARTS) as u64, (whole * PARTS) as u64),
        _ => part,
    }
}

fn total(clusters: &[Node]) -> Probability {
    let unknown_anyway = clusters.first().is_some_and(|first| first.cluster.probability() == Probability::UNKNOWN);
    if unknown_anyway {
        return Probability::UNKNOWN;
    }
    clusters.iter().fold(Probability::NEVER, |sum, node| sum + node.cluster.probability())
}

/// Where the probability passes its half. Of two, the lower comes first.
fn pivot(nodes: &[Node]) -> usize {
    let mut remaining = total(nodes);
    let Some(half) = (remaining / 2).fraction().filter(|_| nodes.len() > 2) else {
        return if nodes.len() > 2 { nodes.len() - 1 } else { 0 };
    };
    let passes_half = |node: &Node| {
        remaining = remaining - node.cluster.probability();
        remaining.fraction().is_some_and(|remaining| remaining < half)
    };
    nodes.iter().position(passes_half).unwrap_or(nodes.len() - 1)
}

#[derive(Clone, Copy)]
struct Node<'a> {
    cluster: Cluster<'a>,
    /// Where control goes if the index is within the cluster's bounds.
    target: BlockId,
}

/// A part of the tree that is still to be made.
struct Subtree<'a> {
    block: BlockId,
    nodes: &'a [Node<'a>],
    /// How likely it is that the index comes here and is no case.
    missing: Probability,
}

/// Each method that tests takes the block in which to do so. If control can go on, it returns the block for that.
struct Lowering<'a> {
    trees: &'a mut Trees,
    function: &'a mut Function,
    switch: &'a Switch,
    stmt: StmtId,
    /// The block that holds the switch alone. Its edges say what the PHIs of each case take.
    old: BlockId,
    default: BlockId,
    origin: Origin,
    locus: Locus,
    /// The edges that are always taken, because their test is against an end of the index's type.
    settled: Vec<EdgeId>,
    has_forked: bool,
}

impl Lowering<'_> {
    fn decision_tree(&mut self, first: BlockId, clusters: &[Cluster], missing: Probability) {
        let with_target = |&cluster: &Cluster<'_>| match cluster.method {
            Method::Compare => cluster.first().target,
            Method::Bits | Method::Table => self.function.add_block(first, self.origin.by(SWITCH_LOWERED)),
        };
        let targets: Vec<_> = clusters.iter().map(with_target).collect();
        let nodes: Vec<_> = clusters.iter().zip(targets).map(|(&cluster, target)| Node { cluster, target }).collect();
        let mut missing_in = Map::default();
        let mut pending = vec![Subtree { block: first, nodes: &nodes, missing }];
        while let Some(subtree) = pending.pop() {
            if subtree.nodes.is_empty() {
                self.jump(subtree.block, self.default);
                continue;
            }
            let root = pivot(subtree.nodes);
            let node = subtree.nodes[root];
            let parts =
                if node.cluster.is_single() { self.test_value(subtree, root) } else { self.test_range(subtree, root) };
            missing_in.extend(parts.first().map(|part| (node.target, part.missing)));
            pending.extend(parts.into_iter().rev());
        }
        for Node { cluster, target } in nodes.iter().copied() {
            match cluster.method {
                Method::Compare => {}
                Method::Table => self.jump_table(target, cluster),
                Method::Bits => self.test_bits(target, cluster, Bounds::Tested, missing_in[&target]),
            }
        }
    }

    /// Tests for the value at `root`. Returns what is left to do, in order.
    fn test_value<'t>(&mut self, subtree: Subtree<'t>, root: usize) -> Vec<Subtree<'t>> {
        let Subtree { block, nodes, missing } = subtree;
        let lower = &nodes[..root];
        let higher = &nodes[root + 1..];
        let value = nodes[root].cluster.first().case.low;
        let mut block = self.jump_to_case(block, nodes[root], total(nodes) + missing);
        let mut remaining = total(nodes) - nodes[root].cluster.probability() + missing;
        let is_leaf = |side: &[Node]| side.len() <= 1 && side.iter().all(|node| node.cluster.is_single());
        if is_leaf(lower) && is_leaf(higher) {
            for &node in higher.iter().chain(lower) {
                block = self.jump_to_case(block, node, remaining);
                remaining = remaining - node.cluster.probability();
            }
            return vec![Subtree { block, nodes: &[], missing }];
        }
        let missing = missing / 2;
        if lower.is_empty() || higher.is_empty() {
            let (op, nodes) = if lower.is_empty() { (BinaryOp::Lt, higher) } else { (BinaryOp::Gt, lower) };
            let block = self.jump_if(block, op, value, (self.default, share(missing, remaining)), SWITCH_TESTS_SIDE);
            return vec![Subtree { block, nodes, missing }];
        }
        let (below, above) = self.fork(block, value, share(total(higher) + missing, remaining));
        vec![Subtree { block: below, nodes: lower, missing }, Subtree { block: above, nodes: higher, missing }]
    }

    /// Tests for the range or the cluster at `root`. Returns what is left to do, in order.
    fn test_range<'t>(&mut self, subtree: Subtree<'t>, root: usize) -> Vec<Subtree<'t>> {
        let Subtree { block, nodes, missing } = subtree;
        let Node { cluster, target } = nodes[root];
        let low = cluster.first().case.low;
        let high = cluster.last().case.high.unwrap_or(cluster.last().case.low);
        let all = total(nodes) + missing;
        if nodes.len() == 1 && cluster.method == Method::Compare {
            let origin = self.origin.by(SWITCH_TESTS_RANGE);
            let range = self.function.range_test(self.trees, self.switch.index, low, high, origin);
            for &stmt in &range.stmts {
                self.function.set_locus(stmt, self.locus);
                self.append(block, stmt);
            }
            let outside = Cond { op: BinaryOp::Gt, lhs: range.offset, rhs: range.width, labels: None };
            let inside = self.branch(block, outside, (self.default, share(missing, all)), SWITCH_TESTS_RANGE);
            self.jump(inside, target);
            return Vec::new();
        }
        let lower = &nodes[..root];
        let higher = &nodes[root + 1..];
        let missing = missing / if cluster.method == Method::Bits { 3 } else { 2 };
        let (not_above, above) = self.fork(block, high, share(total(higher) + missing, all));
        let inside = share(cluster.probability(), total(&nodes[..=root]) + missing);
        let below = self.jump_if(not_above, BinaryOp::Ge, low, (target, inside), SWITCH_TESTS_CASE);
        vec![Subtree { block: below, nodes: lower, missing }, Subtree { block: above, nodes: higher, missing }]
    }

    /// Returns the blocks for an index up to `bound`, and for one above it.
    fn fork(&mut self, block: BlockId, bound: TreeId, if_above: Probability) -> (BlockId, BlockId) {
        // The upper half of the whole tree comes after the code of the clusters.
        let is_first = !std::mem::replace(&mut self.has_forked, true);
        let previous = if is_first { self.function.cfg.previous_block(self.old) } else { block };
        let above = self.function.add_block(previous, self.origin.by(SWITCH_TESTS_SIDE));
        (self.jump_if(block, BinaryOp::Gt, bound, (above, if_above), SWITCH_TESTS_SIDE), above)
    }

    fn jump_to_case(&mut self, block: BlockId, node: Node, remaining: Probability) -> BlockId {
        let taken = (node.target, share(node.cluster.probability(), remaining));
        self.jump_if(block, BinaryOp::Eq, node.cluster.first().case.low, taken, SWITCH_TESTS_CASE)
    }

    fn jump_if(
        &mut self,
        block: BlockId,
        op: BinaryOp,
        bound: TreeId,
        taken: (BlockId, Probability),
        why: Rule,
    ) -> BlockId {
        self.branch(block, Cond { op, lhs: self.switch.index, rhs: bound, labels: None }, taken, why)
    }

    /// `taken` says where control goes if the condition holds, and how likely that is.
    fn branch(&mut self, block: BlockId, cond: Cond, taken: (BlockId, Probability), why: Rule) -> BlockId {
        let (when_true, probability) = taken;
        let origin = self.origin.by(why);
        let stmt = self.function.add_at(self.trees, StmtKind::Cond(cond), origin, self.locus);
        self.append(block, stmt);
        let when_false = self.function.add_block(block, origin);
        let false_edge = self.connect(block, when_false, EdgeKind::False, origin);
        let true_edge = self.connect(block, when_true, EdgeKind::True, origin);
        let cfg = &mut self.function.cfg;
        cfg[true_edge].probability = probability;
        cfg[false_edge].probability = probability.inverse();
        cfg[when_false].count = cfg.edge_count(false_edge);
        if cfg.edge_between(self.old, when_true).is_none() {
            cfg[when_true].count = cfg.edge_count(true_edge);
        }
        let folded = self.trees.at(origin).try_binary(cond.op, ctypes::Type::BOOL, cond.lhs, cond.rhs);
        if let Some(outcome) = folded.and_then(|folded| self.trees.int(folded)) {
            self.settled.push(if outcome.is_zero() { false_edge } else { true_edge });
        }
        when_false
    }

    fn jump(&mut self, block: BlockId, target: BlockId) {
        let edge = self.connect(block, target, EdgeKind::Fallthrough, self.origin.by(SWITCH_LOWERED));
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
}
