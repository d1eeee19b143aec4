//! The graph of a function of LLVM IR, with the dominators and loops that the page draws over it.

use base::Map;
use graph::EdgeList;
use llvm::gep::pasted::functions::Functions;
use llvm::outline::{Outline, Way};
use proto::SourceRange;
use proto::graph::{Block, EdgeKind, FIRST_BLOCK, Graph};
use views::{Locator, Overlay};

/// That of the function `name` in a text of IR, or else of its first. `None` if it has none, or that one is faulty.
pub fn graph_of_text(text: &str, name: Option<&str>) -> Option<Graph> {
    let functions = Functions::read(text);
    let named = functions.all.iter().position(|function| Some(function.name.as_str()) == name);
    let position = named.or((!functions.all.is_empty()).then_some(0))?;
    Some(graph(&functions.outline(position).ok()?, &Locator::new(text)))
}

/// The number of the block at a position in the outline.
pub(crate) fn number(position: usize) -> u32 {
    FIRST_BLOCK + position as u32
}

/// On positions in the outline. Two blocks have one edge, however often the terminator names the second.
pub(crate) fn edge_list(outline: &Outline) -> EdgeList {
    let mut edges = EdgeList::new(outline.blocks.len(), 0);
    for (from, block) in outline.blocks.iter().enumerate() {
        by_target(&block.exits).into_iter().for_each(|(to, _)| edges.connect(from, to));
    }
    edges
}

pub fn graph(outline: &Outline, locator: &Locator) -> Graph {
    let shape = edge_list(outline);
    let overlay = Overlay::new(&shape, &number);
    let mut blocks = Vec::new();
    let mut edges = Vec::new();
    for (at, block) in outline.blocks.iter().enumerate() {
        let statements = locator.place(block.text.clone());
        let joined = |one: SourceRange, other: SourceRange| SourceRange {
            start: one.start.min(other.start),
            end: one.end.max(other.end),
        };
        let is_instruction = |mark: &&proto::Mark| matches!(mark.subject, proto::Subject::Statement(_));
        let source = statements.marks.iter().filter(is_instruction).filter_map(|mark| mark.source).reduce(joined);
        blocks.push(Block { label: Some(block.label.clone()), source, ..overlay.block(at, block.id, statements) });
        edges.extend(by_target(&block.exits).into_iter().map(|(to, ways)| overlay.edge(at, to, kind(&ways))));
    }
    Graph { function: outline.name.clone(), function_id: outline.id, blocks, edges, loops: overlay.loops() }
}

/// Each block that the exits lead to, in order of first mention, with the ways that do.
fn by_target(exits: &[(usize, Way)]) -> Vec<(usize, Vec<&Way>)> {
    let mut targets: Vec<(usize, Vec<&Way>)> = Vec::new();
    let mut positions = Map::default();
    for (to, way) in exits {
        let position = *positions.entry(*to).or_insert_with(|| {
            targets.push((*to, Vec::new()));
            targets.len() - 1
        });
        targets[position].1.push(way);
    }
    targets
}

fn kind(ways: &[&Way]) -> EdgeKind {
    match ways {
        [Way::True] => EdgeKind::True,
        [Way::False] => EdgeKind::False,
        [Way::Unwind] => EdgeKind::Eh,
        [Way::Computed, ..] => EdgeKind::Abnormal,
        [Way::Case(_) | Way::Default, ..] => {
            let values =
                ways.iter().filter_map(|way| if let Way::Case(value) = way { Some(value.as_str()) } else { None });
            let default = ways.contains(&&Way::Default).then_some("default");
            EdgeKind::Case(values.chain(default).collect::<Vec<_>>().join(", "))
        }
        _ => EdgeKind::Fallthrough,
    }
}
