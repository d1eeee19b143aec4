//! The page's back end: a request goes in, and plain data for each open view of GCC's branch comes out.
//!
//! It is all that the page's first worker has, and knows nothing of LLVM, runs or scripts.
//! Internal to Gimplet: no stable API.

pub mod diff;
pub mod generic;
pub mod graph;
pub mod graph_history;
pub mod vars;

mod cache;
mod engine;
mod index;
pub mod known;
mod last_run;
pub mod life;
mod locator;
mod overlay;
mod pipeline;
mod queries;
mod reasons;
mod session;
mod steps;
mod timeline;
mod tuple;

use base::{Origin, Role, Span};
use tree::{DeclId, Trees};

pub use engine::{Engine, options, refusal};
pub use last_run::LastRun;
pub use locator::Locator;
pub use overlay::Overlay;
pub use queries::{Reply, answer};
pub use session::Session;

/// What messages and `__FILE__` call the editor's text.
pub const FILE_NAME: &str = "example.c";

/// A declaration's name as the dumps print it: `x`, `iftmp.0`, `D.2835`.
pub fn name_of(trees: &Trees, decl: DeclId) -> String {
    driver::plain(|out| tree::Printer::new(trees).name(out, decl, Role::Use, Origin::written(Span::default())))
}
