//! The one place where the engine's byte offsets become the editor's UTF-16 offsets, and back.

use base::{DumpWriter, FileId, Map, Span};
use driver::annotated;
use proto::SourceRange;

/// Places things in the user's text.
#[derive(Default)]
pub struct Locator {
    /// The end of each character that is not ASCII. Between two of them, both offsets grow alike.
    wide_ends: Vec<Offsets>,
}

#[derive(Clone, Copy, Default)]
struct Offsets {
    bytes: u32,
    units: u32,
}

impl Locator {
    pub fn new(source: &str) -> Locator {
        let mut end = Offsets::default();
        let mut wide_ends = Vec::new();
        if !source.is_ascii() {
            for character in source.chars() {
                end.bytes += character.len_utf8() as u32;
                end.units += character.len_utf16() as u32;
                if !character.is_ascii() {
                    wide_ends.push(end);
                }
            }
        }
        Locator { wide_ends }
    }

    fn last_wide_end(&self, passed: impl Fn(&Offsets) -> bool) -> Offsets {
        self.wide_ends[..self.wide_ends.partition_point(passed)].last().copied().unwrap_or_default()
    }

    pub(crate) fn units(&self, bytes: u32) -> u32 {
        let end = self.last_wide_end(|end| end.bytes <= bytes);
        end.units + (bytes - end.bytes)
    }

    fn bytes(&self, units: u32) -> u32 {
        let end = self.last_wide_end(|end| end.units <= units);
        end.bytes.saturating_add(units - end.units)
    }

    pub fn span(&self, range: SourceRange) -> Span {
        Span::new(FileId::MAIN, self.bytes(range.start), self.bytes(range.end))
    }

    /// `None` for a span in a header, and for the default span, which stands for no place at all.
    pub fn range(&self, span: Span) -> Option<SourceRange> {
        let is_users = span.file == FileId::MAIN && span != Span::default();
        is_users.then(|| SourceRange { start: self.units(span.start), end: self.units(span.end) })
    }

    pub fn diagnostic(&self, found: &base::Diagnostic) -> proto::Diagnostic {
        let note = |note: &base::Note| proto::Note {
            source: note.span.and_then(|span| self.range(span)),
            message: note.message.clone(),
        };
        // A fix may insert an `#include` at the very start, which is the default span.
        let fix = found.fix.as_ref().filter(|fix| fix.span.file == FileId::MAIN).map(|fix| proto::Fix {
            source: self.range(fix.span).unwrap_or_default(),
            replacement: fix.replacement.clone(),
        });
        proto::Diagnostic {
            severity: if found.is_error() { proto::Severity::Error } else { proto::Severity::Warning },
            source: self.range(found.span).unwrap_or_default(),
            message: found.message.clone(),
            notes: found.notes.iter().map(note).collect(),
            fix,
        }
    }

    /// Moves a fault inside a header to the `#include` that the user wrote, and says where it really is.
    pub fn in_main_file(&self, found: &base::Diagnostic, sources: &pp::SourceMap) -> proto::Diagnostic {
        let span = sources.in_main_file(found.span);
        if span == found.span {
            return self.diagnostic(found);
        }
        let place = sources.position(found.span);
        let moved = base::Diagnostic { span, ..found.clone() };
        self.diagnostic(&moved.with_note(None, format!("in {}, line {}", place.file, place.line)))
    }

    /// What `print` writes, with its styles and marks.
    pub fn dump(&self, print: impl FnOnce(&mut DumpWriter)) -> proto::Dump {
        self.place(annotated(print))
    }

    pub fn place(&self, dump: base::Dump) -> proto::Dump {
        let mut rules = Vec::new();
        let mut numbers = Map::default();
        let mark = |mark: base::Mark| {
            let rule = *numbers.entry(mark.origin.rule).or_insert_with(|| {
                rules.push(mark.origin.rule.name().to_owned());
                rules.len() as u32 - 1
            });
            proto::Mark {
                range: mark.range,
                subject: subject(mark.subject),
                source: self.range(mark.origin.span),
                rule,
            }
        };
        let marks = dump.marks.into_iter().map(mark).collect();
        let styles = dump.styles.into_iter().map(|word| proto::Styled { range: word.range, style: style(word.style) });
        proto::Dump { text: dump.text, styles: styles.collect(), marks, rules }
    }
}

fn subject(subject: base::Subject) -> proto::Subject {
    let role = |role| match role {
        base::Role::Declaration => proto::Role::Declaration,
        base::Role::Definition => proto::Role::Definition,
        base::Role::Use => proto::Role::Use,
    };
    match subject {
        base::Subject::Function(id) => proto::Subject::Function(id),
        base::Subject::Block(id, played) => proto::Subject::Block(id, role(played)),
        base::Subject::Statement(id) => proto::Subject::Statement(id),
        base::Subject::Expression(id) => proto::Subject::Expression(id),
        base::Subject::Decl(id, played) => proto::Subject::Decl(id, role(played)),
        base::Subject::Value(id, played) => proto::Subject::Value(id, role(played)),
        base::Subject::Label(id, played) => proto::Subject::Label(id, role(played)),
        base::Subject::Edge(id) => proto::Subject::Edge(id),
        base::Subject::Notation => proto::Subject::Notation,
    }
}

fn style(style: base::Style) -> proto::Style {
    match style {
        base::Style::Keyword => proto::Style::Keyword,
        base::Style::Type => proto::Style::Type,
        base::Style::Number => proto::Style::Number,
        base::Style::String => proto::Style::String,
        base::Style::Function => proto::Style::Function,
        base::Style::Temporary => proto::Style::Temporary,
        base::Style::Label => proto::Style::Label,
        base::Style::Comment => proto::Style::Comment,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_convert_both_ways_at_every_character() {
        let source = "a é 你好 😀😀 z";
        let locator = Locator::new(source);
        for bytes in (0..=source.len()).filter(|&at| source.is_char_boundary(at)) {
            let units = source[..bytes].encode_utf16().count() as u32;
            assert_eq!((locator.units(bytes as u32), locator.bytes(units)), (units, bytes as u32));
        }
    }
}
