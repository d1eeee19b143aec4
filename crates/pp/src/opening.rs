//! Goes on from where the `#include` lines at the top of a text have left off, if the last text began in the same way.
//! In a short program, reading the headers is a third of all the work for a key press.

use std::rc::Rc;

use base::FileId;

use crate::preprocessor::Preprocessor;
use crate::{Headers, IsBuiltin, Options, Preprocessed};

/// Preprocesses one text after another. They have one name, builtins and headers, and include no file of the user's.
#[derive(Default)]
pub struct Repeater {
    last: Option<Opening>,
}

struct Opening {
    /// As far as the end of the last of those lines.
    text: String,
    preprocessor: Preprocessor<'static>,
}

impl Repeater {
    /// Gives what [`preprocess_with_builtins`](crate::preprocess_with_builtins) does.
    pub fn preprocess(
        &mut self,
        name: &str,
        text: &str,
        options: &Options,
        is_builtin: IsBuiltin,
        headers: Headers,
    ) -> Preprocessed {
        let text: Rc<str> = text.into();
        let fits = |last: &&Opening| text.starts_with(&last.text) && *last.preprocessor.options == *options;
        let mut preprocessor = match self.last.as_ref().filter(fits) {
            Some(last) => last.preprocessor.clone().with_main_text(text.clone()),
            None => Preprocessor::new(options, None, is_builtin, headers).opened(name, text.clone()),
        };
        while preprocessor.read_to_end_of_header() {
            if let Some(opening) = opening_read(&preprocessor, &text) {
                self.last = Some(Opening { text: opening.to_owned(), preprocessor: preprocessor.clone() });
            }
        }
        preprocessor.output
    }
}

/// The text so far, if the last `#include` of a run has just ended, with nothing but directives and comments before it.
fn opening_read<'a>(preprocessor: &Preprocessor, text: &'a str) -> Option<&'a str> {
    let Preprocessor { includers, file, output, .. } = preprocessor;
    let end = Some(file.lexer.here().start as usize).filter(|_| includers.is_empty())?;
    let rest = text[end..].strip_prefix('\n')?;
    let is_opening = !rest.trim_start().starts_with("#include")
        && output.diagnostics.is_empty()
        && output.tokens.iter().all(|token| token.span.file != FileId::MAIN);
    is_opening.then(|| &text[..=end])
}
