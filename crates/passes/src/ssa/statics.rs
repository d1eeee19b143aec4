//! The initialisers of `static` locals. GCC tidies them while it lists what each refers to, just before `fixup_cfg1`:
//! `(char *) "text"` becomes `"text"`.

use base::Diagnostic;
use gimple::Function;
use tree::{BinaryOp, Kind, TreeId, Trees, UnaryOp};

use crate::{Context, Effect};

pub(crate) fn tidy_initializers(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    let mut effect = Effect::Unchanged;
    for &var in &function.locals {
        if let Some(initial) = cx.trees[var].initial.filter(|_| cx.trees[var].is_global()) {
            function.initializers.insert(var, without_pointer_casts(cx.trees, initial));
            effect = Effect::Changed;
        }
    }
    Ok(effect)
}

fn without_pointer_casts(trees: &mut Trees, tree: TreeId) -> TreeId {
    let is_pointer = |tree| trees.types.is_pointer(trees.ty(tree));
    let kind = match trees.kind(tree) {
        Kind::Unary(UnaryOp::Convert, inner) if is_pointer(tree) && is_pointer(inner) => {
            return without_pointer_casts(trees, inner);
        }
        Kind::Binary(op @ BinaryOp::PointerPlus, base, offset) => {
            Kind::Binary(op, without_pointer_casts(trees, base), offset)
        }
        Kind::Constructor(list) => {
            let mut elements = trees[list].to_vec();
            for element in &mut elements {
                element.value = without_pointer_casts(trees, element.value);
            }
            Kind::Constructor(trees.element_list(&elements))
        }
        other => other,
    };
    trees.with_kind(tree, kind)
}
