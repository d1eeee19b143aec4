//! `dom`: dominator-based value numbering, after Briggs, Cooper and Simpson. What a block has computed or tested holds in
//! all the blocks that it dominates, so one walk down the dominator tree finds what is done twice.
//!
//! ```text
//! _1 = n_5 / 2;                              _1 = n_5 / 2;
//! if (k_6 == 3)                              if (k_6 == 3)
//!   _2 = n_5 / 2;                   =>         _2 = _1;
//!   _3 = _2 + k_6;                             _3 = _1 + 3;
//! ```
//!
//! Later passes remove the copies. The same knowledge shows where a path can [skip a branch](crate::thread::forward).

mod edges;
pub(crate) mod known;
pub(crate) mod rules;
mod statements;

use base::{Map, Set, Switch};
use gimple::{BlockId, ENTRY, EXIT, EdgeId, StmtId, StmtKind, facts};
use smallvec::SmallVec;
use tree::TreeId;

use self::known::{Known, Mark};
use crate::body::Body;
use crate::fre::keys;
use crate::ranges::Ranges;
use crate::simplify::Lookup;
use crate::thread::forward::{self, Route};
use crate::thread::{LoopShapes, reroute};

pub(crate) fn run_before_loops(body: &mut Body) {
    run(body, LoopShapes::Kept);
}

pub(crate) fn run_after_loops(body: &mut Body) {
    run(body, LoopShapes::Free);
}

fn run(body: &mut Body, shapes: LoopShapes) {
    body.normalise_loops();
    body.function.update_ssa(body.trees);
    let ranges = Ranges::light(body);
    let mut walk = Walk { body, known: Known::default(), ranges, dead: Set::default(), routes: Vec::new() };
    walk.descend();
    let Walk { ranges, dead, mut routes, .. } = walk;
    ranges.export(body);
    let settled: Set<_> = dead.iter().map(|&edge| body.function.cfg[edge].src()).collect();
    let threads = !body.trees.is_on(Switch::NoThreadJumps);
    routes.retain(|route| threads && route.may_be_taken(body, &settled, shapes));
    reroute::apply(body, routes);
    for block in body.blocks().into_iter().filter(|block| settled.contains(block)) {
        if let Some(taken) = body.function.last_in(block).and_then(|last| settled_edge(body, last)) {
            body.function.take_branch(taken, gimple::rules::BRANCH_CONSTANT);
        }
    }
    body.function.update_ssa(body.trees);
    body.clean_up_and_fold();
}

struct Walk<'a, 'b> {
    body: &'a mut Body<'b>,
    known: Known,
    ranges: Ranges,
    /// The edges that are never taken. They stay in the graph until the walk is over.
    dead: Set<EdgeId>,
    routes: Vec<Route>,
}

impl Walk<'_, '_> {
    fn descend(&mut self) {
        let dominators = self.body.function.cfg.dominators();
        let mut open: Vec<(BlockId, Mark)> = Vec::new();
        for &block in dominators.preorder().iter().filter(|&&block| block != ENTRY && block != EXIT) {
            while let Some((done, mark)) = open.pop_if(|(above, _)| !dominators.dominates(*above, block)) {
                self.leave(done, mark);
            }
            open.push((block, self.known.mark()));
            self.enter(block);
        }
        while let Some((done, mark)) = open.pop() {
            self.leave(done, mark);
        }
    }

    fn enter(&mut self, block: BlockId) {
        let cfg = &self.body.function.cfg;
        let dominators = cfg.dominators();
        let is_way_in = |edge: &EdgeId| !self.dead.contains(edge) && !dominators.dominates(block, cfg[*edge].src());
        let ways_in: SmallVec<[_; 4]> = cfg[block].preds().iter().copied().filter(is_way_in).collect();
        self.ranges.enter(self.body, block);
        if ways_in.is_empty() {
            self.dead.extend(cfg[block].succs());
            return self.ranges.leave(self.body, block);
        }
        if let [only] = ways_in[..]
            && dominators.immediate(block) == Some(cfg[only].src())
        {
            self.known.take_edge(self.body, &self.ranges, only);
        }
        self.drop_idle_memory_phi(block);
        self.note_phis(block);
        self.improve_statements(block);
        if let Some(taken) = self.body.function.last_in(block).and_then(|last| settled_edge(self.body, last)) {
            self.dead.extend(self.body.function.cfg[block].succs().iter().filter(|&&edge| edge != taken));
        }
        self.ranges.leave(self.body, block);
        self.replace_phi_arguments(block);
    }

    /// All that the block dominates has been seen.
    fn leave(&mut self, block: BlockId, mark: Mark) {
        forward::search(self.body, &mut self.known, &self.ranges, block, &mut self.routes);
        self.known.forget_since(mark);
    }

    fn drop_idle_memory_phi(&mut self, block: BlockId) -> Option<()> {
        let function = &mut *self.body.function;
        let phi = function.memory_phi(block)?;
        let (joined, only) = function.vdef(phi).zip(function.only_memory_argument(phi))?;
        function.replace_memory_state(joined, only);
        function.discard(phi, crate::rules::DEFINITION_PROPAGATED);
        Some(())
    }

    /// A PHI is a copy if it has only one value to choose from, or the same values as an earlier one.
    fn note_phis(&mut self, block: BlockId) {
        let mut earlier = Map::default();
        for phi in self.body.phis(block) {
            let Some(name) = self.body.result(phi) else { continue };
            let result = self.body.name_tree(name);
            let arguments =
                self.body.function.cfg[block].preds().iter().map(|&it| self.body.function.phi_argument(phi, it));
            let key: Vec<_> = arguments.map(|argument| keys::of_value(self.body.trees, argument)).collect();
            let twin =
                *earlier.entry((keys::of_type(self.body.trees, self.body.trees.ty(result)), key)).or_insert(result);
            if let Some(value) = self.only_argument(phi, result).or((twin != result).then_some(twin)) {
                self.known.equate_for_good(self.body, name, value);
            }
        }
    }

    fn only_argument(&self, phi: StmtId, result: TreeId) -> Option<TreeId> {
        let body = &*self.body;
        let block = body.block_of(phi);
        let live = body.function.cfg[block].preds().iter().filter(|edge| !self.dead.contains(edge));
        let arguments = live.map(|&edge| body.function.phi_argument(phi, edge));
        let mut values = arguments.filter(|&it| !body.trees.same(it, result)).map(|it| self.known.value_of(body, it));
        let first = values.next()?;
        (values.all(|other| body.trees.same(first, other)) && body.is_defined_before(first, block)).then_some(first)
    }

    fn replace_phi_arguments(&mut self, block: BlockId) {
        let function = &*self.body.function;
        if function.cfg.successors(block).all(|dest| function.phis(dest).next().is_none()) {
            return;
        }
        let mut tested = edges::equalities(self.body, block);
        for edge in self.body.edges_from(block) {
            let cfg = &self.body.function.cfg;
            let phis = if cfg[edge].is_ordinary() { self.body.phis(cfg[edge].dest()) } else { SmallVec::new() };
            let mark = self.known.mark();
            if let Some((name, value)) = tested.remove(&edge).filter(|_| !phis.is_empty()) {
                self.known.assume_equal(self.body, name, value);
            }
            for phi in phis {
                let argument = self.body.function.phi_argument(phi, edge);
                let value = self.known.value_of(self.body, argument);
                if value != argument {
                    self.body.function.set_phi_argument(self.body.trees, phi, edge, value);
                    let why =
                        self.body.because(phi, rules::VALUE_KNOWN_HERE, facts![argument = argument, value = value]);
                    self.body.function.note_rewritten(phi, why);
                }
            }
            self.known.forget_since(mark);
        }
    }
}

/// The edge that a branch takes, if it tests only constants.
fn settled_edge(body: &mut Body, last: StmtId) -> Option<EdgeId> {
    let tested = match &body.function[last] {
        StmtKind::Switch(switch) => switch.index,
        _ => {
            let cond = body.condition(last).filter(|_| body.is_settled(last))?;
            let comparison = body.comparison(last, cond);
            body.simplified(comparison, Lookup::NO_DEFINITIONS)?
        }
    };
    body.edge_taken(last, tested)
}
