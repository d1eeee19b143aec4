//! Making PHIs and giving them arguments. An edge and its arguments come and go together.

use base::Origin;
use tree::{SsaId, TreeId, Trees};

use crate::mentions::Role;
use crate::{BlockId, EdgeId, EdgeKind, Function, Stmt, StmtId, StmtKind};

/// What a PHI of either kind takes from an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhiArgument {
    Value(TreeId),
    /// `None` while it is awaited.
    Memory(Option<SsaId>),
}

impl Function {
    /// Adds `result = PHI <>` to a block. Each edge into the block awaits its [argument](Function::set_phi_argument).
    pub fn add_phi(&mut self, trees: &Trees, block: BlockId, result: TreeId, origin: Origin) -> StmtId {
        let phi = self.add(trees, Stmt::unlocated(StmtKind::Phi { result, args: Vec::new() }, origin));
        self.place_phi(phi, block);
        phi
    }

    pub fn add_memory_phi(&mut self, trees: &Trees, block: BlockId, result: SsaId, origin: Origin) -> StmtId {
        let phi = self.add(trees, Stmt::unlocated(StmtKind::MemoryPhi, origin));
        self.push_mention(phi, Some(result), Role::DefinesMemory);
        self.place_phi(phi, block);
        phi
    }

    fn place_phi(&mut self, phi: StmtId, block: BlockId) {
        self.mentions.enter(phi);
        self.store.link(phi, self.cfg[block].phis, None);
        for _ in 0..self.cfg[block].preds().len() {
            self.await_argument(phi);
        }
    }

    /// What a PHI takes from an edge into its block.
    pub fn phi_argument(&self, phi: StmtId, edge: EdgeId) -> TreeId {
        let StmtKind::Phi { args, .. } = &self[phi] else { panic!("only a PHI has arguments") };
        args[self.cfg[edge].pred_index()]
    }

    /// [`Function::phi_argument`] for the PHI of memory too.
    pub fn any_phi_argument(&self, phi: StmtId, edge: EdgeId) -> PhiArgument {
        match self[phi] {
            StmtKind::MemoryPhi => PhiArgument::Memory(self.memory_argument(phi, self.cfg[edge].pred_index())),
            _ => PhiArgument::Value(self.phi_argument(phi, edge)),
        }
    }

    pub fn set_any_phi_argument(&mut self, trees: &Trees, phi: StmtId, edge: EdgeId, argument: PhiArgument) {
        match argument {
            PhiArgument::Value(value) => self.set_phi_argument(trees, phi, edge, value),
            PhiArgument::Memory(Some(state)) => self.set_memory_argument(phi, self.cfg[edge].pred_index(), state),
            PhiArgument::Memory(None) => self.outdate_memory(),
        }
    }

    /// False while a PHI awaits its argument for a new edge.
    pub fn has_phi_argument(&self, phi: StmtId, pred_index: usize) -> bool {
        self.mentions.of(phi)[pred_index + 1].role != Role::Awaits
    }

    /// What each of the PHIs at the end of an edge takes from it.
    pub fn phi_arguments(&self, edge: EdgeId) -> Vec<TreeId> {
        self.phis(self.cfg[edge].dest()).map(|phi| self.phi_argument(phi, edge)).collect()
    }

    pub fn set_phi_argument(&mut self, trees: &Trees, phi: StmtId, edge: EdgeId, value: TreeId) {
        self.set_argument_at(trees, phi, self.cfg[edge].pred_index(), value);
    }

    /// One value for each of the PHIs at the end of the edge.
    pub fn set_phi_arguments(&mut self, trees: &Trees, edge: EdgeId, values: &[TreeId]) {
        let phis: Vec<_> = self.phis(self.cfg[edge].dest()).collect();
        for (phi, &value) in phis.into_iter().zip(values) {
            self.set_phi_argument(trees, phi, edge, value);
        }
    }

    pub(crate) fn set_argument_at(&mut self, trees: &Trees, phi: StmtId, pred_index: usize, value: TreeId) {
        if let StmtKind::Phi { args, .. } = self.store.kind_mut(phi) {
            args[pred_index] = value;
        }
        self.note_argument(phi, pred_index, trees.as_ssa(value), Role::Reads);
    }

    pub fn set_memory_argument(&mut self, phi: StmtId, pred_index: usize, state: SsaId) {
        self.note_argument(phi, pred_index, Some(state), Role::ReadsMemory);
    }

    /// Lets the PHIs of a block, that of memory too, take from the edge `to` what they take from `from`.
    pub fn copy_phi_arguments(&mut self, from: EdgeId, to: EdgeId) {
        let source = self.cfg[from].pred_index();
        let target = self.cfg[to].pred_index();
        for phi in self.all_phis(self.cfg[to].dest()).collect::<Vec<_>>() {
            if let StmtKind::Phi { args, .. } = self.store.kind_mut(phi) {
                args[target] = args[source];
            }
            let mention = self.mentions.of(phi)[source + 1];
            self.note_argument(phi, target, mention.name(), mention.role);
        }
    }

    /// Whether every PHI takes the same from two edges into one block.
    pub fn have_same_phi_arguments(&self, trees: &Trees, a: EdgeId, b: EdgeId) -> bool {
        self.all_phis(self.cfg[a].dest()).all(|phi| match self[phi] {
            StmtKind::MemoryPhi => {
                self.memory_argument(phi, self.cfg[a].pred_index())
                    == self.memory_argument(phi, self.cfg[b].pred_index())
            }
            _ => trees.same(self.phi_argument(phi, a), self.phi_argument(phi, b)),
        })
    }

    fn note_argument(&mut self, phi: StmtId, pred_index: usize, name: Option<SsaId>, role: Role) {
        self.verified.forget(phi);
        self.mentions.set(phi, pred_index + 1, name, role);
        let Some(block) = self.block_of(phi) else { return };
        if self.cfg[self.cfg[block].preds()[pred_index]].kind == EdgeKind::Abnormal {
            let result = self.mentions.of(phi)[0].name();
            for name in name.into_iter().chain(result) {
                self.mark_abnormal(name);
            }
        }
    }

    /// Makes room in a block's PHIs for the edge that has just become its last.
    pub(crate) fn await_arguments(&mut self, block: BlockId) {
        let mut next = self.first(self.cfg[block].phis);
        while let Some(phi) = next {
            self.await_argument(phi);
            next = self.next(phi);
        }
    }

    fn await_argument(&mut self, phi: StmtId) {
        // The result only holds the place: the verifier rejects an argument that is still awaited.
        if let StmtKind::Phi { result, args } = self.store.kind_mut(phi) {
            args.push(*result);
        }
        self.push_mention(phi, None, Role::Awaits);
    }

    /// Drops the arguments of an edge that is about to leave its destination.
    pub(crate) fn drop_arguments(&mut self, edge: EdgeId) {
        let pred_index = self.cfg[edge].pred_index();
        let mut next = self.first(self.cfg[self.cfg[edge].dest()].phis);
        while let Some(phi) = next {
            if let StmtKind::Phi { args, .. } = self.store.kind_mut(phi) {
                args.swap_remove(pred_index);
            }
            self.mentions.swap_remove(phi, pred_index + 1);
            next = self.next(phi);
        }
    }
}
