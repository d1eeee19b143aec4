//! Making, placing, rewriting and removing statements.

use base::{Origin, Rule, Set};
use tree::{Kind, SsaId, TreeId, Trees};

use crate::mentions::Role;
use crate::operand::{for_each_name, map_names};
use crate::seq::Seq;
use crate::{ChangeKind, Function, Location, Locus, MemoryEffect, Property, SeqId, Stmt, StmtId, StmtKind, Use};

impl Function {
    /// Makes a statement that stands nowhere yet.
    pub fn add(&mut self, trees: &Trees, stmt: Stmt) -> StmtId {
        self.mentions.add_stmt();
        let stmt = self.store.add(stmt);
        self.list_mentions(trees, stmt);
        stmt
    }

    /// Like [`Function::add`], for a statement that takes its place in the source from another.
    pub fn add_at(&mut self, trees: &Trees, kind: StmtKind, origin: Origin, locus: Locus) -> StmtId {
        let stmt = self.add(trees, Stmt::unlocated(kind, origin));
        self.set_locus(stmt, locus);
        stmt
    }

    /// Makes a sequence. Each statement leaves the place where it stood.
    pub fn seq(&mut self, stmts: impl IntoIterator<Item = StmtId>) -> SeqId {
        let seq = self.store.seqs.alloc(Seq::default());
        self.append(seq, stmts);
        seq
    }

    /// Moves statements to the end of a sequence.
    pub fn append(&mut self, seq: SeqId, stmts: impl IntoIterator<Item = StmtId>) {
        for stmt in stmts {
            self.place(stmt, seq, None);
        }
    }

    /// Puts `stmt` into `seq` before `next`, or at the end. It leaves the place where it stood.
    pub(crate) fn place(&mut self, stmt: StmtId, seq: SeqId, next: Option<StmtId>) {
        if self.is_placed(stmt) {
            self.limit_memory_operands(stmt, MemoryEffect::None);
        } else {
            self.mentions.enter(stmt);
        }
        self.store.link(stmt, seq, next);
        if self.block_of(stmt).is_some() {
            self.enrol_label(stmt);
        }
        self.check_later(stmt);
    }

    /// Takes a statement or a PHI out of the function, and notes why. It may be put back, so its names stay in use.
    pub fn remove(&mut self, stmt: StmtId, why: Rule) {
        self.limit_memory_operands(stmt, MemoryEffect::None);
        self.mentions.leave(stmt);
        self.store.unlink(stmt);
        self.landing_pads.remove(&stmt);
        self.note(ChangeKind::Removed(stmt), self.origin_of(stmt).by(why));
    }

    /// Removes a statement or a PHI for good, and releases the names that it defines.
    pub fn discard(&mut self, stmt: StmtId, why: Rule) {
        self.remove(stmt, why);
        let defined: Vec<_> = self.names_defined_by(stmt).chain(self.vdef(stmt)).collect();
        for name in defined {
            if self.definition(name).is_none() {
                self.release_ssa_name(name);
            }
        }
    }

    /// Changes a statement's operands or targets, and notes why.
    pub fn rewrite(
        &mut self,
        trees: &mut Trees,
        stmt: StmtId,
        why: Rule,
        change: impl FnOnce(&mut Trees, &mut StmtKind),
    ) {
        self.edit(trees, stmt, change);
        self.note_rewritten(stmt, why);
    }

    /// [`Function::rewrite`] for a caller that gives the reason itself, if the change needs one.
    pub fn edit<T>(
        &mut self,
        trees: &mut Trees,
        stmt: StmtId,
        change: impl FnOnce(&mut Trees, &mut StmtKind) -> T,
    ) -> T {
        if let StmtKind::Switch(_) = self[stmt] {
            self.cases_by_edge.remove(&stmt);
        }
        let result = change(trees, self.store.kind_mut(stmt));
        self.mentions.remove_where(stmt, |role| !role.is_of_memory());
        self.list_mentions(trees, stmt);
        if self.has(Property::Ssa) {
            self.limit_memory_operands(stmt, self.memory_effect(trees, stmt));
        }
        self.check_later(stmt);
        result
    }

    /// Puts a register or a constant in place of `name` wherever that is read, and returns the statements that changed.
    pub fn replace_uses(&mut self, trees: &mut Trees, name: SsaId, value: TreeId, why: Rule) -> Vec<StmtId> {
        let mut changed = Vec::new();
        let mut seen = Set::default();
        for Use { stmt, phi_argument } in self.uses(name).collect::<Vec<_>>() {
            let is_first = seen.insert(stmt);
            match phi_argument {
                Some(index) => self.set_argument_at(trees, stmt, index, value),
                None if is_first => self.replace_reads(trees, stmt, |read| (read == name).then_some(value)),
                None => {}
            }
            if is_first {
                self.note_rewritten(stmt, why);
                changed.push(stmt);
            }
        }
        changed
    }

    /// Puts another operand in place of each SSA name that `stmt` reads and for which `replacement` gives one.
    pub fn replace_reads(
        &mut self,
        trees: &mut Trees,
        stmt: StmtId,
        mut replacement: impl FnMut(SsaId) -> Option<TreeId>,
    ) {
        let mut replace = |trees: &mut Trees, tree| trees.as_ssa(tree).and_then(&mut replacement).unwrap_or(tree);
        self.edit(trees, stmt, |trees, kind| {
            for output in kind.outputs_mut() {
                if trees.as_ssa(*output).is_none() {
                    *output = map_names(trees, *output, &mut replace);
                }
            }
            kind.for_each_input_mut(|input| *input = map_names(trees, *input, &mut replace));
        });
    }

    pub fn set_origin(&mut self, stmt: StmtId, origin: Origin) {
        *self.store.origin_mut(stmt) = origin;
    }

    pub fn set_location(&mut self, stmt: StmtId, location: Location) {
        self.store.locus_mut(stmt).location = location;
    }

    pub fn set_locus(&mut self, stmt: StmtId, locus: Locus) {
        *self.store.locus_mut(stmt) = locus;
    }

    pub(crate) fn push_mention(&mut self, stmt: StmtId, name: Option<SsaId>, role: Role) {
        let position = self.mentions.push(stmt, name, role);
        if self.is_placed(stmt) {
            self.mentions.enter_at(stmt, position);
        }
    }

    fn list_mentions(&mut self, trees: &Trees, stmt: StmtId) {
        self.mentions.note_operands(trees, stmt, self.store.kind(stmt));
        for_each_mention(trees, self.store.kind(stmt), |name, role| {
            self.mentions.push(stmt, name, role);
        });
        if self.is_placed(stmt) {
            self.mentions.enter(stmt);
        }
    }

    /// Has [`Function::settle`] look whether the statement lacks virtual operands, and the verifier read it again.
    fn check_later(&mut self, stmt: StmtId) {
        self.verified.forget(stmt);
        if self.has(Property::Ssa) {
            self.outdated.stmts.push(stmt);
        }
    }
}

/// Visits the SSA names among a statement's operands. A PHI's constant arguments are visited too, as `None`.
fn for_each_mention(trees: &Trees, kind: &StmtKind, mut visit: impl FnMut(Option<SsaId>, Role)) {
    if let StmtKind::Phi { result, args } = kind {
        visit(trees.as_ssa(*result), Role::Defines);
        return args.iter().for_each(|&arg| visit(trees.as_ssa(arg), Role::Reads));
    }
    let mut visit_in = |operand, role| {
        for_each_name(trees, operand, &mut |tree| {
            if let Kind::Ssa(name) = trees.kind(tree) {
                visit(Some(name), role);
            }
        });
    };
    for &output in kind.outputs() {
        let is_name = trees.as_ssa(output).is_some();
        visit_in(output, if is_name { Role::Defines } else { Role::Reads });
    }
    kind.for_each_input(|&input| visit_in(input, Role::Reads));
}
