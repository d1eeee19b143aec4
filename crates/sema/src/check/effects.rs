//! What checking a function's body does to the rest of the file, so that a skipped body can do the same.

use std::rc::Rc;

use base::Name;
use ctypes::Recipe;
use syntax::ast;

use super::Checker;
use crate::typed::{DeclId, Linkage};

/// All that a self-contained body leaves behind. Such a body has no message, and declares no type, no variable array
/// bound and nothing with linkage.
#[derive(Debug)]
pub struct Effects {
    types: Recipe,
    /// The names with linkage that it evaluates.
    used: Vec<Name>,
    address_taken: Vec<Name>,
    copied_entries: u64,
}

/// How it went with one function's body.
#[derive(Clone, Debug)]
pub struct CheckedBody {
    pub function: Name,
    pub is_skipped: bool,
    /// What it declares for the rest of the file: by `extern`, or by calling an unknown function.
    pub declares: Vec<Name>,
    /// `None` if it is not self-contained, and so can never be skipped.
    pub effects: Option<Rc<Effects>>,
}

/// Gives the effects of a skipped body, by its function's name.
pub type EarlierEffects<'a> = &'a dyn Fn(&str) -> Option<Rc<Effects>>;

/// What the body at hand has done so far.
#[derive(Default)]
pub(super) struct Trace {
    /// One for each mention, so that `sizeof` can take its own back.
    pub used: Vec<DeclId>,
    address_taken: Vec<DeclId>,
    declares: Vec<Name>,
    /// Its meaning changes when it moves, as with `__builtin_LINE ()`.
    pub depends_on_place: bool,
}

/// What a self-contained body leaves as it is.
#[derive(PartialEq)]
pub(super) struct Counts {
    messages: usize,
    faults: usize,
    bounds: usize,
    declared_types: usize,
}

/// The state in which a body found the checker.
pub(super) struct BodyStart {
    counts: Counts,
    copied_entries: u64,
}

impl Checker<'_> {
    fn counts(&self) -> Counts {
        let types = &self.unit.types;
        Counts {
            messages: self.log.messages,
            faults: self.log.faults,
            bounds: self.unit.vlas.len(),
            declared_types: types.records.len() + types.enums.len() + types.typedefs.len(),
        }
    }

    pub(super) fn take_address(&mut self, id: DeclId) {
        self.unit.decls[id].address_taken = true;
        self.trace.address_taken.push(id);
    }

    /// Notes that a declaration of `name` may matter outside the block that it stands in.
    pub(super) fn note_outward(&mut self, name: &Name) {
        if self.body.is_some() {
            self.trace.declares.push(name.clone());
        }
    }

    /// `None` if no one has asked for the effects.
    pub(super) fn start_body(&mut self) -> Option<BodyStart> {
        self.trace = Trace::default();
        self.earlier_effects?;
        self.unit.types.start_recipe();
        Some(BodyStart { counts: self.counts(), copied_entries: self.copied_entries })
    }

    pub(super) fn finish_body(&mut self, start: BodyStart, function: &Name, syntax: &ast::FunctionDefinition) {
        let trace = std::mem::take(&mut self.trace);
        let types = self.unit.types.finish_recipe();
        let is_self_contained = self.counts() == start.counts && trace.declares.is_empty() && !trace.depends_on_place;
        let effects = match types {
            Some(_) if is_self_contained && syntax.is_skipped => self.repeat_effects(function),
            Some(types) if is_self_contained => Some(Rc::new(Effects {
                types,
                used: self.linked_names(trace.used),
                address_taken: self.linked_names(trace.address_taken),
                copied_entries: self.copied_entries - start.copied_entries,
            })),
            _ => None,
        };
        let function = function.clone();
        self.bodies.push(CheckedBody { function, is_skipped: syntax.is_skipped, declares: trace.declares, effects });
    }

    fn linked_names(&self, mut decls: Vec<DeclId>) -> Vec<Name> {
        decls.retain(|&id| self.unit.decls[id].linkage != Linkage::None);
        decls.sort_unstable();
        decls.dedup();
        decls.into_iter().map(|id| self.unit.decls[id].name.clone()).collect()
    }

    /// `None` if they no longer fit the file, so that the body has to be checked after all.
    fn repeat_effects(&mut self, function: &str) -> Option<Rc<Effects>> {
        let effects = self.earlier_effects?(function)?;
        self.unit.types.follow(&effects.types);
        for name in &effects.used {
            self.unit.decls[*self.linked.get(name)?].used = true;
        }
        for name in &effects.address_taken {
            self.unit.decls[*self.linked.get(name)?].address_taken = true;
        }
        self.copied_entries = self.copied_entries.saturating_add(effects.copied_entries);
        let is_over_limit = effects.copied_entries > 0 && self.has_copied_too_much();
        (!is_over_limit).then_some(effects)
    }
}
