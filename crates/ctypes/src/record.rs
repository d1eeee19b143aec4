//! Structs, unions and enums.

use base::{Idx, Name, Span};

use crate::{IntKind, RecordLayout, Type};

pub type RecordId = Idx<Record>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    Struct,
    Union,
}

impl RecordKind {
    pub fn keyword(self) -> &'static str {
        match self {
            RecordKind::Struct => "struct",
            RecordKind::Union => "union",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Record {
    pub kind: RecordKind,
    pub tag: Option<Name>,
    /// The first typedef that names a record with no tag.
    pub typedef_name: Option<Name>,
    /// The definition, or else the first mention.
    pub span: Span,
    /// Its definition has an error, so it may lack members, and its layout is not to be shown.
    pub broken: bool,
    pub(crate) complete: Option<(RecordBody, RecordLayout)>,
}

impl Record {
    /// `None` while the record is incomplete.
    pub fn body(&self) -> Option<&RecordBody> {
        self.complete.as_ref().map(|(body, _)| body)
    }

    pub fn layout(&self) -> Option<&RecordLayout> {
        self.complete.as_ref().map(|(_, layout)| layout)
    }

    /// The direct members, unnamed ones included.
    pub fn fields(&self) -> &[Field] {
        self.body().map_or(&[], |body| &body.fields)
    }
}

/// What stands between the braces, and the attributes that bear on layout.
#[derive(Clone, Debug, Default)]
pub struct RecordBody {
    pub fields: Vec<Field>,
    pub packed: bool,
    /// From an `aligned` attribute, in bytes.
    pub align: Option<u64>,
    /// From `#pragma pack`, in bytes.
    pub pack: Option<u64>,
}

#[derive(Clone, Debug)]
pub struct Field {
    /// `None` for an anonymous struct or union, and for an unnamed bit-field.
    pub name: Option<Name>,
    /// As declared, for a bit-field too.
    pub ty: Type,
    pub bit_width: Option<u32>,
    pub packed: bool,
    /// From `_Alignas` or an `aligned` attribute, in bytes.
    pub align: Option<u64>,
    /// The declarator.
    pub span: Span,
    /// The whole member declaration with its `;`, which `int a, b;` shares between two fields.
    pub declaration: Span,
}

pub type EnumId = Idx<Enum>;

#[derive(Clone, Debug)]
pub struct Enum {
    pub tag: Option<Name>,
    /// `None` while the enum is incomplete.
    pub underlying: Option<IntKind>,
    /// Written as `enum e : char`.
    pub fixed: bool,
    pub span: Span,
}
