//! Labels, once there are blocks. Only the user's, and those that a switch or an exception goes to, remain.

use base::{Map, Origin, Set};
use gimple::{BlockId, Cursor, Stmt, StmtId, StmtKind, Update};
use tree::DeclId;

use super::Graph;
use crate::rules;

impl Graph<'_> {
    /// If `stmt` is a label, notes where it is and gives it its `<Ln>` number.
    pub(super) fn enrol_label(&mut self, stmt: StmtId) {
        if let Some(label) = self.function[stmt].kind.as_label() {
            self.labels.insert(label, stmt);
            let number = self.function.label_numbers.len() as u32;
            self.function.label_numbers.insert(label, number);
        }
    }

    /// The block's first label. It gets one if it has none.
    pub(super) fn label_of(&mut self, block: BlockId, origin: Origin) -> DeclId {
        if let Some((_, label)) = self.function.block_labels(block).next() {
            return label;
        }
        let label = self.function.new_label(self.trees, origin);
        let stmt = self.function.add(Stmt::unlocated(StmtKind::Label(label), origin));
        Cursor::start_of_block(self.function, block).insert_before(self.function, &[stmt], Update::Same);
        self.enrol_label(stmt);
        label
    }

    /// Lets every jump to a block use one label, the user's if there is one, and removes the made-up labels left over.
    pub(super) fn remove_unused_labels(&mut self) {
        let (blocks, mut chosen) = (self.blocks(), Map::default());
        for &block in &blocks {
            let labels = || self.function.block_labels(block).map(|(_, label)| label);
            if let Some(main) = labels().find(|&label| !self.trees[label].artificial).or(labels().next()) {
                chosen.extend(labels().filter(|&label| label != main).map(|label| (label, main)));
            }
        }
        let mut used = Set::default();
        for &block in &blocks {
            let Some(last) = self.function.last_in(block) else { continue };
            let mut changed = false;
            let mut choose = |label: &mut DeclId| {
                let main = chosen.get(label).copied().unwrap_or(*label);
                used.insert(main);
                changed |= std::mem::replace(label, main) != main;
            };
            self.function[last].kind.for_each_target_mut(&mut choose);
            self.function.landing_pads.get_mut(&last).into_iter().for_each(choose);
            if changed && matches!(self.function[last].kind, StmtKind::Switch(_)) {
                self.function.note_rewritten(last, rules::LABELS_UNIFIED);
            }
        }
        for block in blocks {
            for (stmt, label) in self.function.block_labels(block).collect::<Vec<_>>() {
                if self.trees[label].artificial && !used.contains(&label) {
                    self.function.remove(stmt, rules::LABEL_UNUSED);
                }
            }
        }
    }

    /// Moves the labels that pass `keep` to `to`, before their block goes.
    pub(super) fn rescue_labels(&mut self, from: BlockId, mut to: Cursor, keep: impl Fn(&tree::Decl) -> bool) {
        let labels = self.function.block_labels(from).filter(|&(_, label)| keep(&self.trees[label]));
        let stmts: Vec<_> = labels.map(|(stmt, _)| stmt).collect();
        to.insert_before(self.function, &stmts, Update::Same);
        stmts.into_iter().for_each(|stmt| self.function.note_rewritten(stmt, rules::LABEL_KEPT));
    }
}
