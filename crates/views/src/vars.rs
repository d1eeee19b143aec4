//! The global variables, and each function's parameters and locals.

use base::index_of;
use driver::Lowered;
use gimple::operand;
use proto::Pass;
use proto::passes::Point;
use proto::vars::{FunctionVars, InMemory, Storage, Variable, Vars};
use tree::{DeclId, DeclKind, Printer, Trees};

use crate::{Locator, Session, name_of};

/// The first stage at which a function has a list of locals, and has all its temporaries.
pub const STAGE: Pass = Pass::CFG;

pub(crate) fn answer(session: &Session) -> Vars {
    if let Some(vars) = session.cached.as_ref().and_then(|cached| cached.vars.clone()) {
        return vars;
    }
    vars(session.lowered(), session.leaving(STAGE), &session.locator)
}

pub(crate) fn after(session: &Session, pass: Pass) -> Option<Vars> {
    let snapshot = session.snapshot(Point::Leaving(pass)).filter(|_| pass >= STAGE)?;
    Some(vars(session.lowered(), snapshot, &session.locator))
}

pub fn vars(lowered: &Lowered, snapshot: &passes::Snapshot, locator: &Locator) -> Vars {
    let trees = &lowered.program.trees;
    let list = |owner: Option<&gimple::Function>, decls: &mut dyn Iterator<Item = DeclId>| -> Vec<Variable> {
        let variables = decls.filter(|&decl| is_listed(trees, decl));
        variables.map(|decl| variable(trees, owner, decl, locator)).collect()
    };
    let functions = snapshot.functions.iter().map(|function| FunctionVars {
        name: name_of(trees, function.decl),
        parameters: list(Some(function), &mut function.params.iter().copied()),
        locals: list(Some(function), &mut function.local_decls()),
    });
    // `FOR_EACH_VARIABLE` starts at the newest.
    Vars { globals: list(None, &mut lowered.outcome.pool.iter().rev().copied()), functions: functions.collect() }
}

pub(crate) fn is_listed(trees: &Trees, decl: DeclId) -> bool {
    matches!(trees[decl].kind, DeclKind::Variable | DeclKind::Parameter)
}

/// `owner` is `None` for a variable of the whole file.
pub(crate) fn variable(trees: &Trees, owner: Option<&gimple::Function>, id: DeclId, locator: &Locator) -> Variable {
    let decl = &trees[id];
    let storage = match decl.storage {
        _ if decl.kind == DeclKind::Parameter => Storage::Parameter,
        tree::Storage::Automatic | tree::Storage::Register => Storage::Automatic,
        tree::Storage::Static if decl.public => Storage::Global,
        tree::Storage::Static => Storage::Static,
        tree::Storage::External => Storage::Extern,
    };
    let reason = owner.map_or(Some(operand::InMemory::Global), |function| function.in_memory(trees, id));
    let in_memory = reason.map(|reason| match reason {
        operand::InMemory::Global => InMemory::StaticStorage,
        operand::InMemory::Aggregate => InMemory::Aggregate,
        operand::InMemory::Volatile => InMemory::Volatile,
        operand::InMemory::AddressTaken => InMemory::AddressTaken,
        operand::InMemory::HardRegister => InMemory::HardRegister,
        operand::InMemory::UsedInParts => InMemory::UsedInParts,
    });
    Variable {
        id: index_of(id),
        name: name_of(trees, id),
        ty: Printer::new(trees).type_text(decl.ty),
        storage,
        address_taken: owner.map_or(decl.addressable, |function| function.is_addressable(trees, id)),
        artificial: decl.artificial,
        in_memory,
        source: locator.range(decl.origin.span),
        rule: decl.origin.rule.name().to_owned(),
    }
}
