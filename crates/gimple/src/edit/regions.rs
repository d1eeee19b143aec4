//! Copying several blocks at once, with the edges between them.

use base::{Map, Rule};
use tree::Trees;

use crate::{BlockId, EdgeId, Function, PhiArgument, StmtId};

impl Function {
    /// Copies `blocks`, lays the copies out after `previous`, and points `entry` at the first. Returns each block's copy.
    ///
    /// `entry` must lead to the first block, and no other may be entered from outside. An edge that leaves the blocks,
    /// or goes back to the first, has a copy with the same end. Counts are copied as they are. As with
    /// [`Function::duplicate_block`], the new names have no uses until [`Function::update_ssa`].
    pub fn duplicate_region(
        &mut self,
        trees: &mut Trees,
        entry: EdgeId,
        blocks: &[BlockId],
        mut previous: BlockId,
        why: Rule,
    ) -> Map<BlockId, BlockId> {
        let mut copies = Map::default();
        for &block in blocks {
            previous = self.copy_contents(trees, block, previous, why);
            copies.insert(block, previous);
        }
        for &block in blocks {
            for old in self.cfg[block].succs().to_vec() {
                self.copy_edge(old, copies[&block]);
            }
            for edge in self.cfg[copies[&block]].succs().to_vec() {
                let dest = self.cfg[edge].dest();
                if let Some(&copy) = copies.get(&dest).filter(|_| dest != blocks[0]) {
                    self.redirect_to_copy(trees, edge, copy, why);
                }
            }
        }
        self.redirect_to_copy(trees, entry, copies[&blocks[0]], why);
        copies
    }

    fn redirect_to_copy(&mut self, trees: &mut Trees, edge: EdgeId, copy: BlockId, why: Rule) {
        let phis = self.all_phis(self.cfg[edge].dest());
        let arguments: Vec<PhiArgument> = phis.map(|phi| self.any_phi_argument(phi, edge)).collect();
        self.redirect_edge(trees, edge, copy, why);
        for (phi, argument) in self.all_phis(copy).collect::<Vec<_>>().into_iter().zip(arguments) {
            self.set_any_phi_argument(trees, phi, edge, argument);
        }
    }

    /// A block with the PHIs and the statements of `original`, but no label and no edge.
    fn copy_contents(&mut self, trees: &mut Trees, original: BlockId, previous: BlockId, why: Rule) -> BlockId {
        let copy = self.add_block(previous, self.cfg.origin_of(original).by(why));
        self.cfg[copy].count = self.cfg[original].count;
        for phi in self.all_phis(original).collect::<Vec<_>>() {
            let origin = self.origin_of(phi).by(why);
            let new = match self[phi].lhs() {
                Some(result) => {
                    let result = self.copy_definition(trees, result);
                    self.add_phi(trees, copy, result, origin)
                }
                None => {
                    let state = self.new_memory_state(origin);
                    self.add_memory_phi(trees, copy, state, origin)
                }
            };
            self.lineage.note_successor(new, phi);
        }
        let stmts = self.block_stmts(original).filter(|&stmt| self[stmt].as_label().is_none());
        for stmt in stmts.collect::<Vec<StmtId>>() {
            let new = self.copy_stmt(trees, stmt);
            self.set_origin(new, self.origin_of(stmt).by(why));
            self.append(self.cfg[copy].stmts, [new]);
            let state = self.vdef(stmt).map(|state| self.new_name_like(state, self[state].origin));
            self.set_memory_operands(new, self.vuse(stmt), state);
        }
        copy
    }
}
