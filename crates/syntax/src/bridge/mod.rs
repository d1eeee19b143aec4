//! Walks one item's tokens and respells them for lang-c.
//!
//! lang-c reads C11, loses track of typedef names, recurses without bound and can't say what is wrong. So this walk
//! goes first. It follows scopes, counts nesting and stops where GCC would. It builds no tree.

mod asm;
mod attribute;
mod closers;
mod declaration;
mod declarator;
mod errors;
mod expression;
mod misspelt;
mod specifiers;
mod statement;

use base::Diagnostic;

use super::limits::Nesting;
use super::outline::Skip;
use super::rewritten::{Piece, Rewritten, Role};
use super::scope::{Meaning, Scopes};
use super::word::{Bracket, Tokens, Word};

/// Room for a typical prototype, of which a header has hundreds.
const USUAL_PIECES: usize = 20;

/// What the walk made of one item.
#[derive(Default)]
pub struct Walked<'a> {
    /// Empty if an error left nothing of use.
    pub rewritten: Rewritten<'a>,
    /// The token after the item, or the one at which the walk stopped.
    pub end: usize,
    /// Whether it stopped short of the item's end.
    pub stopped: bool,
    /// Whether it stopped in a function's body at another definition, or at the end: signs of a missing `}`.
    pub ran_on: bool,
    /// Whether the first error is a `;` that has plainly been forgotten.
    pub lacks_semicolon: bool,
    /// The first error.
    pub error: Option<Diagnostic>,
    /// The name token of the function being defined.
    pub function: Option<usize>,
    /// The token of the `{` that opens its body.
    pub body: Option<usize>,
    pub skipped_body: bool,
    /// The name and tag tokens that it declares at file scope.
    pub declares: Vec<usize>,
}

/// Walks the item that begins at the token `start`.
pub fn walk<'a>(tokens: &Tokens<'a>, scopes: &mut Scopes<'a>, start: usize, skip: Option<Skip>) -> Walked<'a> {
    let mut bridge = Bridge { bodies_to_skip: skip, ..Bridge::new(tokens, scopes, start) };
    bridge.pieces().reserve(USUAL_PIECES);
    if bridge.item().is_err() || bridge.guessed_a_type {
        bridge.out.rewritten = Rewritten::default();
    }
    bridge.scopes.return_to_file_scope();
    Walked { end: bridge.at, ..bridge.out }
}

/// Walks the item again as if it had each `;` that plainly belongs in it. Gives their errors, each with the next token.
pub fn missing_semicolons<'a>(tokens: &Tokens<'a>, scopes: &mut Scopes<'a>, start: usize) -> Vec<(usize, Diagnostic)> {
    let mut bridge = Bridge { assumed_semicolons: Some(Vec::new()), ..Bridge::new(tokens, scopes, start) };
    // Any other error may only follow from these, and shows once they are mended.
    bridge.item().ok();
    bridge.scopes.return_to_file_scope();
    bridge.assumed_semicolons.unwrap_or_default()
}

/// The walk met an error, and has recorded it.
struct Stop;

type Walk<T = ()> = Result<T, Stop>;

struct Bridge<'a, 'w> {
    tokens: &'w Tokens<'a>,
    scopes: &'w mut Scopes<'a>,
    bodies_to_skip: Option<Skip<'w>>,
    /// The next token.
    at: usize,
    out: Walked<'a>,
    depths: [u32; Nesting::KINDS],
    /// The height of the tallest expression within the operand being walked.
    height: u32,
    in_body: bool,
    /// Within the first branch of an `if`, where an early `else` means a missing `}`.
    in_if: bool,
    /// An unknown name was read as a type, only to see what the item declares.
    guessed_a_type: bool,
    /// The latest token that used a variable which was never declared.
    last_undeclared: Option<usize>,
    /// With this, the walk goes on past a forgotten `;`.
    assumed_semicolons: Option<Vec<(usize, Diagnostic)>>,
}

impl<'a, 'w> Bridge<'a, 'w> {
    fn new(tokens: &'w Tokens<'a>, scopes: &'w mut Scopes<'a>, start: usize) -> Bridge<'a, 'w> {
        Bridge {
            tokens,
            scopes,
            bodies_to_skip: None,
            at: start,
            out: Walked::default(),
            depths: [0; Nesting::KINDS],
            height: 0,
            in_body: false,
            in_if: false,
            guessed_a_type: false,
            last_undeclared: None,
            assumed_semicolons: None,
        }
    }
}

/// Reading.
impl<'a> Bridge<'a, '_> {
    /// Once stopped, the walk sees no more tokens, and so every open block closes.
    fn peek_at(&self, ahead: usize) -> Word {
        if self.out.stopped { Word::End } else { self.tokens.word(self.at + ahead) }
    }

    fn peek(&self) -> Word {
        self.peek_at(0)
    }

    fn text(&self) -> &'a str {
        self.tokens.text(self.at)
    }

    fn is_typedef_name(&self, ahead: usize) -> bool {
        self.peek_at(ahead) == Word::Name
            && self.scopes.meaning(self.tokens.text(self.at + ahead)) == Some(Meaning::Type)
    }

    fn is_undeclared(&self) -> bool {
        self.peek() == Word::Name && self.scopes.meaning(self.text()).is_none()
    }

    /// Passes a token that lang-c need not see.
    fn skip(&mut self) {
        self.at += 1;
    }

    fn skip_if(&mut self, word: Word) -> bool {
        let found = self.peek() == word;
        self.at += usize::from(found);
        found
    }

    fn declare(&mut self, token: usize, meaning: Meaning) {
        self.scopes.declare(self.tokens.text(token), meaning);
        if self.scopes.at_file_scope() {
            self.out.declares.push(token);
        }
    }
}

/// Writing.
impl<'a> Bridge<'a, '_> {
    fn pieces(&mut self) -> &mut Vec<Piece<'a>> {
        &mut self.out.rewritten.pieces
    }

    /// The position of the next piece.
    fn mark(&self) -> usize {
        self.out.rewritten.pieces.len()
    }

    /// Passes a token, which lang-c will see as `text`.
    fn respell(&mut self, text: &'a str) {
        self.stand_for(self.at, text, Role::Written);
        self.skip();
    }

    fn copy(&mut self) {
        self.respell(self.text());
    }

    fn copy_if(&mut self, word: Word) -> bool {
        let found = self.peek() == word;
        if found {
            self.copy();
        }
        found
    }

    /// Writes one piece for all the tokens passed since `first`.
    fn stand_for(&mut self, first: usize, text: &'a str, role: Role) {
        let span = self.tokens.span(first).to(self.tokens.span(first.max(self.at.saturating_sub(1))));
        self.pieces().push(Piece { text, role, token: first, span });
    }

    fn fill(&mut self, text: &'a str) {
        let span = self.tokens.span(self.at.saturating_sub(1)).after();
        let piece = Piece { text, role: Role::Filler, token: self.at, span };
        self.pieces().push(piece);
    }

    /// Puts fillers around the pieces written since `mark`.
    fn enclose(&mut self, mark: usize, bracket: Bracket) {
        let first = self.pieces()[mark];
        let opening = Piece { text: bracket.opening(), role: Role::Filler, span: first.span.before(), ..first };
        self.pieces().insert(mark, opening);
        self.fill(bracket.closing());
    }

    /// Moves the statement written since `mark` out of the item, and gives its number.
    fn set_aside(&mut self, mark: usize) -> usize {
        let aside = self.pieces().split_off(mark);
        self.out.rewritten.asides.push(aside);
        self.out.rewritten.asides.len() - 1
    }

    /// Sets aside the expression that `walk` writes.
    fn expression_aside(&mut self, walk: fn(&mut Self) -> Walk) -> Walk<usize> {
        let mark = self.mark();
        walk(self)?;
        self.fill(";");
        Ok(self.set_aside(mark))
    }
}

/// Nesting.
impl Bridge<'_, '_> {
    fn descend(&mut self, nesting: Nesting) -> Walk {
        self.depths[nesting as usize] += 1;
        self.within(nesting.limit(), self.depths[nesting as usize])
    }

    fn ascend(&mut self, nesting: Nesting) {
        self.depths[nesting as usize] -= 1;
    }

    fn open(&mut self, bracket: Bracket) -> Walk {
        if self.peek() != Word::Open(bracket) {
            return Err(self.expected(&format!("'{}'", bracket.opening())));
        }
        self.descend(Nesting::Brackets)?;
        self.copy();
        Ok(())
    }

    fn close(&mut self, bracket: Bracket) -> Walk {
        self.ascend(Nesting::Brackets);
        self.require(Word::Close(bracket), bracket.closing())
    }

    fn open_unseen(&mut self, bracket: Bracket) -> Walk {
        self.open(bracket)?;
        self.pieces().pop();
        Ok(())
    }

    fn close_unseen(&mut self, bracket: Bracket) -> Walk {
        self.close(bracket)?;
        self.pieces().pop();
        Ok(())
    }

    /// Passes a pair of parentheses with whatever they hold.
    fn skip_parentheses(&mut self) -> Walk {
        self.open_unseen(Bracket::Round)?;
        loop {
            match self.peek() {
                Word::Open(Bracket::Round) => self.skip_parentheses()?,
                Word::Close(Bracket::Round) | Word::Semicolon | Word::End => return self.close_unseen(Bracket::Round),
                _ => self.skip(),
            }
        }
    }
}
