//! The table that interns types, and the questions it answers about their shape.

mod recipe;

use base::{Arena, Map, Name, Span};

use crate::{
    Abi, Enum, EnumId, FloatKind, IntFormat, IntKind, Length, Quals, Record, RecordBody, RecordId, RecordKind,
    Signature, SignatureId, Target, Type, TypeKind, Typedef, TypedefId, layout,
};

pub use recipe::Recipe;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Entry {
    kind: TypeKind,
    quals: Quals,
    typedef: Option<TypedefId>,
}

/// Declares the types that every table starts with, so that they are constants.
macro_rules! predefined {
    ($($constant:ident = $kind:expr,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Position { $($constant,)* }
        impl Type { $(pub const $constant: Type = Type(Position::$constant as u32);)* }
        const PREDEFINED: &[TypeKind] = &[$($kind,)*];
    };
}

// The integers and floats come first and in the order of their enums: `Type::int` and `Type::float` count on it.
predefined! {
    BOOL = TypeKind::Int(IntKind::Bool),
    CHAR = TypeKind::Int(IntKind::Char),
    SCHAR = TypeKind::Int(IntKind::SChar),
    UCHAR = TypeKind::Int(IntKind::UChar),
    SHORT = TypeKind::Int(IntKind::Short),
    USHORT = TypeKind::Int(IntKind::UShort),
    INT = TypeKind::Int(IntKind::Int),
    UINT = TypeKind::Int(IntKind::UInt),
    LONG = TypeKind::Int(IntKind::Long),
    ULONG = TypeKind::Int(IntKind::ULong),
    LONG_LONG = TypeKind::Int(IntKind::LongLong),
    ULONG_LONG = TypeKind::Int(IntKind::ULongLong),
    INT128 = TypeKind::Int(IntKind::Int128),
    UINT128 = TypeKind::Int(IntKind::UInt128),
    SIZETYPE = TypeKind::Int(IntKind::Size),
    SSIZETYPE = TypeKind::Int(IntKind::SSize),
    BITSIZETYPE = TypeKind::Int(IntKind::BitSize),
    FLOAT = TypeKind::Float(FloatKind::Float),
    DOUBLE = TypeKind::Float(FloatKind::Double),
    LONG_DOUBLE = TypeKind::Float(FloatKind::LongDouble),
    VOID = TypeKind::Void,
    ERROR = TypeKind::Error,
    NULLPTR = TypeKind::NullPtr,
    VOID_POINTER = TypeKind::Pointer(Type::VOID),
    CHAR_POINTER = TypeKind::Pointer(Type::CHAR),
}

impl Type {
    pub const fn int(kind: IntKind) -> Type {
        Type(kind as u32)
    }

    pub const fn float(kind: FloatKind) -> Type {
        Type(Type::FLOAT.0 + kind as u32)
    }

    /// A number that no other type of the table has.
    pub const fn index(self) -> u32 {
        self.0
    }
}

/// All the types of one compilation.
#[derive(Clone, Debug)]
pub struct Types {
    target: Target,
    entries: Vec<Entry>,
    /// For each entry, its [`Types::lasting_format`]. No question is asked more often.
    pub(crate) lasting_formats: Vec<Option<IntFormat>>,
    ids: Map<Entry, Type>,
    signatures: Arena<Signature>,
    signature_ids: Map<Signature, SignatureId>,
    pub records: Arena<Record>,
    pub enums: Arena<Enum>,
    pub typedefs: Arena<Typedef>,
    /// Kept while a [`Recipe`] is being written.
    asked: Option<Vec<Type>>,
}

impl Types {
    pub fn new(target: Target) -> Types {
        let mut types = Types {
            target,
            entries: Vec::new(),
            lasting_formats: Vec::new(),
            ids: Map::default(),
            signatures: Arena::new(),
            signature_ids: Map::default(),
            records: Arena::new(),
            enums: Arena::new(),
            typedefs: Arena::new(),
            asked: None,
        };
        for &kind in PREDEFINED {
            types.of(kind);
        }
        types
    }

    pub fn target(&self) -> Target {
        self.target
    }

    pub fn abi(&self) -> &'static Abi {
        self.target.abi()
    }

    /// The inverse of [`Type::index`].
    pub fn with_index(&self, index: u32) -> Type {
        debug_assert!((index as usize) < self.entries.len());
        Type(index)
    }

    fn entry(&self, ty: Type) -> Entry {
        self.entries[ty.0 as usize]
    }

    fn intern(&mut self, entry: Entry) -> Type {
        let ty = *self.ids.entry(entry).or_insert_with(|| {
            self.entries.push(entry);
            Type(self.entries.len() as u32 - 1)
        });
        if self.lasting_formats.len() < self.entries.len() {
            self.lasting_formats.push(self.lasting_format(entry.kind));
        }
        if let Some(asked) = &mut self.asked {
            asked.push(ty);
        }
        ty
    }

    fn signature_id(&mut self, signature: Signature) -> SignatureId {
        *self.signature_ids.entry(signature).or_insert_with_key(|new| self.signatures.alloc(new.clone()))
    }

    /// The unqualified, unnamed type of that kind.
    pub fn of(&mut self, kind: TypeKind) -> Type {
        self.intern(Entry { kind, quals: Quals::NONE, typedef: None })
    }

    /// Like [`Types::of`], if the table has that type already.
    pub fn find(&self, kind: TypeKind) -> Option<Type> {
        self.ids.get(&Entry { kind, quals: Quals::NONE, typedef: None }).copied()
    }

    pub fn pointer_to(&mut self, pointee: Type) -> Type {
        self.of(TypeKind::Pointer(pointee))
    }

    pub fn array_of(&mut self, element: Type, length: Length) -> Type {
        self.of(TypeKind::Array(element, length))
    }

    pub fn function(&mut self, signature: Signature) -> Type {
        let id = self.signature_id(signature);
        self.of(TypeKind::Function(id))
    }

    /// Declares a typedef, and returns the type that its name stands for.
    pub fn add_typedef(&mut self, typedef: Typedef) -> Type {
        let entry = self.entry(typedef.ty);
        let typedef = Some(self.typedefs.alloc(typedef));
        self.intern(Entry { typedef, ..entry })
    }

    /// Declares a new, incomplete record.
    pub fn add_record(&mut self, kind: RecordKind, tag: Option<Name>, span: Span) -> RecordId {
        self.records.alloc(Record { kind, tag, typedef_name: None, span, broken: false, complete: None })
    }

    /// Gives a record its members and lays it out. Each member is complete, or a flexible array.
    pub fn complete_record(&mut self, id: RecordId, body: RecordBody) {
        let layout = layout::lay_out(self, self.records[id].kind, &body);
        self.records[id].complete = Some((body, layout));
    }

    /// What the type is, whatever typedef it was spelled with.
    pub fn kind(&self, ty: Type) -> TypeKind {
        self.entry(ty).kind
    }

    /// The typedef that the type was spelled with.
    pub fn typedef(&self, ty: Type) -> Option<&Typedef> {
        self.entry(ty).typedef.map(|id| &self.typedefs[id])
    }

    pub fn quals(&self, ty: Type) -> Quals {
        match self.entry(ty) {
            Entry { kind: TypeKind::Array(element, _), .. } => self.quals(element),
            entry => entry.quals,
        }
    }

    /// The type with exactly these qualifiers. Its typedef name stays.
    pub fn with_quals(&mut self, ty: Type, quals: Quals) -> Type {
        if self.quals(ty) == quals {
            return ty;
        }
        let entry = self.entry(ty);
        match entry.kind {
            TypeKind::Array(element, length) => {
                let kind = TypeKind::Array(self.with_quals(element, quals), length);
                self.intern(Entry { kind, ..entry })
            }
            _ => self.intern(Entry { quals, ..entry }),
        }
    }

    pub fn add_quals(&mut self, ty: Type, quals: Quals) -> Type {
        self.with_quals(ty, self.quals(ty) | quals)
    }

    /// The type with no qualifiers. Its typedef name stays.
    pub fn unqualified(&mut self, ty: Type) -> Type {
        self.with_quals(ty, Quals::NONE)
    }

    /// The type with neither qualifiers nor a typedef name at its top: GCC's "main variant".
    pub fn bare(&mut self, ty: Type) -> Type {
        self.of(self.kind(ty))
    }

    pub fn is_const(&self, ty: Type) -> bool {
        self.quals(ty).contains(Quals::CONST)
    }

    pub fn is_volatile(&self, ty: Type) -> bool {
        self.quals(ty).contains(Quals::VOLATILE)
    }

    pub fn is_atomic(&self, ty: Type) -> bool {
        self.quals(ty).contains(Quals::ATOMIC)
    }

    pub fn is_void(&self, ty: Type) -> bool {
        self.kind(ty) == TypeKind::Void
    }

    /// `bool`, or an enum that is stored as one.
    pub fn is_bool(&self, ty: Type) -> bool {
        self.int_kind(ty) == Some(IntKind::Bool)
    }

    /// Enums and `bool` count.
    pub fn is_integer(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Int(_) | TypeKind::Bits { .. } | TypeKind::Enum(_))
    }

    pub fn is_float(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Float(_))
    }

    pub fn is_arithmetic(&self, ty: Type) -> bool {
        self.is_integer(ty) || self.is_float(ty)
    }

    /// The type of each half of a complex number.
    pub fn complex_part(&self, ty: Type) -> Option<Type> {
        match self.kind(ty) {
            TypeKind::Complex(part) if self.is_float(part) => Some(part),
            _ => None,
        }
    }

    pub fn is_complex(&self, ty: Type) -> bool {
        self.complex_part(ty).is_some()
    }

    /// The type of each of a vector's elements, and their number.
    pub fn lanes(&self, ty: Type) -> Option<(Type, u32)> {
        match self.kind(ty) {
            TypeKind::Vector(element, count) => Some((element, count)),
            _ => None,
        }
    }

    pub fn is_vector(&self, ty: Type) -> bool {
        self.lanes(ty).is_some()
    }

    /// The like numbers that a complex number or a vector is made of: their type, and how many they are.
    /// Neither counts as arithmetic, scalar or aggregate here.
    pub fn components(&self, ty: Type) -> Option<(Type, u32)> {
        self.complex_part(ty).map(|part| (part, 2)).or(self.lanes(ty))
    }

    pub fn has_components(&self, ty: Type) -> bool {
        self.components(ty).is_some()
    }

    pub fn is_pointer(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Pointer(_))
    }

    pub fn is_scalar(&self, ty: Type) -> bool {
        self.is_arithmetic(ty) || matches!(self.kind(ty), TypeKind::Pointer(_) | TypeKind::NullPtr)
    }

    pub fn is_array(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Array(..))
    }

    pub fn is_function(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Function(_))
    }

    /// An array, struct or union.
    pub fn is_aggregate(&self, ty: Type) -> bool {
        matches!(self.kind(ty), TypeKind::Array(..) | TypeKind::Record(_))
    }

    /// The standard integer type itself, or the one that an enum is stored as.
    pub fn int_kind(&self, ty: Type) -> Option<IntKind> {
        match self.kind(ty) {
            TypeKind::Int(kind) => Some(kind),
            TypeKind::Enum(id) => Some(self.enum_kind(id)),
            _ => None,
        }
    }

    /// An enum that is used before its `}` acts as `unsigned int`.
    pub(crate) fn enum_kind(&self, id: EnumId) -> IntKind {
        self.enums[id].underlying.unwrap_or(IntKind::UInt)
    }

    pub fn pointee(&self, ty: Type) -> Option<Type> {
        match self.kind(ty) {
            TypeKind::Pointer(pointee) => Some(pointee),
            _ => None,
        }
    }

    pub fn element(&self, ty: Type) -> Option<Type> {
        match self.kind(ty) {
            TypeKind::Array(element, _) => Some(element),
            _ => None,
        }
    }

    /// The type with all its array dimensions taken off.
    pub fn innermost_element(&self, ty: Type) -> Type {
        self.element(ty).map_or(ty, |element| self.innermost_element(element))
    }

    pub fn record_id(&self, ty: Type) -> Option<RecordId> {
        match self.kind(ty) {
            TypeKind::Record(id) => Some(id),
            _ => None,
        }
    }

    pub fn record(&self, ty: Type) -> Option<&Record> {
        self.record_id(ty).map(|id| &self.records[id])
    }

    pub fn signature(&self, ty: Type) -> Option<&Signature> {
        match self.kind(ty) {
            TypeKind::Function(id) => Some(&self.signatures[id]),
            _ => None,
        }
    }

    /// Whether two types are the same but for typedef names. Qualifiers count.
    pub fn same(&self, a: Type, b: Type) -> bool {
        a == b || self.quals(a) == self.quals(b) && self.same_unqualified(a, b)
    }

    /// Whether two types are the same but for typedef names and their outermost qualifiers.
    pub fn same_unqualified(&self, a: Type, b: Type) -> bool {
        match (self.kind(a), self.kind(b)) {
            (a, b) if a == b => true,
            (TypeKind::Pointer(a), TypeKind::Pointer(b)) => self.same(a, b),
            (TypeKind::Vector(a, m), TypeKind::Vector(b, n)) => m == n && self.same(a, b),
            (TypeKind::Array(a, m), TypeKind::Array(b, n)) => m == n && self.same_unqualified(a, b),
            (TypeKind::Function(a), TypeKind::Function(b)) => {
                let (a, b) = (&self.signatures[a], &self.signatures[b]);
                (a.variadic, a.prototyped, a.params.len()) == (b.variadic, b.prototyped, b.params.len())
                    && self.same(a.result, b.result)
                    && a.params.iter().zip(&b.params).all(|(&a, &b)| self.same_unqualified(a, b))
            }
            _ => false,
        }
    }
}
