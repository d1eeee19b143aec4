//! `#include`: finding a file, and not reading it twice when that would change nothing.

use std::cell::RefCell;
use std::rc::Rc;

use base::{Diagnostic, Map, Name, Span};

use crate::lexeme::{Kind, Lexeme};
use crate::lexer::Lexer;
use crate::preprocessor::{OpenFile, Preprocessor};
use crate::source_map::Author;
use crate::symbol::Symbol;
use crate::{Headers, ReadFile, headers, limits};

/// Opening a file costs as much as reading this many bytes, so that empty files count against the limit too.
const COST_OF_OPENING: usize = 256;

#[derive(Clone)]
pub struct Includes<'a> {
    /// `None` if the user has no files.
    read: Option<Rc<RefCell<ReadFile<'a>>>>,
    bundled: Headers,
    found: Vec<Header>,
    /// Positions in `found`, by tidied path and author. `None` records that there is no such file.
    positions: Map<(String, Author), Option<usize>>,
    bytes_read: usize,
}

#[derive(Clone)]
struct Header {
    name: Name,
    text: Rc<str>,
    author: Author,
    /// While this macro is defined, the file is as good as empty.
    guard: Option<Symbol>,
    once: bool,
}

/// How an open file was found.
#[derive(Clone, Copy, Default)]
pub struct Provenance {
    /// Its position among the headers found. The main file has none.
    header: Option<usize>,
    /// The first `-I` directory that its `#include_next` searches.
    next_directory: usize,
}

impl<'a> Includes<'a> {
    pub fn new(read: Option<ReadFile<'a>>, bundled: Headers) -> Includes<'a> {
        let read = read.map(|read| Rc::new(RefCell::new(read)));
        Includes { read, bundled, found: Vec::new(), positions: Map::default(), bytes_read: 0 }
    }

    pub fn note_guard(&mut self, file: Provenance, guard: Symbol) {
        if let Some(header) = file.header {
            self.found[header].guard = Some(guard);
        }
    }

    pub fn note_once(&mut self, file: Provenance) {
        if let Some(header) = file.header {
            self.found[header].once = true;
        }
    }

    fn load(&mut self, path: &str, author: Author, next_directory: usize) -> Option<Provenance> {
        let header = *self.positions.entry((tidied(path), author)).or_insert_with(|| {
            let bundled = author == Author::Gimplet;
            let text =
                if bundled { self.bundled.text(path)?.into() } else { self.read.as_ref()?.borrow_mut()(path)?.into() };
            let name = if bundled { format!("<{path}>").into() } else { path.into() };
            self.found.push(Header { name, text, author, guard: None, once: false });
            Some(self.found.len() - 1)
        });
        header.is_some().then_some(Provenance { header, next_directory })
    }
}

impl Preprocessor<'_> {
    pub fn include(&mut self, directive: Lexeme) {
        let word = self.symbols.name(directive.symbol).clone();
        let Some((written, span)) = self.file.lexer.header_name().or_else(|| self.computed_header_name(&word)) else {
            return;
        };
        self.expect_line_end(&word);
        let name = &written[1..written.len() - 1];
        if name.is_empty() {
            return self.error(span, format!("empty filename in #{word}"));
        }
        match self.find(&written, &*word == "include_next") {
            Some(provenance) => self.enter(provenance, span),
            None => {
                // A look-alike in the name's delimiters is still to be reported.
                self.next_on_line();
                self.halt(headers::missing(self.output.headers, name, written.starts_with('"'), span));
            }
        }
    }

    pub fn has_include(&mut self, operand: &[Lexeme], next: bool, operator: Lexeme) -> bool {
        let Some(written) = self.joined_header_name(operand) else {
            self.error(operator.span, format!("operator '{}' requires a header-name", self.spelling(operator)));
            return false;
        };
        let is_found = self.find(&written, next).is_some();
        if !is_found && headers::is_real(self.output.headers, &written[1..written.len() - 1]) {
            let message = format!("Gimplet does not have {written}, so it may take another branch here than GCC does");
            self.warning(operator.span, message);
        }
        is_found
    }

    pub fn check_size(&mut self, text: &str, span: Span) {
        if text.len() > limits::SOURCE_MEGABYTES * limits::MEGABYTE {
            self.halt(Diagnostic::over_limit(span, limits::SOURCE_MEGABYTES, "MB of source"));
        }
    }

    /// `#include CONFIG`, where the macro gives the name.
    fn computed_header_name(&mut self, directive: &str) -> Option<(String, Span)> {
        let line = self.rest_of_line();
        let span =
            line.first().zip(line.last()).map_or(self.file.lexer.here(), |(first, last)| first.span.to(last.span));
        let tokens = self.expand_all(&line);
        let name = self.joined_header_name(&tokens);
        match tokens.first() {
            _ if name.is_some() => {}
            Some(first) if first.symbol == Symbol::of(b'<') => {
                self.halt(Diagnostic::error(span, "missing terminating '>' character").with_fix(span.after(), ">"));
            }
            _ => self.error(span, format!("'#{directive}' expects '\"FILENAME\"' or '<FILENAME>'")),
        }
        Some((name?, span))
    }

    fn joined_header_name(&self, tokens: &[Lexeme]) -> Option<String> {
        let first = *tokens.first()?;
        if first.kind == Kind::String && self.spelling(first).starts_with('"') {
            return Some(self.spelling(first).to_owned());
        }
        let end = tokens.iter().position(|token| token.symbol == Symbol::of(b'>'))?;
        let pieces = tokens[1..end.max(1)]
            .iter()
            .flat_map(|&token| [if token.space_before { " " } else { "" }, self.spelling(token)]);
        (first.symbol == Symbol::of(b'<')).then(|| format!("<{}>", pieces.collect::<String>()))
    }

    /// Searches for a name written with its `<>` or `""`.
    fn find(&mut self, written: &str, next: bool) -> Option<Provenance> {
        let name = &written[1..written.len() - 1];
        let sources = &self.output.sources;
        let includer = self.file.lexer.here().file;
        let includes = &mut self.includes;
        let directories = &self.options.include_dirs;
        if name.starts_with('/') {
            return includes.load(name, Author::User, 0);
        }
        // The bundled headers fit only each other.
        if !sources.is_bundled(includer) {
            if written.starts_with('"') && !next {
                let path = sources.name(includer);
                let beside = format!("{}{name}", &path[..path.rfind(['/', '\\']).map_or(0, |slash| slash + 1)]);
                if let Some(found) = includes.load(&beside, Author::User, 0) {
                    return Some(found);
                }
            }
            let first = if next { self.file.provenance.next_directory } else { 0 };
            for (at, directory) in directories.iter().enumerate().skip(first) {
                if let Some(found) =
                    includes.load(&format!("{}/{name}", directory.trim_end_matches('/')), Author::User, at + 1)
                {
                    return Some(found);
                }
            }
        }
        includes.load(name, Author::Gimplet, directories.len())
    }

    fn enter(&mut self, provenance: Provenance, span: Span) {
        let Some(header) = provenance.header.map(|header| &self.includes.found[header]) else { return };
        if header.once || header.guard.is_some_and(|guard| self.macros.get(guard).is_some()) {
            return;
        }
        let name = header.name.clone();
        let text = header.text.clone();
        let author = header.author;
        self.check_size(&text, span);
        self.includes.bytes_read += text.len().max(COST_OF_OPENING);
        if self.includes.bytes_read > limits::INCLUDED_MEGABYTES * limits::MEGABYTE {
            return self.halt(Diagnostic::over_limit(span, limits::INCLUDED_MEGABYTES, "MB of included text"));
        }
        if author == Author::User && self.includers.len() >= limits::INCLUDE_DEPTH {
            let error = Diagnostic::over_limit(span, limits::INCLUDE_DEPTH, "nested includes");
            return self.halt(
                error.with_note(None, "a header that includes itself needs an '#ifndef' guard or '#pragma once'"),
            );
        }
        if author == Author::Gimplet {
            self.note_lacking(name.trim_matches(['<', '>']));
        }
        let file = self.output.sources.add(name, text.clone(), author, Some(span));
        let opened = OpenFile::new(Lexer::new(file, text, self.options.standard), provenance);
        self.includers.push(std::mem::replace(&mut self.file, opened));
    }
}

/// `a/./b/../c.h` is `a/c.h`, so that `#pragma once` knows a file by either path.
fn tidied(path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split('/').filter(|&part| part != ".") {
        if part != ".." || parts.pop_if(|last| !matches!(*last, ".." | "")).is_none() {
            parts.push(part);
        }
    }
    parts.join("/")
}
