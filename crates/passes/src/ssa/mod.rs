//! Puts a function into SSA form: each assignment to a register variable makes a new name, and a PHI joins the names
//! where paths meet.
//!
//! 1. [`accesses`] lists the reads and writes of each block.
//! 2. [`placement`] proposes a PHI in the iterated dominance frontier of each variable's writes.
//! 3. [`reaching`] walks the dominator tree to find the value that each read sees, and so the PHIs that are needed.
//! 4. [`rename`] makes those PHIs and the names, and rewrites the statements.

mod accesses;
mod placement;
mod reaching;
mod rename;

use base::Diagnostic;
use gimple::{Dominators, Function};

use crate::Context;

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<(), Diagnostic> {
    let dominators = Dominators::new(&function.cfg);
    let accesses = accesses::Accesses::of(cx.trees, function);
    let mut phis = placement::Phis::propose(cx.trees, &function.cfg, &dominators, &accesses);
    let values = reaching::resolve(&function.cfg, &dominators, &accesses, &mut phis);
    function.record.placements = phis.placements(&accesses);
    rename::run(cx.trees, function, &dominators, &accesses, &phis, &values);
    Ok(())
}
