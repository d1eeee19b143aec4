//! The user's text in UTF-16 units, which is how the editor and every `SourceRange` count it.

use proto::SourceRange;

pub struct SourceText(Vec<u16>);

fn is_in_identifier(unit: u16) -> bool {
    char::from_u32(unit.into()).is_some_and(|letter| letter.is_alphanumeric() || letter == '_' || letter == '$')
}

impl SourceText {
    pub fn new(text: &str) -> SourceText {
        SourceText(text.encode_utf16().collect())
    }

    /// What lies outside the text is left out: a range may come from a link, or from an earlier text.
    fn units(&self, start: u32, end: u32) -> &[u16] {
        let end = self.0.len().min(end as usize);
        &self.0[end.min(start as usize)..end]
    }

    pub fn slice(&self, range: SourceRange) -> String {
        String::from_utf16_lossy(self.units(range.start, range.end))
    }

    pub fn replaced(&self, range: SourceRange, replacement: &str) -> String {
        let [before, after] = [self.units(0, range.start), self.units(range.end, u32::MAX)];
        String::from_utf16_lossy(before) + replacement + &String::from_utf16_lossy(after)
    }

    /// Counted from 1.
    pub fn line_number(&self, position: u32) -> usize {
        self.units(0, position).iter().filter(|&&unit| unit == u16::from(b'\n')).count() + 1
    }

    /// The longest run around `position` of units that `belongs` accepts.
    fn run_at(&self, position: u32, belongs: impl Fn(u16) -> bool) -> SourceRange {
        let before = self.units(0, position).iter().rev().take_while(|&&unit| belongs(unit)).count();
        let after = self.units(position, u32::MAX).iter().take_while(|&&unit| belongs(unit)).count();
        SourceRange { start: position - before as u32, end: position + after as u32 }
    }

    pub fn line_at(&self, position: u32) -> SourceRange {
        self.run_at(position, |unit| unit != u16::from(b'\n'))
    }

    /// Empty where there is no identifier.
    pub fn word_at(&self, position: u32) -> SourceRange {
        self.run_at(position, is_in_identifier)
    }

    /// Where the identifier `name` stands within `range`.
    pub fn occurrences(&self, name: &str, range: SourceRange) -> Vec<SourceRange> {
        let name: Vec<u16> = name.encode_utf16().collect();
        let starts = self.units(range.start, range.end).windows(name.len().max(1)).zip(range.start..);
        let words = starts.filter(|(units, _)| *units == name).map(|(_, start)| (start, self.word_at(start)));
        words
            .filter(|&(start, word)| word.start == start && word.end == start + name.len() as u32)
            .map(|(_, word)| word)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_count_utf16_units() {
        let text = SourceText::new("// 😀\nx = max + x;");
        assert_eq!(text.slice(text.word_at(11)), "max");
        assert_eq!((text.line_number(6), text.line_at(8)), (2, SourceRange { start: 6, end: 18 }));
        let starts: Vec<u32> = text.occurrences("x", text.line_at(8)).iter().map(|range| range.start).collect();
        assert_eq!(starts, [6, 16]);
    }

    #[test]
    fn a_range_outside_the_text_is_empty() {
        assert_eq!(SourceText::new("x").slice(SourceRange { start: 5, end: 9 }), "");
    }
}
