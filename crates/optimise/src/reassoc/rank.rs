//! How late a value is known. Constants come first, then arguments, then each block's values in the order of the blocks.

use std::cmp::Reverse;

use base::{IdTable, Set};
use gimple::{BlockId, StmtId, StmtKind};
use tree::{SsaId, TreeId};

use super::{Instance, Regrouping};
use crate::body::Body;

/// The room that a block has for the ranks of its values.
const PER_BLOCK: u64 = 1 << 16;

#[derive(Default)]
pub(super) struct Ranks {
    of_names: IdTable<SsaId, u64>,
    of_blocks: IdTable<BlockId, u64>,
    /// What a loop carries round, and what is computed from that on its way there.
    carried: Set<SsaId>,
    /// These never fall along a block. A new statement has that of its neighbour, and a PHI has 0.
    positions: IdTable<StmtId, u32>,
}

impl Ranks {
    pub fn new(body: &Body, instance: Instance) -> Ranks {
        let mut ranks = Ranks::default();
        let on_entry: Vec<_> = body.function.all_ssa_names().filter(|&name| body.function[name].default_def).collect();
        ranks.of_names.extend(on_entry.iter().rev().copied().zip(3..));
        let order = body.reverse_postorder();
        ranks.of_blocks.extend(order.iter().copied().zip((3 + on_entry.len() as u64..).map(|it| it * PER_BLOCK)));
        for block in order {
            for phi in body.function.phis(block) {
                let Some(name) = body.result(phi) else { continue };
                let latch = carrying_latch(body, phi, name).filter(|_| instance == Instance::AfterLoops);
                let rank = latch.map_or(ranks.of_block(block), |latch| ranks.of_block(latch) + PER_BLOCK / 2);
                ranks.of_names.insert(name, rank);
                ranks.carried.extend(latch.map(|_| name));
            }
            for (stmt, position) in body.function.block_stmts(block).zip(1..) {
                ranks.positions.insert(stmt, position);
                ranks.rank_results(body, stmt);
            }
        }
        ranks
    }

    pub fn note_new(&mut self, body: &Body, stmt: StmtId, neighbour: StmtId) {
        self.positions.insert(stmt, self.position(neighbour));
        self.rank_results(body, stmt);
    }

    /// Lets a new name come just after the constants.
    pub fn put_first(&mut self, name: SsaId) {
        self.of_names.insert(name, 1);
    }

    /// An assignment ranks one above its highest operand.
    fn rank_results(&mut self, body: &Body, stmt: StmtId) {
        let Some((name, _)) = body.result(stmt).zip(body.assignment(stmt)) else {
            let rank = self.of_block(body.block_of(stmt));
            return self.of_names.extend(body.function.names_defined_by(stmt).map(|name| (name, rank)));
        };
        let reads = || body.function.names_read_by(stmt);
        let is_carried = reads().any(|it| self.carried.contains(&it)) && is_handed_on(body, stmt, name);
        let counted = reads().filter(|it| is_carried || !self.carried.contains(it));
        let highest = counted.filter_map(|it| self.of_names.get(it).copied()).max();
        self.of_names.insert(name, highest.unwrap_or(0) + 1);
        self.carried.extend(is_carried.then_some(name));
    }

    fn of_block(&self, block: BlockId) -> u64 {
        self.of_blocks.get(block).copied().unwrap_or(0)
    }

    pub fn of(&self, body: &Body, value: TreeId) -> u64 {
        body.trees.as_ssa(value).map_or(0, |name| self.of_names.get(name).copied().unwrap_or(1))
    }

    fn position(&self, stmt: StmtId) -> u32 {
        self.positions.get(stmt).copied().unwrap_or(0)
    }

    /// Whether every path to `second` passes `first`.
    pub fn comes_before(&self, body: &Body, first: StmtId, second: StmtId) -> bool {
        let (block, other) = (body.block_of(first), body.block_of(second));
        if block != other {
            return body.function.cfg.dominators().dominates(block, other);
        }
        let position = self.position(first);
        if position != self.position(second) {
            return position < self.position(second);
        }
        let following = std::iter::successors(body.function.next(first), |&it| body.function.next(it));
        body.function[first].is_phi()
            || following.take_while(|&it| self.position(it) == position).any(|it| it == second)
    }
}

impl Regrouping<'_, '_> {
    /// The latest first, and constants last. Equal operands end up side by side.
    pub(super) fn sort(&self, operands: &mut [TreeId]) {
        let body = &*self.body;
        operands.sort_by_key(|&operand| {
            let definition = body.definition(operand);
            let place = definition.map(|it| (self.ranks.of_block(body.block_of(it)), self.ranks.position(it)));
            let version = body.trees.as_ssa(operand).map(|name| body.function[name].version);
            Reverse((self.ranks.of(body, operand), place, version))
        });
    }
}

/// For a PHI that an innermost loop only accumulates into, the loop's latch.
fn carrying_latch(body: &Body, phi: StmtId, name: SsaId) -> Option<BlockId> {
    let loops = body.function.cfg.loops();
    let number = loops.innermost(body.block_of(phi));
    let found = &loops.loops[number];
    let is_inside = |stmt| loops.innermost(body.block_of(stmt)) == number;
    let StmtKind::Phi { args, .. } = &body.function[phi] else { return None };
    let accumulates = found.header == body.block_of(phi)
        && found.inner.is_empty()
        && body.function.use_count(name) == 1
        && body.function.uses(name).all(|read| is_inside(read.stmt))
        && args.iter().filter_map(|&arg| body.definition(arg)).any(is_inside);
    match found.latches[..] {
        [latch] if accumulates => Some(latch),
        _ => None,
    }
}

/// Whether just one computation, in the same loop, goes on from the result of `stmt`.
fn is_handed_on(body: &Body, stmt: StmtId, name: SsaId) -> bool {
    let loops = body.function.cfg.loops();
    let readers = body.function.uses(name).map(|read| read.stmt);
    let mut computations = readers.filter(|&it| body.assignment(it).is_some() && body.result(it).is_some());
    let is_load = body.function.vuse(stmt).is_some();
    computations.next().is_some_and(|only| {
        let is_in_same_loop = loops.innermost(body.block_of(only)) == loops.innermost(body.block_of(stmt));
        !is_load && is_in_same_loop && computations.all(|other| other == only)
    })
}
