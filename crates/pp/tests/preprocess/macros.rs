//! Tokens and macro expansion. What is expected is what `gcc -E` gives.

use gimplet_pp::{MacroOption, Options};

use crate::{assert_messages, clean, expand, run, run_with, standard};

#[test]
fn the_longest_token_wins() {
    assert_eq!(
        expand("a+++b ..1 x<<=1 0x1e+2 1'000 u8'a' L\"s\" a->b...$c"),
        "a ++ + b . .1 x <<= 1 0x1e+2 1'000 u8'a' L\"s\" a -> b ... $c"
    );
    assert_eq!(expand("%:define N <:1:>\n<% N %> caf\\u00e9 R\"x(a\"\\b)x\""), r#"{ [ 1 ] } café "a\"\\b""#);
}

#[test]
fn the_standard_changes_tokens() {
    let under = |name, text| clean(run_with(text, &standard(name), &[]));
    assert_eq!(under("c99", "??=define A ??( 1 ??/\n??)\nA \"??!\" u\"s\" linux"), "[ 1 ] \"|\" u \"s\" linux");
    assert_eq!(under("gnu17", "\"??!\" 1'0' u8'a' linux __STDC_VERSION__"), "\"??!\" 1 '0' u8 'a' 1 201710L");
    assert!(run_with("// no", &standard("c89"), &[]).has_errors());
}

#[test]
fn lines_splice_anywhere() {
    assert_eq!(expand("#def\\\nine A 1\\ \n2\nA +\\\n+ \"a\\\nb\" /\\\n* c *\\\n/ // d \\\n e\nf"), "12 ++ \"ab\" f");
}

#[test]
fn a_macro_does_not_expand_within_itself() {
    assert_eq!(expand("#define a a b\n#define b a\n#define id(x) x\na id(a)"), "a a a a");
    assert_eq!(expand("#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)"), "2 * 9 * g");
    assert_eq!(
        expand("#define f(a) f(2*a)\n#define t(a) a\nf(f(z)) t(t(f)(0) + t)(1)"),
        "f ( 2 * f ( 2 * z ) ) f ( 2 * 0 ) + t ( 1 )"
    );
}

#[test]
fn a_call_needs_its_parenthesis() {
    assert_eq!(expand("#define f(x) [x]\n#define g (x)\nf + f /**/\n ((1, 2)) g"), "f + [ ( 1 , 2 ) ] ( x )");
    assert_eq!(expand("#define f(x) [x]\nf\n#define N\n(1) f(\n#ifdef N\n2\n#else\n3\n#endif\n)"), "f ( 1 ) [ 2 ]");
}

#[test]
fn stringifying_keeps_one_space_and_escapes_literals() {
    let text = "#define S(x) #x\n#define X(x) S(x)\n#define E\nS( a  +\n\"b\\n\"'\"' ) S(E) X(a E b E+E c) S() S(<:)";
    assert_eq!(expand(text), r#""a + \"b\\n\"'\"'" "E" "a b + c" "" "<:""#);
}

#[test]
fn pasting_skips_empty_arguments_and_rescans() {
    assert_eq!(
        expand("#define t(x,y,z) x ## y ## z\n#define ab 7\nt(1,2,3) t(,4,5) t(6,,7) t(,,) t(a,b,) t(ab,c,) t(<,<,=)"),
        "123 45 67 7 abc <<="
    );
    assert_eq!(expand("#define hh # ## #\n#define S(a) #a\n#define X(a) S(a)\nX(x hh y)"), "\"x ## y\"");
}

#[test]
fn va_opt_looks_at_the_expanded_arguments() {
    assert_eq!(
        expand("#define E\n#define F(...) f(0 __VA_OPT__(,) __VA_ARGS__)\nF() F(E) F(a,b)"),
        "f ( 0 ) f ( 0 ) f ( 0 , a , b )"
    );
    assert_eq!(expand("#define H(X, ...) __VA_OPT__(a X ## X) ## b #__VA_OPT__(X##X X##X)\nH(,1)"), "a b \"\"");
}

#[test]
fn a_pasted_comma_goes_only_with_omitted_arguments() {
    assert_eq!(expand("#define L(a, rest...) (a, ## rest)\nL(1) L(1,) L(1,2,3)"), "( 1 ) ( 1 , ) ( 1 , 2 , 3 )");
    let lone = "#define L(...) (0, ## __VA_ARGS__)\nL()";
    assert_eq!(expand(lone), "( 0 )");
    assert_eq!(clean(run_with(lone, &standard("c11"), &[])), "( 0 , )");
}

#[test]
fn flags_apply_in_order() {
    let define = |text: &str| MacroOption::Define(text.into());
    let macros = vec![define("A"), define("B=2"), define("F(x)=x=x"), define("C"), MacroOption::Undefine("C".into())];
    let options = Options { macros, exceptions: true, ..Options::default() };
    assert_eq!(clean(run_with("A B F(y) C __EXCEPTIONS", &options, &[])), "1 2 y = y C 1");
}

#[test]
fn macros_can_be_put_aside() {
    assert_eq!(
        expand(
            "#define A 1\n#pragma push_macro(\"A\")\n#undef A\nA\n#pragma pop_macro(\"A\")\nA __COUNTER__ __COUNTER__"
        ),
        "A 1 0 1"
    );
}

#[test]
fn packing_is_recorded_by_token() {
    let output = run(
        "a\n#pragma pack(2)\nb _Pragma(\"pack(push, x, 1)\") c\n#pragma pack(push, 8)\nd\n#pragma pack(pop, x)\ne\n#pragma pack()\nf",
    );
    let packs: Vec<_> = (0..6).map(|token| output.pack_at(token)).collect();
    assert_eq!(packs, [None, Some(2), Some(1), Some(8), Some(2), None]);
    assert_eq!(clean(output), "a b c d e f");
}

#[test]
fn only_a_changed_definition_is_reported() {
    assert_eq!(expand("#define A  1 +  2\n#define A 1 + 2 /**/\n#define UNUSED @ '"), "");
    assert_messages(&[("#define A 1 + 2\n#define A 1+2", "2: 'A' redefined")]);
}

#[test]
fn mistakes_are_worded_as_gcc_words_them() {
    assert_messages(&[
        ("#define", "1: no macro name given in '#define' directive"),
        ("#define 3", "1: macro names must be identifiers"),
        ("#define f(a,a)", "1: duplicate macro parameter 'a'"),
        ("#define f(a b)", "1: expected ',' or ')', found 'b'"),
        ("#define f(a) #b", "1: '#' is not followed by a macro parameter"),
        ("#define f a ##", "1: '##' cannot appear at either end of a macro expansion"),
        ("#define f(a,b)\nf(1)", "2: macro 'f' requires 2 arguments, but only 1 given"),
        ("#define f(a)\nf(1,2)", "2: macro 'f' passed 2 arguments, but takes just 1"),
        ("#define f(a)\nf(1", "2: unterminated argument list invoking macro 'f'"),
        ("#define f(a,b) a##b\nf(+,-)", "2: pasting \"+\" and \"-\" does not give a valid preprocessing token"),
        ("#inclde <a>", "1: invalid preprocessing directive #inclde; did you mean #include?"),
        ("#error don't  go", "1: #error don't go"),
        ("#pragma GCC poison a\na", "2: attempt to use poisoned 'a'"),
        ("#pragma pack(3)", "1: alignment must be a small power of two, not 3"),
        ("\n/* x\n", "2: unterminated comment"),
        ("s = \"a;", "1: missing terminating \" character"),
        ("int @;", "1: stray '@' in program"),
    ]);
}

#[test]
fn a_bundled_macro_is_the_same_however_late_it_is_read() {
    assert_eq!(expand("#pragma GCC poison long\n__SIZE_TYPE__"), "long unsigned int");
    assert_eq!(expand("#define __CHAR_BIT__   8\n__CHAR_BIT__"), "8");
    assert_eq!(expand("#include <stdint.h>\nINT64_C INT64_C(1)"), "INT64_C 1L");
    let restored = "#pragma push_macro(\"__CHAR_BIT__\")\n#undef __CHAR_BIT__\n#pragma pop_macro(\"__CHAR_BIT__\")";
    assert_eq!(expand(&format!("{restored}\n__CHAR_BIT__")), "8");
    assert_messages(&[("#define __CHAR_BIT__ 9", "1: '__CHAR_BIT__' redefined")]);
}

/// Defining a macro again has the first definition read.
#[test]
fn every_bundled_macro_is_well_formed() {
    let includes: String = gimplet_pp::Headers::ALL.names().map(|name| format!("#include <{name}>\n")).collect();
    let includes = format!("#define _GNU_SOURCE\n{includes}");
    let again: String = run(&includes).macros.iter().map(|(name, _)| format!("#define {name}\n")).collect();
    assert!(!run(&(includes + &again)).has_errors());
}
