//! Puts a function into SSA form: each assignment to a register variable makes a new name, and a PHI joins the names
//! where paths meet.
//!
//! 1. [`accesses`] lists the reads and writes of each block.
//! 2. [`placement`] puts PHIs in the iterated dominance frontier of each variable's writes, where they are read.
//! 3. [`reaching`] walks the dominator tree to find the value that each read sees.
//! 4. [`rename`] makes the names, and rewrites the statements.

mod accesses;
mod noreturn;
mod placement;
mod reaching;
mod rename;
mod statics;

use base::Diagnostic;
use gimple::{Dominators, Function};

use crate::Context;

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<(), Diagnostic> {
    noreturn::trap_returns(cx.trees, function);
    statics::tidy_initializers(cx.trees, function);
    let dominators = Dominators::new(&function.cfg);
    let accesses = accesses::Accesses::of(cx.trees, function);
    let (mut phis, placements) = placement::place(cx.trees, &function.cfg, &dominators, &accesses);
    let values = reaching::resolve(&function.cfg, &dominators, &accesses, &mut phis);
    function.record.placements = placements;
    rename::run(cx.trees, function, &dominators, &accesses, &phis, &values);
    Ok(())
}
