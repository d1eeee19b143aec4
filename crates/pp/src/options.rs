//! The command-line flags that the preprocessor obeys.

use ctypes::{Standard, Target};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub standard: Standard,
    pub target: Target,
    /// `-D` and `-U`, in the order given.
    pub macros: Vec<MacroOption>,
    /// `-I`, in the order given.
    pub include_dirs: Vec<String>,
    /// `-fexceptions`, which defines `__EXCEPTIONS`.
    pub exceptions: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MacroOption {
    /// What follows `-D`: `NAME`, `NAME=VALUE` or `NAME(x)=BODY`.
    Define(String),
    /// What follows `-U`.
    Undefine(String),
}
