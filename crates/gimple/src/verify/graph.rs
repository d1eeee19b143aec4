//! Blocks: labels first, a jump only at the end, and the edges that this last statement calls for.

use base::{IdMap, SparseIdSet};
use tree::{DeclId, Trees};

use super::{Fault, Verdict, require};
use crate::{BlockId, EdgeKind, Function, StmtId, StmtKind};

pub(super) struct Checker<'a> {
    function: &'a Function,
    /// The blocks that end in one. They wait until all labels are known.
    switches: Vec<(BlockId, &'a StmtKind)>,
    verdict: Verdict,
}

impl<'a> Checker<'a> {
    pub(super) fn new(function: &'a Function) -> Checker<'a> {
        Checker { function, switches: Vec::new(), verdict: Ok(()) }
    }

    /// Says whether nothing has been wrong so far.
    pub(super) fn add_block(&mut self, trees: &Trees, block: BlockId) -> bool {
        if self.verdict.is_ok() {
            self.verdict = check_order(self.function, block)
                .and_then(|()| check_probabilities(self.function, block))
                .and_then(|()| self.check_edges(trees, block));
        }
        self.verdict.is_ok()
    }

    fn check_edges(&mut self, trees: &Trees, block: BlockId) -> Verdict {
        let function = self.function;
        let are = |expected: &[EdgeKind]| ordinary_edges(function, block).eq(expected.iter().copied());
        let fits = match function.last_in(block).map(|last| &function[last]) {
            Some(StmtKind::Cond(_)) => {
                are(&[EdgeKind::True, EdgeKind::False]) || are(&[EdgeKind::False, EdgeKind::True])
            }
            Some(switch @ StmtKind::Switch(_)) => {
                self.switches.push((block, switch));
                true
            }
            Some(StmtKind::Return(_)) => are(&[EdgeKind::Return]),
            Some(StmtKind::ComputedGoto(_) | StmtKind::Resx(_)) => are(&[]),
            Some(StmtKind::Call(call)) if are(&[]) => call.flags(trees).noreturn,
            _ => are(&[EdgeKind::Fallthrough]),
        };
        if fits { Ok(()) } else { Err(misfit(function, block)) }
    }

    pub(super) fn finish(self, labels: &IdMap<DeclId, StmtId>) -> Verdict {
        let function = self.function;
        for (block, switch) in self.switches {
            let mut targets = SparseIdSet::default();
            switch.for_each_target(|label| targets.extend(function.block_of(labels[label])));
            let has_one_for_each = ordinary_edges(function, block).count() == targets.len();
            if !has_one_for_each || !function.cfg.successors(block).all(|dest| targets.contains(&dest)) {
                return Err(misfit(function, block));
            }
        }
        self.verdict
    }
}

fn check_order(function: &Function, block: BlockId) -> Verdict {
    let mut is_past_labels = false;
    for stmt in function.block_stmts(block) {
        let kind = function.mentions.digest(stmt).is_label_or_control.then(|| &function[stmt]);
        let is_label = kind.is_some_and(|kind| kind.as_label().is_some());
        require(!is_label || !is_past_labels, stmt, "a label must come before the other statements of its block")?;
        is_past_labels = !is_label;
        let ends_block = kind.is_some_and(StmtKind::is_control) || function.landing_pads.contains_key(&stmt);
        require(!ends_block || function.next(stmt).is_none(), stmt, "it must be the last statement of its block")?;
    }
    let preds = function.cfg[block].preds().len();
    function.all_phis(block).try_for_each(|phi| {
        let fits = function.mentions.of(phi).len() == preds + 1
            && (0..preds).all(|pred_index| function.has_phi_argument(phi, pred_index));
        require(fits, phi, "a PHI needs one argument for each edge into its block")
    })
}

/// Where all the edges that leave a block have a probability, those make 100%. All may be 0% near a block that never runs.
fn check_probabilities(function: &Function, block: BlockId) -> Verdict {
    let cfg = &function.cfg;
    let total: Option<f64> = cfg[block].succs().iter().map(|&edge| cfg[edge].probability.fraction()).sum();
    if total.is_none_or(|total| total == 0.0 || (total - 1.0).abs() < 0.01) {
        return Ok(());
    }
    let problem = format!("the probabilities of the edges that leave block {} do not make 100%", cfg[block].number);
    Err(Fault { stmt: function.last_in(block), problem })
}

fn ordinary_edges(function: &Function, block: BlockId) -> impl Iterator<Item = EdgeKind> {
    let edges = function.cfg[block].succs().iter().map(|&edge| &function.cfg[edge]);
    edges.filter(|edge| edge.is_ordinary()).map(|edge| edge.kind)
}

fn misfit(function: &Function, block: BlockId) -> Fault {
    let problem = format!("the edges that leave block {} do not fit its last statement", function.cfg[block].number);
    Fault { stmt: function.last_in(block), problem }
}
