//! Names in expressions, declared or not.

use base::{Diagnostic, Name, Span};
use ctypes::{Edition, Signature, Type};

use crate::builtins;
use crate::check::scope::Namespace;
use crate::check::{Checked, Checker, Reported};
use crate::typed::{Decl, DeclId, DeclKind, Definition, ExprId, ExprKind, Init, Linkage, Storage};

impl Checker<'_> {
    pub(in crate::check) fn name(&mut self, name: &Name, span: Span) -> Checked<ExprId> {
        if let Some(binding) = self.scopes.find(Namespace::Ordinary, name) {
            return self.reference(binding.decl, binding.ty, span);
        }
        let decl = match &**name {
            "__func__" | "__FUNCTION__" | "__PRETTY_FUNCTION__" => self.function_name(name, span),
            _ if builtins::is_reserved(name) => self.reserved_builtin(name, span)?,
            _ => return Err(self.undeclared(name, span)),
        };
        self.reference(decl, self.unit.decls[decl].ty, span)
    }

    /// A name that is about to be called. If nothing declares it, the call does.
    pub(super) fn called_name(&mut self, name: &Name, span: Span) -> Checked<ExprId> {
        if self.scopes.find(Namespace::Ordinary, name).is_none() && !builtins::is_reserved(name) {
            self.declare_implicitly(name, span)?;
        }
        self.name(name, span)
    }

    fn reference(&mut self, id: DeclId, ty: Type, span: Span) -> Checked<ExprId> {
        let decl = &self.unit.decls[id];
        let kind = match decl.kind {
            _ if ty == Type::ERROR => return Err(self.spoiled()),
            DeclKind::Typedef => return self.fail(span, format!("expected expression before '{}'", decl.name)),
            DeclKind::Enumerator(value) => ExprKind::Enumerator { decl: id, value },
            _ => ExprKind::Decl(id),
        };
        // The `}` of an enum may change the type of its constants, and an initializer completes an array.
        let ty = if decl.linkage == Linkage::None { decl.ty } else { ty };
        if decl.broken || decl.implicit && self.since(Edition::C99) {
            self.spoiled();
        }
        self.warn_if_deprecated(id, span);
        self.mark_used(id);
        Ok(self.node(kind, ty, span))
    }

    pub(in crate::check) fn mark_used(&mut self, id: DeclId) {
        self.trace.used.push(id);
        if !std::mem::replace(&mut self.unit.decls[id].used, true) {
            self.used.push(id);
        }
    }

    fn undeclared(&mut self, name: &Name, span: Span) -> Reported {
        if self.lost_names.contains(name) {
            return self.spoiled();
        }
        let (first_use, place) = match &mut self.body {
            Some(body) => (body.undeclared.insert(name.clone()), "(first use in this function)"),
            None => (self.lost_names.insert(name.clone()), "here (not in a function)"),
        };
        if !first_use {
            return self.spoiled();
        }
        self.report(self.with_hint(Diagnostic::error(span, format!("'{name}' undeclared {place}")), name, false))
    }

    /// `f(x)` with no `f` in sight declares `int f();`, or the builtin of that name.
    fn declare_implicitly(&mut self, name: &Name, span: Span) -> Checked<()> {
        self.note_outward(name);
        if self.lost_names.contains(name) {
            return Err(self.spoiled());
        }
        let earlier = self.linked.get(name).copied().filter(|&id| self.unit.decls[id].kind == DeclKind::Function);
        if self.since(Edition::C99) && earlier.is_none_or(|id| !self.unit.decls[id].implicit) {
            let error = Diagnostic::error(span, format!("implicit declaration of function '{name}'"));
            self.report(self.with_hint(error, name, true));
        }
        let id = earlier.unwrap_or_else(|| {
            let builtin = builtins::find(name, self.unit.standard);
            let ty = match builtin {
                Some(builtin) => builtin.function_type(&mut self.unit),
                None => {
                    let unknown =
                        Signature { result: Type::INT, params: Vec::new(), variadic: false, prototyped: false };
                    self.unit.types.function(unknown)
                }
            };
            let result =
                self.unit.types.signature(ty).filter(|signature| !signature.variadic).map(|signature| signature.result);
            if builtin.is_some() && result != Some(Type::INT) && !self.since(Edition::C99) {
                self.warn(span, format!("incompatible implicit declaration of built-in function '{name}'"));
            }
            self.add_linked(Decl { implicit: true, builtin, ..external_function(name, ty, span) })
        });
        self.scopes.bind(Namespace::Ordinary, name.clone(), id, self.unit.decls[id].ty);
        Ok(())
    }

    /// A name such as `__builtin_expect`, which needs no declaration.
    fn reserved_builtin(&mut self, name: &Name, span: Span) -> Checked<DeclId> {
        if let Some(&id) = self.linked.get(name) {
            return Ok(id);
        }
        let Some(builtin) = builtins::find(name, self.unit.standard) else {
            return Err(self.unsupported(span, &format!("the builtin '{name}'")));
        };
        let ty = builtin.function_type(&mut self.unit);
        Ok(self.add_linked(Decl { builtin: Some(builtin), ..external_function(name, ty, span) }))
    }

    /// `static const char __func__[] = "main";`, declared on first use.
    fn function_name(&mut self, name: &Name, span: Span) -> DeclId {
        let made = self.body.as_ref().map_or(&[][..], |body| &body.name_variables);
        if let Some(&id) = made.iter().find(|&&id| self.unit.decls[id].name == *name) {
            return id;
        }
        let owner = self.body.as_ref().map(|body| body.function);
        if owner.is_none() && &**name == "__func__" {
            self.warn(span, "'__func__' is not defined outside of function scope");
        }
        let text = owner.map_or("", |function| &self.unit.decls[function].name);
        let string = self.string_node(text.bytes().map(u32::from).collect(), Type::CHAR, span);
        let ty = self.unit.types.add_quals(self.ty(string), ctypes::Quals::CONST);
        let id = self.unit.decls.alloc(Decl {
            storage: Storage::Static,
            init: Some(Init::String(string)),
            owner,
            ..Decl::new(DeclKind::FunctionName, name.clone(), ty, span)
        });
        if let Some(body) = &mut self.body {
            body.name_variables.push(id);
        }
        id
    }
}

fn external_function(name: &Name, ty: Type, span: Span) -> Decl {
    Decl {
        linkage: Linkage::External,
        definition: Definition::Declared,
        ..Decl::new(DeclKind::Function, name.clone(), ty, span)
    }
}
