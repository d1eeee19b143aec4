//! The counters that a loop might have: those it has now, one from zero, and one made to measure for each use.

use base::Name;
use ctypes::Type;
use gimple::{BlockId, StmtId};
use tree::{Kind, SsaId, TreeId};

use super::Study;
use super::variables::Progression;

/// With more candidates, a use is priced only for those made for it and for the general ones: GCC's
/// `iv-consider-all-candidates-bound`.
const MOST_FOR_ALL: usize = 40;

/// Where a counter gets its next value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Increment {
    /// Just before the test that ends this block, from which the loop is left or goes round again.
    BeforeTest(BlockId),
    InLatch,
    /// It is one of the loop's own counters.
    Existing {
        before: SsaId,
        after: SsaId,
        stmt: StmtId,
    },
}

pub(super) struct Candidate {
    pub progression: Progression,
    pub increment: Increment,
    /// `ivtmp.7`, for one that would have to be made.
    pub name: Option<Name>,
    /// It is not made for particular uses.
    pub is_general: bool,
}

#[derive(Default)]
pub(super) struct Candidates {
    pub all: Vec<Candidate>,
    /// For each group of uses, in rising order: the general candidates and those made for it.
    pub related: Vec<Vec<usize>>,
    increments: Vec<Increment>,
}

impl Candidates {
    /// Those that a group of uses is priced for.
    pub fn considered(&self, group: usize) -> Vec<usize> {
        if self.all.len() <= MOST_FOR_ALL { (0..self.all.len()).collect() } else { self.related[group].clone() }
    }
}

/// A counter that some groups of uses would like.
struct Wish {
    base: TreeId,
    step: TreeId,
    groups: Vec<usize>,
}

impl Study<'_, '_> {
    pub(super) fn candidates(&mut self) -> Candidates {
        let related = vec![Vec::new(); self.groups.len()];
        let mut found = Candidates { all: Vec::new(), related, increments: self.places_for_increments() };
        for ty in [Type::INT, Type::LONG] {
            let build = &mut self.algebra().build;
            let (zero, one) = (build.int_constant(ty, 0), build.int_constant(ty, 1));
            self.propose(&mut found, zero, one, &[]);
        }
        let mut own: Vec<_> =
            self.variables.iter().filter(|(_, it)| it.partner.is_some()).map(|(&name, _)| name).collect();
        own.sort_by_key(|&name| self.body.function[name].version);
        own.into_iter().for_each(|name| self.propose_own(&mut found, name));
        let mut wishes = Vec::new();
        for group in 0..self.groups.len() {
            self.propose_for_use(&mut found, group, &mut wishes);
        }
        wishes.sort_by_key(|wish| std::cmp::Reverse(wish.groups.len()));
        for wish in wishes.iter().filter(|wish| wish.groups.len() > 1) {
            self.propose(&mut found, wish.base, wish.step, &wish.groups);
        }
        for related in &mut found.related {
            related.extend((0..found.all.len()).filter(|&it| found.all[it].is_general));
            related.sort_unstable();
            related.dedup();
        }
        found
    }

    /// An empty latch should stay empty, so that the loop can end in a single jump.
    fn places_for_increments(&self) -> Vec<Increment> {
        let cfg = &self.body.function.cfg;
        let leaves = |block| cfg.successors(block).any(|next| !self.nest.contains(self.id, next));
        let last = cfg.single_pred(self.latch).map(|edge| cfg[edge].src());
        let is_label = |stmt: StmtId| self.body.function[stmt].as_label().is_some();
        match last.filter(|&block| self.body.branch_of(block).is_some() && leaves(block)) {
            Some(block) if self.body.function.block_stmts(self.latch).all(is_label) => {
                vec![Increment::BeforeTest(block)]
            }
            Some(block) => vec![Increment::BeforeTest(block), Increment::InLatch],
            None => vec![Increment::InLatch],
        }
    }

    /// For a value of one of the loop's own counters: a copy, as wide as an address if need be, and one from zero.
    fn propose_own(&mut self, found: &mut Candidates, name: SsaId) {
        let variable = self.variables[&name];
        let Progression { base, step, .. } = variable.progression;
        let is_narrow = self.body.trees.format(self.body.trees.ty(base)).bits < 64;
        if variable.is_subscript && is_narrow {
            let build = &mut self.algebra().build;
            let wide_base = build.convert(Type::SIZETYPE, base);
            let wide_step = build.convert(Type::SIZETYPE, step);
            self.propose(found, wide_base, wide_step, &[]);
        }
        if !(variable.is_subscript && is_narrow) || variable.value_use.is_some() {
            self.propose(found, base, step, &[]);
        }
        let zero = self.zero_like(base);
        self.propose(found, zero, step, &[]);
        let definition = |name| self.body.function.definition(name);
        if definition(name).is_some_and(|it| self.body.function[it].is_phi())
            && let Some(after) = variable.partner
            && let Some(stmt) = definition(after)
        {
            let increment = Increment::Existing { before: name, after, stmt };
            found.all.push(Candidate { progression: variable.progression, increment, name: None, is_general: true });
        }
    }

    /// The use's own value, with and without its constant part. One from zero is only wished for.
    fn propose_for_use(&mut self, found: &mut Candidates, group: usize, wishes: &mut Vec<Wish>) {
        let Progression { base, step, .. } = self.groups[group].uses[0].progression;
        self.propose(found, base, step, &[group]);
        let mut bases = vec![base, self.zero_like(base)];
        let mut algebra = self.algebra();
        let ty = algebra.unsigned(algebra.build.ty(algebra.build.strip_nops(base)));
        let mut sum = algebra.linear(base, ty);
        if std::mem::take(&mut sum.offset) != 0 {
            let bare = algebra.tree(&sum);
            let bare = algebra.build.convert(algebra.build.ty(base), bare);
            self.propose(found, bare, step, &[group]);
            bases.push(bare);
        }
        for base in bases {
            match wishes.iter_mut().find(|wish| self.are_alike((wish.base, wish.step), (base, step))) {
                Some(wish) => wish.groups.push(group),
                None => wishes.push(Wish { base, step, groups: vec![group] }),
            }
        }
    }

    fn zero_like(&mut self, base: TreeId) -> TreeId {
        let ty = crate::trips::step_type(self.body.trees, self.body.trees.ty(base));
        self.algebra().build.int_constant(ty, 0)
    }

    fn are_alike(&self, (base, step): (TreeId, TreeId), (other_base, other_step): (TreeId, TreeId)) -> bool {
        let trees = &*self.body.trees;
        trees.format(trees.ty(base)).bits == trees.format(trees.ty(other_base)).bits
            && trees.same(step, other_step)
            && trees.same(base, other_base)
    }

    /// Adds an unsigned counter, unless it is there already. It is general if it is for no `groups`.
    fn propose(&mut self, found: &mut Candidates, base: TreeId, step: TreeId, groups: &[usize]) {
        let is_undefined = |kind| matches!(kind, Kind::Ssa(name) if self.body.is_undefined(name));
        let has_machine_width = matches!(self.body.trees.format(self.body.trees.ty(base)).bits, 8 | 16 | 32 | 64);
        if self.body.trees.contains(base, is_undefined) || !has_machine_width {
            return;
        }
        let mut algebra = self.algebra();
        let ty = algebra.unsigned(algebra.build.ty(base));
        let base = algebra.build.convert(ty, base);
        let step = algebra.build.convert(ty, step);
        let progression = self.progression(base, step);
        for increment in found.increments.clone() {
            let is_same = |other: &Candidate| {
                let theirs = (other.progression.base, other.progression.step);
                other.increment == increment && self.are_alike(theirs, (progression.base, step))
            };
            let place = found.all.iter().position(is_same).unwrap_or(found.all.len());
            if place == found.all.len() {
                let name = Some(self.body.function.temporary_name("ivtmp"));
                found.all.push(Candidate { progression, increment, name, is_general: false });
            }
            found.all[place].is_general |= groups.is_empty();
            groups.iter().for_each(|&group| found.related[group].push(place));
        }
    }

    /// Whether the counter has got its next value by the time that `stmt` runs.
    pub(super) fn is_incremented_at(&self, increment: Increment, stmt: StmtId) -> bool {
        let block = self.body.block_of(stmt);
        match increment {
            Increment::BeforeTest(_) if self.load_after_step == Some(stmt) => true,
            Increment::BeforeTest(last) => block == self.latch || self.body.function.last_in(last) == Some(stmt),
            Increment::InLatch => false,
            Increment::Existing { stmt: own, .. } if self.body.block_of(own) == block => {
                self.positions[&stmt] > self.positions[&own]
            }
            Increment::Existing { stmt: own, .. } => self.nest.dominators.dominates(self.body.block_of(own), block),
        }
    }
}
