//! The arguments that are typed for `main`.

/// Spaces part the words, but not within quotes. A quote that is still open reaches to the end.
pub fn split(line: &str) -> Vec<Vec<u8>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    for character in line.chars() {
        match (open_quote, character) {
            (Some(quote), _) if character == quote => open_quote = None,
            (None, '"' | '\'') => {
                open_quote = Some(character);
                word.get_or_insert_default();
            }
            (None, _) if character.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.into_iter().chain(word).map(String::into_bytes).collect()
}
