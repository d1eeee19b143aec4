//! Input that is deep, huge or half typed ends quickly, on a small stack.

use gimplet_pp::Options;
use proptest::prelude::*;

use crate::{assert_messages, expand, first_message, run, run_with};

const TOO_MANY_TOKENS: &str = "over Gimplet's limit of 5 million tokens from macro expansion";

fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(512 << 10).spawn(test).unwrap().join().unwrap();
}

fn nest(open: &str, inside: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), inside, &close.repeat(depth)].concat()
}

#[test]
fn macro_bombs_are_refused_at_their_use() {
    let wide = format!("#define D(x) {}\n{}", "x ".repeat(50), nest("D(", "1", ")", 9));
    let long = format!("#define P(x) x##x\n#define D(x) P(x)\n{}", nest("D(", "a", ")", 60));
    assert_messages(&[(&wide, &format!("2: {TOO_MANY_TOKENS}")), (&long, &format!("3: {TOO_MANY_TOKENS}"))]);
}

#[test]
fn nested_calls_are_bounded() {
    on_a_small_stack(|| {
        let calls = |depth| format!("#define f(x) x\n{}", nest("f(", "1", ")", depth));
        assert_eq!(expand(&calls(128)), "1");
        let refusal = "over Gimplet's limit of 128 nested macro calls";
        assert_messages(&[
            (&calls(500), &format!("2: {refusal}")),
            (&"__has_builtin(".repeat(500), &format!("1: {refusal}")),
        ]);
    });
}

#[test]
fn other_depth_needs_no_stack() {
    on_a_small_stack(|| {
        let chain: String = (0..10_000).map(|at| format!("#define M{at} M{}\n", at + 1)).collect();
        assert_eq!(expand(&(chain + "M0")), "M10000");
        assert_eq!(expand(&nest("#if 1\n", "a\n", "#endif\n", 10_000)), "a");
        assert_eq!(expand(&format!("#if {}\na\n#endif", nest("-(0 ? 0 : ", "1", ")", 10_000))), "a");
    });
}

#[test]
fn inclusion_is_bounded() {
    let message = |header: &str| first_message(&run_with("#include \"a.h\"", &Options::default(), &[("a.h", header)]));
    assert_eq!(message("#include \"a.h\"\n#include \"a.h\""), "1: over Gimplet's limit of 64 nested includes");
    let doubling =
        format!("#if __INCLUDE_LEVEL__ < 60\n#include \"a.h\"\n#include \"a.h\"\n#endif\n/*{}*/", " ".repeat(9999));
    assert!(message(&doubling).ends_with("limit of 16 MB of included text"));
}

#[test]
fn size_and_messages_are_bounded() {
    assert_messages(&[(&" ".repeat((4 << 20) + 1), "1: over Gimplet's limit of 4 MB of source")]);
    assert_eq!(run(&"@；".repeat(1000)).diagnostics.len(), 100);
}

const FRAGMENTS: &str = "\n|\n|\r|\\\n| | |#|##|\n#define |\n#define f(|\n#define f(a,...) |\n#if |\n#else|\n#endif|\n#include |\
    \n#line |\n#pragma pack|\n#error |f|f(|a|(|)|)|,|...|__VA_ARGS__|__VA_OPT__(|defined|_Pragma(|__has_include(|__LINE__|\"|'|\
    \\|/*|*/|//|<|>|?|:|??/|%:|1|0x|-|/|R\"|L|\\u00e9|é|“|”|；|＼|／|\u{a0}|\0";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_spans_within_it(
        pieces in prop::collection::vec(prop::sample::select(FRAGMENTS.split('|').collect::<Vec<_>>()), 0..40),
        standard in prop::sample::select(&["gnu23", "c89"][..]),
    ) {
        let output = run_with(&pieces.concat(), &crate::standard(standard), &[]);
        let spans = output.tokens.iter().map(|token| token.span).chain(output.diagnostics.iter().map(|diagnostic| diagnostic.span));
        for span in spans {
            prop_assert!(output.sources.text(span.file).get(span.range()).is_some());
            prop_assert!(output.sources.line_range(span).start <= span.start as usize);
        }
    }
}
