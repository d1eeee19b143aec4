//! Takes an access one index at a time, with values for its variables. What C does without an index gets a step too.

use std::ops::Range;

use base::Map;
use ctypes::RecordId;
use llvm::access::{self, Hop, SpelledGep, SpelledIndex};
use llvm::gep::{Gep, Index, Points, Selects, Value};
use llvm::{IrType, IrTypes};
use proto::gep::{Action, Choice, FIRST_TRY, Promise, Standing, Step, Variable, Walk};
use proto::layout::ShapeId;
use sema::Analysis;

use super::meaning::Meaning;
use super::{Path, quote_source};
use crate::layout::CShapes;

pub(super) fn through_pasted(gep: &Gep, types: &IrTypes, object: ShapeId, choice: &Choice) -> Walk {
    let mut walker = Walker::new(types, choice);
    walker.start_from(object, gep.base.points.clone());
    walker.instruction(gep, &[]);
    if gep.indices.is_empty() {
        let name = types.display(gep.source).to_string();
        let step = walker.in_place(Action::Stay, name.clone(), name, types.size(gep.source));
        walker.walk.steps.push(Step { line: Some(0), ..step });
    }
    Walk { lanes: gep.lanes, ..walker.walk }
}

pub(super) fn through_c(
    path: &Path,
    types: &IrTypes,
    analysis: &Analysis,
    shapes: &mut CShapes,
    choice: &Choice,
) -> Walk {
    let mut walker = CWalker { walker: Walker::new(types, choice), analysis, shapes };
    for (at, leg) in path.legs.iter().enumerate() {
        if let Some((hop, spelled)) = leg.emitted {
            walker.hop(hop, leg.geps.iter().zip(spelled), at > 0);
        }
    }
    walker.walker.walk
}

struct Walker<'a> {
    types: &'a IrTypes,
    choice: &'a Choice,
    walk: Walk,
    /// Each variable's position in the walk's list.
    variables: Map<String, usize>,
    object: ShapeId,
    total: i64,
    /// Where the address reached is, and what LLVM makes of it.
    points: Points,
    standing: Standing,
    allocation: Option<Range<i64>>,
}

impl<'a> Walker<'a> {
    fn new(types: &'a IrTypes, choice: &'a Choice) -> Walker<'a> {
        Walker {
            types,
            choice,
            walk: Walk::default(),
            variables: Map::default(),
            object: 0,
            total: 0,
            points: Points::Anywhere,
            standing: Standing::Unchecked,
            allocation: None,
        }
    }

    /// A step that stays at the address reached, and selects `size` bytes there.
    fn in_place(&self, action: Action, from: String, to: String, size: u64) -> Step {
        let (total, object, bit_count) = (self.total, self.object, size.saturating_mul(8));
        Step {
            action,
            line: None,
            index: None,
            code: None,
            from,
            to,
            adds: 0,
            total,
            object,
            first_bit: 0,
            bit_count,
            standing: self.standing,
            allocation: self.allocation.clone(),
        }
    }

    /// `meanings` has one for each index, or none for pasted IR.
    fn values(&mut self, gep: &Gep, meanings: &[Meaning]) -> Vec<Value> {
        let lane = self.choice.lane.min(gep.lanes.unwrap_or(1) - 1);
        for (position, (index, value)) in gep.indices.iter().zip(gep.values(lane, |_| None)).enumerate() {
            if value == Value::Variable && !self.variables.contains_key(&index.operand) {
                let (operand, at) = (index.operand.clone(), self.walk.variables.len());
                self.variables.insert(operand.clone(), at);
                let value = self.choice.values.get(at).copied().unwrap_or(FIRST_TRY);
                let meaning = meanings.get(position).cloned().unwrap_or_default();
                let operand_value = index.wrapped(meaning.operand_value(value));
                self.walk.variables.push(Variable { operand, code: meaning.code, value, operand_value });
            }
        }
        gep.values(lane, |operand| Some(self.walk.variables[*self.variables.get(operand)?].operand_value))
    }

    fn start_from(&mut self, object: ShapeId, points: Points) {
        self.object = object;
        self.total = 0;
        self.standing = Standing::Unchecked;
        self.allocation = match points {
            Points::Into { size: Some(size), at, .. } => {
                Some(at.saturating_neg()..at.saturating_neg().saturating_add_unsigned(size))
            }
            _ => None,
        };
        self.points = points;
    }

    /// Adds a step for each index, and what the flags promise. Its base is the address that the walk has reached.
    fn instruction(&mut self, gep: &Gep, meanings: &[Meaning]) {
        let mut gep = gep.clone();
        gep.base.points = self.points.clone();
        let (values, line) = (self.values(&gep, meanings), Some(self.walk.promises.len()));
        let poison = gep.poison(&values);
        self.standing = match (poison, gep.flags.inbounds, &self.allocation) {
            (Some(_), ..) => Standing::Poison,
            (None, false, _) => Standing::Unchecked,
            (None, true, None) => Standing::Trusted,
            (None, true, Some(_)) => Standing::Within,
        };
        let (mut from, mut offset, mut lowest, mut highest) = (gep.base.ty, 0, 0, 0);
        for (at, (index, value)) in gep.indices.iter().zip(&values).enumerate() {
            let adds = value.known().map_or(0, |value| gep.adds(index, value));
            (offset, self.total) = (gep.sum(offset, adds), gep.sum(self.total, adds));
            (lowest, highest) = (lowest.min(offset), highest.max(offset));
            let [before, after] = [from, index.reaches].map(|ty| self.types.display(ty).to_string());
            let size = index.selects.stride().unwrap_or(self.types.size(index.reaches));
            let step = self.in_place(action(index, *value), before, after, size);
            self.walk.steps.push(Step { line, index: Some(at), adds, ..step });
            from = index.reaches;
        }
        self.points = if poison.is_some() { Points::Poison } else { self.points.moved(offset) };
        let object = match &gep.base.points {
            Points::Into { object, size: Some(size), .. } => Some((object.clone(), *size)),
            _ => None,
        };
        self.walk.promises.push(Some(Promise {
            inbounds: gep.flags.inbounds,
            nusw: gep.flags.nusw,
            nuw: gep.flags.nuw,
            inrange: gep.flags.inrange,
            index_bits: gep.index_bits,
            all_zero: values.iter().all(|&value| value == Value::Known(0)),
            lowest,
            highest,
            offset,
            object,
            poison: poison.map(|poison| (poison.flag.to_owned(), poison.breach.to_string())),
        }));
    }
}

fn action(index: &Index, value: Value) -> Action {
    let Some(value) = value.known().map(|value| value as i64) else { return Action::Poison };
    match index.selects {
        Selects::Object { stride } => Action::Objects { count: value, stride },
        Selects::Element { stride, length } => Action::Element { number: value, stride, length },
        Selects::Field { .. } => Action::Field { number: value as u32, member: None },
    }
}

/// Adds what each index means in C.
struct CWalker<'a, 'b> {
    walker: Walker<'a>,
    analysis: &'a Analysis,
    shapes: &'a mut CShapes<'b>,
}

impl CWalker<'_, '_> {
    fn spell(&self, ty: ctypes::Type) -> String {
        sema::spell_type(&self.analysis.unit, ty)
    }

    fn size(&self, ty: ctypes::Type) -> u64 {
        self.analysis.unit.types.size_of(ty).unwrap_or(0)
    }

    fn member_name(&self, record: RecordId, field: u32) -> String {
        let field = &self.analysis.unit.types.records[record].fields()[field as usize];
        field.name.as_deref().map_or_else(|| self.spell(field.ty), str::to_owned)
    }

    fn hop<'g>(&mut self, hop: &Hop, geps: impl Iterator<Item = (&'g Gep, &'g SpelledGep)>, is_loaded: bool) {
        let (start, base) = (hop.steps[0].from, quote_source(self.analysis, hop.base_span));
        self.walker.start_from(self.shapes.of_type(start), hop.points.clone());
        if is_loaded {
            let step = self.walker.in_place(Action::Load, "ptr".to_owned(), self.spell(start), self.size(start));
            self.walker.walk.steps.push(Step { line: Some(self.walker.walk.promises.len()), code: Some(base), ..step });
            self.walker.walk.promises.push(None);
        }
        let (steps_before, mut done) = (self.walker.walk.steps.len(), 0);
        for (gep, spelled) in geps {
            let first_meant = spelled.indices.first().map_or(done, |index| index.steps.start).max(done);
            self.without_index(&hop.steps[done..first_meant]);
            let first_step = self.walker.walk.steps.len();
            let meaning = |index: &SpelledIndex| Meaning::of(self.analysis, hop.steps[index.steps.clone()].last());
            self.walker.instruction(gep, &spelled.indices.iter().map(meaning).collect::<Vec<_>>());
            for (at, index) in spelled.indices.iter().enumerate() {
                self.explain(first_step + at, gep, &gep.indices[at], hop, index.steps.clone());
                done = done.max(index.steps.end).max(first_meant);
            }
        }
        // The index that reaches a bit-field's unit leaves the bits still to be picked.
        let last = hop.steps.len() - 1;
        let ends_in_bits = matches!(hop.steps[last].selects, access::Selects::BitField { .. });
        self.without_index(&hop.steps[if ends_in_bits { done.min(last) } else { done }..]);
        if self.walker.walk.steps.len() == steps_before {
            let end = &hop.steps[last];
            let step = self.walker.in_place(Action::Stay, self.spell(start), self.spell(end.to), self.size(end.to));
            self.walker.walk.steps.push(Step { code: Some(quote_source(self.analysis, end.span)), ..step });
        }
        for step in &hop.steps {
            if let access::Selects::UnionMember { record, field } | access::Selects::BitField { record, field, .. } =
                step.selects
            {
                self.walker.walk.through.push((self.shapes.of_record(record), field as usize));
            }
        }
    }

    /// Says in the walk's step `at` which of the hop's steps its index stands for.
    fn explain(&mut self, at: usize, gep: &Gep, index: &Index, hop: &Hop, meant: Range<usize>) {
        let is_over_chars = meant.len() == 1 && self.size(hop.steps[meant.start].from) <= 1;
        let Some(last) = hop.steps[meant].last() else { return };
        let (mut member, mut size) = (None, self.size(last.to));
        match last.selects {
            access::Selects::Member { record, field } => member = Some((self.member_name(record, field), field)),
            access::Selects::BitField { record, field, bits } => {
                (member, size) = (Some((self.member_name(record, field), field)), self.walker.types.size(bits.unit));
            }
            access::Selects::UnionMember { .. }
            | access::Selects::Element { .. }
            | access::Selects::Neighbour { .. }
            | access::Selects::Decay => {}
        }
        let counts_bytes = gep.source == IrType::I8 && index.values[0] != Value::Variable && !is_over_chars;
        let step = &mut self.walker.walk.steps[at];
        (step.code, step.bit_count) = (Some(quote_source(self.analysis, last.span)), size.saturating_mul(8));
        match &mut step.action {
            Action::Field { member: unknown, .. } => *unknown = member,
            action if counts_bytes => *action = Action::Bytes,
            _ => {}
        }
    }

    fn without_index(&mut self, steps: &[access::Step]) {
        for step in steps {
            let in_place = |action| Step {
                code: Some(quote_source(self.analysis, step.span)),
                ..self.walker.in_place(action, self.spell(step.from), self.spell(step.to), self.size(step.to))
            };
            let step = match step.selects {
                access::Selects::UnionMember { record, field } => {
                    in_place(Action::UnionMember { name: self.member_name(record, field), position: field })
                }
                access::Selects::BitField { record, field, bits: llvm::BitField { unit, shift, width } } => Step {
                    from: self.walker.types.display(unit).to_string(),
                    first_bit: shift.into(),
                    bit_count: width.into(),
                    ..in_place(Action::BitField { name: self.member_name(record, field), shift, width })
                },
                _ => continue,
            };
            self.walker.walk.steps.push(step);
        }
    }
}
