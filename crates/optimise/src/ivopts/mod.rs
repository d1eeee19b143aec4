//! `ivopts`: strength reduction and the elimination of induction variables. After Allen, Cocke and Kennedy, with the
//! choice among candidates that Dvořák describes.
//!
//! ```text
//! # i_1 = PHI <0(2), i_6(3)>               # ivtmp_8 = PHI <ivtmp_10(2), ivtmp_9(3)>
//! _2 = (long unsigned int) i_1;            _11 = (void *) ivtmp_8;
//! _3 = _2 * 4;                             _5 = MEM[(int *)_11];
//! _4 = a_7(D) + _3;                  =>    ivtmp_9 = ivtmp_8 + 4;
//! _5 = *_4;                                if (ivtmp_9 != _12)
//! i_6 = i_1 + 1;
//! if (i_6 < n_8(D))
//! ```
//!
//! For each loop, inner ones first:
//!
//! 1. [`variables`] finds the names that grow by the same step in each round.
//! 2. [`uses`] finds what they are needed for: as addresses, in comparisons, or as plain values.
//! 3. [`candidates`] lists counters that the loop might have instead.
//! 4. [`offers`] prices each use in terms of each candidate.
//! 5. [`choice`] looks for the cheapest set of candidates.
//! 6. [`rewrite`] makes those counters, and computes each use from its own.

mod address;
mod candidates;
mod choice;
mod exit_test;
mod linear;
mod offers;
mod prices;
mod rewrite;
pub(crate) mod rules;
mod uses;
mod variables;

use std::rc::Rc;

use base::{Map, Origin, Set};
use gimple::{BlockId, EdgeId, Function, Probability, StmtId};
use tree::{Builder, SsaId};

pub(crate) use self::prices::Prices;
use self::uses::Group;
use self::variables::Variable;
use crate::body::Body;
use crate::loops::{LoopId, Nest};
use crate::trips::Evolutions;

/// A loop with more groups of uses is left alone: GCC's `iv-max-considered-uses`.
const MOST_GROUPS: usize = 250;
/// How often a loop is taken to run if nothing says otherwise: GCC's `avg-loop-niter`.
const USUAL_ROUNDS: u128 = 10;

/// One loop, and what has been found out about it.
struct Study<'a, 'b> {
    body: &'a mut Body<'b>,
    evolutions: &'a mut Evolutions,
    nest: Rc<Nest>,
    id: LoopId,
    preheader: BlockId,
    latch: BlockId,
    /// How often it probably runs, which is what the cost of setting something up is shared among.
    rounds: i64,
    /// That of the loop's own test, if it has one.
    origin: Origin,
    /// Each statement's place in the loop. They grow along a block.
    positions: Map<StmtId, usize>,
    /// The names from inside the loop that change by a fixed step, which may be zero.
    variables: Map<SsaId, Variable>,
    groups: Vec<Group>,
    /// The names from before the loop that it will go on reading, whichever counters it gets.
    needed_anyway: Set<SsaId>,
    /// A load just before the loop's test, which the only new counter's step has been moved in front of.
    load_after_step: Option<StmtId>,
}

/// Builds the formulas for a loop.
struct Algebra<'a> {
    build: Builder<'a>,
    function: &'a Function,
}

pub(crate) fn run(body: &mut Body) {
    let mut evolutions = Evolutions::new(body);
    let loops = evolutions.nest.inner_first();
    // The subscripts that limit a loop are gone once it is rewritten.
    let rounds: Vec<_> = loops.iter().map(|&id| likely_rounds(body, &mut evolutions, id)).collect();
    let mut unused = Vec::new();
    for (id, rounds) in loops.into_iter().zip(rounds) {
        if let Some(study) = Study::new(body, &mut evolutions, id, rounds) {
            unused.extend(study.optimise());
        }
    }
    rewrite::remove_unused(body, unused);
}

fn likely_rounds(body: &mut Body, evolutions: &mut Evolutions, id: LoopId) -> i64 {
    let is_likely = |&&exit: &&EdgeId| {
        let chance = body.function.cfg[exit].probability.fraction();
        evolutions.nest.single_exit(id).is_some() || chance > Probability::of(1, 2000).fraction()
    };
    let exits: Vec<_> = evolutions.nest.exits(id).iter().filter(is_likely).copied().collect();
    let trips = if let [only] = exits[..] { evolutions.trips(body, only, id) } else { None };
    let known = trips.and_then(|trips| body.trees.int(trips.count)).map(|count| count.bits());
    let most = evolutions.most_trips(body, id).unwrap_or(u128::MAX);
    let trips = known.unwrap_or(USUAL_ROUNDS - 1).min(most);
    i64::from(i32::try_from(trips).unwrap_or(i32::MAX)) + 1
}

impl<'a, 'b> Study<'a, 'b> {
    fn new(body: &'a mut Body<'b>, evolutions: &'a mut Evolutions, id: LoopId, rounds: i64) -> Option<Self> {
        let nest = evolutions.nest.clone();
        let function = &*body.function;
        let latch = function.cfg[nest.back(id)?].src();
        function.cfg.single_succ(latch)?;
        let test = nest.exits(id).first().and_then(|&exit| function.last_in(function.cfg[exit].src()));
        let origin = function.origin_of(test.or(function.phis(nest.header(id)).next())?);
        let stmts = nest.blocks(id).iter().flat_map(|&it| function.phis(it).chain(function.block_stmts(it)));
        Some(Study {
            positions: stmts.zip(0..).collect(),
            preheader: nest.preheader(id)?,
            body,
            evolutions,
            nest,
            id,
            latch,
            rounds,
            origin,
            variables: Map::default(),
            groups: Vec::new(),
            needed_anyway: Set::default(),
            load_after_step: None,
        })
    }

    /// Returns the names that the loop no longer needs.
    fn optimise(mut self) -> Vec<SsaId> {
        if !self.find_variables() {
            return Vec::new();
        }
        self.find_uses();
        if self.groups.len() > MOST_GROUPS {
            return Vec::new();
        }
        let candidates = self.candidates();
        let market = self.market(&candidates);
        match choice::cheapest(&market) {
            Some(choice) => self.rewrite(&candidates.all, &market, &choice),
            None => Vec::new(),
        }
    }

    fn algebra(&mut self) -> Algebra<'_> {
        Algebra { build: self.body.trees.at(self.origin.by(rules::VALUE_FROM_COUNTER)), function: self.body.function }
    }

    fn contains(&self, stmt: StmtId) -> bool {
        self.nest.contains(self.id, self.body.block_of(stmt))
    }
}
