//! Elements and members: `a[i]`, `s.m` and `p->m`.

use base::{Diagnostic, Span};
use ctypes::{RecordId, Type};

use crate::check::suggest::closest;
use crate::check::{Checked, Checker, Reported};
use crate::typed::{ExprId, ExprKind};
use syntax::ast;

impl Checker<'_> {
    #[inline(never)]
    pub(super) fn subscript(&mut self, lhs: ExprId, rhs: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        let types = &self.unit.types;
        if let Some((element, _)) = types.lanes(self.ty(lhs)) {
            return self.lane(lhs, element, rhs, site);
        }
        let is_sequence = |id: ExprId| types.is_pointer(self.ty(id)) || types.is_array(self.ty(id));
        let swapped = !is_sequence(lhs);
        if swapped && !is_sequence(rhs) {
            return self.fail(site.at, "subscripted value is neither array nor pointer nor vector");
        }
        let (pointer, index) = if swapped { (rhs, lhs) } else { (lhs, rhs) };
        if !types.is_integer(self.ty(index)) {
            return self.fail(site.at, "array subscript is not an integer");
        }
        // A constant subscript needs no address, so GCC allows it on a `register` array.
        let pointer = match types.element(self.ty(pointer)).filter(|_| self.folded_integer(index).is_some()) {
            Some(element) => self.decay(pointer, element),
            None => self.value(pointer)?,
        };
        let index = self.value(index)?;
        let element = self.unit.types.pointee(self.ty(pointer)).expect("an array has decayed");
        if self.unit.types.is_function(element) {
            return self.fail(site.at, "subscripted value is pointer to function");
        } else if self.unit.types.is_void(element) {
            self.warn_if_evaluated(site.at, "dereferencing 'void *' pointer");
        }
        self.require_stride(pointer, site.at)?;
        Ok(self.node(ExprKind::Subscript { pointer, index, swapped }, element, site.span))
    }

    #[inline(never)]
    pub(super) fn member(
        &mut self,
        base: ExprId,
        arrow: bool,
        member: &ast::Ident,
        site: &ast::Expr,
    ) -> Checked<ExprId> {
        let mut id = if arrow { self.value(base)? } else { base };
        let mut whole = self.ty(id);
        if arrow {
            whole = self.unit.types.pointee(whole).ok_or_else(|| self.arrow_on_non_pointer(whole, site.at))?;
        }
        let is_lvalue = arrow || self.unit.is_lvalue(id);
        if self.unit.types.record_id(whole).is_none() {
            return Err(self.member_of_non_record(id, whole, arrow, member, site.at));
        }
        if self.unit.types.is_atomic(whole) {
            return Err(self.unsupported(site.at, "a member of an '_Atomic' struct or union"));
        }
        for (step, (record, index)) in self.find_member(whole, member, site.at)?.into_iter().enumerate() {
            let types = &mut self.unit.types;
            let field = types.records[record].fields()[index as usize].ty;
            let quals = types.quals(whole);
            whole = if is_lvalue || types.is_array(field) {
                types.add_quals(field, quals)
            } else {
                types.unqualified(field)
            };
            id = self.node(ExprKind::Member { base: id, record, index, arrow: arrow && step == 0 }, whole, site.span);
        }
        Ok(id)
    }

    /// The fields that lead to a member of the record `ty`: several if it is inside an anonymous one.
    pub(in crate::check) fn find_member(
        &mut self,
        ty: Type,
        member: &ast::Ident,
        at: Span,
    ) -> Checked<Vec<(RecordId, u32)>> {
        let Some(record) = self.unit.types.record_id(ty).filter(|_| self.unit.types.is_complete(ty)) else {
            return Err(self.incomplete_use(ty, at));
        };
        if let Some(path) = self.path_to(record, &member.name) {
            return Ok(path);
        } else if self.unit.types.records[record].broken {
            return Err(self.spoiled());
        }
        let error = Diagnostic::error(member.span, format!("{} has no member named '{}'", self.quote(ty), member.name));
        let names =
            if self.log.is_full() { Vec::new() } else { self.member_names(self.unit.types.records[record].fields()) };
        let meant = closest(&member.name, names.iter().map(|(name, _)| &**name));
        Err(self.report(self.with_spelling(error, &member.name, meant)))
    }

    fn path_to(&self, record: RecordId, name: &base::Name) -> Option<Vec<(RecordId, u32)>> {
        let mut record = record;
        let mut path = Vec::new();
        loop {
            let index = *self.member_positions.get(&(record, name.clone()))?;
            path.push((record, index));
            let field = &self.unit.types.records[record].fields()[index as usize];
            if field.name.is_some() {
                return Some(path);
            }
            record = self.unit.types.record_id(field.ty)?;
        }
    }

    fn arrow_on_non_pointer(&mut self, ty: Type, at: Span) -> Reported {
        let error = Diagnostic::error(at, format!("invalid type argument of '->' (have {})", self.quote(ty)));
        let mendable = self.unit.types.record(ty).is_some() && self.input.sources.snippet(at) == "->";
        self.report(if mendable { error.with_note(None, "did you mean to use '.'?").with_fix(at, ".") } else { error })
    }

    fn member_of_non_record(&mut self, base: ExprId, ty: Type, arrow: bool, member: &ast::Ident, at: Span) -> Reported {
        let types = &self.unit.types;
        let sources = &self.input.sources;
        if types.pointee(ty).or(types.element(ty)).is_none_or(|inner| types.record(inner).is_none()) {
            return self
                .error(at, format!("request for member '{}' in something not a structure or union", member.name));
        }
        let text = sources.snippet(self.span(base));
        if arrow {
            let message =
                format!("'{text}' is a pointer to pointer; did you mean to dereference it before applying '->' to it?");
            return self.error(at, message);
        }
        let error = Diagnostic::error(at, format!("'{text}' is a pointer; did you mean to use '->'?"));
        self.report(if sources.snippet(at) == "." { error.with_fix(at, "->") } else { error })
    }
}
