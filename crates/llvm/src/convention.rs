//! The x86-64 System V calling convention: which structs travel in registers, and as what types.
//!
//! A value of up to 16 bytes is cut into two halves of eight, and each half goes in an integer or a vector register.

use std::ops::Range;

use base::Set;
use ctypes::{FloatKind, Length, Target, Type, TypeKind, Types};

use crate::{IrFloat, IrKind, IrType, IrTypes};

/// How one argument or result travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passing {
    /// `void`, or an empty struct.
    Ignored,
    Scalar,
    /// The bytes of a struct, read as this type. A literal struct of two fields makes two arguments.
    Coerced(IrType),
    /// A pointer to a copy, `byval`, or to room for the result, `sret`.
    InMemory,
}

/// A count of registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Registers {
    pub integer: u32,
    pub vector: u32,
}

impl Registers {
    pub const FOR_ARGUMENTS: Registers = Registers { integer: 6, vector: 8 };

    /// Takes `needed` away, if there are as many.
    pub fn take(&mut self, needed: Registers) -> bool {
        let enough = self.integer >= needed.integer && self.vector >= needed.vector;
        if enough {
            self.integer -= needed.integer;
            self.vector -= needed.vector;
        }
        enough
    }
}

/// What eight bytes hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Class {
    Nothing,
    Vector,
    Integer,
    /// The two halves of a `long double`.
    X87,
    X87Upper,
    Memory,
}

impl Class {
    fn and(self, other: Class) -> Class {
        match (self, other) {
            (Class::Nothing, only) | (only, Class::Nothing) => only,
            _ if self == other => self,
            (Class::Memory, _) | (_, Class::Memory) => Class::Memory,
            (Class::Integer, _) | (_, Class::Integer) => Class::Integer,
            _ => Class::Memory,
        }
    }
}

/// A C type, with the LLVM type that it has in memory.
pub(crate) struct Classifier<'a> {
    pub types: &'a Types,
    pub ir: &'a mut IrTypes,
    pub ty: Type,
    pub in_memory: IrType,
}

impl Classifier<'_> {
    pub fn result(&mut self) -> Passing {
        match self.classes() {
            _ if self.is_one_value() => Passing::Scalar,
            // The two parts of a `long double _Complex` come back on the x87's stack.
            _ if self.types.is_complex(self.ty) && self.size() > 16 && self.types.target() == Target::X86_64Linux => {
                Passing::Coerced(self.in_memory)
            }
            [Class::X87, Class::X87Upper] => Passing::Coerced(self.ir.of(IrKind::Float(IrFloat::X86Fp80))),
            _ => self.argument().0,
        }
    }

    /// How it travels if the registers that it needs are free. A scalar that needs none goes on the stack.
    pub fn argument(&mut self) -> (Passing, Registers) {
        let classes = self.classes();
        let scalar = self.is_one_value();
        if classes.iter().any(|class| matches!(class, Class::X87 | Class::X87Upper | Class::Memory)) {
            return (if scalar { Passing::Scalar } else { Passing::InMemory }, Registers::default());
        }
        let count = |wanted| classes.iter().filter(|&&class| class == wanted).count() as u32;
        let needed = Registers { integer: count(Class::Integer), vector: count(Class::Vector) };
        let passing = match classes {
            _ if scalar => Passing::Scalar,
            [Class::Nothing, Class::Nothing] => Passing::Ignored,
            [low, Class::Nothing] => Passing::Coerced(self.half(low, 0)),
            [low, high] => Passing::Coerced(self.pair(low, high)),
        };
        (passing, needed)
    }

    /// How it travels after earlier arguments have left `free` registers, which it then takes from.
    pub fn argument_given(&mut self, free: &mut Registers) -> Passing {
        let (passing, needed) = self.argument();
        let fits = passing != Passing::InMemory && free.take(needed);
        let small = self.size() <= 8 && self.types.align_of(self.ty) <= 8;
        match passing {
            _ if fits => passing,
            Passing::Scalar => passing,
            // With no integer register left, an integer lands on the stack just as a copy would.
            _ if free.integer == 0 && small && self.size() > 0 => Passing::Coerced(self.ir.int(8 * self.size() as u32)),
            _ => Passing::InMemory,
        }
    }

    fn is_one_value(&self) -> bool {
        self.types.is_scalar(self.ty) || self.types.is_vector(self.ty)
    }

    fn size(&self) -> u64 {
        self.types.size_of(self.ty).unwrap_or(0)
    }

    fn classes(&self) -> [Class; 2] {
        let mut classes = [Class::Nothing; 2];
        if self.size() > 16 || self.size() > 0 && self.types.target() != Target::X86_64Linux {
            return [Class::Memory; 2];
        }
        for (bits, class) in self.scalars() {
            for half in bits.start / 64..bits.end.div_ceil(64).min(2) {
                let class = if class == Class::X87 && half == 1 { Class::X87Upper } else { class };
                classes[half as usize] = classes[half as usize].and(class);
            }
        }
        classes
    }

    /// The bits and the class of each scalar inside a small type.
    fn scalars(&self) -> Vec<(Range<u64>, Class)> {
        let bits_of = |ty| 8 * self.types.size_of(ty).unwrap_or(0);
        let mut found = Vec::new();
        let mut pending = vec![(self.ty, 0)];
        let mut seen = Set::default();
        while let Some((ty, at)) = pending.pop() {
            let bits = bits_of(ty);
            match self.types.kind(ty) {
                TypeKind::Array(_, Length::Unknown) => found.push((0..1, Class::Memory)),
                _ if bits == 0 => {}
                // The members of a union lead to the same places again and again.
                _ if self.types.is_aggregate(ty) && !seen.insert((ty, at)) => {}
                TypeKind::Array(element, _) => {
                    pending.extend((at..at + bits).step_by(bits_of(element) as usize).map(|start| (element, start)));
                }
                TypeKind::Record(id) => {
                    let record = &self.types.records[id];
                    for (field, place) in record.fields().iter().zip(record.layout().iter().flat_map(|it| &it.fields)) {
                        let start = at + place.bit_offset;
                        if field.bit_width.is_some() {
                            // For the choice of a type, a bit-field takes as much room as its declared type.
                            found.push((start..start + bits_of(field.ty), Class::Nothing));
                            found.extend(field.name.is_some().then(|| (start..start + place.bit_size, Class::Integer)));
                        } else if start.is_multiple_of(8 * self.types.align_of(field.ty)) {
                            pending.push((field.ty, start));
                        } else {
                            found.push((0..1, Class::Memory));
                        }
                    }
                }
                TypeKind::Complex(part) => pending.extend([(part, at), (part, at + bits / 2)]),
                // However wide it is, it takes one register.
                TypeKind::Vector(..) => found.push((at..at + 1, Class::Vector)),
                TypeKind::Float(FloatKind::LongDouble) => found.push((at..at + bits, Class::X87)),
                TypeKind::Float(_) => found.push((at..at + bits, Class::Vector)),
                _ => found.push((at..at + bits, Class::Integer)),
            }
        }
        found
    }

    /// The low half is widened if the high one would otherwise not start at byte 8.
    fn pair(&mut self, low_class: Class, high_class: Class) -> IrType {
        let (mut low, high) = (self.half(low_class, 0), self.half(high_class, 8));
        if self.ir.size(low).next_multiple_of(self.ir.align(high)) != 8 {
            low = if low == IrType::FLOAT { IrType::DOUBLE } else { IrType::I64 };
        }
        let is_int128 = self.scalar_at(0).is_some_and(|ty| self.ir.int_bits(ty) == Some(128));
        if is_int128 { self.ir.int(128) } else { self.ir.literal_struct(&[low, high]) }
    }

    /// The type of the half that starts at byte `offset`: a member's own, if nothing else is there.
    fn half(&mut self, class: Class, offset: u64) -> IrType {
        let first = self.scalar_at(offset);
        if class == Class::Vector {
            let second = self.scalar_at(offset + 4).filter(|_| self.size() > offset + 4);
            return match (first, second) {
                (Some(IrType::FLOAT), Some(IrType::FLOAT)) => self.ir.of(IrKind::Vector(2, IrType::FLOAT)),
                (Some(IrType::FLOAT), _) => IrType::FLOAT,
                _ => IrType::DOUBLE,
            };
        }
        let is_alone = |ty: IrType| {
            let rest = 8 * (offset + self.ir.size(ty))..8 * (offset + 8);
            self.scalars().iter().all(|(bits, _)| bits.start.max(rest.start) >= bits.end.min(rest.end))
        };
        let usable =
            |&ty: &IrType| ty == IrType::PTR || matches!(self.ir.int_bits(ty), Some(8 | 16 | 32 | 64)) && is_alone(ty);
        first.filter(usable).unwrap_or_else(|| self.ir.int(8 * (self.size() - offset).min(8) as u32))
    }

    /// The scalar of the LLVM type that starts at a byte.
    fn scalar_at(&self, mut offset: u64) -> Option<IrType> {
        let mut ty = self.in_memory;
        loop {
            let index = match *self.ir.kind(ty) {
                IrKind::Array(_, element) => offset.checked_div(self.ir.size(element))?,
                IrKind::Struct { .. } => self.ir.layout(ty)?.offsets.iter().rposition(|&start| start <= offset)? as u64,
                _ => return (offset == 0).then_some(ty),
            };
            let (part, start) = self.ir.part(ty, index)?;
            ty = part;
            offset -= start;
        }
    }
}
