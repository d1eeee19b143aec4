//! The Fluent files: they parse, every language has the same messages, and the page asks for none that is missing.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Each message's key, and the variables that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for file in files_under(&Path::new("locales").join(language)) {
        let parsed = FluentResource::try_new(fs::read_to_string(&file).unwrap());
        let resource = parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            let alone = fluent_syntax::ast::Resource { body: vec![entry.clone()] };
            let text = fluent_syntax::serializer::serialize(&alone);
            let variables = text.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next()).map(String::from);
            let earlier = messages.insert(message.id.name.to_owned(), variables.collect());
            assert!(earlier.is_none(), "{}: `{}` is defined twice", file.display(), message.id.name);
        }
    }
    messages
}

#[test]
fn chinese_has_every_english_message_and_no_other() {
    let english = messages("en");
    let chinese = messages("zh-CN");
    let keys: BTreeSet<&String> = english.keys().chain(chinese.keys()).collect();
    let differing: Vec<_> = keys.into_iter().filter(|&key| english.get(key) != chinese.get(key)).collect();
    assert!(differing.is_empty(), "missing from one language, or with other variables: {differing:?}");
}

#[test]
fn every_key_spelled_out_in_the_source_has_a_message() {
    let english = messages("en");
    let mut missing = Vec::new();
    for file in files_under(Path::new("src")) {
        let source = fs::read_to_string(file).unwrap();
        for call in ["t(\"", "t_with(\"", "Message::new(\""] {
            let calls = source.match_indices(call).filter(|(at, _)| !source[..*at].ends_with(char::is_alphanumeric));
            let keys = calls.filter_map(|(at, _)| source[at + call.len()..].split('"').next());
            missing.extend(keys.filter(|&key| !english.contains_key(key)).map(String::from));
        }
    }
    assert!(missing.is_empty(), "{missing:?}");
}

/// Each concept has one Chinese term.
#[test]
fn chinese_keeps_to_its_terms() {
    let avoided = [
        ("遍", "pass"),
        ("标签", "标号"),
        ("下标", "索引"),
        ("性能计数器", "剖析计数器"),
        ("内建函数（intrinsic", "内部函数"),
    ];
    let other_meanings = ["遍历", "一遍", "标签页"];
    for file in files_under(Path::new("locales/zh-CN")) {
        let text = other_meanings.iter().fold(fs::read_to_string(&file).unwrap(), |text, word| text.replace(word, ""));
        for (word, term) in avoided {
            assert!(!text.contains(word), "{}: write {term} for {word}", file.display());
        }
        // 第 N 字节 counts from 1, and an offset from 0.
        let counts_bytes = |rest: &str| rest.split_once('}').is_some_and(|(_, after)| after.starts_with(" 字节"));
        assert!(!text.split("第 {").skip(1).any(counts_bytes), "{}: write 偏移 N 字节处", file.display());
        assert!(!text.contains("run-over = 跳过"), "Over is 逐过程");
    }
}
