//! The raw form of `original`: a numbered row for every node, type and name that the body reaches.

use base::{DumpWriter, Map, Name, Span, Style, Subject, index_of};
use ctypes::{Length, Quals, Type, TypeKind};

use super::{Printer, constant};
use crate::{DeclId, DeclKind, FieldRef, Function, Kind, Position, Storage, TreeId};

/// Fields start in this column, and then at every multiple of [`FIELD_WIDTH`] up to [`LAST_COLUMN`].
const FIRST_COLUMN: usize = 25;
const FIELD_WIDTH: usize = 15;
const LAST_COLUMN: usize = 55;

/// What gets a row. In GCC all of these are tree nodes.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Row {
    Tree(TreeId),
    Int(Type, i128),
    Decl(DeclId),
    Field(FieldRef),
    Identifier(Name),
    Type(Type),
    /// The declaration of a type's name.
    TypeName(Type, Name),
    /// The type of an array's indices.
    Domain(Length),
    /// A function type's parameters, from this one on.
    Parameters(Type, usize),
}

enum Value {
    Row(Row),
    Text(String),
    /// `file:line`
    Place(String, u32),
    /// An integer constant's value, which follows its type at once.
    Number(i128),
}

type Fields = Vec<(String, Value)>;

/// Tells the file and line of a span.
pub type Locate<'a> = &'a dyn Fn(Span) -> (String, u32);

struct Table<'a> {
    printer: Printer<'a>,
    function: &'a Function,
    locate: Locate<'a>,
    fields: Fields,
}

impl Printer<'_> {
    /// A function as `-fdump-tree-original-raw` shows it. Rows are numbered in order of first mention.
    pub fn node_table(&self, out: &mut DumpWriter, function: &Function, locate: Locate) {
        self.under_heading(out, function, |out| {
            let mut table = Table { printer: *self, function, locate, fields: Vec::new() };
            let mut rows = vec![table.row_of(function.body)];
            let mut numbers = Map::from_iter([(rows[0].clone(), 1)]);
            let mut done = 0;
            while let Some(row) = rows.get(done).cloned() {
                done += 1;
                let code = table.describe(&row);
                let mut number_of = |row: Row| {
                    *numbers.entry(row).or_insert_with_key(|row| {
                        rows.push(row.clone());
                        rows.len()
                    })
                };
                let fields = std::mem::take(&mut table.fields);
                let print = |out: &mut DumpWriter| print_row(out, done, code, fields, &mut number_of);
                match row {
                    Row::Tree(tree) => out.mark(Subject::Expression(index_of(tree)), self.trees.origin_of(tree), print),
                    _ => print(out),
                }
                out.text("\n");
            }
        });
    }
}

fn print_row(
    out: &mut DumpWriter,
    number: usize,
    code: &str,
    fields: Fields,
    number_of: &mut impl FnMut(Row) -> usize,
) {
    let mut line_start = out.position();
    out.styled(Style::Temporary, format_args!("@{number:<6}"));
    out.text(" ");
    out.styled(Style::Keyword, format_args!("{code:<16}"));
    out.text(" ");
    for (name, value) in fields {
        let column = (out.position() - line_start) as usize;
        if column > LAST_COLUMN {
            out.newline(FIRST_COLUMN);
            line_start = out.position() - FIRST_COLUMN as u32;
        } else if !matches!(value, Value::Number(_)) {
            out.spaces((column - FIRST_COLUMN).next_multiple_of(FIELD_WIDTH) + FIRST_COLUMN - column);
        }
        match value {
            Value::Row(row) => out.display(format_args!("{name:<4}: @{:<6} ", number_of(row))),
            Value::Text(text) => out.display(format_args!("{name:<4}: {text:<7} ")),
            Value::Place(file, line) => out.display(format_args!("{name}: {file}:{line:<6} ")),
            Value::Number(number) => out.display(format_args!("{name}: {number}")),
        }
    }
}

impl Table<'_> {
    /// Equal constants share a row, and so do all uses of a declaration.
    fn row_of(&self, tree: TreeId) -> Row {
        let trees = self.printer.trees;
        match trees.kind(tree) {
            Kind::Int { value, .. } => Row::Int(trees.ty(tree), trees[value].value()),
            Kind::Decl(decl) => Row::Decl(decl),
            _ => Row::Tree(tree),
        }
    }

    fn link(&mut self, name: impl ToString, row: Row) {
        self.fields.push((name.to_string(), Value::Row(row)));
    }

    fn child(&mut self, name: impl ToString, tree: TreeId) {
        self.link(name, self.row_of(tree));
    }

    fn text(&mut self, name: &str, value: impl ToString) {
        self.fields.push((name.into(), Value::Text(value.to_string())));
    }

    fn place(&mut self, span: Span) {
        let (path, line) = if span == Span::default() { ("<built-in>".into(), 0) } else { (self.locate)(span) };
        let file = path.rsplit('/').next().unwrap_or_default();
        self.fields.push(("srcp".into(), Value::Place(file.into(), line)));
    }

    fn size_and_alignment(&mut self, ty: Type) {
        let trees = self.printer.trees;
        let size = if trees.types.is_function(ty) { Some(1) } else { trees.types.size_of(ty) };
        match (size, trees.variable_size(ty)) {
            (Some(bytes), _) => self.link("size", Row::Int(Type::BITSIZETYPE, 8 * i128::from(bytes))),
            (None, Some(variable)) => self.child("size", variable.bits),
            (None, None) => {}
        }
        self.text("algn", 8 * trees.types.align_of(ty));
    }

    /// Collects the fields of `row`, and returns its tree code.
    fn describe(&mut self, row: &Row) -> &'static str {
        let trees = self.printer.trees;
        match *row {
            Row::Tree(tree) => {
                self.expression(tree);
                trees.code(tree)
            }
            Row::Int(ty, value) => {
                self.link("type", Row::Type(ty));
                let is_wide = trees.format(ty).bits >= 64;
                let shown = if is_wide { trees.format(ty).wrap(value).as_signed() } else { value };
                self.fields.push(("int".into(), Value::Number(shown)));
                "integer_cst"
            }
            Row::Decl(decl) => {
                self.declaration(decl);
                trees[decl].kind.code()
            }
            Row::Field(field) => {
                self.member(field);
                "field_decl"
            }
            Row::Identifier(ref name) => {
                self.text("strg", name);
                self.text("lngt", name.len());
                "identifier_node"
            }
            Row::Type(ty) => self.ty(ty),
            Row::TypeName(ty, ref name) => {
                self.link("name", Row::Identifier(name.clone()));
                self.link("type", Row::Type(ty));
                "type_decl"
            }
            Row::Domain(length) => {
                self.domain(length);
                "integer_type"
            }
            Row::Parameters(function, at) => {
                self.parameters(function, at);
                "tree_list"
            }
        }
    }

    fn expression(&mut self, tree: TreeId) {
        let trees = self.printer.trees;
        let kind = trees.kind(tree);
        if !matches!(kind, Kind::Statements(_) | Kind::Constructor(_)) {
            self.link("type", Row::Type(trees.ty(tree)));
        }
        let mut operands = Vec::new();
        trees.for_each_operand(kind, |operand| operands.extend((!trees.is_missing(operand)).then_some(operand)));
        // The names of the first operands; the rest are counted.
        let (names, prefix): (&[&str], _) = match kind {
            Kind::Real(value) => return self.text("valu", constant::real(trees[value])),
            Kind::String(bytes) => {
                self.text("strg", String::from_utf8_lossy(trees[bytes].split(|&byte| byte == 0).next().unwrap_or(&[])));
                return self.text("lngt", trees[bytes].len());
            }
            Kind::Constructor(elements) => return self.elements(&trees[elements]),
            Kind::Label(label) => return self.link("name", Row::Decl(label)),
            Kind::Asm { .. } | Kind::Components(_) => return,
            Kind::Bind { vars, .. } => {
                for &first in trees[vars].iter().take(1) {
                    self.link("vars", Row::Decl(first));
                }
                (&["body"], "")
            }
            Kind::Case { label, .. } => {
                self.link("name", Row::Decl(label));
                (&["low", "high"], "")
            }
            Kind::Target { slot, .. } => {
                self.link("decl", Row::Decl(slot));
                (&["init"], "")
            }
            Kind::Call { .. } => (&["fn"], ""),
            Kind::Goto(_) => (&["labl"], ""),
            Kind::Switch { .. } => (&["cond", "body"], ""),
            Kind::Return(_) => (&["expr"], ""),
            Kind::Statements(_) => (&[], ""),
            _ => (&[], "op "),
        };
        for (at, operand) in operands.into_iter().enumerate() {
            self.child(
                names.get(at).map_or_else(|| format!("{prefix}{}", at - names.len()), |&name| name.into()),
                operand,
            );
        }
        match kind {
            Kind::Component(_, field) => self.link("op 1", Row::Field(field)),
            Kind::BitFieldRef { width, position, .. } => {
                self.link("op 1", Row::Int(Type::BITSIZETYPE, width.into()));
                self.link("op 2", Row::Int(Type::BITSIZETYPE, position.into()));
            }
            Kind::Empty => self.link("op 0", Row::Int(Type::SIZETYPE, 0)),
            _ => {}
        }
    }

    fn elements(&mut self, elements: &[crate::Element]) {
        self.text("lngt", elements.len());
        for element in elements {
            let position = match element.position {
                Position::Field(field) => Row::Field(field),
                Position::Index(index) => Row::Int(Type::BITSIZETYPE, index.into()),
            };
            self.link("idx", position);
            self.child("val", element.value);
        }
    }

    fn declaration(&mut self, id: DeclId) {
        let trees = self.printer.trees;
        let decl = &trees[id];
        if let Some(name) = &decl.name {
            self.link("name", Row::Identifier(name.clone()));
        }
        self.link("type", Row::Type(decl.ty));
        if let Some(owner) = decl.owner {
            self.link("scpe", Row::Decl(owner));
        }
        self.place(decl.origin.span);
        if decl.artificial {
            self.text("note", "artificial");
        }
        match decl.kind {
            DeclKind::Variable | DeclKind::Parameter | DeclKind::Result => {
                if decl.kind == DeclKind::Parameter {
                    self.link("argt", Row::Type(trees.types.promoted(decl.ty)));
                }
                if let Some(initial) = decl.initial {
                    self.child("init", initial);
                }
                self.size_and_alignment(decl.ty);
                if decl.kind != DeclKind::Result {
                    self.text("used", u8::from(decl.used));
                }
                if decl.storage == Storage::Register {
                    self.text("spec", "register");
                }
            }
            DeclKind::Function => {
                let params = if id == self.function.decl { &self.function.params[..] } else { &[] };
                for &first in params.iter().take(1) {
                    self.link("args", Row::Decl(first));
                }
                if decl.storage == Storage::External {
                    self.text("body", "undefined");
                }
                self.text("link", if decl.public { "extern" } else { "static" });
            }
            DeclKind::Constant => decl.initial.into_iter().for_each(|value| self.child("cnst", value)),
            DeclKind::Label | DeclKind::Type => {}
        }
    }

    fn member(&mut self, field: FieldRef) {
        let trees = self.printer.trees;
        let source = trees.field(field);
        let ty = trees.field_type(field);
        if let Some(name) = &source.name {
            self.link("name", Row::Identifier(name.clone()));
        }
        self.link("type", Row::Type(ty));
        trees
            .types
            .find(TypeKind::Record(field.record))
            .into_iter()
            .for_each(|record| self.link("scpe", Row::Type(record)));
        self.place(source.span);
        match source.bit_width {
            Some(width) => {
                self.link("size", Row::Int(Type::BITSIZETYPE, width.into()));
                self.text("algn", 1);
            }
            None => self.size_and_alignment(ty),
        }
        self.link("bpos", Row::Int(Type::BITSIZETYPE, trees.field_bit_offset(field).into()));
    }

    fn ty(&mut self, ty: Type) -> &'static str {
        let types = &self.printer.trees.types;
        let kind = types.kind(ty);
        let quals = types.quals(ty);
        if !quals.is_empty() && !types.is_array(ty) {
            let letters = [(Quals::CONST, 'c'), (Quals::VOLATILE, 'v'), (Quals::RESTRICT, 'r')];
            self.text(
                "qual",
                String::from_iter(letters.map(|(qual, letter)| if quals.contains(qual) { letter } else { ' ' })),
            );
        }
        let bare = types.find(kind).unwrap_or(ty);
        match (types.typedef(ty).filter(|typedef| !typedef.name.is_empty()), kind) {
            (Some(typedef), _) => self.link("name", Row::TypeName(ty, typedef.name.clone())),
            (None, TypeKind::Void | TypeKind::Int(_) | TypeKind::Float(_)) => {
                self.link("name", Row::TypeName(bare, self.printer.type_text(bare).into()));
            }
            (None, TypeKind::Record(id)) => {
                types.records[id].tag.iter().for_each(|tag| self.link("name", Row::Identifier(tag.clone())))
            }
            (None, TypeKind::Enum(id)) => {
                types.enums[id].tag.iter().for_each(|tag| self.link("name", Row::Identifier(tag.clone())))
            }
            _ => {}
        }
        if bare != ty {
            self.link("unql", Row::Type(bare));
        }
        self.size_and_alignment(ty);
        self.type_details(ty)
    }

    fn type_details(&mut self, ty: Type) -> &'static str {
        let trees = self.printer.trees;
        match trees.types.kind(ty) {
            TypeKind::Error => "error_mark",
            TypeKind::Void => "void_type",
            TypeKind::NullPtr => "nullptr_type",
            TypeKind::Complex(_) => "complex_type",
            TypeKind::Vector(..) => "vector_type",
            TypeKind::Int(_) if trees.types.is_bool(ty) => "boolean_type",
            kind @ (TypeKind::Int(_) | TypeKind::Bits { .. } | TypeKind::Enum(_)) => {
                let format = trees.format(ty);
                self.text("prec", format.bits);
                self.text("sign", if format.signed { "signed" } else { "unsigned" });
                self.link("min", Row::Int(ty, format.min().value()));
                self.link("max", Row::Int(ty, format.max().value()));
                if matches!(kind, TypeKind::Enum(_)) { "enumeral_type" } else { "integer_type" }
            }
            TypeKind::Float(_) => {
                self.text("prec", trees.types.size_of(ty).map_or(0, |bytes| (8 * bytes).min(80)));
                "real_type"
            }
            TypeKind::Pointer(pointee) => {
                self.link("ptd", Row::Type(pointee));
                "pointer_type"
            }
            TypeKind::Array(element, length) => {
                self.link("elts", Row::Type(element));
                if length != Length::Unknown {
                    self.link("domn", Row::Domain(length));
                }
                "array_type"
            }
            TypeKind::Function(_) => {
                if let Some(signature) = trees.types.signature(ty) {
                    self.link("retn", Row::Type(signature.result));
                    if signature.prototyped && !(signature.variadic && signature.params.is_empty()) {
                        self.link("prms", Row::Parameters(ty, 0));
                    }
                }
                "function_type"
            }
            TypeKind::Record(record) => {
                let data = &trees.types.records[record];
                self.text("tag", data.kind.keyword());
                if !data.fields().is_empty() {
                    self.link("flds", Row::Field(FieldRef { record, index: 0 }));
                }
                if data.kind == ctypes::RecordKind::Union { "union_type" } else { "record_type" }
            }
        }
    }

    fn domain(&mut self, length: Length) {
        self.size_and_alignment(Type::SIZETYPE);
        self.text("prec", self.printer.trees.format(Type::SIZETYPE).bits);
        self.text("sign", "signed");
        self.link("min", Row::Int(Type::SIZETYPE, 0));
        match length {
            Length::Fixed(length @ 1..) => self.link("max", Row::Int(Type::SIZETYPE, (length - 1).into())),
            Length::Variable(id) => {
                self.printer.trees.max_indices.get(&id).into_iter().for_each(|&max| self.child("max", max))
            }
            Length::Fixed(0) | Length::Unknown => {}
        }
    }

    /// A list that does not end in `...` ends in `void`.
    fn parameters(&mut self, function: Type, at: usize) {
        let Some(signature) = self.printer.trees.types.signature(function) else { return };
        self.link("valu", Row::Type(signature.params.get(at).copied().unwrap_or(Type::VOID)));
        if at + usize::from(signature.variadic) < signature.params.len() {
            self.link("chan", Row::Parameters(function, at + 1));
        }
    }
}
