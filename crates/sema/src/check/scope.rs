//! Which declaration a name or a tag refers to.

use base::{Map, Name};
use ctypes::Type;

use crate::typed::DeclId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Namespace {
    Ordinary,
    Tag,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Binding {
    pub decl: DeclId,
    /// An inner `extern int a[3];` knows more than an outer `extern int a[];`, so each binding has its own type.
    pub ty: Type,
    depth: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Scope {
    names: Vec<(Namespace, Name, DeclId, Type)>,
    pub decls: Vec<DeclId>,
    pub is_prototype: bool,
    /// The variables with a `cleanup` attribute, here and in the scopes around.
    cleanups: usize,
}

pub(super) struct Scopes {
    /// For each namespace, the bindings of each name, innermost last.
    bindings: [Map<Name, Vec<Binding>>; 2],
    /// The file scope comes first.
    open: Vec<Scope>,
}

impl Default for Scopes {
    fn default() -> Scopes {
        Scopes { bindings: Default::default(), open: vec![Scope::default()] }
    }
}

impl Scopes {
    pub fn enter_block(&mut self) {
        let cleanups = self.innermost().cleanups;
        self.open.push(Scope { cleanups, ..Scope::default() });
    }

    pub fn enter_prototype(&mut self) {
        self.open.push(Scope { is_prototype: true, ..Scope::default() });
    }

    /// Opens the scope of a function's body, which goes on from that of its parameters.
    pub fn resume(&mut self, parameters: Scope) {
        self.enter_block();
        for (namespace, name, decl, ty) in parameters.names {
            self.bind_unlisted(namespace, name, decl, ty);
        }
    }

    pub fn leave(&mut self) -> Scope {
        let scope = self.open.pop().expect("each scope is left once");
        for (namespace, name, ..) in &scope.names {
            self.bindings[*namespace as usize].get_mut(name).and_then(Vec::pop);
        }
        scope
    }

    pub fn at_file_scope(&self) -> bool {
        self.open.len() == 1
    }

    pub fn in_prototype(&self) -> bool {
        self.open.last().is_some_and(|scope| scope.is_prototype)
    }

    pub fn find(&self, namespace: Namespace, name: &str) -> Option<Binding> {
        self.bindings[namespace as usize].get(name)?.last().copied()
    }

    /// Looks in the innermost scope alone.
    pub fn find_here(&self, namespace: Namespace, name: &str) -> Option<Binding> {
        self.find(namespace, name).filter(|binding| binding.depth == self.open.len())
    }

    /// Declares `name` in the innermost scope. An empty name is listed, and not bound.
    pub fn bind(&mut self, namespace: Namespace, name: Name, decl: DeclId, ty: Type) {
        if self.find_here(namespace, &name).is_none_or(|earlier| earlier.decl != decl) {
            self.innermost().decls.push(decl);
        }
        if !name.is_empty() {
            self.bind_unlisted(namespace, name, decl, ty);
        }
    }

    fn bind_unlisted(&mut self, namespace: Namespace, name: Name, decl: DeclId, ty: Type) {
        let binding = Binding { decl, ty, depth: self.open.len() };
        self.bindings[namespace as usize].entry(name.clone()).or_default().push(binding);
        self.innermost().names.push((namespace, name, decl, ty));
    }

    /// Counts a variable with a `cleanup` attribute, and says how many are in scope now.
    pub fn add_cleanup(&mut self) -> usize {
        self.innermost().cleanups += 1;
        self.innermost().cleanups
    }

    fn innermost(&mut self) -> &mut Scope {
        self.open.last_mut().expect("the file scope stays open")
    }

    /// The ordinary names in sight, innermost and latest first.
    pub fn visible(&self) -> impl Iterator<Item = (&Name, DeclId)> {
        let names = self.open.iter().rev().flat_map(|scope| scope.names.iter().rev());
        names.filter(|(namespace, ..)| *namespace == Namespace::Ordinary).map(|(_, name, decl, _)| (name, *decl))
    }
}
