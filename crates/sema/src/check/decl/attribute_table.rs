//! What becomes of each attribute that GCC knows. One that is in no list here is kept as it is written.

use crate::typed::{Attribute, AttributeArg, Decl, DeclKind, Linkage};

/// Each changes a type, a layout or GCC's dumps in a way that Gimplet does not imitate.
const REFUSED: &str = "copy gcc_struct hardbool ifunc interrupt may_alias mode ms_struct reproducible \
    scalar_storage_order signed_bool_precision simd strub transparent_union unsequenced volatile weakref";

/// GCC drops these from any declaration on x86-64, with a warning.
const ALWAYS_IGNORED: &str = "callee_pop_aggregate_return cdecl fastcall flag_enum musttail nocf_check packed \
    sseregparm stdcall thiscall warn_unused";

const IGNORED_ON_FUNCTIONS: &str = "common nocommon noinit nonstring persistent uninitialized";

/// Of each pair, the one that comes later is dropped.
const CONFLICTS: [(&str, &str); 9] = [
    ("hot", "cold"),
    ("noinline", "always_inline"),
    ("const", "pure"),
    ("noreturn", "const"),
    ("noreturn", "pure"),
    ("noreturn", "malloc"),
    ("noreturn", "alloc_size"),
    ("noreturn", "returns_twice"),
    ("noreturn", "warn_unused_result"),
];

/// The arguments of `optimize` that change nothing before the optimiser runs, less any `-f` or `no-`.
const HARMLESS_OPTIONS: &str =
    "0 O0 inline omit-frame-pointer stack-protector tree-loop-distribute-patterns tree-vectorize unroll-loops";

fn listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub(super) fn is_refused(name: &str) -> bool {
    listed(REFUSED, name)
}

/// Whether an argument of `optimize`, such as `O0,no-inline`, leaves the dumps at `-O0` as they are.
pub(in crate::check) fn are_harmless_options(options: &str) -> bool {
    options.split(',').all(|option| {
        let option = option.strip_prefix("-f").or(option.strip_prefix('-')).unwrap_or(option);
        listed(HARMLESS_OPTIONS, option.strip_prefix("no-").unwrap_or(option))
    })
}

/// Whether an attribute that is otherwise kept has arguments for which it is refused.
pub(super) fn has_refused_arguments(attribute: &Attribute) -> bool {
    attribute.args.iter().any(|arg| match (&*attribute.name, arg) {
        ("optimize", AttributeArg::String(options)) => !are_harmless_options(options),
        ("malloc", AttributeArg::Name(deallocator)) => {
            !listed("free realloc", deallocator.trim_start_matches("__builtin_"))
        }
        ("optimize", level) => *level != AttributeArg::Int(0),
        ("no_sanitize", AttributeArg::String(names)) => {
            !names.split(',').all(|name| listed("address thread undefined", name))
        }
        _ => false,
    })
}

pub(super) fn is_ignored(name: &str, decl: &Decl) -> bool {
    match name {
        "artificial" | "gnu_inline" => !decl.inline,
        "leaf" => decl.linkage != Linkage::External,
        _ => listed(ALWAYS_IGNORED, name) || decl.kind == DeclKind::Function && listed(IGNORED_ON_FUNCTIONS, name),
    }
}

/// The attribute among `earlier` that rules out one called `name`.
pub(super) fn conflicting<'a>(name: &str, earlier: &'a [Attribute]) -> Option<&'a str> {
    let mut names = earlier.iter().map(|attribute| &*attribute.name);
    names.find(|&other| CONFLICTS.contains(&(name, other)) || CONFLICTS.contains(&(other, name)))
}

/// The attributes that GCC adds ahead of a declaration's own, in its order.
pub(super) fn implied_by(written: &[Attribute]) -> Vec<Attribute> {
    let has = |name: &str| written.iter().any(|attribute| &*attribute.name == name);
    if !has("naked") && !has("noipa") {
        return Vec::new();
    }
    ["no_icf", "noclone", "noinline", "noipa"].into_iter().filter(|name| !has(name)).map(Attribute::plain).collect()
}

/// The attributes of two declarations together. GCC keeps the longer list, and adds what it lacks from the other.
pub(super) fn merged(old: &[Attribute], new: &[Attribute]) -> Vec<Attribute> {
    let mut all = Vec::new();
    for of_the_type in [false, true] {
        let [old, new] = [old, new].map(|list| -> Vec<_> {
            list.iter().filter(|attribute| attribute.is_of_the_type() == of_the_type).cloned().collect()
        });
        let (longer, shorter) = if new.len() > old.len() { (new, old) } else { (old, new) };
        let missing: Vec<_> = shorter.into_iter().rev().filter(|attribute| !longer.contains(attribute)).collect();
        all.extend(longer);
        all.extend(missing);
    }
    all
}
