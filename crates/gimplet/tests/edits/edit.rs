//! The edits. None changes what the program does.

use base::{Origin, Rule};
use ctypes::{Quals, Type};
use gimple::{
    BlockId, Cond, Cursor, ENTRY, EXIT, EdgeId, EdgeKind, Function, MemoryEffect, Probability, Stmt, StmtId, StmtKind,
    Update,
};
use strum::VariantArray;
use tree::{BinaryOp, SsaId, TreeId, Trees};

const WHY: Rule = Rule(&"test");

#[derive(Clone, Copy, Debug, VariantArray)]
pub enum Edit {
    SplitBlock,
    SplitEdge,
    /// Past an empty block.
    Redirect,
    Duplicate,
    /// Adds a branch that is never taken.
    AddEdge,
    RemoveEdge,
    /// `t = x` after the definition of `x`, with `t` in all its uses.
    AddCopy,
    /// Lets the uses of a copy or of a constant read its source.
    ReplaceUses,
    AddUnusedValue,
    RemoveUnused,
    /// To a new variable, on an edge.
    AddStore,
    /// Removes a statement that touches memory, and puts it back.
    Reinsert,
    CleanUp,
}

pub struct Editor<'a> {
    pub trees: &'a mut Trees,
    pub function: &'a mut Function,
    pub has_duplicated: bool,
}

fn pick<T>(candidates: impl Iterator<Item = T>, choice: usize) -> Option<T> {
    let mut all: Vec<_> = candidates.collect();
    (!all.is_empty()).then(|| all.swap_remove(choice % all.len()))
}

impl Editor<'_> {
    /// `choice` picks among the places that suit the edit. `None` if there is none.
    pub fn apply(&mut self, edit: Edit, choice: usize) -> Option<()> {
        // The other edits go by uses, which a duplicate's names get only when SSA form is updated.
        if self.has_duplicated && !matches!(edit, Edit::Duplicate | Edit::SplitBlock | Edit::SplitEdge) {
            self.function.update_ssa(self.trees);
        }
        self.has_duplicated |= matches!(edit, Edit::Duplicate);
        match edit {
            Edit::SplitBlock => {
                let stmt = pick(self.inner_stmts(), choice)?;
                self.function.split_block(self.function.block_of(stmt)?, Some(stmt), WHY);
            }
            Edit::SplitEdge => {
                let edge = pick(self.edges(), choice)?;
                self.function.split_edge(self.trees, edge, WHY);
            }
            Edit::Redirect => self.redirect(choice)?,
            Edit::Duplicate => {
                let can_duplicate = |&edge: &EdgeId| self.function.can_duplicate(self.trees, self.dest(edge));
                let edge = pick(self.edges().filter(can_duplicate), choice)?;
                self.function.duplicate_block(self.trees, edge, WHY);
            }
            Edit::AddEdge => {
                self.add_dead_branch(choice)?;
            }
            Edit::RemoveEdge => {
                let dead = self.add_dead_branch(choice)?;
                let block = self.function.cfg[dead].src();
                self.function.remove_edge(dead);
                self.function.take_branch(self.function.cfg.single_succ(block)?, WHY);
                self.function.clean_up_cfg(self.trees);
            }
            Edit::AddCopy => self.add_copy(choice)?,
            Edit::ReplaceUses => {
                let (name, value) = pick(self.stmts().filter_map(|stmt| self.as_copy(stmt)), choice)?;
                self.function.replace_uses(self.trees, name, value, WHY);
            }
            Edit::AddUnusedValue => {
                let edge = pick(self.edges(), choice)?;
                let lhs = self.new_name(Type::INT);
                self.assign_on(edge, lhs);
            }
            Edit::RemoveUnused => {
                let stmt = pick(self.function.all_stmts().filter(|&stmt| self.is_unused(stmt)), choice)?;
                self.function.discard(stmt, WHY);
            }
            Edit::AddStore => {
                let edge = pick(self.edges(), choice)?;
                let ty = self.trees.types.add_quals(Type::INT, Quals::VOLATILE);
                let variable = self.function.new_temporary(self.trees, None, ty, self.origin());
                self.function.locals.push(variable);
                let lhs = self.trees.at(Origin::new(self.function.span, WHY)).decl(variable);
                self.assign_on(edge, lhs);
            }
            Edit::Reinsert => {
                let touches_memory =
                    |&stmt: &StmtId| self.function.memory_effect(self.trees, stmt) > MemoryEffect::None;
                let stmt = pick(self.inner_stmts().filter(touches_memory), choice)?;
                let mut cursor = Cursor::at(self.function, stmt)?;
                cursor.remove(self.function, WHY);
                cursor.insert_before(self.function, &[stmt], Update::Same);
            }
            Edit::CleanUp => self.function.clean_up_cfg(self.trees),
        }
        Some(())
    }

    fn origin(&self) -> Origin {
        Origin::new(self.function.span, WHY)
    }

    fn stmts(&self) -> impl Iterator<Item = StmtId> {
        self.function.cfg.blocks().flat_map(|block| self.function.block_stmts(block))
    }

    /// Those that another statement may follow in their block.
    fn inner_stmts(&self) -> impl Iterator<Item = StmtId> {
        self.stmts().filter(|&stmt| !self.function.ends_block(self.trees, stmt))
    }

    fn dest(&self, edge: EdgeId) -> BlockId {
        self.function.cfg[edge].dest()
    }

    /// Those that can be redirected.
    fn edges(&self) -> impl Iterator<Item = EdgeId> {
        let cfg = &self.function.cfg;
        let all = [ENTRY].into_iter().chain(cfg.blocks()).flat_map(|block| cfg[block].succs().iter().copied());
        all.filter(|&edge| cfg[edge].is_ordinary() && cfg[edge].dest() != EXIT)
    }

    fn new_name(&mut self, ty: Type) -> TreeId {
        let name = self.function.new_ssa_name(ty, None, self.origin());
        self.function.name_tree(self.trees, name)
    }

    fn add(&mut self, kind: StmtKind) -> StmtId {
        self.function.add(self.trees, Stmt::unlocated(kind, self.origin()))
    }

    fn number(&mut self, value: i128) -> TreeId {
        self.trees.at(Origin::new(self.function.span, WHY)).int_constant(Type::INT, value)
    }

    fn assign_on(&mut self, edge: EdgeId, lhs: TreeId) {
        let rhs = self.number(7);
        let stmt = self.add(StmtKind::Assign { lhs, rhs });
        self.function.insert_on_edge(self.trees, edge, &[stmt], WHY);
    }

    fn redirect(&mut self, choice: usize) -> Option<()> {
        let function = &*self.function;
        let onwards = |edge: EdgeId| {
            let empty = self.dest(edge);
            let is_empty =
                function.phis(empty).next().is_none() && Cursor::after_labels(function, empty).stmt().is_none();
            let onwards = function.cfg.single_succ(empty).filter(|_| is_empty)?;
            let is_new = function.cfg.edge_between(function.cfg[edge].src(), self.dest(onwards)).is_none();
            (is_new || function.phis(self.dest(onwards)).next().is_none()).then_some((edge, onwards))
        };
        let (edge, onwards) = pick(self.edges().filter_map(onwards), choice)?;
        let values = self.function.phi_arguments(onwards);
        let kept = self.function.redirect_edge(self.trees, edge, self.dest(onwards), WHY);
        self.function.set_phi_arguments(self.trees, kept, &values);
        Some(())
    }

    /// Puts `if (1 == 0)` on an edge. Its true edge, which is returned, goes through a new block to the same place.
    fn add_dead_branch(&mut self, choice: usize) -> Option<EdgeId> {
        let edge = pick(self.edges(), choice)?;
        let origin = self.origin();
        let block = self.function.split_edge(self.trees, edge, WHY);
        let live = self.function.cfg.single_succ(block)?;
        let cond = Cond { op: BinaryOp::Eq, lhs: self.number(1), rhs: self.number(0), labels: None };
        let cond = self.add(StmtKind::Cond(cond));
        self.function.append(self.function.cfg[block].stmts, [cond]);
        let detour = self.function.add_block(block, origin);
        let dead = self.function.add_edge(block, detour, EdgeKind::True, origin)?;
        let back = self.function.add_edge(detour, self.dest(live), EdgeKind::Fallthrough, origin)?;
        self.function.copy_phi_arguments(live, back);
        self.function.cfg[live].kind = EdgeKind::False;
        self.function.cfg[live].probability = Probability::of(3, 4);
        self.function.cfg[dead].probability = Probability::of(1, 4);
        self.function.cfg[back].probability = Probability::ALWAYS;
        Some(dead)
    }

    fn add_copy(&mut self, choice: usize) -> Option<()> {
        let definition = |stmt| Some((stmt, self.function.names_defined_by(stmt).next()?));
        let candidates = self.inner_stmts().filter_map(definition).filter(|&(_, name)| !self.function[name].abnormal);
        let (stmt, name) = pick(candidates, choice)?;
        let lhs = self.new_name(self.function[name].ty);
        self.function.replace_uses(self.trees, name, lhs, WHY);
        let rhs = self.function.name_tree(self.trees, name);
        let copy = self.add(StmtKind::Assign { lhs, rhs });
        Cursor::at(self.function, stmt)?.insert_after(self.function, &[copy], Update::Same);
        Some(())
    }

    fn as_copy(&self, stmt: StmtId) -> Option<(SsaId, TreeId)> {
        let StmtKind::Assign { lhs, rhs } = self.function[stmt] else { return None };
        let name = self.trees.as_ssa(lhs)?;
        let is_copy = self.function.is_value(self.trees, rhs) && self.function.may_replace(self.trees, name, rhs);
        is_copy.then_some((name, rhs))
    }

    fn is_unused(&self, stmt: StmtId) -> bool {
        let has_no_effect = matches!(self.function[stmt], StmtKind::Assign { .. } | StmtKind::Phi { .. });
        let name = self.function.names_defined_by(stmt).next();
        has_no_effect && name.is_some_and(|name| self.function.use_count(name) == 0)
    }
}
