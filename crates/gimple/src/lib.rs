//! GIMPLE: statements, the cursor that edits them, the control-flow graph with its dominators and loops, the verifier
//! and the printers.
//!
//! It knows nothing of C, nor of the passes that build and rewrite this IR. Internal to Gimplet: no stable API.

mod cfg;
mod cursor;
mod flow;
mod function;
mod lineage;
pub mod operand;
mod print;
mod property;
mod record;
pub mod rules;
mod seq;
mod shape;
mod stmt;
mod verify;

pub use cfg::{Block, BlockId, Cfg, ENTRY, EXIT, Edge, EdgeId, EdgeKind};
pub use cursor::{Cursor, Update};
pub use function::Function;
pub use graph::{iterated_frontier, iterated_frontier_within};
pub use lineage::Lineage;
pub use print::{Form, Heading, Printer};
pub use property::{Properties, Property};
pub use record::{Change, ChangeKind, Placement, Record};
pub use seq::SeqId;
pub use shape::{Dominators, Loop, Loops, PerBlock, PostDominators};
pub use stmt::{Asm, Call, Callee, Case, Cond, InternalFn, Location, Locus, Stmt, StmtId, StmtKind, Switch};
pub use verify::{Fault, verify};
