//! Which functions an edit compiles, and how many pieces of a dump cross to the page.

use proto::{Pass, Query, Request};

use super::{Cost, Page};
use crate::request;

const PROGRAM: &str = "#include <assert.h>
#include <stdio.h>
#define LIMIT 10
struct point { int x, y; };
int counter;
static inline int twice(int n) { return 2 * n; }

int first(int n) {
    return n + 1;
}

int second(struct point *p, int (*score)(int)) {
    static int calls;
    calls++;
    return p->x && p->y ? score(p->x) : counter;
}

int third(int n) {
    for (int i = 0; i < LIMIT; i++) printf(\"%d\\n\", n ? i : -i);
    return first(n);
}
";

fn dumps() -> Vec<Query> {
    vec![Query::Dump(Pass::ORIGINAL), Query::Dump(Pass::SSA), Query::Vars]
}

/// What it costs to go from `before` to `after`.
fn cost_between(before: &str, after: &str) -> Cost {
    let mut page = Page::default();
    page.ask(&request(before, dumps()));
    page.ask(&request(after, dumps()))
}

fn cost_of(old: &str, new: &str) -> Cost {
    assert!(PROGRAM.contains(old));
    cost_between(PROGRAM, &PROGRAM.replacen(old, new, 1))
}

#[test]
fn an_edit_in_one_body_compiles_and_sends_that_function_alone() {
    // These move the later functions, and change their declarations' numbers, their temporaries' and their types'.
    for body in
        ["return n - 1;", "\n\n  return n ? n > 2 && n < 5 : 3;", "static long **kept; return !kept; // 你好 😀"]
    {
        let cost = cost_of("return n + 1;", body);
        assert_eq!((cost.compiled, cost.pieces_sent), (vec!["first".to_owned()], 2), "{body}");
    }
}

#[test]
fn an_error_costs_one_function_as_it_comes_and_as_it_goes() {
    for broken in ["return n + ;", "return m + 1;", "if (n) { return n + 1;"] {
        let broken = PROGRAM.replace("return n + 1;", broken);
        assert_eq!(cost_between(PROGRAM, &broken).compiled, ["first"]);
        assert_eq!(cost_between(&broken, PROGRAM).compiled, ["first"]);
    }
}

#[test]
fn an_edit_between_functions_compiles_and_sends_nothing() {
    for (old, new) in [("int first", "// Adds one.\nint first"), ("int first", "int unrelated = 4;\nint first")] {
        let cost = cost_of(old, new);
        assert_eq!((cost.compiled.len(), cost.pieces_sent), (0, 0), "{new}");
    }
}

#[test]
fn a_new_function_is_the_only_one_compiled() {
    assert_eq!(cost_of("int second", "int added(void) { return 0; }\nint second").compiled, ["added"]);
}

#[test]
fn a_changed_declaration_or_macro_compiles_the_functions_that_depend_on_it() {
    assert_eq!(cost_of("int counter", "long counter").compiled, ["second"]);
    assert_eq!(cost_of("int x, y;", "char x, y;").compiled, ["second"]);
    assert_eq!(cost_of("LIMIT 10", "LIMIT 20").compiled, ["third"]);
    assert_eq!(cost_of("first(int n)", "first(char n)").compiled, ["first", "third"]);
}

#[test]
fn the_function_in_a_graph_is_compiled_beside_the_edited_one() {
    let graph = Query::Graph { stage: Pass::CFG, function: Some("third".into()) };
    let with_graph = |source: &str| request(source, vec![Query::Dump(Pass::GIMPLE), graph.clone()]);
    let mut page = Page::default();
    page.ask(&with_graph(PROGRAM));
    let cost = page.ask(&with_graph(&PROGRAM.replace("n + 1", "n - 1")));
    assert_eq!((cost.compiled, cost.pieces_sent), (vec!["first".to_owned(), "third".to_owned()], 1));
}

#[test]
fn the_index_of_a_selection_leaves_the_cache_as_it_is() {
    let mut page = Page::default();
    page.ask(&request(PROGRAM, dumps()));
    page.ask(&request(PROGRAM, vec![Query::Index]));
    let cost = page.ask(&request(&PROGRAM.replace("n + 1", "n - 1"), dumps()));
    assert_eq!((cost.compiled, cost.pieces_sent), (vec!["first".to_owned()], 2));
}

#[test]
fn a_piece_whose_response_was_lost_is_sent_again() {
    let edited: Request = request(&PROGRAM.replace("n + 1", "n - 1"), dumps());
    let mut page = Page::default();
    page.ask(&request(PROGRAM, dumps()));
    page.lose_response(&edited);
    let cost = page.ask(&edited);
    assert_eq!((cost.compiled.len(), cost.pieces_sent), (0, 2));
}

#[test]
fn a_call_without_arguments_is_lowered_alike_whatever_is_skipped_around_it() {
    let program = "void first(int *p, int (*f)(void)) { *p += f(); *p += 1; }\nint second(int n) { n++; return n; }";
    assert_eq!(cost_between(program, &program.replace("+= 1", "+= 2")).compiled, ["first"]);
}

#[test]
fn a_variable_bound_in_a_callees_head_is_printed_in_its_caller_as_the_callee_comes_and_goes() {
    let sound = "int callee(int n, int (*m)[n]) { return m[1][1]; }\nint caller(int (*m)[3]) { return callee(3, m); }";
    let broken = sound.replace("[1][1]", "[1][]");
    for (before, after) in [(sound, &*broken), (&broken, sound), (sound, &sound.replace("3, m", "2, m"))] {
        assert_eq!(cost_between(before, after).compiled, ["callee", "caller"]);
    }
}
