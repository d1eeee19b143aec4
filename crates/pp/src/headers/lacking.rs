//! Names that glibc declares and the bundled headers do not. A use of one is Gimplet's fault, and not the user's.

use base::{Diagnostic, Span};

use super::lists;
use crate::Preprocessed;
use crate::lexeme::Lexeme;
use crate::preprocessor::Preprocessor;

/// With `_GNU_SOURCE`, glibc gives these a transparent union for the address.
const TAKE_A_UNION: [&str; 8] =
    ["accept", "accept4", "bind", "connect", "getpeername", "getsockname", "recvfrom", "sendto"];

impl Preprocessor<'_> {
    /// Notes what the bundled `header` should have declared.
    pub fn note_lacking(&mut self, header: &str) {
        let gnu_source = self.symbols.intern("_GNU_SOURCE");
        let wants_gnu = self.macros.get(gnu_source).is_some();
        self.lacks_address_union |= wants_gnu && header == "sys/socket.h";
        if self.lacking_lists.is_empty() {
            self.lacking_lists.extend(lists(self.output.headers.lacking));
        }
        for &(heading, ref names) in &self.lacking_lists {
            let listed = heading.strip_suffix(" with _GNU_SOURCE").filter(|_| wants_gnu).unwrap_or(heading);
            if listed == header {
                self.output.lacking.extend(names.clone().map(|name| (name, listed)));
            }
        }
    }

    /// An unknown tag is no error where it is written, so only a later message would blame the program.
    pub fn refuse_lacking_tag(&mut self, name: Lexeme) {
        if !self.output.lacking.is_empty()
            && let Some(keyword @ ("struct" | "union")) = self.output.tokens.last().map(|last| &*last.text)
            && let Some(header) = self.output.lacking.get(&*format!("{keyword}:{}", self.spelling(name)))
        {
            let what = format!("'{keyword} {}' of <{header}>", self.spelling(name));
            self.report(Diagnostic::unsupported(name.span, what));
        }
    }

    /// Warns at the first call whose dump lacks the union. The call's `(` has just been read.
    pub fn warn_of_address_union(&mut self) {
        let Some(callee) = self.output.tokens.last() else { return };
        if TAKE_A_UNION.contains(&&*callee.text) && !self.output.sources.is_bundled(callee.span.file) {
            let message = format!(
                "with '_GNU_SOURCE', GCC passes the address to '{}' and its kin in a union; Gimplet passes the pointer",
                callee.text
            );
            self.lacks_address_union = false;
            self.warning(callee.span, message);
        }
    }

    /// Whether the macro is defined, for `#ifdef` and `defined`. A lacking name gets no answer that may be wrong.
    pub fn is_defined(&mut self, name: Lexeme) -> bool {
        let is_defined = self.macros.get(name.symbol).is_some();
        if !is_defined && let Some(refusal) = self.output.refusal_of(self.spelling(name), name.span) {
            self.report(refusal);
        }
        is_defined
    }
}

impl Preprocessed {
    /// The error for a use of `name`, if one of the included headers lacks it.
    pub fn refusal_of(&self, name: &str, span: Span) -> Option<Diagnostic> {
        let header = self.lacking.get(name)?;
        Some(Diagnostic::unsupported(span, format_args!("'{name}' of <{header}>")))
    }

    /// Whether `name` belongs to the library, so that it is no misspelling of another.
    pub fn is_library_name(&self, name: &str) -> bool {
        self.lacking.contains_key(name) || self.headers.declaring(name).is_some()
    }
}
