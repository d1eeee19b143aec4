//! Puts a function into SSA form, after the last things that GCC does to it before.

pub(crate) mod noreturn;
pub(crate) mod promote;
pub(crate) mod statics;

use base::Diagnostic;
use gimple::Function;

use crate::Context;

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<(), Diagnostic> {
    if cx.flags.level.optimises() {
        cx.trees.knows_local_statics = true;
        promote::update_addresses_taken(cx.trees, function);
    }
    function.build_ssa(cx.trees);
    if cx.flags.level.optimises() {
        function.remove_unused_locals(cx.trees);
    }
    Ok(())
}
