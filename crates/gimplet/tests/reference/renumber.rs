//! Renumbers what the compiler numbered (`D.2835`, `_7`, `<L3>`, `g.0`) in order of first appearance.
//!
//! Block numbers, constants and strings stay as they are.

use std::collections::HashMap;

use libtest_mimic::Failed;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Series {
    Label,
    Uid,
    Suffix,
    Version,
}

/// The numbers given out so far in one function.
pub struct Numbers {
    /// In SSA form `x_3` is a version of `x`. Before that, it is the user's name.
    ssa: bool,
    given: HashMap<Series, HashMap<String, usize>>,
}

impl Numbers {
    pub fn new(ssa: bool) -> Numbers {
        Numbers { ssa, given: HashMap::new() }
    }

    pub fn renumber(&mut self, mut line: &str) -> String {
        let mut result = String::new();
        while !line.is_empty() {
            let (token, rest) = line.split_at(token_length(line));
            let is_name = token.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_');
            match self.bracketed(token) {
                Some(renumbered) => result += &renumbered,
                None if is_name => result += &self.name(token),
                None => result += token,
            }
            line = rest;
        }
        result
    }

    fn number(&mut self, series: Series, text: &str) -> usize {
        let given = self.given.entry(series).or_default();
        let next = given.len() + 1;
        *given.entry(text.to_owned()).or_insert(next)
    }

    fn bracketed(&mut self, token: &str) -> Option<String> {
        match token.strip_prefix('<')?.chars().next()? {
            'T' => Some("<T>".to_owned()),
            'L' => Some(format!("<L{}>", self.number(Series::Label, token))),
            _ => Some(format!("D.{}", self.number(Series::Uid, token))),
        }
    }

    fn name(&mut self, name: &str) -> String {
        let is_versioned = |(stem, version): &(&str, &str)| {
            is_number(version, 10) && (self.ssa || stem.is_empty() || stem.contains('.'))
        };
        let (stem, version) = name.rsplit_once('_').filter(is_versioned).unzip();
        let stem = stem.unwrap_or(name);
        let renamed = match stem.split_once('.') {
            Some(("D", _)) => format!("D.{}", self.number(Series::Uid, stem)),
            Some((base, _)) => format!("{base}.{}", self.number(Series::Suffix, stem)),
            None => stem.to_owned(),
        };
        renamed + &version.map(|version| format!("_{}", self.number(Series::Version, version))).unwrap_or_default()
    }
}

fn is_number(text: &str, radix: u32) -> bool {
    !text.is_empty() && text.chars().all(|digit| digit.is_digit(radix))
}

/// The length of the string, word, numbered thing in angle brackets or other character that `text` starts with.
fn token_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let in_word = |at: usize| match bytes[at] {
        b'.' => bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
        byte => byte.is_ascii_alphanumeric() || b"_$".contains(&byte),
    };
    match bytes[0] {
        b'"' => {
            let mut at = 1;
            while at < bytes.len() && bytes[at] != b'"' {
                at += if bytes[at] == b'\\' { 2 } else { 1 };
            }
            bytes.len().min(at + 1)
        }
        b'<' => text.find('>').filter(|&end| is_made_up(&text[1..end])).map_or(1, |end| end + 1),
        _ if in_word(0) => (0..bytes.len()).take_while(|&at| in_word(at)).count(),
        _ => text.ceil_char_boundary(1),
    }
}

/// The inside of `<L3>`, `<T3f2>`, `<U4a0>` or `<struct 4a0>`.
fn is_made_up(inside: &str) -> bool {
    match inside.split_once(' ') {
        Some((word, address)) => word != "bb" && address.len() >= 3 && is_number(address, 16),
        None => inside.strip_prefix(['L', 'T', 'U']).is_some_and(|number| is_number(number, 16)),
    }
}

pub fn test() -> Result<(), Failed> {
    let line = r#"D.77 = g.5_9 + _4 + _9 + x_7 + 1.5e+0; f ("_4", <L8>, <bb 300>, <D.77>, s.a);"#;
    let before_ssa = r#"D.1 = g.1_1 + _2 + _1 + x_7 + 1.5e+0; f ("_4", <L1>, <bb 300>, <D.1>, s.a);"#;
    assert_eq!(Numbers::new(false).renumber(line), before_ssa);
    assert_eq!(Numbers::new(true).renumber(line), before_ssa.replace("x_7", "x_3"));
    Ok(())
}
