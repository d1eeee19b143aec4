//! Initializer lists as they were written, for an edit of the text that must keep their meaning.

use base::Span;
use ctypes::Type;

/// One pair of braces around values for a struct, a union or an array of them.
#[derive(Clone, Debug)]
pub struct WrittenList {
    pub ty: Type,
    pub span: Span,
    pub items: Vec<WrittenItem>,
}

#[derive(Clone, Debug)]
pub struct WrittenItem {
    /// The value, without its designators.
    pub span: Span,
    /// The way from the list's object down to the part that takes the value.
    pub path: Vec<WrittenPart>,
    /// How many steps of the way its designators name.
    pub designated: usize,
    /// The object was full, so the last step leads past its end.
    pub is_excess: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct WrittenPart {
    pub of: Type,
    /// An array index, or a position in the record's fields.
    pub index: u64,
    /// It is the last of `[1 ... 5]`.
    pub is_range: bool,
}
