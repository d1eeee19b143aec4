//! Files as people save them, and text as they paste it.

use crate::{assert_messages, expand, joined, run};

const SAMPLE: &str = "#define A 1 \\\n + 2 // note\nA __LINE__\n#if 0\n#endif\n__LINE__";
const TOKENS: &str = "1 + 2 3 6";

#[test]
fn every_line_ending_gives_the_same_tokens() {
    for ending in ["\n", "\r\n", "\r"] {
        assert_eq!(expand(&format!("\u{feff}{}", SAMPLE.replace('\n', ending))), TOKENS);
    }
}

#[test]
fn a_lookalike_is_named() {
    assert_messages(&[
        ("int a；", "1: stray '；' (U+FF1B, full-width semicolon) in program; use the ASCII ';'"),
        ("int\u{a0}a;", "1: stray '\u{a0}' (U+00A0, no-break space) in program; use an ordinary space"),
        ("\nputs(“a”);", "2: stray '“' (U+201C, curly double quote) in program; use the ASCII '\"'"),
    ]);
}

#[test]
fn lookalikes_read_as_meant_and_their_fixes_mend_the_text() {
    let mut text = "＃include《stddef.h》\nif（a＝＝１）\u{3000}f(“好，a”，‘c’, \"b”)\u{200b}；".to_owned();
    let output = run(&text);
    let meant = "if ( a == 1 ) f ( \"好，a\" , 'c' , \"b\" ) ;";
    assert_eq!(joined(&output), meant);
    for fix in output.diagnostics.iter().rev().map(|diagnostic| diagnostic.fix.as_ref().unwrap()) {
        text.replace_range(fix.span.range(), &fix.replacement);
    }
    assert_eq!(expand(&text), meant);
}

#[test]
fn prose_may_hold_any_character() {
    assert_eq!(expand("#pragma region 一，二\n/* “a” */ 变量 \"“好”；\" // ；"), "变量 \"“好”；\"");
}
