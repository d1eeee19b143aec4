//! The most trips that a loop can make: before an exit is taken, a subscript leaves its array or a counter overflows.

use ctypes::{Length, Type, TypeKind};
use gimple::{EdgeId, StmtId};
use tree::{Kind, TreeId};

use super::count::Trips;
use super::entry::type_bounds;
use super::evolutions::Evolutions;
use crate::body::Body;
use crate::loops::LoopId;
use crate::place::{enclosing, may_run_on};

impl Evolutions {
    /// How often the loop can jump back, in a program whose behaviour is defined.
    pub fn most_trips(&mut self, body: &mut Body, id: LoopId) -> Option<u128> {
        if let Some(&known) = self.limits.get(&id) {
            return known;
        }
        if self.counting.contains(&id) {
            return None;
        }
        let mut most = self.counted_exits(body, id).iter().map(|(_, trips)| trips.most).min();
        // The statements' own chains have only the exits to go by.
        self.limits.insert(id, most);
        let chains = self.chains.remove(&id).unwrap_or_default();
        let nest = self.nest.clone();
        for &block in nest.blocks(id).iter().filter(|&&it| nest.of(it) == id && nest.is_in_every_round(id, it)) {
            // The loop may jump back once more, if it can then end before it comes to the statement.
            let mut can_end_before = block != nest.header(id);
            for stmt in body.stmts(block) {
                let trips = self.most_repeats(body, stmt, id).map(|repeats| repeats + u128::from(can_end_before));
                most = most.into_iter().chain(trips).min();
                can_end_before |= body.may_not_return(stmt);
            }
        }
        self.chains.insert(id, chains);
        self.limits.insert(id, most);
        most
    }

    /// How often a statement can run after its first time.
    fn most_repeats(&mut self, body: &mut Body, stmt: StmtId, id: LoopId) -> Option<u128> {
        let kind = &body.function[stmt];
        let mut operands = kind.outputs().to_vec();
        kind.for_each_input(|&input| operands.push(input));
        let parts = operands.iter().flat_map(|&it| std::iter::successors(Some(it), |&it| enclosing(body.trees, it)));
        let parts: Vec<_> = parts.collect();
        let by_arrays = parts.into_iter().filter_map(|part| self.steps_within_array(body, part, id)).min();
        by_arrays.into_iter().chain(self.steps_before_overflow(body, stmt, id)).min()
    }

    fn steps_within_array(&mut self, body: &mut Body, reference: TreeId, id: LoopId) -> Option<u128> {
        let Kind::ArrayRef { array, index, .. } = body.trees.kind(reference) else { return None };
        let TypeKind::Array(_, Length::Fixed(length)) = body.trees.types.kind(body.trees.ty(array)) else {
            return None;
        };
        let chain = self.chain(body, index, id).filter(|_| !may_run_on(body.trees, array))?;
        let step = chain.constant_step(body.trees)?;
        let (least, greatest) = type_bounds(body, index);
        // A narrow subscript might wrap around and stay within the array.
        let must_leave = chain.no_overflow || i128::from(length) + step.abs() <= greatest - least;
        steps_within((0, i128::from(length) - 1), body.trees.int(chain.first()), step).filter(|_| must_leave)
    }

    fn steps_before_overflow(&mut self, body: &mut Body, stmt: StmtId, id: LoopId) -> Option<u128> {
        let (result, rhs) = body.assignment(stmt)?;
        let is_arithmetic =
            matches!(body.trees.kind(rhs), Kind::Binary(..)) && body.never_overflows(body.trees.ty(rhs));
        let chain = self.chain(body, Some(result).filter(|_| is_arithmetic)?, id).filter(|chain| chain.no_overflow)?;
        let known = body.function.ranges.get(&body.result(stmt)?).and_then(|range| range.bounds());
        let allowed = known.unwrap_or_else(|| type_bounds(body, result));
        steps_within(allowed, body.trees.int(chain.first()), chain.constant_step(body.trees)?)
    }
}

fn steps_within((least, greatest): (i128, i128), first: Option<ctypes::Int>, step: i128) -> Option<u128> {
    let room = match first {
        Some(first) if step > 0 => greatest - first.value(),
        Some(first) => first.value() - least,
        None => greatest - least,
    };
    Some(u128::try_from(room).ok()? / step.unsigned_abs())
}

/// An exit that is taken after a constant number of trips, unless another is taken first.
#[derive(Clone, Copy)]
pub(crate) struct KnownExit {
    pub exit: EdgeId,
    pub trips: u128,
    /// An unsigned type that holds the number.
    pub ty: Type,
}

impl Evolutions {
    /// The one with the fewest trips. Where no formula gives them, the rounds are gone through one by one.
    pub fn first_known_exit(&mut self, body: &mut Body, id: LoopId) -> Option<KnownExit> {
        let solved = self.known_exits(body, id).into_iter().min_by_key(|known| known.trips);
        solved.or_else(|| {
            let is_tried_each_round = |&&exit: &&EdgeId| {
                let block = body.function.cfg[exit].src();
                self.nest.of(block) == id && self.nest.is_in_every_round(id, block)
            };
            let tried = self.nest.exits(id).iter().filter(is_tried_each_round).filter_map(|&exit| {
                Some(KnownExit {
                    exit,
                    trips: body.trips_by_trial(exit, self.nest.get(id))?.unsigned_abs(),
                    ty: Type::UINT,
                })
            });
            tried.min_by_key(|known| known.trips)
        })
    }

    fn known_exits(&mut self, body: &mut Body, id: LoopId) -> Vec<KnownExit> {
        let counted = self.counted_exits(body, id).into_iter().filter(|(_, trips)| trips.zero_if.is_none());
        let known = counted.filter_map(|(exit, Trips { count, .. })| {
            Some(KnownExit { exit, trips: body.trees.int(count)?.bits(), ty: body.trees.ty(count) })
        });
        known.collect()
    }

    /// The exits that would be taken only after more trips than the loop can make.
    pub fn pointless_exits(&mut self, body: &mut Body, id: LoopId) -> Vec<EdgeId> {
        let most = self.most_trips(body, id).filter(|_| self.nest.single_exit(id).is_none());
        let too_late = |known: &KnownExit| most.is_some_and(|most| known.trips > most);
        self.known_exits(body, id).into_iter().filter(too_late).map(|known| known.exit).collect()
    }
}
