//! GIMPLE passes written in Rhai, against functions that bear GCC's names.
//!
//! A script reaches the function that it is given and nothing else: no file, module or clock. This crate knows nothing
//! of C or of the pass manager, which sees a [`Script`] as one more pass. Internal to Gimplet: no stable API.

mod api;
mod error;
mod examples;
mod export;
mod header;
mod ir;
mod limits;
pub mod rules;
mod runner;
mod typing;

pub use api::{Item, ItemKind, reference};
pub use error::Error;
pub use examples::{EXAMPLES, Example};
pub use export::{ExportedFile, export};
pub use header::Header;
pub use limits::{Limits, Watch};
pub use runner::Script;
