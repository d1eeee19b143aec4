//! Holds the bundled headers against glibc's, by what `cargo xtask headers` has recorded of those.

mod facts;
mod names;

use gimplet::Options;

/// The options for flags such as `-std=c99 -D_XOPEN_SOURCE=700`.
fn options(flags: &str) -> (Options, pp::Options) {
    let (mut options, mut front_end) = (Options::default(), pp::Options::default());
    for flag in flags.split(' ') {
        if let Some(standard) = flag.strip_prefix("-std=") {
            options = options.standard(standard).unwrap();
            front_end.standard = ctypes::Standard::from_name(standard).unwrap();
        } else {
            let definition = flag.strip_prefix("-D").unwrap();
            options = options.define(definition);
            front_end.macros.push(pp::MacroOption::Define(definition.to_owned()));
        }
    }
    (options, front_end)
}

/// `struct:stat` and `#EOF` without their kinds.
fn bare(name: &str) -> &str {
    name.rsplit(['#', ':']).next().unwrap()
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} differences from glibc:\n{}", faults.len(), faults.join("\n"));
}

/// With its notes.
fn first_error(source: &str) -> String {
    let analysis = sema::analyze("a.c", source, &pp::Options::default(), &mut |_| None);
    let Some(error) = analysis.diagnostics.first() else { return String::new() };
    error.notes.iter().fold(error.message.clone(), |text, note| format!("{text}\n{}", note.message))
}

#[test]
fn a_real_name_is_never_taken_for_a_misspelling() {
    let lacking = first_error("#include <netdb.h>\nvoid f(void) { endrpcent(); }");
    assert!(lacking.contains("not supported by Gimplet: 'endrpcent' of <netdb.h>"), "{lacking}");
    let lacking = first_error("#include <omp.h>\nomp_depend_t d;");
    assert!(lacking.contains("not supported by Gimplet: 'omp_depend_t' of <omp.h>"), "{lacking}");
    let hidden = first_error("#include <stdlib.h>\nvoid f(int *a) { qsort_r(a, 1, 4, 0, 0); }");
    assert!(hidden.contains("'#define _GNU_SOURCE' comes before"), "{hidden}");
    assert_eq!(first_error("#include <netdb.h>\nint f(int innetgr) { return innetgr; }"), "");
}

#[test]
fn the_page_knows_which_headers_its_first_worker_has() {
    assert_eq!(Vec::from_iter(pp::Headers::COMMON.names()), proto::headers::COMMON);
}
