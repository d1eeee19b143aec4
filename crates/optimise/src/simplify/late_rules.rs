//! The folds that GCC makes only of GIMPLE. Most undo a widening that C asks for and the result does not need.

use base::Rule;
use ctypes::{Int, Real, Type};
use tree::BinaryOp::*;
use tree::UnaryOp::*;
use tree::{Builder, Kind, TreeId};

use crate::place::{Base, Place, bit_size};
use crate::rules;

type Fold = fn(&mut Builder, TreeId) -> Option<TreeId>;

const RULES: &[(Rule, Fold)] = &[
    (rules::MASK_BEFORE_EXTENSION, mask_before_extension),
    (rules::SQUARE_OF_ABSOLUTE, square_of_absolute),
    (rules::TRUNCATION_AS_MASK, truncation_as_mask),
    (rules::BIT_IS_ITS_TEST, bit_is_its_test),
    (rules::MULTIPLE_TAKEN_OUT, multiple_taken_out),
    (rules::MULTIPLE_LEAVES_NOTHING, multiple_leaves_nothing),
    (rules::ADDRESSES_KNOWN, addresses_known),
    (rules::SHIFTS_AS_PRODUCT, shifts_as_product),
    (rules::COMPARISON_REVERSED, comparison_reversed),
    (rules::FLOATED_AND_BACK, floated_and_back),
    (rules::BITS_REINTERPRETED, bits_reinterpreted),
    (rules::COMPLEX_PART_AT_HAND, part_of_complex),
];

pub(super) fn apply(f: &mut Builder, tree: TreeId) -> Option<TreeId> {
    RULES.iter().find_map(|&(rule, fold)| {
        f.origin.rule = rule;
        let folded = fold(f, tree)?;
        let origin = f.origin;
        Some(f.with_origin(folded, origin))
    })
}

/// The integer that `tree` converts.
fn converted_integer(f: &Builder, tree: TreeId) -> Option<TreeId> {
    let is_integer = |tree| f.types.is_integer(f.ty(tree));
    f.operand_of(Convert, tree).filter(|&inner| is_integer(inner) && is_integer(tree))
}

fn width(f: &Builder, tree: TreeId) -> u8 {
    f.format(f.ty(tree)).bits
}

/// `(int) c & 15` is `(int) (c & 15)`.
fn mask_before_extension(f: &mut Builder, tree: TreeId) -> Option<TreeId> {
    let Kind::Binary(op @ (BitAnd | BitOr | BitXor), wide, mask) = f.kind(tree) else { return None };
    let narrow = converted_integer(f, wide).filter(|&narrow| width(f, narrow) <= width(f, wide))?;
    let keeps_bits = width(f, narrow) == width(f, wide);
    let ty = f.ty(narrow);
    let other = match f.int(mask) {
        Some(mask) if keeps_bits || mask.fits(f.format(ty)) => f.constant(ty, mask),
        Some(_) => return None,
        None if keeps_bits && (f.is_shared(wide) || f.is_shared(mask)) => return None,
        None => converted_integer(f, mask).filter(|&other| f.format(f.ty(other)) == f.format(ty))?,
    };
    let masked = f.binary(op, ty, narrow, other);
    Some(f.convert(f.ty(tree), masked))
}

/// `(int) (unsigned char) i` is `i & 255`.
fn truncation_as_mask(f: &mut Builder, tree: TreeId) -> Option<TreeId> {
    let narrow = converted_integer(f, tree).filter(|&narrow| !f.types.is_signed(f.ty(narrow)))?;
    let wide = converted_integer(f, narrow)
        .filter(|&wide| width(f, wide) == width(f, tree) && width(f, wide) > width(f, narrow))?;
    let ty = f.ty(wide);
    let greatest = f.format(f.ty(narrow)).max();
    let mask = f.constant(ty, greatest);
    let masked = f.binary(BitAnd, ty, wide, mask);
    Some(f.convert(f.ty(tree), masked))
}

/// For a `b` that is 0 or 1, `(int) (b != 0)` is `b`, and `(int) (b == 0)` is `b ^ 1`.
fn bit_is_its_test(f: &mut Builder, tree: TreeId) -> Option<TreeId> {
    let Kind::Binary(op @ (Eq | Ne), bit, zero) = f.kind(converted_integer(f, tree)?) else { return None };
    if !f.is_int(zero, 0) || !f.is_zero_or_one(bit) || f.types.is_bool(f.ty(bit)) {
        return None;
    }
    let ty = f.ty(tree);
    let bit = f.convert(ty, bit);
    let one = f.number(ty, 1);
    Some(if op == Ne { bit } else { f.binary(BitXor, ty, bit, one) })
}

/// The `x` and `C` of `x * C`.
fn scaled(f: &Builder, tree: TreeId) -> Option<(TreeId, Int)> {
    let (value, factor) = f.operands_of(Mult, tree)?;
    Some((value, f.int(factor).filter(|factor| factor.as_signed() > 1)?))
}

/// `u * 4 - 8` is `(u - 2) * 4`, where arithmetic wraps.
fn multiple_taken_out(f: &mut Builder, tree: TreeId) -> Option<TreeId> {
    let (product, addend) = f.operands_of(Plus, tree).filter(|_| !f.overflow_is_undefined(f.ty(tree)))?;
    let (value, factor) = scaled(f, product).filter(|_| !f.is_shared(product))?;
    let addend = f.int(addend).map(Int::as_signed).filter(|&addend| addend < 0 && addend % factor.as_signed() == 0)?;
    let ty = f.ty(tree);
    let [steps, factor] = [addend / factor.as_signed(), factor.value()].map(|constant| f.int_constant(ty, constant));
    let sum = f.binary(Plus, ty, value, steps);
    Some(f.plain_binary(Mult, ty, sum, factor))
}

/// `(x * 6) % 3` is `0`, as a signed product may not overflow.
fn multiple_leaves_nothing(f: &mut Builder, tree: TreeId) -> Option<TreeId> {
    let (product, divisor) = f.operands_of(TruncMod, tree).filter(|_| f.overflow_is_undefined(f.ty(tree)))?;
    let (_, factor) = scaled(f, product)?;
    factor.remainder(f.int(divisor)?)?.is_zero().then(|| f.number(f.ty(tree), 0))
}

/// The variable that an address lies in, and how many bytes into it.
fn within_variable(f: &Builder, address: TreeId) -> Option<(tree::DeclId, i128)> {
    let Kind::AddressOf(object) = f.kind(address) else { return None };
    let place = Place::of(f, object);
    let Base::Variable(var) = place.base else { return None };
    (!f[var].weak && f[var].alias.is_none()).then_some((var, place.byte_offset()?))
}

/// `&a[5] - &a[1]` is a constant, and so is any comparison of them. No address inside a variable is null, or is in another.
fn addresses_known(f: &mut Builder, tree: TreeId) -> Option<TreeId> {
    let Kind::Binary(op, a, b) = f.kind(tree) else { return None };
    let ty = f.ty(tree);
    let (var, offset) = within_variable(f, a)?;
    let is_inside = |(var, offset): (tree::DeclId, i128)| {
        bit_size(f, f[var].ty).is_some_and(|size| (0..size / 8).contains(&offset))
    };
    let value = match within_variable(f, b) {
        Some((same, other)) if same == var && op == PointerDiff => offset - other,
        Some((same, other)) if same == var => (op.outcomes()? >> (offset.cmp(&other) as i8 + 1) & 1).into(),
        other if op.is_equality() && is_inside((var, offset)) && (other.is_some_and(is_inside) || f.is_int(b, 0)) => {
            (op == Ne).into()
        }
        _ => return None,
    };
    Some(f.int_constant(ty, value))
}

/// `(x << 3) + (x << 1)` is `x * 10`, and `(x << 5) + x` is `x * 33`. A shift may overflow, so the product is unsigned.
fn shifts_as_product(f: &mut Builder, tree: TreeId) -> Option<TreeId> {
    let ty = f.ty(tree);
    let (first, second) = f.operands_of(Plus, tree).filter(|_| f.types.is_integer(ty))?;
    let shifted = |term| {
        let (value, count) = f.operands_of(ShiftLeft, term).filter(|_| !f.is_shared(term))?;
        let count = f.int(count)?.to_u64().filter(|&count| count < width(f, tree).into())?;
        Some((value, 1_i128 << count))
    };
    let (value, factor) = match (shifted(first), shifted(second)) {
        (Some((value, a)), Some((same, b))) if f.same(value, same) => (value, a.wrapping_add(b)),
        (Some((value, a)), _) if f.same(value, second) => (value, a.wrapping_add(1)),
        (_, Some((value, b))) if f.same(value, first) => (value, b.wrapping_add(1)),
        _ => return None,
    };
    let wrapping = if f.overflow_is_undefined(ty) { f.with_sign(ty, false) } else { ty };
    let value = f.convert(wrapping, value);
    let factor = f.int_constant(wrapping, factor);
    let product = f.binary(Mult, wrapping, value, factor);
    Some(f.convert(ty, product))
}

/// `~(a < b)` is `a >= b`, for a result of one bit.
fn comparison_reversed(f: &mut Builder, tree: TreeId) -> Option<TreeId> {
    let test = f.operand_of(BitNot, tree).filter(|&test| f.types.is_bool(f.ty(test)))?;
    let is_comparison = matches!(f.kind(test), Kind::Binary(op, ..) if op.is_comparison());
    let reversed = is_comparison.then(|| f.invert(test))?;
    matches!(f.kind(reversed), Kind::Binary(..)).then_some(reversed)
}

/// `(int) (double) i` is `i`, if the floating type holds every value of `i` exactly.
fn floated_and_back(f: &mut Builder, tree: TreeId) -> Option<TreeId> {
    let floating = f.operand_of(FixTrunc, tree)?;
    let integer = f.operand_of(Float, floating)?;
    let format = f.format(f.ty(integer));
    let is_exact = format.bits - u8::from(format.signed) <= f.types.real_format(f.ty(floating))?.precision();
    is_exact.then(|| f.convert(f.ty(tree), integer))
}

/// `abs (x) * abs (x)` is `x * x`.
fn square_of_absolute(f: &mut Builder, tree: TreeId) -> Option<TreeId> {
    let (a, b) = f.operands_of(Mult, tree)?;
    let value = f.operand_of(Abs, a).filter(|_| f.same(a, b))?;
    Some(f.binary(Mult, f.ty(tree), value, value))
}

/// `VIEW_CONVERT_EXPR<unsigned>(1.0f)` is a constant, and between integers it is a plain conversion.
fn bits_reinterpreted(f: &mut Builder, tree: TreeId) -> Option<TreeId> {
    let operand = f.operand_of(ViewConvert, tree)?;
    let ty = f.ty(tree);
    if let Some(bits) = f.int(operand).map(Int::bits).or(f.real(operand).map(Real::bits)) {
        return constant_with_bits(f, ty, bits);
    }
    let widths = f.types.int_format(ty).zip(f.types.int_format(f.ty(operand)));
    widths.is_some_and(|(to, from)| to.bits == from.bits).then(|| f.convert(ty, operand))
}

/// The integer, pointer or floating constant that is stored as `bits`.
pub(crate) fn constant_with_bits(f: &mut Builder, ty: Type, bits: u128) -> Option<TreeId> {
    match f.types.real_format(ty) {
        Some(format) => Some(f.real_constant(ty, Real::from_bits(format, bits))),
        None => f.types.int_format(ty).map(|_| f.int_constant(ty, bits as i128)),
    }
}

/// The real part of `COMPLEX_EXPR <a, b>` is `a`.
fn part_of_complex(f: &mut Builder, tree: TreeId) -> Option<TreeId> {
    let Kind::Unary(op @ (RealPart | ImagPart), whole) = f.kind(tree) else { return None };
    let (real, imaginary) = match f.components_of(whole) {
        Some(&[real, imaginary]) => (real, imaginary),
        _ => f.operands_of(Complex, whole)?,
    };
    Some(if op == RealPart { real } else { imaginary })
}
