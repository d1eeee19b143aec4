//! The functions of `string.h` on string literals.

use ctypes::{Quals, Type};
use tree::{BinaryOp, Kind, TreeId};

use crate::Replay;

impl Replay<'_> {
    /// The characters that `pointer` points to, if they are constant.
    pub(super) fn text(&self, pointer: TreeId) -> Option<&[u8]> {
        let bytes = self.trees.constant_bytes(pointer)?;
        Some(&bytes[..bytes.iter().position(|&byte| byte == 0)?])
    }

    pub(super) fn evaluate_text(&mut self, name: &str, ty: Type, args: &[TreeId]) -> Option<TreeId> {
        let count = |at: usize| usize::try_from(self.trees.int(*args.get(at)?)?.to_u64()?).ok();
        let text = |at: usize| self.text(*args.get(at)?);
        let prefix = |at: usize| text(at).zip(count(2)).map(|(text, count)| &text[..count.min(text.len())]);
        let block = |at: usize| self.trees.constant_bytes(*args.get(at)?)?.get(..count(2)?);
        let character = || Some(self.trees.int(*args.get(1)?)?.value() as u8);
        let span = |inside| {
            let set = text(1)?;
            Some(text(0)?.iter().take_while(|byte| set.contains(byte) == inside).count() as i128)
        };
        let number = match name {
            "strlen" => text(0)?.len() as i128,
            "strcmp" => text(0)?.cmp(text(1)?) as i128,
            "strncmp" => prefix(0)?.cmp(prefix(1)?) as i128,
            "memcmp" => block(0)?.cmp(block(1)?) as i128,
            "strspn" => span(true)?,
            "strcspn" => span(false)?,
            "strchr" | "strrchr" | "strstr" => {
                let haystack = text(0)?;
                let mut starts = 0..=haystack.len();
                let found = if name == "strstr" {
                    let needle = text(1)?;
                    starts.find(|&at| haystack[at..].starts_with(needle))
                } else {
                    let wanted = character()?;
                    let is_match = |&at: &usize| haystack.get(at).copied().unwrap_or(0) == wanted;
                    if name == "strchr" { starts.find(is_match) } else { starts.rfind(is_match) }
                };
                return Some(self.found_at(ty, args[0], found));
            }
            _ => return None,
        };
        Some(self.build().int_constant(ty, number))
    }

    /// `memcmp (a, b, 1)` is the difference of two bytes, and no bytes always compare equal.
    pub(super) fn compare_one_byte(&mut self, name: &str, args: &[TreeId]) -> Option<TreeId> {
        let ("memcmp" | "strncmp", &[a, b, count]) = (name, args) else { return None };
        if self.trees.is_int(count, 0) {
            let zero = self.build().number(Type::INT, 0);
            return Some(self.build().dropping(&[a, b], zero));
        }
        (name == "memcmp" && self.trees.is_int(count, 1)).then(|| {
            let byte = self.trees.types.add_quals(Type::UCHAR, Quals::CONST);
            let pointer = self.trees.types.pointer_to(byte);
            let pointer = self.trees.ref_all(pointer);
            let mut build = self.build();
            let [a, b] = [a, b].map(|block| {
                let address = build.convert(pointer, block);
                build.node(Kind::Indirect(address), byte)
            });
            build.binary_in(BinaryOp::Minus, Type::INT, a, b)
        })
    }

    /// `haystack + position`, or a null pointer.
    fn found_at(&mut self, ty: Type, haystack: TreeId, position: Option<usize>) -> TreeId {
        let mut build = self.build();
        let Some(position) = position else { return build.number(ty, 0) };
        let offset = build.int_constant(Type::SIZETYPE, position as i128);
        let found = build.binary(BinaryOp::PointerPlus, build.ty(haystack), haystack, offset);
        build.convert(ty, found)
    }
}
