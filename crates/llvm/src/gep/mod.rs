//! What a `getelementptr` computes and promises, whether it was emitted for C or pasted as text.
//!
//! A [`Gep`] is always valid, and each of its indices knows what it selects. The rules are the LLVM Language
//! Reference's.

mod offset;
pub mod pasted;
mod poison;

use std::fmt;

use crate::access::{Form, SpelledGep};
use crate::{IrKind, IrType, IrTypes};
pub use offset::Offset;
pub use poison::{Breach, Poison};

#[derive(Clone, Debug)]
pub struct Gep {
    /// The name before the `=`.
    pub result: Option<String>,
    pub form: Form,
    pub flags: Flags,
    pub source: IrType,
    pub base: Base,
    pub indices: Vec<Index>,
    /// The number of addresses, if an operand is a vector.
    pub lanes: Option<u32>,
    /// The width in which offsets are computed. At most 64.
    pub index_bits: u32,
}

/// It prints with a space after each word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags {
    pub inbounds: bool,
    /// As written. `inbounds` implies it.
    pub nusw: bool,
    pub nuw: bool,
    /// The bytes around the result that may be accessed through it.
    pub inrange: Option<(i64, i64)>,
}

#[derive(Clone, Debug)]
pub struct Base {
    pub ty: IrType,
    pub operand: String,
    pub points: Points,
}

/// What the text tells of where a pointer points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Points {
    Anywhere,
    Poison,
    Null,
    /// `at` bytes into a global or an `alloca`. Another module may decide a global's `size`.
    Into {
        object: String,
        size: Option<u64>,
        at: i64,
    },
}

#[derive(Clone, Debug)]
pub struct Index {
    pub ty: IrType,
    /// The width of the integer, or of each in a vector.
    pub bits: u32,
    pub operand: String,
    /// One for each lane, or one for them all.
    pub values: Vec<Value>,
    pub selects: Selects,
    pub reaches: IrType,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Read as a signed number, so `i8 255` is -1.
    Known(i128),
    Variable,
    Poison,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selects {
    /// The first index steps over whole objects of the source type.
    Object {
        stride: u64,
    },
    Element {
        stride: u64,
        length: u64,
    },
    Field {
        offset: u64,
    },
}

impl Gep {
    /// One that was emitted for C.
    pub fn emitted(types: &IrTypes, gep: &SpelledGep) -> Gep {
        let mut indices = Vec::new();
        let mut current = gep.source;
        for index in &gep.indices {
            let selects = match (index.stride, types.kind(current)) {
                (None, _) => Selects::Field { offset: index.offset as u64 },
                (Some(stride), &IrKind::Array(length, _)) if !indices.is_empty() => Selects::Element { stride, length },
                (Some(stride), _) => Selects::Object { stride },
            };
            current = index.reaches;
            indices.push(Index {
                ty: index.ty,
                bits: types.int_bits(index.ty).expect("C has no vector indices"),
                operand: index.operand.clone(),
                values: vec![index.constant.map_or(Value::Variable, |constant| Value::Known(constant.into()))],
                selects,
                reaches: current,
            });
        }
        Gep {
            result: gep.result.clone(),
            form: gep.form,
            flags: Flags { inbounds: gep.flags.inbounds, nuw: gep.flags.nuw, ..Flags::default() },
            source: gep.source,
            base: Base { ty: IrType::PTR, operand: gep.base.clone(), points: Points::Anywhere },
            indices,
            lanes: None,
            index_bits: types.data_layout().pointer(0).index_bits,
        }
    }

    /// The value of each index in one lane. `assume` may give one to a variable, by its operand.
    pub fn values(&self, lane: u32, assume: impl Fn(&str) -> Option<i64>) -> Vec<Value> {
        let value = |index: &Index| match index.value(lane) {
            Value::Variable => assume(&index.operand)
                .map_or(Value::Variable, |assumed| Value::Known(signed(assumed.into(), index.bits))),
            other => other,
        };
        self.indices.iter().map(value).collect()
    }
}

impl Points {
    /// Where the pointer points once `bytes` are added to it.
    #[must_use]
    pub fn moved(&self, bytes: i64) -> Points {
        match self.clone() {
            Points::Into { object, size, at } => Points::Into { object, size, at: at.wrapping_add(bytes) },
            Points::Poison => Points::Poison,
            Points::Null | Points::Anywhere => Points::Anywhere,
        }
    }
}

impl Index {
    /// `value` as an operand of this width has it.
    pub fn wrapped(&self, value: i128) -> i64 {
        signed(value, self.bits) as i64
    }

    fn value(&self, lane: u32) -> Value {
        *self.values.get(lane as usize).unwrap_or(&self.values[0])
    }
}

impl Value {
    pub fn known(self) -> Option<i128> {
        match self {
            Value::Known(value) => Some(value),
            Value::Variable | Value::Poison => None,
        }
    }
}

impl Selects {
    /// `None` for a field, whose number is looked up and not multiplied.
    pub fn stride(self) -> Option<u64> {
        match self {
            Selects::Object { stride } | Selects::Element { stride, .. } => Some(stride),
            Selects::Field { .. } => None,
        }
    }
}

impl fmt::Display for Flags {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [(self.inbounds, "inbounds "), (self.nusw && !self.inbounds, "nusw "), (self.nuw, "nuw ")];
        words.into_iter().filter(|&(is_set, _)| is_set).try_for_each(|(_, word)| out.write_str(word))?;
        self.inrange.map_or(Ok(()), |(start, end)| write!(out, "inrange({start}, {end}) "))
    }
}

/// The low `bits` of `value`, read as a signed number.
fn signed(value: i128, bits: u32) -> i128 {
    let unused = i128::BITS.saturating_sub(bits);
    value << unused >> unused
}
