//! Moves a small struct between memory and the one or two registers that it is passed in.
//!
//! The registers may be larger than the struct. Then the bytes go through a temporary, so that none beyond it is touched.

use ctypes::Type;

use super::Emitter;
use super::place::Place;
use crate::IrType;
use crate::build::{Address, Volatility};
use crate::ir::{Cast, Value};

impl Emitter<'_> {
    /// Steps into first members for as long as one holds all the bytes that matter.
    fn dive(&mut self, mut address: Address, mut ty: IrType, wanted: u64) -> (Address, IrType) {
        let stored = |this: &mut Self, ty| this.ir().layout(ty).map_or(0, |layout| layout.store_size);
        while let Some(&first) = self.ir().fields(ty).first()
            && stored(self, first) >= wanted.min(stored(self, ty))
        {
            address = self.build.field(ty, address, 0, "coerce.dive");
            ty = first;
        }
        (address, ty)
    }

    /// A copy of `size` bytes in a temporary of the larger type `as_type`.
    fn widened_copy(&mut self, from: Address, size: u64, as_type: IrType, align: u64) -> Address {
        let name = format!("{}.coerce", self.build.name_of(from.pointer));
        let copy = self.build.alloca(as_type, align, &name);
        self.build.copy(copy, from, size, Volatility::Plain);
        copy
    }

    pub(super) fn load_coerced(&mut self, from: Address, ty: Type, as_type: IrType) -> Value {
        let in_memory = self.memory_type(ty);
        let wanted = self.ir().size(as_type);
        let (mut from, inner) = self.dive(from, in_memory, wanted);
        let size = self.ir().size(inner);
        if self.ir().int_bits(inner).is_some() && self.ir().int_bits(as_type).is_some() {
            let value = self.build.load(inner, from, "");
            return self.build.zext_or_trunc(value, as_type, "coerce.val.ii");
        }
        if inner == IrType::PTR && as_type == IrType::I64 {
            let value = self.build.load(inner, from, "");
            return self.build.cast(Cast::PtrToInt, value, as_type, "coerce.val.pi");
        }
        if size < wanted {
            let align = self.ir().align(as_type).max(from.align);
            from = self.widened_copy(from, size, as_type, align);
        }
        self.build.load(as_type, from, "")
    }

    pub(super) fn store_coerced(&mut self, value: Value, to: Address, ty: Type) {
        let in_memory = self.memory_type(ty);
        let size = self.size_of(ty);
        let given = self.ir().size(value.ty);
        let (to, inner) = self.dive(to, in_memory, given);
        if inner == IrType::PTR && value.ty == IrType::I64 {
            let pointer = self.build.cast(Cast::IntToPtr, value, inner, "coerce.val.ip");
            self.build.store(pointer, to);
        } else if self.ir().int_bits(value.ty).is_some() || given <= size && self.ir().fields(value.ty).is_empty() {
            self.build.store(value, to);
        } else if given <= size {
            for half in 0..2 {
                let address = self.build.field(value.ty, to, half.into(), "");
                let half = self.build.extract(value, half);
                self.build.store(half, address);
            }
        } else {
            let align = self.ir().align(value.ty).max(to.align);
            let held = self.build.alloca(value.ty, align, "tmp.coerce");
            self.build.store(value, held);
            self.build.copy(to, held, size, Volatility::Plain);
        }
    }

    /// Appends the one or two arguments that stand for a struct.
    pub(super) fn pass_coerced(&mut self, place: Place, as_type: IrType, args: &mut Vec<Value>) {
        let &[low, high] = self.ir().fields(as_type) else {
            return args.push(self.load_coerced(place.address, place.ty, as_type));
        };
        let mut from = place.address;
        let size = self.size_of(place.ty);
        if size < self.ir().size(as_type) {
            from = self.widened_copy(from, size, as_type, from.align);
        }
        for (index, half) in [(0, low), (1, high)] {
            let address = self.build.field(as_type, from, index, "");
            args.push(self.build.load(half, address, ""));
        }
    }

    /// Adds the one or two parameters that stand for a struct, and stores them in its variable.
    pub(super) fn receive_coerced(&mut self, as_type: IrType, variable: Address, ty: Type, name: &str) {
        let &[low, high] = self.ir().fields(as_type) else {
            let value = self.build.param(as_type);
            self.build.name(value, &format!("{name}.coerce"));
            return self.store_coerced(value, variable, ty);
        };
        let size = self.size_of(ty);
        let fits = self.ir().size(as_type) <= size;
        let to = if fits { variable } else { self.build.alloca(as_type, variable.align, "coerce") };
        for (index, half) in [(0, low), (1, high)] {
            let value = self.build.param(half);
            self.build.name(value, &format!("{name}.coerce{index}"));
            let address = self.build.field(as_type, to, index, "");
            self.build.store(value, address);
        }
        if !fits {
            self.build.copy(variable, to, size, Volatility::Plain);
        }
    }
}
