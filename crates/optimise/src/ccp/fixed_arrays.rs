//! Turns the allocation of a variable-length array into an ordinary array, where its size has become a small constant.
//!
//! ```text
//! m.2_9 = __builtin_alloca_with_align (60, 32);             m.2_9 = &m.4;
//!                                                    =>     m.4 = {CLOBBER(eos)};
//! __builtin_stack_restore (saved_stack.3_8);                __builtin_stack_restore (saved_stack.3_8);
//! ```

use ctypes::{Length, Type};
use gimple::{StmtId, StmtKind};
use tree::{DeclId, Kind};

use crate::body::Body;
use crate::rules::ARRAY_SIZE_KNOWN;

/// In bytes. In an inner scope the array may be a tenth of it, as its room is then taken for the whole call.
const LARGE_STACK_FRAME: u64 = 256;

pub(super) fn make(body: &mut Body) {
    for stmt in body.function.all_stmts().collect::<Vec<_>>() {
        if let Some(array) = declare_for(body, stmt) {
            let mut build = body.trees.at(body.origin(stmt, ARRAY_SIZE_KNOWN));
            let whole = build.decl(array);
            let ty = build.ty(body.function[stmt].lhs().expect("the allocation has a result"));
            let address = build.node(Kind::AddressOf(whole), ty);
            let clobber = build.node(Kind::Clobber, build.ty(whole));
            body.set_right_side(stmt, address, ARRAY_SIZE_KNOWN);
            for restore in ends_of_scope(body, stmt) {
                body.insert_before(restore, StmtKind::Assign { lhs: whole, rhs: clobber }, ARRAY_SIZE_KNOWN);
            }
        }
    }
}

fn declare_for(body: &mut Body, stmt: StmtId) -> Option<DeclId> {
    let call = body.call(stmt).filter(|_| body.builtin(stmt) == Some("alloca_with_align"))?;
    let [bytes, alignment] = [0, 1].map(|position| body.trees.int(*call.args.get(position)?)?.to_u64());
    let name = body.result(stmt)?;
    let limit = if is_in_outermost_scope(body, stmt) { LARGE_STACK_FRAME } else { LARGE_STACK_FRAME / 10 };
    let bytes = bytes.filter(|&bytes| bytes <= limit)?;
    let ty = body.trees.types.array_of(Type::UCHAR, Length::Fixed(bytes));
    let pointer = body.function[name].var.and_then(|var| body.trees[var].name.clone());
    let pointer = pointer.or(body.function[name].identifier.clone());
    let prefix = pointer.as_deref().and_then(|name| name.split('.').next());
    let array = body.function.new_temporary(body.trees, prefix, ty, body.origin(stmt, ARRAY_SIZE_KNOWN));
    body.trees[array].align = alignment.map(|bits| bits / 8);
    body.function.locals.push(array);
    body.function.mark_addressable(body.trees, array);
    Some(array)
}

fn is_in_outermost_scope(body: &Body, stmt: StmtId) -> bool {
    let scope = body.function.locus(stmt).scope;
    scope.is_some_and(|scope| body.function.origin_of(scope).span.end == body.function.span.end)
}

/// The calls that give back the stack as it was saved last before the allocation.
fn ends_of_scope(body: &Body, allocation: StmtId) -> Vec<StmtId> {
    let function = &*body.function;
    let dominators = function.cfg.dominators();
    let backwards = |start| std::iter::successors(start, |&stmt| function.previous(stmt));
    let above =
        dominators.upwards(body.block_of(allocation)).skip(1).flat_map(|block| backwards(function.last_in(block)));
    let save = backwards(Some(allocation)).chain(above).find(|&stmt| body.builtin(stmt) == Some("stack_save"));
    let uses = save.and_then(|save| body.result(save)).into_iter().flat_map(|saved| function.uses(saved));
    uses.map(|used| used.stmt).filter(|&stmt| body.builtin(stmt) == Some("stack_restore")).collect()
}
