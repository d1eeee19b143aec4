//! A snapshot shares the trees with later stages, and nothing that they change.

use std::fs;

use driver::{Compilation, Lowered, Options};
use gimple::Form;
use proto::Pass;

use crate::programs;

fn text(lowered: &Lowered, pass: Pass) -> String {
    let snapshot = lowered.snapshot(pass);
    let form = Form { vops: true, ..Form::PLAIN };
    driver::plain(|out| {
        for function in snapshot.dumped() {
            snapshot.print(&lowered.program.trees, function, form, out);
        }
    })
}

/// What no pass does at `-O0`: gives names other versions, and moves variables into memory.
fn edit_copies(lowered: &mut Lowered) {
    for mut function in lowered.snapshot(Pass::SSA).functions.clone() {
        let trees = &mut lowered.program.trees;
        function.clean_up_cfg(trees);
        if let Some(stmt) = function.last_in(function.cfg.next_block(gimple::ENTRY)) {
            function.discard(stmt, base::Rule(&"test"));
        }
        function.compact_versions();
        for var in function.locals.clone() {
            function.mark_addressable(trees, var);
        }
    }
}

#[test]
fn a_snapshot_prints_the_same_after_later_passes() {
    let stages = [Pass::GIMPLE, Pass::LOWER, Pass::EH, Pass::CFG, Pass::SSA];
    for path in programs() {
        let source = fs::read_to_string(&path).unwrap();
        let compilation = Compilation::new("a.c", &source, Options::default(), &mut |_| None);
        let mut to_the_end = compilation.lower(&Vec::from_iter(Pass::running(compilation.options.flags())));
        edit_copies(&mut to_the_end);
        for stage in stages {
            let early = text(&compilation.lower(&[stage]), stage);
            assert!(!early.is_empty());
            assert_eq!(text(&to_the_end, stage), early, "{} at {}", path.display(), stage.name());
        }
    }
}
