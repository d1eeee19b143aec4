//! Attributes and alignment.

use base::{Diagnostic, Span};
use ctypes::{Quals, Type};

use super::{Specified, attribute_table};
use crate::check::expr::Destination;
use crate::check::scope::Namespace;
use crate::check::{Checked, Checker};
use crate::typed::{Attribute, AttributeArg, Attributes, Decl, DeclId, DeclKind, ExprKind, Storage};
use syntax::ast;

const MAX_ATTRIBUTES: usize = 256;
/// Each wraps the rest of its block in a `try`, so they nest without any bracket.
const MAX_CLEANUPS: usize = 128;
const MAX_ALIGNMENT: u64 = 1 << 28;

impl Checker<'_> {
    /// Gives a new declaration the alignment and the attributes of its specifiers and its declarator.
    pub(super) fn decorate(&mut self, decl: &mut Decl, specified: &Specified, own: &[ast::Attribute]) {
        let what = match decl.kind {
            DeclKind::Typedef => Some("typedef"),
            DeclKind::Function => Some("function"),
            DeclKind::Variable if decl.storage == Storage::Register => Some("'register' object"),
            _ => None,
        };
        if let Some(what) = what.filter(|_| specified.align.is_some()) {
            self.error(decl.span, format!("alignment specified for {what} '{}'", decl.name));
        } else if self.forbid_lower_alignment(specified.align, decl.ty, &decl.name, decl.span).is_ok() {
            decl.attributes.align = specified.align;
        }
        decl.attributes.noreturn = specified.noreturn;
        self.apply_attributes(decl, own);
        self.apply_attributes(decl, specified.attributes);
        decl.ty = self.with_call_promises(decl.ty, own.iter().chain(specified.attributes));
        if decl.kind == DeclKind::Function {
            let written = &mut decl.attributes.written;
            written.splice(
                0..0,
                self.pragmas.optimize_attribute().into_iter().chain(attribute_table::implied_by(written)),
            );
        }
    }

    pub(super) fn apply_attributes(&mut self, decl: &mut Decl, attributes: &[ast::Attribute]) {
        if self.refuse_attributes(attributes).is_err() {
            decl.ty = Type::ERROR;
            return;
        }
        for attribute in attributes {
            let ast::Ident { name, span } = &attribute.name;
            if let Some(warning) = reason_to_ignore(name, decl) {
                self.warn(*span, warning);
                continue;
            }
            match &**name {
                "aligned" => decl.attributes.align = decl.attributes.align.max(self.aligned(attribute)),
                "cleanup" => self.add_cleanup(decl, attribute),
                "vector_size" => continue,
                "noreturn" | "_Noreturn" => decl.attributes.noreturn = true,
                _ => {}
            }
            let args = attribute.arguments.iter().filter_map(|arg| self.attribute_argument(arg)).collect();
            let attribute = Attribute { name: name.clone(), args };
            if &**name == "optimize" && self.unit.level.optimises() {
                self.unsupported(*span, &format!("the 'optimize' attribute at -O{}", self.unit.level.name()));
            } else if attribute_table::has_refused_arguments(&attribute) {
                self.unsupported(*span, &format!("the '{name}' attribute with these arguments"));
            } else if decl.attributes.written.len() == MAX_ATTRIBUTES {
                self.report(Diagnostic::over_limit(*span, MAX_ATTRIBUTES, "attributes on one name"));
            } else if !decl.attributes.written.contains(&attribute) {
                decl.attributes.written.push(attribute);
            }
        }
    }

    /// Gives an entity the attributes of one more declaration of it.
    pub(super) fn merge_attributes(&mut self, id: DeclId, mut new: Attributes, at: Span) {
        let old = &mut self.unit.decls[id].attributes;
        old.noreturn |= new.noreturn;
        old.align = old.align.max(new.align);
        new.written.retain(|attribute| attribute_table::conflicting(&attribute.name, &old.written).is_none());
        let merged = attribute_table::merged(&old.written, &new.written);
        if merged.len() <= MAX_ATTRIBUTES {
            old.written = merged;
        } else {
            self.report(Diagnostic::over_limit(at, MAX_ATTRIBUTES, "attributes on one name"));
        }
    }

    fn add_cleanup(&mut self, decl: &mut Decl, attribute: &ast::Attribute) {
        if decl.attributes.cleanup.is_none() && self.scopes.add_cleanup() == MAX_CLEANUPS + 1 {
            self.report(Diagnostic::over_limit(decl.span, MAX_CLEANUPS, "variables with a 'cleanup' in scope"));
        }
        decl.attributes.cleanup = self.cleanup_function(attribute, decl.ty).ok();
    }

    /// On a pointer to a function, `noreturn` and `const` hold for every call through it. As in GCC, they become
    /// the qualifiers `volatile` and `const` of the function type.
    pub(super) fn with_call_promises<'s>(
        &mut self,
        ty: Type,
        attributes: impl Iterator<Item = &'s ast::Attribute>,
    ) -> Type {
        let types = &mut self.unit.types;
        let Some(function) = types.pointee(ty).filter(|&pointee| types.is_function(pointee)) else { return ty };
        let promises = attributes.fold(Quals::NONE, |promises, attribute| match &*attribute.name.name {
            "noreturn" => promises | Quals::VOLATILE,
            "const" => promises | Quals::CONST,
            _ => promises,
        });
        if promises.is_empty() {
            return ty;
        }
        let function = types.add_quals(function, promises);
        let pointer = types.pointer_to(function);
        types.with_quals(pointer, types.quals(ty))
    }

    pub(super) fn refuse_attributes(&mut self, attributes: &[ast::Attribute]) -> Checked<()> {
        match attributes.iter().find(|attribute| attribute_table::is_refused(&attribute.name.name)) {
            Some(ast::Attribute { name, .. }) => {
                Err(self.unsupported(name.span, &format!("the '{}' attribute", name.name)))
            }
            None => Ok(()),
        }
    }

    /// Only a typedef can carry an alignment, so a type name cannot have one of its own.
    pub(super) fn refuse_in_type_name(&mut self, attributes: &[ast::Attribute]) -> Checked<()> {
        match attributes.iter().find(|attribute| &*attribute.name.name == "aligned") {
            Some(aligned) => Err(self.unsupported(aligned.name.span, "the 'aligned' attribute in a type name")),
            None => self.refuse_attributes(attributes),
        }
    }

    /// Whether a record or a field is `packed`, and how it is `aligned`.
    pub(super) fn layout_attributes(&mut self, attributes: &[ast::Attribute]) -> (bool, Option<u64>) {
        let named = |name: &'static str| attributes.iter().filter(move |attribute| &*attribute.name.name == name);
        if self.refuse_attributes(attributes).is_err() {
            return (false, None);
        }
        (named("packed").next().is_some(), named("aligned").filter_map(|attribute| self.aligned(attribute)).max())
    }

    fn aligned(&mut self, attribute: &ast::Attribute) -> Option<u64> {
        match attribute.arguments.first() {
            Some(alignment) => self.requested_alignment(alignment).ok()?,
            None => Some(self.unit.types.abi().biggest_align),
        }
    }

    /// Zero asks for nothing.
    pub(super) fn requested_alignment(&mut self, expr: &ast::Expr) -> Checked<Option<u64>> {
        let fault = match self.integer_constant(expr)? {
            None => "requested alignment is not an integer constant".to_owned(),
            Some(value) if value.is_zero() => return Ok(None),
            Some(value) if value.is_negative() || value.exact_log2().is_none() => {
                format!("requested alignment '{value}' is not a positive power of 2")
            }
            Some(value) if value.bits() > MAX_ALIGNMENT.into() => {
                format!("requested alignment '{value}' exceeds maximum {MAX_ALIGNMENT}")
            }
            Some(value) => return Ok(value.to_u64()),
        };
        self.fail(expr.span, fault)
    }

    pub(super) fn forbid_lower_alignment(
        &mut self,
        alignas: Option<u64>,
        ty: Type,
        name: &str,
        at: Span,
    ) -> Checked<()> {
        if alignas.is_some_and(|align| align < self.unit.types.align_of(ty)) {
            return self.fail(at, format!("'_Alignas' specifiers cannot reduce alignment of '{name}'"));
        }
        Ok(())
    }

    fn attribute_argument(&mut self, arg: &ast::Expr) -> Option<AttributeArg> {
        let is_constant = |name: &str| {
            let binding = self.scopes.find(Namespace::Ordinary, name);
            binding.is_some_and(|binding| matches!(self.unit.decls[binding.decl].kind, DeclKind::Enumerator(_)))
        };
        match &arg.kind {
            ast::ExprKind::Name(name) if !is_constant(name) => Some(AttributeArg::Name(name.clone())),
            ast::ExprKind::String(pieces) => self.string_text(pieces).ok().map(AttributeArg::String),
            _ => self.integer_constant(arg).ok()?.map(|value| AttributeArg::Int(value.value())),
        }
    }

    /// The function of `cleanup(f)`, which has to take the address of a variable of type `ty`.
    fn cleanup_function(&mut self, attribute: &ast::Attribute, ty: Type) -> Checked<DeclId> {
        let [ast::Expr { kind: ast::ExprKind::Name(name), span, .. }] = &attribute.arguments[..] else {
            return self.fail(attribute.name.span, "cleanup argument not an identifier");
        };
        let binding = self.scopes.find(Namespace::Ordinary, name);
        let Some((function, signature)) =
            binding.and_then(|found| Some((found.decl, self.unit.types.signature(found.ty)?.clone())))
        else {
            return self.fail(*span, "cleanup argument not a function");
        };
        let callee = self.name(name, *span)?;
        match signature.params[..] {
            _ if ty == Type::ERROR => return Err(self.spoiled()),
            [] if !signature.prototyped => {}
            [param] => {
                let pointer = self.unit.types.pointer_to(ty);
                let address = self.node(ExprKind::Error, pointer, *span);
                self.convert_for(Destination::Argument { position: 1, callee }, address, param, *span)?;
            }
            _ => return Err(self.wrong_argument_count(callee, &signature, 1, *span)),
        }
        Ok(function)
    }

    pub(in crate::check) fn warn_if_deprecated(&mut self, id: DeclId, at: Span) {
        let decl = &self.unit.decls[id];
        let unavailable = decl.attributes.get("unavailable");
        let Some(attribute) = unavailable.or(decl.attributes.get("deprecated")) else { return };
        let message = match attribute.args.first() {
            Some(AttributeArg::String(reason)) => format!("'{}' is {}: {reason}", decl.name, attribute.name),
            _ => format!("'{}' is {}", decl.name, attribute.name),
        };
        let diagnostic =
            if unavailable.is_some() { Diagnostic::error(at, message) } else { Diagnostic::warning(at, message) };
        self.report(diagnostic.with_note(Some(decl.span), "declared here"));
    }
}

/// GCC's warning, if it drops the attribute `name` from `decl`.
fn reason_to_ignore(name: &str, decl: &Decl) -> Option<String> {
    let is_automatic = decl.kind == DeclKind::Variable && !decl.is_static();
    if !pp::is_attribute(name) {
        return Some(format!("'{name}' attribute directive ignored"));
    }
    if attribute_table::is_ignored(name, decl) || name == "cleanup" && !is_automatic {
        return Some(format!("'{name}' attribute ignored"));
    }
    let other = attribute_table::conflicting(name, &decl.attributes.written)?;
    Some(format!("ignoring attribute '{name}' because it conflicts with attribute '{other}'"))
}
