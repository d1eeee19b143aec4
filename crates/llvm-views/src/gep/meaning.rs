//! What a variable index stands for in C, so that a value which is tried for the C gives the operand's.

use ctypes::{IntFormat, Length, Type, TypeKind};
use llvm::access::{Selects, Step};
use sema::Analysis;

use super::quote_source;

#[derive(Clone, Default)]
pub(super) struct Meaning {
    pub code: Option<String>,
    /// That of the C expression, whose values wrap in it.
    format: Option<IntFormat>,
    /// The `i` of `p - i`.
    is_subtracted: bool,
}

impl Meaning {
    pub fn of(analysis: &Analysis, step: Option<&Step>) -> Meaning {
        let (index, is_subtracted, row) = match step.map(|step| (step.selects, step.from)) {
            Some((Selects::Element { index }, _)) => (Some(index), false, Vec::new()),
            Some((Selects::Neighbour { index, backwards }, from)) => {
                (index, backwards, variable_bounds(analysis, from))
            }
            _ => return Meaning::default(),
        };
        let unit = &analysis.unit;
        let written = index.map(|index| &unit.exprs[unit.without_implied(index)]);
        let count = written.map(|index| quote_source(analysis, index.span));
        if row.is_empty() {
            return Meaning {
                code: count,
                format: written.and_then(|index| unit.types.int_format(index.ty)),
                is_subtracted,
            };
        }
        // The index counts the elements of so many rows.
        let factors: Vec<String> = count.into_iter().chain(row).map(as_factor).collect();
        Meaning { code: Some(factors.join(" * ")), format: None, is_subtracted }
    }

    pub fn operand_value(&self, tried: i64) -> i128 {
        let value = self.format.map_or(tried.into(), |format| format.wrap(tried.into()).value());
        if self.is_subtracted { -value } else { value }
    }
}

/// The bounds of an array, from the outermost down to the last that is variable.
fn variable_bounds(analysis: &Analysis, mut ty: Type) -> Vec<String> {
    let unit = &analysis.unit;
    let mut bounds = Vec::new();
    while let TypeKind::Array(element, length) = unit.types.kind(ty)
        && unit.types.has_variable_size(ty)
    {
        bounds.extend(match length {
            Length::Fixed(length) => Some(length.to_string()),
            Length::Variable(id) => unit.vla(id).bound.map(|bound| quote_source(analysis, unit.exprs[bound].span)),
            Length::Unknown => None,
        });
        ty = element;
    }
    bounds
}

fn as_factor(code: String) -> String {
    if code.chars().all(|letter| letter.is_alphanumeric() || letter == '_') { code } else { format!("({code})") }
}
