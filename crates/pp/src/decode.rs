//! From the bytes of a file, as some editor saved it, to text.

use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8, UTF-16, GBK or Latin-1, and drops a byte order mark. Line endings stay as they are.
///
/// Calling this links the GBK tables in, so it is for the command alone: a browser has its own decoders.
pub fn decode(bytes: &[u8]) -> String {
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned();
    }
    let encoding = match (unmarked_utf16(bytes), std::str::from_utf8(bytes)) {
        (Some(encoding), _) => encoding,
        (None, Ok(text)) => return text.to_owned(),
        (None, Err(_)) if looks_like_gbk(bytes) => GBK,
        (None, Err(_)) => WINDOWS_1252,
    };
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// C is mostly ASCII, so in UTF-16 every other byte is mostly zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(1024)];
    let mostly_zero =
        |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() * 8 > sample.len();
    match (mostly_zero(0), mostly_zero(1)) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}

/// Common Chinese characters are two high bytes, whereas an accented letter mostly stands before a plain one.
fn looks_like_gbk(bytes: &[u8]) -> bool {
    let (mut high_pairs, mut mixed_pairs) = (0, 0);
    let mut rest = bytes.iter();
    while rest.any(|byte| !byte.is_ascii()) {
        match rest.next() {
            Some(0x80..=0xfe) => high_pairs += 1,
            Some(0x40..=0x7e) => mixed_pairs += 1,
            _ => return false,
        }
    }
    high_pairs >= mixed_pairs
}
