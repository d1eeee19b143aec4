//! `switch` and its cases.

use std::collections::BTreeMap;

use base::{Diagnostic, Span};
use ctypes::{Int, IntFormat, Type};

use super::labels::Position;
use crate::check::{Checked, Checker};
use crate::typed::{Case, CaseId, ExprId, StmtKind};
use syntax::ast;

pub(super) struct Switch {
    /// The promoted type of the value, unless that has a fault.
    ty: Option<Type>,
    /// The values that it can have before promotion.
    written: Option<IntFormat>,
    position: Position,
    cases: Vec<CaseId>,
    default: Option<Span>,
    /// The ranges so far, by their lowest value. They do not overlap.
    taken: BTreeMap<Key, (Key, Span)>,
}

/// Sorts as the values do, signed or not.
type Key = (bool, u128);

fn key(value: Int) -> Key {
    (!value.is_negative(), value.value() as u128)
}

impl Checker<'_> {
    #[inline(never)]
    pub(super) fn switch(&mut self, value: &ast::Expr, body: &ast::Stmt) -> StmtKind {
        let checked = self.switch_value(value);
        let ty = checked.ok().map(|id| self.ty(id));
        let position = self.body().labels.position();
        let written = checked.ok().and_then(|id| self.unit.types.int_format(self.ty(self.unit.without_implied(id))));
        self.body().switches.push(Switch {
            ty,
            written,
            position,
            cases: Vec::new(),
            default: None,
            taken: BTreeMap::new(),
        });
        let body = self.substatement(body);
        let cases = self.body().switches.pop().map(|switch| switch.cases).unwrap_or_default();
        StmtKind::Switch { value: self.or_error(checked, value.span), body, cases }
    }

    fn switch_value(&mut self, value: &ast::Expr) -> Checked<ExprId> {
        let id = self.value_of(value)?;
        if !self.unit.types.is_integer(self.ty(id)) {
            return self.fail(value.span, "switch quantity not an integer");
        }
        Ok(self.promote(id))
    }

    pub(super) fn case(&mut self, low: &ast::Expr, high: Option<&ast::Expr>, at: Span) -> Checked<StmtKind> {
        let low = self.value_of(low)?;
        let high = high.map(|high| self.value_of(high)).transpose()?;
        let ty = self.enclosing_switch("case label", at)?.ty.ok_or_else(|| self.spoiled())?;
        let low = self.case_value(low, ty, at)?;
        self.warn_if_unreachable(low, at);
        let high = high.map_or(Ok(low), |high| self.case_value(high, ty, at))?;
        if high.compare(low).is_lt() {
            self.warn(at, "empty range specified");
            return Ok(StmtKind::Empty);
        }
        let taken = &mut self.enclosing_switch("case label", at)?.taken;
        if let Some((_, &(_, earlier))) = taken.range(..=key(high)).next_back().filter(|(_, (end, _))| *end >= key(low))
        {
            let message = if low == high { "duplicate case value" } else { "duplicate (or overlapping) case value" };
            return Err(self.report(Diagnostic::error(at, message).with_note(Some(earlier), "previously used here")));
        }
        taken.insert(key(low), (key(high), at));
        Ok(self.add_case(Some((low, high)), at))
    }

    fn case_value(&mut self, id: ExprId, ty: Type, at: Span) -> Checked<Int> {
        match self.folded_integer(id) {
            Some(value) => Ok(self.int_value(value.value(), ty)),
            None if self.unit.types.is_pointer(self.ty(id)) => {
                self.fail(at, "pointers are not permitted as case values")
            }
            None => self.fail(at, "case label does not reduce to an integer constant"),
        }
    }

    /// `case 300:` never matches a `char`.
    fn warn_if_unreachable(&mut self, value: Int, at: Span) {
        let narrow = self.body().switches.last().and_then(|switch| switch.written);
        match narrow.filter(|&format| !value.fits(format)) {
            Some(_) if value.is_negative() => self.warn(at, "case label value is less than minimum value for type"),
            Some(_) => self.warn(at, "case label value exceeds maximum value for type"),
            None => {}
        }
    }

    pub(super) fn default_case(&mut self, at: Span) -> Checked<StmtKind> {
        if let Some(earlier) = self.enclosing_switch("'default' label", at)?.default.replace(at) {
            let error = Diagnostic::error(at, "multiple default labels in one switch");
            return Err(self.report(error.with_note(Some(earlier), "this is the first default label")));
        }
        Ok(self.add_case(None, at))
    }

    fn enclosing_switch(&mut self, label: &str, at: Span) -> Checked<&mut Switch> {
        if self.body().switches.is_empty() {
            return self.fail(at, format!("{label} not within a switch statement"));
        }
        Ok(self.body().switches.last_mut().expect("there is one"))
    }

    fn add_case(&mut self, range: Option<(Int, Int)>, span: Span) -> StmtKind {
        let id = self.unit.cases.alloc(Case { range, span });
        let body = self.body();
        if let Some(switch) = body.switches.last_mut() {
            switch.cases.push(id);
            if let Some(barrier) = body.labels.entered(switch.position, body.labels.position()) {
                self.report_entry(barrier, "switch jumps", span);
            }
        }
        StmtKind::Case(id)
    }
}
