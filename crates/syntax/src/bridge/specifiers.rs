//! The words before a declarator, with the bodies of structs, unions and enums.

use base::Diagnostic;

use super::attribute::Attributes;
use super::declarator::Naming;
use super::{Bridge, Walk};
use crate::ast::{Qualifier, Storage};
use crate::hints::with_keyword_note;
use crate::limits::Nesting;
use crate::rewritten::{Owner, Role};
use crate::scope::Meaning;
use crate::word::{Bracket, Word};

/// Where specifiers stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Declaration,
    Parameter,
    Member,
    TypeName,
    /// In the parentheses of a cast or a compound literal. The second may have a storage class.
    Cast,
}

/// What the rest of the declaration needs to know of its specifiers.
#[derive(Clone, Copy, Default)]
pub(super) struct Seen {
    pub any: bool,
    pub storage: bool,
    pub typedef: bool,
    pub any_type: bool,
    /// A struct, union or enum.
    tagged: bool,
    /// The last specifier ended with `}`.
    body: bool,
}

impl Bridge<'_, '_> {
    pub(super) fn starts_specifiers(&self, ahead: usize) -> bool {
        self.peek_at(ahead).is_specifier() || self.is_typedef_name(ahead)
    }

    pub(super) fn starts_type_name(&self, ahead: usize) -> bool {
        let word = self.peek_at(ahead);
        word.is_type_keyword() || matches!(word, Word::Qualifier(_) | Word::Attribute) || self.is_typedef_name(ahead)
    }

    /// `Node n` or `Node *p`, where nothing is called `Node`.
    pub(super) fn starts_unknown_type(&self) -> bool {
        matches!(self.peek_at(1), Word::Name | Word::STAR) && self.is_undeclared()
    }

    /// `attributes` are those already passed. With no type among the specifiers, lang-c gets a filler `int`.
    pub(super) fn specifiers(&mut self, place: Place, mut attributes: Attributes) -> Walk<Seen> {
        let mark = self.mark();
        let mut seen = Seen::default();
        loop {
            // GCC applies each run of attributes before the runs to its left.
            let earlier = attributes.len();
            self.attributes(&mut attributes)?;
            attributes.rotate_left(earlier);
            if !self.specifier(place, &mut seen)? {
                break;
            }
            seen.any = true;
        }
        seen.any |= !attributes.is_empty();
        if !seen.any_type {
            self.fill("int");
        }
        self.attach(Owner::Specifiers, mark, attributes);
        Ok(seen)
    }

    /// Passes one specifier, if one comes next.
    fn specifier(&mut self, place: Place, seen: &mut Seen) -> Walk<bool> {
        let declares = matches!(place, Place::Declaration | Place::Parameter);
        let word = self.peek();
        let atomic_type = word == Word::Qualifier(Qualifier::Atomic) && self.peek_at(1) == Word::Open(Bracket::Round);
        if word.is_type_keyword() || atomic_type {
            return self.type_specifier(seen);
        }
        match word {
            Word::Name if seen.any_type => return Ok(false),
            Word::Name if self.is_typedef_name(0) => self.respell("int"),
            Word::Name if self.starts_unknown_type() => self.unknown_type()?,
            Word::Name if matches!(place, Place::TypeName | Place::Cast) && self.is_undeclared() => {
                self.unknown_type()?
            }
            Word::Name if place == Place::Parameter && !seen.any && self.is_undeclared() => self.unknown_type()?,
            Word::Qualifier(_) => self.respell("const"),
            Word::Storage(_) if declares || place == Place::Cast => self.respell("const"),
            Word::Inline | Word::Noreturn if declares => self.respell("const"),
            Word::Alignas => self.specifier_with_operand("const", Self::type_or_expression)?,
            _ => return Ok(false),
        }
        seen.any_type |= word == Word::Name;
        seen.storage |= matches!(word, Word::Storage(_));
        seen.typedef |= word == Word::Storage(Storage::Typedef);
        seen.body = false;
        Ok(true)
    }

    fn type_specifier(&mut self, seen: &mut Seen) -> Walk<bool> {
        let tagged = matches!(self.peek(), Word::Record | Word::Enum);
        if seen.body {
            // `struct s { ... } int main()`: the `;` was forgotten.
            return Ok(false);
        }
        if seen.tagged || (tagged && seen.any_type) {
            return Err(self.refuse("two or more data types in declaration specifiers"));
        }
        match self.peek() {
            Word::BasicType => self.respell("int"),
            Word::Record | Word::Enum => seen.body = self.tagged_type()?,
            Word::Typeof => self.specifier_with_operand("int", Self::type_or_expression)?,
            Word::BitInt => self.specifier_with_operand("int", Self::assignment_expression)?,
            _ => self.specifier_with_operand("int", Self::type_as_expression)?,
        }
        seen.any_type = true;
        seen.tagged = tagged;
        Ok(true)
    }

    /// `typeof(...)` and its like become the single word `text`, with the operand aside.
    fn specifier_with_operand(&mut self, text: &'static str, operand: fn(&mut Self) -> Walk) -> Walk {
        let keyword = self.at;
        self.skip();
        self.open_unseen(Bracket::Round)?;
        let aside = self.expression_aside(operand)?;
        self.close_unseen(Bracket::Round)?;
        self.stand_for(keyword, text, Role::Aside(aside));
        Ok(())
    }

    /// After specifiers that end with `}`, a type can only begin the next declaration.
    pub(super) fn lacks_semicolon_after_body(&self, seen: Seen) -> bool {
        let typedef_then_declarator = self.is_typedef_name(0) && matches!(self.peek_at(1), Word::Name | Word::STAR);
        seen.body && (self.peek().is_type_keyword() || typedef_then_declarator)
    }

    /// A struct, union or enum. Says whether it has a body.
    fn tagged_type(&mut self) -> Walk<bool> {
        let mark = self.mark();
        let keyword = self.text();
        let is_enum = self.peek() == Word::Enum;
        let mut attributes = Attributes::new();
        self.copy();
        self.attributes(&mut attributes)?;
        let tag = (self.peek() == Word::Name).then_some(self.at);
        if tag.is_some() {
            self.scopes.note_tag(self.text(), keyword);
            self.respell("x");
        }
        if is_enum && self.peek() == Word::Colon && self.starts_type_name(1) {
            self.skip();
            self.pieces()[mark].role = Role::Aside(self.expression_aside(Self::underlying_type)?);
        }
        let has_body = self.peek() == Word::Open(Bracket::Curly);
        if self.scopes.at_file_scope() && (has_body || self.peek() == Word::Semicolon) {
            self.out.declares.extend(tag);
        }
        if has_body || tag.is_none() {
            self.open(Bracket::Curly)?;
            if is_enum { self.enumerators() } else { self.members() }?;
            self.close(Bracket::Curly)?;
            self.attributes(&mut attributes)?;
        }
        self.attach(Owner::Tagged, mark, attributes);
        Ok(has_body)
    }

    /// The `char` of `enum e : char`, respelled as `sizeof(char)`.
    fn underlying_type(&mut self) -> Walk {
        self.descend(Nesting::TypeNames)?;
        self.fill("sizeof");
        let mark = self.mark();
        self.specifiers(Place::TypeName, Attributes::new())?;
        self.enclose(mark, Bracket::Round);
        self.ascend(Nesting::TypeNames);
        Ok(())
    }

    fn enumerators(&mut self) -> Walk {
        if self.peek() == Word::Close(Bracket::Curly) {
            return Err(self.refuse("empty enum is invalid"));
        }
        while self.peek() != Word::Close(Bracket::Curly) {
            let mark = self.mark();
            let name = self.at;
            let mut attributes = Attributes::new();
            if self.peek() != Word::Name && matches!(self.text(), "true" | "false") {
                let error = Diagnostic::error(
                    self.here(),
                    format!("cannot use keyword '{}' as enumeration constant", self.text()),
                );
                return Err(self.stop(with_keyword_note(error, self.text())));
            }
            self.name()?;
            self.attributes(&mut attributes)?;
            self.attach(Owner::Enumerator, mark, attributes);
            if self.copy_if(Word::EQUALS) {
                self.constant_expression()?;
            }
            self.declare(name, Meaning::Value);
            if !self.copy_if(Word::Comma) && self.peek() != Word::Close(Bracket::Curly) {
                return Err(self.expected("',' or '}'"));
            }
        }
        Ok(())
    }

    fn members(&mut self) -> Walk {
        loop {
            match self.peek() {
                Word::Close(Bracket::Curly) => return Ok(()),
                Word::Semicolon | Word::Extension => self.skip(),
                Word::StaticAssert => self.static_assert()?,
                _ => self.fields()?,
            }
        }
    }

    fn fields(&mut self) -> Walk {
        let seen = self.specifiers(Place::Member, Attributes::new())?;
        if !seen.any {
            return Err(self.expected("specifier-qualifier-list"));
        }
        if self.lacks_semicolon_after_body(seen) {
            return self.expected_end("';', identifier or '('");
        }
        let mut has_width = false;
        let mut more = !matches!(self.peek(), Word::Semicolon | Word::Close(Bracket::Curly));
        while more {
            has_width = self.field()?;
            more = self.copy_if(Word::Comma);
        }
        match self.peek() {
            Word::Semicolon => self.copy(),
            // GCC lets the last member go without its `;`.
            Word::Close(Bracket::Curly) => self.fill(";"),
            _ if has_width => self.expected_end("',', ';' or '}'")?,
            _ => self.expected_end("':', ',', ';', '}' or '__attribute__'")?,
        }
        Ok(())
    }

    /// Says whether it is a bit-field.
    fn field(&mut self) -> Walk<bool> {
        let mark = self.mark();
        let mut attributes = Attributes::new();
        if self.peek() == Word::Colon {
            self.fill("x");
        } else {
            self.declarator(Naming::Named)?;
        }
        let has_width = self.copy_if(Word::Colon);
        if has_width {
            self.constant_expression()?;
        } else {
            // lang-c reads a member that has no width twice, and nesting would multiply that.
            self.fill(":");
            self.fill("0");
        }
        self.attributes(&mut attributes)?;
        self.attach(Owner::Declarator, mark, attributes);
        Ok(has_width)
    }
}
