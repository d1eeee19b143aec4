//! Value ranges, after Harrison and Patterson: which numbers a name can be at each place in a function.
//!
//! A name gets a range from its definition, and narrower ones wherever a branch has tested it. The blocks are visited in
//! reverse postorder. A first walk knows nothing of what a loop carries round; a second can use what the first found.

pub(crate) mod arithmetic;
mod counters;
pub(crate) mod deduce;
pub(crate) mod evaluate;
pub(crate) mod floating;
mod relations;

use std::rc::Rc;

use base::{IdSet, IdTable, Map, SparseIdSet};
use ctypes::IntFormat;
use gimple::{BlockId, Dominators, ENTRY, EdgeId, StmtId, StmtKind, ValueRange};
use smallvec::SmallVec;
use tree::{BinaryOp, Kind, SsaId};

use self::arithmetic::{ANY_OUTCOME, EQUAL};
use self::counters::{Rounds, range_of_group};
use self::deduce::Facts;
use self::evaluate::{Overflow, View, format_of};
use self::relations::Relations;
use crate::body::Body;

/// Only so many of the places that narrow a name, or of the blocks before a join, are looked at.
const LATEST: usize = 64;
/// Through how many definitions a name is computed anew from operands that have been narrowed since.
const RECOMPUTED_DEPTH: u32 = 5;

pub(crate) struct Ranges {
    dominators: Rc<Dominators>,
    /// What holds wherever the name is used.
    defined: IdTable<SsaId, ValueRange>,
    /// Narrower ranges, each for a block and those that it dominates.
    narrowed: IdTable<SsaId, SmallVec<[(BlockId, ValueRange); 2]>>,
    narrowed_in: IdTable<BlockId, SmallVec<[SsaId; 4]>>,
    relations: Relations,
    on_edges: IdTable<EdgeId, Facts>,
    /// What each PHI gets by each edge.
    arguments: Map<(StmtId, EdgeId), ValueRange>,
    /// The edges that are never taken.
    dead: IdSet<EdgeId>,
    /// The blocks that this walk has left.
    left: IdSet<BlockId>,
    effort: Effort,
}

/// How much a walk finds out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effort {
    /// The values that go round a loop are bounded by their starts, their steps and how often the loop can run. A pointer
    /// is not null from the statement that goes through it.
    Full,
    /// Those values get only what the tests in the loop say, and the pointer is not null only in later blocks.
    Light,
}

impl Ranges {
    /// Ready for a walk that calls [`Ranges::enter`], [`Ranges::pass`] and [`Ranges::leave`].
    pub fn new(body: &Body) -> Ranges {
        Ranges::prepared(body, Effort::Full)
    }

    pub fn light(body: &Body) -> Ranges {
        Ranges::prepared(body, Effort::Light)
    }

    fn prepared(body: &Body, effort: Effort) -> Ranges {
        let mut first = Ranges::empty(body, effort);
        if body.function.cfg.loops().loops.len() == 1 {
            return first;
        }
        for block in body.reverse_postorder() {
            first.enter(body, block);
            body.function.block_stmts(block).for_each(|stmt| first.pass(body, stmt));
            first.leave(body, block);
        }
        Ranges { arguments: first.arguments, dead: first.dead, ..Ranges::empty(body, effort) }
    }

    fn empty(body: &Body, effort: Effort) -> Ranges {
        let mut defined = IdTable::default();
        for name in body.function.all_ssa_names() {
            if let Some(range) = body.function.ranges.get(&name) {
                defined.insert(name, range.clone());
            }
        }
        let promised = body.trees[body.function.decl].flags.nonnull_arguments;
        for (&param, index) in body.function.params.iter().zip(0..u16::BITS) {
            let ty = body.trees[param].ty;
            if let Some(name) = body.function.known_default_definition(param)
                && promised >> index & 1 != 0
                && body.trees.types.is_pointer(ty)
            {
                defined.insert(name, ValueRange::all_but(body.trees.format(ty), 0));
            }
        }
        Ranges {
            dominators: body.function.cfg.dominators(),
            defined,
            narrowed: IdTable::default(),
            narrowed_in: IdTable::default(),
            relations: Relations::default(),
            on_edges: IdTable::default(),
            arguments: Map::default(),
            dead: IdSet::default(),
            left: IdSet::default(),
            effort,
        }
    }

    /// Keeps what holds of each name wherever it is used, for later passes.
    pub fn export(self, body: &mut Body) {
        let known = self.defined.into_entries().filter(|(_, range)| !range.tells_nothing() && !range.is_empty());
        *body.function.ranges = known.filter(|&(name, _)| body.function.is_in_use(name)).collect();
    }

    pub fn global(&self, name: SsaId) -> Option<&ValueRange> {
        self.defined.get(name)
    }

    /// Asks about the place that the walk has come to in `block`.
    pub fn at<T>(&self, body: &Body, block: BlockId, ask: impl FnOnce(&View) -> T) -> T {
        self.with_facts(body, block, &Facts::default(), ask)
    }

    /// Asks about an edge from a block that has been left.
    pub fn on<T>(&self, body: &Body, edge: EdgeId, ask: impl FnOnce(&View) -> T) -> T {
        let none = Facts::default();
        self.with_facts(body, body.function.cfg[edge].src(), self.on_edges.get(edge).unwrap_or(&none), ask)
    }

    fn with_facts<T>(&self, body: &Body, block: BlockId, facts: &Facts, ask: impl FnOnce(&View) -> T) -> T {
        let range = |name, format| {
            let own = self.range(body, (block, facts), name, format, RECOMPUTED_DEPTH);
            if !self.relations.may_have_equals(name) {
                return own;
            }
            let equals = self.relations.equals(name, block, &self.dominators);
            equals
                .into_iter()
                .fold(own, |all, other| all.intersection(&self.range(body, (block, facts), other, format, 0)))
        };
        let relation = |a, b| self.relations.between(a, b, block, &self.dominators);
        ask(&View { body, range: &range, relation: &relation })
    }

    fn range(&self, body: &Body, place: (BlockId, &Facts), name: SsaId, format: IntFormat, depth: u32) -> ValueRange {
        let (block, facts) = place;
        let narrowed = || {
            let mut latest = self.narrowed.get(name)?.iter().rev().take(LATEST);
            latest.find(|(home, _)| self.dominators.dominates(*home, block)).map(|(_, range)| range)
        };
        let known = facts.range(name).or_else(narrowed).or_else(|| self.defined.get(name));
        let known = known.filter(|it| it.format() == format).cloned().unwrap_or_else(|| ValueRange::any(format));
        if depth == 0 {
            return known;
        }
        let is_recomputed = |&definition: &StmtId| {
            is_operation(body, definition)
                && (body.block_of(definition) != block || !facts.ranges.is_empty())
                && self.has_narrowed_source(body, facts, definition, depth)
        };
        let Some(definition) = body.function.definition(name).filter(is_recomputed) else { return known };
        let depth = if body.function.names_read_by(definition).count() > 1 { 0 } else { depth - 1 };
        let range = |operand, format| self.range(body, place, operand, format, depth);
        let anew = View { body, range: &range, relation: &|_, _| ANY_OUTCOME }.result(definition);
        match anew {
            Some(anew) if anew.format() == format => anew.intersection(&known),
            _ => known,
        }
    }

    /// Whether one of the names from which [`Ranges::range`] would compute the result anew has been narrowed anywhere.
    fn has_narrowed_source(&self, body: &Body, facts: &Facts, operation: StmtId, depth: u32) -> bool {
        let goes_on = depth > 1 && body.function.names_read_by(operation).count() == 1;
        body.function.names_read_by(operation).any(|name| {
            let earlier = || body.function.definition(name).filter(|&it| goes_on && is_operation(body, it));
            self.narrowed.get(name).is_some()
                || facts.range(name).is_some()
                || earlier().is_some_and(|earlier| self.has_narrowed_source(body, facts, earlier, depth - 1))
        })
    }

    fn narrow(&mut self, block: BlockId, name: SsaId, range: ValueRange) {
        self.narrowed.entry(name).push((block, range));
        self.narrowed_in.entry(block).push(name);
    }

    fn define(&mut self, name: SsaId, range: ValueRange) {
        let range = self.defined.get(name).map(|old| old.intersection(&range)).unwrap_or(range);
        self.defined.insert(name, range);
    }

    /// Takes in what the edges into a block say, and gives its PHIs their ranges.
    pub fn enter(&mut self, body: &Body, block: BlockId) {
        let cfg = &body.function.cfg;
        // A jump back can only bring news of names that were known on the way in.
        let is_way_in =
            |edge: &EdgeId| !self.dead.contains(*edge) && !self.dominators.dominates(block, cfg[*edge].src());
        let ways_in: SmallVec<[_; 4]> = cfg[block].preds().iter().copied().filter(is_way_in).collect();
        if ways_in.is_empty() {
            self.dead.extend(cfg[block].succs().iter().copied());
        } else if ways_in.iter().all(|&edge| self.has_left(cfg[edge].src()) && cfg[edge].is_ordinary()) {
            self.join(body, block, &ways_in);
        }
        if body.function.phis(block).next().is_none() {
            return;
        }
        let loops = cfg.loops();
        let headed = Some(&loops.loops[loops.innermost(block)]).filter(|found| found.header == block);
        let headed = headed.filter(|_| self.effort == Effort::Full);
        let counted: Map<_, _> = self.at(body, block, |view| {
            let Some(rounds) = headed.and_then(|found| Rounds::new(view, found)) else { return Map::default() };
            body.function.phis(block).filter_map(|phi| Some((phi, rounds.range(phi)?))).collect()
        });
        for phi in body.function.phis(block) {
            let carried =
                counted.get(&phi).cloned().or_else(|| headed.and_then(|_| range_of_group(body, phi, &self.arguments)));
            self.define_phi(body, phi, carried);
        }
    }

    fn has_left(&self, block: BlockId) -> bool {
        block == ENTRY || self.left.contains(block)
    }

    fn join(&mut self, body: &Body, block: BlockId, ways_in: &[EdgeId]) {
        let facts = self.on_edges.get(ways_in[0]);
        let mut names: SmallVec<[_; 16]> =
            facts.iter().flat_map(|facts| &facts.ranges).map(|(name, _)| *name).collect();
        let relations = facts.filter(|_| ways_in.len() == 1).map(|facts| facts.relations.clone());
        let top = self.dominators.immediate(block);
        let before = self.dominators.upwards(body.function.cfg[ways_in[0]].src()).take_while(|&it| Some(it) != top);
        names.extend(before.take(LATEST).filter_map(|it| self.narrowed_in.get(it)).flatten().copied());
        let mut seen = SparseIdSet::with_capacity_and_hasher(names.len(), Default::default());
        for name in names.into_iter().filter(|&name| seen.insert(name)) {
            let home = body.function.definition(name).map(|definition| body.block_of(definition));
            let is_in_scope = home.is_none_or(|home| self.dominators.dominates(home, block));
            let Some(format) = format_of(body, body.function[name].ty).filter(|_| is_in_scope) else { continue };
            let brought = ways_in.iter().map(|&edge| self.on(body, edge, |view| (view.range)(name, format)));
            let range = brought.fold(ValueRange::none(format), |all, range| all.union(&range));
            if range != self.at(body, block, |view| (view.range)(name, format)) {
                self.narrow(block, name, range);
            }
        }
        for (a, outcomes, b) in relations.into_iter().flatten() {
            self.relations.add(block, a, outcomes, b);
        }
    }

    fn define_phi(&mut self, body: &Body, phi: StmtId, carried: Option<ValueRange>) {
        let Some(name) = body.result(phi).filter(|&name| !body.function[name].abnormal) else { return };
        let Some(format) = format_of(body, body.function[name].ty) else { return };
        let live = body.function.cfg[body.block_of(phi)].preds().iter().filter(|&&edge| !self.dead.contains(edge));
        let mut range = ValueRange::none(format);
        for &edge in live {
            range = self.arguments.get(&(phi, edge)).map_or(ValueRange::any(format), |it| range.union(it));
        }
        self.define(name, carried.map_or(range.clone(), |carried| carried.intersection(&range)));
        if let StmtKind::Phi { args, .. } = &body.function[phi]
            && let Some(only) = body.trees.as_ssa(args[0])
            && args.iter().all(|&argument| body.trees.as_ssa(argument) == Some(only))
        {
            self.relations.add_copy(name, only);
        }
    }

    /// Takes in a statement that is no PHI.
    pub fn pass(&mut self, body: &Body, stmt: StmtId) {
        let block = body.block_of(stmt);
        if let Some(name) = body.result(stmt)
            && let Some(range) = self.at(body, block, |view| view.result(stmt))
        {
            self.define(name, range);
            self.relate_to_operand(body, stmt, name);
        }
        if self.effort == Effort::Full {
            self.rule_out_null(body, stmt);
        }
    }

    fn rule_out_null(&mut self, body: &Body, stmt: StmtId) {
        for pointer in deduce::pointers_used(body, stmt) {
            let block = body.block_of(stmt);
            let format = body.trees.format(body.function[pointer].ty);
            let known = self.at(body, block, |view| (view.range)(pointer, format));
            if known.contains(0) && known.constant().is_none() {
                self.narrow(block, pointer, known.without(0, 0));
            }
        }
    }

    /// A sum that cannot wrap round compares to one operand as the other does to zero.
    fn relate_to_operand(&mut self, body: &Body, stmt: StmtId, name: SsaId) {
        let block = body.block_of(stmt);
        match body.assignment(stmt).map(|(_, rhs)| body.trees.kind(rhs)) {
            Some(Kind::Ssa(original)) if !body.function[original].abnormal => self.relations.add_copy(name, original),
            Some(Kind::Binary(op @ (BinaryOp::Plus | BinaryOp::Minus), lhs, rhs)) => {
                for (own, other) in [(lhs, rhs), (rhs, lhs)].into_iter().take(if op == BinaryOp::Plus { 2 } else { 1 })
                {
                    let overflow = Overflow::of(body, own);
                    let against = |view: &View| sum_against_operand(op, &view.of(own)?, &view.of(other)?, overflow);
                    let outcomes = self.at(body, block, against).filter(|&it| it != ANY_OUTCOME);
                    if let Some((operand, outcomes)) = body.trees.as_ssa(own).zip(outcomes) {
                        self.relations.add(block, name, outcomes, operand);
                    }
                }
            }
            _ => {}
        }
    }

    /// False if `taken` goes on with a loop because its counter cannot overflow, as in `for (i = 1; i > 0; i *= 2)`.
    /// GCC draws that conclusion only where it analyses counters.
    pub fn may_rule_out_others(&self, body: &Body, taken: EdgeId) -> bool {
        let cfg = &body.function.cfg;
        let block = cfg[taken].src();
        let tested = body.branch_of(block).and_then(|(_, cond)| body.trees.as_ssa(cond.lhs));
        let Some(tested) = tested.filter(|_| self.effort == Effort::Light) else { return true };
        let loops = cfg.loops();
        let number = loops.innermost(block);
        let is_carried =
            |read: gimple::Use| read.phi_argument.is_some() && body.block_of(read.stmt) == loops.loops[number].header;
        let has_exit = cfg.successors(block).any(|dest| !loops.holds(number, dest));
        !(has_exit && loops.holds(number, cfg[taken].dest()) && body.function.uses(tested).any(is_carried))
    }

    /// Works out what holds on the edges out of a block, and what they bring to PHIs.
    pub fn leave(&mut self, body: &Body, block: BlockId) {
        let function = &*body.function;
        let edges = function.cfg[block].succs();
        if let Some(taken) = function.last_in(block).and_then(|last| self.at(body, block, |view| view.edge_taken(last)))
            && self.may_rule_out_others(body, taken)
        {
            self.dead.extend(edges.iter().copied().filter(|&edge| edge != taken));
        }
        let facts = self.at(body, block, |view| view.facts_on_edges(block));
        if self.effort == Effort::Light {
            function.block_stmts(block).for_each(|stmt| self.rule_out_null(body, stmt));
        }
        self.on_edges.extend(facts);
        for &edge in edges.iter().filter(|&&edge| function.cfg[edge].is_ordinary()) {
            for phi in function.phis(function.cfg[edge].dest()) {
                let argument = function.phi_argument(phi, edge);
                let Some(range) = self.on(body, edge, |view| view.of(argument)) else { continue };
                let is_unset = body.trees.as_ssa(argument).is_some_and(|name| body.is_undefined(name));
                self.arguments.insert((phi, edge), if is_unset { ValueRange::none(range.format()) } else { range });
            }
        }
        self.left.insert(block);
    }
}

fn is_operation(body: &Body, stmt: StmtId) -> bool {
    body.function.vuse(stmt).is_none() && body.assignment(stmt).is_some()
}

/// How `left + right` or `left - right` compares to `left`.
fn sum_against_operand(
    op: BinaryOp,
    left: &ValueRange,
    right: &ValueRange,
    overflow: Overflow,
) -> Option<arithmetic::Outcomes> {
    let format = left.format();
    let sign = arithmetic::compare(right, &ValueRange::exactly(format, 0));
    let without_wrapping = if op == BinaryOp::Plus { sign } else { arithmetic::mirrored(sign) };
    let (a, b) = left.bounds().zip(right.bounds())?;
    let (low, high) = if op == BinaryOp::Plus { (a.0 + b.0, a.1 + b.1) } else { (a.0 - b.1, a.1 - b.0) };
    Some(if overflow == Overflow::Undefined || low >= format.min().value() && high <= format.max().value() {
        without_wrapping
    } else if low > format.max().value() || high < format.min().value() {
        arithmetic::mirrored(without_wrapping)
    } else {
        ANY_OUTCOME & !EQUAL | sign & EQUAL
    })
}
