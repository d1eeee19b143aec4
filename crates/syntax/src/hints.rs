//! Notes that the parser and the checker share: a missing header, a keyword, the macro that an error is in.

use base::{Diagnostic, FileId, Span};
use pp::Preprocessed;

/// Adds the `#include` that would declare `name`, if a bundled header does.
pub fn with_header_hint(error: Diagnostic, name: &str, input: &Preprocessed) -> Diagnostic {
    if let Some(refusal) = input.refusal_of(name, error.span) {
        return refusal;
    }
    let Some(pp::Home { header, needs_gnu_source }) = input.headers.declaring(name) else { return error };
    if needs_gnu_source && !input.macros.iter().any(|(defined, _)| &**defined == "_GNU_SOURCE") {
        let hint = format!("'<{header}>' defines '{name}' only if '#define _GNU_SOURCE' comes before every '#include'");
        return error.with_note(None, hint).with_fix(Span::default(), "#define _GNU_SOURCE\n");
    }
    if input.sources.has_bundled(header) {
        let hint = format!("'<{header}>' defines '{name}' only after its '#include', and only if the '-std' has it");
        return error.with_note(None, hint);
    }
    let hint = format!("'{name}' is defined in header '<{header}>'; did you forget '#include <{header}>'?");
    error.with_note(None, hint).with_fix(place_for_include(input), format!("#include <{header}>\n"))
}

/// The file's start, or else the line after the last macro there that a header would heed, such as `NDEBUG`.
fn place_for_include(input: &Preprocessed) -> Span {
    let first_code = input.tokens.iter().map(|token| token.span).find(|span| span.file == FileId::MAIN);
    let is_heeded = |name: &str| name == "NDEBUG" || name.starts_with("__STDC_WANT_") || name.ends_with("_SOURCE");
    let is_early = |at: Span| at.file == FileId::MAIN && first_code.is_none_or(|code| at.start < code.start);
    let Some(&(_, at)) = input.macros.iter().rfind(|(name, at)| is_early(*at) && is_heeded(name)) else {
        return Span::default();
    };
    let rest = &input.sources.text(at.file)[at.end as usize..];
    let next_line = at.end + rest.find('\n').map_or(0, |length| length as u32 + 1);
    Span::new(at.file, next_line, next_line)
}

/// Says that `keyword` was meant, with a fix if the text at `span` is `typed` itself and not a macro.
pub fn with_keyword_hint(
    error: Diagnostic,
    span: Span,
    typed: &str,
    keyword: &str,
    input: &Preprocessed,
) -> Diagnostic {
    let error = error.with_note(None, format!("did you mean '{keyword}'?"));
    if input.sources.snippet(span) == typed { error.with_fix(span, keyword) } else { Diagnostic { fix: None, ..error } }
}

/// Whether one added, dropped, changed or swapped letter turns `typed` into `known`. Short names are too alike to tell.
pub fn is_one_edit_from(typed: &str, known: &str) -> bool {
    typed.len().min(known.len()) >= 3
        && typed.len().abs_diff(known.len()) <= 1
        && strsim::osa_distance(typed, known) == 1
}

/// An error in a macro's body is shown where the macro is used. This points on to the user's `#define`.
pub fn with_macro_origin(diagnostic: Diagnostic, input: &Preprocessed) -> Diagnostic {
    let span = diagnostic.span;
    let sources = &input.sources;
    let text = sources.snippet(span);
    let name = text.split(|c: char| c == '(' || c.is_whitespace()).next().unwrap_or(text);
    let precedes = |defined: Span| defined.file != span.file || defined.end <= span.start;
    match input.macros.iter().rfind(|(defined, at)| &**defined == name && precedes(*at)) {
        Some(&(_, at))
            if !sources.is_bundled(at.file)
                && input.tokens.iter().any(|token| token.from_macro && token.span == span) =>
        {
            diagnostic.with_note(Some(at), format!("in expansion of macro '{name}', defined here"))
        }
        _ => diagnostic,
    }
}

/// For older code that defines `bool`, `true` or `false` itself.
pub fn with_keyword_note(error: Diagnostic, keyword: &str) -> Diagnostic {
    error.with_note(
        None,
        format!("'{keyword}' is a keyword with '-std=c23' onwards; for older code choose '-std=gnu17'"),
    )
}
