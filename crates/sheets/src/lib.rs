//! Sheets: lessons and exercises in Markdown. It reads them, keeps a student's work in a link's keys, and marks it.
//!
//! It knows nothing of how C is compiled or how a page is drawn: whoever marks gives it an [`Oracle`] that takes
//! measures. Internal to Gimplet: no stable API.

pub mod markdown;
pub mod members;
pub mod work;

mod check;
mod condition;
mod listings;
mod marking;
mod read;
mod scanner;
mod sheet;
mod write;

pub use check::check;
pub use condition::Shape;
pub use marking::{Inquiry, Marker, Marks, Oracle, Remark, Unmarked, show};
pub use sheet::{Fault, Kind, Question, Sheet, Step};
pub use write::step_as_markdown;
