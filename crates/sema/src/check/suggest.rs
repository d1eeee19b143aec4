//! Hints for a name that is not known: "did you mean", and the header that declares it.

use base::Diagnostic;

use super::Checker;
use crate::hints::with_header_hint;
use crate::typed::DeclKind;

/// Longer names are not compared, since the cost is quadratic.
const LONGEST_COMPARED: usize = 64;

/// The candidate that `name` is most likely a misspelling of.
pub(super) fn closest<'n>(name: &str, candidates: impl Iterator<Item = &'n str>) -> Option<&'n str> {
    if name.len() > LONGEST_COMPARED {
        return None;
    }
    let lower = name.to_ascii_lowercase();
    let scored = candidates.filter_map(|candidate| {
        let (longer, gap) = (name.len().max(candidate.len()), name.len().abs_diff(candidate.len()));
        // About a third of the letters may be wrong.
        let allowed = match (longer, gap) {
            (..=1, _) => 0,
            (_, ..=1) => (longer / 3).max(1),
            _ => longer.div_ceil(3),
        };
        let reserved = candidate.starts_with("__") && !name.starts_with('_');
        if gap > allowed || reserved || candidate == name {
            return None;
        }
        let distance = strsim::osa_distance(&lower, &candidate.to_ascii_lowercase());
        (distance <= allowed).then_some((distance, candidate))
    });
    scored.min_by_key(|&(distance, _)| distance).map(|(_, candidate)| candidate)
}

impl Checker<'_> {
    /// Adds "did you mean", with a fix if the text under the diagnostic is the name itself and not a macro.
    pub(super) fn with_spelling(&self, mut diagnostic: Diagnostic, name: &str, meant: Option<&str>) -> Diagnostic {
        let Some(meant) = meant else { return diagnostic };
        diagnostic.message += &format!("; did you mean '{meant}'?");
        let span = diagnostic.span;
        if self.input.sources.snippet(span) == name { diagnostic.with_fix(span, meant) } else { diagnostic }
    }

    /// Adds the best hint for an undeclared name. If it is `called`, only what can be called is suggested.
    pub(super) fn with_hint(&self, diagnostic: Diagnostic, name: &str, called: bool) -> Diagnostic {
        if self.log.is_full() {
            return diagnostic;
        }
        if self.input.is_library_name(name) {
            return with_header_hint(diagnostic, name, self.input);
        }
        let types = &self.unit.types;
        let declared = self.scopes.visible().filter(|&(_, id)| {
            let decl = &self.unit.decls[id];
            let callable =
                decl.kind != DeclKind::Typedef && types.is_function(types.pointee(decl.ty).unwrap_or(decl.ty));
            !decl.implicit && (callable || !called)
        });
        let mut in_headers: Vec<&str> = self.parser.unused_header_names().map(|name| &**name).collect();
        base::sort(&mut in_headers);
        let macros = self.input.macros.iter().rev().map(|(name, _)| &**name);
        let meant = closest(name, declared.map(|(name, _)| &**name).chain(macros).chain(in_headers));
        self.with_spelling(diagnostic, name, meant)
    }
}
