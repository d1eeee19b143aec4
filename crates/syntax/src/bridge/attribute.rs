//! Attributes in both spellings. lang-c takes them in few places, so they all bypass it.

use base::Diagnostic;

use super::{Bridge, Walk};
use crate::rewritten::{AttributeTokens, Owner};
use crate::word::{Bracket, Word};

pub(super) type Attributes = Vec<AttributeTokens>;

impl<'a> Bridge<'a, '_> {
    pub(super) fn starts_standard_attribute(&self, ahead: usize) -> bool {
        self.peek_at(ahead) == Word::Open(Bracket::Square) && self.peek_at(ahead + 1) == Word::Open(Bracket::Square)
    }

    /// Passes any attributes that come next, and adds them to `found`.
    pub(super) fn attributes(&mut self, found: &mut Attributes) -> Walk {
        loop {
            let bracket = if self.skip_if(Word::Attribute) {
                Bracket::Round
            } else if self.starts_standard_attribute(0) {
                Bracket::Square
            } else {
                return Ok(());
            };
            self.open_unseen(bracket)?;
            self.open_unseen(bracket)?;
            loop {
                if self.tokens.is_identifier(self.at) {
                    found.push(self.attribute(bracket)?);
                } else if !matches!(self.peek(), Word::Comma | Word::Close(_)) {
                    return Err(self.expected("identifier"));
                }
                if !self.skip_if(Word::Comma) {
                    break;
                }
            }
            self.close_unseen(bracket)?;
            self.close_unseen(bracket)?;
        }
    }

    fn attribute(&mut self, bracket: Bracket) -> Walk<AttributeTokens> {
        let mut attribute = AttributeTokens { vendor: None, name: self.at, arguments: Vec::new() };
        self.skip();
        if self.peek() == Word::Colon && self.peek_at(1) == Word::Colon && self.tokens.is_identifier(self.at + 2) {
            attribute.vendor = Some(attribute.name);
            attribute.name = self.at + 2;
            self.at += 3;
        }
        if self.peek() != Word::Open(Bracket::Round) {
            return Ok(attribute);
        }
        // The arguments of an attribute that GCC doesn't know need not be C.
        let understood = match attribute.vendor {
            Some(vendor) => self.tokens.text(vendor).trim_matches('_') == "gnu",
            None => bracket == Bracket::Round || self.peek_at(1) == Word::String,
        };
        if !understood {
            self.skip_parentheses()?;
            return Ok(attribute);
        }
        self.open_unseen(Bracket::Round)?;
        let mut more = self.peek() != Word::Close(Bracket::Round);
        while more {
            attribute.arguments.push(self.expression_aside(Self::attribute_argument)?);
            more = self.skip_if(Word::Comma);
        }
        self.close_unseen(Bracket::Round)?;
        Ok(attribute)
    }

    /// A lone word need not be declared, and may be a typedef name: `format(printf, 1, 2)`.
    fn attribute_argument(&mut self) -> Walk {
        if self.peek() == Word::Name && matches!(self.peek_at(1), Word::Comma | Word::Close(Bracket::Round)) {
            self.respell("x");
            return Ok(());
        }
        self.assignment_expression()
    }

    /// Stops at any of `found` that has one of `names`, whose effect at this `place` would be lost.
    pub(super) fn refuse_attributes(&mut self, found: &[AttributeTokens], names: &[&str], place: &str) -> Walk {
        for attribute in found.iter().filter(|it| it.vendor.is_none_or(|vendor| self.plain_name(vendor) == "gnu")) {
            let name = self.plain_name(attribute.name);
            if names.contains(&name) {
                let what = format!("the '{name}' attribute {place}");
                return Err(self.stop(Diagnostic::unsupported(self.tokens.span(attribute.name), what)));
            }
        }
        Ok(())
    }

    pub(super) fn plain_name(&self, token: usize) -> &'a str {
        self.tokens.text(token).trim_matches('_')
    }

    /// Gives `attributes` to the construct whose first piece is at `mark`.
    pub(super) fn attach(&mut self, owner: Owner, mark: usize, attributes: Attributes) {
        if !attributes.is_empty() {
            let token = self.pieces()[mark].token;
            self.out.rewritten.attributes.entry((owner, token)).or_default().extend(attributes);
        }
    }

    /// How many tokens the GNU attributes that begin `ahead` tokens on take up.
    pub(super) fn attribute_length(&self, ahead: usize) -> usize {
        let mut length = 0;
        let mut depth = 0;
        loop {
            match self.peek_at(ahead + length) {
                Word::Attribute => {}
                Word::Open(Bracket::Round) if length > 0 && self.peek_at(ahead + length - 1) == Word::Attribute => {
                    depth += 1;
                }
                Word::End | Word::Semicolon => return length,
                _ if depth == 0 => return length,
                Word::Open(Bracket::Round) => depth += 1,
                Word::Close(Bracket::Round) => depth -= 1,
                _ => {}
            }
            length += 1;
        }
    }
}
