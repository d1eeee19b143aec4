//! Statements in their plain, C-like form.

use base::{DumpWriter, Origin, Role, Style, Subject, index_of};
use tree::{DeclId, Kind, TreeId, UnaryOp};

use super::{Printer, notation};
use crate::{Call, Callee, Cond, EdgeId, Property, SeqId, StmtId, StmtKind, Switch, rules};

impl Printer<'_> {
    /// One statement, with no indent before it and no line end after it.
    pub fn stmt(&self, out: &mut DumpWriter, stmt: StmtId) {
        out.mark(Subject::Statement(index_of(stmt)), self.function.origin_of(stmt), |out| {
            if self.form.raw { self.tuple(out, stmt) } else { self.plain(out, stmt) }
        });
    }

    pub(super) fn plain(&self, out: &mut DumpWriter, stmt: StmtId) {
        let origin = self.function.origin_of(stmt);
        match &self.function[stmt] {
            StmtKind::Assign { lhs, rhs } => self.assignment(out, stmt, *lhs, *rhs),
            StmtKind::Call(call) => self.call(out, stmt, call),
            StmtKind::Cond(cond) => self.condition(out, cond, origin),
            StmtKind::Switch(switch) => self.switch(out, stmt, switch),
            StmtKind::Label(label) => {
                self.operands.name(out, *label, Role::Definition, origin);
                out.text(":");
            }
            StmtKind::Goto(label) => self.goto(out, *label, origin),
            StmtKind::ComputedGoto(pointer) => self.jump(out, "goto", Some(*pointer)),
            StmtKind::Return(value) => self.jump(out, "return", *value),
            StmtKind::Predict(predictor) => self.operands.prediction(out, *predictor),
            StmtKind::Asm(asm) => self.asm(out, asm),
            StmtKind::Nop => out.keyword("GIMPLE_NOP"),
            StmtKind::Bind { vars, body } => {
                out.text("{");
                self.scope(out, vars, *body);
                out.text("}");
            }
            StmtKind::Try { body, cleanup } => {
                self.clause(out, "try", *body);
                out.newline(self.indent());
                self.clause(out, "finally", *cleanup);
            }
            StmtKind::Resx(region) => {
                out.keyword("resx ");
                out.styled(Style::Number, region);
            }
            StmtKind::Phi { .. } | StmtKind::MemoryPhi => self.phi(out, stmt),
        }
    }

    fn assignment(&self, out: &mut DumpWriter, stmt: StmtId, lhs: TreeId, rhs: TreeId) {
        self.destination(out, stmt, lhs);
        self.right_side(out, lhs, rhs);
        out.text(";");
    }

    /// What follows the `=` where `rhs` is assigned to `lhs`.
    pub fn right_side(&self, out: &mut DumpWriter, lhs: TreeId, rhs: TreeId) {
        let node = &self.trees[rhs];
        match node.kind {
            Kind::Unary(UnaryOp::Conj, value) => {
                out.mark(Subject::Expression(index_of(rhs)), self.trees.origin_of(rhs), |out| {
                    out.text("[conj_expr] ");
                    self.operands.tree(out, value);
                })
            }
            Kind::Cond(condition, then, otherwise) if self.trees.types.is_vector(self.trees.ty(condition)) => {
                out.mark(Subject::Expression(index_of(rhs)), self.trees.origin_of(rhs), |out| {
                    out.text("VEC_COND_EXPR <");
                    out.separated(", ", [condition, then, otherwise], |out, operand| self.operands.tree(out, operand));
                    out.text(">");
                })
            }
            // A cast always shows here, even between types that print alike.
            Kind::Unary(UnaryOp::Convert | UnaryOp::FixTrunc | UnaryOp::Float, value) => {
                out.mark(Subject::Expression(index_of(rhs)), self.trees.origin_of(rhs), |out| {
                    out.text("(");
                    self.operands.ty(out, self.trees.ty(lhs));
                    out.text(") ");
                    self.operands.operand(out, value, self.operands.priority(rhs));
                });
            }
            _ => self.operands.tree(out, rhs),
        }
    }

    /// `x = `, or `x ={v} ` in a statement that touches something volatile.
    fn destination(&self, out: &mut DumpWriter, stmt: StmtId, lhs: TreeId) {
        self.operands.destination(out, lhs);
        out.text(" =");
        if self.function.has(Property::Ssa) && self.function.touches_volatile(self.trees, stmt) {
            notation(out, self.function.origin_of(stmt).by(rules::VOLATILE_MARK), "{v}");
        }
        out.text(" ");
    }

    fn call(&self, out: &mut DumpWriter, stmt: StmtId, call: &Call) {
        if let Some(lhs) = call.lhs {
            self.destination(out, stmt, lhs);
        }
        match call.callee {
            Callee::Tree(callee) => self.operands.callee(out, callee),
            Callee::Internal(_) => self.callee(out, call.callee),
        }
        out.text(" (");
        out.separated(", ", &call.args, |out, &arg| self.operands.tree(out, arg));
        out.text(");");
        self.call_marks(out, stmt, call);
    }

    pub(super) fn callee(&self, out: &mut DumpWriter, callee: Callee) {
        match callee {
            Callee::Tree(callee) => self.operands.tree(out, callee),
            Callee::Internal(internal) => self.operands.internal_function(out, internal.name()),
        }
    }

    pub(super) fn call_marks(&self, out: &mut DumpWriter, stmt: StmtId, call: &Call) {
        if call.return_slot {
            out.text(" ");
            notation(out, self.function.origin_of(stmt).by(rules::RETURN_SLOT), "[return slot optimization]");
        }
    }

    fn condition(&self, out: &mut DumpWriter, cond: &Cond, origin: Origin) {
        out.keyword("if");
        out.text(" (");
        self.operands.tree(out, cond.lhs);
        out.text(" ");
        out.text(cond.op.symbol());
        out.text(" ");
        self.operands.tree(out, cond.rhs);
        out.text(")");
        if let Some([then, otherwise]) = cond.labels {
            out.text(" ");
            self.goto(out, then, origin);
            out.text(" ");
            out.keyword("else");
            out.text(" ");
            self.goto(out, otherwise, origin);
        }
    }

    fn goto(&self, out: &mut DumpWriter, label: DeclId, origin: Origin) {
        out.keyword("goto");
        out.text(" ");
        self.operands.name(out, label, Role::Use, origin);
        out.text(";");
    }

    fn jump(&self, out: &mut DumpWriter, keyword: &str, value: Option<TreeId>) {
        out.keyword(keyword);
        if let Some(value) = value {
            out.text(" ");
            self.operands.tree(out, value);
        }
        out.text(";");
    }

    fn switch(&self, out: &mut DumpWriter, stmt: StmtId, switch: &Switch) {
        out.keyword("switch");
        out.text(" (");
        self.operands.tree(out, switch.index);
        out.text(") <");
        self.cases(out, stmt, switch);
        out.text(">");
    }

    /// `default: <L3>, case 1 ... 2: <L0>`
    pub(super) fn cases(&self, out: &mut DumpWriter, stmt: StmtId, switch: &Switch) {
        let origin = self.function.origin_of(stmt);
        let cases = switch.cases.iter().map(|case| (Some(case.low), case.high, case.label));
        out.separated(", ", [(None, None, switch.default)].into_iter().chain(cases), |out, (low, high, label)| {
            self.operands.case(out, low, high);
            out.text(" ");
            self.operands.name(out, label, Role::Use, origin);
            if self.function.has(Property::Cfg) {
                self.probability(out, self.case_edge(stmt, label), origin);
            }
        });
    }

    fn case_edge(&self, switch: StmtId, label: DeclId) -> Option<EdgeId> {
        let function = self.function;
        function.cfg.edge_between(function.block_of(switch)?, function.block_at(label)?)
    }

    /// What stands between the brackets of a bind.
    pub(super) fn scope(&self, out: &mut DumpWriter, vars: &[DeclId], body: SeqId) {
        out.text("\n");
        for &var in vars {
            // Only the first line of a declaration is indented further than the bind.
            out.spaces(2);
            self.operands.declaration(out, var);
            out.text("\n");
        }
        if !vars.is_empty() {
            out.text("\n");
        }
        self.indented(2).seq(out, body);
        out.newline(self.indent());
    }

    fn clause(&self, out: &mut DumpWriter, keyword: &str, body: SeqId) {
        out.keyword(keyword);
        out.newline(self.indent() + 2);
        out.text("{");
        self.indented(2).scope(out, &[], body);
        out.text("}");
    }
}
