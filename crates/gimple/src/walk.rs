//! The walk over all of a function's statements. Nearly every pass makes one, so it is a plain loop.

use crate::{BlockId, EXIT, Function, StmtId};

pub(crate) struct AllStmts<'a> {
    function: &'a Function,
    next: Option<StmtId>,
    place: Place,
    /// Where to go on after each nested sequence, the innermost last.
    outer: Vec<StmtId>,
}

/// The sequence that `next` is in.
#[derive(Clone, Copy)]
enum Place {
    Body,
    Phis(BlockId),
    Stmts(BlockId),
}

impl AllStmts<'_> {
    pub(crate) fn of(function: &Function) -> AllStmts<'_> {
        AllStmts { function, next: function.first(function.body), place: Place::Body, outer: Vec::new() }
    }

    /// `None` after the last.
    fn enter_next_seq(&mut self) -> Option<()> {
        let cfg = &self.function.cfg;
        let block = match self.place {
            Place::Body if let Some(stmt) = self.outer.pop() => {
                self.next = Some(stmt);
                return Some(());
            }
            Place::Phis(block) => {
                self.next = self.function.first(cfg[block].stmts);
                self.place = Place::Stmts(block);
                return Some(());
            }
            Place::Body => cfg.blocks().next()?,
            Place::Stmts(block) => Some(cfg.next_block(block)).filter(|&next| next != EXIT)?,
        };
        self.next = self.function.first(cfg[block].phis);
        self.place = Place::Phis(block);
        Some(())
    }
}

impl Iterator for AllStmts<'_> {
    type Item = StmtId;

    #[inline]
    fn next(&mut self) -> Option<StmtId> {
        match (self.place, self.next) {
            (Place::Stmts(_), Some(stmt)) => {
                self.next = self.function.next(stmt);
                Some(stmt)
            }
            _ => self.next_elsewhere(),
        }
    }
}

impl AllStmts<'_> {
    fn next_elsewhere(&mut self) -> Option<StmtId> {
        let function = self.function;
        loop {
            let Some(stmt) = self.next else {
                self.enter_next_seq()?;
                continue;
            };
            self.next = function.next(stmt);
            match self.place {
                Place::Phis(_) if function.vdef(stmt).is_some() => continue,
                Place::Phis(_) | Place::Stmts(_) => {}
                Place::Body => {
                    for first in function[stmt].nested().rev().filter_map(|inner| function.first(inner)) {
                        self.outer.extend(self.next.replace(first));
                    }
                }
            }
            return Some(stmt);
        }
    }
}
