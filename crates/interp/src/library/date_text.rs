//! Dates as text, in the "C" locale: `strftime`, `asctime` and `ctime`.

use super::calendar::{self, Date, OFFSET_MEMBER, ZONE_MEMBER, days_before};
use super::print::Format;
use super::{Body, Invocation};
use crate::problem::{Outcome, Problem};

const WEEKDAYS: [&str; 7] = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
/// Enough for `asctime`'s text with any numbers in it.
const SHARED_TEXT_SIZE: usize = 96;

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "asctime" => |call| shared_text(call).and_then(|text| asctime(call, call.word(0), text)),
        "asctime_r" => |call| asctime(call, call.word(0), call.word(1)),
        "ctime" => |call| shared_text(call).and_then(|text| ctime(call, text)),
        "ctime_r" => |call| ctime(call, call.word(1)),
        "strftime" => strftime,
        _ => return None,
    })
}

fn shared_text(call: &mut Invocation) -> Outcome<u64> {
    call.machine.library_object("date text", |_| Ok(vec![0; SHARED_TEXT_SIZE]))
}

fn name_in(names: &[&'static str], number: i64) -> Option<&'static str> {
    names.get(usize::try_from(number).ok()?).copied()
}

fn short_name_in(names: &[&'static str], number: i64) -> Option<&'static str> {
    name_in(names, number).map(|name| &name[..3])
}

fn asctime(call: &mut Invocation, date: u64, buffer: u64) -> Outcome<u128> {
    call.spend(32);
    let Date { second, minute, hour, day, month, year, weekday, .. } = Date::load(call, date)?;
    let weekday = short_name_in(&WEEKDAYS, weekday).unwrap_or("???");
    let month = short_name_in(&MONTHS, month).unwrap_or("???");
    let text = format!("{weekday} {month}{day:3} {hour:02}:{minute:02}:{second:02} {year}\n");
    call.memory().write_string(buffer, text.as_bytes()).map(|()| buffer.into())
}

fn ctime(call: &mut Invocation, buffer: u64) -> Outcome<u128> {
    let date = calendar::shared_date(call)?;
    if calendar::break_down(call, date, "UTC")? == 0 { Ok(0) } else { asctime(call, date, buffer) }
}

fn strftime(call: &mut Invocation) -> Outcome<u128> {
    let format = call.string(2)?.to_owned();
    call.spend(16 * format.len() as u64);
    let text = expand(call, &format, &Date::load(call, call.word(3))?)?;
    if text.len() as u64 >= call.word(1) {
        return Ok(0);
    }
    call.machine.memory.write_string(call.word(0), &text).map(|()| text.len() as u128)
}

/// What one conversion stands for.
enum Piece {
    /// With its width, and the byte that pads it.
    Number(i64, usize, u8),
    Text(&'static str),
    /// Another format.
    Composite(&'static str),
}

fn expand(call: &Invocation, format: &[u8], date: &Date) -> Outcome<Vec<u8>> {
    let mut format = Format(format);
    let mut out = Vec::new();
    while let Some(byte) = format.next_byte() {
        if byte != b'%' {
            out.push(byte);
            continue;
        }
        let flag = b"-_0^".iter().copied().find(|&flag| format.eat(flag));
        let letter = format.next_byte().unwrap_or(b'%');
        let member = |offset| call.machine.memory.load_pointer(call.word(3).wrapping_add(offset));
        let mut text = match (letter, piece(letter, date)) {
            (_, Some(Piece::Number(number, width, padding))) => match flag.unwrap_or(padding) {
                b'-' => number.to_string(),
                b'_' => format!("{number:width$}"),
                _ => format!("{number:0width$}"),
            }
            .into(),
            (_, Some(Piece::Text(text))) => text.into(),
            (_, Some(Piece::Composite(parts))) => expand(call, parts.as_bytes(), date)?,
            (b'z' | b'Z', None) if date.is_summer < 0 => Vec::new(),
            (b'z', None) => {
                let minutes = member(OFFSET_MEMBER)? as i64 / 60;
                format!("{:+05}", minutes / 60 * 100 + minutes % 60).into()
            }
            (b'Z', None) => match member(ZONE_MEMBER)? {
                0 => b"UTC".into(),
                zone => call.machine.memory.string(zone)?.into(),
            },
            (_, None) => {
                return Err(Problem::unsupported(format_args!("`%{}` in `strftime`", letter.escape_ascii())).into());
            }
        };
        if flag == Some(b'^') {
            text.make_ascii_uppercase();
        }
        call.machine.memory.require_room((out.len() + text.len()) as u64)?;
        out.extend(text);
    }
    Ok(out)
}

fn piece(letter: u8, date: &Date) -> Option<Piece> {
    use Piece::{Composite, Number, Text};
    let two_digits = |number| Number(number, 2, b'0');
    let hour_of_twelve = (date.hour + 11) % 12 + 1;
    let days_since_monday = (date.weekday + 6) % 7;
    Some(match letter {
        b'a' => Text(short_name_in(&WEEKDAYS, date.weekday).unwrap_or("?")),
        b'A' => Text(name_in(&WEEKDAYS, date.weekday).unwrap_or("?")),
        b'b' | b'h' => Text(short_name_in(&MONTHS, date.month).unwrap_or("?")),
        b'B' => Text(name_in(&MONTHS, date.month).unwrap_or("?")),
        b'p' => Text(if date.hour < 12 { "AM" } else { "PM" }),
        b'P' => Text(if date.hour < 12 { "am" } else { "pm" }),
        b'n' => Text("\n"),
        b't' => Text("\t"),
        b'%' => Text("%"),
        b'Y' => Number(date.year, 1, b'0'),
        b'C' => Number(date.year.div_euclid(100), 1, b'0'),
        b'y' => two_digits(date.year.rem_euclid(100)),
        b'm' => two_digits(date.month + 1),
        b'd' => two_digits(date.day),
        b'e' => Number(date.day, 2, b'_'),
        b'j' => Number(date.day_of_year + 1, 3, b'0'),
        b'H' => two_digits(date.hour),
        b'k' => Number(date.hour, 2, b'_'),
        b'I' => two_digits(hour_of_twelve),
        b'l' => Number(hour_of_twelve, 2, b'_'),
        b'M' => two_digits(date.minute),
        b'S' => two_digits(date.second),
        b's' => Number(date.seconds(), 1, b'0'),
        b'w' => Number(date.weekday, 1, b'0'),
        b'u' => Number(days_since_monday + 1, 1, b'0'),
        b'U' => two_digits((date.day_of_year + 7 - date.weekday) / 7),
        b'W' => two_digits((date.day_of_year + 7 - days_since_monday) / 7),
        b'G' => Number(iso_week(date).0, 1, b'0'),
        b'g' => two_digits(iso_week(date).0.rem_euclid(100)),
        b'V' => two_digits(iso_week(date).1),
        b'c' => Composite("%a %b %e %H:%M:%S %Y"),
        b'D' | b'x' => Composite("%m/%d/%y"),
        b'F' => Composite("%Y-%m-%d"),
        b'R' => Composite("%H:%M"),
        b'r' => Composite("%I:%M:%S %p"),
        b'T' | b'X' => Composite("%H:%M:%S"),
        _ => return None,
    })
}

/// The year and the number of the week, as ISO 8601 counts: a week belongs to the year of its Thursday.
fn iso_week(date: &Date) -> (i64, i64) {
    let thursday = days_before(date.year, 0) + date.day_of_year - (date.weekday + 6) % 7 + 3;
    let year = (date.year..=date.year + 1).rfind(|&year| days_before(year, 0) <= thursday).unwrap_or(date.year - 1);
    (year, (thursday - days_before(year, 0)) / 7 + 1)
}
