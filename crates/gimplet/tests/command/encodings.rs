//! Files that are not UTF-8.

use crate::{Ran, command, finish, output};

fn dump(flags: &str, bytes: &[u8]) -> Ran {
    finish(&mut command(&format!("dump {flags} -")), bytes)
}

#[test]
fn a_guessed_encoding_gives_the_clean_result_and_is_named() {
    let ran = dump("", b"// J\xfcrgen M\xfcller\nchar *f(void) { return \"termin\xe9\\n\"; }");
    assert_eq!((ran.status, ran.out), (0, output("dump -", "char *f(void) { return \"terminé\\n\"; }")));
    assert!(ran.errors.contains("<stdin> is not UTF-8, and is read as windows-1252; if that is wrong, use -finput-"));
}

#[test]
fn utf16_needs_no_note() {
    let code = "int f(void) { return sizeof \"学校\"; }";
    let ran = dump("", &code.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!((ran.out, ran.errors.as_str()), (output("dump -", code), ""));
}

#[test]
fn the_flag_chooses_the_encoding_of_the_file_and_its_headers() {
    // These four bytes are two characters in GBK, and two others in UTF-8.
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.h"), b"#define NAME \"\xd1\xa7\xd0\xa3\"\n").unwrap();
    let code = b"#include <a.h>\nchar *f(void) { return NAME \"\xd1\xa7\xd0\xa3\"; }";
    let ran = finish(command("dump -finput-charset=GBK - -I").arg(folder.path()), code);
    assert_eq!((ran.out, ran.errors.as_str()), (output("dump -", "char *f(void) { return \"学校学校\"; }"), ""));
}

#[test]
fn a_wrong_choice_is_named() {
    assert!(dump("-finput-charset=UTF-8", b"// caf\xe9\n").errors.contains("some bytes of <stdin> are not UTF-8"));
    let ran = dump("-finput-charset=klingon", b"");
    assert!(ran.status == 2 && ran.errors.contains("try UTF-8, GBK"), "{}", ran.errors);
}
