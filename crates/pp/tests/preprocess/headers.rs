//! The bundled headers and predefined macros, on every target.

use ctypes::Target;
use gimplet_pp::{Options, bundled_headers, header_declaring};

use crate::{clean, expand, run_with, standard};

#[test]
fn all_headers_go_together_everywhere() {
    let text: String = bundled_headers().map(|name| format!("#include <{name}>\n")).collect();
    for target in Target::ALL {
        for name in ["c89", "gnu11", "c23"] {
            assert_eq!(clean(run_with(&text, &Options { target, ..standard(name) }, &[])), "");
        }
    }
}

#[test]
fn sizes_follow_the_target() {
    let text = "#include <limits.h>\n#include <inttypes.h>\n__SIZE_TYPE__ , LONG_MAX CHAR_MIN INT64_C(1) PRIdPTR __LDBL_MANT_DIG__";
    let on = |target| clean(run_with(text, &Options { target, ..Options::default() }, &[]));
    assert_eq!(on(Target::Aarch64Linux), "long unsigned int , 0x7fffffffffffffffL 0 1L \"l\" \"d\" 113");
    assert_eq!(on(Target::Armv7m), "unsigned int , 0x7fffffffL 0 1LL \"d\" 53");
    assert_eq!(on(Target::X86_64Windows), "long long unsigned int , 0x7fffffffL ( - 0x7f - 1 ) 1LL \"ll\" \"d\" 53");
}

#[test]
fn a_strict_standard_hides_posix_names() {
    let declares_getline =
        |name, text| run_with(text, &standard(name), &[]).tokens.iter().any(|token| &*token.text == "getline");
    assert!(declares_getline("gnu99", "#include <stdio.h>"));
    assert!(!declares_getline("c99", "#include <stdio.h>"));
    assert!(declares_getline("c99", "#define _POSIX_C_SOURCE 200809L\n#include <stdio.h>"));
}

#[test]
fn assert_follows_ndebug_at_each_inclusion() {
    let text =
        expand("#define NDEBUG\n#include <assert.h>\nassert(a)\n#undef NDEBUG\n#include <assert.h>\nassert(b > 0)");
    assert!(
        text.starts_with("( ( void ) ( 0 ) )") && text.contains("__assert_fail ( \"b > 0\" , \"main.c\" , 6 ,"),
        "{text}"
    );
}

#[test]
fn names_lead_to_their_headers() {
    for (header, names) in [
        ("stdio.h", "printf FILE stderr EOF"),
        ("stdlib.h", "malloc div_t qsort"),
        ("stddef.h", "size_t NULL offsetof"),
        ("stdint.h", "uint8_t int32_t INT64_MAX"),
        ("math.h", "sqrt powf ceil erf M_PI"),
        ("stdbool.h", "bool true"),
        ("stdarg.h", "va_list"),
        ("setjmp.h", "jmp_buf"),
        ("time.h", "time_t time"),
    ] {
        for name in names.split(' ') {
            assert_eq!(header_declaring(name), Some(header), "for {name}");
        }
    }
    for name in ["", "x", "count", "size", "quot", "print", "real", "index", "__assert_fail"] {
        assert_eq!(header_declaring(name), None, "for {name}");
    }
}
