//! `#if` arithmetic, and the skipping of groups.

use crate::{assert_messages, expand};

#[test]
fn arithmetic_follows_c() {
    for truth in [
        "1 + 2 * 3 == 7 && (1 + 2) * 3 == 9 && 8 - 2 - 1 == 5",
        "-1 > 0u && -1 < 0 && (1 ? -1 : 0u) > 0 && 0xffffffffffffffff > 0",
        "-7 / 2 == -3 && -7 % 2 == -1 && -1 >> 1 == -1 && 1 << 63 < 0 && 4 << -1 == 2",
        "!(0 && 1 / 0) && (1 || 1 % 0) && (1 ? 2 : 1 / 0)",
        "(0 ? 1 : 0 ? 2 : 3) == 3 && (1 ? 0 ? 4 : 5 : 6) == 5 && (0, 1)",
        r"'\377' < 0 && 'ab' == 24930 && '\n' == 10 && '\x41' == 'A' && L'é' == 233",
        "010 == 8 && 0b11 == 3 && 1'000ULL == 1000 && true && !unknown",
        "defined __GNUC__ && defined(__LINE__) && !defined nothing",
        "__has_include(<stdio.h>) && !__has_include(\"none.h\")",
        "__has_attribute(__packed__) && __has_c_attribute(nodiscard) == 202311 && !__has_c_attribute(packed)",
        "!__has_builtin(printf_of_sorts)",
    ] {
        assert_eq!(expand(&format!("#if {truth}\nyes\n#endif\n#if !({truth})\nno\n#endif")), "yes", "for {truth}");
    }
}

#[test]
fn one_group_is_taken_and_later_conditions_are_not_read() {
    assert_eq!(expand("#if 0\na\n#elifdef X\nb\n#elifndef X\nc\n#elif 1 / 0\nd\n#else\ne\n#endif"), "c");
}

#[test]
fn skipped_lines_need_not_be_c() {
    assert_eq!(
        expand("#if 0\n\u{a0}don't；\n#if (\n#else\n#bad\n#endif\n/*\n#endif\n*/ \"/*\"\n#else\na\n#endif"),
        "a"
    );
}

#[test]
fn mistakes_are_worded_as_gcc_words_them() {
    assert_messages(&[
        ("#if", "1: #if with no expression"),
        ("#if 1 +", "1: operator '+' has no right operand"),
        ("#if * 2", "1: operator '*' has no left operand"),
        ("#if (1", "1: missing ')' in expression"),
        ("#if sizeof(int)", "1: missing binary operator before token '('"),
        ("#if 1 = 2", "1: token '=' is not valid in preprocessor expressions"),
        ("#if 1 ? 2", "1: '?' without following ':'"),
        ("#if 1 / 0", "1: division by zero in #if"),
        ("#if 1.5", "1: floating constant in preprocessor expression"),
        ("#if defined", "1: operator 'defined' requires an identifier"),
        ("#if 1\n#else\n#else", "3: '#else' after '#else'"),
        ("#endif", "1: '#endif' without '#if'"),
        ("\n#ifdef X\n", "2: unterminated #ifdef"),
    ]);
}
