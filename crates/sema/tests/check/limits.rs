//! What grows without any bracket in sight.

use crate::messages;

/// `line` for each `N` from 1 to `count`, with `M` for the number before.
fn repeated(first: &str, line: &str, count: usize) -> String {
    let numbered = |n: usize| line.replace('N', &n.to_string()).replace('M', &(n - 1).to_string());
    std::iter::once(first.to_owned()).chain((1..=count).map(numbered)).collect()
}

#[test]
fn types_nest_only_so_deep() {
    let too_deep = ["over Gimplet's limit of 256 levels in one type"];
    for line in ["typedef tM *tN;", "typedef tM tN[1];", "typedef struct { tM m; } tN;"] {
        assert_eq!(messages(&repeated("typedef int t0;", line, 256)), [""; 0], "{line}");
        assert_eq!(messages(&repeated("typedef int t0;", line, 2000)), too_deep, "{line}");
    }
    assert_eq!(messages(&repeated("typedef int t0;", "typedef void (*tN)(tM, tM);", 100)), too_deep);
}

#[test]
fn pointers_between_records_do_not_count() {
    assert_eq!(messages(&repeated("struct s0;", "struct sN { struct sM *m; };", 2000)), [""; 0]);
}

#[test]
fn an_object_has_to_fit_the_address_space() {
    let limit = "exceeds maximum object size '9223372036854775807'";
    assert_eq!(messages("int a[1L << 40][1L << 40];"), [format!("size of array 'a' {limit}")]);
    assert_eq!(
        messages("struct s { char a[1L << 60], b[1L << 60], c[1L << 60]; };"),
        ["over Gimplet's limit of 2305843009213693951 bytes in one object"]
    );
}

#[test]
fn a_range_cannot_fill_the_memory() {
    let refusal = ["over Gimplet's limit of 1 million repeated initializer elements"];
    assert_eq!(messages("char v[] = {[0 ... 2000000000] = 1};"), refusal);
    assert_eq!(messages("char v[2000][2000] = {[0 ... 1999] = {[0 ... 1999] = 1}};"), refusal);
}

#[test]
fn errors_stop_after_a_hundred() {
    let found = messages(&repeated("", "int aN[-1];", 500));
    assert_eq!((found.len(), &*found[100]), (101, "over Gimplet's limit of 100 errors listed"));
}

#[test]
fn cleanups_nest_only_so_deep() {
    let function = |line, count| messages(&[&repeated("void end(int *); void f() {", line, count), "}"].concat());
    let variable = "[[gnu::cleanup(end)]] int vN;";
    assert_eq!(function(variable, 128), [""; 0]);
    assert_eq!(function(variable, 2000), ["over Gimplet's limit of 128 variables with a 'cleanup' in scope"]);
    assert_eq!(function("for ([[gnu::cleanup(end)]] int vN;;) break;", 200), [""; 0]);
}
