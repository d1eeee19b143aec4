//! The folds that rest on a range which an earlier pass has left with a name.

use gimple::ValueRange;
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use super::Lookup;
use crate::body::Body;
use crate::rules;

impl Body<'_> {
    /// `operation` has names and constants as its operands.
    pub(super) fn simplified_by_range(&mut self, operation: TreeId, lookup: Lookup) -> Option<TreeId> {
        match self.trees.kind(operation) {
            Kind::Binary(BinaryOp::BitAnd, value, mask) => self.mask_keeps_all(value, mask),
            Kind::Binary(BinaryOp::Plus, wide, addend) => self.added_before_widening(operation, wide, addend, lookup),
            _ => None,
        }
    }

    fn lasting_range(&self, value: TreeId) -> Option<&ValueRange> {
        self.function.ranges.get(&self.trees.as_ssa(value)?)
    }

    /// `x & 255` is `x`, if `x` lies from 0 to 255.
    fn mask_keeps_all(&mut self, value: TreeId, mask: TreeId) -> Option<TreeId> {
        let low_ones = self.trees.int(mask)?.bits().trailing_ones().min(ValueRange::MOST_BITS.into());
        let origin = self.trees.origin_of(value).by(rules::MASK_KEEPS_ALL);
        self.lasting_range(value)?.lies_within(0, (1 << low_ones) - 1).then(|| self.trees.with_origin(value, origin))
    }

    /// `(long) i + 1` is `(long) (i + 1)`, if that sum cannot overflow and nothing else needs `(long) i`.
    fn added_before_widening(&mut self, sum: TreeId, wide: TreeId, addend: TreeId, lookup: Lookup) -> Option<TreeId> {
        let is_followed = self.trees.as_ssa(wide).is_some_and(|name| (lookup.follows)(self.function, name));
        let narrow = self
            .trees
            .operand_of(UnaryOp::Convert, self.defined_as(wide).filter(|_| is_followed && self.has_one_use(wide))?)?;
        let range = self.lasting_range(narrow).filter(|range| !range.tells_nothing())?;
        let format = range.format();
        let addend =
            self.trees.int(addend).filter(|addend| addend.fits(format) && addend.format().bits > format.bits)?;
        let ty = self.trees.ty(narrow);
        let fits = range.lies_within(format.min().value() - addend.value(), format.max().value() - addend.value());
        if !fits || !self.trees.types.is_integer(ty) || self.trees.types.is_bool(ty) {
            return None;
        }
        let wide_type = self.trees.ty(sum);
        let mut build = self.trees.at(self.trees.origin_of(sum).by(rules::ADDED_BEFORE_WIDENING));
        let addend = build.constant(ty, addend);
        let narrow_sum = build.plain_binary(BinaryOp::Plus, ty, narrow, addend);
        Some(build.plain_unary(UnaryOp::Convert, wide_type, narrow_sum))
    }
}
