//! GENERIC to GIMPLE.

use base::Diagnostic;

pub(crate) fn run(_: &mut crate::Context, function: &mut gimple::Function) -> Result<(), Diagnostic> {
    Err(Diagnostic::unsupported(function.span, "gimplification"))
}
