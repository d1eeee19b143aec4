//! `release_ssa`: closes the gaps that removed statements have left among the SSA versions.
//!
//! ```text
//! _1 = a_2(D) + 1;          _1 = a_2(D) + 1;
//! _7 = _1 * 2;        →     _3 = _1 * 2;
//! ```

use base::Diagnostic;
use gimple::Function;

use passes::{Context, Effect};

use crate::body::Body;
use crate::hints;

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    let stripped = if cx.flags.level.optimises() { Body::edit(cx, function, hints::strip)? } else { Effect::Unchanged };
    let holes = function.compact_versions();
    function.record.holes_closed = Some(holes);
    Ok(if holes == 0 { stripped } else { Effect::Changed })
}
