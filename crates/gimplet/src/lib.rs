//! Gimplet shows what GCC 15 and Clang 22 make of C at `-O0`, without running either.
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

#[cfg(feature = "command")]
#[doc(hidden)]
pub mod command;
mod compilation;
mod diagnostic;
mod options;
#[cfg(feature = "script")]
mod scripting;
mod views;

pub use compilation::Compilation;
pub use diagnostic::Diagnostic;
pub use options::{Options, UnknownName};
pub use proto::{GccVersion, GepStyle, Stage};
// The page's protocol changes with the page, so it is no part of the stable API.
#[doc(hidden)]
pub use views::{Engine, answer, rules};
#[doc(hidden)]
#[cfg(feature = "script")]
pub use views::{Host, Runner};
