//! Attributes and pragmas that are refused, and what is left after them.

use gimplet_sema::typed::Unit;

use crate::{analyze, messages, named, sound};

fn with_bodies(unit: &Unit) -> Vec<&str> {
    unit.functions.iter().filter(|it| it.body.is_some()).map(|it| &*unit.decls[it.decl].name).collect()
}

/// Each text defines `lost`, which leans on what is refused. `kept` stands before it and does not.
#[test]
fn a_refusal_names_its_cause_and_costs_what_leans_on_it() {
    let cases = [
        ("'may_alias'", "typedef int __attribute__((may_alias)) any; int lost(any *p) { return *p; }"),
        ("'mode'", "enum __attribute__((mode(QI))) e { A }; int lost(void) { return sizeof(enum e); }"),
        ("'optimize'", "__attribute__((optimize(\"O2\"))) int lost(void) { return 1; }"),
        ("'optimize'", "int lost(void); int lost(void) __attribute__((optimize(2))); int lost(void) { return 1; }"),
        ("'weakref'", "static int f(void) __attribute__((weakref(\"g\"))); int lost(void) { return f(); }"),
        ("'assume'", "int lost(int n) { __attribute__((assume(n > 0))); return n; }"),
        ("'musttail'", "int lost(void) { [[gnu::musttail]] return kept(); }"),
        ("'cold'", "int lost(void) { out: __attribute__((cold)); return 1; }"),
        ("'aligned'", "int lost(void) { return _Alignof(int __attribute__((aligned(32)))); }"),
        ("'aligned'", "struct s { int *__attribute__((aligned(2))) p; }; int lost(void) { return sizeof(struct s); }"),
        ("GCC optimize", "#pragma GCC optimize(\"O3\")\nint lost(void) { return 1; }"),
        ("GCC target", "#pragma GCC target(\"avx2\")\nint lost(void) { return 1; }"),
        ("GCC unroll", "int lost(int n) {\n#pragma GCC unroll 2\nwhile (n) n--; return n; }"),
        (
            "scalar_storage_order",
            "#pragma scalar_storage_order big-endian\nstruct s { int x; } s; int lost(void) { return s.x; }",
        ),
        ("12 bytes", "struct t { int a[3]; }; int lost(void) { return sizeof(_Atomic struct t); }"),
        ("an array of", "struct t { int a, b; }; int lost(void) { return _Alignof(_Atomic struct t[2]); }"),
    ];
    for (cause, text) in cases {
        let analysis = analyze(&format!("int kept(void) {{ return 0; }}\n{text}"));
        let message = &analysis.diagnostics[0].message;
        assert!(message.starts_with("not supported by Gimplet") && message.contains(cause), "{text}: {message}");
        assert_eq!(with_bodies(&analysis.unit), ["kept"], "{text}");
    }
}

#[test]
fn a_refused_pragma_ends_where_it_is_undone() {
    let text = "#pragma GCC push_options\n#pragma GCC optimize(3)\nvoid lost(void) {}\n#pragma GCC pop_options\n\
        #pragma scalar_storage_order big-endian\n#pragma scalar_storage_order default\n\
        struct s { int x; } s; int kept(void) { return s.x; }";
    assert_eq!(with_bodies(&analyze(text).unit), ["kept"]);
}

#[test]
fn an_openmp_pragma_is_said_to_be_ignored() {
    let text = "void f(int n) {\n#pragma omp parallel for\nfor (int i = 0; i < n; i++);}";
    assert_eq!(messages(text), ["ignoring '#pragma omp', as GCC does without '-fopenmp'"]);
}

#[test]
fn an_alias_needs_a_definition_of_its_own_kind() {
    let alias = |name: &str, target: &str| format!("int {name}(void) __attribute__((alias(\"{target}\")));");
    assert_eq!(messages(&alias("a", "b")), ["'a' aliased to undefined symbol 'b'"]);
    assert_eq!(messages(&alias("a", "a")), ["'a' is part of an alias cycle"]);
    assert_eq!(messages(&(alias("a", "v") + "int v;")), ["'a' alias between function and variable is not supported"]);
}

#[test]
fn an_atomic_member_is_aligned_to_its_size() {
    let unit = sound(analyze("struct two { int lo, hi; }; struct slot { char used; _Atomic struct two both; } slot;"));
    let layout = unit.types.record(named(&unit, "slot").ty).unwrap().layout().unwrap();
    assert_eq!((layout.size, layout.align, layout.fields[1].bit_offset), (16, 8, 64));
}
