//! Finds a function's missing `}` by its indentation.
//!
//! The braces alone put it at the function's end. That compiles too, but draws the statements in between into the
//! block. Where the layout leaves any doubt, no place is given.

use std::ops::Range;

use base::{Fix, Span};

use super::word::{Bracket, Tokens, Word};

const OPEN_BRACE: Word = Word::Open(Bracket::Curly);
const CLOSE_BRACE: Word = Word::Close(Bracket::Curly);

pub struct Unclosed {
    /// The token of the innermost `{` that is not closed.
    pub open: usize,
    /// The token before which it should be.
    pub due: usize,
    pub fix: Fix,
}

#[derive(Clone, Copy)]
struct Block<'a> {
    open: usize,
    /// The first token of its statement, or the `{` itself if that begins a line.
    head: usize,
    /// That of the line on which its statement begins.
    indentation: &'a str,
}

/// `body` begins with the function's `{`, and ends where the next item begins.
pub fn find(tokens: &Tokens, body: Range<usize>) -> Option<Unclosed> {
    let layout = Layout::new(tokens, body.clone());
    let mut open: Vec<Block> = Vec::new();
    let mut missing: Vec<(Block, usize)> = Vec::new();
    for at in body.clone() {
        if tokens.starts_line(at) && !layout.is_goto_label(at) {
            while let Some(&block) = open.last()
                && layout.lies_outside(at, block)?
            {
                missing.push((block, at));
                open.pop();
            }
        }
        match tokens.word(at) {
            OPEN_BRACE => open.push(layout.block(at)),
            CLOSE_BRACE => {
                let block = open.pop()?;
                if tokens.starts_line(at) && layout.indentation(at) != block.indentation {
                    return None;
                }
            }
            _ => {}
        }
    }
    missing.extend(open.into_iter().rev().map(|block| (block, body.end)));
    let &(innermost, due) = missing.first()?;
    if missing.iter().any(|&(block, before)| before != due || !layout.can_end(block, due, body.end)) {
        return None;
    }
    let blocks: Vec<Block> = missing.into_iter().map(|(block, _)| block).collect();
    let due = layout.before_labels(due);
    Some(Unclosed { open: innermost.open, due, fix: layout.closing(&blocks, due) })
}

struct Layout<'a, 'w> {
    tokens: &'w Tokens<'a>,
    /// The body's first token.
    first: usize,
    /// For each token of the body, so that a very long line is looked at once.
    indentations: Vec<&'a str>,
}

impl<'a, 'w> Layout<'a, 'w> {
    fn new(tokens: &'w Tokens<'a>, body: Range<usize>) -> Layout<'a, 'w> {
        let mut layout = Layout { tokens, first: body.start, indentations: Vec::new() };
        for at in body {
            let of_line = if tokens.starts_line(at) { at } else { at - 1 };
            layout.indentations.push(layout.indentation(of_line));
        }
        layout
    }

    /// The blanks that begin a token's line.
    fn indentation(&self, at: usize) -> &'a str {
        if let Some(known) = at.checked_sub(self.first).and_then(|index| self.indentations.get(index)) {
            return known;
        }
        let span = self.tokens.span(at);
        let sources = &self.tokens.source.sources;
        let line = &sources.text(span.file)[sources.line_range(span)];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    fn block(&self, open: usize) -> Block<'a> {
        let mut head = open;
        let mut depth = 0_u32;
        // A condition may take several lines.
        while head > 0 && (depth > 0 || !self.tokens.starts_line(head)) {
            match self.tokens.word(head - 1) {
                Word::Close(Bracket::Round) => depth += 1,
                Word::Open(Bracket::Round) => depth = depth.saturating_sub(1),
                OPEN_BRACE | CLOSE_BRACE => break,
                Word::Semicolon | Word::Colon if depth == 0 => break,
                _ => {}
            }
            head -= 1;
        }
        Block { open, head, indentation: self.indentation(head) }
    }

    /// Such a label stands at any depth.
    fn is_goto_label(&self, at: usize) -> bool {
        self.tokens.word(at) == Word::Name && self.tokens.word(at + 1) == Word::Colon
    }

    fn before_labels(&self, mut at: usize) -> usize {
        while at >= 2 && self.is_goto_label(at - 2) {
            at -= 2;
        }
        at
    }

    /// Whether the line that begins at `at` is not indented as part of `block`. `None` if that depends on a tab's width.
    fn lies_outside(&self, at: usize, block: Block) -> Option<bool> {
        let indentation = self.indentation(at);
        // Deleting the `}` of `} else` leaves a blank before the keyword.
        if matches!(self.tokens.word(at), Word::Else | Word::While) && indentation == [block.indentation, " "].concat()
        {
            let first_line = (block.open + 1..at).find(|&at| self.tokens.starts_line(at));
            return Some(first_line.is_some_and(|first| self.indentation(first) != indentation));
        }
        if indentation != block.indentation {
            let is_deeper = indentation.starts_with(block.indentation);
            return (is_deeper || block.indentation.starts_with(indentation)).then_some(!is_deeper);
        }
        Some(match self.tokens.word(at) {
            CLOSE_BRACE => false,
            Word::Case | Word::Default => !self.is_switch(block),
            _ => true,
        })
    }

    /// Its `{` may stand on a line of its own, below the `switch`.
    fn is_switch(&self, block: Block) -> bool {
        let before = (0..block.open).rev().map(|at| self.tokens.word(at));
        before
            .take_while(|&word| !matches!(word, Word::Semicolon | OPEN_BRACE | CLOSE_BRACE))
            .any(|word| word == Word::Switch)
    }

    /// Whether the layout shows that `block` ends just before `due`, and nowhere earlier.
    fn can_end(&self, block: Block, due: usize, end: usize) -> bool {
        let last = self.before_labels(due) - 1;
        if self.tokens.word(block.open - 1) == Word::Do && self.tokens.word(due) != Word::While {
            return false;
        }
        if last == block.open {
            // Or else the code is simply not indented.
            return due == end || self.tokens.word(due) == CLOSE_BRACE;
        }
        // Nothing shows at which of the braces on one line a `}` is missing.
        let nests_on_its_line = (block.open + 1..=last)
            .take_while(|&at| !self.tokens.starts_line(at))
            .any(|at| self.tokens.word(at) == OPEN_BRACE);
        let ends_statement = matches!(self.tokens.word(last), Word::Semicolon | CLOSE_BRACE | OPEN_BRACE);
        ends_statement && !nests_on_its_line
    }

    /// The braces that close `blocks`, laid out as the rest of the code is.
    fn closing(&self, blocks: &[Block], due: usize) -> Fix {
        let tokens = self.tokens;
        let last = tokens.span(due - 1);
        if let [block] = blocks {
            if block.open + 1 < due && !(block.open + 1..due).any(|at| tokens.starts_line(at)) {
                return Fix { span: last.after(), replacement: " }".to_owned() };
            }
            let goes_on = tokens.word(due) == Word::Else || tokens.word(block.open - 1) == Word::Do;
            if goes_on && block.head < block.open && tokens.starts_line(due) {
                let next = tokens.span(due);
                let blanks = Span::new(next.file, next.start - self.indentation(due).len() as u32, next.start);
                if tokens.source.sources.snippet(blanks) == self.indentation(due) {
                    return Fix { span: blanks, replacement: format!("{}}} ", block.indentation) };
                }
            }
        }
        let lines = blocks.iter().map(|block| format!("\n{}}}", block.indentation));
        Fix { span: self.after_remark(last), replacement: lines.collect() }
    }

    /// A comment at the end of a line stays on it.
    fn after_remark(&self, token: Span) -> Span {
        let rest = &self.tokens.source.sources.text(token.file)[token.end as usize..];
        let rest = rest.lines().next().unwrap_or_default().trim_end();
        let remark = rest.trim_start();
        let is_whole = remark.starts_with("//") && !remark.ends_with('\\')
            || remark.starts_with("/*") && remark.find("*/") == Some(remark.len() - 2);
        let end = token.end + if is_whole { rest.len() as u32 } else { 0 };
        Span::new(token.file, end, end)
    }
}
