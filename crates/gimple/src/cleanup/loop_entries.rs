//! Gives each loop one way in. Once GCC keeps a loop tree, every clean-up starts with this.
//!
//! ```text
//!                                   # i_9 = PHI <0(2), 1(3)>
//! # i_1 = PHI <0(2), 1(3), i_5(6)>    →
//!                                   # i_1 = PHI <i_9(4), i_5(7)>
//! ```

use base::{Map, Origin, Set};
use tree::{SsaId, TreeId, Trees};

use crate::{BlockId, EdgeId, Function, StmtId, rules};

/// What a PHI takes from one edge.
#[derive(Clone, Copy)]
enum Argument {
    Value(TreeId),
    /// `None` while it is still to be found.
    Memory(Option<SsaId>),
}

impl Function {
    /// Returns the loops' headers.
    pub(super) fn join_loop_entries(&mut self, trees: &mut Trees) -> Set<BlockId> {
        let dominators = self.cfg.dominators();
        let loops = self.cfg.loops();
        let mut numbered: Vec<_> = self.cfg.loop_numbers().into_iter().zip(&loops.loops).skip(1).collect();
        numbered.sort_by_key(|&(number, _)| number);
        // Found before any block is split, as the dominators know nothing of new blocks.
        let is_latch = |edge: &&EdgeId| dominators.dominates(self.cfg[**edge].dest(), self.cfg[**edge].src());
        let latches_of = |header: BlockId| self.cfg[header].preds().iter().filter(is_latch).copied().collect();
        let found: Vec<(BlockId, Vec<EdgeId>)> =
            numbered.iter().map(|(_, it)| (it.header, latches_of(it.header))).collect();

        let mut headers = Set::default();
        for (header, latches) in found {
            let preds = self.cfg[header].preds();
            let must_split = preds.len() > latches.len() + 1 && preds.iter().all(|&edge| self.cfg[edge].is_ordinary());
            headers.insert(if must_split { self.split_header(trees, header, &latches) } else { header });
        }
        headers
    }

    /// The old header keeps the edges from outside. Returns the new one.
    fn split_header(&mut self, trees: &mut Trees, old: BlockId, latches: &[EdgeId]) -> BlockId {
        let why = rules::LOOP_ENTRIES_JOINED;
        let phis: Vec<_> = self.all_phis(old).map(|phi| (phi, self.arguments_by_edge(phi, old))).collect();
        phis.iter().for_each(|&(phi, _)| self.remove(phi, why));
        let entry = self.split_block(old, None, why);
        let header = self.cfg[entry].dest();
        let mut position = 0;
        while let Some(&edge) = self.cfg[old].preds().get(position) {
            if latches.contains(&edge) {
                self.reroute(trees, edge, header, why);
            } else {
                position += 1;
            }
        }
        for (phi, mut arguments) in phis {
            let origin = self[phi].origin.by(why);
            let result = self.names_defined_by(phi).chain(self.vdef(phi)).next().expect("a PHI defines a name");
            let on_entry = self.new_name_like(result, self[result].origin);
            let joined = match self[result].is_memory {
                true => Argument::Memory(Some(on_entry)),
                false => Argument::Value(self.name_tree(trees, on_entry)),
            };
            arguments.insert(entry, joined);
            for (block, name) in [(old, on_entry), (header, result)] {
                let new = self.add_phi_with(trees, block, name, &arguments, origin);
                self.lineage.note_successor(new, phi);
            }
        }
        header
    }

    fn arguments_by_edge(&self, phi: StmtId, block: BlockId) -> Map<EdgeId, Argument> {
        let argument = |edge: EdgeId| match self.vdef(phi) {
            Some(_) => Argument::Memory(self.memory_argument(phi, self.cfg[edge].pred_index())),
            None => Argument::Value(self.phi_argument(phi, edge)),
        };
        self.cfg[block].preds().iter().map(|&edge| (edge, argument(edge))).collect()
    }

    fn add_phi_with(
        &mut self,
        trees: &mut Trees,
        block: BlockId,
        result: SsaId,
        arguments: &Map<EdgeId, Argument>,
        origin: Origin,
    ) -> StmtId {
        let phi = if self[result].is_memory {
            self.add_memory_phi(trees, block, result, origin)
        } else {
            let result = self.name_tree(trees, result);
            self.add_phi(trees, block, result, origin)
        };
        for (pred_index, edge) in self.cfg[block].preds().to_vec().into_iter().enumerate() {
            match arguments[&edge] {
                Argument::Value(value) => self.set_phi_argument(trees, phi, edge, value),
                Argument::Memory(Some(state)) => self.set_memory_argument(phi, pred_index, state),
                Argument::Memory(None) => self.outdate_memory(),
            }
        }
        phi
    }
}
