//! Enum definitions.

use base::Span;
use ctypes::{Edition, EnumId, Int, IntKind, Target, Type, TypeKind};

use super::redeclaration::Manner;
use super::tags::TagKind;
use crate::check::scope::Namespace;
use crate::check::{Checked, Checker};
use crate::typed::{Decl, DeclId, DeclKind};
use syntax::ast;

impl Checker<'_> {
    pub(super) fn enum_specifier(&mut self, syntax: &ast::EnumSpecifier, span: Span, alone: bool) -> Checked<Type> {
        let fixed = syntax.underlying.as_ref().map(|specifiers| self.fixed_underlying_type(specifiers)).transpose()?;
        self.refuse_attributes(&syntax.attributes)?;
        self.vectorized(Type::VOID, &syntax.attributes)?;
        let has_body = !syntax.enumerators.is_empty();
        let ty = self.tagged_type(TagKind::Enum, syntax.tag.as_ref(), span, has_body || alone && fixed.is_some())?;
        let TypeKind::Enum(id) = self.unit.types.kind(ty) else { return Ok(ty) };
        let at = syntax.tag.as_ref().map_or(span, |tag| tag.span);
        let earlier = self.unit.types.enums[id].clone();
        if has_body && self.enumerator_counts.contains_key(&id) {
            if self.since(Edition::C23) && self.repeats_enum(id, syntax) {
                return Ok(ty);
            }
            let verb = if self.since(Edition::C23) { "conflicting redefinition of enum" } else { "redeclaration of" };
            return self.redefined_tag(format!("{verb} {}", self.quote(ty)), at, earlier.span);
        }
        if fixed.is_some() && earlier.underlying.is_some() && fixed != earlier.underlying {
            return self.fail(at, "'enum' underlying type incompatible with previous declaration");
        } else if fixed.is_none() && has_body && earlier.fixed {
            return self.fail(at, "'enum' declared with but defined without fixed underlying type");
        } else if fixed.is_some() {
            let enumeration = &mut self.unit.types.enums[id];
            enumeration.underlying = fixed;
            enumeration.fixed = true;
        }
        if has_body {
            self.unit.types.enums[id].span = span;
            self.enumerator_counts.insert(id, syntax.enumerators.len());
            self.define_enum(id, ty, syntax);
        }
        Ok(ty)
    }

    fn fixed_underlying_type(&mut self, specifiers: &ast::Specifiers) -> Checked<IntKind> {
        let ty = self.specifiers(specifiers, false).ty;
        match self.unit.types.kind(ty) {
            TypeKind::Int(kind) => Ok(kind),
            TypeKind::Error => Err(self.spoiled()),
            _ => self.fail(specifiers.span, "invalid 'enum' underlying type"),
        }
    }

    /// C23 lets a definition be repeated with the same constants.
    fn repeats_enum(&mut self, id: EnumId, syntax: &ast::EnumSpecifier) -> bool {
        let mut next = 0;
        self.enumerator_counts[&id] == syntax.enumerators.len()
            && syntax.enumerators.iter().all(|enumerator| {
                let written = enumerator.value.as_ref().and_then(|value| self.integer_constant(value).ok()?);
                let value = written.map_or(next, Int::value);
                next = value.wrapping_add(1);
                let earlier = self.scopes.find_here(Namespace::Ordinary, &enumerator.name.name);
                let kind = earlier.map(|binding| self.unit.decls[binding.decl].kind);
                matches!(kind, Some(DeclKind::Enumerator(old)) if old.value() == value)
            })
    }

    fn define_enum(&mut self, id: EnumId, ty: Type, syntax: &ast::EnumSpecifier) {
        let fixed = self.unit.types.enums[id].fixed.then_some(ty);
        let mut constants: Vec<(DeclId, Int)> = Vec::new();
        let mut previous = None;
        for enumerator in &syntax.enumerators {
            let checked = self.enumerator_value(enumerator, previous, fixed);
            let (value, ty) = checked.unwrap_or((self.int_value(0, Type::INT), Type::INT));
            let mut decl =
                Decl::new(DeclKind::Enumerator(value), enumerator.name.name.clone(), ty, enumerator.name.span);
            self.apply_attributes(&mut decl, &enumerator.attributes);
            // The constants that count on from a faulty one are wrong too.
            decl.broken = checked.is_err()
                || enumerator.value.is_none()
                    && constants.last().is_some_and(|&(last, _)| self.unit.decls[last].broken);
            constants.push((self.declare(decl, Manner::default()), value));
            previous = Some((value, ty));
        }
        if fixed.is_some() {
            return;
        }
        let holds_all = |ty: Type| constants.iter().all(|&(_, value)| self.holds(ty, value));
        let all_fit_int = holds_all(Type::INT);
        let signed = constants.iter().any(|(_, value)| value.is_negative());
        let narrowest = if syntax.attributes.iter().any(|attribute| &*attribute.name.name == "packed") { 0 } else { 2 };
        let by_size = [IntKind::Char, IntKind::Short, IntKind::Int, IntKind::Long, IntKind::LongLong];
        let fitting =
            by_size[narrowest..].iter().map(|kind| kind.with_sign(signed)).find(|&kind| holds_all(Type::int(kind)));
        let always_int = self.unit.types.target() == Target::X86_64Windows;
        self.unit.types.enums[id].underlying =
            Some(if always_int { IntKind::Int } else { fitting.unwrap_or(IntKind::LongLong) });
        // The constants are `int` if they all fit. Otherwise they all have the enum's type.
        if !all_fit_int {
            for (constant, value) in constants {
                let kind = DeclKind::Enumerator(self.int_value(value.value(), ty));
                let decl = &mut self.unit.decls[constant];
                decl.kind = kind;
                decl.ty = ty;
            }
        }
    }

    fn holds(&self, ty: Type, value: Int) -> bool {
        self.unit.types.int_format(ty).is_some_and(|format| value.fits(format))
    }

    /// The value of a constant, and the type that it has until the `}`.
    fn enumerator_value(
        &mut self,
        syntax: &ast::Enumerator,
        previous: Option<(Int, Type)>,
        fixed: Option<Type>,
    ) -> Checked<(Int, Type)> {
        let ast::Ident { name, span } = &syntax.name;
        let (value, ty) = match (&syntax.value, previous) {
            (Some(expr), _) => {
                let id = self.value_of(expr)?;
                let Some(value) = self.folded_integer(id) else {
                    return self.fail(*span, format!("enumerator value for '{name}' is not an integer constant"));
                };
                (value, self.ty(id))
            }
            // One past the largest value of a type has a wider type.
            (None, Some((value, ty))) if value == value.format().max() => {
                let wider = if self.unit.types.is_signed(ty) { Type::LONG_LONG } else { Type::ULONG_LONG };
                if fixed.is_some() || value.format().bits >= 64 {
                    return self.fail(*span, "overflow in enumeration values");
                }
                (self.int_value(value.value() + 1, wider), wider)
            }
            (None, Some((value, ty))) => (value.offset(1), ty),
            (None, None) => (self.int_value(0, Type::INT), Type::INT),
        };
        let ty = match fixed {
            Some(fixed) if self.holds(fixed, value) => fixed,
            Some(_) => return self.fail(*span, "enumerator value outside the range of underlying type"),
            None if self.holds(Type::INT, value) => Type::INT,
            None => ty,
        };
        Ok((self.int_value(value.value(), ty), ty))
    }
}
