//! `fab`, "fold all builtins": the last look at the calls that GCC knows. Those that only inform the optimiser go.
//!
//! ```text
//! saved_1 = __builtin_stack_save ();           saved_1 = 0B;
//! ...                                    =>    ...
//! __builtin_stack_restore (saved_1);           GIMPLE_NOP
//! return;                                      return;
//! ```

use base::Rule;
use gimple::{Cursor, EXIT, EdgeKind, StmtId, StmtKind};

use crate::body::Body;
use crate::call_rules as rules;
use crate::simplify::Lookup;

pub(crate) fn run(body: &mut Body) {
    let calls: Vec<_> = body.function.all_stmts().filter(|&stmt| body.builtin(stmt).is_some()).collect();
    let mut has_settled_branch = false;
    let mut has_folded = false;
    for call in calls {
        if body.fold(call, Lookup::NO_DEFINITIONS) {
            has_folded = true;
            continue;
        }
        match body.builtin(call) {
            Some("constant_p") => give_zero(body, call, rules::NOT_CONSTANT),
            Some("assume_aligned") => give_argument(body, call),
            Some("va_end") => leave_nop(body, call, rules::VA_END_EMPTY),
            Some("stack_restore") if is_stack_freed_anyway(body, call) => drop_restore(body, call),
            Some("unreachable") => has_settled_branch |= avoid_block(body, call),
            _ => {}
        }
    }
    if has_folded {
        crate::promote::run(body);
    }
    if has_settled_branch {
        body.clean_up();
    }
}

fn leave_nop(body: &mut Body, call: StmtId, why: Rule) {
    body.function.rewrite(body.trees, call, why, |_, kind| *kind = StmtKind::Nop);
}

fn give_zero(body: &mut Body, call: StmtId, why: Rule) {
    let Some(lhs) = body.function[call].lhs() else { return leave_nop(body, call, why) };
    let ty = body.trees.ty(lhs);
    let origin = body.origin(call, why);
    let zero = body.trees.at(origin).int_constant(ty, 0);
    body.set_right_side(call, zero, why);
}

fn give_argument(body: &mut Body, stmt: StmtId) {
    let call = body.call(stmt).expect("the statement is a call");
    match call.lhs.and(call.args.first()) {
        Some(&pointer) => body.set_right_side(stmt, pointer, rules::ALIGNMENT_SERVED),
        None => leave_nop(body, stmt, rules::ALIGNMENT_SERVED),
    }
}

/// Whether the function ends, or another restore comes, before anything but the library could want the room.
fn is_stack_freed_anyway(body: &Body, restore: StmtId) -> bool {
    let function = &*body.function;
    for stmt in std::iter::successors(function.next(restore), |&stmt| function.next(stmt)) {
        match (&function[stmt], body.builtin(stmt)) {
            (_, Some("stack_restore")) => return true,
            (StmtKind::Asm(_), _) | (StmtKind::Call(_), None | Some("alloca" | "alloca_with_align")) => return false,
            _ => {}
        }
    }
    function.cfg.successors(body.block_of(restore)).all(|next| next == EXIT)
}

fn drop_restore(body: &mut Body, restore: StmtId) {
    let saved = body.call(restore).and_then(|call| call.args.first().copied());
    let save = saved.filter(|&saved| body.has_one_use(saved)).and_then(|saved| body.definition(saved));
    if let Some(save) = save.filter(|&save| body.builtin(save) == Some("stack_save")) {
        give_zero(body, save, rules::STACK_FREED_ANYWAY);
    }
    leave_nop(body, restore, rules::STACK_FREED_ANYWAY);
}

/// Lets the conditions that lead straight to `__builtin_unreachable` go the other way. Says whether there was one.
fn avoid_block(body: &mut Body, call: StmtId) -> bool {
    let block = body.block_of(call);
    let is_jumped_to = body.function.block_labels(block).any(|(_, label)| body.trees[label].addressable);
    if is_jumped_to || Cursor::after_labels(body.function, block).stmt() != Some(call) {
        return false;
    }
    let mut has_settled = false;
    for edge in body.function.cfg[block].preds().to_vec() {
        if let Some((branch, _)) = body.branch_of(body.function.cfg[edge].src()) {
            let outcome = body.function.cfg[edge].kind == EdgeKind::False;
            body.settle_condition(branch, outcome, rules::BRANCH_TO_UNREACHABLE);
            has_settled = true;
        }
    }
    has_settled
}
