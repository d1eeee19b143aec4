//! Runs GIMPLE, at any stage from `gimple` to `ssa`, a statement at a time.
//!
//! An [`Image`] is a program made ready to run, a [`Machine`] is one moment of a run, and a [`History`] moves a machine
//! backwards as well as forwards. A run depends on nothing but the program and its input.
//!
//! It knows nothing of C syntax or of the passes, and reaches no file, clock or network.
//! Internal to Gimplet: no stable API.

mod arithmetic;
mod behaviour;
mod code;
mod complex;
mod history;
pub mod inspect;
mod library;
mod load;
mod machine;
mod memory;
mod problem;
mod value;

pub use behaviour::{Behaviour, Verdict};
pub use code::Site;
pub use history::{Goal, History};
pub use library::{Console, Stream};
pub use load::Image;
pub use machine::{Machine, Status, Warning};
pub use problem::{Problem, rules};

/// The most statements that one run may execute.
pub const STEP_LIMIT: u64 = 200_000_000;
/// The most bytes that a program's objects, registers and waiting output may take.
pub const MEMORY_LIMIT: u64 = 256 << 20;
/// The most calls that may be under way at once.
pub const FRAME_LIMIT: usize = 10_000;
