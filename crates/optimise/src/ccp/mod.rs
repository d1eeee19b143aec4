//! `ccp`: conditional constant propagation, after Wegman and Zadeck. It follows copies and single bits too.
//!
//! ```text
//! debug_1 = 0;  x_2 = 4;
//! if (debug_1 != 0) x_4 = n_3(D);      =>      return 8;
//! # x_5 = PHI <x_2, x_4>
//! _6 = x_5 * 2;  return _6;
//! ```
//!
//! It starts from the hope that no block runs and no name has a value, and gives up only what it has to. So a PHI
//! ignores what comes from a branch that is never taken, even where that depends on the PHI itself.

pub(crate) mod bits;
mod evaluate;
mod explain;
mod fixed_arrays;
mod lattice;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use base::{ArenaMap, IdSet, index_of};
use gimple::{BlockId, ChangeKind, ENTRY, EXIT, EdgeId, PerBlock, StmtId, StmtKind, ValueRange};
use tree::SsaId;

use self::lattice::Value;
use crate::body::Body;
use crate::promote;

/// What a search is after.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    Constants,
    /// And where the high bits of a name are clear, it leaves that range for later passes.
    ConstantsAndRanges,
    /// It knows no bits and no functions, and takes no liberty with a variable that has not been set.
    Copies,
}

pub(crate) fn run(body: &mut Body) {
    propagate(body, Aim::Constants);
    promote::run(body);
}

/// Once inlining is over, a variable-length array of a small constant size can become an ordinary one.
pub(crate) fn run_late(body: &mut Body) {
    propagate(body, Aim::ConstantsAndRanges);
    fixed_arrays::make(body);
    promote::run(body);
}

/// `copyprop`: the same search, for the copies that other passes leave behind.
pub(crate) fn propagate_copies(body: &mut Body) {
    propagate(body, Aim::Copies);
}

fn propagate(body: &mut Body, aim: Aim) {
    let earlier = body.function.record.changes.len();
    let mut search = Search::new(body, aim);
    search.run();
    search.explain();
    let Search { values, outcomes, .. } = search;
    if aim == Aim::ConstantsAndRanges {
        keep_ranges(body, &values);
    }
    let replaced = values.iter().filter(|(_, value)| value.replacement().is_some()).map(|(name, _)| name);
    body.substitute(replaced, &|name| values.get(name)?.replacement(), &outcomes);
    if body.function.record.changes[earlier..].iter().any(|change| matches!(change.kind, ChangeKind::Rewritten(_))) {
        body.clean_up();
    }
}

fn keep_ranges(body: &mut Body, values: &ArenaMap<SsaId, Value>) {
    for name in body.function.ssa_names().collect::<Vec<_>>() {
        let Some(Value::Partly(bits)) = values.get(name) else { continue };
        let greatest = bits.ones | bits.unknown;
        let format = greatest.format();
        if !body.trees.types.is_integer(body.function[name].ty)
            || greatest.is_negative()
            || format.bits > ValueRange::MOST_BITS
        {
            continue;
        }
        let found = ValueRange::between(format, bits.ones.value(), greatest.value());
        let range = body.function.ranges.get(&name).map_or(found.clone(), |earlier| earlier.intersection(&found));
        body.function.ranges.insert(name, range);
    }
}

struct Search<'a, 'b> {
    body: &'a mut Body<'b>,
    aim: Aim,
    values: ArenaMap<SsaId, Value>,
    /// The conditions that have gone one way only so far.
    outcomes: BTreeMap<StmtId, bool>,
    /// The statements whose result can no longer change.
    settled: IdSet<StmtId>,
    executable: IdSet<EdgeId>,
    visited: IdSet<BlockId>,
    /// Each block followed by its statements, in reverse postorder.
    items: Vec<Item>,
    block_positions: PerBlock<u32>,
    /// By statement.
    stmt_positions: Vec<u32>,
    pending: Pending,
}

/// Positions in [`Search::items`]. The earliest goes first, so a loop comes to rest before what follows it is looked at.
struct Pending {
    queue: BinaryHeap<Reverse<u32>>,
    is_queued: Vec<bool>,
}

impl Pending {
    fn insert(&mut self, position: u32) {
        if !std::mem::replace(&mut self.is_queued[position as usize], true) {
            self.queue.push(Reverse(position));
        }
    }

    fn pop_first(&mut self) -> Option<u32> {
        let Reverse(position) = self.queue.pop()?;
        self.is_queued[position as usize] = false;
        Some(position)
    }
}

#[derive(Clone, Copy)]
enum Item {
    Block(BlockId),
    Stmt(StmtId),
}

impl<'a, 'b> Search<'a, 'b> {
    fn new(body: &'a mut Body<'b>, aim: Aim) -> Self {
        let mut items = Vec::with_capacity(body.function.stmt_limit());
        let mut block_positions = PerBlock::new(&body.function.cfg, 0);
        let mut stmt_positions = vec![0; body.function.stmt_limit()];
        for block in body.reverse_postorder() {
            block_positions[block] = items.len() as u32;
            items.push(Item::Block(block));
            for stmt in body.function.phis(block).chain(body.function.block_stmts(block)) {
                stmt_positions[index_of(stmt) as usize] = items.len() as u32;
                items.push(Item::Stmt(stmt));
            }
        }
        Search {
            aim,
            values: ArenaMap::with_capacity(body.function.name_limit()),
            outcomes: BTreeMap::new(),
            settled: IdSet::with_limit(body.function.stmt_limit()),
            executable: IdSet::default(),
            visited: IdSet::with_limit(body.function.cfg.block_limit()),
            block_positions,
            stmt_positions,
            pending: Pending { queue: BinaryHeap::new(), is_queued: vec![false; items.len()] },
            items,
            body,
        }
    }

    fn run(&mut self) {
        self.take_all_edges(ENTRY);
        while let Some(position) = self.pending.pop_first() {
            match self.items[position as usize] {
                Item::Block(block) => self.enter(block),
                Item::Stmt(stmt) => self.visit(stmt),
            }
        }
    }

    fn take(&mut self, edge: EdgeId) {
        let dest = self.body.function.cfg[edge].dest();
        if self.executable.insert(edge) && dest != EXIT {
            self.pending.insert(self.block_positions[dest]);
        }
    }

    fn take_all_edges(&mut self, block: BlockId) {
        self.body.edges_from(block).into_iter().for_each(|edge| self.take(edge));
    }

    /// Control has found a new way into the block.
    fn enter(&mut self, block: BlockId) {
        self.body.phis(block).into_iter().for_each(|phi| self.visit(phi));
        if self.visited.contains(block) {
            return;
        }
        self.body.stmts(block).into_iter().for_each(|stmt| self.visit(stmt));
        self.visited.insert(block);
        let last = self.body.function.last_in(block).map(|last| &self.body.function[last]);
        if !matches!(last, Some(StmtKind::Cond(_) | StmtKind::Switch(_))) {
            self.take_all_edges(block);
        }
    }

    fn visit(&mut self, stmt: StmtId) {
        if self.settled.contains(stmt) {
            return;
        }
        let attempt = self.body.trees.attempt();
        let value = self.evaluate(stmt);
        if value.replacement().is_none() {
            self.body.trees.give_up(attempt);
        }
        if matches!(self.body.function[stmt], StmtKind::Cond(_) | StmtKind::Switch(_)) {
            return self.branch(stmt, value);
        }
        let mut is_varying = true;
        if let Some(name) = self.body.result(stmt) {
            is_varying = matches!(self.weaken(name, value), Value::Varying);
        } else if let StmtKind::Asm(_) = self.body.function[stmt] {
            for name in self.body.function.names_defined_by(stmt).collect::<Vec<_>>() {
                self.weaken(name, Value::Varying);
            }
        }
        if is_varying || self.has_settled_inputs(stmt) {
            self.settled.insert(stmt);
        }
    }

    fn branch(&mut self, stmt: StmtId, tested: Value) {
        let block = self.body.block_of(stmt);
        let taken = if let Value::Constant(value) = tested { self.body.edge_taken(stmt, value) } else { None };
        let has_gone_elsewhere = self.body.function.cfg[block]
            .succs()
            .iter()
            .any(|edge| Some(*edge) != taken && self.executable.contains(*edge));
        match taken.filter(|_| !has_gone_elsewhere) {
            Some(edge) => {
                if self.body.condition(stmt).is_some() {
                    self.outcomes.insert(stmt, edge == self.body.edge_if(block, true));
                }
                self.take(edge);
            }
            None => {
                self.outcomes.remove(&stmt);
                self.settled.insert(stmt);
                self.take_all_edges(block);
            }
        }
    }

    fn has_settled_inputs(&self, stmt: StmtId) -> bool {
        let function = &self.body.function;
        let preds = function.cfg[self.body.block_of(stmt)].preds();
        let awaits_edge = function[stmt].is_phi() && preds.iter().any(|edge| !self.executable.contains(*edge));
        !awaits_edge && function.names_read_by(stmt).all(|name| self.is_settled(name))
    }

    fn is_settled(&self, name: SsaId) -> bool {
        self.body.function.definition(name).is_none_or(|definition| self.settled.contains(definition))
    }

    /// Notes that `name` can have the value `new` too, and returns what is known of it then.
    fn weaken(&mut self, name: SsaId, new: Value) -> Value {
        let old = self.values.get(name).copied();
        let is_number = |tree| self.body.trees.is_literal(tree);
        let is_joined = self.body.function.definition(name).is_none_or(|it| self.body.function[it].is_phi());
        let new = match (old, new) {
            (None, _) | (Some(Value::Partly(_)), Value::Copy(_)) => new,
            (Some(Value::Constant(number)), Value::Copy(_)) if is_number(number) => new,
            // What it copies has turned out to be no copy itself.
            (Some(Value::Copy(_) | Value::Constant(_)), Value::Copy(_)) if self.aim == Aim::Copies && !is_joined => new,
            (Some(old), _) => new.meet(old, self.body.trees),
        };
        if old.is_some_and(|old| old.equals(new, self.body.trees)) {
            return new;
        }
        self.values.insert(name, new);
        for used in self.body.function.uses(name).filter(|used| !self.settled.contains(used.stmt)) {
            let block = self.body.block_of(used.stmt);
            let edge = used.phi_argument.map(|index| self.body.function.cfg[block].preds()[index]);
            if self.visited.contains(block) && edge.is_none_or(|edge| self.executable.contains(edge))
                || edge.is_some_and(|edge| self.executable.contains(edge))
            {
                self.pending.insert(self.stmt_positions[index_of(used.stmt) as usize]);
            }
        }
        new
    }
}
