//! The builtins that no prototype can describe: variable arguments, and those that take several types.

use base::Diagnostic;
use ctypes::{Type, TypeKind};

use super::Destination;
use crate::builtins::Builtin;
use crate::check::{Checked, Checker};
use crate::typed::{ExprId, ExprKind};
use syntax::ast;

impl Checker<'_> {
    /// Checks what looks like a call and is a node of its own, if `name` is one of those.
    #[inline(never)]
    pub(super) fn special_form(&mut self, name: &str, args: &[ast::Expr], site: &ast::Expr) -> Option<Checked<ExprId>> {
        if let Some((op, family)) = crate::builtins::atomic::find(name) {
            return Some(self.atomic_call(name, op, family, args, site));
        }
        let kind = match (name.strip_prefix("__builtin_")?, args) {
            ("choose_expr", [condition, first, second]) => return Some(self.choose(condition, first, second)),
            ("classify_type", [operand]) => return Some(self.classify_type(operand, site)),
            ("complex", [real, imaginary]) => return Some(self.make_complex(real, imaginary, site)),
            ("LINE", []) => {
                self.trace.depends_on_place = true;
                let (_, line) = self.input.sources.presumed_line(site.span);
                return Some(Ok(self.int_node(line.into(), Type::INT, site.span)));
            }
            ("FILE", []) => {
                self.trace.depends_on_place = true;
                return Some(Ok(self.text_pointer(self.input.sources.presumed_line(site.span).0, site)));
            }
            ("FUNCTION", []) => {
                let function = self.owner().map(|function| self.unit.decls[function].name.clone());
                return Some(Ok(self.text_pointer(&function.unwrap_or_default(), site)));
            }
            ("va_start", [list, last]) => self.va_start(list, Some(last), site),
            ("c23_va_start", [list, ..]) => self.va_start(list, None, site),
            ("va_end", [list]) => self.va_list(list, name).map(|list| ExprKind::VaEnd { list }),
            ("va_copy", [to, from]) => {
                self.va_list(to, name).and_then(|to| Ok(ExprKind::VaCopy { to, from: self.va_list(from, name)? }))
            }
            ("choose_expr" | "classify_type" | "complex" | "va_start" | "c23_va_start" | "va_end" | "va_copy", _) => {
                self.fail(site.at, format!("wrong number of arguments to '{name}'"))
            }
            _ => return None,
        };
        Some(kind.map(|kind| self.node(kind, Type::VOID, site.span)))
    }

    fn text_pointer(&mut self, text: &str, site: &ast::Expr) -> ExprId {
        let string = self.string_node(text.bytes().map(u32::from).collect(), Type::CHAR, site.span);
        self.decay(string, Type::CHAR)
    }

    fn choose(&mut self, condition: &ast::Expr, first: &ast::Expr, second: &ast::Expr) -> Checked<ExprId> {
        let Some(value) = self.integer_constant(condition)? else {
            return self.fail(condition.span, "first argument to '__builtin_choose_expr' not a constant");
        };
        let (chosen, other) = if value.is_zero() { (second, first) } else { (first, second) };
        self.unevaluated(other)?;
        self.expr(chosen)
    }

    /// The numbers are those that GCC gives.
    fn classify_type(&mut self, operand: &ast::Expr, site: &ast::Expr) -> Checked<ExprId> {
        let operand = self.unevaluated(operand)?;
        let operand = self.operand(operand)?;
        let class = match self.unit.types.kind(self.ty(operand)) {
            TypeKind::Pointer(_) => 5,
            TypeKind::Float(_) => 8,
            TypeKind::Complex(_) => 9,
            TypeKind::Vector(..) => 19,
            TypeKind::Record(id) if self.unit.types.records[id].kind == ctypes::RecordKind::Struct => 12,
            TypeKind::Record(_) => 13,
            TypeKind::NullPtr => -1,
            _ => 1,
        };
        Ok(self.int_node(class, Type::INT, site.span))
    }

    fn va_start(&mut self, list: &ast::Expr, last: Option<&ast::Expr>, site: &ast::Expr) -> Checked<ExprKind> {
        let list = self.va_list(list, "va_start")?;
        let last = last.map(|last| self.value_of(last)).transpose()?;
        if !self.body.as_ref().is_some_and(|body| body.variadic) {
            return self.fail(site.at, "'va_start' used in function with fixed arguments");
        }
        Ok(ExprKind::VaStart { list, last })
    }

    #[inline(never)]
    pub(super) fn va_arg(&mut self, list: &ast::Expr, name: &ast::TypeName, site: &ast::Expr) -> Checked<ExprId> {
        let mark = self.pending_bounds.len();
        let list = self.va_list(list, "va_arg")?;
        let ty = self.type_name(name)?;
        let types = &self.unit.types;
        if !types.is_complete(ty) {
            return self
                .fail(name.span, format!("second argument to 'va_arg' is of incomplete type {}", self.quote(ty)));
        } else if types.is_array(ty) {
            return Err(self.unsupported(name.span, "'va_arg' of an array type"));
        }
        let promoted = types.promoted_argument(ty);
        if !self.compatible_unqualified(ty, promoted) {
            let (ty, promoted) = (self.quote(ty), self.quote(promoted));
            let warning =
                Diagnostic::warning(name.span, format!("{ty} is promoted to {promoted} when passed through '...'"));
            self.report(warning.with_note(None, format!("(so you should pass {promoted} not {ty} to 'va_arg')")));
        }
        let ty = self.unit.types.unqualified(ty);
        let value = self.node(ExprKind::VaArg { list }, ty, site.span);
        Ok(self.with_bounds(mark, value))
    }

    /// A pointer to the list. Where `va_list` is an array, a parameter of that type is such a pointer already.
    fn va_list(&mut self, expr: &ast::Expr, function: &str) -> Checked<ExprId> {
        let id = self.expr(expr)?;
        let (types, ty, va_list) = (&self.unit.types, self.ty(id), self.unit.va_list);
        match (types.element(va_list), types.element(ty).or(types.pointee(ty))) {
            (Some(tag), Some(inner)) if types.same_unqualified(tag, inner) => self.value(id),
            (None, _) if types.same_unqualified(ty, va_list) => self.address_of(id, expr),
            _ => self.fail(expr.span, format!("first argument to '{function}' not of type 'va_list'")),
        }
    }

    /// The arguments of `__builtin_isnan`, `__builtin_add_overflow` and their like keep their own types.
    pub(super) fn type_generic_arguments(
        &mut self,
        builtin: &Builtin,
        args: &[Checked<ExprId>],
        site: &ast::Expr,
    ) -> Checked<Box<[ExprId]>> {
        let (wanted, name) = (builtin.parameters().collect::<Vec<_>>(), format!("'__builtin_{}'", builtin.name));
        if args.len() != wanted.len() {
            let amount = if args.len() > wanted.len() { "many" } else { "few" };
            return self.fail(site.at, format!("too {amount} arguments to function {name}"));
        }
        let mut values = Vec::new();
        for (&arg, wanted) in args.iter().zip(&wanted) {
            let mut value = self.operand(arg?)?;
            let (types, ty, span) = (&self.unit.types, self.ty(value), self.span(value));
            let argument = format!("argument {} in call to function {name}", values.len() + 1);
            match *wanted {
                "int" => value = self.convert_for(Destination::Initializer, value, Type::INT, span)?,
                "floating" if !types.is_float(ty) => {
                    return self.fail(span, format!("non-floating-point argument in call to function {name}"));
                }
                "number" if !types.is_arithmetic(ty) => {
                    return self.fail(span, format!("non-floating-point arguments in call to function {name}"));
                }
                "integer" if !types.is_integer(ty) => {
                    return self.fail(span, format!("{argument} does not have integral type"));
                }
                "integer *"
                    if !types
                        .pointee(ty)
                        .is_some_and(|to| types.is_integer(to) && !types.is_bool(to) && !types.is_const(to)) =>
                {
                    return self.fail(span, format!("{argument} does not have pointer to integral type"));
                }
                _ => {}
            }
            values.push(value);
        }
        if wanted[0] == "number" && !values.iter().any(|&value| self.unit.types.is_float(self.ty(value))) {
            return self.fail(site.at, format!("non-floating-point arguments in call to function {name}"));
        }
        Ok(values.into())
    }
}
