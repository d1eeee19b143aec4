//! Hints for a name that is not known: "did you mean", and the header that declares it.

use base::{Diagnostic, Span};

use super::Checker;
use crate::typed::DeclKind;
use syntax::hints::{is_one_edit_from, with_header_hint, with_keyword_hint};

/// Longer names are not compared, since the cost is quadratic.
const LONGEST_COMPARED: usize = 64;

/// Functions of C and POSIX that get no hint of a header: their names are everyday words, or the engine may not carry
/// their headers and they are one letter from a function that it does.
const REAL_FUNCTIONS: &str = "btowc cabsf cabsl hsearch index link lsearch lseek mbrlen mbrtowc mbsrtowcs nice poll pread \
    pwrite remque select stat times tsearch wcrtomb wcsrtombs wctob";

pub(super) struct Guess<'n> {
    name: &'n str,
    /// No other candidate is as near.
    is_alone: bool,
}

/// The candidate that `name` is most likely a misspelling of.
pub(super) fn closest<'n>(name: &str, candidates: impl Iterator<Item = &'n str>) -> Option<Guess<'n>> {
    if name.len() > LONGEST_COMPARED {
        return None;
    }
    let lower = name.to_ascii_lowercase();
    let scored = candidates.filter_map(|candidate| {
        let longer = name.len().max(candidate.len());
        let gap = name.len().abs_diff(candidate.len());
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
    let scored: Vec<(usize, &str)> = scored.collect();
    let &(least, best) = scored.iter().min_by_key(|&&(distance, _)| distance)?;
    let is_alone = scored.iter().all(|&(distance, candidate)| distance > least || candidate == best);
    Some(Guess { name: best, is_alone })
}

/// Among the library's thousands of names, one is always as near as `signbit` is to `SIGABRT`. So only one letter may
/// be wrong, and not the one by which `cpow` and `wmemset` are the complex and wide kin of `pow` and `memset`.
fn is_slip_of_library_name(name: &str, meant: &str) -> bool {
    let is_kin = name.strip_prefix(['c', 'V', 'W']) == Some(meant) || name.contains('w') && !meant.contains('w');
    meant.eq_ignore_ascii_case(name) || is_one_edit_from(name, meant) && !is_kin
}

impl Checker<'_> {
    /// Adds "did you mean", with a fix if the guess has no rival, and the text is the name itself and not a macro.
    pub(super) fn with_spelling(&self, mut diagnostic: Diagnostic, name: &str, meant: Option<Guess>) -> Diagnostic {
        let Some(Guess { name: meant, is_alone }) = meant else { return diagnostic };
        diagnostic.message += &format!("; did you mean '{meant}'?");
        let span = diagnostic.span;
        if is_alone && self.input.sources.snippet(span) == name { diagnostic.with_fix(span, meant) } else { diagnostic }
    }

    /// `braek;` and `retrun (n);` are good syntax, so the parser lets them through.
    fn keyword_meant(&self, name: &str, span: Span) -> Option<&'static str> {
        let tokens = &self.input.tokens;
        let near = |keyword: &&str| name.eq_ignore_ascii_case(keyword) || is_one_edit_from(name, keyword);
        let keyword = ["return", "break", "continue"].into_iter().find(near)?;
        let at = tokens.iter().position(|token| token.span == span)?;
        let begins_statement = matches!(&*tokens[at.checked_sub(1)?].text, ";" | "{" | "}" | ")" | ":" | "else");
        let next = &*tokens.get(at + 1)?.text;
        let can_follow = next == ";" || keyword == "return" && matches!(next, "(" | "-");
        (begins_statement && can_follow).then_some(keyword)
    }

    /// Adds the best hint for an undeclared name. If it is `called`, only what can be called is suggested.
    pub(super) fn with_hint(&self, diagnostic: Diagnostic, name: &str, called: bool) -> Diagnostic {
        if self.log.is_full() {
            return diagnostic;
        }
        if self.input.is_library_name(name) {
            return with_header_hint(diagnostic, name, self.input);
        }
        if called && REAL_FUNCTIONS.split(' ').any(|real| real == name) {
            return diagnostic;
        }
        if let Some(keyword) = self.keyword_meant(name, diagnostic.span) {
            let span = diagnostic.span;
            return with_keyword_hint(diagnostic, span, name, keyword, self.input);
        }
        let types = &self.unit.types;
        let declared = self.scopes.visible().filter(|&(_, id)| {
            let decl = &self.unit.decls[id];
            let callable =
                decl.kind != DeclKind::Typedef && types.is_function(types.pointee(decl.ty).unwrap_or(decl.ty));
            !decl.implicit && (callable || !called)
        });
        let declared = declared.map(|(name, id)| (&**name, self.unit.decls[id].span));
        let macros = self.input.macros.iter().rev().map(|(name, span)| (&**name, *span));
        let is_slip = |meant: &str| is_slip_of_library_name(name, meant);
        let in_sight =
            declared.chain(macros).filter(|&(meant, span)| !self.input.sources.is_bundled(span.file) || is_slip(meant));
        let mut in_headers: Vec<&str> =
            self.parser.unused_header_names().map(|name| &**name).filter(|meant| is_slip(meant)).collect();
        in_headers.sort();
        let meant = closest(name, in_sight.map(|(meant, _)| meant).chain(in_headers));
        self.with_spelling(diagnostic, name, meant)
    }
}
