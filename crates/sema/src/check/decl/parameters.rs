//! Parameter lists.

use base::Span;
use ctypes::{Edition, Signature, Type, TypeKind, VlaId};

use super::declarator::Place;
use super::redeclaration::Manner;
use crate::check::Checker;
use crate::check::scope::Scope;
use crate::typed::{Decl, DeclId, DeclKind, Storage};
use syntax::ast;

/// A checked parameter list. A definition takes it up again for its body.
#[derive(Default)]
pub(super) struct Parameters {
    /// `None` if a parameter has a fault. The result type is not filled in.
    pub signature: Option<Signature>,
    pub decls: Vec<DeclId>,
    pub scope: Scope,
    pub bounds: Vec<VlaId>,
}

/// The `a, b` of `f(a, b)`.
pub(super) fn listed_names(declarator: &ast::Declarator) -> &[ast::Ident] {
    match declarator.derived.last().map(|derived| &derived.kind) {
        Some(ast::DerivedKind::OldStyle(names)) => names,
        _ => &[],
    }
}

impl Checker<'_> {
    pub(super) fn prototype(&mut self, list: &[ast::Parameter], variadic: bool) -> Parameters {
        let mark = self.pending_bounds.len();
        self.scopes.enter_prototype();
        let mut decls: Vec<DeclId> = list
            .iter()
            .map(|parameter| {
                let specified = self.specifiers(&parameter.specifiers, false);
                self.parameter(&specified, &parameter.declarator, parameter.span)
            })
            .collect();
        let mut sound = decls.iter().all(|&id| !self.unit.decls[id].broken);
        for &id in &decls {
            sound &= self.allow_void_parameter(id, list.len() == 1 && !variadic);
        }
        decls.retain(|&id| !self.unit.types.is_void(self.unit.decls[id].ty));
        let scope = self.scopes.leave();
        self.warn_of_hidden_tags(&scope);
        let params = decls.iter().map(|&id| self.unit.decls[id].ty).collect();
        let signature = sound.then_some(Signature { result: Type::VOID, params, variadic, prototyped: true });
        Parameters { signature, decls, scope, bounds: self.pending_bounds.drain(mark..).collect() }
    }

    /// `()` or `(a, b)`. From C23 on, `()` is `(void)`.
    pub(super) fn name_list(&self, names: &[ast::Ident]) -> Parameters {
        let prototyped = names.is_empty() && self.since(Edition::C23);
        let signature = Signature { result: Type::VOID, params: Vec::new(), variadic: false, prototyped };
        Parameters { signature: Some(signature), ..Parameters::default() }
    }

    pub(super) fn parameter(
        &mut self,
        specified: &super::Specified,
        declarator: &ast::Declarator,
        whole: Span,
    ) -> DeclId {
        let faults = self.log.faults;
        let (name, span) = declarator.name.as_ref().map_or(("".into(), whole), |name| (name.name.clone(), name.span));
        let described = || if name.is_empty() { "unnamed parameter".to_owned() } else { format!("parameter '{name}'") };
        if specified.storage.is_some_and(|storage| storage != ast::Storage::Register)
            || specified.thread_local
            || specified.constexpr
        {
            self.error(span, format!("storage class specified for {}", described()));
        } else if specified.align.is_some() {
            self.error(span, format!("alignment specified for {}", described()));
        }
        let written = self.declarator(specified, declarator, Place::Parameter).ty;
        let ty = self.adjusted(written, declarator);
        let outermost = declarator.derived.last().map(|derived| &derived.kind);
        let promised = matches!(outermost, Some(ast::DerivedKind::Array { is_static: true, .. }));
        let mut decl = Decl {
            storage: if specified.storage == Some(ast::Storage::Register) {
                Storage::Register
            } else {
                Storage::Automatic
            },
            ..Decl::new(DeclKind::Parameter { written, passed_as: ty, promised }, name, ty, span)
        };
        self.decorate(&mut decl, specified, &declarator.attributes);
        decl.broken = self.log.faults != faults || ty == Type::ERROR;
        self.declare(decl, Manner::default())
    }

    /// A parameter that is written as an array or a function is a pointer. `a[const]` is a `const` pointer.
    fn adjusted(&mut self, written: Type, declarator: &ast::Declarator) -> Type {
        let pointer = match self.unit.types.kind(written) {
            TypeKind::Array(element, _) => self.unit.types.pointer_to(element),
            TypeKind::Function(_) => self.unit.types.pointer_to(written),
            _ => return written,
        };
        match declarator.derived.last().map(|derived| &derived.kind) {
            Some(ast::DerivedKind::Array { qualifiers, .. }) => self.qualify(pointer, qualifiers).unwrap_or(pointer),
            _ => pointer,
        }
    }

    fn allow_void_parameter(&mut self, id: DeclId, is_only: bool) -> bool {
        let Decl { name, ty, span, storage, .. } = &self.unit.decls[id];
        let fault = if !self.unit.types.is_void(*ty) {
            return true;
        } else if !is_only || !name.is_empty() {
            "'void' must be the only parameter and unnamed"
        } else if !self.unit.types.quals(*ty).is_empty() || *storage != Storage::Automatic {
            "'void' as only parameter may not be qualified"
        } else {
            return true;
        };
        self.error(*span, fault);
        false
    }

    fn warn_of_hidden_tags(&mut self, scope: &Scope) {
        for &id in &scope.decls {
            if let Decl { kind: DeclKind::Tag, ty, span, .. } = self.unit.decls[id] {
                let fate = "will not be visible outside of this definition or declaration";
                self.warn(span, format!("{} declared inside parameter list {fate}", self.quote(ty)));
            }
        }
    }
}
