//! The pass manager, and the passes that take a function from GENERIC to SSA form as GCC does at `-O0`.
//!
//! It knows nothing of C syntax, of LLVM, or of the language that scripted passes are written in.
//! Internal to Gimplet: no stable API.

mod cfg;
mod eh;
mod gimplify;
mod lower;
mod manager;
mod pipeline;
mod pool;
mod resolver;
mod rules;
mod schedule;
mod simplify;
mod ssa;

pub use manager::{Outcome, Snapshot};
pub use pipeline::{Context, Options, Pass, PassInfo, Pipeline, PlacementError};

/// Every rule of this crate and of the GIMPLE printer, so that a test can find one with no explanation.
pub fn rules() -> impl Iterator<Item = base::Rule> {
    [gimple::rules::ALL, rules::ALL, gimplify::rules::ALL, simplify::rules::ALL].into_iter().flatten().copied()
}
