//! Holds the command against what GCC and Clang printed for each file in `tests/cases`, function by function.
//!
//! `cargo xtask bless` records the expected text. A folder's `known-mismatches.txt` lists what is known to differ,
//! and an entry that starts to match fails too, so the list only shrinks.

mod parts;
mod renumber;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use libtest_mimic::{Arguments, Failed, Trial};
use similar::TextDiff;

const KNOWN_MISMATCHES: &str = "known-mismatches.txt";

fn main() {
    let mut trials = vec![Trial::test("renumbering", renumber::test)];
    for folder in entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")) {
        let topic = name_of(&folder).to_owned();
        for file in entries(&folder).into_iter().filter(|file| name_of(file).ends_with(".c")) {
            trials.push(Trial::test(format!("{topic}/{}", name_of(&file)), move || check_case(&file)));
        }
        if folder.join(KNOWN_MISMATCHES).exists() {
            trials.push(Trial::test(format!("{topic}/{KNOWN_MISMATCHES}"), move || check_list(&folder)));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn name_of(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

/// Lines such as `loop.c: gimple --raw: main`. A `#` starts a comment.
fn known_mismatches(folder: &Path) -> Vec<String> {
    let list = fs::read_to_string(folder.join(KNOWN_MISMATCHES)).unwrap_or_default();
    let entries = list.lines().map(|line| line.split('#').next().unwrap().trim().to_owned());
    entries.filter(|entry| !entry.is_empty()).collect()
}

fn check_list(folder: &Path) -> Result<(), Failed> {
    let names_no_case = |entry: &String| !folder.join(entry.split(':').next().unwrap()).is_file();
    known_mismatches(folder)
        .into_iter()
        .find(names_no_case)
        .map_or(Ok(()), |entry| Err(format!("no case for `{entry}`").into()))
}

fn check_case(file: &Path) -> Result<(), Failed> {
    let recorded = fs::read_to_string(file.with_extension("expected")).map_err(|_| "run `cargo xtask bless`")?;
    let mut known = known_mismatches(file.parent().unwrap());
    known.retain(|entry| entry.starts_with(&format!("{}:", name_of(file))));
    let mut report = String::new();
    for section in format!("\n{recorded}").split("\n==== ").skip(1) {
        let (heading, expected) = section.split_once('\n').unwrap_or((section, ""));
        for (part, difference) in differences(file, heading, expected)? {
            let entry = format!("{}: {heading}: {part}", name_of(file));
            match known.iter().position(|listed| *listed == entry) {
                Some(at) => drop(known.remove(at)),
                None => report += &format!("differs: {entry}\n{difference}\n"),
            }
        }
    }
    report.extend(known.iter().map(|entry| format!("matches now, so take it off {KNOWN_MISMATCHES}: {entry}\n")));
    if report.is_empty() { Ok(()) } else { Err(report.into()) }
}

/// The name and the diff of each part that differs, in the output that `heading` names.
fn differences(file: &Path, heading: &str, expected: &str) -> Result<Vec<(String, String)>, Failed> {
    let mut words = heading.split(' ');
    let output = words.next().unwrap();
    let subcommand: &[&str] = if matches!(output, "llvm" | "check") { &[output] } else { &["dump", "--stage", output] };
    let mut command = Command::new(env!("CARGO_BIN_EXE_gimplet"));
    let ran = command.args(subcommand).args(words).arg(name_of(file)).current_dir(file.parent().unwrap()).output()?;
    let errors = String::from_utf8_lossy(&ran.stderr);
    let actual = match (output, ran.status.code()) {
        ("check", Some(0 | 1)) => errors,
        (_, Some(0)) => String::from_utf8_lossy(&ran.stdout),
        (_, Some(1)) => return Ok(vec![("(refused)".to_owned(), errors.into_owned())]),
        _ => return Err(format!("`{heading}` ended with {}\n{errors}", ran.status).into()),
    };
    let is_optimised = heading.split(' ').any(|flag| ["-Og", "-O1", "-O2"].contains(&flag));
    let [expected, mut actual] = [expected, &actual].map(|text| match parts::split(output, text) {
        parts if is_optimised && parts::is_after_ssa(output) => parts::without_versions(parts),
        parts => parts,
    });
    if expected.is_empty() {
        return Err(format!("`{heading}` has nothing to compare").into());
    }
    let mut pairs: Vec<_> = expected.into_iter().map(|(name, text)| (actual.remove(&name), name, text)).collect();
    pairs.extend(actual.into_iter().map(|(name, surplus)| (Some(surplus), name, String::new())));
    let differing = pairs.into_iter().filter(|(actual, _, expected)| actual.as_ref() != Some(expected));
    Ok(differing.map(|(actual, name, expected)| (name, diff(&expected, &actual.unwrap_or_default()))).collect())
}

fn diff(expected: &str, actual: &str) -> String {
    TextDiff::from_lines(expected, actual).unified_diff().header("reference", "gimplet").to_string()
}
