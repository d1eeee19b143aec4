//! The bounds that keep any input quick, small and off the end of the stack.

pub const MEGABYTE: usize = 1 << 20;
/// The size of one file.
pub const SOURCE_MEGABYTES: usize = 4;
/// The size of all included text, a file counting once for each time that it is read.
pub const INCLUDED_MEGABYTES: usize = 16;
pub const INCLUDE_DEPTH: usize = 64;
pub const EXPANDED_TOKENS: usize = 5_000_000;
/// A long token costs as much as one more for each run of this many bytes, or `##` could double one for ever.
pub const BYTES_PER_TOKEN: usize = 16;
/// Macro calls within the arguments of macro calls: the only recursion in the crate that input can deepen.
pub const NESTED_CALLS: usize = 128;
pub const PUSHED_PACKINGS: usize = 128;
/// Further errors are dropped, and so are further warnings.
pub const MESSAGES: usize = 100;
