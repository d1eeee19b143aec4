//! Virtual operands: each statement has those that it needs, and on every path they form one unbroken chain.

use std::ops::Range;

use tree::{SsaId, Trees};

use super::{Verdict, require};
use crate::{BlockId, ENTRY, Function, PerBlock, StmtId};

const STALE: &str = "it does not read the latest state of memory";

/// The state of memory at a point.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    OnEntry,
    Defined(SsaId),
    /// Paths with different states have met, with no PHI. That is right as long as nothing reads it.
    Mixed,
}

/// What the chain through the function needs to know of one block.
#[derive(Clone, Default)]
struct Passage {
    /// Positions in [`Checker::ways_in`].
    ways_in: Range<u32>,
    phi: Option<StmtId>,
    /// With no PHI, the first statement that reads the state in which the block is entered.
    reader: Option<StmtId>,
    /// The last that it defines.
    made: Option<SsaId>,
}

pub(super) struct Checker<'a> {
    function: &'a Function,
    passages: PerBlock<Passage>,
    /// Each block's predecessors, with what its PHI takes from them.
    ways_in: Vec<(BlockId, Option<SsaId>)>,
    /// The first fault inside a block that can be reached.
    verdict: Verdict,
}

impl<'a> Checker<'a> {
    pub(super) fn new(function: &'a Function) -> Checker<'a> {
        let passages = PerBlock::new(&function.cfg, Passage::default());
        Checker { function, passages, ways_in: Vec::with_capacity(2 * function.cfg.block_limit()), verdict: Ok(()) }
    }

    /// The block's PHIs must have all their arguments.
    pub(super) fn add_block(&mut self, trees: &Trees, block: BlockId) {
        let function = self.function;
        let phi = function.memory_phi(block);
        let start = self.ways_in.len() as u32;
        for (pred_index, pred) in function.cfg.predecessors(block).enumerate() {
            self.ways_in.push((pred, phi.and_then(|phi| function.memory_argument(phi, pred_index))));
        }
        let made = phi.and_then(|phi| function.vdef(phi));
        let mut passage = Passage { ways_in: start..self.ways_in.len() as u32, phi, reader: None, made };
        for stmt in function.block_stmts(block) {
            let verdict = self.check_next(trees, &mut passage, stmt);
            if verdict.is_err() && self.verdict.is_ok() && function.cfg.dominators().is_reachable(block) {
                self.verdict = verdict;
            }
            passage.made = function.vdef(stmt).or(passage.made);
        }
        self.passages[block] = passage;
    }

    fn check_next(&self, trees: &Trees, passage: &mut Passage, stmt: StmtId) -> Verdict {
        let function = self.function;
        let fits =
            function.has_passed(stmt) || function.noted_memory_effect(stmt) == function.memory_effect(trees, stmt);
        require(fits, stmt, "its virtual operands do not say what it does to memory")?;
        let Some(read) = function.vuse(stmt) else { return Ok(()) };
        let latest = passage.made.or_else(|| function.vuse(*passage.reader.get_or_insert(stmt)));
        require(latest == Some(read) || self.state_of(latest) == self.state_of(Some(read)), stmt, STALE)
    }

    /// Checks the chain from block to block.
    pub(super) fn finish(self) -> Verdict {
        self.verdict.clone()?;
        let dominators = self.function.cfg.dominators();
        let at_ends = self.states_at_ends(dominators.reverse_postorder());
        for &block in dominators.reverse_postorder() {
            let passage = &self.passages[block];
            if let Some(phi) = passage.phi {
                let is_latest = |&(pred, argument)| at_ends[pred].is_none() || self.state_of(argument) == at_ends[pred];
                require(self.ways_into(block).iter().all(is_latest), phi, STALE)?;
            } else if let Some(reader) = passage.reader {
                require(self.state_of(self.function.vuse(reader)) == self.brought_to(block, &at_ends), reader, STALE)?;
            }
        }
        Ok(())
    }

    /// `None` for a block that cannot be reached.
    fn states_at_ends(&self, order: &[BlockId]) -> PerBlock<Option<State>> {
        let cfg = &self.function.cfg;
        let mut at_ends = PerBlock::new(cfg, None);
        at_ends[ENTRY] = Some(State::OnEntry);
        for &block in &order[1..] {
            let made = self.passages[block].made.map(State::Defined);
            at_ends[block] = made.or_else(|| self.brought_to(block, &at_ends));
        }
        // That has left out the edges that go back. Where one brings another state, the two mix from there on.
        let hands_on = |block: &BlockId| self.passages[*block].made.is_none();
        let mut mixed: Vec<_> = order[1..].iter().copied().filter(hands_on).collect();
        mixed.retain(|&block| self.brought_to(block, &at_ends) != at_ends[block]);
        while let Some(block) = mixed.pop() {
            if at_ends[block].replace(State::Mixed) != Some(State::Mixed) {
                mixed.extend(cfg.successors(block).filter(hands_on));
            }
        }
        at_ends
    }

    fn ways_into(&self, block: BlockId) -> &[(BlockId, Option<SsaId>)] {
        let Range { start, end } = self.passages[block].ways_in;
        &self.ways_in[start as usize..end as usize]
    }

    fn brought_to(&self, block: BlockId, at_ends: &PerBlock<Option<State>>) -> Option<State> {
        let incoming = self.ways_into(block).iter().filter_map(|&(pred, _)| at_ends[pred]);
        incoming.reduce(|a, b| if a == b { a } else { State::Mixed })
    }

    fn state_of(&self, name: Option<SsaId>) -> Option<State> {
        name.map(|name| if self.function[name].default_def { State::OnEntry } else { State::Defined(name) })
    }
}
