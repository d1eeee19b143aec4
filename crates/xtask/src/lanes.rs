//! Deals the bytes of a WebAssembly module into lanes, which compress 7% better. `web/src/lanes.ts` joins them again.
//!
//! The same instructions come again and again, but with other locals and other offsets. With those in lanes of their
//! own, the compressor finds far longer matches.

use anyhow::{Context, Result};

const INSTRUCTIONS: usize = 0;
const LOCALS: usize = 1;
const OFFSETS: usize = 2;

const CODE_SECTION: u8 = 10;
/// The magic number and the version.
const HEADER_LENGTH: usize = 8;

/// The lane of each number that follows `opcode`. A byte that only looks like an opcode costs some compression and no
/// more, since joining makes the same mistake.
fn operands(opcode: u8) -> &'static [usize] {
    match opcode {
        // br, br_if, call, i32.const, i64.const
        0x0c | 0x0d | 0x10 | 0x41 | 0x42 => &[INSTRUCTIONS],
        // local.get, local.set, local.tee
        0x20..=0x22 => &[LOCALS],
        // A load or a store has an alignment and an offset.
        0x28..=0x3e => &[INSTRUCTIONS, OFFSETS],
        _ => &[],
    }
}

/// Five parts, each after its length in four bytes: what is before the code, the three lanes, and what is after it.
pub fn deal(module: &[u8]) -> Result<Vec<u8>> {
    let [before, mut code, after] = around_code(module).context("a module is cut short")?;
    let mut lanes = [Vec::new(), Vec::new(), Vec::new()];
    while let Some(&opcode) = code.split_off_first() {
        lanes[INSTRUCTIONS].push(opcode);
        for &lane in operands(opcode) {
            lanes[lane].extend_from_slice(take_number(&mut code));
        }
    }
    let mut dealt = Vec::new();
    for part in [before, &lanes[INSTRUCTIONS], &lanes[LOCALS], &lanes[OFFSETS], after] {
        dealt.extend(u32::try_from(part.len())?.to_le_bytes());
        dealt.extend_from_slice(part);
    }
    Ok(dealt)
}

/// What is before the contents of the code section, those contents, and what is after them.
fn around_code(module: &[u8]) -> Option<[&[u8]; 3]> {
    let mut rest = module.get(HEADER_LENGTH..)?;
    while let Some(&section) = rest.split_off_first() {
        let length = take_number(&mut rest).iter().rfold(0, |high, byte| high << 7 | usize::from(byte & 0x7f));
        let before = &module[..module.len() - rest.len()];
        let contents = rest.split_off(..length)?;
        if section == CODE_SECTION {
            return Some([before, contents, rest]);
        }
    }
    Some([module, &[], &[]])
}

/// A number in LEB128: each byte but the last has its top bit set.
fn take_number<'a>(bytes: &mut &'a [u8]) -> &'a [u8] {
    let length = bytes.iter().position(|&byte| byte < 0x80).map_or(bytes.len(), |last| last + 1);
    let (number, rest) = bytes.split_at(length);
    *bytes = rest;
    number
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: &[u8] = b"\0asm\x01\0\0\0";

    fn parts(mut dealt: &[u8]) -> Vec<&[u8]> {
        let mut parts = Vec::new();
        while let Some(length) = dealt.split_off(..4) {
            parts.push(dealt.split_off(..u32::from_le_bytes(length.try_into().unwrap()) as usize).unwrap());
        }
        parts
    }

    #[test]
    fn locals_and_offsets_leave_the_code_alone() {
        let before = [HEADER, &[1, 2, 0x20, 0x28, CODE_SECTION, 9]].concat();
        // local.get 133; i32.load offset=8; i32.const 32; and a last byte that looks like local.set
        let code = [0x20, 0x85, 0x01, 0x28, 2, 8, 0x41, 0x20, 0x21];
        let after = [11, 1, 0x20];
        let dealt = deal(&[&before[..], &code, &after].concat()).unwrap();
        assert_eq!(parts(&dealt), [&before[..], &[0x20, 0x28, 2, 0x41, 0x20, 0x21], &[0x85, 0x01], &[8], &after]);
    }

    #[test]
    fn a_module_needs_no_code_but_must_be_whole() {
        assert_eq!(parts(&deal(HEADER).unwrap()), [HEADER, &[], &[], &[], &[]]);
        assert!(deal(&[HEADER, &[CODE_SECTION, 3, 0]].concat()).is_err());
    }
}
