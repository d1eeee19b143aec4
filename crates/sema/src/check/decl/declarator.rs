//! Declarators: the pointers, arrays and functions that are built on the specifiers' type.

use base::{Diagnostic, Span};
use ctypes::{Edition, Length, RecordLayout, Signature, Type, TypeKind, VlaId};

use super::parameters::Parameters;
use super::specifiers::Specified;
use crate::check::{Checked, Checker};
use crate::typed::{Constancy, ExprId, ExprKind, Vla};
use syntax::ast::{self, DerivedKind};

/// Every stage walks types by recursion, and typedefs can nest them without any bracket.
pub(super) const MAX_TYPE_DEPTH: u32 = 256;

/// What a declarator declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Ordinary,
    Definition,
    Parameter,
    Field,
    TypeName,
}

pub(super) struct Derivation {
    /// `Type::ERROR` after a fault.
    pub ty: Type,
    /// Those of the function that is declared, if it is one.
    pub parameters: Option<Parameters>,
}

/// The name in a declarator and its position, for messages.
#[derive(Clone, Copy)]
struct Subject<'s> {
    name: Option<&'s str>,
    span: Span,
    place: Place,
}

impl Subject<'_> {
    fn quoted(self) -> String {
        self.name.map_or("type name".to_owned(), |name| format!("'{name}'"))
    }

    fn array(self) -> String {
        self.name.map_or("unnamed array".to_owned(), |name| format!("array '{name}'"))
    }
}

impl Checker<'_> {
    pub(in crate::check) fn type_name(&mut self, name: &ast::TypeName) -> Checked<Type> {
        let specified = self.specifiers(&name.specifiers, false);
        for attributes in [specified.attributes, &name.declarator.attributes] {
            self.refuse_in_type_name(attributes)?;
        }
        match self.declarator(&specified, &name.declarator, Place::TypeName).ty {
            Type::ERROR => Err(self.spoiled()),
            ty => Ok(ty),
        }
    }

    pub(super) fn declarator(
        &mut self,
        specified: &Specified,
        declarator: &ast::Declarator,
        place: Place,
    ) -> Derivation {
        let name = declarator.name.as_ref();
        let subject =
            Subject { name: name.map(|name| &*name.name), span: name.map_or(declarator.span, |name| name.span), place };
        if specified.implicit_int && self.since(Edition::C99) {
            self.error(
                subject.span,
                match (place, subject.name) {
                    (Place::Definition, _) => "return type defaults to 'int'".to_owned(),
                    (_, Some(name)) => format!("type defaults to 'int' in declaration of '{name}'"),
                    (_, None) => "type defaults to 'int' in type name".to_owned(),
                },
            );
        }
        let base = self.vectorized(specified.ty, &declarator.attributes).unwrap_or(Type::ERROR);
        let mut derivation = Derivation { ty: base, parameters: None };
        if specified.inferred {
            derivation.ty =
                self.fail(subject.span, "'auto' requires an initialized data declaration").unwrap_or(Type::ERROR);
        }
        let mark = self.pending_bounds.len();
        for (position, derived) in declarator.derived.iter().enumerate() {
            let is_last = position + 1 == declarator.derived.len();
            derivation = self.derive(derivation.ty, derived, subject, is_last);
        }
        // `a[n][m]` was built from the right.
        self.pending_bounds[mark..].reverse();
        derivation
    }

    fn derive(&mut self, ty: Type, derived: &ast::Derived, subject: Subject, is_last: bool) -> Derivation {
        let parameters = match &derived.kind {
            DerivedKind::Prototype { parameters, variadic } => Some(self.prototype(parameters, *variadic)),
            DerivedKind::OldStyle(names) => Some(self.name_list(names)),
            DerivedKind::Pointer(_) | DerivedKind::Array { .. } => None,
        };
        let ty = match (&derived.kind, &parameters) {
            _ if ty == Type::ERROR => Err(self.spoiled()),
            (DerivedKind::Pointer(qualifiers), _) => {
                let pointee = if derived.has_note { self.noted_variant(ty) } else { ty };
                let pointer = self.unit.types.pointer_to(pointee);
                self.qualify(pointer, qualifiers)
            }
            (DerivedKind::Array { qualifiers, is_static, .. }, _)
                if (*is_static || !qualifiers.is_empty()) && !(is_last && subject.place == Place::Parameter) =>
            {
                self.fail(subject.span, "static or type qualifiers in non-parameter array declarator")
            }
            (DerivedKind::Array { size, .. }, _) => self.array_of(ty, size, derived.span, subject),
            (_, parameters) => {
                self.function_returning(ty, parameters.as_ref().and_then(|list| list.signature.clone()), subject)
            }
        };
        let ty = ty.and_then(|ty| self.limit_depth(self.type_depth(ty), subject.span).map(|()| ty));
        Derivation { ty: ty.unwrap_or(Type::ERROR), parameters }
    }

    /// In `int (__attribute__((unused)) *p)[3]` GCC makes a variant of `int[3]`, and converts to it with a cast.
    fn noted_variant(&mut self, ty: Type) -> Type {
        let types = &mut self.unit.types;
        if !types.is_array(ty) || types.typedef(ty).is_some() {
            return ty;
        }
        types.add_typedef(ctypes::Typedef { name: "".into(), ty, align: None })
    }

    fn function_returning(&mut self, result: Type, signature: Option<Signature>, subject: Subject) -> Checked<Type> {
        let signature = signature.ok_or_else(|| self.spoiled())?;
        let what = match self.unit.types.kind(result) {
            TypeKind::Array(..) => "an array",
            TypeKind::Function(_) => "a function",
            _ => {
                // Pointers to functions add up, since comparing or printing a type visits each of them.
                let nested = signature.params.iter().chain([&result]).map(|&ty| self.type_depths.get(&self.root(ty).0));
                let depth = nested.flatten().fold(1u32, |sum, &depth| sum.saturating_add(depth));
                let result = if self.since(Edition::C11) { self.unit.types.unqualified(result) } else { result };
                let ty = self.unit.types.function(Signature { result, ..signature });
                self.type_depths.insert(self.unit.types.kind(ty), depth);
                return Ok(ty);
            }
        };
        self.fail(subject.span, format!("{} declared as function returning {what}", subject.quoted()))
    }

    /// What lies under all the pointers and arrays, and how many of those there are. A record counts as `void`.
    fn root(&self, mut ty: Type) -> (TypeKind, u32) {
        let types = &self.unit.types;
        let mut levels = 0;
        while let Some(inner) = types.pointee(ty).or(types.element(ty)) {
            ty = inner;
            levels += 1;
        }
        (if types.is_function(ty) { types.kind(ty) } else { TypeKind::Void }, levels)
    }

    /// A record adds its own depth, unless it is behind a pointer.
    pub(super) fn type_depth(&self, ty: Type) -> u32 {
        let (root, levels) = self.root(ty);
        let element = self.unit.types.kind(self.unit.types.innermost_element(ty));
        levels.saturating_add(self.type_depths.get(&element).or(self.type_depths.get(&root)).copied().unwrap_or(0))
    }

    pub(super) fn limit_depth(&mut self, depth: u32, span: Span) -> Checked<()> {
        if depth > MAX_TYPE_DEPTH {
            return Err(self.report(Diagnostic::over_limit(span, MAX_TYPE_DEPTH, "levels in one type")));
        }
        Ok(())
    }

    fn array_of(&mut self, element: Type, size: &ast::ArraySize, span: Span, subject: Subject) -> Checked<Type> {
        let types = &self.unit.types;
        if types.is_void(element) || types.is_function(element) {
            let what = if types.is_void(element) { "voids" } else { "functions" };
            return self.fail(subject.span, format!("declaration of {} as array of {what}", subject.quoted()));
        }
        let length = match size {
            ast::ArraySize::Unknown => Length::Unknown,
            ast::ArraySize::Star if self.scopes.in_prototype() => self.variable_length(None, span),
            ast::ArraySize::Star => return self.fail(span, "'[*]' not allowed in other than function prototype scope"),
            ast::ArraySize::Expr(bound) => self.array_length(bound, subject)?,
        };
        if self.is_lost_record(element) {
            return Err(self.spoiled());
        } else if !self.unit.types.is_complete(element) {
            let error = Diagnostic::error(
                subject.span,
                format!("array type has incomplete element type {}", self.quote(element)),
            );
            let note = format!(
                "declaration of {} as multidimensional array must have bounds for all dimensions except the first",
                subject.quoted()
            );
            return Err(self.report(if self.unit.types.is_array(element) {
                error.with_note(None, note)
            } else {
                error
            }));
        } else if self
            .unit
            .types
            .size_of(element)
            .is_some_and(|size| !size.is_multiple_of(self.unit.types.align_of(element)))
        {
            return self.fail(subject.span, "alignment of array elements is greater than element size");
        }
        if let Length::Fixed(length) = length {
            self.limit_size(element, length, &subject.array(), subject.span)?;
        }
        let array = self.unit.types.array_of(element, length);
        self.require_agreed_atomic(array, subject.span)?;
        Ok(array)
    }

    /// Refuses `count` objects of the type `element` if they are too large to address or to lay out.
    pub(super) fn limit_size(&mut self, element: Type, count: u64, what: &str, span: Span) -> Checked<()> {
        let size = u128::from(self.unit.types.size_of(element).unwrap_or(1).max(1)) * u128::from(count);
        let addressable = (1u128 << (8 * self.unit.types.abi().pointer - 1)) - 1;
        if size > addressable {
            self.fail(span, format!("size of {what} exceeds maximum object size '{addressable}'"))
        } else if size > RecordLayout::MAX_SIZE.into() {
            Err(self.report(Diagnostic::over_limit(span, RecordLayout::MAX_SIZE, "bytes in one object")))
        } else {
            Ok(())
        }
    }

    fn array_length(&mut self, bound: &ast::Expr, subject: Subject) -> Checked<Length> {
        let id = self.value_of(bound)?;
        if !self.unit.types.is_integer(self.ty(id)) {
            return self.fail(subject.span, format!("size of {} has non-integer type", subject.array()));
        }
        let at_file_scope = self.scopes.at_file_scope();
        let variably_modified = || format!("variably modified {} at file scope", subject.quoted());
        match self.folded_integer(id) {
            Some(length) if length.is_negative() => {
                self.fail(subject.span, format!("size of {} is negative", subject.array()))
            }
            Some(_) if !at_file_scope && subject.place == Place::Ordinary && self.is_constant_only_by_folding(id) => {
                Ok(self.variable_length(Some(id), bound.span))
            }
            Some(length) => {
                if at_file_scope && self.unit.known(id).is_some_and(|known| known.constancy != Constancy::Strict) {
                    self.warn(subject.span, variably_modified());
                }
                Ok(Length::Fixed(length.to_u64().unwrap_or(u64::MAX)))
            }
            None if at_file_scope && subject.place != Place::TypeName => self.fail(subject.span, variably_modified()),
            None => Ok(self.variable_length(Some(id), bound.span)),
        }
    }

    /// `(int) (2.5 * 2)` and `strlen("abc")` have a known value, but are no integer constant expressions. In a block
    /// they make a variable-length array all the same.
    fn is_constant_only_by_folding(&self, bound: ExprId) -> bool {
        let mut pending = vec![bound];
        while let Some(id) = pending.pop() {
            match self.unit.exprs[id].kind {
                _ if self.unit.known(id).is_some_and(|known| known.constancy == Constancy::Strict) => {}
                ExprKind::Convert { operand, .. } | ExprKind::Unary { operand, .. }
                    if self.unit.types.is_integer(self.ty(id)) =>
                {
                    pending.push(operand);
                }
                ExprKind::Binary { lhs, rhs, .. } if self.unit.types.is_integer(self.ty(id)) => {
                    pending.extend([lhs, rhs])
                }
                ExprKind::Call { callee, .. } if self.callee_name(callee).starts_with("__builtin_") => {}
                ExprKind::Conditional { .. } | ExprKind::Logical { .. } => {}
                _ => return true,
            }
        }
        false
    }

    fn variable_length(&mut self, bound: Option<ExprId>, span: Span) -> Length {
        let id = VlaId(self.unit.vlas.len() as u32);
        self.unit.vlas.push(Vla { bound, span });
        self.pending_bounds.push(id);
        Length::Variable(id)
    }
}
