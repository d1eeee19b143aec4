//! The initialisers of `static` locals. GCC tidies them while it lists what each refers to, which it does after `cfg`:
//! `(char *) "text"` becomes `"text"`.

use gimple::Function;
use tree::{BinaryOp, Kind, TreeId, Trees, UnaryOp};

pub(super) fn tidy_initializers(trees: &mut Trees, function: &mut Function) {
    for &var in &function.locals {
        if let Some(initial) = trees[var].initial {
            function.initializers.insert(var, without_pointer_casts(trees, initial));
        }
    }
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
