//! The decimal digits of a floating value. Every binary fraction has an exact decimal form.

use crate::Real;

/// A magnitude as `0.DIGITS` times ten to the `exponent`. Zero has no digits; any other has no zero first.
pub struct Decimal {
    /// Each is 0 to 9.
    pub digits: Vec<u8>,
    pub exponent: i64,
}

/// Each limb of a big number holds nine digits.
const LIMB: u64 = 1_000_000_000;

impl Decimal {
    /// Of a finite value. `m * 2^-k` is `m * 5^k * 10^-k`, so a whole number holds all the digits.
    pub fn exact(real: Real) -> Decimal {
        let (mantissa, exponent) = real.decompose();
        if mantissa == 0 {
            return Decimal { digits: Vec::new(), exponent: 1 };
        }
        let zeros = mantissa.trailing_zeros();
        let mantissa = mantissa >> zeros;
        let exponent = exponent + zeros as i32;
        let higher = |&rest: &u128| Some(rest / u128::from(LIMB)).filter(|&rest| rest > 0);
        let limb = |rest: u128| (rest % u128::from(LIMB)) as u64;
        let mut limbs: Vec<u64> = std::iter::successors(Some(mantissa), higher).map(limb).collect();
        let base = if exponent < 0 { 5u64 } else { 2 };
        let mut power = exponent.unsigned_abs();
        while power > 0 {
            let factor = base.pow(power.min(12));
            let mut carry = 0;
            for limb in &mut limbs {
                let product = *limb * factor + carry;
                *limb = product % LIMB;
                carry = product / LIMB;
            }
            limbs.extend((carry > 0).then_some(carry));
            power = power.saturating_sub(12);
        }
        let digits_of = |&limb: &u64| (0..9).rev().map(move |place| (limb / 10u64.pow(place) % 10) as u8);
        let digits: Vec<u8> = limbs.iter().rev().flat_map(digits_of).skip_while(|&digit| digit == 0).collect();
        Decimal { exponent: digits.len() as i64 + i64::from(exponent.min(0)), digits }
    }

    /// Keeps `count` digits. A tie goes to the even one.
    pub fn rounded(mut self, count: i64) -> Decimal {
        let Ok(count) = usize::try_from(count) else { return Decimal { digits: Vec::new(), ..self } };
        let dropped = self.digits.split_off(count.min(self.digits.len()));
        let is_odd = self.digits.last().is_some_and(|last| last % 2 == 1);
        let goes_up = match dropped[..] {
            [5, ref rest @ ..] => is_odd || rest.iter().any(|&digit| digit != 0),
            [first, ..] => first > 5,
            [] => false,
        };
        if goes_up {
            while self.digits.pop_if(|last| *last == 9).is_some() {}
            match self.digits.last_mut() {
                Some(last) => *last += 1,
                None => return Decimal { digits: vec![1], exponent: self.exponent + 1 },
            }
        }
        self
    }
}
