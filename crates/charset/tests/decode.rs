//! Files as editors around the world save them.

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use gimplet_charset::{decode, plain_utf8};

#[test]
fn legacy_encodings_are_told_apart() {
    let files = [
        (WINDOWS_1252, "// Jürgen Müller\nint x;"),
        (WINDOWS_1252, "puts(\"terminé\\n\");"),
        (WINDOWS_1252, "// für café\nint x;"),
        (WINDOWS_1250, "// Příliš žluťoučký kůň\nint x;"),
        (WINDOWS_1251, "// Сумма элементов массива\nint x;"),
        (GBK, "// 计算数组的和\nint x;"),
        (GBK, "printf(\"请输入一个整数：\");"),
        (BIG5, "// 計算陣列的總和\nint x;"),
        (EUC_KR, "// 배열의 합을 구한다\nint x;"),
        // The last byte of each comment is a backslash in ASCII, which would splice the lines.
        (GBK, "// 中文注释誠\nint x;"),
        (SHIFT_JIS, "// 配列の合計を求める機能\nint x;"),
    ];
    for (encoding, text) in files {
        let read = decode(&encoding.encode(text).0, None);
        assert_eq!((read.text.as_str(), read.is_guess), (text, true), "read as {}", read.encoding.name());
    }
}

#[test]
fn unicode_is_read_with_or_without_its_mark() {
    let text = "// 学校 😀\r\nint x;";
    for marked in [text.to_owned(), format!("\u{feff}{text}")] {
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        for bytes in [marked.as_bytes(), &utf16(u16::to_le_bytes), &utf16(u16::to_be_bytes)] {
            let read = decode(bytes, None);
            assert_eq!((read.text.as_str(), read.is_guess), (text, false));
            assert_eq!(plain_utf8(bytes), (read.encoding == UTF_8).then_some(text));
        }
    }
    assert_eq!(plain_utf8(b"i\0n\0t\0"), None);
}

#[test]
fn a_choice_settles_what_the_bytes_leave_open() {
    let both = GBK.encode("// 学校").0;
    assert_eq!(decode(&both, None).text, "// ѧУ");
    assert_eq!(decode(&both, Some(GBK)).text, "// 学校");
    assert!(decode(b"// caf\xe9\n", Some(UTF_8)).is_malformed);
    assert_eq!(decode("\u{feff}é".as_bytes(), Some(GBK)).text, "é");
}
