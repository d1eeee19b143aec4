//! Entering a declaration: a new entity, one more declaration of an old one, or a conflict with it.

use base::Diagnostic;
use ctypes::{Type, TypeKind};

use super::Specified;
use crate::builtins;
use crate::check::Checker;
use crate::check::scope::Namespace;
use crate::typed::{Decl, DeclId, DeclKind, Definition, Linkage, Storage};
use syntax::ast;

/// How a declaration was written, where the `Decl` does not tell.
#[derive(Clone, Copy, Default)]
pub(super) struct Manner {
    says_extern: bool,
    /// It has an initializer or a body.
    defines: bool,
}

impl Manner {
    pub fn of(specified: &Specified, defines: bool) -> Manner {
        Manner { says_extern: specified.storage == Some(ast::Storage::Extern), defines }
    }
}

impl Checker<'_> {
    /// Binds the name, and gives the entity that it stands for. After a conflict that is a new, broken one.
    pub(super) fn declare(&mut self, mut new: Decl, manner: Manner) -> DeclId {
        let here = self.scopes.find_here(Namespace::Ordinary, &new.name).map(|binding| binding.decl);
        let earlier = here.or_else(|| self.linked.get(&new.name).copied().filter(|_| new.linkage != Linkage::None));
        let (name, mut ty) = (new.name.clone(), new.ty);
        if new.linkage == Linkage::None {
            new.owner = self.owner();
        } else {
            self.note_outward(&name);
        }
        let obliges_to_emit = self.settle_inline(&mut new, manner);
        let id = match earlier {
            Some(old) if !self.conflicts(old, &new, manner) => {
                if let Some(visible) =
                    self.scopes.find(Namespace::Ordinary, &name).filter(|visible| visible.decl == old)
                {
                    ty = if self.compatible(ty, visible.ty) && new.kind != DeclKind::Typedef {
                        // Calls of an external function go on using the spelling of its first declaration.
                        let keeps_spelling =
                            new.kind == DeclKind::Function && self.unit.decls[old].linkage == Linkage::External;
                        if keeps_spelling { self.composite(visible.ty, ty) } else { self.composite(ty, visible.ty) }
                    } else {
                        ty
                    };
                }
                self.merge(old, new);
                old
            }
            Some(_) => self.unit.decls.alloc(Decl { broken: true, ..new }),
            None if new.linkage == Linkage::None => self.unit.decls.alloc(new),
            None => {
                self.recognize_builtin(&mut new);
                ty = new.ty;
                self.add_linked(new)
            }
        };
        if obliges_to_emit {
            self.emitted_inlines.insert(id);
        }
        self.scopes.bind(Namespace::Ordinary, name, id, ty);
        id
    }

    pub(in crate::check) fn add_linked(&mut self, decl: Decl) -> DeclId {
        let name = decl.name.clone();
        self.note_outward(&name);
        let id = self.unit.decls.alloc(decl);
        self.linked.insert(name, id);
        self.unit.globals.push(id);
        id
    }

    /// Marks a body that may be for inlining only, and says whether this declaration calls for a real one.
    fn settle_inline(&self, new: &mut Decl, manner: Manner) -> bool {
        if new.kind != DeclKind::Function || new.linkage != Linkage::External || !self.scopes.at_file_scope() {
            return false;
        }
        let is_gnu = self.has_gnu_inline(new);
        let for_inlining = new.inline && manner.says_extern == is_gnu;
        if for_inlining && manner.defines {
            new.definition = Definition::InlineOnly;
        }
        !for_inlining && !is_gnu && !self.input.sources.is_bundled(new.span.file)
    }

    /// Reports why `new` cannot declare `old` again, if it cannot.
    fn conflicts(&mut self, id: DeclId, new: &Decl, manner: Manner) -> bool {
        let old = &self.unit.decls[id];
        if old.ty == Type::ERROR || new.ty == Type::ERROR {
            self.spoiled();
            return true;
        }
        let Some(message) = self.conflict(old, new, manner).or_else(|| self.old_style_conflict(id, new)) else {
            return false;
        };
        let earlier = match (old.kind, old.definition) {
            _ if old.implicit => "implicit declaration",
            (DeclKind::Typedef, _) | (_, Definition::Declared | Definition::Tentative) => "declaration",
            (DeclKind::Variable, _) if old.init.is_none() => "declaration",
            _ => "definition",
        };
        let note = format!("previous {earlier} of '{}' with type {}", old.name, self.quote(old.ty));
        self.report(Diagnostic::error(new.span, message).with_note(Some(old.span), note));
        true
    }

    fn conflict(&self, old: &Decl, new: &Decl, manner: Manner) -> Option<String> {
        let name = &new.name;
        Some(match (old.kind, new.kind) {
            (DeclKind::Enumerator(_), DeclKind::Enumerator(_)) => format!("redeclaration of enumerator '{name}'"),
            (old, new) if std::mem::discriminant(&old) != std::mem::discriminant(&new) => {
                format!("'{name}' redeclared as different kind of symbol")
            }
            _ if self.compatible_unqualified(old.ty, new.ty) && !self.compatible(old.ty, new.ty) => {
                format!("conflicting type qualifiers for '{name}'")
            }
            _ if !self.compatible(old.ty, new.ty) && !self.corrects_implicit_int(old, new) => {
                let typedef = self.unit.types.typedef(new.ty).filter(|_| new.kind == DeclKind::Typedef);
                format!(
                    "conflicting types for '{name}'; have {}",
                    self.quote(typedef.map_or(new.ty, |typedef| typedef.ty))
                )
            }
            (_, DeclKind::Parameter { .. }) => format!("redefinition of parameter '{name}'"),
            (_, DeclKind::Typedef) if self.unit.types.is_variably_modified(new.ty) => {
                format!("redefinition of typedef '{name}' with variably modified type")
            }
            (_, DeclKind::Typedef) if self.unit.types.same(old.ty, new.ty) => return None,
            (_, DeclKind::Typedef) => format!("redefinition of typedef '{name}' with different type"),
            _ => return self.linkage_conflict(old, new, manner),
        })
    }

    /// A call before `void f() {}` implied `int f();`, which GCC lets the declaration put right.
    fn corrects_implicit_int(&self, old: &Decl, new: &Decl) -> bool {
        old.implicit
            && self.unit.types.signature(new.ty).is_some_and(|signature| self.unit.types.is_void(signature.result))
    }

    fn linkage_conflict(&self, old: &Decl, new: &Decl, manner: Manner) -> Option<String> {
        let name = &new.name;
        let was_defined = match old.kind {
            // GNU's `extern inline` body gives way to a real one.
            DeclKind::Function if old.definition == Definition::InlineOnly => new.inline || !self.has_gnu_inline(old),
            DeclKind::Function => old.definition == Definition::Defined,
            _ => old.init.is_some(),
        };
        Some(match (old.linkage, new.linkage) {
            _ if was_defined && manner.defines => format!("redefinition of '{name}'"),
            (Linkage::None, Linkage::None) => format!("redeclaration of '{name}' with no linkage"),
            (Linkage::None, _) => format!("extern declaration of '{name}' follows declaration with no linkage"),
            (_, Linkage::None) => format!("declaration of '{name}' with no linkage follows extern declaration"),
            (Linkage::External, Linkage::Internal) => {
                format!("static declaration of '{name}' follows non-static declaration")
            }
            (Linkage::Internal, Linkage::External) if new.kind == DeclKind::Function => return None,
            (Linkage::Internal, Linkage::External) if manner.says_extern => {
                "variable previously declared 'static' redeclared 'extern'".to_owned()
            }
            (Linkage::Internal, Linkage::External) => {
                format!("non-static declaration of '{name}' follows static declaration")
            }
            _ if old.storage == new.storage => return None,
            _ if new.storage == Storage::Thread => {
                format!("thread-local declaration of '{name}' follows non-thread-local declaration")
            }
            _ => format!("non-thread-local declaration of '{name}' follows thread-local declaration"),
        })
    }

    fn merge(&mut self, id: DeclId, new: Decl) {
        let old_type = self.unit.decls[id].ty;
        let ty = match new.kind {
            DeclKind::Typedef => return,
            _ if self.compatible(new.ty, old_type) => self.composite(new.ty, old_type),
            _ => {
                self.warn(new.span, format!("conflicting types for '{}'; have {}", new.name, self.quote(new.ty)));
                new.ty
            }
        };
        let old = &mut self.unit.decls[id];
        if new.definition >= old.definition {
            (old.definition, old.span) = (new.definition, new.span);
        }
        old.ty = ty;
        old.implicit = false;
        old.inline |= new.inline;
        old.asm_label = old.asm_label.take().or(new.asm_label);
        old.broken |= new.broken && old.definition == Definition::Declared;
        self.merge_attributes(id, new.attributes, new.span);
    }

    /// The first declaration of `strlen` or `printf` is GCC's builtin, unless its type is quite another.
    fn recognize_builtin(&mut self, new: &mut Decl) {
        if new.linkage != Linkage::External || new.broken {
            return;
        }
        let Some(builtin) = builtins::find(&new.name, self.unit.standard) else { return };
        if new.kind != DeclKind::Function {
            return self.warn(new.span, format!("built-in function '{}' declared as non-function", new.name));
        }
        let expected = builtin.function_type(&mut self.unit);
        let types = &self.unit.types;
        let (Some(ours), Some(theirs)) = (types.signature(expected), types.signature(new.ty)) else { return };
        let alike = |a: Type, b: Type| match (types.kind(a), types.kind(b)) {
            (TypeKind::Pointer(_), TypeKind::Pointer(_)) => true,
            (a_kind, b_kind) => {
                a_kind == b_kind || types.is_integer(a) && types.is_integer(b) && types.size_of(a) == types.size_of(b)
            }
        };
        let same_parameters = (ours.variadic, ours.params.len()) == (theirs.variadic, theirs.params.len())
            && ours.params.iter().zip(&theirs.params).all(|(&a, &b)| alike(a, b));
        if !alike(ours.result, theirs.result) || !same_parameters && (theirs.prototyped || ours.variadic) {
            let message =
                format!("conflicting types for built-in function '{}'; expected {}", new.name, self.quote(expected));
            return self.warn(new.span, message);
        }
        if new.definition == Definition::Declared || theirs.prototyped {
            new.builtin = Some(builtin);
        }
        if new.definition == Definition::Declared && !theirs.prototyped && self.compatible(new.ty, expected) {
            new.ty = expected;
        }
    }
}
