//! `strlen`: works out how much `sprintf` and `snprintf` write, from the format and the ranges of the arguments.
//!
//! ```text
//! _2 = sprintf (&b, "%02x", c_1);          sprintf (&b, "%02x", c_1);
//!                                    =>    _2 = 2;
//! sprintf (&b, "%s", s_3);                 __builtin_strcpy (&b, s_3);
//! ```
//!
//! GCC also follows the lengths of strings here, but only from `-O2`.

mod format;

use gimple::{StmtId, StmtKind, Update, ValueRange, facts};
use passes::simplify::Library;
use tree::{Kind, TreeId};

use self::format::{Length, constant_text, printed_length};
use crate::body::Body;
use crate::call_rules as rules;
use crate::place::{Base, Place, bit_size};
use crate::ranges::Ranges;
use crate::simplify::Lookup;

/// C promises no more than this many bytes of one conversion, so a longer one may fail.
const LONGEST_SURE: u64 = 4095;

/// A call of `sprintf` or `snprintf`.
struct Print {
    stmt: StmtId,
    buffer: TreeId,
    limit: Option<TreeId>,
    format: TreeId,
    values: Vec<TreeId>,
}

impl Print {
    fn at(body: &Body, stmt: StmtId) -> Option<Print> {
        let (buffer, limit, format, values) = match (body.builtin(stmt)?, &body.call(stmt)?.args[..]) {
            ("sprintf", &[buffer, format, ref values @ ..]) => (buffer, None, format, values),
            ("snprintf", &[buffer, limit, format, ref values @ ..]) => (buffer, Some(limit), format, values),
            _ => return None,
        };
        Some(Print { stmt, buffer, limit, format, values: values.to_vec() })
    }
}

pub(crate) fn run(body: &mut Body) {
    // GCC makes ready to ask how the arguments change in a loop, whether or not anything is printed.
    body.normalise_loops();
    if !body.function.all_stmts().any(|stmt| Print::at(body, stmt).is_some()) {
        return;
    }
    for (print, length) in measure(body) {
        if let Some(length) = length.filter(|length| is_sure_to_succeed(body, &print, length)) {
            use_length(body, &print, &length);
        }
        if body.call(print.stmt).is_some() {
            copy_instead(body, &print);
        }
    }
}

fn measure(body: &Body) -> Vec<(Print, Option<Length>)> {
    let mut ranges = Ranges::new(body);
    let mut prints = Vec::new();
    for block in body.reverse_postorder() {
        ranges.enter(body, block);
        for stmt in body.function.block_stmts(block) {
            if let Some(print) = Print::at(body, stmt) {
                let length = ranges.at(body, block, |view| printed_length(view, print.format, &print.values));
                prints.push((print, length));
            }
            ranges.pass(body, stmt);
        }
        ranges.leave(body, block);
    }
    prints
}

/// The result is not trusted if the output may overflow the buffer.
fn is_sure_to_succeed(body: &Body, print: &Print, length: &Length) -> bool {
    let fits = match print.limit {
        Some(limit) => body.trees.int(limit).is_some_and(|limit| limit.value() <= i32::MAX.into()),
        None => room_at(body, print.buffer).is_none_or(|room| *length.end() < room),
    };
    fits && *length.end() <= LONGEST_SURE
}

/// The bytes from a constant address to the end of its variable.
fn room_at(body: &Body, address: TreeId) -> Option<u64> {
    let Kind::AddressOf(object) = body.trees.kind(address) else { return None };
    let place = Place::of(body.trees, object);
    let Base::Variable(variable) = place.base else { return None };
    let size = bit_size(body.trees, body.trees[variable].ty)? / 8;
    Some(u64::try_from(size - place.byte_offset()?).unwrap_or(0))
}

fn use_length(body: &mut Body, print: &Print, length: &Length) {
    let why = rules::PRINTED_LENGTH_KNOWN;
    let is_exact = length.start() == length.end();
    let only_counts = print.limit.is_some_and(|limit| body.trees.is_int(limit, 0));
    let Some(result) = body.result(print.stmt) else {
        if is_exact && only_counts && body.function[print.stmt].lhs().is_none() {
            body.function.rewrite(body.trees, print.stmt, why, |_, kind| *kind = StmtKind::Nop);
        }
        return;
    };
    let ty = body.function[result].ty;
    if !is_exact {
        let range = ValueRange::between(body.trees.format(ty), (*length.start()).into(), (*length.end()).into());
        body.function.ranges.insert(result, range);
        return;
    }
    let origin = body.origin(print.stmt, why);
    body.because(print.stmt, why, facts![format = print.format, count = i128::from(*length.start())]);
    let count = body.trees.at(origin).int_constant(ty, (*length.start()).into());
    if only_counts {
        return body.set_right_side(print.stmt, count, why);
    }
    body.function.rewrite(body.trees, print.stmt, why, |_, kind| {
        if let StmtKind::Call(call) = kind {
            call.lhs = None;
        }
    });
    let lhs = body.name_tree(result);
    let assignment = body.new_stmt(print.stmt, StmtKind::Assign { lhs, rhs: count }, why);
    body.cursor(print.stmt).insert_after(body.function, &[assignment], Update::Same);
}

/// Printing one string, all of it, is `strcpy`.
fn copy_instead(body: &mut Body, print: &Print) -> Option<()> {
    let text = match (constant_text(body, print.format)?, &print.values[..]) {
        (b"%s", &[text]) if body.trees.types.is_pointer(body.trees.ty(text)) => text,
        (format, []) if !format.contains(&b'%') => print.format,
        _ => return None,
    };
    let is_cut = |limit| {
        let length = constant_text(body, text).map(|text| text.len() as i128);
        length.zip(body.trees.int(limit)).is_none_or(|(length, limit)| length >= limit.value())
    };
    if print.limit.is_some_and(is_cut) || body.function[print.stmt].lhs().is_some() {
        return None;
    }
    let origin = body.origin(print.stmt, rules::PRINT_IS_COPY);
    let copy = Library::Strcpy.call(&mut body.trees.at(origin), None, &[print.buffer, text]);
    body.function.rewrite(body.trees, print.stmt, rules::PRINT_IS_COPY, |_, kind| *kind = copy);
    body.fold(print.stmt, Lookup::NO_DEFINITIONS);
    Some(())
}
