//! Reordering a struct keeps what the program prints, or is not offered.

mod random;

use proto::layout::{Hindrance, Layouts, Obstacle, joined};
use proto::{Answer, Query, Request};

use crate::output;

const S: &str = "#include <stddef.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
                 struct s { char a; long b; char c; };\n";
/// The first line after `S`.
const LINE: u32 = 6;

fn layouts(source: &str) -> Layouts {
    let request =
        Request { source: source.into(), queries: vec![Query::Layout { second: None }], ..Request::default() };
    let Answer::Layout(layouts) = runner::answer(&request).answers.remove(0) else { panic!("no layouts") };
    layouts
}

/// The text once the record at a position has its better order, if it has one.
fn reordered_at(source: &str, at: usize) -> Option<Result<String, Vec<Obstacle>>> {
    let before = layouts(source);
    let better = before.records[at].reordering.clone()?;
    Some(better.edits.map(|edits| {
        let edit = joined(&edits, source).unwrap();
        let mut units: Vec<u16> = source.encode_utf16().collect();
        units.splice(edit.source.start as usize..edit.source.end as usize, edit.replacement.encode_utf16());
        let text = String::from_utf16(&units).unwrap();
        let after = layouts(&text);
        assert_eq!(after.shapes[after.records[at].shape].size, before.shapes[better.shape].size, "{text}");
        text
    }))
}

fn reordered(source: &str) -> Result<String, Vec<Obstacle>> {
    reordered_at(source, 0).expect("the first struct has a better order")
}

#[test]
fn whole_declarations_move_and_an_open_end_stays() {
    for end in ["int rest[];", "long rest[1];"] {
        let moved = reordered(&format!("struct s {{ char a, b; long l; char c; {end} }};"));
        assert_eq!(moved.unwrap(), format!("struct s {{ long l; char a, b; char c; {end} }};"));
    }
    assert!(reordered("struct s { int i; _Alignas(16) char a; char b; long l; };").is_ok());
    assert_eq!(reordered_at("struct s { long l; char a; };", 0), None);
}

#[test]
fn comments_stay_with_their_members() {
    for (before, after) in [
        (
            "{ // s\n  /* A. */\n  char a; // é\n\n  long l; /* L */\n  char c;\n  // end\n}",
            "{ // s\n  long l; /* L */\n\n  /* A. */\n  char a; // é\n  char c;\n  // end\n}",
        ),
        (
            "{\n  char a; /* A\n  more */\n  long l; // L\n          // more\n  // C\n  char c;\n}",
            "{\n  long l; // L\n          // more\n  char a; /* A\n  more */\n  // C\n  char c;\n}",
        ),
        (
            "{\n  char a; /* A */ long l; // L\n  char c; // C\n}",
            "{\n  long l; // L\n  char a; /* A */\n  char c; // C\n}",
        ),
        (
            "{ char a; // A\r\n  long l; // L\r\n  char c; /* C */ }",
            "{\r\n  long l; // L\r\n  char a; // A\r\n  char c; /* C */\r\n}",
        ),
        (
            "{ /* A */ char a; /* L */ long l; /* C */ char c; }",
            "{\n    /* L */ long l;\n    /* A */ char a;\n    /* C */ char c;\n}",
        ),
    ] {
        assert_eq!(reordered(&format!("struct s {before};")).unwrap(), format!("struct s {after};"));
    }
}

#[test]
fn values_that_go_by_position_get_designators() {
    for (before, after) in [
        ("x = { 'A', /* b */ (2), 3, }", "x = { .a = 'A', /* b */ .b = (2), .c = 3, }"),
        ("x = { .b = 1, 2 }", "x = { .b = 1, .c = 2 }"),
        ("x = { 0 }, y = {}, z = { .c = 1 }", "x = { 0 }, y = {}, z = { .c = 1 }"),
        ("x[] = { { 1, EOF }, [2] = { 3 } }", "x[] = { { .a = 1, .b = EOF }, [2] = { .a = 3 } }"),
        ("x[] = { 1, 2, 3, { 4 } }", "x[] = { [0].a = 1, [0].b = 2, [0].c = 3, [1] = { .a = 4 } }"),
        ("x[] = { [1 + 1] = 1, 2 }", "x[] = { [1 + 1].a = 1, [2].b = 2 }"),
        ("*x = &(struct s){ 1, 2 }", "*x = &(struct s){ .a = 1, .b = 2 }"),
    ] {
        let text = reordered(&format!("{S}struct s {before};")).unwrap();
        assert_eq!(text.lines().last().unwrap(), format!("struct s {after};"));
    }
}

#[test]
fn what_depends_on_the_order_is_named_with_its_line() {
    use Hindrance::*;
    for (code, why) in [
        ("int f(void) { return undeclared; }", Error),
        ("\n#define ONE { 1, 2 }\nstruct s x = ONE; // here", Macro),
        ("\n#define TWO 1, 2\nstruct s x = { TWO, 3 }; // here", Macro),
        ("\n#define BOTH(v) struct s x = v; long y[] = v;\nBOTH({ 1 }) // here", Macro),
        ("struct s x = { 1,\n#if 1 // here\n2,\n#endif\n};", Initializer),
        ("struct s x = { 1, 2, 3, 4 };", Initializer),
        ("struct s x[4] = { [0 ... 2] = 1, 2 };", Initializer),
        ("int f(int i) { struct s x = { .a = i++, .b = i }; return x.a; }", SideEffects),
        ("int f(void) { struct s x = { getchar(), getchar() }; return x.a; }", SideEffects),
        ("struct s { char a; long b; char c; };", Repeated),
        ("char f(struct s *p) { return *(char *)p; }", Cast),
        ("long f(char *p) { return ((struct s *)p)->b; }", Cast),
        ("struct o { struct s in[2]; }; char f(struct o *p) { return *(char *)p; }", Cast),
        ("char g(void *v) { char *c = v; return *c; } char f(struct s *p) { return g(p); }", Cast),
        ("char g(void *v) { return *(char *)v; } char (*h)(void *) = g; char f(struct s *p) { return h(p); }", Cast),
        ("void *g(struct s *p) { return p; } char f(struct s *p) { return *(char *)g(p); }", Cast),
        ("struct s x; struct { void *v; } box = { &x }; char f(void) { return *(char *)box.v; }", Cast),
        ("long f(struct s *p) { return (long)p + 8; }", Cast),
        ("union u { struct s s; struct { char a; } head; };", Union),
        ("void f(struct s *p) { fwrite(p, sizeof *p, 1, stdout); }", Bytes),
        ("long f(void) { void *v = malloc(99); fread(v, 1, 99, stdin); struct s *p = v; return p->b; }", Bytes),
        ("int f(struct s *p) { return memcmp(p, p + 1, sizeof *p); }", Bytes),
        ("void f(struct s *p) { __asm__(\"movb $1, (%0)\" : : \"r\"(p)); }", Bytes),
        ("void f(struct s *p) { memset(p, 0, 24); }", Bytes),
        ("void f(struct s *p, char *raw) { memcpy(raw, p, sizeof *p); }", Bytes),
        ("void f(struct s *p) { memset(&p->b, 0, 9); }", Neighbour),
        ("char f(struct s *p) { char *q = &p->a; return q[16]; }", Neighbour),
        ("int f(struct s *p) { return &p->a < &p->c; }", Neighbour),
        ("void save(struct s *); void f(struct s *p) { save(p); }", Elsewhere),
        ("void f(struct s *p) { scanf(\"%c\", p); }", Elsewhere),
        ("extern struct s x; long f(void) { return x.b; }", Elsewhere),
        ("_Static_assert(sizeof(struct s) == 24, \"\");", Size),
        ("_Static_assert(offsetof(struct s, a) == 0, \"\");", Size),
        ("\n#ifdef TEST\nstruct s x = { 1, 2 }; // here\n#endif", Skipped),
    ] {
        let line = LINE + code.lines().position(|line| line.ends_with("// here")).unwrap_or(0) as u32;
        let obstacles = reordered(&format!("{S}{code}")).expect_err(code);
        assert_eq!(obstacles.iter().map(|it| (it.why, it.line)).collect::<Vec<_>>(), [(why, line)], "{code}");
    }
}

#[test]
fn what_keeps_members_in_their_places_is_named() {
    for (source, why) in [
        ("struct s { char a;\n#if 1\nlong l;\n#endif\nchar c; };", Hindrance::BetweenMembers),
        ("struct s { char a;\n_Static_assert(1, \"\"); long l; char c; };", Hindrance::BetweenMembers),
        ("struct s { enum { N = 1 } e;\nlong l[N], k; int i; };", Hindrance::Definition),
        ("struct s { struct { enum { N = 2 } e; } in;\nlong l[N]; int i; };", Hindrance::Definition),
        ("#define HEAD char a;\nstruct s { HEAD long l; char c; };", Hindrance::Macro),
    ] {
        let obstacles = reordered(source).expect_err(source);
        assert_eq!((obstacles[0].why, obstacles[0].line), (why, 2), "{source}");
    }
    assert!(reordered("struct s { enum { ON, OFF } e; long l; int i; };").is_ok());
}

#[test]
fn everyday_uses_are_not_in_the_way() {
    let program = r#"
        struct box { void *item; };
        static int by_b(const void *l, const void *r) { return ((const struct s *)l)->b - ((const struct s *)r)->b; }
        static int by_int(const void *l, const void *r) { return *(const int *)l - *(const int *)r; }
        static void *allocate(size_t size) { return malloc(size); }
        int main(int count, char **words) {
            struct s all[] = { { 1, 30, 2 }, { count, abs(-20), 4 } }, *copy = allocate(sizeof all);
            int *numbers = allocate(8);
            char address[40];
            struct box box = { copy };
            memset(numbers, 0, 2 * sizeof *numbers);
            memcpy(copy, all, sizeof all);
            qsort(copy, 2, sizeof *copy, by_b);
            qsort(numbers, 2, sizeof *numbers, by_int);
            sprintf(address, "%p", (void *)copy);
            for (size_t i = 0; i < sizeof all / sizeof all[0]; i++) {
                struct s *p = (struct s *)box.item + i;
                printf("%d %ld %d %d\n", p->a, p->b, p->c, sizeof *p + offsetof(struct s, c) ? 1 : 0);
            }
            free(copy);
            free(numbers);
        }"#;
    let source = format!("{S}{program}");
    assert_eq!(output("run -", &reordered(&source).unwrap()), "1 20 4 1\n1 30 2 1\n");
}
