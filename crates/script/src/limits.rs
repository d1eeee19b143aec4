//! The bounds that keep a stranger's script from hanging or crashing whatever runs it.

use std::cell::{Cell, OnceCell};
use std::fmt::Display;
use std::rc::Rc;

use rhai::{Array, Dynamic, Engine, EvalAltResult, ImmutableString, Map};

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
/// The operations that a script gets once the alarm is raised.
const GRACE: u64 = 32;

/// The first reason that there has been to stop the script.
pub(crate) type Alarm = Rc<OnceCell<String>>;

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
    /// Rhai forgets where a script was when it ends it. So a limit first raises the `alarm`, which makes the next
    /// read of a variable fail, at its place. A script that reads none, or catches the error, is ended soon after.
    pub(crate) fn impose(self, engine: &mut Engine, alarm: Alarm) {
        engine.set_max_call_levels(CALL_DEPTH + 1).set_max_expr_depths(EXPRESSION_DEPTH, EXPRESSION_DEPTH);
        engine.set_max_variables(VARIABLES).set_max_string_size(TEXT);
        engine.set_max_array_size(ELEMENTS).set_max_map_size(ELEMENTS);
        // Each of these could nest values, or code, without `check_depth` seeing it.
        for symbol in ["eval", "this", "curry"] {
            engine.disable_symbol(symbol);
        }
        engine.register_fn("replace", replace).register_fn("pad", pad);
        engine.register_fn("replace", |text: &mut _, old: char, new: &str| replace(text, &old.to_string(), new));
        let (count, grace) = (Cell::new(0_u64), Cell::new(GRACE));
        engine.on_progress(move |_| {
            if let Some(reason) = alarm.get() {
                grace.set(grace.get().saturating_sub(1));
                return (grace.get() == 0).then(|| reason.into());
            }
            count.set(count.get() + 1);
            let reason = match &self.watch {
                _ if count.get() > self.operations => exceeded(self.operations, "operations"),
                Some(watch) if count.get().is_multiple_of(WATCH_INTERVAL) => watch()?,
                _ => return None,
            };
            alarm.get_or_init(|| reason);
            None
        });
    }
}

/// Rhai's own `replace` builds its result before it looks at the size, which can be the square of the limit.
fn replace(text: &mut ImmutableString, old: &str, new: &str) -> Result<(), Box<EvalAltResult>> {
    check_length(text.matches(old).count().saturating_mul(new.len()))?;
    *text = text.replace(old, new).into();
    Ok(())
}

/// Rhai's own `pad` never ends if the padding is empty.
fn pad(text: &mut ImmutableString, length: i64, padding: &str) -> Result<(), Box<EvalAltResult>> {
    let length = usize::try_from(length.max(0)).unwrap_or(usize::MAX);
    check_length(length)?;
    let missing = length.saturating_sub(text.chars().count());
    text.make_mut().extend(padding.chars().cycle().take(missing));
    Ok(())
}

fn check_length(bytes: usize) -> Result<(), Box<EvalAltResult>> {
    if bytes <= TEXT { Ok(()) } else { Err(exceeded(TEXT, "bytes in one value").into()) }
}

pub(crate) fn exceeded(limit: impl Display, what: &str) -> String {
    format!("over Gimplet's limit of {limit} {what}")
}

/// Called whenever a variable is read, which is how `loop { a = [a] }` is stopped.
pub(crate) fn check_depth(value: &Dynamic) -> Result<(), String> {
    if is_within(value, VALUE_DEPTH) { Ok(()) } else { Err(exceeded(VALUE_DEPTH, "nested arrays and maps")) }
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
