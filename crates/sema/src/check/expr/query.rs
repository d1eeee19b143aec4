//! The operators that ask about types: `sizeof`, `alignof`, `offsetof` and `_Generic`.

use base::{Diagnostic, Span};
use ctypes::{Type, TypeKind};

use crate::check::{Checked, Checker};
use crate::typed::{DeclKind, ExprId, ExprKind};
use syntax::ast;

/// Each is compared with all the others.
const MAX_ASSOCIATIONS: usize = 256;

impl Checker<'_> {
    /// The type of an operand that is a type name or is not evaluated, and the expression if it is one.
    pub(in crate::check) fn queried_type(
        &mut self,
        operand: &ast::TypeOrExpr,
        operator: &str,
    ) -> Checked<(Type, Option<ExprId>)> {
        match operand {
            ast::TypeOrExpr::Type(name) => Ok((self.type_name(name)?, None)),
            ast::TypeOrExpr::Expr(expr) => {
                let id = self.unevaluated(expr)?;
                if self.unit.field(id).is_some_and(|field| field.bit_width.is_some()) {
                    return self.fail(expr.span, format!("'{operator}' applied to a bit-field"));
                }
                Ok((self.ty(id), Some(id)))
            }
        }
    }

    /// GNU C gives `void` and functions the size 1.
    fn require_measurable(&mut self, ty: Type, operator: &str, at: Span) -> Checked<()> {
        self.lean_on(ty);
        if self.has_stride(ty) {
            return Ok(());
        }
        self.fail(at, format!("invalid application of '{operator}' to incomplete type {}", self.quote(ty)))
    }

    #[inline(never)]
    pub(super) fn size_of(&mut self, operand: &ast::TypeOrExpr, site: &ast::Expr) -> Checked<ExprId> {
        let mark = self.pending_bounds.len();
        let (of, expr) = self.queried_type(operand, "sizeof")?;
        self.require_measurable(of, "sizeof", operand_span(operand))?;
        if let Some(parameter) = expr.and_then(|expr| self.named_by(expr)).map(|id| &self.unit.decls[id])
            && matches!(parameter.kind, DeclKind::Parameter { written, .. } if self.unit.types.is_array(written))
        {
            let name = &parameter.name;
            let pointer = self.quote(of);
            let message = format!("'sizeof' on array function parameter '{name}' will return size of {pointer}");
            self.report(Diagnostic::warning(site.span, message).with_note(Some(parameter.span), "declared here"));
        }
        if self.unit.types.has_variable_size(of) {
            let size = self.node(ExprKind::SizeOfVla { of, operand: expr }, self.size_type(), site.span);
            return Ok(self.with_bounds(mark, size));
        }
        self.pending_bounds.truncate(mark);
        let value = self.int_value(self.unit.types.size_of(of).unwrap_or(1).into(), self.size_type());
        Ok(self.node(ExprKind::SizeOf { of, value }, self.size_type(), site.span))
    }

    #[inline(never)]
    pub(super) fn align_of(&mut self, operand: &ast::TypeOrExpr, preferred: bool, site: &ast::Expr) -> Checked<ExprId> {
        let mark = self.pending_bounds.len();
        let operator = if preferred { "__alignof__" } else { "_Alignof" };
        let (of, expr) = self.queried_type(operand, operator)?;
        self.pending_bounds.truncate(mark);
        self.require_measurable(of, operator, operand_span(operand))?;
        if !preferred && expr.is_none() && self.holds_wide_vector(of) {
            return Err(self.unsupported(site.at, "'_Alignof' of so wide a vector, on which GCC and Clang disagree"));
        }
        let types = &self.unit.types;
        // i386 aligns a `double` to 4 bytes in a struct, and to 8 elsewhere.
        let element = types.innermost_element(of);
        let prefers_eight =
            (preferred || expr.is_some()) && types.is_scalar(element) && types.size_of(element) == Some(8);
        let of_type = if prefers_eight && types.typedef_align(of).is_none() { 8 } else { types.align_of(of) };
        let align = match expr.map(|expr| &self.unit.exprs[expr].kind) {
            Some(&ExprKind::Decl(decl)) => self.unit.decls[decl].attributes.align.unwrap_or(of_type),
            Some(&ExprKind::Member { record, index, .. }) => {
                types.records[record].layout().map_or(of_type, |layout| layout.fields[index as usize].align)
            }
            _ => of_type,
        };
        let value = self.int_value(align.into(), self.size_type());
        Ok(self.node(ExprKind::AlignOf { of, value }, self.size_type(), site.span))
    }

    /// Builds `(size_t)&((T *)0)->path`, and keeps only its value if it has one.
    #[inline(never)]
    pub(super) fn offset_of(
        &mut self,
        name: &ast::TypeName,
        path: &[ast::Designator],
        site: &ast::Expr,
    ) -> Checked<ExprId> {
        let of = self.type_name(name)?;
        let zero = self.int_node(0, Type::INT, site.span);
        let pointer = self.unit.types.pointer_to(of);
        let mut place = self.cast_to(pointer, zero, site)?;
        for (step, designator) in path.iter().enumerate() {
            place = match designator {
                ast::Designator::Member(member) => self.member(place, step == 0, member, site)?,
                ast::Designator::Index(index) | ast::Designator::Range(index, _) => {
                    if self.unit.types.is_pointer(self.ty(place)) {
                        return self.fail(site.at, "cannot apply 'offsetof' to a non constant address");
                    }
                    let index = self.expr(index)?;
                    self.subscript(place, index, site)?
                }
            };
        }
        let address = self.address_of(place, site)?;
        let offset = self.cast_to(self.size_type(), address, site)?;
        Ok(match self.folded_integer(offset) {
            Some(value) => self.node(ExprKind::OffsetOf { of, value }, self.size_type(), site.span),
            None => offset,
        })
    }

    #[inline(never)]
    pub(super) fn types_compatible(
        &mut self,
        a: &ast::TypeName,
        b: &ast::TypeName,
        site: &ast::Expr,
    ) -> Checked<ExprId> {
        let mark = self.pending_bounds.len();
        let (a, b) = (self.type_name(a)?, self.type_name(b)?);
        self.pending_bounds.truncate(mark);
        Ok(self.int_node(self.compatible_unqualified(a, b).into(), Type::INT, site.span))
    }

    #[inline(never)]
    pub(super) fn generic_selection(
        &mut self,
        selector: &ast::TypeOrExpr,
        associations: &[ast::Association],
    ) -> Checked<ExprId> {
        let selector_type = match selector {
            ast::TypeOrExpr::Type(name) => self.type_name(name)?,
            ast::TypeOrExpr::Expr(expr) => {
                let id = self.unevaluated(expr)?;
                let is_object =
                    !matches!(self.unit.types.kind(self.ty(id)), TypeKind::Array(..) | TypeKind::Function(_));
                if is_object {
                    self.unit.types.unqualified(self.ty(id))
                } else {
                    self.value(id).map(|id| self.ty(id))?
                }
            }
        };
        let Some(chosen) = self.select(selector_type, associations)? else {
            let message = format!(
                "'_Generic' selector of type {} is not compatible with any association",
                self.quote(selector_type)
            );
            return self.fail(operand_span(selector), message);
        };
        for (_, other) in associations.iter().enumerate().filter(|&(index, _)| index != chosen) {
            self.unevaluated(&other.value)?;
        }
        self.expr(&associations[chosen].value)
    }

    /// The position of the association whose type matches, or else of the `default`.
    fn select(&mut self, selector: Type, associations: &[ast::Association]) -> Checked<Option<usize>> {
        if let Some(extra) = associations.get(MAX_ASSOCIATIONS) {
            return Err(self.report(Diagnostic::over_limit(
                extra.value.span,
                MAX_ASSOCIATIONS,
                "associations in one '_Generic'",
            )));
        }
        let mut seen = Vec::new();
        let mut matching = None;
        let mut default = None;
        for (index, association) in associations.iter().enumerate() {
            let Some(name) = &association.ty else {
                if default.replace(index).is_some() {
                    return self.fail(association.value.span, "duplicate 'default' case in '_Generic'");
                }
                continue;
            };
            let ty = self.type_name(name)?;
            if self.unit.types.is_variably_modified(ty) {
                return self.fail(name.span, "'_Generic' association has variable length type");
            } else if seen.iter().any(|&earlier| self.compatible(earlier, ty)) {
                return self.fail(name.span, "'_Generic' specifies two compatible types");
            } else if self.compatible(selector, ty) && matching.replace(index).is_some() {
                return self.fail(name.span, "'_Generic' selector matches multiple associations");
            }
            seen.push(ty);
        }
        Ok(matching.or(default))
    }
}

fn operand_span(operand: &ast::TypeOrExpr) -> Span {
    match operand {
        ast::TypeOrExpr::Type(name) => name.span,
        ast::TypeOrExpr::Expr(expr) => expr.span,
    }
}
