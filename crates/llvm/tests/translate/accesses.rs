//! The record of each access.

use gimplet_llvm::access::{Access, Form, Selects};
use gimplet_llvm::{Spelling, survey};

use crate::{COMPLICATE, checked};

fn accesses(source: &str) -> Vec<Access> {
    survey(&checked(source)).accesses
}

/// For each hop, the constant bytes of each step.
fn offsets(access: &Access) -> Vec<Vec<i64>> {
    access.hops.iter().map(|hop| hop.steps.iter().map(|step| step.offset).collect()).collect()
}

#[test]
fn each_step_has_its_source_and_its_bytes() {
    let all = accesses(COMPLICATE);
    assert_eq!(
        all.iter().map(|access| &COMPLICATE[access.span.range()]).collect::<Vec<_>>(),
        ["c->z.y", "c->a[3]", "c->a[5]"]
    );
    assert_eq!(all.iter().map(offsets).collect::<Vec<_>>(), [[[16, 8]], [[32, 3]], [[32, 5]]]);
    let hop = &all[0].hops[0];
    assert_eq!((&*all[0].function, &*hop.base, &COMPLICATE[hop.steps[0].span.range()]), ("accessA", "%0", "c->z"));
    let merged = &hop.geps(Spelling::Merged)[0];
    let indices: Vec<_> =
        merged.indices.iter().map(|index| (index.constant, index.offset, index.steps.clone())).collect();
    assert_eq!(indices, [(Some(0), 0, 0..0), (Some(2), 16, 0..1), (Some(1), 8, 1..2)]);
}

#[test]
fn a_load_starts_a_new_hop_and_a_subscript_a_new_access() {
    let source = "struct n { long v[4]; struct n *next; }; long f(struct n *p, int *at) { return p->next->v[at[1]]; }";
    let all = accesses(source);
    assert_eq!(all.iter().map(offsets).collect::<Vec<_>>(), [vec![vec![32], vec![0, 0]], vec![vec![4]]]);
    let term = all[0].hops[1].steps[1].term.as_ref().unwrap();
    assert_eq!((&*term.index, term.stride), ("%idxprom", 8));
}

#[test]
fn no_gep_selects_a_union_member() {
    let all = accesses(
        "union word { double real; struct { unsigned char tag; int payload; } boxed; };
         int unbox(union word *w) { return w->boxed.payload; }",
    );
    let hop = &all[0].hops[0];
    assert!(matches!(hop.steps[0].selects, Selects::UnionMember { field: 1, .. }));
    let [gep] = hop.geps(Spelling::Stepwise) else { panic!("one getelementptr") };
    assert_eq!(gep.indices.iter().map(|index| index.constant).collect::<Vec<_>>(), [Some(0), Some(1)]);
    assert_eq!(offsets(&all[0]), [[0, 4]]);
}

#[test]
fn a_bit_field_step_reaches_its_unit() {
    let all = accesses("struct s { int n; unsigned a : 3, b : 9; }; unsigned f(struct s *p) { return p->b; }");
    let Selects::BitField { field, bits, .. } = all[0].hops[0].steps[0].selects else { panic!("a bit-field") };
    assert_eq!((field, bits.shift, bits.width, offsets(&all[0])), (2, 3, 9, vec![vec![4]]));
}

#[test]
fn steps_into_a_global_are_constants_or_nothing() {
    let all = accesses("struct { struct { int x, y; } in; } g; int f(void) { return g.in.y; }");
    let forms: Vec<_> = all[0].hops[0].geps(Spelling::Stepwise).iter().map(|gep| gep.form).collect();
    assert_eq!((&*all[0].hops[0].base, &forms[..]), ("@g", &[Form::Omitted, Form::Constant][..]));
}

#[test]
fn unused_functions_count_and_a_bare_decay_does_not() {
    let all = accesses("void g(int *); static int unused(void) { int a[2]; g(a); return a[1]; }");
    assert_eq!(all.iter().map(offsets).collect::<Vec<_>>(), [[[4]]]);
}
