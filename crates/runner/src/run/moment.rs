//! One moment of a run as plain data. Every list is bounded, however large the program or long the run.

use base::{Role, index_of};
use driver::plain;
use gimple::{EdgeId, Function};
use interp::inspect::{self, Named, Pointee};
use interp::{History, Machine, Status, Stream};
use proto::run::{Call, Cell, Edge, Ending, Focus, Goal, Moment, Object, Output, Query, Value, Variable};
use tree::{Printer, Trees};
use views::name_of;

use super::Places;

/// So many of the innermost calls are listed, and `main`.
const MOST_CALLS: usize = 40;
const MOST_VARIABLES: usize = 500;
/// In bytes.
const MOST_OUTPUT: usize = 32 << 10;

pub(super) fn describe(history: &History, query: &Query, rest: Option<Goal>, places: &Places) -> Moment {
    let (now, furthest) = (history.now(), history.furthest());
    let trees = &now.image().trees;
    let chosen = query.call.map_or(now.depth(), |depth| now.depth().min(depth as usize)).saturating_sub(1);
    let function = now.calls().nth(chosen).map(|call| call.function.decl).filter(|_| !now.has_ended());
    let counts = now.edge_counts().filter(|(owner, ..)| function.is_none_or(|decl| decl == owner.decl));
    let innermost = now.calls().next_back().map(|call| call.function);
    let (output, is_output_cut) = output(now);
    Moment {
        takes_arguments: history.now().image().takes_arguments(),
        step: now.steps() as u32,
        rest,
        known_steps: furthest.steps().max(now.steps()) as u32,
        ending: match furthest.status() {
            Status::Running | Status::NeedsInput => None,
            Status::Exited(status) => Some(Ending::Exit(*status)),
            Status::Faulted(problem) => Some(Ending::Fault(places.problem(furthest.steps(), problem))),
        },
        warnings: furthest.warnings().iter().map(|warning| places.problem(warning.step, &warning.problem)).collect(),
        depth: now.depth() as u32,
        calls: calls(now, places),
        edge: now.last_edge().zip(innermost).map(|(id, function)| edge(function, id)),
        phi_argument: now
            .phi_argument()
            .zip(innermost)
            .map(|(argument, function)| function.operand_printer(trees).text(argument)),
        edge_counts: counts.map(|(function, id, count)| (edge(function, id), count)).collect(),
        locals: variables(trees, now.calls().nth(chosen).map(|call| call.function), now.locals(chosen)),
        globals: variables(trees, None, now.globals()),
        object: query.focus.as_ref().and_then(|focus| object(now, chosen, focus)),
        output,
        is_output_cut,
        input_read: now.console.consumed() as u32,
    }
}

fn calls(machine: &Machine, places: &Places) -> Vec<Call> {
    let listed = machine.calls().enumerate().rev().filter(|&(at, _)| at == 0 || machine.depth() - at <= MOST_CALLS);
    let describe = |(at, call): (usize, inspect::Activation)| Call {
        depth: at as u32 + 1,
        name: name_of(&machine.image().trees, call.function.decl),
        function: index_of(call.function.decl),
        statement: call.site.stmt.map(index_of),
        source: places.locator.range(call.site.span),
    };
    listed.map(describe).collect()
}

fn edge(function: &Function, id: EdgeId) -> Edge {
    let cfg = &function.cfg;
    Edge { function: index_of(function.decl), from: cfg[cfg[id].src()].number, to: cfg[cfg[id].dest()].number }
}

fn key(name: Named) -> u32 {
    match name {
        Named::Decl(decl) => 2 * index_of(decl),
        Named::Ssa(ssa) => 2 * index_of(ssa) + 1,
    }
}

/// A temporary is listed once it has a value.
fn variables(
    trees: &Trees,
    owner: Option<&gimple::Function>,
    found: impl Iterator<Item = inspect::Variable>,
) -> Vec<Variable> {
    let printer = Printer::new(trees);
    let describe = |variable: inspect::Variable| {
        let (name, decl) = match variable.name {
            Named::Decl(decl) => (name_of(trees, decl), Some(decl)),
            Named::Ssa(ssa) => {
                let function = owner.expect("only a call has SSA names");
                let printer = function.operand_printer(trees);
                (plain(|out| printer.ssa_name(out, ssa, Role::Use, function[ssa].origin)), function[ssa].var)
            }
        };
        let (text, has_changed, can_be_followed) = (variable.text, variable.has_changed, variable.pointee.is_some());
        Variable {
            key: key(variable.name),
            name,
            ty: printer.type_text(variable.ty),
            is_temporary: decl.is_none_or(|decl| trees[decl].artificial),
            is_in_memory: variable.address.is_some(),
            value: Value { text, has_changed, can_be_followed },
        }
    };
    let is_listed = |variable: &Variable| !variable.is_temporary || variable.value.text.is_some();
    found.map(describe).filter(is_listed).take(MOST_VARIABLES).collect()
}

fn object(machine: &Machine, call: usize, focus: &Focus) -> Option<Object> {
    let trees = &machine.image().trees;
    let variable = machine.locals(call).chain(machine.globals()).find(|it| key(it.name) == focus.variable)?;
    let own = variable.address.map(|address| Pointee { address, ty: variable.ty });
    let mut map = machine.object_map(if focus.is_pointee { variable.pointee } else { own }?)?;
    for &cell in &focus.cells {
        map = machine.object_map(map.cells.get(cell as usize)?.pointee?)?;
    }
    let describe = |cell: inspect::Cell| Cell {
        offset: cell.offset as u32,
        bytes: cell.bytes,
        member: cell.member.map(|(path, ty)| (path, Printer::new(trees).type_text(ty))),
        bit_field: cell.bit_field,
        value: Value { text: cell.text, has_changed: cell.has_changed, can_be_followed: cell.pointee.is_some() },
    };
    Some(Object {
        name: map.variable.map(|decl| name_of(trees, decl)),
        is_on_heap: map.is_on_heap,
        address: format!("{:#x}", map.address),
        size: map.size as u32,
        cells: map.cells.into_iter().map(describe).collect(),
        is_cut: map.is_cut,
    })
}

/// The end of the output, and whether there is more before it.
fn output(machine: &Machine) -> (Vec<Output>, bool) {
    let (mut runs, mut room) = (Vec::new(), MOST_OUTPUT);
    let mut is_cut = false;
    for (stream, bytes) in machine.console.output().iter().rev() {
        let kept = &bytes[bytes.len().saturating_sub(room)..];
        runs.push(Output { text: String::from_utf8_lossy(kept).into(), is_error: *stream == Stream::Error });
        (room, is_cut) = (room - kept.len(), kept.len() < bytes.len());
        if is_cut {
            break;
        }
    }
    runs.reverse();
    (runs, is_cut)
}
