//! The functions of `math.h` to about 100 bits, so that a result of up to 64 bits is rounded correctly on every host.
//!
//! Each reduces its argument to a small one and sums a power series, in software quadruple precision. That is slow and
//! small, which suits constant folding and `long double`.

use std::ops::{Add, Div, Mul, Neg, Sub};

use rustc_apfloat::ieee::Quad;
use rustc_apfloat::{Float, Round};

use crate::{Real, RealFormat};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Wide(Quad);

macro_rules! operators {
    ($($trait:ident $method:ident,)*) => {$(
        impl $trait for Wide {
            type Output = Wide;

            fn $method(self, other: Wide) -> Wide {
                Wide(self.0.$method(other.0).value)
            }
        }
    )*};
}

operators! { Add add, Sub sub, Mul mul, Div div, }

impl Neg for Wide {
    type Output = Wide;

    fn neg(self) -> Wide {
        Wide(-self.0)
    }
}

/// The bits of the natural logarithm of 2.
const LN_2: u128 = 0x3ffe_62e4_2fef_a39e_f357_93c7_6730_07e6;
/// The bits of three numbers whose sum is π/2.
const HALF_PI: [u128; 3] = [
    0x3fff_921f_b544_42d1_8469_898c_c517_01b8,
    0x3f8c_cd12_9024_e088_a67c_c740_20bb_ea64,
    0xbf1a_3b19_376b_ad7d_e19c_72fe_c884_1aba,
];

fn int(value: i32) -> Wide {
    Wide(Quad::from_i128(value.into()).value)
}

fn constant(bits: u128) -> Wide {
    Wide(Quad::from_bits(bits))
}

/// The value of the function `name`, such as `sin`, rounded to `format`.
///
/// `None` for a function that is not here, an argument that is not finite, and an angle beyond 2¹⁰⁰. An argument outside
/// the function's domain gives a NaN.
pub fn evaluate(name: &str, args: &[Real], format: RealFormat) -> Option<Real> {
    let args: Vec<Wide> = args.iter().map(|arg| constant(arg.convert(RealFormat::Quad).bits())).collect();
    if !args.iter().all(|arg| arg.0.is_finite()) {
        return None;
    }
    let value = match *args {
        [x] => exact(name, x).or_else(|| exponential(name, x)).or_else(|| circular(name, x))?,
        [x, y] => binary(name, x, y)?,
        [x, y, z] if name == "fma" => x.mul_add(y, z),
        _ => return None,
    };
    Some(Real::from_bits(RealFormat::Quad, value.0.to_bits()).convert(format))
}

fn exact(name: &str, x: Wide) -> Option<Wide> {
    Some(match name {
        "floor" => x.whole(Round::TowardNegative),
        "ceil" => x.whole(Round::TowardPositive),
        "trunc" => x.whole(Round::TowardZero),
        "round" => x.whole(Round::NearestTiesToAway),
        "rint" | "nearbyint" | "roundeven" => x.whole(Round::NearestTiesToEven),
        "logb" if x.0.is_zero() => -Wide(Quad::INFINITY),
        "logb" => int(x.0.ilogb()),
        "sqrt" => x.sqrt(),
        _ => return None,
    })
}

fn exponential(name: &str, x: Wide) -> Option<Wide> {
    let one = int(1);
    let size = x.abs();
    Some(match name {
        "exp" => x.exp(),
        "exp2" => int(2).pow(x),
        "exp10" => int(10).pow(x),
        "expm1" => x.exp_minus_one(),
        "log" => x.log(),
        "log2" => x.log() / constant(LN_2),
        "log10" => x.log() / int(10).log(),
        "log1p" => x.log_of_one_plus(),
        "cbrt" => (size.log() / int(3)).exp().with_sign_of(x),
        "sinh" => (x.exp_minus_one() - (-x).exp_minus_one()).scaled(-1),
        "cosh" => (x.exp() + (-x).exp()).scaled(-1),
        "tanh" => {
            let less = (-size.scaled(1)).exp_minus_one();
            (less / (less + int(2))).with_sign_of(x)
        }
        "asinh" => (size + size * (size / (one + size.hypot(one)))).log_of_one_plus().with_sign_of(x),
        "acosh" => (x - one + (x - one).sqrt() * (x + one).sqrt()).log_of_one_plus(),
        "atanh" => (x.log_of_one_plus() - (-x).log_of_one_plus()).scaled(-1),
        _ => return None,
    })
}

fn circular(name: &str, x: Wide) -> Option<Wide> {
    let other_leg = || ((int(1) - x) * (int(1) + x)).sqrt();
    Some(match name {
        "sin" => x.sine(0)?,
        "cos" => x.sine(1)?,
        "tan" => x.sine(0)? / x.sine(1)?,
        "atan" => x.angle(int(1)),
        "asin" => x.angle(other_leg()),
        "acos" => other_leg().angle(x),
        _ => return None,
    })
}

fn binary(name: &str, x: Wide, y: Wide) -> Option<Wide> {
    Some(match name {
        "pow" => x.pow(y),
        "atan2" => x.angle(y),
        "hypot" => x.hypot(y),
        "fmod" => Wide(x.0.c_fmod(y.0).value),
        "remainder" => Wide(x.0.ieee_rem(y.0).value),
        "fmin" => Wide(x.0.min(y.0)),
        "fmax" => Wide(x.0.max(y.0)),
        "fdim" if x > y => x - y,
        "fdim" => int(0),
        "copysign" => x.with_sign_of(y),
        "ldexp" | "scalbn" | "scalbln" => x.scaled(y.to_int(20) as i32),
        _ => return None,
    })
}

/// Adds terms until they make no difference. `next` is given each one's number, from 1.
fn series(first: Wide, mut next: impl FnMut(i32) -> Wide) -> Wide {
    let mut sum = first;
    for number in 1.. {
        let more = sum + next(number);
        if more == sum || more.0.is_nan() {
            break;
        }
        sum = more;
    }
    sum
}

impl Wide {
    fn abs(self) -> Wide {
        Wide(self.0.abs())
    }

    fn with_sign_of(self, other: Wide) -> Wide {
        Wide(self.0.copy_sign(other.0))
    }

    /// Times 2 to the power of `exponent`.
    fn scaled(self, exponent: i32) -> Wide {
        Wide(self.0.scalbn(exponent))
    }

    fn whole(self, round: Round) -> Wide {
        Wide(self.0.round_to_integral(round).value)
    }

    /// It saturates at a signed integer of `width` bits.
    fn to_int(self, width: usize) -> i128 {
        self.0.to_i128(width).value
    }

    fn mul_add(self, factor: Wide, addend: Wide) -> Wide {
        Wide(self.0.mul_add(factor.0, addend.0).value)
    }

    /// By Newton's method, which doubles the right digits each time.
    fn sqrt(self) -> Wide {
        if self.0.is_zero() || !self.0.is_finite() {
            return self;
        }
        if self.0.is_negative() {
            return Wide(Quad::NAN);
        }
        (0..8).fold(int(1).scaled(self.0.ilogb() / 2), |root, _| (root + self / root).scaled(-1))
    }

    fn hypot(self, other: Wide) -> Wide {
        let larger = self.0.abs().max(other.0.abs());
        let exponent = if larger.is_zero() { 0 } else { larger.ilogb() };
        let [x, y] = [self, other].map(|leg| leg.scaled(-exponent));
        (x * x + y * y).sqrt().scaled(exponent)
    }

    /// e^x is 2^k e^r, where r is small.
    fn exp(self) -> Wide {
        if self.abs() > int(20_000) {
            return if self.0.is_negative() { int(0) } else { Wide(Quad::INFINITY) };
        }
        let doublings = (self / constant(LN_2)).whole(Round::NearestTiesToEven);
        let rest = (-doublings).mul_add(constant(LN_2), self);
        (rest.exp_minus_one() + int(1)).scaled(doublings.to_int(32) as i32)
    }

    fn exp_minus_one(self) -> Wide {
        if self.abs() > int(1) {
            return self.exp() - int(1);
        }
        let mut term = self;
        series(self, |number| {
            term = term * self / int(number + 1);
            term
        })
    }

    /// x + x³/3 + x⁵/5 and so on, where `square` is x². If it is -x², the signs alternate.
    fn odd_series(self, square: Wide) -> Wide {
        let mut power = self;
        series(self, |number| {
            power = power * square;
            power / int(2 * number + 1)
        })
    }

    fn log(self) -> Wide {
        if self.0.is_zero() {
            return -Wide(Quad::INFINITY);
        }
        if self.0.is_negative() || self.0.is_nan() {
            return Wide(Quad::NAN);
        }
        // What is left lies between 3/4 and 3/2.
        let exponent = (self / int(3)).0.ilogb() + 2;
        (self.scaled(-exponent) - int(1)).log_of_one_plus() + int(exponent) * constant(LN_2)
    }

    fn log_of_one_plus(self) -> Wide {
        if self.abs().scaled(2) <= int(3) {
            let ratio = self / (self + int(2));
            return ratio.odd_series(ratio * ratio).scaled(1);
        }
        (self + int(1)).log()
    }

    fn pow(self, exponent: Wide) -> Wide {
        let is_whole = exponent == exponent.whole(Round::TowardZero);
        // Multiplication is exact where it can be, which matters for 10²³: that lies midway between two doubles.
        if is_whole && exponent.abs() <= int(128) {
            let power = (0..exponent.abs().to_int(32)).fold(int(1), |power, _| power * self);
            return if exponent.0.is_negative() { int(1) / power } else { power };
        }
        if self < int(0) && !is_whole {
            return Wide(Quad::NAN);
        }
        let power = (exponent * self.abs().log()).exp();
        let is_odd = is_whole && exponent.scaled(-1) != exponent.scaled(-1).whole(Round::TowardZero);
        if is_odd { power.with_sign_of(self) } else { power }
    }

    /// The sine of an angle that is so many quarter turns further on.
    fn sine(self, quarters_on: i128) -> Option<Wide> {
        if self.0.ilogb() > 100 {
            return None;
        }
        let quarters = (self / constant(HALF_PI[0])).whole(Round::NearestTiesToEven);
        let mut rest = self;
        for part in HALF_PI.map(constant).into_iter().filter(|_| !quarters.0.is_zero()) {
            let product = quarters * part;
            rest = rest - product - quarters.mul_add(part, -product);
        }
        let quarters = quarters.to_int(128) + quarters_on;
        let (mut term, power) = if quarters & 1 == 0 { (rest, 1) } else { (int(1), 0) };
        let sum = series(term, |number| {
            let power = power + 2 * number;
            term = -term * rest * rest / int(power * (power - 1));
            term
        });
        Some(if quarters & 2 == 0 { sum } else { -sum })
    }

    /// The angle of the point at this height and at `x`.
    fn angle(self, x: Wide) -> Wide {
        let quarter = constant(HALF_PI[0]);
        let rise = self.abs();
        let run = x.abs();
        let acute = match rise > run {
            true => quarter - (run / rise).small_arctangent(),
            false if rise.0.is_zero() => rise,
            false => (rise / run).small_arctangent(),
        };
        if x.0.is_negative() { quarter.scaled(1) - acute } else { acute }.with_sign_of(self)
    }

    /// For a slope of at most 1. Halving the angle twice makes the series short.
    fn small_arctangent(self) -> Wide {
        let halved = |slope: Wide| slope / (int(1) + (int(1) + slope * slope).sqrt());
        let slope = halved(halved(self));
        slope.odd_series(-slope * slope).scaled(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The results are those that GCC folds the calls to.
    #[test]
    fn results_are_rounded_correctly() {
        let cases: &[(&str, &[f64], f64)] = &[
            ("exp", &[1.5], 4.4816890703380645),
            ("exp", &[-700.25], 7.678723813110872e-305),
            ("exp2", &[0.3], 1.2311444133449163),
            ("expm1", &[1e-10], 1.00000000005e-10),
            ("log", &[243.0], 5.493061443340548),
            ("log", &[1.0000001], 9.999999505838704e-08),
            ("log2", &[8.0], 3.0),
            ("log10", &[1000.0], 3.0),
            ("log1p", &[-0.9], -std::f64::consts::LN_10),
            ("sqrt", &[3.0], 1.7320508075688772),
            ("cbrt", &[-27.0], -3.0),
            ("sin", &[1e22], -0.8522008497671888),
            ("sin", &[3.0], 0.1411200080598672),
            ("cos", &[1.5], 0.0707372016677029),
            ("tan", &[-7.0], -0.8714479827243188),
            ("asin", &[0.999], 1.526071239626163),
            ("acos", &[-0.3], 1.8754889808102941),
            ("atan", &[12.0], 1.4876550949064553),
            ("sinh", &[0.001], 0.001000000166666675),
            ("cosh", &[20.0], 242582597.70489514),
            ("tanh", &[-0.7], -0.6043677771171635),
            ("asinh", &[-5.0], -2.3124383412727525),
            ("acosh", &[1.5], 0.9624236501192069),
            ("atanh", &[0.25], 0.25541281188299536),
            ("pow", &[10.0, 23.0], 1e23),
            ("pow", &[-1.1, 301.0], -2878712095807.31),
            ("pow", &[3.0, 0.7], 2.157669279974593),
            ("atan2", &[-1.0, -3.0], -2.819842099193151),
            ("hypot", &[3e200, 4e199], 3.026549190084311e200),
            ("fmod", &[1e20, 3.0], 1.0),
        ];
        for &(name, args, expected) in cases {
            let args: Vec<Real> = args.iter().map(|&arg| Real::from_f64(RealFormat::Double, arg)).collect();
            assert_eq!(evaluate(name, &args, RealFormat::Double).unwrap().to_f64(), expected, "for {name}");
        }
    }
}
