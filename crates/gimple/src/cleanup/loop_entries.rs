//! Gives each loop one way in. Once GCC keeps a loop tree, every clean-up starts with this.
//!
//! ```text
//!                                   # i_9 = PHI <0(2), 1(3)>
//! # i_1 = PHI <0(2), 1(3), i_5(6)>    →
//!                                   # i_1 = PHI <i_9(4), i_5(7)>
//! ```

use base::Set;
use tree::Trees;

use crate::{BlockId, EdgeId, Function, rules};

impl Function {
    /// Returns the loops' headers.
    pub(super) fn join_loop_entries(&mut self, trees: &mut Trees) -> Set<BlockId> {
        let dominators = self.cfg.dominators();
        let loops = self.cfg.loops();
        let mut numbered: Vec<_> = self.cfg.loop_numbers().into_iter().zip(&loops.loops).skip(1).collect();
        numbered.sort_by_key(|&(number, _)| number);
        // Found before any block is split, as the dominators know nothing of new blocks.
        let is_entry = |edge: &&EdgeId| !dominators.dominates(self.cfg[**edge].dest(), self.cfg[**edge].src());
        let entries_of = |header: BlockId| self.cfg[header].preds().iter().filter(is_entry).copied().collect();
        let found: Vec<(BlockId, Vec<EdgeId>)> =
            numbered.iter().map(|(_, it)| (it.header, entries_of(it.header))).collect();

        let mut headers = Set::default();
        for (mut header, entries) in found {
            if entries.len() > 1 && self.cfg[header].preds().iter().all(|&edge| self.cfg[edge].is_ordinary()) {
                let onwards = self.join_edges(trees, &entries, rules::LOOP_ENTRIES_JOINED);
                header = self.cfg[onwards].dest();
            }
            headers.insert(header);
        }
        headers
    }
}
