//! C types, targets, record layout and constant arithmetic: each C rule about types has its one home here.
//!
//! It knows nothing of syntax, GENERIC or LLVM. Internal to Gimplet: no stable API.

mod assembly;
mod complex;
mod conversions;
mod decimal;
mod int;
mod kind;
mod layout;
pub mod library;
pub mod precise;
mod real;
mod record;
mod size;
mod standard;
mod table;
mod target;

pub use assembly::{Assembly, Constraint};
pub use complex::Complex;
pub use decimal::Decimal;
pub use int::{Int, IntFormat, Signedness};
pub use kind::{FloatKind, IntKind, Length, Quals, Signature, SignatureId, Type, TypeKind, Typedef, TypedefId, VlaId};
pub use layout::{AlignSource, FieldLayout, Padding, PaddingCause, RecordLayout};
pub use real::{Real, RealFormat};
pub use record::{Enum, EnumId, Field, Record, RecordBody, RecordId, RecordKind};
pub use standard::{Edition, Standard};
pub use table::{Recipe, Types};
pub use target::{Abi, Target};
