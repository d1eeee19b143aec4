//! Which header declares a name. It is read off the texts, where each declaration starts a line.

use super::{Bundled, Headers, lists};

/// Names that a header does declare, but that are far likelier to be the user's own.
const EVERYDAY_WORDS: &str = "ACTION ECHO ENTER ENTRY FIND MAX MIN VISIT daylight err error finite gamma index j0 j1 jn \
    leaf link major minor nice postorder preorder select stat timezone times warn y0 y1 yn";

/// Where a name is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home {
    pub header: &'static str,
    pub needs_gnu_source: bool,
}

impl Headers {
    /// The header to suggest for an undeclared name: `printf` gives `stdio.h`.
    pub fn declaring(self, name: &str) -> Option<Home> {
        if name.len() < 3 || name.starts_with("__") || EVERYDAY_WORDS.split(' ').any(|word| word == name) {
            return None;
        }
        for (header, mut names) in lists(self.elsewhere) {
            if names.any(|listed| listed == name) {
                return Some(Home { header, needs_gnu_source: false });
            }
        }
        let homes = || self.files().filter_map(|header| home_in(header, name));
        homes().find(|home| !home.needs_gnu_source).or_else(|| homes().next())
    }
}

fn home_in(header: &Bundled, name: &str) -> Option<Home> {
    let stem = name.strip_suffix(['f', 'l']).unwrap_or(name);
    if !header.text.contains(stem) {
        return None;
    }
    let declares = |line: &str| match family(line) {
        Some(family) => family == name || family == stem,
        None => declared_name(line) == Some(name),
    };
    // What only `_GNU_SOURCE` declares comes last in a header.
    let mut needs_gnu_source = false;
    for line in header.text.lines() {
        needs_gnu_source |= line == "#ifdef __WANT_GNU";
        if declares(line) {
            return Some(Home { header: header.public_name, needs_gnu_source });
        }
    }
    None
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
