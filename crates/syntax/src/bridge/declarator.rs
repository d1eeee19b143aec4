//! Declarators, parameter lists and type names.

use super::attribute::Attributes;
use super::specifiers::{Place, Seen};
use super::{Bridge, Walk};
use crate::ast::Storage;
use crate::limits::{DERIVATIONS, Nesting};
use crate::rewritten::{Owner, Role, TYPE_SET_ASIDE};
use crate::scope::Meaning;
use crate::word::{Bracket, Word};

/// Next to a `*`, these attributes describe a type and not the name that is declared.
const NOTES_ON_A_TYPE: [&str; 4] = ["deprecated", "unavailable", "unused", "visibility"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    Named,
    /// A parameter. Without a name it gets a filler, because lang-c takes less in an abstract declarator.
    Optional,
    Abstract,
}

/// What the rest of the declaration needs to know of a declarator.
#[derive(Default)]
pub(super) struct Shape<'a> {
    /// The token of the name.
    pub name: Option<usize>,
    /// If the name is a function: all that its parameter list declares, which a body would see.
    pub parameters: Option<Vec<&'a str>>,
    /// If so, whether that list is `(a, b)`.
    pub old_style: bool,
    derivations: u32,
    attributes: Attributes,
}

impl<'a> Bridge<'a, '_> {
    pub(super) fn declarator(&mut self, naming: Naming) -> Walk<Shape<'a>> {
        let mark = self.mark();
        let mut shape = Shape::default();
        self.declarator_level(naming, &mut shape)?;
        if self.mark() > mark {
            self.attach(Owner::Declarator, mark, std::mem::take(&mut shape.attributes));
        }
        Ok(shape)
    }

    /// The part of a declarator within one pair of parentheses.
    fn declarator_level(&mut self, naming: Naming, shape: &mut Shape<'a>) -> Walk {
        let mut pointers = 0;
        loop {
            let earlier = shape.attributes.len();
            self.attributes(&mut shape.attributes)?;
            if pointers > 0 {
                self.refuse_attributes(&shape.attributes[earlier..], &["aligned"], "after a '*'")?;
            }
            let mut notes = Attributes::new();
            if pointers > 0 || self.peek() == Word::STAR {
                let is_note = |name| NOTES_ON_A_TYPE.contains(&self.plain_name(name));
                notes = shape.attributes.extract_if(earlier.., |it| is_note(it.name)).collect();
            }
            match self.peek() {
                Word::STAR => {
                    pointers += 1;
                    self.within(DERIVATIONS, pointers)?;
                    let mark = self.mark();
                    self.copy();
                    self.attach(Owner::Pointee, mark, notes);
                }
                Word::Qualifier(_) if pointers > 0 => self.respell("const"),
                _ => break,
            }
        }
        match self.peek() {
            Word::Name if naming != Naming::Abstract => {
                shape.name = Some(self.at);
                self.respell("x");
            }
            Word::Open(Bracket::Round) if naming == Naming::Named || !self.opens_parameters() => {
                self.nested_declarator(naming, shape)?;
            }
            _ if naming == Naming::Named => return Err(self.expected("identifier or '('")),
            _ if naming == Naming::Optional => self.fill("x"),
            _ => {}
        }
        loop {
            self.attributes(&mut shape.attributes)?;
            match self.peek() {
                Word::Open(Bracket::Square) => self.array_suffix()?,
                Word::Open(Bracket::Round) => self.function_suffix(shape)?,
                _ => break,
            }
            shape.derivations += 1;
            self.within(DERIVATIONS, shape.derivations)?;
        }
        shape.derivations += pointers;
        self.within(DERIVATIONS, shape.derivations)
    }

    fn nested_declarator(&mut self, naming: Naming, shape: &mut Shape<'a>) -> Walk {
        self.open(Bracket::Round)?;
        self.declarator_level(naming, shape)?;
        self.close(Bracket::Round)
    }

    /// Where the name may be absent, `(` begins parameters if a type or `)` follows: `int (T)` is a function.
    fn opens_parameters(&self) -> bool {
        let next = 1 + self.attribute_length(1);
        self.starts_specifiers(next)
            || self.starts_standard_attribute(next)
            || matches!(self.peek_at(next), Word::Close(Bracket::Round) | Word::Ellipsis)
    }

    fn array_suffix(&mut self) -> Walk {
        self.open(Bracket::Square)?;
        let mut is_static = false;
        loop {
            self.attributes(&mut Attributes::new())?;
            match self.peek() {
                Word::Storage(Storage::Static) if !is_static => is_static = true,
                Word::Qualifier(_) => {}
                _ => break,
            }
            self.respell("const");
        }
        match (self.peek(), self.peek_at(1)) {
            (Word::Close(Bracket::Square), _) if !is_static => {}
            (Word::STAR, Word::Close(Bracket::Square)) if !is_static => self.copy(),
            _ => self.assignment_expression()?,
        }
        self.close(Bracket::Square)
    }

    fn function_suffix(&mut self, shape: &mut Shape<'a>) -> Walk {
        self.descend(Nesting::ParameterLists)?;
        self.open(Bracket::Round)?;
        self.scopes.enter();
        let old_style = shape.name.is_some() && self.starts_parameter_names();
        if old_style {
            self.parameter_names()?;
        } else if self.peek() != Word::Close(Bracket::Round) {
            self.parameters()?;
        }
        if shape.derivations == 0 {
            shape.parameters = Some(self.scopes.innermost());
            shape.old_style = old_style;
        }
        self.scopes.leave();
        self.ascend(Nesting::ParameterLists);
        self.close(Bracket::Round)
    }

    /// `f(a, b)`, as opposed to `f(Node *n)` with a type that was never declared.
    fn starts_parameter_names(&self) -> bool {
        let next = self.peek_at(1);
        let declarator_follows = matches!(next, Word::Name | Word::STAR | Word::Open(Bracket::Round | Bracket::Square));
        self.peek() == Word::Name && !self.is_typedef_name(0) && !declarator_follows && !next.is_specifier()
    }

    fn parameter_names(&mut self) -> Walk {
        loop {
            if self.peek() != Word::Name || self.is_typedef_name(0) {
                return self.missing(")");
            }
            self.declare(self.at, Meaning::Value);
            self.respell("x");
            if !self.copy_if(Word::Comma) {
                return Ok(());
            }
            if self.peek() == Word::Close(Bracket::Round) {
                return Err(self.expected("identifier"));
            }
        }
    }

    fn parameters(&mut self) -> Walk {
        if self.peek() == Word::Ellipsis {
            self.fill("int");
            self.fill(",");
        }
        while !self.copy_if(Word::Ellipsis) {
            if !self.specifiers(Place::Parameter, Attributes::new())?.any {
                return Err(self.expected("declaration specifiers or '...'"));
            }
            if let Some(name) = self.declarator(Naming::Optional)?.name {
                self.declare(name, Meaning::Value);
            }
            match self.peek() {
                Word::Comma => self.copy(),
                Word::Close(Bracket::Round) => break,
                _ => return Err(self.expected("';', ',' or ')'")),
            }
        }
        Ok(())
    }

    /// A type name that holds brackets is set aside. lang-c backtracks over it, and nesting would multiply that.
    pub(super) fn type_name(&mut self, place: Place) -> Walk<Seen> {
        let mark = self.mark();
        let first = self.at;
        self.descend(Nesting::TypeNames)?;
        let seen = self.specifiers(place, Attributes::new())?;
        if !seen.any {
            return Err(self.expected("specifier-qualifier-list"));
        }
        self.declarator(Naming::Abstract)?;
        self.ascend(Nesting::TypeNames);
        if self.pieces()[mark..].iter().any(|piece| matches!(piece.text, "(" | "[" | "{")) {
            self.enclose(mark, Bracket::Round);
            self.fill("sizeof");
            self.pieces()[mark..].rotate_right(1);
            self.fill(";");
            let aside = self.set_aside(mark);
            self.stand_for(first, TYPE_SET_ASIDE, Role::Aside(aside));
        }
        Ok(seen)
    }

    /// A type name where lang-c needs an expression, respelled as `sizeof(T)`.
    pub(super) fn type_as_expression(&mut self) -> Walk {
        self.fill("sizeof");
        self.fill("(");
        self.type_name(Place::TypeName)?;
        self.fill(")");
        Ok(())
    }

    pub(super) fn type_or_expression(&mut self) -> Walk {
        if self.starts_type_name(0) { self.type_as_expression() } else { self.expression() }
    }
}
