//! `gimplet vars`: the globals, and each function's parameters and locals.

use driver::Reported;
use proto::vars::{Storage, Variable};
use views::{Locator, vars};

use super::{Input, Outcome};

pub(super) fn run(input: &Input) -> Outcome {
    input.print(input.options(), |compilation| {
        let lowered = compilation.lower(&[vars::STAGE]);
        let vars = vars::vars(&lowered, lowered.snapshot(vars::STAGE), &Locator::default());
        let mut text = table("Globals", vars.globals.iter());
        for function in &vars.functions {
            text += "\n";
            text += &table(&format!("Function {}", function.name), function.parameters.iter().chain(&function.locals));
        }
        Reported { value: text, diagnostics: lowered.outcome.diagnostics }
    })
}

fn table<'a>(heading: &str, variables: impl Iterator<Item = &'a Variable> + Clone) -> String {
    // One very long name or type must not widen every row.
    const WIDEST: usize = 40;
    let width = |column: fn(&Variable) -> &str| {
        variables.clone().map(|variable| column(variable).chars().count().min(WIDEST)).max().unwrap_or(0)
    };
    let (names, types) = (width(|variable| &variable.name), width(|variable| &variable.ty));
    let mut text = format!("{heading}\n");
    for variable in variables {
        let storage = match variable.storage {
            Storage::Parameter => "parameter",
            Storage::Automatic => "automatic",
            Storage::Static => "static",
            Storage::Global => "global",
            Storage::Extern => "extern",
        };
        let address = if variable.address_taken { ", address taken" } else { "" };
        let artificial = if variable.artificial { ", compiler-made" } else { "" };
        text += &format!("  {:names$}  {:types$}  {storage}{address}{artificial}\n", variable.name, variable.ty);
    }
    text
}
