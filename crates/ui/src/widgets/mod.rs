//! Small controls that know nothing of compilers.

mod controls;
mod long_table;
mod menu;
mod splitter;

pub use controls::{Stepper, button, checkbox, choice, copy, icon_button, menu_item, toggle};
pub use long_table::{LongTable, use_long_table};
pub use menu::Menu;
pub use splitter::Columns;
