//! Floating numbers as `printf` writes them.

use ctypes::{Decimal, Real, RealFormat};

/// What `%g` does with zeros at the end. `%#g` keeps them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zeros {
    Dropped,
    Kept,
}

/// With the point after `whole` digits, and `precision` digits after it.
fn with_point(number: &Decimal, whole: i64, precision: usize, keeps_point: bool) -> String {
    let digit = |at: i64| usize::try_from(at).ok().and_then(|at| number.digits.get(at)).copied().unwrap_or(0);
    let digit = |at| char::from(b'0' + digit(at));
    let mut text: String = ((whole - 1).min(0)..whole).map(digit).collect();
    text.extend((precision > 0 || keeps_point).then_some('.'));
    text.extend((whole..whole + precision as i64).map(digit));
    text
}

fn suffix(number: &Decimal) -> String {
    format!("e{:+03}", number.exponent - 1)
}

/// `%f`, without a sign.
pub(super) fn fixed(real: Real, precision: usize, keeps_point: bool) -> String {
    let exact = Decimal::exact(real);
    let count = exact.exponent + precision as i64;
    let rounded = exact.rounded(count);
    with_point(&rounded, rounded.exponent, precision, keeps_point)
}

/// `%e`, without a sign.
pub(super) fn scientific(real: Real, precision: usize, keeps_point: bool) -> String {
    let rounded = Decimal::exact(real).rounded(precision as i64 + 1);
    with_point(&rounded, 1, precision, keeps_point) + &suffix(&rounded)
}

/// `%g`, without a sign.
pub(super) fn general(real: Real, precision: usize, zeros: Zeros) -> String {
    let keeps_zeros = zeros == Zeros::Kept;
    let count = precision.max(1) as i64;
    let rounded = Decimal::exact(real).rounded(count);
    let is_fixed = (-3..=count).contains(&rounded.exponent);
    let significant = rounded.digits.iter().rposition(|&digit| digit != 0).map_or(0, |last| last as i64 + 1);
    let shown = if keeps_zeros { count } else { significant };
    let whole = if is_fixed { rounded.exponent } else { 1 };
    let text = with_point(&rounded, whole, (shown - whole).max(0) as usize, keeps_zeros);
    if is_fixed { text } else { text + &suffix(&rounded) }
}

/// `%a`, without a sign or `0x`. The first digit of a `long double` holds four bits, and that of a `double` one.
pub(super) fn hexadecimal(real: Real, precision: Option<usize>, keeps_point: bool) -> String {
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
    let point = if precision > 0 || keeps_point { "." } else { "" };
    let zeros = "0".repeat(precision - kept);
    format!("{first}{point}{fraction}{zeros}p{exponent:+}")
}

/// The fewest digits, from six on, that are read back as the same number.
pub(crate) fn shortest(real: Real) -> String {
    let sign = if real.is_sign_negative() { "-" } else { "" };
    if real.is_nan() || real.is_infinite() {
        return format!("{sign}{}", if real.is_nan() { "nan" } else { "inf" });
    }
    let mut candidates = (6..=36).map(|precision| general(real, precision, Zeros::Dropped));
    let text = candidates.find(|text| Real::parse(real.format(), text) == Some(real.abs())).unwrap_or_default();
    format!("{sign}{text}{}", if text.contains(['.', 'e']) { "" } else { ".0" })
}
