//! The releases of GCC that Gimplet knows.

/// The GCC whose dumps are imitated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Release {
    #[default]
    Gcc15,
    Gcc8,
}
