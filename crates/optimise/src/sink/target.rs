//! Chooses the block that a statement sinks to, among those that lie between it and its uses in the dominator tree.

use std::rc::Rc;

use base::Set;
use gimple::{BlockId, Dominators, Loops, PostDominators, Probability, StmtId, Use};
use tree::SsaId;

use crate::body::Body;

/// A statement stays if its uses are further down the dominator tree than this.
const LONGEST_WAY: usize = 256;

pub(super) struct Targets {
    dominators: Rc<Dominators>,
    post_dominators: PostDominators,
    loops: Rc<Loops>,
    /// The blocks from which a load, a store or a `return` can be reached. Elsewhere no PHI tells of a store.
    heed_memory: Set<BlockId>,
    /// The blocks that write to memory. In the one whose statements are being sunk, only those passed so far count.
    pub storing: Set<BlockId>,
    /// The blocks in a cycle that has several ways in.
    irregular: Set<BlockId>,
}

impl Targets {
    pub fn new(body: &Body, post_dominators: PostDominators) -> Targets {
        let function = &*body.function;
        let cfg = &function.cfg;
        let touches_memory = |&block: &BlockId| function.block_stmts(block).any(|stmt| function.vuse(stmt).is_some());
        let heed_memory = flood(cfg.blocks().filter(touches_memory), |block| cfg.predecessors(block));
        let stores = |&block: &BlockId| function.block_stmts(block).any(|stmt| function.vdef(stmt).is_some());
        let storing = cfg.blocks().filter(stores).collect();
        let back_edges = body.irregular_back_edges();
        let after = flood(back_edges.iter().map(|&edge| cfg[edge].dest()), |block| cfg.successors(block));
        let before = flood(back_edges.iter().map(|&edge| cfg[edge].src()), |block| cfg.predecessors(block));
        let irregular = after.intersection(&before).copied().collect();
        Targets { dominators: cfg.dominators(), post_dominators, loops: cfg.loops(), heed_memory, storing, irregular }
    }

    /// How many loops are around the block.
    pub fn depth(&self, block: BlockId) -> usize {
        self.loops.loops[self.loops.innermost(block)].depth
    }

    /// For the statement that defines `name`.
    pub fn for_value(&self, body: &Body, stmt: StmtId, name: SsaId) -> Option<BlockId> {
        let uses: Vec<_> = body.function.uses(name).collect();
        let is_load = body.function.vuse(stmt).is_some();
        // GCC looks for the one edge on which a PHI takes the value, and gives up if there are two.
        let feeds_one_phi_twice =
            uses.len() > 1 && uses.iter().all(|used| used.stmt == uses[0].stmt && used.phi_argument.is_some());
        if feeds_one_phi_twice && !is_load {
            return None;
        }
        let latest = self.dominators.common(uses.iter().map(|&used| body.place_of(used)))?;
        let mut way = self.way_down(body.block_of(stmt), latest)?;
        if is_load {
            way.truncate(self.stretch_without_stores(body, &way));
        }
        self.best_of(body, &way)
    }

    /// For a store whose only reader is this argument of a PHI.
    pub fn for_store(&self, body: &Body, store: StmtId, used: Use) -> Option<BlockId> {
        self.best_of(body, &self.way_down(body.block_of(store), body.place_of(used))?)
    }

    /// The dominators of `latest` from `home` on, both included.
    fn way_down(&self, home: BlockId, latest: BlockId) -> Option<Vec<BlockId>> {
        let is_always_needed = self.depth(home) == 0 && self.post_dominators.post_dominates(latest, home);
        if home == latest || is_always_needed {
            return None;
        }
        let mut way: Vec<_> = self.dominators.upwards(latest).take(LONGEST_WAY).collect();
        way.truncate(way.iter().position(|&block| block == home)? + 1);
        way.reverse();
        Some(way)
    }

    /// How many blocks of the way control enters with memory as a load in the first one finds it.
    fn stretch_without_stores(&self, body: &Body, way: &[BlockId]) -> usize {
        let function = &*body.function;
        let is_unchanged = |step: &&[BlockId]| {
            let is_tracked = self.heed_memory.contains(&step[1]) || function.cfg.single_pred(step[1]).is_some();
            !self.storing.contains(&step[0]) && is_tracked && function.memory_phi(step[1]).is_none()
        };
        1 + way.windows(2).take_while(is_unchanged).count()
    }

    /// The block in the fewest loops that runs most rarely, and of equals the first. `None` if that is where the way starts.
    fn best_of(&self, body: &Body, way: &[BlockId]) -> Option<BlockId> {
        let home = way[0];
        let candidates = way.iter().rev().copied().filter(|&block| block == home || self.can_take(body, home, block));
        let best = candidates.reduce(|best, earlier| {
            let is_as_good = self.depth(earlier) == self.depth(best) && self.always_follows(body, best, earlier);
            if self.depth(earlier) < self.depth(best) || is_as_good { earlier } else { best }
        })?;
        (best != home).then_some(best)
    }

    /// A branch to a block that is taken never to run, such as one that calls `abort`, makes no difference.
    fn always_follows(&self, body: &Body, later: BlockId, earlier: BlockId) -> bool {
        let cfg = &body.function.cfg;
        let is_sure = |edge: gimple::EdgeId| cfg[edge].src() == earlier && cfg[edge].probability == Probability::ALWAYS;
        self.post_dominators.post_dominates(later, earlier) || cfg.single_pred(later).is_some_and(is_sure)
    }

    /// An empty latch stays empty, as it then needs no jump of its own.
    fn can_take(&self, body: &Body, home: BlockId, block: BlockId) -> bool {
        let cfg = &body.function.cfg;
        let is_own_latch = self.depth(home) > 0 && self.loops.loops[self.loops.innermost(home)].latches == [block];
        let is_empty = body.function.block_stmts(block).all(|stmt| body.function[stmt].as_label().is_some());
        let repeats = self.irregular.contains(&block) && !self.irregular.contains(&home);
        let is_empty_latch = is_own_latch && is_empty;
        !is_empty_latch && !repeats && cfg[block].preds().iter().all(|&edge| cfg[edge].is_ordinary())
    }
}

/// The blocks `starts`, and all that steps to `neighbours` lead to.
fn flood<Next: Iterator<Item = BlockId>>(
    starts: impl Iterator<Item = BlockId>,
    neighbours: impl Fn(BlockId) -> Next,
) -> Set<BlockId> {
    let mut pending: Vec<_> = starts.collect();
    let mut reached = Set::default();
    while let Some(block) = pending.pop() {
        if reached.insert(block) {
            pending.extend(neighbours(block));
        }
    }
    reached
}
