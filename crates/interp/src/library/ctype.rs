//! `ctype.h`, in the "C" locale.

use super::{Body, Invocation};
use crate::machine::Machine;
use crate::problem::Outcome;

/// The bits of the table that the header's macros read.
const BLANK: u16 = 0x1;
const CONTROL: u16 = 0x2;
const PUNCTUATION: u16 = 0x4;
const ALPHANUMERIC: u16 = 0x8;
const UPPER: u16 = 0x100;
const LOWER: u16 = 0x200;
const LETTER: u16 = 0x400;
const DIGIT: u16 = 0x800;
const HEX_DIGIT: u16 = 0x1000;
const SPACE: u16 = 0x2000;
const PRINTABLE: u16 = 0x4000;
const GRAPHIC: u16 = 0x8000;

/// What a fault calls a table of `tolower` or `toupper`, and the pointer to it.
const LOWER_CASE_NAMES: [&str; 2] = ["lower-case table", "lower-case table pointer"];
const UPPER_CASE_NAMES: [&str; 2] = ["upper-case table", "upper-case table pointer"];

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "isalnum" => has::<ALPHANUMERIC>,
        "isalpha" => has::<LETTER>,
        "isblank" => has::<BLANK>,
        "iscntrl" => has::<CONTROL>,
        "isdigit" => has::<DIGIT>,
        "isgraph" => has::<GRAPHIC>,
        "islower" => has::<LOWER>,
        "isprint" => has::<PRINTABLE>,
        "ispunct" => has::<PUNCTUATION>,
        "isspace" => has::<SPACE>,
        "isupper" => has::<UPPER>,
        "isxdigit" => has::<HEX_DIGIT>,
        "isascii" => |call| Ok((0..128).contains(&call.int(0)).into()),
        "toascii" => |call| Ok((call.int(0) & 0x7f) as u128),
        "tolower" => |call| Ok(change_case(call.int(0), u8::to_ascii_lowercase)),
        "toupper" => |call| Ok(change_case(call.int(0), u8::to_ascii_uppercase)),
        "__ctype_b_loc" => |call| Ok(call.machine.library_object("class table pointer", table_pointer)?.into()),
        "__ctype_tolower_loc" => |call| case_table(call.machine, LOWER_CASE_NAMES, u8::to_ascii_lowercase),
        "__ctype_toupper_loc" => |call| case_table(call.machine, UPPER_CASE_NAMES, u8::to_ascii_uppercase),
        _ => return None,
    })
}

pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn classes(character: i32) -> u16 {
    let Ok(byte) = u8::try_from(character) else { return 0 };
    let memberships = [
        (BLANK, matches!(byte, b' ' | b'\t')),
        (CONTROL, byte.is_ascii_control()),
        (PUNCTUATION, byte.is_ascii_punctuation()),
        (ALPHANUMERIC, byte.is_ascii_alphanumeric()),
        (UPPER, byte.is_ascii_uppercase()),
        (LOWER, byte.is_ascii_lowercase()),
        (LETTER, byte.is_ascii_alphabetic()),
        (DIGIT, byte.is_ascii_digit()),
        (HEX_DIGIT, byte.is_ascii_hexdigit()),
        (SPACE, is_space(byte)),
        (PRINTABLE, byte == b' ' || byte.is_ascii_graphic()),
        (GRAPHIC, byte.is_ascii_graphic()),
    ];
    memberships.into_iter().filter(|&(_, is_member)| is_member).map(|(class, _)| class).sum()
}

fn has<const CLASS: u16>(call: &mut Invocation) -> Outcome<u128> {
    Ok((classes(call.int(0)) & CLASS).into())
}

/// A negative `char` comes back as an `unsigned char`, and `EOF` as it is.
fn change_case(character: i32, change: fn(&u8) -> u8) -> u128 {
    match character {
        -128..=-2 | 0..=255 => change(&(character as u8)).into(),
        _ => character as u128,
    }
}

/// It points to entry 0 of a table that starts at -128, so that any `char` can index it.
fn table_pointer(machine: &mut Machine) -> Outcome<Vec<u8>> {
    let entries = (-128..256).flat_map(|character| classes(character).to_le_bytes());
    let table = machine.library_object("class table", |_| Ok(entries.collect()))?;
    Ok((table + 2 * 128).to_le_bytes().into())
}

/// The address of a pointer into a table of `int`s, which also starts at -128.
fn case_table(machine: &mut Machine, [table, pointer]: [&'static str; 2], change: fn(&u8) -> u8) -> Outcome<u128> {
    let address = machine.library_object(pointer, |machine| {
        let entries = (-128..256).flat_map(|character| (change_case(character, change) as u32).to_le_bytes());
        let table = machine.library_object(table, |_| Ok(entries.collect()))?;
        Ok((table + 4 * 128).to_le_bytes().into())
    })?;
    Ok(address.into())
}
