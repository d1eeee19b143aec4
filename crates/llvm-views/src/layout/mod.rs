//! The layouts of a text's structs and unions, for C and for pasted IR.

mod of_c;
mod of_ir;
mod reorder;

use ctypes::Target;
use driver::Compilation;
use proto::layout::{Layouts, Parts, Shape, ShapeId};
use views::{FILE_NAME, Session};

pub use of_c::CShapes;
pub use of_ir::IrShapes;

/// `second` is a target to compare with. An error that only it has does not count against the text.
pub fn answer(session: &Session, second: Option<&str>) -> Option<Layouts> {
    let of = |compilation: &Compilation| {
        let survey = llvm::survey(&compilation.analysis.unit);
        CShapes::new(&compilation.analysis, &survey, &session.locator).finish_with_edits(compilation)
    };
    let Some(second) = second else { return Some(of(session.chosen())) };
    let mut options = session.options.clone();
    options.front_end.target = Target::from_name(second)?;
    options.front_end.level = proto::Level::O0;
    let compilation = Compilation::new(FILE_NAME, &session.request.source, options, &mut |_| None);
    let fault = compilation.analysis.diagnostics.iter().find(|it| it.is_error()).map(|fault| fault.message.clone());
    Some(Layouts { fault, ..of(&compilation) })
}

/// Adds a shape whose parts are in `shapes` already.
fn add(shapes: &mut Vec<Shape>, name: String, size: u64, align: u64, parts: Parts) -> ShapeId {
    let unused_bits = match &parts {
        Parts::None => 0,
        Parts::Elements { element, length } => shapes[*element].unused_bits.saturating_mul(length.unwrap_or(0)),
        Parts::Members { is_union, members, holes } => {
            // What one member of a union leaves unused, another may use.
            let nested = members.iter().filter(|_| !is_union).map(|member| shapes[member.shape].unused_bits);
            holes.iter().map(|hole| hole.bit_size).chain(nested).fold(0, u64::saturating_add)
        }
    };
    shapes.push(Shape { name, size, align, unused_bits, parts });
    shapes.len() - 1
}
