//! The flags of one compilation.

use std::fmt;

use ctypes::{Standard, Target};
use pp::MacroOption;

use crate::{GccVersion, GepStyle};

/// Compiler flags. The default is `-std=gnu23` for x86-64 Linux, in the style of GCC 15.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) front_end: pp::Options,
    pub(crate) raw: bool,
    pub(crate) gcc: GccVersion,
    pub(crate) geps: GepStyle,
}

impl Options {
    /// `-std=NAME`, in any of GCC's spellings: `gnu17`, `c99`.
    pub fn standard(mut self, name: &str) -> Result<Options, UnknownName> {
        self.front_end.standard = Standard::from_name(name).ok_or_else(|| UnknownName::new("C standard", name))?;
        Ok(self)
    }

    /// The machine that LLVM IR is for, such as `i386-linux-gnu`. GCC's dumps are for the default target only.
    pub fn target(mut self, name: &str) -> Result<Options, UnknownName> {
        self.front_end.target = Target::from_name(name).ok_or_else(|| UnknownName::new("target", name))?;
        Ok(self)
    }

    /// `-D`: `NAME`, `NAME=VALUE` or `NAME(x)=BODY`.
    pub fn define(mut self, definition: &str) -> Options {
        self.front_end.macros.push(MacroOption::Define(definition.to_owned()));
        self
    }

    /// `-U`.
    pub fn undefine(mut self, name: &str) -> Options {
        self.front_end.macros.push(MacroOption::Undefine(name.to_owned()));
        self
    }

    /// `-I`, for [`Compilation::with_files`](crate::Compilation::with_files).
    pub fn include_dir(mut self, directory: &str) -> Options {
        self.front_end.include_dirs.push(directory.to_owned());
        self
    }

    /// `-fexceptions`.
    pub fn exceptions(mut self, on: bool) -> Options {
        self.front_end.exceptions = on;
        self
    }

    /// Whether dumps show tuples, as with `-fdump-tree-STAGE-raw`.
    pub fn raw(self, raw: bool) -> Options {
        Options { raw, ..self }
    }

    /// Whose dumps to imitate.
    pub fn gcc(self, gcc: GccVersion) -> Options {
        Options { gcc, ..self }
    }

    /// How LLVM IR spells a member or element access.
    pub fn geps(self, geps: GepStyle) -> Options {
        Options { geps, ..self }
    }
}

/// A standard or a target that Gimplet does not know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    kind: &'static str,
    name: String,
}

impl UnknownName {
    fn new(kind: &'static str, name: &str) -> UnknownName {
        UnknownName { kind, name: name.to_owned() }
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "unknown {} '{}'", self.kind, self.name)
    }
}

impl std::error::Error for UnknownName {}
