//! `ealias` and `alias`: GCC finds the points-to sets here, and keeps them for later passes. Here each pass that needs
//! them finds them afresh, so these only tell the reader.

use gimple::{Fact, facts};

use super::Object;
use super::points_to::PointsTo;
use crate::body::Body;
use crate::{known, promote};

pub(crate) fn run(body: &mut Body) {
    if body.function.is_explained {
        tell_sets(body);
    }
    promote::run(body);
}

fn tell_sets(body: &mut Body) {
    let points_to = PointsTo::of(body);
    for name in body.function.ssa_names().collect::<Vec<_>>() {
        let is_pointer = body.trees.types.is_pointer(body.function[name].ty);
        let Some(objects) = points_to.of_name(name).filter(|_| is_pointer) else { continue };
        let mut spelled: Vec<String> = objects.iter().map(|&object| spelling(body, object)).collect();
        spelled.sort();
        spelled.dedup();
        body.function.note_known(name, known::POINTS_TO, facts![objects = spelled]);
    }
}

/// As in GCC's `-alias` dumps, but an allocation is known by the name that it is given to.
fn spelling(body: &Body, object: Object) -> String {
    let text = |fact: Fact| fact.text(body.trees, body.function);
    match object {
        Object::Nonlocal | Object::Parameter(_) | Object::BehindParameter(_) => "NONLOCAL".to_owned(),
        Object::Escaped => "ESCAPED".to_owned(),
        Object::Global(var) | Object::Local(var) => text(var.into()),
        Object::Heap(call) => match body.function[call].lhs() {
            Some(result) => format!("HEAP({})", text(result.into())),
            None => "HEAP".to_owned(),
        },
    }
}
