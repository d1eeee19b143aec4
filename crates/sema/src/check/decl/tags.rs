//! The tags of structs, unions and enums, which share one namespace.

use base::{Diagnostic, Span};
use ctypes::{Enum, RecordKind, Type, TypeKind};

use crate::check::scope::Namespace;
use crate::check::{Checked, Checker};
use crate::typed::{Decl, DeclKind};
use syntax::ast;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TagKind {
    Record(RecordKind),
    Enum,
}

impl Checker<'_> {
    /// The type that a tag names, which is declared if need be. A tag that is being `declared`, by a body or by
    /// `struct s;`, hides any in an outer scope.
    pub(super) fn tagged_type(
        &mut self,
        kind: TagKind,
        tag: Option<&ast::Ident>,
        span: Span,
        declared: bool,
    ) -> Checked<Type> {
        if let Some(tag) = tag {
            let find = if declared { crate::check::Scopes::find_here } else { crate::check::Scopes::find };
            if let Some(binding) = find(&self.scopes, Namespace::Tag, &tag.name) {
                let found =
                    self.unit.types.record(binding.ty).map_or(TagKind::Enum, |record| TagKind::Record(record.kind));
                if found != kind {
                    return self.fail(tag.span, format!("'{}' defined as wrong kind of tag", tag.name));
                }
                return Ok(binding.ty);
            } else if !declared && self.lost_names.contains(&tag.name) {
                return Err(self.spoiled());
            }
        }
        let ty = self.new_tagged_type(kind, tag, span);
        let (name, span) = tag.map_or(("".into(), span), |tag| (tag.name.clone(), tag.span));
        let id =
            self.unit.decls.alloc(Decl { owner: self.owner(), ..Decl::new(DeclKind::Tag, name.clone(), ty, span) });
        self.scopes.bind(Namespace::Tag, name, id, ty);
        Ok(ty)
    }

    pub(super) fn new_tagged_type(&mut self, kind: TagKind, tag: Option<&ast::Ident>, span: Span) -> Type {
        let types = &mut self.unit.types;
        let tag = tag.map(|tag| tag.name.clone());
        let kind = match kind {
            TagKind::Record(kind) => TypeKind::Record(types.add_record(kind, tag, span)),
            TagKind::Enum => TypeKind::Enum(types.enums.alloc(Enum { tag, underlying: None, fixed: false, span })),
        };
        types.of(kind)
    }

    pub(super) fn redefined_tag<T>(&mut self, message: String, span: Span, original: Span) -> Checked<T> {
        Err(self.report(Diagnostic::error(span, message).with_note(Some(original), "originally defined here")))
    }

    /// Whether `ty` is incomplete only because its definition was lost to a syntax error.
    pub(in crate::check) fn is_lost_record(&self, ty: Type) -> bool {
        let incomplete = self.unit.types.record(ty).filter(|record| record.layout().is_none());
        incomplete.and_then(|record| record.tag.as_ref()).is_some_and(|tag| self.lost_names.contains(tag))
    }
}
