//! An initializer under construction.

use std::collections::BTreeMap;

use base::{Diagnostic, Span};
use ctypes::{Length, RecordKind, Type, TypeKind};

use super::Demand;
use super::cursor::Level;
use crate::check::{Checked, Checker};
use crate::typed::{ExprId, ExprKind, Init, InitEntry, InitList};

/// `[0 ... 999999999] = 1` would fill the memory.
const MAX_COPIED_ENTRIES: u64 = 1_000_000;

/// An initializer while it is built: later entries may land anywhere, and override earlier ones.
#[derive(Clone)]
pub(super) enum Draft {
    Whole(Init),
    Parts(BTreeMap<u64, Draft>, Span),
}

impl Checker<'_> {
    pub(in crate::check) fn has_copied_too_much(&self) -> bool {
        self.copied_entries > MAX_COPIED_ENTRIES
    }

    pub(super) fn store(&mut self, draft: &mut Draft, path: &[Level], part: Draft, span: Span) -> Checked<()> {
        let Some((level, rest)) = path.split_first() else {
            *draft = part;
            return Ok(());
        };
        if level.last > level.first {
            if !self.can_repeat(&part) {
                return Err(self.unsupported(span, "a range of elements whose value has side effects"));
            }
            self.count_copies((level.last - level.first).saturating_mul(part.size() + rest.len() as u64), span)?;
        }
        let parts = self.opened(draft, level.ty, span)?;
        if self.unit.types.record(level.ty).is_some_and(|record| record.kind == RecordKind::Union) {
            parts.retain(|&index, _| index == level.first);
        }
        let empty = || Draft::Parts(BTreeMap::new(), span);
        for index in level.first..level.last {
            self.store(parts.entry(index).or_insert_with(empty), rest, part.clone(), span)?;
        }
        self.store(parts.entry(level.last).or_insert_with(empty), rest, part, span)
    }

    pub(super) fn count_copies(&mut self, count: u64, span: Span) -> Checked<()> {
        self.copied_entries = self.copied_entries.saturating_add(count);
        if self.has_copied_too_much() {
            return Err(self.report(Diagnostic::over_limit(span, "1 million", "repeated initializer elements")));
        }

        Ok(())
    }

    /// Whether evaluating the values once for each element is the same as evaluating them once.
    fn can_repeat(&self, draft: &Draft) -> bool {
        match draft {
            Draft::Whole(Init::Value(value)) => self.only_reads(*value),
            Draft::Whole(init) => self.is_constant(init),
            Draft::Parts(parts, _) => parts.values().all(|part| self.can_repeat(part)),
        }
    }

    /// Takes a draft apart so that one part can be overridden. The value of a whole struct is lost, as in GCC.
    fn opened<'d>(&mut self, draft: &'d mut Draft, ty: Type, span: Span) -> Checked<&'d mut BTreeMap<u64, Draft>> {
        if let Draft::Whole(init) = draft {
            let parts = match *init {
                Init::List(ref list) => {
                    list.entries.iter().map(|entry| (entry.index, Draft::Whole(entry.init.clone()))).collect()
                }
                Init::String(string) => self.characters_of(string, ty)?,
                Init::Value(_) => BTreeMap::new(),
            };
            *draft = Draft::Parts(parts, span);
        }
        match draft {
            Draft::Parts(parts, _) => Ok(parts),
            Draft::Whole(_) => unreachable!("it was just taken apart"),
        }
    }

    fn characters_of(&mut self, string: ExprId, array: Type) -> Checked<BTreeMap<u64, Draft>> {
        let (mut parts, span) = (BTreeMap::new(), self.span(string));
        let ExprKind::String(id) = self.unit.exprs[string].kind else { return Ok(parts) };
        self.count_copies(self.unit.strings[id].units.len() as u64, span)?;
        for (index, unit) in (0..).zip(self.unit.strings[id].units.clone()) {
            if let Some(element) = self.part_type(self.level_from(array, index)) {
                let element = self.unit.types.unqualified(element);
                parts.insert(index, Draft::Whole(Init::Value(self.int_node(unit.into(), element, span))));
            }
        }
        Ok(parts)
    }

    /// `depth` counts the aggregates around this part.
    pub(super) fn finish_draft(&mut self, draft: Draft, mut ty: Type, demand: Demand, depth: u32) -> Checked<Init> {
        if depth > 0 && !self.unit.types.is_complete(ty) {
            let span = match draft {
                Draft::Whole(Init::Value(value) | Init::String(value)) => self.span(value),
                Draft::Whole(Init::List(InitList { span, .. })) | Draft::Parts(_, span) => span,
            };
            if demand == Demand::Nothing && draft.size() > 0 {
                return self.fail(span, "non-static initialization of a flexible array member");
            } else if depth > 1 && draft.size() > 0 {
                return self.fail(span, "initialization of flexible array member in a nested context");
            }
        }
        let (parts, span) = match draft {
            Draft::Whole(init) => return Ok(init),
            Draft::Parts(parts, span) => (parts, span),
        };
        if let TypeKind::Array(element, Length::Unknown) = self.unit.types.kind(ty) {
            let length = parts.last_key_value().map_or(0, |(index, _)| index + 1);
            self.limit_size(element, length, "array", span)?;
            ty = self.unit.types.array_of(element, Length::Fixed(length));
        }
        let mut entries = Vec::with_capacity(parts.len());
        for (index, part) in parts {
            let part_type =
                self.part_type(Level { ty, first: index, last: index }).expect("the cursor stays in bounds");
            entries.push(InitEntry { index, init: self.finish_draft(part, part_type, demand, depth + 1)? });
        }
        Ok(Init::List(InitList { ty, entries, span }))
    }
}

impl Draft {
    fn size(&self) -> u64 {
        match self {
            Draft::Whole(init) => entries_in(init),
            Draft::Parts(parts, _) => parts.values().map(|part| part.size().max(1)).sum(),
        }
    }
}

pub(super) fn entries_in(init: &Init) -> u64 {
    match init {
        Init::List(list) => 1 + list.entries.iter().map(|entry| entries_in(&entry.init)).sum::<u64>(),
        Init::Value(_) | Init::String(_) => 1,
    }
}
