//! Adding statements, and making up the labels and temporaries that they need.

use base::{Name, Origin, Rule};
use ctypes::Type;
use gimple::{SeqId, Stmt, StmtKind};
use tree::{DeclId, Kind, TreeId};

use super::Gimplifier;
use super::assign::Store;
use crate::simplify;

impl Gimplifier<'_> {
    pub(super) fn emit(&mut self, kind: StmtKind, origin: Origin) {
        self.out.push(self.function.add(self.trees, Stmt::located(kind, origin)));
    }

    pub(super) fn emit_unlocated(&mut self, kind: StmtKind, origin: Origin) {
        self.out.push(self.function.add(self.trees, Stmt::unlocated(kind, origin)));
    }

    /// Emits the statement that stands for `source`, which has a source position if that has one.
    pub(super) fn emit_for(&mut self, kind: StmtKind, source: TreeId) {
        let origin = self.trees.origin_of(source);
        if self.trees[source].located { self.emit(kind, origin) } else { self.emit_unlocated(kind, origin) }
    }

    /// Emits `lhs = rhs`, simplified. Both sides have GIMPLE's form already.
    pub(super) fn emit_assignment(&mut self, lhs: TreeId, rhs: TreeId, origin: Origin) {
        let [lhs, rhs] = [lhs, rhs].map(|side| self.known_lane(side).unwrap_or(side));
        let rhs = simplify::right_side(self.trees, self.function, rhs);
        self.emit(StmtKind::Assign { lhs, rhs }, origin);
    }

    pub(super) fn new_label(&mut self, origin: Origin) -> DeclId {
        self.function.new_label(self.trees, origin)
    }

    pub(super) fn emit_label(&mut self, label: DeclId) {
        self.emit_unlocated(StmtKind::Label(label), self.trees[label].origin);
    }

    /// Takes the statements from position `start` on, as a sequence.
    pub(super) fn cut(&mut self, start: usize) -> SeqId {
        self.function.seq(self.out.drain(start..))
    }

    /// The place of `tree`, for the reason `rule`.
    pub(super) fn origin(&self, tree: TreeId, rule: Rule) -> Origin {
        self.trees.origin_of(tree).by(rule)
    }

    /// Declares `prefix.3`, or with no prefix `D.2835`.
    pub(super) fn new_variable(&mut self, prefix: Option<&str>, ty: Type, origin: Origin) -> DeclId {
        let variable = self.function.new_temporary(self.trees, prefix, ty, origin);
        self.temporaries.push(variable);
        variable
    }

    /// Computes a right side into a new SSA name, such as `_1`. An aggregate gets a variable instead.
    pub(super) fn in_temporary(&mut self, rhs: TreeId, origin: Origin) -> TreeId {
        let ty = self.trees.ty(rhs);
        if self.trees.types.is_aggregate(ty) {
            return self.in_variable(rhs, origin);
        }
        let ty = self.trees.types.bare(ty);
        let identifier = self.stem(rhs).map(|stem| self.function.temporary_name(&stem));
        let name = self.function.new_ssa_name(ty, identifier, origin);
        let temporary = self.function.name_tree(self.trees, name);
        self.store(temporary, rhs, Store::Initial, origin);
        temporary
    }

    /// Computes a right side into a new variable. Unlike an SSA name, that stays valid whatever jumps come between
    /// here and its uses.
    pub(super) fn in_variable(&mut self, rhs: TreeId, origin: Origin) -> TreeId {
        let ty = self.trees.ty(rhs);
        let ty = self.trees.types.bare(ty);
        let variable = self.new_variable(self.stem(rhs).as_deref(), ty, origin);
        let temporary = self.trees.at(origin).decl(variable);
        self.assign(temporary, rhs, Store::Initial, origin);
        temporary
    }

    /// A temporary that holds `g`, `(unsigned) g`, `&g` or `g.0_1` is named after `g`.
    fn stem(&self, rhs: TreeId) -> Option<Name> {
        let name = match self.trees.kind(self.trees.strip_nops(rhs)) {
            Kind::Decl(decl) => self.trees[decl].name.as_ref(),
            Kind::Ssa(name) => self.function[name].identifier.as_ref(),
            Kind::AddressOf(object) => return self.stem(object),
            _ => None,
        }?;
        Some(name.split_once('.').map_or_else(|| name.clone(), |(stem, _)| stem.into()))
    }
}
