//! The names of the atomic builtins, and what each takes.

use crate::typed::{AtomicFamily, AtomicOp, Modification};

/// What one argument is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Parameter {
    /// The address of the atomic object.
    Object,
    Value,
    /// The address of a value.
    Indirect,
    /// A memory order, or whether a comparison is weak.
    Number,
    Size,
    AnyPointer,
}

/// What `<stdatomic.h>` calls an operation: `__atomic_c11_load`.
const STANDARD_PREFIX: &str = "__atomic_c11_";

pub(crate) fn find(name: &str) -> Option<(AtomicOp, AtomicFamily)> {
    if let Some(rest) = name.strip_prefix("__sync_") {
        return Some((sync_operation(rest)?, AtomicFamily::Sync));
    }
    if let Some(rest) = name.strip_prefix(STANDARD_PREFIX) {
        let op = if rest == "init" { AtomicOp::Init } else { transfer(rest).or(operation(rest))? };
        return Some((op, AtomicFamily::Standard));
    }
    let rest = name.strip_prefix("__atomic_")?;
    match transfer(rest) {
        Some(op) => Some((op, AtomicFamily::ByPointer)),
        None => Some((rest.strip_suffix("_n").and_then(transfer).or(operation(rest))?, AtomicFamily::ByValue)),
    }
}

/// GCC's name for the operation that `name` spells.
pub(crate) fn plain_name(name: &str) -> String {
    match name.strip_prefix(STANDARD_PREFIX) {
        Some("init") => "__atomic_store".into(),
        Some(rest) => format!("__atomic_{rest}"),
        None => name.strip_suffix("_n").unwrap_or(name).into(),
    }
}

/// Those that move a whole value, and so work on any type.
fn transfer(word: &str) -> Option<AtomicOp> {
    match word {
        "load" => Some(AtomicOp::Load),
        "store" => Some(AtomicOp::Store),
        "exchange" => Some(AtomicOp::Exchange),
        "compare_exchange" => Some(AtomicOp::CompareExchange),
        _ => None,
    }
}

fn operation(word: &str) -> Option<AtomicOp> {
    match word {
        "test_and_set" => Some(AtomicOp::TestAndSet),
        "clear" => Some(AtomicOp::Clear),
        "thread_fence" => Some(AtomicOp::ThreadFence),
        "signal_fence" => Some(AtomicOp::SignalFence),
        "is_lock_free" | "always_lock_free" => Some(AtomicOp::IsLockFree),
        _ => modification(word.strip_prefix("fetch_"), word.strip_suffix("_fetch")),
    }
}

fn sync_operation(word: &str) -> Option<AtomicOp> {
    match word {
        "bool_compare_and_swap" => Some(AtomicOp::CompareAndSwap { gives_old: false }),
        "val_compare_and_swap" => Some(AtomicOp::CompareAndSwap { gives_old: true }),
        "lock_test_and_set" => Some(AtomicOp::Exchange),
        "lock_release" => Some(AtomicOp::Clear),
        "synchronize" => Some(AtomicOp::ThreadFence),
        _ => modification(word.strip_prefix("fetch_and_"), word.strip_suffix("_and_fetch")),
    }
}

/// A name that has "fetch" first gives the old value.
fn modification(after_fetch: Option<&str>, before_fetch: Option<&str>) -> Option<AtomicOp> {
    let how = Modification::named(after_fetch.or(before_fetch)?)?;
    Some(AtomicOp::Modify { how, gives_old: after_fetch.is_some() })
}

pub(crate) fn parameters(op: AtomicOp, family: AtomicFamily) -> &'static [Parameter] {
    use AtomicFamily::{ByPointer, Sync};
    use Parameter::*;
    match (op, family) {
        (AtomicOp::ThreadFence, Sync) => &[],
        (AtomicOp::Clear, Sync) => &[Object],
        (AtomicOp::CompareAndSwap { .. }, _) => &[Object, Value, Value],
        (_, Sync) | (AtomicOp::Init, _) => &[Object, Value],
        (AtomicOp::Load | AtomicOp::Store, ByPointer) => &[Object, Indirect, Number],
        (AtomicOp::Exchange, ByPointer) => &[Object, Indirect, Indirect, Number],
        (AtomicOp::CompareExchange, ByPointer) => &[Object, Indirect, Indirect, Number, Number, Number],
        (AtomicOp::CompareExchange, _) => &[Object, AnyPointer, Value, Number, Number, Number],
        (AtomicOp::Load, _) => &[Object, Number],
        (AtomicOp::Store | AtomicOp::Exchange | AtomicOp::Modify { .. }, _) => &[Object, Value, Number],
        (AtomicOp::TestAndSet | AtomicOp::Clear, _) => &[AnyPointer, Number],
        (AtomicOp::ThreadFence | AtomicOp::SignalFence, _) => &[Number],
        (AtomicOp::IsLockFree, _) => &[Size, AnyPointer],
    }
}
