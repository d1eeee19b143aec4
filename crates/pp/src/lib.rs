//! The C preprocessor, the bundled headers and the source map: text goes in, located tokens come out.
//!
//! It knows nothing of C's grammar or keywords, and does no I/O. Internal to Gimplet: no stable API.

mod condition;
mod conditional;
mod directive;
mod headers;
mod include;
mod lexeme;
mod lexer;
mod limits;
mod macros;
mod opening;
mod options;
mod output;
mod pragma;
mod predefined;
mod preprocessor;
mod source_map;
mod symbol;

pub use headers::{Headers, Home};
pub use macros::is_attribute;
pub use opening::Repeater;
pub use options::{MacroOption, Options};
pub use output::{Packing, Pragma, Preprocessed, Token, TokenKind};
pub use source_map::{Position, SourceMap};

/// Gives the text of the file at a path, or `None` if there is no such file.
pub type ReadFile<'a> = &'a mut dyn FnMut(&str) -> Option<String>;

/// Answers `__has_builtin` for a name.
pub type IsBuiltin = fn(&str, ctypes::Standard) -> bool;

/// Preprocesses `text`, which becomes [`base::FileId::MAIN`] under the name `name`.
///
/// `#include "x.h"` asks `read` for `x.h` beside the including file, then in each `-I` directory. The bundled
/// headers come last.
pub fn preprocess(name: &str, text: &str, options: &Options, read: ReadFile) -> Preprocessed {
    preprocess_with_builtins(name, text, options, read, |_, _| false, Headers::ALL)
}

/// The same, for a compiler that has builtins, and these of the bundled headers.
pub fn preprocess_with_builtins(
    name: &str,
    text: &str,
    options: &Options,
    read: ReadFile,
    is_builtin: IsBuiltin,
    headers: Headers,
) -> Preprocessed {
    preprocessor::Preprocessor::new(options, Some(read), is_builtin, headers).run(name, text)
}
