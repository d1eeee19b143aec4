//! Labels, once there are blocks. Only the user's, and those that a switch or an exception goes to, remain.

use base::{IdMap, Origin, SparseIdSet};
use smallvec::SmallVec;
use tree::{Decl, DeclId, Trees};

use crate::{BlockId, Cursor, Function, Stmt, StmtId, StmtKind, Update, rules};

impl Function {
    /// If `stmt` is a label, notes where it is, and gives it its `<Ln>` number if it has none.
    pub(super) fn enrol_label(&mut self, stmt: StmtId) {
        if let Some(label) = self[stmt].as_label() {
            self.label_stmts.insert(label, stmt);
            let number = self.label_numbers.len() as u32;
            self.label_numbers.entry(label).or_insert(number);
        }
    }

    /// The block that a label starts. `None` once the label is gone.
    pub fn block_at(&self, label: DeclId) -> Option<BlockId> {
        self.block_of(*self.label_stmts.get(&label)?)
    }

    /// The block's first label. It gets one if it has none.
    pub fn label_of(&mut self, trees: &mut Trees, block: BlockId, origin: Origin) -> DeclId {
        if let Some((_, label)) = self.block_labels(block).next() {
            return label;
        }
        let label = self.new_label(trees, origin);
        let stmt = self.add(trees, Stmt::unlocated(StmtKind::Label(label), origin));
        Cursor::start_of_block(self, block).insert_before(self, &[stmt], Update::Same);
        label
    }

    /// Lets every jump to a block use one label, the user's if there is one, and removes the made-up labels left over.
    pub fn remove_unused_labels(&mut self, trees: &Trees) {
        let mut chosen = IdMap::default();
        let mut made_up = Vec::new();
        let mut jumps = Vec::new();
        for block in self.cfg.blocks() {
            let labels: SmallVec<[_; 4]> = self.block_labels(block).collect();
            made_up.extend(labels.iter().filter(|&&(_, label)| trees[label].artificial));
            if let Some(&(_, main)) = labels.iter().find(|&&(_, label)| !trees[label].artificial).or(labels.first()) {
                chosen.extend(labels.iter().filter(|&&(_, label)| label != main).map(|&(_, label)| (label, main)));
            }
            jumps.extend(self.last_in(block));
        }
        let mut used = SparseIdSet::default();
        for last in jumps {
            let mut changed = false;
            let mut choose = |label: &mut DeclId| {
                let main = chosen.get(label).copied().unwrap_or(*label);
                used.insert(main);
                changed |= *label != main;
                *label = main;
            };
            self.store.kind_mut(last).for_each_target_mut(&mut choose);
            self.landing_pads.get_mut(&last).into_iter().for_each(choose);
            if changed && matches!(self[last], StmtKind::Switch(_)) {
                self.note_rewritten(last, rules::LABELS_UNIFIED);
            }
        }
        for (stmt, label) in made_up {
            if !used.contains(&label) {
                self.remove(stmt, rules::LABEL_UNUSED);
            }
        }
    }

    /// Moves the labels that pass `keep` to `to`, before their block goes.
    pub(crate) fn rescue_labels(&mut self, trees: &Trees, from: BlockId, mut to: Cursor, keep: impl Fn(&Decl) -> bool) {
        let labels = self.block_labels(from).filter(|&(_, label)| keep(&trees[label]));
        let stmts: Vec<_> = labels.map(|(stmt, _)| stmt).collect();
        to.insert_before(self, &stmts, Update::Same);
        for stmt in stmts {
            self.note_rewritten(stmt, rules::LABEL_KEPT);
        }
    }
}
