//! Has lang-c parse a respelled item, and turns its tree into ours.
//!
//! lang-c gives the structure. Names, literals, operators and positions come from the tokens behind the pieces.

mod declaration;
mod expression;
mod statement;

use std::cell::Cell;
use std::ops::Range;

use base::{Diagnostic, Span};
use lang_c::ast as c;
use lang_c::span::Node;

use super::ast::{Attribute, Block, Ident, Item, Literal};
use super::memo::{ParseMemo, parse};
use super::rewritten::{AsmTokens, AttributeTokens, Owner, Piece, Rewritten, Role, Run};
use super::word::{Tokens, Word};

/// What makes a function's body of the statements after it. Runs and asides are parsed in one.
const FUNCTION_HEAD: [&str; 5] = ["int", "x", "(", ")", "{"];
const NO_TOKEN: usize = usize::MAX;

pub fn item<'a>(tokens: &Tokens<'a>, rewritten: Rewritten<'a>, memo: Option<&ParseMemo>) -> Result<Item, Diagnostic> {
    let Rewritten { pieces, asides, runs, attributes, asms } = rewritten;
    if let Some(asm) = asms.get(&pieces[0].token) {
        return Ok(Item::Asm(tokens.literals(&asm.template), pieces[0].span));
    }
    let mut whole = Whole { tokens, memo, attributes, asms, runs: Vec::new() };
    for run in runs {
        let mut pieces = Vec::new();
        append_function(&mut pieces, vec![run.pieces]);
        let Item::Function(function) = whole.convert(Run { pieces, ..run })? else {
            unreachable!("a run is respelled as a function")
        };
        whole.runs.push(Cell::new(Some(function.body)));
    }
    whole.convert(Run { pieces, asides, first_aside: 0 })
}

/// What the parts of one item share.
struct Whole<'a, 'w> {
    tokens: &'w Tokens<'a>,
    memo: Option<&'w ParseMemo>,
    attributes: base::Map<(Owner, usize), Vec<AttributeTokens>>,
    asms: base::Map<usize, AsmTokens>,
    /// The runs converted so far, until their blocks take them.
    runs: Vec<Cell<Option<Block>>>,
}

impl<'a> Whole<'a, '_> {
    fn convert(&self, Run { mut pieces, asides, first_aside }: Run<'a>) -> Result<Item, Diagnostic> {
        append_function(&mut pieces, asides);
        let (text, piece_from) = print(&pieces);
        let parsed = match self.memo {
            Some(memo) => memo.parse(text),
            None => parse(text),
        };
        let piece_at = |offset: usize| pieces.get(piece_from[offset] as usize).unwrap_or(&pieces[0]);
        let unit = &parsed.map_err(|offset| Diagnostic::unsupported(piece_at(offset).span, "this syntax"))?.0;
        let asides = match unit.get(1).map(|node| &node.node) {
            Some(c::ExternalDeclaration::FunctionDefinition(function)) => block_items(&function.node.statement),
            _ => &[],
        };
        Ok(Converter { tokens: self.tokens, whole: self, pieces, piece_from, asides, first_aside }.item(&unit[0].node))
    }
}

/// Appends a function that holds `statements`, if there are any.
fn append_function<'a>(pieces: &mut Vec<Piece<'a>>, statements: Vec<Vec<Piece<'a>>>) {
    let Some(&first) = statements.iter().flatten().next() else { return };
    // It stands at no token, so that it has nobody's attributes.
    let filler = |text| Piece { text, role: Role::Filler, token: NO_TOKEN, ..first };
    pieces.extend(FUNCTION_HEAD.map(filler));
    statements.into_iter().for_each(|mut statement| pieces.append(&mut statement));
    pieces.push(filler("}"));
}

/// The text, and for each offset in it the first piece that starts there or later.
fn print(pieces: &[Piece]) -> (String, Vec<u32>) {
    let length = pieces.iter().map(|piece| piece.text.len() + 1).sum();
    let mut text = String::with_capacity(length);
    let mut piece_from = Vec::with_capacity(length + 1);
    piece_from.push(0);
    for (passed, piece) in (1..).zip(pieces) {
        text.push_str(piece.text);
        text.push(' ');
        piece_from.resize(text.len() + 1, passed);
    }
    (text, piece_from)
}

fn block_items(block: &Node<c::Statement>) -> &[Node<c::BlockItem>] {
    match &block.node {
        c::Statement::Compound(items) => items,
        _ => unreachable!("lang-c gives a block wherever braces were written"),
    }
}

struct Converter<'a, 'w> {
    tokens: &'w Tokens<'a>,
    pieces: Vec<Piece<'a>>,
    piece_from: Vec<u32>,
    asides: &'w [Node<c::BlockItem>],
    first_aside: usize,
    whole: &'w Whole<'a, 'w>,
}

impl<'a, 'w> Converter<'a, 'w> {
    /// The pieces that a node of lang-c's covers.
    fn range<T>(&self, node: &Node<T>) -> Range<usize> {
        self.piece_from[node.span.start] as usize..self.piece_from[node.span.end] as usize
    }

    fn first<T>(&self, node: &Node<T>) -> &Piece<'a> {
        &self.pieces[self.range(node).start]
    }

    fn word<T>(&self, node: &Node<T>) -> Word {
        self.tokens.word(self.first(node).token)
    }

    fn is_filler<T>(&self, node: &Node<T>) -> bool {
        self.pieces[self.range(node)].iter().all(|piece| piece.role == Role::Filler)
    }

    fn span<T>(&self, node: &Node<T>) -> Span {
        self.span_of(self.range(node))
    }

    /// From the first written piece to the last. With none, it is the empty span where they would be.
    fn span_of(&self, range: Range<usize>) -> Span {
        let mut written = self.pieces[range.clone()].iter().filter(|piece| piece.role != Role::Filler);
        match written.next() {
            Some(first) => first.span.to(written.next_back().unwrap_or(first).span),
            None => self.tokens.span(self.pieces[range.start].token).before(),
        }
    }

    fn ident<T>(&self, node: &Node<T>) -> Ident {
        self.tokens.ident(self.first(node).token)
    }

    fn strings<T>(&self, node: &Node<T>) -> Vec<Literal> {
        let written = self.pieces[self.range(node)].iter().filter(|piece| piece.role == Role::Written);
        written.map(|piece| self.tokens.literal(piece.token)).collect()
    }

    fn statement_aside(&self, aside: usize) -> &'w Node<c::Statement> {
        match &self.asides[aside - self.first_aside].node {
            c::BlockItem::Statement(statement) => statement,
            _ => unreachable!("every aside is respelled as a statement"),
        }
    }

    fn expression_aside(&self, aside: usize) -> &'w Node<c::Expression> {
        match &self.statement_aside(aside).node {
            c::Statement::Expression(Some(expression)) => expression,
            _ => unreachable!("an operand is set aside as an expression statement"),
        }
    }

    fn attributes<T>(&self, owner: Owner, node: &Node<T>) -> Vec<Attribute> {
        let found = self.whole.attributes.get(&(owner, self.first(node).token));
        found.into_iter().flatten().map(|attribute| self.attribute(attribute)).collect()
    }

    fn attribute(&self, attribute: &AttributeTokens) -> Attribute {
        let plain = |token| {
            let text = self.tokens.text(token);
            text.strip_prefix("__").and_then(|text| text.strip_suffix("__")).unwrap_or(text)
        };
        let name = match attribute.vendor.map(plain) {
            None | Some("gnu") => plain(attribute.name).into(),
            Some(vendor) => format!("{vendor}::{}", plain(attribute.name)).into(),
        };
        let arguments = attribute.arguments.iter().map(|&aside| *self.expr(self.expression_aside(aside))).collect();
        Attribute { name: Ident { name, span: self.tokens.span(attribute.name) }, arguments }
    }
}
