//! `retslot` and `nrv`: a large structure is returned through a hidden pointer. Each of these saves a copy, the first
//! in the caller and the second, the named return value optimisation, in the callee.
//!
//! ```text
//! s = make ();          =>    s = make (); [return slot optimization]
//!
//! s.x = 1;              =>    <retval>.x = 1;
//! <retval> = s;
//! ```

use gimple::operand::{is_clobber, map_names};
use gimple::{StmtId, StmtKind};
use passes::is_returned_in_memory;
use tree::{Decl, DeclId, DeclKind, Kind, TreeId};

use crate::alias::{Access, Oracle};
use crate::body::Body;
use crate::call_rules as rules;

/// In a function that is optimised for speed, a local aggregate of so many bytes or more is aligned to as many.
const VECTOR_SIZE: u64 = 16;

pub(crate) fn use_slots(body: &mut Body) {
    let destination = |stmt| {
        let lhs = body.call(stmt).filter(|call| !call.return_slot && call.function(body.trees).is_some())?.lhs?;
        let is_large = is_returned_in_memory(&body.trees.types, body.trees.ty(lhs));
        (is_large && body.function.is_memory(body.trees, lhs)).then(|| (stmt, Access::of(body.trees, lhs)))
    };
    let calls: Vec<_> = body.function.all_stmts().filter_map(destination).collect();
    if calls.is_empty() {
        return;
    }
    let oracle = Oracle::new(body);
    for (call, place) in calls {
        if !oracle.call_may_write(body, call, &place) && !oracle.may_read(body, call, &place) {
            body.function.rewrite(body.trees, call, rules::RESULT_IN_PLACE, |_, kind| {
                if let StmtKind::Call(call) = kind {
                    call.return_slot = true;
                }
            });
        }
    }
}

pub(crate) fn share_result(body: &mut Body) {
    let Some(variable) = returned_variable(body).filter(|&variable| can_live_in_result(body, variable)) else { return };
    let why = rules::RETURNED_IN_PLACE;
    let origin = body.trees[variable].origin.by(why);
    let result = body.trees.at(origin).decl(body.function.result);
    for stmt in body.function.all_stmts().collect::<Vec<_>>() {
        let is_it = |tree| body.trees.as_decl(tree) == Some(variable);
        let is_needless =
            |(lhs, rhs)| is_it(rhs) && body.trees.same(lhs, result) || is_it(lhs) && is_clobber(body.trees, rhs);
        if body.assignment(stmt).is_some_and(is_needless) {
            body.function.discard(stmt, why);
        } else if mentions(body, stmt, variable) {
            body.function.rewrite(body.trees, stmt, why, |trees, kind| {
                let mut rename = |operand: &mut TreeId| {
                    let mut renamed = |trees: &mut tree::Trees, name| {
                        if trees.as_decl(name) == Some(variable) { result } else { name }
                    };
                    *operand = map_names(trees, *operand, &mut renamed);
                };
                kind.outputs_mut().iter_mut().for_each(&mut rename);
                kind.for_each_input_mut(rename);
            });
        }
    }
    // The debugger is told where the variable has gone. Earlier dumps keep the declaration that they had.
    let stand_in = body.trees.declare(Decl { value_expr: Some(result), ..body.trees[variable].clone() });
    for local in body.function.locals.iter_mut().filter(|local| **local == variable) {
        *local = stand_in;
    }
}

fn mentions(body: &Body, stmt: StmtId, variable: DeclId) -> bool {
    let kind = &body.function[stmt];
    let is_in = |&operand: &TreeId| body.trees.contains(operand, |kind| kind == Kind::Decl(variable));
    let mut is_mentioned = kind.outputs().iter().any(is_in);
    kind.for_each_input(|input| is_mentioned |= is_in(input));
    is_mentioned
}

/// The variable that the result is a copy of, if it is the same everywhere and nothing else touches the result.
fn returned_variable(body: &Body) -> Option<DeclId> {
    let result = body.function.result;
    if !is_returned_in_memory(&body.trees.types, body.trees[result].ty) {
        return None;
    }
    let touches_result =
        |&stmt: &StmtId| mentions(body, stmt, result) && !matches!(body.function[stmt], StmtKind::Return(_));
    let source = |stmt| {
        let (lhs, rhs) = body.assignment(stmt)?;
        body.trees.as_decl(rhs).filter(|_| body.trees.as_decl(lhs) == Some(result))
    };
    let mut sources = body.function.all_stmts().filter(touches_result).map(source);
    let first = sources.next()??;
    sources.all(|other| other == Some(first)).then_some(first)
}

/// The caller aligns the result only as its type demands.
fn can_live_in_result(body: &Body, variable: DeclId) -> bool {
    let types = &body.trees.types;
    let decl = &body.trees[variable];
    let is_realigned = types.size_of(decl.ty) >= Some(VECTOR_SIZE) && !body.function.has_attribute("cold");
    decl.kind == DeclKind::Variable
        && !decl.is_global()
        && !types.is_volatile(decl.ty)
        && !body.function.is_addressable(body.trees, variable)
        && (!is_realigned || types.align_of(decl.ty) >= VECTOR_SIZE)
}
