//! Every function of the reference cases is valid SSA, in each spelling.

use std::fs;
use std::path::{Path, PathBuf};

use gimplet_llvm::{Spelling, translate};

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

#[test]
fn definitions_dominate_their_uses() {
    let topics = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../gimplet/tests/cases"));
    let files = topics.filter(|topic| topic.is_dir()).flat_map(|topic| entries(&topic));
    let cases: Vec<_> = files.filter(|file| file.extension().is_some_and(|extension| extension == "c")).collect();
    assert!(cases.len() > 100);
    for case in cases {
        let source = fs::read_to_string(&case).unwrap();
        let unit = sema::analyze("test.c", &source, &pp::Options::default(), &mut |_| None).unit;
        for spelling in [Spelling::Stepwise, Spelling::Merged, Spelling::Bytes] {
            let module = translate(&unit, "test.c", spelling).module;
            assert_eq!(module.verify(), Ok(()), "{} {spelling:?}", case.display());
        }
    }
}
