//! An access in one spelling: its instructions, and the loads between them.

use llvm::access::{self, Form, SpelledGep};
use llvm::gep::{Gep, Index, Offset};
use llvm::{IrTypes, Spelling, Survey};
use proto::gep::{Instruction, Line, Operand};

pub(crate) struct Path<'a> {
    pub(super) legs: Vec<Leg<'a>>,
}

/// The instructions from one base pointer, which read no memory.
pub(super) struct Leg<'a> {
    pub geps: Vec<Gep>,
    /// What they stand for in C. Pasted IR has none.
    pub emitted: Option<(&'a access::Hop, &'a [SpelledGep])>,
}

impl<'a> Path<'a> {
    pub fn of_access(survey: &Survey, access: &'a access::Access, spelling: Spelling) -> Path<'a> {
        let leg = |hop: &'a access::Hop| Leg {
            geps: hop.geps(spelling).iter().map(|gep| Gep::emitted(&survey.types, gep)).collect(),
            emitted: Some((hop, hop.geps(spelling))),
        };
        Path { legs: access.hops.iter().map(leg).collect() }
    }

    pub fn of_pasted(gep: &Gep) -> Path<'a> {
        Path { legs: vec![Leg { geps: vec![gep.clone()], emitted: None }] }
    }

    /// One for each base pointer.
    pub fn offsets(&self) -> impl Iterator<Item = Offset> {
        self.legs.iter().map(|leg| Offset::of(&leg.geps))
    }

    pub fn lines(&self, types: &IrTypes) -> Vec<Line> {
        let mut lines = Vec::new();
        for (at, leg) in self.legs.iter().enumerate() {
            lines.extend(leg.emitted.filter(|_| at > 0).map(|(hop, _)| Line::Load(hop.base.clone())));
            lines.extend(leg.geps.iter().map(|gep| Line::Gep(instruction(types, gep))));
        }
        lines
    }
}

fn instruction(types: &IrTypes, gep: &Gep) -> Instruction {
    let operand = |ty, value: &str| Operand { ty: types.display(ty).to_string(), value: value.to_owned() };
    let index = |index: &Index| (operand(index.ty, &index.operand), Offset::of_index(gep, index).to_string());
    Instruction {
        result: gep.result.clone(),
        is_constant: gep.form != Form::Instruction,
        is_omitted: gep.form == Form::Omitted,
        flags: gep.flags.to_string(),
        source: types.display(gep.source).to_string(),
        base: operand(gep.base.ty, &gep.base.operand),
        indices: gep.indices.iter().map(index).collect(),
    }
}
