//! Ids, spans, diagnostics and the dump writer: the vocabulary that every engine crate shares.
//!
//! It knows nothing of C, GIMPLE or LLVM. Internal to Gimplet: no stable API.

mod diagnostic;
mod dump;
mod id_map;
mod id_set;
mod id_table;
mod lazy_copy;
mod level;
mod name;
mod origin;
mod packed;
mod release;
mod span;
mod switch;

pub use diagnostic::{Diagnostic, Fix, Note, Severity};
pub use dump::{Counted, Counter, Dump, DumpWriter, Mark, Role, Style, Styled, Subject};
pub use id_map::{IdHasher, IdMap, SparseIdSet};
pub use id_set::IdSet;
pub use id_table::IdTable;
pub use la_arena::{Arena, ArenaMap, Idx, IdxRange, RawIdx};
pub use lazy_copy::LazyCopy;
pub use level::Level;
pub use name::Name;
pub use origin::{Origin, Rule};
pub use packed::Packed;
pub use release::Release;
pub use rustc_hash::{FxHashMap as Map, FxHashSet as Set};
pub use span::{FileId, Span};
pub use switch::{Switch, Switches};

/// The position of `id` in its arena, for plain data that cannot hold a typed id.
pub fn index_of<T>(id: Idx<T>) -> u32 {
    id.into_raw().into_u32()
}

/// The inverse of [`index_of`].
pub fn id_at<T>(index: u32) -> Idx<T> {
    Idx::from_raw(RawIdx::from_u32(index))
}
