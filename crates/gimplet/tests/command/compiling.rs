//! The subcommands that read C.

use std::fs;

use crate::{command, finish, output, run};

#[test]
fn bad_usage_exits_with_2() {
    let usages = [
        "",
        "optimize -",
        "check",
        "dump --stage rtl -",
        "graph --stage gimple -",
        "check -std=c++17 -",
        "llvm --target vax -",
    ];
    for usage in usages {
        let ran = run(usage, "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{usage}");
    }
}

#[test]
fn a_missing_file_is_named() {
    let ran = run("check no-such-file.c", "");
    assert_eq!(ran.status, 1);
    assert!(ran.errors.starts_with("gimplet: error: cannot read no-such-file.c: "));
}

#[test]
fn an_error_has_its_place_and_an_excerpt() {
    let ran = run("check -", "int f(void) {\n  return /* é */ missing;\n}\n");
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    assert!(ran.errors.starts_with("<stdin>:2:18: error: "), "{}", ran.errors);
    assert!(ran.errors.contains("2 |   return /* é */ missing;\n  |                  ^^^^^^^\n"), "{}", ran.errors);
}

#[test]
fn a_warning_is_no_failure() {
    let ran = run("check -", "#warning \x1b[2J careful\nint x;");
    assert_eq!(ran.status, 0);
    assert!(ran.errors.contains(": warning: ") && !ran.errors.contains('\x1b'), "{}", ran.errors);
}

#[test]
fn sound_functions_are_printed_beside_an_error() {
    let ran = run("dump -", "int broken(void) { return missing; }\nint sound(void) { return 7; }");
    assert_eq!(ran.status, 1);
    assert!(ran.out.starts_with("int sound ()\n"));
}

#[test]
fn macro_flags_apply_in_order() {
    let source = "#ifdef A\nint f(void) { return A + B; }\n#endif";
    assert!(output("dump --stage original -UA -DA=40 -D B -", source).contains("return 41;"));
    assert_eq!(output("dump --stage original -DA=40 -UA -", source), "");
}

#[test]
fn the_last_standard_counts() {
    assert_eq!(run("check -std=gnu23 -std=c17 -", "int bool;").status, 0);
    assert_eq!(run("check -", "int bool;").status, 1);
}

#[test]
fn headers_come_from_disk_and_their_errors_name_them() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("include")).unwrap();
    fs::write(folder.path().join("main.c"), "#include \"near.h\"\n#include <far.h>\n").unwrap();
    fs::write(folder.path().join("near.h"), "typedef int near;\n").unwrap();
    fs::write(folder.path().join("include/far.h"), "\nnear x = missing;\n").unwrap();
    let ran = finish(command("check -Iinclude main.c").current_dir(&folder), b"");
    assert!(ran.errors.starts_with("In file included from main.c:2:\ninclude/far.h:2:10: error: "), "{}", ran.errors);
}

#[test]
fn utf16_reads_as_the_clean_file() {
    let source = "int f(void) { return 7; } // 你好";
    let bytes: Vec<_> = [0xfeff].into_iter().chain(source.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    assert_eq!(finish(&mut command("dump -"), &bytes).out, output("dump -", source));
}

#[test]
fn a_source_past_the_limit_is_refused() {
    let ran = run("check -", &"\n".repeat(3 * proto::SIZE_LIMIT));
    assert_eq!(ran.status, 1);
    assert!(ran.errors.contains("limit of 4 MB"), "{}", ran.errors);
}

#[test]
fn a_reader_that_leaves_is_no_fault() {
    let mut child = command("llvm -").spawn().unwrap();
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]));
}

#[test]
fn a_graph_has_statements_and_labelled_edges() {
    let dot = output("graph --stage ssa -", "int f(int a) { if (a) a = 2; return a; }");
    assert!(dot.starts_with("digraph {") && dot.contains("= PHI <"), "{dot}");
    assert!(
        dot.contains("f0_bb2 -> f0_bb3 [label=\"true\"") && dot.contains("f0_bb2 -> f0_bb4 [label=\"false\""),
        "{dot}"
    );
}

#[test]
fn vars_lists_globals_and_locals() {
    let listed = output("vars -", "long g; void f(char *p) { int x; p = (char *)&x; }");
    assert_eq!(
        listed,
        "Globals\n  g  long int  global\n\nFunction f\n  p  char *  parameter\n  x  int     automatic, address taken\n"
    );
}
