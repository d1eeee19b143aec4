//! `#define` and `#undef`.

use std::rc::Rc;

use base::{Diagnostic, Map, Span};

use super::{Definition, Macro, Piece, Role};
use crate::lexeme::{Kind, Lexeme};
use crate::lexer::Lexer;
use crate::preprocessor::{OpenFile, Preprocessor};
use crate::symbol::Symbol;

/// What a list of pieces is the body of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Within {
    Macro,
    VaOpt,
}

#[derive(Default)]
struct Parameters {
    names: Vec<Symbol>,
    positions: Map<Symbol, usize>,
    variadic: bool,
}

impl Preprocessor<'_> {
    /// Reads the name that `#define`, `#undef` or `#ifdef` is about.
    pub fn macro_name(&mut self, directive: &str) -> Option<Lexeme> {
        let name = self.next_on_line();
        let message = match name.kind {
            Kind::Identifier if name.symbol == Symbol::DEFINED && matches!(directive, "define" | "undef") => {
                "'defined' cannot be used as a macro name".into()
            }
            Kind::Identifier => return Some(name),
            Kind::End => format!("no macro name given in '#{directive}' directive"),
            _ => "macro names must be identifiers".into(),
        };
        self.error(name.span, message);
        None
    }

    pub fn undefine(&mut self) {
        if let Some(name) = self.macro_name("undef") {
            self.macros.entry(name.symbol).meaning = None;
            self.expect_line_end("undef");
        }
    }

    pub fn define(&mut self) {
        let Some(name) = self.macro_name("define") else { return };
        let can_wait = self.output.sources.is_bundled(name.span.file) && self.macros.get(name.symbol).is_none();
        if can_wait && self.file.lexer.skip_plain_line() {
            self.output.macros.push((self.symbols.name(name.symbol).clone(), name.span));
            self.macros.entry(name.symbol).meaning = Some(Macro::Unread(name.span));
            return;
        }
        self.catch_up_on(name.symbol);
        let definition = match self.definition(name.span) {
            Ok(definition) => Rc::new(definition),
            Err(error) => return self.report(error),
        };
        self.output.macros.push((self.symbols.name(name.symbol).clone(), name.span));
        let previous = match self.macros.entry(name.symbol).meaning.replace(Macro::Defined(definition.clone())) {
            None => return,
            Some(Macro::Defined(previous)) if previous.is_same(&definition) => return,
            Some(Macro::Defined(previous)) => Some(previous.name),
            Some(Macro::Unread(name)) => Some(name),
            Some(Macro::Builtin(_)) => None,
        };
        let warning = Diagnostic::warning(name.span, format!("'{}' redefined", self.spelling(name)));
        self.report(match previous {
            Some(_) => warning.with_note(previous, "this is the location of the previous definition"),
            None => warning,
        });
    }

    /// Reads the macro's definition, if that has been put off.
    pub(super) fn catch_up_on(&mut self, symbol: Symbol) {
        let Some(&Macro::Unread(name)) = self.macros.get(symbol) else { return };
        let lexer = Lexer::after(name, self.output.sources.shared_text(name.file), self.options.standard);
        let current = std::mem::replace(&mut self.file, OpenFile::revisited(lexer));
        let definition = self.definition(name);
        self.file = current;
        self.macros.entry(symbol).meaning = match definition {
            Ok(definition) => Some(Macro::Defined(Rc::new(definition))),
            Err(error) => {
                self.report(error);
                None
            }
        };
    }

    fn definition(&mut self, name: Span) -> Result<Definition, Diagnostic> {
        let mut first = self.next_on_line();
        let mut parameters = None;
        // `#define F(x)` takes an argument, but `#define F (x)` does not.
        if first.symbol == Symbol::OPEN && !first.space_before {
            parameters = Some(self.parameters()?);
            first = self.next_on_line();
        }
        let body = self.body(Lexeme { space_before: false, ..first }, parameters.as_ref(), Within::Macro)?;
        let variadic = parameters.as_ref().is_some_and(|parameters| parameters.variadic);
        Ok(Definition { name, parameters: parameters.map(|parameters| parameters.names), variadic, body })
    }

    fn parameters(&mut self) -> Result<Parameters, Diagnostic> {
        let mut list = Parameters::default();
        loop {
            let token = self.next_on_line();
            let name = match token.symbol {
                Symbol::CLOSE if list.names.is_empty() => return Ok(list),
                Symbol::ELLIPSIS => Symbol::VA_ARGS,
                name if token.kind == Kind::Identifier => name,
                _ if token.is_end() => {
                    return Err(Diagnostic::error(token.span, "expected parameter name before end of line"));
                }
                _ => {
                    return Err(Diagnostic::error(
                        token.span,
                        format!("expected parameter name, found '{}'", self.spelling(token)),
                    ));
                }
            };
            if list.positions.insert(name, list.names.len()).is_some() {
                return Err(Diagnostic::error(
                    token.span,
                    format!("duplicate macro parameter '{}'", self.spelling(token)),
                ));
            }
            list.names.push(name);
            let mut next = if token.symbol == Symbol::ELLIPSIS { token } else { self.next_on_line() };
            if next.symbol == Symbol::ELLIPSIS {
                list.variadic = true;
                next = self.next_on_line();
            }
            let message = match next.symbol {
                Symbol::CLOSE => return Ok(list),
                _ if list.variadic => "expected ')' after '...'".into(),
                Symbol::COMMA => continue,
                _ if next.is_end() => "expected ')' before end of line".into(),
                _ => format!("expected ',' or ')', found '{}'", self.spelling(next)),
            };
            return Err(Diagnostic::error(next.span, message));
        }
    }

    /// Reads from `token` to the end of the line, or to the `)` that closes a `__VA_OPT__`.
    fn body(
        &mut self,
        mut token: Lexeme,
        parameters: Option<&Parameters>,
        within: Within,
    ) -> Result<Vec<Piece>, Diagnostic> {
        let optional = within == Within::VaOpt;
        let mut body: Vec<Piece> = Vec::new();
        let mut depth = 0_usize;
        let misplaced_paste = |token: Lexeme| {
            let whole = if optional { "'__VA_OPT__'" } else { "a macro expansion" };
            Diagnostic::error(token.span, format!("'##' cannot appear at either end of {whole}"))
        };
        loop {
            match self.meaning(token) {
                Symbol::EMPTY if optional => return Err(Diagnostic::error(token.span, "unterminated '__VA_OPT__'")),
                Symbol::EMPTY => break,
                Symbol::CLOSE if optional && depth == 0 => break,
                Symbol::PASTE => body.last_mut().ok_or_else(|| misplaced_paste(token))?.pasted_to_next = true,
                Symbol::HASH if parameters.is_some() => {
                    let operand = Lexeme { space_before: token.space_before, ..self.next_on_line() };
                    let piece = self.piece(operand, parameters, within)?;
                    if matches!(piece.role, Role::Literal) {
                        return Err(Diagnostic::error(token.span, "'#' is not followed by a macro parameter"));
                    }
                    body.push(Piece { stringified: true, ..piece });
                }
                symbol => {
                    depth = (depth + usize::from(symbol == Symbol::OPEN))
                        .saturating_sub(usize::from(symbol == Symbol::CLOSE));
                    body.push(self.piece(token, parameters, within)?);
                }
            }
            token = self.next_on_line();
        }
        match body.last() {
            Some(last) if last.pasted_to_next => Err(misplaced_paste(last.token)),
            _ => Ok(body),
        }
    }

    fn piece(&mut self, token: Lexeme, parameters: Option<&Parameters>, within: Within) -> Result<Piece, Diagnostic> {
        let role = match parameters {
            Some(list) if list.variadic && token.symbol == Symbol::VA_OPT => {
                if within == Within::VaOpt {
                    return Err(Diagnostic::error(token.span, "'__VA_OPT__' may not appear in a '__VA_OPT__'"));
                }
                if self.next_on_line().symbol != Symbol::OPEN {
                    return Err(Diagnostic::error(token.span, "'__VA_OPT__' must be followed by an open parenthesis"));
                }
                let first = self.next_on_line();
                Role::Optional(self.body(first, parameters, Within::VaOpt)?)
            }
            Some(list) => {
                list.positions.get(&token.symbol).map_or(Role::Literal, |&position| Role::Parameter(position))
            }
            None => Role::Literal,
        };
        Ok(Piece { token, role, stringified: false, pasted_to_next: false })
    }
}

impl Definition {
    /// A macro may be defined again, if nothing changes but the amount of space.
    fn is_same(&self, other: &Definition) -> bool {
        self.parameters == other.parameters && self.variadic == other.variadic && same_pieces(&self.body, &other.body)
    }
}

fn same_pieces(left: &[Piece], right: &[Piece]) -> bool {
    let look = |piece: &Piece| (piece.token.symbol, piece.token.space_before, piece.stringified, piece.pasted_to_next);
    left.len() == right.len()
        && left.iter().zip(right).all(|(left, right)| match (&left.role, &right.role) {
            (Role::Optional(left), Role::Optional(right)) if !same_pieces(left, right) => false,
            _ => look(left) == look(right),
        })
}
