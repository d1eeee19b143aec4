//! The globals and `alloca`s that a base may name. Their sizes are what `inbounds` is measured against.

use base::Map;

use super::definitions::Definitions;
use super::parser::Parser;
use super::syntax::Constant;
use crate::gep::{Gep, Offset, Points};

/// With one of these, the linker may choose a larger definition.
const REPLACEABLE: &[&str] = &["external", "extern_weak", "weak", "linkonce", "common", "appending"];
/// More tokens than a linkage, a visibility and their kin can take.
const LONGEST_PREFIX: usize = 20;

#[derive(Default)]
pub(super) struct Objects<'a> {
    globals: Map<&'a str, Points>,
    locals: Map<&'a str, Points>,
}

impl<'a> Objects<'a> {
    pub fn points(&self, name: &str) -> Points {
        self.locals.get(name).or_else(|| self.globals.get(name)).cloned().unwrap_or(Points::Anywhere)
    }

    pub fn start_function(&mut self) {
        self.locals = Map::default();
    }

    /// `parser` stands at `@name =`.
    pub fn note_global(&mut self, parser: Parser<'a>, definitions: &mut Definitions<'a>) {
        let words = (2..LONGEST_PREFIX).map(|ahead| parser.peek(ahead).text).take_while(|&word| word != "=");
        let Some(prefix) = words.clone().position(|word| word == "global" || word == "constant") else { return };
        let is_final = !words.take(prefix).any(|word| REPLACEABLE.contains(&word));
        let size = size_of_type(&mut parser.skipping(prefix + 3), definitions).filter(|_| is_final);
        let name = parser.peek(0).text;
        self.globals.insert(name, Points::Into { object: name.to_owned(), size, at: 0 });
    }

    /// `parser` stands at `%name = alloca`.
    pub fn note_alloca(&mut self, parser: Parser<'a>, definitions: &mut Definitions<'a>) {
        let name = parser.peek(0).text;
        let mut parser = parser.skipping(3);
        let each = size_of_type(&mut parser, definitions);
        let has_count = parser.eat(",") && !["align", "addrspace", "!"].contains(&parser.peek(0).text);
        let count = match has_count.then(|| parser.operand().map(|count| count.value)) {
            None => Some(1),
            Some(Ok(Constant::Integer(count))) => u64::try_from(count).ok(),
            Some(_) => None,
        };
        let size = each.zip(count).and_then(|(each, count)| each.checked_mul(count));
        self.locals.insert(name, Points::Into { object: name.to_owned(), size, at: 0 });
    }

    /// A constant step from a known place leads to a known place.
    pub fn note_result(&mut self, name: &'a str, gep: &Gep) {
        let offset = Offset::of(std::slice::from_ref(gep));
        let points = match gep.base.points.clone() {
            Points::Into { object, size, at } if offset.terms.is_empty() && gep.lanes.is_none() => {
                Points::Into { object, size, at: gep.sum(at, offset.constant) }
            }
            _ => Points::Anywhere,
        };
        self.locals.insert(name, points);
    }
}

fn size_of_type<'a>(parser: &mut Parser<'a>, definitions: &mut Definitions<'a>) -> Option<u64> {
    let ty = definitions.resolve(&parser.ty().ok()?).ok()?;
    Some(definitions.types.layout(ty)?.size)
}
