//! Rewrites a function's accesses from Clang's spelling into another.

use std::collections::BTreeMap;

use super::describe::result_link;
use super::plan::plan;
use super::trail::hops;
use super::{Link, Spelling, Trail};
use crate::ir::{Body, Constant, GlobalKind, InstId, Module, Op, Value, ValueKind};
use crate::rules;

/// What becomes of one of Clang's instructions.
enum Edit {
    Becomes(Op),
    /// It goes, and its users take this value.
    Yields(Value),
}

type Edits = BTreeMap<InstId, Edit>;

pub(crate) fn respell(module: &mut Module, trail: &Trail, spelling: Spelling) {
    let rule = match spelling {
        Spelling::Stepwise => return,
        Spelling::Merged => rules::MERGED_GEP,
        Spelling::Bytes => rules::BYTE_GEP,
    };
    let mut edits = Edits::new();
    for path in trail.paths() {
        hops(&path).for_each(|links| edit_hop(module, links, spelling, &mut edits));
    }
    if let GlobalKind::Function(function) = &mut module.globals[trail.function].kind
        && let Some(body) = &mut function.body
    {
        apply(body, edits, rule);
    }
}

/// Each new `getelementptr` takes the place of the last old one that it covers, where all its indices are at hand.
fn edit_hop(module: &mut Module, links: &[&Link], spelling: Spelling, edits: &mut Edits) {
    let mut base = links[0].base;
    let own = |value: Value| value.inst().filter(|_| value != links[0].base);
    edits.extend(links.iter().filter_map(|link| own(link.result)).map(|old| (old, Edit::Yields(base))));
    let plan = plan(module, links, spelling);
    for (at, planned) in plan.iter().enumerate() {
        let gep = planned.on(base);
        let old = result_link(links, &plan, at).result;
        match old.kind {
            ValueKind::Local(id) => _ = edits.insert(id, Edit::Becomes(Op::Gep(gep))),
            ValueKind::Constant(id) if old != base => module.constants[id] = Constant::Gep(gep),
            _ => {}
        }
        base = old;
    }
}

fn apply(body: &mut Body, edits: Edits, rule: base::Rule) {
    // An instruction is made after its operands. Going backwards, each has all its users by the time that it goes.
    for (id, edit) in edits.into_iter().rev() {
        if body[id].block.is_none() {
            continue;
        }
        match edit {
            Edit::Becomes(op) => body.replace(id, op, body[id].origin.by(rule)),
            Edit::Yields(value) => {
                body.replace_all_uses(id, value);
                body.remove(id);
            }
        }
    }
    body.sweep();
}
