//! Where an argument is passed on x86-64: the classification of the System V ABI, section 3.2.3.

use ctypes::{FloatKind, Type, TypeKind, Types};

/// The registers that one eightbyte of an argument travels in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Integer,
    Sse,
}

/// Up to eight bytes of an argument.
#[derive(Clone, Copy)]
pub(super) struct Eightbyte {
    pub(super) class: Class,
    /// A type that one move copies it with. `None` if it has an odd size, such as 3 bytes.
    pub(super) moved_as: Option<Type>,
}

/// A number or a pointer inside an argument.
struct Scalar {
    ty: Type,
    bit_offset: u64,
    bit_size: u64,
}

/// The eightbytes of an argument in registers, or none for one on the stack. `None` for what holds a vector or a gap.
pub(super) fn classify(types: &Types, ty: Type) -> Option<Vec<Eightbyte>> {
    let size = types.size_of(ty).filter(|&size| size > 0)?;
    if size > 16 && !types.is_vector(ty) {
        return Some(Vec::new());
    }
    let mut scalars = Vec::new();
    list_scalars(types, ty, 0, &mut scalars)?;
    let needs_memory = |scalar: &Scalar| {
        let is_whole = types.size_of(scalar.ty) == Some(scalar.bit_size / 8);
        let is_misaligned = is_whole && !scalar.bit_offset.is_multiple_of(scalar.bit_size);
        is_misaligned || types.kind(scalar.ty) == TypeKind::Float(FloatKind::LongDouble)
    };
    if scalars.iter().any(needs_memory) {
        return Some(Vec::new());
    }
    (0..size).step_by(8).map(|start| eightbyte(types, &scalars, start, (size - start).min(8))).collect()
}

fn eightbyte(types: &Types, scalars: &[Scalar], start: u64, size: u64) -> Option<Eightbyte> {
    let overlaps = |it: &&Scalar| it.bit_offset < (start + size) * 8 && it.bit_offset + it.bit_size > start * 8;
    let inside: Vec<&Scalar> = scalars.iter().filter(overlaps).collect();
    let used_bits = inside.iter().map(|it| it.bit_offset + it.bit_size - start * 8).max()?;
    let is_sse = inside.iter().all(|it| types.is_float(it.ty));
    let moved_as = match (is_sse, size) {
        (true, _) if used_bits == 32 => Some(Type::FLOAT),
        (true, _) if inside.iter().all(|it| it.bit_size == 64) => Some(Type::DOUBLE),
        (_, 4 | 8) if used_bits <= 32 => Some(Type::UINT),
        (_, 8) => Some(Type::ULONG),
        _ => None,
    };
    Some(Eightbyte { class: if is_sse { Class::Sse } else { Class::Integer }, moved_as })
}

fn list_scalars(types: &Types, ty: Type, bit_offset: u64, scalars: &mut Vec<Scalar>) -> Option<()> {
    let bit_size = types.size_of(ty).unwrap_or(0) * 8;
    match types.kind(ty) {
        TypeKind::Vector(..) => return None,
        TypeKind::Array(part, _) | TypeKind::Complex(part) => {
            let stride = types.size_of(part)?.max(1) * 8;
            for offset in (0..bit_size).step_by(stride as usize) {
                list_scalars(types, part, bit_offset + offset, scalars)?;
            }
        }
        TypeKind::Record(_) => {
            let record = types.record(ty)?;
            for (field, place) in record.fields().iter().zip(&record.layout()?.fields) {
                let bit_offset = bit_offset + place.bit_offset;
                match field.bit_width {
                    None => list_scalars(types, field.ty, bit_offset, scalars)?,
                    // Each bit counts as an integer of its own, as a bit-field is never out of line.
                    Some(_) => scalars.extend((bit_offset..bit_offset + place.bit_size).map(|bit_offset| Scalar {
                        ty: Type::INT,
                        bit_offset,
                        bit_size: 1,
                    })),
                }
            }
        }
        _ => scalars.push(Scalar { ty, bit_offset, bit_size }),
    }
    Some(())
}
