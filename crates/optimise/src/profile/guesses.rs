//! Collects what the heuristics say of each branch.

use base::Set;
use gimple::{BlockId, ENTRY, EdgeId, Loop, PerBlock, PostDominators};

use super::never::is_ruled_out;
use super::predictor::{CERTAIN, Predictor};
use crate::body::Body;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Guess {
    pub predictor: Predictor,
    pub edge: EdgeId,
    /// That control takes the edge.
    pub chance: u32,
}

pub(super) struct Guesses<'a> {
    pub body: &'a Body<'a>,
    pub post_dominators: PostDominators,
    /// For each block, those whose branches decide whether it runs.
    deciders: PerBlock<Vec<BlockId>>,
    by_block: PerBlock<Vec<Guess>>,
    /// The blocks whose deciders have heard from a predictor already.
    traced: Set<(BlockId, base::Rule, Option<BlockId>)>,
}

impl<'a> Guesses<'a> {
    pub fn new(body: &'a Body<'a>) -> Guesses<'a> {
        let cfg = &body.function.cfg;
        let post_dominators = PostDominators::new(cfg);
        let deciders = post_dominators.control_dependences(cfg);
        Guesses { body, post_dominators, deciders, by_block: PerBlock::new(cfg, Vec::new()), traced: Set::default() }
    }

    pub fn finish(self) -> PerBlock<Vec<Guess>> {
        self.by_block
    }

    pub fn add(&mut self, predictor: Predictor, edge: EdgeId, chance: u32) {
        let cfg = &self.body.function.cfg;
        let block = cfg[edge].src();
        if cfg[block].succs().len() > 1 {
            self.by_block[block].push(Guess { predictor, edge, chance });
        }
    }

    pub fn unlikely(&mut self, predictor: Predictor, edge: EdgeId) {
        self.add(predictor, edge, predictor.chance());
    }

    pub fn likely(&mut self, predictor: Predictor, edge: EdgeId) {
        self.add(predictor, edge, CERTAIN - predictor.chance());
    }

    pub fn has_any(&self, block: BlockId, predictors: &[Predictor]) -> bool {
        self.by_block[block].iter().any(|guess| predictors.contains(&guess.predictor))
    }

    /// Holds each edge to be unlikely after which `goal` is sure to run.
    ///
    /// A branch that has no real choice passes the blame to those before it. With `within`, leaving that loop is none.
    pub fn avoid_block(&mut self, predictor: Predictor, goal: BlockId, within: Option<&Loop>) {
        let body = self.body;
        let cfg = &body.function.cfg;
        let mut pending = vec![goal];
        while let Some(goal) = pending.pop() {
            if !self.traced.insert((goal, predictor.rule(), within.map(|it| it.header))) {
                continue;
            }
            for decider in self.deciders[goal].clone().into_iter().filter(|&it| it != goal && it != ENTRY) {
                let open = cfg[decider].succs().iter().copied().filter(|&edge| !is_ruled_out(cfg, edge));
                let (towards, away): (Vec<_>, Vec<_>) =
                    open.partition(|&edge| self.post_dominators.post_dominates(goal, cfg[edge].dest()));
                if away.iter().any(|&edge| !self.leaves(edge, within)) {
                    towards.into_iter().for_each(|edge| self.unlikely(predictor, edge));
                } else if !towards.is_empty() {
                    pending.push(decider);
                }
            }
        }
    }

    /// Holds the edge to be unlikely, or if its source has no other to choose, the ways to that.
    pub fn avoid_edge(&mut self, predictor: Predictor, edge: EdgeId, within: Option<&Loop>) {
        let cfg = &self.body.function.cfg;
        let block = cfg[edge].src();
        let is_choice = |&other: &EdgeId| {
            let comes_anyway = self.post_dominators.post_dominates(cfg[other].dest(), block);
            other != edge && !is_ruled_out(cfg, other) && !comes_anyway
        };
        if cfg[block].succs().iter().any(is_choice) {
            self.unlikely(predictor, edge);
        } else {
            self.avoid_block(predictor, block, within);
        }
    }

    fn leaves(&self, edge: EdgeId, within: Option<&Loop>) -> bool {
        let edge = &self.body.function.cfg[edge];
        within.is_some_and(|it| self.body.is_in_loop(edge.src(), it) && !self.body.is_in_loop(edge.dest(), it))
    }
}
