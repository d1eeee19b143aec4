//! Reading what is known already: string literals, and `const` variables at file scope.

use ctypes::{Real, Type, TypeKind};
use gimple::operand::{as_variable, is_invariant};
use tree::{BinaryOp, Builder, Element, Kind, Position, Storage, TreeId, Trees, UnaryOp};

use super::{is_useless_conversion, rules, strip_useless_conversions};

/// A place at a known distance into a whole object.
#[derive(Clone, Copy)]
pub(super) struct Part {
    /// A variable, a string literal, or `*pointer`.
    pub whole: TreeId,
    pub bit_offset: i128,
}

impl Part {
    /// `None` if a subscript is not constant.
    pub fn of(trees: &Trees, mut object: TreeId) -> Option<Part> {
        let mut bit_offset = 0_i128;
        loop {
            let (inner, bits) = match trees.kind(object) {
                Kind::Component(inner, field) => (inner, trees.field_bit_offset(field).into()),
                Kind::BitFieldRef { object, position, .. } => (object, position.into()),
                Kind::Unary(UnaryOp::RealPart, whole) => (whole, 0),
                Kind::Unary(UnaryOp::ImagPart, whole) => (whole, bit_size(trees, object)?),
                Kind::ArrayRef { array, index, .. } => {
                    (array, trees.int(index)?.as_signed().checked_mul(bit_size(trees, object)?)?)
                }
                Kind::Mem { pointer, offset } if let Kind::AddressOf(inner) = trees.kind(pointer) => {
                    (inner, 8 * trees.int(offset)?.as_signed())
                }
                _ => return Some(Part { whole: object, bit_offset }),
            };
            object = inner;
            bit_offset = bit_offset.checked_add(bits)?;
        }
    }

    /// What a constant address points to.
    pub fn at(trees: &Trees, pointer: TreeId) -> Option<Part> {
        let Kind::AddressOf(object) = trees.kind(pointer) else { return None };
        Part::of(trees, object)
    }

    /// What the whole object holds for the whole run, if that is known. The inner `None` is all zeros.
    fn contents(self, trees: &Trees) -> Option<Option<TreeId>> {
        if let Kind::String(_) = trees.kind(self.whole) {
            return Some(Some(self.whole));
        }
        let variable = as_variable(trees, self.whole)?;
        let decl = &trees[variable];
        let is_seen = decl.owner.is_none() || trees.knows_local_statics;
        (trees.is_never_written(variable) && decl.storage == Storage::Static && is_seen).then_some(decl.initial)
    }

    /// The innermost initialiser that holds this place, and the distance into it. `None` where there is none, and so
    /// only zeros.
    fn initializer(self, trees: &Trees, contents: TreeId) -> Option<(TreeId, i128)> {
        let mut value = contents;
        let mut offset = self.bit_offset;
        while let Kind::Constructor(elements) = trees.kind(value) {
            let start = |element: &Element| match element.position {
                Position::Field(field) => i128::from(trees.field_bit_offset(field)),
                Position::Index(index) => i128::from(index) * bit_size(trees, element.value).unwrap_or(0),
            };
            let elements = &trees[elements];
            let element = elements[..elements.partition_point(|element| start(element) <= offset)].last()?;
            value = element.value;
            offset -= start(element);
        }
        (0..width(trees, value)?).contains(&offset).then_some((value, offset))
    }

    /// The bit at this place, unless it is part of an address.
    fn bit(self, trees: &Trees, contents: TreeId) -> Option<u128> {
        let Some((value, offset)) = self.initializer(trees, contents) else { return Some(0) };
        let (value, offset) = match trees.components_of(value) {
            Some(parts) => {
                let each = bit_size(trees, parts[0])?;
                (parts[(offset / each) as usize], offset % each)
            }
            None => (value, offset),
        };
        let (bits, offset) = match trees.kind(trees.strip_nops(value)) {
            Kind::Int { value, .. } => (trees[value].bits(), offset),
            Kind::Real(value) => (trees[value].bits(), offset),
            Kind::String(bytes) => (trees[bytes].get(offset as usize / 8).map_or(0, |&byte| byte.into()), offset % 8),
            _ => return None,
        };
        Some(bits >> offset & 1)
    }

    /// The text from here to the next terminator, if this is inside a constant string.
    pub fn text(self, trees: &Trees) -> Option<&[u8]> {
        let contents = self.contents(trees).flatten()?;
        let (value, offset) = self.initializer(trees, contents)?;
        let Kind::String(bytes) = trees.kind(value) else { return None };
        let element = trees.types.element(trees.ty(value))?;
        let room = usize::try_from(bit_size(trees, value)? / 8).ok()?.min(trees[bytes].len());
        let rest = trees[bytes].get(offset as usize / 8..room).filter(|_| trees.types.size_of(element) == Some(1))?;
        Some(&rest[..rest.iter().position(|&byte| byte == 0)?])
    }
}

fn bit_size(trees: &Trees, tree: TreeId) -> Option<i128> {
    trees.types.size_of(trees.ty(tree)).map(|size| 8 * i128::from(size))
}

/// How many bits a value takes up: for a bit-field, fewer than its type's size.
fn width(trees: &Trees, tree: TreeId) -> Option<i128> {
    match trees.types.kind(trees.ty(tree)) {
        TypeKind::Bits { width, .. } => Some(width.into()),
        _ => bit_size(trees, tree),
    }
}

/// `table + 8` as one constant operand: `&MEM <int[4]> [(void *)&table + 8B]`.
fn offset_address(build: &mut Builder, ty: Type, start: TreeId, bytes: TreeId) -> Option<TreeId> {
    let part = Part::at(build, build.strip_nops(start))?;
    let bytes = build.int(bytes)?;
    let pointer = build.plain_address(part.whole);
    let offset = build.int_constant(Type::VOID_POINTER, bytes.value() + part.bit_offset / 8);
    let object = build.node(Kind::Mem { pointer, offset }, build.ty(part.whole));
    Some(build.node(Kind::AddressOf(object), ty))
}

/// The characters up to the terminator, if `pointer` is an address inside a constant string.
pub fn text_at(trees: &Trees, pointer: TreeId) -> Option<&[u8]> {
    Part::at(trees, pointer)?.text(trees)
}

/// The value of `limit`, `table[2]` or `"abc"[1]`, if it is known.
pub fn read(trees: &mut Trees, object: TreeId) -> Option<TreeId> {
    let ty = trees.ty(object);
    let origin = trees.origin_of(object).by(rules::CONSTANT_READ);
    let part = Part::of(trees, object).filter(|_| trees.types.is_scalar(ty) || trees.types.has_components(ty))?;
    let Some(contents) = part.contents(trees)? else { return Some(trees.at(origin).number(ty, 0)) };
    if let Some((value, 0)) = part.initializer(trees, contents) {
        let value = strip_useless_conversions(trees, value);
        if is_invariant(trees, value) && is_useless_conversion(trees, ty, trees.ty(value)) {
            return Some(trees.with_origin(value, origin));
        }
        if let Some((start, bytes)) = trees.operands_of(BinaryOp::PointerPlus, value) {
            return offset_address(&mut trees.at(origin), ty, start, bytes);
        }
    }
    if !trees.types.is_scalar(ty) {
        return None;
    }
    // The place holds zeros, or something of another type: gather its bits.
    let mut bits = 0;
    for at in 0..width(trees, object)? {
        bits |= Part { bit_offset: part.bit_offset + at, ..part }.bit(trees, contents)? << at;
    }
    Some(match trees.types.real_format(ty) {
        Some(format) => trees.at(origin).real_constant(ty, Real::from_bits(format, bits)),
        None => trees.at(origin).int_constant(ty, bits as i128),
    })
}
