//! What a program learns of the machine around it, which is the same in every run: its arguments, locale and shell.

use super::{Body, Invocation};
use crate::machine::Machine;
use crate::memory::Owner;
use crate::problem::{Outcome, Problem};

const PROCESS_ID: u128 = 4242;
const LC_CTYPE: i32 = 0;
const LC_ALL: i32 = 6;
/// Commands with which programs for Windows dress their console. Linux's shell does not find them.
const WINDOWS_COMMANDS: [&str; 6] = ["chcp", "cls", "color", "mode", "pause", "title"];
/// What `system` gives when the shell does not find a command.
const NOT_FOUND: u128 = 127 << 8;

/// The machine has two locales, which differ only in whether wide characters can be written as UTF-8.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Locale {
    #[default]
    C,
    Utf8,
}

/// The locale of `LC_CTYPE`, and that of the other categories.
#[derive(Clone, Copy, Default)]
pub(super) struct Locales {
    pub characters: Locale,
    others: Locale,
}

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "getenv" => |call| call.string(0).map(|_| 0),
        "getpid" => |_| Ok(PROCESS_ID),
        "setlocale" => setlocale,
        "system" => system,
        _ => return None,
    })
}

/// `argc` and `argv`.
pub(super) fn command_line(machine: &mut Machine) -> Outcome<[u64; 2]> {
    let words = machine.library.command_line.clone();
    let vector = |machine: &mut Machine| {
        let mut pointers = Vec::new();
        for word in words.iter() {
            let address = machine.memory.allocate_with(Owner::Library, [word, &[0][..]].concat(), machine.at)?;
            pointers.extend(address.to_le_bytes());
        }
        pointers.extend([0; 8]);
        Ok(pointers)
    };
    Ok([words.len() as u64, machine.library_object("argv", vector)?])
}

fn setlocale(call: &mut Invocation) -> Outcome<u128> {
    let category = call.int(0);
    let wanted = match call.word(1) {
        _ if !(0..=12).contains(&category) => return Ok(0),
        0 => None,
        _ => match call.string(1)? {
            b"C" | b"POSIX" => Some(Locale::C),
            b"" | b"C.UTF-8" => Some(Locale::Utf8),
            _ => return Ok(0),
        },
    };
    let locales = &mut call.machine.library.locales;
    let locale = match category {
        LC_ALL if wanted.is_none() && locales.characters != locales.others => {
            return Err(Problem::unsupported("asking `setlocale` for a mixture of locales").into());
        }
        LC_ALL => {
            locales.others = wanted.unwrap_or(locales.others);
            &mut locales.characters
        }
        LC_CTYPE => &mut locales.characters,
        _ => &mut locales.others,
    };
    *locale = wanted.unwrap_or(*locale);
    let name = if *locale == Locale::C { "C" } else { "C.UTF-8" };
    Ok(call.machine.library_string(name)?.into())
}

/// There is no shell. Commands that only wait for a key or tidy the screen do nothing.
fn system(call: &mut Invocation) -> Outcome<u128> {
    if call.word(0) == 0 {
        return Ok(1);
    }
    let line = String::from_utf8_lossy(call.string(0)?).into_owned();
    call.spend(line.len() as u64);
    let mut status = 0;
    for command in line.split(['&', '|', ';', '\n']) {
        let Some(program) = command.split([' ', '>', '@']).find(|word| !word.is_empty()) else { continue };
        status = match program {
            "clear" => 0,
            _ if WINDOWS_COMMANDS.iter().any(|known| known.eq_ignore_ascii_case(program)) => NOT_FOUND,
            _ => return Err(Problem::unsupported(format_args!("running `{program}` with `system`")).into()),
        };
    }
    Ok(status)
}
