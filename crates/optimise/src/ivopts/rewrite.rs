//! Makes the chosen counters, computes each use from its own, and removes what nothing needs any more.

use base::{Map, Rule, Set};
use gimple::{Cursor, StmtId, StmtKind, Update, facts};
use tree::{BinaryOp, Decl, DeclKind, Kind, SsaId, TreeId};

use super::address::Role;
use super::candidates::{Candidate, Increment};
use super::choice::Choice;
use super::exit_test::ExitTest;
use super::linear::Linear;
use super::offers::Market;
use super::uses::{Purpose, Use};
use super::variables::Object;
use super::{Study, rules};
use crate::body::Body;
use crate::materialise::Code;

/// The two names of a counter.
#[derive(Clone, Copy)]
struct Counter {
    before: SsaId,
    after: SsaId,
}

impl Study<'_, '_> {
    /// Returns the names that the loop no longer needs.
    pub(super) fn rewrite(&mut self, candidates: &[Candidate], market: &Market, choice: &Choice) -> Vec<SsaId> {
        let mut by_group = choice.by_group.clone();
        let mut counters = Map::default();
        let mut kept = Set::default();
        for chosen in choice.counters() {
            let Increment::Existing { before, after, .. } = candidates[chosen].increment else {
                counters.insert(chosen, self.make_counter(&candidates[chosen]));
                continue;
            };
            // Its next value may come by way of names that are about to go, so that is one more use.
            let next = self.body.name_tree(after);
            self.need_value(next);
            by_group.resize(self.groups.len(), chosen);
            self.variables[&after].value_use.into_iter().for_each(|group| by_group[group] = chosen);
            counters.insert(chosen, Counter { before, after });
            kept.extend([before, after]);
        }
        for (group, chosen) in by_group.into_iter().enumerate() {
            let candidate = &candidates[chosen];
            let test = market.offers.get(group).and_then(|offers| offers.get(&chosen)?.test);
            for used in self.groups[group].uses.clone() {
                let Counter { before, after } = counters[&chosen];
                if self.groups[group].purpose == Purpose::Address {
                    self.step_before_last_load(used.stmt, candidate, after);
                }
                let is_incremented = self.is_incremented_at(candidate.increment, used.stmt);
                let counter = self.body.name_tree(if is_incremented { after } else { before });
                let is_kept_phi = self.body.function[used.stmt].is_phi()
                    && self.body.result(used.stmt).is_some_and(|name| kept.contains(&name));
                match (self.groups[group].purpose, test) {
                    (Purpose::Value, _) if is_kept_phi || self.is_plain_increment(used.stmt, candidate) => {}
                    (Purpose::Value, _) => self.rewrite_value(&used, candidate, counter),
                    (Purpose::Address, _) => self.rewrite_address(&used, candidate, counter),
                    (Purpose::Comparison, Some(test)) => self.replace_test(used.stmt, test, counter),
                    (Purpose::Comparison, None) => self.rewrite_compared(&used, candidate, counter),
                }
            }
        }
        let trees = &*self.body.trees;
        let moving = self.variables.iter().filter(|(_, it)| !trees.is_int(it.progression.step, 0));
        moving.filter(|(name, it)| it.value_use.is_none() && !kept.contains(name)).map(|(&name, _)| name).collect()
    }

    fn make_counter(&mut self, candidate: &Candidate) -> Counter {
        let (base, step) = (candidate.progression.base, candidate.progression.step);
        let ty = self.body.trees.ty(base);
        let origin = self.origin.by(rules::COUNTER_MADE);
        let decl = Decl::new(DeclKind::Variable, candidate.name.clone(), ty, origin);
        let var = self.body.trees.declare(Decl {
            artificial: true,
            used: true,
            owner: Some(self.body.function.decl),
            ..decl
        });
        self.body.function.locals.push(var);
        let new_name = |body: &mut Body| body.function.new_version_of(body.trees, var, origin);
        let counter = Counter { before: new_name(self.body), after: new_name(self.body) };
        let [before, after] = [counter.before, counter.after].map(|name| self.body.name_tree(name));

        let mut setup = Code::new(self.origin.by(rules::COUNTER_STARTED));
        let (op, amount) = match self.body.trees.int(step).map(ctypes::Int::as_signed) {
            Some(down @ ..0) => (BinaryOp::Minus, self.body.trees.at(origin).int_constant(ty, -down)),
            _ => (BinaryOp::Plus, self.body.materialise(step, &mut setup)),
        };
        let mut stepping = Code::new(self.origin.by(rules::COUNTER_STEPPED));
        let next = self.body.trees.at(stepping.origin).plain_binary(op, ty, before, amount);
        self.body.emit(after, next, &mut stepping);
        match candidate.increment {
            Increment::BeforeTest(block) if let Some(test) = self.body.function.last_in(block) => {
                self.body.place_before(test, stepping);
            }
            _ => self.append(self.latch, stepping),
        }

        let start = self.computed_as(base, &mut setup, new_name);
        self.append(self.preheader, setup);
        let header = self.nest.header(self.id);
        let phi = self.body.function.add_phi(self.body.trees, header, before, origin);
        for edge in self.body.function.cfg[header].preds().to_vec() {
            let value = if Some(edge) == self.nest.back(self.id) { after } else { start };
            self.body.function.set_phi_argument(self.body.trees, phi, edge, value);
        }
        self.body.because(
            phi,
            rules::COUNTER_MADE,
            facts![name = counter.before, start = base, step = amount, sign = op.symbol()],
        );
        counter
    }

    /// A step between a load and the loop's test would keep the two from becoming one instruction.
    fn step_before_last_load(&mut self, stmt: StmtId, candidate: &Candidate, after: SsaId) {
        let Increment::BeforeTest(block) = candidate.increment else { return };
        let function = &*self.body.function;
        let Some(step) = function.definition(after).filter(|&step| function.next(step) == function.last_in(block))
        else {
            return;
        };
        if function.previous(step) == Some(stmt) && self.body.result(stmt).is_some() {
            self.body.cursor(stmt).insert_before(self.body.function, &[step], Update::Same);
            self.load_after_step = Some(stmt);
        }
    }

    /// A value for `tree`. If it takes an operation, the result has a name from `new_name`.
    fn computed_as(&mut self, tree: TreeId, code: &mut Code, new_name: impl Fn(&mut Body) -> SsaId) -> TreeId {
        let bare = passes::simplify::strip_useless_conversions(self.body.trees, tree);
        if self.body.function.is_value(self.body.trees, bare) {
            return self.body.materialise(bare, code);
        }
        let name = new_name(self.body);
        let lhs = self.body.name_tree(name);
        let rhs = self.body.materialise_operands(tree, code);
        self.body.emit(lhs, rhs, code);
        lhs
    }

    fn append(&mut self, block: gimple::BlockId, code: Code) {
        Cursor::last_of_block(self.body.function, block).insert_after(self.body.function, &code.stmts, Update::Same);
    }

    /// Whether `stmt` gives the candidate its next value, and straight from its last.
    fn is_plain_increment(&self, stmt: StmtId, candidate: &Candidate) -> bool {
        let Increment::Existing { before, stmt: own, .. } = candidate.increment else { return false };
        let Some(Kind::Binary(BinaryOp::Plus | BinaryOp::Minus | BinaryOp::PointerPlus, first, second)) =
            self.body.assignment(own).map(|(_, rhs)| self.body.trees.kind(rhs))
        else {
            return false;
        };
        let is_fixed = |value| self.moving(value).is_none() && self.start_of(value).is_some();
        let adds = |(last, step)| self.body.trees.as_ssa(last) == Some(before) && is_fixed(step);
        own == stmt && (adds((first, second)) || adds((second, first)))
    }

    /// The use as its invariant part and a multiple of the counter.
    fn in_terms_of(&mut self, used: &Use, candidate: &Candidate, counter: TreeId) -> (Linear, Linear) {
        let formula = self.formula(used, candidate).expect("the use has been priced for this counter");
        let mut algebra = self.algebra();
        let counter = algebra.build.convert(formula.invariant.ty, counter);
        let multiple = algebra.linear(counter, formula.invariant.ty).times(&algebra.build, formula.ratio);
        (formula.invariant, multiple)
    }

    fn explain(&mut self, stmt: StmtId, rule: Rule, used: &Use, counter: TreeId) -> Rule {
        self.body.because(stmt, rule, facts![old = used.operand, counter = counter])
    }

    fn rewrite_value(&mut self, used: &Use, candidate: &Candidate, counter: TreeId) {
        let mut code = Code::new(self.body.origin(used.stmt, rules::VALUE_FROM_COUNTER));
        let (mut invariant, multiple) = self.in_terms_of(used, candidate, counter);
        // The constant comes last, so that uses which differ only in that can share the rest.
        let offset = std::mem::take(&mut invariant.offset);
        let [fixed, moving] = [&invariant, &multiple].map(|part| {
            let tree = self.algebra().tree(part);
            self.body.materialise(tree, &mut code)
        });
        let mut algebra = self.algebra();
        let offset = algebra.build.int_constant(invariant.ty, offset);
        let [fixed, moving] = [fixed, moving].map(|part| algebra.build.convert(invariant.ty, part));
        let sum = algebra.sum(fixed, moving, 1);
        let sum = algebra.sum(sum, offset, 1);
        let sum = algebra.build.convert(algebra.build.ty(used.progression.base), sum);
        let mut rhs = self.body.materialise_operands(sum, &mut code);
        let Some((_, old)) = self.body.assignment(used.stmt) else {
            let lhs = self.body.function[used.stmt].lhs().expect("a PHI has a result");
            let block = self.body.block_of(used.stmt);
            self.body.function.remove(used.stmt, rules::COUNTER_UNUSED);
            let new = self.body.emit(lhs, rhs, &mut code);
            self.explain(new, code.origin.rule, used, counter);
            self.body.function.lineage.note_successor(new, used.stmt);
            return Cursor::after_labels(self.body.function, block).insert_before(
                self.body.function,
                &code.stmts,
                Update::Same,
            );
        };
        // GCC makes no room in a statement for a second operand.
        let is_binary = |tree| matches!(self.body.trees.kind(tree), Kind::Binary(..));
        if is_binary(rhs) && !is_binary(old) {
            rhs = self.body.materialise(rhs, &mut code);
        }
        self.body.place_before(used.stmt, code);
        let why = self.explain(used.stmt, rules::VALUE_FROM_COUNTER, used, counter);
        self.body.set_right_side(used.stmt, rhs, why);
    }

    fn rewrite_address(&mut self, used: &Use, candidate: &Candidate, counter: TreeId) {
        let mut code = Code::new(self.body.origin(used.stmt, rules::ADDRESS_FROM_COUNTER));
        let (mut sum, multiple) = self.in_terms_of(used, candidate, counter);
        sum.add(self.body.trees, &multiple, 1);
        let role = if matches!(candidate.progression.object, Object::None) { Role::Index } else { Role::Pointer };
        let reference = self.reference_at(used.operand, sum, counter, role, &mut code);
        self.body.place_before(used.stmt, code);
        let why = self.explain(used.stmt, rules::ADDRESS_FROM_COUNTER, used, counter);
        self.body.function.rewrite(self.body.trees, used.stmt, why, |_, kind| {
            if let StmtKind::Assign { lhs, rhs } = kind {
                let side = if *rhs == used.operand { rhs } else { lhs };
                *side = reference;
            }
        });
    }

    fn replace_test(&mut self, stmt: StmtId, test: ExitTest, counter: TreeId) {
        let mut code = Code::new(self.body.origin(stmt, rules::LAST_VALUE_OF_COUNTER));
        let bound = self.body.materialise(test.bound, &mut code);
        self.append(self.preheader, code);
        let why = self.body.because(stmt, rules::EXIT_TEST_REPLACED, facts![counter = counter, last = test.bound]);
        self.body.set_condition(stmt, test.op, counter, bound, why);
    }

    fn rewrite_compared(&mut self, used: &Use, candidate: &Candidate, counter: TreeId) {
        let Some(old) = self.body.trees.as_ssa(used.operand) else { return };
        let mut code = Code::new(self.body.origin(used.stmt, rules::VALUE_FROM_COUNTER));
        let (mut sum, multiple) = self.in_terms_of(used, candidate, counter);
        sum.add(self.body.trees, &multiple, 1);
        let mut algebra = self.algebra();
        let sum = algebra.tree(&sum);
        let sum = algebra.build.convert(algebra.build.ty(used.progression.base), sum);
        let origin = code.origin;
        let name = &self.body.function[old];
        let value = match name.var.filter(|_| !name.anonymous) {
            Some(var) => self.computed_as(sum, &mut code, |body| body.function.new_version_of(body.trees, var, origin)),
            None => self.body.materialise(sum, &mut code),
        };
        if self.body.trees.as_ssa(value) != Some(old) {
            self.body.place_before(used.stmt, code);
            let why = self.explain(used.stmt, rules::VALUE_FROM_COUNTER, used, counter);
            self.body.function.replace_reads(self.body.trees, used.stmt, |read| (read == old).then_some(value));
            self.body.function.note_rewritten(used.stmt, why);
        }
    }
}

/// The highest version goes first, but none before the assignments that read it. That decides later names' versions.
pub(super) fn remove_unused(body: &mut Body, mut names: Vec<SsaId>) {
    names.sort_by_key(|&name| std::cmp::Reverse(body.function[name].version));
    names.dedup();
    let mut waiting: Set<_> = names.iter().copied().collect();
    let mut order = Vec::new();
    for _ in 0..MOST_SWEEPS {
        names.retain(|&name| {
            let readers = body.function.uses(name).filter(|read| read.phi_argument.is_none());
            let must_wait = readers.filter_map(|read| body.result(read.stmt)).any(|it| waiting.contains(&it));
            if !must_wait {
                waiting.remove(&name);
                order.push(name);
            }
            must_wait
        });
    }
    order.append(&mut names);
    order.reverse();
    body.remove_unused_definitions_alone(order, rules::COUNTER_UNUSED);
}

/// What is still waiting after so many sweeps goes in the order of its versions.
const MOST_SWEEPS: usize = 16;
