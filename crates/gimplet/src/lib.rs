//! Gimplet shows what GCC 15 and Clang 22 make of C, without running either.
//!
//! ```
//! use gimplet::{Compilation, Options, Stage};
//!
//! let compilation = Compilation::new("small.c", "int small(int v) { return v < 10; }", &Options::default());
//! assert!(compilation.dump(Stage::Gimple).contains("_1 = v <= 9;"));
//! assert!(compilation.llvm().contains("icmp slt i32 %0, 10"));
//! assert_eq!(compilation.diagnostics(), []);
//! ```
//!
//! A [`Compilation`] reads no file, keeps no global state and knows nothing of the page that shows it.
//! Very deeply nested C, up to the documented limits, needs a stack of 8 MB in a release build.
#![warn(missing_docs)]

mod compilation;
mod options;
mod pass;

pub use compilation::Compilation;
pub use driver::{Diagnostic, UnknownName};
pub use options::{Level, Options};
pub use pass::Pass;
pub use proto::{GccVersion, GepStyle, Stage};
