//! A function's GENERIC, node by node.

use base::index_of;
use driver::plain;
use proto::tree::{Node, Tree};
use tree::{Kind, Printer, TreeId, Trees};

use crate::{Session, name_of};

pub(crate) fn answer(session: &Session, name: Option<&str>) -> Option<Tree> {
    let tree::Program { trees, functions, .. } = session.generic();
    let locator = &session.locator;
    let function = session.pick(trees, functions, name, |function| (function.decl, function.span))?;
    let printer = Printer::new(trees);
    let nodes = walk(trees, function.body).map(|(id, depth)| {
        let tree::Node { kind, ty, .. } = trees[id];
        let origin = trees.origin_of(id);
        let text = match kind {
            Kind::Int { .. } | Kind::Real(_) | Kind::String(_) | Kind::Decl(_) => printer.text(id),
            Kind::Declare(decl) | Kind::Label(decl) | Kind::CompoundLiteral(decl) => name_of(trees, decl),
            Kind::Component(_, field) => plain(|out| printer.field_name(out, field)),
            Kind::Predict(predictor) => predictor.name().to_owned(),
            _ => String::new(),
        };
        let code = trees.code(id).to_owned();
        let rule = origin.rule.name().to_owned();
        let name = trees.as_decl(id).map(index_of);
        Node {
            id: index_of(id),
            depth,
            code,
            text,
            name,
            ty: printer.type_text(ty),
            source: locator.range(origin.span),
            rule,
        }
    });
    Some(Tree { function: name_of(trees, function.decl), function_id: index_of(function.decl), nodes: nodes.collect() })
}

/// Each node with its depth, followed by those below it. An initialiser counts as below its declaration.
///
/// A `SAVE_EXPR` is evaluated once, and shows what is below it once.
pub fn walk(trees: &Trees, root: TreeId) -> impl Iterator<Item = (TreeId, u32)> {
    let mut pending = vec![(root, 0)];
    let mut seen = base::Set::default();
    std::iter::from_fn(move || {
        let (id, depth) = pending.pop()?;
        let kind = trees.kind(id);
        let first_child = pending.len();
        if !matches!(kind, Kind::Save(_)) || seen.insert(id) {
            trees.for_each_operand(kind, |operand| pending.push((operand, depth + 1)));
        }
        if let Kind::Declare(decl) | Kind::CompoundLiteral(decl) = kind {
            pending.extend(trees[decl].initial.map(|initial| (initial, depth + 1)));
        }
        pending[first_child..].reverse();
        Some((id, depth))
    })
}
