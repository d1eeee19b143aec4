//! Labels and `goto`, and the scopes that no jump may enter.

use base::{Diagnostic, Map, Name, Span};
use ctypes::Type;

use crate::check::{Checked, Checker};
use crate::typed::{Conversion, DeclId, ExprId, ExprKind, Label, LabelId, StmtId, StmtKind};
use syntax::ast;

/// A stretch of code that can be entered only at its start.
#[derive(Clone, Copy)]
pub(super) enum Barrier {
    /// The scope of `int a[n];`, whose size a jump would leave uncomputed.
    VariablyModified(DeclId),
    StatementExpression,
}

/// A point in the body, given as the number of the innermost barrier around it. Barriers are numbered as they open.
pub(super) type Position = Option<usize>;

#[derive(Default)]
pub(in crate::check) struct Labels {
    pub in_order: Vec<LabelId>,
    /// The function's own label of each name comes first, and then one for each `__label__` in scope.
    by_name: Map<Name, Vec<Option<LabelId>>>,
    defined_at: Map<LabelId, Position>,
    gotos: Vec<(LabelId, Position, Span)>,
    /// Each barrier, and the number of the first one that opened after it closed.
    barriers: Vec<(Barrier, usize)>,
    open: Vec<usize>,
}

impl Labels {
    pub(super) fn position(&self) -> Position {
        self.open.last().copied()
    }

    pub(super) fn open_barriers(&self) -> usize {
        self.open.len()
    }

    pub(super) fn open_barrier(&mut self, barrier: Barrier) {
        self.open.push(self.barriers.len());
        self.barriers.push((barrier, usize::MAX));
    }

    pub(super) fn close_barriers(&mut self, keep: usize) {
        let next = self.barriers.len();
        for closed in self.open.drain(keep..) {
            self.barriers[closed].1 = next;
        }
    }

    /// The barrier that a jump would break through.
    pub(super) fn entered(&self, from: Position, to: Position) -> Option<Barrier> {
        let (barrier, end) = self.barriers[to?];
        (!from.is_some_and(|from| to <= Some(from) && from < end)).then_some(barrier)
    }

    pub(super) fn enter_local(&mut self, names: &[ast::Ident]) {
        for name in names {
            self.by_name.entry(name.name.clone()).or_insert_with(|| vec![None]).push(None);
        }
    }

    pub(super) fn leave_local(&mut self, names: &[ast::Ident]) {
        for name in names {
            self.by_name.get_mut(&name.name).and_then(Vec::pop);
        }
    }
}

impl Checker<'_> {
    /// The label of that name, which its first mention declares.
    fn mention_label(&mut self, name: &Name, span: Span) -> LabelId {
        let labels = &mut self.body.as_mut().expect("labels stand in a function").labels;
        let slot =
            labels.by_name.entry(name.clone()).or_insert_with(|| vec![None]).last_mut().expect("the first stays");
        *slot.get_or_insert_with(|| {
            let id = self.unit.labels.alloc(Label { name: name.clone(), span, used: false, address_taken: false });
            labels.in_order.push(id);
            id
        })
    }

    #[inline(never)]
    pub(super) fn label(&mut self, label: &ast::Label) -> StmtId {
        let kind = match &label.kind {
            ast::LabelKind::Named(name) => self.define_label(name, label.span).map(StmtKind::Label),
            ast::LabelKind::Case(low, high) => self.case(low, high.as_deref(), label.span),
            ast::LabelKind::Default => self.default_case(label.span),
        };
        self.add_stmt(kind.unwrap_or(StmtKind::Empty), label.span)
    }

    fn define_label(&mut self, name: &Name, span: Span) -> Checked<LabelId> {
        let id = self.mention_label(name, span);
        let labels = &mut self.body().labels;
        if labels.defined_at.insert(id, labels.position()).is_some() {
            let error = Diagnostic::error(span, format!("duplicate label '{name}'"));
            return Err(self
                .report(error.with_note(Some(self.unit.labels[id].span), format!("previous definition of '{name}'"))));
        }
        self.unit.labels[id].span = span;
        Ok(id)
    }

    pub(super) fn goto(&mut self, label: &ast::Ident, at: Span) -> LabelId {
        let id = self.mention_label(&label.name, at);
        self.unit.labels[id].used = true;
        let labels = &mut self.body().labels;
        labels.gotos.push((id, labels.position(), at));
        id
    }

    pub(super) fn computed_goto(&mut self, address: &ast::Expr, at: Span) -> Checked<ExprId> {
        let address = self.value_of(address)?;
        if !self.unit.types.is_pointer(self.ty(address))
            && self.folded_integer(address).is_none_or(|value| !value.is_zero())
        {
            return self.fail(at, "computed goto must be pointer type");
        }
        Ok(self.convert(Conversion::Assignment, address, Type::VOID_POINTER))
    }

    #[inline(never)]
    pub(in crate::check) fn label_address(&mut self, label: &ast::Ident, site: &ast::Expr) -> Checked<ExprId> {
        if self.body.is_none() {
            return self.fail(site.at, format!("label '{}' referenced outside of any function", label.name));
        }
        let id = self.mention_label(&label.name, site.span);
        self.unit.labels[id].used = true;
        self.unit.labels[id].address_taken = true;
        Ok(self.node(ExprKind::LabelAddress(id), Type::VOID_POINTER, site.span))
    }

    /// At the end of the function every label is known.
    pub(super) fn check_jumps(&mut self) {
        for (label, from, at) in std::mem::take(&mut self.body().labels.gotos) {
            let labels = &self.body().labels;
            if let Some(barrier) = labels.defined_at.get(&label).and_then(|&to| labels.entered(from, to)) {
                self.report_entry(barrier, "jump", at);
            }
        }
        for id in self.body().labels.in_order.clone() {
            if !self.body().labels.defined_at.contains_key(&id) {
                let Label { name, span, .. } = &self.unit.labels[id];
                self.error(*span, format!("label '{name}' used but not defined"));
            }
        }
    }

    /// `jump` is "jump" or "switch jumps".
    pub(super) fn report_entry(&mut self, barrier: Barrier, jump: &str, at: Span) {
        self.report(match barrier {
            Barrier::StatementExpression => Diagnostic::error(at, format!("{jump} into statement expression")),
            Barrier::VariablyModified(id) => {
                let decl = &self.unit.decls[id];
                Diagnostic::error(at, format!("{jump} into scope of identifier with variably modified type"))
                    .with_note(Some(decl.span), format!("'{}' declared here", decl.name))
            }
        });
    }
}
