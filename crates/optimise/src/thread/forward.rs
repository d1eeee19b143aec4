//! Forward jump threading: follows each edge into a join with what [`dom`](crate::dom) knows there, to see whether
//! that decides the next branch.
//!
//! ```text
//! 2: if (n_1 > 0) goto 3; else goto 4;           2: if (n_1 > 0) goto 3; else goto 6;
//! 3: work ();                             =>     3: work ();
//! 4: if (n_1 > 1) goto 5; else goto 6;              if (n_1 > 1) goto 5; else goto 6;
//! ```

use base::Set;
use gimple::{BlockId, Cond, EXIT, EdgeId, StmtId, StmtKind};
use smallvec::SmallVec;
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use super::{LoopShapes, keeps_loops, path};
use crate::body::Body;
use crate::dom::known::{Computation, Known};
use crate::ranges::{Ranges, floating};
use crate::simplify::Lookup;

/// How many statements may be left in the copy of a block.
const MOST_COPIED: usize = 15;
/// How many of a fork's edges are followed.
const MOST_PATHS: usize = 64;
/// How many edges a route may have.
const LONGEST_ROUTE: usize = 32;

/// Edges that control is sure to take one after another, once it has taken `entry`.
#[derive(Clone)]
pub(crate) struct Route {
    pub entry: EdgeId,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Step {
    /// What becomes of the block that the edge leaves.
    pub block: Passing,
    pub edge: EdgeId,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Passing {
    /// It is copied without its branch.
    Decided,
    /// It is copied with its branch, and the route holds for one way out.
    Fork,
    /// It has nothing to copy.
    Skipped,
}

impl Route {
    pub fn edges(&self) -> SmallVec<[EdgeId; 8]> {
        std::iter::once(self.entry).chain(self.steps.iter().map(|step| step.edge)).collect()
    }

    pub fn last(&self) -> EdgeId {
        self.steps.last().map_or(self.entry, |step| step.edge)
    }

    pub fn forks(&self) -> bool {
        self.steps[0].block == Passing::Fork
    }

    /// It must not pass a block whose branch has been `settled`, and is about to go.
    pub fn may_be_taken(&self, body: &Body, settled: &Set<BlockId>, shapes: LoopShapes) -> bool {
        let edges = self.edges();
        !edges.iter().any(|&edge| settled.contains(&body.function.cfg[edge].src()))
            && (shapes == LoopShapes::Free || keeps_loops(body, &edges))
    }
}

/// Adds the routes that start with an edge out of `block`. `known` is as at the end of that block.
pub(crate) fn search(body: &mut Body, known: &mut Known, ranges: &Ranges, block: BlockId, found: &mut Vec<Route>) {
    let edges = match body.branch_of(block) {
        Some(_) => [true, false].map(|outcome| Some(body.edge_if(block, outcome))),
        None => [body.function.cfg.single_succ(block), None],
    };
    for entry in edges.into_iter().flatten() {
        if is_worth_following(body, entry) {
            let mark = known.mark();
            let attempt = body.trees.attempt();
            Search { body, known, ranges, route: Route { entry, steps: Vec::new() } }.start(found);
            known.forget_since(mark);
            body.trees.give_up(attempt);
        }
    }
}

fn is_worth_following(body: &Body, edge: EdgeId) -> bool {
    let function = &*body.function;
    let dest = function.cfg[edge].dest();
    if dest == EXIT || !function.cfg[edge].is_ordinary() || goes_back(body, edge) {
        return false;
    }
    match function.last_in(dest) {
        None => function.all_phis(dest).next().is_some(),
        Some(last) => is_branch(body, last) && function.cfg.single_pred(dest).is_none(),
    }
}

fn is_branch(body: &Body, stmt: StmtId) -> bool {
    matches!(body.function[stmt], StmtKind::Cond(_) | StmtKind::Switch(_) | StmtKind::ComputedGoto(_))
}

fn goes_back(body: &Body, edge: EdgeId) -> bool {
    let cfg = &body.function.cfg;
    cfg.dominators().is_back_edge(cfg[edge].src(), cfg[edge].dest())
}

enum Passed {
    By(EdgeId),
    Undecided,
    /// The block cannot be copied, or should not be.
    Refused,
}

struct Search<'a, 'b> {
    body: &'a mut Body<'b>,
    known: &'a mut Known,
    ranges: &'a Ranges,
    route: Route,
}

impl Search<'_, '_> {
    fn start(&mut self, found: &mut Vec<Route>) {
        let entry = self.route.entry;
        match self.pass_block() {
            Passed::By(edge) => {
                self.route.steps.push(Step { block: Passing::Decided, edge });
                self.skip_empty_blocks();
                found.push(self.route.clone());
            }
            Passed::Undecided => {
                let fork = self.body.function.cfg[entry].dest();
                let edges = self.body.function.cfg[fork].succs().iter().take(MOST_PATHS);
                for edge in edges.copied().collect::<Vec<_>>() {
                    let mark = self.known.mark();
                    self.route.steps = vec![Step { block: Passing::Fork, edge }];
                    if self.body.function.cfg[edge].is_ordinary()
                        && self.may_go_on_by(edge)
                        && (self.goes_on_after_fork() || brings_comparison(self.body, entry))
                    {
                        found.push(self.route.clone());
                    }
                    self.known.forget_since(mark);
                }
            }
            Passed::Refused => {}
        }
    }

    fn goes_on_after_fork(&mut self) -> bool {
        if self.skip_empty_blocks() {
            return true;
        }
        let block = self.body.function.cfg[self.route.last()].dest();
        if !self.body.function.last_in(block).is_some_and(|last| is_branch(self.body, last)) {
            return false;
        }
        let Passed::By(edge) = self.pass_block() else { return false };
        self.route.steps.push(Step { block: Passing::Decided, edge });
        self.skip_empty_blocks();
        true
    }

    /// A route comes to no block twice.
    fn may_go_on_by(&self, edge: EdgeId) -> bool {
        let cfg = &self.body.function.cfg;
        let dest = cfg[edge].dest();
        let is_new = cfg[edge].src() != dest && self.route.edges().iter().all(|&earlier| cfg[earlier].src() != dest);
        is_new && dest != EXIT && !goes_back(self.body, edge)
    }

    /// Goes on through the blocks that have at most a branch. Says whether it has skipped a branch.
    fn skip_empty_blocks(&mut self) -> bool {
        let mut has_skipped_branch = false;
        while self.route.steps.len() < LONGEST_ROUTE {
            let function = &*self.body.function;
            let block = function.cfg[self.route.last()].dest();
            let first = function.block_stmts(block).find(|&stmt| function[stmt].as_label().is_none());
            let onwards = match first {
                _ if function.all_phis(block).next().is_some() => None,
                None => function.cfg.single_succ(block),
                Some(branch) if is_branch(self.body, branch) => self.edge_taken(branch),
                Some(_) => None,
            };
            let is_open = |&edge: &EdgeId| self.body.function.cfg[edge].is_ordinary() && self.may_go_on_by(edge);
            let Some(edge) = onwards.filter(is_open) else { break };
            self.route.steps.push(Step { block: Passing::Skipped, edge });
            has_skipped_branch |= first.is_some();
        }
        has_skipped_branch
    }

    /// Notes what the block at the end of the route computes on this way through it.
    fn pass_block(&mut self) -> Passed {
        let edge = self.route.last();
        let block = self.body.function.cfg[edge].dest();
        if !is_small(self.body, block)
            || !(self.body.function.can_duplicate(self.body.trees, block) || only_jumps(self.body, block))
        {
            return Passed::Refused;
        }
        self.known.take_edge(self.body, self.ranges, edge);
        let function = &*self.body.function;
        for phi in function.phis(block) {
            let argument = function.phi_argument(phi, edge);
            if self.body.definition(argument).is_some_and(|it| self.body.block_of(it) == block) {
                return Passed::Refused;
            }
            self.body.result(phi).into_iter().for_each(|name| self.known.equate(self.body, name, argument));
        }
        if let Some(phi) = function.memory_phi(block)
            && let Some((joined, state)) =
                function.vdef(phi).zip(function.memory_argument(phi, function.cfg[edge].pred_index()))
        {
            self.known.equate_states(joined, state);
        }
        for stmt in self.body.stmts(block) {
            if let Some((name, value)) = self.body.result(stmt).zip(self.result_of(stmt)) {
                self.known.equate(self.body, name, value);
            }
        }
        let branch = self.body.function.last_in(block).filter(|&last| is_branch(self.body, last));
        match branch.and_then(|branch| self.edge_taken(branch)) {
            Some(taken) if self.may_go_on_by(taken) => Passed::By(taken),
            _ => Passed::Undecided,
        }
    }

    fn result_of(&mut self, stmt: StmtId) -> Option<TreeId> {
        self.body.result(stmt).filter(|_| !self.body.has_side_effects(stmt))?;
        let operation =
            self.body.assignment(stmt).map(|(_, rhs)| rhs).filter(|_| self.body.function.vuse(stmt).is_none());
        if let Some(value) = operation.and_then(|it| self.known.evaluate(self.body, it, Lookup::NO_DEFINITIONS)) {
            return Some(value);
        }
        let mut kind = self.body.function[stmt].clone();
        kind.for_each_input_mut(|input| {
            *input = gimple::operand::map_names(self.body.trees, *input, &mut |trees, tree| {
                trees.as_ssa(tree).and_then(|name| self.known.value(name)).unwrap_or(tree)
            });
        });
        if let StmtKind::Assign { rhs, .. } = kind
            && let Kind::Binary(op, a, b) = self.body.trees.kind(rhs)
            && self.body.trees.types.is_bool(self.body.trees.ty(rhs))
            && let Some(outcome) = self.known.outcome(self.body, op, a, b)
        {
            return Some(
                self.body.trees.at(self.body.function.origin_of(stmt)).int_constant(ctypes::Type::BOOL, outcome.into()),
            );
        }
        self.known.result(self.body, &Computation::of_stmt(self.body, stmt, &kind)?)
    }

    /// Where the branch at the end of the route goes, if that is sure.
    fn edge_taken(&mut self, branch: StmtId) -> Option<EdgeId> {
        let by_values = match self.body.function[branch] {
            StmtKind::Cond(cond) => {
                self.outcome(branch, cond).map(|outcome| self.body.edge_if(self.body.block_of(branch), outcome))
            }
            StmtKind::Switch(ref switch) => self.body.edge_taken(branch, self.known.value_of(self.body, switch.index)),
            StmtKind::ComputedGoto(target) => {
                return self.edge_to_label(branch, self.known.value_of(self.body, target));
            }
            _ => None,
        };
        by_values.or_else(|| path::edge_taken(self.body, Some(self.ranges), &self.route.edges(), branch))
    }

    fn edge_to_label(&self, jump: StmtId, address: TreeId) -> Option<EdgeId> {
        let function = &*self.body.function;
        let Kind::AddressOf(label) = self.body.trees.kind(address) else { return None };
        let dest = function.block_at(self.body.trees.as_decl(label)?)?;
        function.cfg.edge_between(self.body.block_of(jump), dest).filter(|_| function.phis(dest).next().is_none())
    }

    fn outcome(&mut self, branch: StmtId, cond: Cond) -> Option<bool> {
        let lhs = self.known.value_of(self.body, cond.lhs);
        let rhs = self.known.value_of(self.body, cond.rhs);
        let cond = Cond { lhs, rhs, ..cond };
        let comparison = self.body.comparison(branch, cond);
        let folded = self.known.evaluate(self.body, comparison, Lookup::NO_DEFINITIONS);
        let value = folded.or_else(|| self.known.result(self.body, &Computation::of(self.body, comparison, None)));
        if let Some(value) = value.and_then(|value| self.body.trees.int(value)) {
            return Some(!value.is_zero());
        }
        self.known.outcome(self.body, cond.op, lhs, rhs).or_else(|| {
            self.ranges
                .on(self.body, self.route.entry, |view| floating::outcome(view, &|it| self.known.float(it), cond))
        })
    }
}

/// Whether the block is a computed `goto` alone, with the PHI that chooses its target.
fn only_jumps(body: &Body, block: BlockId) -> bool {
    let function = &*body.function;
    let is_jump = |stmt: StmtId| matches!(function[stmt], StmtKind::ComputedGoto(_));
    function.last_in(block).is_some()
        && function.block_stmts(block).all(is_jump)
        && function.phis(block).filter_map(|phi| body.result(phi)).all(|name| !function[name].abnormal)
        && function.cfg[block].preds().iter().all(|&edge| function.cfg[edge].is_ordinary())
}

/// The branch is not counted, nor what serves only the branch. With two ways in, the PHIs go too.
fn is_small(body: &Body, block: BlockId) -> bool {
    /// More than could ever go with the branch.
    const FAR_TOO_MANY: usize = 8 * MOST_COPIED;
    let function = &*body.function;
    let phis = function.phis(block).filter(|_| function.cfg[block].preds().len() > 2);
    let stmts = function.block_stmts(block).filter(|&stmt| function[stmt].as_label().is_none());
    let all: SmallVec<[_; 16]> = phis.chain(stmts).take(FAR_TOO_MANY).collect();
    let is_unique = |&stmt: &StmtId| matches!(function[stmt], StmtKind::Asm(_));
    if all.len() == FAR_TOO_MANY || all.iter().any(is_unique) {
        return false;
    }
    if all.len() <= MOST_COPIED {
        return true;
    }
    let mut going = Set::default();
    for &stmt in all.iter().rev() {
        let serves_branch =
            |name| function.use_count(name) > 0 && function.uses(name).all(|used| going.contains(&used.stmt));
        if is_branch(body, stmt) || body.result(stmt).is_some_and(serves_branch) && !body.has_side_effects(stmt) {
            going.insert(stmt);
        }
    }
    all.len() - going.len() <= MOST_COPIED
}

/// Whether the edge brings the result of a comparison to a block that does nothing but test it. A copy of that block
/// can then branch on the comparison itself.
fn brings_comparison(body: &Body, edge: EdgeId) -> bool {
    let function = &*body.function;
    let block = function.cfg[edge].dest();
    let comparison = || {
        let (branch, cond) = body.branch_of(block).filter(|(_, cond)| cond.op.is_equality())?;
        let is_alone = function.block_stmts(block).all(|it| it == branch || function[it].as_label().is_some());
        let is_truth_test = body.trees.is_int(cond.rhs, 0) || body.trees.is_int(cond.rhs, 1);
        let phi = body.definition(cond.lhs).filter(|&it| function[it].is_phi() && body.block_of(it) == block)?;
        let brought = body.defined_as(function.phi_argument(phi, edge)).filter(|_| is_alone && is_truth_test)?;
        match body.trees.operand_of(UnaryOp::Convert, brought) {
            Some(truth) => body.defined_as(truth),
            None => Some(brought),
        }
    };
    let is_comparison = |tree| matches!(body.trees.kind(tree), Kind::Binary(op, ..) if BinaryOp::is_comparison(op));
    function.cfg.single_succ(function.cfg[edge].src()).is_some() && comparison().is_some_and(is_comparison)
}
