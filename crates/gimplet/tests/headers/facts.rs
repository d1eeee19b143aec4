//! What each name means: its type, value, layout, expansion and attributes.

use std::collections::{BTreeMap, BTreeSet};

use gimplet::{Compilation, Stage};

use crate::names::declared;
use crate::{assert_none, options};

/// The headers of the two cannot be included together.
const RECORDS: [&str; 2] = [include_str!("facts.txt"), include_str!("kernel-facts.txt")];
const KNOWN_MISMATCHES: &str = include_str!("known-mismatches.txt");
const PARAMETERS: &str = "int a, int b, int c, double x, double y, void *p";
const ATTRIBUTES: [&str; 6] = ["const", "leaf", "malloc", "nothrow", "pure", "returns_twice"];

/// What GCC says, by the name and the probe.
type Facts = BTreeMap<(&'static str, &'static str), &'static str>;

/// For each mode: the `#include`s, the flags and the facts. A mode records only how it differs from the one before.
fn recorded(record: &'static str) -> Vec<(&'static str, &'static str, Facts)> {
    let mut sections = record.split("\nmode ");
    let prelude = sections.next().unwrap();
    let mut facts = Facts::new();
    let read = |section: &'static str| {
        let mut lines = section.lines();
        let flags = lines.next().unwrap();
        for line in lines {
            let mut parts = line.split('\t');
            facts.insert((parts.next().unwrap(), parts.next().unwrap()), parts.next().unwrap_or_default());
        }
        let ours = declared(prelude, flags);
        let mut checked = facts.clone();
        checked.retain(|(name, _), answer| ours.contains(*name) && *answer != "gone");
        (prelude, flags, checked)
    };
    sections.map(read).collect()
}

/// Without the compiler's own numbers, as in `<T2f>` and `D.2835`.
fn unnumbered(dump: &str) -> String {
    let mut text = String::new();
    for character in dump.split_whitespace().flat_map(|word| word.chars().chain([' '])) {
        if !(character.is_ascii_hexdigit() && ["<T", "<U", "D."].iter().any(|mark| text.ends_with(mark))) {
            text.push(character);
        }
    }
    text
}

#[test]
fn types_values_layouts_and_expansions_are_glibcs() {
    let mut faults = BTreeMap::new();
    for (prelude, flags, mut facts) in RECORDS.into_iter().flat_map(recorded) {
        facts.retain(|(_, probe), _| *probe != "attributes");
        assert!(facts.len() > 100);
        let probes =
            facts.keys().enumerate().map(|(at, (_, probe))| format!("\nvoid probe{at}({PARAMETERS}) {{ {probe} }}"));
        let compilation =
            Compilation::new("a.c", &format!("{prelude}{}", String::from_iter(probes)), &options(flags).0);
        let dump = compilation.dump(Stage::Original);
        let functions =
            dump.split(";; Function ").filter_map(|function| function.strip_prefix("probe")).map(|function| {
                // The list of variables comes before a blank line.
                let body = function.trim_end().rsplit("\n\n").next().unwrap();
                (function.split(' ').next().unwrap().parse().unwrap(), unnumbered(body))
            });
        let bodies: BTreeMap<usize, String> = functions.collect();
        for (at, ((_, probe), theirs)) in facts.iter().enumerate() {
            let ours = bodies.get(&at).map_or("an error", String::as_str);
            if ours != unnumbered(theirs) {
                faults.insert(*probe, format!("{probe}\n    GCC: {theirs}\n   ours: {ours}"));
            }
        }
    }
    for known in KNOWN_MISMATCHES.lines().filter(|line| !line.starts_with('#')) {
        assert!(faults.remove(known).is_some(), "`{known}` matches now: take it out of known-mismatches.txt");
    }
    assert_none(&Vec::from_iter(faults.into_values()));
}

#[test]
fn attributes_and_link_names_are_glibcs() {
    let mut faults = Vec::new();
    for (prelude, flags, mut facts) in recorded(RECORDS[0]) {
        facts.retain(|(_, probe), _| *probe == "attributes");
        assert!(facts.len() > 1000);
        let uses: String = facts.keys().map(|(name, _)| format!("(void){name};\n")).collect();
        let source = format!("{prelude}\nvoid uses(void) {{\n{uses}}}");
        let analysis = sema::analyze("a.c", &source, &options(flags).1, &mut |_| None);
        assert_eq!(analysis.diagnostics, []);
        for (_, decl) in analysis.unit.decls.iter().filter(|(_, decl)| decl.kind == sema::typed::DeclKind::Function) {
            let Some(theirs) = facts.iter().find(|((name, _), _)| *name == &*decl.name).map(|(_, theirs)| theirs)
            else {
                continue;
            };
            let mut ours: BTreeSet<_> =
                ATTRIBUTES.into_iter().filter(|name| decl.attributes.has(name)).map(str::to_owned).collect();
            ours.extend(decl.attributes.noreturn.then(|| "noreturn".to_owned()));
            ours.extend(decl.asm_label.as_ref().map(|label| format!("asm={label}")));
            let ours = Vec::from_iter(ours).join(" ");
            if ours != *theirs {
                faults.push(format!("{} with {flags} is `{theirs}`, and ours is `{ours}`", decl.name));
            }
        }
    }
    assert_none(&faults);
}
