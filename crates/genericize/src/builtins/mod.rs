//! Calls of functions that GCC knows, which it evaluates or spells out while it parses.
//!
//! The rewrites of one call into another, such as `printf` into `puts`, come later, on GIMPLE.

mod checked;
mod classify;
mod integer;
mod math;
mod text;

use ctypes::Type;
use tree::TreeId;

use crate::{Replay, rules};

impl Replay<'_> {
    /// What a call of the builtin `name`, with result type `ty`, is replaced by.
    pub(crate) fn fold_builtin(&mut self, name: &str, ty: Type, callee: TreeId, args: &[TreeId]) -> Option<TreeId> {
        if let Some(value) = self.because(rules::COMPLEX_FUNCTION, |replay| replay.expand_complex(name, ty, args)) {
            return Some(value);
        }
        let evaluated = self.because(rules::BUILTIN_EVALUATED, |replay| {
            let value = replay.evaluate_math(name, ty, args).or_else(|| replay.evaluate_text(name, ty, args));
            value.or_else(|| replay.evaluate_integer(name, ty, args))
        });
        let checked = |replay: &mut Self| replay.expand_checked(name, args);
        evaluated.or_else(|| self.because(rules::CHECKED_ARITHMETIC, checked)).or_else(|| {
            self.because(rules::BUILTIN_EXPANDED, |replay| {
                let value = replay.expand_integer(name, ty, callee, args).or_else(|| replay.classify(name, ty, args));
                let value = value.or_else(|| replay.compare_one_byte(name, args))?;
                Some(replay.build().convert(ty, value))
            })
        })
    }
}
