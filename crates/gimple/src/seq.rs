//! Statements and the doubly linked sequences that hold them.

use base::{Arena, Idx, Origin, Packed, id_at, index_of};

use crate::{BlockId, Locus, Stmt, StmtId, StmtKind};

/// A list of statements: a function's body, the inside of a bind or a try, or a block's PHIs or statements.
pub type SeqId = Idx<Seq>;

#[derive(Clone, Debug, Default)]
pub struct Seq {
    pub(crate) first: Packed<StmtId>,
    pub(crate) last: Packed<StmtId>,
    pub(crate) block: Packed<BlockId>,
}

/// A statement's place. `seq` is `None` while it stands nowhere.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Links {
    pub(crate) seq: Packed<SeqId>,
    pub(crate) previous: Packed<StmtId>,
    pub(crate) next: Packed<StmtId>,
}

/// Nothing is ever freed, so a `StmtId` means the same statement in every later stage.
#[derive(Clone, Debug, Default)]
pub(crate) struct Store {
    pub(crate) seqs: Arena<Seq>,
    /// These four are by statement.
    kinds: Vec<StmtKind>,
    links: Vec<Links>,
    origins: Vec<Origin>,
    loci: Vec<Locus>,
}

impl Store {
    pub(crate) fn add(&mut self, stmt: Stmt) -> StmtId {
        let id = id_at(self.count() as u32);
        self.kinds.push(stmt.kind);
        self.links.push(Links::default());
        self.origins.push(stmt.origin);
        self.loci.push(Locus { location: stmt.location, scope: None });
        id
    }

    pub(crate) fn count(&self) -> usize {
        self.kinds.len()
    }

    pub(crate) fn kind(&self, stmt: StmtId) -> &StmtKind {
        &self.kinds[index_of(stmt) as usize]
    }

    pub(crate) fn kind_mut(&mut self, stmt: StmtId) -> &mut StmtKind {
        &mut self.kinds[index_of(stmt) as usize]
    }

    pub(crate) fn origin(&self, stmt: StmtId) -> Origin {
        self.origins[index_of(stmt) as usize]
    }

    pub(crate) fn origin_mut(&mut self, stmt: StmtId) -> &mut Origin {
        &mut self.origins[index_of(stmt) as usize]
    }

    pub(crate) fn locus(&self, stmt: StmtId) -> Locus {
        self.loci[index_of(stmt) as usize]
    }

    pub(crate) fn locus_mut(&mut self, stmt: StmtId) -> &mut Locus {
        &mut self.loci[index_of(stmt) as usize]
    }

    pub(crate) fn links(&self, stmt: StmtId) -> Links {
        self.links[index_of(stmt) as usize]
    }

    fn links_mut(&mut self, stmt: StmtId) -> &mut Links {
        &mut self.links[index_of(stmt) as usize]
    }

    /// Puts `stmt` into `seq` before `next`, or at the end. It leaves the place where it stood.
    pub(crate) fn link(&mut self, stmt: StmtId, seq: SeqId, next: Option<StmtId>) {
        if next == Some(stmt) {
            return;
        }
        self.unlink(stmt);
        let previous = next.map_or(self.seqs[seq].last, |next| self.links(next).previous).get();
        self.links_mut(stmt).seq = Some(seq).into();
        self.join(seq, previous, Some(stmt));
        self.join(seq, Some(stmt), next);
    }

    pub(crate) fn unlink(&mut self, stmt: StmtId) {
        let Links { seq, previous, next } = std::mem::take(self.links_mut(stmt));
        if let Some(seq) = seq.get() {
            self.join(seq, previous.get(), next.get());
        }
    }

    /// Makes two statements neighbours. `None` stands for an end of the sequence.
    fn join(&mut self, seq: SeqId, previous: Option<StmtId>, next: Option<StmtId>) {
        match previous {
            Some(previous) => self.links_mut(previous).next = next.into(),
            None => self.seqs[seq].first = next.into(),
        }
        match next {
            Some(next) => self.links_mut(next).previous = previous.into(),
            None => self.seqs[seq].last = previous.into(),
        }
    }
}
