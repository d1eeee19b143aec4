//! The reads and writes of what is being renamed, block by block.

use base::{Arena, Idx, IdxRange, Map, RawIdx, id_at};
use tree::{DeclId, Kind, SsaId, TreeId, Trees};

use super::Outdated;
use crate::operand::{for_each_name, is_clobber};
use crate::{BlockId, ENTRY, Function, MemoryEffect, PerBlock, Property, StmtId, StmtKind};

pub(super) type VarId = Idx<Variable>;
pub(super) type AccessId = Idx<Access>;

pub(super) const MEMORY: VarId = Idx::from_raw(RawIdx::from_u32(0));

/// Something that has different values at different places.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Tracked {
    Memory,
    Variable(DeclId),
    /// This SSA name together with its copies.
    Name(SsaId),
}

pub(super) struct Variable {
    pub(super) what: Tracked,
    pub(super) written_in: Vec<BlockId>,
    /// The blocks that read it without having written it first.
    pub(super) read_on_entry_to: Vec<BlockId>,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Reads,
    /// As a PHI's argument with this index. That counts as a read at the end of the block that the edge leaves.
    Feeds(u32),
    /// With the name that it defines, if it has one already.
    Writes(Option<SsaId>),
    /// The clobber of a variable that has left memory. After it the value is undefined, as on entry.
    Forgets,
}

#[derive(Clone, Copy)]
pub(super) struct Access {
    pub(super) stmt: StmtId,
    pub(super) var: VarId,
    pub(super) action: Action,
}

pub(super) struct Accesses<'a> {
    pub(super) outdated: &'a Outdated,
    pub(super) variables: Arena<Variable>,
    ids: Map<Tracked, VarId>,
    /// In the order of the statements; within one, the reads come first.
    pub(super) all: Arena<Access>,
    pub(super) of_block: PerBlock<IdxRange<Access>>,
}

impl<'a> Accesses<'a> {
    pub(super) fn of(trees: &Trees, function: &Function, outdated: &'a Outdated) -> Accesses<'a> {
        let of_block = PerBlock::new(&function.cfg, IdxRange::new(id_at(0)..id_at(0)));
        let mut found =
            Accesses { outdated, variables: Arena::new(), ids: Map::default(), all: Arena::new(), of_block };
        found.id_for(Tracked::Memory);
        for block in std::iter::once(ENTRY).chain(function.cfg.blocks()) {
            let start = id_at(found.all.len() as u32);
            for phi in function.all_phis(block) {
                found.scan_phi_result(trees, function, phi);
            }
            for stmt in function.block_stmts(block) {
                found.scan(trees, function, stmt);
            }
            found.scan_phi_arguments(trees, function, block);
            found.of_block[block] = IdxRange::new(start..id_at(found.all.len() as u32));
            for access in &found.all[found.of_block[block].clone()] {
                let variable = &mut found.variables[access.var];
                if variable.written_in.last() == Some(&block) {
                    continue;
                }
                match access.action {
                    Action::Writes(_) | Action::Forgets => variable.written_in.push(block),
                    Action::Reads | Action::Feeds(_) => variable.read_on_entry_to.push(block),
                }
            }
        }
        found
    }

    /// The variable that an operand stands for, if it is being renamed.
    pub(super) fn id_of(&self, trees: &Trees, operand: TreeId) -> Option<VarId> {
        self.ids.get(&self.outdated_in(trees, operand)?).copied()
    }

    fn outdated_in(&self, trees: &Trees, operand: TreeId) -> Option<Tracked> {
        let outdated = self.outdated;
        match trees.kind(operand) {
            Kind::Decl(var) if outdated.every_variable || outdated.variables.contains(&var) => {
                Some(Tracked::Variable(var))
            }
            Kind::Ssa(name) => outdated.originals.get(&name).copied().map(Tracked::Name),
            _ => None,
        }
    }

    fn id_for(&mut self, what: Tracked) -> VarId {
        *self.ids.entry(what).or_insert_with(|| {
            self.variables.alloc(Variable { what, written_in: Vec::new(), read_on_entry_to: Vec::new() })
        })
    }

    fn scan(&mut self, trees: &Trees, function: &Function, stmt: StmtId) {
        let kind = &function[stmt];
        let effect = match self.outdated.memory {
            false => MemoryEffect::None,
            true if function.has(Property::Ssa) && function.has_passed(stmt) => function.noted_memory_effect(stmt),
            true => function.memory_effect(trees, stmt),
        };
        if effect >= MemoryEffect::Reads {
            self.all.alloc(Access { stmt, var: MEMORY, action: Action::Reads });
        }
        if !self.may_mention_outdated(function, stmt) {
            if effect == MemoryEffect::Writes {
                self.all.alloc(Access { stmt, var: MEMORY, action: Action::Writes(function.vdef(stmt)) });
            }
            return;
        }
        let is_register = |output: &&TreeId| function.is_register(trees, **output);
        let mut read = |&operand: &TreeId| {
            for_each_name(trees, operand, &mut |name| self.note(trees, function, stmt, name, Action::Reads));
        };
        kind.outputs().iter().filter(|output| !is_register(output)).for_each(&mut read);
        kind.for_each_input(read);
        if effect == MemoryEffect::Writes {
            self.all.alloc(Access { stmt, var: MEMORY, action: Action::Writes(function.vdef(stmt)) });
        }
        for &lhs in kind.outputs().iter().filter(is_register) {
            let action = match *kind {
                StmtKind::Assign { rhs, .. } if is_clobber(trees, rhs) => Action::Forgets,
                _ => Action::Writes(trees.as_ssa(lhs)),
            };
            self.note(trees, function, stmt, lhs, action);
        }
    }

    /// A statement lists its SSA names. To find its variables, its operands have to be searched.
    fn may_mention_outdated(&self, function: &Function, stmt: StmtId) -> bool {
        let Outdated { every_variable, variables, originals, .. } = self.outdated;
        let mut names = function.mentions.of(stmt).iter().filter_map(|mention| mention.name());
        *every_variable
            || !variables.is_empty()
            || !originals.is_empty() && names.any(|name| originals.contains_key(&name))
    }

    fn scan_phi_result(&mut self, trees: &Trees, function: &Function, phi: StmtId) {
        if let Some(result) = function[phi].lhs() {
            self.note(trees, function, phi, result, Action::Writes(trees.as_ssa(result)));
        } else if self.outdated.memory {
            self.all.alloc(Access { stmt: phi, var: MEMORY, action: Action::Writes(function.vdef(phi)) });
        }
    }

    fn scan_phi_arguments(&mut self, trees: &Trees, function: &Function, block: BlockId) {
        for &edge in function.cfg[block].succs() {
            let pred_index = function.cfg[edge].pred_index();
            let action = Action::Feeds(pred_index as u32);
            for phi in function.all_phis(function.cfg[edge].dest()) {
                if let StmtKind::Phi { args, .. } = &function[phi] {
                    if function.has_phi_argument(phi, pred_index) {
                        self.note(trees, function, phi, args[pred_index], action);
                    }
                } else if self.outdated.memory {
                    self.all.alloc(Access { stmt: phi, var: MEMORY, action });
                }
            }
        }
    }

    fn note(&mut self, trees: &Trees, function: &Function, stmt: StmtId, operand: TreeId, action: Action) {
        if let Some(what) = self.outdated_in(trees, operand).filter(|_| function.is_register(trees, operand)) {
            let var = self.id_for(what);
            self.all.alloc(Access { stmt, var, action });
        }
    }
}
