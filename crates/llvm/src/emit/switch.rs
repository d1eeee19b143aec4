//! `switch` and its labels.

use ctypes::Int;
use sema::typed::{CaseId, ExprId, StmtId, StmtKind};

use super::{Emitter, walk};
use crate::IrType;
use crate::ir::{Arithmetic, BlockId, Domain, InstId, Op, Relation, Value};

/// `case 1 ... n` becomes single cases up to this many, and beyond it a comparison.
const LONGEST_LISTED_RANGE: u128 = 64;

#[derive(Clone, Copy)]
pub(super) struct OpenSwitch {
    inst: InstId,
    value: Value,
    default: BlockId,
    has_default: bool,
    /// Where a value goes that no single case matches: the latest range test, or else `default`.
    otherwise: BlockId,
}

impl<'a> Emitter<'a> {
    pub(super) fn switch(&mut self, value: ExprId, body: StmtId) {
        if let Some(taken) = self.unit.int_constant(value).and_then(|known| self.statements_taken(known, body)) {
            let unlabelled = taken.iter().filter(|&&id| !matches!(self.unit.stmts[id].kind, StmtKind::Case(_)));
            let taken: Vec<_> = unlabelled.copied().collect();
            return self.scope(body, |this| this.statements(&taken));
        }
        let end = self.jump_target("sw.epilog");
        let value = self.scalar(value);
        let default = self.build.new_block("sw.default");
        let inst = self.build.push(Op::Switch { value, default, cases: Vec::new() }, IrType::VOID, "").inst();
        self.build.resume(None);
        self.frame.switches.extend(inst.map(|inst| OpenSwitch {
            inst,
            value,
            default,
            has_default: false,
            otherwise: default,
        }));
        self.frame.jumps.breaks.push(end);
        self.statement(body);
        self.frame.jumps.breaks.pop();
        if let Some(switch) = self.frame.switches.pop() {
            self.build.body.set_default(switch.inst, switch.otherwise);
            if !switch.has_default {
                self.build.body.redirect(default, end.block);
            }
        }
        self.build.enter_if_used(end.block);
    }

    /// For a constant value, the statements from its case to the next `break`, if they can stand alone.
    fn statements_taken(&self, value: Int, body: StmtId) -> Option<&'a [StmtId]> {
        let unit = self.unit;
        let StmtKind::Block(block) = &unit.stmts[body].kind else { return None };
        let range_of = |id: &StmtId| match unit.stmts[*id].kind {
            StmtKind::Case(case) => Some(unit.cases[case].range),
            _ => None,
        };
        let is_awkward = |id: &StmtId| match range_of(id) {
            Some(range) => range.is_some_and(|(low, high)| low != high),
            None => walk::has_case(unit, *id),
        };
        if block.stmts.iter().any(is_awkward) {
            return None;
        }
        let position = |wanted| block.stmts.iter().position(|id| range_of(id) == Some(wanted));
        let start = position(Some((value, value))).or_else(|| position(None)).unwrap_or(block.stmts.len());
        let (before, rest) = block.stmts.split_at(start);
        let (taken, after) =
            rest.split_at(rest.iter().position(|&id| walk::breaks_out(unit, id)).unwrap_or(rest.len()));
        let declares =
            |stmts: &[StmtId]| stmts.iter().any(|&id| matches!(unit.stmts[id].kind, StmtKind::Declaration(_)));
        let ends_plainly = after.first().map_or(!declares(taken), |&id| matches!(unit.stmts[id].kind, StmtKind::Break));
        let skips_label = before.iter().chain(after).any(|&id| walk::labels(unit, id).next().is_some());
        (ends_plainly && !skips_label && (rest.is_empty() || !declares(before))).then_some(taken)
    }

    /// The two labels of `case 1: case 2:` share a block.
    pub(super) fn joins_case_before(&mut self, before: StmtId, next: StmtId) -> bool {
        let single_value = |id: StmtId| match self.unit.stmts[id].kind {
            StmtKind::Case(case) => self.unit.cases[case].range.filter(|(low, high)| low == high),
            _ => None,
        };
        let (Some((value, _)), Some(block)) = (single_value(before).and(single_value(next)), self.build.current())
        else {
            return false;
        };
        self.add_case(value, block);
        true
    }

    fn add_case(&mut self, value: Int, block: BlockId) {
        if let Some(&switch) = self.frame.switches.last() {
            let value = self.build.int(switch.value.ty, value.value());
            self.build.body.add_case(switch.inst, value, block);
        }
    }

    pub(super) fn case(&mut self, id: CaseId) {
        let Some(switch) = self.frame.switches.last_mut() else { return };
        let Some((low, high)) = self.unit.cases[id].range else {
            switch.has_default = true;
            self.build.body.blocks[switch.default].origin = self.build.origin;
            return self.build.enter(switch.default);
        };
        let block = self.build.new_block("sw.bb");
        self.build.enter(block);
        match (high - low).bits() {
            _ if high.compare(low).is_lt() => {}
            span @ ..LONGEST_LISTED_RANGE => (0..=span).for_each(|step| self.add_case(low.offset(step as i128), block)),
            _ => self.test_range(low, high, block),
        }
    }

    /// `low <= x && x <= high` is one unsigned comparison of `x - low`.
    fn test_range(&mut self, low: Int, high: Int, block: BlockId) {
        let test = self.build.new_block("sw.caserange");
        let Some(switch) = self.frame.switches.last_mut() else { return };
        let value = switch.value;
        let otherwise = std::mem::replace(&mut switch.otherwise, test);
        self.build.append(test);
        let distance = self.build.with_constant(Arithmetic::Sub, value, low.value(), "");
        let span = self.build.int(value.ty, (high - low).value());
        let inside = self.build.compare(Relation::Le, Domain::Unsigned, distance, span, "inbounds");
        self.build.branch(inside, block, otherwise);
        self.build.resume(Some(block));
    }
}
