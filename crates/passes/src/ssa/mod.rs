//! Puts a function into SSA form, after the last things that GCC does to it before.

mod noreturn;
mod statics;

use base::Diagnostic;
use gimple::Function;

use crate::Context;

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<(), Diagnostic> {
    noreturn::trap_returns(cx.trees, function);
    statics::tidy_initializers(cx.trees, function);
    function.build_ssa(cx.trees);
    Ok(())
}
