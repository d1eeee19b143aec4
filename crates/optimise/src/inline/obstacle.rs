//! What keeps a call from being inlined.

use gimple::{EdgeKind, Function, StmtId, StmtKind};
use tree::Trees;

use passes::simplify::is_useless_conversion;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// GCC does not inline these.
    VariableArguments,
    AbnormalEdges,
    /// GCC may inline these, and Gimplet cannot.
    StackAllocation,
    Exceptions,
    MismatchedTypes,
}

impl Obstacle {
    /// It can follow "inlining".
    pub fn description(self) -> &'static str {
        match self {
            Obstacle::VariableArguments => "a function with variable arguments",
            Obstacle::AbnormalEdges => "where there is a 'setjmp' or the address of a label",
            Obstacle::StackAllocation => "a function with 'alloca' or a variable-length array",
            Obstacle::Exceptions => "where an exception has something to clean up",
            Obstacle::MismatchedTypes => "a call that does not match its function's type",
        }
    }
}

pub(crate) fn is_forbidden_by_attribute(function: &Function) -> bool {
    ["noinline", "noipa", "naked", "target_clones"].into_iter().any(|name| function.has_attribute(name))
}

/// Why [`inline_call`](super::inline_call) cannot put `callee` in place of the call `stmt`, if it cannot.
pub fn obstacle(trees: &Trees, caller: &Function, stmt: StmtId, callee: &Function) -> Option<Obstacle> {
    obstacle_in(trees, callee).or_else(|| obstacle_at(trees, caller, stmt, callee))
}

/// What is in the way at this one call.
pub(crate) fn obstacle_at(trees: &Trees, caller: &Function, stmt: StmtId, callee: &Function) -> Option<Obstacle> {
    let types = &trees.types;
    let call = caller[stmt].as_call()?;
    let fits = |to, from| is_useless_conversion(trees, to, from);
    let converts = |to, from| {
        fits(to, from) || types.is_integer(to) && types.is_integer(from) || types.is_float(to) && types.is_float(from)
    };
    let matches = call.args.len() >= callee.params.len()
        && callee.params.iter().zip(&call.args).all(|(&param, &arg)| converts(trees[param].ty, trees.ty(arg)))
        && call.lhs.is_none_or(|lhs| fits(trees.ty(lhs), trees[callee.result].ty));

    if caller.may_longjmp(trees, stmt) {
        Some(Obstacle::AbnormalEdges)
    } else if caller.landing_pads.contains_key(&stmt) {
        Some(Obstacle::Exceptions)
    } else {
        (!matches).then_some(Obstacle::MismatchedTypes)
    }
}

/// What keeps a body from being copied at all.
pub(crate) fn obstacle_in(trees: &Trees, callee: &Function) -> Option<Obstacle> {
    let calls = |names: &[&str]| {
        let mut builtins = callee.all_stmts().filter_map(|stmt| callee[stmt].as_call()?.builtin(trees));
        builtins.any(|name| names.contains(&name))
    };
    let is_taken_label = |stmt: StmtId| callee[stmt].as_label().is_some_and(|label| trees[label].addressable);
    let has_abnormal_edge = callee.cfg.blocks().any(|block| callee.cfg.has_pred_of_kind(block, EdgeKind::Abnormal));
    let mut types = callee.params.iter().chain(&callee.locals).map(|&var| trees[var].ty);
    // When GCC optimises, all that is left of a variable-length array is a pointer, which is easy to copy.
    let declares_variable_length = !trees.level.optimises()
        && (calls(&["alloca_with_align"]) || types.any(|ty| trees.types.is_variably_modified(ty)));
    let resumes = |stmt: StmtId| matches!(callee[stmt], StmtKind::Resx(_));

    if calls(&["va_start", "va_arg_pack", "va_arg_pack_len"]) {
        Some(Obstacle::VariableArguments)
    } else if has_abnormal_edge || callee.all_stmts().any(is_taken_label) {
        Some(Obstacle::AbnormalEdges)
    } else if calls(&["alloca"]) || declares_variable_length {
        Some(Obstacle::StackAllocation)
    } else if !callee.landing_pads.is_empty() || callee.all_stmts().any(resumes) {
        Some(Obstacle::Exceptions)
    } else {
        None
    }
}
