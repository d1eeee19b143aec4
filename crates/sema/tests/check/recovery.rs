//! One fault gives one message, and costs only the functions that depend on it.

use crate::{analyze, messages};

/// The functions that have a body to lower, and the number of errors.
fn survivors(text: &str) -> (String, usize) {
    let analysis = analyze(text);
    let sound = analysis.unit.functions.iter().filter(|function| function.body.is_some());
    let names: Vec<_> = sound.map(|function| &*analysis.unit.decls[function.decl].name).collect();
    (names.join(" "), analysis.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count())
}

#[test]
fn a_broken_function_can_still_be_called() {
    let caller = "int g(void) { return f(1); }";
    for broken in ["int f(int a) { return b + b * 2; }", "int f(int a) { return a }", "int f(int a) { return a；}"] {
        assert_eq!(survivors(&format!("{broken}\n{caller}")), ("g".into(), 1), "{broken}");
    }
}

#[test]
fn a_broken_declaration_costs_only_its_users() {
    let users = "\nint f(void) { return sizeof v; }\nint g(void) { return 0; }";
    for broken in ["int v[-1];", "int v[] = { w };", "Unknown v;", "struct { int a : 99; } v;", "enum { u = 1.5, v };"]
    {
        assert_eq!(survivors(&format!("{broken}{users}")), ("g".into(), 1), "{broken}");
    }
}

#[test]
fn a_member_that_was_refused_is_not_missed_again() {
    assert_eq!(survivors("struct s { int a; void b; };\nint f(struct s *p) { return p->b; }"), (String::new(), 1));
}

#[test]
fn a_tag_that_was_lost_is_not_declared_afresh() {
    let text = "struct s { flaot x; };\nvoid f(struct s *p);\nvoid g(struct s *p) { f(p); }";
    assert_eq!(messages(text), ["unknown type name 'flaot'; did you mean 'float'?"]);
}

#[test]
fn each_fault_in_a_function_is_found() {
    assert_eq!(survivors("void f(int *p) { if (a) { p = 1.0; } else break; }"), (String::new(), 3));
}

#[test]
fn valid_c_that_is_out_of_scope_is_named() {
    let cases = [
        ("_Complex int z;", "complex integers"),
        ("_BitInt(7) b;", "'_BitInt'"),
        ("void f(void) { asm goto(\"\" :::: out); out:; }", "'asm goto'"),
        ("_Atomic struct { int n; } s; int f(void) { return s.n; }", "a member of an '_Atomic' struct or union"),
        ("typedef int v __attribute__((mode(QI)));", "the 'mode' attribute"),
        ("void f(int n) { struct { int a[n]; } s; }", "a member of variably modified type"),
        (
            "int f(void), a[2]; void g(void) { int v[] = {[0 ... 1] = f()}; }",
            "a range of elements whose value has side effects",
        ),
    ];
    for (text, what) in cases {
        assert_eq!(messages(text), [format!("not supported by Gimplet: {what}")]);
    }
}
