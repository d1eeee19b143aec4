//! The state of one run, and the loop that turns files into the parser's tokens.

use std::rc::Rc;
use std::str::Split;

use base::{Diagnostic, FileId, Span};

use crate::conditional::Conditional;
use crate::include::{Includes, Provenance};
use crate::lexeme::{Kind, Lexeme, digraph_meaning};
use crate::lexer::{Lexer, Line};
use crate::macros::Macros;
use crate::pragma::SavedPacking;
use crate::source_map::Author;
use crate::symbol::{Symbol, Symbols};
use crate::{Headers, IsBuiltin, Options, Preprocessed, ReadFile, Token, TokenKind, limits, predefined};

#[derive(Clone)]
pub struct Preprocessor<'a> {
    pub options: Rc<Options>,
    pub is_builtin: IsBuiltin,
    pub symbols: Symbols,
    pub macros: Macros,
    pub includes: Includes<'a>,
    /// The file being read.
    pub file: OpenFile,
    /// The files that wait for it to end, outermost first.
    pub includers: Vec<OpenFile>,
    /// Tokens to read before the file goes on, last first.
    pub pending: Vec<Lexeme>,
    pub saved_packings: Vec<SavedPacking>,
    pub output: Preprocessed,
    /// glibc would declare the socket functions otherwise, and the user has not been told yet.
    pub lacks_address_union: bool,
    /// The lines of the list of what the bundled headers lack, each with its heading.
    pub lacking_lists: Vec<(&'static str, Split<'static, char>)>,
    errors: usize,
    warnings: usize,
}

#[derive(Clone)]
pub struct OpenFile {
    pub lexer: Lexer,
    pub provenance: Provenance,
    /// The `#if`s that await their `#endif`.
    pub conditionals: Vec<Conditional>,
    /// Whether any token or directive has been read. An include guard comes before them all.
    pub begun: bool,
    at_line_start: bool,
    /// A line that was passed over is being read, so what has been poisoned since does not count.
    is_revisited: bool,
}

impl OpenFile {
    pub fn new(lexer: Lexer, provenance: Provenance) -> OpenFile {
        OpenFile { lexer, provenance, conditionals: Vec::new(), begun: false, at_line_start: true, is_revisited: false }
    }

    pub fn revisited(lexer: Lexer) -> OpenFile {
        OpenFile { is_revisited: true, ..OpenFile::new(lexer, Provenance::default()) }
    }
}

impl<'a> Preprocessor<'a> {
    pub fn new(
        options: &Options,
        read: Option<ReadFile<'a>>,
        is_builtin: IsBuiltin,
        headers: Headers,
    ) -> Preprocessor<'a> {
        let mut symbols = Symbols::new();
        Preprocessor {
            options: Rc::new(options.clone()),
            is_builtin,
            macros: Macros::new(&mut symbols),
            symbols,
            includes: Includes::new(read, headers),
            file: OpenFile::new(Lexer::new(FileId::MAIN, "".into(), options.standard), Provenance::default()),
            includers: Vec::new(),
            pending: Vec::new(),
            saved_packings: Vec::new(),
            output: Preprocessed { headers, ..Preprocessed::default() },
            lacks_address_union: false,
            lacking_lists: Vec::new(),
            errors: 0,
            warnings: 0,
        }
    }

    pub fn run(mut self, name: &str, text: &str) -> Preprocessed {
        self = self.opened(name, text.into());
        while self.read_to_end_of_header() {}
        self.output
    }

    /// Ready for the first line of the main file.
    pub fn opened(mut self, name: &str, text: Rc<str>) -> Self {
        self.output.sources.add(name.into(), text.clone(), Author::User, None);
        self.check_size(&text, Span::default());
        self.output.tokens.reserve(4096);
        self.read_preamble("<built-in>", predefined::definitions(&self.options), Author::Gimplet);
        for option in &self.options.clone().macros {
            self.read_preamble("<command-line>", option.directive(), Author::User);
        }
        self.open(FileId::MAIN, text);
        self
    }

    /// Puts another text in place of the main file's. The two must be equal as far as that has been read.
    pub fn with_main_text(mut self, text: Rc<str>) -> Self {
        self.check_size(&text, Span::default());
        self.file.lexer = Lexer::after(self.file.lexer.here(), text.clone(), self.options.standard);
        self.output.sources.replace_text(FileId::MAIN, text);
        self
    }

    fn read_preamble(&mut self, name: &str, text: String, author: Author) {
        let text: Rc<str> = text.into();
        let file = self.output.sources.add(name.into(), text.clone(), author, None);
        self.open(file, text);
        while self.read_to_end_of_header() {}
    }

    fn open(&mut self, file: FileId, text: Rc<str>) {
        self.file = OpenFile::new(Lexer::new(file, text, self.options.standard), Provenance::default());
    }

    /// False once there is nothing more to read.
    pub fn read_to_end_of_header(&mut self) -> bool {
        while !self.output.fatal {
            let token = self.next_expanded();
            if !token.is_end() {
                self.emit(token);
                continue;
            }
            self.report_open_conditionals();
            let Some(includer) = self.includers.pop() else { break };
            self.file = includer;
            return true;
        }
        false
    }

    fn emit(&mut self, token: Lexeme) {
        if self.lacks_address_union && token.symbol == Symbol::OPEN {
            self.warn_of_address_union();
        }
        let kind = match token.kind {
            Kind::Identifier if token.symbol == Symbol::PRAGMA => return self.pragma_operator(token),
            Kind::Identifier => {
                self.refuse_lacking_tag(token);
                TokenKind::Identifier
            }
            Kind::Number => TokenKind::Number,
            Kind::Character => TokenKind::Character,
            Kind::String => TokenKind::String,
            Kind::Punctuator | Kind::Digraph if !matches!(self.meaning(token), Symbol::HASH | Symbol::PASTE) => {
                TokenKind::Punctuator
            }
            Kind::Punctuator | Kind::Digraph | Kind::Stray => return self.report_stray(token),
            Kind::Unterminated => return self.report_unterminated(token),
            Kind::End | Kind::EndOfMacro | Kind::Placemarker => return,
        };
        let text = self.symbols.name(self.meaning(token)).clone();
        self.output.tokens.push(Token { kind, text, span: token.span, from_macro: token.from_macro });
    }

    fn report_stray(&mut self, token: Lexeme) {
        let text = self.spelling(token);
        let shown = match text.chars().next().unwrap_or_default() {
            control if control.is_ascii_control() => format!("'\\{:o}'", control as u32),
            wide if !wide.is_ascii() => format!("'{wide}' (U+{:04X})", wide as u32),
            _ => format!("'{text}'"),
        };
        self.error(token.span, format!("stray {shown} in program"));
    }

    fn report_unterminated(&mut self, token: Lexeme) {
        let quote = self.spelling(token).chars().find(|character| matches!(character, '"' | '\'')).unwrap_or('"');
        self.error(token.span, format!("missing terminating {quote} character"));
    }

    /// The next token of the current file, obeying the directives on the way. At the file's end it stays there.
    pub fn next_from_file(&mut self) -> Lexeme {
        let mut new_line = false;
        while !self.output.fatal {
            if self.file.at_line_start {
                self.file.at_line_start = false;
                new_line = true;
                if self.file.lexer.eat_directive_mark(Line::Live) {
                    self.directive();
                    continue;
                }
            }
            let token = self.next_on_line();
            if !token.is_end() {
                self.file.begun = true;
                return Lexeme { space_before: token.space_before || new_line, ..token };
            }
            if !self.file.lexer.next_line() {
                break;
            }
            self.file.at_line_start = true;
        }
        Lexeme::end(self.file.lexer.here())
    }

    pub fn next_on_line(&mut self) -> Lexeme {
        let token = self.file.lexer.next_on_line(&mut self.symbols);
        if self.file.lexer.has_faults() {
            for fault in self.file.lexer.take_faults(limits::MESSAGES.saturating_sub(self.errors)) {
                self.report(fault);
            }
        }
        if self.macros.is_poisoned(token.symbol) && !self.file.is_revisited {
            self.error(token.span, format!("attempt to use poisoned '{}'", self.spelling(token)));
        }
        token
    }

    pub fn rest_of_line(&mut self) -> Vec<Lexeme> {
        std::iter::repeat_with(|| self.next_on_line()).take_while(|token| !token.is_end()).collect()
    }

    /// The tokens of a text that is in no file. They all get `span`.
    pub fn tokens_of(&mut self, text: &str, span: Span) -> Vec<Lexeme> {
        let mut lexer = Lexer::new(span.file, text.into(), self.options.standard);
        let tokens = std::iter::repeat_with(|| lexer.next_on_line(&mut self.symbols));
        tokens.take_while(|token| !token.is_end()).map(|token| Lexeme { span, from_macro: true, ..token }).collect()
    }

    pub fn spelling(&self, token: Lexeme) -> &str {
        self.symbols.name(token.symbol)
    }

    /// The token's symbol, or for a digraph that of the punctuator which it stands for.
    pub fn meaning(&self, token: Lexeme) -> Symbol {
        if token.kind == Kind::Digraph { digraph_meaning(self.spelling(token)) } else { token.symbol }
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::error(span, message));
    }

    pub fn warning(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::warning(span, message));
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        if self.output.fatal || !diagnostic.is_error() && self.output.sources.is_bundled(diagnostic.span.file) {
            return;
        }
        let count = if diagnostic.is_error() { &mut self.errors } else { &mut self.warnings };
        *count += 1;
        if *count <= limits::MESSAGES {
            self.output.diagnostics.push(diagnostic);
        }
    }

    /// Reports an error after which nothing more is read.
    pub fn halt(&mut self, diagnostic: Diagnostic) {
        if !self.output.fatal {
            self.output.diagnostics.push(diagnostic);
            self.output.fatal = true;
        }
    }
}
