//! One function's rows of the `vars` view, with relative numbers.

use base::{DumpWriter, Map, Role, index_of};
use driver::{Lowered, annotated};
use proto::SourceRange;
use proto::pieces::{Hole, Number, Slot, fill};
use proto::vars::{FunctionVars, Variable, Vars};
use tree::{DeclId, Printer};

use super::relative::{Bases, Frame};
use crate::vars::{is_listed, variable};
use crate::{Locator, name_of};

pub(super) struct Rows {
    function: String,
    parameters: Vec<Row>,
    locals: Vec<Row>,
    /// Its `static` locals again, as they are listed among the globals.
    statics: Vec<Row>,
}

struct Row {
    /// Its source counts from the base in `source`.
    variable: Variable,
    id: Number,
    source: Slot,
    name_holes: Vec<Hole>,
    type_holes: Vec<Hole>,
}

impl Rows {
    pub fn new(frame: Frame, bases: &mut Bases, function: &gimple::Function, statics: &[DeclId]) -> Rows {
        let mut list = |owner, decls: Vec<DeclId>| {
            let listed = decls.into_iter().filter(|&decl| is_listed(frame.trees, decl));
            listed.map(|decl| Row::new(frame, bases, owner, decl)).collect()
        };
        Rows {
            function: name_of(frame.trees, function.decl),
            parameters: list(Some(function), function.params.clone()),
            locals: list(Some(function), function.local_decls().collect()),
            statics: list(None, statics.to_vec()),
        }
    }
}

impl Row {
    fn new(frame: Frame, bases: &mut Bases, owner: Option<&gimple::Function>, id: DeclId) -> Row {
        let decl = &frame.trees[id];
        let printer = Printer::new(frame.trees);
        let mut holes = |print: &dyn Fn(&mut DumpWriter)| {
            annotated(print).counted.iter().map(|counted| bases.hole(counted)).collect()
        };
        let name_holes = holes(&|out| printer.name(out, id, Role::Use, decl.origin));
        let type_holes = holes(&|out| printer.ty(out, decl.ty));
        let (source, range) = bases.source(decl.origin.span);
        let variable = Variable { source: range, ..variable(frame.trees, owner, id, frame.locator) };
        Row { variable, id: bases.decl(id), source, name_holes, type_holes }
    }

    fn placed(&self, bases: &[u32]) -> Variable {
        let filled = |text: &str, holes: &[Hole]| {
            let mut out = String::new();
            fill(text, holes, bases, &mut out);
            out
        };
        let base = bases[self.source as usize];
        Variable {
            id: self.id.value(bases),
            name: filled(&self.variable.name, &self.name_holes),
            ty: filled(&self.variable.ty, &self.type_holes),
            source: self.variable.source.map(|it| SourceRange { start: base + it.start, end: base + it.end }),
            rule: self.variable.rule.clone(),
            ..self.variable
        }
    }
}

/// The whole view, from each function's rows and their bases.
pub(super) fn join<'a>(
    lowered: &Lowered,
    rows: impl Iterator<Item = (&'a Rows, &'a [u32])>,
    locator: &Locator,
) -> Vars {
    let mut functions = Vec::new();
    let mut statics = Map::default();
    for (rows, bases) in rows {
        let placed = |list: &[Row]| list.iter().map(|row| row.placed(bases)).collect::<Vec<_>>();
        let name = rows.function.clone();
        functions.push(FunctionVars { name, parameters: placed(&rows.parameters), locals: placed(&rows.locals) });
        statics.extend(placed(&rows.statics).into_iter().map(|variable| (variable.id, variable)));
    }
    let trees = &lowered.program.trees;
    let global = |&id: &DeclId| statics.remove(&index_of(id)).unwrap_or_else(|| variable(trees, None, id, locator));
    Vars { globals: lowered.outcome.pool.iter().rev().map(global).collect(), functions }
}
