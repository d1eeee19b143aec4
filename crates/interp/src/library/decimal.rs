//! Floating numbers as text. Every binary fraction has an exact decimal form, which is worked out and then rounded.

use ctypes::{Real, RealFormat};

/// A magnitude as `0.DIGITS` times ten to the `exponent`. Zero has no digits; any other has no zero first.
struct Decimal {
    digits: Vec<u8>,
    exponent: i64,
}

/// Each limb of a big number holds nine digits.
const LIMB: u64 = 1_000_000_000;

impl Decimal {
    /// `m * 2^-k` is `m * 5^k * 10^-k`, so a whole number holds all the digits.
    fn exact(real: Real) -> Decimal {
        let (mantissa, exponent) = real.decompose();
        if mantissa == 0 {
            return Decimal { digits: Vec::new(), exponent: 1 };
        }
        let zeros = mantissa.trailing_zeros();
        let (mantissa, exponent) = (mantissa >> zeros, exponent + zeros as i32);
        let higher = |&rest: &u128| Some(rest / u128::from(LIMB)).filter(|&rest| rest > 0);
        let limb = |rest: u128| (rest % u128::from(LIMB)) as u64;
        let mut limbs: Vec<u64> = std::iter::successors(Some(mantissa), higher).map(limb).collect();
        let (base, mut power) = (if exponent < 0 { 5u64 } else { 2 }, exponent.unsigned_abs());
        while power > 0 {
            let (factor, mut carry) = (base.pow(power.min(12)), 0);
            for limb in &mut limbs {
                let product = *limb * factor + carry;
                (*limb, carry) = (product % LIMB, product / LIMB);
            }
            limbs.extend((carry > 0).then_some(carry));
            power = power.saturating_sub(12);
        }
        let digits_of = |&limb: &u64| (0..9).rev().map(move |place| (limb / 10u64.pow(place) % 10) as u8);
        let digits: Vec<u8> = limbs.iter().rev().flat_map(digits_of).skip_while(|&digit| digit == 0).collect();
        Decimal { exponent: digits.len() as i64 + i64::from(exponent.min(0)), digits }
    }

    /// Keeps `count` digits. A tie goes to the even one.
    fn rounded(mut self, count: i64) -> Decimal {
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

    /// With the point after `whole` digits, and `precision` digits after it.
    fn text(&self, whole: i64, precision: usize, keeps_point: bool) -> String {
        let digit = |at: i64| usize::try_from(at).ok().and_then(|at| self.digits.get(at)).copied().unwrap_or(0);
        let digit = |at| char::from(b'0' + digit(at));
        let mut text: String = ((whole - 1).min(0)..whole).map(digit).collect();
        text.extend((precision > 0 || keeps_point).then_some('.'));
        text.extend((whole..whole + precision as i64).map(digit));
        text
    }

    fn suffix(&self) -> String {
        format!("e{:+03}", self.exponent - 1)
    }
}

/// `%f`, without a sign.
pub(super) fn fixed(real: Real, precision: usize, keeps_point: bool) -> String {
    let exact = Decimal::exact(real);
    let count = exact.exponent + precision as i64;
    let rounded = exact.rounded(count);
    rounded.text(rounded.exponent, precision, keeps_point)
}

/// `%e`, without a sign.
pub(super) fn scientific(real: Real, precision: usize, keeps_point: bool) -> String {
    let rounded = Decimal::exact(real).rounded(precision as i64 + 1);
    rounded.text(1, precision, keeps_point) + &rounded.suffix()
}

/// `%g`, without a sign.
pub(super) fn general(real: Real, precision: usize, keeps_zeros: bool) -> String {
    let count = precision.max(1) as i64;
    let rounded = Decimal::exact(real).rounded(count);
    let is_fixed = (-3..=count).contains(&rounded.exponent);
    let significant = rounded.digits.iter().rposition(|&digit| digit != 0).map_or(0, |last| last as i64 + 1);
    let (shown, whole) = (if keeps_zeros { count } else { significant }, if is_fixed { rounded.exponent } else { 1 });
    let text = rounded.text(whole, (shown - whole).max(0) as usize, keeps_zeros);
    if is_fixed { text } else { text + &rounded.suffix() }
}

/// `%a`, without a sign or `0x`. The first digit of a `long double` holds four bits, and that of a `double` one.
pub(super) fn hexadecimal(real: Real, precision: Option<usize>) -> String {
    let bits = real.abs().bits();
    let (mut mantissa, biased, bias, places) = match real.format() {
        RealFormat::X87 => (bits & u128::from(u64::MAX), (bits >> 64) as i32, 16386, 15),
        _ => (bits & ((1 << 52) - 1) | u128::from(bits >> 52 != 0) << 52, (bits >> 52) as i32, 1023, 13),
    };
    let exponent = if mantissa == 0 { 0 } else { biased.max(1) - bias };
    let needed = places - (mantissa.trailing_zeros() as usize / 4).min(places);
    let precision = precision.unwrap_or(needed);
    let kept = precision.min(places);
    if let dropped @ 1.. = 4 * (places - kept) {
        mantissa = (mantissa + (1 << (dropped - 1)) - 1 + (mantissa >> dropped & 1)) >> dropped;
    }
    let digits = format!("{mantissa:0width$x}", width = kept + 1);
    let (first, fraction) = digits.split_at(digits.len() - kept);
    let (point, zeros) = (if precision > 0 { "." } else { "" }, "0".repeat(precision - kept));
    format!("{first}{point}{fraction}{zeros}p{exponent:+}")
}

/// The fewest digits, from six on, that are read back as the same number.
pub(crate) fn shortest(real: Real) -> String {
    let sign = if real.is_sign_negative() { "-" } else { "" };
    if real.is_nan() || real.is_infinite() {
        return format!("{sign}{}", if real.is_nan() { "nan" } else { "inf" });
    }
    let mut candidates = (6..=36).map(|precision| general(real, precision, false));
    let text = candidates.find(|text| Real::parse(real.format(), text) == Some(real.abs())).unwrap_or_default();
    format!("{sign}{text}{}", if text.contains(['.', 'e']) { "" } else { ".0" })
}
