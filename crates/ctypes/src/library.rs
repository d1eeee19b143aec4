//! What library functions and GCC's builtins give for constant arguments.

use crate::Int;

fn unary_function(name: &str) -> Option<fn(f64) -> f64> {
    Some(match name {
        "sqrt" => f64::sqrt,
        "cbrt" => f64::cbrt,
        "floor" | "lfloor" => f64::floor,
        "ceil" | "lceil" => f64::ceil,
        "trunc" => f64::trunc,
        "round" | "lround" | "llround" => f64::round,
        "exp" => f64::exp,
        "exp2" => f64::exp2,
        "expm1" => f64::exp_m1,
        "log" => f64::ln,
        "log2" => f64::log2,
        "log10" => f64::log10,
        "log1p" => f64::ln_1p,
        "sin" => f64::sin,
        "cos" => f64::cos,
        "tan" => f64::tan,
        "asin" => f64::asin,
        "acos" => f64::acos,
        "atan" => f64::atan,
        "sinh" => f64::sinh,
        "cosh" => f64::cosh,
        "tanh" => f64::tanh,
        _ => return None,
    })
}

fn binary_function(name: &str) -> Option<fn(f64, f64) -> f64> {
    Some(match name {
        "pow" => f64::powf,
        "atan2" => f64::atan2,
        "hypot" => f64::hypot,
        "fmod" => |x, y| x % y,
        "fmin" => f64::min,
        "fmax" => f64::max,
        "fdim" => |x, y| (x - y).max(0.0),
        "copysign" => f64::copysign,
        "ldexp" | "scalbn" => |x, n| x * n.exp2(),
        _ => return None,
    })
}

/// The value of `name` or of its `float` twin, unless it would set `errno`: a domain or range error.
///
/// The host computes it, so the last bit may differ from GCC's.
pub fn math(name: &str, args: &[f64]) -> Option<f64> {
    if matches!(name, "inf" | "inff" | "infl" | "huge_val" | "huge_valf" | "huge_vall") {
        return Some(f64::INFINITY);
    }
    let (family, is_float) = name.strip_suffix('f').map_or((name, false), |family| (family, true));
    let value = match *args {
        [x] => unary_function(family)?(x),
        [x, y] => binary_function(family)?(x, y),
        [x, y, z] if family == "fma" => x.mul_add(y, z),
        _ => return None,
    };
    let in_range = if value == 0.0 {
        !matches!(family, "exp" | "exp2" | "pow" | "ldexp" | "scalbn") || args[0] == 0.0
    } else if is_float {
        (value as f32).is_normal()
    } else {
        value.is_normal()
    };
    (in_range && args.iter().all(|arg| arg.is_finite())).then_some(value)
}

/// The value of a builtin that counts or moves the bits of `x`, such as `popcountl`.
pub fn bits(name: &str, x: Int) -> Option<i128> {
    let (bits, width) = (x.bits(), u32::from(x.format().bits));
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
