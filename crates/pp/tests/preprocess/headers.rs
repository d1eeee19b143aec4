//! The bundled headers and predefined macros, on every target.

use ctypes::Target;
use gimplet_pp::{Headers, Options, preprocess_with_builtins};

use crate::{clean, expand, run_with, standard};

#[test]
fn all_headers_go_together_everywhere() {
    let text: String = Headers::ALL.names().map(|name| format!("#include <{name}>\n")).collect();
    for &target in Target::ALL {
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
            assert_eq!(Headers::ALL.declaring(name).map(|home| home.header), Some(header), "for {name}");
        }
    }
    for name in ["", "x", "count", "size", "quot", "print", "real", "index", "__assert_fail"] {
        assert_eq!(Headers::ALL.declaring(name), None, "for {name}");
    }
}

#[test]
fn the_common_headers_need_no_others() {
    let text: String = Headers::COMMON.names().map(|name| format!("#include <{name}>\n")).collect();
    let output =
        preprocess_with_builtins("a.c", &text, &Options::default(), &mut |_| None, |_, _| false, Headers::COMMON);
    assert_eq!(output.diagnostics, []);
    assert_eq!(Headers::COMMON.declaring("sleep").map(|home| home.header), Some("unistd.h"));
}

#[test]
fn what_gcc_has_and_gimplet_lacks_is_not_supported() {
    for (text, what) in [
        ("#include <elf.h>", "the header <elf.h>"),
        ("#include <linux/kvm.h>", "the header <linux/kvm.h>"),
        ("#include <float.h>\n#ifdef DEC32_MAX\n#endif", "'DEC32_MAX' of <float.h>"),
        ("#include <float.h>\n#if DEC32_MANT_DIG > 1\n#endif", "'DEC32_MANT_DIG' of <float.h>"),
        ("#include <netinet/ip6.h>\nstruct ip6_frag f;", "'struct ip6_frag' of <netinet/ip6.h>"),
    ] {
        let output = run_with(text, &Options::default(), &[]);
        assert_eq!(output.diagnostics[0].message, format!("not supported by Gimplet: {what}"));
    }
    assert_eq!(expand("#ifndef DEC32_MAX\nmine\n#endif"), "mine");
}

#[test]
fn a_header_of_windows_gets_advice() {
    for (name, advice) in [("conio.h", "getchar()"), ("Windows.h", "usleep"), ("winsock2.h", "<sys/socket.h>")] {
        let output = run_with(&format!("#include <{name}>"), &Options::default(), &[]);
        let notes = &output.diagnostics[0].notes;
        assert!(notes[0].message.contains("Windows or DOS") && notes[1].message.contains(advice), "{notes:?}");
    }
}

#[test]
fn a_call_that_gcc_dumps_with_a_union_is_pointed_out_once() {
    let warnings = |first_line: &str| {
        let text = format!("{first_line}\n#include <sys/socket.h>\nint accept; bind(1); connect(2);");
        run_with(&text, &Options::default(), &[]).diagnostics.into_iter().map(|found| found.message).collect::<Vec<_>>()
    };
    assert!(matches!(&warnings("#define _GNU_SOURCE")[..], [only] if only.contains("'bind' and its kin in a union")));
    assert_eq!(warnings(""), [""; 0]);
}
