//! `target datalayout`: the string that gives every LLVM type its size and alignment.

use ctypes::Target;

/// The pointers of one address space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointerLayout {
    pub bits: u32,
    /// In bytes.
    pub align: u64,
    /// The width in which `getelementptr` computes offsets.
    pub index_bits: u32,
}

/// Alignments in bytes, by width in bits, in rising order of width.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Alignments(Vec<(u64, u64)>);

impl Alignments {
    fn set(&mut self, bits: u64, align: u64) {
        match self.0.binary_search_by_key(&bits, |&(width, _)| width) {
            Ok(at) => self.0[at].1 = align,
            Err(at) => self.0.insert(at, (bits, align)),
        }
    }

    /// A width that is not listed is aligned to its size, rounded up to a power of two.
    fn exact_or_natural(&self, bits: u64) -> u64 {
        let listed = self.0.iter().find(|&&(width, _)| width == bits);
        listed.map_or(bits.div_ceil(8).next_power_of_two(), |&(_, align)| align)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataLayout {
    text: String,
    big_endian: bool,
    /// Address space 0 comes first.
    pointers: Vec<(u32, PointerLayout)>,
    ints: Alignments,
    floats: Alignments,
    vectors: Alignments,
    aggregate_align: u64,
}

/// The triple and the data layout that Clang writes for a target.
fn header(target: Target) -> (&'static str, &'static str) {
    match target {
        Target::X86_64Linux => (
            "x86_64-unknown-linux-gnu",
            "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
        ),
        Target::I386Linux => (
            "i386-unknown-linux-gnu",
            "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128",
        ),
        Target::Aarch64Linux => (
            "aarch64-unknown-linux-gnu",
            "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32",
        ),
        Target::Armv7m => ("thumbv7m-unknown-none-eabi", "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"),
        Target::Riscv64Linux => ("riscv64-unknown-linux-gnu", "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"),
        Target::Wasm32 => {
            ("wasm32-unknown-unknown", "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-n32:64-S128-ni:1:10:20")
        }
        Target::X86_64Windows => (
            "x86_64-unknown-windows-msvc19.33.0",
            "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
        ),
    }
}

pub fn triple(target: Target) -> &'static str {
    header(target).0
}

impl DataLayout {
    pub fn of(target: Target) -> DataLayout {
        DataLayout::parse(header(target).1).expect("Clang's own data layouts are valid")
    }

    /// Reads the text between the quotes. What it leaves out keeps LLVM's default. The error is for the user.
    pub fn parse(text: &str) -> Result<DataLayout, String> {
        let mut layout = DataLayout {
            text: text.to_owned(),
            big_endian: false,
            pointers: vec![(0, PointerLayout { bits: 64, align: 8, index_bits: 64 })],
            ints: Alignments(vec![(8, 1), (16, 2), (32, 4), (64, 4)]),
            floats: Alignments(Vec::new()),
            vectors: Alignments(Vec::new()),
            aggregate_align: 1,
        };
        for item in text.split('-').filter(|_| !text.is_empty()) {
            layout.apply(item).map_err(|fault| format!("`{item}` in the data layout: {fault}"))?;
        }
        Ok(layout)
    }

    fn apply(&mut self, item: &str) -> Result<(), &'static str> {
        let mut letters = item.chars();
        let letter = letters.next();
        let parts: Vec<&str> = letters.as_str().split(':').collect();
        match (letter, &parts[..]) {
            (Some(order @ ('e' | 'E')), [""]) => self.big_endian = order == 'E',
            (Some('i'), [bits, align] | [bits, align, _]) => self.ints.set(width(bits)?.into(), alignment(align)?),
            (Some('f'), [bits, align] | [bits, align, _]) => self.floats.set(width(bits)?.into(), alignment(align)?),
            (Some('v'), [bits, align] | [bits, align, _]) => self.vectors.set(width(bits)?.into(), alignment(align)?),
            (Some('i' | 'f' | 'v'), _) => return Err("expected a width and an alignment, as in `i64:64`"),
            (Some('a'), ["" | "0", "0"] | ["" | "0", "0", _]) => self.aggregate_align = 1,
            (Some('a'), ["" | "0", align] | ["" | "0", align, _]) => self.aggregate_align = alignment(align)?,
            (Some('p'), [space, bits, align, rest @ ..]) if rest.len() <= 2 => {
                let bits = width(bits)?;
                let align = alignment(align)?;
                let index_bits = rest.get(1).map_or(Ok(bits), |index| width(index))?;
                self.set_pointer(space, PointerLayout { bits, align, index_bits })?;
            }
            (Some('p'), _) => return Err("expected a width and an alignment, as in `p:64:64`"),
            // Mangling, native widths, the stack and default address spaces have no bearing on offsets.
            (Some('m' | 'n' | 's' | 'S' | 'F' | 'P' | 'A' | 'G'), _) => {}
            _ => return Err("not a known item"),
        }
        Ok(())
    }

    fn set_pointer(&mut self, space: &str, pointer: PointerLayout) -> Result<(), &'static str> {
        if pointer.index_bits > pointer.bits {
            return Err("an index cannot be wider than its pointer");
        }
        let space = match space.trim_start_matches(['e', 'u']) {
            "" => 0,
            digits => digits.parse().map_err(|_| "an address space is a number")?,
        };
        match self.pointers.iter_mut().find(|(known, _)| *known == space) {
            Some((_, known)) => *known = pointer,
            None => self.pointers.push((space, pointer)),
        }
        Ok(())
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_big_endian(&self) -> bool {
        self.big_endian
    }

    /// An address space that is not listed is like space 0.
    pub fn pointer(&self, address_space: u32) -> PointerLayout {
        self.pointers.iter().find(|(space, _)| *space == address_space).unwrap_or(&self.pointers[0]).1
    }

    /// An odd width is aligned like the next wider one that is listed, or else like the widest.
    pub(crate) fn int_align(&self, bits: u64) -> u64 {
        let listed = &self.ints.0;
        listed.iter().find(|&&(width, _)| width >= bits).or(listed.last()).map_or(1, |&(_, align)| align)
    }

    pub(crate) fn float_align(&self, bits: u64) -> u64 {
        self.floats.exact_or_natural(bits)
    }

    pub(crate) fn vector_align(&self, bits: u64) -> u64 {
        self.vectors.exact_or_natural(bits)
    }

    pub(crate) fn aggregate_align(&self) -> u64 {
        self.aggregate_align
    }
}

fn width(text: &str) -> Result<u32, &'static str> {
    text.parse().ok().filter(|bits| (1..1 << 24).contains(bits)).ok_or("a width is a positive number of bits")
}

/// Bits in the text, bytes in the result.
fn alignment(text: &str) -> Result<u64, &'static str> {
    let bits = text.parse::<u16>().ok().filter(|bits| *bits >= 8 && bits.is_power_of_two());
    bits.map(|bits| u64::from(bits / 8)).ok_or("an alignment is 8 times a power of two")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pointers_follow_their_address_space() {
        let layout = DataLayout::parse("E-p:32:32-p7:160:256:256:32").unwrap();
        assert!(layout.is_big_endian());
        assert_eq!(layout.pointer(7), PointerLayout { bits: 160, align: 32, index_bits: 32 });
        assert_eq!(layout.pointer(3), PointerLayout { bits: 32, align: 4, index_bits: 32 });
    }

    #[test]
    fn a_bad_item_is_named() {
        let fault = DataLayout::parse("e-i64:48").unwrap_err();
        assert_eq!(fault, "`i64:48` in the data layout: an alignment is 8 times a power of two");
        for text in ["e--i8:8", "p:64", "i0:8", "é", "p:32:32:32:64"] {
            assert!(DataLayout::parse(text).is_err(), "{text}");
        }
    }
}
