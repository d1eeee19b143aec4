//! Every mark of every stage of the classroom programs, and every piece of their text.
//!
//! `SAID=file cargo test -p gimplet-linking sweep` also writes all that is said, to be read as a student would.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use gimplet_linking::{Selection, Sheet};
use proto::{Pass, Role, SourceRange, Subject, View};

use crate::Page;

/// What an explanation may name only where the function has it.
const CONSTRUCTS: &[&str] = &[
    "break", "continue", "goto", "switch", "case", "for", "while", "do", "if", "else", "return", "sizeof", "static",
    "const", "volatile", "&&", "||", "?:", "++", "--", "+=", "va_arg", "setjmp", "cleanup", "printf",
];

fn programs() -> Vec<(String, Page)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../gimplet/tests/cases/classroom");
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "c"));
    paths.sort();
    assert!(paths.len() >= 70);
    let open = |path: &Path| Page::new(&fs::read_to_string(path).unwrap());
    paths.iter().map(|path| (path.file_name().unwrap().display().to_string(), open(path))).collect()
}

fn english() -> BTreeMap<String, String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/locales/en");
    let files = fs::read_dir(folder).unwrap().map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
    let text = files.collect::<Vec<_>>().join("\n");
    text.lines().filter_map(|line| line.split_once(" = ")).map(|(key, words)| (key.into(), words.into())).collect()
}

/// Each selection that a click can make, in a dump or in the editor.
fn selections(page: &Page) -> Vec<Selection> {
    let mut all = Vec::new();
    for sheet in page.sheets() {
        all.extend((0..sheet.dump.marks.len()).filter_map(|mark| page.select(sheet, mark)));
    }
    all.extend(page.index.pieces.iter().map(|&piece| gimplet_linking::pick_in_source(&page.index, &page.text, piece)));
    all
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

fn has(text: &str, construct: &str) -> bool {
    match construct {
        "?:" => text.contains('?'),
        _ if construct.starts_with(char::is_alphabetic) => words(text).any(|word| word == construct),
        _ => text.contains(construct),
    }
}

/// The source of the selection's function with all that stands outside functions, and that function in GCC's dumps.
fn context(page: &Page, selection: &Selection) -> String {
    // A name is known by its declaration, which may be another function.
    let Some(place) = selection.sources.first().filter(|_| selection.kind != "kind-function") else {
        return page.code.clone();
    };
    let functions = |sheet: Sheet<'_>| -> Vec<(SourceRange, String)> {
        let marks = sheet.dump.marks.iter().filter(|mark| matches!(mark.subject, Subject::Function(_)));
        marks.filter_map(|mark| Some((mark.source?, sheet.dump.slice(&mark.range).to_owned()))).collect()
    };
    let all = functions(page.sheet(View::Dump(Pass::GIMPLE)));
    let Some(&(own, _)) = all.iter().find(|(source, _)| source.contains(*place)) else { return page.code.clone() };
    let mut text = page.code.clone();
    for (other, _) in all.iter().filter(|(source, _)| *source != own) {
        text = text.replace(&page.text.slice(*other), "");
    }
    for view in [View::Dump(Pass::ORIGINAL), View::Dump(Pass::GIMPLE), View::Dump(Pass::CFG)] {
        text.extend(functions(page.sheet(view)).into_iter().filter(|(it, _)| own.contains(*it)).map(|(_, dump)| dump));
    }
    text
}

fn squeezed(text: &str) -> String {
    text.trim_end_matches(';').split_whitespace().collect()
}

#[test]
fn what_is_said_is_true_of_the_thing_selected() {
    let english = english();
    let mut faults = BTreeSet::new();
    let mut said = BTreeSet::new();
    for (name, page) in programs() {
        for selection in selections(&page) {
            let source = selection.sources.first().map(|&range| page.text.slice(range)).unwrap_or_default();
            let reasons = page.reasons(&selection);
            let mut keys: Vec<_> = reasons.iter().map(|reason| format!("rule-{}", reason.rule)).collect();
            keys.extend(reasons.is_empty().then(|| format!("{}-about", selection.kind)));
            for key in keys {
                let view = selection.from.map_or("editor", View::name);
                let line = source.lines().next().unwrap_or_default();
                let this = format!("{key} | {} | {} | {line} | {view} {name}", selection.kind, selection.title);
                let explanation = english.get(&key).unwrap_or_else(|| panic!("no words for {this}"));
                if explanation.contains("as it was written") && squeezed(&selection.title) != squeezed(&source) {
                    faults.insert(format!("not as written: {this}"));
                }
                // A piece of code in an explanation is an example. One word alone names a construct.
                let named = explanation.split('`').skip(1).step_by(2).filter(|code| CONSTRUCTS.contains(code));
                for construct in named.filter(|construct| !has(&context(&page, &selection), construct)) {
                    faults.insert(format!("no `{construct}`: {this}"));
                }
                said.insert(this);
            }
        }
    }
    if let Some(file) = std::env::var_os("SAID") {
        fs::write(file, said.into_iter().collect::<Vec<_>>().join("\n")).unwrap();
    }
    assert!(faults.is_empty(), "{} faults: {:#?}", faults.len(), faults.iter().take(400).collect::<Vec<_>>());
}

/// The function and the number of each statement that stands under the heading of `block`.
fn held(sheet: Sheet, block: gimplet_linking::Item) -> BTreeSet<(Option<u32>, u32)> {
    let mut is_inside = false;
    let mut statements = BTreeSet::new();
    for (_, item) in sheet.items() {
        match item.subject {
            Subject::Function(_) | Subject::Block(_, Role::Definition) => is_inside = item.is(block),
            Subject::Statement(id) if is_inside => _ = statements.insert((item.function, id)),
            _ => {}
        }
    }
    statements
}

fn lit_statements(sheet: Sheet, selection: &Selection) -> BTreeSet<(Option<u32>, u32)> {
    let statement = |(_, _, item): (_, _, gimplet_linking::Item)| match item.subject {
        Subject::Statement(id) => Some((item.function, id)),
        _ => None,
    };
    sheet.matches(selection).filter_map(statement).collect()
}

#[test]
fn a_block_lights_all_that_it_holds_and_nothing_else() {
    for (name, page) in programs() {
        for (from, to) in
            [(View::Dump(Pass::CFG), View::Dump(Pass::SSA)), (View::Dump(Pass::SSA), View::Dump(Pass::CFG))]
        {
            let sheet = page.sheet(from);
            for (mark, (_, item)) in sheet.items().enumerate() {
                if matches!(item.subject, Subject::Block(..)) {
                    let block = page.select(sheet, mark).unwrap();
                    assert_eq!(
                        lit_statements(page.sheet(to), &block),
                        held(page.sheet(to), item),
                        "{name} {}",
                        block.title
                    );
                }
            }
        }
    }
}

#[test]
fn a_statement_lights_itself_and_its_generic_and_is_lit_by_its_source() {
    let mut lost = Vec::new();
    for (name, page) in programs() {
        let sheet = page.sheet(View::Dump(Pass::GIMPLE));
        for (index, (mark, item)) in sheet.items().enumerate() {
            let Subject::Statement(id) = item.subject else { continue };
            let statement = page.select(sheet, index).unwrap();
            let own = (item.function, id);
            assert_eq!(lit_statements(sheet, &statement), BTreeSet::from([own]), "{name} {}", statement.title);
            // The gimplifier makes the outermost scope itself, and works out the sizes in a type.
            let is_its_own = statement.title == "{" || name.starts_with("vla-");
            if !is_its_own && page.lit(View::Dump(Pass::ORIGINAL), &statement).is_empty() {
                lost.push(format!("{name} {}", statement.title));
            }
            let source = gimplet_linking::pick_in_source(&page.index, &page.text, mark.source.unwrap());
            assert!(source.is_name() || lit_statements(sheet, &source).contains(&own), "{name} {}", statement.title);
        }
    }
    assert!(lost.is_empty(), "nothing lights in `original` for {lost:#?}");
}
