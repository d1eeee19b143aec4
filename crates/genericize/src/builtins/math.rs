//! The functions of `math.h` on constants.

use ctypes::{Real, RealFormat, Type, library};
use tree::TreeId;

use crate::Replay;

impl Replay<'_> {
    pub(crate) fn evaluate_math(&mut self, name: &str, ty: Type, args: &[TreeId]) -> Option<TreeId> {
        let value = match name {
            "nan" | "nanf" | "nanl" if self.text(*args.first()?)?.is_empty() => f64::NAN,
            _ => {
                let number = |&arg: &TreeId| match self.trees.int(arg) {
                    Some(int) => Some(int.value() as f64),
                    None => self.trees.real(arg).map(Real::to_f64),
                };
                library::math(name, &args.iter().map(number).collect::<Option<Vec<_>>>()?)?
            }
        };
        let real = Real::from_f64(RealFormat::Double, value);
        match self.trees.types.int_format(ty).map(|format| real.to_int(format)) {
            Some((int, in_range)) => in_range.then(|| self.build().constant(ty, int)),
            None => Some(self.build().real_constant(ty, real)),
        }
    }
}
