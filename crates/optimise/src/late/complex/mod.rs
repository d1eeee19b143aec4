//! `cplxlower`: computes with the two parts of each complex number, as the processor has no other arithmetic.
//!
//! ```text
//!                       _9 = a$real_5 + b$real_7;
//! _3 = a_1 + b_2;   →   _10 = a$imag_6 + b$imag_8;
//!                       _3 = COMPLEX_EXPR <_9, _10>;
//! ```
//!
//! The complex names stay, for calls and returns. At `-O0` nothing removes those that are no longer read.

mod operations;
mod parts;
mod product;

use base::{Diagnostic, Map};
use gimple::operand::is_clobber;
use gimple::{Function, StmtId, StmtKind};
use passes::{Context, Effect};
use tree::{BinaryOp, DeclId, DeclKind, Kind, SsaId, TreeId, Trees, UnaryOp};

/// Indexes the pair that stands for a complex number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Real,
    Imaginary,
}

impl Part {
    const BOTH: [Part; 2] = [Part::Real, Part::Imaginary];

    fn taken_by(op: UnaryOp) -> Option<Part> {
        Part::BOTH.into_iter().find(|part| part.operator() == op)
    }

    fn operator(self) -> UnaryOp {
        match self {
            Part::Real => UnaryOp::RealPart,
            Part::Imaginary => UnaryOp::ImagPart,
        }
    }
}

struct Lowering<'a> {
    trees: &'a mut Trees,
    function: &'a mut Function,
    /// The SSA name or the constant that each part of a complex name is.
    values: Map<(SsaId, Part), TreeId>,
    /// `z$real` and `z$imag`, for the user's `z`.
    variables: Map<(DeclId, Part), DeclId>,
}

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    if !function.all_stmts().any(|stmt| needs_lowering(cx.trees, function, stmt)) {
        return Ok(Effect::Unchanged);
    }
    if let Some(stmt) = function.all_stmts().find(|&stmt| is_out_of_reach(cx.trees, function, stmt)) {
        let what = "the pass 'cplxlower0' together with exceptions, 'setjmp', 'asm' or checked arithmetic";
        return Err(Diagnostic::unsupported(function.origin_of(stmt).span, what));
    }
    let blocks = graph::DepthFirst::new(&function.cfg).reverse_postorder();
    let mut lowering = Lowering { trees: cx.trees, function, values: Map::default(), variables: Map::default() };
    let on_entry = lowering.split_parameters();
    for block in blocks {
        for phi in lowering.function.phis(block).collect::<Vec<_>>() {
            lowering.split_phi(phi, block);
        }
        for stmt in lowering.function.block_stmts(block).collect::<Vec<_>>() {
            lowering.lower(stmt);
        }
    }
    if !on_entry.is_empty() {
        let entry = function.cfg[gimple::ENTRY].succs()[0];
        function.insert_on_edge(cx.trees, entry, &on_entry, super::rules::COMPLEX_PART);
    }
    Ok(Effect::Changed)
}

fn is_complex(trees: &Trees, tree: TreeId) -> bool {
    matches!(trees.types.kind(trees.ty(tree)), ctypes::TypeKind::Complex(_))
}

/// A function that only passes complex numbers on, puts them together or takes them apart is left alone.
fn needs_lowering(trees: &Trees, function: &Function, stmt: StmtId) -> bool {
    let is_undefined = |tree| {
        let name = trees.as_ssa(tree).map(|name| &function[name]).filter(|name| name.default_def);
        name.is_some_and(|name| name.var.is_none_or(|var| trees[var].kind != DeclKind::Parameter))
    };
    match function[stmt] {
        StmtKind::Cond(cond) => is_complex(trees, cond.lhs),
        StmtKind::Assign { lhs, rhs } => match trees.kind(rhs) {
            Kind::Binary(BinaryOp::Complex, ..) => trees.level.optimises(),
            Kind::Binary(_, first, _) => is_complex(trees, first),
            Kind::Unary(UnaryOp::RealPart | UnaryOp::ImagPart, whole) => is_undefined(whole),
            _ => is_complex(trees, lhs) && !is_clobber(trees, rhs),
        },
        _ => false,
    }
}

/// A complex result whose parts cannot simply be taken after its statement.
fn is_out_of_reach(trees: &Trees, function: &Function, stmt: StmtId) -> bool {
    let kind = &function[stmt];
    let is_unusual = |name: SsaId| {
        let Some(part) = trees.types.complex_part(function[name].ty) else { return false };
        function[name].abnormal
            || function.ends_block(trees, stmt)
            || matches!(kind, StmtKind::Asm(_))
            || !trees.types.is_float(part) && kind.as_call().is_none()
    };
    function.names_defined_by(stmt).any(is_unusual)
}
