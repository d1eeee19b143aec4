//! Recognises pasted C++, or GIMPLE, in an item that failed to parse as C.

use std::ops::Range;

use base::Diagnostic;

use super::word::{Tokens, Word};

/// Adds a note to `error` if the tokens in `item` hold something that only C++ or GIMPLE has.
pub fn explain(error: Diagnostic, tokens: &Tokens, item: Range<usize>) -> Diagnostic {
    if let Some(at) = item.clone().find(|&at| is_gimple(tokens, at)) {
        let note = "this looks like GIMPLE text, and Gimplet reads only C; it writes the GIMPLE for you";
        return Diagnostic { fix: None, notes: Vec::new(), ..error }.with_note(Some(tokens.span(at)), note);
    }
    let mut attribute_depth = 0_u32;
    for at in item {
        match (tokens.text(at), tokens.text(at + 1)) {
            ("[", "[") => attribute_depth += 1,
            ("]", "]") => attribute_depth = attribute_depth.saturating_sub(1),
            _ if attribute_depth > 0 => {}
            _ => {
                let Some(feature) = feature_at(tokens, at) else { continue };
                let note = format!("this looks like C++ ({feature}), and Gimplet reads only C");
                return Diagnostic { fix: None, notes: Vec::new(), ..error }.with_note(Some(tokens.span(at)), note);
            }
        }
    }
    error
}

/// As `gcc -fgimple` reads it, or as a dump has it.
fn is_gimple(tokens: &Tokens, at: usize) -> bool {
    match (tokens.text(at), tokens.text(at + 1)) {
        ("__GIMPLE", _) | ("__BB" | "__PHI", "(") => true,
        ("<", "bb") => tokens.text(at + 3) == ">",
        _ => false,
    }
}

fn feature_at(tokens: &Tokens, at: usize) -> Option<&'static str> {
    let word = tokens.word(at);
    let next = tokens.word(at + 1);
    let name_follows = next == Word::Name;
    Some(match (tokens.text(at), tokens.text(at + 1), tokens.text(at + 2)) {
        ("using", "namespace", _) => "'using namespace'",
        ("using", _, "=" | ":") if name_follows => "'using'",
        ("namespace", _, "{") if name_follows => "a namespace",
        ("class", _, "{" | ":" | ";") if name_follows => "a class",
        ("template", "<", _) => "a template",
        ("public" | "private" | "protected", ":", _) => "an access specifier",
        ("extern", "\"C\"", _) => "'extern \"C\"'",
        ("cout" | "cerr", "<<", _) | ("cin", ">>", _) => "a stream",
        ("static_cast" | "reinterpret_cast" | "const_cast" | "dynamic_cast", "<", _) => "a named cast",
        ("try", "{", _) => "'try'",
        ("new", ..) if next.is_type_keyword() || name_follows => "'new'",
        ("delete", "[", "]") => "'delete'",
        ("delete", _, ";") if name_follows => "'delete'",
        ("virtual", ..) if next.is_specifier() => "a virtual function",
        (_, ":", ":") if word == Word::Name && tokens.span(at).end == tokens.span(at + 1).start => "'::'",
        (_, "<", _) if word == Word::Name && tokens.word(at + 2) == Word::BasicType => "a template",
        (_, "&", _) if word == Word::BasicType && tokens.word(at + 2) == Word::Name => "a reference",
        ("for", "(", _) if tokens.word(at + 2).is_specifier() && tokens.text(at + 4) == ":" => "a range-based 'for'",
        _ => return None,
    })
}
