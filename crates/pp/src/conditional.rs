//! `#if` to `#endif`: which groups of lines are read, and which are skipped.

use base::Diagnostic;
use ctypes::Edition;

use crate::lexeme::Lexeme;
use crate::lexer::Line;
use crate::preprocessor::Preprocessor;
use crate::symbol::Symbol;

#[derive(Clone)]
pub struct Conditional {
    /// The name of its first directive.
    opening: Lexeme,
    /// The name of its latest directive.
    latest: Lexeme,
    /// Whether one of its groups has been chosen already.
    settled: bool,
    seen_else: bool,
    /// `X`, while this may be an `#ifndef X` around the whole file.
    guard: Option<Symbol>,
}

impl Preprocessor<'_> {
    pub fn has_elifdef(&self) -> bool {
        self.options.standard.gnu || self.options.standard.at_least(Edition::C23)
    }

    pub fn open_conditional(&mut self, directive: Lexeme, opens_file: bool) {
        let (taken, tested) = self.test(directive);
        let guard = tested.filter(|_| opens_file && self.spelling(directive) == "ifndef");
        self.file.conditionals.push(Conditional {
            opening: directive,
            latest: directive,
            settled: taken,
            seen_else: false,
            guard,
        });
        if !taken {
            self.skip_groups();
        }
    }

    /// Obeys the `#elif`, `#else` or `#endif` that ends a group which was read.
    pub fn leave_taken_group(&mut self, directive: Lexeme) {
        if !self.next_group(directive) {
            self.skip_groups();
        }
    }

    pub fn report_open_conditionals(&mut self) {
        while let Some(open) = self.file.conditionals.pop() {
            self.error(open.opening.span, format!("unterminated #{}", self.spelling(open.latest)));
        }
    }

    /// Obeys an `#elif`, `#else` or `#endif`, and tells whether the lines after it are to be read.
    fn next_group(&mut self, directive: Lexeme) -> bool {
        let word = self.symbols.name(directive.symbol).clone();
        let Some(open) = self.file.conditionals.pop() else {
            self.error(directive.span, format!("'#{word}' without '#if'"));
            return true;
        };
        if matches!(&*word, "else" | "endif") {
            self.expect_line_end(&word);
        }
        if &*word == "endif" {
            if let Some(guard) = open.guard.filter(|_| self.file.lexer.only_blanks_remain()) {
                self.includes.note_guard(self.file.provenance, guard);
            }
            return true;
        }
        if open.seen_else {
            let error = Diagnostic::error(directive.span, format!("'#{word}' after '#else'"));
            self.report(error.with_note(Some(open.opening.span), "the conditional began here"));
        }
        let taken = !open.settled && (&*word == "else" || self.test(directive).0);
        let settled = open.settled || taken;
        let seen_else = open.seen_else || &*word == "else";
        self.file.conditionals.push(Conditional { latest: directive, settled, seen_else, guard: None, ..open });
        taken
    }

    /// Reads the directive's condition. For the `def` forms it gives the macro's name too.
    fn test(&mut self, directive: Lexeme) -> (bool, Option<Symbol>) {
        let word = self.symbols.name(directive.symbol).clone();
        if word.ends_with("if") {
            return (self.condition(&word), None);
        }
        let Some(name) = self.macro_name(&word) else { return (false, None) };
        self.expect_line_end(&word);
        (self.is_defined(name) != word.ends_with("ndef"), Some(name.symbol))
    }

    /// Skips to the directive after which reading goes on.
    fn skip_groups(&mut self) {
        let mut depth = 0_usize;
        while !self.output.fatal {
            self.file.lexer.skip_line();
            if !self.file.lexer.next_line() {
                return;
            }
            if !self.file.lexer.eat_directive_mark(Line::Skipped) {
                continue;
            }
            let directive = self.file.lexer.next_on_line(&mut self.symbols);
            match &*self.symbols.name(directive.symbol).clone() {
                "if" | "ifdef" | "ifndef" => depth += 1,
                "endif" if depth > 0 => depth -= 1,
                "elifdef" | "elifndef" if !self.has_elifdef() => {}
                "elif" | "elifdef" | "elifndef" | "else" | "endif" if depth == 0 && self.next_group(directive) => {
                    return;
                }
                _ => {}
            }
        }
    }
}
