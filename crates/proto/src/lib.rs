//! The plain data that the page and the engine exchange, and the permalink format.
//!
//! It knows nothing of how C is compiled or how a page is drawn. Internal to Gimplet: no stable API.
//!
//! There are two kinds of position. A [`SourceRange`] counts UTF-16 units of the user's text, as the editor does.
//! A range inside a [`Dump`] counts bytes, so that it slices the dump's `String`.

pub mod dataflow;
pub mod diff;
pub mod gep;
pub mod graph;
pub mod headers;
pub mod import;
pub mod index;
pub mod known;
pub mod layout;
pub mod life;
pub mod link;
pub mod llvm;
pub mod measure;
pub mod passes;
pub mod pieces;
pub mod run;
pub mod steps;
pub mod timeline;
pub mod tree;
pub mod vars;

mod compact;
mod diagnostic;
mod dump;
mod message;
mod names;
mod options;
mod packed;
mod saved_text;
mod view;
mod why;

pub use diagnostic::{Diagnostic, Fix, Note, Severity};
pub use dump::{Dump, Mark, Role, SourceRange, Style, Styled, Subject};
pub use message::{Answer, BUILD_ID, FromWorker, Function, Query, Request, Response};
pub use names::{GccVersion, GepStyle, Stage};
pub use options::{Options, STANDARDS, TARGETS};
pub use pipeline::{Absence, Flags, Level, Pass, Phase, Release, Switch, Switches};
pub use saved_text::tidied;
pub use view::View;
pub use why::Why;

/// The most bytes that a source text, or a link once decompressed, may have.
pub const SIZE_LIMIT: usize = 4 << 20;
