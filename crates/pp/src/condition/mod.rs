//! The expression after `#if`. Operators wait on a stack, so no depth of nesting needs recursion.

mod value;

use base::{Diagnostic, Name, Span};
use ctypes::Edition;

use self::value::Value;
use crate::lexeme::{Kind, Lexeme};
use crate::preprocessor::Preprocessor;
use crate::symbol::Symbol;

/// An operator that has all its operands but the last.
enum Waiting {
    Parenthesis(Span),
    Unary(Name),
    Binary {
        left: Value,
        operator: Name,
        precedence: u8,
        span: Span,
    },
    /// `test ?`
    Question(Value, Span),
    /// `test ? then :`
    Colon(Value, Value),
}

const COMMA: u8 = 1;
const TERNARY: u8 = 2;

fn precedence(operator: &str) -> Option<u8> {
    Some(match operator {
        "," => COMMA,
        "||" => 3,
        "&&" => 4,
        "|" => 5,
        "^" => 6,
        "&" => 7,
        "==" | "!=" => 8,
        "<" | ">" | "<=" | ">=" => 9,
        "<<" | ">>" => 10,
        "+" | "-" => 11,
        "*" | "/" | "%" => 12,
        _ => return None,
    })
}

/// Applies the waiting operators that bind at least as tightly as `loosest` to `value`.
fn reduce(stack: &mut Vec<Waiting>, mut value: Value, loosest: u8) -> Value {
    loop {
        value = match stack.last() {
            Some(Waiting::Unary(operator)) => value.unary(operator),
            Some(Waiting::Binary { left, operator, precedence, span }) if *precedence >= loosest => {
                left.binary(operator, value, *span)
            }
            Some(Waiting::Colon(test, then)) if TERNARY >= loosest => test.choose(*then, value),
            _ => return value,
        };
        stack.pop();
    }
}

impl Preprocessor<'_> {
    /// Evaluates the rest of the line. A faulty condition is false.
    pub fn condition(&mut self, directive: &str) -> bool {
        let line = self.rest_of_line();
        let result = self.reading(&line, self.file.lexer.here(), |this| this.expression(directive));
        result.and_then(Value::truth).unwrap_or_else(|error| {
            self.report(error);
            false
        })
    }

    fn expression(&mut self, directive: &str) -> Result<Value, Diagnostic> {
        let mut stack = Vec::new();
        let mut value = self.operand(&mut stack, directive)?;
        loop {
            let token = self.next_expanded();
            let operator = self.symbols.name(token.symbol).clone();
            let span = token.span;
            let waiting = match (&*operator, precedence(&operator)) {
                (_, Some(precedence)) => {
                    Waiting::Binary { left: reduce(&mut stack, value, precedence), operator, precedence, span }
                }
                ("?", _) => Waiting::Question(reduce(&mut stack, value, TERNARY + 1), span),
                (closer @ (":" | ")" | ""), _) => {
                    value = reduce(&mut stack, value, COMMA);
                    match (closer, stack.pop()) {
                        ("", None) => return Ok(value),
                        (")", Some(Waiting::Parenthesis(_))) => continue,
                        (":", Some(Waiting::Question(test, _))) => Waiting::Colon(test, value),
                        (":", _) => return Err(Diagnostic::error(span, "':' without preceding '?'")),
                        (_, Some(Waiting::Question(_, span))) => {
                            return Err(Diagnostic::error(span, "'?' without following ':'"));
                        }
                        (_, Some(Waiting::Parenthesis(span))) => {
                            return Err(Diagnostic::error(span, "missing ')' in expression"));
                        }
                        _ => return Err(Diagnostic::error(span, "missing '(' in expression")),
                    }
                }
                _ if matches!(token.kind, Kind::Identifier | Kind::Number | Kind::Character)
                    || matches!(&*operator, "(" | "!" | "~") =>
                {
                    return Err(Diagnostic::error(span, format!("missing binary operator before token '{operator}'")));
                }
                _ => return Err(self.invalid_in_condition(token)),
            };
            stack.push(waiting);
            value = self.operand(&mut stack, directive)?;
        }
    }

    /// Reads up to the next constant, stacking the prefix operators and parentheses before it.
    fn operand(&mut self, stack: &mut Vec<Waiting>, directive: &str) -> Result<Value, Diagnostic> {
        loop {
            let token = self.next_expanded();
            let text = self.symbols.name(token.symbol).clone();
            let fail = |message: String| Diagnostic::error(token.span, message);
            match (token.kind, &*text) {
                (Kind::Number, _) => return Value::of_number(&text).map_err(fail),
                (Kind::Character, _) => return Value::of_character(&text, self.options.target.abi()).map_err(fail),
                (Kind::Identifier, "defined") => return self.defined(),
                (Kind::Identifier, name) => {
                    if let Some(refusal) = self.output.refusal_of(name, token.span) {
                        return Err(refusal);
                    }
                    return Ok((name == "true" && self.options.standard.at_least(Edition::C23)).into());
                }
                (_, "(") => stack.push(Waiting::Parenthesis(token.span)),
                (_, "+" | "-" | "!" | "~") => stack.push(Waiting::Unary(text)),
                (_, "" | ")" | "?" | ":") => return Err(fail(missing_operand(stack.last(), &text, directive))),
                _ if precedence(&text).is_some() => return Err(fail(missing_operand(stack.last(), &text, directive))),
                _ => return Err(self.invalid_in_condition(token)),
            }
        }
    }

    /// `defined X` or `defined (X)`.
    fn defined(&mut self) -> Result<Value, Diagnostic> {
        let first = self.next_unexpanded();
        let name = if first.symbol == Symbol::OPEN { self.next_unexpanded() } else { first };
        if name.kind != Kind::Identifier {
            return Err(Diagnostic::error(name.span, "operator 'defined' requires an identifier"));
        }
        if first.symbol == Symbol::OPEN && self.next_unexpanded().symbol != Symbol::CLOSE {
            return Err(Diagnostic::error(name.span.after(), "missing ')' after 'defined'"));
        }
        Ok(self.is_defined(name).into())
    }

    fn invalid_in_condition(&self, token: Lexeme) -> Diagnostic {
        Diagnostic::error(
            token.span,
            format!("token '{}' is not valid in preprocessor expressions", self.spelling(token)),
        )
    }
}

fn missing_operand(before: Option<&Waiting>, found: &str, directive: &str) -> String {
    let operator = match (before, found) {
        (None, "") => return format!("#{directive} with no expression"),
        (None, ")") => return "missing '(' in expression".into(),
        (Some(Waiting::Parenthesis(_)), ")") => return "missing expression between '(' and ')'".into(),
        (Some(Waiting::Parenthesis(_)), "") => return "missing ')' in expression".into(),
        (None | Some(Waiting::Parenthesis(_)), _) => return format!("operator '{found}' has no left operand"),
        (Some(Waiting::Unary(operator) | Waiting::Binary { operator, .. }), _) => &**operator,
        (Some(Waiting::Question(..)), _) => "?",
        (Some(Waiting::Colon(..)), _) => ":",
    };
    format!("operator '{operator}' has no right operand")
}

/// The value of an integer constant such as `0x10u`.
pub fn integer_value(spelling: &str) -> Option<u64> {
    Value::of_number(spelling).ok().map(|value| value.bits)
}
