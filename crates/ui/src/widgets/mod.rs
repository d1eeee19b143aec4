//! Small controls that know nothing of compilers.

mod controls;
mod menu;
mod splitter;

pub use controls::{Stepper, checkbox, choice, copy, icon_button, toggle};
pub use menu::Menu;
pub use splitter::Columns;
