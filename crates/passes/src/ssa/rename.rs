//! Gives each value its name, and writes the names into the statements.
//!
//! Versions are handed out as GCC does: first to the PHIs, then down the dominator tree as values are met.

use base::{Origin, Rule};
use gimple::{BlockId, Dominators, EdgeKind, Function, Stmt, StmtId, StmtKind, operand};
use tree::{DeclId, DeclKind, Kind, SsaId, TreeId, Trees};

use super::accesses::{Accesses, MEMORY, VarId};
use super::placement::Phis;
use super::reaching::Value;
use crate::rules;

pub(super) fn run(
    trees: &mut Trees,
    function: &mut Function,
    dominators: &Dominators,
    accesses: &Accesses,
    phis: &Phis,
    values: &[Value],
) {
    let names = vec![None; accesses.variables.len() + accesses.all.len() + phis.all.len()];
    let mut renamer = Renamer { trees, function, accesses, phis, values, names };
    (0..phis.all.len()).for_each(|at| renamer.name(Value::Joined(at)));
    dominators.preorder().iter().for_each(|&block| renamer.name_values_in(block));
    (0..phis.all.len()).filter(|&at| phis.all[at].var != MEMORY).for_each(|at| renamer.add_phi(at));
    let mut seen = vec![None; accesses.variables.len()];
    dominators.preorder().iter().for_each(|&block| renamer.rewrite_block(block, &mut seen));
}

struct Renamer<'a> {
    trees: &'a mut Trees,
    function: &'a mut Function,
    accesses: &'a Accesses,
    phis: &'a Phis,
    values: &'a [Value],
    /// By [`Renamer::slot`], for each value that has a version. A value of memory has a version but no name.
    names: Vec<Option<Option<SsaId>>>,
}

impl Renamer<'_> {
    fn slot(&self, value: Value) -> usize {
        match value {
            Value::OnEntry(var) => var,
            Value::Written(at) => self.accesses.variables.len() + at,
            Value::Joined(at) => self.accesses.variables.len() + self.accesses.all.len() + at,
        }
    }

    fn name_of(&self, value: Value) -> Option<SsaId> {
        self.names[self.slot(value)].flatten()
    }

    fn name_values_in(&mut self, block: BlockId) {
        let (phis, values) = (self.phis, self.values);
        values[self.accesses.of_block[block].clone()].iter().for_each(|&value| self.name(value));
        for position in 0..self.function.cfg[block].succs().len() {
            let edge = self.function.cfg[self.function.cfg[block].succs()[position]].clone();
            for &at in &phis.of_block[edge.dest()] {
                let arg = phis.all[at].args[edge.pred_index()];
                self.name(arg);
                if edge.kind == EdgeKind::Abnormal {
                    for name in [arg, Value::Joined(at)].map(|value| self.name_of(value)).into_iter().flatten() {
                        self.trees[name].abnormal = true;
                        self.trees[name].origin.rule = rules::SSA_ABNORMAL;
                    }
                }
            }
        }
    }

    /// Gives a value the next version, unless it has one.
    fn name(&mut self, value: Value) {
        let slot = self.slot(value);
        if self.names[slot].is_some() {
            return;
        }
        let (var, made_at): (VarId, _) = match value {
            Value::OnEntry(var) => (var, None),
            Value::Written(at) => {
                (self.accesses.all[at].var, Some(self.function[self.accesses.all[at].stmt].origin.span))
            }
            Value::Joined(at) => (self.phis.all[at].var, None),
        };
        let name = self.accesses.variables[var].decl.map(|decl| {
            let origin = Origin::new(made_at.unwrap_or(self.trees[decl].origin.span), self.rule_for(decl, value));
            let name = self.function.new_ssa_name(self.trees, self.trees[decl].ty, None, origin);
            (self.trees[name].var, self.trees[name].default_def) = (Some(decl), matches!(value, Value::OnEntry(_)));
            name
        });
        if name.is_none() {
            self.function.skip_ssa_version();
        }
        self.names[slot] = Some(name);
    }

    fn rule_for(&self, var: DeclId, value: Value) -> Rule {
        match value {
            Value::OnEntry(_) if self.trees[var].kind == DeclKind::Parameter => rules::SSA_ARGUMENT,
            Value::OnEntry(_) => rules::SSA_UNINITIALIZED,
            Value::Joined(_) => rules::SSA_JOINED,
            Value::Written(_) if self.trees[var].artificial => rules::SSA_TEMPORARY,
            Value::Written(_) => rules::SSA_VERSION,
        }
    }

    fn add_phi(&mut self, at: usize) {
        let phi = &self.phis.all[at];
        let mut mention = |&value: &Value| {
            let name = self.name_of(value)?;
            Some(self.trees.at(self.trees[name].origin).ssa(name))
        };
        let Some(result) = mention(&Value::Joined(at)) else { return };
        let args = phi.args.iter().filter_map(mention).collect();
        let stmt = Stmt::unlocated(StmtKind::Phi { result, args }, self.trees[result].origin.by(rules::SSA_PHI));
        let stmt = self.function.add(stmt);
        self.function.cfg[phi.block].phis.push(stmt);
    }

    /// `seen` is room for the name that the current statement reads for each variable.
    fn rewrite_block(&mut self, block: BlockId, seen: &mut [Option<SsaId>]) {
        let accesses = self.accesses;
        let mut positions = accesses.of_block[block].clone().peekable();
        let mut next = self.function.block_stmts(block).next();
        let mut written = Vec::new();
        while let Some(stmt) = next {
            next = self.function.next(stmt);
            let mut renamed = false;
            written.clear();
            while let Some(at) = positions.next_if(|&at| accesses.all[at].stmt == stmt) {
                let (access, name) = (accesses.all[at], self.name_of(self.values[at]));
                if access.writes {
                    written.extend(name);
                } else {
                    seen[access.var] = name;
                }
                renamed |= name.is_some();
            }
            self.rewrite(stmt, seen, &written);
            if renamed {
                self.function.note_rewritten(stmt, rules::SSA_RENAMED);
            } else if operand::touches_volatile(self.trees, &self.function[stmt].kind) {
                self.function.note_rewritten(stmt, gimple::rules::VOLATILE_MARK);
            }
        }
    }

    /// `written` has a name for each output that is a register variable.
    fn rewrite(&mut self, stmt: StmtId, seen: &[Option<SsaId>], written: &[SsaId]) {
        let (trees, ids) = (&mut *self.trees, &self.accesses.ids);
        let mut replace = |trees: &mut Trees, tree: TreeId| {
            let Some(var) = operand::as_variable(trees, tree) else { return tree };
            match (operand::in_memory(trees, var), ids.get(&var).and_then(|&id| seen[id])) {
                (Some(why), _) => trees.with_origin(tree, trees[tree].origin.by(why.rule())),
                (None, name) => name.map_or(tree, |name| mention_of(trees, name, tree)),
            }
        };
        let kind = &mut self.function[stmt].kind;
        kind.for_each_input_mut(|input| *input = operand::map_names(trees, *input, &mut replace));
        let mut written = written.iter().peekable();
        for lhs in kind.outputs_mut() {
            *lhs = match written.next_if(|&&name| trees[name].var == trees.as_decl(*lhs)) {
                Some(&name) => mention_of(trees, name, *lhs),
                None => operand::map_names(trees, *lhs, &mut replace),
            };
        }
    }
}

/// `name`, at the place in the source where `variable` was mentioned.
fn mention_of(trees: &mut Trees, name: SsaId, variable: TreeId) -> TreeId {
    let (origin, ty) = (trees[variable].origin.by(trees[name].origin.rule), trees.ty(variable));
    trees.at(origin).node(Kind::Ssa(name), ty)
}
