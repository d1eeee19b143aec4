//! Each example leaves verified IR that behaves as before, and does what its name says.

use std::fs;
use std::path::Path;

use driver::{Compilation, Options};
use interp::{Behaviour, Status, Verdict};
use proto::Pass;
use script::{EXAMPLES, Limits};

use super::{dump, run_text};
use crate::{image, run_script};

const STEPS: u64 = 10_000_000;

/// The lines that `trace_calls` adds can start in the middle of the program's own.
fn without_trace(output: &[u8]) -> Vec<u8> {
    let lines = output.split_inclusive(|&byte| byte == b'\n');
    let own = |line: &[u8]| line[..line.windows(7).position(|it| it == b"[trace]").unwrap_or(line.len())].to_vec();
    lines.flat_map(own).collect()
}

#[test]
fn every_example_keeps_the_behaviour_of_every_classroom_program() {
    let classroom =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../gimplet/tests/cases/classroom")).unwrap();
    let mut programs: Vec<_> = classroom.map(|entry| entry.unwrap().path()).collect();
    programs.retain(|path| path.extension().is_some_and(|it| it == "c"));
    assert!(!programs.is_empty());
    for path in programs {
        let compilation =
            Compilation::new("a.c", &fs::read_to_string(&path).unwrap(), Options::default(), &mut |_| None);
        let before =
            Behaviour::observe(image(&compilation.lower(&[Pass::SSA]), Pass::SSA.into()).unwrap(), b"", &[], STEPS);
        assert!(matches!(before.status, Status::Exited(_)), "{}: {:?}", path.display(), before.status);
        for example in EXAMPLES {
            let case = format!("{} on {}", example.name, path.display());
            let run = run_script(&compilation, example.text, Limits::default(), &[Pass::SSA.into()], None);
            let findings = compilation.diagnostics_with(&run.lowered.outcome.diagnostics);
            assert_eq!(run.error, None, "{case}");
            assert!(!findings.iter().any(|found| found.is_error()), "{case}: {:?}", findings);
            let last = run.lowered.outcome.snapshots.last().unwrap().pass.id;
            let mut after = Behaviour::observe(image(&run.lowered, last).unwrap(), b"", &[], STEPS);
            after.output = without_trace(&after.output);
            assert_eq!(before.compare(&after), Verdict::Same, "{case}");
        }
    }
}

/// What the example prints, and its dump.
fn apply(name: &str, source: &str) -> (String, String) {
    let example = EXAMPLES.iter().find(|example| example.name == name).unwrap();
    let (run, findings) = run_text(source, example.text, Limits::default());
    assert_eq!((&run.error, &findings[..]), (&None, &[][..]));
    (run.output.clone(), dump(&run, name))
}

#[test]
fn the_reading_examples_report_what_is_there() {
    let source = "int g; int f(int a) { int b = a; if (a) b = g; return b; }";
    assert!(
        apply("count_statements", source).0.starts_with("f:\n  3 GIMPLE_ASSIGN\n  1 GIMPLE_BIND\n  1 GIMPLE_COND\n")
    );
    assert!(apply("print_successors", source).0.starts_with("f:\n  bb 2 -> bb 3 if true\n  bb 2 -> bb 4 if false\n"));
    assert_eq!(apply("list_variables", source).0, "f:\n  parameter a: int\n  local b: int\n  global g: int\n");
}

#[test]
fn a_gate_keeps_a_function_from_the_pass() {
    let (_, dump) = apply("trace_calls", "void g(void); void f(void) { g(); } void quiet_f(void) { g(); }");
    assert!(dump.contains("[trace] f calls g") && !dump.contains("quiet_f calls"), "{dump}");
}

#[test]
fn constants_pass_through_operations_and_agreeing_phis_but_not_a_division_by_zero() {
    let source = "int f(int c) { int a; if (c) a = 2; else a = 2; return a * 21; }";
    assert!(apply("propagate_constants", source).1.contains("return 42;"));
    assert!(apply("propagate_constants", "int f(void) { int a = 1, z = 0; return a / z; }").1.contains("= 1 / 0;"));
}

#[test]
fn dead_chains_go_but_calls_and_volatile_reads_stay() {
    let source = "volatile int v; int g(void); void f(int a) { int b = a * 7, c = b + 1, d = v, e = g(); }";
    let (_, dump) = apply("remove_dead_code", source);
    assert!(!dump.contains("* 7") && dump.contains("={v} v;") && dump.contains("g ();"), "{dump}");
}

#[test]
fn only_unsigned_division_becomes_a_shift() {
    let source = "void f(int *p, int s, unsigned u) { s = s * 8; s = s / 8; u = u / 4; u = u % 16; }";
    let (_, dump) = apply("reduce_strength", source);
    assert!(["s << 3", "s / 8", "u >> 2", "u & 15"].iter().all(|text| dump.contains(text)), "{dump}");
}
