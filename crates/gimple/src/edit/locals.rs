//! Dropping the variables that no statement needs any more.

use base::{Set, SparseIdSet};
use tree::{DeclId, Kind, TreeId, Trees};

use crate::operand::{for_each_name, is_clobber};
use crate::{Function, StmtId, StmtKind, rules};

impl Function {
    /// Forgets each local variable that only clobbers mention, and removes those. Says whether there was one.
    pub fn remove_unused_locals(&mut self, trees: &Trees) -> bool {
        let mut used = SparseIdSet::default();
        // The bound of a variable-length array stays a variable, for the debugger's sake, while any version of it does.
        let bounds: Set<_> = trees.max_indices.values().filter_map(|&bound| trees.as_decl(bound)).collect();
        let mut clobbers = Vec::new();
        for stmt in self.all_stmts() {
            if let Some(var) = self.clobbered_variable(trees, stmt) {
                clobbers.push((stmt, var));
                continue;
            }
            let kind = &self[stmt];
            kind.outputs().iter().for_each(|&output| self.note_variables(trees, output, &bounds, &mut used));
            kind.for_each_input(|&input| self.note_variables(trees, input, &bounds, &mut used));
        }
        for (stmt, var) in clobbers {
            if !used.contains(&var) {
                self.discard(stmt, rules::VARIABLE_UNUSED);
            }
        }
        let before = self.locals.len();
        self.locals.retain(|var| used.contains(var));
        self.locals.len() < before
    }

    fn clobbered_variable(&self, trees: &Trees, stmt: StmtId) -> Option<DeclId> {
        let StmtKind::Assign { lhs, rhs } = self[stmt] else { return None };
        trees.as_decl(lhs).filter(|_| is_clobber(trees, rhs))
    }

    /// The initialiser of a `static` variable keeps alive what it mentions.
    fn note_variables(&self, trees: &Trees, operand: TreeId, bounds: &Set<DeclId>, used: &mut SparseIdSet<DeclId>) {
        let mut pending = Vec::new();
        let mut next = Some(operand);
        while let Some(tree) = next {
            for_each_name(trees, tree, &mut |name| {
                let var = match trees.kind(name) {
                    Kind::Ssa(name) => self[name].var.filter(|var| !self[name].anonymous || bounds.contains(var)),
                    _ => trees.as_decl(name),
                };
                if let Some(var) = var.filter(|&var| used.insert(var)) {
                    let is_own_static = trees[var].is_global() && trees[var].owner.is_some();
                    pending.extend(trees[var].initial.filter(|_| is_own_static));
                }
            });
            next = pending.pop();
        }
    }
}
