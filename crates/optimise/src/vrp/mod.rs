//! `evrp`: value range propagation, after Patterson. What is known of the [ranges](crate::ranges) of names settles
//! conditions, finds constants and makes operations cheaper.
//!
//! ```text
//! # i_1 = PHI <0, i_4>                       # i_1 = PHI <0, i_4>
//! if (i_1 <= 7)                              if (i_1 != 8)
//!   if (i_1 < 0) abort ();          =>         _2 = i_1 >> 1;
//!   _2 = i_1 / 2;                              i_4 = i_1 + 1;
//!   i_4 = i_1 + 1;
//! ```

mod cases;
mod rewrite;
pub(crate) mod rules;

use base::{Map, Set};
use gimple::operand::is_invariant;
use gimple::{BlockId, EXIT, StmtId, StmtKind, Switch, ValueRange, facts};
use tree::{Kind, SsaId, TreeId};

use crate::body::Body;
use crate::known;
use crate::ranges::Ranges;
use crate::ranges::evaluate::{View, format_of};
use crate::simplify::Lookup;

pub(crate) fn run(body: &mut Body) {
    body.normalise_loops();
    body.close_loops();
    let ranges = Ranges::new(body);
    let mut walk = Walk {
        body,
        ranges,
        addresses: Map::default(),
        constants: Vec::new(),
        switches: Vec::new(),
        narrower: Vec::new(),
    };
    for block in walk.body.reverse_postorder() {
        walk.visit(block);
    }
    walk.note_result_range();
    let Walk { ranges, constants, switches, narrower, .. } = walk;
    body.remove_unused_definitions(constants, rules::RANGE_IS_ONE_VALUE);
    for (stmt, switch) in switches {
        cases::replace(body, stmt, switch);
    }
    body.clean_up();
    explain(body, &ranges, narrower);
    ranges.export(body);
}

/// Tells the reader each name's range, and then the narrower ones that it has in some blocks.
fn explain(body: &mut Body, ranges: &Ranges, narrower: Vec<(SsaId, StmtId, ValueRange)>) {
    if !body.function.is_explained {
        return;
    }
    for name in (0..body.function.name_limit() as u32).map(base::id_at) {
        if let Some(range) = ranges.global(name).filter(|range| !range.tells_nothing() && !range.is_empty()) {
            body.function.note_known(name, known::RANGE, facts![range = range.clone()]);
        }
    }
    let mut told = Set::default();
    for (name, user, range) in narrower {
        if let Some(block) = body.function.block_of(user).filter(|&block| told.insert((name, block))) {
            body.function.note_known(name, known::RANGE, facts![range = range, block = block]);
        }
    }
}

struct Walk<'a, 'b> {
    body: &'a mut Body<'b>,
    ranges: Ranges,
    /// The pointers that are copies of a constant address.
    addresses: Map<SsaId, TreeId>,
    /// The names that have only one value, whose definitions can go.
    constants: Vec<SsaId>,
    /// The switches that lose cases. The graph stays as it is until the walk is over.
    switches: Vec<(StmtId, Switch)>,
    /// For the reader: where a statement reads a name that branches have given a narrower range than elsewhere.
    narrower: Vec<(SsaId, StmtId, ValueRange)>,
}

impl Walk<'_, '_> {
    fn visit(&mut self, block: BlockId) {
        self.ranges.enter(self.body, block);
        for phi in self.body.phis(block) {
            if let Some(name) = self.body.result(phi)
                && let Some(value) = self.ranges.global(name).and_then(ValueRange::constant)
            {
                self.body.because(phi, rules::RANGE_IS_ONE_VALUE, facts![name = name, value = value]);
                self.constants.push(name);
            }
        }
        for stmt in self.body.stmts(block) {
            let previous = self.body.function.previous(stmt);
            let next = self.body.function.next(stmt);
            let was_load = self.body.assignment(stmt).is_some() && self.body.function.vuse(stmt).is_some();
            self.improve(stmt, block);
            // The range of a load is settled before folding finds out what it reads.
            if was_load
                && self.body.assignment(stmt).is_some_and(|(_, rhs)| self.body.trees.is_literal(rhs))
                && self.body.result(stmt).is_some()
            {
                continue;
            }
            // It may have become several statements, or none.
            let function = &*self.body.function;
            let first = previous.map_or(function.block_stmts(block).next(), |previous| function.next(previous));
            for stmt in std::iter::successors(first, |&it| function.next(it)).take_while(|&it| Some(it) != next) {
                self.ranges.pass(self.body, stmt);
                if let Some((name, (_, rhs))) = self.body.result(stmt).zip(self.body.assignment(stmt))
                    && matches!(self.body.trees.kind(rhs), Kind::AddressOf(_))
                    && is_invariant(self.body.trees, rhs)
                {
                    self.addresses.insert(name, rhs);
                }
            }
        }
        self.ranges.leave(self.body, block);
        self.replace_phi_arguments(block);
    }

    /// The names that `stmt` reads and of whose range here something is known. None, unless that is to be explained.
    fn operand_ranges(&self, stmt: StmtId, block: BlockId) -> Vec<(SsaId, ValueRange)> {
        let range_of = |name: SsaId| {
            let format = format_of(self.body, self.body.function[name].ty)?;
            let range = self.ranges.at(self.body, block, |view| (view.range)(name, format));
            (!range.tells_nothing() && !range.is_empty()).then_some((name, range))
        };
        let names = self.body.function.names_read_by(stmt).filter(|_| self.body.function.is_explained);
        names.filter(|&name| !self.body.function[name].abnormal).filter_map(range_of).collect()
    }

    fn improve(&mut self, stmt: StmtId, block: BlockId) {
        let operands = self.operand_ranges(stmt, block);
        for (name, range) in operands.iter().filter(|(name, range)| self.ranges.global(*name) != Some(range)) {
            self.narrower.push((*name, stmt, range.clone()));
        }
        let result = self.ranges.at(self.body, block, |view| view.result(stmt));
        if let Some(name) = self.body.result(stmt).filter(|&name| !self.body.function[name].abnormal)
            && let Some(value) = result.and_then(|range| range.constant())
            && !self.body.has_side_effects(stmt)
        {
            for (operand, range) in operands {
                self.body.because(stmt, known::OPERAND_RANGE, facts![name = operand, range = range]);
            }
            self.body.because(stmt, rules::RANGE_IS_ONE_VALUE, facts![name = name, value = value]);
            return self.constants.push(name);
        }
        if self.replace_reads(stmt, block) {
            self.body.fold(stmt, Lookup::UNSHARED_DEFINITIONS);
            if !self.body.function.is_placed(stmt) {
                return;
            }
        }
        if let StmtKind::Switch(switch) = &self.body.function[stmt] {
            let index = self.ranges.at(self.body, block, |view| view.of(switch.index));
            let name = switch.index;
            if let Some(range) = index
                && let Some(pruned) = cases::pruned(self.body, stmt, &range)
            {
                self.body.because(stmt, known::OPERAND_RANGE, facts![name = name, range = range]);
                self.switches.push((stmt, pruned));
            }
            return;
        }
        rewrite::apply(self.body, &self.ranges, stmt);
        self.body.fold(stmt, Lookup::UNSHARED_DEFINITIONS);
    }

    /// Where control never comes a name has no value at all, but its definition is about to go.
    fn only_value(&self, view: &View, name: SsaId) -> Option<i128> {
        let format = format_of(self.body, self.body.function[name].ty)?;
        self.ranges.global(name).and_then(ValueRange::constant).or_else(|| (view.range)(name, format).constant())
    }

    fn replacement(&mut self, name: SsaId, number: Option<i128>, user: StmtId) -> Option<TreeId> {
        let mut build = self.body.trees.at(self.body.function.origin_of(user).by(rules::RANGE_IS_ONE_VALUE));
        let ty = build.types.unqualified(self.body.function[name].ty);
        let value = number.map(|number| build.int_constant(ty, number)).or(self.addresses.get(&name).copied());
        let value = value.filter(|&value| self.body.function.may_replace(self.body.trees, name, value))?;
        self.body.because(user, rules::RANGE_IS_ONE_VALUE, facts![name = name, value = value]);
        Some(value)
    }

    fn replace_reads(&mut self, stmt: StmtId, block: BlockId) -> bool {
        if matches!(self.body.function[stmt], StmtKind::ComputedGoto(_)) {
            return false;
        }
        let mut values = Map::default();
        for name in self.body.function.names_read_by(stmt).collect::<Vec<_>>() {
            let number = self.ranges.at(self.body, block, |view| self.only_value(view, name));
            values.extend(self.replacement(name, number, stmt).map(|value| (name, value)));
        }
        if !values.is_empty() {
            self.body.function.replace_reads(self.body.trees, stmt, |name| values.get(&name).copied());
            self.body.function.note_rewritten(stmt, rules::RANGE_IS_ONE_VALUE);
        }
        !values.is_empty()
    }

    fn replace_phi_arguments(&mut self, block: BlockId) {
        for edge in self.body.function.cfg[block].succs().to_vec() {
            for phi in self.body.phis(self.body.function.cfg[edge].dest()) {
                let Some(name) = self.body.trees.as_ssa(self.body.function.phi_argument(phi, edge)) else { continue };
                let number = self.ranges.on(self.body, edge, |view| self.only_value(view, name));
                if let Some(value) = self.replacement(name, number, phi) {
                    self.body.function.set_phi_argument(self.body.trees, phi, edge, value);
                    self.body.function.note_rewritten(phi, rules::RANGE_IS_ONE_VALUE);
                }
            }
        }
    }

    /// Tells the function's callers what it can return.
    fn note_result_range(&mut self) {
        let function = &*self.body.function;
        let returned = |block| {
            let StmtKind::Return(Some(value)) = function[function.last_in(block)?] else { return None };
            self.ranges.at(self.body, block, |view| view.of(value))
        };
        let all: Option<Vec<_>> = function.cfg.predecessors(EXIT).map(returned).collect();
        let range = all.and_then(|all| all.into_iter().reduce(|a, b| a.union(&b)));
        self.body.function.summary.result_range = range.filter(|range| !range.tells_nothing() && !range.is_empty());
    }
}
