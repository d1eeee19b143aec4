//! The functions of `math.h` on constants.

use ctypes::{Real, RealFormat, Type};
use tree::TreeId;

use crate::Replay;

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

/// The value of `name` or of its `float` twin, if it is an ordinary number: a domain or range error sets `errno`.
fn evaluate(name: &str, args: &[f64]) -> Option<f64> {
    let names = [Some(name), name.strip_suffix('f')].into_iter().flatten();
    let value = match *args {
        [x] => names.filter_map(unary_function).next()?(x),
        [x, y] => names.filter_map(binary_function).next()?(x, y),
        [x, y, z] if matches!(name, "fma" | "fmaf") => x.mul_add(y, z),
        _ => return None,
    };
    (args.iter().all(|arg| arg.is_finite()) && (value.is_normal() || value == 0.0)).then_some(value)
}

impl Replay<'_> {
    pub(super) fn evaluate_math(&mut self, name: &str, ty: Type, args: &[TreeId]) -> Option<TreeId> {
        let value = match name {
            "inf" | "inff" | "infl" | "huge_val" | "huge_valf" | "huge_vall" => f64::INFINITY,
            "nan" | "nanf" | "nanl" if self.text(*args.first()?)?.is_empty() => f64::NAN,
            _ => {
                let number = |&arg: &TreeId| match self.trees.int(arg) {
                    Some(int) => Some(int.value() as f64),
                    None => self.trees.real(arg).map(Real::to_f64),
                };
                evaluate(name, &args.iter().map(number).collect::<Option<Vec<_>>>()?)?
            }
        };
        let real = Real::from_f64(RealFormat::Double, value);
        match self.trees.types.int_format(ty).map(|format| real.to_int(format)) {
            Some((int, in_range)) => in_range.then(|| self.build().constant(ty, int)),
            None => Some(self.build().real_constant(ty, real)),
        }
    }
}
