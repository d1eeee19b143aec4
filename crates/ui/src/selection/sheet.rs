//! A dump as the selection sees it: what a click on it means, and what of it a selection lights.

use std::ops::Range;

use proto::passes::Point;
use proto::{Answer, Dump, Mark, Query, Role, Style, Subject, View};

use super::{Ir, Item, Selection};
use crate::state::State;

/// A dump in its place on the page.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub view: View,
    /// The function of a dump that has no function marks, such as one block's.
    pub function: Option<u32>,
    pub dump: &'a Dump,
}

/// Where two overlap, the later wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Glow {
    Hovered,
    /// The next statement of a run.
    Executing,
    Lit,
    /// Where the selected name, label or block is defined.
    Defines,
}

impl Glow {
    pub fn class(self) -> &'static str {
        match self {
            Glow::Hovered => "hovered",
            Glow::Executing => "executing",
            Glow::Lit => "lit",
            Glow::Defines => "lit defines",
        }
    }
}

/// A lit range of a dump's text, within one line.
#[derive(Clone, Debug, PartialEq)]
pub struct Light {
    pub range: Range<u32>,
    pub glow: Glow,
}

impl<'a> Sheet<'a> {
    /// Each mark, with what it shows.
    pub fn items(self) -> impl Iterator<Item = (&'a Mark, Item)> {
        self.dump.marks.iter().scan(self.function, move |function, mark| {
            if let Subject::Function(id) = mark.subject {
                *function = Some(id);
            }
            Some((mark, Item { ir: Ir::of(self.view), function: *function, subject: mark.subject }))
        })
    }

    /// A statement that holds others, such as a bind, is known by its first line.
    pub fn first_line(self, mark: &Mark) -> Range<u32> {
        let text = self.dump.slice(&mark.range);
        let start = mark.range.end - text.trim_start().len() as u32;
        start..start + text.trim_start().lines().next().unwrap_or_default().len() as u32
    }

    /// The marks around the one at `index`, itself first, out to its statement.
    fn outwards(self, index: usize) -> impl Iterator<Item = &'a Mark> {
        let inner = &self.dump.marks[index];
        let around = self.dump.marks[..=index].iter().rev().filter(|mark| mark.range.end >= inner.range.end);
        let mut in_statement = true;
        around.take_while(move |mark| {
            let is_inside = std::mem::replace(&mut in_statement, !matches!(mark.subject, Subject::Statement(_)));
            is_inside && self.first_line(mark).end >= inner.range.start && !matches!(mark.subject, Subject::Function(_))
        })
    }

    /// The innermost mark at a byte of the text.
    pub fn mark_at(self, offset: u32) -> Option<usize> {
        let started = self.dump.marks.partition_point(|mark| mark.range.start <= offset);
        let index = self.dump.marks[..started].iter().rposition(|mark| mark.range.contains(&offset))?;
        self.first_line(&self.dump.marks[index]).contains(&offset).then_some(index)
    }

    /// The source of the statement in which the mark at `index` stands.
    pub fn statement_source(self, index: usize) -> Option<proto::SourceRange> {
        self.outwards(index).find(|mark| matches!(mark.subject, Subject::Statement(_)))?.source
    }

    pub fn select(self, index: usize) -> Option<Selection> {
        let (mark, item) = self.items().nth(index)?;
        let title = self.dump.slice(&self.first_line(mark));
        let mut selection = Selection::in_pane(self.view, mark.source, self.kind(mark)?, title);
        (selection.item, selection.mark) = (Some(item), Some(index));
        selection.statement = self.outwards(index).find_map(|outer| match outer.subject {
            Subject::Statement(id) => Some(id),
            _ => None,
        });
        selection.jump = matches!(mark.subject, Subject::Label(_, Role::Use) | Subject::Block(_, Role::Use));
        if let Subject::Block(..) = mark.subject {
            selection.sources = self.block_sources(item);
        }
        self.outwards(index).for_each(|outer| selection.explain(self.dump.rule(outer)));
        if let Subject::Statement(_) = mark.subject {
            let line = self.first_line(mark);
            let parts = self.dump.marks[index..].iter().take_while(|part| part.range.start < line.end);
            let unnamed = parts.filter(|part| matches!(part.subject, Subject::Expression(_) | Subject::Notation));
            unnamed.for_each(|part| selection.explain(self.dump.rule(part)));
        }
        Some(selection)
    }

    fn kind(self, mark: &Mark) -> Option<&'static str> {
        let styles = &self.dump.styles;
        let style =
            styles.binary_search_by_key(&mark.range.start, |styled| styled.range.start).map(|at| styles[at].style);
        Some(match (mark.subject, Ir::of(self.view)) {
            (Subject::Function(_), _) => return None,
            (Subject::Block(..), _) => "kind-block",
            (Subject::Statement(_), Ir::Llvm) => "kind-instruction",
            (Subject::Statement(_), _) => "kind-statement",
            (Subject::Expression(_), _) => "kind-expression",
            (Subject::Value(..), Ir::Llvm) => "kind-value",
            (Subject::Decl(..) | Subject::Value(..), _) if style == Ok(Style::Temporary) => "kind-temporary",
            (Subject::Decl(..), _) if style == Ok(Style::Function) => "kind-function",
            (Subject::Decl(..), _) => "kind-name",
            (Subject::Value(..), _) => "kind-ssa-name",
            (Subject::Label(..), _) => "kind-label",
            (Subject::Notation, _) => "kind-notation",
        })
    }

    /// The sources of the statements between a block's heading and the next.
    fn block_sources(self, block: Item) -> Vec<proto::SourceRange> {
        let is_heading =
            |item: Item| matches!(item.subject, Subject::Block(_, Role::Definition) | Subject::Function(_));
        let from_heading = self.items().skip_while(|&(_, item)| !(is_heading(item) && item.is(block)));
        let inside = from_heading.skip(1).take_while(|&(_, item)| !is_heading(item));
        inside
            .filter(|(mark, _)| matches!(mark.subject, Subject::Statement(_)))
            .filter_map(|(mark, _)| mark.source)
            .collect()
    }

    /// The marks that belong to `selection`, with their positions.
    pub fn matches(self, selection: &Selection) -> impl Iterator<Item = (usize, &'a Mark, Item)> {
        let is_own = selection.from == Some(self.view);
        let belongs = move |index: usize, mark: &Mark, item: Item| match selection.item {
            Some(chosen) if chosen.is(item) && !matches!(item.subject, Subject::Expression(_)) => true,
            _ if is_own => {
                selection.mark == Some(index) && selection.item == Some(item) && self.is_titled(mark, selection)
            }
            // `x` here is `x_3` or `%x` there. Two names of one sort in one IR are told apart by their ids.
            Some(chosen) if chosen.is_name() => {
                let is_other_sort = std::mem::discriminant(&chosen.subject) != std::mem::discriminant(&item.subject)
                    || (chosen.ir == Ir::Llvm) != (item.ir == Ir::Llvm);
                item.is_name()
                    && is_other_sort
                    && mark.source.is_some()
                    && mark.source == selection.sources.first().copied()
            }
            _ => match item.subject {
                Subject::Statement(_) | Subject::Expression(_) => selection.covers(mark.source),
                Subject::Decl(..) => mark.source.is_some() && mark.source == selection.sources.first().copied(),
                _ => false,
            },
        };
        let marks = self.items().enumerate().map(|(index, (mark, item))| (index, mark, item));
        marks.filter(move |&(index, mark, item)| belongs(index, mark, item))
    }

    fn is_titled(self, mark: &Mark, selection: &Selection) -> bool {
        self.dump.slice(&self.first_line(mark)) == selection.title && mark.source == selection.sources.first().copied()
    }

    /// The light on a run's next statement, if that is in this dump.
    pub fn executing(self, statement: Option<Item>) -> Option<Light> {
        let statement = statement?;
        let (mark, _) = self.items().find(|&(_, item)| item.is(statement))?;
        Some(Light { range: self.first_line(mark), glow: Glow::Executing })
    }

    /// [`Sheet::lights`] and [`Sheet::executing`] together.
    pub fn all_lights(
        self,
        selection: Option<&Selection>,
        hover: Option<&Selection>,
        next: Option<Item>,
    ) -> Vec<Light> {
        let mut lights = self.lights(selection, hover);
        if let Some(light) = self.executing(next) {
            lights.insert(lights.partition_point(|other| other.range.start <= light.range.start), light);
        }
        lights
    }

    /// What the selection and the pointer light, ordered by start.
    pub fn lights(self, selection: Option<&Selection>, hover: Option<&Selection>) -> Vec<Light> {
        let mut lights = Vec::new();
        for (_, mark, item) in selection.into_iter().flat_map(|selection| self.matches(selection)) {
            let glow = if item.role().is_some_and(|role| role != Role::Use) { Glow::Defines } else { Glow::Lit };
            lights.push(Light { range: self.first_line(mark), glow });
        }
        for (_, mark, _) in hover.into_iter().flat_map(|hover| self.matches(hover)) {
            lights.push(Light { range: self.first_line(mark), glow: Glow::Hovered });
        }
        tiny_sort::stable::sort_by_key(&mut lights, |light| (light.range.start, light.glow));
        lights.dedup_by(|inner, outer| inner.glow == outer.glow && inner.range.end <= outer.range.end);
        lights
    }
}

impl State {
    /// Every dump on the page.
    pub fn sheets(&self) -> Vec<Sheet<'_>> {
        let mut sheets = Vec::new();
        for (query, answer) in self.answers() {
            let view = match query {
                Query::Dump(stage) | Query::Diff(stage) => crate::views::view_of(*stage),
                Query::Llvm => View::Llvm,
                Query::DumpAt(Point::Script) | Query::ScriptDiff => View::Passes,
                Query::DumpAt(_) => View::Run,
                _ => View::Graph,
            };
            match &**answer {
                Answer::Dump(dump) => sheets.push(Sheet { view, function: None, dump }),
                Answer::Diff(diff) => sheets.push(Sheet { view, function: None, dump: &diff.merged }),
                Answer::Graph(graph) => {
                    let function = Some(graph.function_id);
                    sheets.extend(graph.blocks.iter().map(|block| Sheet { view, function, dump: &block.statements }));
                }
                _ => {}
            }
        }
        sheets
    }
}

#[cfg(test)]
mod tests {
    use proto::SourceRange;

    use super::*;

    /// Two functions, each with the statement 0, which defines and uses the value 1.
    fn dump() -> Dump {
        let mark = |range: Range<u32>, subject, at: u32, rule| Mark {
            range,
            subject,
            source: Some(SourceRange { start: at, end: at + 5 }),
            rule,
        };
        let function = |id: u32, start: u32| {
            [
                mark(start..start + 9, Subject::Function(id), 100, 0),
                mark(start..start + 8, Subject::Statement(0), 10 * id, 1),
                mark(start..start + 2, Subject::Value(1, Role::Definition), 10 * id, 2),
                mark(start + 5..start + 7, Subject::Value(1, Role::Use), 10 * id, 2),
            ]
        };
        Dump {
            text: "_1 = _1;\n_1 = _1;\n".into(),
            marks: [function(0, 0), function(1, 9)].concat(),
            rules: ["as_written", "split", "temporary"].map(String::from).into(),
            ..Dump::default()
        }
    }

    #[test]
    fn a_name_lights_its_definition_and_uses_in_its_own_function() {
        let dump = dump();
        let sheet = Sheet { view: View::Gimple, function: None, dump: &dump };
        let selection = sheet.select(sheet.mark_at(15).unwrap()).unwrap();
        assert_eq!((selection.title.as_str(), &selection.rules[..]), ("_1", &["temporary".into(), "split".into()][..]));
        let expected = [Light { range: 9..11, glow: Glow::Defines }, Light { range: 14..16, glow: Glow::Lit }];
        assert_eq!(sheet.lights(Some(&selection), None), expected);
    }

    #[test]
    fn another_ir_is_matched_by_source_not_by_id() {
        let dump = dump();
        let source = Some(SourceRange { start: 8, end: 20 });
        let item = Some(Item { ir: Ir::Gimple, function: Some(0), subject: Subject::Statement(0) });
        let selection = Selection { item, ..Selection::in_pane(View::Gimple, source, "kind-statement", "") };
        let lights = Sheet { view: View::Llvm, function: None, dump: &dump }.lights(Some(&selection), None);
        assert_eq!(lights, [Light { range: 9..17, glow: Glow::Lit }]);
    }
}
