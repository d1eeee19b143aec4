//! The passes after `ssa` that do something even at `-O0`. Most replace what no instruction can do with simpler steps.

pub(crate) mod always_inline;
pub(crate) mod complex;
pub(crate) mod exceptions;
pub(crate) mod fixup;
pub(crate) mod last;
pub(crate) mod release;
pub(crate) mod rules;
pub(crate) mod switch;
pub(crate) mod va_arg;
pub(crate) mod vector;

use base::Origin;
use ctypes::{Signature, Type};
use gimple::{Call, Callee, Function};
use tree::{CallFlags, TreeId, Trees};

use passes::Effect;

/// Cleans the graph up, and says whether the present pass has changed anything by now.
fn clean_up(trees: &mut Trees, function: &mut Function) -> Effect {
    function.clean_up_cfg(trees);
    recorded_effect(function)
}

/// For a pass that makes a statement only in place of another.
fn recorded_effect(function: &Function) -> Effect {
    if function.record.changes.is_empty() { Effect::Unchanged } else { Effect::Changed }
}

/// A call to one of GCC's own functions, whose type is that of these operands.
pub(crate) fn call_to(
    trees: &mut Trees,
    name: &str,
    flags: CallFlags,
    lhs: Option<TreeId>,
    args: &[TreeId],
    origin: Origin,
) -> Call {
    let result = lhs.map_or(Type::VOID, |lhs| trees.ty(lhs));
    let params = args.iter().map(|&arg| trees.ty(arg)).collect();
    let callee =
        trees.builtin_function(name, Signature { result, params, variadic: false, prototyped: true }, flags, origin);
    let callee = trees.at(origin).decl(callee);
    let callee = trees.at(origin).plain_address(callee);
    Call::new(lhs, Callee::Tree(callee), args.to_vec())
}
