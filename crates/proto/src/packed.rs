//! Styles and marks are most of a response. As rows of fixed width they cross from the worker with little work.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};
use serde_bytes::ByteBuf;

use crate::{Mark, Role, SourceRange, Style, Styled, Subject};

/// A value that fits in `N` words.
pub(crate) trait Row<const N: usize>: Sized {
    fn pack(&self) -> [u32; N];
    fn unpack(words: [u32; N]) -> Option<Self>;
}

pub(crate) fn serialize<const N: usize, T: Row<N>, S: Serializer>(rows: &[T], out: S) -> Result<S::Ok, S::Error> {
    let mut bytes = Vec::with_capacity(rows.len() * N * 4);
    for row in rows {
        bytes.extend_from_slice(row.pack().map(u32::to_le_bytes).as_flattened());
    }
    out.serialize_bytes(&bytes)
}

pub(crate) fn deserialize<'de, const N: usize, T: Row<N>, D: Deserializer<'de>>(input: D) -> Result<Vec<T>, D::Error> {
    let bytes = ByteBuf::deserialize(input)?;
    let (words, _) = bytes.as_chunks::<4>();
    let (rows, _) = words.as_chunks::<N>();
    let rows: Option<_> = rows.iter().map(|row| T::unpack(row.map(u32::from_le_bytes))).collect();
    rows.ok_or_else(|| D::Error::custom("a packed row is damaged"))
}

impl Row<3> for Styled {
    fn pack(&self) -> [u32; 3] {
        [self.range.start, self.range.end, self.style as u32]
    }

    fn unpack([start, end, style]: [u32; 3]) -> Option<Styled> {
        use Style::*;
        let style = *[Keyword, Type, Number, String, Function, Temporary, Label, Comment].get(style as usize)?;
        Some(Styled { range: start..end, style })
    }
}

const NO_SOURCE: SourceRange = SourceRange { start: u32::MAX, end: u32::MAX };

/// A mark's subject kind, role and rule share one word: a byte each for the first two, and the rest for the rule.
impl Row<6> for Mark {
    fn pack(&self) -> [u32; 6] {
        let (kind, id, role) = match self.subject {
            Subject::Function(id) => (0, id, Role::Use),
            Subject::Block(id, role) => (1, id, role),
            Subject::Statement(id) => (2, id, Role::Use),
            Subject::Expression(id) => (3, id, Role::Use),
            Subject::Decl(id, role) => (4, id, role),
            Subject::Value(id, role) => (5, id, role),
            Subject::Label(id, role) => (6, id, role),
            Subject::Notation => (7, 0, Role::Use),
            Subject::Edge(id) => (8, id, Role::Use),
        };
        let source = self.source.unwrap_or(NO_SOURCE);
        [self.range.start, self.range.end, source.start, source.end, id, kind | (role as u32) << 8 | self.rule << 16]
    }

    fn unpack([start, end, source_start, source_end, id, tags]: [u32; 6]) -> Option<Mark> {
        let [kind, role, ..] = tags.to_le_bytes();
        let role = *[Role::Declaration, Role::Definition, Role::Use].get(usize::from(role))?;
        let subject = match kind {
            0 => Subject::Function(id),
            1 => Subject::Block(id, role),
            2 => Subject::Statement(id),
            3 => Subject::Expression(id),
            4 => Subject::Decl(id, role),
            5 => Subject::Value(id, role),
            6 => Subject::Label(id, role),
            7 => Subject::Notation,
            8 => Subject::Edge(id),
            _ => return None,
        };
        let source = Some(SourceRange { start: source_start, end: source_end }).filter(|&range| range != NO_SOURCE);
        Some(Mark { range: start..end, subject, source, rule: tags >> 16 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dump;

    #[test]
    fn every_style_and_subject_survives_packing() {
        use Style::*;
        let styles = [Keyword, Type, Number, String, Function, Temporary, Label, Comment];
        let subjects = [
            Subject::Function(1),
            Subject::Block(2, Role::Declaration),
            Subject::Statement(3),
            Subject::Expression(u32::MAX),
            Subject::Decl(5, Role::Use),
            Subject::Value(6, Role::Definition),
            Subject::Label(7, Role::Use),
            Subject::Notation,
            Subject::Edge(8),
        ];
        let source = |at: u32| (at > 0).then_some(SourceRange { start: at, end: 70_000 });
        let mark = |(at, subject)| Mark { range: at..9, subject, source: source(at), rule: 300 * at };
        let dump = Dump {
            styles: (0..).zip(styles).map(|(at, style)| Styled { range: at..at + 1, style }).collect(),
            marks: (0..).zip(subjects).map(mark).collect(),
            ..Dump::default()
        };
        assert_eq!(serde_json::from_str::<Dump>(&serde_json::to_string(&dump).unwrap()).unwrap(), dump);
    }
}
