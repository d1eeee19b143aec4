//! The characters that slides, word processors and input methods put in place of C's own.

use base::{Diagnostic, Span};

/// The ASCII character that `character` was meant to be.
pub fn ascii_for(character: char) -> Option<u8> {
    match character {
        '\u{ff01}'..='\u{ff5e}' => Some((character as u32 - 0xfee0) as u8),
        _ => named(character).map(|(ascii, _)| ascii),
    }
}

/// Names the character at `span`, and offers to replace it.
pub fn report(character: char, span: Span) -> Diagnostic {
    let ascii = char::from(ascii_for(character).unwrap_or(b' '));
    let name = match named(character) {
        Some((_, name)) => name.to_owned(),
        None => format!("full-width {}", ascii_name(ascii)),
    };
    let (advice, replacement) = match ascii {
        _ if is_invisible(character) => ("delete it".to_owned(), String::new()),
        ' ' => ("use an ordinary space".to_owned(), " ".to_owned()),
        '\'' => ("use the ASCII apostrophe (')".to_owned(), "'".to_owned()),
        _ => (format!("use the ASCII '{ascii}'"), ascii.to_string()),
    };
    let message = format!("stray '{character}' (U+{:04X}, {name}) in program; {advice}", character as u32);
    Diagnostic::error(span, message).with_fix(span, replacement)
}

fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

fn named(character: char) -> Option<(u8, &'static str)> {
    Some(match character {
        '\u{a0}' | '\u{202f}' => (b' ', "no-break space"),
        '\u{2000}'..='\u{200a}' | '\u{205f}' => (b' ', "typographic space"),
        '\u{2028}' | '\u{2029}' => (b' ', "line separator"),
        '\u{3000}' => (b' ', "full-width space"),
        '\u{200b}' | '\u{feff}' => (b' ', "zero-width space"),
        _ if is_invisible(character) => (b' ', "invisible formatting mark"),
        '“' | '”' | '„' => (b'"', "curly double quote"),
        '‘' | '’' | '‚' => (b'\'', "curly single quote"),
        '″' => (b'"', "double prime"),
        '′' => (b'\'', "prime"),
        '\u{2010}' | '\u{2011}' => (b'-', "typographic hyphen"),
        '–' => (b'-', "en dash"),
        '—' => (b'-', "em dash"),
        '−' => (b'-', "mathematical minus sign"),
        '×' => (b'*', "multiplication sign"),
        '∗' => (b'*', "mathematical asterisk"),
        '÷' => (b'/', "division sign"),
        'ˆ' => (b'^', "circumflex accent"),
        '˜' | '∼' => (b'~', "typographic tilde"),
        '\u{37e}' => (b';', "Greek question mark"),
        '、' => (b',', "ideographic comma"),
        '。' => (b'.', "ideographic full stop"),
        '【' => (b'[', "left lenticular bracket"),
        '】' => (b']', "right lenticular bracket"),
        '《' => (b'<', "left double angle bracket"),
        '》' => (b'>', "right double angle bracket"),
        _ => return None,
    })
}

fn ascii_name(ascii: char) -> &'static str {
    match ascii {
        ';' => "semicolon",
        ',' => "comma",
        ':' => "colon",
        '.' => "full stop",
        '!' => "exclamation mark",
        '?' => "question mark",
        '(' => "left parenthesis",
        ')' => "right parenthesis",
        '[' | ']' => "square bracket",
        '{' | '}' => "brace",
        '"' | '\'' => "quote",
        '0'..='9' => "digit",
        'a'..='z' | 'A'..='Z' => "letter",
        _ => "sign",
    }
}
