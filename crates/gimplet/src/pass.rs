//! GCC's passes, by name.

use std::fmt;

use crate::Stage;

/// One of GCC's passes that has a dump. Later versions of Gimplet know more of them.
///
/// Passes compare by their place in the pipeline, and display as their names.
///
/// ```
/// use gimplet::{Compilation, Options, Pass, Stage};
///
/// let optimized = Pass::from_name("optimized").unwrap();
/// assert!(optimized > Stage::Ssa.into());
/// let compilation = Compilation::new("next.c", "int next(int v) { return v + 1; }", &Options::default());
/// assert_eq!(compilation.passes().last(), Some(optimized));
/// assert!(compilation.dump_after(optimized).contains("_2 = v_1(D) + 1;"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Pass(pub(crate) proto::Pass);

impl Pass {
    /// The pass that `-fdump-tree-NAME` is about.
    pub fn from_name(name: &str) -> Option<Pass> {
        proto::Pass::from_name(name).map(Pass)
    }

    /// GCC's name for its dump, such as `fixup_cfg1`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

impl From<Stage> for Pass {
    fn from(stage: Stage) -> Pass {
        Pass(stage.into())
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
