//! Compatible types, and the composite type that two of them make.

use ctypes::{Edition, Field, Length, RecordId, Signature, Type, TypeKind};

use super::Checker;

impl Checker<'_> {
    pub(super) fn compatible(&self, a: Type, b: Type) -> bool {
        self.comparison().qualified(a, b)
    }

    /// Compatible but for the outermost qualifiers.
    pub(super) fn compatible_unqualified(&self, a: Type, b: Type) -> bool {
        self.comparison().unqualified(a, b)
    }

    /// Whether two records have members of the same names and types, as C23 asks of two definitions of a tag.
    pub(super) fn same_members(&self, a: RecordId, b: RecordId) -> bool {
        self.comparison().members(a, b)
    }

    fn comparison(&self) -> Comparison<'_> {
        Comparison { types: &self.unit.types, by_members: self.since(Edition::C23), assumed: Vec::new() }
    }

    /// The type that says all that two compatible types say. Where they agree it is spelled like `new`.
    pub(super) fn composite(&mut self, new: Type, old: Type) -> Type {
        if new == old || self.unit.types.same_unqualified(new, old) && !self.unit.types.is_function(new) {
            return new;
        }
        let merged = match (self.unit.types.kind(new), self.unit.types.kind(old)) {
            (TypeKind::Pointer(new), TypeKind::Pointer(old)) => {
                let pointee = self.composite(new, old);
                self.unit.types.pointer_to(pointee)
            }
            (TypeKind::Array(new, new_length), TypeKind::Array(old, old_length)) => {
                let length = match (new_length, old_length) {
                    (Length::Unknown, known) | (_, known @ Length::Fixed(_)) | (known, _) => known,
                };
                let element = self.composite(new, old);
                self.unit.types.array_of(element, length)
            }
            (TypeKind::Function(_), TypeKind::Function(_)) => self.composite_function(new, old),
            _ => return new,
        };
        let quals = self.unit.types.quals(new);
        self.unit.types.with_quals(merged, quals)
    }

    /// As in GCC, a parameter that is no pointer loses its typedef name.
    fn composite_function(&mut self, new: Type, old: Type) -> Type {
        let [Some(new_signature), Some(old)] = [new, old].map(|ty| self.unit.types.signature(ty).cloned()) else {
            return new;
        };
        let result = self.composite(new_signature.result, old.result);
        let both_prototyped = new_signature.prototyped && old.prototyped;
        let mut merged = if new_signature.prototyped { new_signature } else { old.clone() };
        for (param, &old) in merged.params.iter_mut().zip(&old.params) {
            let is_plain = both_prototyped && !self.unit.types.is_pointer(old);
            *param = if is_plain { self.unit.types.bare(*param) } else { self.composite(*param, old) };
        }
        self.unit.types.function(Signature { result, ..merged })
    }
}

struct Comparison<'a> {
    types: &'a ctypes::Types,
    /// From C23 on, two records with the same tag and members are compatible.
    by_members: bool,
    /// The pairs of records that are being compared, or have been: a list node points to its own type.
    assumed: Vec<(RecordId, RecordId)>,
}

impl Comparison<'_> {
    /// More pairs of records than this in one comparison count as different.
    const MAX_RECORD_PAIRS: usize = 32;

    fn qualified(&mut self, a: Type, b: Type) -> bool {
        a == b || self.types.quals(a) == self.types.quals(b) && self.unqualified(a, b)
    }

    fn unqualified(&mut self, a: Type, b: Type) -> bool {
        let types = self.types;
        match (types.kind(a), types.kind(b)) {
            (a, b) if a == b => true,
            (TypeKind::Enum(id), TypeKind::Int(kind)) | (TypeKind::Int(kind), TypeKind::Enum(id)) => {
                types.enums[id].underlying == Some(kind)
            }
            (TypeKind::Pointer(a), TypeKind::Pointer(b)) => self.qualified(a, b),
            (TypeKind::Array(_, Length::Fixed(m)), TypeKind::Array(_, Length::Fixed(n))) if m != n => false,
            (TypeKind::Array(a, _), TypeKind::Array(b, _)) => self.unqualified(a, b),
            (TypeKind::Record(a), TypeKind::Record(b)) => {
                let tag = &types.records[a].tag;
                let other_tag = &types.records[b].tag;
                self.by_members && tag == other_tag && (tag.is_some() || !self.assumed.is_empty()) && self.members(a, b)
            }
            _ => types.signature(a).zip(types.signature(b)).is_some_and(|(a, b)| self.signatures(a, b)),
        }
    }

    fn signatures(&mut self, a: &Signature, b: &Signature) -> bool {
        if !self.unqualified(a.result, b.result) {
            return false;
        }
        if a.prototyped && b.prototyped {
            return (a.variadic, a.params.len()) == (b.variadic, b.params.len())
                && a.params.iter().zip(&b.params).all(|(&a, &b)| self.unqualified(a, b));
        }
        // `int f()` is called with promoted arguments, so it cannot be `int f(char)`.
        let prototype = if a.prototyped { a } else { b };
        !prototype.variadic
            && prototype.params.iter().all(|&param| self.unqualified(param, self.types.promoted_argument(param)))
    }

    fn members(&mut self, a: RecordId, b: RecordId) -> bool {
        if self.assumed.contains(&(a, b)) {
            return true;
        }
        self.assumed.push((a, b));
        let (a, b) = (&self.types.records[a], &self.types.records[b]);
        self.assumed.len() <= Self::MAX_RECORD_PAIRS
            && a.kind == b.kind
            && a.layout().is_some()
            && a.layout() == b.layout()
            && a.fields().iter().zip(b.fields()).all(|(a, b)| self.fields(a, b))
    }

    fn fields(&mut self, a: &Field, b: &Field) -> bool {
        a.name == b.name && a.bit_width == b.bit_width && self.qualified(a.ty, b.ty)
    }
}
