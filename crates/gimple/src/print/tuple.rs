//! Statements in their raw form, which shows the tuples that GCC stores.

use base::{DumpWriter, Role};
use tree::TreeId;

use super::Printer;
use crate::operand::right_operands;
use crate::{Call, Cond, SeqId, StmtId, StmtKind};

impl Printer<'_> {
    pub(super) fn tuple(&self, out: &mut DumpWriter, stmt: StmtId) {
        let kind = &self.function[stmt];
        let origin = self.function.origin_of(stmt);
        if matches!(kind, StmtKind::Predict(_) | StmtKind::Nop | StmtKind::Phi { .. } | StmtKind::MemoryPhi) {
            return self.plain(out, stmt);
        }
        out.keyword(&kind.code().to_ascii_lowercase());
        out.text(" <");
        match kind {
            StmtKind::Assign { lhs, rhs } => self.assignment_fields(out, *lhs, *rhs),
            StmtKind::Call(call) => self.call_fields(out, call),
            StmtKind::Cond(cond) => self.condition_fields(out, stmt, cond),
            StmtKind::Switch(switch) => {
                self.operands.tree(out, switch.index);
                out.text(", ");
                self.cases(out, stmt, switch);
            }
            StmtKind::Label(label) => self.operands.name(out, *label, Role::Definition, origin),
            StmtKind::Goto(label) => self.operands.name(out, *label, Role::Use, origin),
            StmtKind::ComputedGoto(pointer) => self.operands.tree(out, *pointer),
            StmtKind::Return(value) => self.field(out, *value),
            StmtKind::Bind { vars, body } => self.scope(out, vars, *body),
            StmtKind::Try { body, cleanup } => self.try_fields(out, *body, *cleanup),
            StmtKind::Resx(region) => out.display(region),
            StmtKind::Asm(asm) => self.asm_fields(out, asm),
            StmtKind::Predict(_) | StmtKind::Nop | StmtKind::Phi { .. } | StmtKind::MemoryPhi => {}
        }
        out.text(">");
        if let StmtKind::Call(call) = kind {
            self.call_marks(out, stmt, call);
        }
    }

    fn field(&self, out: &mut DumpWriter, tree: Option<TreeId>) {
        match tree {
            Some(tree) => self.operands.tree(out, tree),
            None => out.keyword("NULL"),
        }
    }

    /// The code, the left side, and three operands.
    fn assignment_fields(&self, out: &mut DumpWriter, lhs: TreeId, rhs: TreeId) {
        out.text(self.trees.code(rhs));
        out.text(", ");
        self.operands.destination(out, lhs);
        for operand in right_operands(self.trees, rhs) {
            out.text(", ");
            self.field(out, operand);
        }
    }

    fn call_fields(&self, out: &mut DumpWriter, call: &Call) {
        self.callee(out, call.callee);
        out.text(", ");
        match call.lhs {
            Some(lhs) => self.operands.destination(out, lhs),
            None => self.field(out, None),
        }
        for &arg in &call.args {
            out.text(", ");
            self.operands.tree(out, arg);
        }
    }

    fn condition_fields(&self, out: &mut DumpWriter, stmt: StmtId, cond: &Cond) {
        out.text(cond.op.code());
        for operand in [cond.lhs, cond.rhs] {
            out.text(", ");
            self.operands.tree(out, operand);
        }
        for label in cond.labels.map_or([None, None], |labels| labels.map(Some)) {
            out.text(", ");
            match label {
                Some(label) => self.operands.name(out, label, Role::Use, self.function.origin_of(stmt)),
                None => self.field(out, None),
            }
        }
    }

    fn try_fields(&self, out: &mut DumpWriter, body: SeqId, cleanup: SeqId) {
        out.text("GIMPLE_TRY_FINALLY,");
        let inner = self.indented(2);
        for (name, seq) in [("EVAL", body), ("CLEANUP", cleanup)] {
            out.newline(inner.indent());
            out.keyword(name);
            out.text(" <");
            inner.scope(out, &[], seq);
            out.text(">");
        }
        out.newline(self.indent());
    }
}
