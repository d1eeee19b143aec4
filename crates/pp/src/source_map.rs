//! The names and texts of a compilation's files, and the way from a span to a line and column.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use base::{FileId, Name, Span};

/// Whose text a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Author {
    User,
    /// One of the bundled headers, or the predefined macros.
    Gimplet,
}

/// Every inclusion of a file has a [`FileId`] of its own.
#[derive(Clone, Debug, Default)]
pub struct SourceMap {
    files: Vec<File>,
}

#[derive(Clone, Debug)]
struct File {
    name: Name,
    text: Rc<str>,
    author: Author,
    included_at: Option<Span>,
    line_starts: OnceCell<Vec<u32>>,
    renumberings: Vec<Renumbering>,
}

/// `#line 40 "parse.y"`: the line that starts at `offset` is line 40 of `parse.y`.
#[derive(Clone, Debug)]
struct Renumbering {
    offset: u32,
    line: u32,
    name: Name,
}

/// A place as a message shows it. Lines and columns count from 1, and a column is a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<'a> {
    pub file: &'a str,
    pub line: u32,
    pub column: u32,
}

impl SourceMap {
    /// For a text that is not C, so that its diagnostics can be placed too.
    pub fn of_one_file(name: &str, text: &str) -> SourceMap {
        let mut sources = SourceMap::default();
        sources.add(name.into(), text.into(), Author::User, None);
        sources
    }

    pub fn name(&self, file: FileId) -> &str {
        &self.file(file).name
    }

    pub fn text(&self, file: FileId) -> &str {
        &self.file(file).text
    }

    pub(crate) fn shared_text(&self, file: FileId) -> Rc<str> {
        self.file(file).text.clone()
    }

    pub fn snippet(&self, span: Span) -> &str {
        self.text(span.file).get(span.range()).unwrap_or_default()
    }

    /// Whether the file is one of Gimplet's own headers.
    pub fn is_bundled(&self, file: FileId) -> bool {
        self.file(file).author == Author::Gimplet
    }

    /// Whether the user's own text includes this bundled header, such as `stdio.h`.
    pub fn has_bundled(&self, header: &str) -> bool {
        let name = format!("<{header}>");
        let by_user = |file: &File| file.included_at.is_some_and(|at| !self.is_bundled(at.file));
        self.files.iter().any(|file| file.author == Author::Gimplet && *file.name == name && by_user(file))
    }

    /// The header name in the `#include` that brought the file in.
    pub fn included_at(&self, file: FileId) -> Option<Span> {
        self.file(file).included_at
    }

    /// `span` if it is in the main file, or else the `#include` there that leads to it.
    pub fn in_main_file(&self, mut span: Span) -> Span {
        while span.file != FileId::MAIN {
            span = self.included_at(span.file).unwrap_or_default();
        }
        span
    }

    /// Where `span` starts, as `#line` and line markers would have it.
    pub fn position(&self, span: Span) -> Position<'_> {
        let (file, line) = self.presumed_line(span);
        Position { file, line, ..self.physical_position(span) }
    }

    /// Where `span` starts, as an editor would have it.
    pub fn physical_position(&self, span: Span) -> Position<'_> {
        let file = self.file(span.file);
        let line = file.line_index(span.start);
        let before = file.text.bytes().take(span.start as usize).skip(file.line_starts()[line] as usize);
        let characters = before.filter(|byte| byte & 0xc0 != 0x80).count();
        Position { file: &file.name, line: line as u32 + 1, column: characters as u32 + 1 }
    }

    /// The bytes of the line on which `span` starts, without its line ending.
    pub fn line_range(&self, span: Span) -> Range<usize> {
        let file = self.file(span.file);
        let start = file.line_starts()[file.line_index(span.start)] as usize;
        let rest = &file.text[start..];
        start..start + rest.find(['\n', '\r']).unwrap_or(rest.len())
    }

    /// `__FILE__` and `__LINE__` at the start of `span`.
    pub fn presumed_line(&self, span: Span) -> (&str, u32) {
        let file = self.file(span.file);
        let line = file.line_index(span.start) as u32;
        let passed = file.renumberings.partition_point(|renumbering| renumbering.offset <= span.start);
        match file.renumberings[..passed].last() {
            Some(last) => (&last.name, last.line.wrapping_add(line - file.line_index(last.offset) as u32)),
            None => (&file.name, line + 1),
        }
    }

    /// Whether a `#line` or a line marker takes effect within `span`.
    pub fn is_renumbered_in(&self, span: Span) -> bool {
        let renumberings = &self.file(span.file).renumberings;
        let passed = renumberings.partition_point(|renumbering| renumbering.offset <= span.start);
        renumberings.get(passed).is_some_and(|next| next.offset <= span.end)
    }

    pub(crate) fn add(&mut self, name: Name, text: Rc<str>, author: Author, included_at: Option<Span>) -> FileId {
        let (line_starts, renumberings) = Default::default();
        self.files.push(File { name, text, author, included_at, line_starts, renumberings });
        FileId(self.files.len() as u32 - 1)
    }

    pub(crate) fn replace_text(&mut self, file: FileId, text: Rc<str>) {
        let file = &mut self.files[file.0 as usize];
        file.text = text;
        file.line_starts.take();
    }

    /// Gives a new number, and perhaps a new file name, to the line that starts at `at`.
    pub(crate) fn renumber(&mut self, at: Span, line: u32, name: Option<Name>) {
        let file = &mut self.files[at.file.0 as usize];
        let name = name.unwrap_or_else(|| file.renumberings.last().map_or(&file.name, |last| &last.name).clone());
        file.renumberings.push(Renumbering { offset: at.start, line, name });
    }

    fn file(&self, file: FileId) -> &File {
        &self.files[file.0 as usize]
    }
}

impl File {
    /// A line ends with LF, CRLF or a lone CR.
    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let ends_line = |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
            std::iter::once(0).chain((0..bytes.len()).filter(ends_line).map(|at| at as u32 + 1)).collect()
        })
    }

    fn line_index(&self, offset: u32) -> usize {
        self.line_starts().partition_point(|&start| start <= offset) - 1
    }
}
