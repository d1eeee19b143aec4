//! `switchconv`: a switch that only chooses constants becomes a look-up in a table, or a formula.
//!
//! ```text
//! switch (x_1) <default: 6, case 1: 3, case 2: 4, case 3: 5>         _3 = (unsigned int) x_1;
//! 7: # _2 = PHI <31(3), 28(4), 30(5), 0(6)>                    =>    _4 = _3 + 4294967295;
//!                                                                    if (_4 <= 2) _5 = CSWTCH.1[_4]; else _6 = 0;
//! ```

use base::Set;
use ctypes::IntFormat;
use gimple::{BlockId, Cond, Cursor, EdgeId, EdgeKind, Probability, Stmt, StmtId, StmtKind, Switch, Update, facts};
use tree::{BinaryOp, DeclId, TreeId, UnaryOp};

use super::rules::{SWITCH_DEFAULT_VALUE, SWITCH_TO_BOUNDS_TEST};
use super::values::Lookup;
use crate::body::Body;
use crate::ranges::evaluate::format_of;

/// With fewer targets, jumps or a test of bits do better.
const FEWEST_TARGETS: usize = 3;
/// How many entries a table may have for each comparison that it saves.
const ENTRIES_PER_COMPARISON: i128 = 8;

pub(crate) fn run(body: &mut Body) {
    let mut has_changed = false;
    for block in body.blocks() {
        if let Some(choice) = body.function.cfg.contains(block).then(|| Choice::of(body, block)).flatten() {
            choice.convert(body);
            has_changed = true;
        }
    }
    if has_changed {
        body.clean_up();
    }
}

/// A switch whose cases do nothing but bring constants to the PHIs of one block.
struct Choice {
    stmt: StmtId,
    index: TreeId,
    format: IntFormat,
    least: i128,
    join: BlockId,
    /// For each value from the least case to the greatest, the edge by which it comes to `join`.
    arrivals: Vec<EdgeId>,
    default: Fallback,
}

enum Fallback {
    /// It only brings constants too, by this edge.
    Constants(EdgeId),
    /// It does something else, in this block.
    Code(BlockId),
}

/// The edge by which a label of the switch in `block` leads to `join`, if it brings only constants and does no more.
fn arrival(body: &Body, block: BlockId, label: DeclId, join: BlockId) -> Option<EdgeId> {
    let function = &*body.function;
    let cfg = &function.cfg;
    let target = function.block_at(label)?;
    let is_idle = |stmt: StmtId| matches!(function[stmt], StmtKind::Label(label) if !body.trees[label].addressable);
    let edge = if target == join {
        cfg.edge_between(block, join)?
    } else {
        let is_empty = function.all_phis(target).chain(function.block_stmts(target)).all(is_idle);
        cfg.single_pred(target).and(cfg.single_succ(target)).filter(|&edge| is_empty && cfg[edge].dest() == join)?
    };
    // An address would have to be mended when the program is loaded.
    let is_number = |value| body.trees.int(value).is_some() || body.trees.real(value).is_some();
    function.phis(join).all(|phi| is_number(function.phi_argument(phi, edge))).then_some(edge)
}

impl Choice {
    fn of(body: &Body, block: BlockId) -> Option<Choice> {
        let function = &*body.function;
        let cfg = &function.cfg;
        let stmt = function.last_in(block)?;
        let Switch { index, default, cases } = function[stmt].as_switch()?;
        let format = format_of(body, body.trees.ty(*index)).filter(|_| body.trees.as_ssa(*index).is_some())?;
        let targets: Set<_> = cases.iter().map(|case| function.block_at(case.label)).collect();
        let (least, _) = body.case_bounds(cases.first()?);
        let (_, greatest) = body.case_bounds(cases.last()?);
        let comparisons: i128 = cases.iter().map(|case| 1 + i128::from(case.high.is_some())).sum();
        if targets.len() < FEWEST_TARGETS || greatest - least > ENTRIES_PER_COMPARISON * comparisons {
            return None;
        }
        let first = function.block_at(cases[0].label)?;
        let join = if cfg.single_pred(first).is_none() { first } else { cfg[cfg.single_succ(first)?].dest() };
        let otherwise = arrival(body, block, *default, join);
        let mut arrivals = Vec::new();
        for case in cases {
            let (low, high) = body.case_bounds(case);
            if least + (arrivals.len() as i128) < low {
                arrivals.resize((low - least) as usize, otherwise?);
            }
            arrivals.resize((high - least + 1) as usize, arrival(body, block, case.label, join)?);
        }
        let default = otherwise.map_or(Fallback::Code(function.block_at(*default)?), Fallback::Constants);
        Some(Choice { stmt, index: *index, format, least, join, arrivals, default })
    }

    fn convert(&self, body: &mut Body) {
        let block = body.block_of(self.stmt);
        let origin = body.origin(self.stmt, SWITCH_TO_BOUNDS_TEST);
        let position = self.position(body);
        let mut outside = Vec::new();
        let mut previous = block;
        if let Fallback::Constants(edge) = self.default {
            previous = self.labelled_block(body, previous);
            for phi in body.phis(self.join) {
                let value = body.function.phi_argument(phi, edge);
                outside.push(self.lookup(position, previous).set_like(body, phi, value, SWITCH_DEFAULT_VALUE));
            }
        }
        let table = self.labelled_block(body, previous);
        let mut inside = Vec::new();
        for phi in body.phis(self.join) {
            let values: Vec<_> = self.arrivals.iter().map(|&edge| body.function.phi_argument(phi, edge)).collect();
            inside.push(self.lookup(position, table).choose(body, phi, &values));
        }
        self.arrive(body, table, &inside);
        let otherwise = match self.default {
            Fallback::Constants(_) => {
                self.arrive(body, previous, &outside);
                previous
            }
            Fallback::Code(otherwise) => otherwise,
        };
        while let Some(&edge) =
            body.function.cfg[block].succs().iter().find(|&&it| body.function.cfg[it].dest() != otherwise)
        {
            let dest = body.function.cfg[edge].dest();
            body.function.remove_edge(edge);
            if dest != self.join {
                body.function.remove_block(dest, SWITCH_TO_BOUNDS_TEST);
            }
        }
        body.function.add_edge(block, table, EdgeKind::True, origin);
        body.function.add_edge(block, otherwise, EdgeKind::False, origin);
        let edge = body.function.cfg.edge_between(block, otherwise).expect("the edge has been kept or added");
        body.function.cfg[edge].kind = EdgeKind::False;
        self.add_label(body, self.join);
        let ty = body.trees.ty(position);
        let last = body.trees.at(origin).int_constant(ty, self.arrivals.len() as i128 - 1);
        let test = Cond { op: BinaryOp::Le, lhs: position, rhs: last, labels: None };
        body.function.rewrite(body.trees, self.stmt, SWITCH_TO_BOUNDS_TEST, |_, kind| *kind = StmtKind::Cond(test));
    }

    fn lookup(&self, position: TreeId, block: BlockId) -> Lookup {
        Lookup { switch: self.stmt, index: self.index, least: self.least, position, block }
    }

    /// Computes how far the index is from the least case, as an unsigned number.
    fn position(&self, body: &mut Body) -> TreeId {
        let origin = body.origin(self.stmt, SWITCH_TO_BOUNDS_TEST);
        let ty = super::values::unsigned_type(body, self.format);
        let mut position = self.index;
        if self.format.signed {
            position = body.trees.at(origin).plain_unary(UnaryOp::Convert, ty, position);
        }
        if self.least != 0 {
            let addend = body.trees.at(origin).int_constant(ty, -self.least);
            position = body.trees.at(origin).plain_binary(BinaryOp::Plus, ty, position, addend);
        }
        let greatest = self.least + self.arrivals.len() as i128 - 1;
        body.because(self.stmt, origin.rule, facts![index = self.index, least = self.least, greatest = greatest]);
        let operation = body.spread_before(self.stmt, position, SWITCH_TO_BOUNDS_TEST);
        body.compute_before(self.stmt, operation, SWITCH_TO_BOUNDS_TEST)
    }

    fn labelled_block(&self, body: &mut Body, previous: BlockId) -> BlockId {
        let block = body.function.add_block(previous, body.origin(self.stmt, SWITCH_TO_BOUNDS_TEST));
        self.add_label(body, block);
        block
    }

    fn add_label(&self, body: &mut Body, block: BlockId) {
        let origin = body.origin(self.stmt, SWITCH_TO_BOUNDS_TEST);
        let label = body.function.new_label(body.trees, origin);
        let stmt = body.function.add(body.trees, Stmt::unlocated(StmtKind::Label(label), origin));
        Cursor::start_of_block(body.function, block).insert_before(body.function, &[stmt], Update::Same);
    }

    fn arrive(&self, body: &mut Body, from: BlockId, values: &[TreeId]) {
        let origin = body.origin(self.stmt, SWITCH_TO_BOUNDS_TEST);
        let edge = body.function.add_edge(from, self.join, EdgeKind::Fallthrough, origin).expect("the block is new");
        body.function.cfg[edge].probability = Probability::ALWAYS;
        body.function.set_phi_arguments(body.trees, edge, values);
    }
}
