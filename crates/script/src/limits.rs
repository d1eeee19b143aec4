//! The bounds that keep a stranger's script from hanging or crashing whatever runs it.

use std::cell::Cell;
use std::fmt::Display;

use rhai::{Array, Dynamic, Engine, EvalAltResult, Map, Position};

/// The script's own text, in bytes. Rhai counts lines and columns in 16 bits.
pub(crate) const SOURCE: usize = 60_000;
pub(crate) const CALL_DEPTH: usize = 24;
pub(crate) const VARIABLES: usize = 256;
/// In one array or map, with all that it holds.
pub(crate) const ELEMENTS: usize = 100_000;
/// Bytes in one string, or in all the strings of an array or map.
pub(crate) const TEXT: usize = 1_000_000;
/// Bytes printed.
pub(crate) const OUTPUT: usize = 16_000_000;
/// Statements, trees and variables made.
pub(crate) const NODES: usize = 500_000;
/// Arrays and maps within each other. Rhai copies, prints and frees them by recursion.
const VALUE_DEPTH: usize = 16;
const EXPRESSION_DEPTH: usize = 48;
/// The operations between two calls of the watch.
const WATCH_INTERVAL: u64 = 64;

/// Gives a reason to stop the script, if there is one.
pub type Watch = Box<dyn Fn() -> Option<String>>;

pub struct Limits {
    /// For all the functions of a file together.
    pub operations: u64,
    /// One operation can copy a large value, so a count of them bounds neither time nor memory well.
    /// The caller, who has a clock and a memory gauge, can look at them here.
    pub watch: Option<Watch>,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { operations: 50_000_000, watch: None }
    }
}

impl Limits {
    /// `also` is asked before every operation.
    pub(crate) fn impose(self, engine: &mut Engine, also: impl Fn() -> Option<String> + 'static) {
        engine.set_max_call_levels(CALL_DEPTH).set_max_expr_depths(EXPRESSION_DEPTH, EXPRESSION_DEPTH);
        engine.set_max_variables(VARIABLES).set_max_string_size(TEXT);
        engine.set_max_array_size(ELEMENTS).set_max_map_size(ELEMENTS);
        // Each of these could nest values, or code, without `check_depth` seeing it.
        for symbol in ["eval", "this", "curry"] {
            engine.disable_symbol(symbol);
        }
        let count = Cell::new(0_u64);
        engine.on_progress(move |_| {
            count.set(count.get() + 1);
            if count.get() > self.operations {
                return Some(exceeded(self.operations, "operations").into());
            }
            let watch = self.watch.as_ref().filter(|_| count.get().is_multiple_of(WATCH_INTERVAL));
            also().or_else(|| watch?()).map(Dynamic::from)
        });
    }
}

pub(crate) fn exceeded(limit: impl Display, what: &str) -> String {
    format!("over Gimplet's limit of {limit} {what}")
}

/// Called whenever a variable is read, which is how `loop { a = [a] }` is stopped.
pub(crate) fn check_depth(value: &Dynamic) -> Result<(), Box<EvalAltResult>> {
    if is_within(value, VALUE_DEPTH) {
        return Ok(());
    }
    // The script's own `catch` does not see this kind of error.
    Err(EvalAltResult::ErrorTerminated(exceeded(VALUE_DEPTH, "nested arrays and maps").into(), Position::NONE).into())
}

fn is_within(value: &Dynamic, depth: usize) -> bool {
    if value.is_array() {
        depth > 0
            && value.read_lock::<Array>().is_none_or(|array| array.iter().all(|inner| is_within(inner, depth - 1)))
    } else if value.is_map() {
        depth > 0 && value.read_lock::<Map>().is_none_or(|map| map.values().all(|inner| is_within(inner, depth - 1)))
    } else {
        true
    }
}
