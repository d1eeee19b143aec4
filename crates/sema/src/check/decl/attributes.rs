//! Attributes and alignment.

use base::{Diagnostic, Span};
use ctypes::Type;

use super::Specified;
use crate::check::expr::Destination;
use crate::check::scope::Namespace;
use crate::check::{Checked, Checker};
use crate::syntax::ast;
use crate::typed::{Attribute, AttributeArg, Decl, DeclId, DeclKind, ExprKind, Storage};

/// Ignoring one of these would give a wrong type or a wrong layout.
const TYPE_CHANGING: [&str; 7] =
    ["vector_size", "mode", "transparent_union", "scalar_storage_order", "ms_struct", "gcc_struct", "hardbool"];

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
        self.apply_attributes(decl, specified.attributes);
        self.apply_attributes(decl, own);
    }

    pub(super) fn apply_attributes(&mut self, decl: &mut Decl, attributes: &[ast::Attribute]) {
        if self.refuse_type_changing(attributes).is_err() {
            decl.ty = Type::ERROR;
        }
        for attribute in attributes {
            let ast::Ident { name, span } = &attribute.name;
            match &**name {
                "aligned" => decl.attributes.align = decl.attributes.align.max(self.aligned(attribute)),
                "cleanup" if decl.kind == DeclKind::Variable && !decl.is_static() => {
                    if decl.attributes.cleanup.is_none() && self.scopes.add_cleanup() == MAX_CLEANUPS + 1 {
                        self.report(Diagnostic::over_limit(
                            decl.span,
                            MAX_CLEANUPS,
                            "variables with a 'cleanup' in scope",
                        ));
                    }
                    decl.attributes.cleanup = self.cleanup_function(attribute, decl.ty).ok();
                }
                "cleanup" | "packed" => {
                    self.warn(*span, format!("'{name}' attribute ignored"));
                    continue;
                }
                "noreturn" | "_Noreturn" => decl.attributes.noreturn = true,
                name if TYPE_CHANGING.contains(&name) => continue,
                name if pp::is_attribute(name) => {}
                _ => {
                    self.warn(*span, format!("'{name}' attribute directive ignored"));
                    continue;
                }
            }
            let args = attribute.arguments.iter().filter_map(|arg| self.attribute_argument(arg)).collect();
            self.add_attribute(&mut decl.attributes.written, Attribute { name: name.clone(), args }, *span);
        }
    }

    pub(super) fn add_attribute(&mut self, written: &mut Vec<Attribute>, attribute: Attribute, at: Span) {
        if written.len() == MAX_ATTRIBUTES {
            self.report(Diagnostic::over_limit(at, MAX_ATTRIBUTES, "attributes on one name"));
        } else if !written.contains(&attribute) {
            written.push(attribute);
        }
    }

    pub(super) fn refuse_type_changing(&mut self, attributes: &[ast::Attribute]) -> Checked<()> {
        match attributes.iter().find(|attribute| TYPE_CHANGING.contains(&&*attribute.name.name)) {
            Some(ast::Attribute { name, .. }) => {
                Err(self.unsupported(name.span, &format!("the '{}' attribute", name.name)))
            }
            None => Ok(()),
        }
    }

    /// Whether a record or a field is `packed`, and how it is `aligned`.
    pub(super) fn layout_attributes(&mut self, attributes: &[ast::Attribute]) -> (bool, Option<u64>) {
        let named = |name: &'static str| attributes.iter().filter(move |attribute| &*attribute.name.name == name);
        if self.refuse_type_changing(attributes).is_err() {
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
        let Some(attribute) = decl.attributes.get("deprecated") else { return };
        let message = match attribute.args.first() {
            Some(AttributeArg::String(reason)) => format!("'{}' is deprecated: {reason}", decl.name),
            _ => format!("'{}' is deprecated", decl.name),
        };
        self.report(Diagnostic::warning(at, message).with_note(Some(decl.span), "declared here"));
    }
}
