//! Struct and union definitions.

use base::{Name, Span};
use ctypes::{Edition, Field, Length, RecordBody, RecordId, RecordKind, Type, TypeKind};

use super::Specified;
use super::declarator::{MAX_TYPE_DEPTH, Place};
use super::tags::TagKind;
use crate::check::{Checked, Checker};
use syntax::ast;

impl Checker<'_> {
    pub(super) fn record_specifier(&mut self, syntax: &ast::RecordSpecifier, span: Span, alone: bool) -> Checked<Type> {
        let kind = TagKind::Record(if syntax.is_union { RecordKind::Union } else { RecordKind::Struct });
        let ty = self.tagged_type(kind, syntax.tag.as_ref(), span, alone || syntax.body.is_some())?;
        let (Some(body), Some(id)) = (&syntax.body, self.unit.types.record_id(ty)) else { return Ok(ty) };
        let at = syntax.tag.as_ref().map_or(span, |tag| tag.span);
        let original = self.unit.types.records[id].span;
        if self.open_records.contains(&id) {
            return self.fail(at, format!("nested redefinition of {}", self.quote(ty)));
        } else if !self.unit.types.is_complete(ty) {
            self.define_record(id, syntax, body, span);
            return Ok(ty);
        } else if !self.since(Edition::C23) {
            return self.redefined_tag(format!("redefinition of {}", self.quote(ty)), at, original);
        }
        // C23 lets a definition be repeated word for word.
        let repeated = self.new_tagged_type(kind, syntax.tag.as_ref(), span);
        let repeated = self.unit.types.record_id(repeated).expect("the new type is a record");
        self.define_record(repeated, syntax, body, span);
        if !self.same_members(id, repeated) {
            return self.redefined_tag(format!("redefinition of struct or union {}", self.quote(ty)), at, original);
        }
        Ok(ty)
    }

    /// A record with faulty members is completed without them, so that its other uses can still be checked.
    fn define_record(&mut self, id: RecordId, syntax: &ast::RecordSpecifier, body: &ast::RecordBody, span: Span) {
        let faults = self.log.faults;
        self.refuse_foreign_layout(span);
        self.open_records.push(id);
        let mut fields = Vec::new();
        for member in &body.members {
            match member {
                ast::Member::Fields(declaration) => self.field_declaration(declaration, &mut fields),
                ast::Member::StaticAssert(assertion) => self.static_assertion(assertion),
            }
        }
        self.open_records.pop();
        self.check_flexible_members(syntax.is_union, &mut fields);
        // A record that is broken already loses its deepest members quietly, so that a chain is refused only once.
        if self.log.faults != faults {
            fields.retain(|field| self.type_depth(field.ty) < MAX_TYPE_DEPTH);
        }
        let depth = 1 + fields.iter().map(|field| self.type_depth(field.ty)).max().unwrap_or(0);
        match self.limit_depth(depth, span) {
            Ok(()) => drop(self.type_depths.insert(TypeKind::Record(id), depth)),
            Err(_) => fields.clear(),
        }
        self.index_members(id, &fields);
        if fields.iter().any(|field| self.is_read_only(field.ty)) {
            self.read_only_records.insert(id);
        }
        let (packed, align) = self.layout_attributes(&syntax.attributes);
        _ = self.vectorized(Type::VOID, &syntax.attributes);
        self.unit.types.records[id].span = span;
        self.unit.types.complete_record(id, RecordBody { fields, packed, align, pack: body.pack });
        let ty = self.unit.types.of(TypeKind::Record(id));
        let too_large = self.limit_size(ty, 1, &format!("type {}", self.quote(ty)), span).is_err();
        if too_large {
            for (name, _) in self.member_names(self.unit.types.records[id].fields()) {
                self.member_positions.remove(&(id, name));
            }
            self.unit.types.complete_record(id, RecordBody::default());
        }
        self.unit.types.records[id].broken = self.log.faults != faults;
    }

    fn field_declaration(&mut self, declaration: &ast::Fields, fields: &mut Vec<Field>) {
        let specified = self.specifiers(&declaration.specifiers, false);
        for declarator in &declaration.declarators {
            fields.extend(self.field(&specified, declarator, declaration.span));
        }
        if !declaration.declarators.is_empty() || specified.ty == Type::ERROR {
            return;
        }
        let span = declaration.span;
        let words = &declaration.specifiers.types[..];
        if matches!(words, [(ast::TypeSpecifier::Record(record), _)] if record.tag.is_none()) {
            let Specified { ty, align, .. } = specified;
            fields.push(Field { name: None, ty, bit_width: None, packed: false, align, span, declaration: span });
        } else {
            self.warn(span, "declaration does not declare anything");
        }
    }

    fn field(&mut self, specified: &Specified, syntax: &ast::FieldDeclarator, declaration: Span) -> Checked<Field> {
        let ty = self.declarator(specified, &syntax.declarator, Place::Field).ty;
        let name = syntax.declarator.name.as_ref();
        let at = name.map(|name| name.span).or(syntax.width.as_ref().map(|width| width.span)).unwrap_or(declaration);
        let shown = name.map_or("<anonymous>", |name| &name.name);
        let types = &self.unit.types;
        if ty == Type::ERROR || self.is_lost_record(ty) {
            return Err(self.spoiled());
        } else if types.is_function(ty) {
            return self.fail(at, format!("field '{shown}' declared as a function"));
        } else if types.is_void(ty) {
            return self.fail(at, format!("variable or field '{shown}' declared void"));
        } else if types.is_variably_modified(ty) {
            return Err(self.unsupported(at, "a member of variably modified type"));
        } else if !types.is_complete(ty) && !types.is_array(ty) {
            return self.fail(at, format!("field '{shown}' has incomplete type"));
        }
        self.require_agreed_atomic(ty, at)?;
        if !self.unit.types.is_pointer(ty) {
            self.lean_on(ty);
        }
        let bit_width = syntax.width.as_ref().map(|width| self.bit_field_width(width, ty, shown, at)).transpose()?;
        match (bit_width, specified.align) {
            (Some(0), _) if name.is_some() => return self.fail(at, format!("zero width for bit-field '{shown}'")),
            (Some(_), Some(_)) => return self.fail(at, format!("alignment specified for bit-field '{shown}'")),
            (Some(_), _) if self.unit.types.is_atomic(ty) => {
                return self.fail(at, format!("bit-field '{shown}' has atomic type"));
            }
            _ => self.forbid_lower_alignment(specified.align, ty, shown, at)?,
        }
        let outer = self.layout_attributes(specified.attributes);
        let inner = self.layout_attributes(&syntax.declarator.attributes);
        let ty = self.with_call_promises(ty, specified.attributes.iter().chain(&syntax.declarator.attributes));
        Ok(Field {
            name: name.map(|name| name.name.clone()),
            ty,
            bit_width,
            packed: outer.0 || inner.0,
            align: specified.align.max(outer.1).max(inner.1),
            span: syntax.width.as_ref().map_or(syntax.declarator.span, |width| at.to(width.span)),
            declaration,
        })
    }

    fn bit_field_width(&mut self, width: &ast::Expr, ty: Type, name: &str, at: Span) -> Checked<u32> {
        let width = self.integer_constant(width)?;
        let format = self.unit.types.int_format(ty).filter(|_| self.unit.types.is_integer(ty));
        let fault = match (width, format) {
            (None, _) => format!("bit-field '{name}' width not an integer constant"),
            (Some(width), _) if width.is_negative() => format!("negative width in bit-field '{name}'"),
            (_, None) => format!("bit-field '{name}' has invalid type"),
            (Some(width), Some(format)) if width.bits() > format.bits.into() => {
                format!("width of '{name}' exceeds its type")
            }
            (Some(width), _) => return Ok(width.bits() as u32),
        };
        self.fail(at, fault)
    }

    fn check_flexible_members(&mut self, is_union: bool, fields: &mut Vec<Field>) {
        let is_flexible = |field: &Field| matches!(self.unit.types.kind(field.ty), TypeKind::Array(_, Length::Unknown));
        let not_last = fields.len().saturating_sub(1);
        if let Some(misplaced) = fields[..not_last].iter().position(is_flexible).filter(|_| !is_union) {
            self.error(fields[misplaced].span, "flexible array member not at end of struct");
            fields.retain(|field| self.unit.types.is_complete(field.ty));
        }
    }

    /// Notes which field holds each name, and so finds a name that is used twice.
    pub(super) fn index_members(&mut self, id: RecordId, fields: &[Field]) {
        for (index, field) in fields.iter().enumerate() {
            for (name, span) in self.member_names(std::slice::from_ref(field)) {
                if self.member_positions.insert((id, name.clone()), index as u32).is_some() {
                    self.error(span, format!("duplicate member '{name}'"));
                }
            }
        }
    }

    /// The names of the fields, and of the members of the anonymous ones.
    pub(in crate::check) fn member_names(&self, fields: &[Field]) -> Vec<(Name, Span)> {
        let mut names = Vec::new();
        for field in fields {
            match (&field.name, self.unit.types.record(field.ty)) {
                (Some(name), _) => names.push((name.clone(), field.span)),
                (None, Some(inner)) => names.extend(self.member_names(inner.fields())),
                (None, None) => {}
            }
        }
        names
    }
}
