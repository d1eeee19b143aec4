//! Where in memory a reference such as `a[2].x` or `p->next` lies.

use std::ops::Range;

use ctypes::{Length, Type, TypeKind};
use tree::{DeclId, Kind, SsaId, TreeId, Trees, UnaryOp};

/// What a place is a part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Base {
    Variable(DeclId),
    /// What an SSA name points to.
    Pointer(SsaId),
    /// A string literal.
    Literal,
    /// A constant address, or no memory at all.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub base: Base,
    /// The variable or the literal, or else the pointer.
    pub root: TreeId,
    /// In bits. With a subscript that varies, the least that it can be.
    pub offset: i128,
    /// In bits, if the type has a constant size.
    pub size: Option<i128>,
    /// How many bits from `offset` on the place can lie in, if there is a bound.
    pub extent: Option<i128>,
    pub has_variable_index: bool,
}

impl Place {
    pub fn of(trees: &Trees, reference: TreeId) -> Place {
        let size = match trees.kind(reference) {
            Kind::Component(_, field) if let Some(width) = trees.field(field).bit_width => Some(width.into()),
            Kind::BitFieldRef { width, .. } => Some(width.into()),
            _ => bit_size(trees, trees.ty(reference)),
        };
        if let Kind::TargetMem { pointer, offset, index, .. } = trees.kind(reference) {
            let start = 8 * signed(trees, offset);
            let bits = size.filter(|_| index.is_none()).map(|size| start..start + size);
            return Place { size, ..Place::at(trees, pointer, bits) };
        }
        let mut place =
            Place { base: Base::Other, root: reference, offset: 0, size, extent: size, has_variable_index: false };
        while let Some(outer) = place.step_out(trees) {
            place.root = outer;
        }
        match trees.kind(place.root) {
            Kind::Decl(var) => place.settle_in_variable(trees, var),
            Kind::String(_) => place.base = Base::Literal,
            Kind::Mem { pointer, offset } => {
                place.offset += 8 * signed(trees, offset);
                place.root = pointer;
                place.base = trees.as_ssa(pointer).map_or(Base::Other, Base::Pointer);
            }
            _ => {}
        }
        place
    }

    /// Some `bits` from where `pointer` points, or with `None` anywhere in that object.
    pub fn at(trees: &Trees, pointer: TreeId, bits: Option<Range<i128>>) -> Place {
        let start = match trees.kind(pointer) {
            Kind::AddressOf(object) => Place::of(trees, object),
            _ => {
                let base = trees.as_ssa(pointer).map_or(Base::Other, Base::Pointer);
                Place { base, root: pointer, offset: 0, size: None, extent: None, has_variable_index: false }
            }
        };
        match bits.filter(|_| !start.has_variable_index) {
            Some(bits) => {
                let size = Some(bits.end - bits.start);
                Place { offset: start.offset + bits.start, size, extent: size, ..start }
            }
            None => Place { offset: i64::MIN.into(), size: None, extent: None, has_variable_index: true, ..start },
        }
    }

    /// Takes account of the outermost step of `root`, and returns what that step starts from.
    fn step_out(&mut self, trees: &Trees) -> Option<TreeId> {
        let own_size = || bit_size(trees, trees.ty(self.root));
        let (outer, bits) = match trees.kind(self.root) {
            Kind::Component(record, field) => (record, trees.field_bit_offset(field).into()),
            Kind::BitFieldRef { object, position, .. } => (object, position.into()),
            Kind::Unary(UnaryOp::RealPart | UnaryOp::ViewConvert, whole) => (whole, 0),
            Kind::Unary(UnaryOp::ImagPart, whole) => (whole, own_size()?),
            Kind::ArrayRef { array, index, .. } => match trees.int(index).zip(own_size()) {
                Some((index, each)) => (array, (index.as_signed() as i64 as i128).saturating_mul(each) % (1 << 100)),
                None => {
                    let whole = bit_size(trees, trees.ty(array)).filter(|_| !may_run_on(trees, array));
                    self.extent = self.extent.and(whole).map(|whole| whole - self.offset);
                    self.has_variable_index = true;
                    (array, 0)
                }
            },
            Kind::Mem { pointer, offset } if let Kind::AddressOf(object) = trees.kind(pointer) => {
                (object, 8 * signed(trees, offset))
            }
            _ => return None,
        };
        self.offset += bits;
        Some(outer)
    }

    fn settle_in_variable(&mut self, trees: &Trees, var: DeclId) {
        self.base = Base::Variable(var);
        // The initialiser of a static structure can give its flexible member more room than the type has.
        if self.extent.is_none() && !trees[var].is_global() {
            self.extent = bit_size(trees, trees[var].ty).map(|whole| whole - self.offset);
        }
    }

    /// Its bits, if they are the same whenever it is accessed.
    pub fn exact_bits(&self) -> Option<Range<i128>> {
        self.size.filter(|_| !self.has_variable_index).map(|size| self.offset..self.offset + size)
    }

    /// Whether the two may share a bit, if they have the same base.
    pub fn may_share_bits(&self, other: &Place) -> bool {
        let ends_before =
            |first: &Place, second: &Place| first.extent.is_some_and(|it| first.offset + it <= second.offset);
        !ends_before(self, other) && !ends_before(other, self)
    }

    pub fn has_base_of(&self, other: &Place) -> bool {
        self.base == other.base && matches!(self.base, Base::Variable(_) | Base::Pointer(_))
    }

    /// Whether all of `other` surely lies in this place.
    pub fn covers(&self, other: &Place) -> bool {
        let Some((bits, extent)) = self.exact_bits().zip(other.extent) else { return false };
        self.has_base_of(other) && bits.start <= other.offset && other.offset + extent <= bits.end
    }

    /// A place of this size, in the object that `other` lies in. `None` if a subscript of that one varies.
    pub fn within(&self, other: &Place) -> Option<Place> {
        (!other.has_variable_index).then_some(Place { base: other.base, root: other.root, ..*self })
    }

    /// In bytes from the base, for a place whose address is a constant distance from there.
    pub fn byte_offset(&self) -> Option<i128> {
        (!self.has_variable_index && self.offset % 8 == 0).then_some(self.offset / 8)
    }

    /// The address of the base.
    pub fn base_address(&self, trees: &mut Trees) -> TreeId {
        match trees.kind(self.root) {
            Kind::Decl(_) | Kind::String(_) => trees.at(trees.origin_of(self.root)).plain_address(self.root),
            _ => self.root,
        }
    }
}

/// The name through which a reference goes, as in its [`Place::base`].
pub(crate) fn base_pointer(trees: &Trees, reference: TreeId) -> Option<SsaId> {
    let (Kind::Mem { pointer, .. } | Kind::TargetMem { pointer, .. }) = trees.kind(trees.base_object(reference)) else {
        return None;
    };
    match trees.kind(pointer) {
        Kind::AddressOf(object) => base_pointer(trees, object),
        _ => trees.as_ssa(pointer),
    }
}

/// Whether an array may have more elements than its type says: one at the end of what a pointer points to may.
pub(crate) fn may_run_on(trees: &Trees, array: TreeId) -> bool {
    if matches!(trees.types.kind(trees.ty(array)), TypeKind::Array(_, Length::Fixed(0))) {
        return true;
    }
    let mut part = array;
    loop {
        part = match trees.kind(part) {
            Kind::Component(record, field) => {
                let fields = &trees.types.records[field.record];
                if fields.kind == ctypes::RecordKind::Struct && field.index as usize + 1 < fields.fields().len() {
                    return false;
                }
                record
            }
            kind => return matches!(kind, Kind::Mem { .. }),
        };
    }
}

pub(crate) fn bit_size(trees: &Trees, ty: Type) -> Option<i128> {
    trees.types.size_of(ty).map(|size| 8 * i128::from(size))
}

/// The value of a constant offset, which may be negative though its type is not signed.
pub(crate) fn signed(trees: &Trees, offset: TreeId) -> i128 {
    trees.int(offset).map_or(0, ctypes::Int::as_signed)
}

/// What the outermost step of a reference starts from: the `a[2]` of `a[2].x`.
pub(crate) fn enclosing(trees: &Trees, reference: TreeId) -> Option<TreeId> {
    match trees.kind(reference) {
        Kind::Component(outer, _) | Kind::ArrayRef { array: outer, .. } | Kind::BitFieldRef { object: outer, .. } => {
            Some(outer)
        }
        Kind::Unary(op, outer) if op.is_reference() => Some(outer),
        _ => None,
    }
}

/// `reference` with `outer` in place of what its outermost step starts from.
pub(crate) fn with_enclosing(trees: &mut Trees, reference: TreeId, outer: TreeId) -> TreeId {
    let kind = match trees.kind(reference) {
        Kind::Component(_, field) => Kind::Component(outer, field),
        Kind::ArrayRef { index, stride, .. } => Kind::ArrayRef { array: outer, index, stride },
        Kind::BitFieldRef { width, position, .. } => Kind::BitFieldRef { object: outer, width, position },
        Kind::Unary(op, _) => Kind::Unary(op, outer),
        _ => return outer,
    };
    trees.with_kind(reference, kind)
}

/// `reference` with `base` in place of the whole object that it is a part of.
pub(crate) fn with_base(trees: &mut Trees, reference: TreeId, base: TreeId) -> TreeId {
    let Some(outer) = enclosing(trees, reference) else { return base };
    let outer = with_base(trees, outer, base);
    with_enclosing(trees, reference, outer)
}
