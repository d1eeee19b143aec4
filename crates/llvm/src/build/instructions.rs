//! One method for each instruction. An empty name gives a numbered value.

use enumset::EnumSet;

use super::Builder;
use crate::ir::{Arithmetic, BlockId, Cast, Domain, Gep, Op, Promise, Relation, Value};
use crate::{GepFlags, IrType};

/// A pointer, and the alignment in bytes that it is known to have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Address {
    pub pointer: Value,
    pub align: u64,
}

impl Address {
    /// `pointer`, which lies some multiple of `offset` bytes from here.
    pub fn moved(self, pointer: Value, offset: u64) -> Address {
        Address { pointer, align: 1 << (self.align | offset).trailing_zeros() }
    }
}

/// Whether an access to memory must be made just as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Volatility {
    Plain,
    Volatile,
}

impl Builder {
    pub fn int(&mut self, ty: IrType, value: impl Into<i128>) -> Value {
        self.module.int(ty, value)
    }

    /// An integer as wide as a pointer.
    pub fn index(&mut self, value: impl Into<i128>) -> Value {
        self.int(self.module.index_type(), value)
    }

    pub fn load(&mut self, ty: IrType, from: Address, name: &str) -> Value {
        self.load_as(ty, from, Volatility::Plain, name)
    }

    pub fn load_as(&mut self, ty: IrType, from: Address, volatility: Volatility, name: &str) -> Value {
        let volatile = volatility == Volatility::Volatile;
        self.push(Op::Load { from: from.pointer, align: from.align, volatile }, ty, name)
    }

    pub fn store(&mut self, value: Value, to: Address) {
        self.store_as(value, to, Volatility::Plain);
    }

    pub fn store_as(&mut self, value: Value, to: Address, volatility: Volatility) {
        let volatile = volatility == Volatility::Volatile;
        self.push(Op::Store { value, to: to.pointer, align: to.align, volatile }, IrType::VOID, "");
    }

    pub fn gep(&mut self, gep: Gep, name: &str) -> Value {
        self.module.fold_gep(&gep).unwrap_or_else(|| self.push(Op::Gep(gep), IrType::PTR, name))
    }

    /// A `getelementptr` with one index.
    pub fn offset(&mut self, flags: GepFlags, source: IrType, base: Value, index: Value, name: &str) -> Value {
        self.gep(Gep { flags, source, base, indices: vec![index] }, name)
    }

    /// The `getelementptr` that selects a part of the struct or array at `base`.
    pub fn part_gep(&mut self, flags: GepFlags, source: IrType, base: Value, index: u64) -> Gep {
        Gep { flags, source, base, indices: vec![Value::zero(IrType::I32), self.int(IrType::I32, index)] }
    }

    pub fn part(&mut self, flags: GepFlags, source: IrType, base: Address, index: u64, name: &str) -> Address {
        let gep = self.part_gep(flags, source, base.pointer, index);
        base.moved(self.gep(gep, name), self.module.types.part(source, index).map_or(0, |(_, offset)| offset))
    }

    pub fn field(&mut self, source: IrType, base: Address, index: u64, name: &str) -> Address {
        self.part(GepFlags::FORWARD, source, base, index, name)
    }

    pub fn arithmetic(&mut self, op: Arithmetic, lhs: Value, rhs: Value, name: &str) -> Value {
        self.promising(op, None, lhs, rhs, name)
    }

    pub fn with_constant(&mut self, op: Arithmetic, lhs: Value, rhs: impl Into<i128>, name: &str) -> Value {
        let rhs = self.int(lhs.ty, rhs);
        self.arithmetic(op, lhs, rhs, name)
    }

    pub fn promising(&mut self, op: Arithmetic, promise: Option<Promise>, lhs: Value, rhs: Value, name: &str) -> Value {
        let promises = EnumSet::from_iter(promise);
        let folded = self.module.fold_arithmetic(op, lhs, rhs);
        folded.unwrap_or_else(|| self.push(Op::Arithmetic { op, promises, lhs, rhs }, lhs.ty, name))
    }

    pub fn negate_float(&mut self, value: Value, name: &str) -> Value {
        match self.module.real_value(value) {
            Some(real) => self.module.real(value.ty, -real),
            None => self.push(Op::FNeg(value), value.ty, name),
        }
    }

    pub fn compare(&mut self, relation: Relation, domain: Domain, lhs: Value, rhs: Value, name: &str) -> Value {
        match self.module.fold_comparison(relation, domain, lhs, rhs) {
            Some(truth) => self.int(IrType::I1, truth),
            None => {
                let ty = self.shaped_like(lhs.ty, IrType::I1);
                self.push(Op::Compare { relation, domain, lhs, rhs }, ty, name)
            }
        }
    }

    pub fn cast(&mut self, cast: Cast, value: Value, to: IrType, name: &str) -> Value {
        if value.ty == to {
            return value;
        }
        self.module.fold_cast(cast, value, to).unwrap_or_else(|| self.push(Op::Cast(cast, value), to, name))
    }

    /// Widens or narrows an integer. `signed` is said of `value`.
    pub fn resize(&mut self, value: Value, to: IrType, signed: bool, name: &str) -> Value {
        if signed { self.sext_or_trunc(value, to, name) } else { self.zext_or_trunc(value, to, name) }
    }

    pub fn sext_or_trunc(&mut self, value: Value, to: IrType, name: &str) -> Value {
        let cast = if self.is_wider(value.ty, to) { Cast::Trunc } else { Cast::SExt };
        self.cast(cast, value, to, name)
    }

    pub fn zext_or_trunc(&mut self, value: Value, to: IrType, name: &str) -> Value {
        let cast = if self.is_wider(value.ty, to) { Cast::Trunc } else { Cast::ZExt };
        self.cast(cast, value, to, name)
    }

    fn is_wider(&self, one: IrType, other: IrType) -> bool {
        self.module.types.int_bits(one) > self.module.types.int_bits(other)
    }

    pub fn select(&mut self, condition: Value, then: Value, otherwise: Value, name: &str) -> Value {
        match self.module.int_value(condition).filter(|_| then.is_constant() && otherwise.is_constant()) {
            Some(0) => otherwise,
            Some(_) => then,
            None => self.push(Op::Select { condition, then, otherwise }, then.ty, name),
        }
    }

    pub fn extract(&mut self, from: Value, index: u32) -> Value {
        self.push(Op::ExtractValue(from, index), self.module.types.fields(from.ty)[index as usize], "")
    }

    /// Ends the block, which stays current so that the next one is placed after it.
    pub fn branch(&mut self, condition: Value, then: BlockId, otherwise: BlockId) {
        self.push(Op::CondBr { condition, then, otherwise }, IrType::VOID, "");
    }

    /// Ends the block with an instruction that control does not come back from.
    pub fn terminate(&mut self, op: Op) {
        self.push(op, IrType::VOID, "");
        self.resume(None);
    }
}
