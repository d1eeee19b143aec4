//! Identifiers.

/// An identifier's text, cheap to clone. It needs no table, so it outlives any one compilation.
pub type Name = std::rc::Rc<str>;
