//! The names of C++ as Compiler Explorer shows them: demangled, and without quotes.
//!
//! `@cfg::table`, `@Stack<int>::top() const`, `@int max<int>(int, int)`, `@vtable for Shape`

use super::lexer::is_in_word;

/// No name is longer, which also keeps the search for its end from taking quadratic time.
const LONGEST: usize = 2000;
/// What a demangler puts before the name of something that the compiler made.
const PREFIXES: [&str; 7] = [
    "construction vtable for ",
    "guard variable for ",
    "reference temporary for ",
    "typeinfo for ",
    "typeinfo name for ",
    "vtable for ",
    "VTT for ",
];

/// The length of the name at the start of `text`, which follows a sigil. It may be an ordinary one.
pub(super) fn name_length(text: &str) -> usize {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let mut at = PREFIXES.iter().find(|prefix| text.starts_with(**prefix)).map_or(0, |prefix| prefix.len());
    // What follows a space belongs to the name only if parameters follow: `int max<int>(int, int)`.
    let mut end = at;
    let mut is_certain = true;
    loop {
        let rest = &text[at..];
        at += match rest.chars().next() {
            Some(_) if operator_length(&text[..at], rest) > 0 => operator_length(&text[..at], rest),
            Some(':') if rest.starts_with("::") => 2,
            Some(letter) if is_in_word(letter) || letter == '~' || letter.is_alphabetic() => letter.len_utf8(),
            Some('<' | '[' | '{') if at > 0 => match bracketed_length(rest) {
                Some(length) => length,
                None => return end,
            },
            Some('(') => match parameters_length(rest) {
                Some(length) => {
                    is_certain = true;
                    length
                }
                None => return end,
            },
            Some(' ' | '*' | '&') => {
                is_certain = false;
                1
            }
            _ => return end,
        };
        if is_certain {
            end = at;
        }
    }
}

/// The sign of `operator<<` or `operator()`.
fn operator_length(before: &str, rest: &str) -> usize {
    if !before.ends_with("operator") {
        return 0;
    }
    let sign = if rest.starts_with("()") {
        2
    } else {
        rest.len() - rest.trim_start_matches(|letter| "<>=!+-*/%&|^~,".contains(letter)).len()
    };
    // In `ptr @operator, i64 1` it is an ordinary name.
    if rest[sign..].starts_with('(') { sign } else { 0 }
}

/// A C++ function's parameters and qualifiers. They are told from LLVM's by what follows: LLVM's own, or a local name.
fn parameters_length(text: &str) -> Option<usize> {
    let mut rest = &text[bracketed_length(text)?..];
    for qualifier in [" const", " volatile", " &&", " &"] {
        rest = rest.strip_prefix(qualifier).unwrap_or(rest);
    }
    (rest.starts_with(['(', '.']) || rest.starts_with("::")).then_some(text.len() - rest.len())
}

/// Up to the bracket that closes the first. LLVM's own operands are in no name.
fn bracketed_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    for (at, letter) in text.char_indices() {
        match letter {
            '(' | '<' | '[' | '{' => depth += 1,
            ')' | '>' | ']' | '}' => depth -= 1,
            '%' | '@' | '\n' | '\r' => return None,
            _ => {}
        }
        if depth == 0 {
            return Some(at + 1);
        }
    }
    None
}
