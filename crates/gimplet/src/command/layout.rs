//! `gimplet layout`: the offsets and padding of every struct and union.

use driver::Reported;
use llvm_views::layout::{CShapes, IrShapes};
use proto::layout::{Cause, Entry, Hole, Layouts, Member, Record, Row, Shape};
use serde_json::json;
use views::Locator;

use super::Outcome;
use super::c_or_ir::COrIr;

pub(super) fn run(input: &COrIr) -> Outcome {
    let (locator, show) = (Locator::default(), if input.json { json } else { tables });
    input.print(
        |compilation| {
            let survey = llvm::survey(&compilation.analysis.unit);
            let layouts = CShapes::new(&compilation.analysis, &survey, &locator).finish();
            Reported { value: show(&layouts), diagnostics: Vec::new() }
        },
        |_, pasted| show(&IrShapes::new(pasted).finish(input.target.target, &locator)),
    )
}

fn json(layouts: &Layouts) -> String {
    let field = |member: &Member| json!({ "name": member.name, "bit_offset": member.bit_offset });
    let record = |record: &Record| {
        let shape = &layouts.shapes[record.shape];
        let fields: Vec<_> = shape.members().iter().map(field).collect();
        json!({ "name": shape.name, "size": shape.size, "align": shape.align, "fields": fields })
    };
    format!("{}\n", json!({ "records": layouts.records.iter().map(record).collect::<Vec<_>>() }))
}

fn tables(layouts: &Layouts) -> String {
    let table = |record: &Record| {
        let Shape { name, size, align, .. } = &layouts.shapes[record.shape];
        let mut text = format!("{name}: size {size}, align {align}\n");
        text += &line(["offset", "bits", "size", "align", "index"].map(String::from), "member");
        text.extend(layouts.rows(record.shape).iter().map(row));
        if let Some(better) = record.reordering.as_ref().map(|better| &layouts.shapes[better.shape]) {
            let names: Vec<_> =
                better.members().iter().map(|member| member.name.as_deref().unwrap_or("(unnamed)")).collect();
            text += &format!("  size {} in the order {}\n", better.size, names.join(", "));
        }
        text
    };
    layouts.records.iter().filter(|record| !record.is_inner).map(table).collect::<Vec<_>>().join("\n")
}

fn line([offset, bits, size, align, index]: [String; 5], what: &str) -> String {
    format!("  {offset:>6}  {bits:>5}  {size:>5}  {align:>5}  {index:>5}  {what}\n")
}

fn row(row: &Row) -> String {
    let (offset, bits, indent) = ((row.bit_offset / 8).to_string(), row.bit_range(), "  ".repeat(row.depth));
    let size = if bits.is_some() { format!(":{}", row.bit_size()) } else { (row.bit_size() / 8).to_string() };
    let (align, index, what) = match row.entry {
        Entry::Member(Member { name, ty, align, index, .. }) => {
            let index = index.map_or("-".to_owned(), |index| index.to_string());
            (align.to_string(), index, format!("{}: {ty}", name.as_deref().unwrap_or("(unnamed)")))
        }
        Entry::Hole(hole) => (String::new(), String::new(), format!("(padding: {})", cause(hole, row.owner))),
    };
    line([offset, bits.unwrap_or_default(), size, align, index], &(indent + what.as_str()))
}

fn cause(hole: &Hole, owner: &Shape) -> String {
    let member = hole.member.map(|at| &owner.members()[at]);
    let name = member.and_then(|member| member.name.as_deref()).unwrap_or("an unnamed member");
    match hole.cause {
        Cause::Alignment => format!("{name} is aligned to {}", member.map_or(1, |member| member.align)),
        Cause::Straddle => format!("{name} would straddle two units of its type"),
        Cause::ZeroWidth => "a bit-field of width 0 closes the unit".to_owned(),
        Cause::RestOfByte => "the rest of the byte".to_owned(),
        Cause::RestOfUnit => format!("the rest of the unit that {name} is in"),
        Cause::Tail => format!("the size is a multiple of the alignment, {}", owner.align),
        Cause::Empty => "no record is empty on this target".to_owned(),
    }
}
