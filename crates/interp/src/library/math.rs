//! `math.h`. One body serves `sin`, `sinf` and `sinl`: each computes in `double`, and rounds to its own type.

use ctypes::{Real, RealFormat};

use super::process::Errno;
use super::{Body, Invocation};
use crate::arithmetic::{nearest_double, real_bits};
use crate::code::Shape;
use crate::problem::Outcome;
use crate::value::Scalar;

/// Finds a function that `libm` has under the same name.
macro_rules! same_name {
    ($name:expr, $apply:ident: $($function:ident)+) => {
        match $name {
            $(stringify!($function) => Some((|call| $apply(call, libm::$function)) as Body),)+
            _ => None,
        }
    };
}

pub(super) fn find(name: &str) -> Option<Body> {
    let unary = same_name! { name, unary:
        acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 exp10 expm1 floor j0 j1 lgamma
        log log10 log1p log2 rint round roundeven sin sinh sqrt tan tanh tgamma trunc y0 y1
    };
    let binary = same_name!(name, binary: atan2 fdim fmax fmin fmod hypot pow remainder);
    unary.or(binary).or_else(|| irregular(name)).or_else(|| classification(name))
}

fn irregular(name: &str) -> Option<Body> {
    Some(match name {
        "fabs" => |call| Ok(call.exact(0).abs().bits()),
        "copysign" => |call| {
            let magnitude = call.exact(0).abs();
            Ok(if call.exact(1).is_sign_negative() { -magnitude } else { magnitude }.bits())
        },
        "nearbyint" => |call| unary(call, libm::rint),
        "logb" => |call| unary(call, |x| if x.is_finite() && x != 0.0 { libm::ilogb(x).into() } else { x.abs().ln() }),
        "ilogb" => |call| Ok(libm::ilogb(call.double(0)) as u128),
        "lrint" | "llrint" => |call| Ok(libm::rint(call.double(0)) as i64 as u128),
        "lround" | "llround" => |call| Ok(libm::round(call.double(0)) as i64 as u128),
        "fma" => |call| Ok(real_bits(call.real, libm::fma(call.double(0), call.double(1), call.double(2)))),
        "ldexp" | "scalbn" | "scalbln" => |call| call.result(libm::scalbn(call.double(0), call.int(1)), 1),
        "powi" => |call| call.result(libm::pow(call.double(0), call.int(1).into()), 1),
        "nextafter" => |call| match call.real {
            RealFormat::Single => binary(call, |x, y| libm::nextafterf(x as f32, y as f32).into()),
            _ => binary(call, libm::nextafter),
        },
        "frexp" => |call| {
            let (fraction, exponent) = libm::frexp(call.double(0));
            call.store(call.word(1), Scalar::INT, exponent as u128).map(|()| real_bits(call.real, fraction))
        },
        "remquo" => |call| {
            let (remainder, quotient) = libm::remquo(call.double(0), call.double(1));
            call.store(call.word(2), Scalar::INT, quotient as u128).map(|()| real_bits(call.real, remainder))
        },
        "modf" => |call| {
            let (fraction, whole) = libm::modf(call.double(0));
            call.store(call.word(1), Scalar::Real(call.real), real_bits(call.real, whole))?;
            Ok(real_bits(call.real, fraction))
        },
        "nan" => |call| Ok(real_bits(call.real, f64::NAN)),
        "inf" | "huge_val" => |call| Ok(real_bits(call.real, f64::INFINITY)),
        _ => return None,
    })
}

/// These take any floating type.
fn classification(name: &str) -> Option<Body> {
    Some(match name {
        "isnan" => |call| Ok(call.exact(0).is_nan().into()),
        "isinf" | "isinf_sign" => |call| {
            let sign: i8 = if call.exact(0).is_sign_negative() { -1 } else { 1 };
            Ok(if call.exact(0).is_infinite() { sign as u128 } else { 0 })
        },
        "isfinite" | "finite" => |call| Ok((class(call.exact(0)) >= NORMAL).into()),
        "isnormal" => |call| Ok((class(call.exact(0)) == NORMAL).into()),
        "signbit" => |call| Ok(call.exact(0).is_sign_negative().into()),
        "fpclassify" => |call| Ok(call.int(class(call.exact(5))) as u128),
        _ => return None,
    })
}

const NORMAL: usize = 2;

/// Which of `__builtin_fpclassify`'s arguments is the answer: NaN, infinite, normal, subnormal or zero.
fn class(real: Real) -> usize {
    let least_normal = Real::least_normal(real.format()).bits();
    let tests = [real.is_nan(), real.is_infinite(), real.abs().bits() >= least_normal, !real.is_zero()];
    tests.into_iter().take_while(|&holds| !holds).count()
}

impl Invocation<'_> {
    fn format(&self, at: usize) -> RealFormat {
        if let Shape::Scalar(Scalar::Real(format)) = self.arg(at).shape { format } else { self.real }
    }

    fn exact(&self, at: usize) -> Real {
        Real::from_bits(self.format(at), self.arg(at).value.bits)
    }

    fn double(&self, at: usize) -> f64 {
        nearest_double(self.format(at), self.arg(at).value.bits)
    }

    /// Rounds a result, and sets `errno` if the first `arity` arguments were finite and it is not.
    fn result(&mut self, mut value: f64, arity: usize) -> Outcome<u128> {
        let is_finite = nearest_double(self.real, real_bits(self.real, value)).is_finite();
        if !is_finite && (0..arity).all(|at| self.double(at).is_finite()) {
            self.set_errno(if value.is_nan() { Errno::Domain } else { Errno::Range })?;
            // Hosts differ in the NaN that they make. That of x86-64 is negative.
            value = if value.is_nan() { -f64::NAN } else { value };
        }
        Ok(real_bits(self.real, value))
    }
}

fn unary(call: &mut Invocation, function: fn(f64) -> f64) -> Outcome<u128> {
    call.result(function(call.double(0)), 1)
}

fn binary(call: &mut Invocation, function: fn(f64, f64) -> f64) -> Outcome<u128> {
    call.result(function(call.double(0), call.double(1)), 2)
}
