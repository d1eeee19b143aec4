//! The text that is to be edited: its tokens, and the comments and directives between them.

use std::ops::Range;

use base::{FileId, Map, Span};
use driver::Compilation;
use pp::Token;

pub(super) struct Source<'a> {
    pub text: &'a str,
    /// With macros expanded, and without those of headers.
    pub tokens: Vec<Token>,
    /// The tokens that no macro's body gave, by the byte at which they are written.
    written: Map<u32, Written>,
    line_starts: Vec<usize>,
}

struct Written {
    /// A position in `Source::tokens`.
    first: usize,
    /// A macro may use its argument more than once.
    copies: usize,
}

impl<'a> Source<'a> {
    /// The checker keeps no tokens, so they are made again.
    pub fn new(compilation: &'a Compilation) -> Source<'a> {
        let sources = &compilation.analysis.sources;
        let text = sources.text(FileId::MAIN);
        let options = &compilation.options.front_end;
        let name = sources.name(FileId::MAIN);
        let mut tokens =
            pp::preprocess_with_builtins(name, text, options, &mut |_| None, sema::builtins::exists, pp::Headers::ALL)
                .tokens;
        tokens.retain(|token| token.span.file == FileId::MAIN);
        let mut written = Map::default();
        for (at, token) in tokens.iter().enumerate().filter(|(_, token)| !token.from_macro) {
            written.entry(token.span.start).or_insert(Written { first: at, copies: 0 }).copies += 1;
        }
        let line_starts = [0].into_iter().chain(text.match_indices(['\n', '\r']).map(|(at, _)| at + 1)).collect();
        Source { text, tokens, written, line_starts }
    }

    /// The tokens of `span`, if its first and its last are written there. The last must be one byte long.
    pub fn tokens_of(&self, span: Span) -> Option<&[Token]> {
        if span.file != FileId::MAIN {
            return None;
        }
        let first = self.written.get(&span.start)?.first;
        let last = self.written.get(&span.last_byte().start)?.first;
        self.tokens.get(first..=last)
    }

    /// How often the token at the start of `span` is compiled.
    pub fn copies(&self, span: Span) -> usize {
        self.written.get(&span.start).map_or(0, |written| written.copies)
    }

    /// The first line within `span` that is a directive.
    pub fn directive_in(&self, span: Span) -> Option<Span> {
        let directive = self.lines(span.range()).skip(1).find(|line| is_directive(&self.text[line.clone()]))?;
        Some(span_of(directive))
    }

    /// The stretches of text that an `#if` or its kin leaves out.
    pub fn skipped(&self) -> Vec<Span> {
        let mut starts: Vec<u32> = self.tokens.iter().map(|token| token.span.start).collect();
        starts.sort();
        let has_tokens = |stretch: &Span| {
            let next = starts.partition_point(|&start| start < stretch.start);
            starts.get(next).is_some_and(|&start| start < stretch.end)
        };
        let mut stretches = Vec::new();
        let mut opened = None;
        let mut depth = 0_u32;
        for line in self.lines(0..self.text.len()) {
            let Some(directive) = self.text[line.clone()].trim_start().strip_prefix('#') else { continue };
            match directive.trim_start().get(..2) {
                Some("if") => depth += 1,
                Some("en") => depth = depth.saturating_sub(1),
                Some("el") => {}
                _ => continue,
            }
            stretches.extend(opened.map(|start| span_of(start..line.start)));
            opened = (depth > 0).then_some(line.end);
        }
        stretches.retain(|stretch| !has_tokens(stretch));
        stretches
    }

    /// Each with its line end.
    pub fn lines(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let mut end = range.start;
        self.text[range].split_inclusive(['\n', '\r']).map(move |line| {
            end += line.len();
            end - line.len()..end
        })
    }

    /// The comments from `from` up to the next thing that is neither a comment nor white space, and where that starts.
    pub fn comments_from(&self, mut from: usize) -> (Vec<Range<usize>>, usize) {
        let mut comments = Vec::new();
        loop {
            let rest = self.text[from..].trim_start();
            let start = self.text.len() - rest.len();
            let length = match rest.as_bytes() {
                [b'/', b'/', ..] => rest.find(['\n', '\r']).unwrap_or(rest.len()),
                [b'/', b'*', ..] => rest[2..].find("*/").map_or(rest.len(), |end| end + 4),
                _ => return (comments, start),
            };
            from = start + length;
            comments.push(start..from);
        }
    }

    /// What stands on its line before the byte `at`.
    pub fn line_before(&self, at: usize) -> &'a str {
        &self.text[self.line_start(at)..at]
    }

    pub fn line_start(&self, at: usize) -> usize {
        self.line_starts[self.line_starts.partition_point(|&start| start <= at) - 1]
    }
}

fn is_directive(line: &str) -> bool {
    line.trim_start().starts_with('#') || line.trim_start().starts_with("%:")
}

pub(super) fn span_of(range: Range<usize>) -> Span {
    Span::new(FileId::MAIN, range.start as u32, range.end as u32)
}
