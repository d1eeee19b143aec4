//! A loop's induction variables: the names that are `base` in its first round, and `step` more in each of the others.

use gimple::StmtId;
use tree::{BinaryOp, Kind, SsaId, TreeId, Trees, UnaryOp};

use super::Study;

/// How many definitions are followed from a subscript to its counter.
const MOST_STEPS: usize = 64;

/// The object that an address lies in.
#[derive(Clone, Copy)]
pub(super) enum Object {
    /// It is no address.
    None,
    /// A variable, or what a name points to.
    One(TreeId),
    Several,
}

/// `base + step * round`
#[derive(Clone, Copy)]
pub(super) struct Progression {
    pub base: TreeId,
    pub step: TreeId,
    pub object: Object,
}

#[derive(Clone, Copy)]
pub(super) struct Variable {
    pub progression: Progression,
    pub no_overflow: bool,
    /// For the PHI of one of the loop's own counters, and for its next value: the other of the two.
    pub partner: Option<SsaId>,
    /// It is such a counter, and an address is computed from it.
    pub is_subscript: bool,
    /// The group of the use that needs its very value.
    pub value_use: Option<usize>,
}

impl Study<'_, '_> {
    /// Says whether the loop has a counter at all.
    pub(super) fn find_variables(&mut self) -> bool {
        let phis = self.body.phis(self.nest.header(self.id));
        phis.iter().for_each(|&phi| self.note_variable(phi));
        self.variables.retain(|_, variable| !self.body.trees.is_int(variable.progression.step, 0));
        if self.variables.is_empty() {
            return false;
        }
        for &block in self.nest.clone().blocks(self.id) {
            for stmt in self.body.stmts(block) {
                if self.body.assignment(stmt).is_some() {
                    self.note_variable(stmt);
                }
            }
        }
        phis.iter().for_each(|&phi| self.pair_with_next_value(phi).unwrap_or_default());
        true
    }

    fn note_variable(&mut self, definition: StmtId) {
        let Some((name, value)) = self.body.result(definition).zip(self.body.function[definition].lhs()) else {
            return;
        };
        let Some(value) = self.out_of_inner_loops(value, definition) else { return };
        let Some(affine) = self.evolutions.affine(self.body, value, self.id) else { return };
        let base = self.body.expanded_up_to(affine.base, affine.step);
        let is_pinned = |kind| matches!(kind, Kind::Ssa(name) if self.body.function[name].abnormal);
        if !self.body.trees.contains(base, is_pinned) {
            let progression = self.progression(base, affine.step);
            let no_overflow = affine.no_overflow;
            let variable = Variable { progression, no_overflow, partner: None, is_subscript: false, value_use: None };
            self.variables.insert(name, variable);
        }
    }

    /// `value` in terms of names from outside the inner loops around its definition, if it does not change in those.
    fn out_of_inner_loops(&mut self, mut value: TreeId, definition: StmtId) -> Option<TreeId> {
        let nest = self.nest.clone();
        for inner in nest.around(nest.of(self.body.block_of(definition))).take_while(|&it| it != self.id) {
            value = self.evolutions.chain(self.body, value, inner).filter(|chain| chain.is_fixed())?.first();
        }
        Some(value)
    }

    pub(super) fn progression(&mut self, base: TreeId, step: TreeId) -> Progression {
        let base = self.algebra().canonical(base);
        Progression { base, step, object: object_in(self.body.trees, base) }
    }

    fn pair_with_next_value(&mut self, phi: StmtId) -> Option<()> {
        let name = self.body.result(phi).filter(|name| self.variables.contains_key(name))?;
        let next = self.body.trees.as_ssa(self.body.function.phi_argument(phi, self.nest.back(self.id)?))?;
        let increment = self.body.function.definition(next).filter(|&it| self.body.assignment(it).is_some())?;
        if self.nest.of(self.body.block_of(increment)) == self.id {
            self.variables.get_mut(&next)?.partner = Some(name);
            self.variables.get_mut(&name)?.partner = Some(next);
        }
        Some(())
    }

    /// How `value` goes through the rounds, if it changes at all and by a fixed step.
    pub(super) fn moving(&self, value: TreeId) -> Option<Progression> {
        let progression = self.variables.get(&self.body.trees.as_ssa(value)?)?.progression;
        (!self.body.trees.is_int(progression.step, 0)).then_some(progression)
    }

    /// What `value` is in the first round, if it is an induction variable or the same in all rounds.
    pub(super) fn start_of(&self, value: TreeId) -> Option<TreeId> {
        if self.body.definition(value).is_none_or(|definition| !self.contains(definition)) {
            return Some(value);
        }
        Some(self.variables.get(&self.body.trees.as_ssa(value)?)?.progression.base)
    }

    /// Whether the folds alone show that `first` starts one step before `second`.
    fn is_step_behind(&mut self, first: SsaId, second: SsaId) -> bool {
        let Progression { base, step, .. } = self.variables[&first].progression;
        let ahead = self.variables[&second].progression.base;
        let build = &mut self.algebra().build;
        let ty = build.ty(base);
        build.types.is_integer(ty) && {
            let next = build.binary_in(BinaryOp::Plus, ty, base, step);
            build.same(next, ahead)
        }
    }

    /// Notes which of the loop's own counters `subscript` is computed from.
    pub(super) fn note_subscript(&mut self, subscript: TreeId) {
        let mut pending = vec![subscript];
        for _ in 0..MOST_STEPS {
            let Some(value) = pending.pop() else { return };
            let Some(name) = self.body.trees.as_ssa(value).filter(|_| self.moving(value).is_some()) else { continue };
            let variable = self.variables[&name];
            if let Some(partner) = variable.partner {
                let is_paired = self.is_step_behind(name, partner) || self.is_step_behind(partner, name);
                for name in [name].into_iter().chain(is_paired.then_some(partner)) {
                    self.variables.entry(name).and_modify(|it| it.is_subscript |= variable.no_overflow);
                }
                return;
            }
            match self.body.defined_as(value).map(|rhs| (rhs, self.body.trees.kind(rhs))) {
                Some((_, Kind::Binary(op, a, b))) if op != BinaryOp::ShiftLeft => pending.extend([b, a]),
                Some((_, Kind::Unary(UnaryOp::Convert, from)) | (from, Kind::Ssa(_))) => pending.push(from),
                _ => {}
            }
        }
    }
}

fn object_in(trees: &Trees, address: TreeId) -> Object {
    let mut found = Object::None;
    let mut pending = vec![address];
    while let Some(tree) = pending.pop() {
        match trees.kind(tree) {
            Kind::AddressOf(object) if matches!(trees.kind(object), Kind::Decl(_) | Kind::String(_)) => {}
            Kind::Ssa(_) if trees.types.is_pointer(trees.ty(tree)) => {}
            kind => {
                trees.for_each_operand(kind, |operand| pending.push(operand));
                continue;
            }
        }
        found = match found {
            Object::One(other) if !trees.same(other, tree) => return Object::Several,
            _ => Object::One(tree),
        };
    }
    found
}
