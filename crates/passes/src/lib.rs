//! GCC's passes as far as SSA form, and the manager that runs all passes in the order of the [table](::pipeline::table).
//!
//! It knows nothing of C syntax, of LLVM, or of the language that scripted passes are written in.
//! Internal to Gimplet: no stable API.

mod cfg;
mod code;
mod context;
mod dealings;
mod eh;
mod gimplify;
mod lower;
mod manager;
mod placement;
mod pool;
mod references;
mod resolver;
mod rules;
mod schedule;
pub mod simplify;
mod ssa;
mod step;
mod whole_file;

pub use code::{Code, CodeBook, Effect, does_nothing, transforms};
pub use context::{Callees, Context, Host};
pub use dealings::{Dealings, EarlierDealings};
pub use gimplify::return_value::is_returned_in_memory;
pub use manager::{Outcome, Snapshot};
pub use placement::{NewPass, Pipeline, PlacementError};
pub use schedule::Demand;
pub use ssa::promote::update_addresses_taken;
pub use step::{PassId, PassInfo, Run, Visit};
pub use whole_file::WholeFile;

/// Every rule of this crate and of the GIMPLE printer, so that a test can find one with no explanation.
pub fn rules() -> impl Iterator<Item = base::Rule> {
    [gimple::rules::ALL, rules::ALL, gimplify::rules::ALL, simplify::rules::ALL].into_iter().flatten().copied()
}
