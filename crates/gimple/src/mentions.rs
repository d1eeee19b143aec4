//! Which statement defines each SSA name, and which statements read it.
//!
//! Each statement has a list of the names that it mentions. While it stands in the function, each is also a link
//! in a ring of its name's, so that a use is found, added or dropped in constant time.

use base::{Arena, Idx, Packed, index_of};
use smallvec::SmallVec;
use tree::{SsaId, Trees};

use crate::{StmtId, StmtKind};

type MentionId = Idx<Mention>;

/// What a statement does with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Defines,
    Reads,
    /// The state of memory after the statement: its `VDEF`.
    DefinesMemory,
    /// The state of memory before the statement: its `VUSE`.
    ReadsMemory,
    /// A PHI's argument for a new edge, until the pass that made the edge gives it.
    Awaits,
}

impl Role {
    pub(crate) fn is_of_memory(self) -> bool {
        matches!(self, Role::DefinesMemory | Role::ReadsMemory)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mention {
    /// `None` keeps the place of a PHI's argument that is no name.
    pub(crate) name: Option<SsaId>,
    pub(crate) role: Role,
    pub(crate) stmt: StmtId,
    /// In the statement's list. A PHI's list is its result, and then each argument.
    pub(crate) position: u32,
    /// Whether its name knows of it, which is so while the statement stands in the function.
    is_entered: bool,
    previous: MentionId,
    next: MentionId,
}

#[derive(Clone, Copy, Debug, Default)]
struct Ring {
    first: Packed<MentionId>,
    length: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Chain {
    /// There are two while a pass puts a new definition in place of an old one.
    definitions: Ring,
    uses: Ring,
}

impl Chain {
    fn ring_for(&mut self, role: Role) -> &mut Ring {
        if matches!(role, Role::Defines | Role::DefinesMemory) { &mut self.definitions } else { &mut self.uses }
    }
}

/// What passes ask of a statement so often that it is kept at hand, as well as in its operands and its mentions.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Digest {
    /// The name on its left side.
    pub(crate) result: Packed<SsaId>,
    /// A PHI has none.
    pub(crate) vuse: Packed<SsaId>,
    pub(crate) vdef: Packed<SsaId>,
    pub(crate) is_phi: bool,
    pub(crate) is_label_or_control: bool,
    /// Whether an operand has side effects, as a volatile one does.
    pub(crate) has_lively_operand: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Mentions {
    all: Arena<Mention>,
    unused: Vec<MentionId>,
    of_stmt: Vec<SmallVec<[MentionId; 4]>>,
    digests: Vec<Digest>,
    of_name: Vec<Chain>,
}

impl Mentions {
    pub(crate) fn add_stmt(&mut self) {
        self.digests.push(Digest::default());
        self.of_stmt.push(SmallVec::new());
    }

    pub(crate) fn add_name(&mut self) {
        self.of_name.push(Chain::default());
    }

    pub(crate) fn of(&self, stmt: StmtId) -> impl ExactSizeIterator<Item = &Mention> {
        self.list(stmt).iter().map(|&mention| &self.all[mention])
    }

    pub(crate) fn at(&self, stmt: StmtId, position: usize) -> &Mention {
        &self.all[self.list(stmt)[position]]
    }

    pub(crate) fn digest(&self, stmt: StmtId) -> Digest {
        self.digests[index_of(stmt) as usize]
    }

    /// Brings the digest up to date with new operands.
    pub(crate) fn note_operands(&mut self, trees: &Trees, stmt: StmtId, kind: &StmtKind) {
        let digest = &mut self.digests[index_of(stmt) as usize];
        digest.result = kind.lhs().and_then(|lhs| trees.as_ssa(lhs)).into();
        digest.is_phi = kind.is_phi();
        digest.is_label_or_control = kind.as_label().is_some() || kind.is_control();
        digest.has_lively_operand = kind.lhs().is_some_and(|lhs| trees[lhs].side_effects);
        kind.for_each_input(|&input| digest.has_lively_operand |= trees[input].side_effects);
    }

    fn note_memory(&mut self, stmt: StmtId, name: Option<SsaId>, role: Role) {
        let digest = &mut self.digests[index_of(stmt) as usize];
        match role {
            Role::DefinesMemory => digest.vdef = name.into(),
            Role::ReadsMemory if !digest.is_phi => digest.vuse = name.into(),
            Role::ReadsMemory | Role::Defines | Role::Reads | Role::Awaits => {}
        }
    }

    pub(crate) fn definition(&self, name: SsaId) -> Option<StmtId> {
        self.chain(name).definitions.first.get().map(|mention| self.all[mention].stmt)
    }

    pub(crate) fn use_count(&self, name: SsaId) -> usize {
        self.chain(name).uses.length as usize
    }

    /// The oldest first.
    pub(crate) fn uses(&self, name: SsaId) -> impl Iterator<Item = &Mention> {
        let ring = std::iter::successors(self.chain(name).uses.first.get(), |&mention| Some(self.all[mention].next));
        ring.take(self.use_count(name)).map(|mention| &self.all[mention])
    }

    /// Adds to the end of a statement's list. The name knows of it only after [`Mentions::enter_at`].
    pub(crate) fn push(&mut self, stmt: StmtId, name: Option<SsaId>, role: Role) -> usize {
        let position = self.list(stmt).len();
        let reused = self.unused.pop();
        let id = reused.unwrap_or(base::id_at(self.all.len() as u32));
        let mention =
            Mention { name, role, stmt, position: position as u32, is_entered: false, previous: id, next: id };
        if reused.is_some() {
            self.all[id] = mention;
        } else {
            self.all.alloc(mention);
        }
        self.list_mut(stmt).push(id);
        self.note_memory(stmt, name, role);
        position
    }

    /// The last of the list takes its place, as with the edges into a block.
    pub(crate) fn swap_remove(&mut self, stmt: StmtId, position: usize) {
        let removed = self.list_mut(stmt).swap_remove(position);
        self.note_memory(stmt, None, self.all[removed].role);
        self.leave_one(removed);
        self.unused.push(removed);
        if let Some(&moved) = self.list(stmt).get(position) {
            self.all[moved].position = position as u32;
        }
    }

    /// Drops the mentions whose role is `unwanted`.
    pub(crate) fn remove_where(&mut self, stmt: StmtId, unwanted: impl Fn(Role) -> bool) {
        for position in (0..self.list(stmt).len()).rev() {
            if unwanted(self.at(stmt, position).role) {
                self.swap_remove(stmt, position);
            }
        }
    }

    pub(crate) fn set(&mut self, stmt: StmtId, position: usize, name: Option<SsaId>, role: Role) {
        let id = self.list(stmt)[position];
        let was_entered = self.all[id].is_entered;
        self.leave_one(id);
        self.all[id].name = name;
        self.all[id].role = role;
        self.note_memory(stmt, name, role);
        if was_entered {
            self.enter_one(id);
        }
    }

    /// Tells each name that the statement mentions it.
    pub(crate) fn enter(&mut self, stmt: StmtId) {
        for position in 0..self.list(stmt).len() {
            self.enter_at(stmt, position);
        }
    }

    pub(crate) fn enter_at(&mut self, stmt: StmtId, position: usize) {
        self.enter_one(self.list(stmt)[position]);
    }

    /// Undoes [`Mentions::enter`].
    pub(crate) fn leave(&mut self, stmt: StmtId) {
        for position in 0..self.list(stmt).len() {
            self.leave_one(self.list(stmt)[position]);
        }
    }

    fn enter_one(&mut self, id: MentionId) {
        if self.all[id].is_entered {
            return;
        }
        self.all[id].is_entered = true;
        let Mention { name: Some(name), role, .. } = self.all[id] else { return };
        let ring = self.of_name[index_of(name) as usize].ring_for(role);
        ring.length += 1;
        let first = ring.first.get().unwrap_or(id);
        ring.first = Some(first).into();
        let last = self.all[first].previous;
        self.join(last, id);
        self.join(id, first);
    }

    fn leave_one(&mut self, id: MentionId) {
        if !self.all[id].is_entered {
            return;
        }
        self.all[id].is_entered = false;
        let Mention { name: Some(name), role, previous, next, .. } = self.all[id] else { return };
        let ring = self.of_name[index_of(name) as usize].ring_for(role);
        ring.length -= 1;
        if ring.first.get() == Some(id) {
            ring.first = (next != id).then_some(next).into();
        }
        self.join(previous, next);
        self.join(id, id);
    }

    fn join(&mut self, previous: MentionId, next: MentionId) {
        self.all[previous].next = next;
        self.all[next].previous = previous;
    }

    fn list(&self, stmt: StmtId) -> &[MentionId] {
        &self.of_stmt[index_of(stmt) as usize]
    }

    fn list_mut(&mut self, stmt: StmtId) -> &mut SmallVec<[MentionId; 4]> {
        &mut self.of_stmt[index_of(stmt) as usize]
    }

    fn chain(&self, name: SsaId) -> Chain {
        self.of_name[index_of(name) as usize]
    }
}
