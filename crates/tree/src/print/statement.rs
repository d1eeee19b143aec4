//! Statements, and the expressions that hold them.

use base::{DumpWriter, Role, Style};

use super::Printer;
use crate::{DeclId, DeclKind, Function, Kind, List, Predictor, TreeId};

impl Printer<'_> {
    /// A function as `-fdump-tree-original` shows it.
    pub fn function(&self, out: &mut DumpWriter, function: &Function) {
        self.under_heading(out, function, |out| {
            self.terminated(out, function.body);
            out.text("\n");
        });
    }

    pub(super) fn under_heading(&self, out: &mut DumpWriter, function: &Function, body: impl FnOnce(&mut DumpWriter)) {
        let decl = &self.trees[function.decl];
        let name = decl.name.as_deref().unwrap_or("");
        let symbol = decl.symbol.as_deref();
        out.mark(base::Subject::Function(base::index_of(function.decl)), decl.origin, |out| {
            let symbol = symbol.map_or("null".into(), |symbol| format!("*{symbol}"));
            out.text("\n");
            out.styled(Style::Comment, format_args!(";; Function {name} ({symbol})"));
            out.text("\n");
            out.word(Style::Comment, ";; enabled by -tree-original");
            out.text("\n\n");
            body(out);
            out.text("\n");
        });
    }

    /// Prints `tree`, then a `;` unless it ends in a way of its own.
    fn terminated(&self, out: &mut DumpWriter, tree: TreeId) {
        self.tree(out, tree);
        let ends_itself = match self.trees.kind(tree) {
            Kind::Cond(..) => self.trees.types.is_void(self.trees.ty(tree)),
            Kind::Statements(_) | Kind::Bind { .. } | Kind::Declare(_) | Kind::Switch { .. } => true,
            kind => matches!(kind, Kind::TryFinally(..)),
        };
        if !ends_itself {
            out.text(";");
        }
    }

    pub(super) fn statements(&self, out: &mut DumpWriter, list: List<TreeId>) {
        for (at, &statement) in self.trees[list].iter().enumerate() {
            if at > 0 {
                out.newline(self.indent);
            }
            self.terminated(out, statement);
        }
    }

    pub(super) fn statement(&self, out: &mut DumpWriter, tree: TreeId) {
        let origin = self.trees.origin_of(tree);
        match self.trees.kind(tree) {
            Kind::Empty => out.text("(void) 0"),
            Kind::Cond(condition, then, otherwise) => self.conditional(out, condition, then, otherwise),
            Kind::CompoundLiteral(decl) => {
                out.text("<<< Unknown tree: compound_literal_expr");
                out.newline(self.indent + 2);
                self.indented(2).declaration(out, decl);
                out.text(" >>>");
            }
            Kind::Target { slot, body } => {
                out.text("TARGET_EXPR <");
                self.name(out, slot, Role::Declaration, origin);
                self.sequence(out, &[(", ", body)], ">");
            }
            Kind::Bind { vars, body } => self.bind(out, vars, body),
            Kind::Declare(decl) => self.declaration(out, decl),
            Kind::Goto(target) => {
                out.keyword("goto");
                self.sequence(out, &[(" ", target)], "");
            }
            Kind::Label(label) => {
                self.name(out, label, Role::Definition, origin);
                out.text(":");
            }
            Kind::Case { low, high, .. } => self.case(out, low, high),
            Kind::Switch { index, body } => {
                out.keyword("switch");
                self.sequence(out, &[(" (", index)], ")");
                self.braced(out, body);
            }
            Kind::Return(value) => self.return_statement(out, value),
            Kind::TryFinally(body, cleanup) => {
                out.keyword("try");
                self.braced(out, body);
                out.newline(self.indent);
                out.keyword("finally");
                self.braced(out, cleanup);
            }
            Kind::Predict(predictor) => self.prediction(out, predictor),
            Kind::Asm { form, operands } => self.asm(out, &self.trees[form], &self.trees[operands]),
            _ => self.tree(out, tree),
        }
    }

    pub fn prediction(&self, out: &mut DumpWriter, predictor: Predictor) {
        out.styled(Style::Comment, format_args!("// predicted unlikely by {} predictor.", predictor.name()));
    }

    /// `case 1 ... 3:` or `default:`.
    pub fn case(&self, out: &mut DumpWriter, low: Option<TreeId>, high: Option<TreeId>) {
        out.keyword(if low.is_some() { "case" } else { "default" });
        for (before, bound) in [(" ", low), (" ... ", high)] {
            if let Some(bound) = bound {
                self.sequence(out, &[(before, bound)], "");
            }
        }
        out.text(":");
    }

    fn return_statement(&self, out: &mut DumpWriter, value: Option<TreeId>) {
        out.keyword("return");
        let Some(value) = value else { return };
        let is_result = |target| self.trees.as_decl(target).is_some_and(|d| self.trees[d].kind == DeclKind::Result);
        match self.trees.kind(value) {
            Kind::Assign(target, value) if is_result(target) => self.sequence(out, &[(" ", value)], ""),
            _ => self.sequence(out, &[(" ", value)], ""),
        }
    }

    /// A choice between two jumps takes one line.
    fn conditional(&self, out: &mut DumpWriter, condition: TreeId, then: TreeId, otherwise: TreeId) {
        out.keyword("if");
        self.sequence(out, &[(" (", condition)], ")");
        let is_jump = |branch| matches!(self.trees.kind(branch), Kind::Goto(_) | Kind::Empty);
        if is_jump(then) && is_jump(otherwise) && !self.trees.is_missing(otherwise) {
            out.text(" ");
            self.terminated(out, then);
            if self.trees.kind(otherwise) != Kind::Empty {
                out.text(" ");
                out.keyword("else");
                out.text(" ");
                self.terminated(out, otherwise);
            }
            return;
        }
        self.braced(out, then);
        if self.trees.kind(otherwise) != Kind::Empty {
            out.newline(self.indent);
            out.keyword("else");
            self.braced(out, otherwise);
        }
    }

    fn braced(&self, out: &mut DumpWriter, body: TreeId) {
        out.newline(self.indent + 2);
        out.text("{");
        out.newline(self.indent + 4);
        self.indented(4).terminated(out, body);
        out.newline(self.indent + 2);
        out.text("}");
    }

    fn bind(&self, out: &mut DumpWriter, vars: List<DeclId>, body: TreeId) {
        let inner = self.indented(2);
        out.text("{");
        if !self.trees[vars].is_empty() {
            out.text("\n");
        }
        for &var in &self.trees[vars] {
            inner.declaration(out, var);
            out.text("\n");
        }
        out.newline(inner.indent);
        inner.terminated(out, body);
        out.newline(self.indent);
        out.text("}");
    }
}
