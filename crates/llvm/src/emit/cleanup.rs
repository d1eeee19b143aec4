//! Scopes, and the code that must run when one ends: a `cleanup` attribute's call, or the freeing of a VLA.
//!
//! That code is emitted once. A jump out of the scope notes its number in `cleanup.dest.slot` and goes to the cleanup,
//! which ends in a `switch` on that number.

use base::{Set, Span};
use sema::typed::{DeclId, LabelId, StmtId};

use super::{Emitter, walk};
use crate::build::Address;
use crate::ir::{BlockId, InstId, Op};
use crate::{IrType, rules};

#[derive(Clone, Copy)]
pub(super) struct JumpTarget {
    pub block: BlockId,
    /// How many cleanups are pending there.
    pub depth: usize,
    /// 0 stands for falling out of the scope's end.
    pub number: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Call { function: DeclId, variable: Address },
    RestoreStack(Address),
}

struct Cleanup {
    action: Action,
    span: Span,
    entry: Option<BlockId>,
    /// The jumps for which this is the last cleanup.
    exits: Vec<JumpTarget>,
    exit_numbers: Set<u32>,
    /// Some jump goes on to the enclosing cleanup.
    passes_on: bool,
}

struct Scope {
    stmt: StmtId,
    /// How many cleanups were pending when it opened.
    depth: usize,
    /// Found when a `goto` first asks.
    labels: Option<Set<LabelId>>,
}

#[derive(Default)]
pub(super) struct Cleanups {
    pending: Vec<Cleanup>,
    scopes: Vec<Scope>,
    targets: u32,
    slot: Option<Address>,
    latest_store: Option<InstId>,
    /// The `switch`'s default where every number has a case.
    unreachable: Option<BlockId>,
}

impl Emitter<'_> {
    pub(super) fn cleanup_depth(&self) -> usize {
        self.frame.cleanups.pending.len()
    }

    /// A new block, to be entered with the cleanups that are pending now.
    pub(super) fn jump_target(&mut self, name: &str) -> JumpTarget {
        self.frame.cleanups.targets += 1;
        JumpTarget {
            block: self.build.new_block(name),
            depth: self.cleanup_depth(),
            number: self.frame.cleanups.targets,
        }
    }

    pub(super) fn scope<T>(&mut self, stmt: StmtId, emit: impl FnOnce(&mut Self) -> T) -> T {
        let depth = self.cleanup_depth();
        self.frame.cleanups.scopes.push(Scope { stmt, depth, labels: None });
        let result = emit(self);
        self.close_scope(depth);
        result
    }

    fn close_scope(&mut self, depth: usize) {
        self.frame.cleanups.scopes.pop();
        while self.cleanup_depth() > depth
            && let Some(cleanup) = self.frame.cleanups.pending.pop()
        {
            self.at(cleanup.span, rules::CLEANUP, |this| this.run_cleanup(cleanup));
        }
    }

    pub(super) fn push_cleanup(&mut self, action: Action) {
        let span = self.build.origin.span;
        let exits = Vec::new();
        let exit_numbers = Set::default();
        self.frame.cleanups.pending.push(Cleanup { action, span, entry: None, exits, exit_numbers, passes_on: false });
    }

    pub(super) fn scope_restores_stack(&self) -> bool {
        let Cleanups { pending, scopes, .. } = &self.frame.cleanups;
        let own = &pending[scopes.last().map_or(0, |scope| scope.depth)..];
        own.iter().any(|cleanup| matches!(cleanup.action, Action::RestoreStack(_)))
    }

    /// How many of the pending cleanups are still pending at a label further on.
    pub(super) fn cleanup_depth_at(&mut self, label: LabelId) -> usize {
        let mut depth = self.cleanup_depth();
        for scope in self.frame.cleanups.scopes.iter_mut().rev() {
            if depth == 0
                || scope.labels.get_or_insert_with(|| walk::labels(self.unit, scope.stmt).collect()).contains(&label)
            {
                break;
            }
            depth = scope.depth;
        }
        depth
    }

    pub(super) fn jump_through_cleanups(&mut self, target: JumpTarget) {
        if !self.build.is_reachable() || target.depth >= self.cleanup_depth() {
            return self.build.jump(target.block);
        }
        self.by(rules::CLEANUP, |this| this.note_destination(target.number));
        let (last, inner) = self.frame.cleanups.pending[target.depth..].split_at_mut(1);
        inner.iter_mut().for_each(|cleanup| cleanup.passes_on = true);
        if last[0].exit_numbers.insert(target.number) {
            last[0].exits.push(target);
        }
        let entry = self.innermost_cleanup_entry();
        entry.into_iter().for_each(|entry| self.build.jump(entry));
    }

    fn innermost_cleanup_entry(&mut self) -> Option<BlockId> {
        let cleanup = self.frame.cleanups.pending.last_mut()?;
        Some(*cleanup.entry.get_or_insert_with(|| self.build.new_block("cleanup")))
    }

    fn destination_slot(&mut self) -> Address {
        *self.frame.cleanups.slot.get_or_insert_with(|| self.build.alloca(IrType::I32, 4, "cleanup.dest.slot"))
    }

    fn note_destination(&mut self, number: u32) {
        let slot = self.destination_slot();
        let number = self.build.int(IrType::I32, number);
        self.build.store(number, slot);
        self.frame.cleanups.latest_store = self.build.last_inst();
    }

    fn run_cleanup(&mut self, cleanup: Cleanup) {
        let falls_in = self.build.is_reachable();
        let Some(entry) = cleanup.entry else {
            if falls_in {
                self.perform(cleanup.action);
            }
            return;
        };
        self.build.body.blocks[entry].origin = self.build.origin;
        if falls_in {
            self.note_destination(0);
        }
        if falls_in || !self.build.resume_before_sole_jump(entry) {
            self.build.enter(entry);
        }
        self.perform(cleanup.action);
        let onward = if cleanup.passes_on { self.innermost_cleanup_entry() } else { None };
        match (&cleanup.exits[..], onward) {
            ([], Some(onward)) if !falls_in => self.build.jump(onward),
            ([only], None) if !falls_in => {
                self.drop_unread_slot();
                self.build.jump(only.block);
            }
            (exits, _) => self.dispatch(exits, onward, falls_in),
        }
    }

    fn drop_unread_slot(&mut self) {
        if let Some(slot) = self.frame.cleanups.slot.take_if(|slot| self.build.has_one_use(slot.pointer)) {
            self.frame.cleanups.latest_store.into_iter().for_each(|store| self.build.remove(store));
            self.build.remove_if_unused(slot.pointer);
        }
    }

    fn dispatch(&mut self, exits: &[JumpTarget], onward: Option<BlockId>, falls_in: bool) {
        let unreachable = &mut self.frame.cleanups.unreachable;
        let default = onward.unwrap_or_else(|| *unreachable.get_or_insert_with(|| self.build.new_block("unreachable")));
        let after = falls_in.then(|| self.build.new_block("cleanup.cont"));
        let numbered =
            after.map(|after| (0, after)).into_iter().chain(exits.iter().map(|exit| (exit.number, exit.block)));
        let cases = numbered.map(|(number, block)| (self.build.int(IrType::I32, number), block)).collect();
        let slot = self.destination_slot();
        let value = self.build.load(IrType::I32, slot, "cleanup.dest");
        self.build.push(Op::Switch { value, default, cases }, IrType::VOID, "");
        match after {
            Some(after) => self.build.enter(after),
            None => self.build.resume(None),
        }
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Call { function, variable } => self.call_with_pointer(function, variable.pointer),
            Action::RestoreStack(saved) => {
                let top = self.build.load(IrType::PTR, saved, "");
                self.build.intrinsic("stackrestore", &[IrType::PTR], IrType::VOID, &[top]);
            }
        }
    }

    pub(super) fn finish_cleanups(&mut self) {
        if let Some(block) = self.frame.cleanups.unreachable {
            self.build.enter(block);
            self.at(self.build.body.blocks[block].origin.span, rules::CLEANUP, |this| {
                this.build.terminate(Op::Unreachable)
            });
        }
    }
}
