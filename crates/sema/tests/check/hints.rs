//! Fixes, notes and warnings.

use crate::{analyze, messages};

/// The text after the first diagnostic's fix, which has to leave no error.
#[track_caller]
fn mended(text: &str) -> String {
    let fix = analyze(text).diagnostics.remove(0).fix.expect("there is a fix");
    let mut mended = text.to_owned();
    mended.replace_range(fix.span.range(), &fix.replacement);
    assert_eq!(messages(&mended), [""; 0]);
    mended
}

#[test]
fn a_missing_header_is_added() {
    assert_eq!(mended("void f(void) { puts(\"\"); }"), "#include <stdio.h>\nvoid f(void) { puts(\"\"); }");
    assert_eq!(mended("int v = INT_MAX;"), "#include <limits.h>\nint v = INT_MAX;");
}

#[test]
fn a_header_that_is_there_is_not_offered_again() {
    assert_eq!(analyze("int v = INT_MAX;\n#include <limits.h>").diagnostics[0].fix, None);
}

#[test]
fn a_misspelled_name_is_put_right() {
    assert_eq!(mended("int f(int total) { return totla; }"), "int f(int total) { return total; }");
    assert_eq!(
        mended("#include <stdio.h>\nvoid f(void) { prinft(\"\"); }"),
        "#include <stdio.h>\nvoid f(void) { printf(\"\"); }"
    );
    assert_eq!(mended("#include <stddef.h>\nint *p = null;"), "#include <stddef.h>\nint *p = NULL;");
    assert_eq!(messages("int f(int a) { return b; }"), ["'b' undeclared (first use in this function)"]);
}

#[test]
fn dot_and_arrow_are_swapped() {
    let text = |access: &str| format!("struct s {{ int x; }} s, *p; int f(void) {{ return {access}; }}");
    assert_eq!(mended(&text("p.x")), text("p->x"));
    assert_eq!(mended(&text("s->x")), text("s.x"));
}

#[test]
fn an_error_in_a_macro_points_to_its_definition() {
    let analysis = analyze("#define N 10;\nint a[N];");
    let error = &analysis.diagnostics[0];
    let line = |span| analysis.sources.position(span).line;
    assert_eq!((line(error.span), error.notes.last().and_then(|note| note.span).map(line)), (2, Some(1)));
}

#[test]
fn suspicious_values_are_warned_of_only_where_they_are_computed() {
    assert_eq!(messages("int f(int n) { return n / 0; }"), ["division by zero"]);
    assert_eq!(
        messages("char c = 300;"),
        ["overflow in conversion from 'int' to 'char' changes value from '300' to '44'"]
    );
    assert_eq!(messages("int *f(void) { int a[1]; return a; }"), ["function returns address of local variable"]);
    assert_eq!(messages("int v = sizeof(1 / 0) + (0 && 1 << 40); unsigned u = -1;"), [""; 0]);
}
