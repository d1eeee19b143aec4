//! Which header declares a name. It is read off the texts, where each declaration starts a line.

use super::BUNDLE;

/// Names that a header does declare, but that are far likelier to be a variable of the user's.
const EVERYDAY_WORDS: [&str; 12] = ["I", "index", "j0", "j1", "jn", "y0", "y1", "yn", "link", "nice", "select", "stat"];

/// The bundled header to suggest for an undeclared name: `printf` gives `stdio.h`.
pub fn header_declaring(name: &str) -> Option<&'static str> {
    if name.len() < 2 || name.starts_with("__") || EVERYDAY_WORDS.contains(&name) {
        return None;
    }
    let stem = name.strip_suffix(['f', 'l']).unwrap_or(name);
    let declares = |line: &str| match family(line) {
        Some(family) => family == name || family == stem,
        None => declared_name(line) == Some(name),
    };
    let header = BUNDLE.iter().find(|header| header.text.contains(stem) && header.text.lines().any(declares))?;
    Some(header.public_name)
}

/// `__REAL(sin, ...)` declares `sin`, `sinf` and `sinl`.
fn family(line: &str) -> Option<&str> {
    let (maker, rest) = line.split_once('(')?;
    matches!(maker, "__REAL" | "__COMPLEX_1" | "__COMPLEX_PART").then(|| first_word(rest))
}

fn declared_name(line: &str) -> Option<&str> {
    if let Some(rest) = line.strip_prefix("#define ") {
        return Some(first_word(rest));
    }
    if !line.starts_with(|first| is_in_word(first) || first == '}') {
        return None;
    }
    let declarator = line.rsplit('}').next()?;
    match declarator.split_once('(') {
        Some((_, pointer)) if pointer.starts_with('*') => Some(first_word(&pointer[1..])),
        _ => declarator.split(['(', '[', ';']).next()?.rsplit(|character| !is_in_word(character)).next(),
    }
}

fn first_word(text: &str) -> &str {
    text.split(|character| !is_in_word(character)).next().unwrap_or_default()
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}
