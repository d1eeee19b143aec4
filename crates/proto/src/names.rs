//! Closed sets of names that the command, links and the page all spell alike.

use pipeline::{Pass, Release};
use serde::{Deserialize, Serialize};

/// Declares an enum with `ALL`, `name` and `from_name`, so that each spelling stands in one place.
macro_rules! named {
    ($(#[$meta:meta])* $type:ident { $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        $(#[$meta])*
        pub enum $type {
            $($(#[$variant_meta])* $variant,)*
        }

        impl $type {
            /// Every value, in order.
            pub const ALL: &[$type] = &[$($type::$variant),*];

            /// The spelling in flags and links.
            pub fn name(self) -> &'static str {
                match self {
                    $($type::$variant => $name,)*
                }
            }

            /// The inverse of [`Self::name`].
            pub fn from_name(name: &str) -> Option<$type> {
                $type::ALL.iter().copied().find(|value| value.name() == name)
            }
        }
    };
}

named! {
    /// A point in GCC's pipeline, named as in `-fdump-tree-STAGE`.
    Stage {
        /// GENERIC, as the front end folded it.
        Original = "original",
        /// Three-address statements, still in nested scopes.
        Gimple = "gimple",
        /// Scopes flattened and returns merged.
        Lower = "lower",
        /// `try` and `finally` turned into plain control flow.
        Eh = "eh",
        /// Basic blocks and edges.
        Cfg = "cfg",
        /// Static single assignment form.
        Ssa = "ssa",
    }
}

named! {
    /// Whose dumps to imitate.
    #[derive(Default)]
    GccVersion {
        /// GCC 15.
        #[default]
        V15 = "15",
        /// GCC 8, which older course material shows.
        V8 = "8",
    }
}

named! {
    /// How a member or element access is spelled in LLVM IR.
    #[derive(Default)]
    GepStyle {
        /// One `getelementptr` for each `.`, `->` and `[]`, as Clang emits at `-O0`.
        #[default]
        Stepwise = "stepwise",
        /// One `getelementptr` for the whole path.
        Merged = "merged",
        /// Byte offsets from the base pointer.
        Bytes = "bytes",
    }
}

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
