//! The call graph. A function goes by its position in [`WholeFile::functions`].

use base::Map;
use gimple::{ENTRY, Function, StmtId};
use passes::WholeFile;
use tree::{DeclId, Trees};

/// A direct call to a function whose body is at hand.
#[derive(Clone, Copy)]
pub(super) struct CallEdge {
    pub caller: usize,
    pub stmt: StmtId,
    pub callee: usize,
    /// How often it runs each time that its function does.
    pub frequency: f64,
    pub loop_depth: usize,
}

pub(super) struct CallGraph {
    positions: Map<DeclId, usize>,
    /// For each function, the calls that it makes.
    pub calls: Vec<Vec<CallEdge>>,
    /// For each function, the calls to it.
    pub callers: Vec<Vec<CallEdge>>,
}

impl CallGraph {
    pub fn new(trees: &Trees, file: &WholeFile) -> CallGraph {
        let positions = file.functions.iter().map(|function| function.decl).zip(0..).collect();
        let mut graph = CallGraph { positions, calls: Vec::new(), callers: vec![Vec::new(); file.functions.len()] };
        for (caller, function) in file.functions.iter().enumerate() {
            let calls: Vec<_> = function.all_stmts().filter_map(|it| graph.edge(trees, caller, function, it)).collect();
            for &call in &calls {
                graph.callers[call.callee].push(call);
            }
            graph.calls.push(calls);
        }
        graph
    }

    /// The function that a statement calls, if it is in the graph.
    pub fn callee(&self, trees: &Trees, function: &Function, stmt: StmtId) -> Option<usize> {
        self.positions.get(&function[stmt].as_call()?.function(trees)?).copied()
    }

    fn edge(&self, trees: &Trees, caller: usize, function: &Function, stmt: StmtId) -> Option<CallEdge> {
        let callee = self.callee(trees, function, stmt)?;
        let block = function.block_of(stmt)?;
        let count = |block: gimple::BlockId| function.cfg[block].count.value().unwrap_or(1) as f64;
        let loops = function.cfg.loops();
        let loop_depth = loops.loops[loops.innermost(block)].depth;
        Some(CallEdge { caller, stmt, callee, frequency: count(block) / count(ENTRY).max(1.0), loop_depth })
    }

    /// Lets `absorb` hand a callee's facts on to a caller, until it says of every call that the caller has learnt nothing.
    pub fn spread_to_callers(&self, mut absorb: impl FnMut(CallEdge) -> bool) {
        let mut pending: std::collections::BTreeSet<_> = (0..self.calls.len()).collect();
        while let Some(callee) = pending.pop_first() {
            pending.extend(self.callers[callee].iter().filter(|&&call| absorb(call)).map(|call| call.caller));
        }
    }
}
