//! Makes a panic trap at once. It would trap anyway, but only after it had put its message together.
//!
//! wasm-opt can then drop the arguments from each of the many thousand checks. Stable Rust has no option for this.

use anyhow::{Result, ensure};
use walrus::{FunctionKind, Module};

/// How the paths start of the standard library's functions that do nothing but panic.
const PANICKING: &[&str] = &[
    "alloc::alloc::handle_alloc_error",
    "alloc::raw_vec::capacity_overflow",
    "alloc::raw_vec::handle_error",
    "core::cell::panic_already",
    "core::option::expect_failed",
    "core::option::unwrap_failed",
    "core::panicking::",
    "core::result::unwrap_failed",
    "core::slice::copy_from_slice_impl::len_mismatch_fail",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
];

pub fn silence(module: &mut Module) -> Result<()> {
    let mut count = 0;
    for function in module.funcs.iter_mut() {
        let (Some(name), FunctionKind::Local(code)) = (&function.name, &mut function.kind) else { continue };
        if is_panicking(name) {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
            count += 1;
        }
    }
    ensure!(count > 0, "no function panics: the module must have its names");
    Ok(())
}

fn is_panicking(symbol: &str) -> bool {
    let path = format!("{:#}", rustc_demangle::demangle(symbol));
    PANICKING.iter().any(|start| path.starts_with(start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_is_known_by_its_own_path_in_either_mangling() {
        assert!(is_panicking("_RNvNtCs3O6bguQwcd4_4core9panicking18panic_bounds_check"));
        assert!(is_panicking("_ZN4core9panicking13assert_failed17h291cec4e5e58a607E"));
        assert!(!is_panicking("_RNvNtNtCsljiztaTWNn0_3std9panicking11panic_count17is_zero_slow_path"));
        assert!(!is_panicking("_ZN4ours4core9panicking5count17h291cec4e5e58a607E"));
    }
}
