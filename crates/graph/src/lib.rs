//! What can be said of a control-flow graph from its shape alone: orders, dominators, post-dominators and loops, and a
//! solver for data-flow equations.
//!
//! It knows nothing of statements, GIMPLE or LLVM; an IR joins by implementing [`Graph`]. Nothing here recurses, so a
//! graph may be as deep as it is large. Internal to Gimplet: no stable API.

pub mod dataflow;
mod dominators;
mod edge_list;
mod interface;
mod loops;
mod order;

pub use dominators::{Dominators, FrontierSearch, Frontiers, PostDominators, iterated_frontier};
pub use edge_list::EdgeList;
pub use interface::{Graph, Id, PerBlock};
pub use loops::{Loop, Loops};
pub use order::DepthFirst;
