//! The part of an aggregate that the next value goes to.
//!
//! Inside a pair of braces a cursor walks the object. It is a path of [`Level`]s, from the braces' own aggregate down
//! to the part that is next. A designator sets the path anew, and a value with no braces around it goes down to the
//! first part that can take it:
//!
//! ```c
//! struct { int a[2]; int b; } s = { 1, 2, 3, .a[0] = 4 };   // paths: a[0], a[1], b, a[0]
//! ```

use ctypes::{Length, RecordKind, Type, TypeKind};

use crate::check::{Checked, Checker, Reported};
use syntax::ast;

/// One step of the cursor: an aggregate, and the part or range of parts in it.
#[derive(Clone, Copy)]
pub(super) struct Level {
    pub ty: Type,
    pub first: u64,
    pub last: u64,
}

impl Checker<'_> {
    pub(super) fn first_level(&self, ty: Type) -> Level {
        self.level_from(ty, 0)
    }

    /// The first part at or after `index` that takes a value. Unnamed bit-fields do not.
    pub(super) fn level_from(&self, ty: Type, index: u64) -> Level {
        let fields =
            self.unit.types.record(ty).and_then(|record| record.fields().get(index as usize..)).unwrap_or_default();
        let padding = fields.iter().take_while(|field| field.name.is_none() && field.bit_width.is_some()).count();
        Level { ty, first: index + padding as u64, last: index + padding as u64 }
    }

    /// `None` past the end of the aggregate.
    pub(super) fn part_type(&self, level: Level) -> Option<Type> {
        match self.unit.types.kind(level.ty) {
            TypeKind::Array(_, Length::Fixed(length)) if level.last >= length => None,
            TypeKind::Array(element, _) => Some(element),
            TypeKind::Vector(element, count) => (level.last < count.into()).then_some(element),
            _ => Some(self.unit.types.record(level.ty)?.fields().get(level.last as usize)?.ty),
        }
    }

    /// Goes on to the next part, and out of each aggregate without braces that is full.
    pub(super) fn advance(&self, path: &mut Vec<Level>) {
        while let Some(Level { ty, last, .. }) = path.pop() {
            let next = match self.unit.types.record(ty) {
                Some(union) if union.kind == RecordKind::Union => self.level_from(ty, union.fields().len() as u64),
                _ => self.level_from(ty, last + 1),
            };
            if path.is_empty() || self.part_type(next).is_some() {
                return path.push(next);
            }
        }
    }

    pub(super) fn designate(&mut self, mut ty: Type, designators: &[ast::Designator]) -> Checked<Vec<Level>> {
        let mut path = Vec::new();
        for designator in designators {
            match (designator, self.unit.types.kind(ty)) {
                (ast::Designator::Member(member), TypeKind::Record(_)) => {
                    for (record, index) in self.find_member(ty, member, member.span)? {
                        let ty = self.unit.types.of(TypeKind::Record(record));
                        path.push(Level { ty, first: index.into(), last: index.into() });
                    }
                }
                (ast::Designator::Index(index), TypeKind::Array(..)) => {
                    let index = self.designated_index(index, ty)?;
                    path.push(Level { ty, first: index, last: index });
                }
                (ast::Designator::Range(low, high), TypeKind::Array(..)) => {
                    let first = self.designated_index(low, ty)?;
                    let last = self.designated_index(high, ty)?;
                    if last < first {
                        return self.fail(low.span, "empty index range in initializer");
                    }
                    path.push(Level { ty, first, last });
                }
                _ => return Err(self.misplaced_designator(designator)),
            }
            ty = path.last().and_then(|&level| self.part_type(level)).expect("a designator names a part");
        }
        Ok(path)
    }

    pub(super) fn misplaced_designator(&mut self, designator: &ast::Designator) -> Reported {
        match designator {
            ast::Designator::Member(member) => self.error(member.span, "field name not in record or union initializer"),
            ast::Designator::Index(index) | ast::Designator::Range(index, _) => {
                self.error(index.span, "array index in non-array initializer")
            }
        }
    }

    fn designated_index(&mut self, expr: &ast::Expr, array: Type) -> Checked<u64> {
        let id = self.value_of(expr)?;
        let in_bounds = |&index: &u64| {
            index < u64::MAX / 2 && self.part_type(Level { ty: array, first: index, last: index }).is_some()
        };
        let fault = match self.folded_integer(id).map(|index| index.to_u64().filter(in_bounds)) {
            Some(Some(index)) => return Ok(index),
            Some(None) => "array index in initializer exceeds array bounds",
            None if self.unit.types.is_integer(self.ty(id)) => "nonconstant array index in initializer",
            None => "array index in initializer not of integer type",
        };
        self.fail(expr.span, fault)
    }
}
