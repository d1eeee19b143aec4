//! `clean_up_cfg` in SSA form, where PHIs have a say in which blocks can go.

use base::DumpWriter;
use ctypes::Type;
use gimplet_gimple::{Cond, EXIT, EdgeKind, Form, Printer, Property, Stmt, StmtKind};
use tree::{BinaryOp, TreeId};

use crate::{HERE, Sample};

/// `if (tested != 0) <bb 3> else <bb 4>`, both empty, and then `<bb 5>`, which returns `PHI <then (3), otherwise (4)>`.
fn choice(tested: fn(&mut Sample) -> TreeId, then: i128, otherwise: i128) -> Sample {
    let (mut sample, blocks) = Sample::with_graph(4, &[(2, 3), (2, 4), (3, 5), (4, 5), (5, 1)]);
    sample.function.properties |= Property::Ssa;
    for (src, dest, kind) in [(2, 3, EdgeKind::True), (2, 4, EdgeKind::False), (5, 1, EdgeKind::Return)] {
        let edge = sample.edge(blocks[src], blocks[dest]);
        sample.function.cfg[edge].kind = kind;
    }
    let lhs = tested(&mut sample);
    let [zero, then, otherwise] = [0, then, otherwise].map(|it| sample.trees.at(HERE).int_constant(Type::INT, it));
    let result = sample.name();
    let phi = sample.function.add_phi(&sample.trees, blocks[5], result, HERE);
    for (arm, value) in [(3, then), (4, otherwise)] {
        sample.function.set_phi_argument(&sample.trees, phi, sample.edge(blocks[arm], blocks[5]), value);
    }
    let test = StmtKind::Cond(Cond { op: BinaryOp::Ne, lhs, rhs: zero, labels: None });
    for (block, kind) in [(2, test), (5, StmtKind::Return(Some(result)))] {
        let stmt = sample.function.add(&sample.trees, Stmt::unlocated(kind, HERE));
        sample.function.append(sample.function.cfg[blocks[block]].stmts, [stmt]);
    }
    sample.function.settle(&mut sample.trees);
    assert_eq!(gimplet_gimple::verify(&sample.trees, &sample.function), Ok(()));
    sample
}

fn unknown(sample: &mut Sample) -> TreeId {
    let var = sample.function.new_temporary(&mut sample.trees, None, Type::INT, HERE);
    let name = sample.function.default_definition(&sample.trees, var);
    sample.function.name_tree(&mut sample.trees, name)
}

/// What each block holds after the clean-up, without the branch.
fn cleaned(sample: &mut Sample) -> Vec<String> {
    let Sample { trees, function } = sample;
    function.clean_up_cfg(trees);
    function.settle(trees);
    assert_eq!(gimplet_gimple::verify(trees, function), Ok(()));
    let contents = |block| {
        let mut out = DumpWriter::plain();
        for stmt in function.block_stmts(block).filter(|&stmt| !matches!(function[stmt], StmtKind::Cond(_))) {
            Printer::new(trees, function, Form::PLAIN).stmt(&mut out, stmt);
        }
        out.finish().text
    };
    function.cfg.blocks().map(contents).collect()
}

/// So it is in GCC's `ccp1` of `int k = 1, x; if (k) x = 2; else x = 3; return x;`.
#[test]
fn a_known_branch_leaves_the_value_of_its_own_arm() {
    assert_eq!(cleaned(&mut choice(Sample::one, 2, 3)), ["return 2;"]);
}

#[test]
fn arms_that_bring_the_same_value_go_with_their_branch() {
    assert_eq!(cleaned(&mut choice(unknown, 2, 2)), ["return 2;"]);
}

/// Two blocks have one edge at most, so an arm must stay to tell the values apart.
#[test]
fn of_arms_that_bring_different_values_only_one_goes() {
    let mut sample = choice(unknown, 2, 3);
    assert_eq!(cleaned(&mut sample).len(), 3);
    let cfg = &sample.function.cfg;
    let first = cfg.blocks().next().unwrap();
    let join = cfg.previous_block(EXIT);
    let value_by = |edge| sample.trees.int(sample.function.phi_arguments(edge)[0]).unwrap().value();
    let when_true = cfg.succ_of_kind(first, EdgeKind::True).unwrap();
    let else_arm = cfg[cfg.succ_of_kind(first, EdgeKind::False).unwrap()].dest();
    assert_eq!(cfg[when_true].dest(), join);
    assert_eq!(value_by(when_true), 2);
    assert_eq!(value_by(sample.edge(else_arm, join)), 3);
}
