//! What the graph says of each loop: its induction variables, and how often it runs through to its end.
//!
//! ```text
//! 4: # i_2 = PHI <0(2), i_7(3)>         i_2: from 0, step 1
//!    if (i_2 < n_5(D)) goto 3;          trip count: n_5(D), if n_5(D) >= 0
//! ```
//!
//! [`Evolutions`] counts the jumps back, in unsigned arithmetic that wraps around. Where it can be shown to be the same,
//! that count is told as a plain sum. Otherwise it is not told.

use base::Map;
use gimple::{BlockId, EdgeId, EdgeKind, Function, StmtId};
use tree::{BinaryOp, Kind, TreeId, Trees};

use super::linear::Linear;
use super::{AtEntry, Evolutions, Trips};
use crate::body::Body;
use crate::loops::{LoopId, Nest};
use crate::rules::LATCH_MADE;

/// Through how many definitions a count is spelt out, if it cannot be told with the names that it has.
const DEEPEST: u32 = 5;

pub struct ToldLoop {
    pub header: BlockId,
    pub counters: Vec<ToldCounter>,
    pub trips: Option<ToldTrips>,
}

pub struct ToldCounter {
    pub name: String,
    pub start: String,
    pub step: String,
}

pub struct ToldTrips {
    pub count: String,
    /// All of these must hold for the count to be right.
    pub conditions: Vec<String>,
    pub has_other_exits: bool,
}

/// It adds nodes to `trees`. Of a function that is not in SSA form it knows nothing.
pub fn tell_loops(trees: &mut Trees, function: &Function) -> Vec<ToldLoop> {
    let mut copy = function.clone();
    let mut body = Body::alone(trees, &mut copy);
    let old_headers = join_ways_back(&mut body);
    let mut evolutions = Evolutions::new(&body);
    let loops: Vec<LoopId> = evolutions.nest.outer_first().collect();
    let tell = |id| {
        let header = evolutions.nest.header(id);
        ToldLoop {
            header: old_headers.get(&header).copied().unwrap_or(header),
            counters: counters(&mut body, &mut evolutions, id),
            trips: trips(&mut body, &mut evolutions, id),
        }
    };
    loops.into_iter().map(tell).collect()
}

/// A `continue` in a `while` loop is one more way back, and [`Evolutions`] wants one. Joining them gives a loop a new
/// header. Returns the old one of each.
fn join_ways_back(body: &mut Body) -> Map<BlockId, BlockId> {
    let mut old_headers = Map::default();
    let loops = body.function.cfg.loops();
    let is_plain =
        |body: &Body, edge: EdgeId| !matches!(body.function.cfg[edge].kind, EdgeKind::Abnormal | EdgeKind::Eh);
    for found in loops.loops.iter().skip(1).filter(|found| found.latches.len() > 1) {
        let has_phis = body.function.phis(found.header).next().is_some();
        if has_phis && body.function.cfg[found.header].preds().iter().all(|&edge| is_plain(body, edge)) {
            let ways_back = body.back_edges(found);
            let onwards = body.function.join_edges(body.trees, &ways_back, LATCH_MADE);
            old_headers.insert(body.function.cfg[onwards].dest(), found.header);
        }
    }
    old_headers
}

pub(super) fn text(body: &Body, tree: TreeId) -> String {
    body.function.operand_printer(body.trees).text(tree)
}

fn counters(body: &mut Body, evolutions: &mut Evolutions, id: LoopId) -> Vec<ToldCounter> {
    let phis = body.phis(evolutions.nest.header(id));
    let tell = |phi: StmtId| {
        let name = body.function[phi].lhs()?;
        let [start, step] = evolutions.chain(body, name, id)?.terms[..] else { return None };
        let step = body.trees.int(step).map_or_else(|| text(body, step), |step| step.as_signed().to_string());
        Some(ToldCounter { name: text(body, name), start: text(body, start), step })
    };
    phis.into_iter().filter_map(tell).collect()
}

fn trips(body: &mut Body, evolutions: &mut Evolutions, id: LoopId) -> Option<ToldTrips> {
    let (exit, trips) = evolutions.counted_exits(body, id).into_iter().min_by_key(|(_, trips)| trips.most)?;
    let nest = &evolutions.nest;
    // A loop that is left at its end has run once more than it has jumped back.
    let last_round = i128::from(is_at_end(body, nest, exit, id));
    let known = AtEntry::of(body, nest.header(id));
    let mut sums = [0, DEEPEST].into_iter().filter_map(|depth| as_sum(body, &known, trips, last_round, depth));
    let (count, conditions) = sums.next()?;
    Some(ToldTrips { count, conditions, has_other_exits: nest.exits(id).len() > 1 })
}

/// Whether no statement of the loop comes after the test of `exit`.
fn is_at_end(body: &Body, nest: &Nest, exit: EdgeId, id: LoopId) -> bool {
    let cfg = &body.function.cfg;
    let mut block = nest.get(id).latches[0];
    while block != cfg[exit].src() {
        let is_empty = body.function.block_stmts(block).all(|stmt| body.function[stmt].as_label().is_some());
        let Some(way_in) = cfg.single_pred(block).filter(|_| is_empty) else { return false };
        block = cfg[way_in].src();
    }
    true
}

/// The count is a distance divided by a stride. A sum that differs from the distance only by wrapping around is equal
/// to it, if the sum is not negative and not too large.
fn as_sum(body: &Body, known: &AtEntry, trips: Trips, last_round: i128, depth: u32) -> Option<(String, Vec<String>)> {
    if let (Some(count), None) = (body.trees.int(trips.count), trips.zero_if) {
        return Some(((count.value() + last_round).to_string(), Vec::new()));
    }
    let (distance, stride) = match body.trees.kind(trips.count) {
        Kind::Binary(BinaryOp::TruncDiv | BinaryOp::ExactDiv, distance, stride) => {
            (distance, body.trees.int(stride)?.value())
        }
        _ => (trips.count, 1),
    };
    let bits = u32::from(body.trees.format(body.trees.ty(distance)).bits);
    let sum = Linear::wrapping(body, distance, bits, depth).filter(|sum| !sum.has_pointer(body))?;
    // A signed counter would overflow before it had gone all the way round.
    let leeway = if sum.is_signed(body) { stride } else { 0 };
    if sum.bounds(body, known)?.1 >= (1 << bits) + leeway {
        return None;
    }
    let mut needs = vec![sum.clone()];
    if let Some(at_once) = trips.zero_if {
        let margin = Linear::margin_of_failing(body, known, at_once, depth)?;
        match margin.lead_over(body, &sum) {
            Some(lead) if lead >= 0 => {}
            Some(_) => needs = vec![margin],
            None => needs.push(margin),
        }
    }
    needs.retain(|need| need.bounds(body, known).is_none_or(|(least, _)| least < 0));
    let sum = sum.plus(last_round * stride);
    let count = match sum.divided_by(stride) {
        Some(quotient) => quotient.text(body),
        None => format!("{} / {stride}", sum.as_operand(body)),
    };
    Some((count, needs.iter().map(|need| need.text_of_not_negative(body)).collect()))
}
