//! Every fold rule has an example in `cases/fold` where it fires, and a near miss where it does not.
//!
//! That the results are GCC's is checked with all the other reference cases.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// For each function of the examples, the rules that fired inside it.
fn fired() -> BTreeMap<String, BTreeSet<&'static str>> {
    let mut fired = BTreeMap::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/fold");
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "c")) {
        let text = std::fs::read_to_string(path).unwrap();
        let level = if text.starts_with("// record: original -O1") { base::Level::O1 } else { base::Level::O0 };
        let options = pp::Options { level, ..pp::Options::default() };
        let analysis = sema::analyze("fold.c", &text, &options, &mut |_| None);
        let program = genericize::genericize(&analysis.unit, tree::Release::Gcc15);
        let trees = &program.trees;
        for function in &program.functions {
            let inside = trees.folds.iter().filter(|fold| function.span.contains(fold.span));
            let name = trees[function.decl].name.as_deref().unwrap().to_owned();
            fired.insert(name, inside.map(|fold| fold.rule.name()).collect());
        }
    }
    fired
}

#[test]
fn every_rule_fires_in_its_example_and_not_in_its_near_miss() {
    let fired = fired();
    let fires_in = |function: &str, rule| fired.get(function).map(|rules| rules.contains(rule));
    let wrong: BTreeSet<_> = tree::fold::rules()
        .map(|rule| {
            (rule.name(), fires_in(rule.name(), rule.name()), fires_in(&format!("{}_miss", rule.name()), rule.name()))
        })
        .filter(|&(_, example, miss)| (example, miss) != (Some(true), Some(false)))
        .collect();
    assert!(wrong.is_empty(), "rule, fires in its example, fires in its near miss: {wrong:?}");
}
