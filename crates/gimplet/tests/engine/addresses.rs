//! The walk through an access, and the way from an offset to a field.

use proto::gep::{Action, Choice, Geps, PAGE, Standing};
use proto::layout::Layouts;
use proto::{Answer, GepStyle, Query};

use crate::{ask, request};

fn geps(source: &str, style: GepStyle, choice: Choice) -> Geps {
    let mut request = request(source, vec![Query::Gep(choice)]);
    request.options.geps = style;
    let Answer::Gep(geps) = runner::answer(&request).answers.remove(0) else { panic!("no GEPs") };
    *geps
}

fn layouts(source: &str) -> Layouts {
    let Answer::Layout(layouts) = ask(source, Query::Layout { second: None }) else { panic!("no layouts") };
    layouts
}

fn paths(source: &str, offset: i64) -> Vec<String> {
    let layouts = layouts(source);
    let places = layouts.places(layouts.records[0].shape, offset).into_iter();
    places
        .map(|place| format!("{} {}", place.path, place.ty.map_or("padding".into(), |_| place.into.to_string())))
        .collect()
}

#[test]
fn every_spelling_ends_at_the_same_byte_for_the_values_tried() {
    let source = "struct s { char c; union { long l; struct { int n, m[4][3]; } in; } u; };
                  int f(struct s *p, int i, int j) { return p[i].u.in.m[j][2]; }";
    for &style in GepStyle::ALL {
        let walk = geps(source, style, Choice { values: vec![2, 3], ..Choice::default() }).walk.unwrap();
        let last = walk.steps.last().unwrap();
        assert_eq!((last.total, last.bit_count), (2 * 64 + 8 + 4 + 3 * 12 + 8, 32), "{style:?}");
        let subscripts: Vec<_> = walk.variables.iter().map(|variable| variable.code.as_deref().unwrap()).collect();
        assert_eq!(subscripts, ["i", "j"]);
    }
}

#[test]
fn a_load_restarts_the_count_and_a_bit_field_picks_bits() {
    let source = "struct n { struct n *next; int a : 3, b : 9; }; int f(struct n *p) { return p->next->b; }";
    let steps = geps(source, GepStyle::Merged, Choice::default()).walk.unwrap().steps;
    let actions: Vec<_> = steps.iter().map(|step| (step.action.clone(), step.total)).collect();
    let zero = Action::Objects { count: 0, stride: 16 };
    let field = |number, name: &str, position| Action::Field { number, member: Some((name.into(), position)) };
    let bits = Action::BitField { name: "b".into(), shift: 3, width: 9 };
    assert_eq!(
        actions,
        [(zero.clone(), 0), (field(0, "next", 0), 0), (Action::Load, 0), (zero, 0), (field(1, "b", 2), 8), (bits, 8)]
    );
}

#[test]
fn a_value_is_tried_for_the_c_and_gives_the_operands() {
    for (access, tried, code, total) in [
        ("*(p - i)", 2, "i", -8),
        ("p -= i", 2, "i", -8),
        ("p[-i]", 2, "-i", 8),
        ("p[u]", -1, "u", 4 * 255),
        ("*(p - u)", 257, "u", -4),
        ("rows[i + 1][0]", 6, "(i + 1) * n", 24),
        ("rows--", 3, "n", -12),
    ] {
        let source = format!("void f(int *p, int i, unsigned char u, int n, int (*rows)[n]) {{ {access}; }}");
        for &style in GepStyle::ALL {
            let walk = geps(&source, style, Choice { values: vec![tried], ..Choice::default() }).walk.unwrap();
            let found = (walk.variables[0].code.as_deref(), walk.steps.last().unwrap().total);
            assert_eq!(found, (Some(code), total), "{access} {style:?}");
        }
    }
}

#[test]
fn an_address_that_leaves_a_variable_is_poison() {
    for (access, tried, standing) in [
        ("a[12]", 0, Standing::Poison),
        ("&a[10]", 0, Standing::Within),
        ("local[i]", 7, Standing::Poison),
        ("local[i]", -1, Standing::Poison),
        ("*(local + i)", 7, Standing::Poison),
        ("s.m[i]", 3, Standing::Within),
        ("s.m[i]", 5, Standing::Poison),
        ("\"abc\"[i]", 5, Standing::Poison),
        ("elsewhere[i]", 99, Standing::Trusted),
        ("p->m[i]", 99, Standing::Trusted),
    ] {
        let source = format!(
            "int a[10]; extern int elsewhere[2]; struct s {{ int first, m[2], last[2]; }} s;
             void f(int i, struct s *p) {{ int local[4]; {access}; }}"
        );
        for &style in GepStyle::ALL {
            let walk = geps(&source, style, Choice { values: vec![tried], ..Choice::default() }).walk.unwrap();
            assert_eq!(walk.steps.last().unwrap().standing, standing, "{access} {style:?}");
            assert_eq!(walk.promises.iter().flatten().any(|it| it.poison.is_some()), standing == Standing::Poison);
        }
    }
}

#[test]
fn gimple_stands_beside_the_access_without_its_neighbours() {
    let source = "struct s { int a, b; }; int f(struct s *p) { return p->a + p->b; }";
    let walk = geps(source, GepStyle::Stepwise, Choice { access: 1, ..Choice::default() }).walk.unwrap();
    assert_eq!(walk.gimple.unwrap().text, "_2 = p->b;");
}

#[test]
fn a_long_list_comes_a_page_at_a_time() {
    let source = format!("void f(int *p) {{ {} }}", "p[1] = 0; ".repeat(PAGE + 2));
    let geps = geps(&source, GepStyle::Stepwise, Choice { access: usize::MAX, ..Choice::default() });
    assert_eq!((geps.places.len(), geps.chosen, geps.accesses.len()), (PAGE + 2, PAGE + 1, 2));
}

#[test]
fn a_byte_offset_resolves_to_field_paths() {
    let job = include_str!("../command/puzzles/byte-gep-hides-field.c");
    assert_eq!(paths(job, 16), ["retry.done 0"]);
    assert_eq!(paths(job, 13), ["retry padding"]);
    assert_eq!(paths(job, -1), ["[-1].retry.done 7"]);
    let mixed = "struct s { union { int i; char c[3]; }; short more[]; };";
    assert_eq!(paths(mixed, 2), ["i 2", "c[2] 0"]);
    assert_eq!(paths(mixed, 11), ["more[3] 1"]);
    assert_eq!(paths("%S = type { i8, [0 x i8], [2 x i32] }", 8), ["field2[1] 0"]);
}

#[test]
fn an_error_on_the_second_target_does_not_count_against_the_text() {
    let source = "struct s { long l; }; _Static_assert(sizeof(struct s) == 8, \"wide\");";
    let Answer::Layout(second) = ask(source, Query::Layout { second: Some("i386-linux-gnu".into()) }) else { panic!() };
    assert!(second.fault.unwrap().contains("wide"));
    assert_eq!(second.shapes[second.records[0].shape].size, 4);
}
