//! Virtual operands. GCC treats all of memory as one more variable, `.MEM`, in SSA form: a statement that may read
//! memory uses its current state (`VUSE`), and one that may write it also defines the next (`VDEF`).
//!
//! Ordinary dumps hide these names, but they use up versions: that is why `x_3` may be followed by `x_7`.

use tree::{SsaId, Trees};

use crate::mentions::Role;
use crate::{BlockId, Function, StmtId, StmtKind};

/// The most that a statement may do to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MemoryEffect {
    None,
    Reads,
    Writes,
}

impl Function {
    pub fn memory_effect(&self, trees: &Trees, stmt: StmtId) -> MemoryEffect {
        let kind = &self[stmt];
        if kind.outputs().iter().any(|&lhs| self.is_memory(trees, lhs)) {
            return MemoryEffect::Writes;
        }
        let own = match kind {
            StmtKind::Call(call) => match call.flags(trees) {
                flags if flags.is_const => MemoryEffect::None,
                flags if flags.pure => MemoryEffect::Reads,
                _ => MemoryEffect::Writes,
            },
            StmtKind::Asm(asm) if asm.form.clobbers_memory() => MemoryEffect::Writes,
            // The caller may look at whatever was stored.
            StmtKind::Return(_) => MemoryEffect::Reads,
            _ => MemoryEffect::None,
        };
        let mut loads = false;
        kind.for_each_input(|&input| loads |= self.is_memory(trees, input));
        if loads { own.max(MemoryEffect::Reads) } else { own }
    }

    /// What the statement's virtual operands say that it does.
    pub(crate) fn noted_memory_effect(&self, stmt: StmtId) -> MemoryEffect {
        if self.vdef(stmt).is_some() {
            MemoryEffect::Writes
        } else if self.vuse(stmt).is_some() {
            MemoryEffect::Reads
        } else {
            MemoryEffect::None
        }
    }

    /// The state of memory that a statement sees. For a PHI, ask [`Function::memory_argument`].
    pub fn vuse(&self, stmt: StmtId) -> Option<SsaId> {
        self.mentions.digest(stmt).vuse.get()
    }

    /// The state of memory that a statement leaves, or that a memory PHI joins.
    pub fn vdef(&self, stmt: StmtId) -> Option<SsaId> {
        self.mentions.digest(stmt).vdef.get()
    }

    pub fn memory_phi(&self, block: BlockId) -> Option<StmtId> {
        self.all_phis(block).find(|&phi| self.vdef(phi).is_some())
    }

    /// The state that a memory PHI takes from the edge with this index. `None` until a new edge has been given one.
    pub fn memory_argument(&self, phi: StmtId, pred_index: usize) -> Option<SsaId> {
        self.mentions.of(phi)[pred_index + 1].name()
    }

    /// The state that a memory PHI takes from every edge, but for those that bring its own result back.
    pub fn only_memory_argument(&self, phi: StmtId) -> Option<SsaId> {
        let joined = self.vdef(phi).filter(|&joined| !self[joined].abnormal)?;
        let arguments = self.mentions.of(phi)[1..].iter().map(|mention| mention.name());
        let mut states = arguments.filter(|&state| state != Some(joined));
        states.next()?.filter(|&first| states.all(|other| other == Some(first)))
    }

    /// Gives a statement its virtual operands. A pass that does not leaves them to [`Function::settle`].
    pub fn set_memory_operands(&mut self, stmt: StmtId, vuse: Option<SsaId>, vdef: Option<SsaId>) {
        if self.vuse(stmt) == vuse && self.vdef(stmt) == vdef {
            return;
        }
        self.verified.forget(stmt);
        self.mentions.remove_where(stmt, Role::is_of_memory);
        if vuse.is_some() {
            self.push_mention(stmt, vuse, Role::ReadsMemory);
        }
        if vdef.is_some() {
            self.push_mention(stmt, vdef, Role::DefinesMemory);
        }
    }

    /// Hands the virtual operands of `old` to the statement that is about to replace it, so that no version changes.
    pub fn move_memory_operands(&mut self, old: StmtId, new: StmtId) {
        let vuse = self.vuse(old);
        let vdef = self.vdef(old);
        self.set_memory_operands(old, None, None);
        self.set_memory_operands(new, vuse, vdef);
    }

    /// Drops the virtual operands that claim more than `effect`. What saw the statement's state sees the one before.
    pub(crate) fn limit_memory_operands(&mut self, stmt: StmtId, effect: MemoryEffect) {
        if self[stmt].is_phi() || self.noted_memory_effect(stmt) <= effect {
            return;
        }
        let before = self.vuse(stmt);
        if let (Some(before), Some(after)) = (before, self.vdef(stmt)) {
            self.replace_memory_state(after, before);
            self.release_ssa_name(after);
        }
        self.set_memory_operands(stmt, before.filter(|_| effect == MemoryEffect::Reads), None);
    }

    /// Lets everything that reads the state `old` read `new`.
    pub fn replace_memory_state(&mut self, old: SsaId, new: SsaId) {
        let uses: Vec<_> = self.mentions.uses(old).map(|link| (link.stmt, link.position)).collect();
        for (stmt, position) in uses {
            self.mentions.set(stmt, position as usize, Some(new), Role::ReadsMemory);
        }
        if self[old].abnormal {
            self.mark_abnormal(new);
        }
    }
}
