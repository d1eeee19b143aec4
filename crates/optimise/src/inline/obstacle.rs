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

/// Why [`inline_call`](super::inline_call) cannot put `callee` in place of the call `stmt`, if it cannot.
pub fn obstacle(trees: &Trees, caller: &Function, stmt: StmtId, callee: &Function) -> Option<Obstacle> {
    let types = &trees.types;
    let call = caller[stmt].kind.as_call()?;
    let calls = |names: &[&str]| {
        let mut builtins = callee.all_stmts().filter_map(|stmt| callee[stmt].kind.as_call()?.builtin(trees));
        builtins.any(|name| names.contains(&name))
    };
    let is_taken_label = |stmt: StmtId| callee[stmt].kind.as_label().is_some_and(|label| trees[label].addressable);
    let has_abnormal_edge = callee.cfg.blocks().any(|block| callee.cfg.has_pred_of_kind(block, EdgeKind::Abnormal));
    let mut variables = callee.params.iter().chain(&callee.locals);
    let resumes = |stmt: StmtId| matches!(callee[stmt].kind, StmtKind::Resx(_));
    let fits = |to, from| is_useless_conversion(trees, to, from);
    let converts = |to, from| {
        fits(to, from) || types.is_integer(to) && types.is_integer(from) || types.is_float(to) && types.is_float(from)
    };
    let matches = call.args.len() >= callee.params.len()
        && callee.params.iter().zip(&call.args).all(|(&param, &arg)| converts(trees[param].ty, trees.ty(arg)))
        && call.lhs.is_none_or(|lhs| fits(trees.ty(lhs), trees[callee.result].ty));

    if calls(&["va_start", "va_arg_pack", "va_arg_pack_len"]) {
        Some(Obstacle::VariableArguments)
    } else if has_abnormal_edge || callee.all_stmts().any(is_taken_label) || caller.may_longjmp(trees, stmt) {
        Some(Obstacle::AbnormalEdges)
    } else if calls(&["alloca", "alloca_with_align"]) || variables.any(|&it| types.is_variably_modified(trees[it].ty)) {
        Some(Obstacle::StackAllocation)
    } else if caller.landing_pads.contains_key(&stmt)
        || !callee.landing_pads.is_empty()
        || callee.all_stmts().any(resumes)
    {
        Some(Obstacle::Exceptions)
    } else if !matches {
        Some(Obstacle::MismatchedTypes)
    } else {
        None
    }
}
