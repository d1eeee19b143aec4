//! Sorts the preprocessor's tokens into keywords, operators and names.

use base::Span;
use ctypes::{Edition, Standard};
use pp::{Preprocessed, TokenKind};

use super::ast::{BinaryOp, Ident, Literal, Qualifier, Storage};

/// What a token is to the grammar. Spellings that behave alike share a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Name,
    /// A number, a character constant, `true`, `false` or `nullptr`.
    Constant,
    String,

    Storage(Storage),
    Qualifier(Qualifier),
    /// A type specifier that is a single keyword: `int`, `unsigned`, `_Float128`.
    BasicType,
    BitInt,
    Typeof,
    Record,
    Enum,
    Inline,
    Noreturn,
    Alignas,
    Attribute,
    Extension,
    StaticAssert,
    Asm,

    If,
    Else,
    Switch,
    Case,
    Default,
    While,
    Do,
    For,
    Goto,
    BreakOrContinue,
    Return,
    LocalLabel,

    /// `sizeof` or an `alignof`.
    Measure,
    Generic,
    VaArg,
    Offsetof,
    TypesCompatible,

    Open(Bracket),
    Close(Bracket),
    Semicolon,
    Comma,
    Colon,
    Question,
    Dot,
    Arrow,
    Ellipsis,
    /// `++` or `--`
    Step,
    /// `!`, `~`, `__real__` or `__imag__`
    Prefix,
    Binary(BinaryOp),
    Assign(Option<BinaryOp>),
    /// `#` or `##` outside a directive.
    Stray,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
}

impl Bracket {
    pub fn opening(self) -> &'static str {
        ["(", "[", "{"][self as usize]
    }

    pub fn closing(self) -> &'static str {
        [")", "]", "}"][self as usize]
    }
}

impl Word {
    pub const STAR: Word = Word::Binary(BinaryOp::Mul);
    pub const EQUALS: Word = Word::Assign(None);

    /// Whether it is a keyword that begins a type specifier.
    pub fn is_type_keyword(self) -> bool {
        matches!(self, Word::BasicType | Word::BitInt | Word::Typeof | Word::Record | Word::Enum)
    }

    /// Whether it is a keyword that can stand before a declarator.
    pub fn is_specifier(self) -> bool {
        self.is_type_keyword()
            || matches!(self, Word::Storage(_) | Word::Qualifier(_) | Word::Inline | Word::Noreturn | Word::Alignas)
    }
}

/// A translation unit's tokens, read by index. Every index past the last token is [`Word::End`].
pub struct Tokens<'a> {
    pub source: &'a Preprocessed,
    words: Vec<Word>,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a Preprocessed, standard: Standard) -> Tokens<'a> {
        let word = |token: &pp::Token| match token.kind {
            TokenKind::Identifier => keyword(&token.text, standard),
            TokenKind::Number | TokenKind::Character => Word::Constant,
            TokenKind::String => Word::String,
            TokenKind::Punctuator => punctuator(&token.text),
        };
        Tokens { source, words: source.tokens.iter().map(word).collect() }
    }

    pub fn count(&self) -> usize {
        self.words.len()
    }

    pub fn word(&self, at: usize) -> Word {
        self.words.get(at).copied().unwrap_or(Word::End)
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.source.tokens.get(at).map_or("", |token| &token.text)
    }

    /// The end of the input is placed at the last token.
    pub fn span(&self, at: usize) -> Span {
        let tokens = &self.source.tokens;
        tokens.get(at).or(tokens.last()).map(|token| token.span).unwrap_or_default()
    }

    pub fn ident(&self, at: usize) -> Ident {
        Ident { name: self.source.tokens[at].text.clone(), span: self.span(at) }
    }

    pub fn literal(&self, at: usize) -> Literal {
        Literal { text: self.source.tokens[at].text.clone(), span: self.span(at) }
    }

    pub fn literals(&self, run: &std::ops::Range<usize>) -> Vec<Literal> {
        run.clone().map(|at| self.literal(at)).collect()
    }

    pub fn is_from_macro(&self, at: usize) -> bool {
        self.source.tokens.get(at).is_some_and(|token| token.from_macro)
    }

    /// Whether it is a name or a keyword.
    pub fn is_identifier(&self, at: usize) -> bool {
        self.source.tokens.get(at).is_some_and(|token| token.kind == TokenKind::Identifier)
    }

    pub fn column(&self, at: usize) -> u32 {
        self.source.sources.physical_position(self.span(at)).column
    }

    pub fn is_unindented(&self, at: usize) -> bool {
        let span = self.span(at);
        let before = self.source.sources.text(span.file).get(..span.start as usize).unwrap_or_default();
        !self.is_from_macro(at) && (before.is_empty() || before.ends_with(['\n', '\r']))
    }

    /// Whether a line ends between this token and the one before it.
    pub fn starts_line(&self, at: usize) -> bool {
        let previous = self.span(at.saturating_sub(1));
        let span = self.span(at);
        let gap = Span::new(span.file, previous.end, span.start);
        previous.file != span.file || self.source.sources.snippet(gap).contains(['\n', '\r'])
    }
}

fn keyword(text: &str, standard: Standard) -> Word {
    let c99 = standard.at_least(Edition::C99);
    let c23 = standard.at_least(Edition::C23);
    match text {
        "void" | "char" | "short" | "int" | "long" | "float" | "double" | "signed" | "unsigned" => Word::BasicType,
        "struct" | "union" => Word::Record,
        "enum" => Word::Enum,
        "typedef" => Word::Storage(Storage::Typedef),
        "extern" => Word::Storage(Storage::Extern),
        "static" => Word::Storage(Storage::Static),
        "auto" => Word::Storage(Storage::Auto),
        "register" => Word::Storage(Storage::Register),
        "const" => Word::Qualifier(Qualifier::Const),
        "volatile" => Word::Qualifier(Qualifier::Volatile),
        "if" => Word::If,
        "else" => Word::Else,
        "switch" => Word::Switch,
        "case" => Word::Case,
        "default" => Word::Default,
        "while" => Word::While,
        "do" => Word::Do,
        "for" => Word::For,
        "goto" => Word::Goto,
        "break" | "continue" => Word::BreakOrContinue,
        "return" => Word::Return,
        "sizeof" => Word::Measure,
        "asm" if standard.gnu => Word::Asm,
        "inline" if c99 || standard.gnu => Word::Inline,
        "restrict" if c99 => Word::Qualifier(Qualifier::Restrict),
        "typeof" if c23 || standard.gnu => Word::Typeof,
        "typeof_unqual" if c23 => Word::Typeof,
        "bool" if c23 => Word::BasicType,
        "true" | "false" | "nullptr" if c23 => Word::Constant,
        "alignas" if c23 => Word::Alignas,
        "alignof" if c23 => Word::Measure,
        "constexpr" if c23 => Word::Storage(Storage::Constexpr),
        "thread_local" if c23 => Word::Storage(Storage::ThreadLocal),
        "static_assert" if c23 => Word::StaticAssert,
        _ if text.starts_with('_') => reserved_keyword(text),
        _ => Word::Name,
    }
}

/// The keywords that begin with `_`. GCC knows them in every edition.
fn reserved_keyword(text: &str) -> Word {
    match text {
        "_Bool" | "_Complex" | "__complex" | "__complex__" | "__signed" | "__signed__" | "__int128" | "__int128__"
        | "__auto_type" | "_Float16" | "_Float32" | "_Float64" | "_Float128" | "_Float32x" | "_Float64x"
        | "__float80" | "__float128" | "__bf16" | "_Decimal32" | "_Decimal64" | "_Decimal128" => Word::BasicType,
        "_BitInt" => Word::BitInt,
        "__typeof" | "__typeof__" | "__typeof_unqual" | "__typeof_unqual__" => Word::Typeof,
        "_Thread_local" | "__thread" => Word::Storage(Storage::ThreadLocal),
        "__const" | "__const__" => Word::Qualifier(Qualifier::Const),
        "__volatile" | "__volatile__" => Word::Qualifier(Qualifier::Volatile),
        "__restrict" | "__restrict__" => Word::Qualifier(Qualifier::Restrict),
        "_Atomic" => Word::Qualifier(Qualifier::Atomic),
        "__inline" | "__inline__" => Word::Inline,
        "_Noreturn" => Word::Noreturn,
        "_Alignas" => Word::Alignas,
        "__attribute" | "__attribute__" => Word::Attribute,
        "__extension__" => Word::Extension,
        "_Static_assert" => Word::StaticAssert,
        "__asm" | "__asm__" => Word::Asm,
        "__label__" => Word::LocalLabel,
        "_Alignof" | "__alignof" | "__alignof__" => Word::Measure,
        "_Generic" => Word::Generic,
        "__builtin_va_arg" => Word::VaArg,
        "__builtin_offsetof" => Word::Offsetof,
        "__builtin_types_compatible_p" => Word::TypesCompatible,
        "__real" | "__real__" | "__imag" | "__imag__" => Word::Prefix,
        _ => Word::Name,
    }
}

fn punctuator(text: &str) -> Word {
    match text {
        "(" => Word::Open(Bracket::Round),
        ")" => Word::Close(Bracket::Round),
        "[" => Word::Open(Bracket::Square),
        "]" => Word::Close(Bracket::Square),
        "{" => Word::Open(Bracket::Curly),
        "}" => Word::Close(Bracket::Curly),
        ";" => Word::Semicolon,
        "," => Word::Comma,
        ":" => Word::Colon,
        "?" => Word::Question,
        "." => Word::Dot,
        "->" => Word::Arrow,
        "..." => Word::Ellipsis,
        "++" | "--" => Word::Step,
        "!" | "~" => Word::Prefix,
        "=" => Word::EQUALS,
        _ => match (binary_operator(text), text.strip_suffix('=').and_then(binary_operator)) {
            (Some(op), _) => Word::Binary(op),
            (None, Some(op)) => Word::Assign(Some(op)),
            (None, None) => Word::Stray,
        },
    }
}

fn binary_operator(text: &str) -> Option<BinaryOp> {
    Some(match text {
        "*" => BinaryOp::Mul,
        "/" => BinaryOp::Div,
        "%" => BinaryOp::Rem,
        "+" => BinaryOp::Add,
        "-" => BinaryOp::Sub,
        "<<" => BinaryOp::Shl,
        ">>" => BinaryOp::Shr,
        "<" => BinaryOp::Lt,
        ">" => BinaryOp::Gt,
        "<=" => BinaryOp::Le,
        ">=" => BinaryOp::Ge,
        "==" => BinaryOp::Eq,
        "!=" => BinaryOp::Ne,
        "&" => BinaryOp::BitAnd,
        "^" => BinaryOp::BitXor,
        "|" => BinaryOp::BitOr,
        "&&" => BinaryOp::LogicalAnd,
        "||" => BinaryOp::LogicalOr,
        _ => return None,
    })
}
