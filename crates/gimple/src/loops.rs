//! Natural loops, found from the graph alone: a `goto` loop is as good as a `while`.

use crate::{BlockId, Cfg, Dominators, ENTRY, EXIT, EdgeKind, PerBlock};

#[derive(Clone, Debug)]
pub struct Loop {
    /// The one block through which the loop is entered.
    pub header: BlockId,
    /// The blocks that jump back to the header.
    pub latches: Vec<BlockId>,
    /// The header, then the rest as a search backwards from it meets them. Inner loops count.
    pub blocks: Vec<BlockId>,
    /// The number of the loop around this one.
    pub outer: Option<usize>,
    /// The numbers of the loops directly inside.
    pub inner: Vec<usize>,
    pub depth: usize,
}

/// The loops of a function, by number. As in GCC, loop 0 is the whole function.
#[derive(Clone, Debug)]
pub struct Loops {
    pub loops: Vec<Loop>,
    innermost: PerBlock<usize>,
}

impl Loops {
    pub fn new(cfg: &Cfg, dominators: &Dominators) -> Loops {
        let blocks = [ENTRY, EXIT].into_iter().chain(cfg.blocks()).collect();
        let whole = Loop { header: ENTRY, latches: vec![EXIT], blocks, outer: None, inner: vec![], depth: 0 };
        let mut found = Loops { loops: vec![whole], innermost: PerBlock::new(cfg, 0) };
        // An outer header comes before an inner one, so each loop can take its blocks from the loop around it.
        for &header in dominators.reverse_postorder() {
            let latches: Vec<_> = cfg.predecessors(header).filter(|&pred| dominators.dominates(header, pred)).collect();
            if !latches.is_empty() && !cfg.has_pred_of_kind(header, EdgeKind::Abnormal) {
                found.add(cfg, dominators, header, latches);
            }
        }
        found
    }

    fn add(&mut self, cfg: &Cfg, dominators: &Dominators, header: BlockId, latches: Vec<BlockId>) {
        let (number, outer) = (self.loops.len(), self.innermost[header]);
        let (mut blocks, mut pending) = (vec![header], vec![header]);
        self.innermost[header] = number;
        while let Some(block) = pending.pop() {
            for pred in cfg.predecessors(block) {
                if self.innermost[pred] != number && dominators.dominates(header, pred) {
                    self.innermost[pred] = number;
                    blocks.push(pred);
                    pending.push(pred);
                }
            }
        }
        self.loops[outer].inner.push(number);
        let depth = self.loops[outer].depth + 1;
        self.loops.push(Loop { header, latches, blocks, outer: Some(outer), inner: vec![], depth });
    }

    /// The number of the smallest loop that holds the block; 0 outside every real loop.
    pub fn innermost(&self, block: BlockId) -> usize {
        self.innermost[block]
    }
}
