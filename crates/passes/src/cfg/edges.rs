//! The edges that each block's last statement calls for.

use base::Origin;
use gimple::{BlockId, Cond, ENTRY, EXIT, EdgeKind, Locus, StmtId, StmtKind};
use tree::DeclId;

use super::Graph;
use crate::rules;

impl Graph<'_> {
    pub(super) fn make_edges(&mut self) {
        self.fall_through(ENTRY);
        for block in self.blocks() {
            match self.function.last_in(block) {
                Some(last) => self.leave(block, last),
                None => self.fall_through(block),
            }
        }
        self.make_abnormal_edges();
    }

    fn leave(&mut self, block: BlockId, last: StmtId) {
        let origin = self.function.origin_of(last);
        let locus = self.function.locus(last);
        if let Some(&pad) = self.function.landing_pads.get(&last) {
            self.jump(block, pad, EdgeKind::Eh, origin.by(rules::EDGE_EXCEPTION), Locus::NOWHERE);
        }
        match &self.function[last] {
            &StmtKind::Goto(label) => {
                self.jump(block, label, EdgeKind::Fallthrough, origin.by(rules::EDGE_GOTO), locus);
                self.note_edges_made_from(last, block);
                self.function.remove(last, rules::EDGE_GOTO);
            }
            &StmtKind::Cond(cond) => {
                for (label, kind) in cond.labels.into_iter().flatten().zip([EdgeKind::True, EdgeKind::False]) {
                    let start = self.function.block_at(label).and_then(|dest| self.function.block_stmts(dest).next());
                    let locus = start.map_or(Locus::NOWHERE, |start| self.function.locus(start));
                    self.jump(block, label, kind, origin.by(rules::EDGE_CONDITION), locus);
                }
                self.note_edges_made_from(last, block);
                let without_labels = StmtKind::Cond(Cond { labels: None, ..cond });
                self.function.rewrite(self.trees, last, rules::EDGE_CONDITION, |_, kind| *kind = without_labels);
            }
            switch @ StmtKind::Switch(_) => {
                let mut labels = Vec::new();
                switch.for_each_target(|&label| labels.push(label));
                for label in labels {
                    self.jump(block, label, EdgeKind::Case, origin.by(rules::EDGE_CASE), Locus::NOWHERE);
                }
            }
            StmtKind::Return(_) => self.connect(block, EXIT, EdgeKind::Return, origin.by(rules::EDGE_RETURN), locus),
            _ => {
                if self.function.may_fall_through(self.trees, last) {
                    self.fall_through(block);
                }
            }
        }
    }

    fn note_edges_made_from(&mut self, jump: StmtId, block: BlockId) {
        for &edge in self.function.cfg[block].succs() {
            self.function.lineage.note_edge(edge, jump);
        }
    }

    fn fall_through(&mut self, block: BlockId) {
        let next = self.function.cfg.next_block(block);
        let origin = self.function.cfg.origin_of(next).by(rules::EDGE_FALLTHROUGH);
        self.connect(block, next, EdgeKind::Fallthrough, origin, Locus::NOWHERE);
    }

    fn jump(&mut self, block: BlockId, label: DeclId, kind: EdgeKind, origin: Origin, locus: Locus) {
        let dest = self.function.block_at(label).expect("the verifier found each label");
        self.connect(block, dest, kind, origin, locus);
    }

    pub(super) fn connect(&mut self, src: BlockId, dest: BlockId, kind: EdgeKind, origin: Origin, locus: Locus) {
        if let Some(edge) = self.function.add_edge(src, dest, kind, origin) {
            self.function.cfg.notes_mut(edge).locus = locus;
        }
    }
}
