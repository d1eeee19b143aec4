//! Declarations of variables, functions and typedefs.

mod alias;
pub(super) mod attribute_table;
mod attributes;
mod declarator;
mod enums;
mod function;
mod initializer;
mod parameters;
mod predeclared;
mod records;
mod redeclaration;
mod specifiers;
mod tags;
mod variable;
mod vector;

use ctypes::{Edition, Length, Type, TypeKind, Typedef};

use super::scope::Namespace;
use super::{Checked, Checker};
use crate::typed::{Decl, DeclId, DeclKind, Declared, Definition, ExprId, Linkage, Storage};
use declarator::Place;
use redeclaration::Manner;
use specifiers::Specified;
use syntax::ast;

impl Checker<'_> {
    pub(super) fn declaration(&mut self, declaration: &ast::Declaration) -> Vec<Declared> {
        let mark = self.pending_bounds.len();
        let specified = self.specifiers(&declaration.specifiers, declaration.declarators.is_empty());
        if declaration.declarators.is_empty() {
            self.empty_declaration(&declaration.specifiers, &specified);
        } else if specified.inferred && declaration.declarators.len() > 1 {
            self.error(declaration.span, "'auto' may only be used with a single declarator");
        }
        let mut declared = Vec::new();
        for declarator in &declaration.declarators {
            if let Some(decl) = self.init_declarator(&specified, declarator) {
                let end = declarator.initializer.as_ref().map_or(declarator.declarator.span, initializer::span_of);
                let bounds = self.pending_bounds.drain(mark..).collect();
                declared.push(Declared { decl, bounds, span: declarator.declarator.span.to(end) });
            }
        }
        self.pending_bounds.truncate(mark);
        declared
    }

    /// `int;` is harmless, and `struct s;` declares a tag.
    fn empty_declaration(&mut self, specifiers: &ast::Specifiers, specified: &Specified) {
        let span = specifiers.span;
        let automatic = match specified.storage {
            Some(ast::Storage::Auto) => Some("auto"),
            Some(ast::Storage::Register) => Some("register"),
            _ => None,
        };
        match specifiers.types.first() {
            _ if specifiers.inline.is_some() => drop(self.error(span, "'inline' in empty declaration")),
            _ if specified.constexpr => drop(self.error(span, "'constexpr' in empty declaration")),
            _ if let Some(word) = automatic.filter(|_| self.scopes.at_file_scope()) => {
                self.error(span, format!("'{word}' in file-scope empty declaration"));
            }
            Some((ast::TypeSpecifier::Record(record), _)) if record.tag.is_none() => {
                self.warn(span, "unnamed struct/union that defines no instances");
            }
            Some((ast::TypeSpecifier::Record(_) | ast::TypeSpecifier::Enum(_), _)) if specified.storage.is_some() => {
                self.warn(span, "useless storage class specifier in empty declaration");
            }
            Some((ast::TypeSpecifier::Record(_) | ast::TypeSpecifier::Enum(_), _)) => {}
            Some(_) => self.warn(span, "useless type name in empty declaration"),
            None if specifiers.attributes.is_empty() => self.warn(span, "empty declaration"),
            None => {}
        }
    }

    fn init_declarator(&mut self, specified: &Specified, syntax: &ast::InitDeclarator) -> Option<DeclId> {
        let name = syntax.declarator.name.as_ref()?;
        let faults = self.log.faults;
        let inferred = specified.inferred.then(|| self.inferring_value(syntax, name));
        let mut parameters = None;
        let ty = match inferred {
            Some(Ok(value)) => self.unit.types.add_quals(self.ty(value), self.unit.types.quals(specified.ty)),
            Some(Err(_)) => Type::ERROR,
            None => {
                let derivation = self.declarator(specified, &syntax.declarator, Place::Ordinary);
                parameters = derivation.parameters;
                derivation.ty
            }
        };
        if specified.storage == Some(ast::Storage::Register)
            && self.scopes.at_file_scope()
            && !syntax.asm_label.is_empty()
        {
            self.unsupported(name.span, "global register variables");
            self.lost_names.insert(name.name.clone());
            return None;
        }
        let mut decl = if specified.storage == Some(ast::Storage::Typedef) {
            Decl::new(DeclKind::Typedef, name.name.clone(), ty, name.span)
        } else if self.unit.types.is_function(ty) {
            self.function_declaration(specified, &syntax.declarator, name, ty)
        } else {
            self.variable(specified, name, ty, syntax.initializer.is_some())
        };
        self.decorate(&mut decl, specified, &syntax.declarator.attributes);
        decl.attributes.first_parameters = parameters.map(|list| list.decls).unwrap_or_default();
        if !syntax.asm_label.is_empty() && decl.storage == Storage::Automatic {
            self.warn(name.span, format!("ignoring 'asm' specifier for non-static local variable '{}'", name.name));
        } else if !syntax.asm_label.is_empty() {
            decl.asm_label = self.string_text(&syntax.asm_label).ok().map(Into::into);
        }
        if decl.kind == DeclKind::Typedef && decl.ty != Type::ERROR {
            decl.ty = self.name_type(&decl);
        }
        let accepts_initializer = syntax.initializer.is_some() && self.allow_initializer(&decl, specified).is_ok();
        decl.broken = self.log.faults != faults || ty == Type::ERROR;
        let id = self.declare(decl, Manner::of(specified, syntax.initializer.is_some()));
        match (&syntax.initializer, inferred) {
            (_, Some(Ok(value))) => self.initialize_with_value(id, value),
            (Some(initializer), None) if accepts_initializer => self.initialize(id, initializer),
            (None, _) if self.unit.decls[id].kind == DeclKind::Variable => self.require_size(id, specified),
            _ => {}
        }
        Some(id)
    }

    /// The value that gives `auto x = value;` its type.
    fn inferring_value(&mut self, syntax: &ast::InitDeclarator, name: &ast::Ident) -> Checked<ExprId> {
        match &syntax.initializer {
            _ if !syntax.declarator.derived.is_empty() => {
                self.fail(name.span, "'auto' requires a plain identifier, possibly with attributes, as declarator")
            }
            Some(ast::Initializer::Expr(expr)) => self.expr(expr).and_then(|id| self.operand(id)),
            Some(ast::Initializer::List(list)) => self.fail(list.span, "expected expression before '{' token"),
            None => self.fail(name.span, "'auto' requires an initialized data declaration"),
        }
    }

    /// Registers a typedef, and gives the type that its name stands for.
    fn name_type(&mut self, typedef: &Decl) -> Type {
        if let Some(id) = self.unit.types.record_id(typedef.ty) {
            let record = &mut self.unit.types.records[id];
            if record.tag.is_none() {
                record.typedef_name.get_or_insert_with(|| typedef.name.clone());
            }
        }
        self.unit.types.add_typedef(Typedef {
            name: typedef.name.clone(),
            ty: typedef.ty,
            align: typedef.attributes.align,
        })
    }

    fn function_declaration(
        &mut self,
        specified: &Specified,
        declarator: &ast::Declarator,
        name: &ast::Ident,
        ty: Type,
    ) -> Decl {
        if !parameters::listed_names(declarator).is_empty() {
            self.report(self.outdated(name.span, "parameter names (without types) in function declaration"));
        }
        Decl { definition: Definition::Declared, ..self.function_entity(specified, name, ty) }
    }

    fn function_entity(&mut self, specified: &Specified, name: &ast::Ident, ty: Type) -> Decl {
        let is_static = specified.storage == Some(ast::Storage::Static);
        let is_automatic = matches!(specified.storage, Some(ast::Storage::Auto | ast::Storage::Register));
        if is_automatic || specified.thread_local || specified.constexpr || is_static && !self.scopes.at_file_scope() {
            self.error(name.span, format!("invalid storage class for function '{}'", name.name));
        }
        Decl {
            linkage: if is_static { Linkage::Internal } else { self.inherited_linkage(&name.name) },
            inline: specified.inline,
            ..Decl::new(DeclKind::Function, name.name.clone(), ty, name.span)
        }
    }

    /// `extern` goes along with a declaration in sight, even a `static` one.
    fn inherited_linkage(&self, name: &str) -> Linkage {
        let visible = self.scopes.find(Namespace::Ordinary, name).map(|binding| self.unit.decls[binding.decl].linkage);
        visible.filter(|&linkage| linkage != Linkage::None).unwrap_or(Linkage::External)
    }

    /// At the end of the unit, tentative definitions take effect, and inline functions learn if they are emitted.
    pub(super) fn finish_globals(&mut self) {
        self.resolve_aliases();
        for id in self.unit.globals.clone() {
            let decl = &self.unit.decls[id];
            let name = decl.name.clone();
            let span = decl.span;
            match (decl.definition, self.unit.types.kind(decl.ty)) {
                _ if decl.broken => {}
                (Definition::Tentative, TypeKind::Array(element, Length::Unknown)) => {
                    self.warn(span, format!("array '{name}' assumed to have one element"));
                    self.unit.decls[id].ty = self.unit.types.array_of(element, Length::Fixed(1));
                }
                (Definition::Tentative, _) if !self.unit.types.is_complete(decl.ty) => {
                    self.incomplete_object(id, span, format!("storage size of '{name}' isn't known"));
                }
                (Definition::InlineOnly, _) if self.emitted_inlines.contains(&id) && !self.has_gnu_inline(decl) => {
                    self.unit.decls[id].definition = Definition::Defined;
                }
                (Definition::Declared, _) if self.lost_names.contains(&name) || decl.attributes.has("alias") => {}
                (Definition::Declared, TypeKind::Function(_)) if decl.linkage == Linkage::Internal && decl.used => {
                    self.warn(span, format!("'{name}' used but never defined"));
                }
                (Definition::Declared, TypeKind::Function(_))
                    if decl.inline && decl.linkage == Linkage::External && !self.has_gnu_inline(decl) =>
                {
                    self.warn(span, format!("inline function '{name}' declared but never defined"));
                }
                _ => {}
            }
        }
    }

    pub(super) fn static_assertion(&mut self, assertion: &ast::StaticAssert) {
        let (Ok(condition), Ok(text)) = (self.value_of(&assertion.condition), self.string_text(&assertion.message))
        else {
            return;
        };
        let at = assertion.condition.span;
        match self.folded_integer(condition) {
            None if self.unit.types.is_integer(self.ty(condition)) => {
                self.error(at, "expression in static assertion is not constant")
            }
            None => self.error(at, "expression in static assertion is not an integer"),
            Some(value) if !value.is_zero() => return,
            Some(_) if assertion.message.is_empty() => self.error(assertion.span, "static assertion failed"),
            Some(_) => self.error(assertion.span, format!("static assertion failed: {text:?}")),
        };
    }

    /// The function that a new entity with no linkage belongs to.
    pub(super) fn owner(&self) -> Option<DeclId> {
        self.body.as_ref().map(|body| body.function)
    }

    /// Whether `inline` has its meaning from before C99, in which `extern inline` is the one that emits nothing.
    fn has_gnu_inline(&self, decl: &Decl) -> bool {
        !self.since(Edition::C99) || decl.attributes.has("gnu_inline")
    }
}
