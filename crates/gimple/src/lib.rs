//! GIMPLE: statements, the cursor that edits them, the control-flow graph with its dominators and loops, the verifier
//! and the printers.
//!
//! It knows nothing of C, nor of the passes that build and rewrite this IR. Internal to Gimplet: no stable API.

mod cfg;
mod cursor;
mod dominators;
mod flow;
mod function;
mod lineage;
mod loops;
pub mod operand;
mod print;
mod property;
mod record;
pub mod rules;
mod seq;
mod stmt;
mod verify;

pub use cfg::{Block, BlockId, Cfg, ENTRY, EXIT, Edge, EdgeId, EdgeKind, PerBlock};
pub use cursor::{Cursor, Update};
pub use dominators::{Dominators, iterated_frontier, iterated_frontier_within};
pub use function::Function;
pub use lineage::Lineage;
pub use loops::{Loop, Loops};
pub use print::{Form, Printer};
pub use property::{Properties, Property};
pub use record::{Change, ChangeKind, Placement, Record};
pub use seq::SeqId;
pub use stmt::{Asm, Call, Callee, Case, Cond, InternalFn, Location, Locus, Stmt, StmtId, StmtKind, Switch};
pub use verify::{Fault, verify};
