//! Whether a text needs more headers than the page's first worker carries.

/// The headers of the first worker.
pub const COMMON: [&str; 16] = [
    "stdio.h",
    "stdlib.h",
    "string.h",
    "stddef.h",
    "stdint.h",
    "stdbool.h",
    "math.h",
    "ctype.h",
    "assert.h",
    "limits.h",
    "stdarg.h",
    "strings.h",
    "alloca.h",
    "endian.h",
    "sys/types.h",
    "sys/select.h",
];

/// Whether the common headers give `text` the answer that all of them would. In doubt it says no.
pub fn are_enough_for(text: &str) -> bool {
    let names_common_headers = text.match_indices("include").all(|(at, word)| {
        let before = &text[..at];
        let after = &text[at + word.len()..];
        let before = before.trim_end_matches([' ', '\t']);
        let is_directive = ["#", "%:", "??=", "*/", "__has_"].iter().any(|start| before.ends_with(start));
        !is_directive || is_common(after.trim_start_matches([' ', '\t']))
    });
    // A line splice can hide any word.
    let splits_a_word = text.match_indices('\\').any(|(at, _)| {
        text[..at].ends_with(|last: char| last.is_ascii_alphabetic() || last == '#')
            && text[at + 1..].starts_with(['\r', '\n'])
    });
    names_common_headers && !splits_a_word && !text.contains("_GNU_SOURCE")
}

/// `rest` follows the word `include`. A name that is still being typed needs no header.
fn is_common(rest: &str) -> bool {
    let Some(name) = rest.strip_prefix(['<', '"']) else { return rest.is_empty() || rest.starts_with(['\r', '\n']) };
    let end = name.find(['>', '"', '\r', '\n']).unwrap_or(name.len());
    end == 0 || !name[end..].starts_with(['>', '"']) || COMMON.contains(&&name[..end])
}

#[cfg(test)]
mod tests {
    use super::are_enough_for;

    #[test]
    fn only_a_text_that_surely_needs_no_other_header_stays_with_the_first_worker() {
        for text in
            ["", "#include <stdio.h>\r\n# include \"math.h\"", "#include <uni\nint x;", "// include me\nint included;"]
        {
            assert!(are_enough_for(text), "{text}");
        }
        for text in [
            "#include <stdio.h>\n#include <time.h>",
            "%: include <studio.h>",
            "#define H <time.h>\n#include H",
            "#if __has_include(<time.h>)\n#endif",
            "#/**/include <time.h>",
            "#inc\\\nlude <time.h>",
            "#define _GNU_SOURCE\n#include <stdio.h>",
        ] {
            assert!(!are_enough_for(text), "{text}");
        }
    }
}
