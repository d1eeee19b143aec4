//! What is counted or collected over the statements of whole functions.

use gimple::{EXIT, Function, Printer, StmtKind};
use proto::Pass;
use proto::measure::{Measured, Place, Quantity, Total, Value};
use tree::{SsaId, Trees};

use super::{Program, count, lines_with, set};

pub(super) fn total(program: Program, total: Total) -> Measured {
    let of_one = |function: &Function| {
        let cfg = &function.cfg;
        match total {
            Total::Blocks => cfg.blocks().count(),
            Total::Edges => cfg.blocks().flat_map(|block| cfg.successors(block)).filter(|&to| to != EXIT).count(),
            Total::Statements => {
                let statements = cfg.blocks().flat_map(|block| function.block_stmts(block));
                statements.filter(|&stmt| function[stmt].as_label().is_none()).count()
            }
            // Loop 0 is the whole function.
            Total::Loops => cfg.loops().loops.len() - 1,
            Total::Phis => cfg.blocks().flat_map(|block| function.phis(block)).count(),
            Total::Temporaries => {
                let defined = function.ssa_names().filter(|&name| function.definition(name).is_some());
                defined.filter(|&name| variable_of(program.trees(), function, name).is_none()).count()
            }
        }
    };
    Ok(count(program.functions()?.into_iter().map(of_one).sum()))
}

/// What a dump has before an SSA name's version, if anything.
fn variable_of(trees: &Trees, function: &Function, name: SsaId) -> Option<String> {
    let name = &function[name];
    let variable = name.var.and_then(|var| trees[var].name.as_ref());
    variable.or(name.identifier.as_ref()).map(ToString::to_string)
}

pub(super) fn phi_variables(program: Program) -> Measured {
    let function = program.function()?;
    let phis = function.cfg.blocks().flat_map(|block| function.phis(block));
    let results = phis.flat_map(|phi| function.names_defined_by(phi));
    let named =
        |name| variable_of(program.trees(), function, name).unwrap_or_else(|| format!("_{}", function[name].version));
    Ok(set(results.map(named)))
}

pub(super) fn listing(definitions: impl IntoIterator<Item = String>) -> Value {
    Value::Text(definitions.into_iter().map(|text| text.trim().to_owned()).collect::<Vec<_>>().join("\n\n"))
}

/// Each function as the dump has it.
pub(super) fn definitions(program: Program) -> Result<Vec<String>, String> {
    Ok(if program.stage == Pass::ORIGINAL {
        let generic = program.session.gcc().generic();
        let printer = tree::Printer::new(&generic.trees);
        let functions = program.chosen(&generic.functions, |function| views::name_of(&generic.trees, function.decl))?;
        functions.into_iter().map(|function| driver::plain(|out| printer.function(out, function))).collect()
    } else {
        let printer = |function| Printer::new(program.trees(), function, program.session.form());
        let functions = program.functions()?;
        functions.into_iter().map(|function| driver::plain(|out| printer(function).definition(out))).collect()
    })
}

pub(super) fn lines_in_bodies(program: Program, text: &str) -> Measured {
    let in_body = |definition: &String| {
        // A tuple's scope opens with `gimple_bind <`, and any other body with a brace.
        let start = ["\n{", "\ngimple_bind"].iter().find_map(|opening| definition.find(opening));
        lines_with(&definition[start.unwrap_or(0)..], text)
    };
    Ok(count(definitions(program)?.iter().map(in_body).sum()))
}

pub(super) fn calls(program: Program) -> Measured {
    let trees = program.trees();
    let mut names = Vec::new();
    for function in program.functions()? {
        let calls = function.all_stmts().filter_map(|stmt| function[stmt].as_call());
        names.extend(calls.filter_map(|call| call.function(trees)).map(|callee| views::name_of(trees, callee)));
    }
    Ok(set(names))
}

pub(super) fn returned(program: Program) -> Measured {
    let mut values = Vec::new();
    for function in program.functions()? {
        for stmt in function.all_stmts() {
            if let StmtKind::Return(Some(value)) = function[stmt] {
                values.push(function.operand_printer(program.trees()).text(value));
            }
        }
    }
    Ok(set(values))
}

pub(super) fn in_llvm(program: Program, place: Place) -> Measured {
    let analysis = &program.session.chosen().analysis;
    let spelling = llvm_views::spelling(program.session.options.geps);
    let mut translation = llvm::translate(&analysis.unit, views::FILE_NAME, spelling);
    if let Some(error) = translation.diagnostics.iter().find(|found| found.is_error()) {
        return Err(error.message.clone());
    }
    if place == Place::Mem2reg {
        llvm::mem2reg::run(&mut translation.module);
    }
    let module = &translation.module;
    let functions = program.chosen(module.defined_functions(), |function| function.name.to_string())?;
    let definitions = functions.iter().map(|function| module.definition(function));
    let blocks = functions.iter().flat_map(|function| module.outline(function).blocks);
    Ok(match &program.measure.quantity {
        Quantity::Total(Total::Blocks) => count(blocks.count()),
        Quantity::Total(Total::Phis) => count(functions.iter().map(|function| module.phi_count(function)).sum()),
        Quantity::LinesWith(text) => {
            let in_body = |whole: String| lines_with(whole.split_once("{\n").map_or("", |(_, body)| body), text);
            count(definitions.map(in_body).sum())
        }
        Quantity::Definitions => listing(definitions),
        _ => return Err("only `lines with`, `blocks` and `phis` can be measured in LLVM IR".into()),
    })
}
