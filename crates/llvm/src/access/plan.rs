//! Works out the `getelementptr`s that spell one hop.

use std::ops::Range;

use super::{Link, Spelling};
use crate::ir::{Gep, Module, Value};
use crate::{GepFlags, IrKind, IrType};

/// A `getelementptr` whose base is the result of the one before it.
pub(super) struct Planned {
    pub flags: GepFlags,
    pub source: IrType,
    /// Each with the steps that it stands for.
    pub indices: Vec<(Value, Range<usize>)>,
}

/// What one index does.
pub(super) struct Move {
    pub reaches: IrType,
    pub stride: Option<u64>,
    /// `None` for a variable index.
    pub offset: Option<i64>,
}

impl Planned {
    pub fn on(&self, base: Value) -> Gep {
        Gep {
            flags: self.flags,
            source: self.source,
            base,
            indices: self.indices.iter().map(|index| index.0).collect(),
        }
    }

    /// The first index steps over whole objects, and each later one goes inside.
    pub fn moves(&self, module: &Module) -> Vec<Move> {
        let types = &module.types;
        let mut current = self.source;
        let of_index = |(at, &(index, _)): (usize, &(Value, _))| {
            let constant = module.int_value(index).map(|constant| constant as i64);
            match (types.kind(current), constant.and_then(|field| types.part(current, field as u64))) {
                (IrKind::Struct { .. }, Some((field, offset))) if at > 0 => {
                    current = field;
                    return Move { reaches: field, stride: None, offset: Some(offset as i64) };
                }
                (&IrKind::Array(_, element), _) if at > 0 => current = element,
                _ => {}
            }
            let stride = types.size(current);
            Move { reaches: current, stride: Some(stride), offset: constant.map(|n| n.wrapping_mul(stride as i64)) }
        };
        self.indices.iter().enumerate().map(of_index).collect()
    }
}

pub(super) fn plan(module: &mut Module, hop: &[&Link], spelling: Spelling) -> Vec<Planned> {
    let stepwise = hop.iter().enumerate().filter_map(|(step, link)| {
        let gep = link.gep.as_ref()?;
        let steps = |at: usize| if at + 1 == gep.indices.len() { step..step + 1 } else { step..step };
        let indices = gep.indices.iter().enumerate().map(|(at, &index)| (index, steps(at))).collect();
        Some(Planned { flags: gep.flags, source: gep.source, indices })
    });
    match spelling {
        Spelling::Stepwise => stepwise.collect(),
        Spelling::Merged => merged(module, stepwise),
        Spelling::Bytes => bytes(module, stepwise),
    }
}

/// A step joins the one before if it starts from the type that that one reached. After a union member or a cast it
/// does not, and a new instruction begins.
fn merged(module: &mut Module, stepwise: impl Iterator<Item = Planned>) -> Vec<Planned> {
    let mut merged: Vec<Planned> = Vec::new();
    let mut reached: Option<Move> = None;
    for mut next in stepwise {
        let before = std::mem::replace(&mut reached, next.moves(module).pop());
        next.flags.nuw = false;
        if let Some(constant) = module.int_value(next.indices[0].0) {
            next.indices[0].0 = module.int(module.index_type(), constant);
        }
        let fits =
            |last: &&mut Planned| last.flags == next.flags && before.as_ref().is_some_and(|m| m.reaches == next.source);
        let Some(last) = merged.last_mut().filter(fits) else {
            merged.push(next);
            continue;
        };
        let at_first_element = before.is_some_and(|before| before.stride.is_some() && before.offset == Some(0));
        let end = last.indices.len() - 1;
        let first = next.indices[0].clone();
        if first.0.is_zero() {
            last.indices.extend(next.indices.into_iter().skip(1));
        } else if at_first_element {
            // `*(a + i)` is `a[i]`.
            last.indices[end] = (first.0, last.indices[end].1.start..first.1.end);
            last.indices.extend(next.indices.into_iter().skip(1));
        } else {
            merged.push(next);
        }
    }
    merged
}

/// The order of the offsets is kept, so that every address on the way is one that C computes too.
fn bytes(module: &mut Module, stepwise: impl Iterator<Item = Planned>) -> Vec<Planned> {
    let mut planned = Vec::new();
    let mut sum = 0i64;
    let mut summed = 0..0;
    let mut inbounds = true;
    let constant_part = |module: &mut Module, inbounds: bool, sum: i64, steps: Range<usize>| {
        let offset = module.int(module.index_type(), sum);
        let flags = GepFlags { inbounds, nuw: inbounds && module.int_value(offset) > Some(0) };
        (!offset.is_zero()).then(|| Planned { flags, source: IrType::I8, indices: vec![(offset, steps)] })
    };
    for gep in stepwise {
        inbounds &= gep.flags.inbounds;
        for (step, (index, steps)) in gep.moves(module).into_iter().zip(gep.indices) {
            if let Some(offset) = step.offset {
                sum = sum.wrapping_add(offset);
                summed.end = steps.end;
            } else {
                let before = std::mem::replace(&mut summed, steps.end..steps.end);
                planned.extend(constant_part(module, inbounds, std::mem::take(&mut sum), before));
                planned.push(Planned { flags: gep.flags, source: step.reaches, indices: vec![(index, steps)] });
            }
        }
    }
    planned.extend(constant_part(module, inbounds, sum, summed));
    planned
}
