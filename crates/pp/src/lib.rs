//! The C preprocessor, the bundled headers and the source map: text goes in, located tokens come out.
//!
//! It knows nothing of C's grammar or keywords, and does no I/O. Internal to Gimplet: no stable API.

mod decode;
mod options;
mod output;
mod source_map;

pub use decode::decode;
pub use options::{MacroOption, Options};
pub use output::{Packing, Preprocessed, Token, TokenKind};
pub use source_map::{Position, SourceMap};

/// Gives the text of the file at a path, or `None` if there is no such file.
pub type ReadFile<'a> = &'a mut dyn FnMut(&str) -> Option<String>;

/// Preprocesses `text`, which becomes [`base::FileId::MAIN`] under the name `name`.
///
/// `#include "x.h"` asks `read` for `x.h` beside the including file, then in each `-I` directory. The bundled
/// headers come last.
pub fn preprocess(name: &str, text: &str, _options: &Options, _read: ReadFile) -> Preprocessed {
    let mut output = Preprocessed::default();
    output.sources.add(name.into(), text.into(), false, None);
    output.diagnostics.push(base::Diagnostic::unsupported(base::Span::default(), "preprocessing"));
    output
}

/// The bundled header to suggest for an undeclared name: `printf` gives `stdio.h`.
pub fn header_declaring(_name: &str) -> Option<&'static str> {
    None
}
