//! Ranges of source text.

/// A file of one compilation. The preprocessor's source map holds the names and texts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(pub u32);

impl FileId {
    /// The text that the user typed.
    pub const MAIN: FileId = FileId(0);
}

/// A range of UTF-8 bytes in one file.
///
/// Text from a macro's body has the span of the macro's use; text from an argument keeps its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub const fn new(file: FileId, start: u32, end: u32) -> Span {
        Span { file, start, end }
    }

    /// The smallest span that covers both. Across files there is none, and `self` stands.
    #[must_use]
    pub fn to(self, other: Span) -> Span {
        if self.file != other.file {
            return self;
        }
        Span::new(self.file, self.start.min(other.start), self.end.max(other.end))
    }

    /// The empty span at the start.
    #[must_use]
    pub fn before(self) -> Span {
        Span::new(self.file, self.start, self.start)
    }

    /// The empty span at the end.
    #[must_use]
    pub fn after(self) -> Span {
        Span::new(self.file, self.end, self.end)
    }

    /// The last byte: the `}` of a block.
    #[must_use]
    pub fn last_byte(self) -> Span {
        Span::new(self.file, self.end.saturating_sub(1).max(self.start), self.end)
    }

    pub fn contains(self, other: Span) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_join_within_a_file_only() {
        let left = Span::new(FileId::MAIN, 4, 6);
        assert_eq!(left.to(Span::new(FileId::MAIN, 1, 2)), Span::new(FileId::MAIN, 1, 6));
        assert_eq!(left.to(Span::new(FileId(1), 0, 99)), left);
    }
}
