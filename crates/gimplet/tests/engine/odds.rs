//! What `profile_estimate` gives as the reasons for a probability, and what it says above a function.

use base::DumpWriter;
use driver::{Compilation, Options};
use gimple::{Form, Heading, Printer};
use proto::{Level, Pass};

/// The dump of the only function in `source`, at `-O1`.
fn dump_after(pass: &str, source: &str) -> base::Dump {
    let pass = Pass::from_name(pass).unwrap();
    let mut options = Options { code_book: optimise::CODE_BOOK, ..Options::default() };
    options.front_end.level = Level::O1;
    let compilation = Compilation::new("a.c", source, options, &mut |_| None);
    let lowered = compilation.lower(&[pass]);
    let mut out = DumpWriter::annotated();
    Printer::new(&lowered.program.trees, &lowered.snapshot(pass).functions[0], Form::PLAIN)
        .dump(&mut out, Heading::Header);
    out.finish()
}

fn reasons(source: &str, text: &str) -> Vec<&'static str> {
    let dump = dump_after("profile_estimate", source);
    let start = dump.text.find(text).unwrap_or_else(|| panic!("no `{text}` in {}", dump.text)) as u32;
    let marks = dump.marks.iter().filter(|mark| mark.range == (start..start + text.len() as u32));
    marks.map(|mark| mark.origin.rule.name()).collect()
}

/// GCC's `-details` dump names these three for this branch.
#[test]
fn all_the_guesses_that_were_combined_are_named() {
    let source = "int f(int *p) { if (!p) return -1; return *p; }";
    let all = ["guess_pointers_differ", "guess_early_return", "guess_negative_result", "odds_combined"];
    assert_eq!(reasons(source, "[0.45%]"), all);
    assert_eq!(reasons(source, "[99.55%]"), all);
}

#[test]
fn a_guess_that_was_overruled_is_not_named() {
    let source = "void g(void); void f(int n) { while (n-- != 7) g(); }";
    assert_eq!(reasons(source, "[89.00%]"), ["guess_loop_exit"]);
    assert_eq!(reasons(source, "[local count: 955630224]"), ["notation_local_count"]);
}

#[test]
fn a_block_that_aborts_is_said_not_to_run() {
    let source = "void f(int x) { if (x) __builtin_abort(); }";
    assert_eq!(reasons(source, "[0.00%]"), ["odds_never"]);
    assert_eq!(reasons(source, "[count: 0]"), ["notation_never_runs"]);
}

#[test]
fn the_headers_of_later_passes_say_how_often_a_function_runs() {
    let says = |pass, source, remark| dump_after(pass, source).text.contains(remark);
    assert!(!says("profile_estimate", "int main(void) {}", "executed"));
    assert!(says("release_ssa", "int main(void) {}", ") (executed once)\n"));
    assert!(says("release_ssa", "void f(void) { __builtin_abort(); }", ") (unlikely executed)\n"));
    assert!(!says("release_ssa", "void f(void) {}", "executed"));
}
