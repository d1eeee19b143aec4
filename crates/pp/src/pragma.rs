//! `#pragma` and `_Pragma`. As in GCC, a pragma that is not known is ignored.

use base::{Diagnostic, Name, Span};

use crate::condition::integer_value;
use crate::lexeme::{Kind, Lexeme};
use crate::lexer::unquoted;
use crate::preprocessor::Preprocessor;
use crate::symbol::Symbol;
use crate::{Packing, Pragma, limits};

/// The words that begin a pragma which GCC knows. Any other, such as `#pragma region`, may be followed by prose.
const KNOWN: &str =
    "GCC STDC acc ms_struct omp once pack pop_macro push_macro redefine_extname scalar_storage_order weak";

/// What `#pragma pack(push, label)` put aside.
#[derive(Clone)]
pub struct SavedPacking {
    label: Option<Name>,
    max_align: Option<u64>,
}

impl Preprocessor<'_> {
    pub fn pragma_directive(&mut self) {
        let first = self.file.lexer.next_on_line(&mut self.symbols);
        if KNOWN.split(' ').any(|word| word == self.spelling(first)) {
            let mut tokens = self.rest_of_line();
            tokens.insert(0, first);
            self.pragma(&tokens);
        }
    }

    /// `_Pragma("pack(1)")` is `#pragma pack(1)`.
    pub fn pragma_operator(&mut self, operator: Lexeme) {
        if self.next_expanded().symbol == Symbol::OPEN
            && let string = self.next_expanded()
            && string.kind == Kind::String
            && self.next_expanded().symbol == Symbol::CLOSE
        {
            let tokens = self.tokens_of(&unquoted(self.spelling(string)), string.span);
            return self.pragma(&tokens);
        }
        self.error(operator.span, "'_Pragma' takes a parenthesized string literal");
    }

    fn pragma(&mut self, tokens: &[Lexeme]) {
        let names: Vec<Name> = tokens.iter().map(|token| self.symbols.name(token.symbol).clone()).collect();
        let words: Vec<&str> = names.iter().map(|name| &**name).collect();
        match words[..] {
            ["once", ..] => self.includes.note_once(self.file.provenance),
            ["pack", "(", ref operands @ .., ")"] => self.pack(operands, tokens[0].span),
            ["pack", "(", ..] => self.warning(tokens[0].span, "malformed '#pragma pack' - ignored"),
            ["pack", ..] => self.warning(tokens[0].span, "missing '(' after '#pragma pack' - ignored"),
            ["push_macro", "(", name, ")"] => self.macros.save(self.symbols.intern(&unquoted(name))),
            ["pop_macro", "(", name, ")"] => self.macros.restore(self.symbols.intern(&unquoted(name))),
            ["GCC", "error", message, ..] => self.error(tokens[2].span, unquoted(message)),
            ["GCC", "warning", message, ..] => self.warning(tokens[2].span, unquoted(message)),
            ["GCC", "poison", ..] => {
                for name in tokens[2..].iter().filter(|token| token.kind == Kind::Identifier) {
                    self.macros.poison(name.symbol);
                }
            }
            ["GCC", hint @ ("ivdep" | "unroll" | "novector"), ..] => {
                self.report(Diagnostic::unsupported(tokens[1].span, format_args!("'#pragma GCC {hint}'")));
            }
            [language @ ("omp" | "acc"), ..] => {
                let flag = if language == "omp" { "-fopenmp" } else { "-fopenacc" };
                self.warning(tokens[0].span, format!("ignoring '#pragma {language}', as GCC does without '{flag}'"));
            }
            ["GCC" | "STDC" | "ms_struct" | "redefine_extname" | "scalar_storage_order" | "weak", ..] => {
                let span = tokens[0].span.to(tokens[tokens.len() - 1].span);
                self.output.pragmas.push(Pragma { from_token: self.output.tokens.len(), words: names, span });
            }
            _ => {}
        }
    }

    fn pack(&mut self, operands: &[&str], span: Span) {
        let is_number = |word: &str| word.starts_with(|first: char| first.is_ascii_digit());
        let (action, label, size) = match *operands {
            [] => ("set", None, Some("0")),
            [size] if is_number(size) => ("set", None, Some(size)),
            [action @ ("push" | "pop")] => (action, None, None),
            ["push", ",", size] if is_number(size) => ("push", None, Some(size)),
            [action @ ("push" | "pop"), ",", label] if !is_number(label) => (action, Some(label), None),
            ["push", ",", label, ",", size] if is_number(size) => ("push", Some(label), Some(size)),
            [action] => return self.warning(span, format!("unknown action '{action}' for '#pragma pack' - ignored")),
            _ => return self.warning(span, "malformed '#pragma pack' - ignored"),
        };
        let current = self.output.packings.last().and_then(|packing| packing.max_align);
        let mut max_align = match size.map(|size| (size, integer_value(size))) {
            None => current,
            Some((_, Some(0))) => None,
            Some((_, bytes @ Some(1 | 2 | 4 | 8 | 16))) => bytes,
            Some((size, _)) => {
                return self.warning(span, format!("alignment must be a small power of two, not {size}"));
            }
        };
        if action == "push" && self.saved_packings.len() == limits::PUSHED_PACKINGS {
            return self.halt(Diagnostic::over_limit(
                span,
                limits::PUSHED_PACKINGS,
                "nested '#pragma pack(push)' lines",
            ));
        }
        if action == "push" {
            self.saved_packings.push(SavedPacking { label: label.map(Name::from), max_align: current });
        } else if action == "pop" {
            let Some(saved) = self.pop_packing(label) else {
                return self.warning(span, "'#pragma pack (pop)' encountered without matching '#pragma pack (push)'");
            };
            max_align = saved.max_align;
        }
        self.output.packings.push(Packing { from_token: self.output.tokens.len(), max_align });
    }

    /// Pops down to the entry with this label, or one entry if none has it.
    fn pop_packing(&mut self, label: Option<&str>) -> Option<SavedPacking> {
        let stack = &mut self.saved_packings;
        if let Some(at) = label.and_then(|label| stack.iter().rposition(|saved| saved.label.as_deref() == Some(label)))
        {
            stack.truncate(at + 1);
        }
        stack.pop()
    }
}
