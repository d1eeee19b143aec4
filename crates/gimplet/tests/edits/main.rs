//! Random edits through the cursor and the graph. Each keeps the program's meaning, so after each the verifier must
//! pass, the uses must be those that a search finds, and the interpreter must print what it did before.

mod edit;
mod snapshots;

use std::fs;
use std::path::{Path, PathBuf};

use driver::{Compilation, Options};
use gimple::operand::for_each_name;
use gimple::{Form, Function, Printer, Probability, StmtId};
use interp::{Behaviour, Image, Status, Verdict};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use proto::Pass;
use strum::VariantArray;
use tree::{DeclId, Trees};

use edit::{Edit, Editor};

/// The classroom programs, and one with `setjmp`, computed `goto`s and clean-ups.
fn programs() -> Vec<PathBuf> {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let classroom = fs::read_dir(tests.join("cases/classroom")).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = classroom.filter(|path| path.extension().is_some_and(|it| it == "c")).collect();
    paths.sort();
    paths.push(tests.join("programs/jumps.c"));
    paths
}

struct Program {
    trees: Trees,
    globals: Vec<DeclId>,
    functions: Vec<Function>,
}

impl Program {
    fn in_ssa_form(source: &str) -> Program {
        let compilation = Compilation::new("a.c", source, Options::default(), &mut |_| None);
        let lowered = compilation.lower(&[Pass::SSA]);
        let mut functions = lowered.snapshot(Pass::SSA).functions.clone();
        functions.iter_mut().for_each(make_edges_equally_likely);
        Program { trees: lowered.program.trees, globals: lowered.program.globals, functions }
    }

    fn run(&self) -> Behaviour {
        let image = Image::new(self.trees.clone(), &self.globals, self.functions.clone()).unwrap();
        Behaviour::observe(image, b"", &[], 1_000_000)
    }

    fn text(&self, function: usize) -> String {
        let form = Form { vops: true, ..Form::PLAIN };
        driver::plain(|out| Printer::new(&self.trees, &self.functions[function], form).definition(out))
    }
}

/// The verifier checks only the probabilities that are known.
fn make_edges_equally_likely(function: &mut Function) {
    for block in function.cfg.blocks().collect::<Vec<_>>() {
        let edges = function.cfg[block].succs().to_vec();
        for &edge in &edges {
            function.cfg[edge].probability = Probability::of(1, edges.len() as u64);
        }
    }
}

/// Holds each name's definition and uses against a search through the statements.
fn check_uses(trees: &Trees, function: &Function) {
    let mut definitions = vec![None; function.name_limit()];
    let mut users: Vec<Vec<StmtId>> = vec![Vec::new(); function.name_limit()];
    let slot = |name| base::index_of(name) as usize;
    for block in function.cfg.blocks() {
        for stmt in function.all_phis(block).chain(function.block_stmts(block)) {
            let kind = &function[stmt];
            let mut read = Vec::from_iter(function.vuse(stmt));
            let mut collect = |&operand: &_| for_each_name(trees, operand, &mut |name| read.extend(trees.as_ssa(name)));
            kind.outputs().iter().filter(|&&lhs| trees.as_ssa(lhs).is_none()).for_each(&mut collect);
            kind.for_each_input(collect);
            if function.memory_phi(block) == Some(stmt) {
                let indices = 0..function.cfg[block].preds().len();
                read.extend(indices.filter_map(|index| function.memory_argument(stmt, index)));
            }
            read.into_iter().for_each(|name| users[slot(name)].push(stmt));
            for name in kind.outputs().iter().filter_map(|&lhs| trees.as_ssa(lhs)).chain(function.vdef(stmt)) {
                definitions[slot(name)] = Some(stmt);
            }
        }
    }
    for name in (0..function.name_limit() as u32).map(base::id_at) {
        let mut kept: Vec<_> = function.uses(name).map(|it| it.stmt).collect();
        kept.sort();
        users[slot(name)].sort();
        assert_eq!(kept, users[slot(name)], "the uses of version {}", function[name].version);
        assert_eq!(function.definition(name), definitions[slot(name)]);
        assert!(kept.is_empty() || function.is_in_use(name));
    }
}

/// How many of the edits found something to act on.
fn edit_and_check(path: &Path, function: usize, batches: &[Vec<(Edit, usize)>]) -> usize {
    let mut program = Program::in_ssa_form(&fs::read_to_string(path).unwrap());
    let before = program.run();
    assert!(matches!(before.status, Status::Exited(_)));
    let chosen = function % program.functions.len();
    let mut applied = 0;
    for batch in batches {
        let mut editor =
            Editor { trees: &mut program.trees, function: &mut program.functions[chosen], has_duplicated: false };
        applied += batch.iter().filter(|&&(edit, choice)| editor.apply(edit, choice).is_some()).count();
        editor.function.settle(editor.trees);
        let verdict = gimple::verify(&program.trees, &program.functions[chosen]);
        assert_eq!(verdict, Ok(()), "after {batch:?}:\n{}", program.text(chosen));
        check_uses(&program.trees, &program.functions[chosen]);
        assert_eq!(program.run().compare(&before), Verdict::Same, "after {batch:?}:\n{}", program.text(chosen));
    }
    applied
}

fn config() -> Config {
    let default = Config::default();
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() { default.cases } else { 150 };
    let rng_seed = if default.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { default.rng_seed };
    Config { cases, rng_seed, failure_persistence: None, ..default }
}

proptest! {
    #![proptest_config(config())]

    /// Most batches are one edit. The others show that edits also work on what has yet to be settled.
    #[test]
    fn random_edits_keep_the_ir_valid_and_its_meaning(
        path in prop::sample::select(programs()),
        function in 0..8usize,
        batches in prop::collection::vec(
            prop_oneof![3 => Just(1usize), 1 => 2..5usize]
                .prop_flat_map(|size| prop::collection::vec((prop::sample::select(Edit::VARIANTS), 0..1000usize), size)),
            1..30,
        ),
    ) {
        edit_and_check(&path, function, &batches);
    }
}

#[test]
fn every_kind_of_edit_finds_work() {
    let path = programs().pop().unwrap();
    for &edit in Edit::VARIANTS {
        let prepared = [vec![(Edit::SplitEdge, 3), (Edit::AddCopy, 1), (Edit::AddUnusedValue, 2)]];
        let tried = [prepared[0].clone(), vec![(edit, 1)]];
        let works = (0..8).any(|at| edit_and_check(&path, at, &tried) > edit_and_check(&path, at, &prepared));
        assert!(works, "{edit:?}");
    }
}
