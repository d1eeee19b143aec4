//! Checks that a function is what its properties say. The manager runs it after every pass.

mod graph;
mod memory;
mod operands;
mod ssa;

use base::IdMap;
use tree::{DeclId, Trees};

use crate::{BlockId, Function, Properties, Property, StmtId, StmtKind};

/// The first thing found wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub stmt: Option<StmtId>,
    pub problem: String,
}

/// The statements that have passed, and have not been edited since. Their operands need not be read again, which is most
/// of the work. How statements and blocks fit together is checked every time.
#[derive(Clone, Debug, Default)]
pub(crate) struct Verified {
    /// By statement.
    has_passed: Vec<bool>,
    /// Those that the function had then.
    properties: Properties,
}

impl Verified {
    pub(crate) fn forget(&mut self, stmt: StmtId) {
        if let Some(has_passed) = self.has_passed.get_mut(base::index_of(stmt) as usize) {
            *has_passed = false;
        }
    }

    /// For when a variable moves into memory or out of it.
    pub(crate) fn forget_all(&mut self) {
        self.has_passed.clear();
    }
}

impl Function {
    /// To be called when [`verify`] has found nothing.
    pub fn note_verified(&mut self) {
        self.verified = Verified { has_passed: vec![true; self.stmt_limit()], properties: self.properties };
    }

    pub(crate) fn has_passed(&self, stmt: StmtId) -> bool {
        self.verified.properties == self.properties && self.has_passed_at_some_stage(stmt)
    }

    /// The grammar of operands is the same at all of them.
    fn has_passed_at_some_stage(&self, stmt: StmtId) -> bool {
        self.verified.has_passed.get(base::index_of(stmt) as usize) == Some(&true)
    }
}

type Verdict = Result<(), Fault>;

/// A fault in `stmt` unless `holds`.
fn require(holds: bool, stmt: StmtId, problem: &str) -> Verdict {
    if holds { Ok(()) } else { Err(Fault { stmt: Some(stmt), problem: problem.into() }) }
}

/// A long function does not fit in the processor's cache, so one walk over it does all that it can, and notes the
/// jumps and uses that may refer to something further on.
pub fn verify(trees: &Trees, function: &Function) -> Result<(), Fault> {
    let mut stmts =
        Stmts { trees, function, labels: IdMap::default(), jumps: Vec::new(), names: ssa::Checker::new(function) };
    let mut graph = graph::Checker::new(function);
    let mut memory = function.has(Property::Ssa).then(|| memory::Checker::new(function));
    function.nested_stmts(function.body).try_for_each(|stmt| stmts.check(stmt, None))?;
    for block in function.cfg.blocks() {
        for stmt in function.phis(block) {
            stmts.check(stmt, Some(block))?;
        }
        for stmt in function.block_stmts(block) {
            stmts.check(stmt, Some(block))?;
        }
        let is_sound = graph.add_block(trees, block);
        if let Some(memory) = memory.as_mut().filter(|_| is_sound) {
            memory.add_block(trees, block);
        }
    }
    for (stmt, label) in stmts.jumps {
        require(stmts.labels.contains_key(&label), stmt, "it jumps to a label that is not in the function")?;
    }
    graph.finish(&stmts.labels)?;
    stmts.names.finish()?;
    memory.map_or(Ok(()), memory::Checker::finish)
}

/// What the statements so far define and refer to.
struct Stmts<'a> {
    trees: &'a Trees,
    function: &'a Function,
    labels: IdMap<DeclId, StmtId>,
    jumps: Vec<(StmtId, DeclId)>,
    names: ssa::Checker<'a>,
}

impl Stmts<'_> {
    fn check(&mut self, stmt: StmtId, block: Option<BlockId>) -> Verdict {
        let Stmts { trees, function, .. } = *self;
        if !function.has_passed(stmt) {
            check_stage(function, stmt)?;
            if !function.has_passed_at_some_stage(stmt) {
                operands::check(trees, function, stmt)?;
            }
            ssa::check_variables(trees, function, stmt)?;
        }
        self.names.add(stmt, block)?;
        if function.mentions.digest(stmt).is_label_or_control {
            let kind = &function[stmt];
            if let Some(label) = kind.as_label() {
                require(self.labels.insert(label, stmt).is_none(), stmt, "this label is defined twice")?;
            }
            kind.for_each_target(|&label| self.jumps.push((stmt, label)));
        }
        self.jumps.extend(function.landing_pads.get(&stmt).map(|&pad| (stmt, pad)));
        Ok(())
    }
}

/// Each stage does away with some kinds of statement.
fn check_stage(function: &Function, stmt: StmtId) -> Verdict {
    let has_cfg = function.has(Property::Cfg);
    match &function[stmt] {
        StmtKind::Bind { .. } => require(!function.has(Property::Flat), stmt, "no bind may remain after `lower`"),
        StmtKind::Try { .. } => require(!function.has(Property::NoTry), stmt, "no try may remain after `eh`"),
        StmtKind::Goto(_) => require(!has_cfg, stmt, "after `cfg` a goto is an edge, not a statement"),
        StmtKind::Cond(cond) => {
            require(cond.labels.is_none() == has_cfg, stmt, "a condition has labels before `cfg`, and edges after it")
        }
        StmtKind::Phi { .. } | StmtKind::MemoryPhi => {
            require(function.has(Property::Ssa), stmt, "there are no PHIs before `ssa`")?;
            let among_phis = function.block_of(stmt).map(|block| function.cfg[block].phis) == function.seq_of(stmt);
            require(among_phis, stmt, "a PHI cannot stand among a block's statements")
        }
        StmtKind::Assign { .. } | StmtKind::Call(_) | StmtKind::Switch(_) | StmtKind::Label(_) => Ok(()),
        StmtKind::ComputedGoto(_) | StmtKind::Return(_) | StmtKind::Predict(_) | StmtKind::Nop => Ok(()),
        StmtKind::Resx(_) | StmtKind::Asm(_) => Ok(()),
    }
}
