//! The second half of a propagation: puts what has been found in place of the names, and simplifies what that changes.

use std::collections::{BTreeMap, BTreeSet};

use base::{IdSet, Rule};
use gimple::operand::is_invariant;
use gimple::{BlockId, Fact, StmtId, StmtKind, facts};
use tree::{SsaId, TreeId};

use crate::body::Body;
use crate::rules;
use crate::simplify::Lookup;

/// A constant or another name that a name is known to equal.
pub(crate) type Values<'a> = &'a dyn Fn(SsaId) -> Option<TreeId>;

impl Body<'_> {
    /// Replaces `names`, which are all that have `values`, and removes their definitions. The conditions in `outcomes` are settled.
    pub fn substitute(
        &mut self,
        names: impl Iterator<Item = SsaId>,
        values: Values,
        outcomes: &BTreeMap<StmtId, bool>,
    ) {
        let mut affected = IdSet::default();
        for block in
            names.flat_map(|name| self.blocks_that_mention(name)).chain(outcomes.keys().map(|&it| self.block_of(it)))
        {
            affected.insert(block);
        }
        let mut replaced = Vec::new();
        for block in self.reverse_postorder().into_iter().filter(|&block| affected.contains(block)) {
            for stmt in self.phis(block).into_iter().chain(self.stmts(block)) {
                let is_replaced = |&name: &SsaId| self.replacement(name, values).is_some();
                if let Some(name) = self.result(stmt).filter(is_replaced).filter(|_| !self.has_side_effects(stmt)) {
                    self.note_definition_replaced(stmt, values);
                    replaced.push(name);
                } else if let Some(&outcome) = outcomes.get(&stmt) {
                    let why = self.note_outcome(stmt, outcome, values);
                    self.settle_condition(stmt, outcome, why);
                } else if !self.function[stmt].is_phi() && self.substitute_in(stmt, values) {
                    self.fold(stmt, Lookup::UNSHARED_DEFINITIONS);
                }
            }
            self.substitute_on_edges_from(block, values);
        }
        self.remove_unused_definitions(replaced, rules::DEFINITION_PROPAGATED);
    }

    /// A PHI's argument counts for the block that it comes from.
    fn blocks_that_mention(&self, name: SsaId) -> impl Iterator<Item = BlockId> {
        let home = self.function.definition(name).map(|definition| self.block_of(definition));
        self.function.uses(name).map(|used| self.place_of(used)).chain(home)
    }

    fn replacement(&self, name: SsaId, values: Values) -> Option<TreeId> {
        let is_other = |&value: &TreeId| self.trees.as_ssa(value) != Some(name);
        values(name).filter(is_other).filter(|&value| self.function.may_replace(self.trees, name, value))
    }

    /// Notes that `value` has taken the place of `name` in `stmt`.
    pub fn note_replaced(&mut self, stmt: StmtId, name: SsaId, value: TreeId) {
        let rule = if is_invariant(self.trees, value) { rules::CONSTANT_PROPAGATED } else { rules::COPY_PROPAGATED };
        let why = self.because(stmt, rule, facts![name = name, value = value]);
        self.function.note_rewritten(stmt, why);
    }

    /// The names that `stmt` reads and that have a value, each with that.
    fn known_operands(&self, stmt: StmtId, values: Values) -> Vec<(SsaId, TreeId)> {
        self.function.names_read_by(stmt).filter_map(|name| Some((name, self.replacement(name, values)?))).collect()
    }

    /// Notes the value for which the result of `stmt` gives way, and what that has come of.
    pub fn note_definition_replaced(&mut self, stmt: StmtId, values: Values) {
        let Some(name) = self.result(stmt).filter(|_| self.function.is_explained) else { return };
        let Some(value) = values(name) else { return };
        let rule = rules::DEFINITION_PROPAGATED;
        if self.function[stmt].is_phi() {
            self.because(stmt, rule, facts![joined = name, value = value]);
            return;
        }
        let mut facts = Vec::from(facts![name = name, value = value]);
        facts.extend(self.operand_facts(stmt, values));
        self.because(stmt, rule, facts);
    }

    /// Notes the values that give a condition its `outcome`, and returns the rule for that.
    pub fn note_outcome(&mut self, stmt: StmtId, outcome: bool, values: Values) -> Rule {
        self.because(stmt, rules::outcome_known(outcome), self.operand_facts(stmt, values))
    }

    fn operand_facts(&self, stmt: StmtId, values: Values) -> Vec<(&'static str, Fact)> {
        let mut known = self.known_operands(stmt, values);
        known.dedup_by_key(|&mut (name, _)| name);
        match known[..] {
            [(first, a)] => facts![first = first, a = a].into(),
            [(first, a), (second, b)] => facts![first = first, a = a, second = second, b = b].into(),
            _ => Vec::new(),
        }
    }

    /// Replaces the names that a statement reads, and says whether there was one. It is no PHI.
    pub fn substitute_in(&mut self, stmt: StmtId, values: Values) -> bool {
        let found = self.known_operands(stmt, values);
        let Some(&(_, first)) = found.first() else { return false };
        if matches!(self.function[stmt], StmtKind::ComputedGoto(_)) && self.trees.as_ssa(first).is_none() {
            return self.jump_directly(stmt, first);
        }
        let value_of = |name| found.iter().find(|&&(known, _)| known == name).map(|&(_, value)| value);
        self.function.replace_reads(self.trees, stmt, value_of);
        for (name, value) in found {
            self.note_replaced(stmt, name, value);
        }
        true
    }

    /// Turns `goto *&&label` into an ordinary edge.
    fn jump_directly(&mut self, stmt: StmtId, address: TreeId) -> bool {
        let tree::Kind::AddressOf(label) = self.trees.kind(address) else { return false };
        let dest = self.trees.as_decl(label).and_then(|label| self.function.block_at(label));
        if let Some(edge) = dest.and_then(|dest| self.function.cfg.edge_between(self.block_of(stmt), dest)) {
            self.function.take_branch(edge, rules::CONSTANT_PROPAGATED);
        }
        false
    }

    /// Replaces what the PHIs of a block's successors take from it.
    pub fn substitute_on_edges_from(&mut self, block: BlockId, values: Values) {
        for edge in self.edges_from(block) {
            if !self.function.cfg[edge].is_ordinary() {
                continue;
            }
            for phi in self.phis(self.function.cfg[edge].dest()) {
                let argument = self.trees.as_ssa(self.function.phi_argument(phi, edge));
                if let Some(name) = argument
                    && let Some(value) = self.replacement(name, values)
                {
                    self.function.set_phi_argument(self.trees, phi, edge, value);
                    self.note_replaced(phi, name, value);
                }
            }
        }
    }

    /// Removes the definitions of `names`, which have been replaced everywhere but in one another.
    pub fn remove_unused_definitions_alone(&mut self, names: Vec<SsaId>, why: Rule) {
        let going: base::Set<_> = names.iter().filter_map(|&name| self.function.definition(name)).collect();
        let mut staying = Vec::new();
        for &name in &names {
            if self.function.uses(name).any(|used| !going.contains(&used.stmt)) {
                staying.push(name);
            }
        }
        let mut kept = base::Set::default();
        while let Some(name) = staying.pop() {
            if let Some(stmt) =
                self.function.definition(name).filter(|&stmt| going.contains(&stmt) && kept.insert(stmt))
            {
                staying.extend(self.function.names_read_by(stmt));
            }
        }
        for name in names.into_iter().rev() {
            if let Some(stmt) = self.function.definition(name).filter(|stmt| !kept.contains(stmt)) {
                self.function.discard(stmt, why);
            }
        }
    }

    /// Removes the definition of each of `names` that nothing uses, and then those that only they used.
    pub fn remove_unused_definitions(&mut self, names: Vec<SsaId>, why: Rule) {
        let asked: base::Set<_> = names.iter().copied().collect();
        // The lowest version first. The order decides which versions later names get.
        let mut pending: BTreeSet<_> = names.into_iter().map(|name| (self.function[name].version, name)).collect();
        while let Some((_, name)) = pending.pop_first() {
            let Some(stmt) = self.function.definition(name) else { continue };
            let is_used = self.function.uses(name).any(|used| used.stmt != stmt);
            if is_used || self.has_side_effects(stmt) {
                continue;
            }
            pending.extend(self.function.names_read_by(stmt).map(|read| (self.function[read].version, read)));
            self.function.discard(stmt, if asked.contains(&name) { why } else { rules::RESULT_UNUSED });
        }
    }
}
