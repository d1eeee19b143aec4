//! Checks that a function is what its properties say. The manager runs it after every pass.

mod graph;
mod operands;
mod ssa;

use base::Map;
use tree::{DeclId, Trees};

use crate::{Function, Property, StmtId, StmtKind};

/// The first thing found wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub stmt: Option<StmtId>,
    pub problem: String,
}

type Verdict = Result<(), Fault>;

/// A fault in `stmt` unless `holds`.
fn require(holds: bool, stmt: StmtId, problem: &str) -> Verdict {
    if holds { Ok(()) } else { Err(Fault { stmt: Some(stmt), problem: problem.into() }) }
}

pub fn verify(trees: &Trees, function: &Function) -> Result<(), Fault> {
    let (mut stmts, mut labels) = (Vec::with_capacity(function.stmt_limit()), Map::default());
    stmts.extend(function.all_stmts());
    for &stmt in &stmts {
        check_stage(function, stmt)?;
        operands::check(trees, function, stmt)?;
        if let Some(label) = function[stmt].kind.as_label() {
            require(labels.insert(label, stmt).is_none(), stmt, "this label is defined twice")?;
        }
    }
    check_jumps(function, &stmts, &labels)?;
    if function.has(Property::Cfg) {
        graph::check(trees, function, &labels)?;
    }
    ssa::check(trees, function, &stmts)
}

/// Each stage does away with some kinds of statement.
fn check_stage(function: &Function, stmt: StmtId) -> Verdict {
    let has_cfg = function.has(Property::Cfg);
    match &function[stmt].kind {
        StmtKind::Bind { .. } => require(!function.has(Property::Flat), stmt, "no bind may remain after `lower`"),
        StmtKind::Try { .. } => require(!function.has(Property::NoTry), stmt, "no try may remain after `eh`"),
        StmtKind::Goto(_) => require(!has_cfg, stmt, "after `cfg` a goto is an edge, not a statement"),
        StmtKind::Cond(cond) => {
            require(cond.labels.is_none() == has_cfg, stmt, "a condition has labels before `cfg`, and edges after it")
        }
        StmtKind::Phi { .. } => {
            require(function.has(Property::Ssa), stmt, "there are no PHIs before `ssa`")?;
            require(function.seq_of(stmt).is_none(), stmt, "a PHI cannot stand among a block's statements")
        }
        StmtKind::Assign { .. } | StmtKind::Call(_) | StmtKind::Switch(_) | StmtKind::Label(_) => Ok(()),
        StmtKind::ComputedGoto(_) | StmtKind::Return(_) | StmtKind::Predict(_) | StmtKind::Nop => Ok(()),
        StmtKind::Resx(_) => Ok(()),
    }
}

fn check_jumps(function: &Function, stmts: &[StmtId], labels: &Map<DeclId, StmtId>) -> Verdict {
    stmts.iter().try_for_each(|&stmt| {
        let mut defined = function.landing_pads.get(&stmt).is_none_or(|pad| labels.contains_key(pad));
        function[stmt].kind.for_each_target(|label| defined &= labels.contains_key(label));
        require(defined, stmt, "it jumps to a label that is not in the function")
    })
}
