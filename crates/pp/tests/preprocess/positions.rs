//! Spans through macro expansion, and lines through `#line`.

use gimplet_pp::{Options, Position};

use crate::{expand, run, run_with};

#[test]
fn a_body_takes_the_span_of_the_use_and_an_argument_keeps_its_own() {
    let output = run("#define ONE 1\n#define ADD(x) x + ONE\nADD(y - ONE) z");
    let shown: Vec<_> =
        output.tokens.iter().map(|token| (output.sources.snippet(token.span), token.from_macro)).collect();
    let whole = ("ADD(y - ONE)", true);
    assert_eq!(shown, [("y", false), ("-", false), ("ONE", true), whole, whole, ("z", false)]);
}

#[test]
fn line_is_that_of_the_macro_name_or_of_the_argument() {
    assert_eq!(expand("#define L(x) __LINE__ x\nL(\n__LINE__\n)"), "2 3");
}

#[test]
fn line_directives_and_markers_renumber() {
    assert_eq!(
        expand("#line 40 \"a/p.y\"\n\n__LINE__ __FILE_NAME__\n#line 7\n__LINE__ __FILE__"),
        "41 \"p.y\" 7 \"a/p.y\""
    );
    let output = run("# 9 \"x.c\" 2\n/* 中文 */ a");
    let span = output.tokens[0].span;
    assert_eq!(output.sources.position(span), Position { file: "x.c", line: 9, column: 10 });
    assert_eq!(output.sources.physical_position(span), Position { file: "main.c", line: 2, column: 10 });
}

#[test]
fn a_place_in_a_header_leads_back_to_its_include() {
    let output = run_with("\n#include \"a.h\"", &Options::default(), &[("a.h", "#include <stddef.h>")]);
    let span = output.tokens[0].span;
    assert!(output.sources.is_bundled(span.file));
    assert_eq!(output.sources.snippet(output.sources.in_main_file(span)), "\"a.h\"");
}
