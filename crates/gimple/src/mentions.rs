//! Which statement defines each SSA name, and which statements read it.
//!
//! Each statement has a list of the names that it mentions. While it stands in the function, each is also a link
//! in a ring of its name's, so that a use is found, added or dropped in constant time.

use base::{Arena, Idx, Packed, index_of};
use smallvec::SmallVec;
use tree::{SsaId, Trees};

use crate::{StmtId, StmtKind};

type LinkId = Idx<Link>;
/// A result and two operands fit in the list itself.
type List = SmallVec<[Mention; 3]>;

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
    fn defines(self) -> bool {
        matches!(self, Role::Defines | Role::DefinesMemory)
    }

    pub(crate) fn is_of_memory(self) -> bool {
        matches!(self, Role::DefinesMemory | Role::ReadsMemory)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mention {
    name: Packed<SsaId>,
    pub(crate) role: Role,
    /// Whether its name knows of it, which is so while the statement stands in the function.
    is_entered: bool,
    link: LinkId,
}

impl Mention {
    /// `None` keeps the place of a PHI's argument that is no name.
    pub(crate) fn name(&self) -> Option<SsaId> {
        self.name.get()
    }
}

/// A mention's place in its name's ring. Links are reused and so lie scattered, but a walk over statements reads none.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub(crate) stmt: StmtId,
    /// In the statement's list. A PHI's list is its result, and then each argument.
    pub(crate) position: u32,
    previous: LinkId,
    next: LinkId,
}

#[derive(Clone, Copy, Debug, Default)]
struct Ring {
    first: Packed<LinkId>,
    length: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Chain {
    /// There are two while a pass puts a new definition in place of an old one.
    definitions: Ring,
    /// The statement of the first of them.
    defined_by: Packed<StmtId>,
    uses: Ring,
}

impl Chain {
    fn ring_for(&mut self, role: Role) -> &mut Ring {
        if role.defines() { &mut self.definitions } else { &mut self.uses }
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
    links: Arena<Link>,
    unused: Vec<LinkId>,
    of_stmt: Vec<List>,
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

    pub(crate) fn of(&self, stmt: StmtId) -> &[Mention] {
        &self.of_stmt[index_of(stmt) as usize]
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
        self.chain(name).defined_by.get()
    }

    pub(crate) fn use_count(&self, name: SsaId) -> usize {
        self.chain(name).uses.length as usize
    }

    /// The oldest first.
    pub(crate) fn uses(&self, name: SsaId) -> impl Iterator<Item = &Link> {
        let ring = std::iter::successors(self.chain(name).uses.first.get(), |&link| Some(self.links[link].next));
        ring.take(self.use_count(name)).map(|link| &self.links[link])
    }

    /// Adds to the end of a statement's list. The name knows of it only after [`Mentions::enter_at`].
    pub(crate) fn push(&mut self, stmt: StmtId, name: Option<SsaId>, role: Role) -> usize {
        let position = self.of(stmt).len();
        let reused = self.unused.pop();
        let id = reused.unwrap_or(base::id_at(self.links.len() as u32));
        let link = Link { stmt, position: position as u32, previous: id, next: id };
        if reused.is_some() {
            self.links[id] = link;
        } else {
            self.links.alloc(link);
        }
        self.list_mut(stmt).push(Mention { name: name.into(), role, is_entered: false, link: id });
        self.note_memory(stmt, name, role);
        position
    }

    /// The last of the list takes its place, as with the edges into a block.
    pub(crate) fn swap_remove(&mut self, stmt: StmtId, position: usize) {
        self.leave_at(stmt, position);
        let removed = self.list_mut(stmt).swap_remove(position);
        self.note_memory(stmt, None, removed.role);
        self.unused.push(removed.link);
        if let Some(&moved) = self.of(stmt).get(position) {
            self.links[moved.link].position = position as u32;
        }
    }

    /// Drops the mentions whose role is `unwanted`.
    pub(crate) fn remove_where(&mut self, stmt: StmtId, unwanted: impl Fn(Role) -> bool) {
        for position in (0..self.of(stmt).len()).rev() {
            if unwanted(self.of(stmt)[position].role) {
                self.swap_remove(stmt, position);
            }
        }
    }

    pub(crate) fn set(&mut self, stmt: StmtId, position: usize, name: Option<SsaId>, role: Role) {
        let old = self.of(stmt)[position];
        self.leave_at(stmt, position);
        self.list_mut(stmt)[position] = Mention { name: name.into(), role, is_entered: false, ..old };
        self.note_memory(stmt, name, role);
        if old.is_entered {
            self.enter_at(stmt, position);
        }
    }

    /// Tells each name that the statement mentions it.
    pub(crate) fn enter(&mut self, stmt: StmtId) {
        for position in 0..self.of(stmt).len() {
            self.enter_at(stmt, position);
        }
    }

    /// Undoes [`Mentions::enter`].
    pub(crate) fn leave(&mut self, stmt: StmtId) {
        for position in 0..self.of(stmt).len() {
            self.leave_at(stmt, position);
        }
    }

    pub(crate) fn enter_at(&mut self, stmt: StmtId, position: usize) {
        let mention = &mut self.list_mut(stmt)[position];
        let was_entered = std::mem::replace(&mut mention.is_entered, true);
        let Mention { name, role, link, .. } = *mention;
        let Some(name) = name.get().filter(|_| !was_entered) else { return };
        let ring = self.of_name[index_of(name) as usize].ring_for(role);
        ring.length += 1;
        let first = ring.first.get().unwrap_or(link);
        ring.first = Some(first).into();
        let last = self.links[first].previous;
        self.join(last, link);
        self.join(link, first);
        self.note_definition(name, role);
    }

    fn leave_at(&mut self, stmt: StmtId, position: usize) {
        let mention = &mut self.list_mut(stmt)[position];
        let was_entered = std::mem::replace(&mut mention.is_entered, false);
        let Mention { name, role, link, .. } = *mention;
        let Some(name) = name.get().filter(|_| was_entered) else { return };
        let Link { previous, next, .. } = self.links[link];
        let ring = self.of_name[index_of(name) as usize].ring_for(role);
        ring.length -= 1;
        if ring.first.get() == Some(link) {
            ring.first = (next != link).then_some(next).into();
        }
        self.join(previous, next);
        self.join(link, link);
        self.note_definition(name, role);
    }

    fn note_definition(&mut self, name: SsaId, role: Role) {
        if role.defines() {
            let chain = &mut self.of_name[index_of(name) as usize];
            chain.defined_by = chain.definitions.first.get().map(|first| self.links[first].stmt).into();
        }
    }

    fn join(&mut self, previous: LinkId, next: LinkId) {
        self.links[previous].next = next;
        self.links[next].previous = previous;
    }

    fn list_mut(&mut self, stmt: StmtId) -> &mut List {
        &mut self.of_stmt[index_of(stmt) as usize]
    }

    fn chain(&self, name: SsaId) -> &Chain {
        &self.of_name[index_of(name) as usize]
    }
}
