//! GIMPLE: statements, the control-flow graph and SSA form, the edits that keep them right, the verifier and the printers.
//!
//! It knows nothing of C, nor of the passes that build and rewrite this IR. Internal to Gimplet: no stable API.

mod cfg;
mod cleanup;
mod count;
mod cursor;
mod edit;
mod flow;
mod function;
mod lineage;
mod loops;
mod memory;
mod mentions;
mod names;
pub mod operand;
mod plan;
mod print;
mod probability;
mod property;
mod record;
pub mod rules;
mod seq;
mod shape;
mod ssa;
mod stmt;
pub mod summary;
mod value_range;
mod verify;
mod walk;
mod why;

pub use cfg::{Block, BlockId, Cfg, ENTRY, EXIT, Edge, EdgeId, EdgeKind, EdgeNotes};
pub use cleanup::RangeTest;
pub use count::Count;
pub use cursor::{Cursor, Update};
pub use edit::PhiArgument;
pub use function::Function;
pub use graph::iterated_frontier;
pub use lineage::Lineage;
pub use memory::MemoryEffect;
pub use names::Use;
pub use plan::{Plan, PlannedCall};
pub use print::{Form, Heading, Printer};
pub use probability::Probability;
pub use property::{Properties, Property};
pub use record::{Change, ChangeKind, Placement, Record};
pub use seq::SeqId;
pub use shape::{Dominators, Loop, Loops, PerBlock, PostDominators};
pub use stmt::{Asm, Call, Callee, Case, Cond, InternalFn, Location, Locus, Stmt, StmtId, StmtKind, Switch};
pub use value_range::ValueRange;
pub use verify::{Fault, verify};
pub use why::{Fact, Why};
