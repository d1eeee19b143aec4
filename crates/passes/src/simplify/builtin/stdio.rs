//! Output with a known format. The plainer functions return something else, so the result must be unused.

use ctypes::{Length, Type};
use tree::{Kind, TreeId};

use super::{Folder, Library, rules};

impl Folder<'_> {
    /// `printf("a")` is `putchar('a')`; `printf("hi\n")` and `printf("%s\n", s)` are `puts`.
    pub(super) fn printf(&mut self, format: TreeId, rest: &[TreeId]) -> Option<()> {
        let text = match (self.format(format)?, rest) {
            (b"%s\n", &[text]) if self.has_type(text, Type::CHAR_POINTER) => {
                return self.call_instead(rules::PRINTF_SIMPLIFIED, Library::Puts, &[text]);
            }
            (b"%c", &[character]) if self.has_type(character, Type::INT) => {
                return self.call_instead(rules::PRINTF_SIMPLIFIED, Library::Putchar, &[character]);
            }
            (b"%s", &[text]) => self.text(text)?.to_vec(),
            (text, []) if !text.contains(&b'%') => text.to_vec(),
            _ => return None,
        };
        let (function, argument) = match text[..] {
            [] => return self.only_result(format),
            [character] => (Library::Putchar, self.character(character)),
            [ref line @ .., b'\n'] => (Library::Puts, self.literal(line)),
            _ => return None,
        };
        self.call_instead(rules::PRINTF_SIMPLIFIED, function, &[argument])
    }

    /// `fprintf(f, "hi")` and `fprintf(f, "%s", s)` are `fputs`; `fprintf(f, "%c", c)` is `fputc`.
    pub(super) fn fprintf(&mut self, stream: TreeId, format: TreeId, rest: &[TreeId]) -> Option<()> {
        let (function, argument) = match (self.format(format)?, rest) {
            (b"%s", &[text]) if self.has_type(text, Type::CHAR_POINTER) => (Library::Fputs, text),
            (b"%c", &[character]) if self.has_type(character, Type::INT) => (Library::Fputc, character),
            (text, []) if !text.contains(&b'%') => (Library::Fputs, format),
            _ => return None,
        };
        self.call_instead(rules::FPRINTF_SIMPLIFIED, function, &[argument, stream])
    }

    /// `fputs("a", f)` is `fputc('a', f)`, and `fputs("abc", f)` is `fwrite("abc", 1, 3, f)`.
    pub(super) fn fputs(&mut self, text: TreeId, stream: TreeId) -> Option<()> {
        match *self.format(text)? {
            [] => self.only_result(text),
            [character] => {
                let character = self.character(character);
                self.call_instead(rules::FPUTS_KNOWN_LENGTH, Library::Fputc, &[character, stream])
            }
            ref bytes => {
                let length = self.size(bytes.len());
                let one = self.size(1);
                self.call_instead(rules::FPUTS_KNOWN_LENGTH, Library::Fwrite, &[text, one, length, stream])
            }
        }
    }

    /// The constant text of a call whose result is unused.
    fn format(&self, pointer: TreeId) -> Option<&[u8]> {
        self.text(pointer).filter(|_| self.lhs.is_none())
    }

    pub(super) fn character(&mut self, byte: u8) -> TreeId {
        self.build().int_constant(Type::INT, byte.cast_signed().into())
    }

    /// `&"text"[0]`
    fn literal(&mut self, text: &[u8]) -> TreeId {
        let mut build = self.build();
        let element = build.types.add_quals(Type::CHAR, ctypes::Quals::CONST);
        let ty = build.types.array_of(element, Length::Fixed(text.len() as u64 + 1));
        let array = build.string(ty, [text, &[0]].concat().into());
        let index = build.int_constant(Type::INT, 0);
        let first = build.node(Kind::ArrayRef { array, index, stride: None }, element);
        build.plain_address(first)
    }
}
