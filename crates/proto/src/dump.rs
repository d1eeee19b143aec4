//! Text with colours, and with marks that say what each part shows, where it came from and why.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::packed;

/// A range of the user's text, in UTF-16 units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SourceRange {
    pub start: u32,
    pub end: u32,
}

impl SourceRange {
    pub fn contains(self, other: SourceRange) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub fn length(self) -> u32 {
        self.end - self.start
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dump {
    pub text: String,
    /// In order, and not overlapping.
    #[serde(with = "packed")]
    pub styles: Vec<Styled>,
    /// They nest, and are ordered by start, outer before inner.
    #[serde(with = "packed")]
    pub marks: Vec<Mark>,
    /// The rule names that the marks refer to.
    pub rules: Vec<String>,
}

impl Dump {
    /// The name of the rule that made what `mark` shows.
    pub fn rule(&self, mark: &Mark) -> &str {
        &self.rules[mark.rule as usize]
    }

    /// The text of a mark's or a style's range.
    pub fn slice(&self, range: &Range<u32>) -> &str {
        &self.text[range.start as usize..range.end as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Styled {
    /// Bytes of the dump's text.
    pub range: Range<u32>,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Keyword,
    Type,
    Number,
    String,
    Function,
    /// A name that the compiler made up.
    Temporary,
    Label,
    Comment,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Bytes of the dump's text.
    pub range: Range<u32>,
    pub subject: Subject,
    /// `None` for what comes from a header, or from no text at all.
    pub source: Option<SourceRange>,
    /// A position in [`Dump::rules`].
    pub rule: u32,
}

/// What a range of text shows.
///
/// Within one function of one branch (GCC's or LLVM's), equal numbers mean the same thing, at every stage.
/// Across the branches, only source ranges tell what belongs together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Function(u32),
    Block(u32, Role),
    Statement(u32),
    Expression(u32),
    /// A variable, parameter, field or function.
    Decl(u32, Role),
    /// An SSA name, or an LLVM value.
    Value(u32, Role),
    Label(u32, Role),
    /// An edge of the graph, printed as a `goto`. The number is that of the statement that it was made from.
    Edge(u32),
    /// A piece of the dump's own notation, such as `[INV]`, which the mark's rule explains.
    Notation,
}

impl Subject {
    /// The same kind of subject, with the number that `renumber` gives for its own.
    #[must_use]
    pub fn renumbered(self, renumber: impl FnOnce(u32) -> u32) -> Subject {
        match self {
            Subject::Function(id) => Subject::Function(renumber(id)),
            Subject::Block(id, role) => Subject::Block(renumber(id), role),
            Subject::Statement(id) => Subject::Statement(renumber(id)),
            Subject::Expression(id) => Subject::Expression(renumber(id)),
            Subject::Decl(id, role) => Subject::Decl(renumber(id), role),
            Subject::Value(id, role) => Subject::Value(renumber(id), role),
            Subject::Label(id, role) => Subject::Label(renumber(id), role),
            Subject::Edge(id) => Subject::Edge(renumber(id)),
            Subject::Notation => Subject::Notation,
        }
    }
}

/// Whether a name is introduced, written or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Declaration,
    Definition,
    Use,
}
