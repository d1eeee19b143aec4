//! The links from the module back to the source.

use base::{Dump, DumpWriter, Rule, Subject};
use gimplet_llvm::{Spelling, rules, translate};

use crate::checked;

fn annotated(source: &str) -> Dump {
    let mut out = DumpWriter::annotated();
    translate(&checked(source), "test.c", Spelling::Stepwise).module.print(&mut out);
    out.finish()
}

/// Each instruction's text, source and rule.
fn instructions<'a>(dump: &'a Dump, source: &'a str) -> impl Iterator<Item = (&'a str, &'a str, Rule)> {
    let marks = dump.marks.iter().filter(|mark| matches!(mark.subject, Subject::Statement(_)));
    marks.map(|mark| {
        (
            &dump.text[mark.range.start as usize..mark.range.end as usize],
            &source[mark.origin.span.range()],
            mark.origin.rule,
        )
    })
}

#[test]
fn an_instruction_points_at_the_expression_that_it_computes() {
    let source = "struct s { char c; }; int f(struct s *p) { return p->c * 2; }";
    let dump = annotated(source);
    let expected = [
        ("p", rules::PARAMETER),
        ("p", rules::PARAMETER),
        ("p", rules::LOAD),
        ("p->c", rules::MEMBER),
        ("p->c", rules::LOAD),
        ("p->c", rules::CONVERSION),
        ("p->c * 2", rules::ARITHMETIC),
        ("return p->c * 2;", rules::RETURN),
    ];
    assert_eq!(instructions(&dump, source).map(|(_, source, rule)| (source, rule)).collect::<Vec<_>>(), expected);
}

#[test]
fn every_instruction_has_a_source_and_a_listed_rule() {
    for source in [
        include_str!("../../../gimplet/tests/cases/llvm/cleanups.c"),
        include_str!("../../../gimplet/tests/cases/llvm/control.c"),
        include_str!("../../../gimplet/tests/cases/llvm/local-initializers.c"),
        include_str!("../../../gimplet/tests/cases/llvm/small-structs.c"),
        include_str!("../../../gimplet/tests/cases/llvm/variable-length.c"),
    ] {
        for (text, source, rule) in instructions(&annotated(source), source) {
            assert!(!source.is_empty() && rules::ALL.contains(&rule), "{text} from `{source}` by {rule:?}");
        }
    }
}

#[test]
fn a_broken_function_is_only_declared() {
    let source = "int broken(void) { return nothing; } int fine(void) { return broken(); }";
    let unit = sema::analyze("test.c", source, &Default::default(), &mut |_| None).unit;
    let mut out = DumpWriter::plain();
    translate(&unit, "test.c", Spelling::Stepwise).module.print(&mut out);
    let text = out.finish().text;
    assert!(text.contains("define dso_local i32 @fine()") && text.contains("declare i32 @broken()"), "{text}");
}
