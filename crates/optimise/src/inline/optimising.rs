//! Inlining as an optimising GCC does it: arguments stand in for parameters, and the copies are then simplified.

use base::{Level, Rule};
use gimple::{Function, StmtId, StmtKind};
use passes::Effect;
use tree::CallFlags;

use super::estimate::Specialised;
use super::{Arguments, CopiedStmt, inline_call, rules};
use crate::body::Body;
use crate::late::call_to;
use crate::simplify::Lookup;
use crate::{promote, summary};

/// One round of inlining into a function.
#[derive(Default)]
pub(crate) struct Inliner {
    has_inlined: bool,
    copied: Vec<StmtId>,
}

impl Inliner {
    pub fn inline(&mut self, body: &mut Body, stmt: StmtId, callee: &Function, why: Rule) -> Vec<CopiedStmt> {
        let call = body.call(stmt).expect("only a call is inlined").clone();
        let reached = Specialised::new(callee, &call).reached_blocks(body.trees);
        let copied = inline_call(body.trees, body.function, stmt, callee, Arguments::Substituted);
        body.function.note(gimple::ChangeKind::Removed(stmt), body.origin(stmt, why));
        for copy in &copied {
            let is_reached = callee.block_of(copy.old).is_some_and(|block| reached.contains(&block));
            if !is_reached && body.call(copy.new).is_some_and(|call| matches!(call.callee, gimple::Callee::Tree(_))) {
                mark_unreachable(body, copy.new);
            }
        }
        self.has_inlined = true;
        self.copied.extend(copied.iter().map(|copy| copy.new));
        copied
    }

    /// Says whether anything has been inlined. If so, [`tidy_up`] must follow.
    pub fn fold_copies(self, body: &mut Body) -> Effect {
        for stmt in self.copied {
            if body.function.is_placed(stmt) {
                body.fold(stmt, Lookup::NO_DEFINITIONS);
            }
        }
        if self.has_inlined { Effect::Changed } else { Effect::Unchanged }
    }
}

/// The estimate has left the call out, so it must not be inlined or counted later.
fn mark_unreachable(body: &mut Body, stmt: StmtId) {
    let why = rules::INLINED_CALL_UNREACHED;
    let origin = body.origin(stmt, why);
    let name = if body.trees.level == Level::Og { "unreachable trap" } else { "unreachable" };
    let flags = CallFlags { is_const: true, noreturn: true, nothrow: true, leaf: true, ..CallFlags::default() };
    let call = call_to(body.trees, name, flags, None, &[], origin);
    if let Some(result) = body.result(stmt) {
        let undefined = body.function.new_undefined_name(body.function[result].ty, origin);
        let undefined = body.name_tree(undefined);
        body.function.replace_uses(body.trees, result, undefined, why);
    }
    body.insert_before(stmt, StmtKind::from(call), why);
    body.function.discard(stmt, why);
}

/// An argument may have made a call direct, or been the last address of its variable.
pub(crate) fn tidy_up(body: &mut Body) {
    body.clean_up_and_fold();
    summary::tell_calls(body);
    promote::run(body);
    body.function.remove_unused_locals(body.trees);
}
