//! Where each value of an initializer goes.

use gimplet_sema::spell_type;

use crate::show::initializer_of_v as parts;
use crate::{analyze, named, sound};

#[test]
fn elided_braces_fill_in_order() {
    assert_eq!(parts("struct { int a[2]; int b; } v[] = {1, 2, 3, 4};"), "{0:{0:{0:1 1:2} 1:3} 1:{0:{0:4}}}");
    assert_eq!(parts("struct { int a : 1, : 2, b : 3; } v = {0, 2};"), "{0:0 2:2}");
    assert_eq!(parts("struct { union { char c; int i; } u; int n; } v = {1, 2};"), "{0:{0:1} 1:2}");
}

#[test]
fn values_go_on_from_a_designator() {
    assert_eq!(parts("int v[] = {[3] = 1, 2, [0] = 3};"), "{0:3 3:1 4:2}");
    assert_eq!(parts("struct { struct { int x, y; }; int z; } v = {.y = 1, 2};"), "{0:{1:1} 1:2}");
    assert_eq!(parts("int v[] = {[1 ... 2] = 7, 8};"), "{1:7 2:7 3:8}");
}

#[test]
fn a_later_value_overrides_only_what_it_names() {
    assert_eq!(parts("int v[1][2] = {{1, 2}, [0][1] = 3};"), "{0:{0:1 1:3}}");
    assert_eq!(parts("int v[1][2] = {{1, 2}, [0] = {3}};"), "{0:{0:3}}");
    assert_eq!(parts("union { int a; char b; } v = {.a = 1, .b = 2};"), "{1:2}");
    assert_eq!(parts("char v[1][2] = {\"a\", [0][1] = 5};"), "{0:{0:97 1:5}}");
}

#[test]
fn a_string_or_a_struct_fills_a_whole_part() {
    assert_eq!(parts("char v[] = {\"é\"};"), "[195, 169, 0]");
    assert_eq!(parts("struct { char s[2]; char *p; } v = {\"a\", \"b\"};"), "{0:[97, 0] 1:&text+0}");
    assert_eq!(parts("struct p { int x; } s; void f(void) { struct p v[] = {s, 1}; }"), "{0:s! 1:{0:1}}");
    assert_eq!(parts("struct p { int x, y; } v = (struct p){.y = 1};"), "{1:1}");
}

#[test]
fn an_initializer_completes_an_array_and_keeps_it_sparse() {
    let text = "const int v[] = {[1000000000] = 1};";
    let unit = sound(analyze(text));
    assert_eq!(spell_type(&unit, named(&unit, "v").ty), "const int[1000000001]");
    assert_eq!(parts(text), "{1000000000:1}");
}
