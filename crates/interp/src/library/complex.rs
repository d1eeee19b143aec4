//! `complex.h`, for `float` and `double` numbers of ordinary size, by the formulas that glibc uses for those.

use ctypes::RealFormat;
use pxfm::{f_atan2, f_cos, f_cosh, f_exp, f_hypot, f_log, f_log1p, f_sin, f_sinh};

use super::{Body, Invocation};
use crate::arithmetic::{nearest_double, real_bits};
use crate::memory::Access;
use crate::problem::{Outcome, Problem};
use crate::value::Scalar;

/// What a call counts towards the limit, in steps.
const COST: u64 = 64;

/// The real part, and then the imaginary one.
type Pair = [f64; 2];

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "cabs" => |call| call.complex(0).map(|[x, y]| real_bits(call.real, f_hypot(x, y))),
        "cproj" => |call| apply(call, |z| z),
        "cexp" => |call| apply(call, exp),
        "clog" => |call| apply(call, log),
        "csqrt" => |call| apply(call, sqrt),
        "csin" => |call| apply(call, |[x, y]| [f_cosh(y) * f_sin(x), f_sinh(y) * f_cos(x)]),
        "ccos" => |call| apply(call, |[x, y]| cosh([-y, x])),
        "csinh" => |call| apply(call, |[x, y]| [f_sinh(x) * f_cos(y), f_cosh(x) * f_sin(y)]),
        "ccosh" => |call| apply(call, cosh),
        "ctanh" => |call| apply(call, tanh),
        "ctan" => |call| {
            apply(call, |[x, y]| {
                let [imaginary, real] = tanh([y, x]);
                [real, imaginary]
            })
        },
        "cpow" => |call| {
            let [a, b] = call.complex(1)?;
            apply(call, |z| {
                let [c, d] = log(z);
                exp([a * c - b * d, a * d + b * c])
            })
        },
        _ => return None,
    })
}

impl Invocation<'_> {
    fn complex(&mut self, at: usize) -> Outcome<Pair> {
        let address = self.word(at);
        let part = Scalar::Real(self.real);
        let mut parts = [0.0; 2];
        for (offset, value) in [0, part.size().into()].into_iter().zip(&mut parts) {
            let loaded = self.memory().load(address.wrapping_add(offset), Access::whole(part))?;
            *value = nearest_double(self.real, loaded.bits);
        }
        let is_ordinary = |part: &f64| *part == 0.0 || (1e-150..1e150).contains(&part.abs());
        if self.real != RealFormat::X87 && parts.iter().all(is_ordinary) {
            Ok(parts)
        } else {
            Err(self.beyond().into())
        }
    }

    fn beyond(&self) -> Problem {
        Problem::unsupported(format_args!("`{}` of these arguments in a run", self.name()))
    }
}

fn apply(call: &mut Invocation, function: impl Fn(Pair) -> Pair) -> Outcome<u128> {
    call.spend(COST);
    let [real, imaginary] = function(call.complex(0)?).map(|part| real_bits(call.real, part));
    if [real, imaginary].iter().any(|&part| !nearest_double(call.real, part).is_finite()) {
        return Err(call.beyond().into());
    }
    Ok(real | imaginary << (8 * Scalar::Real(call.real).size()))
}

fn exp([x, y]: Pair) -> Pair {
    [f_exp(x) * f_cos(y), f_exp(x) * f_sin(y)]
}

fn cosh([x, y]: Pair) -> Pair {
    [f_cosh(x) * f_cos(y), f_sinh(x) * f_sin(y)]
}

fn tanh([x, y]: Pair) -> Pair {
    let divisor = f_sinh(x) * f_sinh(x) + f_cos(y) * f_cos(y);
    [f_sinh(x) * f_cosh(x) / divisor, f_sin(y) * f_cos(y) / divisor]
}

/// Near the unit circle, the logarithm of a rounded length would have few correct digits.
fn log([x, y]: Pair) -> Pair {
    let length = f_hypot(x, y);
    let real = if (0.7..2.0).contains(&length) { f_log1p(squares_less_one(x, y)) / 2.0 } else { f_log(length) };
    [real, f_atan2(y, x)]
}

/// `x * x + y * y - 1`, with what each rounding loses added at the end.
fn squares_less_one(x: f64, y: f64) -> f64 {
    let mut sum = -1.0;
    let mut lost = 0.0;
    for factor in [x, y] {
        let square = factor * factor;
        let next: f64 = sum + square;
        let added = next - sum;
        lost += (sum - (next - added)) + (square - added) + libm::fma(factor, factor, -square);
        sum = next;
    }
    sum + lost
}

fn sqrt([x, y]: Pair) -> Pair {
    let larger = libm::sqrt(0.5 * (f_hypot(x, y) + x.abs()));
    let smaller = match (x, y) {
        (_, 0.0) => 0.0,
        (0.0, _) => larger,
        _ => 0.5 * (y.abs() / larger),
    };
    if x < 0.0 { [smaller, larger.copysign(y)] } else { [larger, smaller.copysign(y)] }
}
