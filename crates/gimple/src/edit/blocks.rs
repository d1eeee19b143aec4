//! Adding, removing, splitting, merging and duplicating blocks.

use base::{Origin, Rule, Set};
use tree::{Kind, SsaId, TreeId, Trees};

use crate::mentions::Role;
use crate::{
    BlockId, Cfg, ChangeKind, Count, Cursor, EdgeId, EdgeKind, Function, Stmt, StmtId, StmtKind, Update, facts, rules,
};

impl Function {
    /// Gives the function a graph of `ENTRY` and `EXIT` alone.
    pub fn start_cfg(&mut self, origin: Origin) {
        self.cfg = Cfg::new(self.seq([]), origin);
    }

    /// Adds an empty block with no edges, laid out after `previous`.
    pub fn add_block(&mut self, previous: BlockId, origin: Origin) -> BlockId {
        let phis = self.seq([]);
        let stmts = self.seq([]);
        let block = self.cfg.add_block(previous, phis, stmts, origin);
        self.store.seqs[phis].block = Some(block).into();
        self.store.seqs[stmts].block = Some(block).into();
        block
    }

    /// Takes a block out of the graph, with its statements and edges.
    pub fn remove_block(&mut self, block: BlockId, why: Rule) {
        self.note(ChangeKind::BlockRemoved(self.cfg[block].number), self.cfg.origin_of(block).by(why));
        while let Some(stmt) = self.last_in(block) {
            self.discard(stmt, why);
        }
        while let Some(phi) = self.first(self.cfg[block].phis) {
            self.discard(phi, why);
        }
        while let Some(&edge) = self.cfg[block].preds().first().or(self.cfg[block].succs().first()) {
            self.disconnect(edge);
        }
        self.cfg.remove_block(block);
    }

    /// Moves what follows `last`, or with `None` what follows the labels, to a new block. Returns the edge to that.
    pub fn split_block(&mut self, block: BlockId, last: Option<StmtId>, why: Rule) -> EdgeId {
        let first_moved = match last.filter(|&last| self[last].as_label().is_none()) {
            Some(last) => self.next(last),
            None => Cursor::after_labels(self, block).stmt(),
        };
        let origin = first_moved.map_or(self.cfg.origin_of(block), |stmt| self.origin_of(stmt)).by(why);
        let rest = self.add_block(block, origin);
        self.cfg[rest].count = self.cfg[block].count;
        self.move_tail(first_moved, rest);
        self.cfg.move_succs(block, rest);
        self.connect_always(block, rest, origin)
    }

    /// Lets some of the edges into a block meet before it. The block keeps them and its PHIs, and hands its statements
    /// and its other edges to a new one. Returns the edge between the two.
    pub fn join_edges(&mut self, trees: &mut Trees, joined: &[EdgeId], why: Rule) -> EdgeId {
        let block = self.cfg[joined[0]].dest();
        let onwards = self.split_block(block, None, why);
        let rest = self.cfg[onwards].dest();
        let mut pairs = Vec::new();
        for phi in self.all_phis(block).collect::<Vec<_>>() {
            pairs.push((phi, self.hand_result_on(trees, phi, onwards, why)));
        }
        let joined: Set<_> = joined.iter().copied().collect();
        let mut position = 0;
        while let Some(&edge) = self.cfg[block].preds().get(position) {
            if joined.contains(&edge) {
                position += 1;
                continue;
            }
            let arguments: Vec<_> = pairs.iter().map(|&(old, _)| self.any_phi_argument(old, edge)).collect();
            self.cfg[block].count = self.cfg[block].count - self.cfg.edge_count(edge);
            let edge = self.reroute(trees, edge, rest, why);
            for (&(_, new), argument) in pairs.iter().zip(arguments) {
                self.set_any_phi_argument(trees, new, edge, argument);
            }
        }
        onwards
    }

    /// Gives a PHI a new result, which a new PHI at the end of `onwards` takes and gives the old name. Returns that one.
    fn hand_result_on(&mut self, trees: &mut Trees, phi: StmtId, onwards: EdgeId, why: Rule) -> StmtId {
        let rest = self.cfg[onwards].dest();
        let origin = self.origin_of(phi).by(why);
        if let Some(result) = self[phi].lhs() {
            let old = trees.as_ssa(result).expect("a PHI defines a name");
            let early = self.new_name_like(old, self[old].origin);
            let early = self.name_tree(trees, early);
            self.rewrite(trees, phi, why, |_, kind| kind.outputs_mut()[0] = early);
            let new = self.add_phi(trees, rest, result, origin);
            self.lineage.note_successor(new, phi);
            self.set_phi_argument(trees, new, onwards, early);
            return new;
        }
        let old = self.vdef(phi).expect("a PHI of memory defines a state");
        let early = self.new_name_like(old, self[old].origin);
        self.mentions.set(phi, 0, Some(early), Role::DefinesMemory);
        let new = self.add_memory_phi(trees, rest, old, origin);
        self.set_memory_argument(new, self.cfg[onwards].pred_index(), early);
        new
    }

    /// Moves `first` and what follows it to the end of `block`. The order in which they run stays the same.
    fn move_tail(&mut self, first: Option<StmtId>, block: BlockId) {
        let mut next = first;
        while let Some(stmt) = next {
            next = self.next(stmt);
            self.store.link(stmt, self.cfg[block].stmts, None);
        }
    }

    /// Joins the blocks at the ends of an edge that is the only one out of the first and into the second.
    ///
    /// Each PHI of the second has one argument, which takes its place. Returns the statements that changed by that.
    pub fn merge_blocks(&mut self, trees: &mut Trees, edge: EdgeId, why: Rule) -> Vec<StmtId> {
        let first = self.cfg[edge].src();
        let second = self.cfg[edge].dest();
        let change = ChangeKind::BlocksMerged(self.cfg[first].number, self.cfg[second].number);
        self.note(change, self.cfg.origin_of(second).by(why));
        let mut changed = Vec::new();
        while let Some(phi) = self.first(self.cfg[second].phis) {
            changed.extend(self.dissolve_phi(trees, phi, edge));
        }
        for stmt in self.block_stmts(second).collect::<Vec<_>>() {
            match self[stmt] {
                StmtKind::Label(_) => self.remove(stmt, why),
                // A branch keeps the reason for which its text changed.
                StmtKind::Cond(_) | StmtKind::Switch(_) => {}
                _ => self.note_rewritten(stmt, why),
            }
        }
        self.move_tail(self.first(self.cfg[second].stmts), first);
        self.disconnect(edge);
        // They differ by rounding, or if a branch has gone.
        if self.cfg[first].count != Count::Unknown {
            self.cfg[first].count = self.cfg[first].count.max(self.cfg[second].count);
        }
        self.cfg.move_succs(second, first);
        self.cfg.remove_block(second);
        changed
    }

    /// Removes a PHI whose block has only this edge into it.
    fn dissolve_phi(&mut self, trees: &mut Trees, phi: StmtId, edge: EdgeId) -> Vec<StmtId> {
        let why = rules::PHI_DISSOLVED;
        let mut changed = Vec::new();
        if let StmtKind::Phi { result, .. } = self[phi] {
            let value = self.phi_argument(phi, edge);
            match trees.as_ssa(result).filter(|&name| self.may_replace(trees, name, value)) {
                Some(name) => changed = self.replace_uses(trees, name, value, why),
                None => {
                    let copy = StmtKind::Assign { lhs: result, rhs: value };
                    let copy = self.add(trees, Stmt::unlocated(copy, self.origin_of(phi).by(why)));
                    self.lineage.note_successor(copy, phi);
                    Cursor::last_of_block(self, self.cfg[edge].src()).insert_after(self, &[copy], Update::Same);
                }
            }
            for &stmt in changed.iter().chain([&phi]) {
                self.because(stmt, why, facts![name = result, value = value]);
            }
        } else if let Some((joined, state)) = self.vdef(phi).zip(self.memory_argument(phi, 0)) {
            self.replace_memory_state(joined, state);
        } else {
            self.outdate_memory();
        }
        self.discard(phi, why);
        changed
    }

    /// Whether `value` may stand wherever `name` does. The names that cross an abnormal edge must share one place, so
    /// no two of them may be live at once.
    pub fn may_replace(&self, trees: &Trees, name: SsaId, value: TreeId) -> bool {
        !self[name].abnormal && trees.as_ssa(value).is_none_or(|value| !self[value].abnormal)
    }

    /// Whether [`Function::duplicate_block`] may copy the block.
    pub fn can_duplicate(&self, trees: &Trees, block: BlockId) -> bool {
        let is_unique = |stmt: StmtId| match &self[stmt] {
            StmtKind::Call(call) => call.flags(trees).returns_twice,
            StmtKind::Resx(_) => true,
            _ => self.names_defined_by(stmt).any(|name| self[name].abnormal),
        };
        let mut edges = self.cfg[block].preds().iter().chain(self.cfg[block].succs());
        edges.all(|&edge| self.cfg[edge].kind != EdgeKind::Abnormal)
            && !self.phis(block).chain(self.block_stmts(block)).any(is_unique)
    }

    /// Copies the block that `edge` leads to, without its labels, and points the edge at the copy, which it returns.
    ///
    /// The copy defines new names, which have no uses until [`Function::update_ssa`] has joined them with the old ones.
    pub fn duplicate_block(&mut self, trees: &mut Trees, edge: EdgeId, why: Rule) -> BlockId {
        self.duplicate_block_after(trees, edge, self.cfg[edge].dest(), why)
    }

    /// [`Function::duplicate_block`], with the copy laid out after `previous`.
    pub fn duplicate_block_after(&mut self, trees: &mut Trees, edge: EdgeId, previous: BlockId, why: Rule) -> BlockId {
        let original = self.cfg[edge].dest();
        let copy = self.add_block(previous, self.cfg.origin_of(original).by(why));
        self.cfg[copy].count = self.cfg.edge_count(edge).min(self.cfg[original].count);
        if self.cfg[copy].count != Count::Unknown {
            self.cfg[original].count = self.cfg[original].count - self.cfg[copy].count;
        }
        for phi in self.phis(original).collect::<Vec<_>>() {
            let Some(result) = self[phi].lhs() else { continue };
            let result = self.copy_definition(trees, result);
            let new = self.add_phi(trees, copy, result, self.origin_of(phi));
            self.lineage.note_successor(new, phi);
        }
        let stmts = self.block_stmts(original).filter(|&stmt| self[stmt].as_label().is_none());
        for stmt in stmts.collect::<Vec<_>>() {
            let new = self.copy_stmt(trees, stmt);
            self.append(self.cfg[copy].stmts, [new]);
        }
        for old in self.cfg[original].succs().to_vec() {
            self.copy_edge(old, copy);
        }
        let values = self.phi_arguments(edge);
        self.redirect_edge(trees, edge, copy, why);
        self.set_phi_arguments(trees, edge, &values);
        copy
    }

    pub(super) fn copy_stmt(&mut self, trees: &mut Trees, stmt: StmtId) -> StmtId {
        let mut kind = self[stmt].clone();
        for output in kind.outputs_mut() {
            *output = self.copy_definition(trees, *output);
        }
        let copy = self.add_at(trees, kind, self.origin_of(stmt), self.locus(stmt));
        self.lineage.note_successor(copy, stmt);
        if let Some(&pad) = self.landing_pads.get(&stmt) {
            self.landing_pads.insert(copy, pad);
        }
        copy
    }

    /// What a copy of a statement assigns to, in place of `output`.
    pub(super) fn copy_definition(&mut self, trees: &mut Trees, output: TreeId) -> TreeId {
        let Some(old) = trees.as_ssa(output) else { return output };
        let new = self.new_name_like(old, self[old].origin);
        self.note_second_definition(old, new);
        trees.with_kind(output, Kind::Ssa(new))
    }
}
