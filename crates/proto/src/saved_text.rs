//! Text as editors save it.

/// Without a byte order mark, and with one kind of line ending.
pub fn tidied(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() }
}
