//! Decides which parts of which aggregates become variables.

use std::collections::BTreeMap;
use std::ops::Range;

use base::Set;
use ctypes::{IntFormat, Type, TypeKind};
use gimple::operand::is_clobber;
use gimple::{StmtId, StmtKind};
use passes::simplify::is_useless_conversion;
use tree::{Decl, DeclId, DeclKind, Kind, TreeId, Trees};

use super::parts::{self, Part, Usage};
use super::rules;
use crate::body::Body;
use crate::place::{Base, Place, bit_size, enclosing};

/// In bytes, the largest aggregate that is taken apart just because it is copied.
const LARGEST_COPIED: u64 = 136;
/// How often parts are handed along assignments. Each round can only add to them.
const MOST_ROUNDS: usize = 8;

pub(super) type Plan = BTreeMap<DeclId, Vec<Part>>;

/// A part of one of the candidates.
type Mention = (DeclId, Range<i128>);

pub(super) fn make(body: &mut Body) -> Plan {
    let own = body.function.params.iter().chain(&body.function.locals).copied();
    let plan: Plan = own.filter(|&var| is_candidate(body, var)).map(|var| (var, Vec::new())).collect();
    if plan.is_empty() {
        return plan;
    }
    let mut survey = Survey { plan, copies: Vec::new(), copied: Set::default(), needed_whole: Set::default() };
    body.function.all_stmts().for_each(|stmt| survey.statement(body, stmt));
    for _ in 0..MOST_ROUNDS {
        if !survey.share_parts(body.trees) {
            break;
        }
    }
    let mut plan = survey.plan;
    for (&var, parts) in &mut plan {
        let is_total = body.trees[var].kind == DeclKind::Variable
            && survey.copied.contains(&var)
            && !survey.needed_whole.contains(&var)
            && add_all_scalars(body, var, parts);
        let inherited =
            Usage { is_written: body.trees[var].kind == DeclKind::Parameter, is_wanted: is_total, ..Usage::default() };
        parts.iter_mut().for_each(|part| choose(body, var, part, inherited));
    }
    plan.retain(|_, parts| parts.iter().any(|part| !part.replaced().is_empty()));
    plan
}

fn is_candidate(body: &Body, var: DeclId) -> bool {
    let decl = &body.trees[var];
    let types = &body.trees.types;
    types.is_aggregate(decl.ty)
        && !decl.is_global()
        && decl.value_expr.is_none()
        && !types.is_volatile(decl.ty)
        && !body.function.is_addressable(body.trees, var)
        && types.size_of(decl.ty).is_some_and(|size| size > 0)
}

/// The candidate that `reference` is a part of, and the bits that it may lie in.
pub(super) fn mention(trees: &Trees, plan: &Plan, reference: TreeId) -> Option<Mention> {
    let place = Place::of(trees, reference);
    let Base::Variable(var) = place.base else { return None };
    plan.contains_key(&var).then(|| (var, place.offset..place.offset + place.extent.unwrap_or(0)))
}

struct Survey {
    plan: Plan,
    /// The assignments of one candidate's part to another's.
    copies: Vec<(Mention, Mention)>,
    /// The candidates that are the source of an aggregate's assignment.
    copied: Set<DeclId>,
    /// Those that a call or a `return` needs in one piece.
    needed_whole: Set<DeclId>,
}

impl Survey {
    fn statement(&mut self, body: &Body, stmt: StmtId) {
        let kind = &body.function[stmt];
        let is_awkward = matches!(kind, StmtKind::Asm(_)) || body.function.touches_volatile(body.trees, stmt);
        match *kind {
            StmtKind::Assign { rhs, .. } if is_clobber(body.trees, rhs) => {}
            StmtKind::Assign { lhs, rhs } if !is_awkward => {
                let from = self.note(body, rhs, Usage { is_read: true, is_copied_from: true, ..Usage::default() });
                let to = self.note(body, lhs, Usage { is_written: true, is_copied_to: true, ..Usage::default() });
                if body.trees.types.is_aggregate(body.trees.ty(rhs)) {
                    self.copied.extend(from.as_ref().map(|&(var, _)| var));
                    let is_exact = |reference| !Place::of(body.trees, reference).has_variable_index;
                    let is_plain = is_useless_conversion(body.trees, body.trees.ty(lhs), body.trees.ty(rhs));
                    self.copies.extend(to.zip(from).filter(|_| is_plain && is_exact(lhs) && is_exact(rhs)));
                }
            }
            _ => {
                let mut mentioned = Vec::new();
                kind.for_each_input(|&input| {
                    mentioned.extend(self.note(body, input, Usage { is_read: true, ..Usage::default() }))
                });
                for &output in kind.outputs() {
                    mentioned.extend(self.note(body, output, Usage { is_written: true, ..Usage::default() }));
                }
                let has_no_sequel = kind.lhs().is_some() && body.function.ends_block(body.trees, stmt);
                for (var, _) in mentioned {
                    self.needed_whole.insert(var);
                    if is_awkward || has_no_sequel {
                        self.plan.remove(&var);
                    }
                }
            }
        }
    }

    fn note(&mut self, body: &Body, reference: TreeId, usage: Usage) -> Option<Mention> {
        let trees = &*body.trees;
        let (var, bits) = mention(trees, &self.plan, reference)?;
        let ty = trees.ty(reference);
        let is_indexed = Place::of(trees, reference).has_variable_index;
        let steps: Vec<_> = std::iter::successors(Some(reference), |&part| enclosing(trees, part)).collect();
        let is_plain = steps.iter().all(|&step| {
            !trees.types.has_components(trees.ty(step))
                && !matches!(trees.kind(step), Kind::BitFieldRef { .. } | Kind::Unary(..))
        });
        let lies_inside = !bits.is_empty() && bits.start >= 0 && Some(bits.end) <= bit_size(trees, trees[var].ty);
        let mut part = Part::new(
            bits.clone(),
            if is_indexed { trees[var].ty } else { ty },
            reference,
            Usage { is_indexed, ..usage },
        );
        part.is_spelled = !is_indexed && trees.as_decl(trees.base_object(reference)).is_some();
        let parts = self.plan.get_mut(&var)?;
        if !is_plain || !lies_inside || parts::insert(trees, parts, part).is_none() {
            self.plan.remove(&var);
            return None;
        }
        Some((var, bits))
    }

    /// Gives each side of an assignment the parts that the other has. Says whether there was a new one.
    fn share_parts(&mut self, trees: &mut Trees) -> bool {
        let mut has_added = false;
        for (to, from) in self.copies.clone() {
            for bits in self.mirror(trees, &from, &to, &mut has_added) {
                if let Some(source) = self.plan.get_mut(&from.0).and_then(|parts| parts::find_mut(parts, &bits)) {
                    source.usage.is_wanted = true;
                }
            }
        }
        for (to, from) in self.copies.clone() {
            self.mirror(trees, &to, &from, &mut has_added);
        }
        has_added
    }

    /// Returns the bits of the scalars in `model` that `other` has got for the first time, or had of its own.
    fn mirror(
        &mut self,
        trees: &mut Trees,
        model: &Mention,
        other: &Mention,
        has_added: &mut bool,
    ) -> Vec<Range<i128>> {
        let whole = |(var, bits): &Mention| self.plan.get(var).and_then(|parts| parts::find(parts, bits)).cloned();
        let Some((model_part, other_part)) = whole(model).zip(whole(other)) else { return Vec::new() };
        let mut pending: Vec<_> = model_part.inner.iter().collect();
        let mut shared = Vec::new();
        while let Some(part) = pending.pop().filter(|_| !other_part.usage.is_indexed) {
            pending.extend(part.inner.iter().filter(|_| !part.usage.is_indexed));
            let is_mentioned = part.usage.is_read || part.usage.is_written;
            let shift = other.1.start - model.1.start;
            let bits = part.bits.start + shift..part.bits.end + shift;
            let Some(parts) = self.plan.get_mut(&other.0).filter(|_| trees.types.is_scalar(part.ty)) else { continue };
            if let Some(own) = parts::find(parts, &bits) {
                shared.extend((own.usage.is_read && is_mentioned).then(|| part.bits.clone()));
            } else if let Some(reference) = super::respelled(trees, part.reference, other_part.reference) {
                let new = Part::new(bits, part.ty, reference, Usage::default());
                *has_added |= parts::insert(trees, parts, new).is_some();
                shared.extend((part.usage.is_written).then(|| part.bits.clone()));
            }
        }
        shared
    }
}

/// Says whether the aggregate can be taken apart altogether. Then `parts` has each of its scalars.
fn add_all_scalars(body: &mut Body, var: DeclId, parts: &mut Vec<Part>) -> bool {
    if body.trees.types.size_of(body.trees[var].ty).is_none_or(|size| size > LARGEST_COPIED) {
        return false;
    }
    let mut build = body.trees.at(body.trees[var].origin);
    let whole = build.decl(var);
    let Some(scalars) = parts::scalars(&mut build, whole) else { return false };
    let mut all = parts.clone();
    for (offset, scalar) in scalars {
        let ty = body.trees.ty(scalar);
        let bits = offset..offset + bit_size(body.trees, ty).unwrap_or(0);
        let is_there = parts::find(&all, &bits).is_some_and(|part| body.trees.types.is_scalar(part.ty));
        if !is_there && parts::insert(body.trees, &mut all, Part::new(bits, ty, scalar, Usage::default())).is_none() {
            return false;
        }
    }
    *parts = all;
    true
}

/// Gives a variable to each scalar that is both set and used piecemeal. `outer` is how what lies around it is used.
fn choose(body: &mut Body, var: DeclId, part: &mut Part, outer: Usage) {
    let own = part.usage;
    part.usage = Usage {
        is_read: own.is_read || outer.is_read,
        is_written: own.is_written || outer.is_written,
        is_copied_from: own.is_copied_from || outer.is_copied_from,
        is_copied_to: own.is_copied_to || outer.is_copied_to,
        is_wanted: outer.is_wanted,
        is_indexed: own.is_indexed || outer.is_indexed,
    };
    let is_scalar = body.trees.types.is_scalar(part.ty);
    let inherited = Usage { is_indexed: part.usage.is_indexed || is_scalar, ..part.usage };
    part.inner.iter_mut().for_each(|inner| choose(body, var, inner, inherited));
    let usage = part.usage;
    let pays = own.is_wanted || outer.is_wanted || usage.is_copied_from && usage.is_copied_to;
    if is_scalar && part.inner.is_empty() && !usage.is_indexed && pays {
        part.replacement = Some(declare(body, var, part));
        part.is_covered = true;
        return;
    }
    let mut reached = part.bits.start;
    for inner in part.inner.iter().filter(|inner| inner.is_covered) {
        if inner.bits.start == reached {
            reached = inner.bits.end;
        }
    }
    let only_padding_is_left =
        outer.is_wanted && !part.inner.is_empty() && part.inner.iter().all(|inner| inner.is_covered);
    part.is_covered = !is_scalar && (reached == part.bits.end || only_padding_is_left);
}

/// The variable for `s.a[1]` is `s$a$1`. It holds every bit, so a `_Bool` or an `enum` gets a plain integer.
fn declare(body: &mut Body, var: DeclId, part: &mut Part) -> DeclId {
    let trees = &mut *body.trees;
    let origin = trees[var].origin.by(rules::PART_REPLACED);
    let mut path = path_of(trees, part.reference);
    if matches!(trees.types.kind(part.ty), TypeKind::Enum(_)) || trees.types.is_bool(part.ty) {
        let is_bit_field = Some(part.bits.end - part.bits.start) != bit_size(trees, part.ty);
        if !is_bit_field {
            let IntFormat { signed, .. } = trees.format(part.ty);
            part.ty = trees.types.of(TypeKind::Bits { signed, width: (part.bits.end - part.bits.start) as u8 });
            part.is_spelled = false;
            path = if part.bits.start == 0 { String::new() } else { format!("${}", part.bits.start / 8) };
        }
    }
    let ty: Type = trees.types.unqualified(part.ty);
    let replacement = match trees[var].name.clone().filter(|_| !trees[var].artificial) {
        Some(name) => {
            let decl = Decl::new(DeclKind::Variable, Some(format!("{name}{path}").into()), ty, origin);
            trees.declare(Decl { artificial: true, used: true, owner: Some(body.function.decl), ..decl })
        }
        None => body.function.new_temporary(trees, Some("SR"), ty, origin),
    };
    body.function.locals.push(replacement);
    body.function.rename_new_variable(replacement);
    replacement
}

fn path_of(trees: &Trees, reference: TreeId) -> String {
    match trees.kind(reference) {
        Kind::Component(outer, field) => {
            format!("{}${}", path_of(trees, outer), trees.field(field).name.as_deref().unwrap_or("D"))
        }
        Kind::ArrayRef { array, index, .. } => {
            format!("{}${}", path_of(trees, array), crate::place::signed(trees, index))
        }
        Kind::Mem { offset, .. } if !trees.is_int(offset, 0) => format!("${}", crate::place::signed(trees, offset)),
        _ => String::new(),
    }
}
