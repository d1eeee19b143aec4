//! One function's GENERIC as a tree that folds open.

use serde::{Deserialize, Serialize};

use crate::SourceRange;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tree {
    pub function: String,
    pub function_id: u32,
    /// Each node is followed by those below it. The list is flat so that no depth of tree can exhaust a stack.
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    /// The number in its `Subject::Expression` marks.
    pub id: u32,
    /// 0 for the function's body.
    pub depth: u32,
    /// GCC's tree code: `plus_expr`.
    pub code: String,
    /// A leaf's name or value; empty for other nodes.
    pub text: String,
    /// For a name: the number of its declaration.
    pub name: Option<u32>,
    pub ty: String,
    pub source: Option<SourceRange>,
    pub rule: String,
}
