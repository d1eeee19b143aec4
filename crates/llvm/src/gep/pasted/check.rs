//! Follows a written `getelementptr` through its types. An invalid one gets its cause and, where there is one, its fix.

use base::{Diagnostic, Span};

use super::definitions::Definitions;
use super::names::FreeNames;
use super::parser::Parsed;
use super::syntax::{Constant, GepSyntax, Operand, Shape};
use crate::access::Form;
use crate::gep::{Base, Gep, Index, Offset, Points, Selects, Value, signed};
use crate::{IrKind, IrType, IrTypes};

const MOST_LANES: u32 = 256;

pub(super) struct Checker<'a, 'c> {
    pub text: &'a str,
    pub definitions: &'c mut Definitions<'a>,
    pub names: &'c mut FreeNames,
    pub syntax: &'c GepSyntax<'a>,
}

impl<'a> Checker<'a, '_> {
    fn types(&self) -> &IrTypes {
        &self.definitions.types
    }

    /// `points` is what is known of a base that has a name.
    pub fn gep(&mut self, points: Points) -> Parsed<Gep> {
        let syntax = self.syntax;
        self.check_form()?;
        let source = self.source()?;
        let mut lanes = None;
        let (ty, pointer) = self.operand_type(&syntax.base, &mut lanes)?;
        let IrKind::Pointer(space) = *self.types().kind(pointer) else {
            return Err(Diagnostic::error(syntax.base.ty.span, "the base of a getelementptr must be a pointer")
                .with_note(None, "to take a part of a struct or array that is a value, use 'extractvalue'"));
        };
        let index_bits = self.types().data_layout().pointer(space).index_bits;
        if index_bits > i64::BITS {
            return Err(Diagnostic::unsupported(syntax.base.ty.span, "offsets of more than 64 bits"));
        }
        let points = match syntax.base.value {
            Constant::Integer(0) if space == 0 => Points::Null,
            Constant::Poison => Points::Poison,
            _ => points,
        };
        let mut gep = Gep {
            result: syntax.result.map(|name| name.text.to_owned()),
            form: if syntax.is_constant { Form::Constant } else { Form::Instruction },
            flags: syntax.flags,
            source,
            base: Base { ty, operand: syntax.base.text.to_owned(), points },
            indices: Vec::new(),
            lanes,
            index_bits,
        };
        for operand in &syntax.indices {
            let index = self.index(operand, &mut gep)?;
            gep.indices.push(index);
        }
        if let Some(at) = syntax.inrange_index {
            gep.flags.inrange = Some(self.bounds_of_element(&gep, at));
        }
        Ok(gep)
    }

    /// What only a constant expression may have, and what it may not.
    fn check_form(&self) -> Parsed<()> {
        let syntax = self.syntax;
        if let Some((span, (start, end))) = syntax.inrange.zip(syntax.flags.inrange) {
            if !syntax.is_constant {
                let fault = Diagnostic::error(span, "'inrange' is allowed in constant expressions only");
                return Err(fault.with_fix(span.to(syntax.source.span.before()), ""));
            } else if start >= end {
                return Err(Diagnostic::error(span, "the end of an 'inrange' must be greater than its start"));
            }
        }
        let mut operands = [&syntax.base].into_iter().chain(&syntax.indices);
        match operands.find(|operand| syntax.is_constant && matches!(operand.value, Constant::Local)) {
            Some(local) => Err(Diagnostic::error(local.span, "a constant expression cannot use a local value")
                .with_note(None, "write it as an instruction, without the parentheses")),
            None => Ok(()),
        }
    }

    fn source(&mut self) -> Parsed<IrType> {
        let source = self.definitions.resolve(&self.syntax.source)?;
        let span = self.syntax.source.span;
        let fault = Diagnostic::error(span, "the type to index has no size, so an index has no stride");
        match self.types().kind(source) {
            _ if self.types().layout(source).is_some() => Ok(source),
            IrKind::Void | IrKind::Opaque(_) => Err(fault
                .with_note(None, "define it as a struct with fields, or count bytes with 'i8'")
                .with_fix(span, "i8")),
            _ => Err(fault.with_note(None, "a part of it is opaque or void, or it has 2^64 bytes or more")),
        }
    }

    /// The operand's type, and that of each of its lanes. All the vectors must agree on `lanes`.
    fn operand_type(&mut self, operand: &Operand<'a>, lanes: &mut Option<u32>) -> Parsed<(IrType, IrType)> {
        let ty = self.definitions.resolve(&operand.ty)?;
        let span = operand.ty.span;
        let IrKind::Vector(count, element) = *self.types().kind(ty) else { return Ok((ty, ty)) };
        match *lanes.get_or_insert(count) {
            _ if count > MOST_LANES => Err(Diagnostic::over_limit(span, MOST_LANES, "lanes in a vector of addresses")),
            earlier if earlier != count => Err(Diagnostic::error(
                span,
                format!("this vector has {count} lanes, but an earlier operand has {earlier}"),
            )
            .with_note(None, "give all vectors the same length; a scalar operand serves every lane")),
            _ => Ok((ty, element)),
        }
    }

    /// The next index of `gep`.
    fn index(&mut self, operand: &Operand<'a>, gep: &mut Gep) -> Parsed<Index> {
        let (ty, integer) = self.operand_type(operand, &mut gep.lanes)?;
        let Some(bits) = self.types().int_bits(integer) else {
            return Err(Diagnostic::error(operand.ty.span, "an index must be an integer, or a vector of integers"));
        };
        if matches!(operand.text, "true" | "false") && bits != 1
            || operand.text == "null"
            || operand.text.starts_with('@')
        {
            let fault = format!("'{}' is no value of type '{}'", operand.text, self.types().display(ty));
            return Err(Diagnostic::error(operand.span, fault));
        }
        let values = values(operand, bits, gep.lanes.filter(|_| ty != integer))?;
        let types = self.types();
        let source = gep.source;
        let earlier = &gep.indices;
        let (selects, reaches) = match earlier.last().map(|last| (last.reaches, types.kind(last.reaches))) {
            None => (Selects::Object { stride: types.size(source) }, source),
            Some((_, &IrKind::Array(length, element))) => {
                (Selects::Element { stride: types.size(element), length }, element)
            }
            // A vector has no padding between its elements.
            Some((_, &IrKind::Vector(length, element))) => {
                let stride = types.layout(element).map_or(0, |layout| layout.store_size);
                (Selects::Element { stride, length: length.into() }, element)
            }
            Some((record, IrKind::Struct { .. })) => self.field(operand, record, bits, &values)?,
            Some((_, IrKind::Pointer(_))) => return Err(self.through_pointer(gep.base.ty, earlier)),
            Some((scalar, _)) => return Err(self.too_many_indices(scalar, earlier.len())),
        };
        Ok(Index { ty, bits, operand: operand.text.to_owned(), values, selects, reaches })
    }

    fn field(&self, operand: &Operand, record: IrType, bits: u32, values: &[Value]) -> Parsed<(Selects, IrType)> {
        let types = self.types();
        let name = if let IrKind::Struct { name: Some(_), .. } = types.kind(record) {
            format!("'{}'", types.display(record))
        } else {
            "the struct".to_owned()
        };
        let &[Value::Known(number)] = values else {
            let cause = if values.len() > 1 { "the same in every lane" } else { "a constant" };
            return Err(Diagnostic::error(operand.span, format!("an index into {name} must be {cause}")).with_note(
                None,
                "the field decides the type of what follows; use an array, or 'select' between two getelementptrs",
            ));
        };
        if bits != 32 {
            let fault = Diagnostic::error(
                operand.ty.span,
                format!("an index into {name} must be an 'i32' constant, not 'i{bits}'"),
            );
            let fault = fault
                .with_note(None, "only an index into an array or a vector, or the first index, may have any width");
            // `i1 true` and `i8 255` are -1 to LLVM, and not to their writer.
            let Constant::Integer(meant @ 0..=0x7fff_ffff) = operand.value else { return Err(fault) };
            return Err(fault.with_fix(
                operand.span_with_type(),
                match operand.ty.shape {
                    Shape::Vector(lanes, _) => format!("<{lanes} x i32> splat (i32 {meant})"),
                    _ => format!("i32 {meant}"),
                },
            ));
        }
        if let Some((field, offset)) = u64::try_from(number).ok().and_then(|number| types.part(record, number)) {
            return Ok((Selects::Field { offset }, field));
        }
        let count = types.fields(record).len();
        let fault =
            Diagnostic::error(operand.span, format!("{name} has no field {number}: it has {count}, counted from 0"));
        let offsets = types.layout(record).map_or(&[][..], |layout| &layout.offsets);
        Err(match offsets.binary_search_by_key(&number, |&offset| offset.into()) {
            Ok(field) if operand.text.parse() == Ok(number) => fault
                .with_note(
                    None,
                    format!("a field number is not a byte count: the field at byte {number} is number {field}"),
                )
                .with_fix(operand.span, field.to_string()),
            _ => fault,
        })
    }

    /// The indices from `at` on, with the comma before them.
    fn rest(&self, at: usize) -> Span {
        let indices = &self.syntax.indices;
        indices[at - 1].span.after().to(indices[indices.len() - 1].span)
    }

    fn too_many_indices(&self, scalar: IrType, at: usize) -> Diagnostic {
        let message = format!("too many indices: '{}' has no parts to select", self.types().display(scalar));
        Diagnostic::error(self.syntax.indices[at].span_with_type(), message)
            .with_note(None, "the first index steps over whole objects, and each later one goes one level inside")
            .with_fix(self.rest(at), "")
    }

    fn through_pointer(&mut self, base: IrType, earlier: &[Index]) -> Diagnostic {
        let text = self.text;
        let syntax = self.syntax;
        let at = earlier.len();
        let fault =
            Diagnostic::error(syntax.indices[at].span_with_type(), "a getelementptr cannot step through a pointer")
                .with_note(
                    None,
                    "it never reads memory: end it at the pointer, 'load' that, and go on with a second getelementptr",
                );
        let path = earlier[1..].iter().map(|index| index.value(0).known().unwrap_or(0) as usize);
        let pointee = self.definitions.pointee(&syntax.source, path).map(|span| &text[span.range()]);
        let mut operand_types = earlier.iter().map(|index| index.ty).chain([base]);
        match pointee {
            _ if syntax.is_constant || operand_types.any(|ty| self.types().scalar_bits(ty).is_none()) => fault,
            Some(pointee) => fault.with_fix(syntax.span, self.split_at_load(base, earlier, pointee)),
            None if at + 1 < syntax.indices.len() => fault,
            None => fault
                .with_fix(syntax.span, self.split_at_load(base, earlier, "i8"))
                .with_note(None, "a 'ptr' does not say what it points to: put that type in place of the fix's 'i8'"),
        }
    }

    /// `b->data[5]` is a `getelementptr` to `data`, a `load` of it, and a second `getelementptr`.
    fn split_at_load(&mut self, base: IrType, earlier: &[Index], pointee: &str) -> String {
        let GepSyntax { result, span, flags, source, .. } = self.syntax;
        let stem: String = result.map_or("p", |name| name.name()).chars().filter(char::is_ascii_alphanumeric).collect();
        let slot = self.names.take(&format!("slot.{stem}"));
        let loaded = self.names.take(&format!("loaded.{stem}"));
        let result = result.map_or(String::new(), |name| format!("{} = ", name.text));
        let [base, pointer] = [base, earlier[earlier.len() - 1].reaches].map(|ty| self.types().display(ty));
        let rest = self.rest(earlier.len());
        let [source, first, second] =
            [source.span, self.syntax.base.span.to(rest.before()), rest].map(|span| &self.text[span.range()]);
        let before = &self.text[..span.start as usize];
        let indent = &before[before.trim_end_matches([' ', '\t']).len()..];
        format!(
            "{slot} = getelementptr {flags}{source}, {base} {first}\n\
             {indent}{loaded} = load {pointer}, {base} {slot}\n\
             {indent}{result}getelementptr {flags}{pointee}, {pointer} {loaded}{second}"
        )
    }

    /// The element that index `at` selects, in bytes from the result.
    fn bounds_of_element(&self, gep: &Gep, at: usize) -> (i64, i64) {
        let further = gep.indices[at + 1..].iter().map(|index| Offset::of_index(gep, index).constant);
        let start = further.fold(0, i64::wrapping_sub);
        (start, start.wrapping_add_unsigned(self.types().size(gep.indices[at].reaches)))
    }
}

/// One for each of the operand's `lanes`, or one for all if they are equal.
fn values(operand: &Operand, bits: u32, lanes: Option<u32>) -> Parsed<Vec<Value>> {
    let value = |constant: &Constant| match *constant {
        Constant::Integer(value) => Value::Known(signed(value, bits)),
        Constant::Poison => Value::Poison,
        Constant::Lanes(_) | Constant::Unknown | Constant::Local => Value::Variable,
    };
    let Constant::Lanes(each) = &operand.value else { return Ok(vec![value(&operand.value)]) };
    if lanes != Some(each.len() as u32) {
        return Err(Diagnostic::error(
            operand.span,
            format!("these {} elements do not fit the type before them", each.len()),
        ));
    }
    let mut values: Vec<Value> = each.iter().map(|lane| value(&lane.value)).collect();
    if values.iter().all(|&value| value == values[0]) {
        values.truncate(1);
    }
    Ok(values)
}
