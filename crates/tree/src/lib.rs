//! GENERIC, GCC's language of trees: the nodes, the folds applied while they are built, and the printer.
//!
//! GIMPLE uses the same nodes as its operands. This crate knows nothing of C syntax or of GIMPLE statements.
//! Internal to Gimplet: no stable API.

mod build;
mod constant_pool;
mod conversion;
mod decl;
mod dialect;
mod equality;
pub mod fold;
pub mod ledger;
mod node;
mod op;
mod plain_shape;
mod print;
mod program;
mod query;
mod trees;

pub use base::Release;
pub use build::Builder;
pub use constant_pool::ConstantPool;
pub use decl::{CallFlags, Decl, DeclId, DeclKind, SsaId, SsaName, StaticUse, Storage};
pub use dialect::Dialect;
pub use fold::int_operation;
pub use node::{Element, FieldRef, Kind, List, Node, Position, Predictor, TreeId};
pub use op::{BinaryOp, StepOp, UnaryOp};
pub use plain_shape::PlainShape;
pub use print::{FunctionNames, Printer};
pub use program::{Function, Program};
pub use trees::{Attempt, Trees, VariableSize};
