//! What library functions and GCC's builtins give for constant arguments.

use crate::{Int, Real, RealFormat, precise};

/// The value of `name` or of its `float` twin, rounded correctly, unless it would set `errno`: a domain or range error.
pub fn math(name: &str, args: &[f64]) -> Option<f64> {
    if matches!(name, "inf" | "inff" | "infl" | "huge_val" | "huge_valf" | "huge_vall") {
        return Some(f64::INFINITY);
    }
    let (family, format) =
        name.strip_suffix('f').map_or((name, RealFormat::Double), |family| (family, RealFormat::Single));
    let family = match family {
        "lfloor" => "floor",
        "lceil" => "ceil",
        "lround" | "llround" => "round",
        // These depend on the rounding mode of the run.
        "rint" | "nearbyint" => return None,
        _ => family,
    };
    let reals: Vec<Real> = args.iter().map(|&arg| Real::from_f64(RealFormat::Double, arg)).collect();
    let value = precise::evaluate(family, &reals, format)?.to_f64();
    let in_range = if value == 0.0 {
        !matches!(family, "exp" | "exp2" | "exp10" | "pow" | "ldexp" | "scalbn" | "scalbln") || args[0] == 0.0
    } else if format == RealFormat::Single {
        (value as f32).is_normal()
    } else {
        value.is_normal()
    };
    in_range.then_some(value)
}

/// The value of a builtin that counts or moves the bits of `x`, such as `popcountl`.
pub fn bits(name: &str, x: Int) -> Option<i128> {
    let bits = x.bits();
    let width = u32::from(x.format().bits);
    let leading_zeros = |bits: u128| bits.leading_zeros() - (128 - width);
    let swapped = |width: u32| (bits.swap_bytes() >> (128 - width)) as i128;
    Some(match name.trim_end_matches('l') {
        "popcount" => bits.count_ones().into(),
        "parity" => (bits.count_ones() % 2).into(),
        "clz" => leading_zeros(bits).into(),
        "ctz" => bits.trailing_zeros().min(width).into(),
        "clrsb" => (leading_zeros(if x.is_negative() { (!x).bits() } else { bits }) - 1).into(),
        "ffs" if bits == 0 => 0,
        "ffs" => (bits.trailing_zeros() + 1).into(),
        "bswap16" => swapped(16),
        "bswap32" => swapped(32),
        "bswap64" => swapped(64),
        _ => return None,
    })
}
