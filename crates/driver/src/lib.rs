//! One C file, taken through the front end and GCC's branch. The library, the command and the page all start here.
//!
//! It knows nothing of LLVM, of running a program or of views. Internal to Gimplet: no stable API.

mod compilation;
mod diagnostic;
mod options;

pub use compilation::{Compilation, Lowered, annotated, plain};
pub use diagnostic::{Diagnostic, Reported, locate};
pub use options::{Options, UnknownName, standard_named, target_named};
