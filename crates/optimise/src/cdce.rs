//! `cdce`, conditional dead call elimination: a maths function must be called for the sake of `errno`, but only for the
//! rare arguments that set it. This is also called shrink-wrapping the call.
//!
//! ```text
//!                           if (x_1 u>= 0.0)
//!                             _2 = .SQRT (x_1);
//! _2 = sqrt (x_1);    =>    else
//!                             _3 = sqrt (x_1);
//!                           # _4 = PHI <_3, _2>
//! ```
//!
//! `.SQRT` is the processor's instruction. `u>=` also holds for a NaN, which sets no `errno`.

use ctypes::{RealFormat, Type};
use gimple::{Call, Callee, Cond, Count, EdgeId, EdgeKind, InternalFn, Probability, StmtId, StmtKind, facts};
use tree::BinaryOp::{self, UnGe, UnGt, UnLe, UnLt};
use tree::TreeId;

use crate::body::Body;
use crate::call_rules::{ERRNO_GUARDED, MATHS_INSTRUCTION};

/// A comparison that the argument must pass, with the limit for `float`, `double` and `long double`.
type Bound = (BinaryOp, [i32; 3]);

/// The arguments for which a function surely leaves `errno` alone. A lower bound comes first.
const HARMLESS: &[(&[&str], &[Bound])] = &[
    (&["sqrt"], &[(UnGe, [0; 3])]),
    (&["log", "log2", "log10"], &[(UnGt, [0; 3])]),
    (&["log1p"], &[(UnGt, [-1; 3])]),
    (&["acosh"], &[(UnGe, [1; 3])]),
    (&["asin", "acos"], &[(UnGe, [-1; 3]), (UnLe, [1; 3])]),
    (&["atanh"], &[(UnGt, [-1; 3]), (UnLt, [1; 3])]),
    (&["sinh", "cosh"], &[(UnGt, [-89, -710, -11357]), (UnLt, [89, 710, 11357])]),
    (&["exp", "expm1"], &[(UnLt, [88, 709, 11356])]),
    (&["exp2"], &[(UnLt, [128, 1024, 16384])]),
    (&["exp10"], &[(UnLt, [38, 308, 4932])]),
];

pub(crate) fn run(body: &mut Body) {
    if body.function.has_attribute("cold") {
        return;
    }
    let is_candidate = |&stmt: &StmtId| {
        body.builtin(stmt).is_some()
            && body.function.vdef(stmt).is_some()
            && !body.function.ends_block(body.trees, stmt)
            && body.function.cfg[body.block_of(stmt)].count != Count::Never
    };
    for call in body.function.all_stmts().filter(is_candidate).collect::<Vec<_>>() {
        let is_listed = |(families, _): &&(&[&str], _)| families.iter().any(|family| body.calls_maths(call, family));
        let bounds = HARMLESS.iter().find(is_listed).map_or(&[][..], |(_, bounds)| bounds);
        if body.function[call].lhs().is_none() {
            guard_by_argument(body, call, bounds);
        } else if body.calls_maths(call, "sqrt") {
            use_square_root_instruction(body, call, bounds);
        } else if body.calls_maths(call, "fmod") {
            guard_by_result(body, call, InternalFn::Fmod);
        } else if body.calls_maths(call, "remainder") {
            guard_by_result(body, call, InternalFn::Remainder);
        }
    }
}

/// Returns the edge that goes round the call.
fn guard_by_argument(body: &mut Body, call: StmtId, bounds: &[Bound]) -> Option<EdgeId> {
    let &[argument] = &body.call(call)?.args[..] else { return None };
    let format = body.trees.types.real_format(body.trees.ty(argument)).filter(|_| !bounds.is_empty())?;
    let column = [RealFormat::Single, RealFormat::Double, RealFormat::X87].iter().position(|&it| it == format)?;
    let function = body.call(call)?.function(body.trees)?;
    body.because(call, ERRNO_GUARDED, facts![function = function, argument = argument]);
    let mut tests: Vec<_> = bounds.iter().map(|&(op, limits)| test(body, call, argument, op, limits[column])).collect();
    tests.reverse();
    Some(skip_if_all(body, call, tests))
}

/// The statements of one test, the condition last.
fn test(body: &mut Body, call: StmtId, argument: TreeId, op: BinaryOp, limit: i32) -> Vec<StmtKind> {
    let prefix = if matches!(op, UnGe | UnGt) { "DCE_COND_LB" } else { "DCE_COND_UB" };
    let ty = body.trees.types.bare(body.trees.ty(argument));
    let copy = new_variable(body, call, prefix, ty);
    let holds = new_variable(body, call, &format!("{prefix}_TEST"), Type::BOOL);
    let origin = body.origin(call, ERRNO_GUARDED);
    let mut build = body.trees.at(origin);
    let limit = build.number(ty, limit);
    let comparison = build.plain_binary(op, Type::BOOL, copy, limit);
    let zero = build.int_constant(Type::BOOL, 0);
    vec![
        StmtKind::Assign { lhs: copy, rhs: argument },
        StmtKind::Assign { lhs: holds, rhs: comparison },
        StmtKind::Cond(Cond { op: BinaryOp::Ne, lhs: holds, rhs: zero, labels: None }),
    ]
}

fn new_variable(body: &mut Body, call: StmtId, prefix: &str, ty: Type) -> TreeId {
    let origin = body.origin(call, ERRNO_GUARDED);
    let variable = body.function.new_temporary(body.trees, Some(prefix), ty, origin);
    body.function.locals.push(variable);
    let name = body.function.new_version_of(body.trees, variable, origin);
    body.name_tree(name)
}

/// Lets the call run only if one of the tests fails. Returns the edge that goes round it.
fn skip_if_all(body: &mut Body, call: StmtId, tests: Vec<Vec<StmtKind>>) -> EdgeId {
    let origin = body.origin(call, ERRNO_GUARDED);
    let first = body.block_of(call);
    let onwards = body.function.split_block(first, Some(call), ERRNO_GUARDED);
    let join = body.function.cfg[onwards].dest();
    let mut conditions = Vec::new();
    for kind in tests.into_iter().flatten() {
        let stmt = body.insert_before(call, kind, ERRNO_GUARDED);
        conditions.extend(body.condition(stmt).map(|_| stmt));
    }
    let last = conditions.pop().expect("there is a test");
    let to_call = body.function.split_block(first, Some(last), ERRNO_GUARDED);
    let rare = body.function.cfg[to_call].dest();
    let mut failures = Vec::new();
    for condition in conditions {
        let block = body.block_of(condition);
        let passed = body.function.split_block(block, Some(condition), ERRNO_GUARDED);
        let failed = body.function.add_edge(block, rare, EdgeKind::False, origin).expect("the block is new");
        set_outcomes(body, passed, failed);
        let next = body.function.cfg[passed].dest();
        body.function.cfg[next].count = body.function.cfg.edge_count(passed);
        failures.push(failed);
    }
    let round = body.function.add_edge(body.block_of(last), join, EdgeKind::True, origin).expect("the block is new");
    set_outcomes(body, round, to_call);
    let cfg = &mut body.function.cfg;
    cfg[rare].count = failures.iter().fold(cfg.edge_count(to_call), |sum, &edge| sum + cfg.edge_count(edge));
    body.function.note_rewritten(call, ERRNO_GUARDED);
    round
}

fn set_outcomes(body: &mut Body, passed: EdgeId, failed: EdgeId) {
    let cfg = &mut body.function.cfg;
    cfg[passed].kind = EdgeKind::True;
    cfg[passed].probability = Probability::VERY_UNLIKELY.inverse();
    cfg[failed].kind = EdgeKind::False;
    cfg[failed].probability = Probability::VERY_UNLIKELY;
}

/// A statement that gives the call's result by an instruction. The call gets `lhs` in place of its own.
fn instruction_for(body: &mut Body, stmt: StmtId, function: InternalFn, lhs: Option<TreeId>) -> StmtId {
    let call = body.call(stmt).expect("the statement is a call");
    let instruction = StmtKind::from(Call::new(call.lhs, Callee::Internal(function), call.args.clone()));
    body.function.rewrite(body.trees, stmt, ERRNO_GUARDED, |_, kind| {
        if let StmtKind::Call(call) = kind {
            call.lhs = lhs;
        }
    });
    let instruction = body.new_stmt(stmt, instruction, MATHS_INSTRUCTION);
    body.function.lineage.note_successor(instruction, stmt);
    instruction
}

fn use_square_root_instruction(body: &mut Body, call: StmtId, bounds: &[Bound]) -> Option<()> {
    let result = body.result(call).filter(|&name| !body.function[name].abnormal)?;
    let round = guard_by_argument(body, call, bounds)?;
    let origin = body.origin(call, ERRNO_GUARDED);
    let join = body.function.cfg[round].dest();
    let usual = body.function.split_edge(body.trees, round, MATHS_INSTRUCTION);
    let called = body.function.new_name_like(result, origin);
    let called = body.name_tree(called);
    let joined = body.function.new_name_like(result, origin);
    let joined = body.name_tree(joined);
    body.function.replace_uses(body.trees, result, joined, ERRNO_GUARDED);
    let instruction = instruction_for(body, call, InternalFn::Sqrt, Some(called));
    body.function.append(body.function.cfg[usual].stmts, [instruction]);
    let computed = body.name_tree(result);
    let phi = body.function.add_phi(body.trees, join, joined, origin);
    for edge in body.function.cfg[join].preds().to_vec() {
        let value = if body.function.cfg[edge].src() == usual { computed } else { called };
        body.function.set_phi_argument(body.trees, phi, edge, value);
    }
    Some(())
}

/// For a function that sets `errno` only where it gives a NaN, the one value that differs from itself.
fn guard_by_result(body: &mut Body, call: StmtId, function: InternalFn) -> Option<()> {
    let result = body.result(call)?;
    let result = body.name_tree(result);
    let instruction = instruction_for(body, call, function, None);
    body.cursor(call).insert_before(body.function, &[instruction], gimple::Update::Same);
    let is_number = Cond { op: BinaryOp::Eq, lhs: result, rhs: result, labels: None };
    skip_if_all(body, call, vec![vec![StmtKind::Cond(is_number)]]);
    Some(())
}
