//! `ethread`: backward jump threading, after Mueller and Whalley. Where one way into a branch decides it, that way
//! gets a copy of the blocks in between, which skips the branch.
//!
//! ```text
//! 3: work ();                                3: work ();
//! 4: # found_1 = PHI <0(2), 1(3)>     =>        report ();
//!    if (found_1 != 0) goto 5;
//! 5: report ();
//! ```
//!
//! This early instance copies one instruction at most, and leaves the shape of loops alone.

pub(crate) mod forward;
mod path;
pub(crate) mod reroute;
pub(crate) mod rules;

use gimple::{BlockId, ENTRY, EdgeId, Probability, StmtId, StmtKind, facts};
use tree::SsaId;

use crate::body::Body;
use crate::size;

/// How many instructions a thread may copy, beside the branch that it removes.
const MOST_COPIED: i32 = 1;
/// How many paths are tried for one branch, beside those of one edge.
const MOST_PATHS: usize = 64;

/// Whether threads must leave the loops as the loop passes expect them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LoopShapes {
    Kept,
    Free,
}

/// A way into a branch, and the edge that it is sure to go on by.
struct Thread {
    way: Vec<EdgeId>,
    taken: EdgeId,
}

pub(crate) fn run(body: &mut Body) {
    let mut threads = Vec::new();
    for block in body.blocks() {
        let is_branch = |&last: &StmtId| matches!(body.function[last], StmtKind::Cond(_) | StmtKind::Switch(_));
        if let Some(branch) = body.function.last_in(block).filter(is_branch) {
            let mut search = Search { body, branch, way: Vec::new(), longer_paths: 0, found: &mut threads };
            search.before(block, body.function.names_read_by(branch).collect(), 0);
        }
    }
    // GCC takes the first, and then the others from the last.
    while !threads.is_empty() {
        let thread: Thread = threads.swap_remove(0);
        if thread.is_intact(body) {
            thread.explain(body);
            thread.copy(body);
        }
    }
    body.clean_up();
}

struct Search<'a, 'b> {
    body: &'a Body<'b>,
    branch: StmtId,
    way: Vec<EdgeId>,
    longer_paths: usize,
    found: &'a mut Vec<Thread>,
}

impl Search<'_, '_> {
    /// Tries the edges into `block`, at whose end the branch depends on the `wanted` names.
    fn before(&mut self, block: BlockId, wanted: Vec<SsaId>, copied: i32) {
        let body = self.body;
        let cfg = &body.function.cfg;
        let others = body.function.block_stmts(block).filter(|&stmt| stmt != self.branch);
        let copied = copied + others.map(|stmt| size::of_stmt(body.trees, body.function, stmt)).sum::<i32>();
        if copied > MOST_COPIED || !body.function.can_duplicate(body.trees, block) {
            return;
        }
        let (earlier, phis) = sources(body, block, wanted);
        let loops = cfg.loops();
        let home = body.block_of(self.branch);
        for &edge in cfg[block].preds().iter().filter(|_| !earlier.is_empty() || !phis.is_empty()) {
            let src = cfg[edge].src();
            let is_on_way = src == home || self.way.iter().any(|&later| cfg[later].src() == src);
            // Following a PHI out of a loop or into one would peel off a round.
            let peels = !phis.is_empty() && loops.innermost(src) != loops.innermost(home);
            self.longer_paths += usize::from(!self.way.is_empty());
            if is_on_way || peels || !self.way.is_empty() && self.longer_paths > MOST_PATHS {
                continue;
            }
            self.way.insert(0, edge);
            let thread = path::edge_taken(body, None, &self.way, self.branch)
                .map(|taken| Thread { way: self.way.clone(), taken });
            match thread.filter(|thread| keeps_loops(body, &Vec::from_iter(thread.edges()))) {
                Some(thread) => self.found.push(thread),
                None if src == ENTRY => {}
                None => {
                    let arguments =
                        phis.iter().filter_map(|&phi| body.trees.as_ssa(body.function.phi_argument(phi, edge)));
                    self.before(src, arguments.chain(earlier.iter().copied()).collect(), copied);
                }
            }
            self.way.remove(0);
        }
    }
}

/// What some names at the end of a block are computed from: names from before it, and its PHIs.
fn sources(body: &Body, block: BlockId, mut pending: Vec<SsaId>) -> (Vec<SsaId>, Vec<StmtId>) {
    let mut earlier = Vec::new();
    let mut phis = Vec::new();
    let mut seen = base::Set::default();
    while let Some(name) = pending.pop() {
        match body.function.definition(name).filter(|&definition| body.block_of(definition) == block) {
            _ if !seen.insert(name) => {}
            None => earlier.push(name),
            Some(phi) if body.function[phi].is_phi() => phis.push(phi),
            Some(stmt) if body.function.vuse(stmt).is_none() => pending.extend(body.function.names_read_by(stmt)),
            Some(_) => {}
        }
    }
    (earlier, phis)
}

impl Thread {
    fn edges(&self) -> impl Iterator<Item = EdgeId> {
        self.way.iter().copied().chain([self.taken])
    }

    /// An earlier thread may have taken one of its edges elsewhere.
    fn is_intact(&self, body: &Body) -> bool {
        let cfg = &body.function.cfg;
        self.edges().zip(self.edges().skip(1)).all(|(edge, next)| cfg[edge].dest() == cfg[next].src())
    }

    /// Where a PHI hands the branch its operand, notes that for both.
    fn explain(&self, body: &mut Body) -> Option<()> {
        let (branch, cond) = body.branch_of(body.function.cfg[self.taken].src())?;
        let phi = body.definition(cond.lhs).filter(|&phi| body.function[phi].is_phi())?;
        let edge = *self.way.iter().find(|&&edge| body.function.cfg[edge].dest() == body.block_of(phi))?;
        let value = body.function.phi_argument(phi, edge);
        let test = body.comparison(branch, cond);
        let outcome = if self.taken == body.edge_if(body.block_of(branch), true) { "true" } else { "false" };
        for stmt in [phi, branch] {
            body.because(
                stmt,
                rules::JUMP_THREADED,
                facts![name = cond.lhs, value = value, test = test, outcome = outcome],
            );
        }
        Some(())
    }

    fn copy(&self, body: &mut Body) {
        let mut previous = body.function.place_on_edge(self.way[0]);
        let mut edge = self.way[0];
        for next in self.edges().skip(1) {
            let copy = copy_with_memory(body, edge, previous);
            edge = body.function.cfg.edge_between(copy, body.function.cfg[next].dest()).expect("a copy has every edge");
            previous = copy;
        }
        body.function.take_branch(edge, rules::JUMP_THREADED);
        body.function.cfg[edge].probability = Probability::ALWAYS;
    }
}

/// A thread along these edges may leave a loop early, but neither enter one nor go round it.
fn keeps_loops(body: &Body, edges: &[EdgeId]) -> bool {
    let cfg = &body.function.cfg;
    let loops = cfg.loops();
    let own = &loops.loops[loops.innermost(cfg[edges[0]].dest())];
    let ends = || edges.iter().map(|&edge| cfg[edge].dest());
    let crossings = ends().zip(ends().skip(1)).filter(|&(a, b)| loops.innermost(a) != loops.innermost(b)).count();
    let latch = Some(&own.latches).filter(|latches| latches.len() == 1).map(|latches| latches[0]);
    let passes_latch = latch.filter(|&latch| ends().any(|block| block == latch));
    let last = cfg[edges[edges.len() - 1]].dest();
    let outer = &loops.loops[loops.innermost(last)];
    let leaves = outer.depth < own.depth && (outer.depth == 0 || body.is_in_loop(own.header, outer));
    let stays_until_last = loops.innermost(cfg[edges[edges.len() - 1]].src()) == loops.innermost(own.header);
    if crossings == 1 && leaves && stays_until_last && passes_latch.is_none() {
        return true;
    }
    let is_header = |block| loops.loops[loops.innermost(block)].header == block;
    let is_empty = |block| body.function.all_phis(block).chain(body.function.block_stmts(block)).next().is_none();
    crossings == 0
        && loops.innermost(cfg[edges[0]].src()) == loops.innermost(last)
        && !ends().any(is_header)
        && passes_latch.is_none_or(|latch| latch == last && !is_empty(latch))
}

/// Points the edge at a copy of its block, which has a PHI of memory if the block has one.
fn copy_with_memory(body: &mut Body, edge: EdgeId, previous: BlockId) -> BlockId {
    let memory = body.function.memory_phi(body.function.cfg[edge].dest());
    let state = memory.and_then(|phi| body.function.memory_argument(phi, body.function.cfg[edge].pred_index()));
    let copy = body.function.duplicate_block_after(body.trees, edge, previous, rules::JUMP_THREADED);
    if let Some(model) = memory {
        let origin = body.function.origin_of(model);
        let result = body.function.new_memory_state(origin);
        let phi = body.function.add_memory_phi(body.trees, copy, result, origin);
        state.into_iter().for_each(|state| body.function.set_memory_argument(phi, 0, state));
    }
    copy
}
