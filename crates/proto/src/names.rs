//! Closed sets of names that the command, links and the page all spell alike.

use pipeline::{Pass, Release};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A point in GCC's pipeline, named as in `-fdump-tree-STAGE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    /// GENERIC, as the front end folded it.
    Original,
    /// Three-address statements, still in nested scopes.
    Gimple,
    /// Scopes flattened and returns merged.
    Lower,
    /// `try` and `finally` turned into plain control flow.
    Eh,
    /// Basic blocks and edges.
    Cfg,
    /// Static single assignment form.
    Ssa,
}

/// Whose dumps to imitate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(IntoStaticStr, VariantArray)]
pub enum GccVersion {
    /// GCC 15.
    #[default]
    #[strum(serialize = "15")]
    V15,
    /// GCC 8, which older course material shows.
    #[strum(serialize = "8")]
    V8,
}

/// How a member or element access is spelled in LLVM IR.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GepStyle {
    /// One `getelementptr` for each `.`, `->` and `[]`, as Clang emits at `-O0`.
    #[default]
    Stepwise,
    /// One `getelementptr` for the whole path.
    Merged,
    /// Byte offsets from the base pointer.
    Bytes,
}

/// Gives each enum `ALL`, `name` and `from_name`, so that the library's users need no trait of strum's.
macro_rules! named {
    ($($type:ident),*) => {$(
        impl $type {
            /// Every value, in order.
            pub const ALL: &[$type] = $type::VARIANTS;

            /// The spelling in flags and links.
            pub fn name(self) -> &'static str {
                self.into()
            }

            /// The inverse of [`Self::name`].
            pub fn from_name(name: &str) -> Option<$type> {
                $type::ALL.iter().copied().find(|value| value.name() == name)
            }
        }
    )*};
}

named!(Stage, GccVersion, GepStyle);

impl Stage {
    /// The stage whose output this one reads.
    pub fn previous(self) -> Option<Stage> {
        Stage::ALL.iter().copied().take_while(|&stage| stage != self).last()
    }
}

impl From<Stage> for Pass {
    fn from(stage: Stage) -> Pass {
        Pass::from_name(stage.name()).expect("every stage is a pass")
    }
}

impl From<GccVersion> for Release {
    fn from(version: GccVersion) -> Release {
        match version {
            GccVersion::V15 => Release::Gcc15,
            GccVersion::V8 => Release::Gcc8,
        }
    }
}
