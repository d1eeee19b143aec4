//! Turns try/finally into plain control flow, and with `-fexceptions` gives each clean-up a landing pad.
//!
//! In C a try comes from a variable whose life must be ended, a variable-length array, or a `cleanup` attribute.

mod exits;
mod finally;

use base::{Diagnostic, Origin, Rule};
use gimple::{Cursor, Function, Locus, SeqId, StmtId, StmtKind, Update};
use tree::{DeclId, Trees};

use crate::{Context, rules};

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<(), Diagnostic> {
    let body = function.body;
    let exceptions = cx.flags.exceptions;
    let mut lowering = Lowering { trees: cx.trees, function, exceptions, regions: Vec::new(), handlers: Vec::new() };
    lowering.seq(body, None);
    lowering.function.regions = lowering.regions.iter().map(|region| region.landing_pad).collect();
    lowering.function.append(body, lowering.handlers);
    Ok(())
}

struct Lowering<'a> {
    trees: &'a mut Trees,
    function: &'a mut Function,
    exceptions: bool,
    regions: Vec<Region>,
    /// The code that only an exception reaches. It goes after the body.
    handlers: Vec<StmtId>,
}

/// A position in `Lowering::regions`. Dumps count from 1.
type RegionId = usize;

/// The body of one try.
struct Region {
    outer: Option<RegionId>,
    origin: Origin,
    /// Made when something in the region is found to throw.
    landing_pad: Option<DeclId>,
}

impl Lowering<'_> {
    fn seq(&mut self, seq: SeqId, region: Option<RegionId>) {
        let mut cursor = Cursor::start(self.function, seq);
        while let Some(stmt) = cursor.stmt() {
            let mut here = cursor;
            cursor.advance(self.function);
            if let StmtKind::Try { body, cleanup } = self.function[stmt] {
                let origin = self.function.origin_of(stmt).by(rules::LANDING_PAD);
                self.regions.push(Region { outer: region, origin, landing_pad: None });
                let inner = self.regions.len() - 1;
                self.seq(body, Some(inner));
                self.try_finally(stmt, body, cleanup, inner);
                let stmts: Vec<_> = self.function.stmts(body).collect();
                here.replace(self.function, &stmts, rules::TRY_REMOVED);
            } else if self.may_throw(stmt) {
                if self.function.may_fall_through(self.trees, stmt) {
                    delay_result(self.trees, self.function, stmt, rules::THROWING_CALL_RESULT);
                }
                self.throws_to(stmt, region);
            }
        }
    }

    fn may_throw(&self, stmt: StmtId) -> bool {
        self.exceptions && self.function[stmt].as_call().is_some_and(|call| !call.flags(self.trees).nothrow)
    }

    /// Sends what `stmt` throws to the region's landing pad. With no region it leaves the function.
    fn throws_to(&mut self, stmt: StmtId, region: Option<RegionId>) {
        let Some(region) = region.map(|region| &mut self.regions[region]) else { return };
        let pad = *region.landing_pad.get_or_insert_with(|| self.function.new_label(self.trees, region.origin));
        self.function.landing_pads.insert(stmt, pad);
    }

    fn unlocated(&mut self, kind: StmtKind, origin: Origin) -> StmtId {
        self.function.add_at(self.trees, kind, origin, Locus::NOWHERE)
    }

    /// A new label, and the statement that defines it.
    fn label(&mut self, origin: Origin) -> (DeclId, StmtId) {
        let label = self.function.new_label(self.trees, origin);
        (label, self.unlocated(StmtKind::Label(label), origin))
    }
}

/// `x = f ();` becomes `D.1 = f (); x = D.1;`, so that `x` keeps its old value if the call does not return normally.
pub(crate) fn delay_result(trees: &mut Trees, function: &mut Function, call: StmtId, why: Rule) {
    let Some(lhs) = function[call].lhs().filter(|&lhs| !trees.types.is_aggregate(trees.ty(lhs))) else { return };
    let origin = function.origin_of(call).by(why);
    let temporary = function.new_temporary(trees, None, trees.ty(lhs), origin);
    function.locals.push(temporary);
    let rhs = trees.at(origin).decl(temporary);
    function.rewrite(trees, call, why, |_, kind| kind.outputs_mut().fill(rhs));
    let copy = function.add_at(trees, StmtKind::Assign { lhs, rhs }, origin, function.locus(call));
    if let Some(mut cursor) = Cursor::at(function, call) {
        cursor.insert_after(function, &[copy], Update::Same);
    }
}
