//! Bit-fields, which have no address: their whole unit is loaded, shifted and masked.

use super::Emitter;
use super::place::Place;
use crate::BitField;
use crate::ir::{Arithmetic, Value};

/// `width` ones.
fn ones(width: u32) -> u128 {
    u128::MAX >> (128 - width.clamp(1, 128))
}

impl Emitter<'_> {
    fn unit_bits(&mut self, bits: BitField) -> u32 {
        self.ir().int_bits(bits.unit).unwrap_or(0)
    }

    /// A shift by nothing is left out.
    fn shift(&mut self, op: Arithmetic, value: Value, count: u32, name: &str) -> Value {
        if count == 0 { value } else { self.build.with_constant(op, value, count, name) }
    }

    /// A signed field is moved to the top and back, which copies its sign. An unsigned one is moved down and masked.
    pub(super) fn load_bit_field(&mut self, place: Place, bits: BitField) -> Value {
        let signed = self.types.is_signed(place.ty);
        let above = self.unit_bits(bits) - bits.shift - bits.width;
        let mut value = self.build.load_as(bits.unit, place.address, place.volatility(), "bf.load");
        if signed {
            value = self.shift(Arithmetic::Shl, value, above, "bf.shl");
            value = self.shift(Arithmetic::AShr, value, above + bits.shift, "bf.ashr");
        } else {
            value = self.shift(Arithmetic::LShr, value, bits.shift, "bf.lshr");
            if above > 0 {
                let mask = self.build.module.shifted(bits.unit, ones(bits.width), 0);
                value = self.build.arithmetic(Arithmetic::And, value, mask, "bf.clear");
            }
        }
        let ty = self.value_type(place.ty);
        self.build.resize(value, ty, signed, "bf.cast")
    }

    /// Replaces the field's bits in the unit, and gives them, not yet shifted into place.
    pub(super) fn store_bit_field(&mut self, value: Value, place: Place, bits: BitField) -> Value {
        let known = self.build.module.int_value(value).map(|known| known as u128 & ones(bits.width));
        let mut own = self.build.zext_or_trunc(value, bits.unit, "");
        if bits.width == self.unit_bits(bits) {
            self.build.store_as(own, place.address, place.volatility());
            return own;
        }
        let old = self.build.load_as(bits.unit, place.address, place.volatility(), "bf.load");
        let placed = if let Some(known) = known {
            own = self.build.module.shifted(bits.unit, known, 0);
            self.build.module.shifted(bits.unit, known, bits.shift)
        } else {
            if !self.types.is_bool(place.ty) {
                let mask = self.build.module.shifted(bits.unit, ones(bits.width), 0);
                own = self.build.arithmetic(Arithmetic::And, own, mask, "bf.value");
            }
            self.shift(Arithmetic::Shl, own, bits.shift, "bf.shl")
        };
        let others = self.build.module.all_but(bits.unit, ones(bits.width), bits.shift);
        let cleared = self.build.arithmetic(Arithmetic::And, old, others, "bf.clear");
        let new = self.build.arithmetic(Arithmetic::Or, cleared, placed, "bf.set");
        self.build.store_as(new, place.address, place.volatility());
        own
    }

    /// The value that the bits from [`Emitter::store_bit_field`] would be read back as.
    pub(super) fn stored_bit_field_value(&mut self, mut own: Value, place: Place, bits: BitField) -> Value {
        let signed = self.types.is_signed(place.ty);
        let ty = self.memory_type(place.ty);
        if signed {
            let above = self.unit_bits(bits) - bits.width;
            own = self.shift(Arithmetic::Shl, own, above, "bf.result.shl");
            own = self.shift(Arithmetic::AShr, own, above, "bf.result.ashr");
        }
        let in_memory = self.build.resize(own, ty, signed, "bf.result.cast");
        self.in_register(in_memory, place.ty)
    }
}
