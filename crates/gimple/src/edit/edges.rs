//! Adding, removing, redirecting and splitting edges, with the branches and PHI arguments that belong to them.

use base::{Map, Origin, Rule};
use tree::Trees;

use crate::{BlockId, Cursor, ENTRY, EXIT, EdgeId, EdgeKind, Function, Probability, StmtId, StmtKind, Update, rules};

/// The targets of one switch that each of its edges stands for: the position of a case, or `None` for the default.
/// It spares a search through all the cases for each edge that is redirected.
pub(crate) type CasesByEdge = Map<EdgeId, Vec<Option<usize>>>;

impl Function {
    /// Adds an edge, unless the blocks are joined already. The PHIs of `dest` await their arguments.
    pub fn add_edge(&mut self, src: BlockId, dest: BlockId, kind: EdgeKind, origin: Origin) -> Option<EdgeId> {
        self.outdate_memory();
        self.connect(src, dest, kind, origin)
    }

    /// For an edit that leaves every path with the stores that it had.
    pub(super) fn connect(&mut self, src: BlockId, dest: BlockId, kind: EdgeKind, origin: Origin) -> Option<EdgeId> {
        let edge = self.cfg.connect(src, dest, kind, origin)?;
        self.await_arguments(dest);
        Some(edge)
    }

    /// Removes an edge and its PHI arguments. The others that leave its source share its probability.
    pub fn remove_edge(&mut self, edge: EdgeId) {
        self.disconnect(edge);
        if self.cfg[edge].probability == Probability::UNKNOWN {
            return;
        }
        let others = self.cfg[self.cfg[edge].src()].succs().to_vec();
        let total = others.iter().fold(Probability::NEVER, |total, &other| total + self.cfg[other].probability);
        for &other in others.iter().filter(|_| total != Probability::UNKNOWN) {
            let even = Probability::of(1, others.len() as u64);
            self.cfg[other].probability = self.cfg[other].probability.share_of(total).unwrap_or(even);
        }
    }

    pub(super) fn disconnect(&mut self, edge: EdgeId) {
        self.drop_arguments(edge);
        self.cfg.disconnect(edge);
    }

    /// Removes the condition or the switch at the source of `taken`, and all its other edges.
    pub fn take_branch(&mut self, taken: EdgeId, why: Rule) {
        let block = self.cfg[taken].src();
        while let Some(&other) = self.cfg[block].succs().iter().find(|&&edge| edge != taken) {
            self.absorb(taken, other);
        }
        self.cfg[taken].kind = EdgeKind::Fallthrough;
        self.cfg.notes_mut(taken).origin.rule = why;
        Cursor::last_of_block(self, block).remove(self, why);
    }

    /// Gives the copy of a block an edge like `old`, which brings the PHIs the same values.
    pub(crate) fn copy_edge(&mut self, old: EdgeId, copy: BlockId) {
        let notes = self.cfg.notes(old).clone();
        let new = self.connect(copy, self.cfg[old].dest(), self.cfg[old].kind, notes.origin);
        let new = new.expect("the copy has no such edge yet");
        self.cfg[new].probability = self.cfg[old].probability;
        *self.cfg.notes_mut(new) = notes;
        self.copy_phi_arguments(old, new);
    }

    /// Removes `other`, and lets what took it take `kept`.
    fn absorb(&mut self, kept: EdgeId, other: EdgeId) {
        self.cfg[kept].probability = self.cfg[kept].probability + self.cfg[other].probability;
        self.cfg.notes_mut(kept).reasons = Box::default();
        self.disconnect(other);
    }

    /// Points an edge, and the branch that it belongs to, at `dest`, whose PHIs then await their arguments.
    ///
    /// If another edge goes that way already, that one is kept with its arguments, and returned. A branch that is left
    /// with one way to go is removed.
    pub fn redirect_edge(&mut self, trees: &mut Trees, edge: EdgeId, dest: BlockId, why: Rule) -> EdgeId {
        assert!(self.cfg[edge].is_ordinary(), "no branch says where an abnormal or an exception edge goes");
        self.outdate_memory();
        self.reroute(trees, edge, dest, why)
    }

    /// For an edit that leaves every path with the stores that it had.
    pub(crate) fn reroute(&mut self, trees: &mut Trees, edge: EdgeId, dest: BlockId, why: Rule) -> EdgeId {
        let src = self.cfg[edge].src();
        let twin = self.cfg.edge_between(src, dest);
        if twin == Some(edge) {
            return edge;
        }
        let is_branch = matches!(self.cfg[edge].kind, EdgeKind::True | EdgeKind::False | EdgeKind::Case);
        let is_pointless = is_branch && twin.is_some() && self.cfg[src].succs().len() == 2;
        let kept = twin.unwrap_or(edge);
        if let Some(switch) = self.last_in(src).filter(|_| self.cfg[edge].kind == EdgeKind::Case && !is_pointless) {
            self.retarget_cases(trees, switch, edge, (kept, dest), why);
        }
        if twin.is_some() {
            self.absorb(kept, edge);
        } else {
            self.drop_arguments(edge);
            self.cfg.redirect(edge, dest);
            self.await_arguments(dest);
        }
        if is_pointless {
            self.take_branch(kept, rules::BRANCH_POINTLESS);
        }
        kept
    }

    /// Gives the cases that take `old` a label in the block where their new edge goes.
    fn retarget_cases(&mut self, trees: &mut Trees, stmt: StmtId, old: EdgeId, new: (EdgeId, BlockId), why: Rule) {
        let (kept, dest) = new;
        let mut by_edge = self.cases_by_edge.remove(&stmt).unwrap_or_else(|| {
            self.note_rewritten(stmt, why);
            self.sort_cases_by_edge(stmt, old)
        });
        let targets = by_edge.remove(&old).unwrap_or_default();
        let label = self.label_of(trees, dest, self.cfg.origin_of(dest).by(rules::LABEL_FOR_CASE));
        if let StmtKind::Switch(switch) = self.store.kind_mut(stmt) {
            for &target in &targets {
                match target {
                    Some(position) => switch.cases[position].label = label,
                    None => switch.default = label,
                }
            }
        }
        by_edge.entry(kept).or_default().extend(targets);
        self.cases_by_edge.insert(stmt, by_edge);
    }

    /// `any` is one of the switch's edges.
    fn sort_cases_by_edge(&self, switch: StmtId, any: EdgeId) -> CasesByEdge {
        let src = self.cfg[any].src();
        let mut by_edge = CasesByEdge::default();
        let mut positions = std::iter::once(None).chain((0..).map(Some));
        self[switch].for_each_target(|&label| {
            let taken = self.block_at(label).and_then(|block| self.cfg.edge_between(src, block));
            by_edge.entry(taken.unwrap_or(any)).or_default().extend(positions.next());
        });
        by_edge
    }

    /// Puts an empty block on an edge, and returns it. The PHIs at the edge's end keep the order of their arguments.
    pub fn split_edge(&mut self, trees: &mut Trees, edge: EdgeId, why: Rule) -> BlockId {
        let dest = self.cfg[edge].dest();
        assert!(self.cfg[edge].is_ordinary() && dest != EXIT, "no statement could say where the edge goes");
        let origin = self.cfg.notes(edge).origin.by(why);
        let block = self.add_block(self.place_on_edge(edge), origin);
        self.cfg[block].count = self.cfg.edge_count(edge);
        let onwards = self.connect_always(block, dest, origin);
        self.copy_phi_arguments(edge, onwards);
        self.reroute(trees, edge, block, why);
        block
    }

    /// The block after which a new one on this edge is laid out: just before its end, unless control falls in from there.
    pub fn place_on_edge(&self, edge: EdgeId) -> BlockId {
        let dest = self.cfg[edge].dest();
        let before_dest = self.cfg.previous_block(dest);
        let falls_in = self.cfg.edge_between(before_dest, dest).is_some_and(|edge| self.cfg[edge].is_ordinary());
        if falls_in { self.cfg[edge].src() } else { before_dest }
    }

    /// Adds the only edge that leaves `src`.
    pub(super) fn connect_always(&mut self, src: BlockId, dest: BlockId, origin: Origin) -> EdgeId {
        let edge = self.connect(src, dest, EdgeKind::Fallthrough, origin).expect("the block has no edge yet");
        self.cfg[edge].probability = Probability::ALWAYS;
        edge
    }

    /// Lets `stmts` run whenever control takes the edge, which is split only if neither of its ends can hold them.
    pub fn insert_on_edge(&mut self, trees: &mut Trees, edge: EdgeId, stmts: &[StmtId], why: Rule) {
        let src = self.cfg[edge].src();
        let dest = self.cfg[edge].dest();
        let leaves_freely = self.last_in(src).is_none_or(|last| !self.ends_block(trees, last));
        if dest == EXIT {
            Cursor::last_of_block(self, src).insert_before(self, stmts, Update::Same);
        } else if self.cfg.single_pred(dest).is_some() && self.all_phis(dest).next().is_none() {
            Cursor::after_labels(self, dest).insert_before(self, stmts, Update::Same);
        } else if src != ENTRY && self.cfg.single_succ(src).is_some() && leaves_freely {
            self.append(self.cfg[src].stmts, stmts.iter().copied());
        } else {
            let block = self.split_edge(trees, edge, why);
            self.append(self.cfg[block].stmts, stmts.iter().copied());
        }
    }
}
