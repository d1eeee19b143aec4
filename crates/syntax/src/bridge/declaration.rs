//! Declarations, function definitions and initialisers.

use super::attribute::Attributes;
use super::declarator::{Naming, Shape};
use super::specifiers::{Place, Seen};
use super::{Bridge, Walk};
use crate::rewritten::Owner;
use crate::scope::Meaning;
use crate::word::{Bracket, Word};

const AFTER_DECLARATOR: &str = "'=', ',', ';', 'asm' or '__attribute__'";

/// Whether a declaration may turn out to define a function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Definition {
    Allowed,
    Forbidden,
}

impl<'a> Bridge<'a, '_> {
    pub(super) fn item(&mut self) -> Walk {
        match self.peek() {
            Word::StaticAssert => self.static_assert(),
            Word::Asm => self.asm_statement(),
            _ => self.declaration(Attributes::new(), Definition::Allowed),
        }
    }

    pub(super) fn static_assert(&mut self) -> Walk {
        self.respell("_Static_assert");
        self.open(Bracket::Round)?;
        self.constant_expression()?;
        if self.copy_if(Word::Comma) {
            self.strings()?;
        } else {
            self.fill(",");
            self.fill("\"\"");
        }
        self.close(Bracket::Round)?;
        self.require(Word::Semicolon, ";")
    }

    /// `attributes` are those already passed.
    pub(super) fn declaration(&mut self, attributes: Attributes, mut definition: Definition) -> Walk {
        let seen = self.specifiers(Place::Declaration, attributes)?;
        if self.copy_if(Word::Semicolon) {
            return Ok(());
        }
        if self.lacks_semicolon_after_body(seen) {
            return self.expected_end("';', identifier or '('");
        }
        loop {
            let mark = self.mark();
            let shape = self.declarator(Naming::Named)?;
            let name = shape.name.expect("a named declarator has a name");
            self.declare(name, if seen.typedef { Meaning::Type } else { Meaning::Value });
            if !matches!(self.peek(), Word::EQUALS | Word::Comma | Word::Semicolon | Word::Asm) {
                return self.after_declarator(shape, seen, definition);
            }
            if self.peek() == Word::Asm {
                self.asm_label(mark)?;
            }
            if self.copy_if(Word::EQUALS) {
                self.initializer()?;
            }
            if self.copy_if(Word::Semicolon) {
                return Ok(());
            }
            if !self.copy_if(Word::Comma) {
                return self.expected_end("',' or ';'");
            }
            definition = Definition::Forbidden;
        }
    }

    /// The declaration doesn't go on, so it is a function's definition or a mistake.
    fn after_declarator(&mut self, shape: Shape<'a>, seen: Seen, definition: Definition) -> Walk {
        let (name, old_style) = (shape.name, shape.old_style);
        match shape.parameters {
            Some(parameters) if definition == Definition::Allowed && !self.in_body => {
                self.function_definition(name, parameters, old_style)
            }
            Some(_)
                if definition == Definition::Allowed && (self.peek() == Word::Open(Bracket::Curly) || old_style) =>
            {
                self.at = name.unwrap_or(self.at);
                self.out.ran_on = true;
                Err(self.unsupported("nested functions"))
            }
            Some(_) if definition == Definition::Allowed => self.expected_end("declaration specifiers"),
            None if definition == Definition::Allowed && self.starts_specifiers(0) => {
                // In `Strng const s;` the declarator was meant as the type.
                self.guessed_a_type |= !seen.any_type;
                self.missing(";")
            }
            _ => self.expected_end(AFTER_DECLARATOR),
        }
    }

    fn function_definition(&mut self, name: Option<usize>, parameters: Vec<&'a str>, old_style: bool) -> Walk {
        let (mark, after_declarator) = (self.mark(), self.at);
        self.scopes.enter();
        for parameter in parameters {
            self.scopes.declare(parameter, Meaning::Value);
        }
        let head = self.old_style_declarations();
        if head.is_err() && !old_style && self.tokens.starts_line(after_declarator) {
            self.keep_as_prototype(mark, after_declarator);
            return Ok(());
        }
        self.out.function = name;
        head?;
        self.in_body = true;
        self.out.body = Some(self.at);
        let skip = self.bodies_to_skip.zip(name);
        match skip.and_then(|(skip, name)| skip(self.tokens.text(name), self.at)) {
            Some(length) => self.skip_body(length),
            None => self.block(),
        }
    }

    /// Passes a body of so many tokens, and keeps only its braces. Its tags still serve the hints of later errors.
    fn skip_body(&mut self, length: usize) -> Walk {
        let close = self.at + length - 1;
        self.open(Bracket::Curly)?;
        for at in self.at..close {
            if matches!(self.tokens.word(at), Word::Record | Word::Enum) && self.tokens.word(at + 1) == Word::Name {
                self.scopes.note_tag(self.tokens.text(at + 1), self.tokens.text(at));
            }
        }
        self.at = close;
        self.out.skipped_body = true;
        self.close(Bracket::Curly)
    }

    /// The `int a;` of `f(a) int a; { }`.
    fn old_style_declarations(&mut self) -> Walk {
        while self.peek() != Word::Open(Bracket::Curly) {
            if self.peek() == Word::End {
                return Err(self.expected("'{'"));
            }
            if !self.starts_specifiers(0) && !self.starts_unknown_type() {
                return Err(self.expected("declaration specifiers"));
            }
            self.declaration(Attributes::new(), Definition::Forbidden)?;
        }
        Ok(())
    }

    /// After a prototype that lacks its `;`, GCC reads on as if in an old-style definition, and stumbles later.
    fn keep_as_prototype(&mut self, mark: usize, after_declarator: usize) {
        self.pieces().truncate(mark);
        self.at = after_declarator;
        self.fill(";");
        let place = self.tokens.span(after_declarator - 1).after();
        let hint = "a ';' or a '{' may be missing after this function's parameters";
        self.out.error = self.out.error.take().map(|error| error.with_note(Some(place), hint));
        // Statements that follow mean that it is the `{`, and they have to be skipped.
        self.out.stopped = !self.tokens.is_unindented(after_declarator) && after_declarator < self.tokens.count();
        if !self.out.stopped {
            self.out.error = self.out.error.take().map(|error| error.with_fix(place, ";"));
        }
    }

    /// `asm("name")` after the declarator whose first piece is at `mark`.
    fn asm_label(&mut self, mark: usize) -> Walk {
        let mut attributes = Attributes::new();
        self.respell("__asm__");
        self.open(Bracket::Round)?;
        self.strings()?;
        self.close(Bracket::Round)?;
        self.attributes(&mut attributes)?;
        self.attach(Owner::Declarator, mark, attributes);
        Ok(())
    }

    fn initializer(&mut self) -> Walk {
        if self.peek() == Word::Open(Bracket::Curly) { self.initializer_list() } else { self.assignment_expression() }
    }

    pub(super) fn initializer_list(&mut self) -> Walk {
        self.open(Bracket::Curly)?;
        if self.peek() == Word::Close(Bracket::Curly) {
            self.fill("0");
        }
        while self.peek() != Word::Close(Bracket::Curly) {
            self.designation()?;
            self.initializer()?;
            if !self.copy_if(Word::Comma) {
                break;
            }
        }
        self.close(Bracket::Curly)
    }

    fn designation(&mut self) -> Walk {
        // GNU C's old spelling of `.member =`
        if self.peek() == Word::Name && self.peek_at(1) == Word::Colon {
            self.respell("x");
            self.copy();
            return Ok(());
        }
        let (first, mut count) = (self.peek(), 0);
        while self.designator(true)? {
            count += 1;
        }
        if count == 0 || self.copy_if(Word::EQUALS) {
            Ok(())
        } else if count == 1 && first == Word::Open(Bracket::Square) {
            self.fill("=");
            Ok(())
        } else {
            Err(self.expected("'='"))
        }
    }

    /// Passes `.member` or `[index]`, if one comes next.
    pub(super) fn designator(&mut self, may_be_range: bool) -> Walk<bool> {
        if self.copy_if(Word::Dot) {
            self.name()?;
        } else if self.peek() == Word::Open(Bracket::Square) {
            self.open(Bracket::Square)?;
            self.constant_expression()?;
            if may_be_range && self.copy_if(Word::Ellipsis) {
                self.constant_expression()?;
            }
            self.close(Bracket::Square)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}
