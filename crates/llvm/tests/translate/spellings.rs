//! The merged and byte spellings in a whole module.

use gimplet_llvm::Spelling::{self, Bytes, Merged};

use crate::{COMPLICATE, checked, module_text};

/// The operands of each outermost `getelementptr`, with the rest of its line.
fn geps(source: &str, spelling: Spelling) -> Vec<String> {
    let text = module_text(&checked(source), spelling);
    text.lines().filter_map(|line| line.split_once("getelementptr ")).map(|(_, gep)| gep.to_owned()).collect()
}

#[test]
fn a_path_merges_into_one_instruction() {
    let expected = [
        "inbounds %struct.complicate, ptr %0, i64 0, i32 2, i32 1",
        "inbounds %struct.complicate, ptr %1, i64 0, i32 3, i64 3",
        "inbounds %struct.complicate, ptr %2, i64 0, i32 3, i64 5",
    ];
    assert_eq!(geps(COMPLICATE, Merged), expected);
}

#[test]
fn constant_offsets_sum_to_bytes() {
    let expected =
        ["inbounds nuw i8, ptr %0, i64 24", "inbounds nuw i8, ptr %1, i64 35", "inbounds nuw i8, ptr %2, i64 37"];
    assert_eq!(geps(COMPLICATE, Bytes), expected);
    let job = "struct job { char state; struct { int tries; void (*done)(int); } retry; };
               void finish(struct job *j) { j->retry.done(7); }";
    assert_eq!(geps(job, Bytes), ["inbounds nuw i8, ptr %0, i64 16"]);
}

#[test]
fn variable_indices_keep_their_place() {
    let source = "struct s { int n; short a[4]; }; short f(struct s *p, long i, long j) { return p[i].a[j]; }";
    assert_eq!(geps(source, Merged), ["inbounds %struct.s, ptr %0, i64 %1, i32 1, i64 %2"]);
    let expected =
        ["inbounds %struct.s, ptr %0, i64 %1", "inbounds nuw i8, ptr %arrayidx, i64 4", "inbounds i16, ptr %a, i64 %2"];
    assert_eq!(geps(source, Bytes), expected);
}

#[test]
fn a_sum_merges_with_a_decay_but_not_with_an_element() {
    assert_eq!(geps("int f(int (*p)[4]) { return *(*p + 2); }", Merged), ["inbounds [4 x i32], ptr %0, i64 0, i64 2"]);
    let expected = ["inbounds [4 x i32], ptr %0, i64 0, i64 1", "inbounds i32, ptr %arrayidx, i64 2"];
    assert_eq!(geps("int f(int (*p)[4]) { return *(&(*p)[1] + 2); }", Merged), expected);
}

#[test]
fn a_union_member_ends_the_merge() {
    let source = "struct s { int n; union { long l; char c[8]; } u; }; char f(struct s *p) { return p->u.c[3]; }";
    assert_eq!(
        geps(source, Merged),
        ["inbounds %struct.s, ptr %0, i64 0, i32 1", "inbounds [8 x i8], ptr %u, i64 0, i64 3"]
    );
    assert_eq!(geps(source, Bytes), ["inbounds nuw i8, ptr %0, i64 11"]);
}

#[test]
fn an_offset_of_zero_needs_no_instruction() {
    let text = module_text(&checked("struct s { int a[2]; }; int f(struct s *p) { return p->a[0]; }"), Bytes);
    assert!(text.contains("%1 = load i32, ptr %0,") && !text.contains("getelementptr"), "{text}");
}

#[test]
fn constant_expressions_are_respelled_too() {
    let source = "struct s { int n, a[3]; } g[2]; int f(void) { return g[1].a[2]; }";
    assert_eq!(geps(source, Merged), ["inbounds ([2 x %struct.s], ptr @g, i64 0, i64 1, i32 1, i64 2), align 4"]);
    assert_eq!(geps(source, Bytes), ["inbounds nuw (i8, ptr @g, i64 28), align 4"]);
}
