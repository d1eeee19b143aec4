//! Where `#include` looks, and what it says when it finds nothing.

use gimplet_pp::Options;

use crate::{assert_messages, clean, run, run_with};

#[test]
fn quotes_look_beside_the_includer_first() {
    let options = Options { include_dirs: vec!["one".into(), "two/".into()], ..Options::default() };
    let files = [
        ("a.h", "top"),
        ("one/a.h", "one\n#include_next <a.h>"),
        ("two/a.h", "two\n#include \"b.h\""),
        ("two/b.h", "__FILE__ __INCLUDE_LEVEL__"),
        ("two/stdio.h", "mine"),
    ];
    let text = "#include \"a.h\"\n#define H <a.h>\n#include H\n#include <stdio.h>\n#include \"iso646.h\"\nand";
    assert_eq!(clean(run_with(text, &options, &files)), "top one two \"two/b.h\" 3 mine &&");
}

#[test]
fn a_file_is_skipped_only_if_its_guard_covers_it() {
    let files = [
        ("whole.h", "/* */\n#ifndef W\n#define W\nw\n#endif\n"),
        ("part.h", "#ifndef P\n#define P\n#endif\np"),
        ("else.h", "#ifndef E\n#define E\n#else\ne\n#endif"),
        ("once.h", "#pragma once\no"),
    ];
    let twice = files.map(|(name, _)| format!("#include \"{name}\"\n#include \"./{name}\"\n")).concat();
    assert_eq!(
        clean(run_with(&(twice + "#undef W\n#include \"whole.h\""), &Options::default(), &files)),
        "w p p e o w"
    );
}

#[test]
fn a_missing_header_is_named() {
    assert_messages(&[
        ("#include <curses.h>", "1: curses.h: No such file or directory"),
        ("#include <studio.h>", "1: studio.h: No such file or directory; did you mean <stdio.h>?"),
        (
            "#include <iostream>",
            "1: iostream: No such file or directory; this is a C++ header, and Gimplet reads only C",
        ),
        ("#include <stdio.h", "1: missing terminating '>' character"),
    ]);
    let output = run("#include <cmath>\nint x;");
    assert!(output.fatal && output.tokens.is_empty());
    assert_eq!(output.diagnostics[0].fix.as_ref().unwrap().replacement, "<math.h>");
}
