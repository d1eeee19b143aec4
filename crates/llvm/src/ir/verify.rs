//! Checks what makes a function valid SSA: each block ends in its one terminator, each `phi` has a value for each edge,
//! and a definition dominates its uses. It also holds the kept uses and edges against the instructions.

use base::{ArenaMap, index_of};
use graph::{Dominators, Graph, PerBlock};

use super::body::{Use, uses_by};
use super::{BlockId, Body, InstId, Module, Op};

impl Module {
    /// The first fault, with its function's name. Any is a fault of ours, not of the C.
    pub fn verify(&self) -> Result<(), String> {
        for (id, global) in self.globals.iter() {
            if let Some(body) = self.body(id) {
                verify(body).map_err(|fault| format!("@{}: {fault:?}", global.name))?;
            }
        }
        Ok(())
    }
}

#[derive(Debug, PartialEq, Eq)]
enum Fault {
    /// It has none, or one before its end.
    Terminator(BlockId),
    /// A jump goes to the entry, or to a block that is not in the function.
    Target(BlockId),
    /// Its list of edges is not that of the jumps to it.
    Edges(BlockId),
    /// A `phi` is not at the top of its block, or lacks one value for each edge.
    Phi(InstId),
    /// Its list of uses is not that of the operands that name it.
    Uses(InstId),
    /// The value has been removed, or some path to its user does not compute it.
    Undefined(Use),
}

fn verify(body: &Body) -> Result<(), Fault> {
    check_blocks(body)?;
    let verifier = Verifier::new(body);
    let mut uses_found: ArenaMap<InstId, Vec<Use>> = ArenaMap::default();
    for (user, _) in verifier.places.iter() {
        for found in uses_by(user, &body[user].op) {
            if !verifier.is_defined_at(found) {
                return Err(Fault::Undefined(found));
            }
            uses_found.entry(found.value).or_default().push(found);
        }
    }
    for (value, _) in verifier.places.iter() {
        if !body.uses(value).eq(uses_found.remove(value).unwrap_or_default()) {
            return Err(Fault::Uses(value));
        }
    }
    Ok(())
}

fn check_blocks(body: &Body) -> Result<(), Fault> {
    // `None` for a block that nothing may jump to.
    let mut sources = PerBlock::new(body, None);
    for block in body.all_blocks().skip(1) {
        sources[block] = Some(Vec::new());
    }
    for block in body.all_blocks() {
        let from_terminator = body.blocks[block].insts.iter().skip_while(|&&inst| !body[inst].op.is_terminator());
        if from_terminator.count() != 1 {
            return Err(Fault::Terminator(block));
        }
        for target in body.successors(block) {
            sources[target].as_mut().ok_or(Fault::Target(target))?.push(block);
        }
    }
    for block in body.all_blocks() {
        let sources = sorted(sources[block].iter().flatten().copied());
        if sorted(body.predecessors(block)) != sources {
            return Err(Fault::Edges(block));
        }
        let mut at_top = true;
        for &inst in &body.blocks[block].insts {
            let Op::Phi(incoming) = &body[inst].op else {
                at_top = false;
                continue;
            };
            if !at_top || sorted(incoming.iter().map(|&(_, from)| from)) != sources {
                return Err(Fault::Phi(inst));
            }
        }
    }
    Ok(())
}

fn sorted(blocks: impl Iterator<Item = BlockId>) -> Vec<u32> {
    let mut indices: Vec<_> = blocks.map(index_of).collect();
    indices.sort();
    indices
}

#[derive(Clone, Copy)]
struct Place {
    block: BlockId,
    /// Parameters are at 0 in the entry block, and instructions count from 1.
    step: usize,
}

struct Verifier<'a> {
    body: &'a Body,
    dominators: Dominators<BlockId>,
    /// Of every parameter and instruction that is in the function.
    places: ArenaMap<InstId, Place>,
}

impl<'a> Verifier<'a> {
    fn new(body: &'a Body) -> Verifier<'a> {
        let mut places = ArenaMap::default();
        for &param in &body.params {
            places.insert(param, Place { block: body.entry(), step: 0 });
        }
        for block in body.all_blocks() {
            for (&inst, step) in body.blocks[block].insts.iter().zip(1..) {
                places.insert(inst, Place { block, step });
            }
        }
        Verifier { body, dominators: Dominators::new(body), places }
    }

    fn is_defined_at(&self, found: Use) -> bool {
        let Some(&defined) = self.places.get(found.value) else { return false };
        let used = match &self.body[found.user].op {
            // A `phi` reads its value at the end of the block that the edge comes from.
            Op::Phi(incoming) => Place { block: incoming[found.position as usize].1, step: usize::MAX },
            _ => self.places[found.user],
        };
        if !self.dominators.is_reachable(used.block) {
            return true;
        }
        if defined.block == used.block {
            return defined.step < used.step;
        }
        self.dominators.dominates(defined.block, used.block)
    }
}

#[cfg(test)]
mod tests;
