//! Reads one type or one `getelementptr` from the tokens, in today's syntax or an older one.
//!
//! It recurses once for each bracket, and the lexer has bounded those.

use base::{Diagnostic, Span};

use super::lexer::{DEEPEST, Kind, Token};
use super::syntax::{Constant, GepSyntax, Operand, Shape, TypeSyntax};
use crate::gep::Flags;
use crate::{IrFloat, IrKind};

pub(super) type Parsed<T> = Result<T, Diagnostic>;

const WIDEST_INTEGER: u32 = 1 << 23;

#[derive(Clone, Copy)]
pub(super) struct Parser<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token<'a>],
    pub at: usize,
}

impl<'a> Parser<'a> {
    pub fn peek(&self, ahead: usize) -> Token<'a> {
        self.tokens[(self.at + ahead).min(self.tokens.len() - 1)]
    }

    pub fn skipping(self, count: usize) -> Parser<'a> {
        Parser { at: (self.at + count).min(self.tokens.len() - 1), ..self }
    }

    pub fn advance(&mut self) -> Token<'a> {
        let token = self.peek(0);
        *self = self.skipping(1);
        token
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.peek(0).text == text;
        *self = self.skipping(found.into());
        found
    }

    fn last_span(&self) -> Span {
        self.tokens[self.at.saturating_sub(1)].span
    }

    pub fn is_on_a_new_line(&self) -> bool {
        let blank = self.last_span().after().to(self.peek(0).span.before());
        self.at == 0 || self.peek(0).kind == Kind::End || self.text[blank.range()].contains(['\n', '\r'])
    }

    /// What is missing at the end of a line is reported there, not on the next.
    fn expected(&self, what: &str) -> Diagnostic {
        let span = if self.is_on_a_new_line() { self.last_span() } else { self.peek(0).span };
        Diagnostic::error(span, format!("expected {what}"))
    }

    fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("'{text}'"))) }
    }

    fn number<T: std::str::FromStr>(&mut self, what: &str) -> Parsed<T> {
        let number = self.peek(0).text.parse().map_err(|_| self.expected(what))?;
        self.advance();
        Ok(number)
    }

    fn list<T>(&mut self, close: &str, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                return Err(self.expected(&format!("',' or '{close}'")));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn skip_parentheses(&mut self) -> Parsed<()> {
        self.expect("(")?;
        let opening = self.last_span();
        let mut depth = 1;
        while depth > 0 {
            if self.peek(0).kind == Kind::End {
                return Err(Diagnostic::error(opening, "this '(' is not closed"));
            }
            depth += self.advance().nesting();
        }
        Ok(())
    }

    /// A type, with the `*` of a typed pointer or the parameters of a function after it.
    pub fn ty(&mut self) -> Parsed<TypeSyntax<'a>> {
        let start = self.peek(0).span;
        let mut shape = self.type_without_suffix()?;
        for _ in 0..DEEPEST {
            let ty = TypeSyntax { shape, span: start.to(self.last_span()) };
            shape = match self.peek(0).text {
                "(" => self.skip_parentheses().map(|()| Shape::Plain(IrKind::Void))?,
                "*" | "addrspace" => {
                    let space = self.address_space()?;
                    self.expect("*")?;
                    // Only one `*` is ever followed, and a long chain would be deep to drop.
                    let shape = match ty.shape {
                        Shape::TypedPointer(inner, _) => Shape::Plain(IrKind::Pointer(inner)),
                        other => other,
                    };
                    Shape::TypedPointer(space, Box::new(TypeSyntax { shape, ..ty }))
                }
                _ => return Ok(ty),
            };
        }
        Err(Diagnostic::over_limit(start, DEEPEST, "nested types"))
    }

    fn type_without_suffix(&mut self) -> Parsed<Shape<'a>> {
        let before = *self;
        let token = self.advance();
        let float = token.text.parse::<IrFloat>().ok();
        Ok(match token.text {
            _ if token.kind == Kind::Local => Shape::Named(token.name()),
            "{" => Shape::Struct { fields: self.list("}", Self::ty)?, packed: false },
            "<" if self.eat("{") => {
                let fields = self.list("}", Self::ty)?;
                self.expect(">")?;
                Shape::Struct { fields, packed: true }
            }
            "<" if self.peek(0).text == "vscale" => {
                return Err(Diagnostic::unsupported(self.peek(0).span, "scalable vectors"));
            }
            "<" => self.sequence(">").map(|(length, element)| Shape::Vector(length, element))?,
            "[" => self.sequence("]").map(|(length, element)| Shape::Array(length, element))?,
            "ptr" => Shape::Plain(IrKind::Pointer(self.address_space()?)),
            "void" | "label" | "metadata" | "token" => Shape::Plain(IrKind::Void),
            "target" | "x86_amx" | "x86_mmx" => {
                return Err(Diagnostic::unsupported(token.span, "target-specific types"));
            }
            word => match integer_width(word).map(IrKind::Int).or(float.map(IrKind::Float)) {
                Some(kind) => Shape::Plain(kind),
                None => return Err(before.expected("a type")),
            },
        })
    }

    /// `4 x i32]`
    fn sequence<T: std::str::FromStr>(&mut self, close: &str) -> Parsed<(T, Box<TypeSyntax<'a>>)> {
        let length = self.number("the number of elements")?;
        self.expect("x")?;
        let element = Box::new(self.ty()?);
        self.expect(close).map(|()| (length, element))
    }

    fn address_space(&mut self) -> Parsed<u32> {
        if !self.eat("addrspace") {
            return Ok(0);
        }
        self.expect("(")?;
        let space = self.number("the number of an address space")?;
        self.expect(")").map(|()| space)
    }

    /// A type and a value.
    pub fn operand(&mut self) -> Parsed<Operand<'a>> {
        let ty = self.ty()?;
        self.value(ty)
    }

    fn index(&mut self) -> Parsed<Operand<'a>> {
        let first = self.peek(0);
        let Ok(number) = first.text.parse::<i128>() else { return self.operand() };
        let fault = Diagnostic::error(first.span, "an index needs its type before it");
        Err(match (i32::try_from(number), i64::try_from(number)) {
            (Ok(_), _) => fault.with_fix(first.span.before(), "i32 "),
            (_, Ok(_)) => fault.with_fix(first.span.before(), "i64 "),
            _ => fault,
        })
    }

    fn value(&mut self, ty: TypeSyntax<'a>) -> Parsed<Operand<'a>> {
        let before = *self;
        let token = self.advance();
        let value = match (token.kind, token.text) {
            // After a half-typed line comes the next definition, which is no operand.
            (Kind::Local | Kind::Global, _) if self.peek(0).text == "=" => return Err(before.expected("a value")),
            (Kind::Local, _) => Constant::Local,
            (Kind::Global, _) | (_, "undef") => Constant::Unknown,
            (_, "poison") => Constant::Poison,
            (_, "null" | "zeroinitializer" | "false") => Constant::Integer(0),
            (_, "true") => Constant::Integer(1),
            (_, "<") => Constant::Lanes(self.list(">", Self::operand)?),
            (_, "splat") => {
                self.expect("(")?;
                let each = self.operand()?.value;
                self.expect(")").map(|()| each)?
            }
            (Kind::Word, word) if word.starts_with(|first: char| first.is_ascii_digit() || first == '-') => {
                number(token)?
            }
            (Kind::Word, word) if word.starts_with("u0x") => number(token)?,
            (Kind::Word, _) => {
                self.skip_expression().map(|()| Constant::Unknown).map_err(|_| before.expected("a value"))?
            }
            _ => return Err(before.expected("a value")),
        };
        let span = token.span.to(self.last_span());
        Ok(Operand { ty, value, text: &self.text[span.range()], span })
    }

    /// The rest of a constant expression such as `bitcast (...)`. A `getelementptr` in it is read on its own.
    fn skip_expression(&mut self) -> Parsed<()> {
        self.flags()?;
        while self.eat("nsw") || self.eat("nuw") {}
        self.skip_parentheses()
    }

    /// With the place of `inrange(S, E)`.
    fn flags(&mut self) -> Parsed<(Flags, Option<Span>)> {
        let mut flags = Flags::default();
        loop {
            match self.peek(0).text {
                "inbounds" => flags.inbounds = true,
                "nusw" => flags.nusw = true,
                "nuw" => flags.nuw = true,
                _ => break,
            }
            self.advance();
        }
        let keyword = self.peek(0).span;
        if !self.eat("inrange") {
            return Ok((flags, None));
        }
        self.expect("(")?;
        let start = self.number("the start of the range, in bytes")?;
        self.expect(",")?;
        flags.inrange = Some((start, self.number("the end of the range, in bytes")?));
        self.expect(")").map(|()| (flags, Some(keyword.to(self.last_span()))))
    }

    /// From the keyword on. `result` is the name before it.
    pub fn gep(&mut self, result: Option<Token<'a>>) -> Parsed<GepSyntax<'a>> {
        let keyword = self.advance().span;
        let (flags, inrange) = self.flags()?;
        let is_constant = self.eat("(");
        let (source, base) = self.source_and_base()?;
        let mut indices = Vec::new();
        let mut inrange_index = None;
        while self.peek(1).text != "!" && self.eat(",") {
            if self.eat("inrange") {
                inrange_index = Some(indices.len());
            }
            indices.push(self.index()?);
        }
        if integer_width(self.peek(0).text).is_some() && self.peek(1).text != ":" {
            return Err(self.expected("','").with_fix(self.last_span().after(), ","));
        }
        if is_constant {
            self.expect(")")?;
        } else if !self.is_at_end_of_instruction() {
            let extra = self.peek(0);
            return Err(Diagnostic::error(extra.span, format!("unexpected '{}' after the last operand", extra.text))
                .with_note(
                    None,
                    "each operand is a type and one value; compute anything more in an instruction before",
                ));
        }
        let result = result.filter(|_| !is_constant);
        let span = keyword.to(self.last_span());
        let span = result.map_or(span, |name| name.span.to(span));
        Ok(GepSyntax { result, span, is_constant, flags, inrange, inrange_index, source, base, indices })
    }

    /// LLVM lets the next instruction stand on the same line. A comma here leads to metadata.
    fn is_at_end_of_instruction(&self) -> bool {
        const WITHOUT_RESULT: [&str; 9] =
            ["ret", "br", "switch", "store", "call", "tail", "invoke", "fence", "unreachable"];
        let next = self.peek(0);
        match next.kind {
            _ if self.is_on_a_new_line() => true,
            Kind::Local => self.peek(1).text == "=",
            _ => matches!(next.text, "," | "}") || WITHOUT_RESULT.contains(&next.text),
        }
    }

    /// Before LLVM 3.7 there was no source type: it was what the base pointed to.
    fn source_and_base(&mut self) -> Parsed<(TypeSyntax<'a>, Operand<'a>)> {
        let first = self.ty()?;
        if self.eat(",") {
            return Ok((first, self.operand()?));
        }
        let pointer = if let Shape::Vector(_, element) = &first.shape { element } else { &first };
        match &pointer.shape {
            Shape::TypedPointer(_, pointee) => Ok(((**pointee).clone(), self.value(first)?)),
            Shape::Plain(IrKind::Pointer(_)) => Err(Diagnostic::error(first.span, "the type to index is missing")
                .with_note(None, "a 'ptr' does not say what it points to, so that type comes first: 'getelementptr i32, ptr %p, i64 1'")),
            _ => Err(self.expected("',' and the base pointer")),
        }
    }
}

fn integer_width(word: &str) -> Option<u32> {
    word.strip_prefix('i')?.parse().ok().filter(|bits| (1..=WIDEST_INTEGER).contains(bits))
}

fn number<'a>(token: Token) -> Parsed<Constant<'a>> {
    use std::num::IntErrorKind::{NegOverflow, PosOverflow};
    let (digits, radix) = token.text.strip_prefix("u0x").map_or((token.text, 10), |digits| (digits, 16));
    i128::from_str_radix(digits, radix).map(Constant::Integer).map_err(|fault| match fault.kind() {
        PosOverflow | NegOverflow => Diagnostic::unsupported(token.span, "a constant of more than 128 bits"),
        _ => Diagnostic::error(token.span, "expected an integer, in decimal or after 'u0x'"),
    })
}
