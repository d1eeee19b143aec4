//! The ranges of names along one path.

use std::cmp::Ordering;

use base::Map;
use gimple::{Cond, EdgeId, EdgeKind, StmtId, ValueRange};
use tree::SsaId;

use crate::body::Body;
use crate::ranges::Ranges;
use crate::ranges::arithmetic::{ANY_OUTCOME, EQUAL, GREATER, LESS, Outcomes, UNORDERED, mirrored};
use crate::ranges::deduce::pointers_used;
use crate::ranges::evaluate::View;

/// What a switch with more edges says of its index is not worked out, as that would be done once for each edge.
const MOST_EDGES: usize = 50;
/// Few paths give ranges to more names.
const USUAL_NAMES: usize = 7;

/// Where `branch` goes if control comes by `way`, if that is sure. `before` knows what holds at the start of the way,
/// which must then go round no loop.
pub(super) fn edge_taken(body: &Body, before: Option<&Ranges>, way: &[EdgeId], branch: StmtId) -> Option<EdgeId> {
    let cfg = &body.function.cfg;
    if let Some(cond) = body.condition(branch).filter(|cond| body.trees.types.is_float(body.trees.ty(cond.lhs))) {
        let outcome = floating_outcome(body, way, cond).filter(|_| before.is_none());
        return outcome.map(|outcome| body.edge_if(body.block_of(branch), outcome));
    }
    let before = before.map(|ranges| (ranges, way[0]));
    let ranges = Map::with_capacity_and_hasher(USUAL_NAMES, Default::default());
    let mut path = Path { body, before, ranges, originals: Map::default(), relations: Vec::new() };
    if before.is_none() {
        path.pass_block(cfg[cfg[way[0]].src()].preds());
    }
    for &edge in way {
        path.take_edge(edge);
        path.pass_block(&[edge]);
    }
    path.ask(|view| view.edge_taken(branch))
}

struct Path<'a, 'b> {
    body: &'a Body<'b>,
    before: Option<(&'a Ranges, EdgeId)>,
    ranges: Map<SsaId, ValueRange>,
    /// The name that each PHI on the path has taken.
    originals: Map<SsaId, SsaId>,
    relations: Vec<(SsaId, Outcomes, SsaId)>,
}

impl Path<'_, '_> {
    fn ask<T>(&self, question: impl FnOnce(&View) -> T) -> T {
        let Some((ranges, edge)) = self.before else {
            let range = |name, format| self.ranges.get(&name).cloned().unwrap_or_else(|| ValueRange::any(format));
            return question(&View { body: self.body, range: &range, relation: &|_, _| ANY_OUTCOME });
        };
        ranges.on(self.body, edge, |start| {
            let range = |name, format| {
                let own = self.ranges.get(&name).cloned().unwrap_or_else(|| (start.range)(name, format));
                let of_original = self.originals.get(&name).and_then(|original| self.ranges.get(original));
                of_original.map(|other| other.intersection(&own)).unwrap_or(own)
            };
            let relation = |a, b| self.relation(start, self.original(a), self.original(b));
            question(&View { body: self.body, range: &range, relation: &relation })
        })
    }

    fn original(&self, name: SsaId) -> SsaId {
        self.originals.get(&name).copied().unwrap_or(name)
    }

    fn relation(&self, start: &View, a: SsaId, b: SsaId) -> Outcomes {
        let mut possible = (start.relation)(a, b);
        for &(left, outcomes, right) in &self.relations {
            if (left, right) == (a, b) {
                possible &= outcomes;
            } else if (left, right) == (b, a) {
                possible &= mirrored(outcomes);
            }
        }
        possible
    }

    fn take_edge(&mut self, edge: EdgeId) {
        let src = self.body.function.cfg[edge].src();
        if self.body.function.cfg[src].succs().len() > MOST_EDGES {
            return;
        }
        let Some(facts) = self.ask(|view| view.facts_on(edge)) else { return };
        for (name, range) in facts.ranges {
            self.ranges.insert(self.original(name), range.clone());
            self.ranges.insert(name, range);
        }
        for (a, outcomes, b) in facts.relations {
            self.relations.push((self.original(a), outcomes, self.original(b)));
        }
    }

    /// Goes through a block that is entered by one of the edges `ways_in`.
    fn pass_block(&mut self, ways_in: &[EdgeId]) {
        let body = self.body;
        let Some(block) = ways_in.first().map(|&edge| body.function.cfg[edge].dest()) else { return };
        let joined = |view: &View, phi| {
            let brought = ways_in.iter().filter_map(|&edge| view.of(body.function.phi_argument(phi, edge)));
            body.result(phi).zip(brought.reduce(|a, b| a.union(&b)))
        };
        let results: Vec<_> = self.ask(|view| body.function.phis(block).filter_map(|phi| joined(view, phi)).collect());
        self.ranges.extend(results);
        for phi in body.function.phis(block).filter(|_| self.before.is_some()) {
            if let Some((name, taken)) =
                body.result(phi).zip(body.trees.as_ssa(body.function.phi_argument(phi, ways_in[0])))
            {
                self.originals.insert(name, self.original(taken));
            }
        }
        for stmt in body.function.block_stmts(block) {
            if let Some(name) = body.result(stmt)
                && let Some(range) = self.ask(|view| view.result(stmt))
            {
                let global = self.before.and_then(|(ranges, _)| ranges.global(name));
                self.ranges.insert(name, global.map(|global| global.intersection(&range)).unwrap_or(range));
            }
            for pointer in pointers_used(body, stmt) {
                self.ranges.insert(pointer, ValueRange::all_but(body.trees.format(body.function[pointer].ty), 0));
            }
        }
    }
}

/// The outcome of `x op constant`, if the path gives `x` a constant or begins by comparing it to one.
fn floating_outcome(body: &Body, way: &[EdgeId], cond: Cond) -> Option<bool> {
    let cfg = &body.function.cfg;
    let bound = body.trees.real(cond.rhs)?;
    let mut value = cond.lhs;
    for &edge in way.iter().rev() {
        if let Some(definition) = body.definition(value).filter(|&it| body.block_of(it) == cfg[edge].dest()) {
            value = body.function[definition].is_phi().then(|| body.function.phi_argument(definition, edge))?;
        }
    }
    // How it compares to a known number.
    let (held, known) = match body.trees.real(value) {
        Some(constant) => (EQUAL, constant),
        None => {
            let (_, earlier) = body.branch_of(cfg[way[0]].src()).filter(|(_, it)| body.trees.same(it.lhs, value))?;
            let outcomes = earlier.op.outcomes()?;
            (if cfg[way[0]].kind == EdgeKind::True { outcomes } else { !outcomes }, body.trees.real(earlier.rhs)?)
        }
    };
    let ordered = match known.compare(bound)? {
        Ordering::Equal => held & ANY_OUTCOME,
        Ordering::Less if held & GREATER == 0 => LESS,
        Ordering::Greater if held & LESS == 0 => GREATER,
        _ => ANY_OUTCOME,
    };
    let possible = ordered | held & UNORDERED;
    let holding = possible & cond.op.outcomes()?;
    (holding == 0 || holding == possible).then_some(holding != 0)
}
