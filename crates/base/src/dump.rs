//! Text that remembers what each part of it shows.
//!
//! Ranges are noted while the text is written, so the two cannot drift apart, and nothing has to parse a dump.

use std::fmt::{self, Write};
use std::ops::Range;

use crate::Origin;

/// How a word is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Keyword,
    Type,
    Number,
    String,
    Function,
    /// A name that the compiler made up.
    Temporary,
    Label,
    Comment,
}

/// Whether a name is introduced, written or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Declaration,
    Definition,
    Use,
}

/// What a range of text shows. The numbers are arena positions in the IR that was printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Function(u32),
    Block(u32, Role),
    Statement(u32),
    Expression(u32),
    /// A variable, parameter, field or function.
    Decl(u32, Role),
    /// An SSA name, or an LLVM value.
    Value(u32, Role),
    Label(u32, Role),
    /// An edge of the graph, printed as a `goto`. The number is that of the statement that it was made from.
    Edge(u32),
    /// A piece of the dump's own notation, such as `[INV]`, which the origin's rule explains.
    Notation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub range: Range<u32>,
    pub subject: Subject,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Styled {
    pub range: Range<u32>,
    pub style: Style,
}

/// A count that runs on through the whole file, so that an edit in one function changes the numbers in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    /// The `2835` of `D.2835`.
    Uid,
    /// The `3` of `iftmp.3`.
    Temporary,
    /// The `4f3` of `<T4f3>`, for the type with this index. It alone is hexadecimal.
    Type(u32),
    /// The function's place among the definitions of functions.
    Definition,
    /// Its place among the file's symbols.
    Symbol,
}

/// A number in the text that comes from a [`Counter`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counted {
    pub range: Range<u32>,
    pub counter: Counter,
    pub value: u32,
}

/// A finished dump. Marks nest, and are ordered by start, outer before inner. Styles do not overlap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dump {
    pub text: String,
    pub marks: Vec<Mark>,
    pub styles: Vec<Styled>,
    pub counted: Vec<Counted>,
}

#[derive(Debug)]
pub struct DumpWriter {
    dump: Dump,
    annotate: bool,
    is_cut_short: bool,
}

impl DumpWriter {
    /// A writer that keeps marks and styles, for the page.
    pub fn annotated() -> DumpWriter {
        DumpWriter { dump: Dump::default(), annotate: true, is_cut_short: false }
    }

    /// A writer that keeps the text alone, for the command.
    pub fn plain() -> DumpWriter {
        DumpWriter { dump: Dump::default(), annotate: false, is_cut_short: false }
    }

    pub fn text(&mut self, text: &str) {
        self.dump.text.push_str(text);
    }

    pub fn display(&mut self, value: impl fmt::Display) {
        write!(self.dump.text, "{value}").expect("a String takes any text");
    }

    /// Like [`DumpWriter::display`], and several times as quick.
    pub fn number(&mut self, number: u64) {
        if number >= 10 {
            self.number(number / 10);
        }
        self.dump.text.push(char::from(b'0' + (number % 10) as u8));
    }

    /// Writes a number that depends on the other functions. Every such number must be written this way.
    pub fn counted(&mut self, counter: Counter, value: u32) {
        let start = self.position();
        match counter {
            Counter::Type(_) => self.display(format_args!("{value:x}")),
            _ => self.number(value.into()),
        }
        if self.annotate {
            self.dump.counted.push(Counted { range: start..self.position(), counter, value });
        }
    }

    /// Gives one style to whatever `print` writes.
    pub fn in_style(&mut self, style: Style, print: impl FnOnce(&mut DumpWriter)) {
        let start = self.position();
        print(self);
        self.style_from(start, style);
    }

    fn style_from(&mut self, start: u32, style: Style) {
        if self.annotate {
            self.dump.styles.push(Styled { range: start..self.position(), style });
        }
    }

    pub fn styled(&mut self, style: Style, value: impl fmt::Display) {
        self.in_style(style, |out| out.display(value));
    }

    pub fn word(&mut self, style: Style, word: &str) {
        self.in_style(style, |out| out.text(word));
    }

    /// A word with a number in it, such as `<bb 3>`.
    pub fn numbered(&mut self, style: Style, before: &str, number: u32, after: &str) {
        self.in_style(style, |out| {
            out.text(before);
            out.number(number.into());
            out.text(after);
        });
    }

    pub fn keyword(&mut self, word: &str) {
        self.word(Style::Keyword, word);
    }

    pub fn spaces(&mut self, count: usize) {
        self.dump.text.extend(std::iter::repeat_n(' ', count));
    }

    /// Ends the line and indents the next.
    pub fn newline(&mut self, indent: usize) {
        self.text("\n");
        self.spaces(indent);
    }

    /// Notes that whatever `print` writes shows `subject`.
    pub fn mark<T>(&mut self, subject: Subject, origin: Origin, print: impl FnOnce(&mut DumpWriter) -> T) -> T {
        if !self.annotate {
            return print(self);
        }
        let (at, start) = (self.dump.marks.len(), self.position());
        self.dump.marks.push(Mark { range: start..start, subject, origin });
        let result = print(self);
        self.dump.marks[at].range.end = self.position();
        result
    }

    /// Prints each item, with `separator` between them.
    pub fn separated<T>(
        &mut self,
        separator: &str,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut DumpWriter, T),
    ) {
        for (at, item) in items.into_iter().enumerate() {
            if at > 0 {
                self.text(separator);
            }
            print(self, item);
        }
    }

    /// Writes `...` in place of a part that is too long to print.
    pub fn cut_short(&mut self) {
        self.text("...");
        self.is_cut_short = true;
    }

    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    pub fn position(&self) -> u32 {
        self.dump.text.len() as u32
    }

    pub fn finish(self) -> Dump {
        self.dump
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Span;

    fn sample(mut out: DumpWriter) -> Dump {
        let origin = Origin::written(Span::default());
        out.mark(Subject::Statement(7), origin, |out| {
            out.keyword("return");
            out.text(" ");
            out.mark(Subject::Decl(1, Role::Use), origin, |out| out.text("x"));
        });
        out.finish()
    }

    #[test]
    fn marks_nest_outer_first() {
        let dump = sample(DumpWriter::annotated());
        let ranges: Vec<_> = dump.marks.iter().map(|mark| mark.range.clone()).collect();
        assert_eq!(ranges, [0..8, 7..8]);
        assert_eq!(dump.styles, [Styled { range: 0..6, style: Style::Keyword }]);
    }

    #[test]
    fn a_plain_writer_keeps_the_text_alone() {
        assert_eq!(sample(DumpWriter::plain()), Dump { text: "return x".into(), ..Dump::default() });
    }
}
