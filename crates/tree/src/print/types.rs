//! Types, which GCC writes left to right: `int[4] *` for C's `int (*)[4]`.

use base::{Counter, DumpWriter, Origin, Role, Style, Subject};
use ctypes::{Length, Quals, RecordId, Signature, Type, TypeKind};

use super::Printer;
use crate::FieldRef;

const QUALIFIERS: [(Quals, &str); 5] = [
    (Quals::ATOMIC, "atomic"),
    (Quals::CONST, "const"),
    (Quals::VOLATILE, "volatile"),
    (Quals::RESTRICT, "restrict"),
    (Quals::REF_ALL, "{ref-all}"),
];

/// The tag of the struct inside `va_list`, which dumps leave out.
const VA_LIST_TAG: &str = "__va_list_tag";

/// An integer type that GCC made for itself is described by its width.
fn unnamed_int_name(signed: bool, width: u8) -> String {
    let sign = if signed { "signed" } else { "unsigned" };
    match width {
        8 => format!("{sign} char"),
        16 => format!("{sign} short"),
        32 => format!("{sign} int"),
        64 => format!("{sign} long"),
        128 => format!("{}int128_t", if signed { "" } else { "u" }),
        _ => format!("<unnamed-{sign}:{width}>"),
    }
}

impl Printer<'_> {
    pub fn ty(&self, out: &mut DumpWriter, ty: Type) {
        let types = &self.trees.types;
        let typedef = types.typedef(ty).map(|typedef| &*typedef.name);
        let mut named = |name: &str| {
            self.leading_qualifiers(out, ty);
            out.word(Style::Type, typedef.unwrap_or(name));
        };
        match types.kind(ty) {
            TypeKind::Error => named("<<< error >>>"),
            TypeKind::Void => named("void"),
            TypeKind::Int(kind) => named(kind.spelling()),
            TypeKind::Bits { signed, width } => named(&unnamed_int_name(signed, width)),
            TypeKind::Float(kind) => named(kind.spelling()),
            TypeKind::Complex(Type::INT) => named("complex int"),
            TypeKind::Complex(part) if let TypeKind::Float(kind) = types.kind(part) => {
                named(&format!("complex {}", kind.spelling()))
            }
            TypeKind::Vector(element, count) => match types.kind(element) {
                TypeKind::Bits { width, .. } => named(&format!("vector({count}) <signed-boolean:{width}>")),
                _ => named(&format!("vector({count}) {}", self.type_text(element))),
            },
            TypeKind::Complex(part) => {
                named("__complex__ ");
                self.ty(out, part);
            }
            TypeKind::Enum(id) => named(types.enums[id].tag.as_deref().unwrap_or("<unnamed type>")),
            TypeKind::NullPtr => out.word(Style::Type, "<<< Unknown tree: nullptr_type >>>"),
            TypeKind::Pointer(pointee) => self.pointer(out, ty, pointee),
            TypeKind::Array(..) => {
                self.ty(out, types.innermost_element(ty));
                self.dimensions(out, ty);
            }
            TypeKind::Function(_) => self.function_type(out, ty, ty, ("", "")),
            TypeKind::Record(id) => self.record(out, ty, id),
        }
    }

    /// `ty` as plain text.
    pub fn type_text(&self, ty: Type) -> String {
        let mut out = DumpWriter::plain();
        self.ty(&mut out, ty);
        out.finish().text
    }

    fn leading_qualifiers(&self, out: &mut DumpWriter, ty: Type) {
        for word in self.qualifiers(ty) {
            out.keyword(word);
            out.text(" ");
        }
    }

    fn qualifiers(&self, ty: Type) -> impl Iterator<Item = &'static str> {
        let quals = self.trees.types.quals(ty);
        QUALIFIERS.into_iter().filter(move |&(qual, _)| quals.contains(qual)).map(|(_, word)| word)
    }

    fn pointer(&self, out: &mut DumpWriter, ty: Type, pointee: Type) {
        if self.trees.types.is_function(pointee) {
            return self.function_type(out, pointee, ty, ("(*", ")"));
        }
        self.ty(out, pointee);
        out.text(" *");
        // GCC does not show that a pointer is atomic.
        for word in self.qualifiers(ty).filter(|&word| word != "atomic") {
            out.text(" ");
            out.keyword(word);
        }
    }

    /// `int (*<T4f3>) (int)`: where `named` has no typedef name, its number stands in.
    fn function_type(&self, out: &mut DumpWriter, function: Type, named: Type, around: (&str, &str)) {
        let types = &self.trees.types;
        let Some(signature) = types.signature(function) else { return };
        self.ty(out, signature.result);
        out.display(format_args!(" {}", around.0));
        match types.typedef(named) {
            Some(typedef) => out.word(Style::Type, &typedef.name),
            None => out.in_style(Style::Temporary, |out| {
                out.text("<T");
                out.counted(Counter::Type(named.index()), 0x300 + named.index());
                out.text(">");
            }),
        }
        out.text(around.1);
        self.parameter_types(out, signature);
    }

    pub(super) fn parameter_types(&self, out: &mut DumpWriter, signature: &Signature) {
        out.text(" (");
        if signature.prototyped {
            out.separated(", ", &signature.params, |out, &param| self.ty(out, param));
            match (signature.params.is_empty(), signature.variadic) {
                (true, false) => out.word(Style::Type, "void"),
                (false, true) => out.text(", ..."),
                _ => {}
            }
        }
        out.text(")");
    }

    pub(super) fn dimensions(&self, out: &mut DumpWriter, mut ty: Type) {
        while let TypeKind::Array(element, length) = self.trees.types.kind(ty) {
            out.text("[");
            match length {
                Length::Fixed(0) => out.text("0:"),
                Length::Fixed(length) => out.styled(Style::Number, length),
                Length::Unknown => out.text("<unknown>"),
                Length::Variable(id) => {
                    out.text("0:");
                    if let Some(&max) = self.trees.max_indices.get(&id) {
                        self.tree(out, max);
                    }
                }
            }
            out.text("]");
            ty = element;
        }
    }

    fn record(&self, out: &mut DumpWriter, ty: Type, id: RecordId) {
        let types = &self.trees.types;
        let record = &types.records[id];
        self.leading_qualifiers(out, ty);
        out.keyword(record.kind.keyword());
        out.text(" ");
        match types.typedef(ty).map(|typedef| &*typedef.name).or(record.tag.as_deref()) {
            Some(VA_LIST_TAG) => {}
            Some(name) => out.word(Style::Type, name),
            None if self.slim => {}
            // In `struct { struct { ... } a, b; }` each level doubles the text.
            None if self.has_outgrown_limit(out) => out.cut_short(),
            None => self.members(out, id),
        }
    }

    fn members(&self, out: &mut DumpWriter, record: RecordId) {
        out.newline(self.indent);
        out.text("{\n");
        for index in 0..self.trees.types.records[record].fields().len() as u32 {
            self.indented(2).member(out, FieldRef { record, index });
            out.text("\n");
        }
        out.spaces(self.indent);
        out.text("}");
    }

    fn member(&self, out: &mut DumpWriter, field: FieldRef) {
        out.spaces(self.indent);
        let ty = self.trees.field_type(field);
        self.declarator(out, ty, |out| self.field_name(out, field));
        out.text(";");
    }

    /// An anonymous member is numbered like a temporary.
    pub fn field_name(&self, out: &mut DumpWriter, field: FieldRef) {
        let source = self.trees.field(field);
        let uid = self.trees.field_uid(field);
        let subject = Subject::Decl(self.trees.member_number(field), Role::Use);
        out.mark(subject, Origin::written(source.span), |out| match &source.name {
            Some(name) => out.text(name),
            None => out.numbered(Style::Temporary, "D.", uid, ""),
        });
    }
}
