//! Gives each value its name, and writes the names into the statements.
//!
//! Versions are handed out as GCC does: first to the PHIs, then down the dominator tree as values are met.

use base::{ArenaMap, Origin, Rule, index_of};
use smallvec::SmallVec;
use tree::{Kind, SsaId, TreeId, Trees};

use super::accesses::{AccessId, Accesses, Action, MEMORY, Tracked, VarId};
use super::placement::{PhiId, Phis};
use super::reaching::{Value, Values};
use crate::{BlockId, Dominators, ENTRY, EdgeKind, Function, MemoryEffect, PerBlock, StmtId, StmtKind, operand, rules};

pub(super) fn run(
    trees: &mut Trees,
    function: &mut Function,
    dominators: &Dominators,
    accesses: &Accesses,
    phis: &Phis,
    values: &Values,
) {
    let names = vec![None; accesses.variables.len() + accesses.all.len() + phis.all.len()];
    let mut renamer = Renamer { trees, function, accesses, phis, values, names, seen: ArenaMap::new() };
    for (at, _) in phis.all.iter() {
        renamer.name(Value::Joined(at));
    }
    let is_first_time = accesses.outdated.every_variable;
    let order =
        if is_first_time { dominators.preorder().to_vec() } else { preorder_by_layout(renamer.function, dominators) };
    for block in order {
        renamer.name_values_in(block);
    }
    for (at, _) in phis.all.iter() {
        renamer.add_phi(at);
    }
    for &block in dominators.preorder() {
        renamer.feed_old_phis(block);
    }
    for &block in dominators.preorder() {
        renamer.rewrite_block(block);
    }
}

/// When GCC only mends SSA form, it takes the children in the dominator tree in the order in which they are laid out.
fn preorder_by_layout(function: &Function, dominators: &Dominators) -> Vec<BlockId> {
    let mut children = PerBlock::new(&function.cfg, SmallVec::<[_; 4]>::new());
    for block in function.cfg.blocks() {
        if let Some(parent) = dominators.immediate(block) {
            children[parent].push(block);
        }
    }
    let mut order = Vec::new();
    let mut pending = vec![ENTRY];
    while let Some(block) = pending.pop() {
        order.push(block);
        pending.extend(children[block].iter().rev());
    }
    order
}

struct Renamer<'a> {
    trees: &'a mut Trees,
    function: &'a mut Function,
    accesses: &'a Accesses<'a>,
    phis: &'a Phis,
    values: &'a Values,
    /// By [`Renamer::slot`].
    names: Vec<Option<SsaId>>,
    /// For each variable, the name that the current statement reads.
    seen: ArenaMap<VarId, SsaId>,
}

impl Renamer<'_> {
    fn slot(&self, value: Value) -> usize {
        match value {
            Value::OnEntry(var) => index_of(var) as usize,
            Value::Written(at) => self.accesses.variables.len() + index_of(at) as usize,
            Value::Joined(at) => self.accesses.variables.len() + self.accesses.all.len() + index_of(at) as usize,
        }
    }

    fn name_values_in(&mut self, block: BlockId) {
        for at in self.accesses.of_block[block].clone() {
            self.name(self.values[at]);
        }
        for position in 0..self.function.cfg[block].succs().len() {
            let edge = &self.function.cfg[self.function.cfg[block].succs()[position]];
            let pred_index = edge.pred_index();
            for &at in self.phis.of_block(edge.dest()) {
                self.name(self.phis.all[at].args[pred_index]);
            }
        }
    }

    /// The value's name. It gets the next version if it has none yet.
    fn name(&mut self, value: Value) -> SsaId {
        let slot = self.slot(value);
        if let Some(name) = self.names[slot] {
            return name;
        }
        let name = match value {
            Value::OnEntry(var) => self.name_on_entry(var),
            Value::Written(at) => self.name_written(at),
            Value::Joined(at) => self.name_joined(at),
        };
        *self.names[slot].insert(name)
    }

    fn name_on_entry(&mut self, var: VarId) -> SsaId {
        match self.accesses.variables[var].what {
            Tracked::Memory => self.function.memory_on_entry(self.trees),
            Tracked::Variable(decl) => self.function.default_definition(self.trees, decl),
            Tracked::Name(name) => self.function.undefined_like(name),
        }
    }

    fn name_written(&mut self, at: AccessId) -> SsaId {
        let access = self.accesses.all[at];
        if let Action::Writes(Some(name)) = access.action {
            return name;
        }
        let written = self.function.origin_of(access.stmt);
        let Tracked::Variable(decl) = self.accesses.variables[access.var].what else {
            return self.function.new_memory_state(written.by(rules::MEMORY_STATE));
        };
        let rule = if self.trees[decl].artificial { rules::SSA_TEMPORARY } else { rules::SSA_VERSION };
        self.function.new_version_of(self.trees, decl, written.by(rule))
    }

    fn name_joined(&mut self, at: PhiId) -> SsaId {
        let phi = &self.phis.all[at];
        match self.accesses.variables[phi.var].what {
            Tracked::Memory => {
                self.function.new_memory_state(self.function.cfg.origin_of(phi.block).by(rules::MEMORY_JOINED))
            }
            Tracked::Variable(decl) => {
                self.function.new_version_of(self.trees, decl, self.trees[decl].origin.by(rules::SSA_JOINED))
            }
            Tracked::Name(name) => self.function.new_name_like(name, self.origin_of(name, rules::SSA_JOINED)),
        }
    }

    fn origin_of(&self, name: SsaId, rule: Rule) -> Origin {
        self.function[name].origin.by(rule)
    }

    fn add_phi(&mut self, at: PhiId) {
        let phi = &self.phis.all[at];
        let result = self.name(Value::Joined(at));
        let args: SmallVec<[_; 4]> = phi.args.iter().map(|&arg| self.name(arg)).collect();
        // The mentions of a name take its rule, which says whether it is abnormal.
        for (position, &arg) in args.iter().enumerate() {
            let edge = self.function.cfg[phi.block].preds()[position];
            if self.function.cfg[edge].kind == EdgeKind::Abnormal {
                self.function.mark_abnormal(arg);
                self.function.mark_abnormal(result);
            }
        }
        let stmt = if phi.var == MEMORY {
            self.function.add_memory_phi(self.trees, phi.block, result, self.origin_of(result, rules::MEMORY_PHI))
        } else {
            let tree = self.function.name_tree(self.trees, result);
            self.function.add_phi(self.trees, phi.block, tree, self.origin_of(result, rules::SSA_PHI))
        };
        for (pred_index, arg) in args.into_iter().enumerate() {
            self.feed(stmt, pred_index, arg);
        }
    }

    fn feed(&mut self, phi: StmtId, pred_index: usize, name: SsaId) {
        if self.function[name].is_memory {
            return self.function.set_memory_argument(phi, pred_index, name);
        }
        let value = self.function.name_tree(self.trees, name);
        self.function.set_argument_at(self.trees, phi, pred_index, value);
    }

    /// Gives the PHIs that were there before what they read at the end of `block`.
    fn feed_old_phis(&mut self, block: BlockId) {
        for at in self.accesses.of_block[block].clone() {
            let access = self.accesses.all[at];
            if let Action::Feeds(pred_index) = access.action {
                let name = self.name(self.values[at]);
                self.feed(access.stmt, pred_index as usize, name);
            }
        }
    }

    fn rewrite_block(&mut self, block: BlockId) {
        let accesses = self.accesses;
        let positions = accesses.of_block[block].clone();
        if positions.is_empty() && !accesses.outdated.memory {
            return;
        }
        let mut positions = positions.peekable();
        while positions.next_if(|&at| self.function.mentions.digest(accesses.all[at].stmt).is_phi).is_some() {}
        let mut next = self.function.block_stmts(block).next();
        let mut written = Vec::new();
        while let Some(stmt) = next {
            next = self.function.next(stmt);
            let mut renames = false;
            let mut forgets = false;
            let mut vuse = None;
            let mut vdef = None;
            written.clear();
            while let Some(at) = positions.next_if(|&at| accesses.all[at].stmt == stmt) {
                let access = accesses.all[at];
                let name = self.name(self.values[at]);
                match access.action {
                    Action::Writes(_) if access.var == MEMORY => vdef = Some(name),
                    _ if access.var == MEMORY => vuse = Some(name),
                    Action::Writes(_) => written.push((access.var, name)),
                    Action::Forgets => forgets = true,
                    Action::Reads | Action::Feeds(_) => {
                        self.seen.insert(access.var, name);
                    }
                }
                renames |= access.var != MEMORY;
            }
            if accesses.outdated.memory {
                self.replace_memory_operands(stmt, vuse, vdef);
            }
            if forgets {
                self.drop_clobber(stmt);
            } else {
                self.rewrite(stmt, renames, &written);
            }
        }
    }

    /// While GCC first builds SSA form, it leaves a `GIMPLE_NOP` in the clobber's place.
    fn drop_clobber(&mut self, stmt: StmtId) {
        if self.accesses.outdated.every_variable {
            self.function.rewrite(self.trees, stmt, rules::REGISTER_CLOBBER, |_, kind| *kind = StmtKind::Nop);
        } else {
            self.function.discard(stmt, rules::REGISTER_CLOBBER);
        }
    }

    fn replace_memory_operands(&mut self, stmt: StmtId, vuse: Option<SsaId>, vdef: Option<SsaId>) {
        if vdef.is_none() {
            self.function.limit_memory_operands(stmt, MemoryEffect::Reads);
        }
        self.function.set_memory_operands(stmt, vuse, vdef);
    }

    /// `written` has a name for each output that is being renamed.
    fn rewrite(&mut self, stmt: StmtId, renames: bool, written: &[(VarId, SsaId)]) {
        let is_first_time = self.accesses.outdated.every_variable;
        // A variable that stays in memory is given the reason why it has no version.
        if !renames && !is_first_time {
            return;
        }
        let Renamer { trees, function, accesses, seen, .. } = self;
        let mut replace = |trees: &mut Trees, tree: TreeId| {
            if let Some(why) = operand::as_variable(trees, tree).and_then(|var| function.in_memory(trees, var)) {
                return trees.with_origin(tree, trees.origin_of(tree).by(why.rule()));
            }
            let name = accesses.id_of(trees, tree).and_then(|var| seen.get(var).copied());
            name.map_or(tree, |name| mention_of(trees, function, name, tree))
        };
        let mut kind: StmtKind = function[stmt].clone();
        kind.for_each_input_mut(|input| *input = operand::map_names(trees, *input, &mut replace));
        let mut written = written.iter().peekable();
        for lhs in kind.outputs_mut() {
            *lhs = match written.next_if(|&&(var, _)| accesses.id_of(trees, *lhs) == Some(var)) {
                Some(&(_, name)) => mention_of(trees, function, name, *lhs),
                None => operand::map_names(trees, *lhs, &mut replace),
            };
        }
        function.edit(trees, stmt, |_, old| *old = kind);
        if renames {
            function.note_rewritten(stmt, rules::SSA_RENAMED);
        } else if function.touches_volatile(trees, stmt) {
            function.note_rewritten(stmt, rules::VOLATILE_MARK);
        }
    }
}

/// `name`, at the place in the source where `old` was mentioned.
fn mention_of(trees: &mut Trees, function: &Function, name: SsaId, old: TreeId) -> TreeId {
    if trees.as_ssa(old) == Some(name) {
        return old;
    }
    let origin = trees.origin_of(old).by(function[name].origin.rule);
    let ty = trees.ty(old);
    trees.at(origin).node(Kind::Ssa(name), ty)
}
