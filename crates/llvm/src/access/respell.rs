//! Rewrites a function's accesses from Clang's spelling into another.

use base::Map;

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

pub(crate) fn respell(module: &mut Module, trail: &Trail, spelling: Spelling) {
    let rule = match spelling {
        Spelling::Stepwise => return,
        Spelling::Merged => rules::MERGED_GEP,
        Spelling::Bytes => rules::BYTE_GEP,
    };
    let mut edits = Map::default();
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
fn edit_hop(module: &mut Module, links: &[&Link], spelling: Spelling, edits: &mut Map<InstId, Edit>) {
    let mut base = links[0].base;
    let own = |value: Value| value.inst().filter(|_| value != links[0].base);
    edits.extend(links.iter().filter_map(|link| own(link.result)).map(|old| (old, Edit::Yields(base))));
    let plan = plan(module, links, spelling);
    for (at, planned) in plan.iter().enumerate() {
        let (gep, old) = (planned.on(base), result_link(links, &plan, at).result);
        match old.kind {
            ValueKind::Local(id) => _ = edits.insert(id, Edit::Becomes(Op::Gep(gep))),
            ValueKind::Constant(id) if old != base => module.constants[id] = Constant::Gep(gep),
            _ => {}
        }
        base = old;
    }
}

fn apply(body: &mut Body, mut edits: Map<InstId, Edit>, rule: base::Rule) {
    let mut replaced: Map<InstId, Value> = Map::default();
    let resolve = |replaced: &Map<_, _>, value: Value| *value.inst().and_then(|id| replaced.get(&id)).unwrap_or(&value);
    // An instruction is made after its operands, so that one pass settles a chain of replacements.
    for (id, inst) in body.insts.iter_mut() {
        match edits.remove(&id) {
            Some(Edit::Becomes(op)) => (inst.op, inst.origin.rule) = (op, rule),
            Some(Edit::Yields(value)) => {
                inst.block = None;
                replaced.insert(id, resolve(&replaced, value));
            }
            None => {}
        }
    }
    for (_, inst) in body.insts.iter_mut() {
        inst.op.for_each_operand_mut(|operand| *operand = resolve(&replaced, *operand));
    }
    body.sweep();
}
