//! Moves the declarations of a struct's members, each with its comments.

use std::ops::Range;

use base::{Fix, Map, Name, Span};
use ctypes::RecordId;
use proto::layout::Hindrance;
use sema::typed::{DeclKind, Unit};

use super::Hindered;
use super::order::Group;
use super::source::{Source, span_of};

/// `moved` has the groups in their new order. Each one's text goes to the place of another.
pub(super) fn edit(unit: &Unit, source: &Source, id: RecordId, moved: &[Group]) -> Result<Fix, Hindered> {
    let record = &unit.types.records[id];
    let fields = record.fields();
    let extent = |group: &Group| fields[group.fields.start].declaration.to(fields[group.fields.end - 1].declaration);
    let mut present: Vec<&Group> = moved.iter().collect();
    present.sort_by_key(|group| group.fields.start);
    let slots: Vec<Span> = present.iter().map(|group| extent(group)).collect();
    let place_of = |group: &Group| present.partition_point(|other| other.fields.start < group.fields.start);
    let order: Vec<usize> = moved.iter().map(place_of).collect();

    let body = Body::read(source, record.span, &slots)?;
    check_definitions(unit, source, &slots, &order)?;
    Ok(Fix { span: span_of(body.inside.clone()), replacement: body.rearranged(&order) })
}

/// The text between a struct's braces.
struct Body<'a> {
    source: &'a Source<'a>,
    inside: Range<usize>,
    /// The declarations, with their comments.
    pieces: Vec<Range<usize>>,
    has_comments: bool,
}

impl<'a> Body<'a> {
    /// Only comments may stand between the `slots`, and each must end in a `;` of its own.
    fn read(source: &'a Source, record: Span, slots: &[Span]) -> Result<Body<'a>, Hindered> {
        let text = source.text;
        if let Some(&slot) = slots.iter().find(|slot| !record.contains(**slot) || !text[slot.range()].ends_with(';')) {
            return Err((slot, Hindrance::Macro));
        }
        if let Some(directive) = source.directive_in(record) {
            return Err((directive, Hindrance::BetweenMembers));
        }
        let is_opening = |token: &&pp::Token| &*token.text == "{" && !token.from_macro && record.contains(token.span);
        let opening = source.tokens.iter().find(is_opening).ok_or((record, Hindrance::Macro))?;

        let start = opening.span.end as usize;
        let mut pieces = Vec::<Range<usize>>::new();
        let mut end = start;
        let mut has_comments = false;
        // Whether the members of this line have their comments before them: `/* A */ int a; /* B */ int b;`.
        let mut comments_lead = true;
        for slot in slots.iter().map(Some).chain([None]) {
            let (comments, next) = source.comments_from(end);
            let is_expected = slot.map_or(text[next..].starts_with('}'), |slot| slot.start as usize == next);
            if !is_expected || comments.iter().any(|comment| text[comment.clone()].ends_with('\\')) {
                return Err((span_of(next..next), Hindrance::BetweenMembers));
            }
            has_comments |= !comments.is_empty();
            let trailing = match slot {
                Some(_) if comments_lead && !breaks_line(source, end, &comments, next) => 0,
                _ => count_trailing(source, end, &comments),
            };
            let (after_previous, before_next) = comments.split_at(trailing);
            if let (Some(previous), Some(last)) = (pieces.last_mut(), after_previous.last()) {
                previous.end = last.end;
            }
            end = next;
            if let Some(slot) = slot {
                comments_lead = before_next.last().is_some_and(|last| !has_line_end(&text[last.end..next]));
                pieces.push(before_next.first().map_or(next, |first| first.start)..slot.end as usize);
                end = slot.end as usize;
            }
        }
        Ok(Body { source, inside: start..end, pieces, has_comments })
    }

    /// What stands between the pieces stays. With comments, each gets lines of its own, so that it is plain whose they are.
    fn rearranged(&self, order: &[usize]) -> String {
        let text = self.source.text;
        let line_end = if text[self.inside.clone()].contains("\r\n") { "\r\n" } else { "\n" };
        let opening_line = self.source.line_before(self.inside.start);
        let outer = &opening_line[..opening_line.len() - opening_line.trim_start().len()];
        let mut indents = self.pieces.iter().map(|piece| self.source.line_before(piece.start));
        let inner =
            indents.find(|before| before.trim().is_empty()).map_or_else(|| format!("{outer}    "), str::to_owned);
        let gap = |between: Range<usize>, indent: &str| match &text[between] {
            blank if self.has_comments && !has_line_end(blank) => format!("{line_end}{indent}"),
            other => other.to_owned(),
        };

        let mut result = String::new();
        let mut end = self.inside.start;
        for (place, &comer) in self.pieces.iter().zip(order) {
            result += &gap(end..place.start, &inner);
            result += &text[self.pieces[comer].clone()];
            end = place.end;
        }
        result += &gap(end..self.inside.end, outer);
        result
    }
}

fn has_line_end(text: &str) -> bool {
    text.contains(['\n', '\r'])
}

/// Whether a line ends between `from` and `to`, other than within one of the `comments` there.
fn breaks_line(source: &Source, from: usize, comments: &[Range<usize>], to: usize) -> bool {
    let starts = [from].into_iter().chain(comments.iter().map(|comment| comment.end));
    let ends = comments.iter().map(|comment| comment.start).chain([to]);
    starts.zip(ends).any(|(start, end)| has_line_end(&source.text[start..end]))
}

/// How many `comments` are about what ends at `from`: those on its line, and those that go on below them, indented
/// further than that line is.
fn count_trailing(source: &Source, from: usize, comments: &[Range<usize>]) -> usize {
    let line = source.line_before(from);
    let indent = line.len() - line.trim_start().len();
    let next_indent = source.line_before(source.comments_from(from).1).len();
    let mut end = from;
    let belongs = |&(at, comment): &(usize, &Range<usize>)| {
        let blank = &source.text[std::mem::replace(&mut end, comment.end)..comment.start];
        let column = source.line_before(comment.start).len();
        let goes_on = at > 0 && blank.matches('\n').count() == 1 && column > indent.max(next_indent);
        goes_on || !has_line_end(blank)
    };
    comments.iter().enumerate().take_while(belongs).count()
}

/// A member that defines a tag or an enumerator must neither pass nor be passed by one that mentions it.
fn check_definitions(unit: &Unit, source: &Source, slots: &[Span], order: &[usize]) -> Result<(), Hindered> {
    let slot_of = |span: Span| {
        let at = slots.partition_point(|slot| slot.end <= span.start);
        slots.get(at).is_some_and(|slot| slot.contains(span)).then_some(at)
    };
    let records = unit.types.records.iter().filter(|(_, record)| record.body().is_some());
    let records = records.filter_map(|(_, record)| Some((record.tag.as_ref()?, record.span)));
    let enums = unit.types.enums.iter().filter_map(|(_, found)| Some((found.tag.as_ref()?, found.span)));
    let enumerators = unit.decls.iter().filter(|(_, decl)| matches!(decl.kind, DeclKind::Enumerator(_)));
    let names = records.chain(enums).chain(enumerators.map(|(_, decl)| (&decl.name, decl.span)));
    let defined: Map<&Name, usize> = names.filter_map(|(name, span)| Some((name, slot_of(span)?))).collect();
    if defined.is_empty() {
        return Ok(());
    }
    let rank = super::order::ranks(order);
    for token in &source.tokens {
        if let (Some(&definer), Some(user)) = (defined.get(&token.text), slot_of(token.span))
            && definer.cmp(&user) != rank[definer].cmp(&rank[user])
        {
            return Err((token.span, Hindrance::Definition));
        }
    }
    Ok(())
}
