//! `fre`: full redundancy elimination. Names that surely hold the same value get one *value number*, and all but the
//! first of them go.
//!
//! ```text
//! _1 = a_5 + b_6;                _1 = a_5 + b_6;
//! *p_7 = _1;                     *p_7 = _1;
//! _2 = b_6 + a_5;         =>     _4 = _1 * _1;
//! _3 = *p_7;
//! _4 = _2 * _3;
//! ```
//!
//! The numbering is Simpson's, in reverse postorder: at `-O2` it hopes that loops change nothing, and goes over the
//! function again until no hope has had to be given up. Below that it goes over it once, with no such hope.

mod eliminate;
pub(crate) mod keys;
mod memory;
mod predicates;

use base::{IdTable, Level, Map, Set, SparseIdSet};
use gimple::operand::map_names;
use gimple::{BlockId, ENTRY, EdgeId, PhiArgument, StmtId, StmtKind, facts};
use passes::simplify::is_useless_conversion;
use smallvec::{SmallVec, smallvec};
use tree::{BinaryOp, Kind, SsaId, TreeId, UnaryOp};

use self::keys::{Key, Part};
use self::predicates::Predicates;
use crate::alias::Oracle;
use crate::body::Body;
use crate::place::Place;
use crate::simplify::{Lookup, references};
use crate::{known, rules};

/// Each round gives up at least one hope. After so many, the next has none.
const MOST_ROUNDS: usize = 24;

pub(crate) fn run(body: &mut Body) {
    // GCC declares a temporary to stand for "no value yet", which shows in the numbers of later ones.
    body.function.next_temporary += 1;
    let oracle = Oracle::on_demand();
    let order = body.reverse_postorder();
    let has_cycle = body.function.cfg.loops().loops.len() > 1 || !body.irregular_back_edges().is_empty();
    let mut numbering = Numbering { body, oracle, found: Found::default(), round: Round::default(), is_hopeful: true };
    let rounds = if numbering.body.trees.level >= Level::O2 { MOST_ROUNDS } else { 0 };
    let is_stable = (0..rounds).any(|_| !numbering.go_over(&order) || !has_cycle);
    if !is_stable {
        numbering.found.clear();
        numbering.is_hopeful = false;
        numbering.go_over(&order);
    }
    let Numbering { found, round, .. } = numbering;
    explain(body, &found);
    if eliminate::run(body, &order, &found, &round) {
        body.clean_up();
    }
}

/// Goes once over each of some regions, whose blocks are given in reverse postorder. The caller cleans up.
pub(crate) fn run_in(body: &mut Body, regions: &[Vec<BlockId>]) {
    let oracle = Oracle::new(body);
    let mut numbering = Numbering { body, oracle, found: Found::default(), round: Round::default(), is_hopeful: false };
    for region in regions {
        numbering.found.clear();
        numbering.go_over(region);
        eliminate::run(numbering.body, region, &numbering.found, &numbering.round);
    }
}

/// Tells the reader which names have the value number of another.
fn explain(body: &mut Body, found: &Found) {
    if !body.function.is_explained {
        return;
    }
    for name in body.function.ssa_names().collect::<Vec<_>>() {
        let Some(&value) = found.values.get(name) else { continue };
        match body.trees.as_ssa(value) {
            None => body.function.note_known(name, known::CONSTANT, facts![value = value]),
            Some(first) if first != name => body.function.note_known(name, known::SAME_VALUE, facts![value = value]),
            Some(_) => {}
        }
    }
}

/// What lasts from round to round.
#[derive(Default)]
struct Found {
    /// A constant, or the first name with that value. A name that is missing has not been reached.
    values: IdTable<SsaId, TreeId>,
    /// For each state of memory, the first that has the same contents.
    states: IdTable<SsaId, SsaId>,
    executable: SparseIdSet<EdgeId>,
}

impl Found {
    fn clear(&mut self) {
        self.values.clear();
        self.states.clear();
        self.executable = SparseIdSet::default();
    }
}

#[derive(Default)]
struct Round {
    /// The value of each expression that has been met.
    table: Map<Key, TreeId>,
    predicates: Predicates,
    /// The blocks that have had their turn, the present one included.
    passed: SparseIdSet<BlockId>,
    /// The conditions whose outcome is known.
    outcomes: Map<StmtId, bool>,
    /// Those of them that an earlier branch has decided.
    repeated_tests: Set<StmtId>,
    /// The stores of a value that is there already.
    needless_stores: Set<StmtId>,
    /// The statements that can convert or negate a known value in place of what they do, with that operation.
    cheaper: Map<StmtId, TreeId>,
    has_changed: bool,
}

struct Numbering<'a, 'b> {
    body: &'a mut Body<'b>,
    oracle: Oracle,
    found: Found,
    round: Round,
    /// Whether an edge that closes a loop may be ignored until it has been reached.
    is_hopeful: bool,
}

impl Numbering<'_, '_> {
    /// Says whether anything has turned out otherwise than in the last round.
    fn go_over(&mut self, order: &[BlockId]) -> bool {
        self.round = Round::default();
        self.round.passed.insert(ENTRY);
        self.take_edges(ENTRY, None);
        for &block in order {
            let cfg = &self.body.function.cfg;
            self.round.passed.insert(block);
            let comes_from_inside = |edge: EdgeId| cfg.dominators().dominates(block, cfg[edge].src());
            let reaches = |&edge: &EdgeId| {
                self.found.executable.contains(&edge) || self.is_feared(edge) && !comes_from_inside(edge)
            };
            if !cfg[block].preds().iter().any(reaches) {
                continue;
            }
            let phis: SmallVec<[_; 4]> = self.body.function.all_phis(block).collect();
            // The PHIs of a block all read their arguments at once.
            let joined: SmallVec<[_; 4]> = phis.iter().map(|&phi| self.join(phi)).collect();
            phis.into_iter().zip(joined).for_each(|(phi, value)| self.set_joined(phi, value));
            self.body.stmts(block).into_iter().for_each(|stmt| self.statement(stmt));
            let taken = self.body.function.last_in(block).and_then(|last| self.branch(last));
            self.take_edges(block, taken);
        }
        self.round.has_changed
    }

    /// Whether an edge that goes back must be assumed to be taken, before it is known to be.
    fn is_feared(&self, edge: EdgeId) -> bool {
        let edge = &self.body.function.cfg[edge];
        !self.is_hopeful && (edge.src() == edge.dest() || !self.round.passed.contains(&edge.src()))
    }

    fn take_edges(&mut self, block: BlockId, only: Option<EdgeId>) {
        for &edge in self.body.function.cfg[block].succs().iter().filter(|&&edge| only.is_none_or(|only| only == edge))
        {
            self.round.has_changed |= self.found.executable.insert(edge);
        }
    }

    /// `tree` with each name's value in its place.
    fn numbered(&mut self, tree: TreeId) -> TreeId {
        let value = |name| self.found.values.get(name).copied();
        let tree = map_names(self.body.trees, tree, &mut |trees, it| trees.as_ssa(it).and_then(value).unwrap_or(it));
        references::tidy(self.body.trees, tree)
    }

    fn state(&self, state: SsaId) -> SsaId {
        self.found.states.get(state).copied().unwrap_or(state)
    }

    fn set_value(&mut self, name: SsaId, value: Option<TreeId>) {
        let value = value.filter(|&value| self.body.function.may_replace(self.body.trees, name, value));
        let value = value.unwrap_or_else(|| self.body.name_tree(name));
        let old = self.found.values.insert(name, value);
        let key = |tree| keys::of_value(self.body.trees, tree);
        self.round.has_changed |= old.is_none_or(|old| key(old) != key(value));
    }

    fn set_state(&mut self, state: SsaId, same: SsaId) {
        self.round.has_changed |= self.found.states.insert(state, same) != Some(same);
    }

    /// The value of the expression with this key. If it is new, that is `name`.
    fn look_up(&mut self, key: Key, name: SsaId) -> TreeId {
        if let Some(&known) = self.round.table.get(&key) {
            return known;
        }
        let own = self.body.name_tree(name);
        self.round.table.insert(key, own);
        own
    }

    /// What a PHI is known to equal.
    fn join(&mut self, phi: StmtId) -> Option<PhiArgument> {
        let block = self.body.block_of(phi);
        let mut arguments = Vec::new();
        let mut key: Key = smallvec![Part::Choice, Part::Number(base::index_of(block).into())];
        for edge in self.body.function.cfg[block].preds().to_vec() {
            if !self.body.function.cfg[edge].is_ordinary() {
                return None;
            }
            if !self.found.executable.contains(&edge) && !self.is_feared(edge) {
                continue;
            }
            let (argument, own_key) = match self.body.function.any_phi_argument(phi, edge) {
                PhiArgument::Memory(state) => {
                    let state = self.state(state?);
                    (PhiArgument::Memory(Some(state)), smallvec![Part::Name(state)])
                }
                PhiArgument::Value(value) => {
                    let value = self.numbered(value);
                    (PhiArgument::Value(value), keys::of_value(self.body.trees, value))
                }
            };
            key.extend(own_key.iter().cloned());
            let own = self.body.result(phi).or(self.body.function.vdef(phi));
            if self.is_hopeful || own.is_none_or(|own| own_key[..] != [Part::Name(own)]) {
                arguments.push((argument, own_key, edge));
            }
        }
        let is_undefined = |key: &Key| matches!(key[..], [Part::Name(name)] if !self.body.function[name].is_memory && self.body.is_undefined(name));
        let defined: Vec<_> = arguments.iter().filter(|(_, key, _)| !is_undefined(key)).collect();
        // A constant counts as the name that it has been found to equal on its edge.
        let agree_on = |&&(value, ref key, _): &&(PhiArgument, Key, EdgeId)| {
            let is_name = matches!(key[..], [Part::Name(_)]);
            let equals = |(_, other, edge): &&(_, Key, EdgeId)| {
                let is_number = matches!(other[..], [Part::Number(_)]);
                other == key || is_name && is_number && self.round.predicates.are_equal_on(self.body, key, other, *edge)
            };
            (defined.iter().all(equals) && (defined.len() == arguments.len() || !is_name)).then_some(value)
        };
        let first_name = defined.iter().find(|(_, key, _)| matches!(key[..], [Part::Name(_)]));
        if let Some(value) = first_name.or(defined.first()).and_then(agree_on) {
            return Some(value);
        }
        let name = self.body.result(phi)?;
        key.push(keys::of_type(self.body.trees, self.body.function[name].ty));
        Some(PhiArgument::Value(self.look_up(key, name)))
    }

    fn set_joined(&mut self, phi: StmtId, joined: Option<PhiArgument>) {
        if let Some(name) = self.body.result(phi) {
            return self.set_value(name, if let Some(PhiArgument::Value(value)) = joined { Some(value) } else { None });
        }
        let own = self.body.function.vdef(phi).expect("a PHI of memory defines a state");
        self.set_state(own, if let Some(PhiArgument::Memory(Some(same))) = joined { same } else { own });
    }

    fn statement(&mut self, stmt: StmtId) {
        let is_volatile = self.body.function.touches_volatile(self.body.trees, stmt);
        let result = self.body.result(stmt);
        let value = match (&self.body.function[stmt], result) {
            _ if is_volatile => None,
            (&StmtKind::Assign { rhs, .. }, Some(name)) => self.right_side(stmt, rhs, name),
            (&StmtKind::Assign { lhs, rhs }, None) => return self.store(stmt, lhs, rhs),
            (StmtKind::Call(_), Some(name)) => self.call(stmt, name),
            _ => None,
        };
        for name in self.body.function.names_defined_by(stmt).collect::<SmallVec<[_; 2]>>() {
            self.set_value(name, value);
        }
        if let Some(state) = self.body.function.vdef(stmt) {
            self.set_state(state, state);
        }
    }

    fn right_side(&mut self, stmt: StmtId, rhs: TreeId, name: SsaId) -> Option<TreeId> {
        let rhs = self.numbered(rhs);
        if self.body.function.is_memory(self.body.trees, rhs) {
            return self.load(stmt, rhs, name);
        }
        let known = self.value_of(rhs, self.body.block_of(stmt));
        if let Some(negation) = self.as_negation(rhs) {
            self.round.cheaper.insert(stmt, negation);
        }
        Some(known.unwrap_or_else(|| self.look_up(keys::of_value(self.body.trees, rhs), name)))
    }

    /// `a / -3` as `-v`, where `v` is `a / 3`.
    fn as_negation(&mut self, operation: TreeId) -> Option<TreeId> {
        let Kind::Binary(op @ (BinaryOp::Mult | BinaryOp::TruncDiv), a, b) = self.body.trees.kind(operation) else {
            return None;
        };
        let ty = Some(self.body.trees.ty(operation)).filter(|&ty| self.body.trees.overflow_is_undefined(ty))?;
        let constant = self.body.trees.int(b).filter(|&constant| constant != constant.format().min())?;
        let mut build = self.body.trees.at(self.body.trees.origin_of(operation).by(rules::NEGATION_COMPUTED_BEFORE));
        let opposite = build.constant(ty, -constant);
        let twin = build.plain_binary(op, ty, a, opposite);
        let known = *self.round.table.get(&keys::of_value(&build, twin))?;
        Some(build.plain_unary(UnaryOp::Negate, ty, known))
    }

    /// The value of an operation on numbered operands, if it simplifies to one that is known.
    fn value_of(&mut self, operation: TreeId, block: BlockId) -> Option<TreeId> {
        if self.body.function.is_value(self.body.trees, operation) {
            return Some(operation);
        }
        let lookup = Lookup { value: &|_, name| self.found.values.get(name).copied(), ..Lookup::ALL_DEFINITIONS };
        let simpler = self.body.simplified(operation, lookup).and_then(|simpler| self.known_value(simpler));
        let ty = self.body.trees.ty(operation);
        simpler.filter(|&value| is_useless_conversion(self.body.trees, ty, self.body.trees.ty(value))).or_else(|| {
            let holds = self.round.predicates.outcome(self.body, operation, block)?;
            Some(self.body.trees.at(self.body.trees.origin_of(operation)).int_constant(ty, holds.into()))
        })
    }

    /// The value of a tree of operations, if each of them has been met.
    fn known_value(&mut self, tree: TreeId) -> Option<TreeId> {
        let kind = match self.body.trees.kind(tree) {
            _ if self.body.function.is_value(self.body.trees, tree) => return Some(self.numbered(tree)),
            Kind::Unary(op, operand) => Kind::Unary(op, self.known_value(operand)?),
            Kind::Binary(op, a, b) => Kind::Binary(op, self.known_value(a)?, self.known_value(b)?),
            _ => return None,
        };
        let operation = self.body.trees.with_kind(tree, kind);
        self.round.table.get(&keys::of_value(self.body.trees, operation)).copied()
    }

    /// A const call gives the same for the same arguments, and a pure one does while memory stays the same.
    fn call(&mut self, stmt: StmtId, name: SsaId) -> Option<TreeId> {
        let call = self.body.call(stmt).filter(|_| self.body.function.vdef(stmt).is_none())?.clone();
        let mut key: Key = smallvec![Part::Choice];
        match call.callee {
            gimple::Callee::Tree(callee) => {
                let callee = self.numbered(callee);
                keys::add_value(&mut key, self.body.trees, callee);
            }
            gimple::Callee::Internal(gimple::InternalFn::Checked(op)) => key.push(Part::Binary(op)),
            gimple::Callee::Internal(_) => return None,
        }
        key.push(keys::of_type(self.body.trees, self.body.function[name].ty));
        for argument in call.args {
            let argument = self.numbered(argument);
            key.push(keys::of_type(self.body.trees, self.body.trees.ty(argument)));
            let trees = &*self.body.trees;
            match self.body.function.is_memory(trees, argument) {
                true => keys::add_address(&mut key, trees, argument, &Place::of(trees, argument)),
                false => keys::add_value(&mut key, trees, argument),
            }
        }
        key.extend(self.body.function.vuse(stmt).map(|state| Part::Name(self.state(state))));
        Some(self.look_up(key, name))
    }

    /// The one edge that a block's last statement takes, if that is known.
    fn branch(&mut self, last: StmtId) -> Option<EdgeId> {
        let block = self.body.block_of(last);
        let tested = match self.body.function[last] {
            StmtKind::Cond(cond) => self.body.comparison(last, cond),
            StmtKind::Switch(ref switch) => switch.index,
            _ => return None,
        };
        let tested = self.numbered(tested);
        let known = self.value_of(tested, block).or_else(|| self.known_value(tested));
        let taken = known.and_then(|value| self.body.edge_taken(last, value));
        if self.body.condition(last).is_some() {
            if taken.is_some() && self.round.predicates.outcome(self.body, tested, block).is_some() {
                self.round.repeated_tests.insert(last);
            }
            match taken {
                Some(edge) => self.round.outcomes.extend([(last, edge == self.body.edge_if(block, true))]),
                None => self.round.predicates.note(self.body, tested, block),
            }
        }
        taken
    }
}
