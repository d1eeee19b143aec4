//! `gimplet run`.

use std::io::{BufRead, BufReader, Write};

use crate::{command, run};

#[test]
fn the_program_has_its_own_streams_and_status() {
    let source = "#include <stdio.h>\nint main(void) { puts(\"out\"); fputs(\"err\", stderr); return 7; }";
    let ran = run("run --stage ssa -", source);
    assert_eq!((ran.status, ran.out.as_str(), ran.errors.as_str()), (7, "out\n", "err"));
}

#[test]
fn a_fault_is_located_and_keeps_the_output_before_it() {
    let ran = run("run -", "int puts(const char *);\nint main(void) {\n  int a[2];\n  puts(\"hi\");\n  a[2] = 1;\n}");
    assert_eq!((ran.status, ran.out.as_str()), (125, "hi\n"));
    assert!(ran.errors.starts_with("<stdin>:5:3: error: write of 4 bytes at offset 8 of `a`, which has 8 bytes\n"));
    assert!(ran.errors.contains("<stdin>:3:7: note: it is declared here"));
}

#[test]
fn only_sound_gimple_is_run() {
    assert_eq!(run("run -", "int main(void) { return missing; }").status, 1);
    assert_eq!(run("run --stage original -", "int main(void) {}").status, 2);
    assert_eq!(run("run --count -", "int main(void) { return 0; }").errors, "2 steps\n");
}

#[test]
fn input_is_read_only_when_the_program_asks() {
    let folder = tempfile::tempdir().unwrap();
    let source = "#include <stdio.h>
        int main(void) { int n; for (puts(\"ready\"); scanf(\"%d\", &n) == 1;) printf(\"%d\\n\", 2 * n); }";
    std::fs::write(folder.path().join("double.c"), source).unwrap();
    let mut child = command("run double.c").current_dir(&folder).spawn().unwrap();
    let (mut input, mut lines) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    assert_eq!(lines.next().unwrap().unwrap(), "ready");
    for (typed, answer) in [("21\n1", "42"), ("0\n", "20")] {
        input.write_all(typed.as_bytes()).unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn main_gets_the_words_after_the_file() {
    let source =
        "int puts(const char *);\nint main(int count, char **words) { while (*words) puts(*words++); return count; }";
    let ran = run("run - one -- --count -std=c99", source);
    assert_eq!((ran.status, ran.out.as_str(), ran.errors.as_str()), (4, "./a.out\none\n--count\n-std=c99\n", ""));
}

#[test]
fn work_on_bytes_counts_towards_the_step_limit() {
    let ran = run("run -", "#include <string.h>\nchar b[100000];\nint main(void) { for (;;) memset(b, 0, sizeof b); }");
    assert!(
        ran.status == 125 && ran.errors.contains("200 million steps in a run, counting the work"),
        "{}",
        ran.errors
    );
}

#[test]
fn a_small_block_counts_as_what_it_costs_the_host() {
    let source =
        "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { for (int n = 0; n < 2000000; n++) malloc(1); }";
    assert!(run("run -", source).errors.contains("256 MB of memory"));
}
