//! Between the editor and the selection: what a place in the C text means, and which text a selection lights.

use proto::{Role, SourceRange, Subject};

use super::{Selection, Sheet, SourceText};
use crate::state::State;

impl State {
    /// A caret picks the name or else the smallest piece of code around it. A longer range stands for itself.
    pub fn pick_in_source(&self, caret: SourceRange) -> Selection {
        let nothing = Selection { caret: Some(caret), ..Selection::default() };
        if !self.is_in_step() {
            return nothing;
        }
        let (text, sheets) = (SourceText::new(&self.doc.code), self.sheets());
        let word = text.word_at(caret.start);
        if let Some(name) = word.contains(caret).then(|| name_at(&sheets, word, &text.slice(word))).flatten() {
            return Selection { from: None, mark: None, jump: false, caret: Some(caret), ..name };
        }
        let range = if caret.start < caret.end { Some(caret) } else { code_at(&sheets, caret, &text) };
        let Some(range) = range else { return nothing };
        let title = text.slice(range).split_whitespace().take(40).collect::<Vec<_>>().join(" ");
        let mut selection = Selection { sources: vec![range], title, kind: "kind-source", ..nothing };
        let mut rules: Vec<(bool, &str)> = Vec::new();
        for sheet in sheets {
            let marks = sheet.matches(&selection);
            rules.extend(marks.map(|(_, mark, _)| (mark.source != Some(range), sheet.dump.rule(mark))));
        }
        tiny_sort::stable::sort_by_key(&mut rules, |&(is_about_a_part, _)| is_about_a_part);
        rules.into_iter().for_each(|(_, rule)| selection.explain(rule));
        selection
    }

    /// The text that `selection` comes from. For a name, that is its declaration and where it is used.
    pub fn source_ranges(&self, selection: &Selection) -> Vec<SourceRange> {
        let Some(name) = selection.item.filter(|item| item.is_name()) else { return selection.sources.clone() };
        let text = SourceText::new(&self.doc.code);
        let mut ranges = selection.sources.clone();
        for sheet in self.sheets() {
            for (index, _, item) in sheet.matches(selection) {
                let Some(statement) = sheet.statement_source(index) else { continue };
                match name.subject {
                    Subject::Value(..) if item.is(name) && item.role() == Some(Role::Definition) => {
                        ranges.push(statement)
                    }
                    Subject::Value(..) if selection.from.is_some() => {}
                    _ => ranges.extend(text.occurrences(&selection.title, statement)),
                }
            }
        }
        tiny_sort::stable::sort(&mut ranges);
        ranges.dedup();
        ranges
    }
}

fn length(range: SourceRange) -> u32 {
    range.end - range.start
}

/// The variable, field or function that is declared at `word`, or that the closest statement around it names so.
fn name_at(sheets: &[Sheet], word: SourceRange, spelling: &str) -> Option<Selection> {
    let mut closest: Option<(u32, Sheet, usize)> = None;
    for &sheet in sheets {
        for (index, mark) in sheet.dump.marks.iter().enumerate() {
            if !matches!(mark.subject, Subject::Decl(..)) || sheet.dump.slice(&mark.range) != spelling {
                continue;
            }
            let places = [mark.source, sheet.statement_source(index)];
            let distance = places.into_iter().flatten().filter(|place| place.contains(word)).map(length).min();
            if let Some(distance) = distance.filter(|&distance| closest.is_none_or(|(best, ..)| distance < best)) {
                closest = Some((distance, sheet, index));
            }
        }
    }
    closest.and_then(|(_, sheet, index)| sheet.select(index))
}

/// The smallest statement or expression around the caret. It must start on the caret's line, so that a click on
/// a blank line does not light a whole function.
fn code_at(sheets: &[Sheet], caret: SourceRange, text: &SourceText) -> Option<SourceRange> {
    let line = text.line_at(caret.start);
    let marks = sheets.iter().flat_map(|sheet| &sheet.dump.marks);
    let code = marks.filter(|mark| matches!(mark.subject, Subject::Statement(_) | Subject::Expression(_)));
    let around = code.filter_map(|mark| mark.source).filter(|range| range.contains(caret) && range.start >= line.start);
    around.filter(|&range| length(range) > 0).min_by_key(|&range| (range.end == caret.start, length(range)))
}
