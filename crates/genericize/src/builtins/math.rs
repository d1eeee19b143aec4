//! The functions of `math.h` on constants, and those whose result is converted.

use ctypes::{Real, RealFormat, Signature, Type, library};
use tree::{CallFlags, Kind, TreeId, UnaryOp};

use crate::{Replay, rules};

impl Replay<'_> {
    /// When optimising, `(float) sqrt ((double) f)` is `sqrtf (f)`, and `(long) floor (x)` is `lfloor (x)`.
    pub(crate) fn math_in_type(&mut self, ty: Type, call: TreeId) -> Option<TreeId> {
        let trees = &self.trees;
        let Kind::Call { callee, args } = trees.kind(call) else { return None };
        let function = &trees[trees.direct_callee(callee).filter(|_| trees.level.optimises())?];
        let &[argument] = &trees[args] else { return None };
        let is_float = |ty| trees.same_main_variant(ty, Type::FLOAT);
        let is_long = trees.types.is_integer(ty) && trees.format(ty) == trees.format(Type::LONG);
        let (name, result, argument) = match function.builtin.as_deref()? {
            name @ ("sqrt" | "sqrtl" | "logb" | "logbl") if is_float(ty) => {
                let narrow = trees.operand_of(UnaryOp::Convert, argument).filter(|&it| is_float(trees.ty(it)))?;
                (format!("{}f", name.trim_end_matches('l')), Type::FLOAT, narrow)
            }
            name @ ("floor" | "floorf" | "floorl" | "ceil" | "ceilf" | "ceill") if is_long => {
                (format!("l{name}"), Type::LONG, argument)
            }
            _ => return None,
        };
        let flags = CallFlags { is_const: function.flags.is_const, ..CallFlags::default() };
        let signature = Signature { result, params: vec![self.ty(argument)], variadic: false, prototyped: true };
        self.within(self.trees.origin_of(call).by(rules::MATH_IN_RESULT_TYPE), |replay| {
            // GCC keeps a conversion that does nothing, which shows as a pair of parentheses.
            let argument = if result == Type::FLOAT {
                replay.build().plain_unary(UnaryOp::Convert, result, argument)
            } else {
                argument
            };
            let callee = replay.builtin_callee(&name, signature, flags);
            let call = replay.build().call(result, callee, &[argument]);
            Some(replay.build().convert(ty, call))
        })
    }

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
