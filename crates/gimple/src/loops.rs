//! Loops keep their numbers from pass to pass, whatever happens to their blocks.

use crate::{BlockId, Cfg, ENTRY, Loops};

/// The loops as they were when a pass last ended. Loop 0 is the whole function.
#[derive(Clone, Debug, Default)]
pub(crate) struct LoopNumbers {
    /// By number. A number is never used again.
    headers: Vec<Option<BlockId>>,
    /// By block, the number of its innermost loop. A block that is newer is missing.
    innermost: Vec<u32>,
}

impl LoopNumbers {
    /// The number of each of `found`'s loops, in their order.
    ///
    /// A loop with the header of an old loop is that loop. So is one whose header lay in an old loop that has lost its
    /// own, as when a loop is rotated. Any other is new.
    pub(crate) fn assign(&self, found: &Loops) -> Vec<u32> {
        let old_loop_of = |block| self.innermost.get(base::index_of(block) as usize).copied();
        let headed_by = |block| old_loop_of(block).filter(|&old| self.headers[old as usize] == Some(block));
        let mut is_taken = vec![false; self.headers.len()];
        let kept: Vec<_> = found.loops.iter().map(|it| headed_by(it.header)).collect();
        for &old in kept.iter().flatten() {
            is_taken[old as usize] = true;
        }
        let mut next_unused = self.headers.len() as u32;
        let mut numbers = Vec::new();
        for (it, kept) in found.loops.iter().zip(kept) {
            if let Some(own) = kept {
                numbers.push(own);
            } else if let Some(inherited) = old_loop_of(it.header).filter(|&old| !is_taken[old as usize]) {
                is_taken[inherited as usize] = true;
                numbers.push(inherited);
            } else {
                numbers.push(next_unused);
                next_unused += 1;
            }
        }
        numbers
    }

    pub(crate) fn renewed(&self, cfg: &Cfg, found: &Loops) -> LoopNumbers {
        let numbers = self.assign(found);
        let limit = numbers.iter().map(|&number| number as usize + 1).fold(self.headers.len(), usize::max);
        let mut headers = vec![None; limit];
        for (it, &number) in found.loops.iter().zip(&numbers) {
            headers[number as usize] = Some(it.header);
        }
        debug_assert_eq!(headers[0], Some(ENTRY));
        let innermost = (0..cfg.block_limit() as u32).map(|block| numbers[found.innermost(base::id_at(block))]);
        LoopNumbers { headers, innermost: innermost.collect() }
    }
}
