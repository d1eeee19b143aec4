//! Lines that start with `#`: which directive each is, and the small ones in full.

use base::Diagnostic;

use crate::lexeme::{Kind, Lexeme};
use crate::lexer::unquoted;
use crate::preprocessor::Preprocessor;

/// The directives worth suggesting for a misspelt one.
const COMMON: [&str; 13] = [
    "define", "include", "endif", "ifdef", "if", "else", "ifndef", "undef", "line", "elif", "error", "pragma",
    "warning",
];

impl Preprocessor<'_> {
    /// Obeys the directive whose `#` was just read, and stops at the end of its line.
    pub fn directive(&mut self) {
        let name = self.next_on_line();
        let opens_file = !std::mem::replace(&mut self.file.begun, true);
        let word = self.symbols.name(name.symbol).clone();
        match &*word {
            "" => {}
            "define" => self.define(),
            "undef" => self.undefine(),
            // These two leave another file open, so they see to the end of the line themselves.
            "include" | "include_next" => return self.include(name),
            "if" | "ifdef" | "ifndef" => self.open_conditional(name, opens_file),
            "else" | "endif" | "elif" => self.leave_taken_group(name),
            "elifdef" | "elifndef" if self.has_elifdef() => self.leave_taken_group(name),
            "pragma" => self.pragma_directive(),
            "line" => self.line_directive(),
            "error" | "warning" => self.user_message(name),
            "ident" | "sccs" => {}
            "embed" | "import" | "assert" | "unassert" => {
                self.halt(Diagnostic::unsupported(name.span, format!("#{word}")))
            }
            _ if name.kind == Kind::Number => self.line_marker(name),
            _ => self.unknown_directive(name),
        }
        self.file.lexer.skip_line();
    }

    /// Drops what is left of the line, which should be nothing.
    pub fn expect_line_end(&mut self, directive: &str) {
        let rest = self.file.lexer.skip_line();
        if rest.start < rest.end {
            self.warning(rest, format!("extra tokens at end of '#{directive}' directive"));
        }
    }

    fn unknown_directive(&mut self, name: Lexeme) {
        let word = self.spelling(name);
        let message = format!("invalid preprocessing directive #{word}");
        let diagnostic = match COMMON.into_iter().find(|known| word.len() > 2 && one_slip_apart(word, known)) {
            Some(known) => {
                Diagnostic::error(name.span, format!("{message}; did you mean #{known}?")).with_fix(name.span, known)
            }
            None => Diagnostic::error(name.span, message),
        };
        self.report(diagnostic);
    }

    fn user_message(&mut self, name: Lexeme) {
        let rest = self.file.lexer.skip_line();
        let words = self.output.sources.snippet(rest).split_whitespace().filter(|&word| word != "\\");
        let message = words.fold(format!("#{}", self.spelling(name)), |message, word| message + " " + word);
        let make = if self.spelling(name) == "error" { Diagnostic::error } else { Diagnostic::warning };
        self.report(make(name.span, message));
    }

    /// `#line 40 "parse.y"`.
    fn line_directive(&mut self) {
        let line = self.rest_of_line();
        let operands = self.expand_all(&line);
        if let Some(extra) = operands.get(2) {
            self.warning(extra.span, "extra tokens at end of '#line' directive");
        }
        match operands.first() {
            Some(&number) => self.renumber("#line", number, operands.get(1).copied()),
            None => self.error(self.file.lexer.here(), "unexpected end of file after '#line'"),
        }
    }

    /// `# 40 "parse.y" 2`, as `gcc -E` writes it.
    fn line_marker(&mut self, number: Lexeme) {
        let rest = self.rest_of_line();
        self.renumber("#", number, rest.first().copied());
    }

    fn renumber(&mut self, directive: &str, number: Lexeme, file: Option<Lexeme>) {
        let digits = self.spelling(number).replace('\'', "");
        let Some(line) = digits.parse().ok().filter(|_| number.kind == Kind::Number) else {
            return self.error(
                number.span,
                format!("'{}' after '{directive}' is not a positive integer", self.spelling(number)),
            );
        };
        if let Some(file) = file.filter(|&file| file.kind != Kind::String || !self.spelling(file).starts_with('"')) {
            return self.error(file.span, format!("'{}' is not a valid filename", self.spelling(file)));
        }
        let name = file.map(|file| unquoted(self.spelling(file)).into());
        let next_line = self.file.lexer.after_line();
        self.output.sources.renumber(next_line, line, name);
    }
}

/// Whether one letter added, dropped or changed, or two swapped, turn one word into the other, case aside.
pub fn one_slip_apart(left: &str, right: &str) -> bool {
    left.len().abs_diff(right.len()) <= 1
        && strsim::osa_distance(&left.to_ascii_lowercase(), &right.to_ascii_lowercase()) <= 1
}
