//! Notes that the parser and the checker share: a missing header, a new keyword, the macro that an error is in.

use base::{Diagnostic, Span};
use pp::Preprocessed;

/// Adds the `#include` that would declare `name`, if a bundled header does.
pub(crate) fn with_header_hint(error: Diagnostic, name: &str, input: &Preprocessed) -> Diagnostic {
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
    error.with_note(None, hint).with_fix(Span::default(), format!("#include <{header}>\n"))
}

/// An error in a macro's body is shown where the macro is used. This points on to the user's `#define`.
pub(crate) fn with_macro_origin(diagnostic: Diagnostic, input: &Preprocessed) -> Diagnostic {
    let (span, sources) = (diagnostic.span, &input.sources);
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
pub(crate) fn with_keyword_note(error: Diagnostic, keyword: &str) -> Diagnostic {
    error.with_note(
        None,
        format!("'{keyword}' is a keyword with '-std=c23' onwards; for older code choose '-std=gnu17'"),
    )
}
