//! Edits that keep a function valid, and edits that the verifier must catch.

use super::*;
use crate::ir::{GlobalKind, Value, ValueKind};
use crate::{IrType, Spelling};

/// The body of `source`'s one function.
fn body_of(source: &str) -> Body {
    let unit = sema::analyze("test.c", source, &pp::Options::default(), &mut |_| None).unit;
    let module = crate::translate(&unit, "test.c", Spelling::Stepwise).module;
    let bodies = module.globals.into_iter().filter_map(|(_, global)| match global.kind {
        GlobalKind::Function(function) => function.body,
        GlobalKind::Variable(_) | GlobalKind::Alias { .. } => None,
    });
    let [body] = bodies.collect::<Vec<_>>().try_into().unwrap();
    assert_eq!(verify(&body), Ok(()));
    body
}

fn choice() -> Body {
    body_of("int f(int x) { return x ? x + x : x * x; }")
}

fn named(body: &Body, name: &str) -> InstId {
    let insts = body.all_blocks().flat_map(|block| &body.blocks[block].insts);
    *insts.chain(&body.params).find(|&&inst| body[inst].name.as_deref() == Some(name)).unwrap()
}

fn int(id: InstId) -> Value {
    Value { ty: IrType::I32, kind: ValueKind::Local(id) }
}

#[test]
fn a_parameter_can_take_the_place_of_its_loads() {
    let mut body = choice();
    let x = named(&body, "x");
    let slot = named(&body, "x.addr");
    for access in body.uses(slot).collect::<Vec<_>>() {
        body.replace_all_uses(access.user, int(x));
        body.remove(access.user);
    }
    assert_eq!(body.uses(slot).count(), 0);
    body.remove(slot);
    body.sweep();
    assert_eq!(verify(&body), Ok(()));
    let users: Vec<_> = body.uses(x).map(|found| body[found.user].name.as_deref().unwrap()).collect();
    assert_eq!(users, ["tobool", "add", "add", "mul", "mul"]);
}

#[test]
fn a_constant_can_take_the_place_of_one_value_of_a_phi() {
    let mut body = choice();
    let product = named(&body, "mul");
    body.replace_all_uses(product, Value::zero(IrType::I32));
    let incoming: Vec<_> = body[named(&body, "cond")].op.operands().collect();
    assert_eq!(incoming, [int(named(&body, "add")), Value::zero(IrType::I32)]);
    assert_eq!(body.uses(product).count(), 0);
    assert_eq!(verify(&body), Ok(()));
}

#[test]
fn a_value_from_the_other_branch_is_caught() {
    let mut body = choice();
    let sum = named(&body, "add");
    body.replace_all_uses(named(&body, "mul"), int(sum));
    assert_eq!(verify(&body), Err(Fault::Undefined(Use { value: sum, user: named(&body, "cond"), position: 1 })));
}

#[test]
fn a_value_that_uses_itself_is_caught() {
    let mut body = choice();
    let sum = named(&body, "add");
    let operand = body[sum].op.operands().next().and_then(Value::inst).unwrap();
    body.replace_all_uses(operand, int(sum));
    assert_eq!(verify(&body), Err(Fault::Undefined(Use { value: sum, user: sum, position: 0 })));
}

#[test]
fn a_removed_value_is_caught() {
    let mut body = choice();
    let sum = named(&body, "add");
    body.remove(sum);
    body.sweep();
    assert_eq!(verify(&body), Err(Fault::Undefined(Use { value: sum, user: named(&body, "cond"), position: 0 })));
}

#[test]
fn a_phi_with_a_value_too_many_is_caught() {
    let mut body = choice();
    let phi = named(&body, "cond");
    body.add_incoming(phi, Value::zero(IrType::I32), body.entry());
    assert_eq!(verify(&body), Err(Fault::Phi(phi)));
}

#[test]
fn a_block_that_does_not_end_is_caught() {
    let mut body = choice();
    body.remove(*body.blocks[body.entry()].insts.last().unwrap());
    assert_eq!(verify(&body), Err(Fault::Terminator(body.entry())));
}

#[test]
fn the_graph_library_finds_loops_and_joins() {
    let body = body_of("void f(int n) { while (n) { if (n & 1) n--; n /= 2; } }");
    let name = |block: BlockId| body.blocks[block].name.as_deref().unwrap();
    let loops = graph::Loops::new(&body, &Dominators::new(&body)).loops;
    assert_eq!(loops.iter().map(|found| name(found.header)).collect::<Vec<_>>(), ["entry", "while.cond"]);
    let branch = body.all_blocks().find(|&block| name(block) == "while.body").unwrap();
    assert_eq!(body.successors(branch).map(name).collect::<Vec<_>>(), ["if.then", "if.end"]);
    assert_eq!(graph::PostDominators::new(&body).immediate(branch).map(name), Some("if.end"));
}
