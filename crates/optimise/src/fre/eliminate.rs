//! Lets the first name with each value stand for the later ones that it dominates.

use base::{Map, Rule, Set};
use gimple::{BlockId, StmtId, facts};
use tree::{Kind, SsaId, TreeId};

use super::{Found, Round};
use crate::body::Body;
use crate::place::Place;
use crate::simplify::Lookup;
use crate::{known, rules};

/// Says whether a clean-up would find something to do.
pub(super) fn run(body: &mut Body, order: &[BlockId], found: &Found, round: &Round) -> bool {
    let mut pass = Elimination {
        body,
        found,
        round,
        holders: Map::default(),
        replacements: Map::default(),
        needless: Vec::new(),
        rewritten: Set::default(),
    };
    let mut is_worth_cleaning = false;
    for &block in order {
        for stmt in pass.body.phis(block).into_iter().chain(pass.body.stmts(block)) {
            pass.statement(stmt, block);
            is_worth_cleaning |= pass.body.function.is_placed(stmt) && pass.body.is_settled(stmt);
        }
        pass.body.substitute_on_edges_from(block, &|name| pass.replacements.get(&name).copied());
    }
    let needless = pass.needless;
    is_worth_cleaning |= !needless.is_empty();
    for (stmt, why) in needless.into_iter().rev() {
        if body.result(stmt).is_none_or(|name| body.function.uses(name).all(|used| used.stmt == stmt)) {
            body.function.discard(stmt, why);
        }
    }
    is_worth_cleaning
}

struct Elimination<'a, 'b> {
    body: &'a mut Body<'b>,
    found: &'a Found,
    round: &'a Round,
    /// For each value number, the names that have it and stay.
    holders: Map<SsaId, Vec<(BlockId, TreeId)>>,
    replacements: Map<SsaId, TreeId>,
    needless: Vec<(StmtId, Rule)>,
    /// The names that are computed in a new way, which their uses may profit from.
    rewritten: Set<SsaId>,
}

impl Elimination<'_, '_> {
    /// A constant, or a name that is set by now, with this value.
    fn holder(&self, value: TreeId, block: BlockId) -> Option<TreeId> {
        let Some((number, definition)) = self.body.trees.as_ssa(value).zip(self.body.definition(value)) else {
            return Some(value);
        };
        let dominators = self.body.function.cfg.dominators();
        let home = self.body.block_of(definition);
        if !self.round.passed.contains(&home) {
            // It is from before the region.
            return dominators.dominates(home, block).then_some(value);
        }
        let mut holders = self.holders.get(&number)?.iter().rev();
        holders.find(|&&(home, _)| dominators.dominates(home, block)).map(|&(_, name)| name)
    }

    fn statement(&mut self, stmt: StmtId, block: BlockId) {
        if self.round.needless_stores.contains(&stmt) {
            return self.needless.push((stmt, rules::STORE_NEEDLESS));
        }
        if let Some(&outcome) = self.round.outcomes.get(&stmt) {
            let why = if self.round.repeated_tests.contains(&stmt) {
                self.body.because(stmt, known::DECIDED_BEFORE, []);
                self.body.because(stmt, rules::outcome_known(outcome), [])
            } else {
                self.body.note_outcome(stmt, outcome, &|name| self.replacements.get(&name).copied())
            };
            return self.body.settle_condition(stmt, outcome, why);
        }
        if let Some(name) = self.body.result(stmt)
            && let Some(&value) = self.found.values.get(name)
        {
            let holder = self
                .holder(value, block)
                .filter(|&holder| self.body.function.may_replace(self.body.trees, name, holder));
            if let Some(holder) = holder {
                self.replacements.insert(name, holder);
                let why = self.reason(stmt, name, holder);
                return self.needless.push((stmt, why));
            }
            // A name that nothing uses is left to die.
            if let Some(number) = self.body.trees.as_ssa(value).filter(|_| self.body.function.use_count(name) > 0) {
                let own = self.body.name_tree(name);
                self.holders.entry(number).or_default().push((block, own));
            }
        }
        if let Some(&converted) = self.round.cheaper.get(&stmt)
            && let Kind::Unary(op, value) = self.body.trees.kind(converted)
            && let Some(holder) = self.holder(value, block)
        {
            let converted = self.body.trees.with_kind(converted, Kind::Unary(op, holder));
            self.body.set_right_side(stmt, converted, self.body.trees.origin_of(converted).rule);
            self.rewritten.extend(self.body.result(stmt));
            self.body.fold(stmt, Lookup::ALL_DEFINITIONS);
        } else if !self.body.function[stmt].is_phi()
            && (self.body.substitute_in(stmt, &|name| self.replacements.get(&name).copied())
                || self.body.function.names_read_by(stmt).any(|name| self.rewritten.contains(&name)))
        {
            self.body.fold(stmt, Lookup::ALL_DEFINITIONS);
        }
    }

    /// Why `holder` can stand for `name`, which `stmt` defines.
    fn reason(&mut self, stmt: StmtId, name: SsaId, holder: TreeId) -> Rule {
        let rhs = self.body.assignment(stmt).map(|(_, rhs)| rhs);
        let facts = facts![name = name, value = holder];
        match rhs {
            Some(rhs) if self.body.function.is_value(self.body.trees, rhs) => {
                self.body.because(stmt, rules::DEFINITION_PROPAGATED, facts)
            }
            Some(_) if self.body.function.is_explained && self.loads_again(stmt, holder) => {
                self.body.because(stmt, rules::LOAD_KNOWN, facts![name = name, earlier = holder])
            }
            Some(place) if self.body.function.vuse(stmt).is_some() => {
                self.body.because(stmt, rules::LOAD_KNOWN, facts![place = place, value = holder])
            }
            _ if self.body.trees.as_ssa(holder).is_some() => self.body.because(stmt, rules::COMPUTED_BEFORE, facts),
            _ => self.body.because(stmt, rules::VALUE_IS_CONSTANT, facts),
        }
    }

    /// Whether `stmt` loads from the place that `earlier` was loaded from.
    fn loads_again(&self, stmt: StmtId, earlier: TreeId) -> bool {
        let body = &*self.body;
        let place_read_by = |load| {
            let (_, reference) = body.assignment(load).filter(|_| body.function.vuse(load).is_some())?;
            let place = Place::of(body.trees, reference);
            let number = |name| self.found.values.get(name).and_then(|&it| body.trees.as_ssa(it)).unwrap_or(name);
            let names: Vec<_> = body.function.names_read_by(load).map(number).collect();
            Some((body.trees.as_decl(place.root), place.offset, place.size, names))
        };
        let own = place_read_by(stmt);
        own.is_some() && own == body.definition(earlier).and_then(place_read_by)
    }
}
