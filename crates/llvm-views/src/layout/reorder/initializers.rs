//! Gives a designator to each value whose place in an initializer would otherwise mean another member.
//!
//! ```c
//! struct s one = { 'a', 2.5 };            // { .tag = 'a', .value = 2.5 }
//! struct s two[] = { 'a', 2.5, 'b' };     // { [0].tag = 'a', [0].value = 2.5, [1].tag = 'b' }
//! ```

use base::{Fix, Map, Span};
use ctypes::{RecordId, RecordKind, Type};
use pp::Token;
use proto::layout::Hindrance;
use sema::typed::{Conversion, ExprKind, Storage, Unit, WrittenItem, WrittenList, WrittenPart};

use super::Hindered;
use super::source::{Source, span_of};

/// What an expression does that makes it matter when it is evaluated.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    /// No call can change what it reads.
    ReadsLocal,
    Reads,
    Calls,
    Writes,
}

pub(super) struct Initializers<'a> {
    unit: &'a Unit,
    /// The lists in which an item is, or is within, a member of the record.
    lists: Map<RecordId, Vec<&'a WrittenList>>,
    /// How often the braces at a place are read as those of one type. A macro may use its argument for several.
    readings: Map<Span, (Type, usize)>,
    /// In the order of the text.
    effects: Vec<(Span, Effect)>,
}

impl<'a> Initializers<'a> {
    pub fn new(unit: &'a Unit) -> Initializers<'a> {
        let mut lists: Map<RecordId, Vec<&WrittenList>> = Map::default();
        let mut readings = Map::default();
        for list in &unit.written_lists {
            let parts = list.items.iter().flat_map(|item| &item.path);
            for record in parts.filter_map(|part| unit.types.record_id(part.of)) {
                let known = lists.entry(record).or_default();
                if !known.last().is_some_and(|last| std::ptr::eq(*last, list)) {
                    known.push(list);
                }
            }
            let (first_type, count) = readings.entry(list.span).or_insert((list.ty, 0));
            *count += usize::from(unit.types.same_unqualified(*first_type, list.ty));
        }
        let mut effects: Vec<_> =
            unit.exprs.iter().filter_map(|(_, expr)| Some((expr.span, effect(unit, &expr.kind)?))).collect();
        effects.sort();
        Initializers { unit, lists, readings, effects }
    }

    /// For each list that concerns `record`, once its fields are in `order`.
    pub fn edits(&self, source: &Source, record: RecordId, order: &[usize]) -> Vec<Result<Vec<Fix>, Hindered>> {
        let rank = super::order::ranks(order);
        let edit = |list: &&WrittenList| {
            self.check_evaluation_order(list, record, &rank)?;
            self.designate(source, list, record)
        };
        self.lists.get(&record).into_iter().flatten().map(edit).collect()
    }

    fn is_in(&self, parts: &[WrittenPart], record: RecordId) -> bool {
        parts.iter().any(|part| self.unit.types.record_id(part.of) == Some(record))
    }

    fn designate(&self, source: &Source, list: &WrittenList, record: RecordId) -> Result<Vec<Fix>, Hindered> {
        let needs_designator = |at: usize| {
            let item = &list.items[at];
            let follows_member = at > 0 && item.designated == 0 && self.is_in(&list.items[at - 1].path, record);
            follows_member || self.is_in(&item.path[item.designated..], record)
        };
        let needy: Vec<usize> = (0..list.items.len()).filter(|&at| needs_designator(at)).collect();
        if needy.is_empty() || self.is_all_zero(source, list) {
            return Ok(Vec::new());
        }
        if let Some(directive) = source.tokens_of(list.span).and_then(|_| source.directive_in(list.span)) {
            return Err((directive, Hindrance::Initializer));
        }
        let written = items_of(source, list).filter(|_| self.readings[&list.span].1 == source.copies(list.span));
        let written = written.ok_or((list.span, Hindrance::Macro))?;
        let edit = |at: usize| {
            let item = &list.items[at];
            let tokens = written[at];
            let designators = self.designators(item).ok_or((item.span, Hindrance::Initializer))?;
            if item.designated == 0 {
                let (_, start) = source.comments_from(tokens[0].span.end as usize);
                return Ok(Fix { span: span_of(start..start), replacement: designators + " = " });
            }
            let equals = tokens.iter().position(|token| &*token.text == "=");
            let last = equals
                .map(|equals| &tokens[equals - 1])
                .filter(|last| !last.from_macro && last.span.end <= item.span.start);
            let last = last.ok_or((item.span, Hindrance::Initializer))?;
            Ok(Fix { span: last.span.after(), replacement: designators })
        };
        needy.into_iter().map(edit).collect()
    }

    /// `{0}` clears a struct in any order. Of a union it may clear the first member only.
    fn is_all_zero(&self, source: &Source, list: &WrittenList) -> bool {
        let [item] = &list.items[..] else { return false };
        let is_zero = source.tokens_of(item.span).is_some_and(|tokens| matches!(tokens, [only] if &*only.text == "0"));
        is_zero && item.designated == 0 && !self.has_union(list.ty, &mut base::Set::default())
    }

    fn has_union(&self, ty: Type, seen: &mut base::Set<RecordId>) -> bool {
        let types = &self.unit.types;
        let Some(id) = types.record_id(types.innermost_element(ty)).filter(|&id| seen.insert(id)) else { return false };
        let record = &types.records[id];
        record.kind == RecordKind::Union || record.fields().iter().any(|field| self.has_union(field.ty, seen))
    }

    /// Those that the item lacks. `None` if it is in excess, is an anonymous member, or goes on from a range.
    fn designators(&self, item: &WrittenItem) -> Option<String> {
        let mut text = String::new();
        let mut ends_in_name = false;
        for part in &item.path[item.designated..] {
            if part.is_range || item.is_excess {
                return None;
            }
            let designator = match self.unit.types.record(part.of) {
                Some(record) => record.fields()[part.index as usize].name.as_ref().map(|name| format!(".{name}")),
                None => Some(format!("[{}]", part.index)),
            };
            ends_in_name = designator.is_some();
            text.extend(designator);
        }
        ends_in_name.then_some(text)
    }

    /// GCC evaluates the values in the order of the members, wherever they are written.
    fn check_evaluation_order(&self, list: &WrittenList, record: RecordId, rank: &[usize]) -> Result<(), Hindered> {
        let mut active: Vec<(&WrittenItem, Effect)> =
            list.items.iter().filter_map(|item| Some((item, self.strongest_effect(item.span)?))).collect();
        let weakest_affected = match active.iter().map(|&(_, effect)| effect).max() {
            Some(Effect::Writes) => Effect::ReadsLocal,
            Some(Effect::Calls) => Effect::Reads,
            Some(Effect::Reads | Effect::ReadsLocal) | None => return Ok(()),
        };
        active.retain(|&(item, effect)| effect >= weakest_affected && !item.is_excess);
        active.sort_by_key(|(item, _)| item.path.iter().map(|part| part.index).collect::<Vec<_>>());
        let new_index = |part: &WrittenPart| match self.unit.types.record_id(part.of) {
            Some(owner) if owner == record => rank[part.index as usize] as u64,
            _ => part.index,
        };
        if active.is_sorted_by_key(|(item, _)| item.path.iter().map(new_index).collect::<Vec<_>>()) {
            return Ok(());
        }
        Err((list.span, Hindrance::SideEffects))
    }

    fn strongest_effect(&self, value: Span) -> Option<Effect> {
        let first = self.effects.partition_point(|&(span, _)| span < value.before());
        let inside = self.effects[first..].iter().take_while(|(span, _)| value.contains(span.before()));
        inside.map(|&(_, effect)| effect).max()
    }
}

fn effect(unit: &Unit, kind: &ExprKind) -> Option<Effect> {
    match *kind {
        ExprKind::Assign { .. } | ExprKind::CompoundAssign { .. } | ExprKind::Step { .. } | ExprKind::VaArg { .. } => {
            Some(Effect::Writes)
        }
        ExprKind::Call { .. } | ExprKind::Atomic(_) => Some(Effect::Calls),
        ExprKind::Convert { kind: Conversion::Load, operand } => Some(match unit.exprs[operand].kind {
            _ if unit.types.is_volatile(unit.exprs[operand].ty) => Effect::Calls,
            ExprKind::Decl(id) if unit.decls[id].storage == Storage::Automatic && !unit.decls[id].address_taken => {
                Effect::ReadsLocal
            }
            _ => Effect::Reads,
        }),
        _ => None,
    }
}

/// The tokens of each item, from the `{` or `,` before it. `None` if a macro gives one of those.
fn items_of<'s>(source: &'s Source, list: &WrittenList) -> Option<Vec<&'s [Token]>> {
    let tokens = source.tokens_of(list.span)?;
    let mut depth = 0;
    let mut borders = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match &*token.text {
            "," if depth == 1 => borders.push(at),
            "{" | "(" | "[" => depth += 1,
            "}" | ")" | "]" => depth -= 1,
            _ => {}
        }
    }
    let borders = [&[0], &borders[..], &[tokens.len() - 1]].concat();
    let items: Vec<&[Token]> = borders.windows(2).map(|pair| &tokens[pair[0]..pair[1]]).collect();
    let is_plain =
        |(tokens, item): (&&[Token], &WrittenItem)| !tokens[0].from_macro && tokens[0].span.end <= item.span.start;
    (items.len() >= list.items.len() && items.iter().zip(&list.items).all(is_plain)).then_some(items)
}
