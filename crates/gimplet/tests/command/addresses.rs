//! `gimplet gep` and `gimplet layout`, on two worked examples and on puzzles whose answers come from LLVM 22.

use serde_json::{Value, json};

use crate::{output, run};

const COMPLICATE: &str = include_str!("../../../../web/examples/complicate.c");
const FORMS: &str = include_str!("../../../../web/examples/gep-forms.ll");

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn offsets(json: &str) -> Vec<i64> {
    parsed(json)["geps"].as_array().unwrap().iter().map(|gep| gep["offset"].as_i64().unwrap()).collect()
}

/// The size and the members' bit offsets of each record.
fn records(flags: &str, source: &str) -> Vec<(u64, Vec<u64>)> {
    let record = |record: &Value| {
        let fields = record["fields"].as_array().unwrap().iter().map(|field| field["bit_offset"].as_u64().unwrap());
        (record["size"].as_u64().unwrap(), fields.collect())
    };
    parsed(&output(&format!("layout --json {flags} -"), source))["records"]
        .as_array()
        .unwrap()
        .iter()
        .map(record)
        .collect()
}

#[test]
fn the_worked_example_has_its_offsets_in_every_spelling() {
    assert_eq!(records("", COMPLICATE), [(48, vec![0, 64, 128, 256]), (16, vec![0, 64])]);
    assert_eq!(offsets(&output("gep --json -", COMPLICATE)), [24, 35, 37]);
    let merged = output("gep --geps merged -", COMPLICATE);
    for operands in ["%0, i64 0, i32 2, i32 1 ; 0 + 16 + 8", "%1, i64 0, i32 3, i64 3", "%2, i64 0, i32 3, i64 5"] {
        assert!(merged.contains(&format!("getelementptr inbounds %struct.complicate, ptr {operands}")), "{merged}");
    }
    let bytes = output("gep --geps bytes -", COMPLICATE);
    assert!(
        ["%0, i64 24", "%1, i64 35", "%2, i64 37"].iter().all(|end| bytes.contains(&format!("i8, ptr {end}"))),
        "{bytes}"
    );
}

#[test]
fn every_form_of_the_instruction_has_its_offset() {
    let constant = |offset: i64| json!({ "offset": offset, "terms": [] });
    let expected = [
        constant(48),
        constant(24),
        constant(35),
        constant(-40),
        json!({ "offset": 37, "terms": [{ "index": "%i", "stride": 48 }] }),
        constant(0),
        json!({ "offset": 8, "terms": [], "lanes": [8, 104] }),
    ];
    assert_eq!(parsed(&output("gep --json -", FORMS)), json!({ "geps": expected }));
    assert_eq!(records("", FORMS), records("", COMPLICATE));
    let other = run("gep --json --target i386-linux-gnu -", FORMS);
    assert!(other.errors.contains("--target has no effect") && offsets(&other.out)[1] == 24);
}

#[test]
fn a_missing_leading_zero_is_valid_but_warned_of() {
    let ran = run("gep --json tests/command/puzzles/gep-missing-leading-zero.ll", "");
    assert_eq!((ran.status, offsets(&ran.out)), (0, vec![160]));
    for part in [".ll:5:46: warning: offset 160 is outside the 48-byte", "the offset is 28", "i64 0, i64 3, i32 2"] {
        assert!(ran.errors.contains(part), "{}", ran.errors);
    }
}

#[test]
fn invalid_geps_fail_with_their_cause_and_fix() {
    for (name, cause, fix) in [
        ("gep-through-pointer", "error: a getelementptr cannot step through a pointer", "load ptr, ptr %slot.p"),
        ("gep-i64-struct-index", "must be an 'i32' constant", "ptr %s, i64 0, i32 2"),
    ] {
        let ran = run(&format!("gep --json tests/command/puzzles/{name}.ll"), "");
        assert_eq!((ran.status, offsets(&ran.out)), (1, vec![]));
        assert!(ran.errors.contains(cause) && ran.errors.contains(fix), "{}", ran.errors);
    }
    let mended = include_str!("puzzles/gep-i64-struct-index.ll").replace("i64 2", "i32 2");
    assert_eq!(offsets(&output("gep --json -", &mended)), [16]);
}

#[test]
fn no_gep_selects_a_member_of_a_union() {
    assert_eq!(
        output("gep -", include_str!("puzzles/union-member-has-no-index.c")),
        "w->boxed.payload in unbox: offset 4\n  \
         %payload = getelementptr inbounds nuw %struct.anon, ptr %0, i32 0, i32 1 ; 0 + 4\n"
    );
}

#[test]
fn packing_lets_a_bit_field_straddle() {
    let source = include_str!("puzzles/pragma-pack-straddle.c");
    assert_eq!(records("", source), [(5, vec![0, 3, 35]), (12, vec![0, 32, 64])]);
    assert!(output("layout -", source).contains("(padding: seq would straddle two units of its type)"));
}

#[test]
fn i386_aligns_eight_byte_members_to_four() {
    let source = include_str!("puzzles/i386-eight-byte-members.c");
    assert_eq!(records("", source), [(32, vec![0, 64, 128, 192])]);
    assert_eq!(records("--target i386-linux-gnu", source), [(24, vec![0, 32, 96, 128])]);
    assert_eq!(offsets(&output("gep --json --target i386-linux-gnu -", source)), [16]);
}

#[test]
fn json_has_the_users_records_and_one_entry_between_loads() {
    let source = "#include <stdio.h>\ntypedef struct { char c; int : 3; long *p; } box;\nlong f(box *b, long i) { return b->p[i]; }";
    let fields =
        json!([{ "name": "c", "bit_offset": 0 }, { "name": null, "bit_offset": 8 }, { "name": "p", "bit_offset": 64 }]);
    let record = json!({ "name": "box", "size": 16, "align": 8, "fields": fields });
    assert_eq!(parsed(&output("layout --json -", source)), json!({ "records": [record] }));
    let geps = json!([{ "offset": 8, "terms": [] }, { "offset": 0, "terms": [{ "index": "%2", "stride": 8 }] }]);
    assert_eq!(parsed(&output("gep --json -", source)), json!({ "geps": geps }));
}

#[test]
fn a_struct_with_a_refused_member_is_left_out() {
    let source = "struct odd { char c; _BitInt(9) n; }; struct outer { struct odd o; }; struct plain { int n; };";
    let shown = run("layout -", source).out;
    assert!(shown.contains("struct plain") && !shown.contains("odd") && !shown.contains("outer"), "{shown}");
}

#[test]
fn a_struct_that_goes_by_an_aligned_typedef_has_its_alignment() {
    let source = "__attribute__((aligned(32))) typedef struct { char b[5]; } loose;";
    assert!(output("layout -", source).contains("loose: size 5, align 32"));
}

#[test]
fn an_excerpt_of_ir_is_recognised_and_gimple_text_is_named() {
    let excerpt = "  store ptr %0, ptr %2, align 8\r  %4 = getelementptr inbounds i32, ptr @cfg::table, i64 1\r";
    assert_eq!(output("gep --json -", excerpt), "{\"geps\":[{\"offset\":4,\"terms\":[]}]}\n");
    for gimple in
        ["int __GIMPLE (ssa) f (int v)\n{\n  __BB(2):\n  return v_1(D);\n}", "int f ()\n{\n  <bb 2> :\n  return 0;\n}"]
    {
        let ran = run("dump -", gimple);
        assert!(ran.status == 1 && ran.errors.contains("looks like GIMPLE text"), "{}", ran.errors);
    }
}
