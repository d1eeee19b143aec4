//! Two transformations slowed down, so that a reader can follow them a step at a time.

use serde::{Deserialize, Serialize};

use crate::graph::Graph;
use crate::{Dump, SourceRange};

/// One full expression on its way to three-address form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gimplification {
    pub source: SourceRange,
    /// The expression as GENERIC, after folding.
    pub original: Dump,
    /// In the order in which the statements run.
    pub steps: Vec<GimplificationStep>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GimplificationStep {
    pub statement: Dump,
    /// The part of the expression that the statement computes.
    pub source: Option<SourceRange>,
    /// `None` for an operation that the source spells out.
    pub rule: Option<String>,
}

/// One function on its way to SSA form. The graphs hold the dominators and frontiers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SsaConstruction {
    pub before: Graph,
    pub after: Graph,
    pub variables: Vec<SsaVariable>,
    /// The blocks in the order in which renaming visits them: down the dominator tree.
    pub renaming_order: Vec<u32>,
}

/// Blocks are given by their numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SsaVariable {
    pub name: String,
    pub assigned_in: Vec<u32>,
    /// The iterated dominance frontier of `assigned_in`: where two of its values may meet.
    pub meets_in: Vec<u32>,
    /// Those of `meets_in` that get a PHI. At the others, nothing reads the variable any more.
    pub phis_in: Vec<u32>,
    pub versions: Vec<SsaVersion>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SsaVersion {
    /// `x_3`.
    pub name: String,
    /// The number in its `Subject::Value` marks.
    pub id: u32,
    /// Where it is defined: ENTRY for the value on entry, `x_1(D)`.
    pub block: u32,
}
