//! The `%name = type ...` lines, which may come in any order, and the way from a written type to a measured one.

use std::rc::Rc;

use base::{Diagnostic, Map, Span};

use super::lexer::{DEEPEST, Token};
use super::parser::{Parsed, Parser};
use super::syntax::{Shape, TypeSyntax};
use crate::{IrKind, IrType, IrTypes};

/// A name for an array is printed in full, so a few such names could double a type's text again and again.
const MOST_PRINTED_PARTS: u32 = 100_000;

enum Progress {
    Waiting,
    Open,
    Done(Parsed<Resolved>),
}

#[derive(Clone, Copy)]
struct Resolved {
    ty: IrType,
    height: u32,
    printed_parts: u32,
}

struct Definition<'a> {
    name: Token<'a>,
    /// `None` for `opaque`.
    body: Option<Rc<TypeSyntax<'a>>>,
    progress: Progress,
}

pub(super) struct Definitions<'a> {
    pub types: IrTypes,
    all: Vec<Definition<'a>>,
    positions: Map<&'a str, usize>,
}

impl<'a> Definitions<'a> {
    pub fn new(types: IrTypes) -> Definitions<'a> {
        Definitions { types, all: Vec::new(), positions: Map::default() }
    }

    /// `parser` stands after `name = type`. A fault in the body is kept for whatever uses it.
    pub fn define(&mut self, name: Token<'a>, mut parser: Parser<'a>) -> Parsed<()> {
        if let Some(&earlier) = self.positions.get(name.name()) {
            let fault = Diagnostic::error(name.span, format!("redefinition of type '{}'", name.text));
            return Err(fault.with_note(Some(self.all[earlier].name.span), "first defined here"));
        }
        let (body, progress) = match (!parser.eat("opaque")).then(|| parser.ty()).transpose() {
            Ok(body) => (body.map(Rc::new), Progress::Waiting),
            Err(fault) => (None, Progress::Done(Err(fault))),
        };
        self.positions.insert(name.name(), self.all.len());
        self.all.push(Definition { name, body, progress });
        Ok(())
    }

    /// Each named type with the place of its definition, in source order.
    pub fn resolve_all(&mut self) -> Vec<Parsed<(IrType, Span)>> {
        let count = self.all.len();
        let resolve = |at: usize| {
            let Definition { name, ref body, .. } = self.all[at];
            let span = body.as_ref().map_or(name.span, |body| name.span.to(body.span));
            Ok((self.named(name.name(), name.span, 0)?.ty, span))
        };
        (0..count).map(resolve).collect()
    }

    pub fn resolve(&mut self, syntax: &TypeSyntax<'a>) -> Parsed<IrType> {
        Ok(self.nested(syntax, None, 0)?.ty)
    }

    /// What a typed pointer points to, where the pointer is reached from `source` by these field and element numbers.
    pub fn pointee<'s>(&'s self, source: &'s TypeSyntax<'a>, mut path: impl Iterator<Item = usize>) -> Option<Span> {
        let mut current = source;
        loop {
            current = match &current.shape {
                Shape::Named(name) => self.all[*self.positions.get(name)?].body.as_deref()?,
                Shape::Array(_, element) | Shape::Vector(_, element) => path.next().map(|_| &**element)?,
                Shape::Struct { fields, .. } => fields.get(path.next()?)?,
                Shape::TypedPointer(_, pointee) => return Some(pointee.span),
                Shape::Plain(_) => return None,
            };
        }
    }

    fn named(&mut self, name: &'a str, used_at: Span, depth: u32) -> Parsed<Resolved> {
        let Some(&at) = self.positions.get(name) else {
            let note = format!("paste its definition too: the line that starts with '%{name} = type'");
            return Err(Diagnostic::error(used_at, format!("type '%{name}' is not defined")).with_note(None, note));
        };
        match &self.all[at].progress {
            Progress::Done(result) => return result.clone(),
            Progress::Open => return Err(Diagnostic::error(used_at, format!("type '%{name}' contains itself"))),
            Progress::Waiting => self.all[at].progress = Progress::Open,
        }
        let result = match self.all[at].body.clone() {
            Some(body) => self.nested(&body, Some(name), depth + u32::from(matches!(body.shape, Shape::Named(_)))),
            None => Ok(Resolved { ty: self.types.of(IrKind::Opaque(name.into())), height: 1, printed_parts: 1 }),
        };
        self.all[at].progress = Progress::Done(result.clone());
        result
    }

    /// Only a struct keeps the `name` that it is defined with.
    fn nested(&mut self, syntax: &TypeSyntax<'a>, name: Option<&str>, depth: u32) -> Parsed<Resolved> {
        let too_deep = || Diagnostic::over_limit(syntax.span, DEEPEST, "nested types");
        if depth > DEEPEST {
            return Err(too_deep());
        }
        let mut height = 1;
        let mut printed_parts = 1u32;
        let mut part = |part: &TypeSyntax<'a>| -> Parsed<IrType> {
            let part = self.nested(part, None, depth + 1)?;
            height = height.max(part.height + 1);
            printed_parts = printed_parts.saturating_add(part.printed_parts);
            Ok(part.ty)
        };
        let kind = match &syntax.shape {
            Shape::Named(inner) => return self.named(inner, syntax.span, depth),
            Shape::Plain(kind) => kind.clone(),
            Shape::TypedPointer(space, _) => IrKind::Pointer(*space),
            Shape::Array(length, element) => IrKind::Array(*length, part(element)?),
            Shape::Vector(length, element) => IrKind::Vector(*length, part(element)?),
            Shape::Struct { fields, packed } => {
                let fields = fields.iter().map(part).collect::<Parsed<_>>()?;
                IrKind::Struct { name: name.map(Into::into), fields, packed: *packed }
            }
        };
        match kind {
            _ if height > DEEPEST => return Err(too_deep()),
            _ if printed_parts > MOST_PRINTED_PARTS => {
                return Err(Diagnostic::over_limit(syntax.span, MOST_PRINTED_PARTS, "parts in one type"));
            }
            IrKind::Vector(length, element) if length == 0 || self.types.scalar_bits(element).is_none() => {
                return Err(Diagnostic::error(syntax.span, "a vector holds one or more integers, floats or pointers"));
            }
            IrKind::Struct { name: Some(_), .. } => printed_parts = 1,
            _ => {}
        }
        Ok(Resolved { ty: self.types.of(kind), height, printed_parts })
    }
}
