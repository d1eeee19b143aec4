//! Types in the words of GCC's messages: `long unsigned int`, `int (*)[3]`.

use ctypes::{Length, Quals, Signature, Type, TypeKind};

use crate::typed::{ExprKind, Unit};

/// The type as it was written, typedef names and all.
pub fn spell_type(unit: &Unit, ty: Type) -> String {
    Speller { unit, expand_typedefs: false }.spell(ty)
}

/// The type in quotes, and what it comes to if it has typedef names: `'size_t' {aka 'long unsigned int'}`.
pub(crate) fn quote_type(unit: &Unit, ty: Type) -> String {
    let written = spell_type(unit, ty);
    let expanded = Speller { unit, expand_typedefs: true }.spell(ty);
    if written == expanded { format!("'{written}'") } else { format!("'{written}' {{aka '{expanded}'}}") }
}

struct Speller<'a> {
    unit: &'a Unit,
    expand_typedefs: bool,
}

impl Speller<'_> {
    /// A declarator grows from the inside out, while the type is taken apart from the outside in.
    fn spell(&self, mut ty: Type) -> String {
        let types = &self.unit.types;
        let mut declarator = String::new();
        let base = loop {
            if let Some(name) = self.typedef_name(ty) {
                break name.to_owned();
            }
            if matches!(types.kind(ty), TypeKind::Array(..) | TypeKind::Function(_)) && declarator.starts_with('*') {
                declarator = format!("({declarator})");
            }
            ty = match types.kind(ty) {
                TypeKind::Pointer(pointee) => {
                    let quals: String = qualifier_words(types.quals(ty)).map(|word| format!(" {word}")).collect();
                    let gap = if declarator.starts_with("(*") { " " } else { "" };
                    declarator = format!("*{quals}{gap}{declarator}");
                    pointee
                }
                TypeKind::Array(element, length) => {
                    declarator += &format!("[{}]", self.length(length));
                    element
                }
                TypeKind::Function(_) => {
                    let signature = types.signature(ty).expect("a function type has a signature");
                    declarator += &format!("({})", self.parameters(signature));
                    signature.result
                }
                kind => break self.base_name(kind),
            };
        };
        let implied = self.typedef_name(ty).and(types.typedef(ty)).map_or(Quals::NONE, |named| types.quals(named.ty));
        let quals: String = qualifier_words(types.quals(ty).without(implied)).map(|word| format!("{word} ")).collect();
        let gap = if declarator.starts_with('*') || declarator.starts_with("(*") { " " } else { "" };
        format!("{quals}{base}{gap}{declarator}")
    }

    /// A record or enum with no tag has no better name than its typedef, so that one always stays.
    fn typedef_name(&self, ty: Type) -> Option<&str> {
        let types = &self.unit.types;
        let tagless = match types.kind(ty) {
            TypeKind::Record(id) => types.records[id].tag.is_none(),
            TypeKind::Enum(id) => types.enums[id].tag.is_none(),
            _ => false,
        };
        types
            .typedef(ty)
            .filter(|_| tagless || !self.expand_typedefs)
            .map(|typedef| &*typedef.name)
            .filter(|name| !name.is_empty())
    }

    fn length(&self, length: Length) -> String {
        match length {
            Length::Fixed(length) => length.to_string(),
            Length::Unknown => String::new(),
            Length::Variable(id) => {
                let bound = self.unit.vla(id).bound.map(|bound| &self.unit.exprs[self.unit.without_implied(bound)]);
                match bound.map(|bound| &bound.kind) {
                    Some(&ExprKind::Decl(variable)) => self.unit.decls[variable].name.to_string(),
                    _ => "*".to_owned(),
                }
            }
        }
    }

    fn parameters(&self, signature: &Signature) -> String {
        let mut words: Vec<String> = signature.params.iter().map(|&param| self.spell(param)).collect();
        if signature.variadic {
            words.push("...".to_owned());
        } else if signature.prototyped && words.is_empty() {
            words.push("void".to_owned());
        }
        words.join(", ")
    }

    fn base_name(&self, kind: TypeKind) -> String {
        let types = &self.unit.types;
        let tagged = |keyword: &str, tag: Option<&str>| format!("{keyword} {}", tag.unwrap_or("<anonymous>"));
        match kind {
            TypeKind::Record(id) => tagged(types.records[id].kind.keyword(), types.records[id].tag.as_deref()),
            TypeKind::Enum(id) => tagged("enum", types.enums[id].tag.as_deref()),
            TypeKind::Int(kind) => kind.spelling().to_owned(),
            TypeKind::Float(kind) => kind.spelling().to_owned(),
            TypeKind::Void => "void".to_owned(),
            TypeKind::Complex(part) => format!("complex {}", self.spell(part)),
            TypeKind::Vector(element, count) => format!("__vector({count}) {}", self.spell(element)),
            TypeKind::NullPtr => "typeof (nullptr)".to_owned(),
            TypeKind::Error
            | TypeKind::Bits { .. }
            | TypeKind::Pointer(_)
            | TypeKind::Array(..)
            | TypeKind::Function(_) => "<unnamed type>".to_owned(),
        }
    }
}

pub(crate) fn qualifier_words(quals: Quals) -> impl Iterator<Item = &'static str> {
    [(Quals::ATOMIC, "_Atomic"), (Quals::CONST, "const"), (Quals::VOLATILE, "volatile"), (Quals::RESTRICT, "restrict")]
        .into_iter()
        .filter_map(move |(qual, word)| quals.contains(qual).then_some(word))
}
