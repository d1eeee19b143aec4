//! Valid `getelementptr`s that cannot be what their writer meant.

use base::Diagnostic;

use super::check::Checker;
use super::syntax::{Constant, GepSyntax, Operand, Shape, TypeSyntax};
use crate::IrKind;
use crate::gep::{Breach, Gep, Index, Offset, Points, Selects, Value};

pub(super) fn poison(gep: &Gep, syntax: &GepSyntax) -> Option<Diagnostic> {
    let in_lane = |lane| Some((lane, gep.poison(&gep.values(lane, |_| None))?));
    let (lane, poison) = (0..gep.lanes.unwrap_or(1)).find_map(in_lane)?;
    let flag = poison.flag;
    let bits = gep.index_bits;
    let cause = match (poison.breach, &gep.base.points) {
        (Breach::Operand, _) => "this operand is poison".to_owned(),
        (Breach::Truncation, _) => format!("'{flag}' promises that this index keeps its value in {bits} bits"),
        (Breach::Product, _) => format!("'{flag}' promises that this index times its stride fits in {bits} bits"),
        (Breach::Sum, _) => format!("'{flag}' promises that the sum of the offsets fits in {bits} bits"),
        (Breach::Backwards, _) => "'nuw' promises that no offset is negative".to_owned(),
        (Breach::Outside, Points::Into { object, size: Some(size), .. }) => {
            format!("'inbounds' promises to stay within the {size} bytes of '{object}', or at their end")
        }
        (Breach::Outside, _) => "'inbounds' promises not to go before the start of the object".to_owned(),
        (Breach::Null, _) => format!("'{flag}' forbids this step from null, where there is no object"),
    };
    let what = gep.lanes.map_or("the result".to_owned(), |_| format!("lane {lane} of the result"));
    let operand = poison.index.map_or(&syntax.base, |at| &syntax.indices[at]);
    Some(Diagnostic::warning(operand.span_with_type(), format!("{what} is poison: {cause}")))
}

/// `[6 x %Pixel], ptr %row, i64 3, i32 2` steps over three whole arrays. With `i64 0` in front it is `row[3].field2`.
pub(super) fn missing_zero(gep: &Gep, checker: &mut Checker) -> Option<Diagnostic> {
    let syntax = checker.syntax;
    let types = &checker.definitions.types;
    let size = types.size(gep.source);
    let first = gep.indices.first().filter(|_| gep.lanes.is_none())?;
    let count = first.value(0).known().filter(|&count| count > 0)?;
    let is_whole_object = matches!(gep.base.points, Points::Into { size: Some(known), at: 0, .. } if known == size);
    let is_suspect = match gep.base.points {
        // One past the end is a proper address.
        _ if is_whole_object => count > 1 || gep.indices.len() > 1,
        Points::Into { size: Some(_), .. } => false,
        // Of an unknown base, `cube[1][2]` is as likely, unless an `i32` among wider indices looks like a field number.
        _ => first.bits != 32 && gep.indices[1..].iter().any(is_like_field_number),
    };
    if !is_suspect {
        return None;
    }
    let span = syntax.indices[0].span_with_type();
    let ty = TypeSyntax { shape: Shape::Plain(IrKind::Int(64)), span };
    let zero = Operand { ty, value: Constant::Integer(0), text: "0", span };
    let indices = [zero].into_iter().chain(syntax.indices.iter().cloned()).collect();
    let mended = GepSyntax { indices, inrange_index: None, ..syntax.clone() };
    let meant = Checker { text: checker.text, definitions: checker.definitions, names: checker.names, syntax: &mended }
        .gep(Points::Anywhere)
        .ok()?;
    let stays_inside = meant.indices.iter().all(|index| match (index.selects, index.value(0)) {
        (Selects::Element { length, .. }, Value::Known(number)) => (0..i128::from(length)).contains(&number),
        _ => true,
    });
    let mut readings = gep.indices.iter().zip(&meant.indices[1..]).skip(1);
    let finds_field =
        readings.any(|(was, is)| is_like_field_number(was) && matches!(is.selects, Selects::Field { .. }));
    let [written, meant] = [gep, &meant].map(|gep| Offset::of(std::slice::from_ref(gep)));
    let message =
        format!("offset {written} is outside the {size}-byte object at the base: is a leading 'i64 0' missing?");
    let note = format!("the first index steps over whole objects; with a 0 before it, the offset is {meant}");
    let fits = stays_inside && (is_whole_object || finds_field);
    fits.then(|| Diagnostic::warning(span, message).with_note(None, note).with_fix(span.before(), "i64 0, "))
}

fn is_like_field_number(index: &Index) -> bool {
    index.bits == 32 && matches!(index.selects, Selects::Element { .. })
}
