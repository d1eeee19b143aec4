//! Function calls.

use base::{Diagnostic, Span};
use ctypes::{Signature, Type};

use super::Destination;
use crate::builtins::Flags;
use crate::check::{Checked, Checker, Reported};
use crate::typed::{Conversion, ExprId, ExprKind};
use syntax::ast;

impl Checker<'_> {
    pub(super) fn call(&mut self, callee: &ast::Expr, args: &[ast::Expr], site: &ast::Expr) -> Checked<ExprId> {
        let callee = match &callee.kind {
            ast::ExprKind::Name(name) if !callee.parenthesized => match self.special_form(name, args, site) {
                Some(form) => return form,
                None => self.called_name(name, callee.span),
            },
            _ => self.expr(callee),
        };
        let checked: Vec<_> = args.iter().map(|arg| self.expr(arg)).collect();
        self.apply(callee?, &checked, site)
    }

    #[inline(never)]
    fn apply(&mut self, callee: ExprId, args: &[Checked<ExprId>], site: &ast::Expr) -> Checked<ExprId> {
        let callee = self.value(callee)?;
        let types = &self.unit.types;
        let Some(signature) = types.pointee(self.ty(callee)).and_then(|function| types.signature(function)).cloned()
        else {
            return Err(self.not_callable(callee, site.at));
        };
        let builtin = self.unit.direct_callee(callee).and_then(|function| self.unit.decls[function].builtin);
        let args = match builtin.filter(|builtin| builtin.is(Flags::TYPE_GENERIC)) {
            Some(builtin) => self.type_generic_arguments(builtin, args, site)?,
            None => self.arguments(callee, &signature, args, site.at)?,
        };
        if !self.unit.types.is_void(signature.result) && !self.unit.types.is_complete(signature.result) {
            return Err(self.incomplete_use(signature.result, site.at));
        }
        let ty = self.unit.types.unqualified(signature.result);
        Ok(self.node(ExprKind::Call { callee, args }, ty, site.span))
    }

    fn arguments(
        &mut self,
        callee: ExprId,
        signature: &Signature,
        args: &[Checked<ExprId>],
        at: Span,
    ) -> Checked<Box<[ExprId]>> {
        let mut converted = Vec::with_capacity(args.len());
        for (index, &arg) in args.iter().enumerate() {
            let param = signature.params.get(index).copied();
            if param.is_none() && signature.prototyped && !signature.variadic {
                return Err(self.wrong_argument_count(callee, signature, args.len(), at));
            }
            converted.push(arg.and_then(|arg| self.argument(arg, param, index + 1, callee)));
        }
        if args.len() < signature.params.len() {
            return Err(self.wrong_argument_count(callee, signature, args.len(), at));
        }
        converted.into_iter().collect()
    }

    fn argument(&mut self, arg: ExprId, param: Option<Type>, position: usize, callee: ExprId) -> Checked<ExprId> {
        let ty = self.ty(arg);
        let span = self.span(arg);
        match param {
            _ if self.unit.types.is_void(ty) => Err(self.incomplete_use(ty, span)),
            Some(param) if !self.unit.types.is_complete(param) => {
                self.value(arg)?;
                self.fail(span, format!("type of formal parameter {position} is incomplete"))
            }
            Some(param) => self.convert_for(Destination::Argument { position, callee }, arg, param, span),
            None => {
                let value = self.value(arg)?;
                let promoted = self.unit.types.promoted_argument(self.promoted_type(value));
                Ok(self.convert(Conversion::Argument, value, promoted))
            }
        }
    }

    pub(in crate::check) fn wrong_argument_count(
        &mut self,
        callee: ExprId,
        signature: &Signature,
        have: usize,
        at: Span,
    ) -> Reported {
        let expected = signature.params.len();
        let name = self.callee_name(callee);
        let amount = if have > expected { "many" } else { "few" };
        let at_least = if signature.variadic { "at least " } else { "" };
        let message =
            format!("too {amount} arguments to function '{name}'; expected {at_least}{expected}, have {have}");
        self.report(self.with_declaration(Diagnostic::error(at, message), callee))
    }

    fn not_callable(&mut self, callee: ExprId, at: Span) -> Reported {
        let is_brief = self.named_by(callee).is_some() || matches!(self.unit.exprs[callee].kind, ExprKind::Int(_));
        let name = if is_brief { format!("'{}' ", self.callee_name(callee)) } else { String::new() };
        let error = Diagnostic::error(at, format!("called object {name}is not a function or function pointer"));
        self.report(self.with_declaration(error, callee))
    }

    fn with_declaration(&self, diagnostic: Diagnostic, callee: ExprId) -> Diagnostic {
        match self.declared_at(callee) {
            Some(span) => diagnostic.with_note(Some(span), "declared here"),
            None => diagnostic,
        }
    }

    pub(super) fn declared_at(&self, callee: ExprId) -> Option<Span> {
        let decl = &self.unit.decls[self.named_by(callee)?];
        (!decl.implicit).then_some(decl.span)
    }

    pub(in crate::check) fn callee_name(&self, mut callee: ExprId) -> &str {
        while let ExprKind::Deref(pointer) = self.unit.exprs[self.unit.without_implied(callee)].kind {
            callee = pointer;
        }
        match self.named_by(callee) {
            Some(id) => &self.unit.decls[id].name,
            None => self.input.sources.snippet(self.span(callee)),
        }
    }
}
