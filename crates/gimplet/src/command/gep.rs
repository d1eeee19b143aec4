//! `gimplet gep`: each `getelementptr` of a C file or of LLVM IR, with the bytes that it adds.

use clap::Args;
use driver::{Compilation, Reported};
use llvm::Spelling;
use llvm::access::Hop;
use llvm::gep::pasted::Pasted;
use llvm::gep::{Gep, Offset};
use llvm_views::gep::{self, pasted};
use proto::GepStyle;
use proto::gep::{Access, Instruction, Line};
use serde_json::json;
use views::Locator;

use super::c_or_ir::COrIr;
use super::{Outcome, one_of};

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: COrIr,
    /// How the accesses of a C file are spelled
    #[arg(long, default_value = GepStyle::default().name(), value_parser = one_of(GepStyle::ALL.to_vec(), GepStyle::name))]
    geps: GepStyle,
}

pub(super) fn run(Arguments { input, geps }: &Arguments) -> Outcome {
    let spelling = llvm_views::spelling(*geps);
    let of_c = |compilation: &Compilation| {
        let survey = llvm::survey(&compilation.analysis.unit);
        Reported { value: of_c(compilation, &survey, spelling, input.json), diagnostics: survey.diagnostics }
    };
    input.print(of_c, |text, pasted| of_ir(text, pasted, input.json))
}

fn of_c(compilation: &Compilation, survey: &llvm::Survey, spelling: Spelling, as_json: bool) -> String {
    let analysis = &compilation.analysis;
    let accesses = survey.accesses.iter().filter(|access| !analysis.sources.is_bundled(access.span.file));
    if !as_json {
        return listing(accesses.map(|access| gep::describe(analysis, survey, access, spelling)));
    }
    let emitted = |hop: &Hop| hop.geps(Spelling::Stepwise).iter().map(|gep| Gep::emitted(&survey.types, gep)).collect();
    let hops = accesses.flat_map(|access| &access.hops).map(emitted);
    json(hops.filter(|geps: &Vec<Gep>| !geps.is_empty()).map(|geps| Offset::of(&geps)))
}

fn of_ir(text: &str, pasted: &Pasted, as_json: bool) -> String {
    let valid = pasted.geps.iter().filter(|found| found.gep.is_some());
    if as_json {
        json(valid.map(|found| Offset::of(found.gep.as_slice())))
    } else {
        listing(valid.map(|found| pasted::describe(text, pasted, found, &Locator::default())))
    }
}

fn json(offsets: impl Iterator<Item = Offset>) -> String {
    let entry = |offset: Offset| {
        let terms: Vec<_> =
            offset.terms.iter().map(|term| json!({ "index": term.index, "stride": term.stride })).collect();
        let mut entry = json!({ "offset": offset.constant, "terms": terms });
        if let Some(lanes) = offset.lanes {
            entry["lanes"] = lanes.into();
        }
        entry
    };
    format!("{}\n", json!({ "geps": offsets.map(entry).collect::<Vec<_>>() }))
}

fn listing(accesses: impl Iterator<Item = Access>) -> String {
    let paragraph = |access: Access| {
        let function = access.function.map_or(String::new(), |name| format!(" in {name}"));
        let mut text = format!("{}{function}: offset {}\n", access.text, access.offsets.join(", load, "));
        for line in &access.lines {
            text += &match line {
                Line::Gep(gep) => format!("  {}\n", instruction(gep)),
                Line::Load(pointer) => format!("  {pointer} = load ptr, ...\n"),
            };
        }
        text
    };
    accesses.map(paragraph).collect::<Vec<_>>().join("\n")
}

/// With a comment that has the bytes of each index.
fn instruction(gep: &Instruction) -> String {
    let Instruction { flags, source, .. } = gep;
    let result = gep.result.as_ref().map_or(String::new(), |name| format!("{name} = "));
    let operands = [&gep.base].into_iter().chain(gep.indices.iter().map(|(operand, _)| operand));
    let operands: String = operands.map(|operand| format!(", {} {}", operand.ty, operand.value)).collect();
    let (open, close) = if gep.is_constant { ("(", ")") } else { ("", "") };
    let bytes: Vec<&str> = gep.indices.iter().map(|(_, adds)| adds.as_str()).collect();
    let bytes = if bytes.is_empty() { "0".to_owned() } else { bytes.join(" + ") };
    let omitted = if gep.is_omitted { ", so Clang leaves it out" } else { "" };
    format!("{result}getelementptr {flags}{open}{source}{operands}{close} ; {bytes}{omitted}")
}
