//! One function's statements, blocks and compiler-made names, gathered from all its stages.

use std::collections::BTreeMap;
use std::ops::Range;

use base::{Map, Rule, Set, Span, id_at, index_of};
use gimple::{Function, StmtId, StmtKind, operand};
use proto::Pass;
use proto::index::{self, Counts, MadeName, Name, Statement, StatementKind};
use tree::{Kind, TreeId, Trees};

use crate::{Locator, Session, generic, name_of};

/// The function after each pass, in order. The user's pass has no stage.
type Stages<'a> = [(Option<Pass>, &'a Function)];

pub(super) fn function(session: &Session, source: &tree::Function, stages: &Stages) -> Option<index::Function> {
    let trees = &session.lowered().program.trees;
    let &(_, last) = stages.last()?;
    let outline = Outline::of(&session.generic().trees, source.body);
    let made_from = outline.sources(last);
    let describe = |id: StmtId| {
        let forebear = last.lineage.forebear(id);
        let node = made_from[index_of(forebear.unwrap_or(id)) as usize].map(|at| &outline.nodes[at]);
        Statement {
            kind: kind(trees, &last[id], node),
            source: session.locator.range(last.origin_of(id).span),
            forebear: forebear.map(index_of),
            tree: node.map(|node| index_of(node.parent_of_name.unwrap_or(node.id))),
            block: None,
            moves: Vec::new(),
        }
    };
    let mut statements: Vec<_> = (0..last.stmt_limit() as u32).map(|id| describe(id_at(id))).collect();
    let mut blocks = BTreeMap::new();
    let mut later_pass = None;
    for &(pass, function) in stages {
        later_pass = pass.filter(|&pass| pass > Pass::SSA).or(later_pass);
        for block in function.cfg.blocks() {
            let id = index_of(block);
            blocks.entry(id).or_insert_with(|| function.cfg.origin_of(block).rule.name().to_owned());
            for stmt in function.phis(block).chain(function.block_stmts(block)) {
                let statement = &mut statements[index_of(stmt) as usize];
                match later_pass {
                    None => statement.block = Some(id),
                    Some(pass) if statement.block_after(later_pass) != Some(id) => statement.moves.push((pass, id)),
                    Some(_) => {}
                }
            }
        }
    }
    Some(index::Function {
        id: index_of(source.decl),
        name: name_of(trees, source.decl),
        statements,
        blocks: blocks.into_iter().collect(),
        made_names: made_names(trees, stages, &session.locator),
        findings: Vec::new(),
    })
}

fn kind(trees: &Trees, stmt: &StmtKind, made_from: Option<&Node>) -> StatementKind {
    match stmt {
        StmtKind::Label(_) => StatementKind::Label,
        StmtKind::Phi { .. } => StatementKind::Phi,
        StmtKind::Goto(_) | StmtKind::Bind { .. } | StmtKind::Try { .. } => StatementKind::Structure,
        StmtKind::Cond(_) => {
            let is_comparison = |&tree: &TreeId| matches!(trees.kind(tree), Kind::Binary(op, ..) if op.is_comparison());
            let rule = made_from.map(|node| node.id).filter(is_comparison).map(|tree| trees.origin_of(tree).rule);
            StatementKind::Condition(rule.filter(|&rule| rule != Rule::AS_WRITTEN).map(|rule| rule.name().to_owned()))
        }
        _ if made_from.is_some_and(|node| node.parent_of_name.is_some()) => StatementKind::OfName,
        _ => StatementKind::Operation,
    }
}

/// A function's GENERIC, each node followed by those below it.
struct Outline {
    nodes: Vec<Node>,
    positions: Map<TreeId, usize>,
    /// The positions of the nodes that have each span, in order.
    with_span: Map<Span, Vec<usize>>,
}

struct Node {
    id: TreeId,
    /// The positions of this node and of those below it.
    extent: Range<usize>,
    parent_of_name: Option<TreeId>,
}

impl Outline {
    fn of(trees: &Trees, body: TreeId) -> Outline {
        let mut outline = Outline { nodes: Vec::new(), positions: Map::default(), with_span: Map::default() };
        let mut open: Vec<usize> = Vec::new();
        let mut unprinted = Set::default();
        for (at, (id, depth)) in generic::walk(trees, body).enumerate() {
            for closed in open.drain(depth as usize..) {
                outline.nodes[closed].extent.end = at;
            }
            let parent = open.last().map(|&parent| outline.nodes[parent].id);
            let parent_of_name = parent.filter(|_| trees.as_decl(id).is_some());
            outline.nodes.push(Node { id, extent: at..usize::MAX, parent_of_name });
            outline.positions.entry(id).or_insert(at);
            unprinted.extend(unprinted_operands(trees, id));
            // A loop's jump stands where its test does, and the test is what its statements compute.
            let is_wrapper = match trees.kind(id) {
                Kind::Cond(test, ..) => trees.origin_of(test).span == trees.origin_of(id).span,
                kind => matches!(kind, Kind::Statements(_)),
            };
            if !is_wrapper && !unprinted.contains(&id) {
                outline.with_span.entry(trees.origin_of(id).span).or_default().push(at);
            }
            open.push(at);
        }
        outline
    }

    /// For each statement, the position of the node that it was made from: within the innermost tree that was
    /// gimplified as a statement, the outermost node with the statement's own source.
    fn sources(&self, function: &Function) -> Vec<Option<usize>> {
        let mut sources = vec![None; function.stmt_limit()];
        for (tree, made) in function.lineage.gimplified() {
            let Some(&holder) = self.positions.get(&tree) else { continue };
            let extent = &self.nodes[holder].extent;
            for id in made {
                sources[id as usize].get_or_insert_with(|| {
                    let alike = self
                        .with_span
                        .get(&function.origin_of(id_at::<gimple::Stmt>(id)).span)
                        .map_or(&[][..], Vec::as_slice);
                    let first = alike.get(alike.partition_point(|&at| at < extent.start));
                    first.copied().filter(|at| extent.contains(at)).unwrap_or(holder)
                });
            }
        }
        sources
    }
}

/// The nodes below `tree` that have no text of their own in the dump: the `&` of a callee, the `*` of `p->next`.
fn unprinted_operands(trees: &Trees, tree: TreeId) -> Vec<TreeId> {
    let printer = tree::Printer::new(trees);
    match trees.kind(tree) {
        Kind::Call { callee, .. } => {
            let layers = std::iter::successors(Some(callee), |&layer| printer.inside_callee(layer));
            layers.filter(|&layer| printer.inside_callee(layer).is_some()).collect()
        }
        Kind::Component(object, _) if matches!(trees.kind(object), Kind::Indirect(_)) => vec![object],
        _ => Vec::new(),
    }
}

fn made_names(trees: &Trees, stages: &Stages, locator: &Locator) -> Vec<MadeName> {
    let mut names: Vec<MadeName> = Vec::new();
    let mut positions = Map::default();
    for &(stage, function) in stages {
        let Some(stage) = stage else { continue };
        for stmt in function.all_stmts() {
            let is_phi = matches!(function[stmt], StmtKind::Phi { .. });
            for_each_mention(trees, &function[stmt], |mention, counted| {
                let (name, variable) = match trees.kind(mention) {
                    Kind::Ssa(name) => (Name::Value(index_of(name)), function[name].var.map(index_of)),
                    Kind::Decl(decl) if trees[decl].artificial => (Name::Decl(index_of(decl)), None),
                    _ => return,
                };
                let at = *positions.entry(name).or_insert_with(|| {
                    names.push(MadeName { name, variable, places: Vec::new(), counts: Vec::new() });
                    names.len() - 1
                });
                let made = &mut names[at];
                let mut counts = made.counts.pop_if(|(last, _)| *last == stage).unwrap_or((stage, Counts::default()));
                counts.1.assigned += counted.assigned;
                counts.1.used += counted.used;
                made.counts.push(counts);
                if made.counts.len() == 1 && !is_phi {
                    made.places.extend(locator.range(trees.origin_of(mention).span));
                }
            });
        }
    }
    names
}

/// Visits each name in a statement, with what this mention adds to its counts.
fn for_each_mention(trees: &Trees, stmt: &StmtKind, mut visit: impl FnMut(TreeId, Counts)) {
    const ASSIGNED: Counts = Counts { assigned: 1, used: 0 };
    const USED: Counts = Counts { assigned: 0, used: 1 };
    if let Some(lhs) = stmt.lhs() {
        let stored_in = trees.base_object(lhs);
        operand::for_each_name(trees, lhs, &mut |name| visit(name, if name == stored_in { ASSIGNED } else { USED }));
    }
    stmt.for_each_input(|&input| operand::for_each_name(trees, input, &mut |name| visit(name, USED)));
}
