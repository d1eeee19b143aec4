//! What the preprocessor hands to the parser.

use base::{Diagnostic, Map, Name, Span};

use crate::{Headers, SourceMap};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TokenKind {
    /// A name or a keyword. `caf\u00e9` is spelled `café`.
    Identifier,
    /// Anything that starts like a number, valid or not: `12`, `0x1p-3f`, `1'000`, `12abc`.
    Number,
    /// With its prefix and quotes, escapes undecoded: `L'\n'`.
    Character,
    /// With its prefix and quotes, escapes undecoded. Adjacent strings are not joined.
    String,
    /// A digraph is spelled as what it stands for: `<%` is `{`. `::` is two colons.
    Punctuator,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    /// The spelling, with no backslash-newlines. Equal spellings share one allocation.
    pub text: Name,
    /// A token from a macro's body has the span of the whole use, `MAX(a, b)`; one from an argument keeps its own.
    pub span: Span,
    /// Whether it comes from a macro's body, so that the text at `span` is not its spelling.
    pub from_macro: bool,
}

/// The effect of one `#pragma pack`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packing {
    /// The index of the first token after the pragma.
    pub from_token: usize,
    /// The greatest alignment of a member, in bytes. `None` is the target's own rule.
    pub max_align: Option<u64>,
}

/// A pragma that bears on declarations, and so is left to the checker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pragma {
    /// The index of the first token after the pragma.
    pub from_token: usize,
    /// The spelling of each token after `#pragma`.
    pub words: Vec<Name>,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub struct Preprocessed {
    /// No end marker, and no stray characters: those are reported, and dropped or read as their ASCII look-alikes.
    pub tokens: Vec<Token>,
    pub sources: SourceMap,
    /// Ordered by `from_token`.
    pub packings: Vec<Packing>,
    /// Ordered by `from_token`.
    pub pragmas: Vec<Pragma>,
    /// The name in each `#define` that took effect, in order.
    pub macros: Vec<(Name, Span)>,
    /// The bundled headers that were on offer.
    pub headers: Headers,
    /// What glibc declares in the included headers and Gimplet does not, each with its header.
    pub(crate) lacking: Map<&'static str, &'static str>,
    pub diagnostics: Vec<Diagnostic>,
    /// A missing header or a limit ended the work early. Parsing `tokens` would only add misleading errors.
    pub fatal: bool,
}

impl Preprocessed {
    /// The `#pragma pack` in force at the token with this index.
    pub fn pack_at(&self, token: usize) -> Option<u64> {
        let passed = self.packings.partition_point(|packing| packing.from_token <= token);
        self.packings[..passed].last()?.max_align
    }

    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}
