//! The record of where a piece of IR came from, and why.

use crate::Span;

/// The name of a rewrite, such as `short_circuit_and`. The page looks its explanation up by this name.
///
/// Every node and statement holds one, so it is a thin pointer that asks for no padding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(Rust, packed(4))]
pub struct Rule(pub &'static &'static str);

impl Rule {
    /// Nothing rewrote it: it stands in the source.
    pub const AS_WRITTEN: Rule = Rule(&"as_written");

    pub fn name(self) -> &'static str {
        self.0
    }
}

/// Declares rule constants and `ALL`, the list that lets a test find a rule with no explanation.
///
/// `rules! { RETURNS_MERGED = "returns_merged"; }`
#[macro_export]
macro_rules! rules {
    ($($(#[$doc:meta])* $constant:ident = $name:literal;)*) => {
        $($(#[$doc])* pub const $constant: $crate::Rule = $crate::Rule(&$name);)*
        pub const ALL: &[$crate::Rule] = &[$($constant),*];
    };
}

/// The source range and the rule behind a node, statement or instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Origin {
    pub span: Span,
    pub rule: Rule,
}

impl Origin {
    pub const fn new(span: Span, rule: Rule) -> Origin {
        Origin { span, rule }
    }

    pub const fn written(span: Span) -> Origin {
        Origin::new(span, Rule::AS_WRITTEN)
    }

    /// The same place, for another reason.
    #[must_use]
    pub const fn by(self, rule: Rule) -> Origin {
        Origin::new(self.span, rule)
    }
}
