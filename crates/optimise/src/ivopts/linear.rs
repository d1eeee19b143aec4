//! Expressions as `a * x + b * y + c` with constant `a`, `b` and `c`, in which like terms combine and cancel.

use ctypes::Type;
use tree::BinaryOp::{Minus, Mult, Plus, PointerPlus};
use tree::{Builder, Kind, TreeId, Trees, UnaryOp};

use super::Algebra;
use crate::body::Body;

#[derive(Clone, Copy)]
pub(super) struct Term {
    /// What cannot be taken apart further. Its type is as wide as that of the sum.
    pub value: TreeId,
    pub factor: i128,
}

/// The arithmetic wraps around in `ty`. Factors and the offset are kept as signed numbers.
#[derive(Clone)]
pub(super) struct Linear {
    pub ty: Type,
    pub terms: Vec<Term>,
    pub offset: i128,
}

impl Linear {
    fn constant(trees: &Trees, ty: Type, value: i128) -> Linear {
        Linear { ty, terms: Vec::new(), offset: trees.format(ty).wrap(value).as_signed() }
    }

    pub fn is_zero(&self) -> bool {
        self.terms.is_empty() && self.offset == 0
    }

    /// Whether it is a constant, or one term that is at most negated.
    pub fn is_simple(&self) -> bool {
        match self.terms[..] {
            [] => true,
            [only] => self.offset == 0 && only.factor.abs() == 1,
            _ => false,
        }
    }

    /// Adds `other * factor`.
    pub fn add(&mut self, trees: &Trees, other: &Linear, factor: i128) {
        let wrap = |value: i128| trees.format(self.ty).wrap(value).as_signed();
        self.offset = wrap(self.offset.wrapping_add(other.offset.wrapping_mul(factor)));
        for term in &other.terms {
            let added = wrap(term.factor.wrapping_mul(factor));
            match self.terms.iter().position(|own| trees.same(own.value, term.value)) {
                Some(place) if wrap(self.terms[place].factor + added) == 0 => {
                    self.terms.swap_remove(place);
                }
                Some(place) => self.terms[place].factor = wrap(self.terms[place].factor + added),
                None if added == 0 => {}
                None => self.terms.push(Term { factor: added, ..*term }),
            }
        }
    }

    pub fn times(&self, trees: &Trees, factor: i128) -> Linear {
        let mut product = Linear::constant(trees, self.ty, 0);
        product.add(trees, self, factor);
        product
    }

    /// The constant by which `divisor` has to be multiplied to give this.
    pub fn multiple_of(&self, trees: &Trees, divisor: &Linear) -> Option<i128> {
        let (dividend, part) = match divisor.terms.first() {
            Some(first) => (self.terms.iter().find(|it| trees.same(it.value, first.value))?.factor, first.factor),
            None => (self.offset, divisor.offset),
        };
        let ratio = dividend.checked_div(part)?;
        let mut rest = self.clone();
        rest.add(trees, divisor, -ratio);
        rest.is_zero().then_some(ratio)
    }

    /// Takes out the first term that passes `test`.
    pub fn take(&mut self, test: impl Fn(&Term) -> bool) -> Option<Term> {
        let place = self.terms.iter().position(test)?;
        Some(self.terms.swap_remove(place))
    }
}

impl Algebra<'_> {
    /// `tree` must be as wide as `ty`.
    pub fn linear(&mut self, tree: TreeId, ty: Type) -> Linear {
        let tree = self.build.strip_nops(tree);
        let whole = || Linear { ty, terms: vec![Term { value: tree, factor: 1 }], offset: 0 };
        self.taken_apart(tree, ty).unwrap_or_else(whole)
    }

    fn taken_apart(&mut self, tree: TreeId, ty: Type) -> Option<Linear> {
        let (mut sum, addend, factor) = match self.build.kind(tree) {
            Kind::Int { value, .. } => return Some(Linear::constant(&self.build, ty, self.build[value].value())),
            Kind::Binary(Plus | PointerPlus, a, b) => (self.linear(a, ty), b, 1),
            Kind::Binary(Minus, a, b) => (self.linear(a, ty), b, -1),
            Kind::Binary(Mult, a, b) => (Linear::constant(&self.build, ty, 0), a, self.build.int(b)?.as_signed()),
            Kind::Unary(UnaryOp::Negate, a) => (Linear::constant(&self.build, ty, 0), a, -1),
            Kind::Unary(UnaryOp::BitNot, a) => (Linear::constant(&self.build, ty, -1), a, -1),
            Kind::Unary(UnaryOp::Convert, narrow) => return self.widened(narrow, self.build.ty(tree), ty),
            Kind::AddressOf(object) if self.build.as_decl(object).is_none() => return self.address(object, ty, &[]),
            _ => return None,
        };
        let addend = self.linear(addend, ty);
        sum.add(&self.build, &addend, factor);
        Some(sum)
    }

    /// `(long) (i + 1)` is `(long) i + 1`, if the narrow operation cannot wrap around.
    fn widened(&mut self, narrow: TreeId, wide: Type, ty: Type) -> Option<Linear> {
        let narrow = self.build.strip_sign_nops(narrow);
        let Kind::Binary(op @ (Plus | Minus | Mult), a, b) = self.build.kind(narrow) else { return None };
        let format = self.build.format(self.build.ty(narrow));
        let stays_within = || {
            let (low, high) = self.function.ranges.get(&self.build.as_ssa(a)?)?.bounds()?;
            let constant = self.build.int(b)?.value();
            let (low, high) = match op {
                Plus => (low + constant, high + constant),
                Minus => (low - constant, high - constant),
                _ => (low, high.checked_mul(constant)?),
            };
            Some(low >= 0 && high <= format.max().value())
        };
        let is_exact = if self.build.overflow_is_undefined(self.build.ty(narrow)) {
            op != Mult || self.build.int(b).is_some()
        } else {
            stays_within()?
        };
        if !is_exact || format.bits >= self.build.format(wide).bits {
            return None;
        }
        let a = self.build.convert(wide, a);
        let b = self.build.convert(wide, b);
        let operation = self.build.plain_binary(op, wide, a, b);
        self.taken_apart(operation, ty)
    }

    /// The address of `reference`, with the second of each pair in `starts` in place of the first as a subscript or a pointer.
    pub fn address(&mut self, reference: TreeId, ty: Type, starts: &[(TreeId, TreeId)]) -> Option<Linear> {
        let replaced = |operand| starts.iter().find(|(old, _)| *old == operand).map_or(operand, |&(_, new)| new);
        let build = &mut self.build;
        let mut variable = build.int_constant(Type::SIZETYPE, 0);
        let mut bytes = 0;
        let mut part = reference;
        let mut sum = loop {
            part = match build.kind(part) {
                Kind::Component(record, field) if build.field(field).bit_width.is_none() => {
                    bytes += i128::from(build.field_bit_offset(field) / 8);
                    record
                }
                Kind::ArrayRef { array, index, stride } => {
                    let size = element_size(build, part, stride)?;
                    let distance = build.binary_in(Mult, Type::SIZETYPE, replaced(index), size);
                    variable = build.binary(Plus, Type::SIZETYPE, variable, distance);
                    array
                }
                Kind::Mem { pointer, offset } | Kind::TargetMem { pointer, offset, index: None, .. } => {
                    bytes += build.int(offset)?.as_signed();
                    break self.linear(replaced(pointer), ty);
                }
                Kind::TargetMem { pointer, offset, index: Some(index), scale } => {
                    bytes += build.int(offset)?.as_signed();
                    let scale = build.int_constant(Type::SIZETYPE, scale.into());
                    variable = build.binary_in(Mult, Type::SIZETYPE, replaced(index), scale);
                    break self.linear(replaced(pointer), ty);
                }
                Kind::Decl(_) | Kind::String(_) => {
                    break Linear { ty, terms: vec![Term { value: build.plain_address(part), factor: 1 }], offset: 0 };
                }
                _ => return None,
            };
        };
        let variable = self.linear(variable, ty);
        sum.add(&self.build, &variable, 1);
        sum.add(&self.build, &Linear::constant(&self.build, ty, bytes), 1);
        Some(sum)
    }

    /// `(ty) sum`
    pub fn converted(&mut self, sum: &Linear, ty: Type) -> Linear {
        let (from, to) = (self.build.format(sum.ty).bits, self.build.format(ty).bits);
        if to > from {
            let narrow = self.tree(sum);
            let wide = self.build.convert(ty, narrow);
            return self.linear(wide, ty);
        }
        let mut same = Linear { ty, ..sum.clone() };
        for term in same.terms.iter_mut().filter(|_| to < from) {
            term.value = self.build.convert(ty, term.value);
        }
        same.times(&self.build, 1)
    }

    /// The folded expression. A pointer's terms are added up first, and then to the pointer.
    pub fn tree(&mut self, sum: &Linear) -> TreeId {
        let is_pointer = |ty| self.build.types.is_pointer(ty);
        let ty = if is_pointer(sum.ty) { Type::SIZETYPE } else { sum.ty };
        let (pointer, terms) = match sum.terms.split_first() {
            Some((first, rest))
                if is_pointer(sum.ty) && first.factor == 1 && is_pointer(self.build.ty(first.value)) =>
            {
                (Some(first.value), rest)
            }
            _ => (None, &sum.terms[..]),
        };
        let mut total = None;
        for term in terms {
            let value = self.build.convert(ty, term.value);
            total = Some(match total {
                None => self.product(value, term.factor),
                Some(total) => {
                    let product = self.product(value, term.factor.abs());
                    self.sum(total, product, term.factor)
                }
            });
        }
        let offset = self.build.int_constant(ty, if total.is_some() { sum.offset.abs() } else { sum.offset });
        let total = total.map_or(offset, |total| self.sum(total, offset, sum.offset));
        match pointer {
            Some(pointer) => self.build.binary(PointerPlus, self.build.ty(pointer), pointer, total),
            None => self.build.convert(sum.ty, total),
        }
    }

    pub fn product(&mut self, value: TreeId, factor: i128) -> TreeId {
        let ty = self.build.ty(value);
        match factor {
            1 => value,
            -1 => self.build.unary(UnaryOp::Negate, ty, value),
            _ => {
                let factor = self.build.int_constant(ty, factor);
                self.build.binary(Mult, ty, value, factor)
            }
        }
    }

    /// `a + b` or `a - b`, as `sign` says. Of two names that are added, the older comes first.
    pub fn sum(&mut self, a: TreeId, b: TreeId, sign: i128) -> TreeId {
        let version = |tree| Some(self.function[self.build.as_ssa(self.build.strip_nops(tree))?].version);
        let is_reversed = version(a).zip(version(b)).is_some_and(|(a, b)| a > b);
        let ty = self.build.ty(a);
        match sign {
            0 => a,
            ..0 => self.build.binary(Minus, ty, a, b),
            _ if is_reversed => self.build.binary(Plus, ty, b, a),
            _ => self.build.binary(Plus, ty, a, b),
        }
    }

    /// The type in which a value of type `ty` can count without overflow.
    pub fn unsigned(&mut self, ty: Type) -> Type {
        let is_unsigned = self.build.types.is_integer(ty) && !self.build.types.is_signed(ty);
        if is_unsigned { self.build.types.unqualified(ty) } else { self.build.unsigned_type(ty) }
    }

    /// The one spelling of `tree` among all those with its value, as far as adding and scaling go.
    pub fn canonical(&mut self, tree: TreeId) -> TreeId {
        let ty = self.unsigned(self.build.ty(self.build.strip_nops(tree)));
        let sum = self.linear(tree, ty);
        let spelt = self.tree(&sum);
        self.build.convert(self.build.ty(tree), spelt)
    }
}

impl Body<'_> {
    /// `a - b` for two values of one width, if all but a constant cancels. It may do so only by wrapping around.
    pub(crate) fn linear_distance(&mut self, a: TreeId, b: TreeId) -> Option<i128> {
        let mut algebra = Algebra { build: self.trees.at(self.trees.origin_of(a)), function: self.function };
        let ty = algebra.unsigned(algebra.build.ty(a));
        let mut difference = algebra.linear(a, ty);
        let b = algebra.linear(b, ty);
        difference.add(&algebra.build, &b, -1);
        difference.terms.is_empty().then_some(difference.offset)
    }
}

/// In bytes.
pub(super) fn element_size(build: &mut Builder, element: TreeId, stride: Option<TreeId>) -> Option<TreeId> {
    let ty = build.ty(element);
    let unit = if stride.is_some() { build.types.align_of(ty) } else { build.types.size_of(ty)? };
    let unit = build.int_constant(Type::SIZETYPE, unit.into());
    Some(stride.map_or(unit, |stride| build.binary_in(Mult, Type::SIZETYPE, stride, unit)))
}
