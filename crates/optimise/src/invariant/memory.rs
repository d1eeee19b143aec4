//! What each loop does to memory.

use base::Map;
use gimple::StmtId;
use tree::TreeId;

use crate::alias::{Access, Oracle};
use crate::body::Body;
use crate::loops::{LoopId, Nest};

/// A loop with more stores and calls is taken to change all memory, as each load would be held against each of them.
pub(super) const MOST_ACCESSES: usize = 300;

pub(super) struct Memory {
    pub oracle: Oracle,
    /// The statements of each loop, inner loops included, that may write memory, and all that read or write it.
    writers: Map<LoopId, Vec<StmtId>>,
    users: Map<LoopId, Vec<StmtId>>,
}

impl Memory {
    pub fn of(body: &Body, nest: &Nest) -> Memory {
        let mut memory = Memory { oracle: Oracle::on_demand(), writers: Map::default(), users: Map::default() };
        for id in nest.outer_first() {
            let stmts = nest.blocks(id).iter().flat_map(|&block| body.function.block_stmts(block));
            let users: Vec<_> = stmts.filter(|&stmt| body.function.vuse(stmt).is_some()).collect();
            let writers = users.iter().copied().filter(|&stmt| body.function.vdef(stmt).is_some());
            memory.writers.insert(id, writers.collect());
            if !users.is_empty() {
                // Pointers must be followed before any statement has moved.
                memory.oracle.points_to(body);
            }
            memory.users.insert(id, users);
        }
        memory
    }

    pub fn users(&self, id: LoopId) -> &[StmtId] {
        &self.users[&id]
    }

    /// Whether something in the loop may write where `reference` is.
    pub fn may_change(&self, body: &Body, reference: TreeId, id: LoopId) -> bool {
        self.writers[&id].len() > MOST_ACCESSES || self.writer(body, reference, id).is_some()
    }

    /// The first statement that may.
    pub fn writer(&self, body: &Body, reference: TreeId, id: LoopId) -> Option<StmtId> {
        let access = Access::of(body.trees, reference);
        let mut writers = self.writers[&id].iter().copied().take(MOST_ACCESSES);
        writers.find(|&stmt| self.oracle.may_write(body, stmt, &access))
    }
}
